//! An opcode's name and arguments to an instruction.

use super::{Checked, Compiler};
use crate::{
    Field, Instruction, Kind, Op, OpSpec, Operand, PASSWORD_LEN, codec,
    instruction::password_letters,
    language::{
        Diagnostic, Span,
        syntax::{Argument, Atom, Call, Located, Value},
    },
    ops::RESERVE,
};

/// An instruction's operands while its arguments are being read.
struct Operands<'a> {
    spec: &'a OpSpec,
    values: Vec<Option<u32>>,
}

impl Operands<'_> {
    fn named(&self, name: &str) -> Option<usize> {
        self.spec
            .operands
            .iter()
            .position(|operand| operand.name == name)
    }

    /// The operand that an argument without a name is for: the first open one after the last
    /// that was given, or else the first open one of all.
    fn next_unnamed(&self) -> Option<usize> {
        let count = self.values.len();
        let by_place = |index: &usize| !self.spec.operands[*index].kind.needs_its_name();
        let last_given = (0..count)
            .filter(by_place)
            .rfind(|&index| self.values[index].is_some());
        (last_given.unwrap_or(0)..count)
            .chain(0..count)
            .filter(by_place)
            .find(|&index| self.values[index].is_none())
    }

    /// Gives `count` operands of one kind the same value, from `first` on.
    fn repeat(&mut self, first: usize, value: u32, count: u32, span: &Span) -> Checked<()> {
        let kind = self.spec.operands[first].kind;
        let room = (self.spec.operands.iter().zip(&self.values).skip(first))
            .take_while(|(operand, value)| {
                operand.kind == kind && operand.name != RESERVE && value.is_none()
            })
            .count();
        if !(1..=room).contains(&(count as usize)) {
            let message = format!("`{}` has room for {room} more here", self.spec.name);
            return Err(Diagnostic::new(span, message).help(usage(self.spec)));
        }
        self.values[first..][..count as usize].fill(Some(value));
        Ok(())
    }

    fn finish(self, item_padding: u32, span: &Span) -> Checked<Instruction> {
        let mut values = Vec::new();
        let mut field = None;
        for (operand, &value) in self.spec.operands.iter().zip(&self.values) {
            if operand.kind == Kind::Field {
                field = value.and_then(Field::get);
            }
            values.push(match value {
                Some(value) => value,
                None if self.spec.is_item_padding(operand) => item_padding,
                None if operand.kind == Kind::Size => field.map_or(1, |field| field.width as u32),
                None if operand.optional
                    || self
                        .spec
                        .is_replaced(operand, |flag| self.values[flag].is_some()) =>
                {
                    0
                }
                None => {
                    let message = format!("`{}` needs its {}", self.spec.name, operand.name);
                    return Err(Diagnostic::new(span, message).help(usage(self.spec)));
                }
            });
        }
        Ok(packable(self.spec.op, values))
    }
}

fn usage(spec: &OpSpec) -> String {
    format!("write `{}`", spec.usage())
}

/// The instruction, with any FF operand that has an equivalent replaced: FF ends a packed script.
pub(super) fn packable(op: Op, operands: impl Into<Vec<u32>>) -> Instruction {
    let mut instruction = Instruction::new(op, operands);
    match (op, instruction.operands.as_mut_slice()) {
        (Op::READ_FIELD, [.., mask @ 0xFF]) => *mask = 0,
        (Op::WRITE_FIELD, [0, _, _, keep @ 0xFF, value]) => *keep &= !*value,
        (Op::IN_ERA | Op::IN_DAYS, [_, last @ 0xFF]) => *last = 0xFE,
        _ => {}
    }
    instruction
}

impl<'a> Compiler<'a> {
    pub(super) fn statement(&mut self, call: &Call) -> Checked<Vec<Instruction>> {
        let Located { value: name, span } = &call.name;
        if name == "raw" {
            let bytes = call
                .arguments
                .iter()
                .map(|byte| Ok(self.number(byte, 0xFE)? as u8));
            return Ok(codec::decode(
                &bytes.collect::<Checked<Vec<_>>>()?,
                self.ops,
            ));
        }
        let spec = self.ops.named(name).ok_or_else(|| {
            let known = self
                .ops
                .iter()
                .map(|spec| &*spec.name)
                .chain(["if", "else", "goto", "raw"]);
            Diagnostic::new(span, format!("no statement is called `{name}`")).suggest(name, known)
        })?;
        Ok(vec![self.instruction(spec, &call.arguments, span)?])
    }

