//! Items, monsters, spells and strings.

use std::collections::BTreeMap;
use std::sync::Arc;

use middlegate_formats::{Item, Monster, Passage, Spell};
use middlegate_sources::tables::{self, Entry, Table};

use super::entries::Change;
use super::memo::Memo;
use super::naming::Namer;
use super::{Level, Log};
use crate::part::{PackedTable, SourceTable};
use crate::{Decoded, Fault, FileKind, LayerFile, Role, TableKind, advice};

/// A table that layers merge.
pub(super) trait Layered: Table + Eq + 'static {
    const KIND: TableKind;
    /// How many records the retail file has, if that is fixed.
    const RETAIL: Option<usize>;
}

impl Layered for Item {
    const KIND: TableKind = TableKind::Items;
    const RETAIL: Option<usize> = Some(256);
}

impl Layered for Monster {
    const KIND: TableKind = TableKind::Monsters;
    const RETAIL: Option<usize> = Some(256);
}

impl Layered for Spell {
    const KIND: TableKind = TableKind::Spells;
    const RETAIL: Option<usize> = Some(128);
}

impl Layered for Passage {
    const KIND: TableKind = TableKind::Strings;
    const RETAIL: Option<usize> = None;
}

type Records<T> = Arc<BTreeMap<u16, T>>;

/// All that a source's entries are applied with.
#[derive(PartialEq)]
struct Inputs<T> {
    source: Option<Arc<Decoded>>,
    /// The number of each entry, and that of its picture if it names one.
    numbers: Vec<(u16, Option<u16>)>,
    below: Records<T>,
    own: Records<T>,
}

/// The records after a source, and which of its entries changed one.
type Cache<T> = Memo<Inputs<T>, (Records<T>, Arc<[usize]>)>;

#[derive(Default)]
pub(super) struct Caches(Cache<Item>, Cache<Monster>, Cache<Spell>, Cache<Passage>);

impl Caches {
    pub fn sweep(&mut self) {
        self.0.sweep();
        self.1.sweep();
        self.2.sweep();
        self.3.sweep();
    }
}

/// One table, as the layers so far leave it.
#[derive(Default)]
pub(super) struct Merging<T> {
    pub records: Records<T>,
    /// The campaign's, before any mod.
    own: Records<T>,
}

#[derive(Default)]
pub(super) struct Tables {
    pub items: Merging<Item>,
    pub monsters: Merging<Monster>,
    pub spells: Merging<Spell>,
    pub strings: Merging<Passage>,
}

impl Tables {
    pub fn add<'a>(
        &mut self,
        level: &Level<'a>,
        namer: &mut Namer,
        caches: &mut Caches,
        log: &mut Log<'a>,
    ) {
        self.items.add(level, namer, &mut caches.0, log);
        self.monsters.add(level, namer, &mut caches.1, log);
        self.spells.add(level, namer, &mut caches.2, log);
        self.strings.add(level, namer, &mut caches.3, log);
    }

    /// How many records there are in the tables that a layer has files for.
    pub fn touched_by(&self, level: &Level) -> usize {
        let length = |&(kind, _): &(FileKind, _)| match kind {
            FileKind::Table(table) | FileKind::TableSource(table) => match table {
                TableKind::Items => self.items.records.len(),
                TableKind::Monsters => self.monsters.records.len(),
                TableKind::Spells => self.spells.records.len(),
                TableKind::Strings => self.strings.records.len(),
            },
            _ => 0,
        };
        level.files.iter().map(length).sum()
    }
}

