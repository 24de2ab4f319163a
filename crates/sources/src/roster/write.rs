//! Writes a roster as text: the inverse of [`parse_roster`](super::parse_roster).

use middlegate_formats::{
    Alignment, Character, Class, ItemId, ItemSlot, Name, Race, Roster, Sex, Skill, World,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::state::{State, difference};
use super::{CharacterSource, DAYS_PER_YEAR, SPELLS_PER_SCHOOL, WorldSource, find_slot};

const HEADER: &str = "\
# The characters and the world that a new game starts with.
# A `state` table sets single fields of the record, where they differ from what the other keys imply.
";

/// Keys and their values, in the order that they are written.
type Keys = Vec<(&'static str, Value)>;
type NameItem<'a> = &'a dyn Fn(ItemId) -> Option<String>;

/// The text of a `roster.toml` that parses to `roster`. `item_name` gives an item's name, if any.
pub fn write_roster(roster: &Roster, item_name: NameItem) -> String {
    let Roster { characters, world } = roster;
    let mut text = String::from(HEADER);
    let keys = world_keys(world, characters);
    let implied = source::<WorldSource>(&keys).build(characters);
    let state = difference(&implied.expect("the keys are valid"), world);
    write_table(&mut text, "[world]", "world", keys, state);

    let (own, hirelings) = characters.split_at(Roster::FIRST_HIRELING.min(characters.len()));
    for (kind, slots) in [("character", own), ("hireling", hirelings)] {
        let mut next_slot = 1;
        for (slot, character) in (1..).zip(slots) {
            if *character == Character::default() {
                continue;
            }
            let implied = source::<CharacterSource>(&character_keys(character, &|_| None));
            let implied = implied.build(&|_| None).expect("the keys are valid");
            let mut keys = character_keys(character, item_name);
            if slot != next_slot {
                keys.insert(1, ("slot", json!(slot)));
            }
            next_slot = slot + 1;
            let state = difference(&implied, character);
            write_table(&mut text, &format!("[[{kind}]]"), kind, keys, state);
        }
    }
    text
}

/// What the parser makes of these keys.
fn source<T: DeserializeOwned>(keys: &Keys) -> T {
    let table = keys.iter().map(|(key, value)| (*key, value.clone()));
    serde_json::from_value(table.collect()).expect("the keys are valid")
}

fn write_table(text: &mut String, heading: &str, name: &str, keys: Keys, state: State) {
    let line = |key: &str, value: Value| {
        let value = toml::Value::try_from(value).expect("no field is null");
        format!("{key} = {value}\n")
    };
    *text += &format!("\n{heading}\n");
    text.extend(keys.into_iter().map(|(key, value)| line(key, value)));
    if !state.is_empty() {
        *text += &format!("[{name}.state]\n");
        text.extend(state.into_iter().map(|(key, value)| line(&key, value)));
    }
}

/// Drops the zeros, which are defaults, and whatever is empty without them.
fn unless_zero(keys: Keys) -> impl Iterator<Item = (&'static str, Value)> {
    keys.into_iter().filter_map(|(key, mut value)| {
        if let Value::Object(fields) = &mut value {
            fields.retain(|_, field| *field != 0);
        }
        let is_empty = [json!(0), json!([]), json!({}), Value::Null].contains(&value);
        (!is_empty).then_some((key, value))
    })
}

fn world_keys(world: &World, characters: &[Character]) -> Keys {
    // A list of names is left to `state` if one of them would find somebody else.
    let names = |among: &[Character], slots: &[usize]| {
        let name = |&slot: &usize| {
            let name = among.get(slot)?.name.to_string();
            (find_slot(among, &name, "") == Ok(slot)).then_some(name)
        };
        slots.iter().map(name).collect::<Option<Vec<_>>>()
    };
    let found = (0..world.hirelings_found.len()).filter(|&slot| world.hirelings_found[slot] != 0);
    let hirelings = characters.get(Roster::FIRST_HIRELING..).unwrap_or_default();
    let is_sound = world.check().is_ok();
    let era = usize::from(world.era).min(World::ERAS - 1);
    let mut keys = vec![
        ("era", json!(era)),
        ("year", json!(world.years[era])),
        ("day", json!(world.days[era].clamp(1, DAYS_PER_YEAR))),
    ];
    keys.extend(unless_zero(vec![
        ("time", json!(u8::try_from(world.time).ok())),
        ("light", json!(world.light)),
        ("inn", json!(u8::try_from(world.inn.0).ok())),
        (
            "party",
            json!(names(characters, &world.party).filter(|_| is_sound)),
        ),
        (
            "hirelings_found",
            json!(names(hirelings, &Vec::from_iter(found))),
        ),
    ]));
    keys
}

fn character_keys(character: &Character, item_name: NameItem) -> Keys {
    let name = Some(character.name.to_string()).filter(|name| Name::new(name).is_some());
    let stats = &character.lasting_stats;
    let mut keys = vec![("name", json!(name.as_deref().unwrap_or("?")))];
    keys.extend(unless_zero(vec![
        ("class", named(character.class, Class::ALL)),
        ("race", named(character.race, Race::ALL)),
        ("sex", named(character.sex, Sex::ALL)),
        ("alignment", named(character.alignment, Alignment::ALL)),
    ]));
    keys.extend([
        ("level", json!(character.lasting_level)),
        ("age", json!(character.age)),
        ("inn", json!(character.inn)),
        ("might", json!(stats.might)),
        ("intellect", json!(stats.intellect)),
        ("personality", json!(stats.personality)),
        ("endurance", json!(stats.endurance)),
        ("speed", json!(stats.speed)),
        ("accuracy", json!(stats.accuracy)),
        ("luck", json!(stats.luck)),
        ("hit_points", json!(character.lasting_max_hit_points)),
        ("food", json!(character.food)),
    ]);
    let knows =
        |spell: &u8| character.spell_book[usize::from(spell - 1) / 8] >> ((spell - 1) % 8) & 1 != 0;
    let items = |slots: &[ItemSlot]| {
        let items = trimmed(slots).iter().map(|slot| item(slot, item_name));
        Value::from_iter(items)
    };
    keys.extend(unless_zero(vec![
        ("experience", json!(character.experience)),
        ("gold", json!(character.gold)),
        ("gems", json!(character.gems)),
        ("spell_level", json!(character.lasting_spell_level)),
        ("spell_points", json!(character.max_spell_points)),
        ("spells", (1..=SPELLS_PER_SCHOOL).filter(knows).collect()),
        ("armour_class", json!(character.armour_class)),
        ("gear_armour", json!(character.gear_armour)),
        ("melee", json!(character.melee)),
        ("missile", json!(character.missile)),
        ("thievery", json!(character.thievery)),
        ("resistances", json!(character.resistances)),
        ("skills", skills(character.skills)),
        ("worn", items(&character.worn)),
        ("pack", items(&character.pack)),
    ]));
    keys
}

/// A value's name, or null if it has none.
fn named<T: Serialize + PartialEq>(value: T, all: &[T]) -> Value {
    json!(all.contains(&value).then_some(value))
}

fn skills(skills: [Skill; 2]) -> Value {
    let have_names = skills.iter().all(|skill| Skill::ALL.contains(skill));
    json!(have_names.then_some(trimmed(&skills)))
}

/// The slots up to the last that is in use.
fn trimmed<T: Default + PartialEq>(slots: &[T]) -> &[T] {
    let last = slots.iter().rposition(|slot| *slot != T::default());
    &slots[..last.map_or(0, |last| last + 1)]
}

fn item(&ItemSlot { id, charges, bonus }: &ItemSlot, item_name: NameItem) -> Value {
    let item = item_name(id).map_or(json!(id), Value::from);
    let mut details = Vec::from_iter(unless_zero(vec![
        ("charges", json!(charges)),
        ("bonus", json!(bonus)),
    ]));
    if details.is_empty() {
        return item;
    }
    details.push(("item", item));
    details.into_iter().collect()
}
