//! Which tunes are played, and the settings that decide it.

use std::fs;
use std::path::Path;

use middlegate::audio::{SOUND, TuneSource, VOLUME, WALK_BEEP};
use middlegate::bevy::audio::{Decodable, Source, Volume};
use middlegate::prelude::*;
use middlegate::settings::Settings;
use tempfile::TempDir;

use crate::support::*;

/// The names of the tunes that have a player, and its volume.
fn playing(game: &mut Headless) -> Vec<(String, Volume)> {
    let world = game.world_mut();
    let mut players = world.query::<(&AudioPlayer<TuneSource>, &PlaybackSettings)>();
    let name = |handle| {
        let tune = &world
            .resource::<Assets<TuneSource>>()
            .get(handle)
            .unwrap()
            .0;
        world
            .resource::<Campaign>()
            .tunes
            .iter()
            .find(|(_, other)| std::sync::Arc::ptr_eq(other, tune))
            .unwrap()
            .0
            .clone()
    };
    let mut playing: Vec<_> = players
        .iter(world)
        .map(|(player, settings)| (name(&player.0), settings.volume))
        .collect();
    playing.sort_by(|a, b| a.0.cmp(&b.0));
    playing
}

fn names(game: &mut Headless) -> Vec<String> {
    playing(game).into_iter().map(|(name, _)| name).collect()
}

fn with_saves(folder: &Path) -> Headless {
    let mut setup = Setup::default();
    setup.launch.saves = Some(folder.into());
    Headless::new(&setup, ()).unwrap()
}

fn values(game: &Headless) -> [u8; 3] {
    [SOUND, WALK_BEEP, VOLUME].map(|setting| game.world().resource::<Settings>().get(setting))
}

#[test]
fn the_title_has_music_until_the_game_begins() {
    let mut game = title();
    assert_eq!(names(&mut game), ["title"]);
    assert!(names(game.press("space o s")).is_empty());
    assert_eq!(names(game.press("s")), ["title"]);
    assert!(names(game.press("esc g")).is_empty());
}

#[test]
fn each_switch_gates_its_own_tunes_and_players_do_not_pile_up() {
    for (keys, expected) in [
        ("", &["0", "5"][..]),
        ("s", &["0"]),
        ("w", &["5"]),
        ("s w", &[]),
    ] {
        let mut game = title();
        game.press(&format!("space o {keys} esc g up down up"))
            .run_script("sound 5");
        assert_eq!(names(&mut game), expected, "{keys}");
    }
}

#[test]
fn the_volume_reaches_the_players() {
    let mut game = title();
    assert_eq!(
        playing(game.press("space o down down down left left esc g up"))[0].1,
        Volume::Linear(0.25)
    );
}

#[test]
fn all_ten_tunes_reach_bevys_audio_as_sound_of_their_length() {
    let game = title();
    for number in 0..10 {
        let tune = game.world().resource::<Campaign>().tunes[&number.to_string()].clone();
        let decoder = TuneSource(tune.clone()).decoder();
        let (rate, samples) = (decoder.sample_rate(), decoder.collect::<Vec<_>>());
        assert!((samples.len() as f32 / rate as f32 - tune.duration().as_secs_f32()).abs() < 0.001);
        assert!(
            samples.iter().any(|sample| sample.abs() > 0.01),
            "tune {number} is silent"
        );
    }
}

#[test]
fn settings_are_written_when_changed_and_read_at_the_next_start() {
    let folder = TempDir::new().unwrap();
    let saves = folder.path().join("new");
    with_saves(&saves).press("space o esc");
    assert!(!saves.join("settings.toml").exists());
    assert_eq!(
        with_saves(&saves).press("space o w v").messages(),
        ["Settings saved"]
    );
    let file = fs::read_to_string(saves.join("settings.toml")).unwrap();
    assert!(
        file.starts_with("version = 1\n")
            && file.contains("sound = true\nwalk_beep = false\nvolume = 8\n"),
        "{file}"
    );
    assert_eq!(values(&with_saves(&saves)), [1, 0, 8]);
}

#[test]
fn writing_keeps_comments_and_the_keys_of_absent_mods() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("settings.toml");
    write(
        &path,
        "\u{FEFF}# Mine\r\nvolume = 2 # quiet\r\n\r\nweather = true\r\n",
    );
    assert_eq!(
        values(with_saves(folder.path()).press("space o v")),
        [1, 1, 3]
    );
    let text = fs::read_to_string(path).unwrap();
    assert!(
        ["# Mine", "volume = 3 # quiet", "weather = true"]
            .iter()
            .all(|kept| text.contains(kept)),
        "{text}"
    );
}

#[test]
fn a_settings_file_that_is_not_understood_is_reported_and_left_alone() {
    for (text, cause) in [
        ("sound = true\nvolume = = 3", "line 2"),
        ("version = 2\nvolume = 1", "newer version"),
    ] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("settings.toml");
        write(&path, text);
        let mut game = with_saves(folder.path());
        assert!(game.messages()[0].contains("settings.toml") && game.messages()[0].contains(cause));
        assert_eq!(values(game.press("space o s")), [0, 1, 7]);
        assert!(game.messages()[1].contains("not saved"));
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn one_bad_value_spares_the_others() {
    let folder = TempDir::new().unwrap();
    write(
        folder.path().join("settings.toml"),
        "sound = false\nvolume = 11",
    );
    let game = with_saves(folder.path());
    assert_eq!(values(&game), [0, 1, 7]);
    assert!(game.messages()[0].contains("`volume` must be a whole number from 0 to 10"));
}

#[test]
fn only_the_controls_screen_carries_a_game_s_switches_to_the_settings() {
    let folder = TempDir::new().unwrap();
    write(folder.path().join("settings.toml"), "sound = false");
    let mut game = with_saves(folder.path());
    game.press("space c esc c esc g");
    assert_eq!(values(&game), [0, 1, 7]);
    assert_eq!(values(game.press("c 1 2 esc")), [1, 0, 7]);
}
