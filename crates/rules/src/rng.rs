//! The original game's random number generator.

use serde::{Deserialize, Serialize};

/// A linear congruential generator. Its state is the seed of the next roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng(pub u32);

impl Rng {
    /// A number from `low` to `high`, or `low` with no draw if the range holds only that.
    ///
    /// As in the original, the result is now and then a little above `high`.
    pub fn roll(&mut self, low: u16, high: u16) -> u16 {
        if high <= low {
            return low;
        }
        let step = (0x8000 / (u32::from(high - low) + 1)).max(1);
        low.saturating_add((self.draw() / step) as u16)
    }

    /// A die from 1 to `sides` that the original rolls in tenths, which rounds unlike [`roll`](Self::roll).
    pub(crate) fn roll_in_tenths(&mut self, sides: u16) -> u16 {
        self.roll(10, sides * 10 + 9) / 10
    }

    /// An index into a list of at least one. A roll above its range takes the last.
    pub(crate) fn roll_index(&mut self, length: usize) -> usize {
        let length = u16::try_from(length).unwrap_or(u16::MAX);
        usize::from(self.roll(1, length).min(length) - 1)
    }

    /// A number below `count`, for choices that the original does not make. None are above.
    pub fn below(&mut self, count: u16) -> u16 {
        ((self.draw() * u32::from(count)) >> 15) as u16
    }

    fn draw(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(1_103_515_245).wrapping_add(12_345);
        self.0 >> 16 & 0x7FFF
    }
}
