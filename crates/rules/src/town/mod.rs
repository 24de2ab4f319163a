//! A town's services. Prices and stock come from the rulebook.

mod arena;
mod smith;
mod spells;
mod store;
mod tavern;
mod temple;
mod training;

use middlegate_content::Campaign;
use middlegate_content::rulebook::town::Town;
use middlegate_formats::Character;
use middlegate_script::Op;

pub use smith::{Counter, Listing};
pub use spells::{Bar, bar_to_learning};
pub use tavern::{Fare, Sitting};
pub use temple::TemplePrices;
pub(crate) use training::grant_spell_level;
pub use training::{Course, Progress, experience_for_next_level};

use crate::Game;

/// Why a service turns a customer away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Something ails the customer.
    Unwell,
    /// The customer has too little gold.
    NoGold,
    /// There is no such thing to be had.
    Unavailable,
    /// The customer's pack has no room.
    PackFull,
}

fn pay(customer: &mut Character, price: u32) -> Result<(), Refusal> {
    customer.gold = customer.gold.checked_sub(price).ok_or(Refusal::NoGold)?;
    Ok(())
}

impl Game {
    /// The town whose services the party finds here.
    pub fn town<'a>(&self, campaign: &'a Campaign) -> &'a Town {
        campaign.rules.town.town_on(self.place().map)
    }

    /// The sprite that this tile's script shows before it calls a selector.
    pub fn sign_before(&self, campaign: &Campaign, selector: u16) -> Option<u16> {
        let here = self.place();
        let program = &campaign.maps.get(&here.map)?.program;
        let trigger = (program.triggers.iter())
            .find(|trigger| trigger.tile == here.tile && trigger.facings.has(self.facing))?;
        let script = program.scripts.get(usize::from(trigger.script))?;
        let call = (script.iter())
            .position(|step| step.op == Op::SERVICE && step.args() == [u32::from(selector)])?;
        let [sign] = script[..call]
            .iter()
            .rfind(|step| step.op == Op::SIGN)?
            .args();
        campaign.sign(here.map, sign)
    }

    /// The place of the first member who has gold to spend: hirelings have none.
    pub fn first_customer(&self) -> Option<usize> {
        (0..self.world.party.len()).find(|&place| !self.is_hireling(place))
    }

    fn customer(&mut self, place: usize) -> Result<&mut Character, Refusal> {
        self.member_mut(place).ok_or(Refusal::Unavailable)
    }

    /// The member at a place, unless anything ails them.
    fn healthy_customer(&mut self, place: usize) -> Result<&mut Character, Refusal> {
        let customer = Some(self.customer(place)?);
        (customer.filter(|customer| customer.condition.is_empty())).ok_or(Refusal::Unwell)
    }
}
