//! The kinds of edge between two tiles.

use middlegate_formats::{Facing, Map, Side, Tile};

/// What a side of a tile looks like, and whether it stops the party.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Edge {
    /// Its name in a `side` line.
    pub name: &'static str,
    /// What draws it: first in a row of edges, last in a row of tiles.
    pub symbols: &'static str,
    look: Side,
    obstructs: bool,
}

pub(super) const OPEN: Edge = Edge::new("open", " ", Side::Open, false);
pub(super) const WALL: Edge = Edge::new("wall", "-|", Side::Wall, true);
const DOOR: Edge = Edge::new("door", "d", Side::Door, false);

pub(super) const EDGES: [Edge; 8] = [
    OPEN,
    WALL,
    DOOR,
    Edge::new("torch", "t", Side::Torch, true),
    Edge::new("locked", "l", Side::Door, true),
    Edge::new("secret", "s", Side::Wall, false),
    Edge::new("barrier", "b", Side::Open, true),
    Edge::new("secret_torch", "", Side::Torch, false),
];

impl Edge {
    const fn new(name: &'static str, symbols: &'static str, look: Side, obstructs: bool) -> Self {
        Self {
            name,
            symbols,
            look,
            obstructs,
        }
    }

    /// The edge on one side of one tile. Outdoors, a wall stands for an obstruction.
    pub fn on(map: &Map, tile: Tile, facing: Facing, indoors: bool) -> Self {
        let (look, obstructs) = (map.side(tile, facing), map.obstructed(tile, facing));
        let fits = |edge: &Self| edge.obstructs == obstructs && (edge.look == look || !indoors);
        EDGES.into_iter().find(fits).unwrap_or(OPEN)
    }

    /// Puts the edge on one side of one tile.
    pub fn put(self, map: &mut Map, tile: Tile, facing: Facing, indoors: bool) {
        if indoors {
            map.set_side(tile, facing, self.look);
        }
        map.set_obstructed(tile, facing, self.obstructs);
    }

    /// Whether the two differ in whether they can be seen, or in whether they can be passed.
    pub fn is_at_odds_with(self, other: Self) -> bool {
        (self.look == Side::Open, self.obstructs) != (other.look == Side::Open, other.obstructs)
    }

    /// What the other side is when an arrow makes this edge one-sided.
    pub fn back(self) -> Self {
        match (self.look, self.obstructs) {
            (Side::Door, true) => DOOR,
            (Side::Wall, true) | (Side::Open, _) => OPEN,
            _ => WALL,
        }
    }
}
