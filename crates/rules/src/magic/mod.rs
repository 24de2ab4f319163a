//! Spells, and the powers of items.
//!
//! A [`Casting`] begins from a spell book or an item, says what it must be [aimed](Aim) at,
//! [works](Casting::work), and is [paid for](Casting::pay).

mod attack;
mod book;
mod casting;
mod cost;
mod cure;
mod enchant;
mod item;
mod tactic;
mod travel;
mod ward;
mod working;

pub use attack::{Fate, Hit, suffer_encasement};
pub(crate) use book::points_per_level;
pub use book::{SPELL_LEVELS, School, knows, learn};
pub use casting::{Aim, Casting, Outcome, Refusal, Target};
pub use cost::{Cost, Points};
pub use item::{Held, Use, boost_amount};
pub use travel::{MOST_STEPS, Route};
