//! Rows of item slots, and the enchantment of what lies in them.

use middlegate_formats::{Alignment, ItemId, ItemSlot};

use crate::{Game, Loot};

/// The highest plus that an item can have.
pub const MAX_PLUS: u8 = 0x3F;
const CURSED: u8 = 0xFF;
/// What the two bits above the plus mean.
const BINDINGS: [Option<Alignment>; 4] = [
    None,
    Some(Alignment::Evil),
    Some(Alignment::Good),
    Some(Alignment::Neutral),
];

/// The [`bonus`](ItemSlot::bonus) of an item with a plus that only one alignment can equip.
pub(crate) fn bind_to(plus: u8, alignment: Alignment) -> u8 {
    let binding = BINDINGS.iter().position(|&only| only == Some(alignment));
    plus | (binding.unwrap_or(0) as u8) << 6
}

/// What an item's [`bonus`](ItemSlot::bonus) means.
pub trait Enchantment {
    /// Its plus. A cursed item reads as [`MAX_PLUS`].
    fn plus(&self) -> u8;
    /// The only alignment that can equip it, if there is one.
    fn alignment(&self) -> Option<Alignment>;
    /// Whether it curses whoever tries to equip it.
    fn is_cursed(&self) -> bool;
}

impl Enchantment for ItemSlot {
    fn plus(&self) -> u8 {
        self.bonus & MAX_PLUS
    }

    fn alignment(&self) -> Option<Alignment> {
        BINDINGS[usize::from(self.bonus >> 6)]
    }

    fn is_cursed(&self) -> bool {
        self.bonus == CURSED
    }
}

/// The first free slot of a pack or of worn gear.
pub fn free_slot(slots: &[ItemSlot]) -> Option<usize> {
    slots.iter().position(ItemSlot::is_empty)
}

/// Puts an item in the first free slot. False if there is none.
pub fn put_in(slots: &mut [ItemSlot], item: ItemSlot) -> bool {
    free_slot(slots).map(|free| slots[free] = item).is_some()
}

/// Takes out what a slot holds; the later slots close up.
pub fn take_out(slots: &mut [ItemSlot], slot: usize) -> ItemSlot {
    let Some(later @ [_, ..]) = slots.get_mut(slot..) else {
        return ItemSlot::default();
    };
    let item = std::mem::take(&mut later[0]);
    later.rotate_left(1);
    item
}

impl Game {
    /// Puts an item in the first pack with room, and returns its owner's place in the party.
    pub fn stow(&mut self, item: ItemSlot) -> Option<usize> {
        (0..self.world.party.len()).find(|&place| {
            self.member_mut(place)
                .is_some_and(|member| put_in(&mut member.pack, item))
        })
    }

    /// Puts an item in the first pack with room. If there is none, it joins the loot.
    pub fn give_item(&mut self, item: ItemSlot) -> bool {
        if self.stow(item).is_some() {
            return true;
        }
        if !put_in(&mut self.loot.items, item) {
            let [.., last] = &mut self.loot.items;
            *last = item;
        }
        self.loot.mode = Loot::LOOSE;
        false
    }

    /// Takes an item from the first pack that holds it.
    pub fn take_item(&mut self, item: ItemId) -> bool {
        self.world.party.iter().any(|&member| {
            let pack = &mut self.characters[member].pack;
            let slot = pack.iter().position(|slot| slot.id == item);
            slot.map(|slot| take_out(pack, slot)).is_some()
        })
    }
}
