//! What can be wrong with a tune's text.

use crate::Tune;

/// A fault in a tune. The caller knows the file's name, and adds it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct TuneError {
    /// The line, counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: Cause,
}

/// What is wrong with a line of a tune.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// A word is missing, or is not what its place calls for.
    #[error("expected {wanted}, but found {found}")]
    Expected {
        /// What would do.
        wanted: String,
        /// The word in quotes, or the end of the line.
        found: String,
    },
    /// A setting of the whole tune comes after some notes.
    #[error("`{0}` must come before the first notes")]
    LateSetting(String),
    /// Two voices have this name.
    #[error("there is already a voice called `{0}`")]
    DuplicateVoice(String),
    /// There are more than [`Tune::MAX_VOICES`].
    #[error("a tune may have at most {} voices", Tune::MAX_VOICES)]
    TooManyVoices,
    /// A bar line is not where the metre puts it.
    #[error("bar {bar} of this voice is too {}", if *.long { "long" } else { "short" })]
    BarLength {
        /// The bar, counted from 1.
        bar: u32,
        /// Whether it holds too much, not too little.
        long: bool,
    },
    /// A tie has no note before it.
    #[error("`~` lengthens a note, but does not follow one")]
    NothingToTie,
    /// The tune lasts more than [`Tune::MAX_SECONDS`].
    #[error("a tune may last at most {} seconds", Tune::MAX_SECONDS)]
    TooLong,
    /// There is nothing to play.
    #[error("the tune has no notes")]
    Empty,
}

impl Cause {
    /// `found` is empty at the end of the line.
    pub(crate) fn expected(wanted: impl Into<String>, found: &str) -> Self {
        let found = match found {
            "" => "the end of the line".into(),
            word => format!("`{word:.40}`"),
        };
        Self::Expected {
            wanted: wanted.into(),
            found,
        }
    }
}
