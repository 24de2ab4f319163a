//! Everything that a save holds.

use std::collections::BTreeMap;

use middlegate_formats::{Character, Facing, Place, Roster, Tile, TileSet, World};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::combat::Regrouping;
use crate::journal::{Journal, Notes};
use crate::mod_data::ModData;
use crate::{Loot, Patch, Rng};

/// How many of the roster's characters set out when nobody has chosen a party.
const READY_PARTY: usize = 6;

/// The state of a game in progress.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Game {
    /// Where the party stands. [`Game::move_to`] changes it.
    place: Place,
    /// Which way the party looks.
    pub facing: Facing,
    /// The roster: every character, in the party or not.
    #[serde(deserialize_with = "whole_roster")]
    pub characters: Vec<Character>,
    /// The party's members, the calendar and the spells in force.
    #[serde(deserialize_with = "sound_world")]
    pub world: World,
    /// The generator behind every roll of the rules.
    pub rng: Rng,
    /// What a search here would find.
    pub loot: Loot,
    /// Whether the party has seen off the monsters here since its last step. Scripts know it as
    /// `victory`, and it keeps wandering monsters away.
    pub square_cleared: bool,
    /// Whether the command in hand has moved the party, which wandering monsters then let pass.
    #[serde(skip)]
    pub(crate) has_moved: bool,
    /// What a fight has left for [`Game::end_fight`] to do.
    #[serde(skip)]
    pub(crate) regrouping: Option<Regrouping>,
    /// What scripts carry from one instruction to the next.
    pub registers: Registers,
    /// The script variables that the original has no place for.
    pub(crate) extra_variables: BTreeMap<u32, u8>,
    pub(crate) journal: Journal,
    pub(crate) notes: Notes,
    pub(crate) patches: Vec<Patch>,
    pub(crate) cleared_events: TileSet,
    pub(crate) mod_data: ModData,
}

/// What stands in for the fields that an older save lacks.
impl Default for Game {
    fn default() -> Self {
        Self::new(Roster::default(), Place::default(), Facing::North, Rng(0))
    }
}

/// With [`sound_world`], keeps a damaged save from naming a member that the roster lacks.
fn whole_roster<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Character>, D::Error> {
    let characters = Vec::deserialize(from)?;
    match characters.len() {
        Roster::SLOTS.. => Ok(characters),
        slots => Err(D::Error::custom(format!(
            "the roster has {slots} slots; it needs {}",
            Roster::SLOTS
        ))),
    }
}

fn sound_world<'de, D: Deserializer<'de>>(from: D) -> Result<World, D::Error> {
    let world = World::deserialize(from)?;
    world.check().map_err(D::Error::custom)?;
    Ok(world)
}

/// The event interpreter's working values.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Registers {
    /// The result of the last test, which outlives its script.
    pub condition: u8,
    /// The place in the party, from 1, of the member last chosen on this tile.
    pub chosen: Option<u8>,
    /// The last answer typed.
    pub answer: String,
}

impl Game {
    /// A game as the roster leaves it, by day, with its first six characters as the party.
    pub fn new(roster: Roster, place: Place, facing: Facing, rng: Rng) -> Self {
        let Roster {
            mut characters,
            mut world,
        } = roster;
        characters.resize(characters.len().max(Roster::SLOTS), Character::default());
        world.party = (0..Roster::FIRST_HIRELING)
            .filter(|&slot| !characters[slot].is_empty())
            .take(READY_PARTY)
            .collect();
        let mut game = Self {
            place,
            facing,
            characters,
            world,
            rng,
            loot: Loot::default(),
            square_cleared: false,
            has_moved: false,
            regrouping: None,
            registers: Registers::default(),
            extra_variables: BTreeMap::new(),
            journal: Journal::default(),
            notes: Notes::default(),
            patches: Vec::new(),
            cleared_events: TileSet::default(),
            mod_data: ModData::default(),
        };
        if game.is_night() {
            game.world.time = 0;
        }
        game
    }

    /// Where the party stands.
    pub fn place(&self) -> Place {
        self.place
    }

    /// Puts the party somewhere. Leaving a map undoes what scripts did to its tiles.
    pub fn move_to(&mut self, place: Place) {
        if place.map != self.place.map {
            self.enter_afresh(place);
        }
        self.place = place;
    }

    /// Puts the party on another tile of its map.
    pub fn move_within_map(&mut self, tile: Tile) {
        self.move_to(Place {
            tile,
            ..self.place()
        });
    }

    /// As [`move_to`](Self::move_to), but the party's own map is left and entered too.
    pub(crate) fn enter_afresh(&mut self, place: Place) {
        self.patches.clear();
        self.cleared_events = TileSet::default();
        self.place = place;
    }
}
