//! `roster.toml`: the characters and the world that a new game starts with.

mod state;
mod write;

use middlegate_formats::{
    Alignment, Character, Class, ItemId, ItemSlot, MapId, Name, Race, Resistances, Roster, Sex,
    Skill, Stats, Weapon, World, read_toml,
};
use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use crate::mistake::MAX_FAULTS;
use crate::text::word;
use crate::{Mistake, PRESENT_ERA};
use state::State;
pub use write::write_roster;

const YEARS_PER_ERA: u16 = 100;
const DAYS_PER_YEAR: u16 = 180;
const SPELLS_PER_SCHOOL: u8 = 48;
const AVERAGE_STAT: u8 = 12;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RosterSource {
    world: Option<Spanned<WorldSource>>,
    character: Vec<Spanned<CharacterSource>>,
    hireling: Vec<Spanned<CharacterSource>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WorldSource {
    era: Option<u8>,
    year: Option<u16>,
    day: Option<u16>,
    time: u8,
    light: u8,
    inn: u8,
    party: Vec<String>,
    hirelings_found: Vec<String>,
    state: State,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct CharacterSource {
    name: String,
    slot: Option<usize>,
    class: AnyCase<Class>,
    race: AnyCase<Race>,
    sex: AnyCase<Sex>,
    alignment: AnyCase<Alignment>,
    inn: Option<u8>,
    age: Option<u8>,
    level: Option<u8>,
    experience: u32,
    might: Option<u8>,
    intellect: Option<u8>,
    personality: Option<u8>,
    endurance: Option<u8>,
    speed: Option<u8>,
    accuracy: Option<u8>,
    luck: Option<u8>,
    hit_points: Option<u16>,
    spell_points: u16,
    spell_level: u8,
    spells: Vec<u8>,
    armour_class: u8,
    gear_armour: u8,
    melee: Weapon,
    missile: Weapon,
    thievery: u8,
    resistances: Resistances,
    skills: Vec<AnyCase<Skill>>,
    gold: u32,
    gems: u16,
    food: Option<u8>,
    worn: Vec<ItemSource>,
    pack: Vec<ItemSource>,
    state: State,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "an item is a name, a number, or { item = ..., charges = N, bonus = N }"
)]
enum ItemSource {
    Plain(ItemName),
    Detailed {
        item: ItemName,
        #[serde(default)]
        charges: u8,
        #[serde(default)]
        bonus: u8,
    },
}

#[derive(Deserialize)]
#[serde(untagged)]
enum ItemName {
    Number(u16),
    Name(String),
}

/// An enum's variant in any letter case, with `_`, `-` or a space between its words.
#[derive(Clone, Copy, Default)]
struct AnyCase<T>(T);

impl<'de, T: DeserializeOwned> Deserialize<'de> for AnyCase<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let word = word(&String::deserialize(from)?);
        T::deserialize(word.into_deserializer()).map(Self)
    }
}

type FindItem<'a> = &'a dyn Fn(&str) -> Option<ItemId>;

/// Parses a `roster.toml`. `find_item` gives the number of an item from its name.
pub fn parse_roster(text: &str, find_item: FindItem) -> Result<Roster, Vec<Mistake>> {
    let source: RosterSource = read_toml(text.as_bytes()).map_err(|error| vec![error.into()])?;
    let mut roster = Roster::default();
    let mut mistakes = Vec::new();

    let (characters, hirelings) = roster.characters.split_at_mut(Roster::FIRST_HIRELING);
    for (slots, entries) in [
        (characters, &source.character),
        (hirelings, &source.hireling),
    ] {
        if let Some(extra) = entries.get(slots.len()) {
            let cause = format!(
                "the roster holds {0} characters and {0} hirelings",
                slots.len()
            );
            mistakes.push((extra.span(), cause));
        }
        let mut last_slot = 0;
        for entry in entries.iter().take(slots.len()) {
            let (free, source) = (last_slot + 1..=slots.len(), entry.get_ref());
            let slot = source.slot.unwrap_or(*free.start());
            if !free.contains(&slot) {
                let cause = format!(
                    "slot {slot} is not free: slots run in order from 1 to {}",
                    slots.len()
                );
                mistakes.push((entry.span(), cause));
                continue;
            }
            last_slot = slot;
            match source.build(find_item) {
                Ok(character) => slots[slot - 1] = character,
                Err(cause) => mistakes.push((entry.span(), cause)),
            }
        }
    }

    // The world names characters, so its mistakes would only echo theirs.
    if mistakes.is_empty() {
        let world = source
            .world
            .unwrap_or_else(|| Spanned::new(0..0, WorldSource::default()));
        match world.get_ref().build(&roster.characters) {
            Ok(world) => return Ok(Roster { world, ..roster }),
            Err(cause) => mistakes.push((world.span(), cause)),
        }
    }
    let mistakes = mistakes.into_iter().take(MAX_FAULTS);
    Err(mistakes
        .map(|(span, cause)| Mistake::at_offset(text, span.start, cause))
        .collect())
}

