//! A record's strings: in place where they can be, and the footer that keeps their numbers.

use std::collections::{HashMap, HashSet};

use super::listed;
use crate::program::is_storable;

pub(super) struct Texts<'a> {
    packed: &'a [Vec<u8>],
    shown: &'a [String],
    /// The strings that have each text, in order.
    numbers: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Texts<'a> {
    pub fn new(packed: &'a [Vec<u8>], shown: &'a [String]) -> Self {
        let mut numbers = HashMap::<_, Vec<_>>::new();
        for (number, text) in shown.iter().enumerate() {
            numbers.entry(text.as_str()).or_default().push(number);
        }
        Self {
            packed,
            shown,
            numbers,
        }
    }

    /// How a statement that has reached `column` names a string: by its text, if that leads to it.
    pub fn operand(&self, number: usize, column: usize) -> String {
        if self.is_in_place(number) {
            quoted(&self.shown[number], column)
        } else {
            number.to_string()
        }
    }

    /// `string 3 "..."`, if there is such a string.
    pub fn declaration(&self, number: usize) -> Option<String> {
        let bytes = self.packed.get(number)?;
        let head = format!("string {number}");
        Some(if self.is_quotable(number) {
            format!("{head} {}", quoted(&self.shown[number], head.len() + 1))
        } else {
            listed(
                &format!("{head} raw"),
                bytes.iter().map(|byte| format!("0x{byte:02X}")),
            )
        })
    }

    /// Given the strings that statements name, in the file's order: the `text_order` setting, if
    /// one is needed, and the declarations of the strings that it does not cover.
    pub fn numbering(&self, written: impl Iterator<Item = usize>) -> (Option<String>, Vec<String>) {
        let mut seen = HashSet::new();
        let is_free = |&number: &usize| self.is_quotable(number) && self.twins(number).len() == 1;
        let order: Vec<_> = written
            .filter(|&number| seen.insert(number))
            .filter(is_free)
            .collect();
        // Gaps are filled with empty strings, but the last string marks the end.
        let is_gap = |number: usize| self.shown[number].is_empty() && number + 1 < self.shown.len();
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
                .filter_map(|&number| self.declaration(number))
                .collect(),
        )
    }

    fn is_in_place(&self, number: usize) -> bool {
        number < self.shown.len() && self.is_quotable(number) && self.twins(number)[0] == number
    }

    /// Whether its text packs to the same bytes. A line break packs as `@`.
    fn is_quotable(&self, number: usize) -> bool {
        (self.packed[number].iter())
            .all(|&byte| byte == b'@' || byte != b'\n' && is_storable(byte.into()))
    }

    fn twins(&self, number: usize) -> &[usize] {
        &self.numbers[self.shown[number].as_str()]
    }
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
