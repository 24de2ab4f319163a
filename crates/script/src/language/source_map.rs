//! Where the parts of a program were written.

use super::{Diagnostic, Span};
use crate::EncodeError;

/// The place in the source of each part of a [`Program`](crate::Program), indexed as the program
/// is. A script or string that only fills a gap in the numbering has an empty span.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SourceMap {
    /// Each trigger's tile.
    pub triggers: Vec<Span>,
    /// The word that opens each script, or its number.
    pub scripts: Vec<Span>,
    /// For each script, the statement or test that each of its instructions came from.
    pub instructions: Vec<Vec<Span>>,
    /// Each string's quoted text, where it is declared or else first written.
    pub strings: Vec<Span>,
    /// Whether the source has a `layout` block, as one that was decompiled mostly has.
    pub has_layout: bool,
}

impl SourceMap {
    /// A limit of the packed format, as a fault in the source.
    pub(super) fn locate(&self, error: &EncodeError) -> Diagnostic {
        match error {
            EncodeError::Instruction {
                script,
                index,
                fault,
            } => Diagnostic::new(&self.instructions[*script][*index], fault.to_string()),
            EncodeError::Character { string, .. } => {
                Diagnostic::new(&self.strings[*string], error.to_string())
            }
            // The last script is blamed when the whole is too large.
            _ => {
                let last = self.scripts.iter().max_by_key(|span| span.start);
                Diagnostic::new(last.unwrap_or(&(0..0)), error.to_string())
            }
        }
    }
}
