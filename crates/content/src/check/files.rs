//! Files that nothing uses, and pictures that tables lack.

use middlegate_formats::Monster;

use crate::merge::{Level, Log, Merged, Topic, used_sheets};
use crate::part::SourceTable;
use crate::{Fault, FileKind, Layer, Role, Severity, TableKind};

const STRAYS: Topic = Topic(Severity::Warning, "files that are passed over");
const OTHER_FILES: Topic = Topic(Severity::Note, "folders with other files");
const UNUSED: Topic = Topic(Severity::Warning, "pictures that nothing shows");
const FACELESS: Topic = Topic(Severity::Warning, "monsters with no picture");
/// How many files a note names.
const MAX_NAMED: usize = 8;

pub(super) fn check_strays(layers: &[Layer], log: &mut Log) {
    for (index, layer) in layers.iter().enumerate() {
        let mut expected = Vec::new();
        // Whatever keeps a layer from being listed has stopped the check before now.
        for entry in layer.strays().unwrap_or_default() {
            let (name, origin) = (entry.name(), layer.describe(&entry.path));
            let fault = Fault::new(&origin, "this is not content, so it is passed over");
            let fault = match name.rsplit_once('/').map_or(&*name, |(_, file)| file) {
                _ if layer
                    .folder()
                    .is_some_and(|folder| folder.join(&entry.path).is_dir()) =>
                {
                    fault.help("links to folders are not followed")
                }
                file if FileKind::of(file).is_some() => {
                    fault.help("it is in the wrong folder; docs/mods.md says where each kind goes")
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
    for (file, SourceTable(entries)) in levels
        .iter()
        .filter_map(|level| level.value::<SourceTable<Monster>>(kind))
    {
        for (entry, Monster { picture, .. }) in entries {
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
