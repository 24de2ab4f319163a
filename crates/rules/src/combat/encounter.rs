//! What is asked of a fight, and what comes of it.

use middlegate_content::Campaign;
use middlegate_formats::MonsterId;

use crate::Game;

/// The monsters to be fought.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Encounter {
    /// Whether these are all; otherwise combat adds more to suit the party.
    pub fixed: bool,
    /// The front ten; 0 is none.
    pub monsters: [u16; 10],
    /// The kind that waits behind them.
    pub reserve: u16,
    /// How many of those there are.
    pub reserve_count: u8,
}

impl Encounter {
    /// These monsters, as far as the front ten go, and any that combat adds.
    pub(crate) fn of(monsters: impl IntoIterator<Item = MonsterId>) -> Self {
        let mut monsters = monsters.into_iter();
        Self {
            monsters: std::array::from_fn(|_| monsters.next().map_or(0, |monster| monster.0)),
            ..Self::default()
        }
    }

    /// These monsters, and no others.
    pub(crate) fn of_only(monsters: impl IntoIterator<Item = MonsterId>) -> Self {
        Self {
            fixed: true,
            ..Self::of(monsters)
        }
    }
}

/// How a fight went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The party won.
    Won,
    /// The party ran, and is put on the map's safe tile.
    Fled,
    /// Neither: the party has fallen, or stays where it is with no victory.
    Other,
}

/// What is left to do after one of the engine's own fights.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Regrouping {
    /// The marching order before anyone ran or changed places.
    pub party: Vec<usize>,
    /// The side panel before the fight.
    pub panel: u8,
    /// Whether a flight takes the helpless along.
    pub nobody_left_behind: bool,
}

impl Game {
    /// What follows every fight, whoever has run it.
    pub fn end_fight(&mut self, campaign: &Campaign, outcome: Outcome) {
        let regrouping = self.regrouping.take();
        self.square_cleared = outcome == Outcome::Won;
        if let (Outcome::Fled, Some(record)) = (outcome, self.map_record(campaign)) {
            // Those who are taken along are not among those who are left to die.
            let is_rescue = regrouping.as_ref().is_some_and(|it| it.nobody_left_behind);
            let mut rescued = if is_rescue {
                std::mem::take(&mut self.world.party)
            } else {
                Vec::new()
            };
            self.flee(record.attributes.safe_tile);
            self.world.party.append(&mut rescued);
        }
        // Those who ran are still away, and so keep any passing effects.
        self.restore_lasting_values();
        if let Some(Regrouping { party, panel, .. }) = regrouping {
            let world = &mut self.world;
            (world.party, world.panel) = (party, panel);
            (world.bless, world.invisibility, world.holy_bonus) = (0, 0, 0);
            (world.shield, world.power_shield) = (0, 0);
        }
    }
}
