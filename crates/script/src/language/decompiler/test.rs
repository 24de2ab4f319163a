//! The tests that decide a branch.

use std::fmt;

use super::Decompiler;
use crate::{EVEN_DAYS, Instruction, Kind, ODD_DAYS, Op, PartyTest};

/// A test, with every `not` pushed down to a single reading.
#[derive(Clone)]
pub(super) enum Test {
    /// How it reads when it holds, and when it does not.
    Simple(String, String),
    /// Parts of which all must hold, or else any.
    Joined { all: bool, parts: Vec<Test> },
}

impl Test {
    pub fn plain(text: &str) -> Self {
        let is_phrase = [" & ", " is ", " in ", " -= "]
            .iter()
            .any(|word| text.contains(word));
        let negated = if is_phrase {
            format!("not ({text})")
        } else {
            format!("not {text}")
        };
        Self::Simple(text.to_owned(), negated)
    }

    pub fn at_least(reading: &str, minimum: u32) -> Self {
        let minimum = compared(reading, minimum);
        Self::Simple(
            format!("{reading} >= {minimum}"),
            format!("{reading} < {minimum}"),
        )
    }

    pub fn within(reading: &str, first: u32, last: u32) -> Self {
        let [first, last] = [first, last].map(|number| compared(reading, number));
        if first == last {
            return Self::Simple(
                format!("{reading} == {first}"),
                format!("{reading} != {first}"),
            );
        }
        Self::plain(&format!("{reading} in {first}..{last}"))
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Simple(holds, fails) => Self::Simple(fails, holds),
            Self::Joined { all, parts } => Self::Joined {
                all: !all,
                parts: parts.into_iter().map(Self::negated).collect(),
            },
        }
    }

    /// This test if `holds`, or else its opposite.
    pub fn when(self, holds: bool) -> Self {
        if holds { self } else { self.negated() }
    }

    pub fn join(self, all: bool, other: Self) -> Self {
        let parts = [self, other].into_iter().flat_map(|test| match test {
            Self::Joined { all: same, parts } if same == all => parts,
            test => vec![test],
        });
        Self::Joined {
            all,
            parts: parts.collect(),
        }
    }

    /// How many readings it has.
    pub fn len(&self) -> usize {
        match self {
            Self::Simple(..) => 1,
            Self::Joined { parts, .. } => parts.iter().map(Self::len).sum(),
        }
    }
}

/// A number to compare a reading with: in hexadecimal, if the reading is of bits.
fn compared(reading: &str, number: u32) -> String {
    if reading.contains(" 0x") {
        format!("0x{number:02X}")
    } else {
        number.to_string()
    }
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (all, parts) = match self {
            Self::Simple(text, _) => return f.write_str(text),
            Self::Joined { all, parts } => (*all, parts),
        };
        let spell = |part: &Self| match part {
            Self::Simple(..) => part.to_string(),
            Self::Joined { .. } => format!("({part})"),
        };
        let parts: Vec<_> = parts.iter().map(spell).collect();
        let gap = if parts.iter().map(|part| part.len() + 5).sum::<usize>() > super::WIDTH - 8 {
            "\n    "
        } else {
            " "
        };
        f.write_str(&parts.join(&format!("{gap}{} ", if all { "and" } else { "or" })))
    }
}

impl Decompiler<'_> {
    /// The test that runs these instructions and holds if they leave the condition set: none,
    /// a reading, or a reading and its `at_least`.
    pub(super) fn test(&self, instructions: &[Instruction]) -> Option<Test> {
        let Some((reading, minimum)) = instructions.split_first() else {
            return Some(Test::plain("cond"));
        };
        let mut expected = instructions.to_vec();
        expected.push(Instruction::new(Op::SKIP_UNLESS, [0]));
        self.readings(reading)
            .map(|text| match minimum.first().map(Instruction::args) {
                Some([minimum]) => Test::at_least(&text, minimum),
                None => Test::plain(&text),
            })
            .find(|test| self.compiles_to(&format!("if {test} {{}}"), &expected))
    }

    /// The ways in which a test might spell an instruction, best first.
    pub(super) fn readings(&self, instruction: &Instruction) -> impl Iterator<Item = String> {
        let phrase = match (instruction.op, instruction.args()) {
            (Op::READ_VAR, _) => self.variable(instruction),
            (Op::READ_FIELD, [_, who, field, mask]) => self
                .masked_field(who, field, mask)
                .map(|field| field.replace("everyone.", "anyone.")),
            (Op::SUBTRACT_FIELD, _) => self.assignment(std::slice::from_ref(instruction)),
            (Op::IN_DAYS, [ODD_DAYS, ..]) => Some("odd_day".to_owned()),
            (Op::IN_DAYS, [EVEN_DAYS, ..]) => Some("even_day".to_owned()),
            (Op::PARTY_IS, _) => self.party_is(instruction.into()),
            _ => None,
        };
        phrase.into_iter().chain(self.call(instruction))
    }

    fn party_is(
        &self,
        PartyTest {
            kind,
            anyone,
            values,
        }: PartyTest,
    ) -> Option<String> {
        let who = if anyone { "anyone" } else { "everyone" };
        let [value, other] = values.map(|value| self.names.name_of(kind, value));
        Some(if kind == Kind::Class && value != other {
            format!("{who} is {}, {}", value?, other?)
        } else {
            format!("{who} is {}", value?)
        })
    }
}
