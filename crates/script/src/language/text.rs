//! Quoted text.

use super::diagnostic::{Diagnostic, Errors};

/// The advice for U+FFFD, which is what the bytes of any other encoding are read as.
pub const SAVE_AS_UTF8: &str = "save the file as UTF-8";

/// Characters that the font lacks, and what it has that is closest.
const STAND_INS: [(&str, &str); 16] = [
    ("œ", "oe"),
    ("Œ", "OE"),
    ("āăą", "a"),
    ("ćč", "c"),
    ("ēėęě", "e"),
    ("īı", "i"),
    ("ł", "l"),
    ("ńň", "n"),
    ("ōő", "o"),
    ("śşš", "s"),
    ("ūůű", "u"),
    ("źżž", "z"),
    ("€", "EUR"),
    ("•", "·"),
    ("‐‑−―", "-"),
    ("→", "->"),
];

/// Reads the text whose opening quote is at `start`. Returns it and the offset just past it.
pub(super) fn read(source: &str, start: usize, errors: &mut Errors) -> (String, usize) {
    let mut chars = source[start..]
        .char_indices()
        .map(|(at, c)| (start + at, c))
        .peekable();
    // A word processor may curl both quotes; inside straight ones, curly quotes are text.
    let curly = chars.next().is_some_and(|(_, quote)| quote != '"');
    let mut text = String::new();
    let mut end = start + 1;
    while let Some((at, c)) = chars.next_if(|&(_, c)| c != '\n' && c != '\r') {
        end = at + c.len_utf8();
        let c = match c {
            '"' => return (text, end),
            '”' if curly => return (text, end),
            '\\' => {
                let Some((meant, len)) = escape(&source[end..]) else {
                    let help = r#"the escapes are \n, \", \\ and \x01 to \xFF"#;
                    errors.push(Diagnostic::new(&(at..end), "unknown escape").help(help));
                    continue;
                };
                chars.nth(len - 1);
                end += len;
                meant
            }
            '“' | '”' | '„' => '"',
            '‘' | '’' => '\'',
            '–' | '—' => '-',
            '\t' | '\u{a0}' => ' ',
            '…' => {
                text.push_str("..");
                '.'
            }
            c => c,
        };
        if let Some(help) = objection(c) {
            errors
                .push(Diagnostic::new(&(at..end), format!("a text cannot hold {c:?}")).help(help));
        }
        text.push(c);
    }
    let end = source.ceil_char_boundary(end);
    errors.push(
        Diagnostic::new(&(start..end), "this text has no closing quote")
            .help("to go on to another line, close the quote and open a new one there"),
    );
    (text, end)
}

/// What to write in place of a character that no text can hold.
fn objection(c: char) -> Option<String> {
    match c {
        '@' => Some("the game would break the line there; to break it, write \\n".to_owned()),
        char::REPLACEMENT_CHARACTER => Some(SAVE_AS_UTF8.to_owned()),
        '\u{1}'..='\u{ff}' => None,
        _ => Some(
            match STAND_INS.iter().find(|(lacking, _)| lacking.contains(c)) {
                Some((_, stand_in)) => format!("the font has only Latin-1; write `{stand_in}`"),
                None => {
                    "the font has only Latin-1; use plain or Western European letters".to_owned()
                }
            },
        ),
    }
}

/// The character that the text after a backslash stands for, and how many bytes spell it.
fn escape(rest: &str) -> Option<(char, usize)> {
    match rest.chars().next()? {
        'n' => Some(('\n', 1)),
        c @ ('"' | '\\') => Some((c, 1)),
        'x' => {
            let digits = rest.get(1..3).filter(|digits| !digits.starts_with('+'))?;
            Some((u8::from_str_radix(digits, 16).ok()?.into(), 3))
        }
        _ => None,
    }
}
