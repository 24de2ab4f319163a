//! What may befall the party after a command, away from the tiles that have events.

use middlegate_content::Campaign;
use middlegate_formats::{Area, MapId, Skill, Terrain};

use crate::combat::Encounter;
use crate::travel::safe_place;
use crate::{Game, Loot};

/// What befalls a party that lingers or strays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// Wandering monsters are to be fought.
    Monsters(Encounter),
    /// The party is lost, and [will find itself](Game::go_to_safe_tile) on the map's safe tile.
    Lost,
}

impl Game {
    /// Forgets what the last command did. Due before each command, a step or turn included.
    pub fn begin_command(&mut self) {
        self.has_moved = false;
    }

    /// Whether there is loot that the party finds at once, with no command to search.
    pub fn has_gift(&self) -> bool {
        self.loot.mode == Loot::GIFT
    }

    /// Rolls for what follows a command.
    pub fn wander(&mut self, campaign: &Campaign) -> Option<Mishap> {
        let tile = self.place().tile;
        let look = |area: &Area| {
            let on_ground = Terrain::from_code(area.map.terrain(tile)) == Terrain::Ground;
            (!area.map.has_event(tile)).then_some((
                area.attributes.encounter_odds,
                area.outdoors && area.water,
                area.outdoors && on_ground,
            ))
        };
        let (odds, by_the_sea, on_ground) = self.with_area(campaign, look)??;
        let is_met = odds > 0 && self.rng.roll(1, odds.into()) == 1;
        // A shore has no wanderers of its own.
        if is_met && !self.has_moved && !self.square_cleared && (on_ground || !by_the_sea) {
            self.world.surprise = 0;
            let shoal = by_the_sea.then(|| self.roll_sea_monsters(campaign));
            return Some(Mishap::Monsters(shoal.flatten().unwrap_or_default()));
        }
        let can_stray = on_ground && !by_the_sea && self.count_skill(Skill::Navigator) == 0;
        (can_stray && self.rng.roll(1, 60) < 10).then_some(Mishap::Lost)
    }

    fn roll_sea_monsters(&mut self, campaign: &Campaign) -> Option<Encounter> {
        let shoals = &campaign.rules.party.sea_monsters;
        let pick = self.rng.roll(1, shoals.len() as u16);
        let shoal = shoals.get(usize::from(pick) - 1)?;
        Some(Encounter::of((0..shoal.count).map(|_| shoal.monster)))
    }

    /// Puts the party on a map's safe tile, if there is such a map.
    pub fn go_to_safe_tile(&mut self, campaign: &Campaign, map: MapId) {
        if let Some(place) = safe_place(campaign, map) {
            self.move_to(place);
        }
    }
}
