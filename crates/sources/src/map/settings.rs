//! The `name = value` lines of a map.

use std::collections::{BTreeMap, BTreeSet};

use middlegate_formats::{Attributes, Facing, MapId, Tile, TileSet, World};

use super::edge::{EDGES, Edge};
use super::outdoor::OCEAN;
use super::values::{byte, bytes, one_of, tile, words, yes_no};
use super::{Line, MapSource, is_mark};
use crate::text::word;

/// Ends a `side` or `bytes` line whose wall is meant to differ from its other side.
const ONE_WAY: &str = "one_way";

const GROUNDS: [(&str, u8); 4] = [
    ("desert", 9),
    ("ocean", OCEAN),
    ("swamp", 11),
    ("tundra", 12),
];

/// The attributes of a map that sets none.
pub(super) fn defaults(id: MapId) -> Attributes {
    Attributes {
        id,
        neighbours: [id; 4],
        encounter_odds: 100,
        group_size: 8,
        highest_tier: 3,
        lowest_tier: 1,
        run_chance: 80,
        era: crate::PRESENT_ERA,
        bribe_difficulty: 50,
        door_strength: 10,
        door_trap: 10,
        surface_map: id,
        ..Attributes::default()
    }
}

/// Something about one tile that the drawing cannot say.
pub(super) enum Correction {
    Side(Tile, Facing, Edge),
    Marks(Tile, String),
    Bytes(Tile, [u8; 2]),
}

impl Correction {
    pub fn apply(&self, source: &mut MapSource) {
        let MapSource { map, exact, .. } = source;
        match *self {
            Self::Side(tile, facing, edge) => edge.put(map, tile, facing, true),
            // They were checked when their line was read.
            Self::Marks(tile, ref marks) => {
                marks.chars().for_each(|mark| drop(source.mark(tile, mark)))
            }
            Self::Bytes(tile, [visual, collision]) => {
                map.visual[tile.index()] = visual;
                map.collision[tile.index()] = collision;
                exact.set(tile, true);
            }
        }
    }
}

/// What the settings have said so far.
pub(super) struct Settings<'a> {
    pub attributes: Attributes,
    /// The map's own terrain letters.
    pub legend: BTreeMap<char, u8>,
    pub corrections: Vec<Correction>,
    /// See [`MapSource::scenery`].
    pub scenery: Option<(String, usize)>,
    /// See [`MapSource::retouched`].
    pub retouched: Vec<(Tile, Facing, usize)>,
    indoors: bool,
    find_map: &'a dyn Fn(&str) -> Option<MapId>,
    seen: BTreeSet<String>,
}

impl<'a> Settings<'a> {
    pub fn new(id: MapId, indoors: bool, find_map: &'a dyn Fn(&str) -> Option<MapId>) -> Self {
        Self {
            attributes: Attributes {
                ground: default_ground(indoors),
                ..defaults(id)
            },
            legend: BTreeMap::new(),
            corrections: Vec::new(),
            scenery: None,
            retouched: Vec::new(),
            indoors,
            find_map,
            seen: BTreeSet::new(),
        }
    }

