//! A campaign's saves, by slot.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use crate::format::{self, HEAD_SIZE};
use crate::names::{self, Slots, Stem};
use crate::shelf::{Folder, Memory, Shelf};
use crate::{About, Cause, Save, SaveError};

const AUTOSAVES: [&str; 5] = ["auto 1", "auto 2", "auto 3", "auto 4", "auto 5"];
/// Where a save is written before it takes its place. There is one writer at a time, so one name
/// serves, and what a killed writer leaves is removed by the next.
const UNFINISHED: &str = ".unfinished";

/// The saves of one campaign. Clones share them.
#[derive(Clone, Debug)]
pub struct Store(Arc<Mutex<dyn Shelf>>);

/// A slot that holds something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// Its name.
    pub slot: String,
    /// When it was saved or, if the file does not tell, last changed.
    pub saved_at: SystemTime,
}

/// A save that has been read.
#[derive(Debug)]
pub struct Loaded {
    /// The save.
    pub save: Save,
    /// If this is the slot's previous copy, what is wrong with the current one.
    pub fell_back: Option<SaveError>,
}

impl Store {
    /// The saves in the campaign's folder under `root`, which the first write makes.
    pub fn in_folder(root: &Path, campaign_name: &str) -> Self {
        Self::on(Folder(root.join(names::folder(campaign_name))))
    }

    /// Saves that touch no disk.
    pub fn in_memory() -> Self {
        Self::on(Memory::default())
    }

    fn on(shelf: impl Shelf + 'static) -> Self {
        Self(Arc::new(Mutex::new(shelf)))
    }

    fn shelf(&self) -> MutexGuard<'_, dyn Shelf + 'static> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Every slot, newest first, even those that cannot be read.
    pub fn list(&self) -> Vec<Listed> {
        let shelf = &*self.shelf();
        let slots = Slots::among(shelf.names().unwrap_or_default());
        let listed = slots.0.into_iter().map(|(slot, stem)| Listed {
            slot,
            saved_at: saved_at(shelf, &stem),
        });
        let mut list: Vec<_> = listed.collect();
        list.sort_by_key(|listed| Reverse(listed.saved_at));
        list
    }

    /// What tells the save that [`read`](Self::read) would give from others. No game is decoded.
    pub fn about(&self, slot: &str) -> Result<About, SaveError> {
        Ok(self.load(slot, format::about)?.0)
    }

    /// A slot's save or, if that is damaged or missing, its previous copy.
    pub fn read(&self, slot: &str) -> Result<Loaded, SaveError> {
        let (save, fell_back) = self.load(slot, format::decode)?;
        Ok(Loaded { save, fell_back })
    }

    fn load<T>(&self, slot: &str, decode: Decode<T>) -> Result<(T, Option<SaveError>), SaveError> {
        let shelf = &*self.shelf();
        let _hold = shelf.hold_to_read();
        either_copy(shelf, &find(shelf, slot)?, usize::MAX, decode)
    }

    /// Saves in a slot. What it held, if that was sound, becomes its previous copy.
    pub fn write(&self, slot: &str, save: &Save) -> Result<(), SaveError> {
        self.change(slot, |shelf, stem| {
            let bytes = format::encode(save)?;
            let old = shelf.read(&stem.current(), usize::MAX);
            let keeps_old = match old.and_then(|old| format::decode(&old)) {
                // It may be sound for all we know.
                Err(cause @ Cause::Io(_)) => return Err(cause),
                old => old.is_ok(),
            };
            shelf.remove(UNFINISHED)?;
            let result = replace(shelf, stem, &bytes, keeps_old);
            if result.is_err() {
                // The first failure is the one to report.
                _ = shelf.remove(UNFINISHED);
            }
            Ok(result?)
        })
    }

    /// Empties a slot, its previous copy included.
    pub fn delete(&self, slot: &str) -> Result<(), SaveError> {
        if self.shelf().names().is_ok_and(|names| names.is_empty()) {
            return Ok(());
        }
        self.change(slot, |shelf, stem| {
            // In this order, a kill between the two brings back no older game.
            shelf.remove(&stem.previous())?;
            Ok(shelf.remove(&stem.current())?)
        })
    }

