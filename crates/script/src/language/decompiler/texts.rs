//! A record's strings: in place where they can be, and the footer that keeps their numbers.

use std::collections::{HashMap, HashSet};

use super::{listed, raw};
use crate::{Instruction, Kind, MAX_PACKED_ENTRIES, OpTable, program::is_storable};

/// A text whose copies would add up to more bytes than this is written once, with a number.
const MAX_REPEATED: usize = 8192;

pub(super) struct Texts<'a> {
    packed: &'a [Vec<u8>],
    shown: &'a [String],
    forms: Vec<Form>,
}

/// How statements name a string.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// By its text, which no other string has.
    Unique,
    /// By its text, which leads to it if it is declared before the others that have that text.
    First,
    Number,
}

impl<'a> Texts<'a> {
    /// `used` gives a string's number once for each instruction that shows it.
    pub fn new(
        packed: &'a [Vec<u8>],
        shown: &'a [String],
        used: impl Iterator<Item = usize>,
    ) -> Self {
        let mut copied = vec![0; shown.len()];
        for number in used.filter(|&number| number < shown.len()) {
            copied[number] += shown[number].len();
        }
        let (mut forms, mut firsts) = (Vec::new(), HashMap::new());
        for (number, text) in shown.iter().enumerate() {
            let first = *firsts.entry(text).or_insert(number);
            let in_place =
                first == number && copied[number] <= MAX_REPEATED && is_quotable(&packed[number]);
            forms.push(if in_place { Form::Unique } else { Form::Number });
            if first != number && forms[first] == Form::Unique {
                forms[first] = Form::First;
            }
        }
        Self {
            packed,
            shown,
            forms,
        }
    }

    /// How a statement that has reached `column` names a string: by its text, if that leads to it.
    pub fn operand(&self, number: usize, column: usize) -> String {
        match self.forms.get(number) {
            Some(Form::Unique | Form::First) => quoted(&self.shown[number], column),
            _ => number.to_string(),
        }
    }

    /// A declaration, if there is such a string, that lets [`Self::operand`] compile on its own.
    pub fn trial_declaration(&self, number: usize) -> Option<String> {
        Some(match self.forms.get(number)? {
            // No packed text has this letter, so no operand can lead to it by mistake.
            Form::Number => format!("string {number} \"é\""),
            _ => self.declaration(number),
        })
    }

    fn declaration(&self, number: usize) -> String {
        let (head, bytes) = (format!("string {number}"), &self.packed[number]);
        if is_quotable(bytes) {
            format!("{head} {}", quoted(&self.shown[number], head.len() + 1))
        } else {
            raw(&format!("{head} raw"), bytes)
        }
    }

    /// Given the strings that statements name, in the file's order: the `text_order` setting, if
    /// one is needed, and the declarations of the strings that it does not cover.
    pub fn numbering(&self, written: impl Iterator<Item = usize>) -> (Option<String>, Vec<String>) {
        let mut seen = HashSet::new();
        let is_free = |&number: &usize| self.forms[number] == Form::Unique;
        let order: Vec<_> = written
            .filter(|&number| seen.insert(number))
            .filter(is_free)
            .collect();
        // Gaps are filled with empty strings, but only so many, and the last string marks the end.
        let is_gap = |number: usize| {
            self.shown[number].is_empty() && number + 1 < self.shown.len().min(MAX_PACKED_ENTRIES)
        };
        let declared: Vec<_> = (0..self.shown.len())
            .filter(|number| {
                if seen.contains(number) {
                    !is_free(number)
                } else {
                    !is_gap(*number)
                }
            })
            .collect();

        let free_numbers = (1..).filter(|number| declared.binary_search(number).is_err());
        let is_natural = free_numbers.take(order.len()).eq(order.iter().copied());
        let runs = order.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, .., last] => format!("{first}..{last}"),
            _ => run[0].to_string(),
        });
        (
            (!is_natural).then(|| listed("text_order", runs)),
            declared
                .iter()
                .map(|&number| self.declaration(number))
                .collect(),
        )
    }
}

/// Whether a string's text packs to the same bytes. A line break packs as `@`.
fn is_quotable(bytes: &[u8]) -> bool {
    bytes
        .iter()
        .all(|&byte| byte == b'@' || byte != b'\n' && is_storable(byte.into()))
}

/// The numbers of the strings that an instruction shows.
pub(super) fn shown_by(instruction: &Instruction, ops: &OpTable) -> impl Iterator<Item = usize> {
    let operands = ops
        .get(instruction.op)
        .into_iter()
        .flat_map(|spec| &spec.operands);
    (operands.zip(&instruction.operands))
        .filter(|(operand, _)| operand.kind == Kind::Text)
        .map(|(_, &number)| number as usize)
}

/// A text in quotes, each line under the first, which starts at `column`.
pub(super) fn quoted(text: &str, column: usize) -> String {
    let escaped = |c: char| match c {
        '\n' => format!("\"\n{:column$}\"", ""),
        '"' | '\\' => format!("\\{c}"),
        ' '..='~' => c.to_string(),
        _ => format!("\\x{:02X}", u32::from(c)),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}
