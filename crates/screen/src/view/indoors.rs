//! Walls, doors and torches.

use middlegate_formats::{Area, Facing, Side, Tile};

use super::{Blit, DEPTHS, SheetRole, Slot};

/// A door's frame follows the same wall's by this many.
const DOOR_FRAMES: u8 = 16;

/// Where one kind of wall and its torch are drawn, by depth.
struct Placement {
    wall: [Slot; DEPTHS],
    torch: [Option<Slot>; DEPTHS],
}

/// The walls of a row in drawing order, as [`Row`] holds them. A side runs along the party's
/// lane; a flank faces the party from the next lane; the front closes the party's lane.
#[rustfmt::skip]
const PLACEMENTS: [Placement; 5] = [
    // Left side.
    Placement {
        wall: [(4, 8, 8), (5, 32, 22), (6, 64, 40), (7, 88, 54)],
        torch: [Some((0, 8, 49)), Some((3, 43, 55)), Some((6, 73, 59)), None],
    },
    // Left flank.
    Placement {
        wall: [(12, 8, 22), (14, 8, 40), (2, 40, 54), (3, 88, 62)],
        torch: [None, Some((21, 16, 52)), Some((24, 64, 60)), None],
    },
    // Right side.
    Placement {
        wall: [(8, 192, 8), (9, 160, 22), (10, 136, 40), (11, 120, 54)],
        torch: [Some((9, 196, 49)), Some((12, 166, 55)), Some((15, 142, 59)), None],
    },
    // Right flank.
    Placement {
        wall: [(13, 192, 22), (15, 160, 40), (2, 136, 54), (3, 120, 62)],
        torch: [None, Some((21, 199, 52)), Some((24, 152, 60)), None],
    },
    // Front.
    Placement {
        wall: [(0, 32, 22), (1, 64, 40), (2, 88, 54), (3, 104, 62)],
        torch: [Some((18, 105, 44)), Some((21, 108, 52)), Some((24, 107, 60)), None],
    },
];

/// What shows to one hand of the party's lane at one depth.
#[derive(Clone, Copy, Default)]
struct Hand {
    side: Side,
    flank: Side,
}

/// What shows at one depth.
#[derive(Clone, Copy, Default)]
struct Row {
    /// Left, then right.
    hands: [Hand; 2],
    front: Side,
}

impl Row {
    fn walls(self) -> [Side; 5] {
        let [left, right] = self.hands;
        [left.side, left.flank, right.side, right.flank, self.front]
    }
}

pub(super) fn draw(area: &Area, tile: Tile, facing: Facing, list: &mut Vec<Blit>) {
    let mut torches = Vec::new();
    for (depth, row) in rows_in_sight(area, tile, facing).iter().enumerate().rev() {
        for (side, placement) in row.walls().into_iter().zip(&PLACEMENTS) {
            let mut wall = SheetRole::Walls.at(placement.wall[depth]);
            match side {
                Side::Open => continue,
                Side::Wall => {}
                Side::Door => wall.frame += DOOR_FRAMES,
                Side::Torch => torches.extend(placement.torch[depth]),
            }
            list.push(wall);
        }
    }
    list.extend(torches.into_iter().map(|slot| SheetRole::Torches.at(slot)));
}

/// Looks down the party's lane until a wall closes it.
fn rows_in_sight(area: &Area, from: Tile, facing: Facing) -> [Row; DEPTHS] {
    let side_of = |depth: usize, lane, towards| {
        let (map, tile) = area.locate(from, facing, depth as u8, lane);
        map.side(tile, towards)
    };
    let mut rows = [Row::default(); DEPTHS];
    for depth in 0..DEPTHS {
        let front = side_of(depth, 0, facing);
        rows[depth].front = front;
        for (hand, lane, towards) in [(0, -1, facing.left()), (1, 1, facing.right())] {
            let side = side_of(depth, 0, towards);
            let mut flank = match side {
                Side::Open => side_of(depth, lane, facing),
                _ => Side::Open,
            };
            // Torches are drawn last, so one that a nearer side wall hides must be left out.
            if flank == Side::Torch && depth > 0 && rows[depth - 1].hands[hand].side != Side::Open {
                flank = Side::Wall;
            }
            rows[depth].hands[hand] = Hand { side, flank };
            // A gap beside a near front wall shows the next row's flank.
            if front != Side::Open && depth < 2 && (side, flank) == (Side::Open, Side::Open) {
                rows[depth + 1].hands[hand].flank = side_of(depth + 1, lane, facing);
            }
        }
        if front != Side::Open {
            break;
        }
    }
    rows
}
