//! Tests, assignments, and the arguments of a statement.

use middlegate_formats::Tile;

use super::{Parsed, Parser};
use crate::language::{
    ENDS_ARGUMENTS,
    diagnostic::Diagnostic,
    lexer::Token,
    syntax::{
        Argument, Assignment, Atom, Call, Change, Comparison, Located, Source, Test, Value, Word,
    },
};

impl Parser<'_> {
    /// `not` binds tightest, then `and`, then `or`.
    pub(super) fn test(&mut self) -> Parsed<Test> {
        self.joined("or", Test::Any, |parser| {
            parser.joined("and", Test::All, Self::simple_test)
        })
    }

    fn joined(
        &mut self,
        word: &str,
        join: fn(Vec<Test>) -> Test,
        part: fn(&mut Self) -> Parsed<Test>,
    ) -> Parsed<Test> {
        let mut parts = vec![part(self)?];
        while self.eat_word(word) {
            parts.push(part(self)?);
        }
        Ok(if parts.len() == 1 {
            parts.remove(0)
        } else {
            join(parts)
        })
    }

    fn simple_test(&mut self) -> Parsed<Test> {
        if self.eat_word("not") {
            return Ok(Test::Not(Box::new(self.nested(Self::simple_test)?)));
        }
        if self.eat(&Token::OpenParen) {
            let test = self.nested(Self::test)?;
            self.expect(&Token::CloseParen, "`)`")?;
            return Ok(test);
        }
        let name = self.word("something to test, such as `yes_no`")?;
        if self.eat_word("is") {
            let mut options = Vec::new();
            while options.is_empty() || self.eat(&Token::Comma) {
                options.push(self.word("a class, a race or a sex")?);
            }
            return Ok(Test::Is { who: name, options });
        }
        let source = if self.eat(&Token::Dot) {
            let field = self.word("a field")?;
            let mask = self.mask()?;
            if self.peek() == &Token::Assign(Change::Subtract) {
                return Ok(Test::Subtract(self.assignment(
                    Some(name),
                    field,
                    mask,
                    Change::Subtract,
                )?));
            }
            Source::Field {
                who: name,
                field,
                mask,
            }
        } else {
            Source::Call(Call {
                name,
                arguments: self.arguments()?,
            })
        };
        if self.eat_word("in") {
            let first = self.value()?;
            self.expect(&Token::Range, "`..`")?;
            let last = Comparison::UpTo(self.number()?.value);
            let comparison = Some((last, self.since(&first.span, first.value)));
            return Ok(Test::Read { source, comparison });
        }
        let comparison = match *self.peek() {
            Token::Compare(comparison) => Some((self.take(comparison).value, self.value()?)),
            Token::Assign(Change::Set) => return Err(self.expected("`==`, to compare")),
            _ => None,
        };
        Ok(Test::Read { source, comparison })
    }

    /// `& 0x0F`, if that follows.
    pub(super) fn mask(&mut self) -> Parsed<Option<Located<Value>>> {
        self.eat(&Token::Ampersand)
            .then(|| self.value())
            .transpose()
    }

    /// The rest of an assignment, from the sign that stands for `change`.
    pub(super) fn assignment(
        &mut self,
        who: Option<Word>,
        name: Word,
        mask: Option<Located<Value>>,
        change: Change,
    ) -> Parsed<Box<Assignment>> {
        self.next += 1;
        let mut arguments = self.arguments()?.into_iter();
        let value = arguments.next().ok_or_else(|| self.expected("a value"))?;
        let start = &who.as_ref().unwrap_or(&name).span;
        let Located { value: rest, span } = self.since(start, arguments.collect());
        Ok(Box::new(Assignment {
            who,
            name,
            mask,
            change,
            value,
            rest,
            span,
        }))
    }

    /// Every argument up to the end of the statement or test. Commas between them are optional.
    pub(super) fn arguments(&mut self) -> Parsed<Vec<Located<Argument>>> {
        let mut arguments = Vec::new();
        loop {
            let start = self.span();
            let argument = match self.peek().clone() {
                Token::Word(word) if ENDS_ARGUMENTS.contains(&word.as_str()) => break,
                Token::Word(_) | Token::Number(_) => {
                    let value = self.value()?.value;
                    if self.eat(&Token::Star) {
                        Argument::Repeated(value, self.number()?.value)
                    } else {
                        Argument::Value(value)
                    }
                }
                Token::Text(text) => Argument::Text(self.take(text).value),
                Token::OpenParen => Argument::Tile(self.tile()?.value),
                _ => break,
            };
            arguments.push(self.since(&start, argument));
            self.eat(&Token::Comma);
        }
        arguments.shrink_to_fit();
        Ok(arguments)
    }

    fn value(&mut self) -> Parsed<Located<Value>> {
        let start = self.span();
        let mut atoms = vec![self.atom("a number or a name")?];
        while self.eat(&Token::Bar) {
            atoms.push(self.atom("a number or a name")?);
        }
        Ok(self.since(&start, atoms))
    }

    pub(super) fn atom(&mut self, what: &str) -> Parsed<Located<Atom>> {
        match self.peek().clone() {
            Token::Word(word) => Ok(self.take(Atom::Word(word))),
            Token::Number(number) => Ok(self.take(Atom::Number(number))),
            _ => Err(self.expected(what)),
        }
    }

    pub(super) fn tile(&mut self) -> Parsed<Located<Tile>> {
        let start = self.span();
        self.expect(&Token::OpenParen, "a tile, such as `(3, 4)`")?;
        let x = self.number()?.value;
        self.expect(&Token::Comma, "`,`")?;
        let y = self.number()?.value;
        self.expect(&Token::CloseParen, "`)`")?;
        let tile = self.since(&start, || Tile::new(x.try_into().ok()?, y.try_into().ok()?));
        let value = (tile.value)().ok_or_else(|| {
            Diagnostic::new(&tile.span, "this tile is off the map").help("x and y run from 0 to 15")
        })?;
        Ok(self.since(&start, value))
    }
}