    /// Takes in one line.
    pub fn apply(&mut self, line: &Line) -> Result<(), String> {
        // The last `=`, since `=` is also a terrain's letter.
        let (key, value) = line.text.rsplit_once('=').ok_or(
            "expected `name = value`, or a row of the drawing, which begins with `+` or its y",
        )?;
        let (key, value): (Vec<_>, _) = (words(key).collect(), value.trim());
        let at = |x, y| Tile::try_from((byte(x)?, byte(y)?));
        match key[..] {
            ["scenery"] => {
                let name = value.trim_matches(['"', '\'', '“', '”']);
                self.scenery = Some((word(name), line.number));
            }
            ["side", x, y, facing] if self.indoors => {
                let facing = facing
                    .parse::<Facing>()
                    .map_err(|error| error.to_string())?;
                let tile = at(x, y)?;
                let edge = self.retouch(tile, &[facing], value, line);
                let edge = one_of(edge, &EDGES.map(|edge| (edge.name, edge)))?;
                self.corrections.push(Correction::Side(tile, facing, edge));
            }
            ["side", ..] => {
                return Err("write `side (X, Y) FACING = EDGE`, on an indoor map".into());
            }
            ["marks", x, y] if value.chars().all(is_mark) => self
                .corrections
                .push(Correction::Marks(at(x, y)?, value.into())),
            ["marks", ..] => return Err("write `marks (X, Y) = ` and any of ^*!%?".into()),
            ["bytes", x, y] => {
                let tile = at(x, y)?;
                let both = bytes(self.retouch(tile, &Facing::ALL, value, line))?;
                self.corrections.push(Correction::Bytes(tile, both));
            }
            ["bytes", ..] => return Err("write `bytes (X, Y) = VISUAL COLLISION`".into()),
            ["terrain", letter] if !self.indoors && letter.chars().count() == 1 => {
                let terrain = byte(value)?;
                self.legend
                    .extend(letter.chars().map(|letter| (letter, terrain)));
            }
            ["terrain", ..] => {
                return Err("write `terrain LETTER = NUMBER`, on an outdoor map".into());
            }
            _ => self.set_attribute(&key.join(" "), value)?,
        }
        if !self.seen.insert(key.join(" ")) {
            return Err(format!("`{}` is set twice", key.join(" ")));
        }
        Ok(())
    }

    /// Notes the sides that a line changes, unless its value ends in [`ONE_WAY`]. Returns the value
    /// without that word.
    fn retouch<'v>(
        &mut self,
        tile: Tile,
        sides: &[Facing],
        value: &'v str,
        line: &Line,
    ) -> &'v str {
        if let Some(value) = value.strip_suffix(ONE_WAY) {
            return value.trim_end();
        }
        let sides = sides.iter().map(|&facing| (tile, facing, line.number));
        self.retouched.extend(sides);
        value
    }

    fn set_attribute(&mut self, name: &str, value: &str) -> Result<(), String> {
        let map = || {
            (value.parse().ok().map(MapId))
                .or_else(|| (self.find_map)(value))
                .ok_or_else(|| format!("no map is called `{value}`"))
        };
        let at_most = |most: u8| {
            (byte(value).ok().filter(|&number| number <= most))
                .ok_or_else(|| format!("`{name}` should be a number from 0 to {most}"))
        };
        let attributes = &mut self.attributes;
        match name {
            "north" => attributes.neighbours[Facing::North as usize] = map()?,
            "east" => attributes.neighbours[Facing::East as usize] = map()?,
            "south" => attributes.neighbours[Facing::South as usize] = map()?,
            "west" => attributes.neighbours[Facing::West as usize] = map()?,
            "ground" => {
                attributes.ground =
                    byte(value).or_else(|_| one_of(value, &GROUNDS).map(ground_byte))?
            }
            "safe_tile" => attributes.safe_tile = tile(value)?,
            "outdoors" if yes_no(value)? != self.indoors => {}
            "outdoors" => return Err("a drawing without edges is always outdoors".into()),
            "stored_id" => attributes.id = MapId(byte(value)?.into()),
            "era" if value.starts_with("0x") => attributes.era = byte(value)?,
            "era" => attributes.era = at_most(World::ERAS as u8 - 1)?,
            "dark" => attributes.flags |= if yes_no(value)? { Attributes::DARK } else { 0 },
            "spell_bans" => attributes.flags |= at_most(!Attributes::DARK)?,
            "roofed" => {
                attributes.roofs = if yes_no(value)? {
                    TileSet::FULL
                } else {
                    TileSet::default()
                }
            }
            "encounter_odds" => attributes.encounter_odds = byte(value)?,
            "group_size" => attributes.group_size = byte(value)?,
            "lowest_tier" => attributes.lowest_tier = byte(value)?,
            "highest_tier" => attributes.highest_tier = byte(value)?,
            "run_chance" => attributes.run_chance = byte(value)?,
            "bribe_difficulty" => attributes.bribe_difficulty = byte(value)?,
            "door_strength" => attributes.door_strength = byte(value)?,
            "door_trap" => attributes.door_trap = byte(value)?,
            "trap_power" => attributes.trap_power = byte(value)?,
            "surface_map" => attributes.surface_map = map()?,
            "surface_tile" => attributes.surface_tile = tile(value)?,
            "sector" => attributes.sector = byte(value)?,
            "floor" => attributes.floor = byte(value)?,
            "category" => attributes.category = bytes(value)?,
            "spare" => {
                let [after_era, after_surface, after_flags @ ..] = bytes::<7>(value)?;
                attributes.spare_after_era = after_era;
                attributes.spare_after_surface = after_surface;
                attributes.spare_after_flags = after_flags;
            }
            _ => return Err(format!("a map has no setting `{name}`")),
        }
        Ok(())
    }
}

