//! The player's folder of mods, and their copies of the game.

use std::path::{Path, PathBuf};

use middlegate::formats::Roster;
use middlegate::input::Device;
use middlegate::prelude::*;
use middlegate_media::testing::{Form, read_folder};
use tempfile::TempDir;

use crate::player::Player;
use crate::support::*;

fn mods(game: &Headless) -> Vec<String> {
    let mods = &game.world().resource::<Campaign>().mods;
    mods.iter().map(|manifest| manifest.name.clone()).collect()
}

fn drop_on(game: &mut Headless, paths: &[PathBuf]) {
    let window = Entity::PLACEHOLDER;
    let drops = paths.iter().map(|path| FileDragAndDrop::DroppedFile {
        window,
        path_buf: path.clone(),
    });
    game.world_mut().write_message_batch(drops);
    game.press("wait:0");
}

fn built_in_saving_in(folder: &Path) -> Headless {
    let mut setup = Setup::default();
    setup.launch.saves = Some(folder.into());
    Headless::new(&setup, ()).unwrap()
}

fn name(game: &Headless) -> &str {
    &game.world().resource::<Campaign>().profile.name
}

#[test]
fn mods_are_switched_on_and_ordered_in_play_and_stay_so() {
    let folder = TempDir::new().unwrap();
    for name in ["one", "two"] {
        write(
            folder.path().join(format!("mods/{name}/wording.toml")),
            format!("command_rest = '{name}'"),
        );
    }
    let mut player = Player::new(game_saving_in(STREET, folder.path()), Device::Keyboard);
    player
        .play("f10 m")
        .pick("one")
        .pick("two")
        .play("esc esc left");
    assert!(player.game.shows("R two"));
    player.play("f10 m right esc esc left");
    assert_eq!(mods(&player.game), ["two", "one"]);
    assert!(game_saving_in(STREET, folder.path()).shows("R one"));
    player.play("f10 m").pick("one");
    assert_eq!(mods(&game_saving_in(STREET, folder.path())), ["two"]);
}

#[test]
fn a_broken_mod_is_named_and_the_game_goes_on_without_it() {
    let folder = TempDir::new().unwrap();
    write(folder.path().join("mods/bad/scripts/00.add.script"), "on (");
    let mut player = Player::new(game_saving_in(STREET, folder.path()), Device::Keyboard);
    player.play("f10 m").pick("bad");
    assert!(
        player.game.messages().concat().contains("00.add.script") && mods(&player.game).is_empty()
    );

    write(
        folder.path().join("settings.toml"),
        "[mods]\ndata = ['bad', 'gone']",
    );
    let mut game = game_saving_in(STREET, folder.path());
    assert!(
        game.messages().concat().contains("00.add.script"),
        "{:?}",
        game.messages()
    );
    assert_eq!(game.press("up").position().2, 3);

    write(
        folder.path().join("mods/good/wording.toml"),
        "solid = 'Oof'",
    );
    write(
        folder.path().join("settings.toml"),
        "[mods]\ndata = ['good', 'bad']",
    );
    let mut player = Player::new(game_saving_in(STREET, folder.path()), Device::Keyboard);
    assert_eq!(mods(&player.play("f10 m").pick("bad").game), ["good"]);
}

#[test]
fn a_dropped_copy_is_played_and_listed_from_then_on() {
    let (folder, copy) = (TempDir::new().unwrap(), copy_of(&WORLD));
    let profile = copy.path().join("campaign.toml");
    write(
        &profile,
        std::fs::read_to_string(&profile)
            .unwrap()
            .replace("The Last Lamplighter", "Another"),
    );
    let mut game = built_in_saving_in(folder.path());
    let built_in = name(&game).to_owned();
    game.press("space g left");
    drop_on(&mut game, &[copy.path().into()]);
    assert!(name(&game) != built_in && game.title().is_some());

    let mut again = built_in_saving_in(folder.path());
    assert_eq!(
        again.press("space r").position().3,
        'W',
        "the game that was left is saved"
    );
    assert_eq!(
        name(built_in_saving_in(folder.path()).press("space d 1")),
        name(&game)
    );
    assert_eq!(name(game.press("space d b")), built_in);
}

#[test]
fn dropping_what_is_no_game_says_so_and_loses_nothing() {
    let (mut game, folder) = (game_at(STREET), TempDir::new().unwrap());
    write(folder.path().join("notes.txt"), "milk");
    drop_on(game.press("up"), &[folder.path().join("notes.txt")]);
    assert!(game.messages().concat().contains("notes.txt"));
    assert_eq!(game.position().2, 3);
}

#[test]
fn a_dropped_roster_is_imported_and_left_as_it_was() {
    let (mut game, folder) = (game_at(STREET), TempDir::new().unwrap());
    let mut roster: Roster = game.world().resource::<Campaign>().roster.clone().unwrap();
    (
        roster.world.party,
        roster.world.battles_won,
        roster.characters[2].gold,
    ) = (vec![2, 0], 31, 4321);
    let (path, bytes) = (folder.path().join("ROSTER.DAT"), roster.write().unwrap());
    write(&path, &bytes);
    drop_on(&mut game, std::slice::from_ref(&path));
    let state = game.press("f5").state().0.clone();
    assert_eq!(
        (
            state.members().map(|it| it.gold).next(),
            state.world.battles_won
        ),
        (Some(4321), 31)
    );
    assert_eq!(std::fs::read(path).unwrap(), bytes);
}

#[test]
fn every_form_of_the_campaign_plays_the_gate_scene_and_a_fight() {
    let files = read_folder(&project("assets/campaign/packed"));
    let play = |data: Vec<PathBuf>| {
        let mut setup = Setup::default().at("0,7,15,N").unwrap();
        setup.content.data = data;
        let mut game = Headless::new(&setup, ()).unwrap();
        let gate = (game.screen(), game.picture());
        assert_eq!(game.press("y").position().0, 1);
        game.run_script("if victory { end }; fight 1").press("a");
        let fight = (game.screen(), game.picture());
        game.fight_on();
        assert_eq!(game.state().world.battles_won, 1);
        (gate, fight, game.state().characters.clone())
    };
    let (gate, fight, party) = play(Vec::new());
    for form in Form::ALL {
        let folder = TempDir::new().unwrap();
        let (its_gate, its_fight, its_party) = play(form.write(&files, folder.path()));
        assert_eq!(
            (&its_gate.0, &its_fight.0, &its_party),
            (&gate.0, &fight.0, &party),
            "{form:?}"
        );
        assert!(
            form.is_dos() || (its_gate.1 == gate.1 && its_fight.1 == fight.1),
            "{form:?}"
        );
    }
}

#[test]
fn a_mod_that_has_left_the_folder_is_named() {
    let folder = TempDir::new().unwrap();
    write(
        folder.path().join("settings.toml"),
        "[mods]\ndata = ['gone']",
    );
    let game = game_saving_in(STREET, folder.path());
    assert_eq!(
        game.messages(),
        ["The mod gone is on, but is not in the mods folder"]
    );
}
