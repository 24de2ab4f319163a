//! Using an item's power.

use middlegate_content::Campaign;
use middlegate_formats::{Boost, Character, Effect, ItemSlot};

use super::{Casting, Refusal};
use crate::Game;
use crate::character::put_in;

/// Where a character has an item, by slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    /// It is equipped.
    Worn(usize),
    /// It is in the pack.
    Packed(usize),
}

impl Held {
    /// What a character has there.
    pub fn by(self, character: &Character) -> Option<ItemSlot> {
        let item = match self {
            Self::Worn(slot) => character.worn.get(slot),
            Self::Packed(slot) => character.pack.get(slot),
        };
        item.copied().filter(|item| !item.is_empty())
    }
}

/// What came of using an item.
#[derive(Clone, Debug)]
pub enum Use {
    /// It is not a thing to use.
    NoPower,
    /// It has no charge left.
    NoCharge,
    /// It has raised something of its user's, with the strength of this item.
    Boosted(ItemSlot),
    /// Its spell cannot be cast here and now. The charge is gone all the same.
    Refused(Refusal),
    /// It has begun a spell.
    Casting(Casting),
}

/// What an item that raises something by `amount` gives in all. As in the original, the whole of
/// its bonus counts, so an item with an alignment gives far more than its plus.
pub fn boost_amount(item: ItemSlot, amount: u8) -> u8 {
    item.bonus.wrapping_add(amount)
}

impl Game {
    /// The member at a place uses an item. Worn items lose charges only in fights.
    pub fn use_item(
        &mut self,
        campaign: &Campaign,
        in_fight: bool,
        place: usize,
        held: Held,
    ) -> Use {
        let mut item = (self.member(place).and_then(|user| held.by(user))).unwrap_or_default();
        let id = item.id;
        let kind = campaign.item(id).filter(|_| !item.is_empty());
        let effect = kind.map_or(Effect::None, |kind| kind.effect);
        if effect != Effect::None {
            if item.charges == 0 {
                return Use::NoCharge;
            }
            if in_fight || matches!(held, Held::Packed(_)) {
                item = drained(campaign, item);
                self.put_back(campaign, place, held, item);
            }
        }
        match effect {
            Effect::None => Use::NoPower,
            Effect::Raises(what, amount) => {
                if let Some(user) = self.member_mut(place) {
                    boost(user, what, boost_amount(item, amount));
                }
                Use::Boosted(ItemSlot { id, ..item })
            }
            Effect::Casts(spell) => match self.allowed_spell(campaign, in_fight, spell) {
                Ok(_) => Use::Casting(Casting::new(self, campaign, place, spell, None)),
                Err(refusal) => Use::Refused(refusal),
            },
        }
    }

    /// A worn item that has turned into another comes off, and goes to the pack if there is room.
    fn put_back(&mut self, campaign: &Campaign, place: usize, held: Held, item: ItemSlot) {
        let Some(user) = self.member_mut(place) else {
            return;
        };
        match held {
            Held::Packed(slot) => user.pack[slot] = item,
            Held::Worn(slot) if user.worn[slot].id == item.id => user.worn[slot] = item,
            Held::Worn(slot) => {
                put_in(&mut user.pack, item);
                self.strip(campaign, place, slot);
            }
        }
    }
}

/// An item with one charge less.
fn drained(campaign: &Campaign, item: ItemSlot) -> ItemSlot {
    match (item.charges - 1, campaign.rules.magic.spent_item) {
        (0, Some(id)) => ItemSlot {
            id,
            ..ItemSlot::default()
        },
        (charges, _) => ItemSlot { charges, ..item },
    }
}

fn boost(user: &mut Character, what: Boost, amount: u8) {
    let raise = |value: &mut u8| *value = value.saturating_add(amount);
    let raise_byte = |word: &mut u16, byte: usize| {
        let mut bytes = word.to_le_bytes();
        raise(&mut bytes[byte]);
        *word = u16::from_le_bytes(bytes);
    };
    match what {
        Boost::MaxHitPoints => raise_byte(&mut user.max_hit_points, 0),
        Boost::SpellPoints => raise_byte(&mut user.spell_points, 1),
        Boost::Might => raise(&mut user.stats.might),
        Boost::Speed => raise(&mut user.stats.speed),
        Boost::Accuracy => raise(&mut user.stats.accuracy),
        Boost::Level => raise(&mut user.level),
        Boost::SpellLevel => raise(&mut user.spell_level),
        Boost::Alignment => user.alignment = u8::from(user.alignment).saturating_add(amount).into(),
    }
}
