//! Searching for loot, and opening chests.

use middlegate_content::Campaign;
use middlegate_formats::ItemSlot;

use super::Trap;
use crate::character::{Enchantment, Goods};
use crate::{Game, Loot};

/// The best chance in 100 that anyone has of disarming a chest.
const BEST_DISARM: u8 = 96;
/// Chests of this grade and above are always trapped.
const GUARDED_GRADE: u8 = 4;

/// What a search turns up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Find {
    /// Nothing.
    Nothing,
    /// Loot that only needs [taking](Game::take_loot).
    Loose,
    /// Loot that is to be [got at](Game::open_chest) first.
    Chest(Chest),
}

/// A chest, as one search finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chest {
    /// How rich it is, from 1 to [`Self::GRADES`].
    pub grade: u8,
    /// Whether it is trapped.
    pub trapped: bool,
    /// Whether anything in it is enchanted or charged.
    pub magical: bool,
}

impl Chest {
    /// The grade of the richest chests.
    pub const GRADES: u8 = 8;
}

/// What the party has taken.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Haul {
    /// The gold for each member who is not a hireling.
    pub gold: u32,
    /// The gems for each member.
    pub gems: u16,
    /// Each item, after the place of the member who took it.
    pub items: Vec<(usize, ItemSlot)>,
    /// Whether items are left lying for want of room.
    pub packs_full: bool,
}

/// A point for each byte of the gems, and of the gold beyond 255, and more for the best plus.
fn grade(loot: &Loot) -> u8 {
    let bytes = (loot.gold >> 8)
        .to_le_bytes()
        .into_iter()
        .chain(loot.gems.to_le_bytes());
    let money = bytes.filter(|&byte| byte != 0).count() as u8;
    let plus = loot.items.iter().map(ItemSlot::plus).max().unwrap_or(0);
    (money.max(1) + u8::from(plus > 1) + plus / 4).min(Chest::GRADES)
}

impl Game {
    /// Looks for loot where the party stands.
    pub fn search(&mut self) -> Find {
        if self.has_gift() {
            self.loot.mode = Loot::LOOSE;
        }
        if self.loot.is_empty() {
            return Find::Nothing;
        }
        if self.loot.mode != Loot::IN_CHEST {
            return Find::Loose;
        }
        let grade = grade(&self.loot);
        Find::Chest(Chest {
            grade,
            trapped: grade >= GUARDED_GRADE || self.rng.roll(1, 100) >= 30,
            magical: (self.loot.items.iter()).any(|item| item.bonus != 0 || item.charges != 0),
        })
    }

    /// The member at `place` opens a chest, and sets off its trap unless their thievery serves.
    pub fn open_chest(&mut self, campaign: &Campaign, chest: Chest, place: usize) -> Option<Trap> {
        let disarmed = self.try_thievery(place, BEST_DISARM);
        (chest.trapped && !disarmed).then(|| self.spring_trap(campaign, place))
    }

    /// Shares out the loot. What does not divide evenly is lost.
    pub fn take_loot(&mut self) -> Haul {
        let (gold, gems) = (self.loot.gold, self.loot.gems);
        let mut haul = Haul {
            gold: self.give_shares(Goods::Gold, gold),
            gems: self.give_shares(Goods::Gems, gems.into()) as u16,
            ..Haul::default()
        };
        (self.loot.gold, self.loot.gems, self.loot.mode) = (0, 0, Loot::IN_CHEST);
        let items = self.loot.items.into_iter().enumerate();
        for (slot, item) in items.filter(|(_, item)| !item.is_empty()) {
            let Some(place) = self.stow(item) else {
                self.loot.mode = Loot::LOOSE;
                haul.packs_full = true;
                break;
            };
            self.loot.items[slot] = ItemSlot::default();
            haul.items.push((place, item));
        }
        haul
    }
}
