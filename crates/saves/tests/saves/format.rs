//! What a save keeps, now and from the first version of the format.

use std::fs;

use middlegate_formats::{Condition, Facing, ItemId, MapId, Name, Place, Rgba, Tile};
use middlegate_rules::Patch;
use middlegate_saves::{Save, Store};

use crate::{Disk, found, save};

/// A game with something in every part. `fixtures/version-1.save` holds it, and must never change.
fn rich_save() -> Save {
    let mut save = save(77);
    let game = &mut save.game;
    let (map, tile) = (MapId(4097), Tile::new(3, 12).unwrap());
    game.characters[2].name = Name::new("Odile").unwrap();
    game.characters[2].condition = Condition::DEAD;
    game.characters[2].pack[1].id = ItemId(5000);
    game.world.party = vec![2];
    save.inn = Some(game.clone());

    game.move_to(Place { map, tile });
    game.facing = Facing::West;
    game.world.days[0] = 41;
    game.loot.gold = 12;
    game.registers.answer = "WICK".into();
    game.set_variable(0x1234, 9);
    let (visual, collision) = (1, 2);
    game.patch(Patch {
        tile,
        visual,
        collision,
    });
    game.clear_event();
    game.map_tile();
    game.record("A sign:\n\"Café\"");
    game.set_note(game.place(), "a draught");
    game.set_mod_data("absent mod", &(u64::MAX, "rung", [0.5]))
        .unwrap();
    save.about.thumbnail = Some(Rgba {
        width: 2,
        height: 1,
        pixels: vec![[1, 2, 3, 255], [4, 5, 6, 0]],
    });
    save
}

#[test]
fn everything_comes_back() {
    let (store, mut save) = (Store::in_memory(), rich_save());
    store.write("quick", &save).unwrap();
    assert_eq!(store.read("quick").unwrap().save, save);

    save.inn.as_mut().unwrap().record("Only at the inn.");
    store.write("quick", &save).unwrap();
    assert_eq!(store.read("quick").unwrap().save, save);
}

#[test]
fn commas_in_a_text_do_not_count_as_values() {
    let (store, mut save) = (Store::in_memory(), save(1));
    let text = r#"\",,"#.repeat(260_000);
    save.game.set_mod_data("ledger", &text).unwrap();
    store.write("quick", &save).unwrap();
    assert!(store.read("quick").unwrap().save == save);
}

#[test]
fn a_game_is_saved_when_its_full_journal_has_forgotten_what_the_inn_knew() {
    let (store, mut save) = (Store::in_memory(), save(1));
    let mut inn = save.game.clone();
    (0..51_000).for_each(|sign| inn.record(&sign.to_string()));
    save.game.record("Later.");
    save.inn = Some(inn);
    store.write("quick", &save).unwrap();
    let loaded = store.read("quick").unwrap().save;
    assert_eq!(loaded.game, save.game);
    assert!(loaded.inn.unwrap().journal().is_empty());
}

#[test]
fn a_save_of_version_1_opens() {
    let disk = Disk::with(&[1]);
    let fixture = include_str!("../fixtures/version-1.save");
    for text in [fixture, &fixture.replace('\n', "\r\n")] {
        fs::write(disk.file("old.save"), text).unwrap();
        assert_eq!(disk.store.read("old").unwrap().save, rich_save());
    }
}

#[test]
fn fields_that_a_save_lacks_take_their_defaults() {
    let disk = Disk::with(&[1]);
    let characters = vec![r#"{"pack":[{},{},{},{},{},{}],"stats":{}}"#; 48].join(",");
    let game = format!(r#""rng":5,"world":{{}},"loot":{{}},"characters":[{characters}]"#);
    disk.forge(2, |_| format!(r#"{{"game":{{{game}}}}}"#));
    assert_eq!(disk.store.read("quick").unwrap().save.game, save(5).game);
}

#[test]
fn a_thumbnail_without_its_pixels_is_dropped() {
    let disk = Disk::with(&[1]);
    let thumbnail = r#"{"width":4000000000,"height":4000000000,"rgba":"00"}"#;
    disk.forge(1, |about| about.replace("null", thumbnail));
    assert_eq!(disk.store.about("quick").unwrap(), save(1).about);
    assert_eq!(found(&disk.store, "quick"), (1, false));
}

#[test]
fn about_does_not_decode_the_game() {
    let disk = Disk::with(&[1]);
    disk.forge(2, |_| "no game".into());
    assert_eq!(disk.store.about("quick").unwrap(), save(1).about);
}
