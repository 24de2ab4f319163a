//! Reads a source as a list of changes.

use std::collections::{BTreeMap, BTreeSet};

use middlegate_formats::read_toml;
use middlegate_script::{Kind, Names};
use serde::Deserialize;
use toml::{Spanned, Value};

use super::{Table, UNNUMBERED};
use crate::Mistake;
use crate::mistake::{MAX_FAULTS, sole_mistake};
use crate::text::{source_text, without_jargon, word};

/// The keys whose values are shown to the player. Every other string is a word of the format.
const PROSE: [&str; 2] = ["name", "text"];

/// The most entries in a source: all that can be added by name, and room for changes beside them.
const MAX_ENTRIES: usize = 12_000;

type Fields = BTreeMap<Spanned<String>, Value>;

/// One table of a source: what it says about one record.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry<T> {
    /// The name in brackets, in lower case.
    pub identifier: String,
    /// Its `number`, or the one that a spell or passage of this name always has. With none, the
    /// entry changes the record that has its identifier, or else adds one.
    pub number: Option<u16>,
    /// The line of the brackets, from 1.
    pub line: usize,
    /// The sprite that its `picture` names in quotes, and that line. The table alone does not
    /// give a sprite's number, so such a `picture` is not among the [keys](Self::keys).
    pub picture: Option<(String, usize)>,
    /// The record that it describes by itself.
    pub record: T,
    fields: toml::Table,
}

impl<T: Table> Entry<T> {
    /// The keys that it sets, `number` aside.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.fields.keys().map(String::as_str)
    }

    /// Sets those fields of `record` that the entry gives.
    pub fn apply(&self, record: &mut T) {
        // Each field stands alone, and `parse` has tried them all.
        if let Ok(changed) = with_fields(record, self.fields.clone()) {
            *record = changed;
        }
    }
}

/// A record's fields by their keys.
pub(super) fn fields_of<T: Table>(record: &T) -> toml::Table {
    toml::Table::try_from(record).unwrap_or_default()
}

fn with_fields<T: Table>(record: &T, fields: toml::Table) -> Result<T, toml::de::Error> {
    if fields.is_empty() {
        return Ok(record.clone());
    }
    let mut all = fields_of(record);
    all.extend(fields);
    T::deserialize(all)
}

/// Parses a source, whole or a mod's. The entries are in the order of the file, and no two have
/// the same identifier or number.
pub fn parse<T: Table>(text: &str) -> Result<Vec<Entry<T>>, Vec<Mistake>> {
    let text = source_text(T::SOURCE, text.as_bytes());
    // Counting the headings is much quicker than parsing.
    let is_heading = |line: &&str| line.starts_with('[') && !line.contains('.');
    check_count(text.lines().filter(is_heading).count())?;
    let tables: BTreeMap<Spanned<String>, Fields> =
        read_toml(text.as_bytes()).map_err(|error| vec![error.into()])?;
    check_count(tables.len())?;
    let mut tables = Vec::from_iter(tables);
    tables.sort_by_key(|(name, _)| name.span().start);

    let mut parser = Parser {
        line_ends: text.match_indices('\n').map(|(end, _)| end).collect(),
        names: Names::standard(),
        identifiers: BTreeSet::new(),
        numbers: BTreeMap::new(),
        mistakes: Vec::new(),
    };
    let mut entries = Vec::new();
    for (name, fields) in tables {
        entries.push(parser.entry(&name, fields));
        if parser.mistakes.len() >= MAX_FAULTS {
            break;
        }
    }
    if parser.mistakes.is_empty() {
        return Ok(entries);
    }
    parser.mistakes.sort_by_key(|mistake| mistake.line);
    parser.mistakes.truncate(MAX_FAULTS);
    Err(parser.mistakes)
}

fn check_count(entries: usize) -> Result<(), Vec<Mistake>> {
    if entries > MAX_ENTRIES {
        return Err(sole_mistake(format!(
            "a table has at most {MAX_ENTRIES} entries"
        )));
    }
    Ok(())
}

struct Parser {
    line_ends: Vec<usize>,
    /// Only to learn which identifiers scripts can spell.
    names: Names,
    identifiers: BTreeSet<String>,
    numbers: BTreeMap<u16, String>,
    mistakes: Vec<Mistake>,
}

