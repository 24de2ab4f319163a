//! Business in a town. Each function gives the keys from a service's first menu back to it.

use middlegate_content::Campaign;
use middlegate_content::rulebook::town::Shelf;
use middlegate_formats::{Character, ItemId};
use middlegate_rules::Game;
use middlegate_rules::character::{Goods, put_in};
use middlegate_rules::town::{Counter, Listing};

use crate::gear::{best_change, suits, try_on};
use crate::keys::{ESCAPE, digit, letter};
use crate::spells::{WORTH_CARRYING, holds};

/// The smith's shelves, in the order of the menu.
const SHELVES: [Shelf; 4] = [Shelf::Weapons, Shelf::Specials, Shelf::Armour, Shelf::Misc];
/// The gold that shopping leaves for trainers and temples, for each of the leader's levels.
const SAVINGS_PER_LEVEL: u64 = 60;

/// Makes a member the customer, with all the gold that they can carry.
fn step_up(game: &Game, place: usize) -> String {
    let gather = if game.is_hireling(place) { "" } else { "g" };
    format!("{}{gather}", digit(place))
}

fn can_pay(game: &Game, price: u32) -> bool {
    game.total(Goods::Gold) >= price.into()
}

/// Those whom a smith serves.
fn customers(game: &Game) -> impl Iterator<Item = (usize, &Character)> {
    let members = game.members().enumerate();
    members.filter(|&(place, member)| member.condition.is_empty() && !game.is_hireling(place))
}

/// Trains one member for one level.
pub(crate) fn train(game: &Game, campaign: &Campaign) -> Option<String> {
    let (place, _) = game.members().enumerate().find(|&(place, member)| {
        let course = game.course(campaign, place);
        member.condition.is_empty()
            && course.is_some_and(|it| it.lacking == 0 && can_pay(game, it.price))
    })?;
    Some(step_up(game, place) + "t")
}

/// Has one member cured of an ailment, or raised.
pub(crate) fn heal(game: &Game, campaign: &Campaign) -> Option<String> {
    let mut ailing = game
        .members()
        .enumerate()
        .filter(|(_, member)| !member.condition.is_empty());
    ailing.find_map(|(place, _)| {
        if game.is_hireling(place) {
            return Some(step_up(game, place));
        }
        let price = game.temple_prices(campaign, place)?.cure?;
        can_pay(game, price).then(|| step_up(game, place) + "a")
    })
}

/// Sells one thing that nobody has a use for, or else buys the best gear for the money.
pub(crate) fn shop(game: &Game, campaign: &Campaign) -> Option<String> {
    // What has been bought is not yet worn, so the party is judged as it will be.
    let mut dressed = game.clone();
    while let Some(change) = best_change(&dressed, campaign) {
        dressed = change.game;
    }
    sell(game, &dressed, campaign).or_else(|| improve(game, &dressed, campaign))
}

fn sell(game: &Game, dressed: &Game, campaign: &Campaign) -> Option<String> {
    let is_spare = |&Listing { item, price }: &Listing| {
        price > 0
            && dressed.members().any(|member| member.pack.contains(&item))
            && !WORTH_CARRYING
                .iter()
                .any(|&spell| holds(campaign, item, spell))
    };
    customers(game).find_map(|(place, _)| {
        let slot = game
            .listings(campaign, place, Counter::Sell)
            .iter()
            .position(is_spare)?;
        Some(format!("{}e{}{ESCAPE}", digit(place), letter(slot)))
    })
}

fn improve(game: &Game, dressed: &Game, campaign: &Campaign) -> Option<String> {
    let savings = SAVINGS_PER_LEVEL * u64::from(game.member(0)?.level);
    let budget = game.total(Goods::Gold).saturating_sub(savings);
    let bargains = wares(game, campaign).filter_map(|(place, Listing { item, price }, keys)| {
        (u64::from(price) <= budget && suits(campaign, game.member(place)?, item)).then_some(())?;
        let mut game = dressed.clone();
        put_in(&mut game.member_mut(place)?.pack, item);
        let gain = try_on(game, campaign, place, item)?.gain;
        // A great gain counts for more than its share, or each step up would be bought in turn.
        Some((i64::from(gain).pow(2) * 1000 / (i64::from(price) + 1), keys))
    });
    Some(bargains.max()?.1)
}

/// Buys one item, for the first member who has room.
pub(crate) fn buy(game: &Game, campaign: &Campaign, item: ItemId) -> Option<String> {
    let mut wares = wares(game, campaign);
    let (_, _, keys) =
        wares.find(|(_, ware, _)| ware.item.id == item && can_pay(game, ware.price))?;
    Some(keys)
}

/// Each ware for each customer who has room for it, and for what it replaces; and the keys that buy it.
fn wares(game: &Game, campaign: &Campaign) -> impl Iterator<Item = (usize, Listing, String)> {
    let has_room =
        |member: &Character| member.pack.iter().filter(|slot| slot.is_empty()).count() > 1;
    let buyers = customers(game).filter(move |(_, member)| has_room(member));
    buyers.flat_map(move |(place, _)| {
        SHELVES
            .into_iter()
            .enumerate()
            .flat_map(move |(counter, shelf)| {
                let listings = game.listings(campaign, place, Counter::Buy(shelf));
                listings
                    .into_iter()
                    .enumerate()
                    .map(move |(slot, listing)| {
                        let keys = format!(
                            "{}{}{}{ESCAPE}",
                            step_up(game, place),
                            letter(counter),
                            letter(slot)
                        );
                        (place, listing, keys)
                    })
            })
    })
}
