//! The tavern.

use middlegate_content::rulebook::town::{Drink, Meal, Tonic};
use middlegate_rules::town::{Fare, Refusal, Sitting};
use middlegate_screen::CellRect;
use middlegate_stage::{Cue, Options, Stage};

use super::prose::{flowed, label, labels, local_name, own_passage};
use super::shop::{COUNTER, Request, Shop, counter_row, offer_line};
use crate::party::words::letter;

#[derive(Clone, Copy)]
enum Order {
    Provisions,
    Drinks,
    Meals,
    Tip,
    Rumour,
}

/// The drinks had so far, which count for as long as the customer stays the same.
struct Table {
    customer: usize,
    sitting: Sitting,
}

impl Table {
    fn seat(&mut self, customer: usize) {
        if std::mem::replace(&mut self.customer, customer) != customer {
            self.sitting = Sitting::default();
        }
    }
}

pub(super) async fn visit(stage: &mut Stage, mut shop: Shop) {
    if !shop.enter(stage).await {
        return;
    }
    let mut table = Table {
        customer: shop.customer,
        sitting: Sitting::default(),
    };
    while let Some(order) = shop
        .take_order(stage, |stage, customer, options| {
            table.seat(customer);
            offer(stage, options);
        })
        .await
    {
        let (campaign, place) = (stage.campaign.clone(), shop.customer);
        match order {
            Order::Provisions => {
                let bought = stage.game.buy_provisions(&campaign, place);
                answer(stage, &shop, bought.map(|()| "tavern_farewell")).await;
            }
            Order::Drinks => drinks(stage, &mut shop, &mut table).await,
            Order::Meals => {
                meals(stage, &mut shop).await;
                // As in the original, whoever comes back from the meals takes over the round.
                table.customer = shop.customer;
            }
            Order::Tip => match stage.game.tip(&campaign, place) {
                Ok(true) => {
                    let own = &stage.game.town(&campaign).tavern.tips;
                    gossip(stage, &shop, "tavern_tip", own).await;
                }
                other => answer(stage, &shop, other.map(|_| "tavern_farewell")).await,
            },
            Order::Rumour => match stage.game.listen(place) {
                Ok(()) => {
                    let own = &stage.game.town(&campaign).tavern.rumours;
                    gossip(stage, &shop, "tavern_rumour", own).await;
                }
                Err(refusal) => answer(stage, &shop, Err(refusal)).await,
            },
        }
    }
    stage.cue(Cue::Repaint);
}

fn offer(stage: &Stage, options: &mut Options<Request<Order>>) {
    let provisions = stage.game.town(&stage.campaign).tavern.provisions_price;
    let orders = [
        (Order::Provisions, provisions.to_string()),
        (Order::Drinks, String::new()),
        (Order::Meals, String::new()),
        (Order::Tip, stage.campaign.rules.town.tavern.tip.to_string()),
        (Order::Rumour, String::new()),
    ];
    for (index, (order, price)) in orders.into_iter().enumerate() {
        let label = label(stage, "tavern_menu", index);
        // The original leaves a bracket open for the price to close.
        let label = label.split(" (").next().unwrap_or_default();
        let row = counter_row(index);
        offer_line(stage, options, row, (letter(index), order), [label, &price]);
    }
    let food = stage.campaign.rules.town.tavern.provisions;
    stage.print(
        COUNTER.left(),
        COUNTER.bottom(),
        &stage.fill("tavern_provisions", &[&food]),
    );
}

/// Says the passage of what was done, or of why it was not.
async fn answer(stage: &mut Stage, shop: &Shop, result: Result<&str, Refusal>) {
    let passage = result.unwrap_or_else(|refusal| match refusal {
        Refusal::Unwell => "tavern_unwell",
        Refusal::NoGold => "tavern_no_gold",
        Refusal::Unavailable | Refusal::PackFull => "tavern_farewell",
    });
    shop.say(stage, passage).await;
}

