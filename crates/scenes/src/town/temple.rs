//! The temple.

use middlegate_content::rulebook::town::SpellOffer;
use middlegate_rules::Panel;
use middlegate_rules::town::Refusal;
use middlegate_screen::CellRect;
use middlegate_stage::{Cue, Options, Stage};

use super::shop::{COUNTER, Request, Shop, offer_line, print_amid};
use super::spells::{buy, offer_spell};
use crate::party::condition_name;
use crate::party::words::{letter, member_name};

#[derive(Clone, Copy)]
enum Order {
    Cure,
    Realign,
    Donate,
    Spell(SpellOffer),
}

pub(super) async fn visit(stage: &mut Stage, mut shop: Shop) {
    if !shop.enter(stage).await {
        return;
    }
    let mut is_blessed = false;
    while let Some(order) = shop.take_order(stage, offer).await {
        let (game, campaign, place) = (&mut stage.game, &stage.campaign, shop.customer);
        let passage = match order {
            Order::Cure => game.buy_cure(campaign, place).map(|()| "temple_cured"),
            Order::Realign => (game.buy_realignment(campaign, place)).map(|()| "temple_realigned"),
            Order::Donate => match game.donate(campaign, place) {
                Ok(true) => {
                    shop.say(stage, "temple_donation").await;
                    stage.game.bless_party();
                    is_blessed = true;
                    continue;
                }
                other => other.map(|_| "temple_farewell"),
            },
            Order::Spell(offer) => {
                buy(stage, &shop, offer).await;
                continue;
            }
        };
        match passage {
            Ok(passage) => shop.say(stage, passage).await,
            Err(Refusal::NoGold) => shop.say(stage, "temple_no_gold").await,
            Err(_) => {}
        }
    }
    if is_blessed {
        stage.game.set_panel(Panel::Protection);
    }
    stage.cue(Cue::Repaint);
}

/// A hireling is seen to at once, and can order nothing.
fn offer(stage: &mut Stage, place: usize, options: &mut Options<Request<Order>>) {
    if stage.game.is_hireling(place) {
        let key = match stage.game.tend_hireling(place) {
            true => "temple_hireling_healed",
            false => "temple_hireling_well",
        };
        return print_amid(
            stage,
            COUNTER,
            &stage.fill(key, &[&member_name(stage, place)]),
        );
    }
    let (Some(prices), Some(member)) = (
        stage.game.temple_prices(&stage.campaign, place),
        stage.game.member(place),
    ) else {
        return;
    };
    let top = COUNTER.top();
    let rites = [
        (Order::Cure, "temple_cure", prices.cure, (1, top)),
        (
            Order::Realign,
            "temple_realign",
            prices.realignment,
            (1, top + 1),
        ),
        (
            Order::Donate,
            "temple_donate",
            Some(prices.donation),
            (22, top + 1),
        ),
    ];
    for (index, (order, key, price, (left, row))) in rites.into_iter().enumerate() {
        let note = price.map_or(stage.word("temple_needless").into(), |price| {
            price.to_string()
        });
        let cells = CellRect::new(left, row, left + 16, row);
        offer_line(
            stage,
            options,
            cells,
            (letter(index), order),
            [stage.word(key), &note],
        );
    }
    let state = match member.hit_points {
        points if member.condition.is_empty() => stage.fill(
            "temple_hit_points",
            &[&points, &member.lasting_max_hit_points],
        ),
        _ => condition_name(&stage.campaign, member.condition).into(),
    };
    stage.print(22, top, &state);

    let spells = &stage.game.town(&stage.campaign).temple_spells;
    for (index, &spell) in spells.iter().enumerate() {
        let order = (letter(rites.len() + index), Order::Spell(spell));
        offer_spell(stage, options, place, 2 + 2 * index, order, spell);
    }
}
