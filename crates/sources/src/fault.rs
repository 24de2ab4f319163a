//! What is wrong with content.

use std::fmt;
use std::ops::Range;
use std::path::Path;

use middlegate_script::did_you_mean;

use crate::Mistake;

/// An excerpt keeps this many bytes to either side of where its mark begins.
const EXCERPT_REACH: usize = 120;

/// A place in a file, and what is wrong there. It shows as `file:line: cause (help)`, followed by
/// the excerpt if a part of that is marked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Fault {
    /// The file, as its owner would write it.
    pub file: String,
    /// The line, from 1, if the fault has one.
    pub line: Option<usize>,
    /// The cause.
    pub cause: String,
    /// What to do about it.
    pub help: Option<String>,
    /// The text at fault.
    pub excerpt: Option<Box<Excerpt>>,
}

/// One line of text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// The line, or a stretch of a very long one.
    pub text: String,
    /// The bytes of `text` that are at fault, if it is not the line as a whole.
    pub marked: Option<Range<usize>>,
}

impl Excerpt {
    /// As much of `line` as is worth showing around its `marked` bytes.
    pub fn new(line: &str, marked: Option<Range<usize>>) -> Self {
        let line = line.trim_end();
        let at = (marked.as_ref()).map_or(0, |marked| marked.start.min(line.len()));
        let first = line.floor_char_boundary(at.saturating_sub(EXCERPT_REACH));
        let last = line.floor_char_boundary(at + EXCERPT_REACH);
        // A file's control codes must not reach the terminal.
        let is_code = |c: char| c.is_ascii_control() && c != '\t';
        Self {
            text: line[first..last].replace(is_code, "?"),
            marked: marked.map(|marked| at - first..marked.end.clamp(at, last) - first),
        }
    }
}

impl Fault {
    /// A fault of this file as a whole.
    pub fn new(file: impl ToString, cause: impl ToString) -> Self {
        Self {
            file: file.to_string(),
            line: None,
            cause: cause.to_string(),
            help: None,
            excerpt: None,
        }
    }

    /// As [`Self::new`], for the file or folder at a path.
    pub fn of(path: impl AsRef<Path>, cause: impl ToString) -> Self {
        Self::new(path.as_ref().display(), cause)
    }

    /// The same fault, with advice.
    pub fn help(self, help: impl ToString) -> Self {
        Self {
            help: Some(help.to_string()),
            ..self
        }
    }

    /// The same fault, advising the known word that is most like `word`, if any is close.
    pub fn suggest<'a>(self, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let help = did_you_mean(word, known).or(self.help);
        Self { help, ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.file)?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        write!(f, ": {}", self.cause)?;
        if let Some(help) = &self.help {
            write!(f, " ({help})")?;
        }
        match self.excerpt.as_deref() {
            Some(Excerpt {
                text,
                marked: Some(_),
            }) => write!(f, "\n    {}", text.trim()),
            _ => Ok(()),
        }
    }
}

/// One or more faults, each starting a line.
#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    pub(crate) fn add(&mut self, file: impl AsRef<Path>, cause: impl ToString) {
        self.0.push(Fault::of(file, cause));
    }

    /// The value, or `None` after noting the mistakes against `file`.
    pub(crate) fn keep<T>(&mut self, file: &Path, result: Result<T, Vec<Mistake>>) -> Option<T> {
        let note = |mistakes: Vec<Mistake>| {
            (self.0).extend(mistakes.into_iter().map(|mistake| mistake.in_file(file)))
        };
        result.map_err(note).ok()
    }

    /// `value`, unless any fault was noted.
    pub fn finish<T>(self, value: T) -> Result<T, Self> {
        if self.0.is_empty() {
            Ok(value)
        } else {
            Err(self)
        }
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let faults: Vec<_> = self.0.iter().map(Fault::to_string).collect();
        f.write_str(&faults.join("\n"))
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}
