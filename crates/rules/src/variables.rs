//! Where each script variable lives in the game's state.

use crate::Game;

/// The variable that is the era.
const ERA: u32 = 0x84;

/// The byte of the world that a variable stands for, if it is one of the original's.
macro_rules! slot {
    ($number:expr, $($world:tt)+) => {
        match $number as usize {
            n @ 0x00..=0x17 => Some($($world)+.hirelings_found[n]),
            0x23 => Some($($world)+.levitate),
            0x27 => Some($($world)+.transmutations.water),
            0x28 => Some($($world)+.transmutations.air),
            0x29 => Some($($world)+.transmutations.fire),
            0x2A => Some($($world)+.transmutations.earth),
            0x2B => Some($($world)+.eagle_eye),
            0x2C => Some($($world)+.wizard_eye),
            0x32 => Some($($world)+.event_flag_32),
            0x33 => Some($($world)+.event_flags[5]),
            n @ 0x3B..=0x3E => Some($($world)+.event_flags[n - 0x3B + 6]),
            n @ 0x80..=0x83 => Some($($world)+.event_flags[n - 0x80]),
            0x84 => Some($($world)+.era),
            _ => None,
        }
    };
}

impl Game {
    /// A script variable. Any number is one, and starts at 0.
    pub fn variable(&self, number: u32) -> u8 {
        slot!(number, &self.world)
            .or(self.extra_variables.get(&number))
            .copied()
            .unwrap_or(0)
    }

    /// Sets a script variable. The era stops at the last that there is.
    pub fn set_variable(&mut self, number: u32, value: u8) {
        if number == ERA {
            return self.set_era(value);
        }
        *slot!(number, &mut self.world)
            .unwrap_or_else(|| self.extra_variables.entry(number).or_default()) = value;
    }
}
