//! Text files as people save them, and TOML.

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::{FormatError, MAX_FILE_SIZE};

/// Each token of TOML may take a hundred bytes once it is parsed. No file of 1 MiB has more.
const MAX_TOKENS: usize = 1 << 20;
/// Two bytes of a dotted key make a table, which takes two thousand.
const MAX_INNER_TABLES: usize = 50_000;

/// Decodes a text file: UTF-8, unless a byte order mark says otherwise. Every line end becomes `\n`.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\r') {
        return text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    text
}

/// The line, from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
        + 1
}

/// Refuses TOML that would fill the memory if it were parsed. [`read_toml`] does this itself.
pub fn check_toml(text: &str) -> Result<(), FormatError> {
    if text.len() <= MAX_INNER_TABLES {
        return Ok(());
    }
    let mut tables = 0;
    for (count, token) in Source::new(text).lex().enumerate() {
        if matches!(token.kind(), TokenKind::Dot | TokenKind::LeftCurlyBracket) {
            tables += 1;
        }
        let cause = if tables > MAX_INNER_TABLES {
            format!("the file has more than {MAX_INNER_TABLES} tables in braces or dotted keys")
        } else if count > MAX_TOKENS {
            "the file is larger than the limit of 1 MiB for TOML".into()
        } else {
            continue;
        };
        return Err(FormatError::DoesNotFit(cause));
    }
    Ok(())
}

/// Decodes a TOML file.
pub fn read_toml<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, FormatError> {
    if bytes.len() > MAX_FILE_SIZE {
        return Err(FormatError::TooLarge);
    }
    let text = text(bytes);
    check_toml(&text)?;
    toml::from_str(&text).map_err(|error| FormatError::OnLine {
        line: line_at(&text, error.span().unwrap_or_default().start),
        cause: error.message().into(),
    })
}
