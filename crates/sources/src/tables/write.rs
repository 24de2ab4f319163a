//! Writes records as a source.

use super::Table;
use super::entry::fields_of;

/// An identifier for each record, from its name: unique, and one that scripts can spell.
pub fn identifiers<T: Table>(records: &[T]) -> Vec<String> {
    let numbered = (0..=u16::MAX).zip(records);
    let labels = numbered.map(|(number, record)| record.label(number));
    let made = middlegate_script::identifiers(T::NOUN, labels.clone());
    // A standard identifier stays as it is, even where scripts have the same word.
    let choose = |(label, made): (&str, String)| match T::standard_number(label) {
        Some(_) => label.into(),
        None => made,
    };
    labels.zip(made).map(choose).collect()
}

/// The source of a whole table, which [`pack`](super::pack) turns back into the same bytes.
pub fn write<T: Table>(records: &[T]) -> String {
    let mut out = String::from(T::HEADING);
    let numbered = (0..=u16::MAX).zip(records).zip(identifiers(records));
    for ((number, record), identifier) in numbered {
        let blank = T::blank(number);
        // The last record gives the file its length.
        let is_last = T::OPEN && usize::from(number) + 1 == records.len();
        if *record == blank && !is_last {
            continue;
        }
        out += &format!("\n[{identifier}]\n");
        if T::OPEN {
            out += &format!("number = {number}\n");
        }
        let (fields, defaults) = (fields_of(record), fields_of(&blank));
        for &key in T::KEYS {
            if let Some(value) = fields.get(key)
                && defaults.get(key) != Some(value)
            {
                out += &format!("{key} = {value}\n");
            }
        }
    }
    out
}
