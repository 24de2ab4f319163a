//! Choosing who deals with a lock, and what happens when they fail.

use middlegate_rules::character::can_act;
use middlegate_rules::explore::Trap;
use middlegate_stage::{Stage, Ticks, Tune, play_screen};

use crate::party::choose_member;

const TIME_TO_READ: Ticks = Ticks(100);

/// Shows each able member's thievery in place of their hit points, and waits for one of them.
pub(super) async fn who_tries(stage: &mut Stage) -> Option<usize> {
    stage.line(stage.word("who_tries"));
    for (place, member) in stage.game.members().enumerate() {
        let cells = play_screen::roster_cells(place);
        let chance = if can_act(member) {
            format!("{}%", member.thievery)
        } else {
            String::new()
        };
        stage.print_bright(cells.right() - 3, cells.top(), &format!("{chance:4}"));
    }
    let place = choose_member(stage, |game, place| game.member(place).is_some_and(can_act)).await;
    stage.paint_roster();
    place
}

/// Tells of a trap, and shows the wounds.
pub(super) async fn show_trap(stage: &mut Stage, trap: Trap) {
    stage.line(stage.word(match trap {
        Trap::Blades => "trap_blades",
        Trap::Electricity => "trap_electricity",
        Trap::Fire => "trap_fire",
        Trap::Poison => "trap_poison",
    }));
    stage.paint_roster();
    stage.play(Tune::Hurt);
    stage.pause(TIME_TO_READ).await;
}
