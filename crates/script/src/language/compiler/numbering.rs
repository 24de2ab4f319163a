//! Numbers for scripts and strings.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    ops::RangeInclusive,
};

use super::Checked;
use crate::language::{
    Diagnostic, Span,
    syntax::{Located, Word},
};

/// A record is at most 65,535 bytes, so none has more scripts or strings.
const MAX_ENTRIES: u32 = 65_536;
/// Each unused number takes memory, and a few bytes of source must not ask for megabytes.
const MAX_UNUSED: usize = 256;

/// A list in which the source may fix some entries' numbers. The others take the free numbers
/// from 1, as in the original's records, whose entry 0 is always empty.
#[derive(Default)]
pub(super) struct Numbering<T> {
    entries: BTreeMap<u32, T>,
    /// The numbers that the source fixes, and where.
    claimed: BTreeMap<u32, Span>,
    last_added: u32,
}

impl<T: Default> Numbering<T> {
    /// Sets a number aside.
    pub fn claim(&mut self, noun: &str, number: &Located<u32>) -> Checked<()> {
        let Located { value, span } = number;
        if *value >= MAX_ENTRIES {
            let message = format!("a {noun}'s number must be below {MAX_ENTRIES}");
            return Err(Diagnostic::new(span, message));
        }
        if self.claimed.insert(*value, span.clone()).is_some() {
            return Err(Diagnostic::new(
                span,
                format!("there is already a {noun} {value}"),
            ));
        }
        Ok(())
    }

    /// The number, if it was set aside.
    pub fn claimed(&self, noun: &str, number: &Located<u32>) -> Checked<u32> {
        let Located { value, span } = number;
        self.claimed
            .contains_key(value)
            .then_some(*value)
            .ok_or_else(|| {
                Diagnostic::new(span, format!("there is no {noun} {value}"))
                    .help(format!("declare `{noun} {value}` outside any script"))
            })
    }

    /// Gives a number that was set aside its entry.
    pub fn fill(&mut self, number: u32, entry: T) {
        if self.claimed.contains_key(&number) {
            self.entries.insert(number, entry);
        }
    }

    /// Adds an entry at the next free number.
    pub fn add(&mut self, entry: T) -> u32 {
        self.last_added += 1;
        while self.claimed.contains_key(&self.last_added) {
            self.last_added += 1;
        }
        self.entries.insert(self.last_added, entry);
        self.last_added
    }

    /// The entries by number, with empty ones in the gaps.
    pub fn into_list(mut self, noun: &str) -> Checked<Vec<T>> {
        let last = self.entries.keys().last().max(self.claimed.keys().last());
        let count = last.map_or(0, |last| last + 1);
        let unused = count as usize - self.entries.len();
        if let Some(highest) = self.claimed.values().last().filter(|_| unused > MAX_UNUSED) {
            let message =
                format!("{unused} {noun} numbers are unused; at most {MAX_UNUSED} may be");
            return Err(Diagnostic::new(highest, message).help("use lower numbers"));
        }
        let entry = |number| self.entries.remove(&number).unwrap_or_default();
        Ok((0..count).map(entry).collect())
    }
}

/// A record's strings. A text that is written twice is stored once.
#[derive(Default)]
pub(super) struct Strings {
    list: Numbering<Word>,
    numbers: HashMap<String, u32>,
    /// The numbers that the next new texts take.
    order: VecDeque<u32>,
}

impl Strings {
    pub fn declare(&mut self, number: &Located<u32>, text: &Word) -> Checked<()> {
        self.list.claim("string", number)?;
        self.list.fill(number.value, text.clone());
        self.numbers
            .entry(text.value.clone())
            .or_insert(number.value);
        Ok(())
    }

    /// Sets numbers aside for texts that are written in place.
    pub fn reserve(&mut self, numbers: &Located<RangeInclusive<u32>>) -> Checked<()> {
        for number in numbers.value.clone() {
            self.list
                .claim("string", &Located::new(number, &numbers.span))?;
            self.order.push_back(number);
        }
        Ok(())
    }

    pub fn declared(&self, number: &Located<u32>) -> Checked<u32> {
        self.list.claimed("string", number)
    }

    pub fn number_of(&mut self, text: &str, span: &Span) -> u32 {
        *self.numbers.entry(text.to_owned()).or_insert_with(|| {
            let text = Located::new(text.to_owned(), span);
            match self.order.pop_front() {
                Some(number) => {
                    self.list.fill(number, text);
                    number
                }
                None => self.list.add(text),
            }
        })
    }

    pub fn into_list(self) -> Checked<Vec<Word>> {
        self.list.into_list("string")
    }
}
