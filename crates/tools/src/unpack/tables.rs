//! Items, monsters, spells and prose.

use std::collections::BTreeMap;

use middlegate_content::Campaign;
use middlegate_sources::tables::{self, Numbers, Table};

use crate::Files;

pub(super) fn write(campaign: &Campaign, files: &mut Files) {
    write_table(&campaign.items, files);
    write_table(&campaign.monsters, files);
    write_table(&campaign.spells, files);
    write_table(&campaign.strings, files);
}

fn write_table<T: Table>(records: &BTreeMap<u16, T>, files: &mut Files) {
    if !records.is_empty() {
        files.insert(T::SOURCE.into(), tables::write(&padded(records)).into());
    }
}

/// The number of each identifier that the table's source will have.
pub(super) fn identifiers<T: Table>(records: &BTreeMap<u16, T>) -> Numbers {
    let numbered = tables::identifiers(&padded(records))
        .into_iter()
        .zip(0..=u16::MAX);
    // The source leaves blanks out.
    let is_written = |number: u16| {
        records
            .get(&number)
            .is_some_and(|record| *record != T::blank(number))
    };
    numbered.filter(|&(_, number)| is_written(number)).collect()
}

/// The records by position, with blanks in the gaps.
fn padded<T: Table>(records: &BTreeMap<u16, T>) -> Vec<T> {
    let numbers = records
        .keys()
        .next_back()
        .into_iter()
        .flat_map(|&last| 0..=last);
    let record = |number| {
        records
            .get(&number)
            .cloned()
            .unwrap_or_else(|| T::blank(number))
    };
    numbers.map(record).collect()
}
