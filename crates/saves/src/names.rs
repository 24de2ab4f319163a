//! File names for what users type.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::Cause;

/// Ends the name of a slot's file.
const CURRENT: &str = ".save";
/// Ends the name of its previous copy.
const PREVIOUS: &str = ".previous";
/// Begins the number that keeps apart two slots whose names differ only in letter case.
const TWIN: char = '~';
/// The longest escaped name. With its endings, it fits in any file system's 255 bytes.
const MAX_LENGTH: usize = 230;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b' ')
    .remove(b'-')
    .remove(b'_')
    .remove(b',')
    .remove(b'\'')
    .remove(b'(')
    .remove(b')');

/// Whether Windows takes a file of this name, with any extension, for a device.
fn is_device(name: &str) -> bool {
    matches!(
        name.to_ascii_lowercase().as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'0'..=b'9']
            | [b'l', b'p', b't', b'0'..=b'9']
    )
}

/// A text as a name that is an ordinary file's on every system.
fn escape(text: &str) -> String {
    let mut name = utf8_percent_encode(text, ESCAPED).to_string();
    // Windows drops a space at the end.
    if (name.ends_with(' ') || is_device(&name))
        && let Some(last) = name.pop()
    {
        name += &format!("%{:02X}", u32::from(last));
    }
    name
}

/// The name of a campaign's folder.
pub(crate) fn folder(campaign: &str) -> String {
    let name = escape(campaign);
    match name.get(..MAX_LENGTH) {
        None if !name.is_empty() => name,
        start => {
            let digest = crc32fast::hash(campaign.as_bytes());
            format!("{}{TWIN}{digest:08x}", start.unwrap_or_default())
        }
    }
}

/// What the names of a slot's two files begin with.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stem(String);

impl Stem {
    fn of_file(file: &str) -> Option<Self> {
        let stem = file.strip_suffix(CURRENT).or(file.strip_suffix(PREVIOUS))?;
        // Hidden files, such as those that macOS leaves on other systems' disks, are no saves.
        (!file.starts_with('.')).then(|| Self(stem.to_owned()))
    }

    fn slot(&self) -> String {
        let twin = (self.0.rsplit_once(TWIN)).filter(|(_, number)| number.parse::<u32>().is_ok());
        let name = twin.map_or(&*self.0, |(name, _)| name);
        percent_decode_str(name).decode_utf8_lossy().into_owned()
    }

    pub fn current(&self) -> String {
        format!("{}{CURRENT}", self.0)
    }

    pub fn previous(&self) -> String {
        format!("{}{PREVIOUS}", self.0)
    }
}

/// The slots in a folder. They are found from its files, so a save can be copied or renamed.
pub(crate) struct Slots(pub BTreeMap<String, Stem>);

impl Slots {
    pub fn among(mut files: Vec<String>) -> Self {
        // Should two files stand for one slot, the same one always does.
        files.sort_unstable();
        let stems = files.iter().filter_map(|file| Stem::of_file(file));
        Self(stems.map(|stem| (stem.slot(), stem)).collect())
    }

    /// The stem that a slot has, or else one that no other has in any letter case.
    pub fn stem(&self, slot: &str) -> Result<Stem, Cause> {
        if let Some(stem) = self.0.get(slot) {
            return Ok(stem.clone());
        }
        let name = escape(slot);
        if !(1..=MAX_LENGTH).contains(&name.len()) {
            return Err(Cause::BadName);
        }
        let (mut stem, mut number) = (name.clone(), 1);
        while (self.0.values()).any(|other| other.0.eq_ignore_ascii_case(&stem)) {
            number += 1;
            stem = format!("{name}{TWIN}{number}");
        }
        Ok(Stem(stem))
    }
}
