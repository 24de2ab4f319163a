//! An instruction, and typed readings of its operands.

use middlegate_formats::Tile;

use crate::{Kind, Op};

/// How many characters a password has, padding included.
pub const PASSWORD_LEN: usize = 10;
/// The `first` operand of [`Op::IN_DAYS`] that means every odd day.
pub const ODD_DAYS: u32 = 0xB5;
/// The `first` operand of [`Op::IN_DAYS`] that means every even day.
pub const EVEN_DAYS: u32 = 0xB6;
/// The `book_byte` operand of [`Op::TEACH_SPELLS`] that means the spell book's first byte.
pub const FIRST_BOOK_BYTE: u32 = 0x6E;

/// One step of a script.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Instruction {
    /// What it does.
    pub op: Op,
    /// One number for each of [`OpSpec::operands`](crate::OpSpec::operands). A flag that shares
    /// a byte with an id in a packed script is an operand of its own here.
    pub operands: Vec<u32>,
}

impl Instruction {
    /// An instruction with these operands.
    pub fn new(op: Op, operands: impl Into<Vec<u32>>) -> Self {
        Self {
            op,
            operands: operands.into(),
        }
    }

    /// The first `N` operands, for taking apart with a pattern. Missing ones are 0.
    ///
    /// ```
    /// # use middlegate_script::{Instruction, Op};
    /// let [variable, value] = Instruction::new(Op::SET_VAR, [3, 1]).args();
    /// assert_eq!((variable, value), (3, 1));
    /// ```
    pub fn args<const N: usize>(&self) -> [u32; N] {
        std::array::from_fn(|index| self.operands.get(index).copied().unwrap_or(0))
    }

    /// The opcode as the script has it: for [`Op::RAW`], its first byte.
    pub fn written_op(&self) -> Op {
        match (self.op, self.args()) {
            (Op::RAW, [byte]) => Op(byte as u16),
            (op, _) => op,
        }
    }

    /// Whether a typed answer passes this [`Op::ANSWER_IS`].
    pub fn accepts(&self, answer: &str) -> bool {
        password_letters(answer) == self.args()
    }
}

/// A text as [`Op::ANSWER_IS`] compares it: in capitals, cut or padded to length.
pub(crate) fn password_letters(text: &str) -> [u32; PASSWORD_LEN] {
    let mut letters = text.chars();
    std::array::from_fn(|_| letters.next().unwrap_or(' ').to_ascii_uppercase().into())
}

/// The tile that a [`Kind::Tile`] operand names.
pub fn tile_of(operand: u32) -> Tile {
    Tile::from_byte(operand as u8)
}

/// The members that a [`Kind::Who`] operand names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    /// The whole party.
    Everyone,
    /// The member at this place, from 1. It may lie beyond the party.
    Member(u32),
    /// The member last chosen or, failing that, the one whose place is in the condition.
    Chosen,
}

impl From<u32> for Who {
    fn from(operand: u32) -> Self {
        match operand {
            0 => Self::Everyone,
            9 => Self::Chosen,
            place => Self::Member(place),
        }
    }
}

impl From<Who> for u32 {
    fn from(who: Who) -> Self {
        match who {
            Who::Everyone => 0,
            Who::Chosen => 9,
            Who::Member(place) => place,
        }
    }
}

/// What an [`Op::PARTY_IS`] asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartyTest {
    /// What is compared: [`Kind::Race`], [`Kind::Sex`] or [`Kind::Class`].
    pub kind: Kind,
    /// Whether one member who passes is enough; otherwise all must.
    pub anyone: bool,
    /// A member with either value passes.
    pub values: [u32; 2],
}

impl From<&Instruction> for PartyTest {
    fn from(instruction: &Instruction) -> Self {
        let [race, sex, anyone, _, value, _, other] = instruction.args();
        let kind = match (race, sex) {
            (0, 0) => Kind::Class,
            (0, _) => Kind::Sex,
            _ => Kind::Race,
        };
        let other = if kind == Kind::Class && anyone == 0 {
            other
        } else {
            value
        };
        Self {
            kind,
            anyone: anyone != 0,
            values: [value, other],
        }
    }
}
