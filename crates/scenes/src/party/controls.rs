//! The switches that are kept with a game.

use middlegate_rules::explore::Control;
use middlegate_screen::CellRect;
use middlegate_stage::{Cue, Options, Stage};

/// Sound, disposition and delay.
pub async fn controls(stage: &mut Stage) {
    controls_page(stage).await;
    stage.cue(Cue::Repaint);
}

/// As [`controls`], but the caller repaints.
pub async fn controls_page(stage: &mut Stage) {
    loop {
        stage.new_page();
        stage.print_centred(2, stage.word("controls"));
        stage.hint_escape();
        let world = &stage.game.world;
        let switch = |value| stage.word(if value == 0 { "off" } else { "on" }).to_owned();
        let disposition = format!("controls_disposition_{}", world.disposition.min(3));
        let disposition = stage.word(&disposition).to_owned();
        let rows = [
            (5, Control::Sounds, "sound", switch(world.sounds)),
            (7, Control::WalkBeep, "walk_beep", switch(world.walk_beep)),
            (9, Control::Disposition, "controls_disposition", disposition),
            (
                14,
                Control::Delay,
                "controls_delay",
                world.delay.to_string(),
            ),
        ];
        let mut options = Options::default();
        for ((row, control, label, value), key) in rows.into_iter().zip('1'..) {
            options.offer(
                stage,
                (3, row),
                key,
                &format!("{:.17}", stage.word(label)),
                control,
            );
            stage.print_bright(23, row, &value);
        }
        for (row, note) in [
            (11, "controls_disposition_note"),
            (16, "controls_delay_note"),
        ] {
            stage.print_in(CellRect::new(5, row, 36, row + 1), stage.word(note));
        }
        let Some(control) = stage.choose(options).await else {
            return;
        };
        stage.game.turn_control(control);
    }
}
