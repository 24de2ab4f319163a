//! The party's records: what it has read, the player's notes, and the tiles it has mapped.

use std::collections::BTreeMap;
use std::sync::Arc;

use middlegate_formats::{MapId, Place, Tile};
use rpds::{RedBlackTreeSetSync, VectorSync};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Game;

/// A journal that grows beyond this many bytes forgets its older half, so that it fits in a save.
const MAX_JOURNAL_SIZE: usize = 6 << 20;
/// About what an entry takes in a save besides its text.
const ENTRY_SIZE: usize = 80;

/// Something that the party has read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Its words.
    pub text: Arc<str>,
    /// Where it was first read.
    pub place: Place,
    /// In which era.
    pub era: u8,
    /// On which day.
    pub day: u16,
    /// In which year.
    pub year: u16,
}

/// All that the party has read, oldest first. Copies share their entries, even as they grow.
#[derive(Clone, Debug, Default)]
pub struct Journal {
    entries: VectorSync<Entry>,
    known: RedBlackTreeSetSync<(Place, Arc<str>)>,
    size: usize,
}

impl Journal {
    /// How many entries it has.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether nothing has been read yet.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// One entry, counted from the oldest.
    pub fn get(&self, index: usize) -> Option<&Entry> {
        self.entries.get(index)
    }

    /// The entries, oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Entry> + ExactSizeIterator {
        self.entries.iter()
    }

    /// The journal as it was when it had this many entries.
    pub fn first(&self, count: usize) -> Self {
        let mut earlier = self.clone();
        for entry in self.iter().rev().take(self.len().saturating_sub(count)) {
            earlier.entries.drop_last_mut();
            earlier.known.remove_mut(&(entry.place, entry.text.clone()));
            earlier.size -= entry.text.len() + ENTRY_SIZE;
        }
        earlier
    }

    fn add(&mut self, entry: Entry) {
        self.known.insert_mut((entry.place, entry.text.clone()));
        if self.known.size() > self.len() {
            self.size += entry.text.len() + ENTRY_SIZE;
            self.entries.push_back_mut(entry);
        }
    }
}

impl PartialEq for Journal {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

impl FromIterator<Entry> for Journal {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        let mut journal = Self::default();
        entries.into_iter().for_each(|entry| journal.add(entry));
        journal
    }
}

impl Serialize for Journal {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Journal {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        // No game writes more, and indexing them all would take seconds.
        let entries = Vec::deserialize(from)?;
        let excess = entries.len().saturating_sub(MAX_JOURNAL_SIZE / ENTRY_SIZE);
        Ok(entries.into_iter().skip(excess).collect())
    }
}

/// The player's notes by place. They are saved as pairs, since JSON's keys are only strings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<(Place, String)>", into = "Vec<(Place, String)>")]
pub(crate) struct Notes(Arc<BTreeMap<Place, String>>);

impl From<Vec<(Place, String)>> for Notes {
    fn from(pairs: Vec<(Place, String)>) -> Self {
        Self(Arc::new(BTreeMap::from_iter(pairs)))
    }
}

impl From<Notes> for Vec<(Place, String)> {
    fn from(notes: Notes) -> Self {
        Self::from_iter(Arc::unwrap_or_clone(notes.0))
    }
}

impl Game {
    /// Adds a text to the journal, unless it is blank or has been read on this tile before.
    pub fn record(&mut self, text: &str) {
        let text = text.trim();
        if text.is_empty() {
            return;
        }
        self.journal.add(Entry {
            text: text.into(),
            place: self.place(),
            era: self.world.era,
            day: self.day(),
            year: self.year(),
        });
        if self.journal.size > MAX_JOURNAL_SIZE {
            let newer = self.journal.iter().skip(self.journal.len().div_ceil(2));
            self.journal = newer.cloned().collect();
        }
    }

    /// All that the party has read.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Replaces the journal.
    pub fn set_journal(&mut self, journal: Journal) {
        self.journal = journal;
    }

    /// The player's note on a tile.
    pub fn note(&self, place: Place) -> Option<&str> {
        self.notes.0.get(&place).map(String::as_str)
    }

    /// Writes the note on a tile. A blank text removes it.
    pub fn set_note(&mut self, place: Place, text: &str) {
        let notes = Arc::make_mut(&mut self.notes.0);
        match text.trim() {
            "" => notes.remove(&place),
            text => notes.insert(place, text.to_owned()),
        };
    }

    /// Every note, ordered by map, then from south to north, then from west to east.
    pub fn notes(&self) -> impl DoubleEndedIterator<Item = (Place, &str)> {
        (self.notes.0.iter()).map(|(&place, text)| (place, text.as_str()))
    }

    /// The notes on one map, in the same order.
    pub fn notes_on(&self, map: MapId) -> impl Iterator<Item = (Tile, &str)> {
        let [first, last] = [u8::MIN, u8::MAX]
            .map(Tile::from_byte)
            .map(|tile| Place { map, tile });
        (self.notes.0.range(first..=last)).map(|(place, text)| (place.tile, text.as_str()))
    }

    /// Marks the party's tile on the automap.
    pub fn map_tile(&mut self) {
        let Place { map, tile } = self.place();
        self.world.automap.visit(map, tile);
    }

    /// Takes the journal, the notes and the automap of a game that went on from this one and fell.
    pub fn take_records_from(&mut self, fallen: &Self) {
        self.journal = fallen.journal.clone();
        self.notes = fallen.notes.clone();
        self.world.automap = fallen.world.automap.clone();
    }
}
