//! Tokens to a syntax tree. A faulty line is reported and left out, and parsing goes on.

mod expression;
mod layout;

use super::{
    MAX_NESTING,
    diagnostic::{Diagnostic, Errors, Span},
    lexer::{self, Token},
    syntax::{Arm, Block, Call, Item, Located, Place, Statement, Target, Word},
};

type Parsed<T> = Result<T, Diagnostic>;

const ITEM_WORDS: [&str; 4] = ["on", "script", "string", "layout"];

pub(super) fn parse(source: &str, errors: &mut Errors) -> Vec<Item> {
    let tokens = lexer::tokens(source, errors);
    let mut parser = Parser {
        tokens,
        next: 0,
        depth: 0,
        errors,
    };
    let mut items = Vec::new();
    while parser.skip_blank_lines() != &Token::End && !parser.errors.is_full() {
        let start = parser.next;
        items.extend(parser.line(Parser::item));
        // A stray `}` stops recovery without being consumed.
        parser.next = parser.next.max(start + 1);
    }
    items
}

struct Parser<'a> {
    tokens: Vec<Located<Token>>,
    next: usize,
    depth: usize,
    errors: &'a mut Errors,
}

impl Parser<'_> {
    fn item(&mut self) -> Parsed<Item> {
        let span = self.span();
        if self.eat_word("on") {
            let places = self.places()?;
            let target = if self.eat_word("script") {
                Target::Script(self.number()?)
            } else {
                Target::Body(self.block()?)
            };
            Ok(Item::On {
                places,
                target,
                span,
            })
        } else if self.eat_word("script") {
            Ok(Item::Script {
                number: self.number()?,
                body: self.block()?,
            })
        } else if self.eat_word("string") {
            let number = self.number()?;
            if self.eat_word("raw") {
                return Ok(Item::RawString {
                    number,
                    bytes: self.bytes()?,
                });
            }
            let Token::Text(text) = self.peek().clone() else {
                return Err(self.expected("a text in quotes"));
            };
            Ok(Item::String {
                number,
                text: self.take(text),
            })
        } else if self.eat_word("layout") {
            Ok(Item::Layout(self.braced(Self::setting)?))
        } else {
            let help = "statements go inside a script, such as `on (3, 4) { ... }`";
            Err(self
                .expected("`on`, `script`, `string` or `layout`")
                .help(help))
        }
    }

    /// `(1, 2), (1, 3) facing north, east, (4, 4)`: facings apply to the tiles before them.
    fn places(&mut self) -> Parsed<Vec<Place>> {
        let mut places = Vec::new();
        loop {
            let mut place = Place {
                tiles: vec![self.tile()?],
                facings: Vec::new(),
            };
            while self.eat(&Token::Comma) {
                place.tiles.push(self.tile()?);
            }
            let mut more = self.eat_word("facing");
            while more && self.peek() != &Token::OpenParen {
                place.facings.push(self.atom("north, east, south or west")?);
                more = self.eat(&Token::Comma) || self.eat_word("or");
            }
            if more && place.facings.is_empty() {
                return Err(self.expected("north, east, south or west"));
            }
            places.push(place);
            if !more {
                return Ok(places);
            }
        }
    }

    fn block(&mut self) -> Parsed<Block> {
        self.braced(Self::statement)
    }

    /// The lines between `{` and `}`.
    fn braced<T>(&mut self, rule: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let open = self.span();
        self.nested(|parser| {
            parser.expect(&Token::OpenBrace, "`{`")?;
            let mut block = Vec::new();
            while !parser.errors.is_full() {
                let token = parser.skip_blank_lines();
                if token == &Token::End || ITEM_WORDS.iter().any(|word| token.is_word(word)) {
                    parser
                        .errors
                        .push(Diagnostic::new(&open, "this `{` is never closed"));
                    break;
                }
                if parser.eat(&Token::CloseBrace) {
                    break;
                }
                block.extend(parser.line(rule));
            }
            block.shrink_to_fit();
            Ok(block)
        })
    }

    fn statement(&mut self) -> Parsed<Statement> {
        if self.eat_word("if") {
            return self.branches();
        }
        let name = self.word("a statement")?;
        if name.value == "else" {
            return Err(Diagnostic::new(&name.span, "this `else` follows no `if`"));
        }
        if self.eat(&Token::Colon) {
            return Ok(Statement::Mark(name));
        }
        let (who, name) = if self.eat(&Token::Dot) {
            (Some(name), self.word("a field")?)
        } else {
            (None, name)
        };
        let mask = if who.is_some() { self.mask()? } else { None };
        let statement = if let Token::Assign(change) = *self.peek() {
            Statement::Assign(self.assignment(who, name, mask, change)?)
        } else if who.is_some() {
            return Err(self.expected("`=`, `+=`, `-=`, `|=` or `&=`"));
        } else if name.value == "goto" {
            Statement::Goto(self.word("the name of a mark")?)
        } else {
            Statement::Call(Call {
                name,
                arguments: self.arguments()?,
            })
        };
        if !self.at_end_of_line() {
            return Err(self.expected("the end of the line"));
        }
        Ok(statement)
    }

    /// What follows `if`.
    fn branches(&mut self) -> Parsed<Statement> {
        let mut arms = Vec::with_capacity(1);
        loop {
            let start = self.span();
            let test = self.test()?;
            arms.push(Arm {
                test: self.since(&start, test),
                body: self.block()?,
            });
            if !self.eat_word("else") {
                return Ok(Statement::If {
                    arms,
                    otherwise: Vec::new(),
                });
            }
            if !self.eat_word("if") {
                return Ok(Statement::If {
                    arms,
                    otherwise: self.block()?,
                });
            }
        }
    }

    /// Parses with `rule`; after a fault, passes over the rest of the line and any block it opens.
    fn line<T>(&mut self, rule: fn(&mut Self) -> Parsed<T>) -> Option<T> {
        let result = rule(self);
        let mut open = 0_usize;
        while result.is_err() && self.peek() != &Token::End && (open > 0 || !self.at_end_of_line())
        {
            match self.peek() {
                Token::OpenBrace => open += 1,
                Token::CloseBrace => open -= 1,
                _ => {}
            }
            self.next += 1;
        }
        self.errors.keep(result)
    }

    /// Runs `rule` one level deeper.
    fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MAX_NESTING {
            let message = format!("this is nested more than {MAX_NESTING} levels deep");
            return Err(Diagnostic::new(&self.span(), message).help("use `else if`, or end early"));
        }
        self.depth += 1;
        let result = rule(self);
        self.depth -= 1;
        result
    }

    fn at_end_of_line(&self) -> bool {
        matches!(
            self.peek(),
            Token::Newline | Token::Semicolon | Token::CloseBrace | Token::End
        )
    }

    fn skip_blank_lines(&mut self) -> &Token {
        while self.eat(&Token::Newline) || self.eat(&Token::Semicolon) {}
        self.peek()
    }

    fn peek(&self) -> &Token {
        &self.tokens[self.next].value
    }

    fn span(&self) -> Span {
        self.tokens[self.next].span.clone()
    }

    /// Consumes the next token, which stood for `value`.
    fn take<T>(&mut self, value: T) -> Located<T> {
        let span = self.span();
        self.next += 1;
        Located { value, span }
    }

    /// `value`, located from `start` to the last token consumed.
    fn since<T>(&self, start: &Span, value: T) -> Located<T> {
        Located {
            value,
            span: start.start..self.tokens[self.next - 1].span.end,
        }
    }

    fn eat(&mut self, token: &Token) -> bool {
        let found = self.peek() == token;
        self.next += usize::from(found);
        found
    }

    fn eat_word(&mut self, word: &str) -> bool {
        let found = self.peek().is_word(word);
        self.next += usize::from(found);
        found
    }

    fn expect(&mut self, token: &Token, what: &str) -> Parsed<()> {
        if self.eat(token) {
            Ok(())
        } else {
            Err(self.expected(what))
        }
    }

    fn word(&mut self, what: &str) -> Parsed<Word> {
        match self.peek().clone() {
            Token::Word(word) => Ok(self.take(word)),
            _ => Err(self.expected(what)),
        }
    }

    fn number(&mut self) -> Parsed<Located<u32>> {
        match *self.peek() {
            Token::Number(number) => Ok(self.take(number)),
            _ => Err(self.expected("a number")),
        }
    }

    fn expected(&self, what: &str) -> Diagnostic {
        let mut span = self.span();
        if self.peek() == &Token::Newline {
            // Point just past the line's last token, whatever ends the line.
            let end = self.tokens[self.next.saturating_sub(1)].span.end;
            span = end..end;
        }
        Diagnostic::new(&span, format!("expected {what}"))
    }
}
