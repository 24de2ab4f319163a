//! A map's tiles, drawn at any size without a sheet.

use middlegate_formats::Facing::{self, East, North, South, West};
use middlegate_formats::{Area, Frame, Pen, Side, Terrain, Tile};

use super::Chart;
use super::colours::{Indoors, Outdoors, Tones};
use crate::{Rect, pens};

/// The terrain code of land with nothing on it.
const BARE: u8 = 0;
/// That of the higher kind of mountain.
const PEAK: u8 = 2;

/// The ways that a road leaves a tile, by terrain code.
fn road(code: u8) -> &'static [Facing] {
    match code {
        13 | 16 => &[East, West],
        17 => &[North, South],
        18 => &[North, West],
        19 => &[South, West],
        20 => &[East, South],
        21 => &[North, East],
        22 => &[East, South, West],
        23 => &[North, East, South],
        24 => &[North, South, West],
        _ => &[],
    }
}

enum Colours {
    Indoors(Indoors),
    Outdoors(Outdoors),
}

/// All that a tile's picture depends on.
#[derive(Clone, Copy, PartialEq)]
struct Look {
    /// Its terrain code, outdoors.
    terrain: u8,
    /// Its sides, indoors.
    sides: [Side; 4],
    /// The ways that roads leave it, outdoors.
    roads: [bool; 4],
}

impl Look {
    fn of(area: &Area, tile: Tile) -> Self {
        let mut look = Self {
            terrain: BARE,
            sides: [Side::Open; 4],
            roads: [false; 4],
        };
        if !area.outdoors {
            look.sides = Facing::ALL.map(|facing| area.map.side(tile, facing));
            return look;
        }
        look.terrain = area.map.terrain(tile);
        if !road(look.terrain).is_empty() {
            // A road also joins any that runs into its side, since text maps have only straight ones.
            let leaves = |tile, way| road(area.map.terrain(tile)).contains(&way);
            look.roads = Facing::ALL.map(|way| {
                leaves(tile, way)
                    || tile
                        .step(way)
                        .is_some_and(|next| leaves(next, way.opposite()))
            });
        }
        look
    }
}

/// The pictures of one map's tiles, each drawn when it is first needed.
pub(super) struct Sketch {
    colours: Colours,
    size: (u8, u8),
    drawn: Vec<(Look, Frame)>,
}

impl Sketch {
    pub fn new(chart: &Chart) -> Self {
        Self {
            colours: match chart.area.outdoors {
                true => Colours::Outdoors(Outdoors::new(chart.sheets, chart.palette)),
                false => Colours::Indoors(Indoors::new(chart.palette)),
            },
            size: chart.grid.tile,
            drawn: Vec::new(),
        }
    }

    pub fn tile(&mut self, area: &Area, tile: Tile) -> &Frame {
        let look = Look::of(area, tile);
        let found = self.drawn.iter().position(|(other, _)| *other == look);
        let index = found.unwrap_or_else(|| {
            let mut canvas = Canvas::new(self.size);
            match &self.colours {
                Colours::Indoors(colours) => canvas.room(colours, look.sides),
                Colours::Outdoors(colours) => canvas.terrain(colours, look),
            }
            self.drawn.push((look, canvas.0));
            self.drawn.len() - 1
        });
        &self.drawn[index].1
    }
}

struct Canvas(Frame);

impl Canvas {
    fn new((width, height): (u8, u8)) -> Self {
        Self(Frame {
            width: width.into(),
            height: height.into(),
            masked: false,
            pens: vec![0; usize::from(width) * usize::from(height)],
        })
    }

    fn size(&self) -> (i32, i32) {
        (self.0.width.into(), self.0.height.into())
    }

    fn clear(&mut self, pen: Pen) {
        self.0.pens.fill(pen.0);
    }

    fn fill(&mut self, area: Rect, pen: Pen) {
        let (width, height) = self.size();
        let columns = area.x.clamp(0, width) as usize..area.right().clamp(0, width) as usize;
        for y in area.y.max(0)..area.bottom().min(height) {
            self.0.pens[(y * width) as usize..][columns.clone()].fill(pen.0);
        }
    }

