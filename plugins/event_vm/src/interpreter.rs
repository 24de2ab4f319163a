//! Runs one script, and the bank scripts that it hands over to.

use std::sync::Arc;

use bevy::prelude::*;
use middlegate_campaign::Campaign;
use middlegate_play::Game;
use middlegate_prompt::Scene;
use middlegate_script::{Instruction, Op, Program};
use middlegate_sysmsg::{Channel, SysMsg};

use crate::cleanup::CleanupDue;
use crate::registry::Handlers;
use crate::{ScriptEnded, ScriptStarted};

/// How many scripts may hand over to one another on one tile.
const MAX_HANDOVERS: usize = 64;

/// How many instructions have run since the start.
#[derive(Resource, Debug, Default)]
pub struct VmSteps(pub u64);

/// One instruction that is being run. A script keeps its own version through a reload.
#[derive(Clone, Debug)]
pub struct Call {
    program: Arc<Program>,
    script: usize,
    index: usize,
}

impl Call {
    /// The instruction.
    pub fn instruction(&self) -> &Instruction {
        &self.program.scripts[self.script][self.index]
    }

    /// Its first `N` operands.
    pub fn args<const N: usize>(&self) -> [u32; N] {
        self.instruction().args()
    }

    /// The text that an operand stands for.
    pub fn text(&self, operand: u32) -> &str {
        self.program
            .strings
            .get(operand as usize)
            .map_or("", String::as_str)
    }
}

/// How a script goes on after an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// With the next one.
    Next,
    /// After passing over this many.
    Skip(u32),
    /// It ends, and what it drew is cleaned up.
    End,
    /// It ends, and what it drew stays until the next key.
    Stop,
    /// It ends, and a bank's script goes on with the screen as it is.
    Bank {
        /// The bank's record.
        record: u16,
        /// The script there.
        script: u16,
    },
}

/// Tells the player of a mistake in the script that is running.
pub(crate) fn report_fault(world: &mut World, cause: impl std::fmt::Display) {
    let place = world.resource::<Game>().place();
    world.trigger(
        SysMsg::error(format!(
            "The script at {} on map {}: {cause}",
            place.tile, place.map
        ))
        .on(Channel::CONTENT),
    );
}

/// A script runs only in its map's era, unless it begins by testing the era itself.
fn passes_era_gate(world: &World, script: &[Instruction]) -> bool {
    let game = world.resource::<Game>();
    let in_era = game
        .map_record(world.resource())
        .is_some_and(|record| record.attributes.era == game.world.era);
    script
        .first()
        .is_some_and(|first| in_era || first.op == Op::IN_ERA)
}

pub(crate) async fn run(scene: &Scene, mut program: Arc<Program>, mut started: ScriptStarted) {
    for _ in 0..MAX_HANDOVERS {
        let script = usize::from(started.script);
        if !program
            .scripts
            .get(script)
            .is_some_and(|script| scene.with(|world| passes_era_gate(world, script)))
        {
            return;
        }
        scene.trigger(started);
        let ending = run_instructions(
            scene,
            Call {
                program,
                script,
                index: 0,
            },
        )
        .await;
        scene.with(|world| {
            world.insert_resource(CleanupDue(ending == Flow::End));
            world.trigger(ScriptEnded);
        });
        let Flow::Bank { record, script } = ending else {
            return;
        };
        let Some(bank) =
            scene.with(|world| world.resource::<Campaign>().banks.get(&record).cloned())
        else {
            return scene
                .with(|world| report_fault(world, format_args!("there is no bank {record}")));
        };
        (program, started) = (bank, ScriptStarted { record, script });
    }
    scene.with(|world| report_fault(world, "its banks call one another without end"));
}

/// Skips only go forward, so this always ends.
async fn run_instructions(scene: &Scene, mut call: Call) -> Flow {
    while call.index < call.program.scripts[call.script].len() {
        let handler = scene.with(|world| {
            world.resource_mut::<VmSteps>().0 += 1;
            let handler = world
                .resource::<Handlers>()
                .opcodes
                .get(&call.instruction().op)
                .cloned();
            if handler.is_none() {
                report_fault(
                    world,
                    format_args!(
                        "opcode {} is unknown or cut short",
                        call.instruction().written_op()
                    ),
                );
            }
            handler
        });
        let Some(handler) = handler else {
            return Flow::Stop;
        };
        match handler.run(scene, call.clone()).await {
            Flow::Next => call.index += 1,
            Flow::Skip(count) => call.index = (call.index + 1).saturating_add(count as usize),
            ending => return ending,
        }
    }
    Flow::End
}