impl Parser {
    fn line(&self, key: &Spanned<String>) -> usize {
        (self.line_ends).partition_point(|&end| end < key.span().start) + 1
    }

    fn note(&mut self, line: usize, result: Result<(), String>) {
        let mistake = result.err().map(|cause| Mistake::on_line(line, cause));
        self.mistakes.extend(mistake);
    }

    fn entry<T: Table>(&mut self, name: &Spanned<String>, fields: Fields) -> Entry<T> {
        let identifier = word(name.get_ref());
        let mut entry = Entry {
            number: T::standard_number(&identifier),
            identifier,
            line: self.line(name),
            picture: None,
            fields: toml::Table::new(),
            record: T::blank(UNNUMBERED),
        };
        let mut lines = BTreeMap::new();
        for (key, value) in fields {
            let (line, key) = (self.line(&key), word(key.get_ref()));
            let result = if lines.insert(key.clone(), line).is_some() {
                Err(format!("`{key}` is given twice"))
            } else {
                entry.set(key, value, line)
            };
            self.note(line, result);
        }
        let claimed = self.claim(&entry);
        self.note(entry.line, claimed);

        // Trying the fields one by one is slow, so it is done only to find the lines of mistakes.
        let number = entry.number.unwrap_or(UNNUMBERED);
        if let Ok(record) = try_fields(entry.fields.clone(), number) {
            entry.record = record;
        } else {
            for (key, value) in &entry.fields {
                let alone = toml::Table::from_iter([(key.clone(), value.clone())]);
                self.note(lines[key], try_fields::<T>(alone, number).map(drop));
            }
        }
        entry
    }

    /// Checks that the entry's identifier and number are usable, and its own.
    fn claim<T: Table>(&mut self, entry: &Entry<T>) -> Result<(), String> {
        let (identifier, noun) = (&entry.identifier, T::NOUN);
        if !T::OPEN && entry.number.is_none() {
            return Err(format!(
                "no {noun} is called `{identifier}`; docs/tables.md lists their names"
            ));
        }
        let kind = T::NAMES.unwrap_or(Kind::Item);
        (self.names.define(kind, identifier, 0)).map_err(|error| error.to_string())?;
        if !self.identifiers.insert(identifier.clone()) {
            return Err(format!("another {noun} is called `{identifier}`"));
        }
        let taken = |number| self.numbers.insert(number, identifier.clone());
        match entry.number.and_then(taken) {
            Some(other) => Err(format!("`{other}` has the same number")),
            None => Ok(()),
        }
    }
}

impl<T: Table> Entry<T> {
    fn set(&mut self, key: String, value: Value, line: usize) -> Result<(), String> {
        if key == "number" && T::OPEN {
            let number = u16::deserialize(value).map_err(|_| "`number` runs from 0 to 65535")?;
            self.number = Some(number);
        } else if T::KEYS.contains(&key.as_str()) {
            let value = match value {
                Value::String(name) if key == "picture" => {
                    self.picture = Some((word(&name), line));
                    return Ok(());
                }
                Value::String(text) if PROSE.contains(&key.as_str()) => plain(&text).into(),
                value => words(value),
            };
            self.fields.insert(key, value);
        } else {
            let keys = T::KEYS.join(", ");
            return Err(format!("there is no key `{key}`; the keys are {keys}"));
        }
        Ok(())
    }
}

fn try_fields<T: Table>(fields: toml::Table, number: u16) -> Result<T, String> {
    let key = fields.keys().next().cloned().unwrap_or_default();
    let record = with_fields(&T::blank(number), fields)
        .map_err(|error| format!("`{key}`: {}", without_jargon(error.message())))?;
    record.check(number).map_err(|error| error.to_string())?;
    Ok(record)
}

fn words(value: Value) -> Value {
    match value {
        Value::String(text) => word(&text).into(),
        Value::Array(list) => Value::Array(list.into_iter().map(words).collect()),
        Value::Table(table) => {
            let pairs = table.into_iter().map(|(key, value)| (word(&key), value));
            Value::Table(pairs.collect())
        }
        other => other,
    }
}

/// Undoes a word processor's punctuation, which the files cannot hold.
fn plain(text: &str) -> String {
    text.replace(['“', '”', '„'], "\"")
        .replace(['‘', '’'], "'")
        .replace(['–', '—'], "-")
        .replace('…', "...")
}
