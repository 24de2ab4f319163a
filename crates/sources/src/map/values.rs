//! The values in a map's settings.

use middlegate_formats::Tile;

/// The words of `text`; commas and brackets count as spaces.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",()".contains(c))
        .filter(|word| !word.is_empty())
}

/// A number in decimal, or in hexadecimal after `0x`.
pub(super) fn byte(word: &str) -> Result<u8, String> {
    let (digits, radix) = word
        .strip_prefix("0x")
        .map_or((word, 10), |digits| (digits, 16));
    u8::from_str_radix(digits, radix).map_err(|_| format!("`{word}` is not a number from 0 to 255"))
}

pub(super) fn bytes<const N: usize>(text: &str) -> Result<[u8; N], String> {
    let numbers = words(text).map(byte).collect::<Result<Vec<_>, _>>()?;
    numbers
        .try_into()
        .map_err(|_| format!("`{text}` should be {N} numbers"))
}

pub(super) fn tile(text: &str) -> Result<Tile, String> {
    let [x, y] = bytes(text)?;
    (x, y).try_into()
}

pub(super) fn yes_no(word: &str) -> Result<bool, String> {
    one_of(
        word,
        &[
            ("yes", true),
            ("no", false),
            ("true", true),
            ("false", false),
        ],
    )
}

pub(super) fn one_of<T: Copy>(word: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let chosen = choices.iter().find(|(name, _)| *name == word);
    chosen.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        format!("`{word}` should be one of: {}", names.join(", "))
    })
}
