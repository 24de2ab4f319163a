//! The `.DAT` files. Their records are the Amiga's; only the packing and the padding differ.

use middlegate_formats::FormatError;

use super::packing::{MAX_WHOLE, unpack, unpack_all};

/// The files that are one packed segment. `STR.DAT` has the same lines as the Amiga's, which only
/// has scraps of an older text after them.
pub(crate) const PACKED_WHOLE: [&str; 3] = ["attrib.dat", "monsters.dat", "str.dat"];
/// The sizes under DOS, and on the Amiga, which pads these files.
pub(crate) const ROSTER_SIZES: [usize; 2] = [8292, 8320];
pub(crate) const SPELLS_SIZES: [usize; 2] = [192, 256];
/// An offset of 32 bits and a length of 16, in the index of `event.dat`.
pub(crate) const EVENT_ENTRY_SIZE: usize = 6;

type Conversion = fn(&[u8]) -> Result<Vec<u8>, FormatError>;

/// How the file of this name becomes the Amiga's of the same name, unless they are alike.
pub(super) fn conversion(name: &str) -> Option<Conversion> {
    Some(match name {
        "map.dat" => |bytes| Ok(unpack_all::<2>(bytes)?.concat()),
        "roster.dat" => |bytes| Ok(amiga_roster(bytes)),
        "spells.dat" => |bytes| Ok(pad(bytes, SPELLS_SIZES)),
        _ if PACKED_WHOLE.contains(&name) => |bytes| unpack(bytes, 0, MAX_WHOLE),
        _ => return None,
    })
}

/// A roster of either release, as the Amiga has it.
pub fn amiga_roster(bytes: &[u8]) -> Vec<u8> {
    pad(bytes, ROSTER_SIZES)
}

/// Some rosters have a byte more. A file of a wrong size is left for its reader to refuse.
fn pad(bytes: &[u8], [dos, amiga]: [usize; 2]) -> Vec<u8> {
    let mut out = bytes.to_vec();
    if (dos..amiga).contains(&out.len()) {
        out.truncate(dos);
        out.resize(amiga, 0);
    }
    out
}

/// `event.dat`, from the records of the two files, each of which leaves the other's empty.
pub(super) fn events(halves: &[Vec<Vec<u8>>]) -> Vec<u8> {
    let count = halves.iter().map(Vec::len).max().unwrap_or_default();
    let (mut index, mut body) = (Vec::new(), Vec::new());
    for number in 0..count {
        let mut records = halves.iter().filter_map(|half| half.get(number));
        let record = records.find(|record| !record.is_empty());
        let record = record.map_or(&[][..], Vec::as_slice);
        index.extend(((count * EVENT_ENTRY_SIZE + body.len()) as u32).to_be_bytes());
        index.extend((record.len() as u16).to_be_bytes());
        body.extend_from_slice(record);
    }
    [index, body].concat()
}
