//! Picks one copy of the game from what a search has found, and joins its disks.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use middlegate_sources::folder::name_of;
use middlegate_sources::{Fault, FileKind};

use crate::dos::{self, amiga_name};
use crate::file::{File, Medium, ending, last_name};
use crate::search::Search;
use crate::{Contents, recognise};

/// A campaign that has this file is not the retail game, and may hold whatever it likes.
pub(crate) const PROFILE: &str = "campaign.toml";
/// Files that only the retail game's first disk has, and files that only its second has.
pub(crate) const FIRST_DISK: [&str; 3] = ["items.dat", "spells.dat", "sky.32"];
pub(crate) const SECOND_DISK: [&str; 5] = [
    "map.dat",
    "attrib.dat",
    "event.dat",
    "monsters.dat",
    "town.32",
];

/// A game that has been found.
pub enum Game {
    /// Ordinary files in this folder, which may change while they are played.
    Folder(PathBuf),
    /// Ordinary files that have been unpacked, joined or converted.
    Held(Contents),
}

/// Finds the game in `paths`: folders, disk images and archives, which together hold one copy.
/// `is_wanted` tells by its name, in lower case, whether a file is worth unpacking.
pub fn find(paths: &[PathBuf], is_wanted: &dyn Fn(&str) -> bool) -> Result<Game, Fault> {
    let paths = BTreeSet::from_iter(paths).into_iter();
    let mut searches = (paths.map(|path| Search::begin(path))).collect::<Result<Vec<_>, _>>()?;
    // Another disk may always add something, but a whole folder needs nothing beside it.
    let is_settled = |choice: Choice| choice.gaps().count() == 0 && !choice.is_on_disk();
    while !Choice::make(&searches)?.is_some_and(is_settled) {
        let mut has_more = false;
        for search in &mut searches {
            has_more |= search.deepen()?;
        }
        if !has_more {
            break;
        }
    }
    let Some(choice) = Choice::make(&searches)? else {
        let fault = searches.first().map(recognise::explain);
        return Err(fault.unwrap_or(Fault::new("", "no path was given")));
    };
    let game = choice.load(is_wanted)?;
    let Some(missing) = choice.missing_disk() else {
        return Ok(game);
    };
    Err(
        match searches.iter().find_map(|search| search.failures.first()) {
            Some(Fault { file, cause, .. }) => {
                Fault::new(file, format!("{cause}. Besides, {missing}"))
            }
            None => Fault::of(choice.root, missing),
        },
    )
}

/// The folder whose maps this file is, packed or as a source.
fn root_of_maps(file: &File) -> Option<&Path> {
    let (name, folder) = (file.name(), file.folder());
    if ending(&name) == "map" && last_name(folder) == "maps" {
        return folder.parent();
    }
    (name == "map.dat").then_some(folder)
}

/// The folders that hold files of a game.
fn places<'a>(search: &'a Search) -> BTreeSet<&'a Path> {
    let is_of_game = |file: &&File| {
        let kind = FileKind::of(&amiga_name(&file.name()));
        kind.is_some_and(|kind| kind.is_packed() || kind == FileKind::Profile)
    };
    (search.files.iter().filter(is_of_game).map(File::folder)).collect()
}

fn is_named_as_disk(folder: &Path) -> bool {
    let name = last_name(folder);
    ["disk", "mm2boot", "mm2play"]
        .iter()
        .any(|word| name.contains(word))
}

fn depth(path: &Path) -> usize {
    path.iter().count()
}

/// The files below a folder, each with its path from there.
fn below<'a>(search: &'a Search, root: &'a Path) -> impl Iterator<Item = (&'a Path, &'a File)> {
    let files = search.files.iter().filter(move |file| file.path != root);
    files.filter_map(move |file| Some((file.path.strip_prefix(root).ok()?, file)))
}

/// One copy of the game, which may not be whole.
struct Choice<'a> {
    root: &'a Path,
    /// Each file, with its path in the game.
    files: Vec<(&'a Path, &'a File)>,
    /// What the Amiga release calls them.
    names: BTreeSet<String>,
    has_maps: bool,
}

