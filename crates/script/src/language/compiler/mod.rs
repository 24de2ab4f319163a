//! A syntax tree to a [`Program`]: triggers, and the numbering of scripts and strings.

mod assign;
mod call;
mod check;
mod flow;
mod numbering;

use middlegate_formats::{Facing, Facings, Trigger};

use super::{
    Diagnostic, Names, SourceMap, Span,
    diagnostic::Errors,
    syntax::{Atom, Block, Item, Located, Place, Statement, Target},
};
use crate::{Instruction, Op, OpTable, Program};
use flow::Script;
use numbering::{Numbering, Strings};

type Checked<T> = Result<T, Diagnostic>;

struct Compiler<'a> {
    names: &'a Names,
    ops: &'a OpTable,
    errors: &'a mut Errors,
    strings: Strings,
}

pub(super) fn compile(
    items: &[Item],
    names: &Names,
    ops: &OpTable,
    errors: &mut Errors,
) -> (Program, SourceMap) {
    // Explicit numbers are claimed first, wherever they stand; the others fill the gaps.
    let mut strings = Strings::default();
    let mut scripts = Numbering::<Located<Vec<Located<Instruction>>>>::default();
    for item in items {
        errors.keep(match item {
            Item::Script { number, .. } => scripts.claim("script", number),
            Item::String { number, text } => strings.declare(number, text),
            Item::On { .. } => Ok(()),
        });
    }

    let mut compiler = Compiler {
        names,
        ops,
        errors,
        strings,
    };
    let mut triggers = Vec::new();
    for item in items {
        match item {
            Item::On {
                places,
                target,
                span,
            } => {
                let script = match target {
                    Target::Body(body) => scripts.add(Located::new(compiler.script(body), span)),
                    Target::Script(number) => compiler
                        .errors
                        .keep(scripts.claimed("script", number))
                        .unwrap_or_default(),
                };
                let script = u16::try_from(script)
                    .map_err(|_| Diagnostic::new(span, "a map holds at most 65,535 scripts"));
                let script = compiler.errors.keep(script).unwrap_or_default();
                for place in places {
                    let facings = compiler.errors.keep(facings(place)).unwrap_or_default();
                    triggers.extend(place.tiles.iter().map(|tile| {
                        Located::new(
                            Trigger {
                                tile: tile.value,
                                script,
                                facings,
                            },
                            &tile.span,
                        )
                    }));
                }
            }
            Item::Script { number, body } => {
                scripts.fill(
                    number.value,
                    Located::new(compiler.script(body), &number.span),
                );
            }
            Item::String { .. } => {}
        }
    }

    let (mut program, mut map) = (Program::default(), SourceMap::default());
    let bodies;
    (bodies, map.scripts) = unzip(scripts.into_list());
    (program.scripts, map.instructions) = bodies.into_iter().map(unzip).unzip();
    (program.triggers, map.triggers) = unzip(triggers);
    (program.strings, map.strings) = unzip(compiler.strings.into_list());
    (program, map)
}

fn unzip<T>(list: Vec<Located<T>>) -> (Vec<T>, Vec<Span>) {
    list.into_iter().map(|at| (at.value, at.span)).unzip()
}

fn facings(place: &Place) -> Checked<Facings> {
    if place.facings.is_empty() {
        return Ok(Facings::all());
    }
    let one = |Located { value, span }: &Located<Atom>| {
        let facings = match value {
            Atom::Number(bits) => u8::try_from(*bits).ok().map(Facings::from_bits_retain),
            Atom::Word(word) => word.parse::<Facing>().ok().map(Facings::from),
        };
        facings.ok_or_else(|| Diagnostic::new(span, "expected north, east, south or west"))
    };
    place.facings.iter().map(one).collect()
}

impl<'a> Compiler<'a> {
    fn script(&mut self, body: &Block) -> Vec<Located<Instruction>> {
        let mut script = Script::new(self.ops);
        self.block(body, &mut script);
        let steps = script.into_steps();
        if let Some(raw) = steps
            .iter()
            .rev()
            .skip(1)
            .find(|step| step.value.op == Op::RAW)
        {
            let message = "these bytes are not whole instructions, so nothing may follow them";
            self.errors.push(Diagnostic::new(&raw.span, message));
        }
        steps
    }

    fn block(&mut self, block: &Block, script: &mut Script<'a>) {
        for statement in block {
            if self.errors.is_full() {
                return;
            }
            let (instructions, span) = match statement {
                Statement::Call(call) => (self.statement(call), call.span()),
                Statement::Assign(assignment) => (self.assign(assignment), assignment.span.clone()),
                Statement::If { arms, otherwise } => {
                    self.branches(arms, otherwise, script);
                    continue;
                }
            };
            script.extend(self.errors.keep(instructions).unwrap_or_default(), &span);
        }
    }
}
