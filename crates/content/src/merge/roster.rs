//! The characters, and the world of a new game.

use std::sync::{Arc, LazyLock};

use middlegate_formats::{Roster, World};
use middlegate_sources::{Mistake, parse_roster};

use super::memo::Memo;
use super::naming::Scope;
use super::{Level, Log};
use crate::{Decoded, Fault, FileKind, LayerFile, Part, Role, Vocabulary};

type Parsed = Result<Arc<Roster>, Vec<Mistake>>;
pub(super) type Cache = Memo<(Option<Arc<Decoded>>, Arc<Vocabulary>), Parsed>;

/// The world of a roster that describes none.
static NO_WORLD: LazyLock<World> =
    LazyLock::new(|| parse_roster("", &|_| None).unwrap_or_default().world);

/// The roster of the layers so far.
#[derive(Default)]
pub(super) struct Characters<'a> {
    merged: Option<(Roster, &'a LayerFile)>,
    /// The campaign's, before any mod.
    own: Roster,
}

impl<'a> Characters<'a> {
    pub fn add(&mut self, level: &Level<'a>, scope: &Scope, cache: &mut Cache, log: &mut Log<'a>) {
        for &(kind, file) in &level.files {
            if !matches!(kind, FileKind::Roster | FileKind::RosterSource) || !log.admit(file) {
                continue;
            }
            let roster = match &file.part {
                Ok(Part::Roster(roster)) => Ok(roster.clone()),
                _ => cache.get(
                    &file.origin,
                    (file.decoded().cloned(), scope.names.clone()),
                    |(_, names)| parse_roster(&file.text(), &|name| names.item(name)).map(Arc::new),
                ),
            };
            let Some(roster) = log.keep(roster.map_err(|mistakes| file.locate(&mistakes))) else {
                continue;
            };
            match &mut self.merged {
                Some((merged, last)) if level.role == Role::Mod => {
                    *last = file;
                    let changed = match roster.world == *NO_WORLD {
                        true => join(merged, &roster, &self.own),
                        false => Ok(overlay(merged, &roster, &self.own)),
                    };
                    match changed {
                        Ok(changed) => changed
                            .into_iter()
                            .for_each(|record| log.claim(level, file, None, record)),
                        Err(cause) => log.fail(file.fault(cause)),
                    }
                }
                _ => {
                    self.own = Roster::clone(&roster);
                    self.merged = Some((self.own.clone(), file));
                }
            }
        }
    }

    /// The roster, or why no game can start from it.
    pub fn finish(self, game: &Level) -> Result<Roster, Fault> {
        let (roster, file) = self.merged.ok_or_else(|| game.missing("roster.dat"))?;
        let mut characters = roster.characters.iter().take(Roster::FIRST_HIRELING);
        match characters.all(|character| character.is_empty()) {
            true => Err(file.fault("it holds no characters to make a party of")),
            false => Ok(roster),
        }
    }
}

fn describe(slot: usize) -> String {
    format!("the character in slot {slot}")
}

/// A world refers to characters by their slots, so a roster that has one counts slot by slot.
fn overlay(merged: &mut Roster, roster: &Roster, own: &Roster) -> Vec<String> {
    let mut changed = Vec::new();
    for (slot, (character, own)) in roster.characters.iter().zip(&own.characters).enumerate() {
        if character != own && !character.is_empty() {
            merged.characters[slot] = character.clone();
            changed.push(describe(slot));
        }
    }
    if roster.world != own.world {
        merged.world = roster.world.clone();
        changed.push("the world of a new game".into());
    }
    changed
}

/// A roster with no world is a list: each character replaces a namesake, or takes a free slot.
fn join(merged: &mut Roster, roster: &Roster, own: &Roster) -> Result<Vec<String>, String> {
    let mut changed = Vec::new();
    for (given, character) in roster.characters.iter().enumerate() {
        if character.is_empty() || own.characters.contains(character) {
            continue;
        }
        let slots = match given < Roster::FIRST_HIRELING {
            true => 0..Roster::FIRST_HIRELING,
            false => Roster::FIRST_HIRELING..Roster::SLOTS,
        };
        let name = character.name.bytes();
        let namesake = |&slot: &usize| {
            merged.characters[slot]
                .name
                .bytes()
                .trim_ascii()
                .eq_ignore_ascii_case(name.trim_ascii())
        };
        let slot = (slots.clone().find(namesake))
            .or_else(|| {
                slots
                    .clone()
                    .find(|&slot| merged.characters[slot].is_empty())
            })
            .ok_or_else(|| {
                format!(
                    "the roster has no free slot for {}; use the name of the one to replace",
                    character.name
                )
            })?;
        merged.characters[slot] = character.clone();
        changed.push(describe(slot));
    }
    Ok(changed)
}
