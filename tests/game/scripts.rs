//! The scanner, the flow of scripts, their cleanup, and the requests that they make.

use std::time::Duration;

use middlegate::event_vm::{LootLeft, VmSteps};
use middlegate::play::EnterWorld;
use middlegate::prelude::*;
use middlegate::script::{Instruction, Program};

use crate::support::*;

fn flags(game: &Headless) -> ExitFlags {
    *game.world().resource()
}

fn with<M>(plugins: impl middlegate::bevy::app::Plugins<M>) -> Headless {
    Headless::new(&setup(STREET), plugins).unwrap()
}

fn fights_end(outcome: Outcome) -> impl Fn(&mut App) {
    move |app| {
        app.set_fights(move |_, _| async move { outcome })
            .add_plugins(watch_for::<FightEnded>);
    }
}

#[test]
fn the_first_trigger_for_the_tile_and_facing_runs_on_arriving_or_turning() {
    let mut game = game_at(STREET);
    game.set_events("on (2, 3) facing east { label \"East\" }\non (2, 3) facing north, east { label \"Other\" }");
    assert!(game.press("up").shows("Other"));
    assert!(game.press("right").shows("East") && !game.shows("Other"));
    assert!(!game.press("right").shows("East") && !game.shows("Other"));
}

#[test]
fn a_script_runs_in_another_era_only_if_it_begins_by_testing_that() {
    let mut game = game_at(STREET);
    game.state().world.era = 3;
    assert!(!game.run_script("label \"Now\"").shows("Now"));
    assert!(
        game.run_script("if in_era 2 4 { label \"Then\" }")
            .shows("Then")
    );
}

#[test]
fn ending_cleans_up_at_once_and_stopping_at_the_next_key() {
    let mut game = game_at(STREET);
    let clean = game.picture();
    assert_eq!(
        game.run_script("tall_block \"Gone\"; sign 1").picture(),
        clean
    );
    game.run_script("tall_block \"Stays\"; sign 1; stop");
    assert!(game.shows("Stays") && flags(&game) == ExitFlags::SCREEN.complement());
    assert_eq!(game.press("x").picture(), clean);
    assert!(flags(&game).is_empty());
}

#[test]
fn cleanup_repaints_only_what_the_flags_name() {
    let mut game = game_at(STREET);
    game.run_script("member1.hit_points += 100; label \"Label\"; line \"Line\"");
    assert!(game.shows("Label") && !game.shows("Line") && !game.shows("/116"));
    assert!(game.run_script("block \"\"").shows("/116"));
}

#[test]
fn only_a_living_member_can_be_chosen_and_escape_ends_the_script() {
    let mut game = game_at(STREET);
    game.state().characters[1].condition = middlegate::formats::Condition::DEAD;
    game.run_script("choose_member; chosen.food = 77")
        .press("2 7 0 3");
    assert_eq!(
        game.state().members().position(|member| member.food == 77),
        Some(2)
    );
    game.run_script("line \"Who?\"; choose_member; quest_1 = 1")
        .press("esc");
    assert!(game.state().variable(0x32) == 0 && !game.shows("Who?"));
}

#[test]
fn a_pause_lasts_its_ticks_unless_a_key_cuts_it_short() {
    let mut game = game_at(STREET);
    game.set_events("on (2, 2) { pause 10; long_pause 10; yes_no }")
        .world_mut()
        .trigger(EnterWorld);
    let mut prompt_after = |milliseconds| {
        game.frame(Duration::from_millis(milliseconds));
        game.prompt().deadline()
    };
    let [first, second] = [200, 920].map(|end| Some(Duration::from_millis(end)));
    assert_eq!([0, 199, 1].map(&mut prompt_after), [first, first, second]);
    game.set_key(
        KeyCode::KeyY,
        middlegate::bevy::input::keyboard::Key::Character("y".into()),
        middlegate::bevy::input::ButtonState::Pressed,
    );
    game.frame(Duration::ZERO);
    assert_eq!(*game.prompt(), Prompt::YesNo);
}

#[test]
fn patches_and_cleared_events_last_until_the_party_leaves_the_map() {
    let mut game = game_at(STREET);
    game.set_events("on (2, 3) { patch_tile (2, 4) north_wall, north; clear_event }\non (2, 2) { teleport map 1 (7, 1) }");
    assert!(game.press("up up up").shows("Solid!"));
    let steps = game.world().resource::<VmSteps>().0;
    assert_eq!(game.press("down").world().resource::<VmSteps>().0, steps);
    assert_eq!(game.press("down").position().0, 1);
    game.run_script("teleport map 0 (2, 4)");
    assert_eq!(game.press("up").position(), (0, 2, 5, 'N'));
}

#[test]
fn a_chain_of_teleports_is_shown_a_tile_at_a_time() {
    let mut game = game_at(STREET);
    game.set_events("on (2, 2) { teleport map 0 (2, 3) }\non (2, 3) { teleport map 0 (2, 4) }\non (2, 4) { teleport map 0 (2, 5) }");
    game.world_mut().trigger(EnterWorld);
    let row_after = |milliseconds| {
        game.frame(Duration::from_millis(milliseconds));
        game.position().2
    };
    assert_eq!([0, 50, 50, 100].map(row_after), [3, 3, 4, 5]);
}

