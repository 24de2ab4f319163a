//! `.map` files: a map drawn in text, and settings for its attributes.

mod edge;
mod grid;
mod outdoor;
mod settings;
mod values;
mod write;

use middlegate_formats::{Attributes, Facing, Map, MapId, Tile, TileSet, Trigger};

use crate::Mistake;
use crate::mistake::{MAX_FAULTS, sole_mistake};
use outdoor::Legend;
use settings::Settings;
pub use write::MapWriter;

const TAB_STOP: usize = 8;

/// One map: what `map.dat` and `attrib.dat` hold, and what only its source can say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapSource {
    /// The tiles. Only ambushes have their event flag; see [`Self::flag_triggers`].
    pub map: Map,
    /// The attributes.
    pub attributes: Attributes,
    /// What its `scenery` line names, and that line.
    pub scenery: Option<(String, usize)>,
    /// The sides that a `side` or `bytes` line changes without saying `one_way`, and that line.
    pub retouched: Vec<(Tile, Facing, usize)>,
    /// The tiles whose bytes the source gives exactly.
    exact: TileSet,
}

/// A line that is neither blank nor a comment, in lower case and with tabs expanded.
struct Line {
    number: usize,
    text: String,
}

impl Line {
    fn mistake(&self, cause: impl ToString) -> Mistake {
        Mistake::on_line(self.number, cause)
    }

    /// Rows of a drawing begin with a corner or their y.
    fn is_drawing(&self) -> bool {
        self.text
            .trim_start()
            .starts_with(|first: char| first == '+' || first.is_ascii_digit())
    }
}

impl MapSource {
    /// Map `id` with no walls and the default attributes.
    pub fn blank(id: MapId) -> Self {
        Self {
            map: Map::default(),
            attributes: settings::defaults(id),
            scenery: None,
            retouched: Vec::new(),
            exact: TileSet::default(),
        }
    }

    /// Parses the text of map `id`. `find_map` gives the number of another map from its name.
    pub fn parse(
        text: &str,
        id: MapId,
        find_map: &dyn Fn(&str) -> Option<MapId>,
    ) -> Result<Self, Vec<Mistake>> {
        let (drawing, lines): (Vec<_>, Vec<_>) = lines(text).partition(Line::is_drawing);
        let Some(top) = drawing.first() else {
            return Err(sole_mistake("the map has no drawing"));
        };
        let has_edges = top.text.trim_start().starts_with('+');
        let indoors = has_edges && !lines.iter().any(|line| settings::says_outdoors(&line.text));

        let mut settings = Settings::new(id, indoors, find_map);
        let refused = lines
            .iter()
            .filter_map(|line| Some(line.mistake(settings.apply(line).err()?)));
        let mut mistakes: Vec<_> = refused.take(MAX_FAULTS).collect();

        let mut source = Self {
            attributes: settings.attributes.clone(),
            scenery: settings.scenery,
            retouched: settings.retouched,
            ..Self::blank(id)
        };
        let legend = Legend::new(&settings.attributes, &settings.legend);
        if has_edges {
            let legend = (!indoors).then_some(&legend);
            mistakes.extend(grid::draw(&drawing, legend, &mut source));
        } else {
            mistakes.extend(outdoor::draw(&drawing, &legend, &mut source));
        }
        for correction in &settings.corrections {
            correction.apply(&mut source);
        }
        mistakes.sort_by_key(|mistake| mistake.line);
        if mistakes.is_empty() {
            Ok(source)
        } else {
            Err(mistakes)
        }
    }

    /// Sets the event flag of each trigger's tile, unless a `bytes` line decided it.
    pub fn flag_triggers(&mut self, triggers: &[Trigger]) {
        for trigger in triggers
            .iter()
            .filter(|trigger| !self.exact.contains(trigger.tile))
        {
            self.map.set_event(trigger.tile, true);
        }
    }

    /// Applies one of the marks that a tile can carry, indoors or out.
    fn mark(&mut self, tile: Tile, mark: char) -> Result<(), String> {
        match mark {
            '^' => self.attributes.roofs.set(tile, true),
            '*' => self.map.set_dark(tile, true),
            '!' => self.map.set_event(tile, true),
            '%' => self.map.set_forbids_magic(tile, true),
            '?' => self.map.set_forbids_rest(tile, true),
            '.' | '@' => {}
            _ => {
                return Err(format!(
                    "`{mark}` on tile {tile} is not a mark: use ^ roof, * dark, ! ambush, % no magic or ? no rest"
                ));
            }
        }
        Ok(())
    }
}

fn is_mark(symbol: char) -> bool {
    "^*!%?@".contains(symbol)
}

fn lines(text: &str) -> impl Iterator<Item = Line> {
    (1..).zip(text.lines()).filter_map(|(number, line)| {
        let mut text = String::new();
        for character in line.chars().take_while(|&character| character != '#') {
            match character {
                '\t' => text.push_str(&" ".repeat(TAB_STOP - text.len() % TAB_STOP)),
                _ => text.push(character.to_ascii_lowercase()),
            }
        }
        (!text.trim().is_empty()).then_some(Line { number, text })
    })
}

/// Checks that a drawing has `expected` lines.
fn check_height(drawing: &[Line], expected: usize) -> Result<(), Mistake> {
    match drawing.get(expected).or(drawing.last()) {
        Some(line) if drawing.len() != expected => Err(line.mistake(format!(
            "the drawing has {} lines; it needs {expected}",
            drawing.len()
        ))),
        _ => Ok(()),
    }
}

/// Checks the number at the start of a row of tiles.
fn check_label(label: &str, y: u8) -> Result<(), String> {
    if label.trim().parse() == Ok(y) {
        Ok(())
    } else {
        Err(format!(
            "this row should begin with its y, {y}; rows run from 15 down to 0"
        ))
    }
}

/// The tiles of row `y`, from the west.
fn row(y: u8) -> impl Iterator<Item = Tile> {
    (0..Tile::PER_SIDE).filter_map(move |x| Tile::new(x, y))
}
