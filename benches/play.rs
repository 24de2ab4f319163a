//! Features through the plugins, each with as much as a player has and with far more.

use std::fs;

use divan::Bencher;
use middlegate::KeyScript;
use middlegate::prelude::*;
use tempfile::TempDir;

fn main() {
    divan::main();
}

fn game_in(folder: &TempDir) -> Headless {
    let mut setup = Setup::default().at("0,7,6,E").unwrap();
    setup
        .content
        .data
        .extend(std::env::var_os("MIDDLEGATE_DATA").map(Into::into));
    setup.launch.saves = Some(folder.path().into());
    Headless::new(&setup, ()).unwrap()
}

/// A game whose party has read this many texts, and written a note for each tenth.
fn well_read(folder: &TempDir, entries: u16) -> Headless {
    let mut game = game_in(folder);
    let mut state = game.world_mut().resource_mut::<Game>();
    for number in 0..entries {
        state.record(&format!(
            "Sign {number}: the lamp is lit at dusk,\nand the ferry leaves after supper."
        ));
        let (map, tile) = (MapId(number / 2560), Tile::from_byte((number / 10) as u8));
        state.set_note(Place { map, tile }, "Something to come back to");
        state.world.automap.visit(map, tile);
    }
    game
}

fn repeat(bencher: Bencher, mut game: Headless, keys: &str) {
    let keys: KeyScript = keys.parse().unwrap();
    bencher.bench_local(|| _ = game.play(&keys).unwrap());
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
    for number in 0..saves {
        middlegate::save::save(game.world_mut(), &number.to_string());
    }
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

/// From nothing to the first prompt, with this many mods on. Each adds an item and a script.
#[divan::bench(args = [0, 10, 100], sample_count = 10)]
fn start_with_mods(bencher: Bencher, mods: u8) {
    let folder = TempDir::new().unwrap();
    let names: Vec<_> = (0..mods).map(|number| format!("mod{number}")).collect();
    for (tile, name) in Tile::all().zip(&names) {
        let path = folder.path().join("mods").join(name);
        fs::create_dir_all(&path).unwrap();
        fs::write(
            path.join("items.toml"),
            format!("[{name}_key]\nname = \"Key\""),
        )
        .unwrap();
        fs::write(
            path.join("01.add.script"),
            format!("on {tile} {{ give_item {name}_key }}"),
        )
        .unwrap();
    }
    fs::write(
        folder.path().join("settings.toml"),
        format!("[mods]\nbuilt_in = {names:?}\ndata = {names:?}"),
    )
    .unwrap();
    assert_eq!(
        game_in(&folder).world().resource::<Campaign>().mods.len(),
        names.len()
    );
    bencher.bench_local(|| game_in(&folder));
}