/// Tells today's rumour or tip, of the town's own or else of its passages.
async fn gossip(stage: &mut Stage, shop: &Shop, kind: &str, own: &[String]) {
    let name = format!(
        "{}_{}",
        local_name(stage, kind),
        stage.game.gossip_of_the_day() + 1
    );
    let turn = usize::from(stage.game.day().saturating_sub(1)).checked_rem(own.len());
    let text = turn.map(|turn| own[turn].as_str());
    match text.or(own_passage(stage, &name)).map(flowed) {
        Some(text) => {
            stage.cue(Cue::Record(text.clone()));
            shop.tell(stage, &text).await;
        }
        None => shop.say(stage, kind).await,
    }
}

async fn drinks(stage: &mut Stage, shop: &mut Shop, table: &mut Table) {
    while let Some(index) = shop
        .take_order(stage, |stage, customer, options| {
            table.seat(customer);
            offer_drinks(stage, &table.sitting, options);
        })
        .await
    {
        let fare = (stage.game).drink(&stage.campaign, shop.customer, index, &mut table.sitting);
        let passage = fare.map(|fare| match fare {
            Fare::Good => "tavern_good_drink",
            Fare::Bad => "tavern_bad_drink",
        });
        answer(stage, shop, passage).await;
    }
}

fn offer_drinks(stage: &Stage, sitting: &Sitting, options: &mut Options<Request<usize>>) {
    for (index, drink) in stage.campaign.rules.town.tavern.drinks.iter().enumerate() {
        let name = label(stage, "tavern_drinks", index);
        let idle = match sitting.idle_rounds(index, drink) {
            0 => String::new(),
            rounds => format!("({rounds})"),
        };
        let line = format!("{name:13.13} {:15.15}{idle}", effect(stage, drink));
        let (row, price) = (counter_row(index), drink.price.to_string());
        offer_line(stage, options, row, (letter(index), index), [&line, &price]);
    }
    let hint = CellRect::new(
        COUNTER.left(),
        COUNTER.bottom() - 1,
        COUNTER.right(),
        COUNTER.bottom(),
    );
    stage.print_in(hint, stage.word("tavern_drinks_hint"));
}

fn effect(stage: &Stage, drink: &Drink) -> String {
    let key = match drink.raises {
        Tonic::Might => "might",
        Tonic::Accuracy => "accuracy",
        Tonic::Personality => "personality",
        Tonic::Intellect => "intellect",
        Tonic::Level => "level",
        Tonic::SpellLevel => "spell_level",
    };
    stage.fill("item_raises", &[&stage.word(key), &drink.by])
}

async fn meals(stage: &mut Stage, shop: &mut Shop) {
    while let Some(meal) = shop.take_order(stage, offer_meals).await {
        let passage = stage
            .game
            .dine(shop.customer, &meal)
            .map(|fare| match fare {
                Fare::Good => "tavern_good_meal",
                Fare::Bad => "tavern_bad_meal",
            });
        answer(stage, shop, passage).await;
    }
}

fn offer_meals(stage: &mut Stage, _: usize, options: &mut Options<Request<Meal>>) {
    let meals = &stage.game.town(&stage.campaign).tavern.meals;
    if meals.is_empty() {
        stage.print_in(COUNTER, stage.word("shop_nothing"));
    }
    for (index, meal) in meals.iter().enumerate() {
        let passage = format!("{}_{}", local_name(stage, "tavern_meal"), index + 1);
        let passage = own_passage(stage, &passage).and_then(|text| labels(text).pop());
        let name = meal.name.as_ref().or(passage.as_ref());
        let name = name.map_or(stage.word("tavern_meal"), String::as_str);
        let order = (letter(index), meal.clone());
        offer_line(
            stage,
            options,
            counter_row(index),
            order,
            [name, &meal.price.to_string()],
        );
    }
}
