//! The 27 frames of a torch sheet, from the three phases of a torch seen face on.

use middlegate_formats::Frame;

use super::texture::{Patch, Texture, span};
use super::walls::Hand;

/// How a torch stands in its frame. The view fixes each frame's top left corner.
struct Stance {
    frame_width: u16,
    width: f64,
    height: u16,
    /// The column of the torch's middle, at its flame and at its foot.
    flame: f64,
    foot: f64,
}

/// On a left wall, by depth. The foot is at the wall's middle and the flame leans out from it.
#[rustfmt::skip]
const BESIDE: [Stance; 3] = [
    Stance { frame_width: 20, width: 13.0, height: 44, flame: 13.0, foot: 5.0 },
    Stance { frame_width: 15, width: 9.0, height: 30, flame: 11.0, foot: 6.5 },
    Stance { frame_width: 9, width: 5.0, height: 17, flame: 7.0, foot: 5.5 },
];

#[rustfmt::skip]
const FACING: [Stance; 3] = [
    Stance { frame_width: 14, width: 14.0, height: 44, flame: 7.0, foot: 7.0 },
    Stance { frame_width: 9, width: 9.0, height: 27, flame: 4.5, foot: 4.5 },
    Stance { frame_width: 8, width: 5.0, height: 13, flame: 4.5, foot: 4.5 },
];

/// Left, right and facing torches; of each, three depths; of each, three phases.
pub(super) fn frames(phases: &[Texture; 3]) -> Vec<Frame> {
    let mut frames = Vec::new();
    for (stances, hand) in [
        (&BESIDE, Hand::Left),
        (&BESIDE, Hand::Right),
        (&FACING, Hand::Left),
    ] {
        for stance in stances {
            frames.extend(phases.iter().map(|torch| frame(torch, stance, hand)));
        }
    }
    frames
}

fn frame(torch: &Texture, stance: &Stance, hand: Hand) -> Frame {
    let height = f64::from(stance.height);
    torch.draw(stance.frame_width, stance.height, |x, y| {
        let middle = stance.flame + (stance.foot - stance.flame) * (y + 0.5) / height;
        let middle = match hand {
            Hand::Left => middle,
            Hand::Right => f64::from(stance.frame_width) - middle,
        };
        Some(Patch {
            across: span(x - middle + stance.width / 2.0, stance.width),
            down: span(y, height),
            light: 1.0,
        })
    })
}
