//! Plumbing that the codecs share.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use binrw::BinWrite;
use binrw::meta::WriteEndian;

use crate::FormatError;

/// The largest file that is read or written, in bytes.
pub const MAX_FILE_SIZE: usize = 16 << 20;

/// Ids are 16 bits wide.
const MAX_RECORDS: usize = 1 << 16;

/// Ends a script, a string or an animation list.
pub(crate) const END: u8 = 0xFF;

/// Reads a file or a pipe, unless it is larger than [`MAX_FILE_SIZE`].
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let (file, limit) = (File::open(path)?, MAX_FILE_SIZE as u64);
    let size = file.metadata()?.len();
    let mut bytes = Vec::with_capacity(size.min(limit) as usize);
    if size > limit || file.take(limit + 1).read_to_end(&mut bytes)? > MAX_FILE_SIZE {
        return Err(io::Error::other(FormatError::TooLarge));
    }
    Ok(bytes)
}

pub(crate) fn check_size(bytes: &[u8]) -> Result<(), FormatError> {
    match bytes.len() {
        0 => Err(FormatError::Empty),
        1..=MAX_FILE_SIZE => Ok(()),
        _ => Err(FormatError::TooLarge),
    }
}

/// Splits a file into records of `N` bytes, each describing one `noun`.
pub(crate) fn records<'a, const N: usize>(
    bytes: &'a [u8],
    noun: &str,
) -> Result<&'a [[u8; N]], FormatError> {
    check_size(bytes)?;
    let (records, rest) = bytes.as_chunks();
    if !rest.is_empty() {
        return Err(FormatError::Truncated(format!(
            "{noun} {}, after {} of its {N} bytes",
            records.len(),
            rest.len()
        )));
    }
    check_record_count(records.len(), noun)?;
    Ok(records)
}

pub(crate) fn check_record_count(count: usize, noun: &str) -> Result<(), FormatError> {
    if count > MAX_RECORDS {
        return Err(FormatError::DoesNotFit(format!(
            "there are {count} {noun}s; the limit is {MAX_RECORDS}"
        )));
    }
    Ok(())
}

/// The lists in `bytes`, each ended by [`END`]. The last may lack its end.
pub(crate) fn split_lists(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes
        .split_inclusive(|&byte| byte == END)
        .map(|list| list.strip_suffix(&[END]).unwrap_or(list))
}

/// Appends `list` and its [`END`].
pub(crate) fn push_list(
    out: &mut Vec<u8>,
    list: &[u8],
    what: impl Display,
) -> Result<(), FormatError> {
    if list.contains(&END) {
        return Err(FormatError::DoesNotFit(format!(
            "{what} holds the value 255, which would end it early"
        )));
    }
    out.extend(list);
    out.push(END);
    Ok(())
}

/// Converts a number to the width that a file gives it.
pub(crate) fn narrow<T: TryFrom<usize>>(
    value: impl Into<usize>,
    what: impl Display,
) -> Result<T, FormatError> {
    let value = value.into();
    T::try_from(value).map_err(|_| {
        let most = (1u64 << (8 * size_of::<T>())) - 1;
        FormatError::DoesNotFit(format!("{what} is {value}; the file holds at most {most}"))
    })
}

pub(crate) fn to_bytes<T>(value: &T) -> Result<Vec<u8>, FormatError>
where
    T: for<'a> BinWrite<Args<'a> = ()> + WriteEndian,
{
    let mut out = Cursor::new(Vec::new());
    value
        .write(&mut out)
        .map_err(|error| FormatError::in_part("a record", &error))?;
    Ok(out.into_inner())
}
