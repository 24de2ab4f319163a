//! Assignments to variables and fields.

use super::{Checked, Compiler, call::packable};
use crate::{
    FIELDS, Field, FieldPlace, Instruction, Kind, Op,
    fields::{SKILL_SLOTS, SKILLS},
    language::{
        Diagnostic, Span,
        syntax::{Argument, Assignment, Call, Change, Located, Word},
    },
};

/// The most that one instruction adds or subtracts.
const MAX_AMOUNT: u32 = 0xFF_FFFF;

impl Compiler<'_> {
    pub(super) fn assign(&mut self, assignment: &Assignment) -> Checked<Vec<Instruction>> {
        let Assignment {
            who,
            name,
            change,
            span,
            ..
        } = assignment;
        let Some(who) = who else {
            let variable = self
                .names
                .resolve(Kind::Variable, &name.value, &name.span)?;
            if *change != Change::Set {
                return Err(Diagnostic::new(
                    span,
                    "a variable can only be set, with `=`",
                ));
            }
            return Ok(vec![Instruction::new(
                Op::SET_VAR,
                [variable, self.constant(assignment, 0xFF)?],
            )]);
        };
        let (members, field) = self.member_field(who, name)?;
        let FieldPlace::Record(offset) = field.place else {
            return Err(Diagnostic::new(
                &name.span,
                format!("`{}` cannot be changed", field.name),
            ));
        };
        let target = Target {
            members,
            field,
            offset,
        };
        if let Some((mask, value)) = self.masked(assignment)? {
            return Ok(target.write(field.number, !mask & 0xFF, value));
        }
        match self.computed(assignment)? {
            Some(mut reading) => {
                reading.push(target.change_by_cond(*change, span)?);
                Ok(reading)
            }
            None => {
                let max = match change {
                    Change::SetBits | Change::KeepBits => 0xFF,
                    _ => (u32::MAX >> (32 - 8 * field.width)).min(MAX_AMOUNT),
                };
                target.change(*change, self.constant(assignment, max)?, span)
            }
        }
    }

    /// The two halves of `chosen.might`.
    pub(super) fn member_field(&self, who: &Word, name: &Word) -> Checked<(u32, &'static Field)> {
        let members = self.names.resolve(Kind::Who, &who.value, &who.span)?;
        let field = Field::get(match skill_slot(name) {
            Some(_) => SKILLS,
            None => self.names.resolve(Kind::Field, &name.value, &name.span)?,
        });
        Ok((
            members,
            field.ok_or_else(|| Diagnostic::new(&name.span, "there is no such field"))?,
        ))
    }

    /// The bits to replace and their new value, if only part of a byte is assigned.
    fn masked(&self, assignment: &Assignment) -> Checked<Option<(u32, u32)>> {
        let Assignment {
            name,
            mask,
            change,
            value,
            rest,
            span,
            ..
        } = assignment;
        let (mask, value) = match (skill_slot(name), mask, &value.value) {
            (None, None, _) => return Ok(None),
            _ if *change != Change::Set => {
                return Err(Diagnostic::new(
                    span,
                    "part of a field can only be set, with `=`",
                ));
            }
            (Some(slot), None, Argument::Value(atoms)) if rest.is_empty() => (
                slot,
                self.value(Kind::Skill, atoms, &value.span, 0x0F)? << slot.trailing_zeros(),
            ),
            (Some(_), ..) => {
                return Err(Diagnostic::new(
                    span,
                    format!("expected `{} = SKILL`", name.value),
                ));
            }
            (None, Some(mask), _) => (
                self.value(Kind::Number, &mask.value, &mask.span, 0xFF)?,
                self.constant(assignment, 0xFF)?,
            ),
        };
        if value & !mask != 0 {
            return Err(Diagnostic::new(
                &assignment.value.span,
                format!("this has bits outside 0x{mask:02X}"),
            ));
        }
        Ok(Some((mask, value)))
    }

    fn constant(&self, Assignment { value, rest, .. }: &Assignment, max: u32) -> Checked<u32> {
        let number = self.number(value, max)?;
        match rest.first() {
            Some(extra) => Err(Diagnostic::new(&extra.span, "expected the end of the line")),
            None => Ok(number),
        }
    }

    /// What puts the value in the condition, if it is known only when the script runs.
    fn computed(
        &mut self,
        Assignment { value, rest, .. }: &Assignment,
    ) -> Checked<Option<Vec<Instruction>>> {
        let Some(word) = value.value.word() else {
            return Ok(None);
        };
        if word == "cond" && rest.is_empty() {
            return Ok(Some(Vec::new()));
        }
        if self.ops.named(word).is_none() && self.names.get(Kind::Variable, word).is_none() {
            return Ok(None);
        }
        let name = Located {
            value: word.to_owned(),
            span: value.span.clone(),
        };
        Ok(Some(vec![self.reading(&Call {
            name,
            arguments: rest.clone(),
        })?]))
    }
}

