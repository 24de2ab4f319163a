//! The opcode that has the player type an answer.

use bevy::prelude::*;
use middlegate_play::{Game, PlayScreen, WorldPlayScreen};
use middlegate_prompt::Scene;
use middlegate_screen::text::Preset;
use middlegate_screen::{CELL, CellRect, Rect, pens};
use middlegate_script::PASSWORD_LEN;

use crate::{ExitFlags, Flow, show_line};

/// Where a typed answer may appear.
const ECHO_AREA: CellRect = Preset::StatusAndRoster.area();

/// The cells of a typed answer: after the last text and a space or, without room, on a new line.
fn echo_field(world: &mut World) -> CellRect {
    const NARROWEST: u8 = 4;
    let cursor = |world: &mut World| {
        world.play_screen(|screen| screen.draw(|console, _| console.window().cursor()))
    };
    let (mut column, mut row) = cursor(world);
    let text_is_up = world
        .resource::<ExitFlags>()
        .intersects(ExitFlags::STATUS_BAR | ExitFlags::ROSTER);
    if !text_is_up || !(ECHO_AREA.top()..=ECHO_AREA.bottom()).contains(&row) {
        show_line(world, ">");
        (column, row) = cursor(world);
    } else if column + NARROWEST > ECHO_AREA.right() {
        let under_roster_rule = Preset::Roster.area().top();
        (column, row) = (0, (row + 1).clamp(under_roster_rule, ECHO_AREA.bottom()));
        world.play_screen(|screen| {
            screen.draw(|console, _| {
                console.clear_cells(CellRect::new(1, row, ECHO_AREA.right(), row))
            })
        });
        ExitFlags::ROSTER.raise(world);
    }
    let right = (column + PASSWORD_LEN as u8 + 1).min(ECHO_AREA.right());
    CellRect::new(column + 1, row, right, row)
}

/// Shows as much of the end of the text as fits. The caret is pixels only, and no glyph.
fn echo(screen: &mut PlayScreen, field: CellRect, typed: &str, caret: bool) {
    let shown = &typed[typed.len().saturating_sub(field.columns().into())..];
    screen.draw(|console, _| {
        console.clear_cells(field);
        console.move_to(field.left(), field.top()).print(shown);
    });
    let cells = field.pixels();
    let line = Rect::new(
        cells.x + shown.len() as i32 * CELL,
        cells.bottom() - 1,
        CELL - 1,
        1,
    );
    if let Some(line) = line.clip(cells).filter(|_| caret) {
        screen.text.buffers.selected().fill(line, pens::TEXT);
    }
}

pub(super) async fn ask_text(scene: Scene) -> Flow {
    let field = scene.with(echo_field);
    let show = move |world: &mut World, typed: &str, caret| {
        world.play_screen(|screen| echo(screen, field, typed, caret))
    };
    let answer = scene
        .text(PASSWORD_LEN, move |world, typed| show(world, typed, true))
        .await
        .unwrap_or_default();
    scene.with(|world| {
        show(world, &answer, false);
        world.resource_mut::<Game>().registers.answer = answer;
    });
    Flow::Next
}
