//! Sheets and sprites.

use middlegate_content::{Campaign, FIRST_ADDED_ID, Fault};
use middlegate_formats::FormatError;
use middlegate_sources::pictures::{write_sheet, write_sprite};
use middlegate_sources::{FileKind, PictureFiles, Vocabulary};

use super::file_stem;
use crate::Files;

/// Writes each picture as a folder with its own palette, so that the folder can be copied into a
/// mod. A picture whose size or name no source can have stays packed.
pub(super) fn write(
    campaign: &Campaign,
    names: &Vocabulary,
    files: &mut Files,
) -> Result<(), Fault> {
    for (name, sheet) in &campaign.sheets {
        match folder(name, write_sheet(sheet), false) {
            Some(folder) => files.extend(folder),
            None => keep_packed(format!("{name}.32"), sheet.write(), files)?,
        }
    }
    for (&number, sprite) in &campaign.sprites {
        let stem = file_stem(number, names.sprite_name(number), number < FIRST_ADDED_ID);
        match folder(&stem, write_sprite(sprite), true) {
            Some(folder) => files.extend(folder),
            None => keep_packed(format!("{number:02}.anm"), sprite.write(), files)?,
        }
    }
    Ok(())
}

/// The files in their place, if they would be read back as the same kind of picture.
fn folder(stem: &str, parts: Result<Files, FormatError>, is_sprite: bool) -> Option<Files> {
    let parts = parts.ok()?.into_iter();
    let folder: Files = parts
        .map(|(name, bytes)| (format!("pictures/{stem}/{name}"), bytes))
        .collect();
    let seen = (folder.iter()).filter(|(name, _)| FileKind::of(name) == Some(FileKind::Picture));
    let found = PictureFiles::sort(seen.map(|(name, bytes)| (&**name, &**bytes)), |_, _| {});
    (found.first()?.is_sprite(Some) == is_sprite).then_some(folder)
}

fn keep_packed(
    name: String,
    bytes: Result<Vec<u8>, FormatError>,
    files: &mut Files,
) -> Result<(), Fault> {
    let bytes = bytes.map_err(|error| Fault::new(&name, error))?;
    files.insert(name, bytes);
    Ok(())
}
