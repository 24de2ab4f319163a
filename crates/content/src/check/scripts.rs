//! Instructions that name something which is not there.

use std::collections::BTreeMap;

use middlegate_formats::MapId;
use middlegate_script::{Instruction, Kind, Op, OpTable};
use middlegate_sources::is_bank;

use super::flow;
use super::texts::Texts;
use crate::merge::{Log, Merged, Scripts, Topic, describe_map};
use crate::{Campaign, Fault, Severity};

const TELEPORTS: Topic = Topic(Severity::Error, "teleports to nowhere");
const MISSING: Topic = Topic(
    Severity::Warning,
    "things that scripts name and that do not exist",
);

/// The scripts that one file gives one map or bank.
#[derive(Clone, Copy)]
pub(super) struct Record<'r, 'a> {
    pub number: u16,
    pub scripts: &'r Scripts<'a>,
    pub merged: &'r Merged<'a>,
}

impl<'r, 'a> Record<'r, 'a> {
    /// Every record, then every addition from the bottom up.
    pub fn all(merged: &'r Merged<'a>) -> impl Iterator<Item = Self> {
        merged.events.all().map(move |(&number, scripts)| Self {
            number,
            scripts,
            merged,
        })
    }

    /// A fault of a packed record, which has no lines to point at.
    pub fn packed_fault(&self, part: String, cause: &str) -> Fault {
        let record = match is_bank(self.number) {
            true => format!("bank {}", self.number),
            false => describe_map(self.number, &self.merged.campaign.names),
        };
        self.scripts
            .file
            .fault(format!("{record}, {part}: {cause}"))
    }

    /// A fault of one instruction.
    pub fn fault(&self, (script, index): (usize, usize), cause: &str) -> Fault {
        if let Some(places) = &self.scripts.places {
            return self
                .scripts
                .file
                .fault_at(&places.instructions[script][index], cause);
        }
        let mut triggers = self.scripts.program.triggers.iter();
        let part = match triggers.find(|trigger| usize::from(trigger.script) == script) {
            Some(trigger) => format!("script {script} at {}", trigger.tile),
            None => format!("script {script}"),
        };
        self.packed_fault(part, cause)
    }

    /// Why an operand leads nowhere, if it does.
    fn lack(&self, kind: Kind, value: u32) -> Option<String> {
        let Merged {
            campaign,
            pictures,
            maps,
            ..
        } = self.merged;
        let number = u16::try_from(value).unwrap_or(u16::MAX);
        let is_there = match kind {
            Kind::Map => maps.has(MapId(number)),
            Kind::Text => (value as usize) < self.scripts.program.strings.len(),
            Kind::Tune => campaign.tunes.contains_key(&value.to_string()) || !self.merged.is_sound,
            Kind::Item => self.is_listed(kind, number, &campaign.items),
            Kind::Monster => self.is_listed(kind, number, &campaign.monsters),
            Kind::Picture => {
                return self.missing_picture(value, |sprite| {
                    campaign.sprite(sprite).is_some() || pictures.sprites.contains_key(&sprite)
                });
            }
            Kind::Service => {
                let Some((bank, script)) = campaign.profile.bank_script(number) else {
                    return self.unanswered(number);
                };
                let count = campaign
                    .banks
                    .get(&bank)
                    .map_or(0, |bank| bank.scripts.len());
                return (usize::from(script) >= count && self.merged.is_sound).then(|| {
                    format!(
                        "service {value} is script {script} of bank {bank}, which does not exist"
                    )
                });
            }
            _ => true,
        };
        (!is_there).then(|| format!("there is no {} {value}", kind.noun()))
    }

    /// Why a selector of no bank leads nowhere. One that has a name may be a plugin's.
    fn unanswered(&self, selector: u16) -> Option<String> {
        let Campaign { rules, names, .. } = &self.merged.campaign;
        let is_known = rules.town.service(selector).is_some()
            || rules.special.selectors.contains_key(&selector)
            || names.name_of(Kind::Service, selector.into()).is_some();
        (!is_known && self.merged.is_sound).then(|| {
            format!(
                "no bank or rule answers service {selector}; if a plugin does, name it under [services] in names.toml"
            )
        })
    }

    /// Whether a table has a record. A campaign with no table has only names and numbers.
    fn is_listed<T>(&self, kind: Kind, number: u16, table: &BTreeMap<u16, T>) -> bool {
        number == 0
            || table.is_empty()
            || table.contains_key(&number)
            || self
                .merged
                .campaign
                .names
                .name_of(kind, number.into())
                .is_some()
    }

    fn missing_picture(&self, sign: u32, exists: impl Fn(u16) -> bool) -> Option<String> {
        let profile = &self.merged.campaign.profile;
        // A bank can run on any map, and one that shows the picture is enough.
        let maps: Vec<_> = match is_bank(self.number) {
            true => profile
                .regions
                .iter()
                .map(|region| region.maps[0])
                .collect(),
            false => vec![
                profile
                    .region(MapId(self.number))
                    .map(|_| MapId(self.number))?,
            ],
        };
        let mut sprites = maps.iter().filter_map(|&map| profile.sign(map, sign));
        match sprites.next() {
            Some(first) if exists(first) || sprites.any(&exists) => None,
            Some(sprite) => Some(format!(
                "this picture is sprite {sprite}, which does not exist"
            )),
            None => Some(format!("the table of signs has no picture {sign}")),
        }
    }

    fn check(&self, at: (usize, usize), instruction: &Instruction, ops: &OpTable, log: &mut Log) {
        let file = self.scripts.file;
        let Some(spec) = ops.get(instruction.op) else {
            let cause = format!(
                "opcode {} is unknown or cut short, and ends the script",
                instruction.written_op()
            );
            return log.remark(MISSING, file, || self.fault(at, &cause));
        };
        if let (Op::TELEPORT, [_, 1]) = (instruction.op, instruction.args()) {
            return;
        }
        let mut causes: Vec<_> = (spec.operands.iter().zip(&instruction.operands))
            .filter_map(|(operand, &value)| self.lack(operand.kind, value))
            .collect();
        causes.dedup();
        for cause in causes {
            match instruction.op {
                Op::TELEPORT => log.remark(TELEPORTS, file, || {
                    (self.fault(at, &format!("this teleport leads nowhere: {cause}")))
                        .help("name a map that exists, or add it to maps/")
                }),
                _ => log.remark(MISSING, file, || self.fault(at, &cause)),
            }
        }
    }
}

pub(super) fn check(merged: &Merged, ops: &OpTable, log: &mut Log) {
    let font = merged.campaign.cell_font.clone().unwrap_or_default();
    for record in Record::all(merged) {
        let mut texts = Texts::new(record, &font);
        for (script, instructions) in record.scripts.program.scripts.iter().enumerate() {
            flow::check(record, script, ops, log);
            for (index, instruction) in instructions.iter().enumerate() {
                texts.check((script, index), instruction, log);
                texts.check_is_seen((script, index), &instructions[index..], log);
                // The retail game names things that it lacks, on purpose or where nobody goes.
                if !record.scripts.is_retail || instruction.op == Op::TELEPORT {
                    record.check((script, index), instruction, ops, log);
                }
            }
        }
    }
}