impl<T: Layered> Merging<T> {
    fn add<'a>(
        &mut self,
        level: &Level<'a>,
        namer: &mut Namer,
        cache: &mut Cache<T>,
        log: &mut Log<'a>,
    ) {
        if let Some((file, table)) = level.value(FileKind::Table(T::KIND)) {
            self.add_packed(level, file, table, namer, log);
        }
        if let Some((file, table)) = level.value::<SourceTable<T>>(FileKind::TableSource(T::KIND)) {
            let is_whole = level.role != Role::Mod && self.records.is_empty();
            let former = |entry: &Entry<T>| namer.names.number_of(T::NAMES?, &entry.identifier);
            let former = Vec::from_iter(table.iter().map(former));
            let Some(numbers) = log.keep(number_entries(file, table, is_whole, namer)) else {
                return;
            };
            let inputs = Inputs {
                source: file.decoded().cloned(),
                numbers: numbers.clone(),
                below: self.records.clone(),
                own: self.own.clone(),
            };
            let changed;
            (self.records, changed) =
                cache.get(&file.origin, inputs, |inputs| apply(table, inputs));
            for &index in changed.iter() {
                let (entry, number, former) = (&table[index], numbers[index].0, former[index]);
                let change = Change {
                    file,
                    entry,
                    number,
                    former,
                };
                change.check(&self.records, namer.names, log);
                if level.role == Role::Mod {
                    claim::<T>(
                        level,
                        file,
                        Some(entry.line),
                        (number, &entry.identifier),
                        log,
                    );
                }
            }
        }
        if level.role != Role::Mod {
            self.own = self.records.clone();
        }
    }

    fn add_packed<'a>(
        &mut self,
        level: &Level<'a>,
        file: &'a LayerFile,
        PackedTable(table): &PackedTable<T>,
        namer: &mut Namer,
        log: &mut Log<'a>,
    ) {
        if let Some(fault) = T::RETAIL.and_then(|retail| level.miscount(file, table.len(), retail))
        {
            log.fail(fault);
        }
        let records = Arc::make_mut(&mut self.records);
        for (number, (name, record)) in (0..=u16::MAX).zip(table) {
            let is_blank = *record == T::blank(number);
            if level.role == Role::Mod {
                // The packer fills the gaps of a partial table with blanks.
                if is_blank || self.own.get(&number) == Some(record) {
                    continue;
                }
                claim::<T>(level, file, None, (number, name), log);
            }
            records.insert(number, record.clone());
            if let Some(kind) = T::NAMES
                && !is_blank
                && namer.names.get(kind, name).is_none()
                && namer.names.name_of(kind, number.into()).is_none()
            {
                namer.names.names.define(kind, name, number.into()).ok();
            }
        }
    }
}

fn claim<'a, T: Table>(
    level: &Level,
    file: &'a LayerFile,
    line: Option<usize>,
    (number, name): (u16, &str),
    log: &mut Log<'a>,
) {
    let key = format!("{} {number}", T::NOUN);
    log.claim_as(level, file, line, key, || {
        format!("the {} `{name}`", T::NOUN)
    });
}

/// Names each entry, and returns its number and that of its picture. Those of a whole table get
/// the numbers that the packer would give them.
fn number_entries<T: Table>(
    file: &LayerFile,
    table: &[Entry<T>],
    is_whole: bool,
    namer: &mut Namer,
) -> Result<Vec<(u16, Option<u16>)>, Vec<Fault>> {
    let mut packed = BTreeMap::new();
    if is_whole && table.iter().any(|entry| entry.number.is_none()) {
        // What does not fit a packed file can still be played.
        let built = tables::build(table);
        packed = built.map(|built| built.numbers).unwrap_or_default();
    }
    let number = |entry: &Entry<T>| {
        let name = &entry.identifier;
        let number = match (entry.number.or(packed.get(name).copied()), T::NAMES) {
            (Some(number), Some(kind)) => (namer.names.names.define(kind, name, number.into()))
                .map(|()| number)
                .map_err(|error| error.to_string()),
            (Some(number), None) => Ok(number),
            (None, Some(kind)) => namer.find_or_add(kind, name),
            (None, None) => Err(format!("no {} is called `{name}`", T::NOUN)),
        };
        let sprites = &namer.names.sprites;
        let picture = entry.picture.as_ref().map(|(sprite, line)| {
            sprites.get(sprite).copied().ok_or_else(|| {
                let fault = file.fault_on(*line, format!("no picture is called `{sprite}`"));
                vec![fault.suggest(sprite, sprites.keys().map(String::as_str))]
            })
        });
        let number = number
            .map_err(|cause| vec![advice::with_standard_name(file.fault_on(entry.line, cause))])?;
        Ok((number, picture.transpose()?))
    };
    table.iter().map(number).collect()
}

fn apply<T: Layered>(table: &[Entry<T>], inputs: &Inputs<T>) -> (Records<T>, Arc<[usize]>) {
    let mut records = BTreeMap::clone(&inputs.below);
    let mut changed = Vec::new();
    for (index, (entry, &(number, picture))) in table.iter().zip(&inputs.numbers).enumerate() {
        let applied_to = |record: Option<&T>| {
            let mut result = record.unwrap_or(&entry.record).clone();
            if record.is_some() {
                entry.apply(&mut result);
            }
            picture.inspect(|&sprite| result.set_picture(sprite));
            result
        };
        let (own, below) = (inputs.own.get(&number), inputs.below.get(&number));
        let result = applied_to(own);
        if own != Some(&result) {
            records.insert(
                number,
                if own == below {
                    result
                } else {
                    applied_to(below)
                },
            );
            changed.push(index);
        }
    }
    (records.into(), changed.into())
}
