//! The lords' quests. Each member keeps theirs in `quest_target` and `quests_3`.

use middlegate_content::Campaign;
use middlegate_content::rulebook::special::{Lord, Quarry};
use middlegate_formats::{Character, ItemId, MonsterId};

use super::draw;
use crate::character::add_experience;
use crate::{Game, is_alive};

/// Which of `quest_flags` has the bits below.
const LORDS: usize = 2;
/// The quest is for monsters, and not for items.
const HUNTING: u8 = 0x01;
/// The errand's monster is dead.
const SLAIN: u8 = 0x02;
const ON_GREAT_QUEST: u8 = 0x04;
const RELICS_BROUGHT: u8 = 0x08;
const BEASTS_REPORTED: u8 = 0x10;
/// Scripts set one of these for each of the great quest's beasts.
const BEASTS_SLAIN: u8 = 0xE0;

/// What a member has been sent to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quest {
    /// To bring an item.
    Fetch(ItemId),
    /// To slay a monster.
    Slay(MonsterId),
    /// To bring a lord's relics.
    Relics,
    /// To slay a lord's beasts.
    Beasts,
}

impl Quest {
    fn of(character: &Character) -> Option<Self> {
        match character.quest_flags[LORDS] & (ON_GREAT_QUEST | HUNTING) {
            0 | HUNTING => Self::errand_of(character),
            ON_GREAT_QUEST => Some(Self::Relics),
            _ => Some(Self::Beasts),
        }
    }

    fn errand_of(character: &Character) -> Option<Self> {
        let target = Some(u16::from(character.quest_target)).filter(|&target| target != 0)?;
        Some(match character.quest_flags[LORDS] & HUNTING {
            0 => Self::Fetch(ItemId(target)),
            _ => Self::Slay(MonsterId(target)),
        })
    }

    /// Whether it is of the kind that a lord gives.
    pub fn is_for(self, lord: &Lord) -> bool {
        matches!(self, Self::Slay(_) | Self::Beasts) == matches!(lord.seeks, Quarry::Monsters(_))
    }
}

/// A quest that a lord has paid for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reward {
    /// The quest.
    pub quest: Quest,
    /// The experience for each member who was on it.
    pub experience: u32,
}

/// A lord's great quest, its value of [`HUNTING`], and the bit for having finished it.
fn great_quest(lord: &Lord) -> (Quest, u8, u8) {
    match lord.seeks {
        Quarry::Items(_) => (Quest::Relics, 0, RELICS_BROUGHT),
        Quarry::Monsters(_) => (Quest::Beasts, HUNTING, BEASTS_REPORTED),
    }
}

impl Game {
    /// The quest of the first member who has one.
    pub fn quest(&self) -> Option<Quest> {
        self.members().find_map(Quest::of)
    }

    /// Sends everyone on an errand of a rank, from 0. `None` if it draws nothing that fits a byte.
    pub fn take_errand(&mut self, lord: &Lord, rank: usize) -> Option<Quest> {
        let target = match &lord.seeks {
            Quarry::Items(items) => draw(items.errands.get(rank)?, |id| id.0, &mut self.rng),
            Quarry::Monsters(hunt) => draw(hunt.errands.get(rank)?, |id| id.0, &mut self.rng),
        };
        let target = u8::try_from(target?).ok()?;
        let (_, hunting, _) = great_quest(lord);
        self.each_member(|member| {
            member.quest_target = target;
            member.quest_flags[LORDS] = member.quest_flags[LORDS] & !HUNTING | hunting;
        });
        self.quest()
    }

    /// Whether any member has yet to finish a lord's great quest.
    pub fn can_take_great_quest(&self, lord: &Lord) -> bool {
        let (_, _, finished) = great_quest(lord);
        (self.members()).any(|member| member.quest_flags[LORDS] & finished == 0)
    }

