//! What must be said although no screen is left to say it on.

use std::fmt::Display;
use std::io::{Write, stderr};

/// Writes a failure on standard error. If nobody is listening there, nothing more can be done.
pub fn print_failure(text: impl Display) {
    writeln!(stderr(), "middlegate: {text}").ok();
}
