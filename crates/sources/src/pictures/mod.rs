//! The `pictures/` folder: PNG files in, `.32` sheets and `.anm` sprites out.
//!
//! `docs/pictures.md` describes the layout.

mod outdoors;
mod pens;
mod playlist;
mod source;
mod swatches;
#[cfg(test)]
mod tests;
mod texture;
mod torches;
mod walls;
mod write;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub use source::{PictureSource, SourceFile};
pub use write::{write_sheet, write_sprite};

use crate::PackError;
use crate::folder::{self, split_number};

const PALETTE: &str = "palette.png";
/// A sprite's file is named by two digits.
const MAX_SPRITE: u8 = 99;

/// The files of one picture, not yet read.
struct Found<'a> {
    /// The folder, or the lone PNG.
    path: &'a Path,
    files: BTreeMap<&'a str, &'a Path>,
}

/// Packs a `pictures/` folder, and returns the bytes of each packed file by its name.
/// `files` holds each file's path under its lower-case name within that folder: `town/wall.png`.
pub fn pack(files: &BTreeMap<String, PathBuf>) -> Result<BTreeMap<String, Vec<u8>>, PackError> {
    let mut errors = PackError::default();
    let mut packed = BTreeMap::new();
    for (name, mut found) in find(files, &mut errors) {
        if let Some(shared) = files.get(PALETTE) {
            found.files.entry(PALETTE).or_insert(shared);
        }
        match build(&name, &found) {
            Ok(bytes) => drop(packed.insert(name, bytes)),
            // A bad shared palette fails every picture in the same words.
            Err(error)
                if error
                    .faults
                    .iter()
                    .all(|fault| errors.faults.contains(fault)) => {}
            Err(error) => errors.faults.extend(error.faults),
        }
    }
    errors.finish(packed)
}

/// Sorts the files by the packed file that they make. A paint program's own files are skipped.
fn find<'a>(
    files: &'a BTreeMap<String, PathBuf>,
    errors: &mut PackError,
) -> BTreeMap<String, Found<'a>> {
    let mut pictures = BTreeMap::new();
    for (name, path) in files {
        if name == PALETTE || !(name.ends_with(".png") || name.ends_with(".toml")) {
            continue;
        }
        let (stem, part, home) = match (name.split_once('/'), name.strip_suffix(".png")) {
            (None, Some(stem)) => (stem, "0.png", path.as_path()),
            (Some((stem, part)), _) if !part.contains('/') => {
                (stem, part, path.parent().unwrap_or(path))
            }
            _ => {
                errors.add(
                    path,
                    "a picture is NAME.png, or files directly inside a folder NAME",
                );
                continue;
            }
        };
        let packed_name = match split_number(stem) {
            Some((number @ 1..=MAX_SPRITE, _)) => format!("{number:02}.anm"),
            Some(_) => {
                errors.add(
                    path,
                    format!("sprites are numbered from 01 to {MAX_SPRITE}"),
                );
                continue;
            }
            None => format!("{stem}.32"),
        };
        let found = pictures.entry(packed_name.clone()).or_insert(Found {
            path: home,
            files: BTreeMap::new(),
        });
        if found.path == home {
            found.files.insert(part, path);
        } else {
            errors.add(
                path,
                format!("{} makes {packed_name} too", found.path.display()),
            );
        }
    }
    pictures
}

fn build(packed_name: &str, found: &Found) -> Result<Vec<u8>, PackError> {
    let mut errors = PackError::default();
    let files = found.files.iter().filter_map(|(&name, &path)| {
        let bytes = errors.keep(path, folder::read(path))?;
        Some((
            name.into(),
            SourceFile {
                path: path.into(),
                bytes,
            },
        ))
    });
    let source = PictureSource {
        path: found.path.into(),
        files: files.collect(),
    };
    let source = errors.finish(source)?;
    let bytes = if packed_name.ends_with(".anm") {
        source.sprite()?.write()
    } else {
        source.sheet()?.write()
    };
    bytes.map_err(|error| PackError::sole(found.path, error))
}
