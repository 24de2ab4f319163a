//! The original game's opcodes.

pub(crate) mod text;
mod typing;
pub(crate) mod waits;
pub(crate) mod world;

use std::future::ready;

use bevy::prelude::*;
use middlegate_play::Game;
use middlegate_rules::opcodes::SILENT;
use middlegate_script::Op;

use crate::{Call, EventVmApp, Flow};

pub(crate) fn register(app: &mut App) {
    for (op, effect) in SILENT {
        instant(app, op, move |world, call| {
            effect(&mut world.resource_mut::<Game>(), call.instruction());
            Flow::Next
        });
    }
    instant(app, Op::INVALID, |_, _| Flow::Stop);
    instant(app, Op::STOP, |_, _| Flow::Stop);
    instant(app, Op::END, |_, _| Flow::End);
    skip(app, Op::SKIP_IF, |game| game.registers.condition != 0);
    skip(app, Op::SKIP_UNLESS, |game| game.registers.condition == 0);
    skip(app, Op::SKIP_IF_VICTORY, |game| game.square_cleared);
    text::register(app);
    waits::register(app);
    world::register(app);
}

/// Registers an opcode that never waits.
fn instant(app: &mut App, op: Op, run: impl Fn(&mut World, &Call) -> Flow + Send + Sync + 'static) {
    app.set_opcode(op, move |scene, call| {
        ready(scene.with(|world| run(world, &call)))
    });
}

fn skip(app: &mut App, op: Op, test: fn(&Game) -> bool) {
    instant(app, op, move |world, call| {
        if test(world.resource()) {
            Flow::Skip(call.args::<1>()[0])
        } else {
            Flow::Next
        }
    });
}
