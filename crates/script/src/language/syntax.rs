//! The syntax tree. Names are not yet looked up.

use std::ops::RangeInclusive;

use middlegate_formats::Tile;

use super::diagnostic::Span;

/// A value, and where it was written.
#[derive(Clone, Debug, Default)]
pub(super) struct Located<T> {
    pub value: T,
    pub span: Span,
}

impl<T> Located<T> {
    pub fn new(value: T, span: &Span) -> Self {
        Self {
            value,
            span: span.clone(),
        }
    }
}

pub(super) type Word = Located<String>;
pub(super) type Block = Vec<Statement>;

/// Something at the top of a file.
pub(super) enum Item {
    /// `on (5, 15) facing north { ... }`
    On {
        places: Vec<Place>,
        target: Target,
        span: Span,
    },
    /// `script 3 { ... }`
    Script { number: Located<u32>, body: Block },
    /// `string 3 "..."`
    String { number: Located<u32>, text: Word },
    /// `string 3 raw 0xC1, 0x0A`
    RawString {
        number: Located<u32>,
        bytes: Located<Vec<u8>>,
    },
    /// `layout { ... }`
    Layout(Vec<Setting>),
}

/// A line of `layout`: a choice about the packed record that makes no difference in play.
pub(super) enum Setting {
    /// `sorted_triggers`
    SortedTriggers,
    /// `text_order 1..8, 12, 9`
    TextOrder(Vec<Located<RangeInclusive<u32>>>),
    /// `item_padding 1`
    ItemPadding(u32),
    /// `unchecked`
    Unchecked,
}

/// What a trigger runs.
pub(super) enum Target {
    Body(Block),
    Script(Located<u32>),
}

/// Tiles that share their facings. No facings means all four.
pub(super) struct Place {
    pub tiles: Vec<Located<Tile>>,
    pub facings: Vec<Located<Atom>>,
}

pub(super) enum Statement {
    Call(Call),
    Assign(Box<Assignment>),
    /// `goto too_poor`
    Goto(Word),
    /// `too_poor:`
    Mark(Word),
    /// `if`, any `else if`s, and `else`
    If {
        arms: Vec<Arm>,
        otherwise: Block,
    },
}

/// `lamp = 1`, or with a member, `chosen.might += roll 3`. It is boxed, to keep other statements small.
pub(super) struct Assignment {
    pub who: Option<Word>,
    pub name: Word,
    /// The bits that `=` replaces, as in `chosen.quests_1 & 0x0F = 3`.
    pub mask: Option<Located<Value>>,
    pub change: Change,
    pub value: Located<Argument>,
    /// The arguments of `value`, if that names an opcode.
    pub rest: Vec<Located<Argument>>,
    pub span: Span,
}

pub(super) struct Arm {
    pub test: Located<Test>,
    pub body: Block,
}

/// A name and what follows it on the line.
pub(super) struct Call {
    pub name: Word,
    pub arguments: Vec<Located<Argument>>,
}

impl Call {
    pub fn span(&self) -> Span {
        let last = self
            .arguments
            .last()
            .map_or(&self.name.span, |last| &last.span);
        self.name.span.start..last.end
    }
}

#[derive(Clone)]
pub(super) enum Atom {
    Number(u32),
    Word(String),
}

/// Numbers or names joined by `|`; most often just one.
pub(super) type Value = Vec<Located<Atom>>;

#[derive(Clone)]
pub(super) enum Argument {
    Value(Value),
    Text(String),
    Tile(Tile),
    /// `rat * 3`
    Repeated(Value, u32),
}

impl Argument {
    /// The word, if that is all it is.
    pub fn word(&self) -> Option<&str> {
        match self {
            Self::Value(atoms) => match atoms.as_slice() {
                [
                    Located {
                        value: Atom::Word(word),
                        ..
                    },
                ] => Some(word),
                _ => None,
            },
            _ => None,
        }
    }
}

pub(super) enum Test {
    Not(Box<Test>),
    All(Vec<Test>),
    Any(Vec<Test>),
    /// `chosen.gems -= 5`
    Subtract(Box<Assignment>),
    /// `anyone is elf`
    Is {
        who: Word,
        options: Vec<Word>,
    },
    /// `roll 6 >= 4`; with no comparison, true unless 0.
    Read {
        source: Source,
        comparison: Option<(Comparison, Located<Value>)>,
    },
}

pub(super) enum Source {
    /// An opcode, a variable or a keyword such as `victory`.
    Call(Call),
    /// `anyone.quests_1 & 4`
    Field {
        who: Word,
        field: Word,
        mask: Option<Located<Value>>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    /// `in 2..5`, with its last number.
    UpTo(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Set,
    Add,
    Subtract,
    SetBits,
    KeepBits,
}
