//! A drawing with edges: rows of tiles between rows of walls.

use middlegate_formats::{Facing, Tile};

use super::edge::{EDGES, OPEN, WALL};
use super::outdoor::Legend;
use super::{Line, MapSource, check_height, check_label, is_mark, row};
use crate::Mistake;

/// Columns from one corner to the next.
pub(super) const PITCH: usize = 4;
const WIDTH: usize = PITCH * Tile::PER_SIDE as usize + 1;
const HEIGHT: usize = 2 * Tile::PER_SIDE as usize + 1;

/// The arrow that points towards `facing`.
pub(super) const fn arrow(facing: Facing) -> char {
    ['^', '>', 'v', '<'][facing as usize]
}

struct Grid<'a> {
    source: &'a mut MapSource,
    /// The terrain letters, outdoors.
    legend: Option<&'a Legend>,
}

/// Draws every line into `source`, and returns the first mistake of each.
pub(super) fn draw(
    drawing: &[Line],
    legend: Option<&Legend>,
    source: &mut MapSource,
) -> Vec<Mistake> {
    if let Err(mistake) = check_height(drawing, HEIGHT) {
        return vec![mistake];
    }
    let mut grid = Grid { source, legend };
    // The top left corner fixes the column at which every line starts.
    let margin = drawing[0].text.chars().take_while(|&c| c != '+').count();
    let mistakes = drawing.iter().enumerate().filter_map(|(index, line)| {
        let y = Tile::PER_SIDE.saturating_sub(index as u8 / 2 + 1);
        let drawn = split(line, margin).and_then(|(label, cells)| {
            if index % 2 == 1 {
                check_label(&label, y)?;
                grid.draw_tiles(&cells, y)
            } else if !label.trim().is_empty() || cells[0] != '+' {
                Err("this row of edges should begin with a `+` below the first".into())
            } else if index == HEIGHT - 1 {
                grid.draw_edges(&cells, y, Facing::South)
            } else {
                grid.draw_edges(&cells, y, Facing::North)
            }
        });
        Some(line.mistake(drawn.err()?))
    });
    mistakes.collect()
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

impl Grid<'_> {
    fn draw_edges(&mut self, cells: &[char], y: u8, facing: Facing) -> Result<(), String> {
        for (tile, &[left, symbol, right, corner]) in row(y).zip(cells[1..].as_chunks().0) {
            if !"- ^v".contains(left) || !"- ^v".contains(right) || !"+-|. ".contains(corner) {
                return Err(format!(
                    "`{left}{symbol}{right}{corner}` {facing} of {tile} is out of line: an edge's letter goes in its middle, as in `-D-+`"
                ));
            }
            self.draw_edge(symbol, tile, facing, |way| {
                [left, right].contains(&arrow(way))
            })?;
        }
        Ok(())
    }

    fn draw_tiles(&mut self, cells: &[char], y: u8) -> Result<(), String> {
        let beside = |column: usize| {
            move |way| {
                let next = column.wrapping_add_signed(Facing::delta(way).0.into());
                cells.get(next) == Some(&arrow(way))
            }
        };
        for (tile, west) in row(y).zip((0..).step_by(PITCH)) {
            let east = west + PITCH;
            if tile.x() == 0 {
                self.draw_edge(cells[west], tile, Facing::West, beside(west))?;
            }
            let inside = &cells[west + 1..east];
            let inside = inside.strip_prefix(&['>']).unwrap_or(inside);
            self.draw_tile(inside.strip_suffix(&['<']).unwrap_or(inside), tile)?;
            self.draw_edge(cells[east], tile, Facing::East, beside(east))?;
        }
        Ok(())
    }

    fn draw_tile(&mut self, inside: &[char], tile: Tile) -> Result<(), String> {
        let mut symbols = inside.iter().filter(|&&symbol| symbol != ' ').peekable();
        if let Some(legend) = self.legend {
            let letter = symbols.next_if(|&&symbol| !is_mark(symbol));
            self.source.map.visual[tile.index()] = legend.get(*letter.unwrap_or(&'.'), tile)?;
        }
        symbols.try_for_each(|&mark| self.source.mark(tile, mark))
    }

    /// An edge is the same from both sides, unless it has an arrow that points into only one.
    fn draw_edge(
        &mut self,
        symbol: char,
        tile: Tile,
        facing: Facing,
        has_arrow: impl Fn(Facing) -> bool,
    ) -> Result<(), String> {
        let indoors = self.legend.is_none();
        let (edges, choices) = if indoors {
            let choices =
                "- or | wall, T torch, D door, L locked door, S secret passage, B barrier";
            (&EDGES[..], choices)
        } else {
            (&[OPEN, WALL][..], "- or | for an obstruction")
        };
        let edge = edges.iter().find(|edge| edge.symbols.contains(symbol));
        let &edge = edge.ok_or_else(|| {
            format!("`{symbol}` {facing} of {tile} is not an edge: use {choices} or a space")
        })?;
        let beyond = tile.step(facing).map(|beyond| (beyond, facing.opposite()));
        for (tile, facing) in [(tile, facing)].into_iter().chain(beyond) {
            let is_behind = has_arrow(facing) && !has_arrow(facing.opposite());
            let side = if is_behind { edge.back() } else { edge };
            side.put(&mut self.source.map, tile, facing, indoors);
        }
        Ok(())
    }
}
