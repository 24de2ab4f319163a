//! Finds the items, monsters, spells, maps and sprites that rules name.

use middlegate_formats::{ItemId, MapId, MonsterId, SpellId};
use middlegate_script::Kind;

use crate::Campaign;

/// A kind of record that a rule may give by number or by name.
#[derive(Clone, Copy)]
pub(super) enum RecordKind {
    Item,
    Monster,
    Spell,
    Map,
    Sprite,
}

impl RecordKind {
    /// The kind whose id is the type of this name.
    pub fn of_type(name: &str) -> Option<Self> {
        Some(match name {
            "ItemId" => Self::Item,
            "MonsterId" => Self::Monster,
            "SpellId" => Self::Spell,
            "MapId" => Self::Map,
            "SpriteId" => Self::Sprite,
            _ => return None,
        })
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Item => "item",
            Self::Monster => "monster",
            Self::Spell => "spell",
            Self::Map => "map",
            Self::Sprite => "picture",
        }
    }

    /// Every name of this kind, with its number.
    pub fn names(self, campaign: &Campaign) -> Box<dyn Iterator<Item = (&str, u16)> + '_> {
        let kind = match self {
            Self::Item => Kind::Item,
            Self::Monster => Kind::Monster,
            Self::Map => Kind::Map,
            Self::Spell => {
                return Box::new((0..).map_while(|number| Some((SpellId(number).name()?, number))));
            }
            Self::Sprite => {
                let sprites = campaign.names.sprites.iter();
                return Box::new(sprites.map(|(name, &number)| (name.as_str(), number)));
            }
        };
        let names = campaign.names.iter(kind);
        Box::new(names.filter_map(|(name, number)| Some((name, number.try_into().ok()?))))
    }

    /// Whether the number means anything. Item 0 is no item.
    pub fn exists(self, number: u16, campaign: &Campaign) -> bool {
        match self {
            Self::Item => number == 0 || campaign.item(ItemId(number)).is_some(),
            Self::Monster => campaign.monster(MonsterId(number)).is_some(),
            Self::Spell => {
                SpellId(number).name().is_some() || campaign.spell(SpellId(number)).is_some()
            }
            Self::Map => campaign.maps.contains_key(&MapId(number)),
            Self::Sprite => campaign.sprite(number).is_some(),
        }
    }
}
