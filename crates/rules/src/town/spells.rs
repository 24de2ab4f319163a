//! Buying spells, in temples and guilds.

use middlegate_content::Campaign;
use middlegate_content::rulebook::town::SpellOffer;
use middlegate_formats::{Character, SpellId};

use super::{Refusal, pay};
use crate::Game;
use crate::magic::{SPELL_LEVELS, School, knows, learn};

/// Why a character cannot learn a spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    /// It is not of their school.
    School,
    /// They know it.
    Known,
    /// It takes this spell level.
    Level(u8),
}

/// What keeps a character from learning a spell, if anything does.
pub fn bar_to_learning(campaign: &Campaign, character: &Character, spell: SpellId) -> Option<Bar> {
    let growth = campaign.rules.town.training.classes.get(&character.class);
    let casts = growth.is_some_and(|growth| growth.highest_spell_level > 0);
    let school = School::of(character.class);
    let level = (1..=SPELL_LEVELS).find(|&level| school.spells(level).any(|other| other == spell));
    match level.filter(|_| casts) {
        None => Some(Bar::School),
        Some(_) if knows(character, spell) => Some(Bar::Known),
        Some(level) => (character.lasting_spell_level < level).then_some(Bar::Level(level)),
    }
}

impl Game {
    /// Whether the guild here sells to the party. One member among them is enough.
    pub fn is_in_guild(&self, campaign: &Campaign) -> bool {
        let needed = self.town(campaign).guild_membership;
        needed == 0 || self.members().any(|member| member.guilds & needed != 0)
    }

    /// The member at a place buys a spell.
    pub fn buy_spell(
        &mut self,
        campaign: &Campaign,
        place: usize,
        offer: SpellOffer,
    ) -> Result<(), Refusal> {
        if bar_to_learning(campaign, self.customer(place)?, offer.spell).is_some() {
            return Err(Refusal::Unavailable);
        }
        let buyer = self.healthy_customer(place)?;
        pay(buyer, offer.price)?;
        learn(buyer, offer.spell);
        Ok(())
    }
}
