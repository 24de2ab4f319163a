//! What the title's animations show at each tick. There are 60 ticks to the second.

use std::time::Duration;

use middlegate_rules::Rng;

const TICKS_PER_SECOND: u128 = 60;
const NANOS_PER_SECOND: u128 = 1_000_000_000;

const LOGO_FADE: u64 = 30;
const LOGO_HOLD: u64 = 120;
pub(crate) const LOGO_LENGTH: u64 = 2 * LOGO_FADE + LOGO_HOLD;

const OVERLAY_STEP: u64 = 20;
pub(crate) const OVERLAY_PHASES: usize = 5;
pub(crate) const PEEKER_SLOTS: usize = 4;
const FIRST_PEEKER: u64 = 300;
const PEEKER_SHORTEST: u16 = 360;
const PEEKER_LONGEST: u16 = 600;
const PEEKER_GAP: u64 = 120;
const BOOK_STEP: u64 = 8;

/// One state of the title's animations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// The logo, from 0 (black) to 255.
    Logo {
        /// How much of it shows.
        opacity: u8,
    },
    /// The attract scene.
    Attract {
        /// Which of the five overlays shows.
        phase: usize,
        /// Which of the four hollows is peeked from.
        peeker: Option<usize>,
    },
    /// The menu.
    Menu {
        /// How many frames the book has moved on.
        book: usize,
    },
    /// A screen on which nothing moves.
    Still,
}

pub(crate) fn tick_at(elapsed: Duration) -> u64 {
    (elapsed.as_nanos() * TICKS_PER_SECOND / NANOS_PER_SECOND) as u64
}

pub(crate) fn start_of(tick: u64) -> Duration {
    Duration::from_nanos_u128((u128::from(tick) * NANOS_PER_SECOND).div_ceil(TICKS_PER_SECOND))
}

/// The logo at a tick before [`LOGO_LENGTH`], and the tick at which it next changes.
pub(crate) fn logo(tick: u64) -> (Look, u64) {
    let level = tick.min(LOGO_LENGTH - tick).min(LOGO_FADE);
    let next = if level == LOGO_FADE {
        LOGO_FADE + LOGO_HOLD + 1
    } else {
        tick + 1
    };
    (
        Look::Logo {
            opacity: (255 * level / LOGO_FADE) as u8,
        },
        next,
    )
}

/// The menu at a tick, and the tick at which it next changes.
pub(crate) fn menu(tick: u64) -> (Look, u64) {
    (
        Look::Menu {
            book: (tick / BOOK_STEP) as usize,
        },
        (tick + 1).next_multiple_of(BOOK_STEP),
    )
}

/// The peeker that shows now, or else the next to come.
#[derive(Debug)]
pub(crate) struct Peekers {
    rng: Rng,
    slot: usize,
    from: u64,
    until: u64,
}

impl Peekers {
    pub(crate) fn new(seed: u32) -> Self {
        let mut rng = Rng(seed);
        let slot = rng.below(PEEKER_SLOTS as u16).into();
        let mut peekers = Self {
            rng,
            slot,
            from: 0,
            until: 0,
        };
        peekers.schedule(FIRST_PEEKER);
        peekers
    }

    /// Picks any slot but the last one.
    fn schedule(&mut self, from: u64) {
        self.slot =
            (self.slot + 1 + usize::from(self.rng.below(PEEKER_SLOTS as u16 - 1))) % PEEKER_SLOTS;
        self.from = from;
        self.until = from
            + u64::from(PEEKER_SHORTEST + self.rng.below(PEEKER_LONGEST - PEEKER_SHORTEST + 1));
    }

    /// The attract scene at a tick, and the tick at which it next changes. Ticks must not go back.
    pub(crate) fn attract(&mut self, tick: u64) -> (Look, u64) {
        while self.until <= tick {
            self.schedule(self.until + PEEKER_GAP);
        }
        let (peeker, change) = if self.from <= tick {
            (Some(self.slot), self.until)
        } else {
            (None, self.from)
        };
        let phase = (tick / OVERLAY_STEP) as usize % OVERLAY_PHASES;
        (
            Look::Attract { phase, peeker },
            change.min((tick + 1).next_multiple_of(OVERLAY_STEP)),
        )
    }
}
