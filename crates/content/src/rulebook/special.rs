//! `rules/special.toml`: the tables of making characters and of the special selectors.

use std::collections::{BTreeMap, HashMap};

use middlegate_formats::{Class, ItemId, MapId, MonsterId, Race, Resistances, Tile};
use serde::Deserialize;

use super::Few;

/// The tables of making characters and of the special selectors. `docs/rules/special.md` lists
/// the keys.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct SpecialRules {
    /// The scene of each selector.
    pub selectors: BTreeMap<u16, Scene>,
    /// What new characters begin with.
    pub creation: Creation,
}

/// What new characters begin with. Their hit points and spells are those of a first training.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Creation {
    /// Their age.
    pub age: u8,
    /// Their days of food.
    pub food: u8,
    /// Their gold.
    pub gold: u32,
    /// What each class asks and gives.
    pub classes: HashMap<Class, Calling>,
    /// What each race gives.
    pub races: HashMap<Race, Heritage>,
}

/// What a class asks of a new character, and gives.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Calling {
    /// The least statistics that it takes.
    pub needs: BTreeMap<Statistic, u8>,
    /// Thievery.
    pub thievery: u8,
    /// The item in the pack, from each of these values of luck on.
    pub items: BTreeMap<u8, ItemId>,
}

/// What a race gives a new character.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Heritage {
    /// What it adds to statistics.
    pub adds: BTreeMap<Statistic, i8>,
    /// Resistances.
    pub resistances: Resistances,
}

/// One of the seven statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Statistic {
    /// Might.
    Might,
    /// Intellect.
    Intellect,
    /// Personality.
    Personality,
    /// Endurance.
    Endurance,
    /// Speed.
    Speed,
    /// Accuracy.
    Accuracy,
    /// Luck.
    Luck,
}

impl Statistic {
    /// All of them, in the order in which they are rolled and shown.
    pub const ALL: [Self; 7] = [
        Self::Might,
        Self::Intellect,
        Self::Personality,
        Self::Endurance,
        Self::Speed,
        Self::Accuracy,
        Self::Luck,
    ];
}

/// Records to draw one from: runs of numbers, each given by its first and its last.
pub type Pool<Id> = Vec<[Id; 2]>;

/// Bits in one of a character's `quests_1` to `quests_8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct QuestFlag {
    /// Which of the eight, from 1.
    pub quests: u8,
    /// The bits.
    pub bits: u8,
}

/// A place with rules of its own.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scene {
    /// Signing in, and choosing the party.
    Inn,
    /// A closing page with the party's score.
    Ending,
    /// Hands over the loot that lies here, as a search does.
    Search,
    /// Moves the party to any tile of its map.
    MagicLocation,
    /// Tells the day's joke, out of this many.
    Jokes(u16),
    /// A monster for each member, of a kind that depends on the party's row.
    Ambush(BTreeMap<u8, Pool<MonsterId>>),
    /// Traps that move the party and halve its powers.
    Slides(Vec<Slide>),
    /// An item that lies here.
    Find(Pool<ItemId>),
    /// Takes one member's gold, for this much experience a coin.
    CoinSlot(u32),
    /// Takes everyone's gold, for this much experience a coin.
    GoldPit(u32),
    /// Takes one member's gems, for this much experience a gem.
    GemEater(u32),
    /// Gives the best training's hit points to a member who can show this much gold.
    HitPointSeller(u32),
    /// Games that raise statistics.
    Circus(Circus),
    /// Sends the party on quests.
    Lord(Lord),
    /// Sends the party to other places and eras.
    TimeMachine(TimeMachine),
    /// The last fight, a cryptogram, and the end of the game.
    Finale(Finale),
}

/// One slide trap.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Slide {
    /// Its top.
    pub from: Tile,
    /// Its foot.
    pub to: Tile,
}

/// A circus.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Circus {
    /// What each game raises.
    pub games: Few<Statistic, 7>,
    /// The mark of those who will win their next game.
    pub winners: QuestFlag,
    /// What a win adds.
    pub prize: u8,
    /// The highest that it leads to.
    pub highest: u8,
    /// What half of the other games give.
    pub consolation: ItemId,
}

/// A lord who gives quests: three ranks of errands, and a great quest.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Lord {
    /// His name.
    pub name: String,
    /// Where a party that refuses is put.
    pub door: Tile,
    /// The experience for the great quest.
    pub great_reward: u32,
    /// What he wants.
    pub seeks: Quarry,
}

/// What a lord wants.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Quarry {
    /// Items, brought to him.
    Items(Collection),
    /// Monsters, slain.
    Monsters(Hunt),
}

/// The quests of a lord who wants items.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Collection {
    /// What each rank of errand may ask for.
    pub errands: [Pool<ItemId>; 3],
    /// The experience for each coin of the item's price.
    pub price_factor: u32,
    /// What the great quest asks for.
    pub relics: Vec<ItemId>,
}

/// The quests of a lord who wants monsters slain.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Hunt {
    /// What each rank of errand may ask for.
    pub errands: [Pool<MonsterId>; 3],
    /// The experience for the monsters from each of these on.
    pub bounties: BTreeMap<MonsterId, u32>,
    /// What the great quest names. Scripts mark their deaths.
    pub beasts: [MonsterId; 3],
}

/// A time machine.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct TimeMachine {
    /// The mark that one member needs.
    pub permit: QuestFlag,
    /// Where each key leads.
    pub stops: Few<Stop, 8>,
}

/// Where a time machine leads.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Stop {
    /// The map.
    pub map: MapId,
    /// The tile.
    pub tile: Tile,
    /// The era, if that changes.
    pub era: Option<u8>,
}

/// The end of the retail game.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Finale {
    /// The monsters at the door.
    pub guardians: Few<MonsterId, 10>,
    /// The word that the machine asks for.
    pub code: String,
    /// The mark that one member needs for it to count.
    pub chosen: QuestFlag,
    /// Where a party that gets it wrong is put.
    pub outside: Tile,
    /// The word to be enciphered.
    pub answer: String,
    /// The minutes on the clock. Each wrong answer takes one.
    pub minutes: u8,
    /// The experience for each member's first victory.
    pub reward: u32,
    /// The mark of those who have had it.
    pub rewarded: QuestFlag,
}
