//! Making characters, and the places that have rules of their own: inns, quests, the circus and
//! the ending.

mod circus;
mod creation;
mod finale;
mod inn;
mod offerings;
mod places;
mod quests;

pub use circus::Prize;
pub use creation::{Recruit, qualifies, roll_statistics};
pub use finale::Cipher;
pub use inn::{Inn, Unwelcome, inn_square, inns};
use middlegate_content::rulebook::special::{QuestFlag, Statistic};
use middlegate_formats::{Character, Stats};
pub use offerings::Refusal;
pub use quests::{Quest, Reward};

use crate::{Game, Rng};

/// The value of a statistic.
pub fn statistic(mut stats: Stats, which: Statistic) -> u8 {
    *statistic_mut(&mut stats, which)
}

/// As [`statistic`], to change.
pub fn statistic_mut(stats: &mut Stats, which: Statistic) -> &mut u8 {
    match which {
        Statistic::Might => &mut stats.might,
        Statistic::Intellect => &mut stats.intellect,
        Statistic::Personality => &mut stats.personality,
        Statistic::Endurance => &mut stats.endurance,
        Statistic::Speed => &mut stats.speed,
        Statistic::Accuracy => &mut stats.accuracy,
        Statistic::Luck => &mut stats.luck,
    }
}

/// Rolls for one of a pool's numbers. An empty pool takes no roll.
fn draw<Id: Copy>(pool: &[[Id; 2]], number: fn(Id) -> u16, rng: &mut Rng) -> Option<u16> {
    let numbers = (pool.iter())
        .flat_map(|&[first, last]| number(first)..=number(last))
        .take(u16::MAX.into());
    let count = numbers.clone().count() as u16;
    numbers.take(rng.roll(1, count).into()).last()
}

fn has_flag(character: &Character, flag: QuestFlag) -> bool {
    let byte = (character.quest_flags).get(usize::from(flag.quests).wrapping_sub(1));
    byte.is_some_and(|byte| byte & flag.bits != 0)
}

fn set_flag(character: &mut Character, flag: QuestFlag, on: bool) {
    if let Some(byte) = (character.quest_flags).get_mut(usize::from(flag.quests).wrapping_sub(1)) {
        *byte = *byte & !flag.bits | if on { flag.bits } else { 0 };
    }
}

impl Game {
    /// Whether any member has a quest flag.
    pub fn anyone_has(&self, flag: QuestFlag) -> bool {
        self.members().any(|member| has_flag(member, flag))
    }
}
