//! Saving, loading, autosaves and wipe-outs.

use std::fs;
use std::path::{Path, PathBuf};

use middlegate::formats::Condition;
use middlegate::input::Device;
use middlegate::prelude::*;
use middlegate::save::Saves;
use tempfile::TempDir;

use crate::player::Player;
use crate::support::*;

fn slots(game: &Headless) -> Vec<String> {
    let listed = game.world().resource::<Saves>().games();
    listed.into_iter().map(|listed| listed.slot).collect()
}

fn file_in(folder: &Path, name: &str) -> PathBuf {
    let mut entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    entries
        .find(|entry| entry.file_name() == name)
        .unwrap()
        .into_path()
}

fn title_saving_in(folder: &Path) -> Headless {
    let mut setup = world();
    setup.launch.saves = Some(folder.into());
    Headless::new(&setup, ()).unwrap()
}

#[test]
fn a_quick_save_restores_everything_in_another_run() {
    let folder = TempDir::new().unwrap();
    let mut game = game_saving_in(STREET, folder.path());
    game.run_script("everyone.gold += 7; roll 100; block \"A clue.\"; stop");
    game.state().set_mod_data("absent", &[1, 2]).unwrap();
    let saved = game.press("up left right f5").state().0.clone();
    game.press("up left ctrl+q");

    let mut again = title_saving_in(folder.path());
    assert_eq!(again.press("f9").state().0, saved);
    assert_eq!(
        (again.prompt(), again.title().is_none()),
        (&Prompt::Command, true)
    );
    assert_eq!(
        title_saving_in(folder.path())
            .press("space enter")
            .position(),
        (0, 2, 4, 'W'),
        "Continue"
    );
}

#[test]
fn loading_does_not_run_the_tile_s_script_again() {
    let mut game = game_at(STREET);
    let gold = game
        .run_script("everyone.gold += 7")
        .press("f5")
        .state()
        .characters[0]
        .gold;
    assert_eq!(game.press("f9 esc").state().characters[0].gold, gold);
}

#[test]
fn only_a_free_party_saves_but_any_prompt_loads() {
    let mut game = game_at(STREET);
    game.press("f5 up").run_script("yes_no").press("f5");
    assert!(
        game.messages()
            .concat()
            .contains("only while the party is free")
    );
    assert_eq!(game.press("f9").position().2, 2);
    let picture = game.press("wait:20000").picture();
    assert_eq!(
        game.press("tab f9 wait:20000").picture(),
        picture,
        "the menu is gone"
    );

    game.set_events("on (2, 3) { teleport 0 (2, 3) }");
    game.world_mut()
        .resource_mut::<middlegate::input::ScriptedKeys>()
        .push_back(middlegate::input::Action::Forward.into());
    game.frame(default());
    game.frame(default());
    assert_eq!(game.prompt().name(), "pause");
    assert_eq!(game.press("f9").position().2, 2, "an endless chain");
}

#[test]
fn named_saves_are_made_replaced_loaded_and_deleted() {
    let mut player = Player::new(game_at(STREET), Device::Keyboard);
    player.play("f6 n text:../Mine enter up f6 n enter up");
    assert_eq!(slots(&player.game), ["Tallowmere 1", "../Mine"]);
    player
        .play("f6")
        .pick("../Mine")
        .play("n esc f8")
        .pick("../Mine");
    assert_eq!(player.game.position().2, 2);
    player
        .play("right f6")
        .pick("../Mine")
        .play("y left f8")
        .pick("../Mine");
    assert_eq!(player.game.position().3, 'E');
    player.play("f6 d").pick("../Mine").play("y esc esc");
    assert_eq!(slots(&player.game), ["Tallowmere 1"]);
}

#[test]
fn changing_maps_and_quitting_save_by_themselves() {
    let folder = TempDir::new().unwrap();
    let mut game = game_saving_in(STREET, folder.path());
    assert!(slots(game.press("up down")).is_empty());
    assert_eq!(
        slots(
            game.set_events("on (2, 3) { teleport 1 (7, 3) }")
                .press("up")
        ),
        ["auto 1"]
    );
    game.press("up");
    game.set_events("on (7, 5) { everyone.gold += 1; yes_no }")
        .press("up ctrl+q");
    let position = title_saving_in(folder.path()).press("space r").position();
    assert_eq!(position, (1, 7, 4, 'N'), "the last free moment");
}

#[test]
fn a_game_in_which_nothing_happened_pushes_out_no_autosave() {
    let folder = TempDir::new().unwrap();
    assert!(slots(game_saving_in(STREET, folder.path()).press("ctrl+q")).is_empty());
}

#[test]
fn a_damaged_save_falls_back_and_says_so() {
    let folder = TempDir::new().unwrap();
    let mut game = game_saving_in(STREET, folder.path());
    game.press("f5 up f5 up");
    let file = file_in(folder.path(), "quick.save");
    write(&file, &fs::read(&file).unwrap()[..500]);
    assert_eq!(game.press("f9").position().2, 2);
    assert!(
        game.messages()
            .concat()
            .contains("Loaded the copy before it"),
        "{:?}",
        game.messages()
    );
}

#[test]
fn a_folder_that_cannot_be_written_is_reported() {
    let folder = TempDir::new().unwrap();
    write(folder.path().join("file"), "");
    let mut game = game_saving_in(STREET, &folder.path().join("file/saves"));
    assert!(game.press("f5").messages().concat().contains("Not saved"));
    assert!(game.press("f9").messages().concat().contains("Not loaded"));
    assert_eq!(game.press("up").position().2, 3);
}

