//! The smith, whose lists fill the screen.

use middlegate_content::rulebook::town::Shelf;
use middlegate_formats::ItemSlot;
use middlegate_rules::character::{Enchantment, EquipError, can_use};
use middlegate_rules::town::{Counter, Listing, Refusal};
use middlegate_screen::CellRect;
use middlegate_stage::{Cue, Options, Stage};

use super::prose::{flowed, label, passage};
use super::shop::{Request, Shop, counter_row, offer_line, print_amid, tell_in};
use crate::magic::describe_item;
use crate::party::words::{digit, letter, member_name};
use crate::party::{item_name, trait_name};

const COUNTERS: [Counter; 6] = [
    Counter::Buy(Shelf::Weapons),
    Counter::Buy(Shelf::Specials),
    Counter::Buy(Shelf::Armour),
    Counter::Buy(Shelf::Misc),
    Counter::Sell,
    Counter::Identify,
];
const HEADING: CellRect = CellRect::new(1, 1, 38, 1);
/// Three rows for each of six items.
const LIST: CellRect = CellRect::new(1, 3, 38, 20);
/// The commands, or the smith's answer.
const BELOW: CellRect = CellRect::new(1, 22, 38, 22);

pub(super) async fn visit(stage: &mut Stage, mut shop: Shop) {
    if !shop.enter(stage).await {
        return;
    }
    while let Some(index) = shop.take_order(stage, offer).await {
        browse(stage, &mut shop, index).await;
        shop.open(stage);
    }
    stage.cue(Cue::Repaint);
}

fn offer(stage: &mut Stage, _: usize, options: &mut Options<Request<usize>>) {
    for index in 0..COUNTERS.len() {
        let (label, row) = (label(stage, "smith_menu", index), counter_row(index + 1));
        offer_line(stage, options, row, (letter(index), index), [&label, ""]);
    }
}

/// Serves at the counter with this place in the menu, until Escape.
async fn browse(stage: &mut Stage, shop: &mut Shop, index: usize) {
    stage.new_page();
    stage.rule(LIST.top() - 1);
    stage.rule(LIST.bottom() + 1);
    loop {
        let options = paint_list(stage, shop, index);
        match shop.attend(stage, options).await {
            Some(Request::Order(line)) => deal(stage, shop, index, line).await,
            Some(_) => {}
            None => return,
        }
    }
}

async fn deal(stage: &mut Stage, shop: &Shop, index: usize, (slot, listing): (usize, Listing)) {
    let (counter, place) = (COUNTERS[index], shop.customer);
    let result = stage.game.deal_with_smith(place, counter, listing);
    paint_heading(stage, place, index);
    let name = match result {
        Ok(()) if counter == Counter::Identify => return identify(stage, listing.item).await,
        Ok(()) => "smith_farewell",
        Err(Refusal::Unwell) => "smith_unwell",
        Err(Refusal::NoGold) => "smith_no_gold",
        Err(Refusal::Unavailable) => "smith_no_item",
        Err(Refusal::PackFull) => "smith_pack_full",
    };
    let text = flowed(passage(stage, name));
    // A long answer takes the place of the list.
    let fits = text.chars().count() <= BELOW.columns().into();
    tell_in(stage, if fits { BELOW } else { LIST }, &text).await;
    if result.is_ok() && counter == Counter::Sell {
        stage.game.drop_item(place, slot);
    }
}

fn paint_heading(stage: &Stage, place: usize, index: usize) {
    let gold = stage.game.member(place).map_or(0, |member| member.gold);
    let purse = stage.fill("smith_purse", &[&member_name(stage, place), &gold]);
    let width = usize::from(HEADING.columns());
    stage.print(HEADING.left(), HEADING.top(), &format!("{purse:>width$}"));
    let room = width.saturating_sub(purse.chars().count() + 1);
    let title = label(stage, "smith_menu", index);
    stage.print_bright(HEADING.left(), HEADING.top(), &format!("{title:.room$}"));
}

