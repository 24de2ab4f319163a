//! Ambushes, slides, finds and journeys.

use std::collections::BTreeMap;

use middlegate_content::rulebook::special::{Pool, Slide, Statistic, Stop};
use middlegate_formats::{ItemId, ItemSlot, MonsterId, Place};

use super::{draw, statistic_mut};
use crate::Game;
use crate::combat::Encounter;

impl Game {
    /// Which of some jokes is the day's, from 1.
    pub fn joke_of_the_day(&self, jokes: u16) -> u16 {
        self.day().checked_rem(jokes).unwrap_or(0) + 1
    }

    /// A monster for each member, of a kind drawn for the party's row, if that has any.
    pub fn ambush(&mut self, rows: &BTreeMap<u8, Pool<MonsterId>>) -> Option<Encounter> {
        let pool = rows.get(&self.place().tile.y())?;
        let kind = draw(pool, |monster| monster.0, &mut self.rng)?;
        Some(Encounter::of(self.members().map(|_| MonsterId(kind))))
    }

    /// Sends the party down the slide that begins on its tile, and says whether there is one.
    pub fn slide(&mut self, slides: &[Slide]) -> bool {
        let Some(slide) = slides.iter().find(|slide| slide.from == self.place().tile) else {
            return false;
        };
        self.clear_event();
        self.move_within_map(slide.to);
        true
    }

    /// Halves the members' statistics, levels and spell points, as a slide does.
    pub fn halve_powers(&mut self) {
        self.each_member(|member| {
            for which in Statistic::ALL {
                *statistic_mut(&mut member.stats, which) /= 2;
            }
            member.level /= 2;
            member.spell_level /= 2;
            member.spell_points /= 2;
        });
    }

    /// Draws an item and, if a pack has room, takes it and silences the tile.
    pub fn pick_up(&mut self, pool: &[[ItemId; 2]]) -> Option<ItemSlot> {
        let item = ItemSlot::plain(ItemId(draw(pool, |item| item.0, &mut self.rng)?));
        self.stow(item)?;
        self.clear_event();
        Some(item)
    }

    /// Takes the party to one of a time machine's stops.
    pub fn travel_in_time(&mut self, Stop { map, tile, era }: Stop) {
        self.set_era(era.unwrap_or(self.world.era));
        self.enter_afresh(Place { map, tile });
    }
}
