//! The forms that only fix a packed record's bytes.

use super::{Parsed, Parser};
use crate::language::{
    Diagnostic,
    lexer::Token,
    syntax::{Located, Setting},
};

impl Parser<'_> {
    pub(super) fn setting(&mut self) -> Parsed<Setting> {
        if self.eat_word("sorted_triggers") {
            Ok(Setting::SortedTriggers)
        } else if self.eat_word("unchecked") {
            Ok(Setting::Unchecked)
        } else if self.eat_word("item_padding") {
            Ok(Setting::ItemPadding(self.number()?.value))
        } else if self.eat_word("text_order") {
            let mut ranges = Vec::new();
            while ranges.is_empty() || self.eat(&Token::Comma) {
                let first = self.number()?;
                let last = if self.eat(&Token::Range) {
                    self.number()?.value
                } else {
                    first.value
                };
                ranges.push(self.since(&first.span, first.value..=last));
            }
            Ok(Setting::TextOrder(ranges))
        } else {
            Err(self.expected("`sorted_triggers`, `text_order`, `item_padding` or `unchecked`"))
        }
    }

    /// The numbers up to the end of the line.
    pub(super) fn bytes(&mut self) -> Parsed<Located<Vec<u8>>> {
        let start = self.span();
        let mut bytes = Vec::new();
        while bytes.is_empty() || !self.at_end_of_line() {
            let Located { value, span } = self.number()?;
            let byte = u8::try_from(value).ok().filter(|&byte| byte != 0xFF);
            bytes.push(byte.ok_or_else(|| {
                Diagnostic::new(&span, "raw bytes must be below 0xFF, which ends a string")
            })?);
            self.eat(&Token::Comma);
        }
        Ok(self.since(&start, bytes))
    }
}
