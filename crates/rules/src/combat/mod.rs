//! Fights.
//!
//! [`Battle::meet`] begins one. After [`Battle::engage`], [`Battle::next_turn`] says who acts
//! until there is nobody, and [`Battle::finish`] says how it went. Then [`Game::end_fight`] is due.
//!
//! [`Game::end_fight`]: crate::Game::end_fight

mod attack;
mod battle;
mod encounter;
mod foe;
mod foe_turn;
mod generate;
mod meeting;
mod power;
mod rounds;
mod spoils;
mod touch;

pub use attack::{Attack, Blows, Commands, Weapon};
pub use battle::{Battle, Encasement, Magic};
pub(crate) use encounter::Regrouping;
pub use encounter::{Encounter, Outcome};
pub use foe::{Afflictions, Foe};
pub use foe_turn::{Assault, Deed};
pub use meeting::{Approach, Surprise};
pub use power::{Fate, Victim};
pub use rounds::{Ending, Turn};
