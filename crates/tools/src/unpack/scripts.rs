//! The scripts of each map and bank.

use std::collections::BTreeMap;

use middlegate_content::{Campaign, Fault, Faults, FileKind, LayerFile};
use middlegate_formats::{EventRecord, MapId, text};
use middlegate_script::{OpTable, Program, compile, decompile};
use middlegate_sources::{Label, Vocabulary};

use super::{Input, map_stem};
use crate::Files;

struct Writer<'a> {
    input: &'a Input<'a>,
    campaign: &'a Campaign,
    /// The names in the unpacked folder.
    names: &'a Vocabulary,
    ops: &'a OpTable,
    files: &'a mut Files,
}

/// Decompiles every record that a packed file can hold. The sources of any other are copied.
pub(super) fn write(
    input: &Input,
    campaign: &Campaign,
    names: &Vocabulary,
    ops: &OpTable,
    files: &mut Files,
) -> Result<(), Faults> {
    let mut writer = Writer {
        input,
        campaign,
        names,
        ops,
        files,
    };
    let mut too_wide = Vec::new();
    for (number, program) in programs(campaign) {
        if !writer.decompile(campaign, number, program) {
            too_wide.push(number);
        }
    }
    if !too_wide.is_empty() {
        let without_additions = input.merge(|kind| kind != FileKind::AddedScript, ops)?;
        let programs = programs(&without_additions);
        for number in too_wide {
            if !writer.decompile(&without_additions, number, programs[&number]) {
                writer.copy_whole(number, programs[&number])?;
            }
            writer.copy_additions(number)?;
        }
    }
    Ok(())
}

fn programs(campaign: &Campaign) -> BTreeMap<u16, &Program> {
    let maps = campaign
        .maps
        .iter()
        .map(|(id, record)| (id.0, &*record.program));
    maps.chain(
        campaign
            .banks
            .iter()
            .map(|(&number, program)| (number, &**program)),
    )
    .collect()
}

impl<'a> Writer<'a> {
    /// Returns whether the program has a packed form to decompile.
    fn decompile(&mut self, from: &Campaign, number: u16, program: &Program) -> bool {
        let packed = from
            .packed_events
            .get(&number)
            .map(|record| EventRecord::clone(record));
        let Some(record) = packed.or_else(|| program.encode(self.ops).ok()) else {
            return false;
        };
        // The last bank gives `event.dat` its length.
        if record != EventRecord::default() || from.banks.keys().next_back() == Some(&number) {
            // Only a sprite that is in every table means the same packed as played.
            let (tables, mut names) = (self.sign_tables(number), self.names.clone());
            (names.sprites).retain(|_, sprite| tables.iter().all(|table| table.contains(sprite)));
            let source = decompile(&record, &names.for_packing(&tables), self.ops);
            self.add(number, "", source);
        }
        true
    }

    fn copy_whole(&mut self, number: u16, program: &Program) -> Result<(), Fault> {
        for file in self.sources(FileKind::Script, number).into_iter().rev() {
            let (source, compiled) = self.read(file, number)?;
            if compiled == *program {
                self.add(number, "", source);
                return Ok(());
            }
        }
        let stem = map_stem(number, self.names);
        Err(Fault::new(
            format!("scripts/{stem}.script"),
            "a later mod gives one of its names another meaning",
        ))
    }

    fn copy_additions(&mut self, number: u16) -> Result<(), Fault> {
        let additions = self.sources(FileKind::AddedScript, number);
        for (place, file) in (1..).zip(&additions) {
            let (source, _) = self.read(file, number)?;
            // They apply in order of name.
            let place = if additions.len() > 1 {
                format!(".{place:03}")
            } else {
                String::new()
            };
            self.add(number, &format!("{place}.add"), source);
        }
        Ok(())
    }

    /// The files of one kind that belong to a record, from the bottom up.
    fn sources(&self, kind: FileKind, number: u16) -> Vec<&'a LayerFile> {
        let belongs = |file: &&LayerFile| {
            let label = Label::of(&file.name);
            label
                .number
                .or(self.campaign.names.map(&label.name).map(|MapId(id)| id))
                == Some(number)
        };
        self.input
            .of_kind(move |other| other == kind)
            .filter(belongs)
            .collect()
    }

    /// A script's text and program, if it means the same in the unpacked folder.
    fn read(&self, file: &LayerFile, number: u16) -> Result<(String, Program), Fault> {
        let source = text(&self.input.bytes(file)?).into_owned();
        let [before, after] = [&*self.campaign.names, self.names].map(|names| {
            compile(
                &source,
                &names.for_playing(&self.sign_tables(number)),
                self.ops,
            )
        });
        match (before, after) {
            (Ok(before), Ok(after)) if before == after => Ok((source, after)),
            _ => Err(Fault::new(
                &file.origin,
                "one of its names would mean something else once unpacked; give each item, monster and sprite a name of its own",
            )),
        }
    }

    fn sign_tables(&self, number: u16) -> Vec<Vec<u16>> {
        Vocabulary::sign_tables(&self.campaign.profile.regions, number)
    }

    fn add(&mut self, number: u16, suffix: &str, source: String) {
        let stem = match self.campaign.banks.contains_key(&number) {
            true => format!("{number}-bank"),
            false => map_stem(number, self.names),
        };
        self.files
            .insert(format!("scripts/{stem}{suffix}.script"), source.into());
    }
}
