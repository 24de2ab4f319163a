//! Food, drink and gossip.

use std::collections::BTreeMap;

use middlegate_content::Campaign;
use middlegate_content::rulebook::town::{Drink, Meal, Tonic};
use middlegate_formats::{Character, Condition, Stats};

use super::{Refusal, pay};
use crate::Game;
use crate::calendar::DAYS_IN_YEAR;
use crate::character::{restore_lasting_values, stat_bonus};

/// The speed that a drink takes, once it tells.
const SLOWING: u8 = 2;
const DAYS_IN_MONTH: u16 = 30;

/// The drinks that one customer has had without getting up.
#[derive(Clone, Debug, Default)]
pub struct Sitting(BTreeMap<usize, u8>);

impl Sitting {
    /// How many more of the drink at this place in the list will do nothing.
    pub fn idle_rounds(&self, index: usize, drink: &Drink) -> u8 {
        drink
            .after
            .saturating_sub(self.0.get(&index).copied().unwrap_or(0))
    }
}

/// How a drink or a meal went down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fare {
    /// Well.
    Good,
    /// It made the customer ill.
    Bad,
}

fn take_effect(drinker: &mut Character, drink: &Drink) {
    let value = match drink.raises {
        Tonic::Might => &mut drinker.stats.might,
        Tonic::Accuracy => &mut drinker.stats.accuracy,
        Tonic::Personality => &mut drinker.stats.personality,
        Tonic::Intellect => &mut drinker.stats.intellect,
        Tonic::Level => &mut drinker.level,
        Tonic::SpellLevel => &mut drinker.spell_level,
    };
    let raised = value.checked_add(drink.by);
    *value = raised
        .filter(|&raised| raised < drink.below)
        .unwrap_or(*value);
    let speed = &mut drinker.stats.speed;
    *speed = speed.checked_sub(SLOWING).unwrap_or(*speed);
}

/// Undoes drinks, and whatever else has changed the same values.
fn sober_up(drinker: &mut Character) {
    let Stats {
        endurance, luck, ..
    } = drinker.stats;
    restore_lasting_values(drinker);
    (drinker.stats.endurance, drinker.stats.luck) = (endurance, luck);
}

impl Game {
    /// Rolls a die that grows with a customer's endurance.
    fn endurance_roll(&mut self, place: usize, sides: u16) -> u16 {
        let bonus = self
            .member(place)
            .map(|member| stat_bonus(member.stats.endurance));
        // As in the original, a penalty wraps round to a very large die.
        let bonus = bonus.unwrap_or(0).cast_unsigned();
        self.rng.roll(1, sides + u16::from(bonus))
    }

    /// The member at a place pays for food for everyone.
    pub fn buy_provisions(&mut self, campaign: &Campaign, place: usize) -> Result<(), Refusal> {
        let price = self.town(campaign).tavern.provisions_price;
        pay(self.customer(place)?, price)?;
        let food = campaign.rules.town.tavern.provisions;
        self.each_member(|member| member.food = member.food.max(food));
        Ok(())
    }

    /// The member at a place buys the drink at `index` of the list.
    pub fn drink(
        &mut self,
        campaign: &Campaign,
        place: usize,
        index: usize,
        sitting: &mut Sitting,
    ) -> Result<Fare, Refusal> {
        let drinks = &campaign.rules.town.tavern.drinks;
        let drink = drinks.get(index).ok_or(Refusal::Unavailable)?;
        let drinker = self.healthy_customer(place)?;
        pay(drinker, drink.price)?;
        match sitting.idle_rounds(index, drink) {
            0 => take_effect(drinker, drink),
            _ => *sitting.0.entry(index).or_default() += 1,
        }
        if self.endurance_roll(place, 10) != 2 {
            return Ok(Fare::Good);
        }
        let drinker = self.customer(place)?;
        sober_up(drinker);
        drinker.condition.insert(Condition::POISONED);
        Ok(Fare::Bad)
    }

    /// The member at a place buys a meal.
    pub fn dine(&mut self, place: usize, meal: &Meal) -> Result<Fare, Refusal> {
        pay(self.healthy_customer(place)?, meal.price)?;
        let is_spoiled = self.endurance_roll(place, 5) == 1;
        let diner = self.customer(place)?;
        if is_spoiled {
            diner.condition.insert(Condition::DISEASED);
            return Ok(Fare::Bad);
        }
        diner.meals_eaten |= meal.marks;
        Ok(Fare::Good)
    }

    /// The member at a place tips the bartender, who may or may not then have something to tell.
    pub fn tip(&mut self, campaign: &Campaign, place: usize) -> Result<bool, Refusal> {
        pay(
            self.healthy_customer(place)?,
            campaign.rules.town.tavern.tip,
        )?;
        Ok(self.endurance_roll(place, 5) == 1)
    }

    /// The member at a place listens for rumours, which is free.
    pub fn listen(&mut self, place: usize) -> Result<(), Refusal> {
        self.healthy_customer(place).map(drop)
    }

    /// Which of a town's four rumours and four tips is told today, from 0.
    ///
    /// The first two take turns, and the others are kept for the ends of months. Where the
    /// original then reads on into the next town's, this starts again with the same town's.
    pub fn gossip_of_the_day(&self) -> u16 {
        match self.day() {
            DAYS_IN_YEAR => 3,
            day if day.is_multiple_of(DAYS_IN_MONTH) => day / DAYS_IN_MONTH % 4,
            day => 1 - day % 2,
        }
    }
}
