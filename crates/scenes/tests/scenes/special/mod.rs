//! Tests of the special scenes.

mod creation;
mod inn;
mod lords;
mod places;

use std::sync::{Arc, LazyLock};

use middlegate_content::Campaign;
use middlegate_formats::{Condition, ItemId, Roster};
use middlegate_rules::character::Goods;
use middlegate_rules::{Game, Loot};
use middlegate_scenes::special;
use middlegate_stage::Rehearsal;

use crate::support::{self, play_at_random, rehearse};

const INN: u16 = 1;
const ENDING: u16 = 100;
const LOCATION: u16 = 101;
const JOKES: u16 = 102;
const AMBUSH: u16 = 103;
const SLIDES: u16 = 104;
const FIND: u16 = 105;
const COIN_SLOT: u16 = 106;
const GOLD_PIT: u16 = 107;
const GEM_EATER: u16 = 108;
const SELLER: u16 = 109;
const CIRCUS: u16 = 110;
const TIME_MACHINE: u16 = 111;
const COLLECTOR: u16 = 112;
const HUNTER: u16 = 113;
const FINALE: u16 = 114;
const SEARCH: u16 = 115;

const RULES: &str = r#"
creation.classes.robber.items = { 0 = "doll", 13 = "cup" }

[selectors]
100 = "ending"
101 = "magic_location"
115 = "search"
102.jokes = 2
103.ambush.2 = [["moth", "moth"]]
104.slides = [{ from = [7, 2], to = [7, 3] }]
105.find = [["cup", "cup"]]
106.coin_slot = 1
107.gold_pit = 3
108.gem_eater = 10
109.hit_point_seller = 500

[selectors.110.circus]
games = ["might", "luck"]
winners = { quests = 4, bits = 2 }
prize = 10
highest = 100
consolation = "doll"

[selectors.111.time_machine]
permit = { quests = 7, bits = 2 }
stops = [{ map = 1, tile = [3, 4], era = 5 }]

[selectors.112.lord]
name = "Lord Magpie"
door = [7, 3]
great_reward = 1000
seeks.items = { errands = [[["cup", "cup"]], [], [["doll", "crown"]]], price_factor = 8, relics = ["cup", "crown"] }

[selectors.113.lord]
name = "Lord Pike"
door = [7, 3]
great_reward = 2000
seeks.monsters = { errands = [[["moth", "moth"]], [], []], bounties = { moth = 70 }, beasts = [1, 1, 1] }

[selectors.114.finale]
guardians = ["moth"]
code = "OPEN"
chosen = { quests = 8, bits = 0x20 }
outside = [7, 3]
answer = "Lamp"
minutes = 3
reward = 5000
rewarded = { quests = 8, bits = 8 }
"#;

const TOWNS: &str = r#"
[towns.tallowmere]
number = 1
name = "Tallowmere"
maps = [0]
inn = { map = 0, tile = [7, 3], facing = "south" }

[towns.heronry]
number = 2
name = "Heronry"
maps = [1]
inn = { map = 1, tile = [4, 4], facing = "east" }
"#;

const ITEMS: &str = r#"
doll = { number = 160, name = "Doll" }
cup = { number = 161, name = "Cup", price = 25 }
crown = { number = 162, name = "Crown" }
"#;

const STRINGS: &str = r#"
joke_1.text = "The first joke."
joke_2.text = "The second joke."
ending_cryptogram.text = "Lamp"
"#;

static CAMPAIGN: LazyLock<Arc<Campaign>> = LazyLock::new(|| {
    support::campaign(&[
        ("rules/special.toml", RULES),
        ("rules/town.toml", TOWNS),
        ("items.toml", ITEMS),
        ("strings.toml", STRINGS),
        (
            "monsters.toml",
            r#"moth = { number = 1, name = "Moth", hit_points = 1 }"#,
        ),
        ("wording.toml", r#"ending_text = "The lamp is lit.""#),
    ])
});

/// Six characters in Tallowmere, and a hireling who has been met there.
fn game() -> Game {
    let mut game = support::game(&CAMPAIGN, 7);
    game.characters[Roster::FIRST_HIRELING] = game.characters[0].clone();
    game.world.hirelings_found[0] = 1;
    game
}

fn visit(game: Game, selector: u16, keys: &str) -> Rehearsal {
    let mut scene = rehearse!(CAMPAIGN, game, |stage| special::serve(stage, selector));
    scene.keys(keys);
    scene
}

/// The game after a scene that these keys end.
fn after(game: Game, selector: u16, keys: &str) -> Game {
    let scene = visit(game, selector, keys);
    assert!(scene.is_over(), "{}", scene.screen());
    scene.game()
}

/// Attacks until a fight is won, or the scene is over.
fn win_fight(scene: &mut Rehearsal) {
    for key in ["A", "\x01", " "].into_iter().cycle().take(1000) {
        if scene.is_over() || scene.game().square_cleared {
            return;
        }
        scene.keys(key);
    }
    panic!("the fight goes on:\n{}", scene.screen());
}

#[test]
fn only_the_inn_has_a_selector_in_every_campaign() {
    let plain = support::campaign(&[]);
    let answered = (0..=255).filter(|&selector| special::answers(&plain, selector));
    assert_eq!(Vec::from_iter(answered), [INN]);
}

#[test]
fn a_search_hands_over_what_a_script_has_left() {
    let mut game = game();
    let gold = game.total(Goods::Gold);
    (game.loot.gold, game.loot.mode) = (60, Loot::LOOSE);
    game.loot.items[0].id = ItemId(161);
    let mut scene = visit(game, SEARCH, "");
    assert!(scene.screen().contains("takes Cup"), "{}", scene.screen());
    assert!(scene.keys(" ").is_over());
    assert!(scene.game().loot.is_empty());
    assert_eq!(scene.game().total(Goods::Gold), gold + 60);
}

#[test]
fn no_answers_break_a_scene() {
    for seed in 0..14 {
        let mut game = game();
        game.rng.0 = seed;
        game.world.party.truncate([6, 1, 0, 3][seed as usize % 4]);
        game.world
            .party
            .extend((seed % 3 == 0).then_some(Roster::FIRST_HIRELING));
        game.each_member(|member| {
            member.quest_flags = [seed.wrapping_mul(0x5B) as u8; 8];
            member.quest_target = [0, 1, 161, 255, 0][seed as usize % 5];
            member.gold = u32::MAX * (seed % 2);
            member.experience = u32::MAX - 1;
            member.condition = [Condition::empty(), Condition::DEAD][usize::from(seed % 7 == 6)];
        });
        let mut scenes = vec![
            rehearse!(CAMPAIGN, game.clone(), |stage| special::create(stage)),
            rehearse!(CAMPAIGN, game.clone(), |stage| special::choose_party(stage)),
        ];
        let selectors = (ENDING..=SEARCH).chain([INN]);
        scenes.extend(selectors.map(|selector| visit(game.clone(), selector, "")));
        for mut scene in scenes {
            play_at_random(&mut scene, seed, 40);
            scene.game().world.check().unwrap();
        }
    }
}
