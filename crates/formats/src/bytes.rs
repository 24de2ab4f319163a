//! Plumbing that the codecs share.

use std::borrow::Cow;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use binrw::BinWrite;
use binrw::meta::WriteEndian;
use serde::de::DeserializeOwned;

use crate::FormatError;

/// The largest file that is read or written, in bytes.
pub const MAX_FILE_SIZE: usize = 16 << 20;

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

/// Decodes a text file: UTF-8, unless a byte order mark says otherwise. Every line end becomes `\n`.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\r') {
        return text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    text
}

/// The line, from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
        + 1
}

/// Decodes a TOML file.
pub fn read_toml<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, FormatError> {
    if bytes.len() > MAX_FILE_SIZE {
        return Err(FormatError::TooLarge);
    }
    let text = text(bytes);
    toml::from_str(&text).map_err(|error| FormatError::OnLine {
        line: line_at(&text, error.span().unwrap_or_default().start),
        cause: error.message().into(),
    })
}

pub(crate) fn check_size(bytes: &[u8]) -> Result<(), FormatError> {
    match bytes.len() {
        0 => Err(FormatError::Empty),
        1..=MAX_FILE_SIZE => Ok(()),
        _ => Err(FormatError::TooLarge),
    }
}

/// Splits a file into records of `N` bytes, each describing one map.
pub(crate) fn map_records<const N: usize>(bytes: &[u8]) -> Result<&[[u8; N]], FormatError> {
    check_size(bytes)?;
    match bytes.as_chunks() {
        (records, []) => Ok(records),
        (records, rest) => Err(FormatError::Truncated(format!(
            "map {}, after {} of its {N} bytes",
            records.len(),
            rest.len()
        ))),
    }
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
