//! Putting gear on and taking it off.

use middlegate_content::Campaign;
use middlegate_formats::{Bonus, Character, Condition, Item, ItemKind, ItemSlot, Weapon};

use super::{Enchantment, change_attribute, free_slot, is_alive, put_in, take_out};
use crate::Game;

/// Why an item cannot be put on or taken off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EquipError {
    /// The slot holds nothing.
    NoItem,
    /// There is no free slot for it to go to.
    Full,
    /// It is cursed, and so now is whoever tried it.
    Cursed,
    /// It is not a thing to wear.
    NotEquippable,
    /// It is for another alignment.
    WrongAlignment,
    /// It is for other classes.
    WrongClass,
    /// An item of this kind is worn, and rules it out.
    Wearing(ItemKind),
}

/// Whether a character's class and alignment allow an item, whatever else is worn.
pub fn can_use(character: &Character, item: &Item, slot: ItemSlot) -> Result<(), EquipError> {
    if item.bonus == Bonus::NotEquippable {
        Err(EquipError::NotEquippable)
    } else if (slot.alignment()).is_some_and(|only| only != character.alignment) {
        Err(EquipError::WrongAlignment)
    } else if !item.classes.contains(&character.class) {
        Err(EquipError::WrongClass)
    } else {
        Ok(())
    }
}

/// The kinds that cannot be worn together with `kind`.
fn rivals(kind: ItemKind) -> &'static [ItemKind] {
    use ItemKind::{Armour, Helm, Misc, Missile, OneHanded, Shield, TwoHanded};
    match kind {
        OneHanded => &[OneHanded, TwoHanded],
        TwoHanded => &[OneHanded, TwoHanded, Shield],
        Missile => &[Missile],
        Shield => &[Shield, TwoHanded],
        Armour => &[Armour],
        Helm => &[Helm],
        Misc => &[],
    }
}

/// The worn slots that rule out an item of a kind, each with its own kind.
fn worn_rivals(campaign: &Campaign, wearer: &Character, kind: ItemKind) -> Vec<(usize, ItemKind)> {
    let worn = (wearer.worn.iter().enumerate()).filter(|(_, held)| !held.is_empty());
    let kinds = worn.filter_map(|(slot, held)| Some((slot, campaign.item(held.id)?.kind)));
    Vec::from_iter(kinds.filter(|(_, worn)| rivals(kind).contains(worn)))
}

/// The worn slots that [a swap](Game::swap_gear) for a slot of the pack would empty. `None` if
/// nothing is in the way, or if taking it off would not be enough.
pub fn displaced(campaign: &Campaign, wearer: &Character, slot: usize) -> Option<Vec<usize>> {
    let held = filled(&wearer.pack, slot).ok()?;
    let item = campaign.item(held.id).filter(|_| !held.is_cursed())?;
    can_use(wearer, item, held).ok()?;
    let rivals = worn_rivals(campaign, wearer, item.kind);
    let room = 1 + wearer.pack.iter().filter(|held| held.is_empty()).count();
    let slots = rivals.iter().map(|&(slot, _)| slot);
    (1..=room).contains(&rivals.len()).then(|| slots.collect())
}

/// Gives a character all that wearing an item gives. [`Game::update_armour_classes`] is due next.
pub fn give_bonuses(character: &mut Character, item: &Item, slot: ItemSlot) {
    let weapon = Weapon {
        die: item.damage,
        plus: slot.plus(),
    };
    apply(character, item, slot, weapon, u8::saturating_add);
}

/// Undoes [`give_bonuses`].
pub fn take_bonuses(character: &mut Character, item: &Item, slot: ItemSlot) {
    apply(character, item, slot, Weapon::default(), u8::saturating_sub);
}

fn apply(who: &mut Character, item: &Item, slot: ItemSlot, weapon: Weapon, by: fn(u8, u8) -> u8) {
    match item.kind {
        ItemKind::OneHanded | ItemKind::TwoHanded => who.melee = weapon,
        ItemKind::Missile => who.missile = weapon,
        ItemKind::Shield | ItemKind::Armour | ItemKind::Helm => {
            who.gear_armour = by(by(who.gear_armour, slot.plus()), item.armour);
        }
        ItemKind::Misc => {}
    }
    if let Bonus::Raises(what, amount @ 1..) = item.bonus {
        let amount = amount.saturating_add(slot.plus());
        change_attribute(who, what, |value| by(value, amount));
    }
}

impl Game {
    /// The member at `place` puts on what is in a slot of their pack.
    pub fn equip(
        &mut self,
        campaign: &Campaign,
        place: usize,
        slot: usize,
    ) -> Result<(), EquipError> {
        let member = self.member_mut(place).ok_or(EquipError::NoItem)?;
        let held = filled(&member.pack, slot)?;
        let free = free_slot(&member.worn).ok_or(EquipError::Full)?;
        if held.is_cursed() {
            // In a fatal condition the bit would mean something else.
            if is_alive(member) {
                member.condition.insert(Condition::CURSED);
            }
            return Err(EquipError::Cursed);
        }
        let item = campaign.item(held.id).ok_or(EquipError::NotEquippable)?;
        can_use(member, item, held)?;
        let worn = worn_rivals(campaign, member, item.kind);
        let wears = |kind: &&ItemKind| worn.iter().any(|(_, worn)| worn == *kind);
        if let Some(&rival) = rivals(item.kind).iter().find(wears) {
            return Err(EquipError::Wearing(rival));
        }
        member.worn[free] = take_out(&mut member.pack, slot);
        give_bonuses(member, item, held);
        self.update_armour_classes();
        Ok(())
    }

    /// As [`equip`](Self::equip), but what is [`displaced`] goes to the pack. False if nothing is.
    pub fn swap_gear(&mut self, campaign: &Campaign, place: usize, slot: usize) -> bool {
        let member = self.member(place);
        let Some(slots) = member.and_then(|member| displaced(campaign, member, slot)) else {
            return false;
        };
        // The last comes off first, since the later slots close up.
        let slots = slots.into_iter().rev();
        let old = Vec::from_iter(slots.filter_map(|slot| self.strip(campaign, place, slot)));
        let is_on = self.equip(campaign, place, slot).is_ok();
        for item in old.into_iter().rev() {
            (self.member_mut(place)).map(|member| put_in(&mut member.pack, item));
        }
        is_on
    }

    /// The member at `place` moves a worn item to their pack.
    pub fn unequip(
        &mut self,
        campaign: &Campaign,
        place: usize,
        slot: usize,
    ) -> Result<(), EquipError> {
        let member = self.member_mut(place).ok_or(EquipError::NoItem)?;
        let held = filled(&member.worn, slot)?;
        if !put_in(&mut member.pack, held) {
            return Err(EquipError::Full);
        }
        self.strip(campaign, place, slot);
        Ok(())
    }

    /// Takes a worn item away from the member at `place`, with its bonuses.
    pub fn strip(&mut self, campaign: &Campaign, place: usize, slot: usize) -> Option<ItemSlot> {
        let member = self.member_mut(place)?;
        let held = filled(&member.worn, slot).ok()?;
        take_out(&mut member.worn, slot);
        if let Some(item) = campaign.item(held.id) {
            take_bonuses(member, item, held);
        }
        self.update_armour_classes();
        Some(held)
    }
}

fn filled(slots: &[ItemSlot], slot: usize) -> Result<ItemSlot, EquipError> {
    let held = slots.get(slot).filter(|held| !held.is_empty());
    held.copied().ok_or(EquipError::NoItem)
}
