//! The names that sources may use.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;

use middlegate_formats::{ItemId, MapId, Profile, ProfilePatch, Region};
use middlegate_script::{Kind, NameError, Names};
use serde::{Deserialize, Serialize};

use crate::is_bank;
use crate::text::identifier;

/// The content of `index.toml`: the names that packing would lose, since sources give them by
/// their file names and headings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Index {
    /// The maps' numbers.
    pub maps: BTreeMap<String, u16>,
    /// The sprites' numbers.
    pub sprites: BTreeMap<String, u16>,
    /// The items' numbers.
    pub items: BTreeMap<String, u16>,
    /// The monsters' numbers.
    pub monsters: BTreeMap<String, u16>,
}

impl Index {
    /// The name of the file.
    pub const FILE: &str = "index.toml";
}

/// [`Names`], and the sprites, whose numbers in a script depend on its map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Vocabulary {
    /// The names that mean the same everywhere.
    pub names: Names,
    /// The number of each sprite that has a name.
    pub sprites: BTreeMap<String, u16>,
}

impl Deref for Vocabulary {
    type Target = Names;

    fn deref(&self) -> &Names {
        &self.names
    }
}

impl Vocabulary {
    /// Adds the names of an index. What the language cannot spell is still there by number.
    pub fn add_index(&mut self, index: &Index) {
        for (kind, numbers) in [
            (Kind::Map, &index.maps),
            (Kind::Item, &index.items),
            (Kind::Monster, &index.monsters),
        ] {
            for (name, &number) in numbers {
                self.names.define(kind, name, number.into()).ok();
            }
        }
        self.sprites.extend(index.sprites.clone());
    }

    /// Adds the names that a `campaign.toml` gives its banks' selectors.
    pub fn add_services(&mut self, patch: &ProfilePatch) -> Result<(), NameError> {
        (patch.services()).try_for_each(|(name, selector)| {
            (self.names).define(Kind::Service, &identifier(name), selector.into())
        })
    }

    /// The number that a name stands for, with `_`, `-` or spaces between its words.
    pub fn number_of(&self, kind: Kind, name: &str) -> Option<u16> {
        self.get(kind, &identifier(name))?.try_into().ok()
    }

    /// How many names there are of the kinds that layers can add.
    pub fn count(&self) -> usize {
        let counts = Names::SECTIONS.map(|(_, kind)| self.iter(kind).count());
        counts.iter().sum::<usize>() + self.sprites.len()
    }

    /// The map of this name.
    pub fn map(&self, name: &str) -> Option<MapId> {
        self.number_of(Kind::Map, name).map(MapId)
    }

    /// The item of this name.
    pub fn item(&self, name: &str) -> Option<ItemId> {
        self.number_of(Kind::Item, name).map(ItemId)
    }

    /// The name of a sprite.
    pub fn sprite_name(&self, number: u16) -> Option<&str> {
        let mut sprites = self.sprites.iter();
        sprites.find_map(|(name, &other)| (other == number).then_some(name.as_str()))
    }

    /// The tables of signs that a record's scripts may meet: its map's, or for a bank each that differs.
    pub fn sign_tables(regions: &[Region], record: u16) -> Vec<Vec<u16>> {
        let signs = |region: &Region| region.signs.clone();
        if is_bank(record) {
            Vec::from_iter(BTreeSet::from_iter(regions.iter().map(signs)))
        } else {
            Vec::from_iter(Region::of(regions, MapId(record)).map(signs))
        }
    }

    /// The names for one record's scripts. A sprite stands for its place in the record's
    /// [tables](Self::sign_tables), if those that list it agree.
    pub fn for_packing(&self, tables: &[Vec<u16>]) -> Names {
        self.with_signs(|sprite| {
            place_in(
                tables.iter().filter(|table| table.contains(&sprite)),
                sprite,
            )
        })
    }

    /// As [`Self::for_packing`], but every sprite can be shown, whatever the tables list.
    pub fn for_playing(&self, tables: &[Vec<u16>]) -> Names {
        self.with_signs(|sprite| {
            place_in(tables.iter(), sprite).or(Some(Profile::direct_sign(sprite)))
        })
    }

    fn with_signs(&self, sign_of: impl Fn(u16) -> Option<u32>) -> Names {
        let mut names = self.names.clone();
        for (name, &sprite) in &self.sprites {
            if let Some(sign) = sign_of(sprite)
                && self.get(Kind::Picture, name).is_none()
            {
                names.define(Kind::Picture, name, sign).ok();
            }
        }
        names
    }
}

/// The place, from 1, that a sprite has in every one of `tables`.
fn place_in<'a>(tables: impl Iterator<Item = &'a Vec<u16>>, sprite: u16) -> Option<u32> {
    let mut places = tables.map(|table| table.iter().position(|&sign| sign == sprite));
    let place = places.next()??;
    (places.all(|other| other == Some(place))).then_some(place as u32 + 1)
}
