//! The generator, variables, patches and saving.

use middlegate_formats::{Facing, Map, Roster};
use middlegate_rules::{Game, Patch, Rng};
use middlegate_script::{Instruction, VARIABLES};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

use crate::{HIRELING, adventurer, effects, game_of, place, trio};

fn reloaded(game: &Game) -> Game {
    serde_json::from_str(&serde_json::to_string(game).unwrap()).unwrap()
}

#[test]
fn the_generator_follows_its_formula_even_past_the_top() {
    let mut rng = Rng(1);
    assert_eq!(
        [(); 3].map(|()| rng.roll(0, 0x7FFF)),
        [16_838, 5758, 10_113]
    );
    assert_eq!(Rng(1).roll(10, 39), 25);
    assert_eq!(Rng(72).roll(1, 100), 101);
    assert_eq!(Rng(72).below(100), 99);
}

#[test]
fn a_range_of_one_value_or_none_draws_nothing() {
    let mut rng = Rng(7);
    assert_eq!([rng.roll(5, 5), rng.roll(5, 0)], [5, 5]);
    assert_eq!(rng, Rng(7));
}

#[test]
fn a_new_game_begins_by_day_with_the_first_six_characters() {
    let mut roster = Roster::default();
    roster.world.time = 200;
    roster.characters[2..].fill(adventurer());
    let start = |roster: &Roster| Game::new(roster.clone(), place(0, 0, 0), Facing::East, Rng(0));
    assert_eq!(start(&roster).world.party, [2, 3, 4, 5, 6, 7]);
    assert!(!start(&roster).is_night());
    roster.characters[3..HIRELING].fill(Default::default());
    assert_eq!(start(&roster).world.party, [2]);
    roster.characters.truncate(3);
    assert_eq!(reloaded(&start(&roster)).world.party, [2]);
}

#[test]
fn every_variable_has_a_place_of_its_own() {
    let mut game = trio();
    let numbers = || (0..0x84).chain([0x85, u32::MAX]).zip(1..);
    for (number, value) in numbers() {
        assert_eq!(game.variable(number), 0);
        game.set_variable(number, value);
    }
    assert!(numbers().all(|(number, value)| game.variable(number) == value));
    let world = &game.world;
    assert_eq!(
        world.event_flags,
        [0x81, 0x82, 0x83, 0x84, 0, 0x34, 0x3C, 0x3D, 0x3E, 0x3F]
    );
    let spells = [
        world.levitate,
        world.transmutations.fire,
        world.eagle_eye,
        world.wizard_eye,
    ];
    assert_eq!(spells, [0x24, 0x2A, 0x2C, 0x2D]);
}

#[test]
fn the_named_variables_are_those_in_the_world() {
    for number in 0..0x100 {
        let mut game = trio();
        game.set_variable(number, 1);
        let named = VARIABLES.iter().any(|variable| variable.number == number);
        assert_eq!(game.world != trio().world, named, "variable {number}");
    }
}

#[test]
fn the_era_stops_at_the_last() {
    let mut game = trio();
    game.set_variable(0x84, 200);
    assert_eq!(game.world.era, 9);
}

#[test]
fn the_latest_change_to_a_tile_counts_until_the_party_leaves_the_map() {
    let (mut game, mut map) = (trio(), Map::default());
    let tile = game.place().tile;
    map.set_event(tile, true);
    let bytes = |game: &Game| {
        let now = game.changed_map(&map);
        (now.visual[tile.index()], now.collision[tile.index()])
    };
    game.clear_event();
    assert_eq!(bytes(&game), (0, 0));
    game.patch(Patch {
        tile,
        visual: 1,
        collision: 2,
    });
    game.patch(Patch {
        tile,
        visual: 3,
        collision: 0x84,
    });
    assert_eq!(bytes(&game), (3, 0x84));
    game.clear_event();
    game.move_to(place(1, 9, 9));
    assert_eq!(bytes(&game), (3, 4));
    game.move_to(place(2, 9, 9));
    assert_eq!(game.changed_map(&map), map);
}

#[test]
fn a_save_holds_everything() {
    let mut game = trio();
    let here = game.place();
    game.patch(Patch {
        tile: here.tile,
        visual: 1,
        collision: 0x80,
    });
    game.clear_event();
    game.set_variable(70_000, 3);
    game.set_mod_data("bees", &(4, "hives")).unwrap();
    game.world.automap.visit(here.map, here.tile);
    game.registers.answer = "crumpet".into();
    game.square_cleared = true;

    let loaded = reloaded(&game);
    assert_eq!(loaded, game);
    assert_eq!(loaded.mod_data("bees"), Some((4, "hives".to_owned())));
    assert_eq!(
        [loaded.mod_data::<u8>("bees"), loaded.mod_data("wasps")],
        [None; 2]
    );
}

#[test]
fn a_save_that_names_what_does_not_exist_is_refused() {
    for (path, value, cause) in [
        ("/world/party", json!([48]), "slot 48"),
        ("/world/party", json!([1, 1]), "twice"),
        ("/world/era", json!(10), "the era is 10"),
        ("/characters", json!([]), "0 slots"),
    ] {
        let mut save = serde_json::to_value(trio()).unwrap();
        *save.pointer_mut(path).unwrap() = value;
        let message = serde_json::from_value::<Game>(save)
            .unwrap_err()
            .to_string();
        assert!(message.contains(cause), "{message}");
    }
}

fn operands() -> impl Strategy<Value = Vec<u32>> {
    let operand = prop_oneof![3 => 0..2_u32, 3 => 0..11_u32, 3 => 0..256_u32, 1 => any::<u32>(), 1 => Just(u32::MAX)];
    prop::collection::vec(operand, 0..12)
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn rolls_keep_to_their_floor_and_choices_to_their_count(seed: u32, low: u16, high: u16) {
        prop_assert!(Rng(seed).roll(low, high) >= low);
        prop_assert!(Rng(seed).below(high) < high.max(1));
    }

    #[test]
    fn any_instructions_on_any_party_leave_a_game_that_saves(
        script in prop::collection::vec((prop::sample::select(effects()), operands()), 200),
        chosen in any::<Option<u8>>(),
    ) {
        for party in [&[][..], &[HIRELING, 47], &[HIRELING, 0, 1, 2, 3, 4, 5, 47]] {
            let mut game = game_of(party);
            game.registers.chosen = chosen;
            for ((op, effect), operands) in &script {
                effect(&mut game, &Instruction::new(*op, operands.clone()));
                game.pass_time(200);
            }
            prop_assert_eq!(&game.world.party, party);
            prop_assert_eq!(reloaded(&game), game);
        }
    }
}
