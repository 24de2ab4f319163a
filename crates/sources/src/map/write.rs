//! Writes a map as text: the inverse of [`MapSource::parse`].

use std::collections::BTreeMap;

use middlegate_formats::{Attributes, Facing, Map, MapId, Terrain, Tile, TileSet, Trigger};

use super::edge::Edge;
use super::grid::{PITCH, arrow};
use super::outdoor::{Legend, is_water};
use super::{MapSource, row, settings};

const INDOOR_KEY: &str = "\
# Edges: - | wall   T torch   D door   L locked   S secret   B barrier
# An arrow beside an edge (T> or -T^) makes it one-sided, and points to the side that has it.
";
const OUTDOOR_KEY: &str = "\
# Terrain: M mountain   P peak   T trees   F forest   ~ ground   = : road
# The terrain stops the party only at an edge. An arrow (|> or --^) points to the one side that it stops.
";
const COMPACT_KEY: &str =
    "# Terrain: . open   M mountain   P peak   T trees   F forest   ~ ground   - | road\n";
const MARK_KEY: &str =
    "# Marks: ^ roof   * dark   ! ambush   % no magic   ? no rest   @ a reminder of a script\n";
/// Letters for terrain that has none of its own.
const SPARE_LETTERS: &str = "abcdeghijklnoqrsuvwxyz0123456789$&";

/// A map, and what else its text depends on.
#[derive(Clone, Copy)]
pub struct MapWriter<'a> {
    /// The map's number.
    pub id: MapId,
    /// Its tiles, with the event flags of its triggers.
    pub map: &'a Map,
    /// Its attributes.
    pub attributes: &'a Attributes,
    /// Its triggers, whose tiles are not ambushes.
    pub triggers: &'a [Trigger],
    /// Whether its tiles hold terrain, not walls.
    pub outdoors: bool,
}

/// A drawing, and the lines that go with it.
#[derive(Default)]
struct Draft {
    legend: String,
    drawing: String,
    corrections: String,
}

