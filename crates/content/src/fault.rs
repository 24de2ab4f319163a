//! What is wrong with content.

use std::fmt;

/// A file, and why it cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct Fault {
    /// The file, as its owner would write it.
    pub file: String,
    /// The cause.
    pub cause: String,
}

impl Fault {
    /// A fault of this file.
    pub fn new(file: impl ToString, cause: impl ToString) -> Self {
        Self {
            file: file.to_string(),
            cause: cause.to_string(),
        }
    }
}

/// One or more faults, shown a line each.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Faults(pub Vec<Fault>);

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            &self
                .0
                .iter()
                .map(Fault::to_string)
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}
