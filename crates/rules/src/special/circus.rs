//! The circus's games.

use middlegate_content::rulebook::special::{Circus, Statistic};
use middlegate_formats::ItemSlot;

use super::{has_flag, set_flag, statistic_mut};
use crate::Game;

/// What comes of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// The marked members' statistic has risen.
    Raised,
    /// The party has the circus's consolation prize.
    Consolation,
    /// Nothing.
    Nothing,
}

impl Game {
    /// Plays the game of a statistic. Only marked members win, and that uses up their mark.
    pub fn play_game(&mut self, circus: &Circus, game: Statistic) -> Prize {
        if self.anyone_has(circus.winners) {
            self.each_member(|member| {
                if has_flag(member, circus.winners) {
                    set_flag(member, circus.winners, false);
                    let value = statistic_mut(&mut member.lasting_stats, game);
                    *value = (value.saturating_add(circus.prize).min(circus.highest)).max(*value);
                }
            });
            return Prize::Raised;
        }
        let consolation = ItemSlot::plain(circus.consolation);
        if self.rng.roll(1, 254) <= 127 && self.stow(consolation).is_some() {
            Prize::Consolation
        } else {
            Prize::Nothing
        }
    }
}