    /// Changes a slot's files with other copies of the game kept away, unless a newer one made them.
    fn change(
        &self,
        slot: &str,
        change: impl FnOnce(&mut dyn Shelf, &Stem) -> Result<(), Cause>,
    ) -> Result<(), SaveError> {
        let shelf = &mut *self.shelf();
        let hold = shelf.hold_to_write();
        let stem = find(shelf, slot)?;
        let result = hold.and_then(|_hold| {
            refuse_newer(shelf, &stem)?;
            change(shelf, &stem)?;
            Ok(shelf.sync()?)
        });
        result.map_err(|cause| error(shelf, &stem.current(), cause))
    }

    /// The slot for the next autosave: the first that is free of `auto 1` to `auto 5`, or the oldest.
    pub fn next_autosave(&self) -> String {
        let shelf = &*self.shelf();
        let slots = Slots::among(shelf.names().unwrap_or_default());
        let worth = |slot: &&str| {
            let stem = slots.0.get(*slot)?;
            Some((refuse_newer(shelf, stem).is_err(), saved_at(shelf, stem)))
        };
        let slot = AUTOSAVES.into_iter().min_by_key(worth);
        slot.unwrap_or_default().to_owned()
    }
}

type Decode<T> = fn(&[u8]) -> Result<T, Cause>;

fn error(shelf: &dyn Shelf, name: &str, cause: Cause) -> SaveError {
    let file = shelf.path(name);
    SaveError { file, cause }
}

fn find(shelf: &dyn Shelf, slot: &str) -> Result<Stem, SaveError> {
    let names = shelf.names().map_err(Cause::from);
    (names.and_then(|names| Slots::among(names).stem(slot)))
        .map_err(|cause| error(shelf, "", cause))
}

/// Decodes the start of a slot's file or else of its previous copy, and then says why.
fn either_copy<T>(
    shelf: &dyn Shelf,
    stem: &Stem,
    limit: usize,
    decode: Decode<T>,
) -> Result<(T, Option<SaveError>), SaveError> {
    let open = |name: String| {
        let bytes = shelf.read(&name, limit);
        (bytes.and_then(|bytes| decode(&bytes))).map_err(|cause| error(shelf, &name, cause))
    };
    let first = match open(stem.current()) {
        Ok(current) => return Ok((current, None)),
        Err(first) if matches!(first.cause, Cause::Newer(_)) => return Err(first),
        Err(first) => first,
    };
    match (open(stem.previous()), &first.cause) {
        (Ok(previous), _) => Ok((previous, Some(first))),
        (Err(second), Cause::Missing) if !matches!(second.cause, Cause::Missing) => Err(second),
        (Err(_), _) => Err(first),
    }
}

fn saved_at(shelf: &dyn Shelf, stem: &Stem) -> SystemTime {
    match either_copy(shelf, stem, HEAD_SIZE, format::saved_at) {
        Ok((time, _)) => time,
        Err(_) => shelf.modified(&stem.current()).unwrap_or(UNIX_EPOCH),
    }
}

fn refuse_newer(shelf: &dyn Shelf, stem: &Stem) -> Result<(), Cause> {
    for name in [stem.current(), stem.previous()] {
        let head = shelf.read(&name, HEAD_SIZE);
        if let Err(newer @ Cause::Newer(_)) = head.and_then(|head| format::saved_at(&head)) {
            return Err(newer);
        }
    }
    Ok(())
}

/// After each step here, the last finished save is the current file or, failing that, the previous.
fn replace(
    shelf: &mut dyn Shelf,
    stem: &Stem,
    bytes: &[u8],
    keeps_old: bool,
) -> std::io::Result<()> {
    shelf.create(UNFINISHED, bytes)?;
    if keeps_old {
        shelf.rename(&stem.current(), &stem.previous())?;
    }
    shelf.rename(UNFINISHED, &stem.current())
}
