//! The party as a whole: its members and their order.

use middlegate_formats::{Character, Condition, Roster, Skill, Tile};

use crate::character::can_act;
use crate::{Game, is_alive, is_standing};

impl Game {
    /// The party's members, in marching order.
    pub fn members(&self) -> impl Iterator<Item = &Character> {
        self.world
            .party
            .iter()
            .filter_map(|&slot| self.characters.get(slot))
    }

    /// The member at this place in the marching order, from 0.
    pub fn member(&self, place: usize) -> Option<&Character> {
        self.characters.get(*self.world.party.get(place)?)
    }

    /// Whether the member at this place is a hireling.
    pub fn is_hireling(&self, place: usize) -> bool {
        (self.world.party.get(place)).is_some_and(|&slot| slot >= Roster::FIRST_HIRELING)
    }

    /// As [`member`](Self::member), to change.
    pub fn member_mut(&mut self, place: usize) -> Option<&mut Character> {
        self.characters.get_mut(*self.world.party.get(place)?)
    }

    /// Changes every member.
    pub fn each_member(&mut self, mut change: impl FnMut(&mut Character)) {
        for place in 0..self.world.party.len() {
            self.member_mut(place).map(&mut change);
        }
    }

    /// Whether nobody is left standing.
    pub fn is_wiped_out(&self) -> bool {
        !self.members().any(is_standing)
    }

    /// How many times the living members have a skill.
    pub fn count_skill(&self, skill: Skill) -> u8 {
        let skills = self
            .members()
            .filter(|member| is_alive(member))
            .flat_map(|member| member.skills);
        skills.filter(|&known| known == skill).count() as u8
    }

    /// Swaps the members at two places.
    pub fn exchange(&mut self, first: usize, second: usize) {
        if first.max(second) < self.world.party.len() {
            self.world.party.swap(first, second);
        }
    }

    /// Sends the member at a place home, if they are a hireling.
    pub fn dismiss(&mut self, place: usize) {
        if self.is_hireling(place) {
            self.world.party.remove(place);
        }
    }

    /// Counts a wipe-out. Nothing else changes until the last save is restored.
    pub fn fall(&mut self) {
        self.world.deaths = self.world.deaths.saturating_add(1);
    }

    /// Runs from a fight to the map's safe tile. Whoever cannot run dies.
    pub fn flee(&mut self, safe_tile: Tile) {
        self.move_within_map(safe_tile);
        self.has_moved = true;
        self.world.battles_lost = self.world.battles_lost.saturating_add(1);
        self.each_member(|member| {
            if !can_act(member) {
                member.condition = Condition::DEAD;
            }
        });
    }
}
