//! What a step does to the game, beyond moving the party.

use middlegate_content::Campaign;
use middlegate_formats::{Area, Facing, Place, Skill};

use crate::movement::{self, Abilities, Obstacle};
use crate::{Game, Loot};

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
        let outdoors = (campaign.maps.get(&self.place().map)).is_some_and(|map| map.outdoors);
        let eye = if outdoors {
            world.eagle_eye
        } else {
            world.wizard_eye
        };
        let amounts = world.light | world.magic | world.forces;
        if eye | amounts | world.levitate | world.walk_on_water | world.guard_dog != 0 {
            self.set_panel(Panel::Protection);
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
        self.loot = Loot {
            mode: self.loot.mode,
            ..Loot::default()
        };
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
