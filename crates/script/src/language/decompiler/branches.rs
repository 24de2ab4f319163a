//! Gathers instructions into steps: statements, and branches that each have a whole test.

use super::{Decompiler, test::Test};
use crate::{Instruction, Op};

/// The most readings that one test joins. More could not be read, nor nested.
const MAX_READINGS: usize = 24;

/// Instructions that are written as one.
pub(super) struct Step {
    /// The place of the first.
    pub start: usize,
    pub action: Action,
}

pub(super) enum Action {
    Do(String),
    /// Goes to the instruction at `target`: if `test` holds, or with none, always.
    Branch {
        test: Option<Test>,
        target: usize,
    },
}

/// A script, and where its skips lead.
struct Flow<'a> {
    script: &'a [Instruction],
    /// For each place, the first skip that lands on it.
    first_arrival: Vec<Option<usize>>,
}

impl<'a> Flow<'a> {
    fn new(script: &'a [Instruction]) -> Self {
        let mut flow = Self {
            script,
            first_arrival: vec![None; script.len() + 1],
        };
        for place in 0..script.len() {
            if let Some((_, target)) = flow.skip(place) {
                flow.first_arrival[target].get_or_insert(place);
            }
        }
        flow
    }

    /// The opcode and target of the skip at `place`, if there is one that stays in the script.
    fn skip(&self, place: usize) -> Option<(Op, usize)> {
        let instruction = self.script.get(place)?;
        let [count] = instruction.args();
        let target = place + 1 + count as usize;
        let skips = matches!(
            instruction.op,
            Op::SKIP_IF | Op::SKIP_UNLESS | Op::SKIP_IF_VICTORY
        );
        (skips && target <= self.script.len()).then_some((instruction.op, target))
    }

    /// The `len` instructions from `start`, if no skip lands among them.
    fn run(&self, start: usize, len: usize) -> Option<&'a [Instruction]> {
        let run = self.script.get(start..start + len)?;
        self.first_arrival[start + 1..start + len]
            .iter()
            .all(Option::is_none)
            .then_some(run)
    }

    /// The target of a pair of skips at `start` of which one is always taken.
    fn jump(&self, start: usize) -> Option<usize> {
        self.run(start, 2)?;
        match (self.skip(start)?, self.skip(start + 1)?) {
            ((Op::SKIP_IF, target), (Op::SKIP_UNLESS, same)) if target == same => Some(target),
            _ => None,
        }
    }
}

impl Decompiler<'_> {
    pub(super) fn steps(&self, script: &[Instruction]) -> Vec<Step> {
        let flow = Flow::new(script);
        let (mut steps, mut start) = (Vec::new(), 0);
        while start < script.len() {
            let (action, len) = self.action(&flow, start);
            steps.push(Step { start, action });
            start += len;
            while join_last_two(&mut steps, &flow, start) {}
        }
        steps
    }

    /// What the instructions from `start` do, and how many they are.
    fn action(&self, flow: &Flow, start: usize) -> (Action, usize) {
        let branch = |test, target, len| (Action::Branch { test, target }, len);
        if let Some(target) = flow.jump(start) {
            return branch(None, target, 2);
        }
        if let Some((Op::SKIP_IF_VICTORY, target)) = flow.skip(start) {
            let victory = Test::plain("victory");
            return match flow.run(start, 3).and(flow.jump(start + 1)) {
                Some(otherwise) if target == start + 3 => {
                    branch(Some(victory.negated()), otherwise, 3)
                }
                _ => branch(Some(victory), target, 1),
            };
        }
        let tested = self
            .range(flow, start)
            .or_else(|| (0..=2).find_map(|len| self.branch(flow, start, len)));
        if let Some((test, target, len)) = tested {
            return branch(Some(test), target, len);
        }
        match flow.run(start, 2).and_then(|pair| self.assignment(pair)) {
            Some(assignment) => (Action::Do(assignment), 2),
            None => (Action::Do(self.statement(&flow.script[start])), 1),
        }
    }

    /// A test of `len` instructions and its skip: when it skips, where to, and its whole length.
    fn branch(&self, flow: &Flow, start: usize, len: usize) -> Option<(Test, usize, usize)> {
        let (op, target) = flow
            .skip(start + len)
            .filter(|_| flow.jump(start + len).is_none())?;
        let readings = &flow
            .run(start, len + 1)
            .filter(|_| op != Op::SKIP_IF_VICTORY)?[..len];
        Some((
            self.test(readings)?.when(op == Op::SKIP_IF),
            target,
            len + 1,
        ))
    }

    /// As [`Self::branch`], for `==`, `!=` and `in`: a reading that is at least one number, and not
    /// at least another.
    fn range(&self, flow: &Flow, start: usize) -> Option<(Test, usize, usize)> {
        let len = if flow.script.get(start + 1)?.op == Op::AT_LEAST {
            5
        } else {
            4
        };
        let run = flow
            .run(start, len)
            .filter(|run| run[len - 2].op == Op::AT_LEAST)?;
        let [above] = run[len - 2].args();
        let (op, target) = flow.skip(start + len - 1)?;
        let (_, when_less) = flow.skip(start + len - 3)?;
        let skips_if_equal = op == Op::SKIP_UNLESS;
        if when_less != if skips_if_equal { start + len } else { target } {
            return None;
        }
        // The same instructions, with nothing to skip.
        let mut expected = run.to_vec();
        expected[len - 3].operands = vec![2];
        expected[len - 1].operands = vec![0];
        let [first] = if len == 5 { run[1].args() } else { [1] };
        let last = above.checked_sub(1)?;
        let test = (self.readings(&run[0]))
            .map(|reading| Test::within(&reading, first, last).when(skips_if_equal))
            .find(|test| {
                self.compiles_to(&format!("if {} {{}}", test.clone().negated()), &expected)
            })?;
        Some((test, target, len))
    }
}

/// Makes the last two steps one, if they are the halves of an `and` or an `or`. They end at `end`.
fn join_last_two(steps: &mut Vec<Step>, flow: &Flow, end: usize) -> bool {
    let [.., first, second] = steps.as_mut_slice() else {
        return false;
    };
    let (
        Action::Branch {
            test: Some(left),
            target,
        },
        Action::Branch {
            test: Some(right),
            target: last,
        },
    ) = (&mut first.action, &second.action)
    else {
        return false;
    };
    let entered_from_outside =
        flow.first_arrival[second.start].is_some_and(|from| from < first.start);
    if entered_from_outside || left.len() + right.len() > MAX_READINGS {
        return false;
    }
    *left = match *target {
        target if target == *last => left.clone().join(false, right.clone()),
        target if target == end => left.clone().negated().join(true, right.clone()),
        _ => return false,
    };
    *target = *last;
    steps.pop();
    true
}
