//! Statements that never run.

use middlegate_script::{Instruction, Kind, Op, OpTable};

use super::scripts::Record;
use crate::Severity;
use crate::merge::{Log, Topic};

const UNREACHED: Topic = Topic(Severity::Warning, "statements that never run");

/// What the condition can be on the way to an instruction, as bits. A `goto` is a skip for each.
const SET: u8 = 1;
const CLEAR: u8 = 2;

/// Warns of the first statement of a source script that no way leads to.
pub(super) fn check(record: Record, script: usize, ops: &OpTable, log: &mut Log) {
    let scripts = record.scripts;
    let instructions = &scripts.program.scripts[script];
    if let Some(places) = &scripts.places
        && let Some(index) = first_unreached(instructions, ops)
        // The retail game switches off the rest of a script with a `stop`, which `unpack` keeps.
        && !(places.has_layout && instructions[index - 1].op == Op::STOP)
    {
        log.remark(UNREACHED, scripts.file, || {
            (record.fault(
                (script, index),
                "this never runs: the script ends or jumps before it",
            ))
            .help(
                "move it before the statement that ends the script; \
                to go on after a fight, write `if not victory { fight … }`",
            )
        });
    }
}

fn first_unreached(script: &[Instruction], ops: &OpTable) -> Option<usize> {
    let mut ways = vec![0; script.len()];
    *ways.first_mut()? = SET | CLEAR;
    for (index, instruction) in script.iter().enumerate() {
        let (spec, way) = (ops.get(instruction.op)?, ways[index]);
        let (skipping, going_on) = match instruction.op {
            Op::SKIP_IF => (way & SET, way & CLEAR),
            Op::SKIP_UNLESS => (way & CLEAR, way & SET),
            // The compiler adds skips of its own, and a spare `end` misleads nobody.
            Op::END | Op::SKIP_IF_VICTORY if way == 0 => continue,
            _ if way == 0 => return Some(index),
            _ if spec.ends_script => (SET | CLEAR, 0),
            _ => (SET | CLEAR, SET | CLEAR),
        };
        let operands = spec.operands.iter().zip(&instruction.operands);
        let skips = operands.filter(|(operand, _)| operand.kind == Kind::Skip);
        let skips = skips.map(|(_, &count)| (count as usize, skipping));
        for (count, way) in skips.chain([(0, going_on)]) {
            if let Some(landing) = ways.get_mut((index + 1).saturating_add(count)) {
                *landing |= way;
            }
        }
    }
    None
}
