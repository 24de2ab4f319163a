//! What a step does to the game, beyond moving the party.

use middlegate_content::Campaign;
use middlegate_formats::{Area, Facing, MapId, Place, Skill};

use crate::Game;
use crate::movement::{self, Abilities, Obstacle};

/// How many members must have a skill for the party to cross rough country.
const GUIDES: u8 = 2;

/// What the side panel shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    /// The commands.
    Options,
    /// The light and the spells that protect the party.
    Protection,
}

/// A map's safe tile, if there is such a map.
pub(crate) fn safe_place(campaign: &Campaign, map: MapId) -> Option<Place> {
    let tile = campaign.maps.get(&map)?.attributes.safe_tile;
    Some(Place { map, tile })
}

impl Game {
    /// What the side panel shows.
    pub fn panel(&self) -> Panel {
        if self.world.panel == Panel::Protection as u8 {
            Panel::Protection
        } else {
            Panel::Options
        }
    }

    /// Switches the side panel.
    pub fn set_panel(&mut self, panel: Panel) {
        self.world.panel = panel as u8;
    }

    /// Switches the side panel to the protections, if it would show any here.
    pub fn show_any_protection(&mut self, campaign: &Campaign) {
        let world = &self.world;
        let eye = self.eye(self.is_outdoors(campaign));
        let amounts = world.light | world.magic | world.forces;
        if eye | amounts | world.levitate | world.walk_on_water | world.guard_dog != 0 {
            self.set_panel(Panel::Protection);
        }
    }

    /// The steps left of Eagle Eye outdoors, or of Wizard Eye indoors.
    pub fn eye(&self, outdoors: bool) -> u8 {
        if outdoors {
            self.world.eagle_eye
        } else {
            self.world.wizard_eye
        }
    }

    /// Whether the party sees nothing where it stands.
    pub fn is_in_darkness(&self, area: &Area) -> bool {
        self.world.light == 0 && area.is_dark(self.place().tile)
    }

    /// The party's means of crossing rough country.
    pub fn abilities(&self) -> Abilities {
        Abilities {
            mountaineers: self.count_skill(Skill::Mountaineer) >= GUIDES,
            pathfinders: self.count_skill(Skill::Pathfinder) >= GUIDES,
            water_walk: self.world.walk_on_water != 0,
        }
    }

    /// Where a step in this direction would lead the party as it is now.
    pub fn look_ahead(&self, area: &Area, direction: Facing) -> Result<Place, Obstacle> {
        movement::step(area, self.place().tile, direction, self.abilities())
    }

    /// Takes a step to `place`, leaving the loot and the last victory behind.
    pub fn step_to(&mut self, place: Place, from_outdoors: bool) {
        let world = &mut self.world;
        let eye = if from_outdoors {
            &mut world.eagle_eye
        } else {
            &mut world.wizard_eye
        };
        let any_spell = *eye | world.levitate | world.walk_on_water | world.guard_dog != 0;
        *eye = eye.saturating_sub(1);
        if any_spell {
            self.set_panel(Panel::Protection);
        }
        self.move_to(place);
        self.leave_tile();
        self.loot.clear();
    }

    /// What every journey of the party's own making does, by foot or by spell.
    pub fn leave_tile(&mut self) {
        self.square_cleared = false;
        self.has_moved = true;
    }

    /// Tries a step, which takes its time whether or not something stops it.
    pub fn walk(&mut self, campaign: &Campaign, direction: Facing) -> Result<(), Obstacle> {
        let look = |area: &Area| (self.look_ahead(area, direction), area.outdoors);
        let (ahead, outdoors) = self.with_area(campaign, look).ok_or(Obstacle::Solid)?;
        if let Ok(place) = ahead {
            self.step_to(place, outdoors);
        }
        let dark = self.with_area(campaign, |area| area.map.is_dark(self.place().tile));
        self.spend_step(dark == Some(true));
        ahead.map(drop)
    }

    /// Spends the time of one step, taken or refused. A dark tile uses up light.
    pub fn spend_step(&mut self, on_dark_tile: bool) {
        if on_dark_tile && self.world.light > 0 {
            self.world.light -= 1;
            self.set_panel(Panel::Protection);
        }
        self.pass_time(1);
    }
}
