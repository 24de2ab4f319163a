//! `event.dat`: each map's triggers, scripts and strings, and the banks of shared scripts.

use std::io::Cursor;

use binrw::{BinRead, binrw};
use serde::{Deserialize, Serialize};

use crate::bytes::{check_size, narrow, push_list, split_lists, to_bytes};
use crate::{Facing, FormatError, Tile};

const INDEX_ENTRY_SIZE: usize = 6;
const END_OF_TRIGGERS: [u8; 3] = [0; 3];

bitflags::bitflags! {
    /// The directions in which a trigger fires. Other bits are kept, and mean nothing.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    #[serde(transparent)]
    pub struct Facings: u8 {
        /// Facing north.
        const NORTH = 0x80;
        /// Facing east.
        const EAST = 0x40;
        /// Facing south.
        const SOUTH = 0x20;
        /// Facing west.
        const WEST = 0x10;
    }
}

impl Facings {
    /// Whether `facing` is among them.
    pub fn has(self, facing: Facing) -> bool {
        self.contains(facing.into())
    }
}

impl From<Facing> for Facings {
    fn from(facing: Facing) -> Self {
        Self::from_bits_retain(Self::NORTH.bits() >> facing as u8)
    }
}

/// Starts a script when the party stands on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Trigger {
    /// The tile.
    pub tile: Tile,
    /// The script's position in its record. The file holds it in one byte.
    pub script: u16,
    /// The ways that the party may face.
    pub facings: Facings,
}

/// The events of one map, or one bank.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EventRecord {
    /// The first that matches fires. A bank has none.
    pub triggers: Vec<Trigger>,
    /// The bytecode of each script, without its closing `FF`.
    pub scripts: Vec<Vec<u8>>,
    /// The bytes of each string, without its closing `FF`.
    pub strings: Vec<Vec<u8>>,
}

/// The content of `event.dat`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EventFile {
    /// One record a map, then from [`Self::FIRST_BANK`] the banks.
    pub records: Vec<EventRecord>,
}

#[binrw]
#[brw(big)]
struct IndexEntry {
    offset: u32,
    length: u16,
}

impl EventFile {
    /// Records from this one on are banks.
    pub const FIRST_BANK: usize = 60;
    /// The most bytes in a file: room for 256 full records. A byte may take a hundred once decoded.
    pub const MAX_SIZE: usize = 1 << 20;

    /// Decodes `event.dat`.
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        check_file_size(bytes)?;
        let mut unclaimed = bytes.len();
        let mut records = Vec::new();
        for (number, entry) in read_index(bytes)?.iter().enumerate() {
            let length = usize::from(entry.length);
            let record = (bytes.get(entry.offset as usize..))
                .and_then(|rest| rest.get(..length))
                .ok_or_else(|| FormatError::Truncated(record_name(number)))?;
            // Records that share bytes could make a small file fill the memory.
            unclaimed = (unclaimed.checked_sub(length))
                .ok_or_else(|| FormatError::Damaged("its records overlap".into()))?;
            records.push(EventRecord::read(record, number)?);
        }
        Ok(Self { records })
    }

    /// Encodes `event.dat`.
    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        let start = self.records.len() * INDEX_ENTRY_SIZE;
        let (mut out, mut body) = (Vec::new(), Vec::new());
        for (number, record) in self.records.iter().enumerate() {
            let record = record.write(number)?;
            out.extend(to_bytes(&IndexEntry {
                offset: narrow(start + body.len(), "the file's size")?,
                length: record.len() as u16,
            })?);
            body.extend(record);
        }
        out.extend(body);
        check_file_size(&out)?;
        Ok(out)
    }
}

fn check_file_size(bytes: &[u8]) -> Result<(), FormatError> {
    check_size(bytes)?;
    if bytes.len() > EventFile::MAX_SIZE {
        return Err(FormatError::DoesNotFit(format!(
            "the file is larger than the limit of {} MiB for events",
            EventFile::MAX_SIZE >> 20
        )));
    }
    Ok(())
}

