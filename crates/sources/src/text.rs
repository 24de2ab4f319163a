//! Text sources as people save them, and the words in them.

use std::borrow::Cow;

use middlegate_formats::text;

/// The largest text source, in bytes. Parsing takes up to a hundred times a text's size in memory.
pub(crate) const MAX_TEXT_SIZE: usize = 1 << 20;
const TEXT_ENDINGS: [&str; 4] = [".map", ".script", ".toml", ".tune"];

/// Whether the file called `name` is a text source.
pub(crate) fn is_text(name: &str) -> bool {
    TEXT_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// Refuses the file called `name` if it is a text source beyond the size limit.
pub fn check_text_size(name: &str, size: usize) -> Result<(), String> {
    if size > MAX_TEXT_SIZE && is_text(name) {
        return Err(format!(
            "the file is larger than the limit of {} MiB for a text source",
            MAX_TEXT_SIZE >> 20
        ));
    }
    Ok(())
}

/// The text of the file called `name`, with `\n` between lines. In TOML, the curly quotes that a
/// word processor puts around a value are straightened.
pub fn source_text<'a>(name: &str, bytes: &'a [u8]) -> Cow<'a, str> {
    const CURLY: [char; 2] = ['“', '”'];
    let mut text = text(bytes);
    if name.ends_with(".toml") && text.contains('“') {
        let straighten = |line: &str| match line.split_once(CURLY) {
            Some((before, _)) if !before.contains('\'') && !line.contains('"') => {
                line.replace(CURLY, "\"")
            }
            _ => line.into(),
        };
        text = text.split_inclusive('\n').map(straighten).collect();
    }
    text
}

/// A name with `_` between its words.
pub fn identifier(name: &str) -> String {
    name.replace(['-', ' '], "_")
}

/// A key or a word of a format, from any letter case, with `_`, `-` or a space inside it.
pub fn word(text: &str) -> String {
    identifier(&text.to_lowercase())
}

/// Serde's account of a wrong value, in the words of those who write TOML and not Rust.
pub fn without_jargon(cause: &str) -> String {
    cause
        .replace("variant", "word")
        .replace("expected u8", "expected a whole number from 0 to 255")
        .replace("expected u16", "expected a whole number from 0 to 65535")
        .replace("expected u32", "expected a whole number from 0 up")
        .replace("a sequence", "a list in [ ]")
}