    /// A strip along a side, this thick, that stops short of both corners by `margin`.
    fn strip(&mut self, side: Facing, thickness: i32, margin: i32, pen: Pen) {
        let (width, height) = self.size();
        let (across, down) = (width - 2 * margin, height - 2 * margin);
        let area = match side {
            North => Rect::new(margin, 0, across, thickness),
            East => Rect::new(width - thickness, margin, thickness, down),
            South => Rect::new(margin, height - thickness, across, thickness),
            West => Rect::new(0, margin, thickness, down),
        };
        self.fill(area, pen);
    }

    fn room(&mut self, colours: &Indoors, sides: [Side; 4]) {
        let (width, height) = self.size();
        self.clear(colours.floor);
        // A dot at each crossing, to count steps by.
        self.fill(Rect::new(0, 0, 1, 1), pens::PAPER);
        for (facing, side) in Facing::ALL.into_iter().zip(sides) {
            if side != Side::Open {
                self.strip(facing, 1, 0, colours.wall);
            }
            if side == Side::Door {
                let length = [width, height][facing as usize % 2];
                self.strip(facing, 2, length / 3, colours.door);
            }
        }
    }

    /// A hill or a tree, lit from the west, with its tip above the middle of its base.
    fn cone(&mut self, area: Rect, [lit, shaded]: Tones) {
        let (x, y, width, height) = (area.x, area.y, area.width, area.height);
        let middle = x + width / 2;
        for row in 0..height {
            let half = ((row + 1) * width + height) / (2 * height);
            self.fill(Rect::new(middle - half, y + row, half, 1), lit);
            self.fill(Rect::new(middle, y + row, half, 1), shaded);
        }
    }

    fn terrain(&mut self, colours: &Outdoors, look: Look) {
        let (width, height) = self.size();
        let (code, middle) = (look.terrain, width / 2);
        self.clear(colours.land);
        match Terrain::from_code(code) {
            Terrain::Mountain => {
                self.cone(Rect::new(0, 0, width, height), colours.mountain);
                if code == PEAK {
                    let cap = Rect::new(middle - width / 6, 0, width / 6 * 2, height / 3);
                    self.cone(cap, [pens::TEXT; 2]);
                }
            }
            Terrain::Woods => {
                let crown = Rect::new(middle - width / 4, 1, width / 4 * 2, height - 4);
                self.cone(crown, colours.woods);
                self.fill(Rect::new(middle - 1, crown.bottom(), 2, 2), colours.road);
            }
            Terrain::Forest => {
                let [lit, shaded] = colours.forest;
                self.clear(shaded);
                for (x, y) in [(0, 0), (middle, height / 2)] {
                    self.cone(Rect::new(x, y, middle, height / 2), [lit; 2]);
                }
            }
            Terrain::Ground => {
                let [ripple, ground] = colours.ground;
                self.clear(ground);
                for (x, y) in [(1, height / 4), (middle + 1, height * 3 / 4)] {
                    self.fill(Rect::new(x, y, width / 4, 1), ripple);
                }
            }
            Terrain::Open if code == BARE => {}
            Terrain::Open if road(code).is_empty() => self.landmark(colours),
            Terrain::Open => self.road(colours.road, look.roads),
        }
    }

    fn landmark(&mut self, colours: &Outdoors) {
        let (width, height) = self.size();
        let (middle, eaves) = (width / 2, height / 2);
        let walls = Rect::new(middle - width / 4, eaves, width / 4 * 2, height - eaves - 1);
        self.fill(walls, pens::TEXT);
        self.fill(Rect::new(middle - 1, walls.bottom() - 2, 2, 2), pens::PAPER);
        let roof = Rect::new(walls.x - 1, 1, walls.width + 2, eaves - 1);
        self.cone(roof, [pens::FRAME, colours.road]);
    }

    fn road(&mut self, pen: Pen, ways: [bool; 4]) {
        let (width, height) = self.size();
        let breadth = height / 3;
        let hub = Rect::new(
            (width - breadth) / 2,
            (height - breadth) / 2,
            breadth,
            breadth,
        );
        for way in Facing::ALL.into_iter().filter(|&way| ways[way as usize]) {
            let (east, north) = way.delta();
            let x = hub.x + i32::from(east) * width;
            let y = hub.y - i32::from(north) * height;
            self.fill(hub.union(Rect { x, y, ..hub }), pen);
        }
    }
}
