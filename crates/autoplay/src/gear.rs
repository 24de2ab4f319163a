//! Choosing gear, by trying it on in a copy of the game.

use middlegate_content::Campaign;
use middlegate_formats::{Character, Class, ItemSlot, Weapon};
use middlegate_rules::Game;
use middlegate_rules::character::{EquipError, Traded, can_use, is_alive, is_hindered_by_curse};

use crate::keys::{digit, letter, sheet};

/// How well a member is armed and armoured.
fn worth(member: &Character) -> i32 {
    let force = |weapon: Weapon| i32::from(weapon.die) + 3 * i32::from(weapon.plus);
    let (melee, missile) = match member.class {
        Class::Cleric | Class::Sorcerer => (1, 2),
        Class::Robber => (2, 2),
        _ => (4, 1),
    };
    let stats = member.stats;
    let talents = [
        stats.might,
        stats.speed,
        stats.accuracy,
        stats.luck,
        stats.intellect,
        stats.personality,
    ];
    melee * force(member.melee)
        + missile * force(member.missile)
        + 6 * i32::from(member.armour_class)
        + talents.into_iter().map(i32::from).sum::<i32>()
}

/// A change of gear.
pub(crate) struct Fitting {
    /// What it adds to the wearer's [`worth`].
    pub gain: i32,
    /// The keys that make it, from the wearer's sheet or, once [`best_change`] has it, from the street.
    pub keys: String,
    /// The game afterwards.
    pub game: Game,
}

/// Whether a member could wear an item, and is fit to handle gear.
pub(crate) fn suits(campaign: &Campaign, member: &Character, slot: ItemSlot) -> bool {
    let item = campaign.item(slot.id).filter(|_| !slot.is_empty());
    can_handle(member) && item.is_some_and(|item| can_use(member, item, slot).is_ok())
}

fn can_handle(member: &Character) -> bool {
    is_alive(member) && !is_hindered_by_curse(member)
}

/// Has a member put on an item from their pack, in place of whatever rules it out, if that is a gain.
pub(crate) fn try_on(
    mut game: Game,
    campaign: &Campaign,
    place: usize,
    item: ItemSlot,
) -> Option<Fitting> {
    let before = worth(game.member(place)?);
    let mut keys = String::new();
    loop {
        let Character { pack, worn, .. } = *game.member(place)?;
        let slot = pack.iter().position(|&held| held == item)?;
        match game.equip(campaign, place, slot) {
            Ok(()) => {
                keys.extend(['e', letter(slot)]);
                let gain = worth(game.member(place)?) - before;
                return (gain > 0).then_some(Fitting { gain, keys, game });
            }
            Err(EquipError::Wearing(kind)) => {
                let is_rival = |slot: &ItemSlot| {
                    !slot.is_empty() && campaign.item(slot.id).is_some_and(|item| item.kind == kind)
                };
                let rival = worn.iter().position(is_rival)?;
                game.unequip(campaign, place, rival).ok()?;
                keys.extend(['r', digit(rival)]);
            }
            Err(_) => return None,
        }
    }
}

/// The best use of any one thing in anybody's pack. Hirelings keep to what they came with.
pub(crate) fn best_change(game: &Game, campaign: &Campaign) -> Option<Fitting> {
    let owners = || {
        game.members()
            .enumerate()
            .filter(|&(_, member)| can_handle(member))
    };
    let held = owners().flat_map(|(owner, member)| {
        (member.pack.into_iter().enumerate()).map(move |(slot, item)| (owner, slot, item))
    });
    let changes = held.flat_map(|(owner, slot, item)| {
        let wearers = owners().filter(move |&(place, member)| {
            !game.is_hireling(place) && suits(campaign, member, item)
        });
        wearers.filter_map(move |(wearer, _)| {
            let (mut game, mut keys) = (game.clone(), sheet(owner));
            if wearer != owner {
                (game.trade_item(slot, owner, wearer) == Traded::Given).then_some(())?;
                keys += &format!("t4{}{}{}", digit(wearer), letter(slot), sheet(wearer));
            }
            let fitting = try_on(game, campaign, wearer, item)?;
            keys += &fitting.keys;
            Some(Fitting { keys, ..fitting })
        })
    });
    changes.max_by_key(|change| change.gain)
}
