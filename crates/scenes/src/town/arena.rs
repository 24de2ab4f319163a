//! The arena.

use middlegate_rules::combat::Outcome;
use middlegate_screen::text::areas;
use middlegate_stage::{Cue, Stage, Ticks};

use super::shop::{Shop, print_amid};

/// How long the call to fight stays.
const FANFARE: Ticks = Ticks(60);

pub(super) async fn visit(stage: &mut Stage, shop: Shop) {
    if !shop.greet(stage, "").await {
        return stage.cue(Cue::Repaint);
    }
    let Some((bout, encounter)) = stage.game.enter_arena(&stage.campaign) else {
        print_amid(stage, areas::BLOCK, stage.word("arena_no_ticket"));
        return stage.cue(Cue::RepaintLater);
    };
    print_amid(stage, areas::BLOCK, stage.word("arena_begins"));
    stage.pause(FANFARE).await;
    match stage.fight(encounter).await {
        Outcome::Won => {
            stage.game.win_bout(&bout);
            print_amid(
                stage,
                areas::BLOCK,
                &stage.fill("arena_won", &[&bout.prize]),
            );
            stage.cue(Cue::RepaintLater);
        }
        Outcome::Fled => stage.cue(Cue::Arrive),
        Outcome::Other => {}
    }
}
