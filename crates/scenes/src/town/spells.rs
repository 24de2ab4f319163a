//! The guild, and the list of spells that it shares with the temple.

use middlegate_content::rulebook::town::SpellOffer;
use middlegate_rules::town::{Bar, Refusal, bar_to_learning};
use middlegate_stage::{Cue, Options, Stage};

use super::prose::{flowed, passage};
use super::shop::{COUNTER, Request, Shop, counter_row, offer_line, print_amid};
use crate::magic::{spell_name, spell_summary};
use crate::party::words::letter;

pub(super) async fn visit_guild(stage: &mut Stage, mut shop: Shop) {
    if !shop.enter(stage).await {
        return;
    }
    while let Some(offer) = shop.take_order(stage, offer_in_guild).await {
        buy(stage, &shop, offer).await;
    }
    stage.cue(Cue::Repaint);
}

fn offer_in_guild(stage: &mut Stage, place: usize, options: &mut Options<Request<SpellOffer>>) {
    let spells = &stage.game.town(&stage.campaign).guild_spells;
    if !stage.game.is_in_guild(&stage.campaign) {
        print_amid(
            stage,
            COUNTER,
            &flowed(passage(stage, "guild_members_only")),
        );
    } else if spells.is_empty() {
        stage.print_in(COUNTER, stage.word("shop_nothing"));
    } else {
        for (index, &spell) in spells.iter().enumerate() {
            offer_spell(
                stage,
                options,
                place,
                2 * index,
                (letter(index), spell),
                spell,
            );
        }
    }
}

/// Takes two rows of the counter: the spell, with its price or what bars the customer, and its line.
pub(super) fn offer_spell<T>(
    stage: &Stage,
    options: &mut Options<Request<T>>,
    place: usize,
    row: usize,
    order: (char, T),
    SpellOffer { spell, price }: SpellOffer,
) {
    let customer = stage.game.member(place);
    let note = match customer.and_then(|customer| bar_to_learning(&stage.campaign, customer, spell))
    {
        None => price.to_string(),
        Some(Bar::School) => stage.word("shop_not_for_you").into(),
        Some(Bar::Known) => stage.word("shop_spell_known").into(),
        Some(Bar::Level(level)) => stage.fill("shop_spell_level", &[&level]),
    };
    let name = spell_name(&stage.campaign, spell);
    offer_line(stage, options, counter_row(row), order, [name, &note]);
    let below = counter_row(row + 1);
    stage.print(
        below.left() + 3,
        below.top(),
        spell_summary(&stage.campaign, spell),
    );
}

pub(super) async fn buy(stage: &mut Stage, shop: &Shop, offer: SpellOffer) {
    let passage = match stage.game.buy_spell(&stage.campaign, shop.customer, offer) {
        Ok(()) => "temple_farewell",
        Err(Refusal::Unwell) => "temple_unwell",
        Err(Refusal::NoGold) => "temple_no_gold",
        Err(Refusal::Unavailable | Refusal::PackFull) => "temple_no_spell",
    };
    shop.say(stage, passage).await;
}