/// The index ends where the first record begins.
fn read_index(bytes: &[u8]) -> Result<Vec<IndexEntry>, FormatError> {
    let mut reader = Cursor::new(bytes);
    let mut next = || {
        IndexEntry::read(&mut reader)
            .map_err(|error| FormatError::in_part("the index of records", &error))
    };
    let first = next()?;
    let size = first.offset as usize;
    if size == 0 || !size.is_multiple_of(INDEX_ENTRY_SIZE) {
        return Err(FormatError::Damaged(
            "it does not begin with an index of records".into(),
        ));
    }
    let others = (1..size / INDEX_ENTRY_SIZE).map(|_| next());
    std::iter::once(Ok(first)).chain(others).collect()
}

fn record_name(number: usize) -> String {
    let kind = if number < EventFile::FIRST_BANK {
        "map"
    } else {
        "bank"
    };
    format!("the record of {kind} {number}")
}

impl EventRecord {
    fn read(mut bytes: &[u8], number: usize) -> Result<Self, FormatError> {
        let damaged = |cause| FormatError::Damaged(format!("{} {cause}", record_name(number)));
        let mut record = Self::default();
        if bytes.is_empty() {
            return Ok(record);
        }
        if number < EventFile::FIRST_BANK {
            let entries = bytes.as_chunks().0;
            let count = (entries.iter().position(|&entry| entry == END_OF_TRIGGERS))
                .ok_or_else(|| damaged("has no end to its triggers"))?;
            record
                .triggers
                .extend(
                    entries[..count]
                        .iter()
                        .map(|&[tile, script, facings]| Trigger {
                            tile: Tile::from_byte(tile),
                            script: script.into(),
                            facings: Facings::from_bits_retain(facings),
                        }),
                );
            bytes = &bytes[(count + 1) * END_OF_TRIGGERS.len()..];
        }
        // The offset of the strings counts its own two bytes.
        let (scripts, strings) = bytes
            .split_first_chunk()
            .and_then(|(&offset, rest)| {
                rest.split_at_checked(u16::from_le_bytes(offset).checked_sub(2)?.into())
            })
            .ok_or_else(|| damaged("places its strings outside itself"))?;
        record.scripts.extend(split_lists(scripts).map(Vec::from));
        record.strings.extend(split_lists(strings).map(Vec::from));
        Ok(record)
    }

    /// The bytes that this record would have as record `number` of the file: at most 65,535.
    pub fn write(&self, number: usize) -> Result<Vec<u8>, FormatError> {
        let name = record_name(number);
        let mut out = Vec::new();
        for &Trigger {
            tile,
            script,
            facings,
        } in &self.triggers
        {
            let script = narrow(script, format_args!("a script's number in {name}"))?;
            let entry = [tile.to_byte(), script, facings.bits()];
            if entry == END_OF_TRIGGERS {
                return Err(FormatError::DoesNotFit(format!(
                    "{name} has a trigger at {tile} with no facing"
                )));
            }
            out.extend(entry);
        }
        if number < EventFile::FIRST_BANK {
            out.extend(END_OF_TRIGGERS);
        } else if !out.is_empty() {
            return Err(FormatError::DoesNotFit(format!(
                "{name} has triggers, which only maps can have"
            )));
        }
        let join = |lists: &[Vec<u8>], kind| {
            let mut joined = Vec::new();
            for (index, list) in lists.iter().enumerate() {
                push_list(&mut joined, list, format_args!("{kind} {index} in {name}"))?;
            }
            Ok(joined)
        };
        let (scripts, strings) = (
            join(&self.scripts, "script")?,
            join(&self.strings, "string")?,
        );
        let offset = scripts.len() + 2;
        narrow::<u16>(
            out.len() + offset + strings.len(),
            format_args!("the size in bytes of {name}"),
        )?;
        out.extend((offset as u16).to_le_bytes());
        out.extend(scripts);
        out.extend(strings);
        Ok(out)
    }
}
