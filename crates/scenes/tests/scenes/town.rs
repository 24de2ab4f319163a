//! A town's services, each by its effect.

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

#[test]
fn training_tells_what_it_needs_and_takes_nothing_less() {
    let game = party_with(0, |knight| knight.experience = 1499);
    let play = visit(game.clone(), TRAINING, "YT");
    assert_shows(&play, &["Needs 1 more", "Costs 200 gold"]);
    assert_eq!(play.game(), game);
    let poor = party_with(0, |knight| (knight.experience, knight.gold) = (1500, 199));
    assert_eq!(visit(poor.clone(), TRAINING, "YT").game(), poor);
}

#[test]
fn training_gives_a_level_and_a_caster_spells() {
    let game = party_with(4, |cleric| cleric.experience = 3000);
    let before = game.member(4).unwrap().clone();
    let cleric = member(&visit(game, TRAINING, "Y5T T T"), 4);
    assert_eq!(
        (cleric.lasting_level, cleric.spell_level, cleric.gold),
        (3, 2, GOLD - 500)
    );
    // Two thirds of 8, rounded down, and 1 for endurance.
    assert_eq!(cleric.max_hit_points, before.max_hit_points + 2 * 6);
    assert!(knows(&cleric, spell("cure_wounds")) && !knows(&cleric, spell("heroism")));
}

#[test]
fn a_hireling_trains_for_a_higher_wage() {
    let game = party_with(6, |hireling| {
        (hireling.experience, hireling.gold) = (1500, 10)
    });
    let hireling = member(&visit(game, TRAINING, "Y7T"), 6);
    assert_eq!((hireling.level, hireling.gold), (2, 15));
}

#[test]
fn one_member_gathers_the_gold_and_buys_food_for_all() {
    let play = visit(party(1), TAVERN, "Y27GA");
    assert_eq!(
        [0, 1, 6].map(|place| member(&play, place).gold),
        [0, 6 * GOLD - 30, GOLD]
    );
    assert!(play.game().members().all(|member| member.food == 40));
}

#[test]
fn drinks_tell_after_a_few_and_a_bad_one_undoes_them() {
    let sober = party(1).characters[0].stats;
    let is_well = |play: &Rehearsal| member(play, 0).condition.is_empty();
    let merry = member(&lucky_visit(TAVERN, "YBA A A ", is_well), 0).stats;
    assert_eq!(
        (merry.might, merry.speed),
        (sober.might + 5, sober.speed - 2)
    );
    let after_a_break = lucky_visit(TAVERN, "YBA A 21A ", is_well);
    assert_eq!(member(&after_a_break, 0).stats, sober);
    let third_is_bad = |play: &Rehearsal| !is_well(play) && member(play, 0).gold == GOLD - 15;
    let sick = member(&lucky_visit(TAVERN, "YBA A A ", third_is_bad), 0);
    assert_eq!((sick.condition, sick.stats), (Condition::POISONED, sober));
}

#[test]
fn a_meal_is_remembered_unless_it_is_spoiled() {
    assert_shows(&visit(party(1), TAVERN, "YC"), &["Eel pie"]);
    for (condition, marks) in [(Condition::empty(), 4), (Condition::DISEASED, 0)] {
        let play = lucky_visit(TAVERN, "YCA", |play| member(play, 0).condition == condition);
        assert_eq!(
            (member(&play, 0).meals_eaten, member(&play, 0).gold),
            (marks, GOLD - 9)
        );
    }
}

#[test]
fn rumours_and_tips_go_in_the_journal() {
    let told = |play: &Rehearsal, text: &str| play.cues().contains(&Cue::Record(text.into()));
    assert!(told(
        &visit(in_the_marches(party(1)), TAVERN, "E"),
        "The heron counts."
    ));
    let tipped = lucky_visit(TAVERN, "YD", |play| told(play, "Mind the wax"));
    assert_eq!(member(&tipped, 0).gold, GOLD - 1);
}

#[test]
fn the_temple_charges_by_what_is_wrong() {
    for (condition, price) in [
        (Condition::POISONED, 20),
        (Condition::STONE, 200),
        (Condition::ERADICATED, 2000),
    ] {
        let game = party_with(0, |knight| {
            (knight.condition, knight.hit_points) = (condition, 0)
        });
        let knight = member(&visit(game, TEMPLE, "YA A"), 0);
        assert_eq!(
            (knight.condition, knight.gold),
            (Condition::empty(), GOLD - price)
        );
        assert_eq!(knight.hit_points, knight.lasting_max_hit_points);
    }
    let strayed = party_with(0, |knight| knight.alignment = Alignment::Evil);
    let knight = member(&visit(strayed, TEMPLE, "YB"), 0);
    assert_eq!(
        (knight.alignment, knight.gold),
        (knight.lasting_alignment, GOLD - 200)
    );
    let fallen = party_with(6, |hireling| hireling.condition = Condition::DEAD);
    assert_eq!(visit(fallen, TEMPLE, "Y7").game(), party(1));
}

