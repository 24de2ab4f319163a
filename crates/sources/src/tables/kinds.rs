//! The four tables.

use std::ops::RangeInclusive;

use middlegate_formats::{
    FormatError, Item, ItemFile, Monster, MonsterFile, Passage, Spell, SpellFile, SpellId,
    StringFile,
};
use middlegate_script::Kind;

use super::Table;

impl Table for Item {
    const SOURCE: &str = "items.toml";
    const PACKED: &str = "items.dat";
    const NOUN: &str = "item";
    const NAMES: Option<Kind> = Some(Kind::Item);
    const HEADING: &str = "\
# Items. Scripts call each by the name in its brackets.
# `kind` follows from `number`, and an item with no `classes` suits everyone.
# A mod lists only the keys that it changes; a new name with no `number` adds an item.
";
    #[rustfmt::skip]
    const KEYS: &[&str] = &[
        "name", "kind", "classes", "damage", "armour", "bonus", "effect", "price", "spare",
    ];

    fn read_file(bytes: &[u8]) -> Result<Vec<Self>, FormatError> {
        Ok(ItemFile::read(bytes)?.items)
    }

    fn write_file(items: Vec<Self>) -> Result<Vec<u8>, FormatError> {
        ItemFile { items }.write()
    }

    fn label(&self, _: u16) -> &str {
        &self.name
    }

    fn numbers(&self) -> RangeInclusive<u16> {
        self.kind.numbers()
    }
}

impl Table for Monster {
    const SOURCE: &str = "monsters.toml";
    const PACKED: &str = "monsters.dat";
    const NOUN: &str = "monster";
    const NAMES: Option<Kind> = Some(Kind::Monster);
    const HEADING: &str = "\
# Monsters. Scripts call each by the name in its brackets. Higher numbers are deadlier.
# A key that is left out has its lowest value. `spare` and `codes` change nothing in the game.
# A mod lists only the keys that it changes; a new name with no `number` adds a monster.
";
    #[rustfmt::skip]
    const KEYS: &[&str] = &[
        "name", "picture", "hit_points", "experience", "armour_class", "speed", "attacks", "damage",
        "touch", "touch_allows_save", "power", "power_chance", "power_uses", "shoots", "advances",
        "calls_friends", "undead", "magic_resistance", "immune_to", "unhurt_by", "courage",
        "group_size", "bribes", "gold_tier", "item_tier", "drops_gems", "spare", "codes",
    ];

    fn set_picture(&mut self, sprite: u16) {
        self.picture = sprite;
    }

    fn read_file(bytes: &[u8]) -> Result<Vec<Self>, FormatError> {
        Ok(MonsterFile::read(bytes)?.monsters)
    }

    fn write_file(monsters: Vec<Self>) -> Result<Vec<u8>, FormatError> {
        MonsterFile { monsters }.write()
    }

    fn label(&self, _: u16) -> &str {
        &self.name
    }
}

impl Table for Spell {
    const SOURCE: &str = "spells.toml";
    const PACKED: &str = "spells.dat";
    const NOUN: &str = "spell";
    const HEADING: &str = "\
# What spells cost. Numbers 0 to 47 are the sorcerer's, and 48 to 95 the cleric's.
# With neither `points` nor `points_per_level`, a spell costs 8 and one for each monster.
# `when` is \"always\" unless it says \"fighting\", \"exploring\" or \"never\".
# A mod lists only the keys that it changes.
";
    #[rustfmt::skip]
    const KEYS: &[&str] = &[
        "points", "points_per_level", "costly", "gems", "when", "outdoors_only", "codes",
    ];

    fn read_file(bytes: &[u8]) -> Result<Vec<Self>, FormatError> {
        Ok(SpellFile::read(bytes)?.spells)
    }

    fn write_file(spells: Vec<Self>) -> Result<Vec<u8>, FormatError> {
        SpellFile { spells }.write()
    }

    fn label(&self, number: u16) -> &str {
        SpellId(number).name().unwrap_or_default()
    }

    fn standard_number(identifier: &str) -> Option<u16> {
        Some(SpellId::named(identifier)?.0)
    }

    /// Those after the standard spells.
    fn numbers(&self) -> RangeInclusive<u16> {
        96..=127
    }
}

impl Table for Passage {
    const SOURCE: &str = "strings.toml";
    const PACKED: &str = "str.dat";
    const NOUN: &str = "passage";
    const OPEN: bool = false;
    const HEADING: &str = "\
# The prose of taverns, shops and the ending. The first number in a name is usually the town.
# Each passage has room for a fixed count of lines. A mod lists only the passages that it changes.
";
    const KEYS: &[&str] = &["text"];

    fn read_file(bytes: &[u8]) -> Result<Vec<Self>, FormatError> {
        Ok(StringFile::read(bytes)?.passages)
    }

    fn write_file(passages: Vec<Self>) -> Result<Vec<u8>, FormatError> {
        StringFile { passages }.write()
    }

    fn label(&self, number: u16) -> &str {
        Self::names().nth(number.into()).unwrap_or_default()
    }

    fn standard_number(identifier: &str) -> Option<u16> {
        Self::number_of(identifier)
    }
}