impl<'a> Choice<'a> {
    /// Starts from the shallowest maps, or with none from the shallowest of the game's files.
    fn make(searches: &'a [Search]) -> Result<Option<Self>, Fault> {
        let (mut with_maps, mut shallowest) = (BTreeSet::new(), BTreeMap::new());
        for search in searches {
            let roots = search.files.iter().filter_map(root_of_maps);
            let roots = BTreeSet::from_iter(roots.filter(|root| root.starts_with(search.given)));
            let least = roots.iter().map(|root| depth(root)).min();
            let top = roots.iter().filter(|root| Some(depth(root)) == least);
            shallowest.extend(top.map(|&root| (root, search)));
            with_maps.extend(roots);
        }
        let mut roots = shallowest.into_iter();
        let first = roots.next();
        if let Some(((one, search), (other, _))) = first.zip(roots.next()) {
            return Err(two_copies(search.given, [one, other]));
        }
        let places: Vec<_> = (searches.iter())
            .flat_map(|search| places(search).into_iter().map(move |place| (place, search)))
            .collect();
        let any = places.iter().min_by_key(|(place, _)| depth(place));
        let Some((root, home)) = first.or(any.copied()) else {
            return Ok(None);
        };
        let files: Vec<_> = below(home, root).collect();
        let names = files.iter().map(|(inner, _)| amiga_name(&name_of(inner)));
        let mut choice = Self {
            root,
            names: names.collect(),
            files,
            has_maps: first.is_some(),
        };
        let mut others = places;
        others.retain(|&(place, _)| place != root && !with_maps.contains(place));
        let kinship = |place: &Path| place.iter().zip(root).take_while(|(a, b)| a == b).count();
        others.sort_by_key(|&(place, _)| Reverse(kinship(place)));
        for (place, search) in others {
            choice.join(search, place, search.given != home.given);
        }
        Ok(Some(choice))
    }

    /// Adds the files of another folder that are new, if it is another disk of this copy.
    /// Both retail disks have a roster; the game saves to the one beside the maps.
    fn join(&mut self, search: &'a Search, place: &'a Path, was_given: bool) {
        let held = BTreeSet::from_iter(self.files.iter().map(|(inner, _)| name_of(inner)));
        let (files, names): (Vec<_>, Vec<_>) = below(search, place)
            .filter(|(inner, _)| !held.contains(&name_of(inner)))
            .map(|(inner, file)| ((inner, file), amiga_name(&name_of(inner))))
            .filter(|(_, name)| FileKind::of(name).is_some())
            .unzip();
        let is_disk = was_given
            || self.is_on_disk() && files.iter().any(|(_, file)| file.medium == Medium::Disk)
            || is_named_as_disk(self.root) && is_named_as_disk(place);
        let fills_gap = self.gaps().any(|gap| names.iter().any(|name| name == gap));
        if is_disk || fills_gap {
            self.files.extend(files);
            self.names.extend(names);
        }
    }

    fn load(&self, is_wanted: &dyn Fn(&str) -> bool) -> Result<Game, Fault> {
        let is_in_place = |&(inner, file): &(&Path, &File)| {
            matches!(file.medium, Medium::Folder | Medium::Link)
                && file.path == self.root.join(inner)
        };
        let is_dos = dos::is_release(self.files.iter().map(|(inner, _)| name_of(inner)));
        if !is_dos && self.files.iter().all(is_in_place) {
            return Ok(Game::Folder(self.root.into()));
        }
        let is_wanted = |name: &str| is_wanted(&amiga_name(name));
        let contents = Contents::unpack(self.root, &self.files, &is_wanted)?;
        Ok(Game::Held(match is_dos {
            true => dos::convert(contents)?,
            false => contents,
        }))
    }

    /// Those of a retail disk's files that are not here, and should be.
    fn lacking(&self, disk: &'static [&str]) -> impl Iterator<Item = &'static str> {
        let is_own_campaign = self.has_maps && self.names.contains(PROFILE);
        (disk.iter().copied()).filter(move |&name| !is_own_campaign && !self.names.contains(name))
    }

    fn gaps(&self) -> impl Iterator<Item = &'static str> {
        self.lacking(&FIRST_DISK).chain(self.lacking(&SECOND_DISK))
    }

    fn is_on_disk(&self) -> bool {
        (self.files.iter()).any(|(_, file)| file.medium == Medium::Disk)
    }

    /// In a folder, a file or two may just have gone astray, which the merge reports.
    fn missing_disk(&self) -> Option<String> {
        let is_on_disk = self.is_on_disk();
        let is_missing = |disk: &'static [&str]| match self.lacking(disk).count() {
            0 => false,
            count => is_on_disk || count == disk.len(),
        };
        let (which, label, disk) = match (is_missing(&FIRST_DISK), is_missing(&SECOND_DISK)) {
            // No more than a few pictures, so most likely a mod.
            (true, true) if !is_on_disk => return None,
            (true, _) if self.has_maps => ("first", "disk 1, MM2Boot", &FIRST_DISK[..]),
            (_, true) => ("second", "disk 2, MM2Play", &SECOND_DISK[..]),
            _ => return None,
        };
        let files = Vec::from_iter(self.lacking(disk)).join(", ");
        Some(format!(
            "the game has two disks, and the {which} disk is missing ({label}, with {files}); \
            give --data once for each disk, or name a folder that holds both"
        ))
    }
}

fn two_copies(given: &Path, roots: [&Path; 2]) -> Fault {
    let [one, other] = roots.map(|root| match root.strip_prefix(given) {
        Ok(inner) if root != given => inner.display(),
        _ => root.display(),
    });
    let cause = format!("both {one} and {other} hold a game; name one of them");
    Fault::of(given, cause)
}
