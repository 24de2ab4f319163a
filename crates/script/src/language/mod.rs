//! The event language: source text to a [`Program`], and a record back to source text.

mod compiler;
mod decompiler;
mod diagnostic;
mod identifiers;
mod lexer;
mod names;
mod parser;
mod source_map;
mod syntax;
mod text;

pub use decompiler::decompile;
pub use diagnostic::{Diagnostic, Span, did_you_mean};
pub use identifiers::identifiers;
use middlegate_formats::EventRecord;
pub use names::{NameError, Names};
pub use source_map::SourceMap;
pub use text::SAVE_AS_UTF8;

use crate::{EncodeError, OpTable, Program};
use compiler::Compiled;
use diagnostic::Errors;

/// How deeply blocks, brackets and `not`s may nest.
pub const MAX_NESTING: usize = 64;

/// The words that may follow an opcode's arguments, so that nothing can have them as its name.
const ENDS_ARGUMENTS: [&str; 3] = ["and", "or", "in"];

/// The words that can start a statement or a test, besides opcodes and variables.
const KEYWORDS: [&str; 17] = [
    "on", "facing", "script", "string", "if", "else", "not", "is", "raw", "goto", "layout", "cond",
    "victory", "odd_day", "even_day", "everyone", "anyone",
];

/// Compiles the events of one map or bank. The result may exceed what a packed record holds.
///
/// ```
/// use middlegate_script::{Names, Op, OpTable, compile};
///
/// let source = r#"on (3, 4) facing north { label "Bakery" }"#;
/// let program = compile(source, &Names::standard(), &OpTable::standard()).unwrap();
/// let script = &program.scripts[usize::from(program.triggers[0].script)];
/// assert_eq!(script[0].op, Op::LABEL);
/// ```
pub fn compile(source: &str, names: &Names, ops: &OpTable) -> Result<Program, Vec<Diagnostic>> {
    compile_located(source, names, ops).map(|(program, _)| program)
}

/// Compiles and packs, so that the packed format's limits are reported in the source too.
pub fn compile_packed(
    source: &str,
    names: &Names,
    ops: &OpTable,
) -> Result<EventRecord, Vec<Diagnostic>> {
    let Compiled {
        program,
        map,
        raw_strings,
        unchecked,
        ..
    } = compile_file(source, names, ops)?;
    let (mut record, faults) = program.encode_fully(ops);
    let mut errors = Errors::default();
    for fault in faults {
        let waived = match fault {
            EncodeError::Instruction { .. } => false,
            EncodeError::Character { string, .. } => raw_strings.contains_key(&string),
            _ => unchecked,
        };
        if !waived {
            errors.push(map.locate(&fault));
        }
    }
    for (number, bytes) in raw_strings {
        record.strings[number] = bytes;
    }
    errors.finish(record)
}

/// As [`compile`], and tells where each trigger, instruction and string was written.
pub fn compile_located(
    source: &str,
    names: &Names,
    ops: &OpTable,
) -> Result<(Program, SourceMap), Vec<Diagnostic>> {
    compile_file(source, names, ops).map(|compiled| (compiled.program, compiled.map))
}

fn compile_file(source: &str, names: &Names, ops: &OpTable) -> Result<Compiled, Vec<Diagnostic>> {
    let mut errors = Errors::default();
    let items = parser::parse(source, &mut errors);
    let compiled = compiler::compile(&items, names, ops, &mut errors);
    errors.finish(compiled)
}

/// Whether the language reads this as one word, once in lower case.
pub(crate) fn is_word(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_lowercase())
        && name
            .chars()
            .all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_'))
}

pub(crate) fn is_keyword(name: &str) -> bool {
    KEYWORDS.contains(&name) || ENDS_ARGUMENTS.contains(&name)
}
