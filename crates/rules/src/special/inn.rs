//! Inns: who is lodged where, and making up a party.

use middlegate_content::Campaign;
use middlegate_content::rulebook::town::Town;
use middlegate_formats::{MapId, Place, Roster, Start, World};

use crate::Game;

/// The most members who are not hirelings.
const MOST_CHARACTERS: usize = 6;

/// A town's inn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inn {
    /// The town's number, which its lodgers have as their `inn`.
    pub number: u8,
    /// The town's name, which may be empty.
    pub name: String,
    /// Where a party stands that sets out from it.
    pub square: Start,
}

impl Inn {
    fn of(town: &Town) -> Option<Self> {
        Some(Self {
            number: Some(town.number).filter(|&number| number > 0)?,
            name: town.name.clone(),
            square: town.inn?,
        })
    }
}

/// Why somebody cannot join the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unwelcome {
    /// It has eight members.
    Full,
    /// It has six who are not hirelings.
    OnlyHirelings,
}

/// The inns of the campaign's towns, by number.
pub fn inns(campaign: &Campaign) -> Vec<Inn> {
    let mut inns = Vec::from_iter(campaign.rules.town.towns.values().filter_map(Inn::of));
    inns.sort_by_key(|inn| inn.number);
    inns
}

/// The inn of a map's town.
fn inn_on(campaign: &Campaign, map: MapId) -> Option<Inn> {
    Inn::of(campaign.rules.town.town_on(map))
}

/// The inn of a map's town, or else the first town's, or else one at the campaign's start.
fn inn_for(campaign: &Campaign, map: MapId) -> Inn {
    let first = || inns(campaign).into_iter().next();
    inn_on(campaign, map).or_else(first).unwrap_or(Inn {
        number: 1,
        name: String::new(),
        square: campaign.profile.start,
    })
}

/// Where a party stands that sets out from the inn of a map's town, such as `world.inn`.
///
/// A map with no inn has the first town's, and a campaign with none has its start.
pub fn inn_square(campaign: &Campaign, map: MapId) -> Start {
    inn_for(campaign, map).square
}

impl Game {
    /// The inn of the town that the party is in, or else the one that it last signed in at.
    pub fn inn(&self, campaign: &Campaign) -> Inn {
        inn_on(campaign, self.place().map).unwrap_or_else(|| inn_for(campaign, self.world.inn))
    }

    /// Lodges the party where it stands. An inn outside the towns shares the last one's guests.
    pub fn sign_in(&mut self, campaign: &Campaign) -> Inn {
        let Place { map, tile } = self.place();
        let inn = inn_on(campaign, map).unwrap_or_else(|| Inn {
            name: String::new(),
            square: Start {
                map,
                tile,
                facing: self.facing.opposite(),
            },
            ..self.inn(campaign)
        });
        self.lodge(campaign, &inn);
        inn
    }

    fn lodge(&mut self, campaign: &Campaign, inn: &Inn) {
        self.each_member(|member| member.inn = inn.number);
        if inn_on(campaign, inn.square.map).is_some() {
            self.world.inn = inn.square.map;
        }
    }

    /// Whether a roster slot holds a member, or somebody who waits at an inn and has been met.
    pub fn is_at_inn(&self, slot: usize, inn: &Inn) -> bool {
        let is_met = (slot.checked_sub(Roster::FIRST_HIRELING))
            .is_none_or(|hireling| self.world.hirelings_found.get(hireling) > Some(&0));
        let waits = (self.characters.get(slot))
            .is_some_and(|character| !character.is_empty() && character.inn == inn.number);
        is_met && waits || self.world.party.contains(&slot)
    }

    /// Takes the character in a roster slot out of the party, or else adds them at its back.
    pub fn toggle_member(&mut self, slot: usize) -> Result<(), Unwelcome> {
        let party = &mut self.world.party;
        let is_character = |&slot: &usize| slot < Roster::FIRST_HIRELING;
        if party.contains(&slot) {
            party.retain(|&member| member != slot);
        } else if party.len() >= World::MAX_PARTY {
            return Err(Unwelcome::Full);
        } else if is_character(&slot)
            && party.iter().copied().filter(is_character).count() >= MOST_CHARACTERS
        {
            return Err(Unwelcome::OnlyHirelings);
        } else {
            party.push(slot);
        }
        Ok(())
    }

    /// Lodges the party at an inn, and puts it at the door, on a map that is as new.
    pub fn set_out(&mut self, campaign: &Campaign, inn: &Inn) {
        let Start { map, tile, facing } = inn.square;
        self.lodge(campaign, inn);
        self.enter_afresh(Place { map, tile });
        self.facing = facing;
    }
}
