//! What is wrong with a source file.

use std::fmt;
use std::path::PathBuf;

use middlegate_formats::{FormatError, line_at};
use middlegate_script::Diagnostic;

/// One mistake in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The line, from 1, if the mistake has one.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
}

impl Fault {
    pub(crate) fn new(cause: impl ToString) -> Self {
        Self {
            line: None,
            cause: cause.to_string(),
        }
    }

    pub(crate) fn on_line(line: usize, cause: impl ToString) -> Self {
        Self {
            line: Some(line),
            ..Self::new(cause)
        }
    }

    /// A fault at a byte offset of `source`.
    pub(crate) fn at_offset(source: &str, offset: usize, cause: impl ToString) -> Self {
        Self::on_line(line_at(source, offset), cause)
    }
}

impl From<FormatError> for Fault {
    fn from(error: FormatError) -> Self {
        match error {
            FormatError::OnLine { line, cause } => Self::on_line(line, cause),
            error => Self::new(error),
        }
    }
}

/// Every fault that stopped a campaign from being packed or written: at least one.
#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
pub struct PackError {
    /// Each fault, with its file.
    pub faults: Vec<(PathBuf, Fault)>,
}

impl PackError {
    pub(crate) fn sole(file: impl Into<PathBuf>, cause: impl ToString) -> Self {
        Self {
            faults: vec![(file.into(), Fault::new(cause))],
        }
    }

    pub(crate) fn add(&mut self, file: impl Into<PathBuf>, cause: impl ToString) {
        self.faults.push((file.into(), Fault::new(cause)));
    }

    /// The value, or `None` after noting the faults against `file`.
    pub(crate) fn keep<T>(
        &mut self,
        file: impl Into<PathBuf>,
        result: Result<T, Vec<Fault>>,
    ) -> Option<T> {
        let file = file.into();
        result
            .map_err(|faults| {
                self.faults
                    .extend(faults.into_iter().map(|fault| (file.clone(), fault)))
            })
            .ok()
    }

    /// `value`, unless any fault was noted.
    pub(crate) fn finish<T>(self, value: T) -> Result<T, Self> {
        if self.faults.is_empty() {
            Ok(value)
        } else {
            Err(self)
        }
    }
}

impl fmt::Display for PackError {
    /// One `file:line: cause` a line.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines = self
            .faults
            .iter()
            .map(|(file, Fault { line, cause })| match line {
                Some(line) => format!("{}:{line}: {cause}", file.display()),
                None => format!("{}: {cause}", file.display()),
            });
        f.write_str(&lines.collect::<Vec<_>>().join("\n"))
    }
}

/// A file with more faults than this is reported no further.
pub const MAX_FAULTS: usize = 20;

/// The faults of a file that has only this one.
pub(crate) fn sole_fault(cause: impl ToString) -> Vec<Fault> {
    vec![Fault::new(cause)]
}

/// The event language's errors in `source`, as faults.
pub(crate) fn located(source: &str, errors: Vec<Diagnostic>) -> Vec<Fault> {
    let faults = errors.into_iter().map(
        |Diagnostic {
             span,
             message,
             help,
         }| {
            let help = help.map(|help| format!(" ({help})")).unwrap_or_default();
            Fault::at_offset(source, span.start, message + &help)
        },
    );
    faults.collect()
}
