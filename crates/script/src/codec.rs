//! Instructions to and from the bytes of a packed script.

use crate::{Instruction, Kind, Op, OpSpec, OpTable, Operand};

/// Ends each script and each string, so it can appear in neither.
const TERMINATOR: u8 = 0xFF;
/// A password's letters are stored subtracted from this.
const PASSWORD_KEY: u32 = 0x11A;

/// Why an instruction does not fit a packed script.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InstructionFault {
    /// The opcode is not in the table, or the instruction does not have its operands.
    #[error("opcode {0} with these operands is not registered; add the mod that defines it")]
    UnknownOp(Op),
    /// The opcode does not fit a byte.
    #[error("packed scripts hold opcodes up to 0xFE, not {0}; ship this script as source")]
    WideOp(Op),
    /// An operand is too large for its bits, or one of its bytes would end the script.
    #[error("a packed script cannot hold {value} as the `{name}` of `{op}`{reason}; {advice}",
        reason = match .max {
            Some(max) => format!(" (the most is {max})"),
            None => " (a byte would be FF, which ends a script)".to_owned(),
        },
        advice = advice(*.kind, .max.is_some()))]
    Operand {
        /// The opcode's name.
        op: String,
        /// The operand's name.
        name: String,
        /// The operand's kind.
        kind: Kind,
        /// Its value.
        value: u32,
        /// The largest value that fits, if this one is beyond it.
        max: Option<u32>,
    },
    /// Raw bytes include the terminator, or something that is no byte.
    #[error("raw bytes must be below 0xFF, which ends a script")]
    RawByte,
}

fn advice(kind: Kind, too_large: bool) -> &'static str {
    match kind {
        Kind::Skip => "a branch holds up to 254 instructions, so move some to a bank's script",
        Kind::Text => "a record holds 255 strings, so move some scripts to a bank",
        Kind::Tile => "use any tile but (15, 15)",
        Kind::Letter => "use plain letters and digits",
        _ if too_large => "use a smaller number, or ship this script as source",
        _ => "use a number next to it",
    }
}

/// Reads a script, given without its terminator.
pub(crate) fn decode(mut bytes: &[u8], ops: &OpTable) -> Vec<Instruction> {
    let mut script = Vec::new();
    while let Some(&first) = bytes.first() {
        let whole = ops
            .get(Op(first.into()))
            .and_then(|spec| Some((spec, bytes.split_at_checked(spec.packed_len())?)));
        let Some((spec, (packed, rest))) = whole else {
            let raw: Vec<u32> = bytes.iter().map(|&byte| byte.into()).collect();
            script.push(Instruction::new(Op::RAW, raw));
            break;
        };
        let operands: Vec<u32> = slots(spec).map(|slot| slot.read(packed)).collect();
        script.push(Instruction::new(spec.op, operands));
        bytes = rest;
    }
    script
}

/// The bytes of one instruction.
pub(crate) fn encode(
    instruction: &Instruction,
    ops: &OpTable,
) -> Result<Vec<u8>, InstructionFault> {
    let Instruction { op, operands } = instruction;
    let as_byte = |number: u32| u8::try_from(number).ok().filter(|&byte| byte != TERMINATOR);
    if *op == Op::RAW {
        return operands
            .iter()
            .map(|&raw| as_byte(raw).ok_or(InstructionFault::RawByte))
            .collect();
    }
    let spec = ops
        .get(*op)
        .filter(|spec| spec.operands.len() == operands.len())
        .ok_or(InstructionFault::UnknownOp(*op))?;
    let mut packed = vec![0; spec.packed_len()];
    packed[0] = as_byte(op.0.into()).ok_or(InstructionFault::WideOp(*op))?;
    for (slot, &value) in slots(spec).zip(operands) {
        let fault = |max| InstructionFault::Operand {
            op: spec.name.to_string(),
            name: slot.operand.name.to_string(),
            kind: slot.operand.kind,
            value,
            max,
        };
        if slot.cipher(value) > slot.operand.max() {
            return Err(fault(Some(slot.operand.max())));
        }
        slot.write(value, &mut packed);
        if packed.contains(&TERMINATOR) {
            return Err(fault(None));
        }
    }
    Ok(packed)
}

/// Where an operand lies in a packed instruction.
struct Slot<'a> {
    operand: &'a Operand,
    first_bit: u32,
}

fn slots(spec: &OpSpec) -> impl Iterator<Item = Slot<'_>> {
    spec.operands.iter().scan(8, |next_bit, operand| {
        let first_bit = *next_bit;
        *next_bit += operand.bits;
        Some(Slot { operand, first_bit })
    })
}

impl Slot<'_> {
    /// The index of each of its bytes, and how far up the number that byte sits.
    fn bytes(&self) -> impl Iterator<Item = (usize, u32)> {
        let count = self.operand.bits.div_ceil(8);
        (0..count).map(move |place| {
            let offset = if self.operand.big_endian {
                count - 1 - place
            } else {
                place
            };
            ((self.first_bit / 8 + offset) as usize, 8 * place)
        })
    }

    /// How many bits of its byte belong to later operands.
    fn shift(&self) -> u32 {
        (self.first_bit + self.operand.bits).wrapping_neg() % 8
    }

    /// Turns a value into its stored number, and back.
    fn cipher(&self, number: u32) -> u32 {
        match self.operand.kind {
            Kind::Letter => PASSWORD_KEY.wrapping_sub(number),
            _ => number,
        }
    }

    fn read(&self, packed: &[u8]) -> u32 {
        let stored: u32 = self
            .bytes()
            .map(|(at, up)| u32::from(packed[at]) << up)
            .sum();
        self.cipher(stored >> self.shift() & self.operand.max())
    }

    fn write(&self, value: u32, packed: &mut [u8]) {
        let stored = self.cipher(value) << self.shift();
        for (at, up) in self.bytes() {
            packed[at] |= (stored >> up) as u8;
        }
    }
}
