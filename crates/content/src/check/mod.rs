//! Finds what would load, but play badly.

mod files;
mod scripts;
mod texts;
mod triggers;
mod walls;

use middlegate_script::OpTable;

use crate::merge::{Level, Log};
use crate::{Layer, LayerFile, Merger, Report};

/// Merges the files of `layers`, and reports every fault and whatever looks like a mistake.
/// `docs/mods.md` lists the findings.
pub fn check(layers: &[Layer], files: &[LayerFile], ops: &OpTable) -> Report {
    let mut log = Log::default();
    let levels = Level::stack(layers, files);
    if let Some(merged) = Merger::default().run(&levels, ops, &mut log) {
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
