//! What a parser finds wrong with a text, without knowing its file.

use std::path::Path;

use middlegate_formats::{FormatError, line_at};
use middlegate_script::Diagnostic;

use crate::Fault;

/// A file with more faults than this is reported no further.
pub const MAX_FAULTS: usize = 20;

/// One mistake in a text. Whoever read the file makes a [`Fault`] of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The line, from 1, if the mistake has one.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
}

impl Mistake {
    /// A mistake of the text as a whole.
    pub fn new(cause: impl ToString) -> Self {
        Self {
            line: None,
            cause: cause.to_string(),
        }
    }

    /// A mistake on a line, counted from 1.
    pub fn on_line(line: usize, cause: impl ToString) -> Self {
        Self {
            line: Some(line),
            ..Self::new(cause)
        }
    }

    /// A mistake at a byte offset of `source`.
    pub(crate) fn at_offset(source: &str, offset: usize, cause: impl ToString) -> Self {
        Self::on_line(line_at(source, offset), cause)
    }

    pub(crate) fn in_file(self, file: &Path) -> Fault {
        Fault {
            line: self.line,
            ..Fault::of(file, self.cause)
        }
    }
}

impl From<FormatError> for Mistake {
    fn from(error: FormatError) -> Self {
        match error {
            FormatError::OnLine { line, cause } => Self::on_line(line, cause),
            error => Self::new(error),
        }
    }
}

/// The mistakes of a text that has only this one.
pub(crate) fn sole_mistake(cause: impl ToString) -> Vec<Mistake> {
    vec![Mistake::new(cause)]
}

/// The event language's errors in `source`, with lines in place of their spans.
pub(crate) fn located(source: &str, errors: Vec<Diagnostic>) -> Vec<Mistake> {
    let locate = |error: Diagnostic| {
        let help = error.help.map(|help| format!(" ({help})"));
        let cause = error.message + &help.unwrap_or_default();
        Mistake::at_offset(source, error.span.start, cause)
    };
    errors.into_iter().map(locate).collect()
}
