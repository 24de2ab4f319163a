//! The events of one map or bank, as the interpreter runs them.

use middlegate_formats::{EventRecord, Trigger};

use crate::{Instruction, InstructionFault, OpTable, codec};

/// The size in bytes of the largest record that the original game can load.
pub const MAX_RECORD_SIZE: usize = 2220;
/// How many scripts, and how many strings, a packed record can number.
pub const MAX_PACKED_ENTRIES: usize = 256;

/// Stands for a line break in a packed string.
const LINE_BREAK: char = '@';

/// The events of one map, or one bank.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program {
    /// The first that matches the party's tile and facing fires. A bank has none.
    pub triggers: Vec<Trigger>,
    /// The scripts, by number. Running off the end of one ends it with cleanup.
    pub scripts: Vec<Vec<Instruction>>,
    /// The texts, by number: Latin-1, with `\n` between lines.
    pub strings: Vec<String>,
}

/// Why a program does not fit a packed record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EncodeError {
    /// An instruction does not fit.
    #[error("script {script}, instruction {index}: {fault}")]
    Instruction {
        /// The script's number.
        script: usize,
        /// The instruction's place in it, from 0.
        index: usize,
        /// What is wrong with it.
        fault: InstructionFault,
    },
    /// A string has a character that no record can hold.
    #[error(
        "a packed text cannot hold {character:?}; use ASCII other than `@`, or ship this script as source"
    )]
    Character {
        /// The string's number.
        string: usize,
        /// The character.
        character: char,
    },
    /// There are more scripts than a byte can number.
    #[error("a packed record holds {MAX_PACKED_ENTRIES} scripts, not {0}; let tiles share scripts")]
    TooManyScripts(usize),
    /// There are more strings than a byte can number.
    #[error("a packed record holds {MAX_PACKED_ENTRIES} strings, not {0}; move some to a bank")]
    TooManyStrings(usize),
    /// The record would not fit the original's buffer.
    #[error(
        "these events pack to {0} bytes, and a record holds {MAX_RECORD_SIZE}; \
         shorten the texts, or move some scripts to a bank"
    )]
    TooLarge(usize),
}

impl Program {
    /// Reads a packed record. Bytes that are no instruction become an [`Op::RAW`](crate::Op::RAW).
    pub fn decode(record: &EventRecord, ops: &OpTable) -> Self {
        Self {
            triggers: record.triggers.clone(),
            scripts: record
                .scripts
                .iter()
                .map(|bytes| codec::decode(bytes, ops))
                .collect(),
            strings: record
                .strings
                .iter()
                .map(|bytes| decode_string(bytes))
                .collect(),
        }
    }

    /// Packs the program, or tells the first limit of the format that it exceeds.
    pub fn encode(&self, ops: &OpTable) -> Result<EventRecord, EncodeError> {
        let (record, errors) = self.encode_fully(ops);
        errors.into_iter().next().map_or(Ok(record), Err)
    }

    /// Packs as much as can be packed, and tells every limit that is exceeded.
    pub(crate) fn encode_fully(&self, ops: &OpTable) -> (EventRecord, Vec<EncodeError>) {
        let mut errors = Vec::new();
        let mut record = EventRecord {
            triggers: self.triggers.clone(),
            ..Default::default()
        };
        for (script, instructions) in self.scripts.iter().enumerate() {
            let mut bytes = Vec::new();
            for (index, instruction) in instructions.iter().enumerate() {
                match codec::encode(instruction, ops) {
                    Ok(packed) => bytes.extend(packed),
                    Err(fault) => errors.push(EncodeError::Instruction {
                        script,
                        index,
                        fault,
                    }),
                }
            }
            record.scripts.push(bytes);
        }
        for (string, text) in self.strings.iter().enumerate() {
            if let Some(character) = text.chars().find(|&c| !is_storable(c)) {
                errors.push(EncodeError::Character { string, character });
            }
            record
                .strings
                .push(text.replace('\n', &LINE_BREAK.to_string()).into_bytes());
        }
        let size = packed_size(&record);
        if self.scripts.len() > MAX_PACKED_ENTRIES {
            errors.push(EncodeError::TooManyScripts(self.scripts.len()));
        } else if self.strings.len() > MAX_PACKED_ENTRIES {
            errors.push(EncodeError::TooManyStrings(self.strings.len()));
        } else if size > MAX_RECORD_SIZE {
            errors.push(EncodeError::TooLarge(size));
        }
        (record, errors)
    }
}

/// Whether a packed string can hold this character, and give it back.
pub(crate) fn is_storable(c: char) -> bool {
    c.is_ascii() && c != LINE_BREAK && c != '\0'
}

/// A packed string as the game shows it.
pub(crate) fn decode_string(bytes: &[u8]) -> String {
    let chars = bytes.iter().map(|byte| char::from(byte & 0x7F));
    chars
        .map(|c| if c == LINE_BREAK { '\n' } else { c })
        .collect()
}

/// Three bytes a trigger and three to end them, a word, and each list with its terminator.
fn packed_size(record: &EventRecord) -> usize {
    let triggers = record.triggers.len() + usize::from(!record.triggers.is_empty());
    let lists = record.scripts.iter().chain(&record.strings);
    3 * triggers + 2 + lists.map(|list| list.len() + 1).sum::<usize>()
}
