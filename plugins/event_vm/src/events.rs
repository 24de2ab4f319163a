//! What scripts announce. Observe these with `App::add_observer`.

use bevy::prelude::*;
use middlegate_formats::Place;
use middlegate_rules::{Loot, Patch};

use crate::{Encounter, Outcome};

/// A script has passed the era gate, and is about to run.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScriptStarted {
    /// Its map, or its bank's record.
    pub record: u16,
    /// Its number there.
    pub script: u16,
}

/// The script that started last has ended.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScriptEnded;

/// A script has put a picture over the view.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct SignShown {
    /// The sprite's number in the map's table, whether or not there is such a file.
    pub picture: u16,
    /// The frame asked for.
    pub frame: u8,
}

/// The player has been given something to read.
#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub struct TextShown(pub String);

/// A script has moved the party here.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Teleported(pub Place);

/// A script has changed a tile of the party's map.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct TilePatched(pub Patch);

/// A script has left treasure. This is all that lies there now.
#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub struct LootLeft(pub Loot);

/// A fight is over.
#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub struct FightEnded {
    /// What was asked for.
    pub encounter: Encounter,
    /// How it went.
    pub outcome: Outcome,
}
