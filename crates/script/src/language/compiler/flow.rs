//! `if`, `else` and `goto` to skips.
//!
//! The bytecode can only skip forwards: if the condition is set, if it is clear, or after a
//! victory. `skip_if` followed by `skip_unless` always skips, and leaves the condition as it is.
//! Nothing is ever put before a script's first test, so the era gate sees what was written.

use std::collections::{BTreeMap, BTreeSet};

use super::{Checked, Compiler};
use crate::{
    Instruction, Kind, Op, OpTable,
    language::{
        Diagnostic, Span,
        diagnostic::Errors,
        syntax::{Arm, Block, Located, Statement, Word},
    },
};

/// A test, with its names looked up.
pub(super) enum Check {
    /// Runs these; holds if the condition is then set.
    Run(Vec<Instruction>),
    Victory,
    Not(Box<Check>),
    All(Vec<Check>),
    Any(Vec<Check>),
}

impl Check {
    pub fn negated(self) -> Self {
        Self::Not(Box::new(self))
    }
}

/// The places of skips whose count is not yet known.
type Skips = Vec<usize>;

/// A script being written.
pub(super) struct Script<'a> {
    ops: &'a OpTable,
    steps: Vec<Located<Instruction>>,
    /// The furthest place on which any skip so far lands.
    furthest_landing: usize,
    /// The marks so far.
    marks: BTreeSet<String>,
    /// The skips that wait for each mark, and the first `goto` that names it.
    waiting: BTreeMap<String, Located<Skips>>,
}

impl<'a> Script<'a> {
    pub fn new(ops: &'a OpTable) -> Self {
        Self {
            ops,
            steps: Vec::new(),
            furthest_landing: 0,
            marks: BTreeSet::new(),
            waiting: BTreeMap::new(),
        }
    }

    /// The instructions. Reports each `goto` that has nowhere to go.
    pub fn finish(self, errors: &mut Errors) -> Vec<Located<Instruction>> {
        for (name, Located { span, .. }) in &self.waiting {
            if errors.is_full() {
                break;
            }
            let error = Diagnostic::new(span, format!("no mark `{name}:` follows in this script"));
            errors.push(if self.marks.contains(name) {
                error.help("a script can only go forwards")
            } else {
                error.suggest(name, self.marks.iter().map(String::as_str))
            });
        }
        self.steps
    }

    pub fn goto(&mut self, mark: &Word) {
        let skips = self.skip_always(&mark.span);
        self.aim(skips, mark);
    }

    pub fn mark(&mut self, Located { value: name, span }: &Word) -> Checked<()> {
        if !self.marks.insert(name.clone()) {
            return Err(Diagnostic::new(
                span,
                format!("this script already has a mark `{name}:`"),
            ));
        }
        let skips = self.waiting.remove(name).unwrap_or_default();
        self.land(skips.value);
        Ok(())
    }

    /// Makes these skips land on a mark, once it comes.
    fn aim(&mut self, skips: Skips, mark: &Word) {
        let waiting = self.waiting.entry(mark.value.clone());
        waiting
            .or_insert(Located::new(Skips::new(), &mark.span))
            .value
            .extend(skips);
    }

    pub fn extend(&mut self, instructions: Vec<Instruction>, span: &Span) {
        for instruction in instructions {
            let operands = self
                .ops
                .get(instruction.op)
                .into_iter()
                .flat_map(|spec| &spec.operands);
            for (operand, &count) in operands.zip(&instruction.operands) {
                if operand.kind == Kind::Skip {
                    let landing = (self.steps.len() + 1).saturating_add(count as usize);
                    self.furthest_landing = self.furthest_landing.max(landing);
                }
            }
            self.steps.push(Located {
                value: instruction,
                span: span.clone(),
            });
        }
    }

    /// Whether the next instruction could run.
    fn is_reachable(&self) -> bool {
        let ends = |op| self.ops.get(op).is_none_or(|spec| spec.ends_script);
        self.furthest_landing >= self.steps.len()
            || !self.steps.last().is_some_and(|last| ends(last.value.op))
    }

    fn skip(&mut self, op: Op, span: &Span) -> Skips {
        self.steps.push(Located {
            value: Instruction::new(op, [0]),
            span: span.clone(),
        });
        vec![self.steps.len() - 1]
    }

    fn skip_always(&mut self, span: &Span) -> Skips {
        [
            self.skip(Op::SKIP_IF, span),
            self.skip(Op::SKIP_UNLESS, span),
        ]
        .concat()
    }

    /// Makes these skips land on the next instruction.
    fn land(&mut self, skips: Skips) {
        let here = self.steps.len();
        for skip in skips {
            self.steps[skip].value.operands[0] = (here - skip - 1) as u32;
            self.furthest_landing = self.furthest_landing.max(here);
        }
    }

    /// Writes a check that skips if it comes out as `outcome`, and otherwise goes on.
    fn skip_when(&mut self, outcome: bool, check: Check, span: &Span) -> Skips {
        match check {
            Check::Run(instructions) => {
                self.extend(instructions, span);
                self.skip(
                    if outcome {
                        Op::SKIP_IF
                    } else {
                        Op::SKIP_UNLESS
                    },
                    span,
                )
            }
            Check::Victory if outcome => self.skip(Op::SKIP_IF_VICTORY, span),
            Check::Victory => {
                let won = self.skip(Op::SKIP_IF_VICTORY, span);
                let skips = self.skip_always(span);
                self.land(won);
                skips
            }
            Check::Not(check) => self.skip_when(!outcome, *check, span),
            Check::All(parts) => self.skip_when_joined(outcome, parts, false, span),
            Check::Any(parts) => self.skip_when_joined(outcome, parts, true, span),
        }
    }

    /// As [`Self::skip_when`], for parts of which the first to come out as `decisive` settles it.
    fn skip_when_joined(
        &mut self,
        outcome: bool,
        mut parts: Vec<Check>,
        decisive: bool,
        span: &Span,
    ) -> Skips {
        let last = parts.pop();
        let mut settled = Skips::new();
        for part in parts {
            settled.extend(self.skip_when(decisive, part, span));
        }
        let mut skips = last
            .map(|last| self.skip_when(outcome, last, span))
            .unwrap_or_default();
        if outcome == decisive {
            skips.extend(settled);
        } else {
            self.land(settled);
        }
        skips
    }
}

impl<'a> Compiler<'a> {
    pub(super) fn branches(&mut self, arms: &[Arm], otherwise: &Block, script: &mut Script<'a>) {
        let mut to_end = Skips::new();
        for (index, Arm { test, body }) in arms.iter().enumerate() {
            let check = self.check(&test.value);
            if let [Statement::Goto(mark)] = body.as_slice() {
                let skips = script.skip_when(true, check, &test.span);
                script.aim(skips, mark);
                continue;
            }
            let to_next = script.skip_when(false, check, &test.span);
            self.block(body, script);
            let more_follows = index + 1 < arms.len() || !otherwise.is_empty();
            if more_follows && script.is_reachable() {
                to_end.extend(script.skip_always(&test.span));
            }
            script.land(to_next);
        }
        self.block(otherwise, script);
        script.land(to_end);
    }
}
