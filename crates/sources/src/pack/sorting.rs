//! The files of a source folder, sorted by what they are.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use crate::{Budget, Fault, Faults, FileKind, Label};

/// What to do with a file that only a running game has room for.
pub(super) const SHIP_AS_SOURCE: &str =
    "a mod that adds things by name needs no packing: zip its sources";

pub(super) fn check_budget(files: &BTreeMap<String, PathBuf>) -> Result<(), Fault> {
    let mut budget = Budget::default();
    for (name, path) in files
        .iter()
        .filter(|(name, _)| FileKind::of(name).is_some())
    {
        let size = fs::metadata(path).map_or(0, |metadata| metadata.len());
        (budget.add_size(name, size))
            .and_then(|()| budget.add_pixels(name, || File::open(path).map(BufReader::new)))
            .map_err(|cause| Fault::of(path, cause))?;
    }
    Ok(())
}

/// Files called `NN-name`, by number: the name and the path of each.
pub(super) type Numbered<'a> = BTreeMap<u16, (String, &'a Path)>;

/// The files of a source folder, sorted by what they are.
#[derive(Default)]
pub(super) struct Sources<'a> {
    pub maps: Numbered<'a>,
    pub scripts: Numbered<'a>,
    pub pictures: Vec<(&'a str, &'a Path)>,
    pub others: BTreeMap<&'a str, (FileKind, &'a Path)>,
}

impl<'a> Sources<'a> {
    pub fn sort(files: &'a BTreeMap<String, PathBuf>, errors: &mut Faults) -> Self {
        let mut sources = Self::default();
        for (name, path) in files {
            if let Err(cause) = sources.add(name, path) {
                errors.add(path, cause);
            }
        }
        sources
    }

    fn add(&mut self, name: &'a str, path: &'a Path) -> Result<(), String> {
        let (kind, files, extension) = match FileKind::of(name) {
            Some(kind @ FileKind::MapSource) => (kind, &mut self.maps, "map"),
            Some(kind @ FileKind::Script) => (kind, &mut self.scripts, "script"),
            Some(FileKind::AddedScript) => {
                return Err(format!(
                    "a packed file cannot add triggers; {SHIP_AS_SOURCE}"
                ));
            }
            Some(FileKind::Picture) => {
                self.pictures.push((name, path));
                return Ok(());
            }
            Some(kind) => {
                self.others.insert(name, (kind, path));
                return Ok(());
            }
            // A paint program's own file.
            None if name.starts_with("pictures/") => return Ok(()),
            None => {
                let fixed = FileKind::fixed_names().filter(|name| !name.ends_with(".dat"));
                return Err(format!(
                    "this is not a source: a campaign has {}, maps/*.map, scripts/*.script, \
                    pictures/, rules/*.toml, fonts/*.png and tunes/*.tune",
                    fixed.collect::<Vec<_>>().join(", ")
                ));
            }
        };
        let (Label { number, name }, highest) = (Label::of(name), kind.highest_number());
        let number = number.filter(|&number| number <= highest).ok_or_else(|| {
            format!(
                "files here are called NN-name.{extension}, with NN from 00 to {highest}; {SHIP_AS_SOURCE}"
            )
        })?;
        match files.insert(number, (name, path)) {
            Some((_, other)) => Err(format!("{} has the same number", other.display())),
            None => Ok(()),
        }
    }

    /// Whether there are maps, events and a roster, and no `mod.toml`.
    pub fn could_be_campaign(&self) -> bool {
        let has = |kind| self.find(kind).is_some();
        !has(FileKind::Manifest)
            && (has(FileKind::Maps) || !self.maps.is_empty())
            && (has(FileKind::Events) || !self.scripts.is_empty())
            && (has(FileKind::Roster) || has(FileKind::RosterSource))
    }

    pub fn find(&self, kind: FileKind) -> Option<&'a Path> {
        let mut files = self.others.values();
        files.find_map(|&(other, path)| (other == kind).then_some(path))
    }
}

/// How many records it takes to reach the highest number.
pub(super) fn count(files: &Numbered) -> u16 {
    files.last_key_value().map_or(0, |(&number, _)| number + 1)
}
