//! A world with two towns, and what all of their services share.

mod services;

use std::sync::{Arc, LazyLock};

use middlegate_content::Campaign;
use middlegate_formats::{
    Alignment, Character, Class, Condition, ItemSlot, MapId, Place, Roster, Skill, SpellId, Tile,
};
use middlegate_rules::magic::knows;
use middlegate_rules::{Game, Panel, Rng};
use middlegate_scenes::town::{answers, serve};
use middlegate_stage::{Cue, Rehearsal};

use crate::support::{campaign, game, play_at_random, rehearse};

const TRAINING: u16 = 2;
const TAVERN: u16 = 3;
const TEMPLE: u16 = 4;
const GUILD: u16 = 5;
const SMITH: u16 = 6;
const STORE: u16 = 7;
const ARENA: u16 = 8;
const GOLD: u32 = 5000;

const ITEMS: &str = "
sabre = { name = 'Sabre', kind = 'one_handed', damage = 8, price = 100, classes = ['knight'] }
token = { name = 'Token', price = 8 }";
const RULES: &str = "
temple = { pilgrimage = [1, 2], reward = 'token' }

[towns.tallowmere]
number = 1
maps = ['tallowmere']
price_factor = 2
training_share = [2, 3]
guild_membership = 2
guild_spells = [{ spell = 'sleep', price = 50 }, { spell = 'fire_ball', price = 60 }]
temple_spells = [{ spell = 'power_cure', price = 70 }]
smith.weapons = [{ item = 'sabre' }, { item = 'sabre', plus = 2, charges = 3 }]
smith.specials = [{ item = 'sabre' }]
tavern = { provisions_price = 30, meals = [{ name = 'Eel pie', price = 9, marks = 4 }] }
store.cleansing = 100
arena.token = { monsters = ['gnat'], prize = 250, quests.5 = 8 }

[towns.marches]
number = 2
maps = ['heron_marches']
greetings.tavern = ''
keepers.tavern = 'heron'
tavern.rumours = ['The heron counts.']";
const PASSAGES: &str = "
tavern_greeting_1.text = 'Thirsty (y/n)?'
tavern_tip_1_1.text = \"  Mind the\\n    wax\"";

static WORLD: LazyLock<Arc<Campaign>> = LazyLock::new(|| {
    campaign(&[
        ("items.toml", ITEMS),
        (
            "monsters.toml",
            "gnat = { name = 'Gnat', picture = 'heron' }",
        ),
        ("strings.toml", PASSAGES),
        ("rules/town.toml", RULES),
    ])
});

/// Knight, paladin, archer, robber, cleric and sorcerer, each with [`GOLD`], and a hireling.
fn party(seed: u32) -> Game {
    let mut game = game(&WORLD, seed);
    game.each_member(|member| member.gold = GOLD);
    game.characters[Roster::FIRST_HIRELING] = game.characters[0].clone();
    game.world.party.push(Roster::FIRST_HIRELING);
    game
}

fn party_with(place: usize, change: impl FnOnce(&mut Character)) -> Game {
    let mut game = party(1);
    change(game.member_mut(place).unwrap());
    game
}

fn in_the_marches(mut game: Game) -> Game {
    game.move_to(Place {
        map: MapId(1),
        ..game.place()
    });
    game
}

fn visit(game: Game, selector: u16, keys: &str) -> Rehearsal {
    let mut play = rehearse!(WORLD, game, |stage| serve(stage, selector));
    play.keys(keys);
    play
}

fn member(play: &Rehearsal, place: usize) -> Character {
    play.game().member(place).unwrap().clone()
}

fn item(name: &str) -> ItemSlot {
    ItemSlot {
        id: WORLD.names.item(name).unwrap(),
        ..ItemSlot::default()
    }
}

fn spell(name: &str) -> SpellId {
    SpellId::named(name).unwrap()
}

