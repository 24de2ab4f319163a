//! Buying, selling and identifying items.

use middlegate_content::Campaign;
use middlegate_content::rulebook::town::{Shelf, SmithRules, Ware};
use middlegate_formats::{ItemSlot, Skill};

use super::{Refusal, pay};
use crate::Game;
use crate::character::{Enchantment, MAX_PLUS, free_slot};

/// One of the things that a smith does, each with a list of items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    /// Selling what is on a shelf.
    Buy(Shelf),
    /// Buying what is in the customer's pack.
    Sell,
    /// Identifying it.
    Identify,
}

/// One line of a smith's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    /// The item. A free slot of a pack is listed too.
    pub item: ItemSlot,
    /// The gold that would change hands.
    pub price: u32,
}

/// The plus of the specials. A month has one day more than the daily list.
fn plus_of_the_day(rules: &SmithRules, day: u16) -> u8 {
    let (day, month) = (usize::from(day), rules.daily_plus.len() + 1);
    let plus = rules.daily_plus.get(day % month);
    plus.or(rules.monthly_plus.get(day / month))
        .copied()
        .unwrap_or(0)
}

fn price(campaign: &Campaign, counter: Counter, item: ItemSlot, is_merchant: bool) -> u32 {
    let rules = &campaign.rules.town.smith;
    let plain = campaign.item(item.id).map_or(0, |item| item.price.into());
    let plus = u32::from(item.plus());
    let worth = match plus {
        0 => plain,
        _ => (rules.plus_price.saturating_mul(plus - 1)).saturating_add(2 * plain),
    };
    match (counter, is_merchant) {
        (Counter::Identify, _) if plus == 0 => rules.identify_price,
        (Counter::Identify, _) => rules.identify_plus_price.saturating_mul(plus),
        (Counter::Buy(_), false) => worth,
        (Counter::Buy(_), true) | (Counter::Sell, true) => worth / 2,
        (Counter::Sell, false) => worth / 4,
    }
}

impl Game {
    /// What a counter lists for the member at a place.
    pub fn listings(&self, campaign: &Campaign, place: usize, counter: Counter) -> Vec<Listing> {
        let Some(customer) = self.member(place) else {
            return Vec::new();
        };
        let items = match counter {
            Counter::Buy(shelf) => self.wares(campaign, shelf),
            Counter::Sell | Counter::Identify => customer.pack.into(),
        };
        let is_merchant = customer.skills.contains(&Skill::Merchant);
        let listing = |item| Listing {
            item,
            price: price(campaign, counter, item, is_merchant),
        };
        items.into_iter().map(listing).collect()
    }

    fn wares(&self, campaign: &Campaign, shelf: Shelf) -> Vec<ItemSlot> {
        let today = match shelf {
            Shelf::Specials => plus_of_the_day(&campaign.rules.town.smith, self.day()),
            _ => 0,
        };
        let item = |ware: &Ware| ItemSlot {
            id: ware.item,
            charges: ware.charges,
            bonus: ware.plus.saturating_add(today).min(MAX_PLUS),
        };
        let wares = self.town(campaign).smith.get(&shelf).into_iter();
        let wares = wares.flat_map(|wares| wares.iter());
        let known = wares.filter(|ware| campaign.item(ware.item).is_some());
        known.map(item).collect()
    }

    /// The member at a place takes up a line of a counter's list, and the gold changes hands.
    /// What is sold stays in the pack until it is [dropped](Self::drop_item).
    pub fn deal_with_smith(
        &mut self,
        place: usize,
        counter: Counter,
        Listing { item, price }: Listing,
    ) -> Result<(), Refusal> {
        let customer = self.healthy_customer(place)?;
        if item.is_empty() {
            return Err(Refusal::Unavailable);
        }
        match counter {
            Counter::Buy(_) => {
                let free = free_slot(&customer.pack).ok_or(Refusal::PackFull)?;
                pay(customer, price)?;
                customer.pack[free] = item;
            }
            Counter::Sell => customer.gold = customer.gold.saturating_add(price),
            Counter::Identify => pay(customer, price)?,
        }
        Ok(())
    }
}
