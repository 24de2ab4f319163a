//! Features through the plugins, each with as much as a player has and with far more.

mod support;

use std::process::Command;

use divan::Bencher;
use middlegate::KeyScript;
use middlegate::prelude::*;
use tempfile::TempDir;

use support::*;

fn main() {
    divan::main();
}

fn repeat(bencher: Bencher, mut game: Headless, keys: &str) {
    let keys: KeyScript = keys.parse().unwrap();
    bencher.bench_local(|| _ = game.play(&keys).unwrap());
}

/// A turn and a turn back, with the minimap in the side panel.
#[divan::bench]
fn minimap(bencher: Bencher) {
    let folder = TempDir::new().unwrap();
    let mut game = game_in(&folder);
    game.keys("v").unwrap();
    repeat(bencher, game, "left right");
}

/// Opening a screen and closing it: the sheet, the party, the menu and the options.
#[divan::bench(args = ["1", "q", "tab", "f10"])]
fn screen(bencher: Bencher, key: &str) {
    repeat(
        bencher,
        game_in(&TempDir::new().unwrap()),
        &format!("{key} esc"),
    );
}

#[divan::bench(args = [100, 5000])]
fn journal(bencher: Bencher, entries: u16) {
    repeat(
        bencher,
        well_read(&TempDir::new().unwrap(), entries),
        "j esc",
    );
}

#[divan::bench(args = [100, 5000])]
fn map(bencher: Bencher, entries: u16) {
    repeat(
        bencher,
        well_read(&TempDir::new().unwrap(), entries),
        "m esc",
    );
}

/// With the disk's sync.
#[divan::bench(args = [100, 5000], sample_count = 30)]
fn save(bencher: Bencher, entries: u16) {
    let folder = TempDir::new().unwrap();
    repeat(bencher, well_read(&folder, entries), "f5");
}

#[divan::bench(args = [100, 5000], sample_count = 30)]
fn load(bencher: Bencher, entries: u16) {
    let folder = TempDir::new().unwrap();
    let mut game = well_read(&folder, entries);
    game.keys("f5").unwrap();
    repeat(bencher, game, "f9");
}

#[divan::bench(args = [10, 1000], sample_count = 20)]
fn list_of_saves(bencher: Bencher, saves: u16) {
    let folder = TempDir::new().unwrap();
    let mut game = game_in(&folder);
    add_saves(&mut game, saves);
    repeat(bencher, game, "f8 esc");
}

/// One member's command in a fight, and the monsters' turns that follow it.
#[divan::bench]
fn fight_turn(bencher: Bencher) {
    let folder = TempDir::new().unwrap();
    let mut game = game_in(&folder);
    game.world_mut()
        .resource_mut::<Interludes>()
        .push(|scene| async move {
            let encounter = Encounter {
                fixed: true,
                monsters: [1; 10],
                ..default()
            };
            middlegate::event_vm::fight(&scene, encounter).await;
        });
    game.keys("wait:0 a").unwrap();
    let block: KeyScript = "b".parse().unwrap();
    bencher.bench_local(|| {
        game.world_mut()
            .resource_mut::<Game>()
            .each_member(|member| member.hit_points = 900);
        game.play(&block).unwrap();
    });
}

/// From nothing to the first prompt, with this many mods on.
#[divan::bench(args = [0, 10, 100], sample_count = 10)]
fn start_with_mods(bencher: Bencher, mods: u8) {
    let folder = TempDir::new().unwrap();
    let paths = add_mods(&folder, mods);
    assert_eq!(
        game_in(&folder).world().resource::<Campaign>().mods.len(),
        paths.len()
    );
    bencher.bench_local(|| game_in(&folder));
}

/// Whole commands on the [`hoard`]: `check` of its mods; and `replay`, which goes on from the
/// newest save, opens the journal, the map and the list of saves, and saves.
#[divan::bench(args = ["check", "replay"], sample_count = 10)]
fn command_with_much(bencher: Bencher, name: &str) {
    let (folder, mods) = hoard();
    let mut command = Command::new(env!("CARGO_BIN_EXE_middlegate"));
    command.arg(name).args(content());
    if name == "check" {
        mods.iter()
            .for_each(|path| _ = command.arg("--mod").arg(path));
    } else {
        command
            .args(["--keys", "space r j esc m esc f8 esc f5", "--saves"])
            .arg(folder.path());
    }
    bencher.bench_local(|| assert!(command.output().unwrap().status.success()));
}
