//! What the benchmarks play: the game in the folder `MIDDLEGATE_DATA`, or else the embedded
//! campaign; and folders of saves and mods.
#![allow(dead_code, reason = "each benchmark uses a part")]

use std::fs;
use std::path::PathBuf;

use middlegate::prelude::*;
use tempfile::TempDir;

/// In the first town of either campaign, a street with no script that waits.
pub const STREET: &str = "0,7,6,E";

pub fn data() -> Option<String> {
    std::env::var("MIDDLEGATE_DATA").ok()
}

/// The arguments that name the content.
pub fn content() -> Vec<String> {
    data()
        .map(|data| vec!["--data".into(), data])
        .unwrap_or_default()
}

pub fn setup(at: &str) -> Setup {
    let mut setup = Setup::default().at(at).unwrap();
    setup.content.data.extend(data().map(Into::into));
    setup
}

pub fn game_in(folder: &TempDir) -> Headless {
    let mut setup = setup(STREET);
    setup.launch.saves = Some(folder.path().into());
    Headless::new(&setup, ()).unwrap()
}

/// A game whose party has read this many texts, and written a note for each tenth.
pub fn well_read(folder: &TempDir, entries: u16) -> Headless {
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

/// Installs mods and switches them on. Each adds an item and a script.
pub fn add_mods(folder: &TempDir, count: u8) -> Vec<PathBuf> {
    let names: Vec<_> = (0..count).map(|number| format!("mod{number}")).collect();
    let settings = format!("[mods]\nbuilt_in = {names:?}\ndata = {names:?}");
    fs::write(folder.path().join("settings.toml"), settings).unwrap();
    let install = |(tile, name): (Tile, &String)| {
        let path = folder.path().join("mods").join(name);
        fs::create_dir_all(&path).unwrap();
        fs::write(
            path.join("items.toml"),
            format!("[{name}_key]\nname = \"Key\""),
        )
        .unwrap();
        fs::write(
            path.join("02.add.script"),
            format!("on {tile} {{ give_item {name}_key }}"),
        )
        .unwrap();
        path
    };
    Tile::all().zip(&names).map(install).collect()
}

pub fn add_saves(game: &mut Headless, count: u16) {
    for number in 0..count {
        middlegate::save::save(game.world_mut(), &number.to_string());
    }
}

/// A player's folder with ten times what anyone has: 100 mods, 1,000 saves, and a quick save with
/// 5,000 entries in its journal and 500 notes. It comes with the mods' paths.
pub fn hoard() -> (TempDir, Vec<PathBuf>) {
    let folder = TempDir::new().unwrap();
    add_saves(&mut game_in(&folder), 1000);
    well_read(&folder, 5000).keys("f5").unwrap();
    let mods = add_mods(&folder, 100);
    (folder, mods)
}
