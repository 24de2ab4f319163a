//! Finds what would load, but play badly.

mod files;
mod flow;
mod scripts;
mod texts;
mod triggers;
mod walls;

use middlegate_screen::proportional::GlyphSets;
use middlegate_script::OpTable;

use crate::merge::{Level, Log, misplaced, rule_faults};
use crate::{Fault, Faults, FileKind, Layer, LayerFile, Merger, Part, Report};

/// Merges the files of `layers`, and reports every fault and whatever looks like a mistake.
/// `docs/mods.md` lists the findings.
pub fn check(layers: &[Layer], files: &[LayerFile], ops: &OpTable) -> Report {
    let mut log = Log::default();
    let levels = Level::stack(layers, files);
    let merged = Merger::default().run(&levels, ops, &mut log);
    if !log.faults.is_empty()
        && let Some(fault) = misplaced(&levels)
    {
        return Faults::from(fault).into();
    }
    if let Some(merged) = merged {
        scripts::check(&merged, ops, &mut log);
        triggers::check(&merged, &mut log);
        walls::check(&merged, &mut log);
        files::check_pictures(&merged, &levels, &mut log);
        files::check_backdrops(&merged, &mut log);
        texts::check_wording(&merged.campaign, &levels, &mut log);
    }
    files::check_strays(layers, &mut log);
    log.into_report()
}

/// The faults that the file called `name` would have in any layer. Messages call it `origin`.
/// Maps, scripts, rosters and pictures are not looked into, since they depend on other files.
pub fn check_alone(name: &str, origin: String, bytes: &[u8]) -> Vec<Fault> {
    let file = LayerFile {
        layer: 0,
        name: name.into(),
        origin,
        part: Part::read(name, bytes).map_err(|cause| cause.to_string()),
    };
    let mut faults = file.flaws();
    if FileKind::of(name) == Some(FileKind::Rules) {
        faults.extend(rule_faults(&file));
    } else if let Some(glyphs) = file.value() {
        let refused = GlyphSets::built_in().add_sheet(name, glyphs).err();
        faults.extend(refused.map(|cause| file.fault(cause)));
    }
    faults
}
