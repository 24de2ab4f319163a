//! `rules/town.toml`: the tables of towns and their services.

use std::collections::{BTreeMap, HashMap};

use middlegate_formats::{Class, ItemId, MapId, MonsterId, Skill, SpellId, Start};
use serde::Deserialize;

use super::special::Statistic;
use super::{Few, SpriteId};

/// The tables of towns and their services. `docs/rules/town.md` lists the keys.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct TownRules {
    /// The selectors that stand for each service.
    pub selectors: BTreeMap<Service, Vec<u16>>,
    /// What holds for all training grounds.
    pub training: TrainingRules,
    /// What holds for all taverns.
    pub tavern: TavernRules,
    /// What holds for all temples.
    pub temple: TempleRules,
    /// What holds for all smiths.
    pub smith: SmithRules,
    /// What a character loses with each skill.
    pub skill_bonuses: HashMap<Skill, SkillBonus>,
    /// The towns, by name.
    pub towns: BTreeMap<String, Town>,
    /// The services on a map that is in no town.
    pub elsewhere: Town,
}

impl TownRules {
    /// The service that a selector stands for.
    pub fn service(&self, selector: u16) -> Option<Service> {
        let mut services = self.selectors.iter();
        services.find_map(|(&service, selectors)| selectors.contains(&selector).then_some(service))
    }

    /// The town whose services a map has.
    pub fn town_on(&self, map: MapId) -> &Town {
        let mut towns = self.towns.values();
        (towns.find(|town| town.maps.contains(&map))).unwrap_or(&self.elsewhere)
    }
}

/// What a town offers, its inn aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Service {
    /// Raises levels.
    Training,
    /// Sells food, drink and gossip.
    Tavern,
    /// Heals, and sells clerics' spells.
    Temple,
    /// Sells sorcerers' spells.
    Guild,
    /// Buys and sells items.
    Smith,
    /// Weighs resistances, or erases skills.
    Store,
    /// Holds fights for prizes.
    Arena,
}

/// What holds for all training grounds.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct TrainingRules {
    /// The gold for each level of the one to be reached.
    pub price: u32,
    /// Where a hireling's wage stops growing.
    pub highest_wage: u32,
    /// From each of these levels on, the experience that one more takes, beyond a class's list.
    pub later_levels: BTreeMap<u8, u32>,
    /// How each class grows.
    pub classes: HashMap<Class, Growth>,
    /// The spells that come free with each spell level, from the first.
    pub sorcerer_spells: Vec<Vec<SpellId>>,
    /// The same for the clerics' school.
    pub cleric_spells: Vec<Vec<SpellId>>,
}

/// How a class grows with its levels.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Growth {
    /// The experience for level 2, level 3 and so on.
    pub experience: Vec<u32>,
    /// The hit points of a level in the best of towns.
    pub hit_points: u16,
    /// Whether a town's share of them is rounded down, not up.
    pub rounds_down: bool,
    /// The thievery that a level adds, for one who has any.
    pub thievery: u8,
    /// The levels that pass before spell levels begin. Then every second level brings one.
    pub spells_after: u8,
    /// The highest spell level that training gives. A class with none buys no spells.
    pub highest_spell_level: u8,
}

/// What holds for all taverns.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct TavernRules {
    /// The days of food that provisions bring every member up to.
    pub provisions: u8,
    /// The price of a tip.
    pub tip: u32,
    /// The drinks.
    pub drinks: Few<Drink, 6>,
}

/// Something to drink.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Drink {
    /// Its price.
    pub price: u32,
    /// How many do nothing at one sitting, before each one tells.
    pub after: u8,
    /// What it raises, until the next fight or rest.
    pub raises: Tonic,
    /// By how much.
    pub by: u8,
    /// It does nothing that would reach this value.
    pub below: u8,
}

/// What a drink can raise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tonic {
    /// Might.
    Might,
    /// Accuracy.
    Accuracy,
    /// Personality.
    Personality,
    /// Intellect.
    Intellect,
    /// The level.
    Level,
    /// The spell level.
    SpellLevel,
}

/// What holds for all temples. Prices are multiplied by the town's factor.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct TempleRules {
    /// For each level, the price of healing wounds and ailments.
    pub healing: u32,
    /// For each level, the price of undoing death or stone.
    pub raising: u32,
    /// For each level, the price of undoing eradication.
    pub restoring: u32,
    /// For each level, the price of the true alignment.
    pub realigning: u32,
    /// The size of a donation.
    pub donation: u32,
    /// The chance in 100 that a donation brings a blessing.
    pub blessing_chance: u8,
    /// The numbers of the towns, of the first eight, in which to donate for the reward.
    pub pilgrimage: Vec<u8>,
    /// What the party finds once it has.
    pub reward: Option<ItemId>,
}