fn paint_list(stage: &Stage, shop: &Shop, index: usize) -> Options<Request<(usize, Listing)>> {
    let mut options = Options::default();
    paint_heading(stage, shop.customer, index);
    stage.clear(LIST);
    let listings = (stage.game).listings(&stage.campaign, shop.customer, COUNTERS[index]);
    if listings.iter().all(|listing| listing.item.is_empty()) {
        let is_shelf = matches!(COUNTERS[index], Counter::Buy(_));
        let key = if is_shelf {
            "shop_nothing"
        } else {
            "smith_pack_empty"
        };
        print_amid(stage, LIST, stage.word(key));
    }
    for (slot, listing @ Listing { item, price }) in listings.into_iter().enumerate() {
        if item.is_empty() {
            options.key(letter(slot), Request::Order((slot, listing)));
            continue;
        }
        let row = LIST.top() + 3 * slot as u8;
        let cells = CellRect::new(LIST.left(), row, LIST.right(), row);
        let (name, price) = (item_name(&stage.campaign, item), price.to_string());
        offer_line(
            stage,
            &mut options,
            cells,
            (letter(slot), (slot, listing)),
            [&name, &price],
        );
        stage.print_bright(LIST.left() + 2, row, &name);
        if let Some(remark) = remark(stage, shop.customer, item) {
            stage.print(LIST.left() + 18, row, &format!("{remark:.12}"));
        }
        print_description(stage, row + 1, item);
    }
    offer_commands(stage, shop, &mut options);
    options
}

fn print_description(stage: &Stage, top: u8, item: ItemSlot) {
    for (row, line) in (top..).zip(describe_item(&stage.campaign, item)) {
        let indent = usize::from(LIST.columns()).saturating_sub(line.chars().count());
        stage.print(LIST.left() + indent.min(3) as u8, row, &line);
    }
}

/// That an item does not suit the customer, or else how often it can be used.
fn remark(stage: &Stage, place: usize, slot: ItemSlot) -> Option<String> {
    match can_use(
        stage.game.member(place)?,
        stage.campaign.item(slot.id)?,
        slot,
    ) {
        Err(EquipError::WrongClass | EquipError::WrongAlignment) => {
            Some(stage.word("shop_not_for_you").into())
        }
        _ => (slot.charges > 0).then(|| stage.fill("smith_uses", &[&slot.charges])),
    }
}

/// Gathering, the next customer, and every other by their number.
fn offer_commands<T>(stage: &Stage, shop: &Shop, options: &mut Options<Request<T>>) {
    stage.clear(BELOW);
    let (label, row) = (format!("{:.14}", stage.word("shop_gather")), BELOW.top());
    options.offer(stage, (BELOW.left(), row), 'G', &label, Request::Gather);
    let count = stage.game.world.party.len();
    let others = (1..count).map(|step| (shop.customer + step) % count);
    let mut others = others.filter(|&place| shop.serves(stage, place));
    if let Some(next) = others.next() {
        let label = stage.fill("smith_next", &[&member_name(stage, next)]);
        options.offer(
            stage,
            (19, row),
            digit(next),
            &label,
            Request::Customer(next),
        );
    }
    others.for_each(|place| options.key(digit(place), Request::Customer(place)));
}

/// Tells all that there is to know of an item, until Escape.
async fn identify(stage: &mut Stage, item: ItemSlot) {
    stage.clear(LIST);
    stage.clear(BELOW);
    let (left, top) = (LIST.left(), LIST.top() + 1);
    stage.print_bright(left, top, &item_name(&stage.campaign, item));
    print_description(stage, top + 2, item);
    let nature = match item.alignment() {
        _ if item.is_cursed() => stage.word("smith_cursed").into(),
        Some(only) => stage.fill("smith_aligned", &[&trait_name(&stage.campaign, only)]),
        None => stage.word("smith_unaligned").into(),
    };
    stage.print(
        left + 3,
        top + 5,
        &stage.fill("smith_uses", &[&item.charges]),
    );
    stage.print(left + 3, top + 6, &nature);

    let mut options = Options::default();
    let label = stage.word("smith_back");
    options.at(stage.print_centred(BELOW.top(), label), '\x1B', label, ());
    stage.choose(options).await;
}