    /// Arguments fill the operands in order. One may follow its operand's name, and a flag's
    /// name sets it.
    pub(super) fn instruction(
        &mut self,
        spec: &OpSpec,
        arguments: &[Located<Argument>],
        span: &Span,
    ) -> Checked<Instruction> {
        let mut operands = Operands {
            spec,
            values: vec![None; spec.operands.len()],
        };
        let mut arguments = arguments.iter();
        while let Some(mut argument) = arguments.next() {
            let fault =
                |message: String| Diagnostic::new(&argument.span, message).help(usage(spec));
            let index = match argument.value.word().and_then(|word| operands.named(word)) {
                Some(index) if operands.values[index].is_some() => {
                    return Err(fault(format!(
                        "`{}` is given twice",
                        spec.operands[index].name
                    )));
                }
                Some(index) if spec.operands[index].kind == Kind::Flag => {
                    operands.values[index] = Some(1);
                    continue;
                }
                Some(index) => {
                    let name = &spec.operands[index].name;
                    argument = arguments
                        .next()
                        .ok_or_else(|| fault(format!("`{name}` needs a value")))?;
                    index
                }
                None => operands
                    .next_unnamed()
                    .ok_or_else(|| fault(format!("`{}` takes nothing more", spec.name)))?,
            };
            match (spec.operands[index].kind, &argument.value) {
                (Kind::Letter, Argument::Text(text)) => {
                    let letters = password(text, &argument.span)?;
                    for (value, letter) in operands.values[index..].iter_mut().zip(letters) {
                        *value = Some(letter);
                    }
                }
                (Kind::Monster, Argument::Repeated(atoms, count)) => {
                    let monster = self.value(Kind::Monster, atoms, &argument.span, u32::MAX)?;
                    operands.repeat(index, monster, *count, &argument.span)?;
                }
                (_, Argument::Repeated(..)) => {
                    let error = Diagnostic::new(&argument.span, "`*` only repeats a monster");
                    return Err(error.help("scripts have no arithmetic"));
                }
                _ => operands.values[index] = Some(self.operand(&spec.operands[index], argument)?),
            }
        }
        operands.finish(self.item_padding, span)
    }

    fn operand(&mut self, operand: &Operand, argument: &Located<Argument>) -> Checked<u32> {
        let span = &argument.span;
        let wanted = match (operand.kind, &argument.value) {
            (Kind::Text, Argument::Text(text)) => return Ok(self.strings.number_of(text, span)),
            (Kind::Text, Argument::Value(atoms)) if argument.value.word().is_none() => {
                let value = self.value(Kind::Number, atoms, span, u32::MAX)?;
                return self.strings.declared(&Located {
                    value,
                    span: span.clone(),
                });
            }
            (Kind::Tile, Argument::Tile(tile)) => return Ok(tile.to_byte().into()),
            (Kind::Text, _) => "a text in quotes".to_owned(),
            (Kind::Tile, _) => "a tile, such as `(3, 4)`".to_owned(),
            (Kind::Letter, _) if argument.value.word().is_some() => {
                "a password in quotes".to_owned()
            }
            (kind, Argument::Value(atoms)) => {
                let max = if may_be_wide(kind) {
                    u32::MAX
                } else {
                    operand.max()
                };
                return self.value(kind, atoms, span, max);
            }
            (kind, _) => format!("a number or the name of the {}", kind.noun()),
        };
        Err(Diagnostic::new(
            span,
            format!("expected {wanted} as the `{}`", operand.name),
        ))
    }

    /// An argument that must be a plain number, or the name of one.
    pub(super) fn number(&self, argument: &Located<Argument>, max: u32) -> Checked<u32> {
        match &argument.value {
            Argument::Value(atoms) => self.value(Kind::Number, atoms, &argument.span, max),
            _ => Err(Diagnostic::new(&argument.span, "expected a number")),
        }
    }

    pub(super) fn value(&self, kind: Kind, atoms: &Value, span: &Span, max: u32) -> Checked<u32> {
        let kind = if matches!(kind, Kind::Unused | Kind::Size | Kind::Skip) {
            Kind::Number
        } else {
            kind
        };
        let mut value = 0;
        for atom in atoms {
            value |= match &atom.value {
                Atom::Number(number) => *number,
                Atom::Word(word) => self.names.resolve(kind, word, &atom.span)?,
            };
        }
        if value > max {
            return Err(Diagnostic::new(
                span,
                format!("{value} is too large: the most is {max}"),
            ));
        }
        Ok(value)
    }
}

/// Whether only packing limits a value of this kind.
fn may_be_wide(kind: Kind) -> bool {
    use Kind::*;
    matches!(
        kind,
        Skip | Letter | Map | Item | Monster | Picture | Tune | Service | Variable
    )
}

fn password(text: &str, span: &Span) -> Checked<[u32; PASSWORD_LEN]> {
    if text.is_empty() || text.len() > PASSWORD_LEN || !text.chars().all(|c| matches!(c, ' '..='~'))
    {
        let message = format!("a password is one line of 1 to {PASSWORD_LEN} ASCII characters");
        return Err(Diagnostic::new(span, message));
    }
    Ok(password_letters(text))
}
