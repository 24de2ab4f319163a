//! Inns, making characters, and the places that have rules of their own.

mod circus;
mod creation;
mod ending;
mod inn;
mod lodger;
mod lord;
mod offerings;
mod places;

pub use creation::create;
pub use inn::choose_party;
use middlegate_content::Campaign;
use middlegate_content::rulebook::special::Scene;
use middlegate_rules::character::Goods;
pub use middlegate_rules::special::inn_square;
use middlegate_screen::CellRect;
use middlegate_screen::text::areas;
use middlegate_stage::{Cue, Options, Stage};

use crate::explore;

/// Whether the campaign gives this selector to one of these scenes.
pub fn answers(campaign: &Campaign, selector: u16) -> bool {
    campaign.rules.special.selectors.contains_key(&selector)
}

/// Plays the scene of a selector.
pub async fn serve(stage: &mut Stage, selector: u16) {
    let rules = stage.campaign.rules.clone();
    let Some(scene) = rules.special.selectors.get(&selector) else {
        return;
    };
    match scene {
        Scene::Inn => inn::inn(stage).await,
        Scene::Ending => ending::ending(stage).await,
        Scene::Search => explore::search(stage).await,
        Scene::Finale(finale) => ending::finale(stage, finale).await,
        Scene::Circus(circus) => circus::circus(stage, circus).await,
        Scene::Lord(lord) => lord::audience(stage, lord).await,
        Scene::MagicLocation => places::magic_location(stage).await,
        Scene::Jokes(count) => places::joke(stage, *count).await,
        Scene::Ambush(rows) => places::ambush(stage, rows).await,
        Scene::Slides(slides) => places::slide(stage, slides).await,
        Scene::Find(pool) => places::find(stage, pool).await,
        Scene::TimeMachine(machine) => places::time_machine(stage, machine).await,
        Scene::CoinSlot(worth) => offerings::offer_up(stage, Goods::Gold, *worth).await,
        Scene::GemEater(worth) => offerings::offer_up(stage, Goods::Gems, *worth).await,
        Scene::GoldPit(worth) => offerings::gold_pit(stage, *worth).await,
        Scene::HitPointSeller(gold) => offerings::hit_point_seller(stage, *gold).await,
    }
}

/// Shows a text in place of the roster until any key, and repaints.
async fn tell(stage: &mut Stage, text: &str) {
    stage.print_in(areas::BLOCK, text);
    stage.any_key().await;
    stage.cue(Cue::Repaint);
}

/// Asks a question in a tall block, with up to eight numbered answers in two columns.
async fn choose_numbered<T>(
    stage: &mut Stage,
    question: &str,
    answers: Vec<(String, T)>,
) -> Option<T> {
    stage.tall_block(stage.word(question));
    let mut options = Options::default();
    for ((at, key), (label, value)) in (0..8).zip('1'..).zip(answers) {
        let cell = (1 + at / 4 * 19, areas::BLOCK.top() + at % 4);
        options.offer(stage, cell, key, &format!("{label:.16}"), value);
    }
    stage.choose_or_back(options).await
}

/// Prints a key's name, bright, and a label, and gives the cells of both.
fn print_command(stage: &Stage, (column, row): (u8, u8), key: &str, label: &str) -> CellRect {
    let after = stage
        .print_bright(column, row, &format!("{key:.6}"))
        .right()
        + 2;
    let right = stage.print(after, row, &format!("{label:.16}")).right();
    CellRect::new(column, row, right, row)
}

/// Prints a page's title, bright, in the middle of a row.
fn print_title(stage: &Stage, row: u8, title: &str) {
    let left = stage.print_centred(row, title).left();
    stage.print_bright(left, row, title);
}
