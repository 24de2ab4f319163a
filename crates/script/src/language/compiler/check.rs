//! The tests after `if`.

use super::{Checked, Compiler, assign::skill_slot, call::packable, flow::Check};
use crate::{
    EVEN_DAYS, Instruction, Kind, ODD_DAYS, Op, Who,
    language::{
        Diagnostic, Span,
        syntax::{Call, Comparison, Located, Source, Test, Value, Word},
    },
};

type Compared = Option<(Comparison, Located<Value>)>;

const TEST_WORDS: [&str; 4] = ["victory", "cond", "odd_day", "even_day"];

impl Compiler<'_> {
    pub(super) fn check(&mut self, test: &Test) -> Check {
        let check = match test {
            _ if self.errors.is_full() => Ok(Check::Run(Vec::new())),
            Test::Not(test) => Ok(self.check(test).negated()),
            Test::All(parts) => Ok(Check::All(
                parts.iter().map(|part| self.check(part)).collect(),
            )),
            Test::Any(parts) => Ok(Check::Any(
                parts.iter().map(|part| self.check(part)).collect(),
            )),
            Test::Subtract(assignment) => self.assign(assignment).map(Check::Run),
            Test::Is { who, options } => self.party_is(who, options),
            Test::Read {
                source: Source::Call(call),
                comparison,
            } => self.read(call, comparison),
            Test::Read {
                source: Source::Field { who, field, mask },
                comparison,
            } => self.read_field(who, field, mask.as_ref(), comparison),
        };
        self.errors.keep(check).unwrap_or(Check::Run(Vec::new()))
    }

    fn read(&mut self, call: &Call, comparison: &Compared) -> Checked<Check> {
        let Located { value: name, span } = &call.name;
        let days = |days| Check::Run(vec![Instruction::new(Op::IN_DAYS, [days, 0])]);
        let check = match name.as_str() {
            "victory" => Check::Victory,
            "cond" => Check::Run(Vec::new()),
            "odd_day" => days(ODD_DAYS),
            "even_day" => days(EVEN_DAYS),
            _ => {
                let reading = self.reading(call)?;
                return self.compare(reading, comparison);
            }
        };
        if !call.arguments.is_empty() || comparison.is_some() {
            return Err(Diagnostic::new(
                span,
                format!("`{name}` is tested on its own"),
            ));
        }
        Ok(check)
    }

    /// The instruction that puts a variable, or an opcode's result, in the condition.
    pub(super) fn reading(&mut self, call: &Call) -> Checked<Instruction> {
        let Located { value: name, span } = &call.name;
        if let Some(spec) = self.ops.named(name) {
            if !spec.sets_condition {
                return Err(Diagnostic::new(span, format!("`{name}` has no result")));
            }
            return self.instruction(spec, &call.arguments, span);
        }
        let variable = self.names.get(Kind::Variable, name).ok_or_else(|| {
            let tests = self
                .ops
                .iter()
                .filter(|spec| spec.sets_condition)
                .map(|spec| &*spec.name);
            Diagnostic::new(span, format!("no test or variable is called `{name}`")).suggest(
                name,
                tests
                    .chain(TEST_WORDS)
                    .chain(self.names.words(Kind::Variable)),
            )
        })?;
        match call.arguments.first() {
            Some(extra) => Err(Diagnostic::new(
                &extra.span,
                "a variable takes no arguments",
            )),
            None => Ok(Instruction::new(Op::READ_VAR, [variable, 0])),
        }
    }

    fn read_field(
        &self,
        who: &Word,
        name: &Word,
        mask: Option<&Located<Value>>,
        comparison: &Compared,
    ) -> Checked<Check> {
        let (members, field) = self.member_field(who, name)?;
        if who.value == "everyone" {
            let error = Diagnostic::new(&who.span, "a field cannot be tested for `everyone`");
            return Err(error.help("test `anyone`, or one member"));
        }
        if field.width > 1 {
            let message = format!(
                "a test reads one byte, and `{}` has {}",
                field.name, field.width
            );
            let help =
                "use `pay_gold`, `pay_gems` or `subtract_field`, or `read_field` for one byte";
            return Err(Diagnostic::new(&name.span, message).help(help));
        }
        if let (Who::Everyone, Some((_, value))) = (members.into(), comparison) {
            let message = "`anyone` mixes the members' bits, so it cannot be compared";
            return Err(
                Diagnostic::new(&value.span, message).help("test bits with `&`, or one member")
            );
        }
        let slot = skill_slot(name);
        if slot.is_some() && (mask.is_some() || comparison.is_some()) {
            let error =
                Diagnostic::new(&name.span, format!("`{}` is tested on its own", name.value));
            return Err(error.help("to look for one skill, use `count_skill`"));
        }
        let mask = match mask {
            Some(Located { value, span }) => match self.value(Kind::Number, value, span, 0xFF)? {
                0 => return Err(foregone(span)),
                mask => mask,
            },
            None => slot.unwrap_or(0),
        };
        self.compare(
            packable(Op::READ_FIELD, [0, members, field.number, mask]),
            comparison,
        )
    }

    /// Builds every comparison from `at_least`, which leaves a condition that passes it alone.
    fn compare(&self, reading: Instruction, comparison: &Compared) -> Checked<Check> {
        let Some((comparison, Located { value, span })) = comparison else {
            return Ok(Check::Run(vec![reading]));
        };
        let number = self.value(Kind::Number, value, span, 0xFF)?;
        let at_least = |reading: Option<Instruction>, minimum| {
            let test = (minimum > 1).then(|| Instruction::new(Op::AT_LEAST, [minimum]));
            Check::Run(reading.into_iter().chain(test).collect())
        };
        let reading = Some(reading);
        let (first, last) = match *comparison {
            Comparison::AtLeast | Comparison::Less => (number, 0xFF),
            Comparison::Greater | Comparison::AtMost => (number + 1, 0xFF),
            Comparison::Equal | Comparison::Unequal => (number, number),
            Comparison::UpTo(last) => (number, last.min(0xFF)),
        };
        let check = match (first, last) {
            _ if first > last => return Err(foregone(span)),
            (0, 0xFF) => return Err(foregone(span)),
            (_, 0xFF) => at_least(reading, first),
            (0, _) => at_least(reading, last + 1).negated(),
            _ => Check::All(vec![
                at_least(reading, first),
                at_least(None, last + 1).negated(),
            ]),
        };
        let opposite = matches!(
            comparison,
            Comparison::Less | Comparison::AtMost | Comparison::Unequal
        );
        Ok(if opposite { check.negated() } else { check })
    }

    fn party_is(&self, who: &Word, options: &[Word]) -> Checked<Check> {
        let anyone = who.value == "anyone";
        if !anyone && who.value != "everyone" {
            let error = Diagnostic::new(&who.span, "`is` follows `anyone` or `everyone`");
            return Err(error.help("for one member, compare a field: `chosen.class == 3`"));
        }
        let test = |kind, value, other| {
            let [race, sex, anyone] =
                [kind == Kind::Race, kind == Kind::Sex, anyone].map(u32::from);
            Check::Run(vec![Instruction::new(
                Op::PARTY_IS,
                [race, sex, anyone, 0, value, 0, other],
            )])
        };
        let options = options
            .iter()
            .map(|word| self.kindred(word))
            .collect::<Checked<Vec<_>>>()?;
        match options[..] {
            _ if anyone => Ok(Check::Any(
                options
                    .iter()
                    .map(|&(kind, value)| test(kind, value, 0))
                    .collect(),
            )),
            [(Kind::Class, value)] => Ok(test(Kind::Class, value, value)),
            [(Kind::Class, value), (Kind::Class, other)] => Ok(test(Kind::Class, value, other)),
            [(kind, value)] => Ok(test(kind, value, 0)),
            _ => Err(Diagnostic::new(
                &who.span,
                "`everyone is` takes a race, a sex or up to two classes",
            )),
        }
    }

    /// A class, a race or a sex.
    fn kindred(&self, word: &Word) -> Checked<(Kind, u32)> {
        let kinds = [Kind::Class, Kind::Race, Kind::Sex];
        let Located { value: name, span } = word;
        kinds
            .iter()
            .find_map(|&kind| Some((kind, self.names.get(kind, name)?)))
            .ok_or_else(|| {
                Diagnostic::new(span, format!("no class, race or sex is called `{name}`"))
                    .suggest(name, kinds.iter().flat_map(|&kind| self.names.words(kind)))
            })
    }
}

fn foregone(span: &Span) -> Diagnostic {
    Diagnostic::new(span, "this test always comes out the same").help("values run from 0 to 255")
}
