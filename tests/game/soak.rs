//! Random keys, buttons and clicks, with saves, loads and reloads among them.
//!
//! `SOAK=1000000` sets how many, and `MIDDLEGATE_DATA` plays another campaign than the embedded one.

use middlegate::prelude::*;
use middlegate::rules::Rng;
use tempfile::TempDir;

use crate::support::*;

const KEYS: &str = "up up up up up up up up down left right left right space space space y y n enter enter esc esc \
    backspace 1 2 3 4 5 6 7 8 a a a b c d e f g h i j k l m o p r s t u v w x z ctrl+a ctrl+a ctrl+b tab f2 f5 f6 f8 f9 f10 \
    pad:up pad:up pad:down pad:left pad:right pad:south pad:south pad:south pad:east pad:north pad:west pad:lb pad:rb \
    click:right wait:130";
/// How long a party stays before a new one starts somewhere else.
const STAY: u32 = 500;

fn resident_kib() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status
        .split("VmRSS:")
        .nth(1)?
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}

/// A new game on any tile of any map, with the default settings.
fn start_anywhere(game: &mut Headless, rng: &mut Rng) {
    let world = game.world_mut();
    let maps: Vec<_> = world.resource::<Campaign>().maps.keys().copied().collect();
    let tiles: Vec<_> = Tile::all().collect();
    let start = middlegate::formats::Start {
        map: maps[usize::from(rng.below(maps.len() as u16))],
        tile: tiles[usize::from(rng.below(256))],
        facing: Facing::ALL[usize::from(rng.below(4))],
    };
    // Here saves live in memory, where they would pass for a leak.
    let saves = world.resource::<middlegate::save::Saves>();
    for old in saves.games().iter().skip(10) {
        saves.delete(&old.slot).unwrap();
    }
    middlegate::input::Keymap::reset(&mut world.resource_mut());
    world.insert_resource(middlegate::play::Seed(rng.0));
    Game::begin(world, start).unwrap();
}

#[test]
fn random_input_never_panics_or_leaves_no_way_on() {
    let count: u32 = std::env::var("SOAK").map_or(4000, |count| count.parse().unwrap());
    let (keys, folder): (Vec<_>, _) = (KEYS.split_whitespace().collect(), TempDir::new().unwrap());
    write(folder.path().join("wording.toml"), "panel_move = 'Walk'");
    let mut setup = Setup {
        watch: true,
        ..default()
    };
    setup
        .content
        .data
        .extend(std::env::var_os("MIDDLEGATE_DATA").map(Into::into));
    setup.content.mods.push(folder.path().into());
    let (mut game, mut rng) = (Headless::new(&setup, ()).unwrap(), Rng(count));
    for turn in 1..=count {
        if game.has_quit() {
            game.resume();
        }
        if turn % STAY == 0 {
            start_anywhere(&mut game, &mut rng);
        }
        if turn % (3 * STAY + 7) == 0 {
            write(
                folder.path().join("wording.toml"),
                format!("panel_move = '{turn}'"),
            );
        }
        let (x, y) = (rng.below(320), rng.below(200));
        let key = match rng.below(8) {
            0 => format!("point:{x},{y} click:{x},{y}"),
            _ => keys[usize::from(rng.below(keys.len() as u16))].into(),
        };
        game.keys(&key)
            .unwrap_or_else(|error| panic!("turn {turn}, {key}: {error}"));
        assert!(
            game.has_quit() || *game.prompt() != Prompt::None,
            "turn {turn}, {key}"
        );
        if turn % 100_000 == 0 {
            println!("{turn} inputs: {:?} KiB resident", resident_kib());
        }
    }
}