/// The first visit, of many with different rolls, that ends in the wanted way.
fn lucky_visit(selector: u16, keys: &str, wanted: impl Fn(&Rehearsal) -> bool) -> Rehearsal {
    let mut visits =
        (0..200).map(|seed: u32| visit(party(seed.wrapping_mul(0x9E37_79B9)), selector, keys));
    visits.find(wanted).expect("no roll gave it")
}

#[track_caller]
fn assert_shows(play: &Rehearsal, texts: &[&str]) {
    let screen = play.screen();
    for text in texts {
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
    }
}

#[test]
fn the_rulebook_gives_out_the_selectors_but_not_a_banks() {
    assert!(
        (1..=9)
            .filter(|&selector| answers(&WORLD, selector))
            .eq(2..=8)
    );
    let moved = campaign(&[("rules/town.toml", "selectors.smith = [9, 40]")]);
    assert_eq!(
        [6, 9, 40].map(|selector| answers(&moved, selector)),
        [false, false, true]
    );
}

#[test]
fn a_greeting_is_the_towns_own_or_a_passage_or_a_plain_one() {
    assert_shows(&visit(party(1), TAVERN, ""), &["Thirsty"]);
    assert_shows(&visit(party(1), TEMPLE, ""), &["A healer"]);
    assert_shows(
        &visit(in_the_marches(party(1)), TAVERN, ""),
        &["Provisions"],
    );
    let declined = visit(party(1), TAVERN, "N");
    assert!(declined.is_over() && declined.game() == party(1));
}

#[test]
fn the_keeper_is_the_towns_own_or_the_scripts_sign() {
    let keeper = |name: &str| Cue::CloseUp(WORLD.names.sprites[name]);
    assert!(
        visit(in_the_marches(party(1)), TAVERN, "")
            .cues()
            .contains(&keeper("heron"))
    );
    let mut game = party(1);
    game.move_to(Place {
        tile: Tile::new(9, 5).unwrap(),
        ..game.place()
    });
    game.facing = game.facing.right();
    assert!(
        visit(game, TEMPLE, "Y")
            .cues()
            .contains(&keeper("priestess"))
    );
}

/// A party of any size, with values at and near their limits.
fn odd_party(seed: u32) -> Game {
    let (mut game, mut dice) = (party(seed), Rng(seed));
    let mut pick = |values: &[u32]| values[usize::from(dice.below(values.len() as u16))];
    game.world.party.retain(|_| pick(&[0, 1, 1]) == 1);
    game.world.days.fill(pick(&[0, 29, 150, 180, 65535]) as u16);
    game.each_member(|member| {
        member.gold = pick(&[0, GOLD, u32::MAX]);
        member.experience = pick(&[0, u32::MAX]);
        member.lasting_level = pick(&[0, 1, 18, 255]) as u8;
        member.level = member.lasting_level;
        member.hit_points = pick(&[1, 65535]) as u16;
        member.class = Class::from(pick(&[0, 1, 3, 4, 200]) as u8);
        member.condition = Condition::from_bits_retain(pick(&[0, 0, 0, 8, 255]) as u8);
        member.stats.endurance = pick(&[0, 255]) as u8;
        member.guilds = pick(&[0, 2]) as u8;
        member.pack[0] = item("token");
        member.pack[1].id.0 = pick(&[0, 77, item("sabre").id.0.into()]) as u16;
        member.pack[1].bonus = pick(&[0, 255]) as u8;
    });
    game
}

#[test]
fn no_answers_break_a_service_with_or_without_towns() {
    let bare = campaign(&[]);
    for seed in 0..140 {
        let (world, selector) = (
            if seed % 4 == 0 { &bare } else { &*WORLD },
            2 + seed as u16 % 7,
        );
        let mut play = rehearse!(world, odd_party(seed), |stage| serve(stage, selector));
        play.keys("Y");
        play_at_random(&mut play, seed, 60);
    }
}
