//! The 40×24 cell text kernel: a pool of windows, and printing in them.

pub mod areas;
mod chrome;
mod console;
mod windows;

pub use chrome::glyphs;
pub use console::{Console, Preset};
pub use windows::{Justify, Opening, Window, WindowId, Windows};

/// Breaks text into lines of at most `columns` characters, between words where it can.
///
/// Lines that fit are kept exactly as they are, spaces included.
pub fn wrap(text: &str, columns: u8) -> Vec<&str> {
    let columns = usize::from(columns.max(1));
    let mut lines = Vec::new();
    for mut rest in text.split('\n') {
        let first = lines.len();
        while let Some((limit, next)) = rest.char_indices().nth(columns) {
            let space = rest[..limit + next.len_utf8()].rfind(' ');
            let (line, after) = rest.split_at(space.unwrap_or(limit));
            // Spaces at a break are dropped, and never take a line of their own.
            lines.extend(Some(line.trim_end_matches(' ')).filter(|line| !line.is_empty()));
            rest = after.trim_start_matches(' ');
        }
        if !rest.is_empty() || lines.len() == first {
            lines.push(rest);
        }
    }
    lines
}
