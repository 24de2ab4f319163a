//! Instructions to statements.

use std::slice;

use super::{
    Decompiler, raw,
    texts::{quoted, shown_by},
};
use crate::{
    Field, Instruction, Kind, Op, OpSpec, Operand, codec,
    fields::{SKILL_SLOTS, SKILLS},
    ops::RESERVE,
    tile_of,
};

/// Numbers that are sets of bits, and so read best in hexadecimal.
const BIT_SETS: [&str; 3] = ["mask", "keep", "spells"];
/// The masks of a tile's byte whose bits are named together.
const WALL_MASKS: [u32; 4] = [0xC0, 0x30, 0x0C, 0x03];
const COLLISION_MASKS: [u32; 8] = [0x40, 0x10, 0x04, 0x01, 0x20, 0x02, 0x08, 0x80];

/// A list of arguments goes on to a new line once it has passed this column.
const WRAP_AFTER: usize = 60;

/// An operand that a statement gives.
#[derive(Clone, Copy)]
struct Argument<'a> {
    operand: &'a Operand,
    value: u32,
    /// Whether it follows its operand's name.
    labelled: bool,
}

impl Argument<'_> {
    fn is_monster(&self) -> bool {
        self.operand.kind == Kind::Monster
    }
}

impl Decompiler<'_> {
    /// One instruction: as an assignment, or else by its opcode's name, or else as bytes.
    pub(super) fn statement(&self, instruction: &Instruction) -> String {
        self.assignment(slice::from_ref(instruction))
            .or_else(|| self.call(instruction))
            .unwrap_or_else(|| {
                let bytes = codec::encode(instruction, self.ops).unwrap_or_default();
                raw("raw", &bytes)
            })
    }

    /// The one assignment that these instructions make up, if they do.
    pub(super) fn assignment(&self, instructions: &[Instruction]) -> Option<String> {
        let text = match instructions {
            [set] if set.op == Op::SET_VAR => {
                let [variable, value] = set.args();
                format!(
                    "{} = {value}",
                    self.names.name_of(Kind::Variable, variable)?
                )
            }
            [only] => self.field_change(only, "cond")?,
            [low, high] if [low.op, high.op] == [Op::WRITE_FIELD; 2] => {
                let ([_, who, field, _, low], [_, _, _, _, high]) = (low.args(), high.args());
                format!("{} = {}", self.member_field(who, field)?, high << 8 | low)
            }
            [reading, change]
                if change.args() == [1] && shown_by(reading, self.ops).next().is_none() =>
            {
                self.field_change(
                    change,
                    &self.variable(reading).or_else(|| self.call(reading))?,
                )?
            }
            _ => return None,
        };
        self.compiles_to(&text, instructions).then_some(text)
    }

    /// `chosen.might += 3`. `computed` spells the value, if that comes from the condition.
    fn field_change(&self, instruction: &Instruction, computed: &str) -> Option<String> {
        let [from_cond, who, field, keep, value] = instruction.args();
        let mask = !keep & 0xFF;
        if instruction.op == Op::WRITE_FIELD && from_cond == 0 {
            let target = self.masked_field(who, field, mask)?;
            if skill_slot(field, mask).is_some() {
                let skill = value >> mask.trailing_zeros();
                return Some(format!(
                    "{target} = {}",
                    self.name_or_number(Kind::Skill, skill)
                ));
            } else if keep != 0 && value != 0 && value != mask {
                return Some(format!("{target} = 0x{value:02X}"));
            }
        }
        let (change, value) = match instruction.op {
            Op::ADD_FIELD => ("+=", value.to_string()),
            Op::SUBTRACT_FIELD => ("-=", value.to_string()),
            Op::WRITE_FIELD if keep == 0 => ("=", value.to_string()),
            Op::WRITE_FIELD if value == 0 => ("&=", format!("0x{keep:02X}")),
            Op::WRITE_FIELD => ("|=", format!("0x{value:02X}")),
            _ => return None,
        };
        let value = if from_cond == 0 { &value } else { computed };
        Some(format!(
            "{} {change} {value}",
            self.member_field(who, field)?
        ))
    }

    /// `chosen.quests_1 & 0x0F`, or the name of those bits. Mask 0 is the whole byte.
    pub(super) fn masked_field(&self, who: u32, field: u32, mask: u32) -> Option<String> {
        Some(match skill_slot(field, mask) {
            Some(slot) => format!("{}.{slot}", self.names.name_of(Kind::Who, who)?),
            None if mask == 0 => self.member_field(who, field)?,
            None => format!("{} & 0x{mask:02X}", self.member_field(who, field)?),
        })
    }

    fn name_or_number(&self, kind: Kind, number: u32) -> String {
        self.names
            .name_of(kind, number)
            .map_or_else(|| number.to_string(), str::to_owned)
    }

    fn member_field(&self, who: u32, field: u32) -> Option<String> {
        let who = self.names.name_of(Kind::Who, who)?;
        Some(format!("{who}.{}", self.names.name_of(Kind::Field, field)?))
    }

    /// The name of the variable that an instruction reads.
    pub(super) fn variable(&self, instruction: &Instruction) -> Option<String> {
        let [variable, unused] = instruction.args();
        let name = self.names.name_of(Kind::Variable, variable)?;
        (instruction.op == Op::READ_VAR && unused == 0).then(|| name.to_owned())
    }

    /// The opcode's name and its operands: by name if that compiles, or else all as numbers.
    pub(super) fn call(&self, instruction: &Instruction) -> Option<String> {
        let spec = self.ops.get(instruction.op)?;
        let named = std::iter::once_with(|| {
            password(spec, instruction).unwrap_or_else(|| self.spell(spec, instruction, true))
        });
        named
            .chain(std::iter::once_with(|| {
                self.spell(spec, instruction, false)
            }))
            .find(|text| self.compiles_to(text, slice::from_ref(instruction)))
    }

    fn spell(&self, spec: &OpSpec, instruction: &Instruction, by_name: bool) -> String {
        let arguments = self.arguments(spec, instruction);
        let repeats = |a: &Argument, b: &Argument| {
            a.is_monster() && b.is_monster() && a.value == b.value && !b.labelled
        };
        let (mut text, mut previous) = (spec.name.to_string(), None);
        for run in arguments.chunk_by(repeats) {
            let Argument {
                operand,
                value,
                labelled,
            } = run[0];
            // Only a comma lets a statement go on to another line.
            let in_list = matches!(
                (previous, operand.kind),
                (Some(Kind::Monster), Kind::Monster) | (Some(Kind::Walls), _)
            );
            let column = text.len() - text.rfind('\n').map_or(0, |at| at + 1);
            match in_list {
                true if column > WRAP_AFTER => text += &format!(",\n{:1$} ", "", spec.name.len()),
                true => text += ", ",
                false => text += " ",
            }
            if labelled {
                text += &operand.name;
            }
            if operand.kind != Kind::Flag {
                text += if labelled { " " } else { "" };
                text += &self.operand(operand, value, by_name, text.len());
            }
            if run.len() > 1 {
                text += &format!(" * {}", run.len());
            }
            previous = Some(operand.kind);
        }
        text
    }

    /// The operands that cannot be left out.
    fn arguments<'s>(&self, spec: &'s OpSpec, instruction: &Instruction) -> Vec<Argument<'s>> {
        let (mut arguments, mut field, mut after_gap) = (Vec::new(), None, false);
        for (operand, &value) in spec.operands.iter().zip(&instruction.operands) {
            let is_replaced = spec.is_replaced(operand, |flag| instruction.operands[flag] != 0);
            let default = match operand.kind {
                Kind::Text => None,
                Kind::Size => Some(field.map_or(1, |field: &Field| field.width as u32)),
                _ if spec.is_item_padding(operand) => Some(self.item_padding),
                _ => (operand.optional || is_replaced).then_some(0),
            };
            if operand.kind == Kind::Field {
                field = Field::get(value);
            }
            let by_place = !operand.kind.needs_its_name();
            if default == Some(value) {
                after_gap |= by_place;
                continue;
            }
            let is_unclear =
                operand.kind == Kind::Number && (operand.optional || spec.operands.len() > 3);
            let labelled = after_gap || !by_place || is_unclear || operand.name == RESERVE;
            arguments.push(Argument {
                operand,
                value,
                labelled,
            });
            after_gap &= !by_place;
        }
        arguments
    }

    fn operand(&self, operand: &Operand, value: u32, by_name: bool, column: usize) -> String {
        let name = match operand.kind {
            Kind::Text => Some(self.texts.operand(value as usize, column)),
            Kind::Tile => Some(tile_of(value).to_string()),
            // A constant that happens to have the value would mislead.
            Kind::Number => BIT_SETS
                .contains(&&*operand.name)
                .then(|| format!("0x{value:02X}")),
            _ if !by_name => None,
            Kind::Walls => self.bits(operand.kind, value, &WALL_MASKS),
            Kind::Collision => self.bits(operand.kind, value, &COLLISION_MASKS),
            kind => Some(self.name_or_number(kind, value)),
        };
        name.unwrap_or_else(|| value.to_string())
    }

    fn bits(&self, kind: Kind, value: u32, masks: &[u32]) -> Option<String> {
        let parts = masks
            .iter()
            .map(|mask| value & mask)
            .filter(|&part| part != 0);
        let names: Vec<_> = parts
            .map(|part| self.names.name_of(kind, part))
            .collect::<Option<_>>()?;
        (value != 0).then(|| names.join(" | "))
    }
}

fn skill_slot(field: u32, mask: u32) -> Option<&'static str> {
    SKILL_SLOTS
        .iter()
        .find(|slot| field == SKILLS && slot.1 == mask)
        .map(|slot| slot.0)
}

fn password(spec: &OpSpec, instruction: &Instruction) -> Option<String> {
    let letters = (instruction.op == Op::ANSWER_IS).then_some(&instruction.operands)?;
    let word: String = letters.iter().copied().filter_map(char::from_u32).collect();
    Some(format!(
        "{} {}",
        spec.name,
        quoted(word.trim_end_matches(' '), 0)
    ))
}
