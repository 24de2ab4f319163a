//! The drawing of an outdoor map: a letter for each tile's terrain.

use std::collections::BTreeMap;

use middlegate_formats::{Attributes, Facing, Terrain, Tile};

use super::{Line, MapSource, check_height, check_label, row};
use crate::Mistake;

/// The ground code, and the terrain, of open water.
pub(super) const OCEAN: u8 = 10;

/// The letters that every map knows, besides `~` for its ground.
const TERRAIN: [(char, u8); 9] = [
    ('.', 0),
    ('m', 1),
    ('p', 2),
    ('t', 3),
    ('f', 4),
    ('-', 16),
    ('|', 17),
    // Roads again, for a drawing in which those two are edges.
    ('=', 16),
    (':', 17),
];

/// The visual byte that each letter stands for.
pub(super) struct Legend(pub BTreeMap<char, u8>);

impl Legend {
    pub fn new(attributes: &Attributes, own_letters: &BTreeMap<char, u8>) -> Self {
        let mut letters = BTreeMap::from(TERRAIN);
        letters.insert('~', attributes.ground_code());
        letters.extend(own_letters);
        Self(letters)
    }

    pub fn get(&self, letter: char, tile: Tile) -> Result<u8, String> {
        self.0.get(&letter).copied().ok_or_else(|| {
            format!(
                "`{letter}` on tile {tile} is not a terrain: use . M P T F ~ - | or add a line `terrain {letter} = NUMBER`"
            )
        })
    }
}

/// Whether this terrain is water on a map with these attributes.
pub(super) fn is_water(attributes: &Attributes, terrain: u8) -> bool {
    attributes.ground_code() == OCEAN && Terrain::from_code(terrain) == Terrain::Ground
}

/// Draws every line into `source`, and returns the first mistake of each.
pub(super) fn draw(drawing: &[Line], legend: &Legend, source: &mut MapSource) -> Vec<Mistake> {
    if let Err(mistake) = check_height(drawing, Tile::PER_SIDE.into()) {
        return vec![mistake];
    }
    let rows = drawing.iter().zip((0..Tile::PER_SIDE).rev());
    let mistakes = rows
        .filter_map(|(line, y)| Some(line.mistake(draw_row(&line.text, y, legend, source).err()?)));
    let mistakes = mistakes.collect();
    obstruct(source);
    mistakes
}

fn draw_row(text: &str, y: u8, legend: &Legend, source: &mut MapSource) -> Result<(), String> {
    let mut words = text.split_whitespace();
    check_label(words.next().unwrap_or_default(), y)?;
    let count = words.clone().count();
    if count != usize::from(Tile::PER_SIDE) {
        return Err(format!(
            "this row has {count} tiles; it needs 16, with spaces between them"
        ));
    }
    for (tile, word) in row(y).zip(words) {
        let mut characters = word.chars();
        let letter = characters.next().unwrap_or_default();
        source.map.visual[tile.index()] = legend.get(letter, tile)?;
        characters.try_for_each(|mark| source.mark(tile, mark))?;
    }
    Ok(())
}

/// The game looks at the terrain only where a side is obstructed, so this obstructs each step
/// that may need a skill or a spell. That includes every step off the map, where the terrain
/// ahead is another file's.
fn obstruct(
    MapSource {
        map, attributes, ..
    }: &mut MapSource,
) {
    let is_water = |terrain| is_water(attributes, terrain);
    let is_rough = |terrain| {
        matches!(
            Terrain::from_code(terrain),
            Terrain::Mountain | Terrain::Forest
        )
    };
    for tile in Tile::all() {
        let afloat = is_water(map.terrain(tile));
        if afloat {
            map.set_forbids_rest(tile, true);
        }
        for facing in Facing::ALL {
            let ahead = tile.step(facing).map(|ahead| map.terrain(ahead));
            let obstructed =
                ahead.is_none_or(|ahead| is_rough(ahead) || is_water(ahead) && !afloat);
            map.set_obstructed(tile, facing, obstructed);
        }
    }
}