/// Whether a line is `outdoors = yes`, on which the meaning of other lines depends.
pub(super) fn says_outdoors(line: &str) -> bool {
    line.split_once('=')
        .is_some_and(|(key, value)| key.trim() == "outdoors" && yes_no(value.trim()) == Ok(true))
}

/// A line for each setting that does not have its default. Roofs on single tiles are left to the drawing.
pub(super) fn write(
    id: MapId,
    attributes: &Attributes,
    indoors: bool,
    map_name: &dyn Fn(MapId) -> Option<String>,
) -> String {
    let usual = Attributes {
        ground: default_ground(indoors),
        ..defaults(id)
    };
    let lines = spell_out(attributes, map_name)
        .into_iter()
        .zip(spell_out(&usual, map_name));
    let changed = lines.filter(|(line, usual)| line != usual);
    changed
        .map(|((name, value), _)| format!("{name} = {value}\n"))
        .collect()
}

/// Every setting's name and value.
fn spell_out(
    attributes: &Attributes,
    map_name: &dyn Fn(MapId) -> Option<String>,
) -> Vec<(&'static str, String)> {
    let map = |id: MapId| map_name(id).unwrap_or_else(|| id.to_string());
    let hex =
        |bytes: &[u8]| Vec::from_iter(bytes.iter().map(|byte| format!("{byte:#04X}"))).join(" ");
    let yes_no = |yes| String::from(if yes { "yes" } else { "no" });
    let ground = (GROUNDS
        .iter()
        .find(|&&(_, code)| ground_byte(code) == attributes.ground))
    .map_or_else(|| hex(&[attributes.ground]), |&(name, _)| name.into());
    let era = if usize::from(attributes.era) < World::ERAS {
        attributes.era.to_string()
    } else {
        hex(&[attributes.era])
    };
    let spare = [
        &[attributes.spare_after_era, attributes.spare_after_surface][..],
        &attributes.spare_after_flags,
    ];
    let neighbours = Facing::ALL.map(|facing| (facing.name(), map(attributes.neighbour(facing))));
    let others = [
        ("ground", ground),
        ("safe_tile", attributes.safe_tile.to_string()),
        ("era", era),
        ("dark", yes_no(attributes.is_dark())),
        ("roofed", yes_no(attributes.roofs == TileSet::FULL)),
        ("encounter_odds", attributes.encounter_odds.to_string()),
        ("group_size", attributes.group_size.to_string()),
        ("lowest_tier", attributes.lowest_tier.to_string()),
        ("highest_tier", attributes.highest_tier.to_string()),
        ("run_chance", attributes.run_chance.to_string()),
        ("bribe_difficulty", attributes.bribe_difficulty.to_string()),
        ("door_strength", attributes.door_strength.to_string()),
        ("door_trap", attributes.door_trap.to_string()),
        ("trap_power", attributes.trap_power.to_string()),
        ("surface_map", map(attributes.surface_map)),
        ("surface_tile", attributes.surface_tile.to_string()),
        ("spell_bans", hex(&[attributes.flags & !Attributes::DARK])),
        ("sector", hex(&[attributes.sector])),
        ("floor", attributes.floor.to_string()),
        ("category", hex(&attributes.category)),
        ("spare", hex(&spare.concat())),
        ("stored_id", attributes.id.to_string()),
    ];
    neighbours.into_iter().chain(others).collect()
}

const fn default_ground(indoors: bool) -> u8 {
    if indoors { 0 } else { ground_byte(OCEAN) }
}

/// The file repeats a ground code in both nibbles.
const fn ground_byte(code: u8) -> u8 {
    code << 4 | code
}
