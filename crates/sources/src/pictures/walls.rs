//! The 32 frames of a wall set, from a wall and a door seen face on.

use middlegate_formats::Frame;

use super::texture::{Patch, Texture};

/// The width and height of a wall that faces the party, by depth.
const FRONTS: [(u16, u16); 4] = [(160, 92), (96, 55), (48, 27), (16, 10)];
/// How bright a wall that faces the party is, by depth.
const LIGHT: [f64; 4] = [1.0, 0.98, 0.95, 0.9];
/// Side walls are darker by this much, so that corners read.
const SIDE_LIGHT: f64 = 0.87;
/// The columns of the two nearest walls that stay in view when they stand a lane aside.
const FLANK_WIDTHS: [u16; 2] = [24, 56];

/// The outline of a wall along the party's lane.
struct Outline {
    width: u16,
    near_height: u16,
    /// The top and bottom of the far edge, which meets the front wall of the same depth.
    far_rows: (f64, f64),
    /// How much of the wall's length is in view.
    seen: f64,
}

#[rustfmt::skip]
const SIDES: [Outline; 4] = [
    // The party stands halfway along the nearest wall.
    Outline { width: 24, near_height: 118, far_rows: (14.0, 106.0), seen: 0.5 },
    Outline { width: 32, near_height: 91, far_rows: (18.0, 73.0), seen: 1.0 },
    Outline { width: 24, near_height: 54, far_rows: (14.0, 41.0), seen: 1.0 },
    Outline { width: 16, near_height: 26, far_rows: (8.0, 18.0), seen: 1.0 },
];

/// To which hand of the party something stands.
#[derive(Clone, Copy)]
pub(super) enum Hand {
    Left,
    Right,
}

/// The 16 frames that show one picture: fronts, left sides, right sides, flanks.
pub(super) fn frames(wall: &Texture) -> Vec<Frame> {
    let front = |depth: usize, columns| {
        let (width, height) = FRONTS[depth];
        wall.scaled(width, height, columns, LIGHT[depth])
    };
    let mut frames: Vec<_> = (0..4)
        .map(|depth| front(depth, 0..FRONTS[depth].0))
        .collect();
    for hand in [Hand::Left, Hand::Right] {
        frames.extend((0..4).map(|depth| side(wall, depth, hand)));
    }
    for (depth, shown) in FLANK_WIDTHS.into_iter().enumerate() {
        let width = FRONTS[depth].0;
        frames.extend([front(depth, width - shown..width), front(depth, 0..shown)]);
    }
    frames
}

fn side(wall: &Texture, depth: usize, hand: Hand) -> Frame {
    let outline = &SIDES[depth];
    let (width, near_height) = (f64::from(outline.width), f64::from(outline.near_height));
    let (far_top, far_bottom) = outline.far_rows;
    // These take a column, counted from the near edge.
    let top = |column: f64| far_top * column / width;
    let height = |column: f64| near_height + (far_bottom - far_top - near_height) * column / width;
    // Apparent height falls in proportion to distance, which gives the perspective.
    let along = |column: f64| {
        let part = column / width * height(width) / height(column);
        1.0 - outline.seen * (1.0 - part)
    };
    wall.draw(outline.width, outline.near_height, |x, y| {
        // Either wall reads from left to right, as it does once the party turns to it.
        let (column, across) = match hand {
            Hand::Left => (x, along(x)..along(x + 1.0)),
            Hand::Right => {
                let column = width - 1.0 - x;
                (column, 1.0 - along(column + 1.0)..1.0 - along(column))
            }
        };
        let (top, height) = (top(column + 0.5), height(column + 0.5));
        let down = (y - top) / height..(y + 1.0 - top) / height;
        Some(Patch {
            across,
            down,
            light: LIGHT[depth] * SIDE_LIGHT,
        })
    })
}
