//! Wording, fonts, tunes and the title's covers.

use std::collections::BTreeMap;

use middlegate_content::{Campaign, Fault, FileKind, Wording};
use middlegate_script::Kind;
use middlegate_sources::Label;

use super::Input;
use crate::Files;

const WORDING: &str = "wording.toml";

/// Copies the topmost version of each file, and merges the wording if several layers have one.
pub(super) fn write(input: &Input, campaign: &Campaign, files: &mut Files) -> Result<(), Fault> {
    use FileKind::{CellFont, Covers, Glyphs, Tune};
    let mut topmost = BTreeMap::new();
    for file in
        input.of_kind(|kind| matches!(kind, FileKind::Wording | Covers | CellFont | Glyphs | Tune))
    {
        let bare = file.name.rsplit('/').next().unwrap_or_default();
        let path = match FileKind::of(&file.name) {
            Some(Glyphs) => format!("fonts/{bare}"),
            Some(Tune) => format!("tunes/{bare}"),
            // They went with a scene that a mod has replaced.
            Some(Covers) if campaign.covers.is_empty() => continue,
            _ => bare.into(),
        };
        // One tune can go by its name in one layer and by its number in another.
        let Label { number, name } = Label::of(&path);
        let tune = number.or(campaign.names.number_of(Kind::Tune, &name));
        let key = tune
            .filter(|_| path.starts_with("tunes/"))
            .map_or(path.clone(), |tune| tune.to_string());
        topmost.insert(key, (path, file));
    }
    for (path, file) in topmost.into_values() {
        files.insert(path, input.bytes(file)?);
    }
    if input.of_kind(|kind| kind == FileKind::Wording).count() > 1 {
        files.insert(
            WORDING.into(),
            merged_wording(input, &campaign.wording)?.into(),
        );
    }
    Ok(())
}

fn merged_wording(input: &Input, wording: &Wording) -> Result<String, Fault> {
    let mut texts = BTreeMap::<String, String>::new();
    for file in input.of_kind(|kind| kind == FileKind::Wording) {
        let own: BTreeMap<String, String> = middlegate_formats::read_toml(&input.bytes(file)?)
            .map_err(|error| Fault::new(&file.origin, error))?;
        texts.extend(
            own.into_keys()
                .map(|key| (key.clone(), wording.get(&key).into())),
        );
    }
    toml::to_string(&texts).map_err(|error| Fault::new(WORDING, error))
}
