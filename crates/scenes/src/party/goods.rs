//! The sheet's commands that move things between members: share, gather and trade.

use middlegate_rules::character::{Goods, Traded};
use middlegate_screen::CellRect;
use middlegate_screen::text::{Preset, areas, glyphs};
use middlegate_stage::{Options, Stage};

use super::character::{PROMPT, paint, tell};
use super::choose_member;
use super::gear::{Carried, choose_item};
use super::words::{digit, member_name};

const GOODS: [Goods; 3] = [Goods::Gold, Goods::Gems, Goods::Food];

fn wording(goods: Goods) -> &'static str {
    match goods {
        Goods::Gold => "gold",
        Goods::Gems => "gems",
        Goods::Food => "food",
    }
}

/// Where the `n`th answer to a question goes.
fn answer_cell(n: u8) -> (u8, u8) {
    (PROMPT.left() + 10 * n, PROMPT.bottom())
}

/// Asks a question, and offers those of the goods that the member at `place` can carry.
fn offer<T>(
    stage: &Stage,
    place: usize,
    question: &str,
    goods: &[Goods],
    value: fn(Goods) -> T,
) -> Options<T> {
    stage.print_in(PROMPT, stage.word(question));
    let mut options = Options::default();
    for (n, &goods) in (0..).zip(goods) {
        if goods != Goods::Gold || !stage.game.is_hireling(place) {
            let label = format!("{:.7}", stage.word(wording(goods)));
            options.offer(stage, answer_cell(n), digit(n.into()), &label, value(goods));
        }
    }
    options
}

pub(super) async fn share(stage: &mut Stage, place: usize) {
    let options = offer(stage, place, "sheet_share_what", &GOODS, |goods| goods);
    if let Some(goods) = stage.choose(options).await {
        stage.game.share(goods, place);
    }
}

pub(super) async fn gather(stage: &mut Stage, place: usize) {
    let options = offer(stage, place, "sheet_gather_what", &GOODS[..2], |goods| {
        goods
    });
    if let Some(goods) = stage.choose(options).await {
        stage.game.gather(goods, place);
    }
}

pub(super) async fn trade(stage: &mut Stage, from: usize) {
    while let Some(&slot) = stage.game.world.party.get(from) {
        paint(stage, slot, &format!("{}) ", digit(from)));
        stage.hint_escape();
        let mut options = offer(stage, from, "sheet_trade_what", &GOODS, Some);
        options.offer(stage, answer_cell(3), '4', stage.word("sheet_item"), None);
        let Some(goods) = stage.choose(options).await else {
            return;
        };
        let Some(to) = choose_taker(stage).await else {
            continue;
        };
        let (giver, taker) = (member_name(stage, from), member_name(stage, to));
        let traded = if let Some(goods) = goods {
            let amount = ask_amount(stage, goods, from, to).await;
            stage.game.trade(goods, amount, from, to)
        } else {
            let question = stage.fill("sheet_give_which", &[&taker]);
            let Some(slot) = choose_item(stage, from, Carried::InPack, &question).await else {
                continue;
            };
            stage.game.trade_item(slot, from, to)
        };
        return match traded {
            Traded::Given => {}
            Traded::Tipped => tell(stage, "sheet_tipped", &taker).await,
            Traded::TooLittle => tell(stage, "sheet_too_little", &giver).await,
            Traded::TooMuch if goods.is_none() => tell(stage, "sheet_pack_full", &taker).await,
            Traded::TooMuch => tell(stage, "sheet_too_much", &taker).await,
        };
    }
}

/// Shows the roster where the play screen has it, and waits for a member.
async fn choose_taker(stage: &mut Stage) -> Option<usize> {
    let (roster, last) = (Preset::Roster.area(), CellRect::SCREEN.right());
    stage.draw(|console| {
        console.rule(0, last, areas::LINE.top() - 1);
        for column in [0, last] {
            console.frame_run(glyphs::BAR, column, column, roster.top());
        }
    });
    stage.line(stage.word("sheet_trade_whom"));
    stage.paint_roster();
    choose_member(stage, |_, _| true).await
}

/// Escape gives none.
async fn ask_amount(stage: &mut Stage, goods: Goods, from: usize, to: usize) -> u32 {
    stage.line(stage.word("sheet_trade"));
    stage.clear(Preset::Roster.area());
    if goods == Goods::Gold && stage.game.is_hireling(to) {
        stage.print(1, PROMPT.bottom(), stage.word("sheet_trade_tip"));
    }
    let held = stage
        .game
        .member(from)
        .map_or(0, |giver| goods.held_by(giver));
    let (what, taker) = (stage.word(wording(goods)), member_name(stage, to));
    let question = stage.fill("sheet_trade_amount", &[&what, &taker, &held]);
    let cells = stage.print(1, PROMPT.top(), &format!("{question:.32}"));
    let digits = if goods == Goods::Food { 2 } else { 4 };
    let amount = stage.number(cells.right() + 2, PROMPT.top(), digits).await;
    amount.unwrap_or(0)
}
