//! Spells and the powers of items.

mod exploring;
mod fights;
mod items;
mod screens;

use std::sync::{Arc, LazyLock};

use middlegate_content::Campaign;
use middlegate_formats::{Character, ItemId, ItemSlot, MapId, Place, SpellId, Tile};
use middlegate_rules::Game;
use middlegate_rules::combat::{Battle, Encounter};
use middlegate_rules::magic::{Outcome, Target};

use crate::support;

const CLERIC: usize = 4;
const SORCERER: usize = 5;
const LEVEL: u8 = 10;

const ITEMS: &str = r#"
wand = { number = 160, name = "Wand", effect = "light", bonus = { luck = 3 } }
potion = { number = 161, name = "Potion", effect = { might = 10 }, bonus = "not_equippable" }
crown = { number = 162, name = "Crown" }
ash = { number = 163, name = "Ash" }
rod = { number = 164, name = "Rod", effect = "flame_arrow" }
axe = { number = 66, name = "Axe", damage = 12, effect = "fingers_of_death", classes = ["knight", "paladin", "barbarian"] }
"#;
const WAND: u16 = 160;
const POTION: u16 = 161;
const CROWN: u16 = 162;
const ASH: u16 = 163;
const ROD: u16 = 164;
const AXE: u16 = 66;

// A low number seldom saves itself from a spell, and one above 191 always does.
const MONSTERS: &str = r#"
lump = { number = 1, name = "Lump", hit_points = 60000 }
ghost = { number = 2, name = "Ghost", undead = true }
ember = { number = 3, name = "Ember", immune_to = ["fire"] }
golem = { number = 4, name = "Golem", hit_points = 500, magic_resistance = 100 }
titan = { number = 250, name = "Titan", hit_points = 60000 }
"#;
const LUMP: u16 = 1;
const GHOST: u16 = 2;
const EMBER: u16 = 3;
const GOLEM: u16 = 4;
const TITAN: u16 = 250;

const RULES: &str = r#"
spent_item = "ash"
unique_items = ["crown"]
sectors = [[0], [0, 1]]
portals = [{ name = "Marches", map = 1 }]
gates = [
    { until = 9, odd_days = true, map = 1, tile = [1, 1] },
    { map = 1, tile = [2, 2], era = 3 },
]
"#;

static CAMPAIGN: LazyLock<Arc<Campaign>> = LazyLock::new(|| {
    support::campaign(&[
        ("items.toml", ITEMS),
        ("monsters.toml", MONSTERS),
        ("rules/magic.toml", RULES),
    ])
});

fn id(name: &str) -> SpellId {
    SpellId::named(name).unwrap()
}

fn place(map: u16, x: u8, y: u8) -> Place {
    Place {
        map: MapId(map),
        tile: Tile::new(x, y).unwrap(),
    }
}

fn item(id: u16, charges: u8, bonus: u8) -> ItemSlot {
    let id = ItemId(id);
    ItemSlot { id, charges, bonus }
}

/// A party under the open sky, whose members all know every spell.
fn adepts(seed: u32) -> Game {
    let mut game = support::game(&CAMPAIGN, seed);
    game.world.light = 0;
    game.each_member(|member| {
        (member.level, member.spell_level) = (LEVEL, 9);
        member.spell_book = [0xFF; 6];
        (member.spell_points, member.gems) = (1000, 500);
        (member.hit_points, member.max_hit_points) = (1, 200);
    });
    game
}

/// A game, and perhaps a fight, in which to try spells.
struct Trial {
    campaign: Arc<Campaign>,
    game: Game,
    battle: Option<Battle>,
}

impl Trial {
    fn exploring() -> Self {
        Self {
            campaign: CAMPAIGN.clone(),
            game: adepts(7),
            battle: None,
        }
    }

    /// A fight with so many monsters of a kind, the first two of them in melee.
    fn fighting(monster: u16, count: u8) -> Self {
        let encounter = Encounter {
            reserve: monster,
            reserve_count: count,
            ..Encounter::default()
        };
        let mut battle = Battle::new(&CAMPAIGN, &encounter);
        battle.foes_in_reach = battle.foes.len().min(2);
        Self {
            battle: Some(battle),
            ..Self::exploring()
        }
    }

    fn member(&mut self, place: usize) -> &mut Character {
        self.game.member_mut(place).unwrap()
    }

    fn battle(&self) -> &Battle {
        self.battle.as_ref().unwrap()
    }

    /// Changes the record of the map that the party is on.
    fn map(&mut self) -> &mut middlegate_content::MapRecord {
        let maps = &mut Arc::make_mut(&mut self.campaign).maps;
        maps.get_mut(&self.game.place().map).unwrap()
    }

    /// The rules do not mind whose book a spell is in, so the sorcerer casts them all.
    fn cast(&mut self, name: &str, target: Target) -> Outcome {
        let (campaign, battle) = (&self.campaign, self.battle.as_ref());
        let casting = self.game.begin_spell(campaign, battle, SORCERER, id(name));
        let mut casting = casting.expect(name);
        let outcome = casting.work(&mut self.game, campaign, self.battle.as_mut(), target);
        casting.pay(&mut self.game);
        outcome
    }

    fn works(&mut self, name: &str, target: Target) -> bool {
        let outcome = self.cast(name, target);
        !matches!(outcome, Outcome::Failed | Outcome::Smothered)
    }
}
