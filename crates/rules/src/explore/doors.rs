//! Bashing doors and picking their locks.

use middlegate_content::Campaign;
use middlegate_formats::{Area, Attributes, Side};

use super::Trap;
use crate::movement::Obstacle;
use crate::{Game, Patch};

/// The best chance in 100 that anyone has of picking a lock.
const BEST_PICK: u8 = 95;
/// The roll of a bash that breaks any door.
const LUCKY_BLOW: u8 = 5;

/// A door ahead of the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    /// It opens.
    Unlocked,
    /// It does not.
    Locked,
}

/// What came of a bash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bashed {
    /// The party has taken a step.
    Through,
    /// There is something other than a door in the way.
    Stopped(Obstacle),
    /// The door holds.
    Held,
    /// The door holds, and was trapped.
    Trapped(Trap),
}

/// What came of an attempt on a lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picked {
    /// The door is unlocked.
    Open,
    /// It stays locked.
    Failed,
    /// It stays locked, and was trapped.
    Trapped(Trap),
}

impl Game {
    /// What stands ahead indoors, and whether it is in the way.
    fn side_ahead(&self, campaign: &Campaign) -> Option<(Side, bool)> {
        let (tile, facing) = (self.place().tile, self.facing);
        let look = |area: &Area| {
            (!area.outdoors).then(|| {
                (
                    area.map.side(tile, facing),
                    area.map.obstructed(tile, facing),
                )
            })
        };
        self.with_area(campaign, look)?
    }

    /// The door ahead, if there is one.
    pub fn door_ahead(&self, campaign: &Campaign) -> Option<Door> {
        match self.side_ahead(campaign)? {
            (Side::Door, true) => Some(Door::Locked),
            (Side::Door, false) => Some(Door::Unlocked),
            _ => None,
        }
    }

    /// The first two members charge ahead. Where no wall or door stops them, that is a step.
    pub fn bash(&mut self, campaign: &Campaign) -> Bashed {
        match self.side_ahead(campaign) {
            Some((Side::Wall | Side::Torch, true)) => return Bashed::Stopped(Obstacle::Solid),
            Some((Side::Door, true)) => {
                let blow = self.rng.roll_in_tenths(10) as u8;
                let mights = self.members().take(2).map(|member| member.stats.might);
                let force = mights.fold(blow, u8::wrapping_add);
                if blow != LUCKY_BLOW && force < self.of_doors(campaign, |map| map.door_strength) {
                    return Bashed::Held;
                }
                if self.rng.roll(1, 100) <= 50 {
                    return Bashed::Trapped(self.spring_trap(campaign, 0));
                }
                self.unlock_door(campaign);
            }
            _ => {}
        }
        let step = self.walk(campaign, self.facing);
        step.map_or_else(Bashed::Stopped, |()| Bashed::Through)
    }

    /// The member at `place` tries the lock of the [door ahead](Self::door_ahead).
    pub fn pick_lock(&mut self, campaign: &Campaign, place: usize) -> Picked {
        if self.try_thievery(place, BEST_PICK) {
            self.unlock_door(campaign);
            Picked::Open
        } else if self.rng.roll(1, 100) <= self.of_doors(campaign, |map| map.door_trap).into() {
            Picked::Failed
        } else {
            // The trap is nearest to the leader, whoever has tried the lock.
            Picked::Trapped(self.spring_trap(campaign, 0))
        }
    }

    fn of_doors(&self, campaign: &Campaign, figure: fn(&Attributes) -> u8) -> u8 {
        self.map_record(campaign)
            .map_or(0, |record| figure(&record.attributes))
    }

    /// Frees the way ahead, from this side, until the party leaves the map.
    fn unlock_door(&mut self, campaign: &Campaign) {
        let tile = self.place().tile;
        if let Some(mut map) = self.with_area(campaign, |area| area.map.clone()) {
            map.set_obstructed(tile, self.facing, false);
            self.patch(Patch {
                tile,
                visual: map.visual[tile.index()],
                collision: map.collision[tile.index()],
            });
        }
    }
}
