//! Bits, names and rows of records.

use encoding_rs::mem::decode_latin1;

use super::Record;
use crate::FormatError;
use crate::bytes::{check_record_count, check_size, records};

/// Decodes any whole number of records of `N` bytes, each describing one `noun`.
pub(super) fn read_records<T, const N: usize>(
    bytes: &[u8],
    noun: &str,
    unpack: impl Fn(u16, &[u8; N]) -> T,
) -> Result<Vec<T>, FormatError> {
    let numbered = (0..=u16::MAX).zip(records(bytes, noun)?);
    Ok(numbered
        .map(|(number, record)| unpack(number, record))
        .collect())
}

pub(super) fn write_records<T: Record>(records: &[T], noun: &str) -> Result<Vec<u8>, FormatError> {
    check_record_count(records.len(), noun)?;
    let mut out = Vec::new();
    for (number, record) in (0..=u16::MAX).zip(records) {
        let named = |error| FormatError::DoesNotFit(format!("{noun} {number}: {error}"));
        out.extend(record.pack(number).map_err(named)?);
    }
    check_size(&out)?;
    Ok(out)
}

pub(super) fn require(fits: bool, cause: impl FnOnce() -> String) -> Result<(), FormatError> {
    fits.then_some(())
        .ok_or_else(|| FormatError::DoesNotFit(cause()))
}

/// `value`, if it is no more than `most`.
pub(super) fn at_most(value: u8, most: u8, key: &str) -> Result<u8, FormatError> {
    require(value <= most, || {
        format!("`{key}` cannot be {value}: it runs from 0 to {most}")
    })?;
    Ok(value)
}

pub(super) const fn bit(byte: u8, place: u8) -> bool {
    byte >> place & 1 != 0
}

pub(super) const fn flag(set: bool, place: u8) -> u8 {
    (set as u8) << place
}

/// The members of `all` whose bit is set, counting from the lowest.
pub(super) fn from_mask<T: Copy>(all: &[T], mask: u8) -> Vec<T> {
    let members = (0..).zip(all).filter(|&(place, _)| bit(mask, place));
    members.map(|(_, &member)| member).collect()
}

pub(super) fn to_mask<T: PartialEq>(all: &[T], members: &[T]) -> u8 {
    let places = (0..).zip(all);
    places
        .map(|(place, member)| flag(members.contains(member), place))
        .sum()
}

/// A name without its padding. The file has the bits of `flipped` inverted in each byte.
pub(super) fn read_name(bytes: &[u8], flipped: u8) -> String {
    let bytes: Vec<_> = bytes.iter().map(|byte| byte ^ flipped).collect();
    decode_latin1(&bytes).trim_end_matches(' ').into()
}

pub(super) fn write_name(name: &str, size: usize, flipped: u8) -> Result<Vec<u8>, FormatError> {
    let mut bytes = latin1(name)?;
    require(bytes.len() <= size, || {
        format!(
            "`name` has {} characters; shorten it to {size}",
            bytes.len()
        )
    })?;
    bytes.resize(size, b' ');
    Ok(bytes.iter().map(|byte| byte ^ flipped).collect())
}

pub(super) fn latin1(text: &str) -> Result<Vec<u8>, FormatError> {
    let narrow = |character: char| {
        u8::try_from(character).map_err(|_| {
            FormatError::DoesNotFit(format!(
                "the file cannot hold `{character}`; use ASCII or Latin-1 characters"
            ))
        })
    };
    text.chars().map(narrow).collect()
}
