//! What can go wrong with a file.

use crate::MAX_FILE_SIZE;

/// Why a file cannot be read or written. The message leaves the file's name to the caller.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    /// The file exceeds [`MAX_FILE_SIZE`].
    #[error("the file is larger than the limit of {} MiB", MAX_FILE_SIZE >> 20)]
    TooLarge,
    /// The file holds no bytes.
    #[error("the file is empty")]
    Empty,
    /// The file ends inside the named part.
    #[error("the file is cut short: it ends inside {0}")]
    Truncated(String),
    /// The file contradicts itself or its format.
    #[error("the file is damaged: {0}")]
    Damaged(String),
    /// A text file has a mistake.
    #[error("line {line}: {cause}")]
    OnLine {
        /// The line, from 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
    /// The content is beyond what the format can hold.
    #[error("{0}")]
    DoesNotFit(String),
}

impl FormatError {
    /// Explains a failure of `binrw` while it read or wrote `part`.
    pub(crate) fn in_part(part: &str, error: &binrw::Error) -> Self {
        match error.root_cause() {
            binrw::Error::Io(_) => Self::Truncated(part.into()),
            cause => (cause.custom_err().cloned()).unwrap_or_else(|| Self::Damaged(part.into())),
        }
    }
}
