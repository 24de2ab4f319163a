//! Makes a whole table from a full source.

use std::collections::BTreeMap;

use super::{Entry, Table, parse};
use crate::Mistake;
use crate::mistake::{MAX_FAULTS, sole_mistake};

/// The number of each identifier.
pub type Numbers = BTreeMap<String, u16>;

/// A table that fits its packed file.
#[derive(Clone, Debug, PartialEq)]
pub struct Built<T> {
    /// The records, by number. Those that no entry describes are blank.
    pub records: Vec<T>,
    /// Where each entry went.
    pub numbers: Numbers,
}

/// Lays out `entries` as a packed file would. One with no number takes the first that is free
/// and suits it.
pub fn build<T: Table>(entries: &[Entry<T>]) -> Result<Built<T>, Vec<Mistake>> {
    let (numbered, unnumbered): (Vec<_>, Vec<_>) =
        entries.iter().partition(|entry| entry.number.is_some());
    let mut placed = BTreeMap::new();
    let mut numbers = BTreeMap::new();
    let mut mistakes = Vec::new();
    for entry in numbered.into_iter().chain(unnumbered) {
        match place(entry, &placed) {
            Ok(number) => {
                placed.insert(number, entry.record.clone());
                numbers.insert(entry.identifier.clone(), number);
            }
            Err(cause) => mistakes.push(Mistake::on_line(entry.line, cause)),
        }
    }
    if !mistakes.is_empty() {
        mistakes.sort_by_key(|mistake| mistake.line);
        mistakes.truncate(MAX_FAULTS);
        return Err(mistakes);
    }
    let last = placed.keys().next_back().copied();
    let records = (last.into_iter().flat_map(|last| 0..=last))
        .map(|number| placed.remove(&number).unwrap_or_else(|| T::blank(number)))
        .collect();
    Ok(Built { records, numbers })
}

fn place<T: Table>(entry: &Entry<T>, placed: &BTreeMap<u16, T>) -> Result<u16, String> {
    let record = &entry.record;
    let free = || record.numbers().find(|number| !placed.contains_key(number));
    let number = entry.number.or_else(free).ok_or_else(|| {
        let (first, last) = record.numbers().into_inner();
        format!(
            "{} has no room: numbers {first} to {last} are taken. Remove one, or add this in a mod",
            T::PACKED
        )
    })?;
    record.pack(number).map_err(|error| error.to_string())?;
    Ok(number)
}

/// Turns a full source into its packed file, and the number of each identifier. `sprites` numbers
/// the pictures that entries name.
pub fn pack<T: Table>(text: &str, sprites: &Numbers) -> Result<(Vec<u8>, Numbers), Vec<Mistake>> {
    let entries = parse::<T>(text)?;
    let Built {
        mut records,
        numbers,
    } = build(&entries)?;
    let mut mistakes = Vec::new();
    for entry in &entries {
        let Some((name, line)) = &entry.picture else {
            continue;
        };
        match sprites.get(name) {
            Some(&sprite) => records[usize::from(numbers[&entry.identifier])].set_picture(sprite),
            None => {
                let cause = format!("`picture`: no numbered sprite here is called `{name}`");
                mistakes.push(Mistake::on_line(*line, cause));
            }
        }
    }
    if !mistakes.is_empty() {
        mistakes.truncate(MAX_FAULTS);
        return Err(mistakes);
    }
    if records.is_empty() {
        let noun = T::NOUN;
        return Err(sole_mistake(format!(
            "the file describes no {noun}; add one or remove it"
        )));
    }
    Ok((T::write_file(records).map_err(sole_mistake)?, numbers))
}
