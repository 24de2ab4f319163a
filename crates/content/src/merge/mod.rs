//! Puts the layers together, record by record.
//!
//! The first pass gathers what gives names: see [`naming`]. The second builds what uses them.

mod assemble;
mod entries;
mod events;
mod ids;
mod interface;
mod level;
mod likeness;
mod log;
mod maps;
mod memo;
mod misplaced;
mod naming;
mod pictures;
mod roster;
mod rules;
mod tables;

use middlegate_script::OpTable;

use crate::{Campaign, Fault, Faults, Layer, LayerFile, Role};
pub(crate) use events::{Events, Scripts};
pub use ids::FIRST_ADDED_ID;
use ids::Ids;
use interface::Interface;
pub(crate) use level::Level;
pub(crate) use log::{Log, Topic};
pub(crate) use maps::{Maps, describe as describe_map};
pub(crate) use misplaced::misplaced;
use naming::Naming;
pub(crate) use pictures::{Pictures, used_sheets};
use roster::Characters;
pub use rules::merged_rule_files;
pub(crate) use rules::rule_faults;

/// Merges layers, again and again as their files change. Keep one for as long as a game runs: it
/// builds only what changed, and remembers the number that it gave to each name.
#[derive(Default)]
pub struct Merger {
    ids: Ids,
    /// The opcodes that the cached programs were made with.
    ops: Option<OpTable>,
    names: naming::Cache,
    tables: tables::Caches,
    pictures: pictures::Cache,
    maps: maps::Cache,
    events: events::Cache,
    roster: roster::Cache,
}

/// As much of a campaign as is sound, and where its records came from.
pub(crate) struct Merged<'a> {
    pub campaign: Campaign,
    pub maps: Maps<'a>,
    pub events: Events<'a>,
    pub pictures: Pictures<'a>,
    /// Whether nothing was left out for a fault.
    pub is_sound: bool,
}

impl Merger {
    /// Merges the files of `layers`, which are listed from the bottom up.
    pub fn merge(
        &mut self,
        layers: &[Layer],
        files: &[LayerFile],
        ops: &OpTable,
    ) -> Result<Campaign, Faults> {
        let (levels, mut log) = (Level::stack(layers, files), Log::default());
        match self.run(&levels, ops, &mut log) {
            Some(merged) if log.faults.is_empty() => Ok(merged.campaign),
            _ => Err(misplaced(&levels).map_or(Faults(log.faults), Faults::from)),
        }
    }

    /// Goes on past any fault that would not cause others. Returns `None` after one that would.
    pub(crate) fn run<'a>(
        &mut self,
        levels: &[Level<'a>],
        ops: &OpTable,
        log: &mut Log<'a>,
    ) -> Option<Merged<'a>> {
        let Some(game) = levels.iter().find(|level| level.role == Role::Campaign) else {
            log.fail(Fault::new("map.dat", "no layer is a campaign"));
            return None;
        };
        (levels.iter().flat_map(Level::shortfalls)).for_each(|fault| log.fail(fault));
        if !log.faults.is_empty() {
            return None;
        }
        if self.ops.as_ref() != Some(ops) {
            (self.ops, self.events) = (Some(ops.clone()), events::Cache::default());
        }

        let mut naming = Naming::default();
        let mut scopes = Vec::new();
        for level in levels {
            scopes.push(naming.add(level, self, log)?);
        }
        let Some((profile, _)) = &naming.profile else {
            log.fail(game.missing("campaign.toml"));
            return None;
        };

        let (mut maps, mut events) = (Maps::default(), Events::default());
        let (mut pictures, mut characters) = (Pictures::default(), Characters::default());
        let mut interface = Interface::default();
        for (level, scope) in levels.iter().zip(&scopes) {
            pictures.add(level, scope, profile, &mut self.pictures, log);
            interface.add(level, scope, log);
            if level.role >= Role::Campaign {
                let own = events.add(level, scope, profile, ops, &mut self.events, log);
                maps.add(level, scope, profile, &own, &mut self.maps, log);
                characters.add(level, scope, &mut self.roster, log);
            }
        }
        self.names.sweep();
        self.tables.sweep();
        self.roster.sweep();
        self.pictures.sweep();
        self.maps.sweep();
        self.events.sweep();

        let parts = assemble::Parts {
            game,
            naming,
            maps,
            events,
            pictures,
            characters,
            interface,
        };
        let mut merged = parts.assemble(ops, log)?;
        merged.campaign.rules = rules::read(levels, &merged.campaign, log).into();
        merged.is_sound &= log.faults.is_empty();
        Some(merged)
    }
}
