//! A syntax tree to a [`Program`]: triggers, and the numbering of scripts and strings.

mod assign;
mod call;
mod check;
mod flow;
mod numbering;

use std::collections::BTreeMap;

use middlegate_formats::{Facing, Facings, Trigger};

use super::{
    Diagnostic, Names, SourceMap, Span,
    diagnostic::Errors,
    syntax::{Atom, Block, Item, Located, Place, Setting, Statement, Target},
};
use crate::{Instruction, Op, OpTable, Program, program::decode_string};
use flow::Script;
use numbering::{Numbering, Strings};

type Checked<T> = Result<T, Diagnostic>;

struct Compiler<'a> {
    names: &'a Names,
    ops: &'a OpTable,
    errors: &'a mut Errors,
    strings: Strings,
    /// What the unused operand of an opcode that names an item is, unless it is given.
    item_padding: u32,
}

/// A compiled file.
#[derive(Default)]
pub(super) struct Compiled {
    pub program: Program,
    pub map: SourceMap,
    /// The strings that were given as bytes, by number.
    pub raw_strings: BTreeMap<usize, Vec<u8>>,
    /// Whether the record may be larger than the original can load, and lack a trigger's script.
    pub unchecked: bool,
    sorted_triggers: bool,
}

type Scripts = Numbering<Located<Vec<Located<Instruction>>>>;

pub(super) fn compile(
    items: &[Item],
    names: &Names,
    ops: &OpTable,
    errors: &mut Errors,
) -> Compiled {
    let mut compiler = Compiler {
        names,
        ops,
        errors,
        strings: Strings::default(),
        item_padding: 0,
    };
    let (mut compiled, mut scripts) = (Compiled::default(), Scripts::default());
    // Explicit numbers are claimed first, wherever they stand; the others fill the gaps.
    for item in items {
        let claimed = compiler.claim(item, &mut scripts, &mut compiled);
        compiler.errors.keep(claimed);
    }

    let mut triggers = Vec::new();
    for item in items {
        match item {
            Item::On {
                places,
                target,
                span,
            } => {
                let script = match target {
                    Target::Body(body) => {
                        Ok(scripts.add(Located::new(compiler.script(body), span)))
                    }
                    Target::Script(number) if compiled.unchecked => Ok(number.value),
                    Target::Script(number) => scripts.claimed("script", number),
                };
                let script = script.and_then(|script| {
                    u16::try_from(script)
                        .map_err(|_| Diagnostic::new(span, "a map holds at most 65,535 scripts"))
                });
                let script = compiler.errors.keep(script).unwrap_or_default();
                for place in places {
                    let facings = compiler.errors.keep(facings(place)).unwrap_or_default();
                    for Located { value: tile, span } in &place.tiles {
                        triggers.push(Located::new(
                            Trigger {
                                tile: *tile,
                                script,
                                facings,
                            },
                            span,
                        ));
                    }
                }
            }
            Item::Script { number, body } => {
                scripts.fill(
                    number.value,
                    Located::new(compiler.script(body), &number.span),
                );
            }
            _ => {}
        }
    }
    if compiled.sorted_triggers {
        triggers.sort_by_key(|trigger| trigger.value.tile.to_byte());
    }

    let scripts = compiler.errors.keep(scripts.into_list("script"));
    let strings = compiler.errors.keep(compiler.strings.into_list());
    let Compiled { program, map, .. } = &mut compiled;
    let bodies;
    (bodies, map.scripts) = unzip(scripts.unwrap_or_default());
    (program.scripts, map.instructions) = bodies.into_iter().map(unzip).unzip();
    (program.triggers, map.triggers) = unzip(triggers);
    (program.strings, map.strings) = unzip(strings.unwrap_or_default());
    compiled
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
    /// Notes what an item says about numbers and layout.
    fn claim(
        &mut self,
        item: &Item,
        scripts: &mut Scripts,
        compiled: &mut Compiled,
    ) -> Checked<()> {
        match item {
            Item::On { .. } => {}
            Item::Script { number, .. } => scripts.claim("script", number)?,
            Item::String { number, text } => self.strings.declare(number, text)?,
            Item::RawString { number, bytes } => {
                self.strings.declare(
                    number,
                    &Located::new(decode_string(&bytes.value), &bytes.span),
                )?;
                compiled
                    .raw_strings
                    .insert(number.value as usize, bytes.value.clone());
            }
            Item::Layout(settings) => {
                compiled.map.has_layout = true;
                for setting in settings {
                    match setting {
                        Setting::SortedTriggers => compiled.sorted_triggers = true,
                        Setting::ItemPadding(padding) => self.item_padding = *padding,
                        Setting::Unchecked => compiled.unchecked = true,
                        Setting::TextOrder(ranges) => ranges
                            .iter()
                            .try_for_each(|range| self.strings.reserve(range))?,
                    }
                }
            }
        }
        Ok(())
    }

    fn script(&mut self, body: &Block) -> Vec<Located<Instruction>> {
        let mut script = Script::new(self.ops);
        self.block(body, &mut script);
        let steps = script.finish(self.errors);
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
                Statement::Goto(mark) => {
                    script.goto(mark);
                    continue;
                }
                Statement::Mark(mark) => {
                    self.errors.keep(script.mark(mark));
                    continue;
                }
                Statement::If { arms, otherwise } => {
                    self.branches(arms, otherwise, script);
                    continue;
                }
            };
            script.extend(self.errors.keep(instructions).unwrap_or_default(), &span);
        }
    }
}
