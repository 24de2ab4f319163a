//! The end of a fight that was won.

use middlegate_rules::combat::Battle;
use middlegate_screen::CellRect;
use middlegate_stage::{Stage, Ticks, Tune};

use super::screen::{LIST, MESSAGES, paint_sides, show_heading};

const TIME_TO_READ: Ticks = Ticks(150);

/// Shows what the party has gained, and whether there is anything to search for.
pub(super) async fn celebrate(stage: &mut Stage, battle: &Battle, share: u32) {
    paint_sides(stage, battle);
    show_heading(stage, stage.word("victory"));
    let text = stage.fill("victory_gains", &[&share, &stage.game.world.battles_won]);
    let area = CellRect::new(LIST.left() + 1, LIST.top() + 1, LIST.right(), LIST.bottom());
    stage.print_in(area, &text);
    stage.clear(MESSAGES);
    if !stage.game.loot.is_empty() {
        stage.print_in(MESSAGES, stage.word("victory_loot"));
    }
    stage.play(Tune::Victory);
    stage.pause(TIME_TO_READ).await;
}
