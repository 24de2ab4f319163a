//! Handing goods and items from one member to another.

use super::{Goods, put_in, take_out};
use crate::Game;

/// The most food that a member accepts.
pub const MAX_FOOD: u8 = 40;

/// What came of an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Traded {
    /// It changed hands.
    Given,
    /// A hireling took the gold, and nothing comes of it.
    Tipped,
    /// The giver does not have it.
    TooLittle,
    /// The taker cannot carry it.
    TooMuch,
}

impl Game {
    /// The member at `from` gives goods to the one at `to`.
    pub fn trade(&mut self, goods: Goods, amount: u32, from: usize, to: usize) -> Traded {
        let held = |game: &Self, place| game.member(place).map(|member| goods.held_by(member));
        let is_wage = |place| goods == Goods::Gold && self.is_hireling(place);
        let own = held(self, from).filter(|_| !is_wage(from));
        let Some(left) = own.and_then(|own| own.checked_sub(amount)) else {
            return Traded::TooLittle;
        };
        let most = match goods {
            Goods::Gold => u32::MAX,
            Goods::Gems => u16::MAX.into(),
            Goods::Food => MAX_FOOD.into(),
        };
        let sum = held(self, to).and_then(|has| has.checked_add(amount));
        let Some(sum) = sum.filter(|&sum| sum <= most) else {
            return Traded::TooMuch;
        };
        if amount == 0 || from == to {
            return Traded::Given;
        }
        let is_tip = is_wage(to);
        let mut set = |place, amount: u32| {
            self.member_mut(place)
                .map(|member| goods.set(member, amount.into()))
        };
        set(from, left);
        if is_tip {
            return Traded::Tipped;
        }
        set(to, sum);
        Traded::Given
    }

    /// The member at `from` gives what is in a slot of their pack to the one at `to`.
    pub fn trade_item(&mut self, slot: usize, from: usize, to: usize) -> Traded {
        let item = self.member(from).and_then(|giver| giver.pack.get(slot));
        let Some(&item) = item.filter(|item| !item.is_empty()) else {
            return Traded::TooLittle;
        };
        if !(self.member_mut(to)).is_some_and(|taker| put_in(&mut taker.pack, item)) {
            return Traded::TooMuch;
        }
        self.drop_item(from, slot);
        Traded::Given
    }

    /// The member at `place` throws away what is in a slot of their pack.
    pub fn drop_item(&mut self, place: usize, slot: usize) {
        if let Some(member) = self.member_mut(place) {
            take_out(&mut member.pack, slot);
        }
    }
}
