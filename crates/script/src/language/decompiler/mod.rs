//! A packed record to source text.
//!
//! Each piece is spelled in its most readable way, compiled, and kept only if that gives the same
//! instructions. So the rules for what a form means stay in the compiler alone.

mod branches;
mod outline;
mod spelling;
mod test;
mod texts;
mod triggers;

use std::collections::{BTreeMap, BTreeSet};

use middlegate_formats::EventRecord;

use super::{Names, compile};
use crate::{EncodeError, Instruction, OpTable, Program};
use texts::{Texts, shown_by};
use triggers::Triggers;

const INDENT: &str = "    ";
/// Lists are wrapped, and blocks opened out, beyond this many columns.
const WIDTH: usize = 88;
const FOOTNOTE: &str =
    "// The rest only makes this file pack to its original bytes. Edits need no change here.";

/// Source text that [`compile_packed`](crate::compile_packed), with the same names and opcodes,
/// turns back into exactly this record. That holds for any record that a file can hold.
///
/// ```
/// use middlegate_script::{Names, OpTable, compile_packed, decompile};
///
/// let (names, ops) = (Names::standard(), OpTable::standard());
/// let source = "on (3, 4) facing north { label \"Bakery\" }\n";
/// let record = compile_packed(source, &names, &ops).unwrap();
/// assert_eq!(decompile(&record, &names, &ops), source);
/// ```
pub fn decompile(record: &EventRecord, names: &Names, ops: &OpTable) -> String {
    let program = Program::decode(record, ops);
    let used = program
        .scripts
        .iter()
        .flatten()
        .flat_map(|it| shown_by(it, ops));
    let texts = Texts::new(&record.strings, &program.strings, used);
    let item_padding = usual_item_padding(&program, ops);
    let decompiler = Decompiler {
        names,
        ops,
        texts,
        item_padding,
    };
    let triggers = Triggers::new(&program.triggers, program.scripts.len());

    let mut parts = triggers.separate_lines();
    // An `on` block takes the lowest free number from 1, so an empty script before it must be
    // written to keep its place.
    for (number, script) in program.scripts.iter().enumerate() {
        let is_implied = number == 0 && script.is_empty() && program.scripts.len() > 1;
        if is_implied && program.triggers.iter().all(|trigger| trigger.script != 0) {
            continue;
        }
        let head = triggers
            .head(number)
            .unwrap_or_else(|| format!("script {number}"));
        parts.push(braced(&head, &decompiler.script(script), 0));
    }

    let written = (program.scripts.iter().flatten())
        .filter(|instruction| shown_by(instruction, ops).next().is_some())
        .filter(|instruction| decompiler.call(instruction).is_some())
        .flat_map(|instruction| shown_by(instruction, ops));
    let (order, declarations) = decompiler.texts.numbering(written);
    let too_large = (program.encode_fully(ops).1.iter())
        .any(|error| !matches!(error, EncodeError::Character { .. }));
    let settings = [
        triggers.are_sorted().then(|| "sorted_triggers".to_owned()),
        order,
        (item_padding != 0).then(|| format!("item_padding {item_padding}")),
        (too_large || triggers.lack_a_script()).then(|| "unchecked".to_owned()),
    ];
    let settings: Vec<_> = settings.into_iter().flatten().collect();
    let mut footer = declarations;
    if !settings.is_empty() {
        footer.insert(0, braced("layout", &settings, 0));
    }
    if !footer.is_empty() {
        parts.push(format!("{FOOTNOTE}\n{}", footer.join("\n")));
    }
    spaced(&parts)
}

/// The commonest `item_padding`, which then goes without saying.
fn usual_item_padding(program: &Program, ops: &OpTable) -> u32 {
    let mut counts = BTreeMap::<u32, usize>::new();
    for instruction in program.scripts.iter().flatten() {
        let Some(spec) = ops.get(instruction.op) else {
            continue;
        };
        if let Some(index) = spec.operands.iter().position(|it| spec.is_item_padding(it)) {
            *counts.entry(instruction.operands[index]).or_default() += 1;
        }
    }
    counts
        .into_iter()
        .rev()
        .max_by_key(|&(_, count)| count)
        .map_or(0, |(padding, _)| padding)
}

struct Decompiler<'a> {
    names: &'a Names,
    ops: &'a OpTable,
    texts: Texts<'a>,
    item_padding: u32,
}

impl Decompiler<'_> {
    /// A script's statements: with `if` and `goto` if they can spell it, or else with skip counts.
    fn script(&self, script: &[Instruction]) -> Vec<String> {
        let statements = outline::statements(&self.steps(script), script.len());
        if self.compiles_to(&statements.join("\n"), script) {
            return statements;
        }
        script
            .iter()
            .map(|instruction| self.statement(instruction))
            .collect()
    }

    /// Whether these statements mean exactly these instructions.
    fn compiles_to(&self, body: &str, instructions: &[Instruction]) -> bool {
        let strings: BTreeSet<_> = instructions
            .iter()
            .flat_map(|it| shown_by(it, self.ops))
            .collect();
        let strings: Vec<_> = strings
            .into_iter()
            .filter_map(|number| self.texts.trial_declaration(number))
            .collect();
        let source = format!(
            "script 0 {{\n{body}\n}}\nlayout {{ item_padding {} }}\n{}",
            self.item_padding,
            strings.join("\n")
        );
        compile(&source, self.names, self.ops)
            .is_ok_and(|program| program.scripts[0] == instructions)
    }
}

/// `head { ... }`, on one line if it holds one short statement. `depth` is how far it is indented.
fn braced(head: &str, statements: &[String], depth: usize) -> String {
    match statements {
        [] => format!("{head} {{}}"),
        [only]
            if !head.contains('\n')
                && !only.contains(['\n', '{'])
                && depth * INDENT.len() + head.len() + only.len() + 5 <= WIDTH =>
        {
            format!("{head} {{ {only} }}")
        }
        _ => opened(head, statements),
    }
}

/// `head { ... }`, with each statement on its own line.
fn opened(head: &str, statements: &[String]) -> String {
    let lines = statements.iter().flat_map(|statement| statement.lines());
    // A mark stands out from the statements around it.
    let indent = |line: &str| {
        if line.ends_with(':') && !line.starts_with(' ') {
            &INDENT[2..]
        } else {
            INDENT
        }
    };
    let body: String = lines.flat_map(|line| [indent(line), line, "\n"]).collect();
    format!("{head} {{\n{body}}}")
}

/// `head a, b, c`, going on under the first entry when a line is full.
fn listed(head: &str, entries: impl IntoIterator<Item = String>) -> String {
    let (mut text, mut column) = (head.to_owned(), head.len());
    for (index, entry) in entries.into_iter().enumerate() {
        if index > 0 {
            text.push(',');
            if column + entry.len() + 2 > WIDTH - INDENT.len() {
                text += &format!("\n{:1$}", "", head.len());
                column = head.len() - 1;
            }
        }
        text += &format!(" {entry}");
        column += entry.len() + 2;
    }
    text
}

fn raw(head: &str, bytes: &[u8]) -> String {
    listed(head, bytes.iter().map(|byte| format!("0x{byte:02X}")))
}

/// The parts of a file, with a blank line around each that has several lines.
fn spaced(parts: &[String]) -> String {
    let (mut file, mut was_tall) = (String::new(), false);
    for part in parts {
        let is_tall = part.contains('\n');
        if !file.is_empty() && (is_tall || was_tall) {
            file.push('\n');
        }
        file.extend([part, "\n"]);
        was_tall = is_tall;
    }
    file
}
