//! Errors that point into a source file.

use std::ops::Range;

/// A range of bytes in a source file.
pub type Span = Range<usize>;

/// How many errors one run reports. Later ones mostly follow from the first.
const MAX_ERRORS: usize = 25;
/// Longer words are no slips of the finger, and would be slow to compare.
const MAX_SUGGESTED_LEN: usize = 64;
/// With more wrong letters than this, another word was meant.
const MAX_SLIPS: usize = 3;
/// Bounds the time that a suggestion takes among thousands of names that are all alike.
const MAX_COMPARED: usize = 500;

/// A fault in a source file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Diagnostic {
    /// Where it is.
    pub span: Span,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
}

impl Diagnostic {
    /// A fault at `span`.
    pub fn new(span: &Span, message: impl Into<String>) -> Self {
        Self {
            span: span.clone(),
            message: message.into(),
            help: None,
        }
    }

    /// The same fault, with advice.
    pub fn help(self, help: impl Into<String>) -> Self {
        Self {
            help: Some(help.into()),
            ..self
        }
    }

    /// The same fault, advising the known word that is most like `word`, if any is close.
    pub(crate) fn suggest<'a>(self, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let help = did_you_mean(word, known).or(self.help);
        Self { help, ..self }
    }
}

/// Advice that names the known word most like `word`, if one is a few slips away or contains it.
pub fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    if word.len() > MAX_SUGGESTED_LEN {
        return None;
    }
    let slips = word.len().div_ceil(3).min(MAX_SLIPS);
    let wanted = letters(word);
    let mut likely: Vec<_> = (known.into_iter())
        .filter(|name| name.len() <= MAX_SUGGESTED_LEN)
        .filter(|name| name.len().abs_diff(word.len()) <= slips || name.contains(word))
        // Each letter that a name lacks is a slip.
        .filter(|name| (wanted & !letters(name)).count_ones() as usize <= slips)
        .collect();
    likely.sort_by_cached_key(|name| (wanted ^ letters(name)).count_ones());
    let (_, nearest) = (likely.into_iter().take(MAX_COMPARED))
        .map(|name| (strsim::damerau_levenshtein(word, name), name))
        .filter(|&(distance, name)| distance <= slips || name.contains(word))
        .min()?;
    Some(format!("did you mean `{nearest}`?"))
}

/// A bit for each letter that a word has. Those beyond ASCII share one with another.
fn letters(word: &str) -> u128 {
    (word.chars()).fold(0, |set, letter| set | 1 << (u32::from(letter) % u128::BITS))
}

/// The faults found so far.
#[derive(Default)]
pub(crate) struct Errors(Vec<Diagnostic>);

impl Errors {
    /// Notes a fault, unless one at the same place explains it already.
    pub fn push(&mut self, error: Diagnostic) {
        if !self.is_full()
            && self
                .0
                .iter()
                .all(|known| known.span.start != error.span.start)
        {
            self.0.push(error);
        }
    }

    /// The value of a step that worked; otherwise notes its fault.
    pub fn keep<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|error| self.push(error)).ok()
    }

    /// Whether looking for more is pointless.
    pub fn is_full(&self) -> bool {
        self.0.len() >= MAX_ERRORS
    }

    /// `value` if nothing was wrong; otherwise the faults, in the file's order.
    pub fn finish<T>(mut self, value: T) -> Result<T, Vec<Diagnostic>> {
        self.0.sort_by_key(|error| error.span.start);
        if self.0.is_empty() {
            Ok(value)
        } else {
            Err(self.0)
        }
    }
}
