//! The opcodes that wait for the player, or for time to pass.

use bevy::prelude::*;
use middlegate_campaign::Campaign;
use middlegate_frame::Ticks;
use middlegate_play::{Game, PlayScreen, WorldPlayScreen};
use middlegate_prompt::{Answer, Prompt, Scene};
use middlegate_rules::is_alive;
use middlegate_screen::text::Preset;
use middlegate_screen::{CELL, CellRect, Rect, pens};
use middlegate_script::{Op, PASSWORD_LEN};
use middlegate_viewport::{Motion, View};

use crate::{EventVmApp, ExitFlags, Flow, clean_up_now, show_line, show_text};

/// Where a typed answer may appear.
const ECHO_AREA: CellRect = Preset::StatusAndRoster.area();

pub(super) fn register(app: &mut App) {
    plain_and_animated(app, [Op::WAIT, Op::WAIT_ANIMATED], |scene| async move {
        wait_for_space(&scene).await;
        Flow::Next
    });
    plain_and_animated(app, [Op::YES_NO, Op::YES_NO_ANIMATED], |scene| async move {
        let yes = scene.yes_no().await;
        scene.with(|world| world.resource_mut::<Game>().registers.condition = yes.into());
        Flow::Next
    });
    plain_and_animated(
        app,
        [Op::CHOOSE_MEMBER, Op::CHOOSE_MEMBER_ANIMATED],
        choose_member,
    );
    pause(app, Op::PAUSE, |ticks| ticks);
    pause(app, Op::LONG_PAUSE, |length| {
        length.saturating_mul(7).div_ceil(2).max(1) + 1
    });
    app.set_opcode(Op::ASK_TEXT, |scene, _| ask_text(scene));
}

/// Registers a wait twice: with the torches flickering, and with the sign playing.
fn plain_and_animated<F>(app: &mut App, ops: [Op; 2], wait: fn(Scene) -> F)
where
    F: Future<Output = Flow> + Send + 'static,
{
    for (op, motion) in ops.into_iter().zip([Motion::Torches, Motion::Sprite]) {
        app.set_opcode(op, move |scene, _| async move {
            scene.with(|world| world.resource_mut::<View>().set_motion(motion));
            let flow = wait(scene.clone()).await;
            scene.with(|world| world.resource_mut::<View>().set_motion(Motion::Torches));
            flow
        });
    }
}

fn pause(app: &mut App, op: Op, ticks: fn(u16) -> u16) {
    app.set_opcode(op, move |scene, call| async move {
        scene.pause(Ticks(ticks(call.args::<1>()[0] as u16))).await;
        Flow::Next
    });
}

/// Says on the frame's bottom edge that Space goes on, and waits for it.
pub async fn wait_for_space(scene: &Scene) {
    scene.with(|world| {
        let hint = world
            .resource::<Campaign>()
            .wording
            .get("space_to_continue")
            .to_owned();
        world.play_screen(|screen| screen.show_footer(Some(&hint)));
    });
    scene.ask(Prompt::Continue).await;
    scene.with(|world| world.play_screen(|screen| screen.show_footer(None)));
}

/// Shows a block of text, waits for Space, and cleans up.
pub async fn tell(scene: &Scene, text: &str) {
    show_text(scene, Op::BLOCK, text).await;
    wait_for_space(scene).await;
    scene.with(clean_up_now);
}

/// It draws nothing: the members' names show once an arrow, a pad or the mouse is used.
async fn choose_member(scene: Scene) -> Flow {
    let eligible: Vec<_> =
        scene.with(|world| world.resource::<Game>().members().map(is_alive).collect());
    let highlighted = eligible.iter().position(|&can| can).unwrap_or_default();
    let Answer::Choice(place) = scene
        .ask(Prompt::Member {
            eligible,
            highlighted,
        })
        .await
    else {
        return Flow::End;
    };
    scene.with(|world| {
        let registers = &mut world.resource_mut::<Game>().registers;
        registers.condition = place as u8 + 1;
        registers.chosen = Some(registers.condition);
    });
    Flow::Next
}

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

async fn ask_text(scene: Scene) -> Flow {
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
