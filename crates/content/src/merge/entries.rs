//! Entries of a table's source that load, but are probably slips.

use std::collections::BTreeMap;

use middlegate_script::Kind;
use middlegate_sources::tables::{Entry, Table};

use super::{Log, Topic};
use crate::{LayerFile, Severity, Vocabulary};

const NAMELESS: Topic = Topic(Severity::Warning, "records with no name");
const UNLEARNABLE: Topic = Topic(Severity::Warning, "spells that nobody can learn");

/// An entry that changed or added a record.
pub(super) struct Change<'c, T> {
    pub file: &'c LayerFile,
    pub entry: &'c Entry<T>,
    /// The record's number.
    pub number: u16,
    /// The number that the entry's identifier had before.
    pub former: Option<u16>,
}

impl<T: Table> Change<'_, T> {
    /// Warns if the entry leaves a record that has no name, though it did not ask for that.
    pub fn check(&self, records: &BTreeMap<u16, T>, names: &Vocabulary, log: &mut Log) {
        let (entry, number) = (self.entry, self.number);
        if is_named(records, number)
            || self.former == Some(number)
            || entry.keys().any(|key| key == "name")
            // This is what `unpack` calls a record that has no name.
            || entry.identifier == format!("{}_{number}", T::NOUN)
        {
            return;
        }
        match T::NAMES {
            Some(kind) => self.note_nameless(kind, records, names, log),
            // Every passage has a name, so this is a spell.
            None => log.remark(UNLEARNABLE, self.file, || {
                let cause = format!("nobody can learn spell {number}");
                (self.file.fault_on(entry.line, cause))
                    .help("spells are numbered from 0 to 95; change one of those")
            }),
        }
    }

    fn note_nameless(
        &self,
        kind: Kind,
        records: &BTreeMap<u16, T>,
        names: &Vocabulary,
        log: &mut Log,
    ) {
        let (identifier, noun) = (&self.entry.identifier, T::NOUN);
        log.remark(NAMELESS, self.file, || {
            let cause = format!("`{identifier}` is a new {noun}, and has no `name`");
            let fault = self.file.fault_on(self.entry.line, cause);
            if let Some(former) = self.former {
                return fault.help(format!(
                    "`{identifier}` was {noun} {former}; to change that one, leave out `number`"
                ));
            }
            let others = names.iter(kind).filter_map(|(name, number)| {
                is_named(records, number.try_into().ok()?).then_some(name)
            });
            fault.help("give it one").suggest(identifier, others)
        });
    }
}

fn is_named<T: Table>(records: &BTreeMap<u16, T>, number: u16) -> bool {
    (records.get(&number)).is_some_and(|record| !record.label(number).is_empty())
}
