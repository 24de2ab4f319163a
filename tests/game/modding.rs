//! The modder's commands, and mods in play.

use std::fs;

use middlegate::prelude::*;
use tempfile::TempDir;

use crate::support::*;

fn with_mods(at: &str, mods: &[&std::path::Path]) -> Headless {
    let mut setup = setup(at);
    setup.content.mods = mods.iter().map(|&path| path.into()).collect();
    Headless::new(&setup, ()).unwrap()
}

#[test]
fn a_new_mod_checks_clean_and_plays_beside_another() {
    let folder = TempDir::new().unwrap();
    let (new, dungeon) = (folder.path().join("first mod"), project("examples/dungeon"));
    succeed(middlegate().arg("new").arg(&new));
    let report = succeed(
        middlegate()
            .args(["check", "--mod"])
            .arg(&new)
            .arg("--mod")
            .arg(&dungeon),
    );
    assert_eq!(report.trim(), "0 errors, 0 warnings");

    let mut game = with_mods("0,7,4,W", &[&new, &dungeon]);
    assert!(game.press("y up up up up").shows("A visitor!"));
    let acorn = game
        .world()
        .resource::<Campaign>()
        .names
        .item("lucky_acorn")
        .unwrap();
    assert!(
        game.state()
            .members()
            .any(|member| member.pack.iter().any(|slot| slot.id == acorn))
    );
    assert!(with_mods("Burrow,8,7,W", &[&new]).shows("Feet"));
}

#[test]
fn check_points_at_a_mistake_and_fails() {
    let folder = TempDir::new().unwrap();
    write(
        folder.path().join("00.add.script"),
        "\non (1, 1) { teleport heron_marshes (1, 1) }",
    );
    let output = middlegate()
        .args(["check", "--mod"])
        .arg(folder.path())
        .output()
        .unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        ["00.add.script:2", "^^^", "heron_marches", "1 error"]
            .iter()
            .all(|part| report.contains(part)),
        "{report}"
    );
}

#[test]
fn an_unpacked_campaign_plays_as_the_packed_one() {
    let folder = TempDir::new().unwrap();
    succeed(middlegate().arg("unpack").arg(folder.path()));
    let mut setup = Setup::default();
    setup.content.data = vec![folder.path().into()];
    let keys = "space g up up up up up up space y space";
    let mut unpacked = Headless::new(&setup, ()).unwrap();
    let mut packed = Headless::new(&Setup::default(), ()).unwrap();
    assert_eq!(unpacked.press(keys).dump(), packed.press(keys).dump());
    assert_eq!(unpacked.picture(), packed.picture());
}

#[test]
fn new_and_unpack_leave_a_folder_with_files_alone() {
    let folder = TempDir::new().unwrap();
    write(folder.path().join("mod.toml"), "mine");
    for command in ["new", "unpack"] {
        assert_eq!(
            middlegate()
                .arg(command)
                .arg(folder.path())
                .output()
                .unwrap()
                .status
                .code(),
            Some(1)
        );
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        assert_eq!(fs::read(folder.path().join("mod.toml")).unwrap(), b"mine");
    }
}

#[test]
fn the_example_dungeon_can_be_played_to_its_reward() {
    let mut game = with_mods("0,1,7,N", &[&project("examples/dungeon")]);
    game.press("y up up up up up up up up up up y up up up up up up up up space text:holes enter space up up y");
    assert_eq!(game.position(), (0, 1, 6, 'N'));
    let cloak = game
        .world()
        .resource::<Campaign>()
        .names
        .item("moth_cloak")
        .unwrap();
    assert!(
        game.state()
            .members()
            .any(|member| member.pack.iter().any(|slot| slot.id == cloak))
    );
    assert_eq!(game.messages(), [""; 0]);
}
