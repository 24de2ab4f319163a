//! `items.toml`, `monsters.toml`, `spells.toml` and `strings.toml`: one TOML table a record.
//!
//! Everything here is generic over [`Table`], so one piece of code serves all four.
//! `docs/tables.md` lists the keys.

mod build;
mod entry;
mod kinds;
#[cfg(test)]
mod tests;
mod write;

use std::ops::RangeInclusive;

use middlegate_formats::{FormatError, Record};
use middlegate_script::Kind;

pub use build::{Built, Numbers, build, pack};
pub use entry::{Entry, parse};
pub use write::{identifiers, write};

/// The number to give [`Record::blank`] for a record that a mod adds by name.
pub const UNNUMBERED: u16 = u16::MAX;

/// A record that has a source file.
pub trait Table: Record {
    /// The name of the source file.
    const SOURCE: &str;
    /// The name of the packed file.
    const PACKED: &str;
    /// What one record is called in messages.
    const NOUN: &str;
    /// The kind of name that identifiers are in scripts, if they are one.
    const NAMES: Option<Kind> = None;
    /// Whether a source can hold records other than those with a standard identifier.
    const OPEN: bool = true;
    /// The comment at the top of a written source.
    const HEADING: &str;
    /// Every key but `number`, in the order in which they are written.
    const KEYS: &[&str];

    /// Decodes the packed file.
    fn read_file(bytes: &[u8]) -> Result<Vec<Self>, FormatError>;

    /// Encodes the packed file.
    fn write_file(records: Vec<Self>) -> Result<Vec<u8>, FormatError>;

    /// What the record's identifier is made from; empty if it has no name.
    fn label(&self, number: u16) -> &str;

    /// Shows it as another sprite, if it has one.
    fn set_picture(&mut self, _sprite: u16) {}

    /// The number that `identifier` has in every campaign, if it has one.
    fn standard_number(_identifier: &str) -> Option<u16> {
        None
    }

    /// The numbers that a packed file can give this record, when its entry has none.
    fn numbers(&self) -> RangeInclusive<u16> {
        1..=255
    }
}
