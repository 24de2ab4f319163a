//! Keys. Each is one character, as a menu's choices name them, so a plan is a string.

pub(crate) const ENTER: char = '\r';
pub(crate) const ESCAPE: char = '\x1B';
pub(crate) const CTRL_A: char = '\x01';
pub(crate) const FORWARD: char = '↑';
pub(crate) const LEFT: char = '←';
pub(crate) const RIGHT: char = '→';

const NAMES: [(char, &str); 6] = [
    (' ', "space"),
    (ENTER, "enter"),
    (ESCAPE, "esc"),
    (FORWARD, "up"),
    (LEFT, "left"),
    (RIGHT, "right"),
];

/// The digit for a place in a list, from 0.
pub(crate) fn digit(index: usize) -> char {
    char::from(b'1' + index as u8)
}

/// The letter for a place in a list, from 0.
pub(crate) fn letter(index: usize) -> char {
    char::from(b'a' + index as u8)
}

/// A key in `replay`'s notation.
pub(crate) fn word(key: char) -> String {
    match NAMES.iter().find(|&&(named, _)| named == key) {
        Some(&(_, name)) => name.into(),
        None if key.is_control() => format!("ctrl+{}", letter(key as usize - 1)),
        None => key.into(),
    }
}

/// The key that a word in lower case stands for.
pub(crate) fn from_word(text: &str) -> Option<char> {
    let keys = (CTRL_A..='\x1A').chain('0'..='9').chain('a'..='z');
    (keys.chain(NAMES.map(|(key, _)| key))).find(|&key| word(key) == text)
}

/// Opens a member's sheet by way of the party's page, where each member can be pointed at.
pub(crate) fn sheet(place: usize) -> String {
    format!("q{}", digit(place))
}
