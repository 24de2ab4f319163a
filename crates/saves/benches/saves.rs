//! Saving, loading and listing, with journals of several lengths.

use std::fs;
use std::time::SystemTime;

use divan::Bencher;
use middlegate_formats::{MapId, Place, Rgba, Tile};
use middlegate_rules::Game;
use middlegate_saves::{About, Save, Store};

const ENTRIES: [u16; 2] = [0, 5000];

fn main() {
    divan::main();
}

/// A game that has been all over 60 maps, and has just left an inn.
fn long_game(entries: u16) -> Save {
    let mut game = Game::default();
    for number in 0..entries {
        let (map, tile) = (MapId(number % 60), Tile::from_byte((number / 60) as u8));
        game.move_to(Place { map, tile });
        game.map_tile();
        game.record(&format!(
            "A sign, the {number}th of its kind, says:\n\"The lamp is lit at dusk, and the ferry \
             leaves when the heron has had its supper.\""
        ));
    }
    let about = About {
        place: "Tallowmere".into(),
        day: 1,
        year: 312,
        party: "Odile, Teasel".into(),
        mods: Vec::new(),
        saved_at: SystemTime::now(),
        thumbnail: Some(Rgba {
            width: 104,
            height: 60,
            pixels: vec![[9, 99, 199, 255]; 104 * 60],
        }),
    };
    let inn = Some(game.clone());
    Save { game, inn, about }
}

/// All but the disk's part, over an earlier save, which is checked before it is kept.
#[divan::bench(args = ENTRIES)]
fn write(bencher: Bencher, entries: u16) {
    let (store, save) = (Store::in_memory(), long_game(entries));
    store.write("quick", &save).unwrap();
    bencher.bench(|| store.write("quick", &save).unwrap());
}

#[divan::bench(args = ENTRIES)]
fn read(bencher: Bencher, entries: u16) {
    let root = tempfile::tempdir().unwrap();
    let store = Store::in_folder(root.path(), "Bench");
    store.write("quick", &long_game(entries)).unwrap();
    bencher.bench(|| store.read("quick").unwrap());
}

#[divan::bench]
fn list_a_thousand(bencher: Bencher) {
    let root = tempfile::tempdir().unwrap();
    let store = Store::in_folder(root.path(), "Bench");
    store.write("0", &long_game(0)).unwrap();
    let file = |number: u16| root.path().join(format!("Bench/{number}.save"));
    (1..1000).for_each(|number| fs::hard_link(file(0), file(number)).unwrap());
    bencher.bench(|| store.list());
}
