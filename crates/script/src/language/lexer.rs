//! Source text to tokens.

use logos::Logos;

use super::{
    diagnostic::{Diagnostic, Errors},
    syntax::{Change, Comparison, Located},
    text,
};

#[derive(Logos, Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A token, because skipping in the lexer recurses once for each character.
    #[regex(r"[ \t\r]+|\u{a0}|\u{feff}")]
    Blank,
    #[regex("[A-Za-z][A-Za-z0-9_]*", |lexer| lexer.slice().to_ascii_lowercase())]
    Word(String),
    #[regex("[0-9][A-Za-z0-9_]*", |lexer| number(lexer.slice()))]
    Number(u32),
    /// Matches the opening quote only; [`tokens`] reads the rest.
    #[regex(r#"["“”„]"#, |_| String::new())]
    Text(String),
    /// Matches the comment's mark only.
    #[regex("//|#")]
    Comment,
    #[token("\n")]
    Newline,
    #[token(";")]
    Semicolon,
    #[token("{")]
    OpenBrace,
    #[token("}")]
    CloseBrace,
    #[token("(")]
    OpenParen,
    #[token(")")]
    CloseParen,
    #[token(",")]
    Comma,
    #[token(".")]
    Dot,
    #[token("..")]
    Range,
    #[token("*")]
    Star,
    #[token(":")]
    Colon,
    #[token("|")]
    Bar,
    #[token("&")]
    Ampersand,
    #[token("==", |_| Comparison::Equal)]
    #[token("!=", |_| Comparison::Unequal)]
    #[token("<", |_| Comparison::Less)]
    #[token("<=", |_| Comparison::AtMost)]
    #[token(">", |_| Comparison::Greater)]
    #[token(">=", |_| Comparison::AtLeast)]
    Compare(Comparison),
    #[token("=", |_| Change::Set)]
    #[token("+=", |_| Change::Add)]
    #[token("-=", |_| Change::Subtract)]
    #[token("|=", |_| Change::SetBits)]
    #[token("&=", |_| Change::KeepBits)]
    Assign(Change),
    /// Something that has been reported already.
    Invalid,
    End,
}

impl Token {
    pub fn is_word(&self, word: &str) -> bool {
        matches!(self, Self::Word(own) if own == word)
    }

    /// Whether a line that ends with this cannot be complete.
    fn wants_more(&self) -> bool {
        matches!(
            self,
            Self::Comma | Self::OpenParen | Self::Bar | Self::Newline
        ) || self.is_word("and")
            || self.is_word("or")
    }

    /// Whether a line that starts with this belongs to the one before.
    fn continues(&self) -> bool {
        matches!(self, Self::Text(_) | Self::OpenBrace | Self::CloseParen)
            || ["else", "and", "or", "facing"]
                .iter()
                .any(|word| self.is_word(word))
    }
}

fn number(digits: &str) -> Option<u32> {
    let digits = digits.to_ascii_lowercase().replace('_', "");
    match digits.split_at_checked(2) {
        Some(("0x", hex)) => u32::from_str_radix(hex, 16).ok(),
        Some(("0b", binary)) => u32::from_str_radix(binary, 2).ok(),
        _ => digits.parse().ok(),
    }
}

/// The tokens of a file, ending in [`Token::End`]. Only the line breaks that end a statement are
/// kept, and texts on consecutive lines are joined.
pub(super) fn tokens(source: &str, errors: &mut Errors) -> Vec<Located<Token>> {
    let mut lexer = Token::lexer(source);
    let mut tokens = Vec::new();
    while let Some(token) = lexer.next().filter(|_| !errors.is_full()) {
        let token = match token {
            Ok(Token::Blank) => continue,
            Ok(Token::Comment) => {
                let rest = lexer.remainder();
                lexer.bump(rest.find('\n').unwrap_or(rest.len()));
                continue;
            }
            Ok(Token::Text(_)) => {
                let (text, end) = text::read(source, lexer.span().start, errors);
                lexer.bump(end - lexer.span().end);
                Token::Text(text)
            }
            Ok(token) => token,
            Err(()) => {
                errors.push(unreadable(lexer.slice(), &lexer.span()));
                Token::Invalid
            }
        };
        append(
            &mut tokens,
            Located {
                value: token,
                span: lexer.span(),
            },
        );
    }
    let end = source.trim_end().len();
    tokens.push(Located {
        value: Token::End,
        span: end..end,
    });
    tokens
}

fn append(tokens: &mut Vec<Located<Token>>, token: Located<Token>) {
    if token.value == Token::Newline && tokens.last().is_some_and(|last| last.value.wants_more()) {
        return;
    }
    if token.value.continues()
        && tokens.pop_if(|last| last.value == Token::Newline).is_some()
        && let Token::Text(line) = &token.value
        && let Some(Located {
            value: Token::Text(text),
            span,
        }) = tokens.last_mut()
    {
        text.push('\n');
        text.push_str(line);
        span.end = token.span.end;
        return;
    }
    tokens.push(token);
}

fn unreadable(slice: &str, span: &super::Span) -> Diagnostic {
    if slice.starts_with(|c: char| c.is_ascii_digit()) {
        return Diagnostic::new(span, "this is not a number that a script can hold")
            .help("write it as 12, 0x0C or 0b1100, up to 4294967295");
    }
    let error = Diagnostic::new(span, format!("unexpected {slice:?}"));
    match slice {
        "\u{fffd}" => error.help(text::SAVE_AS_UTF8),
        "!" => error.help("write `not`"),
        "'" | "‘" | "’" => error.help("text goes between double quotes"),
        "-" | "+" | "/" => error.help("scripts have no negative numbers and no arithmetic"),
        _ => error,
    }
}
