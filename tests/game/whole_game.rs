//! Characters, shops, fights, spells and saves together, through the real plugins.

use middlegate::input::Device;
use middlegate::prelude::*;
use tempfile::TempDir;

use crate::player::{DEVICES, Player};
use crate::support::*;

fn market(mut setup: Setup) -> Headless {
    setup.content.mods.push(project("tests/fixtures/market"));
    Headless::new(&setup, ()).unwrap()
}

#[test]
fn one_scenario_ends_the_same_by_keyboard_pad_and_mouse() {
    let [keyboard, pad, mouse] = DEVICES.map(|device| {
        let mut player = Player::new(market(world()), device);
        player.play("space c 6 1 1 1 text:Ash enter esc g ctrl+b ctrl+g z");
        player.play("up y a a space esc esc up a");
        for _ in 0..6 {
            let is_cleric = player.game.row(15).contains("Hob");
            player.play(if is_cleric { "c 1 3 enter" } else { "b" });
        }
        for _ in 0..30 {
            if *player.game.prompt() != Prompt::Command {
                player.play("ctrl+a");
            }
        }
        player
            .play("up text:snuff enter f6 n text:Mine enter down left f8")
            .pick("Mine");
        player.game.state().0.clone()
    });
    let members: Vec<_> = keyboard.members().collect();
    assert_eq!(members.last().unwrap().name.to_string().trim_end(), "Ash");
    assert!(
        members[0].gold < 10 && !members[0].pack[0].is_empty(),
        "the poker is bought"
    );
    assert_eq!(
        (members[3].spell_points + 1, members[0].gems),
        (members[3].max_spell_points, 5)
    );
    assert_eq!(
        (keyboard.world.battles_won, keyboard.place().tile.y()),
        (1, 5)
    );
    assert!(keyboard == pad && keyboard == mouse);
}

#[test]
fn a_character_made_at_the_title_is_there_in_the_next_run() {
    let folder = TempDir::new().unwrap();
    let mut setup = world();
    setup.launch.saves = Some(folder.path().into());
    assert!(
        market(setup.clone())
            .press("space c 6 1 1 1 text:Ash enter ctrl+q")
            .has_quit()
    );
    let mut again = market(setup);
    assert_eq!(
        again.press("space v").dump()["choices"][6]["label"]
            .as_str()
            .unwrap()
            .trim_end(),
        "Ash"
    );
    assert!(again.press("esc g").shows("Ash"));
}

#[test]
fn an_inn_saves_and_is_where_a_fallen_party_returns() {
    let mut player = Player::new(market(setup("0,2,2,N")), Device::Keyboard);
    player.game.state().characters[0].gold = 77;
    player
        .game
        .set_events("on (2, 2) facing west { service 1 }\non (2, 3) { damage everyone 999 }");
    player.play("left y z");
    assert_eq!(
        player
            .game
            .world()
            .resource::<middlegate::save::Saves>()
            .games()
            .len(),
        1
    );
    player.game.state().characters[0].gold = 5;
    player.play("up space i");
    assert_eq!(player.game.state().characters[0].gold, 77);
}

#[test]
fn a_monster_that_is_edited_in_play_is_met_as_it_is_now() {
    let folder = copy_of("tests/fixtures/market");
    let mut setup = setup("0,2,5,S");
    setup.watch = true;
    setup.content.mods.push(folder.path().into());
    let mut game = Headless::new(&setup, ()).unwrap();
    let file = folder.path().join("monsters.toml");
    write(
        &file,
        std::fs::read_to_string(&file)
            .unwrap()
            .replace("\"Rat\"", "\"Vole\""),
    );
    game.until("the reload", |game| !game.messages().is_empty());
    assert!(game.press("up left left").shows("Vole"));
}

#[test]
fn the_side_panel_hints_at_loot_until_it_is_taken_or_left() {
    let mut game = game_at(STREET);
    game.state().loot.gold = 60;
    assert!(game.press("left").shows("Loot: S"));
    assert!(!game.press("right up").shows("Loot"));
}
