//! What a source can tell a running game that a packed file has no room for.

use std::collections::BTreeMap;

use middlegate_formats::{Facing, MapId, Tile};

use crate::folder::identifier;
use crate::tables::{self, Entry, Table};
use crate::{Fault, MapSource};

/// Ends a `side` or `bytes` line whose wall is meant to differ from its other side.
const ONE_WAY: &str = "one_way";

/// A `.map` file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapText {
    /// The map itself.
    pub source: MapSource,
    /// What its `scenery` line names, and that line.
    pub scenery: Option<(String, usize)>,
    /// The sides that a `side` or `bytes` line changes without saying `one_way`, and that line.
    pub retouched: Vec<(Tile, Facing, usize)>,
}

impl MapText {
    /// As [`MapSource::parse`].
    pub fn parse(
        text: &str,
        id: MapId,
        find_map: &dyn Fn(&str) -> Option<MapId>,
    ) -> Result<Self, Vec<Fault>> {
        let (mut sceneries, mut retouched) = (Vec::new(), Vec::new());
        let rest = rewrite_settings(text, |line, key, value| {
            if key == "scenery" {
                sceneries.push((word(value), line));
                return Some(String::new());
            }
            let place = key.strip_prefix("side").or(key.strip_prefix("bytes"))?;
            let meant = value.strip_suffix(ONE_WAY);
            if meant.is_none() {
                retouched.extend(sides_in(place).map(|(tile, facing)| (tile, facing, line)));
            }
            Some(format!("{key} = {}", meant?))
        });
        if let Some(&(_, line)) = sceneries.get(1) {
            return Err(vec![Fault::on_line(line, "`scenery` is set twice")]);
        }
        Ok(Self {
            source: MapSource::parse(&rest, id, find_map)?,
            scenery: sceneries.pop(),
            retouched,
        })
    }
}

/// The source of a table.
#[derive(Clone, Debug)]
pub struct TableText<T> {
    /// Its entries, each with the record that it describes by itself.
    pub entries: Vec<(Entry<T>, T)>,
    /// By an entry's identifier, the sprite that its `picture` names in quotes, and that line.
    pub pictures: BTreeMap<String, (String, usize)>,
}

impl<T: Table> TableText<T> {
    /// As [`tables::parse`].
    pub fn parse(text: &str) -> Result<Self, Vec<Fault>> {
        let mut named = Vec::new();
        let rest = rewrite_settings(text, |line, key, value| {
            let is_name =
                key == "picture" && T::KEYS.contains(&key) && value.starts_with(['"', '\'']);
            is_name.then(|| named.push((word(value), line)))?;
            Some(String::new())
        });
        let entries = tables::parse::<T>(&rest)?;
        let pictures = named.into_iter().filter_map(|(name, line)| {
            let above = entries.partition_point(|entry| entry.line < line);
            Some((
                entries[above.checked_sub(1)?].identifier.clone(),
                (name, line),
            ))
        });
        let described = |entry: Entry<T>| {
            let record = entry.to_record();
            (entry, record)
        };
        Ok(Self {
            pictures: pictures.collect(),
            entries: entries.into_iter().map(described).collect(),
        })
    }
}

/// `text`, with each `key = value` line for which `rewrite` has another in its place. It is given
/// the line's number, and key and value in lower case.
fn rewrite_settings(
    text: &str,
    mut rewrite: impl FnMut(usize, &str, &str) -> Option<String>,
) -> String {
    let mut rest = String::with_capacity(text.len());
    for (number, line) in (1..).zip(text.lines()) {
        let setting = line.split('#').next().and_then(|code| code.split_once('='));
        let rewritten = setting.and_then(|(key, value)| {
            rewrite(
                number,
                &key.trim().to_lowercase(),
                &value.trim().to_lowercase(),
            )
        });
        rest += rewritten.as_deref().unwrap_or(line);
        rest.push('\n');
    }
    rest
}

fn word(value: &str) -> String {
    identifier(value.trim_matches(['"', '\'', '“', '”']))
}

/// The side in `(X, Y) FACING`, or all four in `(X, Y)`.
fn sides_in(place: &str) -> impl Iterator<Item = (Tile, Facing)> {
    let mut words = place
        .split([' ', '\t', '(', ',', ')'])
        .filter(|word| !word.is_empty());
    let mut number = || words.next()?.parse().ok();
    let tile = number().zip(number()).and_then(|(x, y)| Tile::new(x, y));
    let only = words.next().and_then(|word| word.parse().ok());
    let facings = Facing::ALL
        .into_iter()
        .filter(move |&facing| only.is_none_or(|only| facing == only));
    facings.filter_map(move |facing| Some((tile?, facing)))
}
