//! The table of opcodes that the interpreter, the compiler and the reference page share.

mod operand;
mod standard;

use std::{borrow::Cow, collections::BTreeMap, fmt};

pub use operand::{Kind, Operand};

use crate::language::{is_keyword, is_word};

/// The operand of `fight` that follows its list of monsters, and is no part of it.
pub(crate) const RESERVE: &str = "reserve";

/// Flags that make an operand pointless, so that it may be left out.
const REPLACEMENTS: [(&str, &[&str]); 3] = [
    ("from_cond", &["value", "amount", "item"]),
    ("random_tile", &["tile"]),
    ("random_map", &["map", "tile"]),
];

/// An opcode. Packed scripts hold those up to 0xFE; higher ones exist only in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Op(pub u16);

impl Op {
    /// Bytes that are no instruction: an unknown opcode or one whose operands are cut off, and
    /// all that follows it in the script. The operands are those bytes. No table holds it, so
    /// the interpreter treats it as any other bad opcode.
    pub const RAW: Self = Self(u16::MAX);
}

impl fmt::Display for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "0x{:02X}", self.0)
    }
}

/// All that is known of an opcode, apart from how to run it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpSpec {
    /// Its number.
    pub op: Op,
    /// Its name in the event language.
    pub name: Cow<'static, str>,
    /// Its operands, in the order of [`Instruction::operands`](crate::Instruction::operands).
    pub operands: Vec<Operand>,
    /// What it does, in a sentence or two.
    pub summary: Cow<'static, str>,
    /// Whether it writes the condition. The compiler relies on this being truthful.
    pub sets_condition: bool,
    /// Whether it always ends the script, so that the compiler need not skip what follows.
    pub ends_script: bool,
}

impl OpSpec {
    /// An opcode that has no operands and leaves the condition alone.
    pub fn new(
        op: Op,
        name: impl Into<Cow<'static, str>>,
        summary: impl Into<Cow<'static, str>>,
    ) -> Self {
        Self {
            op,
            name: name.into(),
            operands: Vec::new(),
            summary: summary.into(),
            sets_condition: false,
            ends_script: false,
        }
    }

    /// The same opcode with one more operand, of one byte.
    pub fn operand(self, name: impl Into<Cow<'static, str>>, kind: Kind) -> Self {
        self.with(Operand::new(name, kind))
    }

    /// The same opcode with one more operand.
    pub fn with(mut self, operand: Operand) -> Self {
        self.operands.push(operand);
        self
    }

    /// The same opcode, marked as writing the condition, so that `if` can test it.
    pub fn sets_condition(self) -> Self {
        Self {
            sets_condition: true,
            ..self
        }
    }

    /// How a script writes it, such as `sign PICTURE [FRAME]`. Unused operands are left out.
    pub fn usage(&self) -> String {
        let mut words = vec![self.name.to_string()];
        for operand in &self.operands {
            let placeholder = operand.name.to_ascii_uppercase();
            words.push(match operand.kind {
                Kind::Unused | Kind::Size => continue,
                Kind::Flag => format!("[{}]", operand.name),
                Kind::Letter => "PASSWORD".to_owned(),
                _ if operand.optional => format!("[{placeholder}]"),
                _ => placeholder,
            });
        }
        words.dedup();
        words.join(" ")
    }

    /// Its length in a packed script, opcode included.
    pub fn packed_len(&self) -> usize {
        1 + self
            .operands
            .iter()
            .map(|operand| operand.bits as usize)
            .sum::<usize>()
            / 8
    }

    /// Whether a flag makes `operand` pointless. `is_set` tells that of the operand at an index.
    pub(crate) fn is_replaced(&self, operand: &Operand, is_set: impl Fn(usize) -> bool) -> bool {
        REPLACEMENTS.iter().any(|(flag, replaced)| {
            let flag = self.operands.iter().position(|other| other.name == *flag);
            replaced.contains(&&*operand.name) && flag.is_some_and(&is_set)
        })
    }

    /// Whether `operand` is the unused one beside an item, which the original's maps fill with 1.
    pub(crate) fn is_item_padding(&self, operand: &Operand) -> bool {
        operand.kind == Kind::Unused
            && matches!(self.op, Op::HAS_ITEM | Op::GIVE_ITEM | Op::TAKE_ITEM)
    }

    fn fills_whole_bytes(&self) -> bool {
        let used = self
            .operands
            .iter()
            .try_fold(0, |used, operand| match operand.bits {
                1..=8 if used + operand.bits <= 8 => Some((used + operand.bits) % 8),
                16 | 24 | 32 if used == 0 => Some(0),
                _ => None,
            });
        used == Some(0)
    }
}

/// Why an opcode could not be added to a table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RegisterError {
    /// Another opcode has the number.
    #[error("opcode {op} is already `{owner}`; choose another number")]
    NumberTaken {
        /// The number.
        op: Op,
        /// The opcode that has it.
        owner: String,
    },
    /// The number ends a script, or stands for raw bytes.
    #[error("opcode {0} is reserved; choose another number")]
    NumberReserved(Op),
    /// Another opcode has the name, or the language does.
    #[error("`{0}` already means something in the event language; choose another name")]
    NameTaken(String),
    /// The language could not spell the name.
    #[error("`{0}` cannot name an opcode: use lower-case letters, digits and `_`, a letter first")]
    BadName(String),
    /// The operands cannot be packed.
    #[error("the operands of `{0}` must fill whole bytes, and none may exceed 32 bits")]
    BadLayout(String),
}

/// The opcodes that scripts may use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpTable {
    specs: BTreeMap<Op, OpSpec>,
}

impl OpTable {
    /// The original game's opcodes, 0x00 to 0x32.
    pub fn standard() -> Self {
        Self {
            specs: standard::specs()
                .into_iter()
                .map(|spec| (spec.op, spec))
                .collect(),
        }
    }

    /// Adds a mod's opcode. Scripts then write its name followed by its operands.
    pub fn register(&mut self, spec: OpSpec) -> Result<(), RegisterError> {
        let name = spec.name.to_string();
        if let Some(owner) = self.get(spec.op) {
            return Err(RegisterError::NumberTaken {
                op: spec.op,
                owner: owner.name.to_string(),
            });
        }
        if spec.op == Op(0xFF) || spec.op == Op::RAW {
            return Err(RegisterError::NumberReserved(spec.op));
        }
        if !is_word(&name) {
            return Err(RegisterError::BadName(name));
        }
        if is_keyword(&name) || self.named(&name).is_some() {
            return Err(RegisterError::NameTaken(name));
        }
        if !spec.fills_whole_bytes() {
            return Err(RegisterError::BadLayout(name));
        }
        self.specs.insert(spec.op, spec);
        Ok(())
    }

    /// The opcode with this number.
    pub fn get(&self, op: Op) -> Option<&OpSpec> {
        self.specs.get(&op)
    }

    /// The opcode with this name.
    pub fn named(&self, name: &str) -> Option<&OpSpec> {
        self.iter().find(|spec| spec.name == name)
    }

    /// Every opcode, by number.
    pub fn iter(&self) -> impl Iterator<Item = &OpSpec> {
        self.specs.values()
    }
}

impl Default for OpTable {
    fn default() -> Self {
        Self::standard()
    }
}
