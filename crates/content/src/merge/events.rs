//! Each map's and bank's scripts.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use middlegate_formats::{EventFile, EventRecord, Profile, Trigger};
use middlegate_script::{Diagnostic, Kind, OpTable, Program, SourceMap, compile_located};
use middlegate_sources::{Label, is_bank};

use super::memo::Memo;
use super::naming::Scope;
use super::{Level, Log};
use crate::{Decoded, Fault, FileKind, LayerFile, Part, Role, Vocabulary};

/// A script's text, the names in it, and the tables of signs that it may meet.
type Inputs = (Option<Arc<Decoded>>, Arc<Vocabulary>, Arc<[Vec<u16>]>);
type Compiled = Result<(Arc<Program>, Arc<SourceMap>), Vec<Diagnostic>>;
type Unpacked = Arc<[(Arc<Program>, Arc<EventRecord>)]>;

#[derive(Default)]
pub(super) struct Cache {
    sources: Memo<Inputs, Compiled>,
    packed: Memo<Arc<EventFile>, Unpacked>,
}

impl Cache {
    pub fn sweep(&mut self) {
        self.sources.sweep();
        self.packed.sweep();
    }
}

/// What one file says of one map or bank.
#[derive(Clone)]
pub(crate) struct Scripts<'a> {
    pub program: Arc<Program>,
    pub file: &'a LayerFile,
    /// Where its parts stand, if the file is a source.
    pub places: Option<Arc<SourceMap>>,
    /// Its bytes, if the file is packed.
    pub packed: Option<Arc<EventRecord>>,
    pub role: Role,
    /// Whether the file is the retail game's own `event.dat`.
    pub is_retail: bool,
}

/// The triggers of one layer's own records, which its maps' event flags go with.
#[derive(Default)]
pub(super) struct OwnTriggers {
    /// The programs of its packed file, or else the campaign's.
    pub packed: BTreeMap<u16, Arc<Program>>,
    /// The programs of its sources.
    pub sources: BTreeMap<u16, Arc<Program>>,
}

/// The scripts of the layers so far, by record.
#[derive(Default)]
pub(crate) struct Events<'a> {
    /// The topmost whole version.
    pub records: BTreeMap<u16, Scripts<'a>>,
    /// The triggers that layers add to it, from the bottom up.
    pub additions: BTreeMap<u16, Vec<Scripts<'a>>>,
    /// The campaign's, before any mod.
    own: BTreeMap<u16, Arc<Program>>,
}

impl<'a> Events<'a> {
    pub(super) fn add(
        &mut self,
        level: &Level<'a>,
        scope: &Scope,
        profile: &Profile,
        ops: &OpTable,
        cache: &mut Cache,
        log: &mut Log<'a>,
    ) -> OwnTriggers {
        let mut own = OwnTriggers {
            packed: self.own.clone(),
            sources: BTreeMap::new(),
        };
        for (number, scripts) in unpack(level, ops, cache) {
            own.packed.insert(number, scripts.program.clone());
            self.replace(level, number, scripts, &scope.names, log);
        }
        // Both can be large, so one script shares them with the next: all banks have the same
        // tables of signs, and the same tables give the same names.
        let (mut signs, mut signed) = (Memo::default(), Memo::default());
        for &(kind, file) in &level.files {
            if !matches!(kind, FileKind::Script | FileKind::AddedScript) || !log.admit(file) {
                continue;
            }
            let compiled = record_of(file, kind, &scope.names)
                .map_err(|fault| vec![fault])
                .and_then(|number| {
                    let map = (!is_bank(number)).then_some(number);
                    let tables = signs.get("", map, |_| {
                        Arc::from(Vocabulary::sign_tables(&profile.regions, number))
                    });
                    let inputs = (file.decoded().cloned(), scope.names.clone(), tables);
                    let compiled = cache
                        .sources
                        .get(&file.origin, inputs, |(_, names, tables)| {
                            let names = signed.get("", tables.clone(), |tables| {
                                Rc::new(names.for_playing(tables))
                            });
                            let (program, places) = compile_located(&file.text(), &names, ops)?;
                            Ok((program.into(), places.into()))
                        });
                    Ok((
                        number,
                        compiled.map_err(|errors| file.diagnose(&advised(errors)))?,
                    ))
                });
            let Some((number, (program, places))) = log.keep(compiled) else {
                continue;
            };
            if let Some(span) = places.triggers.first().filter(|_| is_bank(number)) {
                log.fail(file.fault_at(
                    span,
                    format!("record {number} is a bank, and only maps have triggers"),
                ));
            }
            let scripts = Scripts {
                program,
                file,
                places: Some(places),
                packed: None,
                role: level.role,
                is_retail: false,
            };
            if kind == FileKind::AddedScript {
                self.additions.entry(number).or_default().push(scripts);
            } else {
                own.sources.insert(number, scripts.program.clone());
                self.replace(level, number, scripts, &scope.names, log);
            }
        }
        if level.role == Role::Campaign {
            let programs = self.records.iter();
            self.own = programs
                .map(|(&number, scripts)| (number, scripts.program.clone()))
                .collect();
        }
        own
    }

