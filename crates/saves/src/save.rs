//! What a save holds.

use std::time::SystemTime;

use middlegate_formats::Rgba;
use middlegate_rules::Game;

/// A saved game.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    /// The game.
    pub game: Game,
    /// The game as it was at the last inn, to which a fallen party may return.
    pub inn: Option<Game>,
    /// What a list of saves shows of it.
    pub about: About,
}

/// What tells one save from another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct About {
    /// The name of the party's map.
    pub place: String,
    /// The day in the game.
    pub day: u16,
    /// The year in the game.
    pub year: u16,
    /// Who is in the party.
    pub party: String,
    /// The names of the mods that were on.
    pub mods: Vec<String>,
    /// When it was saved.
    pub saved_at: SystemTime,
    /// The view at half its size: 104×60.
    pub thumbnail: Option<Rgba>,
}
