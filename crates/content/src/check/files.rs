//! Files that nothing uses, pictures that tables lack, and pictures of the wrong size.

use std::path::Path;

use middlegate_formats::Monster;
use middlegate_sources::without_txt;

use crate::merge::{Level, Log, Merged, Topic, used_sheets};
use crate::part::SourceTable;
use crate::{Fault, FileKind, Layer, Role, Severity, TableKind};

const STRAYS: Topic = Topic(Severity::Warning, "files that are passed over");
const OTHER_FILES: Topic = Topic(Severity::Note, "folders with other files");
const UNUSED: Topic = Topic(Severity::Warning, "pictures that nothing shows");
const FACELESS: Topic = Topic(Severity::Warning, "monsters with no picture");
const MISSHAPEN: Topic = Topic(Severity::Warning, "floors and skies of the wrong size");
/// The width and height of a floor or a sky: half of the view.
const BACKDROP: (u16, u16) = (208, 60);
/// The files of the [`Rulebook`](crate::rulebook::Rulebook).
const RULE_FILES: [&str; 5] = [
    "combat.toml",
    "magic.toml",
    "party.toml",
    "special.toml",
    "town.toml",
];
/// How many files a note names.
const MAX_NAMED: usize = 8;

pub(super) fn check_strays(layers: &[Layer], log: &mut Log) {
    for (index, layer) in layers.iter().enumerate() {
        let mut expected = Vec::new();
        // Whatever keeps a layer from being listed has stopped the check before now.
        for entry in layer.strays().unwrap_or_default() {
            let (name, origin) = (entry.name(), layer.describe(&entry.path));
            let fault = Fault::new(&origin, "this is not content, so it is passed over");
            if let Some(meant) = without_txt(&name) {
                let file = file_name(&meant);
                if layer
                    .role
                    .kind_of(&meant)
                    .or(layer.role.kind_of(file))
                    .is_some()
                {
                    let help = format!("its name ends in `.txt`; rename it to `{file}`");
                    log.remark_on(STRAYS, index, &origin, || fault.help(help));
                }
                continue;
            }
            let fault = match file_name(&name) {
                _ if layer.folder().is_some() && Path::new(&origin).is_dir() => {
                    fault.help("links to folders are not followed")
                }
                file if FileKind::of(file).is_some() => {
                    fault.help("it is in the wrong folder; docs/mods.md says where each kind goes")
                }
                file if RULE_FILES.contains(&file) => {
                    fault.help(format!("did you mean `rules/{file}`?"))
                }
                file => fault.suggest(file, FileKind::fixed_names()),
            };
            // A game comes with its program, and a picture with a paint program's own file.
            let is_expected = match layer.role {
                Role::Mod => name.starts_with("pictures/"),
                _ => {
                    !name.starts_with("maps/")
                        && !name.starts_with("scripts/")
                        && (fault.help.is_none() || !name.ends_with(".toml"))
                }
            };
            if is_expected {
                expected.push(entry.path.display().to_string());
            } else {
                log.remark_on(STRAYS, index, &origin, || fault);
            }
        }
        if !expected.is_empty() {
            let more = expected.split_off(expected.len().min(MAX_NAMED)).len();
            expected.extend((more > 0).then(|| format!("and {more} more")));
            let cause = format!("passed over as not content: {}", expected.join(", "));
            log.remark_on(OTHER_FILES, index, "", || layer.fault(cause));
        }
    }
}

fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, file)| file)
}

pub(super) fn check_backdrops(merged: &Merged, log: &mut Log) {
    for (name, slot) in &merged.pictures.sheets {
        let mut sceneries = merged.campaign.profile.scenery.values();
        let is_backdrop = sceneries.any(|scenery| {
            scenery.floor.eq_ignore_ascii_case(name) || scenery.sky.eq_ignore_ascii_case(name)
        });
        let frames = slot.picture.iter().flat_map(|sheet| &sheet.frames);
        let mut sizes = frames.map(|frame| (frame.width, frame.height));
        if is_backdrop && let Some((width, height)) = sizes.find(|&size| size != BACKDROP) {
            log.remark(MISSHAPEN, slot.file, || {
                slot.file.fault(format!(
                    "the picture `{name}` has a frame of {width}x{height}, and a floor or a sky is {}x{}",
                    BACKDROP.0, BACKDROP.1
                ))
            });
        }
    }
}

pub(super) fn check_pictures(merged: &Merged, levels: &[Level], log: &mut Log) {
    let Merged {
        campaign, pictures, ..
    } = merged;
    let used = used_sheets(&campaign.profile);
    for (name, slot) in &pictures.sheets {
        if slot.role == Role::Mod
            && slot.own.is_none()
            && slot.picture.is_some()
            && !used.contains(name)
        {
            log.remark(UNUSED, slot.file, || {
                (slot.file.fault(format!(
                    "the picture `{name}` replaces nothing, and no scenery uses it"
                )))
                .help("to show it with `sign`, make its frames 84x86")
                .suggest(name, used.iter().map(String::as_str))
            });
        }
    }
    let kind = FileKind::TableSource(TableKind::Monsters);
    for (file, entries) in levels
        .iter()
        .filter_map(|level| level.value::<SourceTable<Monster>>(kind))
    {
        for entry in entries {
            let picture = &entry.record.picture;
            let is_missing =
                campaign.sprite(*picture).is_none() && !pictures.sprites.contains_key(picture);
            if is_missing && entry.keys().any(|key| key == "picture") {
                log.remark(FACELESS, file, || {
                    file.fault_on(
                        entry.line,
                        format!("there is no sprite {picture} for this monster"),
                    )
                });
            }
        }
    }
}
