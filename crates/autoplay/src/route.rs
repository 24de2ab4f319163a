//! Reading a route.

use middlegate_formats::{Facing, Tile};

use crate::{Error, keys};

/// One thing to do.
#[derive(Clone, Debug)]
pub(crate) enum Goal {
    Go(Destination),
    Type(String),
    Visit(Errand),
    Equip,
    Expect(Expectation),
}

/// Where to go.
#[derive(Clone, Debug)]
pub(crate) struct Destination {
    pub map: Option<String>,
    pub tile: Tile,
    pub facing: Option<Facing>,
}

/// What to do in one of a town's services.
#[derive(Clone, Debug)]
pub(crate) enum Errand {
    Train,
    Heal,
    Shop,
    Buy(String),
}

/// What must be so.
#[derive(Clone, Debug)]
pub(crate) enum Expectation {
    Text(String),
    Level(u8),
    Party(usize),
    Variable { name: String, value: String },
}

/// A goal, and where it is written.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub line: usize,
    pub text: String,
    pub goal: Goal,
}

pub(crate) fn parse(route: &str) -> Result<Vec<Entry>, Error> {
    let mut entries = Vec::new();
    for (line, row) in (1..).zip(route.trim_start_matches('\u{FEFF}').lines()) {
        let goals = row.split_once('#').map_or(row, |(goals, _)| goals);
        for text in goals
            .split(';')
            .map(str::trim)
            .filter(|text| !text.is_empty())
        {
            let goal = goal(&text.to_lowercase()).ok_or_else(|| Error {
                line,
                goal: text.into(),
                cause: "this is not a goal".into(),
                surroundings: String::new(),
            })?;
            let text = text.into();
            entries.push(Entry { line, text, goal });
        }
    }
    Ok(entries)
}

fn goal(text: &str) -> Option<Goal> {
    let words = Vec::from_iter(text.split_whitespace());
    Some(match words[..] {
        ["go", ref rest @ ..] => Goal::Go(destination(rest)?),
        ["type", ref rest @ ..] if !rest.is_empty() => Goal::Type(
            rest.iter()
                .map(|word| keys::from_word(word))
                .collect::<Option<_>>()?,
        ),
        ["say", word] if word.chars().all(|c| c.is_ascii_alphanumeric()) => {
            Goal::Type(format!("{word}{}", keys::ENTER))
        }
        ["train"] => Goal::Visit(Errand::Train),
        ["heal"] => Goal::Visit(Errand::Heal),
        ["shop"] => Goal::Visit(Errand::Shop),
        ["buy", item] => Goal::Visit(Errand::Buy(item.into())),
        ["equip"] => Goal::Equip,
        ["expect", ref rest @ ..] => Goal::Expect(expectation(rest)?),
        _ => return None,
    })
}

fn destination(words: &[&str]) -> Option<Destination> {
    let (map, words) = match words {
        [map, rest @ ..] if !map.contains(',') => (Some(map.to_string()), rest),
        _ => (None, words),
    };
    let (tile, facing) = match words {
        [tile] => (tile, None),
        [tile, facing] => (tile, Some(facing.parse().ok()?)),
        _ => return None,
    };
    let (x, y) = tile.split_once(',')?;
    let tile = Tile::new(x.parse().ok()?, y.parse().ok()?)?;
    Some(Destination { map, tile, facing })
}

fn expectation(words: &[&str]) -> Option<Expectation> {
    let variable = |name: &str, value: &str| Expectation::Variable {
        name: name.into(),
        value: value.into(),
    };
    Some(match *words {
        ["text", _, ..] => Expectation::Text(words[1..].join(" ")),
        ["level", level] => Expectation::Level(level.parse().ok()?),
        ["party", size] => Expectation::Party(size.parse().ok()?),
        [name] => variable(name, "1"),
        [name, value] => variable(name, value),
        _ => return None,
    })
}