    /// Sends those members on it.
    pub fn take_great_quest(&mut self, lord: &Lord) -> Quest {
        let (quest, hunting, finished) = great_quest(lord);
        self.each_member(|member| {
            let flags = &mut member.quest_flags[LORDS];
            if *flags & finished == 0 {
                *flags = *flags & !HUNTING | hunting | ON_GREAT_QUEST;
            }
        });
        quest
    }

    /// Advances the errand of every member who was sent to slay this monster.
    pub fn note_slain(&mut self, monster: MonsterId) {
        self.each_member(|member| {
            if Quest::errand_of(member) == Some(Quest::Slay(monster)) {
                member.quest_flags[LORDS] |= SLAIN;
            }
        });
    }

    /// Has a lord take what he asked for, and pay for every quest that is done.
    pub fn report_to(&mut self, campaign: &Campaign, lord: &Lord) -> Vec<Reward> {
        let mut rewards = Vec::from_iter(self.finish_great_quest(lord));
        for place in 0..self.world.party.len() {
            rewards.extend(self.finish_errand(campaign, lord, place));
        }
        rewards
    }

    /// Once one member has done the great quest, so have those behind who are on it.
    fn finish_great_quest(&mut self, lord: &Lord) -> Option<Reward> {
        let (quest, _, finished) = great_quest(lord);
        let mut is_done = false;
        for place in 0..self.world.party.len() {
            let member = self.member(place)?;
            if Quest::of(member) != Some(quest) {
                continue;
            }
            let mut flags = member.quest_flags[LORDS];
            let is_new = flags & finished == 0;
            match &lord.seeks {
                Quarry::Items(items) => is_done = is_done || is_new && self.take_all(&items.relics),
                Quarry::Monsters(_) if flags & BEASTS_SLAIN == BEASTS_SLAIN => {
                    flags &= !BEASTS_SLAIN;
                    is_done |= is_new;
                }
                Quarry::Monsters(_) => {}
            }
            let member = self.member_mut(place)?;
            if is_done {
                flags = flags & !ON_GREAT_QUEST | finished;
                add_experience(member, lord.great_reward);
            }
            member.quest_flags[LORDS] = flags;
        }
        is_done.then_some(Reward {
            quest,
            experience: lord.great_reward,
        })
    }

    /// Takes some items from the packs, if all are there.
    fn take_all(&mut self, items: &[ItemId]) -> bool {
        let is_packed = |&item| (self.members().flat_map(|one| one.pack)).any(|at| at.id == item);
        items.iter().all(is_packed) && items.iter().all(|&item| self.take_item(item))
    }

    /// Pays for the errand of the member at a place, and all the living who share it.
    fn finish_errand(&mut self, campaign: &Campaign, lord: &Lord, place: usize) -> Option<Reward> {
        let quest = Quest::errand_of(self.member(place)?)?;
        let proof = if matches!(quest, Quest::Slay(_)) {
            SLAIN
        } else {
            0
        };
        let has_claim = |member: &Character| {
            let has_proof = member.quest_flags[LORDS] & proof == proof;
            is_alive(member) && has_proof && Quest::errand_of(member) == Some(quest)
        };
        self.member(place).filter(|member| has_claim(member))?;
        let experience = match (quest, &lord.seeks) {
            (Quest::Fetch(item), Quarry::Items(items)) if self.take_item(item) => {
                let price = campaign.item(item).map_or(0, |item| item.price);
                items.price_factor.saturating_mul(price.into())
            }
            (Quest::Slay(monster), Quarry::Monsters(hunt)) => {
                let bounty = hunt.bounties.range(..=monster).next_back();
                bounty.map_or(0, |(_, &bounty)| bounty)
            }
            _ => return None,
        };
        self.each_member(|member| {
            if has_claim(member) {
                member.quest_target = 0;
                member.quest_flags[LORDS] &= !proof;
                add_experience(member, experience);
            }
        });
        Some(Reward { quest, experience })
    }
}
