//! Where a spell's questions and messages appear: on a page of its own, or in the battle screen.

use middlegate_formats::SpellId;
use middlegate_rules::combat::Battle;
use middlegate_screen::CellRect;
use middlegate_stage::{Stage, Ticks};

use super::{spell_name, spell_summary};
use crate::combat::{MESSAGES, paint_sides};

/// The rows of a spell's page for its question.
const QUESTION: CellRect = CellRect::new(2, 6, 37, 7);
/// The row of a spell's page for the first answer.
pub(super) const FIRST_ANSWER: u8 = 9;
const TIME_TO_READ: Ticks = Ticks(50);

/// Begins a page that names a spell and asks a question.
pub(super) fn ask_on_page(stage: &mut Stage, spell: SpellId, question: &str) {
    stage.new_page();
    stage.print_bright(2, 2, spell_name(&stage.campaign, spell));
    stage.print(2, 3, spell_summary(&stage.campaign, spell));
    stage.rule(QUESTION.top() - 1);
    stage.print_in(QUESTION, question);
    stage.hint_escape();
}

/// Shows the wording of a key for a moment.
pub(super) async fn notify(stage: &mut Stage, battle: Option<&Battle>, key: &str) {
    let text = stage.word(key).to_owned();
    show(stage, battle, &text).await;
}

/// Shows a text for a moment: among a fight's messages, or at the foot of whatever page is up.
pub(super) async fn show(stage: &mut Stage, battle: Option<&Battle>, text: &str) {
    if let Some(battle) = battle {
        paint_sides(stage, battle);
        stage.print_in(MESSAGES, text);
    } else {
        stage.rule(19);
        stage.clear(CellRect::new(1, 20, 38, 22));
        stage.print_centred(21, text);
    }
    stage.footer(None);
    stage.pause(TIME_TO_READ).await;
}
