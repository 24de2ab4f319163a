//! The drawing of an indoor map: rows of tiles between rows of edges.

use middlegate_formats::{Facing, Map, Side, Tile};

use super::{Line, MapSource, check_height, check_label, row};
use crate::Fault;

/// Columns from one corner to the next.
const PITCH: usize = 4;
const WIDTH: usize = PITCH * Tile::PER_SIDE as usize + 1;
const HEIGHT: usize = 2 * Tile::PER_SIDE as usize + 1;

/// What a side of a tile looks like, and whether it stops the party.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// Its name in a `side` line.
    pub name: &'static str,
    symbols: &'static str,
    look: Side,
    obstructs: bool,
}

pub(super) const EDGES: [Edge; 8] = [
    Edge::new("open", " ", Side::Open, false),
    Edge::new("wall", "-|", Side::Wall, true),
    Edge::new("torch", "t", Side::Torch, true),
    Edge::new("door", "d", Side::Door, false),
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

    /// Puts the edge on one side of one tile.
    pub fn put(self, map: &mut Map, tile: Tile, facing: Facing) {
        map.set_side(tile, facing, self.look);
        map.set_obstructed(tile, facing, self.obstructs);
    }
}

/// Draws every line into `source`, and returns the first fault of each.
pub(super) fn draw(drawing: &[Line], source: &mut MapSource) -> Vec<Fault> {
    if let Err(fault) = check_height(drawing, HEIGHT) {
        return vec![fault];
    }
    // The top left corner fixes the column at which every line starts.
    let margin = drawing[0].text.chars().take_while(|&c| c != '+').count();
    let faults = drawing.iter().enumerate().filter_map(|(index, line)| {
        let y = Tile::PER_SIDE.saturating_sub(index as u8 / 2 + 1);
        let drawn = split(line, margin).and_then(|(label, cells)| {
            if index % 2 == 1 {
                check_label(&label, y)?;
                draw_tiles(&cells, y, source)
            } else if !label.trim().is_empty() || cells[0] != '+' {
                Err("this row of edges should begin with a `+` below the first".into())
            } else {
                let facing = if index == HEIGHT - 1 {
                    Facing::South
                } else {
                    Facing::North
                };
                draw_edges(&cells, y, facing, &mut source.map)
            }
        });
        Some(line.fault(drawn.err()?))
    });
    faults.collect()
}

/// The margin of a line, and its part of the drawing padded to the full width.
fn split(line: &Line, margin: usize) -> Result<(String, Vec<char>), String> {
    let mut characters = line.text.trim_end().chars();
    let label = characters.by_ref().take(margin).collect();
    let mut cells: Vec<_> = characters.collect();
    if cells.len() > WIDTH {
        return Err(format!(
            "this row is {} columns wide; 16 tiles take {WIDTH}",
            cells.len()
        ));
    }
    cells.resize(WIDTH, ' ');
    Ok((label, cells))
}

fn draw_edges(cells: &[char], y: u8, facing: Facing, map: &mut Map) -> Result<(), String> {
    for (tile, &[left, symbol, right, corner]) in row(y).zip(cells[1..].as_chunks().0) {
        if !"- ".contains(left) || !"- ".contains(right) || !"+-|. ".contains(corner) {
            return Err(format!(
                "`{left}{symbol}{right}{corner}` {facing} of {tile} is out of line: an edge's letter goes in its middle, as in `-D-+`"
            ));
        }
        draw_edge(symbol, tile, facing, map)?;
    }
    Ok(())
}

fn draw_tiles(cells: &[char], y: u8, source: &mut MapSource) -> Result<(), String> {
    for (tile, [marks @ .., east]) in row(y).zip(cells[1..].as_chunks::<PITCH>().0) {
        if tile.x() == 0 {
            draw_edge(cells[0], tile, Facing::West, &mut source.map)?;
        }
        for &mark in marks.iter().filter(|&&mark| !" .".contains(mark)) {
            source.mark(tile, mark)?;
        }
        draw_edge(*east, tile, Facing::East, &mut source.map)?;
    }
    Ok(())
}

/// A drawn edge is the same from both sides.
fn draw_edge(symbol: char, tile: Tile, facing: Facing, map: &mut Map) -> Result<(), String> {
    let edge = EDGES.iter().find(|edge| edge.symbols.contains(symbol)).ok_or_else(|| {
        format!(
            "`{symbol}` {facing} of {tile} is not an edge: use - or | wall, T torch, D door, L locked door, S secret passage, B barrier or a space"
        )
    })?;
    edge.put(map, tile, facing);
    if let Some(beyond) = tile.step(facing) {
        edge.put(map, beyond, facing.opposite());
    }
    Ok(())
}
