//! The opcodes that wait for the player, or for time to pass.

use bevy::prelude::*;
use middlegate_frame::Ticks;
use middlegate_play::{Game, Words, WorldPlayScreen};
use middlegate_prompt::{Answer, Prompt, Scene};
use middlegate_rules::is_alive;
use middlegate_script::Op;
use middlegate_viewport::{Motion, View};

use super::typing::ask_text;
use crate::{EventVmApp, Flow, clean_up_now, show_text};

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
        let hint = world.word("space_to_continue");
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