impl MapWriter<'_> {
    /// The text that gives the same bytes back, once parsed and flagged with the same triggers.
    /// `map_name` gives the name of another map, if it has one.
    pub fn write(&self, map_name: &dyn Fn(MapId) -> Option<String>) -> String {
        let compact = self.outdoors.then(|| self.compact());
        let (draft, kind) = match compact.filter(|draft| self.errors(draft, "").is_empty()) {
            Some(draft) => (draft, ""),
            None if self.outdoors => (self.grid(), "outdoors = yes\n"),
            None => (self.grid(), ""),
        };
        let mut text = self.assemble(&draft, kind, map_name);
        for tile in self.errors(&draft, kind) {
            let [visual, collision] = bytes_of(self.map, tile);
            text += &format!("bytes {tile} = {visual:#04X} {collision:#04X}\n");
        }
        text.trim().to_owned() + "\n"
    }

    fn assemble(
        &self,
        draft: &Draft,
        kind: &str,
        map_name: &dyn Fn(MapId) -> Option<String>,
    ) -> String {
        let settings = settings::write(self.id, self.attributes, !self.outdoors, map_name);
        let parts = [
            &format!("{kind}{settings}"),
            &draft.legend,
            &draft.drawing,
            &draft.corrections,
        ];
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        parts.flat_map(|part| [part, "\n"]).collect()
    }

    /// The tiles that a draft gets wrong. Asking the parser keeps its rules in one place.
    fn errors(&self, draft: &Draft, kind: &str) -> Vec<Tile> {
        let text = self.assemble(draft, kind, &|_| None);
        let mut parsed =
            MapSource::parse(&text, self.id, &|_| None).expect("the parser reads every draft");
        parsed.flag_triggers(self.triggers);
        let differs = |&tile: &Tile| bytes_of(&parsed.map, tile) != bytes_of(self.map, tile);
        Tile::all().filter(differs).collect()
    }

    /// The drawing that leaves obstructions to the terrain.
    fn compact(&self) -> Draft {
        let mut draft = Draft::default();
        let letters = self.letters("=:", &mut draft);
        let columns: String = (0..Tile::PER_SIDE).map(|x| format!(" {x:<2}")).collect();
        draft.drawing = format!("{COMPACT_KEY}{MARK_KEY}\n# {columns}\n");
        for y in (0..Tile::PER_SIDE).rev() {
            let tiles = row(y).map(|tile| {
                let mut word = format!("{}{}", letters[tile.index()], self.marks(tile));
                if is_water(self.attributes, self.map.terrain(tile)) {
                    word.retain(|mark| mark != '?');
                }
                word.extend(self.has_trigger(tile).then_some('@'));
                format!(" {word:<2}")
            });
            draft.push_row(&format!("{y:>2}{}", tiles.collect::<String>()));
        }
        draft
    }

    /// The drawing that shows every edge.
    fn grid(&self) -> Draft {
        let mut draft = Draft::default();
        let (key, letters) = if self.outdoors {
            (OUTDOOR_KEY, self.letters("-|", &mut draft))
        } else {
            (INDOOR_KEY, ['.'; 256])
        };
        let columns: String = (0..Tile::PER_SIDE).map(|x| format!("{x:>4}")).collect();
        draft.drawing = format!("{key}{MARK_KEY}\n# {columns}\n");
        for y in (0..Tile::PER_SIDE).rev() {
            self.draw_edges(y, Facing::North, &mut draft);
            self.draw_tiles(y, &letters, &mut draft);
        }
        self.draw_edges(0, Facing::South, &mut draft);
        draft
    }

    fn draw_edges(&self, y: u8, facing: Facing, draft: &mut Draft) {
        let mut line = String::from("   +");
        for tile in row(y) {
            let (symbols, way) = self.edge(tile, facing, draft);
            let symbol = symbols[0];
            let fill = if " B".contains(symbol) { ' ' } else { '-' };
            line.extend([fill, symbol, way.map_or(fill, arrow), '+']);
        }
        draft.push_row(&line);
    }

    fn draw_tiles(&self, y: u8, letters: &[char; 256], draft: &mut Draft) {
        let mut line = format!("{y:>2} ");
        let mut west_way = None;
        for tile in row(y) {
            if tile.x() == 0 {
                line.push(self.edge(tile, Facing::West, draft).0[1]);
            }
            let (east, way) = self.edge(tile, Facing::East, draft);
            let [left, right] = [(west_way, Facing::East), (way, Facing::West)]
                .map(|(way, inwards)| way.filter(|&way| way == inwards).map(arrow));
            let room = PITCH - 1 - left.iter().chain(&right).count();

            let mut inside = String::from_iter(Some(letters[tile.index()]).filter(|&c| c != '.'));
            let marks = self.marks(tile);
            if inside.len() + marks.len() > room {
                draft.corrections += &format!("marks {tile} = {marks}\n");
            } else {
                inside += &marks;
            }
            if inside.len() < room && self.has_trigger(tile) {
                inside.push('@');
            }
            line.extend(left);
            line += &match (left, right) {
                (None, Some(_)) => format!("{inside:>room$}"),
                _ => format!("{inside:^room$}"),
            };
            line.extend(right.into_iter().chain([east[1]]));
            west_way = way;
        }
        draft.push_row(&line);
    }

    /// The symbols for an edge, in a row of edges and in a row of tiles, and its arrow if it
    /// needs one. A side that they do not describe gets a line of its own.
    fn edge(&self, tile: Tile, facing: Facing, draft: &mut Draft) -> ([char; 2], Option<Facing>) {
        let on = |(tile, facing)| Edge::on(self.map, tile, facing, !self.outdoors);
        let near = (tile, facing);
        let far = (tile.step(facing)).map_or(near, |beyond| (beyond, facing.opposite()));
        let is_drawable = |side| !on(side).symbols.is_empty();
        let one_sided = [(near, far), (far, near)]
            .into_iter()
            .find(|&(front, back)| {
                is_drawable(front) && on(front) != on(back) && on(front).back() == on(back)
            })
            .map(|(front, _)| front);
        let drawn = match one_sided {
            Some(front) => on(front),
            None if is_drawable(near) => on(near),
            None if is_drawable(far) => on(far),
            None => on(near).back(),
        };
        if one_sided.is_none() {
            let meant = if on(near).is_at_odds_with(on(far)) {
                " one_way"
            } else {
                ""
            };
            for side in [near].into_iter().chain((far != near).then_some(far)) {
                if on(side) != drawn {
                    let (tile, facing) = side;
                    draft.corrections +=
                        &format!("side {tile} {facing} = {}{meant}\n", on(side).name);
                }
            }
        }
        let symbols = drawn.symbols.as_bytes();
        let symbols = [0, symbols.len() - 1].map(|at| symbols[at].to_ascii_uppercase().into());
        (symbols, one_sided.map(|(_, facing)| facing.opposite()))
    }

    /// Each tile's terrain letter, none of them `avoided`. Letters with a new meaning get a line.
    fn letters(&self, avoided: &str, draft: &mut Draft) -> [char; 256] {
        let standard = Legend::new(self.attributes, &BTreeMap::new());
        let mut free: Vec<_> = (standard.0.keys().copied())
            .chain(SPARE_LETTERS.chars())
            .filter(|&letter| !avoided.contains(letter))
            .collect();
        let count = |byte| self.map.visual.iter().filter(|&&b| b == byte).count();
        let mut tiles: Vec<_> = Tile::all().collect();
        tiles.sort_by_key(|tile| self.map.visual[tile.index()]);
        tiles.dedup_by_key(|tile| self.map.visual[tile.index()]);
        tiles.sort_by_cached_key(|tile| std::cmp::Reverse(count(self.map.visual[tile.index()])));

        let mut letters = ['.'; 256];
        for tile in tiles {
            let (byte, code) = (self.map.visual[tile.index()], self.map.terrain(tile));
            let usual = free.iter().position(|l| standard.0.get(l) == Some(&code));
            let spare = || free.iter().position(|l| !standard.0.contains_key(l));
            // Once the letters run out, `bytes` lines make up for it.
            let Some(at) = usual.or_else(spare) else {
                continue;
            };
            let letter = free.remove(at);
            letters[usize::from(byte)] = letter.to_ascii_uppercase();
            if standard.0.get(&letter) != Some(&byte) {
                let (letter, kind) = (letter.to_ascii_uppercase(), terrain_name(code));
                draft.legend += &format!("terrain {letter} = {byte:#04X}    # {kind}\n");
            }
        }
        self.map.visual.map(|byte| letters[usize::from(byte)])
    }

    fn marks(&self, tile: Tile) -> String {
        let Self {
            map, attributes, ..
        } = self;
        let roofed = attributes.roofed(tile) && attributes.roofs != TileSet::FULL;
        let marks = [
            ('^', roofed),
            ('*', map.is_dark(tile)),
            ('!', map.has_event(tile) && !self.has_trigger(tile)),
            ('%', map.forbids_magic(tile)),
            ('?', map.forbids_rest(tile)),
        ];
        let marks = marks.into_iter().filter(|&(_, applies)| applies);
        marks.map(|(mark, _)| mark).collect()
    }

    fn has_trigger(&self, tile: Tile) -> bool {
        self.triggers.iter().any(|trigger| trigger.tile == tile)
    }
}

impl Draft {
    fn push_row(&mut self, row: &str) {
        self.drawing.extend([row.trim_end(), "\n"]);
    }
}

fn bytes_of(map: &Map, tile: Tile) -> [u8; 2] {
    [map.visual[tile.index()], map.collision[tile.index()]]
}

fn terrain_name(code: u8) -> &'static str {
    match Terrain::from_code(code) {
        Terrain::Open if code == 0 => "open land",
        Terrain::Open => "open land, with a road or a landmark on the automap",
        Terrain::Mountain => "mountain",
        Terrain::Woods => "trees",
        Terrain::Forest => "dense forest",
        Terrain::Ground => "the map's ground",
    }
}
