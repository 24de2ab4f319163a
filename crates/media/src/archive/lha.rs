//! The headers and the entries of an LHA archive.

use std::fmt::Display;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex};

use delharc::{LhaDecodeReader, LhaHeader};

use super::{Listing, lock, unpack};

fn unreadable(cause: impl Display) -> io::Error {
    io::Error::other(format!("this is not a readable LHA archive: {cause}"))
}

pub(super) fn list(
    reader: impl Read + Seek + Send + 'static,
    listing: &mut Listing,
) -> io::Result<()> {
    let shared = Arc::new(Mutex::new(reader));
    let reader = &mut *lock(&shared);
    let length = reader.seek(SeekFrom::End(0))?;
    let mut next = 0;
    loop {
        let start = reader.seek(SeekFrom::Start(next))?;
        let Some(header) = LhaHeader::read(reader).map_err(unreadable)? else {
            return Ok(());
        };
        next = (reader.stream_position()?).saturating_add(header.compressed_size);
        let slash = if header.is_directory() { "/" } else { "" };
        let name = header.parse_pathname_to_str() + slash;
        let shared = shared.clone();
        listing.add(&name, header.original_size, move || {
            read_entry(&mut *lock(&shared), start)
        })?;
        if next > length {
            return Err(unreadable("it is cut short"));
        }
    }
}

fn read_entry(mut reader: impl Read + Seek, start: u64) -> io::Result<Vec<u8>> {
    reader.seek(SeekFrom::Start(start))?;
    let mut entry = LhaDecodeReader::new(reader)?;
    if !entry.is_decoder_supported() {
        let method = entry.header().compression.escape_ascii();
        return Err(io::Error::other(format!(
            "its method of packing, {method}, is not supported; unpack the archive, and name the folder"
        )));
    }
    let size = entry.header().original_size;
    let damaged = |cause: &dyn Display| io::Error::other(format!("the file is damaged: {cause}"));
    let bytes = unpack(&mut entry, size).map_err(|cause| damaged(&cause))?;
    entry.crc_check().map_err(|cause| damaged(&cause))?;
    Ok(bytes)
}
