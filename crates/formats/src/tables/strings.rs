//! `str.dat`: the prose of the taverns, shops and ending.
//!
//! The file is a row of lines with no index. Each screen takes a fixed count of them in turn, and
//! each such run is a [`Passage`].

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Record;
use super::packing::{latin1, require, write_records};
use crate::FormatError;
use crate::bytes::check_size;

/// What is added to a stored byte to give its character.
const CIPHER: u8 = 28;
/// The character that ends a line in the file.
const LINE_END: u8 = 0x1D;
const TOWNS: usize = 5;

/// Each run of passages: its name, how many it has in each dimension, and the lines of each.
const LAYOUT: &[(&str, &[usize], usize)] = &[
    ("joke", &[22], 4),
    ("tavern_greeting", &[TOWNS], 4),
    ("tavern_menu", &[], 6),
    ("tavern_farewell", &[], 2),
    ("tavern_no_gold", &[], 2),
    ("tavern_unwell", &[], 2),
    ("tavern_good_drink", &[], 2),
    ("tavern_bad_drink", &[], 2),
    ("tavern_bad_meal", &[], 2),
    ("tavern_good_meal", &[], 2),
    ("tavern_rumour", &[TOWNS, 4], 2),
    ("tavern_tip", &[TOWNS, 4], 2),
    ("tavern_drinks", &[], 6),
    ("tavern_meal", &[TOWNS, 3], 2),
    ("smith_farewell", &[], 2),
    ("smith_pack_full", &[], 2),
    ("smith_no_gold", &[], 2),
    ("smith_no_item", &[], 2),
    ("smith_unwell", &[], 2),
    ("smith_greeting", &[TOWNS], 4),
    ("smith_menu", &[], 6),
    ("ending_guardian", &[], 4),
    ("ending_machine", &[], 4),
    ("ending_message", &[], 14),
    ("ending_cryptogram", &[], 4),
    ("ending_victory", &[], 11),
    ("ending_score", &[], 10),
    ("guild_greeting", &[TOWNS], 3),
    ("temple_greeting", &[TOWNS], 3),
    ("temple_labels", &[], 4),
    ("temple_menu", &[], 6),
    ("guild_menu", &[], 1),
    ("guild_members_only", &[], 3),
    ("temple_donation", &[], 4),
    ("temple_farewell", &[], 4),
    ("temple_unwell", &[], 4),
    ("temple_no_gold", &[], 4),
    ("temple_cured", &[], 4),
    ("temple_realigned", &[], 4),
    ("temple_no_spell", &[], 4),
];

/// The name of what follows the last whole passage.
const LEFTOVER: &str = "leftover";

/// The name and the count of lines of each passage, by number.
static PASSAGES: LazyLock<Vec<(String, usize)>> = LazyLock::new(|| {
    let runs = LAYOUT.iter().flat_map(|&(name, dimensions, lines)| {
        let names = dimensions.iter().fold(vec![name.into()], |names, &count| {
            let numbered = |name: String| (1..=count).map(move |place| format!("{name}_{place}"));
            names.into_iter().flat_map(numbered).collect()
        });
        names.into_iter().map(move |name| (name, lines))
    });
    runs.collect()
});

/// One greeting, rumour, menu or the like.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passage {
    /// Its lines, with `\n` between them; `None` if the file ends before it.
    pub text: Option<String>,
}

impl Passage {
    /// Every passage's name, by number, such as `tavern_greeting_1`.
    pub fn names() -> impl Iterator<Item = &'static str> {
        let names = PASSAGES.iter().map(|(name, _)| name.as_str());
        names.chain([LEFTOVER])
    }

    /// The number of the passage called `name`.
    pub fn number_of(name: &str) -> Option<u16> {
        let mut names = (0..).zip(Self::names());
        names.find_map(|(number, other)| (other == name).then_some(number))
    }
}

/// Exchanges the file's end of line with ours, so that every byte has a character.
const fn swap_line_ends(byte: u8) -> u8 {
    match byte {
        LINE_END => b'\n',
        b'\n' => LINE_END,
        other => other,
    }
}

impl Record for Passage {
    fn blank(_: u16) -> Self {
        Self::default()
    }

    fn check(&self, number: u16) -> Result<(), FormatError> {
        self.pack(number).map(drop)
    }

    fn pack(&self, number: u16) -> Result<Vec<u8>, FormatError> {
        let mut text = self.text.clone().unwrap_or_default();
        if let Some(&(_, room)) = PASSAGES.get(usize::from(number)) {
            text.truncate(text.trim_end_matches('\n').len());
            let lines = text.split('\n').count();
            require(lines <= room, || {
                format!("`text` has {lines} lines; shorten it to {room}")
            })?;
            text += &"\n".repeat(room - lines + 1);
        }
        let encode = |byte| swap_line_ends(byte).wrapping_sub(CIPHER);
        Ok(latin1(&text)?.into_iter().map(encode).collect())
    }
}

/// The content of `str.dat`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StringFile {
    /// The passages, in the order of [`Passage::names`].
    pub passages: Vec<Passage>,
}

impl StringFile {
    /// Decodes a file of any length.
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        check_size(bytes)?;
        let decode = |byte: &u8| char::from(swap_line_ends(byte.wrapping_add(CIPHER)));
        let text: String = bytes.iter().map(decode).collect();
        let mut passages = vec![Passage::default(); PASSAGES.len()];
        let mut rest = text.as_str();
        for (passage, (_, lines)) in passages.iter_mut().zip(&*PASSAGES) {
            let Some((end, _)) = rest.match_indices('\n').nth(lines - 1) else {
                break;
            };
            passage.text = Some(rest[..end].trim_end_matches('\n').into());
            rest = &rest[end + 1..];
        }
        passages.push(Passage {
            text: (!rest.is_empty()).then(|| rest.into()),
        });
        Ok(Self { passages })
    }

    /// Encodes `str.dat`. A missing passage becomes blank lines if a later one needs its place.
    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        let (named, leftover) = (self.passages).split_at(self.passages.len().min(PASSAGES.len()));
        let last = named.iter().rposition(|passage| passage.text.is_some());
        let mut out = match last {
            Some(last) => write_records(&named[..=last], "passage")?,
            None => Vec::new(),
        };
        for passage in leftover {
            out.extend(passage.pack(u16::MAX)?);
        }
        check_size(&out)?;
        Ok(out)
    }

    /// The text of the passage called `name`, if the file has it.
    pub fn text(&self, name: &str) -> Option<&str> {
        let passage = self.passages.get(usize::from(Passage::number_of(name)?))?;
        passage.text.as_deref()
    }
}