    fn replace(
        &mut self,
        level: &Level,
        number: u16,
        scripts: Scripts<'a>,
        names: &Vocabulary,
        log: &mut Log<'a>,
    ) {
        if self.own.get(&number) == Some(&scripts.program) {
            return;
        }
        let record = match number {
            _ if is_bank(number) => format!("bank {number}"),
            _ => format!("the scripts of {}", super::maps::describe(number, names)),
        };
        log.claim(level, scripts.file, None, record);
        self.records.insert(number, scripts);
    }

    /// Every record, then every addition from the bottom up, each with its number.
    pub fn all(&self) -> impl Iterator<Item = (&u16, &Scripts<'a>)> {
        let added = (self.additions.iter())
            .flat_map(|(number, added)| added.iter().map(move |scripts| (number, scripts)));
        self.records.iter().chain(added)
    }

    /// A record with all that was added to it. Later layers' triggers come first, so they win.
    pub fn program(&self, number: u16, ops: &OpTable) -> Result<Arc<Program>, Fault> {
        let whole = self
            .records
            .get(&number)
            .map(|scripts| scripts.program.clone());
        let mut program = whole.unwrap_or_default();
        for added in self.additions.get(&number).into_iter().flatten() {
            append(Arc::make_mut(&mut program), &added.program, ops)
                .ok_or_else(|| added.file.fault("a map holds at most 65,535 scripts"))?;
        }
        Ok(program)
    }
}

/// The records of a layer's `event.dat`, without the blanks that fill the gaps of a mod's.
fn unpack<'a>(level: &Level<'a>, ops: &OpTable, cache: &mut Cache) -> Vec<(u16, Scripts<'a>)> {
    let Some(
        file @ LayerFile {
            part: Ok(Part::Events(events)),
            ..
        },
    ) = level.one(FileKind::Events)
    else {
        return Vec::new();
    };

    let records = cache.packed.get(&file.origin, events.clone(), |events| {
        // Higher numbers are no bank's, and a packed map cannot have one.
        let records = events.records.iter().take(usize::from(u8::MAX) + 1);
        records
            .map(|record| (Program::decode(record, ops).into(), record.clone().into()))
            .collect()
    });
    let (role, is_retail) = (level.role, level.is_retail);
    (0..)
        .zip(records.iter().cloned())
        .filter(|(_, (_, record))| role != Role::Mod || **record != EventRecord::default())
        .map(|(number, (program, record))| {
            (
                number,
                Scripts {
                    program,
                    file,
                    places: None,
                    packed: Some(record),
                    role,
                    is_retail,
                },
            )
        })
        .collect()
}

/// The map or bank that a script's file name means.
fn record_of(file: &LayerFile, kind: FileKind, names: &Vocabulary) -> Result<u16, Fault> {
    let Label { number, name } = Label::of(&file.name);
    match number.or(names.number_of(Kind::Map, &name)) {
        Some(number) if kind == FileKind::AddedScript && is_bank(number) => Err(file.fault(
            format!("record {number} is a bank, and triggers are added to maps"),
        )),
        Some(number) => Ok(number),
        None => Err((file.fault(format!("no map is called `{name}`")))
            .help(format!(
                "name the file after its map, or add maps/{name}.map"
            ))
            .suggest(&name, names.iter(Kind::Map).map(|(name, _)| name))),
    }
}

/// Where the language can only point to `names.toml`, says how a layer adds such a thing.
fn advised(mut errors: Vec<Diagnostic>) -> Vec<Diagnostic> {
    const WAYS: [(Kind, &str); 6] = [
        (Kind::Map, "to add one, draw maps/NAME.map"),
        (
            Kind::Picture,
            "to add one, draw pictures/NAME/0.png, of 84x86 pixels",
        ),
        (Kind::Item, "to add one, write [NAME] in items.toml"),
        (Kind::Monster, "to add one, write [NAME] in monsters.toml"),
        (Kind::Tune, "to add one, write tunes/NAME.tune"),
        (
            Kind::Variable,
            "to add one, write variables = [\"NAME\"] in mod.toml",
        ),
    ];
    for Diagnostic { message, help, .. } in &mut errors {
        let is_about = |kind: Kind| message.contains(&format!("{} is called", kind.noun()));
        if let Some(&(_, way)) = WAYS.iter().find(|&&(kind, _)| is_about(kind))
            && help.as_ref().is_none_or(|help| help.contains("names.toml"))
        {
            *help = Some(way.into());
        }
    }
    errors
}

/// Numbers the scripts and strings of `added` on from those of `program`, if there is room.
fn append(program: &mut Program, added: &Program, ops: &OpTable) -> Option<()> {
    u16::try_from(program.scripts.len() + added.scripts.len()).ok()?;
    let (first_script, first_string) = (program.scripts.len() as u16, program.strings.len() as u32);
    let triggers = added.triggers.iter().map(|trigger| Trigger {
        script: trigger.script + first_script,
        ..*trigger
    });
    program.triggers.splice(..0, triggers);
    program.strings.extend_from_slice(&added.strings);
    program.scripts.extend_from_slice(&added.scripts);
    for instruction in program.scripts[first_script.into()..].iter_mut().flatten() {
        let operands = ops
            .get(instruction.op)
            .into_iter()
            .flat_map(|spec| &spec.operands);
        for (value, operand) in instruction.operands.iter_mut().zip(operands) {
            if operand.kind == Kind::Text {
                *value += first_string;
            }
        }
    }
    Some(())
}
