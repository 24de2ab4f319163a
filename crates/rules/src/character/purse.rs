//! Gold, gems and food: paying, gathering and sharing them.

use middlegate_formats::Character;

use crate::Game;

/// What members carry by the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goods {
    /// Gold. Hirelings carry none: theirs is a wage.
    Gold,
    /// Gems.
    Gems,
    /// Days of food.
    Food,
}

impl Goods {
    /// How much a character has.
    pub fn held_by(self, character: &Character) -> u32 {
        match self {
            Self::Gold => character.gold,
            Self::Gems => character.gems.into(),
            Self::Food => character.food.into(),
        }
    }

    /// Gives a character this much in place of what they had. Returns what does not fit.
    pub(crate) fn set(self, character: &mut Character, amount: u64) -> u64 {
        match self {
            Self::Gold => character.gold = amount.try_into().unwrap_or(u32::MAX),
            Self::Gems => character.gems = amount.try_into().unwrap_or(u16::MAX),
            Self::Food => character.food = amount.try_into().unwrap_or(u8::MAX),
        }
        amount - u64::from(self.held_by(character))
    }
}

impl Game {
    /// The places of the members who can carry some goods.
    fn holders(&self, goods: Goods) -> Vec<usize> {
        let places = 0..self.world.party.len();
        (places.filter(|&place| goods != Goods::Gold || !self.is_hireling(place))).collect()
    }

    fn sum(&self, goods: Goods, places: &[usize]) -> u64 {
        let members = places.iter().filter_map(|&place| self.member(place));
        members.map(|one| u64::from(goods.held_by(one))).sum()
    }

    /// How much the party carries in all.
    pub fn total(&self, goods: Goods) -> u64 {
        self.sum(goods, &self.holders(goods))
    }

    /// Deals `total` out evenly in place of what the party has; `first` takes the remainder too.
    fn deal(&mut self, goods: Goods, total: u64, first: usize) {
        let holders = self.holders(goods);
        let count = holders.len() as u64;
        for place in holders {
            let remainder = if place == first { total % count } else { 0 };
            if let Some(member) = self.member_mut(place) {
                goods.set(member, total / count + remainder);
            }
        }
    }

    /// Shares goods evenly; the member at `place` keeps the remainder. False if they cannot.
    pub fn share(&mut self, goods: Goods, place: usize) -> bool {
        let allowed = self.holders(goods).contains(&place);
        if allowed {
            self.deal(goods, self.total(goods), place);
        }
        allowed
    }

    /// Gives an equal share of `total` to each member who can carry it, and returns the share.
    pub fn give_shares(&mut self, goods: Goods, total: u32) -> u32 {
        let holders = self.holders(goods);
        let share = total.checked_div(holders.len() as u32).unwrap_or(0);
        for place in holders {
            if let Some(member) = self.member_mut(place) {
                goods.set(member, u64::from(goods.held_by(member)) + u64::from(share));
            }
        }
        share
    }

    /// Hands the member at `place` all of the party's goods that fit. False if they can hold none.
    pub fn gather(&mut self, goods: Goods, place: usize) -> bool {
        let mut holders = self.holders(goods);
        let Some(at) = holders.iter().position(|&holder| holder == place) else {
            return false;
        };
        holders.swap(0, at);
        let mut left = self.total(goods);
        for holder in holders {
            if let Some(member) = self.member_mut(holder) {
                left = goods.set(member, left);
            }
        }
        true
    }

    /// Pays from the pooled gold of all but hirelings, and shares the rest. False if too little.
    pub fn pay_gold(&mut self, amount: u32) -> bool {
        self.pay(Goods::Gold, amount)
    }

    /// As [`pay_gold`](Self::pay_gold), but the rest is shared with the hirelings and their gems.
    pub fn pay_gems(&mut self, amount: u32) -> bool {
        self.pay(Goods::Gems, amount)
    }

    /// Pays in any goods, if those who are not hirelings have enough, and shares the rest.
    pub(crate) fn pay(&mut self, goods: Goods, amount: u32) -> bool {
        let payers = self.holders(Goods::Gold);
        if self.sum(goods, &payers) < amount.into() {
            return false;
        }
        if let Some(&first) = payers.first() {
            self.deal(goods, self.total(goods) - u64::from(amount), first);
        }
        true
    }
}
