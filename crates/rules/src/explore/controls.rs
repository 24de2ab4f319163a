//! The switches that are kept with a game.

use crate::Game;

const DISPOSITIONS: u8 = 4;
const DELAYS: u8 = 10;

/// One of the switches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Whether tunes play.
    Sounds,
    /// Whether steps beep.
    WalkBeep,
    /// How boldly the party seeks fights.
    Disposition,
    /// How long a fight's messages stay.
    Delay,
}

impl Game {
    /// Turns a switch to its next setting, and from its last to its first.
    pub fn turn_control(&mut self, control: Control) {
        let world = &mut self.world;
        let (value, settings) = match control {
            Control::Sounds => (&mut world.sounds, 2),
            Control::WalkBeep => (&mut world.walk_beep, 2),
            Control::Disposition => (&mut world.disposition, DISPOSITIONS),
            Control::Delay => (&mut world.delay, DELAYS),
        };
        *value = if *value < settings - 1 { *value + 1 } else { 0 };
    }
}
