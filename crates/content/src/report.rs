//! What [`check`](crate::check) found.

use std::ops::Range;

use codespan_reporting::diagnostic::{Diagnostic, Label};
use codespan_reporting::files::{self, Files};
use codespan_reporting::term::{self, termcolor::Buffer};

use crate::{Fault, Faults};

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The content does not load, or the game goes wrong when it gets there.
    Error,
    /// It plays, but probably not as its author meant.
    Warning,
    /// It is worth knowing.
    Note,
}

/// One thing that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// How much it matters.
    pub severity: Severity,
    /// Where it is, what it is, and what to do.
    pub fault: Fault,
}

/// Everything that was found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Errors first, then warnings, then notes.
    pub findings: Vec<Finding>,
}

impl Report {
    /// How many findings have this severity.
    pub fn count(&self, severity: Severity) -> usize {
        let matches = |finding: &&Finding| finding.severity == severity;
        self.findings.iter().filter(matches).count()
    }

    /// Whether any finding is an error.
    pub fn has_errors(&self) -> bool {
        self.count(Severity::Error) > 0
    }

    /// One line, such as `0 errors, 1 warning`.
    pub fn summary(&self) -> String {
        let counted = |severity, noun| match self.count(severity) {
            1 => format!("1 {noun}"),
            count => format!("{count} {noun}s"),
        };
        [
            counted(Severity::Error, "error"),
            counted(Severity::Warning, "warning"),
        ]
        .join(", ")
    }

    /// Every finding with its marked excerpt, and then the summary as the last line.
    pub fn render(&self, colour: bool) -> String {
        let findings = self.findings.iter().map(|finding| finding.render(colour));
        findings.chain([self.summary() + "\n"]).collect()
    }
}

impl From<Faults> for Report {
    /// The report on layers that could not even be opened or listed.
    fn from(Faults(faults): Faults) -> Self {
        let severity = Severity::Error;
        let findings = faults.into_iter().map(|fault| Finding { severity, fault });
        Self {
            findings: findings.collect(),
        }
    }
}

impl Finding {
    fn render(&self, colour: bool) -> String {
        let Fault {
            file,
            cause,
            help,
            excerpt,
            line,
        } = &self.fault;
        let mut report = match self.severity {
            Severity::Error => Diagnostic::error(),
            Severity::Warning => Diagnostic::warning(),
            Severity::Note => Diagnostic::note(),
        };
        let mut shown = ShownLine {
            file,
            number: line.unwrap_or_default(),
            text: "",
        };
        report.message = match (line, excerpt) {
            (Some(_), Some(excerpt)) => {
                let text = &excerpt.text;
                let whole = text.len() - text.trim_start().len()..text.len();
                (report.labels).push(Label::primary((), excerpt.marked.clone().unwrap_or(whole)));
                shown.text = text;
                cause.clone()
            }
            (Some(line), None) => format!("{file}:{line}: {cause}"),
            // A packed file has no lines, but may have a text to quote.
            (None, _) => {
                report.notes.extend(
                    excerpt
                        .iter()
                        .map(|excerpt| format!("\"{}\"", excerpt.text)),
                );
                format!("{file}: {cause}")
            }
        };
        report.notes.extend(help.clone());
        let mut out = if colour {
            Buffer::ansi()
        } else {
            Buffer::no_color()
        };
        match term::emit(&mut out, &term::Config::default(), &shown, &report) {
            Ok(()) => String::from_utf8_lossy(out.as_slice()).into_owned(),
            Err(_) => format!("{}\n\n", self.fault),
        }
    }
}

/// A file of which only one line is known.
struct ShownLine<'a> {
    file: &'a str,
    number: usize,
    text: &'a str,
}

impl<'a> Files<'a> for ShownLine<'a> {
    type FileId = ();
    type Name = &'a str;
    type Source = &'a str;

    fn name(&'a self, (): ()) -> Result<&'a str, files::Error> {
        Ok(self.file)
    }

    fn source(&'a self, (): ()) -> Result<&'a str, files::Error> {
        Ok(self.text)
    }

    fn line_index(&'a self, (): (), _: usize) -> Result<usize, files::Error> {
        Ok(0)
    }

    fn line_number(&'a self, (): (), _: usize) -> Result<usize, files::Error> {
        Ok(self.number)
    }

    fn line_range(&'a self, (): (), _: usize) -> Result<Range<usize>, files::Error> {
        Ok(0..self.text.len())
    }
}