#[test]
fn donations_may_bless_and_a_pilgrimage_is_rewarded() {
    let blessed = lucky_visit(TEMPLE, "YC \x1B", |play| play.game().world.forces > 0).game();
    assert_eq!(
        (blessed.world.magic, blessed.panel()),
        (60, Panel::Protection)
    );
    assert!(!blessed.has_gift());
    let done = visit(in_the_marches(blessed), TEMPLE, "YC").game();
    assert!(done.has_gift());
    assert_eq!(
        (done.loot.items[0], done.world.donations),
        (item("token"), 0)
    );
}

#[test]
fn spells_are_sold_once_to_those_who_can_learn_them() {
    let play = visit(party(1), TEMPLE, "YD 5D D ");
    assert_shows(&play, &["Power Cure", "Heals", "Known"]);
    assert_eq!(
        [0, 4].map(|place| member(&play, place).gold),
        [GOLD, GOLD - 70]
    );
    assert!(knows(&member(&play, 4), spell("power_cure")));

    assert_eq!(visit(party(1), GUILD, "Y6A").game(), party(1));
    let play = visit(party_with(0, |knight| knight.guilds = 2), GUILD, "Y6A B ");
    assert_shows(&play, &["Spell lvl 4"]);
    assert!(knows(&member(&play, 5), spell("sleep")));
    assert_eq!(member(&play, 5).gold, GOLD - 50);
}

#[test]
fn the_smith_describes_and_sells_wares() {
    let play = visit(
        party_with(0, |knight| knight.pack = Default::default()),
        SMITH,
        "YAB 2",
    );
    assert_shows(
        &play,
        &["Sabre+2", "Damage 3-10", "For Knight", "Not for you"],
    );
    let bought = ItemSlot {
        bonus: 2,
        charges: 3,
        ..item("sabre")
    };
    assert_eq!(
        (member(&play, 0).pack[0], member(&play, 0).gold),
        (bought, GOLD - 1200)
    );
    let laden = party_with(0, |knight| knight.pack = [bought; 6]);
    assert_eq!(visit(laden.clone(), SMITH, "YAA").game(), laden);
    for (day, name) in [(2, "Sabre "), (4, "Sabre+2"), (59, "Sabre+6")] {
        let mut game = party(1);
        game.world.days.fill(day);
        assert_shows(&visit(game, SMITH, "YB"), &[name]);
    }
}

#[test]
fn the_smith_buys_and_identifies_and_favours_merchants() {
    for (skill, paid) in [(Skill::None, 25), (Skill::Merchant, 50)] {
        let game = party_with(0, |knight| {
            (knight.pack[0], knight.skills) = (item("sabre"), [skill; 2])
        });
        let knight = member(&visit(game, SMITH, "YEA A "), 0);
        assert_eq!(
            (knight.gold, knight.pack[0].is_empty()),
            (GOLD + paid, true)
        );
    }
    let evil = ItemSlot {
        bonus: 0x43,
        ..item("sabre")
    };
    let play = visit(party_with(0, |knight| knight.pack[0] = evil), SMITH, "YFAA");
    assert_shows(&play, &["Evil hands only"]);
    assert_eq!(member(&play, 0).gold, GOLD - 300);
}

#[test]
fn a_store_erases_skills_or_weighs_resistances() {
    let sorcerer = member(&visit(party(1), STORE, "Y6"), 5);
    assert_eq!(
        (sorcerer.skills, sorcerer.lasting_stats.intellect),
        ([Skill::None; 2], 13)
    );
    let poor = party_with(5, |sorcerer| sorcerer.gold = 99);
    assert_eq!(visit(poor.clone(), STORE, "Y6").game(), poor);
    let game = in_the_marches(party_with(1, |paladin| paladin.resistances.acid = 37));
    assert_shows(&visit(game, STORE, "2"), &["Odile", "37%"]);
}

#[test]
fn the_arena_takes_a_ticket_and_pays_the_winners() {
    let turned_away = visit(party(1), ARENA, "");
    assert!(turned_away.is_over() && turned_away.game() == party(1));

    let mut play = visit(
        party_with(3, |robber| robber.pack[0] = item("token")),
        ARENA,
        "",
    );
    assert_shows(&play, &["Gnat"]);
    (0..200).for_each(|_| _ = play.keys("A\x01"));
    assert!(play.is_over() && member(&play, 3).pack[0].is_empty());
    assert_eq!(member(&play, 0).gold, GOLD + 250);
    assert!(
        play.game()
            .members()
            .all(|member| member.quest_flags[4] == 8)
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