#[test]
fn an_endless_chain_fails_a_replay_and_can_be_quit() {
    let mut game = game_at(STREET);
    game.set_events("on (2, 3) { teleport map 0 (2, 3) }");
    assert!(
        game.keys("up")
            .err()
            .unwrap()
            .to_string()
            .contains("endless chain")
    );
    assert!(game.press("ctrl+q").has_quit());
}

#[test]
fn faults_in_a_script_are_reported_and_the_party_walks_on() {
    let mut game = game_at(STREET);
    assert!(
        game.run_script("teleport map 40 (1, 1)").messages()[0]
            .contains("map 40, which does not exist")
    );
    let mut campaign = game.world_mut().resource_mut::<Campaign>();
    let record = campaign.maps.get_mut(&MapId(0)).unwrap();
    record.program = Program {
        scripts: vec![vec![Instruction::new(Op(0x77), [])]; 2],
        ..(*record.program).clone()
    }
    .into();
    assert!(game.press("left right").messages()[1].contains("opcode 0x77"));
    assert_eq!(game.press("up").position().2, 3);
}

#[test]
fn a_selector_goes_to_its_handler_or_else_to_its_bank() {
    let mut game = with((watch_for::<ScriptStarted>, |app: &mut App| {
        app.add_service(10, |scene, selector| async move {
            let yes = scene.yes_no().await;
            scene.with(|world| show_line(world, &format!("{selector} {yes}")));
        });
    }));
    assert_eq!(
        game.run_script("service 10").press("y").row(17).trim(),
        "10 true"
    );
    assert!(game.run_script("service 9").shows("Nan Tindle"));
    assert_eq!(
        seen::<ScriptStarted>(&game).last(),
        Some(&ScriptStarted {
            record: 60,
            script: 1
        })
    );
}

#[test]
fn a_service_that_nothing_answers_is_named_and_the_party_walks_on() {
    let mut game = game_at(STREET);
    assert!(game.run_script("service 99").messages()[0].contains("nothing answers service 99"));
    assert_eq!(game.press("up").position().2, 3);
}

#[test]
fn after_a_victory_the_tile_is_scanned_again() {
    let mut game = with(fights_end(Outcome::Won));
    game.state().characters[0].stats.might = 99;
    assert!(
        game.run_script(
            "if victory { label \"Won\" } else { fight 4 5 reserve 6 reserve_count 7 }"
        )
        .shows("Won")
    );
    let encounter = Encounter {
        fixed: true,
        monsters: [4, 5, 0, 0, 0, 0, 0, 0, 0, 0],
        reserve: 6,
        reserve_count: 7,
    };
    assert_eq!(
        seen::<FightEnded>(&game),
        [FightEnded {
            encounter,
            outcome: Outcome::Won
        }]
    );
    assert_ne!(game.state().characters[0].stats.might, 99);
    assert!(!game.press("up").state().square_cleared);
}

#[test]
fn flight_leads_to_the_safe_tile() {
    assert_eq!(
        with(fights_end(Outcome::Fled))
            .run_script("fight 1")
            .position(),
        (0, 7, 2, 'N')
    );
}

#[test]
fn a_flagged_tile_with_no_trigger_is_an_ambush_once() {
    let mut game = with(fights_end(Outcome::Won));
    game.set_events("")
        .world_mut()
        .resource_mut::<Campaign>()
        .maps
        .get_mut(&MapId(0))
        .unwrap()
        .map
        .set_event(Tile::new(2, 3).unwrap(), true);
    game.press("up down up");
    assert_eq!(
        seen::<FightEnded>(&game),
        [FightEnded {
            encounter: default(),
            outcome: Outcome::Won
        }]
    );
}

#[test]
fn loot_is_announced_and_left_behind_with_a_step() {
    let mut game = with(watch_for::<LootLeft>);
    game.run_script("give_item 1; treasure gold 50");
    assert_eq!(
        seen::<LootLeft>(&game)
            .iter()
            .map(|loot| loot.0.gold)
            .collect::<Vec<_>>(),
        [50]
    );
    assert_eq!(game.press("up").state().loot.gold, 0);
}

#[test]
fn a_party_that_has_fallen_goes_back_to_the_title_and_can_start_anew() {
    let mut game = game_at(STREET);
    assert!(
        game.run_script("damage everyone 1000; label \"Never\"")
            .shows("fallen")
            && !game.shows("Never")
    );
    assert!(game.press("space esc").title().is_some() && game.game().is_none());
    assert!(game.press("wait:500 space g").shows("/16"));
}

#[test]
fn an_interlude_waits_until_the_party_is_free() {
    let mut game = game_at(STREET);
    game.run_script("wait")
        .world_mut()
        .resource_mut::<Interludes>()
        .push(|scene| async move { tell(&scene, "Meanwhile").await });
    assert!(!game.press("wait:0").shows("Meanwhile") && game.press("space").shows("Meanwhile"));
    assert!(!game.press("space").shows("Meanwhile"));
}
