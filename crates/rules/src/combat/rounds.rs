//! Ranks, the order of turns, and the end of a fight.

use middlegate_content::Campaign;
use middlegate_formats::{Character, Condition};

use super::{Afflictions, Battle, Outcome, Surprise};
use crate::Game;
use crate::character::can_act;

/// The value of `World::panel` while rounds are fought.
const COMBAT_PANEL: u8 = 2;
/// After this many rounds in which no member has had a turn, the monsters lose interest.
const STALEMATE: u8 = 100;

/// Who acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The member at this place.
    Member(usize),
    /// The monster at this index, by [`Battle::foe_turn`].
    Foe(usize),
}

/// How an encounter has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// No monster is left, and each survivor has gained this much experience.
    Victory(u32),
    /// The party has hidden, or paid its way. Scripts take that for a victory.
    Avoided,
    /// Some have run, and the rest are down.
    Flight,
    /// Nobody can fight on.
    Defeat,
}

impl Battle {
    /// Draws up the ranks, and begins the first round.
    pub fn engage(&mut self, game: &mut Game, campaign: &Campaign) {
        game.world.panel = COMBAT_PANEL;
        let outdoors = game.is_outdoors(campaign);
        let size = game.world.party.len();
        let mut die = |sides: u16| usize::from(game.rng.roll_in_tenths(sides));
        let (foes, members) = match (outdoors, size) {
            (false, _) => (die(3) + 3, (die(7) + 3) / 2),
            (true, ..6) => (die(6) + size / 2, size),
            (true, _) => (die(6) + size / 2, die(3) / 2 + size - 2),
        };
        let (foes, members) = match Surprise::of(game) {
            None => (foes, members),
            Some(Surprise::Party) => (foes / 2, (members.max(2)) - 1),
            Some(Surprise::Monsters) => (foes * 2, members * 2),
        };
        self.foes_in_reach = foes.min(self.field().len());
        self.front_rank = members.min(size);
        self.victim = roll_place(game);
        self.begin_round(game);
    }

    /// Gives everyone a turn again. The higher a monster's grade, the more it can shake off.
    fn begin_round(&mut self, game: &mut Game) {
        self.has_acted = Default::default();
        self.idle_rounds += 1;
        for foe in self.foes.iter_mut().take(Self::FIELD) {
            foe.has_acted = false;
            let troubles = foe.afflictions - Afflictions::HURT;
            if !troubles.is_empty() {
                let ended = game.rng.roll(1, foe.grade.into()) as u8;
                foe.afflictions = troubles - Afflictions::from_bits_retain(ended);
            }
        }
    }

    /// The fastest who is yet to act; a tie goes to the party. `None` when the fight is over.
    pub fn next_turn(&mut self, game: &mut Game) -> Option<Turn> {
        while !self.is_over(game) {
            let members = game.members().zip(self.has_acted);
            let member = fastest(members.map(|(one, acted)| (one.stats.speed.into(), acted)));
            let foes = self.field().iter();
            let foe = fastest(foes.map(|foe| (foe.monster.speed, foe.has_acted)));
            match (member, foe) {
                (Some((place, speed)), _) if foe.is_none_or(|(_, rival)| speed >= rival) => {
                    self.has_acted[place] = true;
                    if game.member(place).is_some_and(can_act) {
                        self.idle_rounds = 0;
                        return Some(Turn::Member(place));
                    }
                }
                (_, Some((index, _))) => {
                    self.foes[index].has_acted = true;
                    return Some(Turn::Foe(index));
                }
                _ => self.begin_round(game),
            }
        }
        None
    }

    /// A sleeper keeps the fight going, but only one with no other ailment.
    fn is_over(&self, game: &Game) -> bool {
        let fights_on = |one: &Character| can_act(one) || one.condition == Condition::ASLEEP;
        self.foes.is_empty()
            || self.magic.time_distorted
            || self.idle_rounds > STALEMATE
            || !game.members().any(fights_on)
    }

    /// The member at a place tries to run. One who does is out of the party until the fight ends,
    /// and the last member takes the place.
    pub fn run(&mut self, game: &mut Game, place: usize) -> bool {
        let escapes = place < game.world.party.len() && self.gets_away(game);
        if escapes {
            game.world.party.swap_remove(place);
            let size = game.world.party.len();
            self.has_acted[place] = self.has_acted[size];
            self.front_rank = self.front_rank.min(size);
            self.victim = 0;
        }
        escapes
    }

    /// Two members change places until the fight ends.
    pub fn exchange(&mut self, game: &mut Game, one: usize, other: usize) {
        if one.max(other) < game.world.party.len() {
            game.exchange(one, other);
            self.has_acted.swap(one, other);
        }
    }

    /// How a fight that has no turns left went. A victory brings experience and loot.
    pub fn settle(&self, game: &mut Game, campaign: &Campaign) -> Ending {
        let some_ran = game.world.party.len() < self.regrouping.party.len();
        if self.foes.is_empty() {
            Ending::Victory(self.spoils.award(game, campaign))
        } else if some_ran || self.magic.time_distorted {
            Ending::Flight
        } else {
            Ending::Defeat
        }
    }

    /// Closes the encounter, and gives what [`Game::end_fight`] is to be called with.
    pub fn finish(mut self, game: &mut Game, ending: Ending) -> Outcome {
        self.regrouping.nobody_left_behind = self.magic.time_distorted;
        game.regrouping = Some(self.regrouping);
        match ending {
            Ending::Victory(_) | Ending::Avoided => Outcome::Won,
            Ending::Flight => {
                game.loot.clear();
                Outcome::Fled
            }
            Ending::Defeat => Outcome::Other,
        }
    }
}

/// The index and speed of the first of the fastest that have not acted. Speed 0 never acts.
fn fastest(speeds: impl Iterator<Item = (u32, bool)>) -> Option<(usize, u32)> {
    let waiting = speeds
        .enumerate()
        .filter(|&(_, (speed, acted))| speed > 0 && !acted);
    (waiting.map(|(index, (speed, _))| (index, speed))).min_by_key(|&(_, speed)| !speed)
}

/// Any place in the party.
pub(super) fn roll_place(game: &mut Game) -> usize {
    game.rng.roll_index(game.world.party.len().max(1))
}
