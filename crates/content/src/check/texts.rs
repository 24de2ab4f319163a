//! Text that does not fit its window or its font, or is never seen.

use std::collections::BTreeSet;

use middlegate_screen::proportional::SetKind;
use middlegate_screen::text::areas;
use middlegate_screen::{CellFont, CellRect};
use middlegate_script::{Instruction, Op};

use super::scripts::Record;
use crate::merge::{Level, Log, Topic};
use crate::{Campaign, Excerpt, Fault, FileKind, Role, Severity, Wording};

const MISFITS: Topic = Topic(Severity::Warning, "texts that do not fit");
const GLYPHS: Topic = Topic(
    Severity::Warning,
    "texts with characters that the font lacks",
);

const UNSEEN: Topic = Topic(Severity::Warning, "texts that are never seen");

/// The texts that the end of a script wipes.
const WIPED: [Op; 3] = [Op::LINE, Op::BLOCK, Op::TALL_BLOCK];
/// What takes no time, and always goes on to the next instruction.
const INSTANT: [Op; 12] = [
    Op::LINE,
    Op::BLOCK,
    Op::TALL_BLOCK,
    Op::LABEL,
    Op::SET_VAR,
    Op::WRITE_FIELD,
    Op::ADD_FIELD,
    Op::SUBTRACT_FIELD,
    Op::GIVE_ITEM,
    Op::TAKE_ITEM,
    Op::PATCH_TILE,
    Op::TEACH_SPELLS,
];

/// Each opcode that shows a text: what it is called, and where it goes.
const WINDOWS: [(Op, &str, CellRect); 6] = [
    (Op::LINE, "line", areas::LINE),
    (Op::BLOCK, "block", areas::BLOCK),
    (Op::TALL_BLOCK, "tall block", areas::TALL_BLOCK),
    (Op::LABEL, "label", areas::LABEL),
    (Op::POPUP, "popup", areas::POPUP),
    (Op::SIGNPOST, "signpost", areas::SIGNPOST),
];

/// Checks the texts of one record, each once for each kind of window.
pub(super) struct Texts<'r, 'a> {
    record: Record<'r, 'a>,
    font: &'r CellFont,
    seen: BTreeSet<(Op, u32)>,
}

impl<'r, 'a> Texts<'r, 'a> {
    pub fn new(record: Record<'r, 'a>, font: &'r CellFont) -> Self {
        let seen = BTreeSet::new();
        Self { record, font, seen }
    }

    pub fn check(&mut self, at: (usize, usize), instruction: &Instruction, log: &mut Log) {
        let (scripts, [number]) = (self.record.scripts, instruction.args());
        let window = WINDOWS.iter().find(|window| window.0 == instruction.op);
        let Some((&(op, noun, area), text)) =
            window.zip(scripts.program.strings.get(number as usize))
        else {
            return;
        };
        if !self.seen.insert((op, number)) {
            return;
        }
        let (rows, columns) = (usize::from(area.rows()), usize::from(area.columns()));
        let lines = || text.trim_end().split('\n').map(str::trim_end);
        let width = |line: &str| line.chars().count();
        if let Some((row, line)) = lines().enumerate().find(|(_, line)| width(line) > columns) {
            let cause = format!(
                "a line of {} characters is too wide for a {noun}, which has {columns} columns",
                width(line)
            );
            log.remark(MISFITS, scripts.file, || {
                let help = match scripts.is_retail {
                    true => "the original game loses this text; here it is wrapped".into(),
                    false => format!(
                        "it will be wrapped; shorten it to {columns}, or break it where you like"
                    ),
                };
                self.fault(at, number, (row, line), &cause).help(help)
            });
        } else if let Some(line) = lines().nth(rows) {
            let cause = format!(
                "{} lines are too many for a {noun}, which has {rows}",
                lines().count()
            );
            log.remark(MISFITS, scripts.file, || {
                (self.fault(at, number, (rows, line), &cause))
                    .help("it will be shown a page at a time; shorten it or split it")
            });
        }
        let lacking = lines().enumerate().find_map(|(row, line)| {
            Some((row, line, line.chars().find(|&c| lacks(self.font, c))?))
        });
        if let Some((row, line, character)) = lacking {
            log.remark(GLYPHS, scripts.file, || {
                (self.fault(
                    at,
                    number,
                    (row, line),
                    &format!("the font has no {character:?}, so it shows as a space"),
                ))
                .help("use another character, or draw it in font.png")
            });
        }
    }

    /// Warns if `rest`, a source script from `at` on, shows a text and runs straight to its end.
    pub fn check_is_seen(&self, at: (usize, usize), rest: &[Instruction], log: &mut Log) {
        let scripts = self.record.scripts;
        let mut ops = rest.iter().map(|instruction| instruction.op);
        if scripts.places.is_some()
            && ops.next().is_some_and(|op| WIPED.contains(&op))
            && matches!(
                ops.find(|op| !INSTANT.contains(op)),
                None | Some(Op::END | Op::CLEAR_EVENT)
            )
        {
            log.remark(UNSEEN, scripts.file, || {
                (self
                    .record
                    .fault(at, "this text is never seen: the script ends and wipes it"))
                .help("follow it with `wait`, or end the script with `stop`")
            });
        }
    }

    /// A fault in one line of a text.
    fn fault(
        &self,
        at: (usize, usize),
        number: u32,
        (row, line): (usize, &str),
        cause: &str,
    ) -> Fault {
        let scripts = self.record.scripts;
        let Some(places) = &scripts.places else {
            let excerpt = Some(Excerpt::new(line, None).into());
            return Fault {
                excerpt,
                ..self.record.fault(at, cause)
            };
        };
        // Where each line of the text has a line of the file to itself, that one is marked.
        let (source, mut span) = (scripts.file.text(), places.strings[number as usize].clone());
        let written = source.get(span.clone()).unwrap_or_default();
        if written.lines().count() == scripts.program.strings[number as usize].split('\n').count() {
            let before: usize = written.split_inclusive('\n').take(row).map(str::len).sum();
            span.start += written.len() - written[before..].trim_start().len();
        }
        scripts.file.fault_at(&span, cause)
    }
}

fn lacks(font: &CellFont, character: char) -> bool {
    !character.is_whitespace() && (u8::try_from(character).is_err() || font.bitmap(character) == 0)
}

/// Wording goes to the cells or to proportional text, so one of the two fonts must have it.
pub(super) fn check_wording(campaign: &Campaign, levels: &[Level], log: &mut Log) {
    let font = campaign.cell_font.clone().unwrap_or_default();
    let is_lacking = |&c: &char| lacks(&font, c) && campaign.glyphs[SetKind::Ui].get(c).is_none();
    let levels = levels.iter().filter(|level| level.role >= Role::Campaign);
    for (file, wording) in levels.filter_map(|level| level.value::<Wording>(FileKind::Wording)) {
        for (key, text) in &wording.0 {
            if let Some(character) = text.chars().find(is_lacking) {
                log.remark(GLYPHS, file, || {
                    file.fault_near(key, format!("no font has {character:?}"))
                });
            }
        }
    }
}
