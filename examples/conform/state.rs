//! A game's state, from and to the JSON of the recordings of rules.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use middlegate_formats::{Character, Facing, ItemId, MapId, Place, Roster, Tile};
use middlegate_rules::{Game, Rng};
use serde::Deserialize;
use serde_json::{Value, json};

/// The recordings' names for what a game keeps elsewhere than under that name in its world.
fn pointer(name: &str) -> String {
    match name.split_once('_') {
        Some((element, "transmutation")) => format!("/world/transmutations/{element}"),
        Some(("loot", part)) => format!("/loot/{part}"),
        _ => format!("/world/{name}"),
    }
}

/// The game that a case begins with.
pub fn read(case: &Value) -> Result<Game> {
    let number = |value: &Value| u8::deserialize(value);
    let tile = |x, y| Tile::new(x, y).context("no such tile");
    let mut roster = Roster {
        characters: vec![Character::default(); Roster::SLOTS],
        world: Default::default(),
    };
    for (slot, record) in BTreeMap::<usize, String>::deserialize(&case["records"])? {
        roster.characters[slot] = Character::from_record(hex::decode(record)?[..].try_into()?);
    }
    let place = Place {
        map: MapId::deserialize(&case["map"])?,
        tile: tile(number(&case["x"])?, number(&case["y"])?)?,
    };
    let facing = Facing::ALL
        .into_iter()
        .find(|facing| case["facing"] == facing.letter().to_string());
    let seed = Rng(u32::deserialize(&case["seed"])?);
    let mut state = json!(Game::new(
        roster,
        place,
        facing.context("no such facing")?,
        seed
    ));
    let world = &case["world"];
    for (name, value) in world.as_object().context("no world")? {
        if let Some(field) = state
            .pointer_mut(&pointer(name))
            .filter(|_| name != "loot_items")
        {
            field.clone_from(value);
        }
    }
    let mut game = Game::deserialize(state)?;
    game.world.party = Vec::deserialize(&case["members"])?;
    let beacon = number(&world["beacon_square"])?;
    game.world.beacon = Place {
        map: MapId::deserialize(&world["beacon_map"])?,
        tile: tile(beacon % 16, beacon / 16)?,
    };
    game.square_cleared = world["square_cleared"] != 0;
    for (n, item) in game.loot.items.iter_mut().enumerate() {
        item.id = ItemId::deserialize(&world["loot_items"][n])?;
        item.bonus = number(&world["loot_bonuses"][n])?;
        item.charges = number(&world["loot_charges"][n])?;
    }
    Ok(game)
}

/// The answer to a case that has ended with this game.
pub fn write(case: &Value, game: &Game) -> Result<Value> {
    let (state, items, beacon) = (json!(game), game.loot.items, game.world.beacon);
    let mut world = case["world"].clone();
    for (name, value) in world.as_object_mut().context("no world")? {
        *value = match name.as_str() {
            "beacon_map" => json!(beacon.map),
            "beacon_square" => json!(beacon.tile.index()),
            "square_cleared" => json!(u8::from(game.square_cleared)),
            "loot_items" => json!(items.map(|item| item.id)),
            "loot_bonuses" => json!(items.map(|item| item.bonus)),
            "loot_charges" => json!(items.map(|item| item.charges)),
            _ => state
                .pointer(&pointer(name))
                .with_context(|| format!("no {name}"))?
                .clone(),
        };
    }
    let mut records = BTreeMap::new();
    for (slot, character) in game.characters.iter().enumerate() {
        records.insert(slot, hex::encode(character.to_record()?));
    }
    let Place { map, tile } = game.place();
    Ok(json!({
        "map": map, "x": tile.x(), "y": tile.y(), "facing": game.facing.letter(),
        "members": game.world.party, "records": records, "world": world, "rng": game.rng.0,
    }))
}