impl WorldSource {
    fn build(&self, characters: &[Character]) -> Result<World, String> {
        let party = self
            .party
            .iter()
            .map(|name| find_slot(characters, name, "character"));
        let mut world = World {
            days: [1; World::ERAS],
            years: std::array::from_fn(|era| era as u16 * YEARS_PER_ERA),
            party: party.collect::<Result<_, _>>()?,
            era: self.era.unwrap_or(PRESENT_ERA),
            time: self.time.into(),
            light: self.light,
            inn: MapId(self.inn.into()),
            sounds: 1,
            walk_beep: 1,
            disposition: 1,
            delay: 4,
            ..World::default()
        };
        world.check()?;
        let era = usize::from(world.era);
        world.years[era] = self.year.unwrap_or(world.years[era]);
        world.days[era] = self.day.unwrap_or(world.days[era]);
        if !(1..=DAYS_PER_YEAR).contains(&world.days[era]) {
            return Err(format!("`day` runs from 1 to {DAYS_PER_YEAR}"));
        }
        for name in &self.hirelings_found {
            world.hirelings_found
                [find_slot(&characters[Roster::FIRST_HIRELING..], name, "hireling")?] = 1;
        }
        let world = state::apply(world, &self.state)?;
        world.check()?;
        Ok(world)
    }
}

fn find_slot(characters: &[Character], name: &str, kind: &str) -> Result<usize, String> {
    let is_named = |character: &Character| {
        !character.is_empty() && character.name.to_string().eq_ignore_ascii_case(name)
    };
    let mut slots = (0..characters.len()).filter(|&slot| is_named(&characters[slot]));
    match (slots.next(), slots.next()) {
        (Some(slot), None) => Ok(slot),
        (None, _) => Err(format!("no {kind} is called `{name}`")),
        _ => Err(format!("more than one {kind} is called `{name}`")),
    }
}

impl CharacterSource {
    fn build(&self, find_item: FindItem) -> Result<Character, String> {
        let name = Name::new(&self.name).ok_or_else(|| {
            format!(
                "`name` should be 1 to 10 ASCII characters, not {:?}",
                self.name
            )
        })?;
        let stat = |value: Option<u8>| value.unwrap_or(AVERAGE_STAT);
        let stats = Stats {
            might: stat(self.might),
            intellect: stat(self.intellect),
            personality: stat(self.personality),
            endurance: stat(self.endurance),
            speed: stat(self.speed),
            accuracy: stat(self.accuracy),
            luck: stat(self.luck),
        };
        let level = self.level.unwrap_or(1);
        let hit_points = self.hit_points.unwrap_or(10 * u16::from(level));
        let slots = |items: &[ItemSource]| {
            items
                .iter()
                .map(|item| item.build(find_item))
                .collect::<Result<Vec<_>, _>>()
        };
        let character = Character {
            name,
            inn: self.inn.unwrap_or(1),
            class: self.class.0,
            race: self.race.0,
            sex: self.sex.0,
            alignment: self.alignment.0,
            lasting_alignment: self.alignment.0,
            age: self.age.unwrap_or(18),
            level,
            lasting_level: level,
            experience: self.experience,
            stats,
            lasting_stats: stats,
            hit_points,
            max_hit_points: hit_points,
            lasting_max_hit_points: hit_points,
            spell_points: self.spell_points,
            max_spell_points: self.spell_points,
            spell_level: self.spell_level,
            lasting_spell_level: self.spell_level,
            spell_book: spell_book(&self.spells)?,
            armour_class: self.armour_class,
            gear_armour: self.gear_armour,
            melee: self.melee,
            missile: self.missile,
            thievery: self.thievery,
            resistances: self.resistances,
            skills: padded(self.skills.iter().map(|skill| skill.0).collect(), "skills")?,
            gold: self.gold,
            gems: self.gems,
            food: self.food.unwrap_or(10),
            worn: padded(slots(&self.worn)?, "worn")?,
            pack: padded(slots(&self.pack)?, "pack")?,
            ..Character::default()
        };
        state::apply(character, &self.state)
    }
}

impl ItemSource {
    fn build(&self, find_item: FindItem) -> Result<ItemSlot, String> {
        let (item, charges, bonus) = match self {
            Self::Plain(item) => (item, 0, 0),
            Self::Detailed {
                item,
                charges,
                bonus,
            } => (item, *charges, *bonus),
        };
        let id = match item {
            ItemName::Number(number) => ItemId(*number),
            ItemName::Name(name) => find_item(name).ok_or_else(|| {
                format!("no item is called `{name}`; name one under [items] in names.toml")
            })?,
        };
        Ok(ItemSlot { id, charges, bonus })
    }
}

fn spell_book(spells: &[u8]) -> Result<[u8; 6], String> {
    let mut book = [0; 6];
    for &spell in spells {
        if !(1..=SPELLS_PER_SCHOOL).contains(&spell) {
            return Err(format!(
                "there is no spell {spell}; a school's run from 1 to {SPELLS_PER_SCHOOL}"
            ));
        }
        book[usize::from(spell - 1) / 8] |= 1 << ((spell - 1) % 8);
    }
    Ok(book)
}

fn padded<T: Copy + Default, const N: usize>(list: Vec<T>, key: &str) -> Result<[T; N], String> {
    if list.len() > N {
        return Err(format!("`{key}` has {} entries; it holds {N}", list.len()));
    }
    Ok(std::array::from_fn(|at| {
        list.get(at).copied().unwrap_or_default()
    }))
}
