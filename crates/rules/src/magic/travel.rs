//! The spells that move the party.

use middlegate_content::Campaign;
use middlegate_content::rulebook::magic::Gate;
use middlegate_formats::{Area, Place, Side, Tile, World};

use super::{Outcome, Target};
use crate::Game;
use crate::travel::safe_place;

/// How far Teleport reaches.
pub const MOST_STEPS: u8 = 9;

/// The bits of a map's `spell_bans`.
const NO_TELEPORT: u8 = 0x10;
const NO_ETHEREALIZE: u8 = 0x20;
const NO_LEAVING: u8 = 0x40;

/// What a spell of travel asks, and the [`Target`] that answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// [`Target::SetBeacon`] or [`Target::Beacon`].
    Beacon,
    /// [`Target::Sector`], of the rulebook's `sectors`.
    Sector,
    /// [`Target::Steps`], up to [`MOST_STEPS`].
    Steps,
    /// [`Target::Index`], of the rulebook's `portals`.
    Town,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Travel {
    Jump,
    Beacon,
    Fly,
    Teleport,
    Etherealize,
    Gate,
    Surface,
    Portal,
}

impl Travel {
    fn is_banned(self, game: &Game, campaign: &Campaign) -> bool {
        let ban = match self {
            Self::Jump => return false,
            Self::Teleport => NO_TELEPORT,
            Self::Etherealize => NO_ETHEREALIZE,
            Self::Beacon | Self::Fly | Self::Gate | Self::Surface | Self::Portal => NO_LEAVING,
        };
        game.bans(campaign, ban)
    }

    pub fn route(self, game: &Game, campaign: &Campaign) -> Option<Route> {
        let rules = &campaign.rules.magic;
        match self {
            _ if self.is_banned(game, campaign) => None,
            Self::Beacon => Some(Route::Beacon),
            Self::Teleport => Some(Route::Steps),
            Self::Fly if !rules.sectors.is_empty() => Some(Route::Sector),
            Self::Portal if !rules.portals.is_empty() => Some(Route::Town),
            _ => None,
        }
    }

    pub fn work(self, game: &mut Game, campaign: &Campaign, target: Target) -> Option<Outcome> {
        if self.is_banned(game, campaign) {
            return None;
        }
        let rules = &campaign.rules.magic;
        let mut era = None;
        let place = match (self, target) {
            (Self::Beacon, Target::SetBeacon) => {
                game.world.beacon = game.place();
                return Some(Outcome::Done);
            }
            (Self::Beacon, Target::Beacon) => game.world.beacon,
            (Self::Jump, _) if game.with_area(campaign, |area| can_jump(game, area))? => {
                ahead(game, 2)
            }
            (Self::Teleport, Target::Steps(steps)) => ahead(game, steps),
            (Self::Etherealize, _) => ahead(game, 1),
            (Self::Fly, Target::Sector(letter, number)) => {
                safe_place(campaign, *rules.sectors.get(letter)?.get(number)?)?
            }
            (Self::Portal, Target::Index(town)) => {
                safe_place(campaign, rules.portals.get(town)?.map)?
            }
            (Self::Surface, _) => surface(game, campaign)?,
            (Self::Gate, _) => {
                let gate = open_gate(game, campaign)?;
                era = gate.era.filter(|&era| usize::from(era) < World::ERAS);
                Place {
                    map: gate.map,
                    tile: gate.tile,
                }
            }
            _ => return None,
        };
        campaign.maps.get(&place.map)?;
        game.world.era = era.unwrap_or(game.world.era);
        game.move_to(place);
        Some(Outcome::InForce)
    }
}

/// Magic that runs off a map's edge comes back in at the opposite one.
fn ahead(game: &Game, steps: u8) -> Place {
    let Place { map, tile } = game.place();
    let tile = (0..steps).fold(tile, |tile, _| tile.wrapping_step(game.facing));
    Place { map, tile }
}

fn can_jump(game: &Game, area: &Area) -> bool {
    let is_open = |steps| {
        let tile = ahead(game, steps).tile;
        area.map.side(tile, game.facing) == Side::Open && !area.map.obstructed(tile, game.facing)
    };
    !area.outdoors && is_open(0) && is_open(1)
}

fn surface(game: &Game, campaign: &Campaign) -> Option<Place> {
    let attributes = &game.map_record(campaign)?.attributes;
    let (map, tile) = (attributes.surface_map, attributes.surface_tile);
    (tile != Tile::default()).then_some(Place { map, tile })
}

fn open_gate<'a>(game: &Game, campaign: &'a Campaign) -> Option<&'a Gate> {
    let (rules, day) = (&campaign.rules.magic, game.day());
    if rules.gate_era.is_some_and(|era| era != game.world.era) {
        return None;
    }
    rules.gates.iter().find(|gate| {
        gate.until.is_none_or(|last| day <= last) && !(gate.odd_days && day.is_multiple_of(2))
    })
}
