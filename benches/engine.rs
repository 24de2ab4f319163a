//! The whole engine, with no window.

mod support;

use std::fs;
use std::path::Path;
use std::time::Duration;

use divan::Bencher;
use divan::counter::ItemsCount;
use middlegate::campaign::{LayerFiles, Layers, OpSpecs};
use middlegate::formats::Rgba;
use middlegate::prelude::*;
use middlegate::{KeyScript, content};
use tempfile::TempDir;

use support::{STREET, setup};

fn main() {
    divan::main();
}

/// From nothing to the first prompt, every file loaded.
#[divan::bench(sample_count = 20)]
fn start() -> Headless {
    Headless::new(&setup(STREET), ()).unwrap()
}

/// A turn: input, rules, scanner, the whole play screen and the picture.
#[divan::bench]
fn key(bencher: Bencher) {
    let mut game = Headless::new(&setup(STREET), ()).unwrap();
    let keys: KeyScript = "left left left left".parse().unwrap();
    bencher
        .counter(ItemsCount::new(4_u8))
        .bench_local(|| _ = game.play(&keys).unwrap());
}

/// One step of the title's attract scene.
#[divan::bench]
fn title_frame(bencher: Bencher) {
    let mut game = Headless::new(
        &Setup {
            launch: default(),
            ..setup(STREET)
        },
        (),
    )
    .unwrap();
    game.wait(Duration::from_secs(5)).unwrap();
    bencher.bench_local(|| game.frame(Duration::from_millis(334)));
}

/// The checks alone, on files that are loaded. `scripts/bench` times the whole command.
#[divan::bench(sample_count = 20)]
fn check(bencher: Bencher) {
    let game = Headless::new(&setup(STREET), ()).unwrap();
    let (world, files) = (
        game.world(),
        LayerFiles::loaded(game.world()).unwrap().unwrap(),
    );
    bencher.bench_local(|| {
        content::check(
            world.resource::<Layers>(),
            &files,
            world.resource::<OpSpecs>(),
        )
    });
}

/// One of two versions of a file.
fn version(name: &str, second: bool) -> Vec<u8> {
    let shade = if second { 0 } else { 255 };
    let png = |width, height| {
        let pixel = |n: u32| {
            if n.is_multiple_of(7) {
                [0, 0, 0, 255]
            } else {
                [shade, shade, shade, 255]
            }
        };
        Rgba {
            width,
            height,
            pixels: (0..width * height).map(pixel).collect(),
        }
        .write_png()
        .unwrap()
    };
    match name {
        "townf.png" => png(208, 60),
        "pictures/town/wall.png" | "pictures/town/door.png" => png(160, 92),
        _ => format!("on (0, 0) {{ label \"{shade}\" }}").into(),
    }
}

/// From writing a mod's file, through the real watcher, to the picture that has taken it up.
#[divan::bench(args = ["townf.png", "pictures/town/wall.png", "00.add.script"], sample_count = 30, sample_size = 1)]
fn save_to_picture(bencher: Bencher, name: &str) {
    let folder = TempDir::new().unwrap();
    let save = |name: &str, bytes| fs::write(folder.path().join(name), bytes).unwrap();
    fs::create_dir_all(folder.path().join(Path::new(name).parent().unwrap())).unwrap();
    for name in [name.to_owned(), name.replace("wall", "door")] {
        save(&name, version(&name, false));
    }
    let mut setup = Setup {
        watch: true,
        ..setup(STREET)
    };
    setup.content.mods.push(folder.path().into());
    let mut game = Headless::new(&setup, ()).unwrap();
    let loaded = |game: &Headless| {
        game.world()
            .get_resource_change_ticks::<Campaign>()
            .unwrap()
            .changed
    };
    let (versions, mut turn) = ([true, false].map(|second| version(name, second)), 0);
    bencher.bench_local(|| {
        let before = loaded(&game);
        save(name, versions[turn % 2].clone());
        turn += 1;
        while loaded(&game) == before {
            std::thread::sleep(LayerFiles::NAP);
            game.frame(Duration::ZERO);
        }
    });
}