/// What holds for all smiths.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct SmithRules {
    /// What each plus after the first adds to an item's worth. The first doubles it.
    pub plus_price: u32,
    /// The price of identifying a plain item.
    pub identify_price: u32,
    /// The price of identifying any other, for each plus.
    pub identify_plus_price: u32,
    /// The plus of the specials on day 0, 1 and so on of each month.
    pub daily_plus: Vec<u8>,
    /// Their plus on the one day that ends each month, from the first month on.
    pub monthly_plus: Vec<u8>,
}

/// What a skill adds to a character.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct SkillBonus {
    /// The statistics, each under its own name. Unlike a struct, a map refuses other keys here.
    #[serde(flatten)]
    pub stats: BTreeMap<Statistic, u8>,
    /// Thievery.
    pub thievery: u8,
}

/// One town.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default)]
pub struct Town {
    /// Its number, from 1, in the names of passages and as a character's inn. 0 is none.
    pub number: u8,
    /// Its name at an inn.
    pub name: String,
    /// Where a party stands that sets out from its inn.
    pub inn: Option<Start>,
    /// The maps that it takes up.
    pub maps: Vec<MapId>,
    /// What its training and temple prices are multiplied by.
    pub price_factor: u32,
    /// The share of a class's hit points that training gives here, as a fraction.
    pub training_share: [u16; 2],
    /// Each service's greeting, in place of its passage. An empty one is skipped.
    pub greetings: BTreeMap<Service, String>,
    /// Each service's keeper, in place of the sign that the script shows.
    pub keepers: BTreeMap<Service, SpriteId>,
    /// Its tavern.
    pub tavern: Tavern,
    /// The spells that its temple sells.
    pub temple_spells: Few<SpellOffer, 3>,
    /// The spells that its guild sells.
    pub guild_spells: Few<SpellOffer, 4>,
    /// The bits of `guilds` of which a member needs one. With none, anyone may buy.
    pub guild_membership: u8,
    /// What its smith sells.
    pub smith: BTreeMap<Shelf, Few<Ware, 6>>,
    /// Its store.
    pub store: Store,
    /// Its arena's fights, by the ticket that each takes.
    pub arena: BTreeMap<ItemId, Bout>,
}

impl Default for Town {
    fn default() -> Self {
        Self {
            number: 0,
            name: String::new(),
            inn: None,
            maps: Vec::new(),
            price_factor: 1,
            training_share: [1, 1],
            greetings: BTreeMap::new(),
            keepers: BTreeMap::new(),
            tavern: Tavern::default(),
            temple_spells: Few::default(),
            guild_spells: Few::default(),
            guild_membership: 0,
            smith: BTreeMap::new(),
            store: Store::Scale,
            arena: BTreeMap::new(),
        }
    }
}

/// One town's tavern.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Tavern {
    /// The price of provisions for the party.
    pub provisions_price: u32,
    /// Its specialities.
    pub meals: Few<Meal, 6>,
    /// Its rumours, one a day in turn, in place of its passages.
    pub rumours: Vec<String>,
    /// The same for what a tip may buy.
    pub tips: Vec<String>,
}

/// A tavern's speciality.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Meal {
    /// Its name, in place of its passage.
    pub name: Option<String>,
    /// Its price.
    pub price: u32,
    /// The bits that it sets in `meals_eaten`.
    #[serde(default)]
    pub marks: u16,
}

/// A spell for sale.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct SpellOffer {
    /// The spell.
    pub spell: SpellId,
    /// Its price.
    pub price: u32,
}

/// One of a smith's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shelf {
    /// Weapons.
    Weapons,
    /// Wares whose plus changes by the day.
    Specials,
    /// Armour.
    Armour,
    /// The rest.
    Misc,
}

/// An item for sale.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Ware {
    /// The item.
    pub item: ItemId,
    /// Its plus.
    #[serde(default)]
    pub plus: u8,
    /// Its uses.
    #[serde(default)]
    pub charges: u8,
}

/// What a store does.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Store {
    /// It tells a member's resistances.
    Scale,
    /// It erases the skills of a member who can show this much gold.
    Cleansing(u32),
}

/// A fight in an arena.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Bout {
    /// The kinds, of which one is drawn. There is one monster for each member.
    pub monsters: Vec<MonsterId>,
    /// The gold for winning.
    #[serde(default)]
    pub prize: u32,
    /// The bits that winning sets in every member's `quests_1` to `quests_8`, by that number.
    #[serde(default)]
    pub quests: BTreeMap<u8, u8>,
}