#[test]
fn a_player_whose_game_cannot_be_saved_leaves_only_at_the_second_asking() {
    let folder = TempDir::new().unwrap();
    let obstacle = folder.path().join("file");
    write(&obstacle, "");
    let start = || game_saving_in(STREET, &obstacle.join("saves"));

    let mut game = start();
    assert!(!game.press("up ctrl+q").has_quit());
    assert!(game.messages().concat().contains("Leave again"));
    assert!(
        !game.press("left ctrl+q").has_quit(),
        "there is more to lose"
    );
    assert!(game.press("ctrl+q").has_quit());

    let mut player = Player::new(start(), Device::Keyboard);
    assert_eq!(
        player.play("up tab").pick("Title screen").game.position().2,
        3
    );
    assert!(
        player
            .play("tab")
            .pick("Title screen")
            .game
            .title()
            .is_some()
    );

    let mut game = start();
    game.press("up").world_mut().write_message(AppExit::error());
    game.frame(default());
    assert!(game.has_quit());

    let mut game = start();
    game.press("up ctrl+q");
    fs::remove_file(&obstacle).unwrap();
    assert!(game.press("ctrl+q").has_quit());
    assert_eq!(slots(&game), ["auto 1"]);
}

#[test]
fn a_save_names_a_missing_mod_and_keeps_its_things() {
    let folder = TempDir::new().unwrap();
    let mut with_mod = setup(STREET);
    with_mod.launch.saves = Some(folder.path().into());
    with_mod.content.mods.push(project("examples/dungeon"));
    let mut game = Headless::new(&with_mod, ()).unwrap();
    let item = *game
        .world()
        .resource::<Campaign>()
        .items
        .keys()
        .next_back()
        .unwrap();
    game.state().characters[0].pack[0].id.0 = item;
    let name = game.press("f5").world().resource::<Campaign>().mods[0]
        .name
        .clone();

    let mut without = game_saving_in(STREET, folder.path());
    assert!(
        without
            .press("f9 1 esc f5")
            .messages()
            .concat()
            .contains(&name)
    );
    assert_eq!(game.press("f9").state().characters[0].pack[0].id.0, item);
    assert!(!game.messages().concat().contains("not loaded"));
}

#[test]
fn after_a_wipe_out_the_player_picks_the_inn_or_a_save() {
    let fall = |game: &mut Headless| {
        game.state()
            .each_member(|member| member.condition = Condition::DEAD);
        game.press("left space");
    };
    let mut player = Player::new(game_at(STREET), Device::Keyboard);
    player.play("up f5 up");
    fall(&mut player.game);
    player.pick("Return to the last inn");
    let state = player.game.state().0.clone();
    assert_eq!(
        (
            player.game.position().2,
            state.world.deaths,
            state.is_wiped_out()
        ),
        (2, 1, false)
    );
    assert!(
        state
            .world
            .automap
            .visited(MapId(0), Tile::new(2, 4).unwrap())
    );

    fall(&mut player.game);
    assert_eq!(player.pick("quick").game.position().2, 3);
    fall(&mut player.game);
    assert!(player.play("esc").game.title().is_some());
}

#[test]
fn quitting_in_a_shop_keeps_what_was_bought() {
    let folder = TempDir::new().unwrap();
    let mut setup = setup("0,2,2,N");
    setup.launch.saves = Some(folder.path().into());
    setup.content.mods.push(project("tests/fixtures/market"));
    Headless::new(&setup, ())
        .unwrap()
        .press("up y a a space ctrl+q");
    assert_eq!(
        title_saving_in(folder.path())
            .press("space r")
            .state()
            .characters[0]
            .gold,
        5
    );
}

#[test]
fn a_name_in_other_letter_case_replaces_the_save() {
    let mut game = game_at(STREET);
    assert_eq!(
        slots(game.press("f5 up f6 n text:QUICK enter y down")),
        ["quick"]
    );
    assert_eq!(game.press("f9").position().2, 3);
}

#[test]
fn the_title_s_characters_can_be_deleted_and_a_damaged_file_of_them_is_reported() {
    let folder = TempDir::new().unwrap();
    let count = |game: &mut Headless| {
        game.press("space v").dump()["choices"]
            .as_array()
            .unwrap()
            .len()
    };
    title_saving_in(folder.path()).press("space c 6 1 1 1 text:Ash enter");
    assert_eq!(count(&mut title_saving_in(folder.path())), 7);
    title_saving_in(folder.path()).press("space g g ctrl+d y");
    assert_eq!(count(&mut title_saving_in(folder.path())), 6);

    write(
        file_in(folder.path(), "characters made at the title.save"),
        "oops",
    );
    let mut game = title_saving_in(folder.path());
    assert!(game.messages().concat().contains("the copy before it") && count(&mut game) == 7);
}

#[test]
fn saves_are_never_written_in_the_owner_s_copy() {
    let copy = copy_of(&WORLD);
    let mut setup = Setup::default();
    setup.content.data.push(copy.path().into());
    setup.launch.saves = Some(copy.path().join("new/saves"));
    let error = Headless::new(&setup, ()).err().unwrap();
    assert!(
        error.to_string().contains("inside the game's folder") && !copy.path().join("new").exists()
    );
}
