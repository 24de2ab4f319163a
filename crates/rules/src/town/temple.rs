//! Cures and donations.

use middlegate_content::Campaign;
use middlegate_formats::{Character, Condition, Transmutations};

use super::{Refusal, pay};
use crate::{Game, Loot};

/// The steps that a blessing's light and its two eyes last.
const BLESSED_STEPS: u8 = 200;
/// What a blessing adds to resistances.
const BLESSED_RESISTANCE: u8 = 60;

/// What a temple asks of one member.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TemplePrices {
    /// For full health, unless they have it.
    pub cure: Option<u32>,
    /// For their true alignment, unless they have it.
    pub realignment: Option<u32>,
    /// As a donation.
    pub donation: u32,
}

fn heal(patient: &mut Character) {
    patient.condition = Condition::empty();
    if patient.hit_points < patient.lasting_max_hit_points {
        patient.hit_points = patient.lasting_max_hit_points;
        patient.max_hit_points = patient.lasting_max_hit_points;
    }
}

/// A town's bit in the party's record of donations.
fn donation_bit(town: u8) -> u8 {
    let shift = town.checked_sub(1);
    shift
        .and_then(|shift| 1u8.checked_shl(shift.into()))
        .unwrap_or(0)
}

impl Game {
    /// What the temple here asks of the member at a place.
    pub fn temple_prices(&self, campaign: &Campaign, place: usize) -> Option<TemplePrices> {
        let (rules, member) = (&campaign.rules.town.temple, self.member(place)?);
        let here = |price: u32| price.saturating_mul(self.town(campaign).price_factor);
        let by_level = |price| here(price).saturating_mul(member.level.max(1).into());
        let is_whole = member.hit_points == member.lasting_max_hit_points;
        let cure = match member.condition {
            Condition::ERADICATED => Some(rules.restoring),
            state if state.contains(Condition::FATAL) => Some(rules.raising),
            state if state.is_empty() && is_whole => None,
            _ => Some(rules.healing),
        };
        let has_strayed = member.alignment != member.lasting_alignment;
        Some(TemplePrices {
            cure: cure.map(by_level),
            realignment: has_strayed.then(|| by_level(rules.realigning)),
            donation: here(rules.donation),
        })
    }

    fn pay_temple(
        &mut self,
        campaign: &Campaign,
        place: usize,
        price: fn(TemplePrices) -> Option<u32>,
    ) -> Result<&mut Character, Refusal> {
        let price = self.temple_prices(campaign, place).and_then(price);
        let member = self.customer(place)?;
        pay(member, price.ok_or(Refusal::Unavailable)?)?;
        Ok(member)
    }

    /// The member at a place pays for full health.
    pub fn buy_cure(&mut self, campaign: &Campaign, place: usize) -> Result<(), Refusal> {
        self.pay_temple(campaign, place, |prices| prices.cure)
            .map(heal)
    }

    /// The member at a place pays for their true alignment.
    pub fn buy_realignment(&mut self, campaign: &Campaign, place: usize) -> Result<(), Refusal> {
        let member = self.pay_temple(campaign, place, |prices| prices.realignment)?;
        member.alignment = member.lasting_alignment;
        Ok(())
    }

    /// Cures and realigns a hireling, which is free. Returns whether there was any need.
    pub fn tend_hireling(&mut self, place: usize) -> bool {
        self.member_mut(place).is_some_and(|hireling| {
            let before = hireling.clone();
            heal(hireling);
            hireling.alignment = hireling.lasting_alignment;
            *hireling != before
        })
    }

    /// The member at a place donates. Returns whether a [blessing](Self::bless_party) is due.
    /// The donation that completes the pilgrimage leaves its reward as a gift.
    pub fn donate(&mut self, campaign: &Campaign, place: usize) -> Result<bool, Refusal> {
        self.pay_temple(campaign, place, |prices| Some(prices.donation))?;
        let rules = &campaign.rules.town.temple;
        self.world.donations |= donation_bit(self.town(campaign).number);
        let all = (rules.pilgrimage.iter()).fold(0, |all, &town| all | donation_bit(town));
        if let Some(reward) = rules
            .reward
            .filter(|_| all != 0 && self.world.donations & all == all)
        {
            self.loot.items[0].id = reward;
            self.loot.mode = Loot::GIFT;
            self.world.donations = 0;
        }
        Ok(self.rng.roll(1, 100) + u16::from(rules.blessing_chance) > 100)
    }

    /// Lifts the party's curse, and puts every protection for travellers in force.
    pub fn bless_party(&mut self) {
        let world = &mut self.world;
        [world.light, world.eagle_eye, world.wizard_eye] = [BLESSED_STEPS; 3];
        [world.magic, world.forces] = [BLESSED_RESISTANCE; 2];
        [world.levitate, world.walk_on_water, world.guard_dog] = [1; 3];
        world.transmutations = Transmutations {
            water: 1,
            air: 1,
            fire: 1,
            earth: 1,
        };
        world.cursed = 0;
    }
}