/// The bits of the field `skills` that a name stands for, if it is one of its halves.
pub(super) fn skill_slot(name: &Word) -> Option<u32> {
    SKILL_SLOTS
        .iter()
        .find(|slot| slot.0 == name.value)
        .map(|slot| slot.1)
}

/// A field of some members.
struct Target {
    members: u32,
    field: &'static Field,
    offset: usize,
}

impl Target {
    fn change(&self, change: Change, value: u32, span: &Span) -> Checked<Vec<Instruction>> {
        let number = self.field.number;
        Ok(match change {
            Change::Set => {
                let mut instructions = Vec::new();
                for (place, byte) in value
                    .to_le_bytes()
                    .into_iter()
                    .enumerate()
                    .take(self.field.width)
                {
                    let part = FIELDS
                        .iter()
                        .find(|part| part.place == FieldPlace::Record(self.offset + place));
                    let part = if place == 0 {
                        self.field
                    } else {
                        part.ok_or_else(|| self.too_wide(span))?
                    };
                    instructions.extend(self.write(part.number, 0, byte.into()));
                }
                instructions
            }
            Change::SetBits => self.write(number, 0xFF, value),
            Change::KeepBits => self.write(number, value, 0),
            Change::Subtract => vec![self.arithmetic(Op::SUBTRACT_FIELD, 0, value)],
            Change::Add => {
                // An amount with an FF byte is added in two parts.
                let spare =
                    u32::from_le_bytes(value.to_le_bytes().map(|byte| (byte == 0xFF).into()));
                let parts = [Some(value - spare), Some(spare).filter(|&spare| spare != 0)];
                parts
                    .into_iter()
                    .flatten()
                    .map(|part| self.arithmetic(Op::ADD_FIELD, 0, part))
                    .collect()
            }
        })
    }

    fn change_by_cond(&self, change: Change, span: &Span) -> Checked<Instruction> {
        match change {
            Change::Add => Ok(self.arithmetic(Op::ADD_FIELD, 1, 0)),
            Change::Subtract => Ok(self.arithmetic(Op::SUBTRACT_FIELD, 1, 0)),
            Change::Set if self.field.width > 1 => Err(self.too_wide(span)),
            Change::Set => Ok(Instruction::new(
                Op::WRITE_FIELD,
                [1, self.members, self.field.number, 0, 0],
            )),
            Change::SetBits | Change::KeepBits => {
                Err(Diagnostic::new(span, "`|=` and `&=` take a number"))
            }
        }
    }

    fn write(&self, field: u32, keep: u32, value: u32) -> Vec<Instruction> {
        let write = |keep, value| packable(Op::WRITE_FIELD, [0, self.members, field, keep, value]);
        match (keep, value) {
            (0xFF, 0) => Vec::new(),
            (_, 0xFF) => vec![write(0, 0xFE), write(0xFE, 1)],
            _ => vec![write(keep, value)],
        }
    }

    fn arithmetic(&self, op: Op, from_cond: u32, amount: u32) -> Instruction {
        let Field { number, width, .. } = *self.field;
        Instruction::new(op, [from_cond, self.members, number, width as u32, amount])
    }

    fn too_wide(&self, span: &Span) -> Diagnostic {
        Diagnostic::new(
            span,
            format!("scripts cannot set all of `{}` like this", self.field.name),
        )
        .help("use `+=` or `-=`")
    }
}
