//! Files that are damaged, missing, hostile or from the future.

use std::fs::{self, File};

use middlegate_rules::Rng;
use middlegate_saves::{Cause, Store};

use crate::{Disk, found, save, slots};

#[test]
fn a_flipped_bit_or_a_cut_anywhere_falls_back() {
    let disk = Disk::with(&[1, 2]);
    let path = disk.file("quick.save");
    let sound = fs::read(&path).unwrap();
    let mut rng = Rng(7);
    let anywhere = (0..30).map(|_| usize::from(rng.below(1000)) * sound.len() / 1000);
    for at in anywhere.chain([0, 16, 17, 18, 26, sound.len() - 1]) {
        let mut flipped = sound.clone();
        flipped[at] ^= 0x40;
        for bytes in [&flipped, &sound[..at]] {
            fs::write(&path, bytes).unwrap();
            let loaded = disk.store.read("quick").unwrap();
            assert_eq!(loaded.save, save(1), "at {at}");
            let said = loaded.fell_back.unwrap().to_string();
            assert!(said.contains("quick.save: it is damaged"), "{said}");
            assert_eq!(disk.store.about("quick").unwrap(), save(1).about);
        }
    }
}

#[test]
fn a_missing_file_falls_back_and_is_still_listed() {
    let disk = Disk::with(&[1, 2]);
    fs::remove_file(disk.file("quick.save")).unwrap();
    assert_eq!(slots(&disk.store), ["quick"]);
    assert_eq!(found(&disk.store, "quick"), (1, true));
}

#[test]
fn a_damaged_file_never_becomes_the_previous_copy() {
    let disk = Disk::with(&[1, 2]);
    for number in 3..6 {
        match number {
            3 => fs::write(disk.file("quick.save"), "rubbish").unwrap(),
            _ => disk.forge(number as usize - 2, |_| "7".into()),
        }
        disk.store.write("quick", &save(number)).unwrap();
        assert_eq!(found(&disk.store, "quick"), (number, false));
    }
    fs::write(disk.file("quick.save"), "").unwrap();
    assert_eq!(found(&disk.store, "quick"), (1, true));
}

#[test]
fn with_both_copies_damaged_the_error_names_the_file() {
    let disk = Disk::with(&[1, 2]);
    for name in ["quick.save", "quick.previous"] {
        fs::write(disk.file(name), "rubbish").unwrap();
    }
    assert_eq!(slots(&disk.store), ["quick"]);
    let error = disk.store.read("quick").unwrap_err();
    assert_eq!(error.file, disk.file("quick.save"));
    assert!(matches!(error.cause, Cause::Damaged(_)));
}

#[test]
fn a_newer_save_is_refused_and_left_alone() {
    let disk = Disk::with(&[]);
    for (number, slot) in (1..).zip([1, 1, 2, 3, 4, 5]) {
        (disk.store.write(&format!("auto {slot}"), &save(number))).unwrap();
    }
    fs::write(disk.file("auto 1.save"), "Middlegate save 2\nwho knows").unwrap();
    let contents = || {
        Vec::from_iter(
            disk.names()
                .iter()
                .map(|name| fs::read(disk.file(name)).unwrap()),
        )
    };
    let before = contents();
    for error in [
        disk.store.read("auto 1").unwrap_err(),
        disk.store.about("auto 1").unwrap_err(),
        disk.store.write("auto 1", &save(9)).unwrap_err(),
        disk.store.delete("auto 1").unwrap_err(),
    ] {
        assert!(matches!(error.cause, Cause::Newer(2)), "{error}");
    }
    assert_eq!(contents(), before);
    assert_eq!(disk.store.next_autosave(), "auto 2");
}

#[test]
fn hostile_files_with_true_checksums_are_refused() {
    let crowd = |size: usize| {
        let characters = vec!["{}"; size].join(",");
        format!(r#"{{"game":{{"characters":[{characters}]}}}}"#)
    };
    let deep = format!(r#"{{"game":{{"mod_data":{{"a":{}"#, "[".repeat(100_000));
    let for_ever = r#"{"secs_since_epoch":18446744073709551615,"nanos_since_epoch":0}"#;
    for (line, json, cause) in [
        (0, for_ever, "overflow"),
        (2, &crowd(300_000), "more than 500000 values"),
        (2, &crowd(5001), "more than 5000 slots"),
        (2, &deep, "it is damaged"),
        (2, r#"{"game":{"characters":[]}}"#, "0 slots"),
        (2, r#"{"game":{"world":{"party":[99]}}}"#, "slot 99"),
        (
            2,
            r#"{"game":{"place":{"map":0,"tile":[16,0]}}}"#,
            "off the map",
        ),
        (3, "[{}]", "missing field"),
    ] {
        let disk = Disk::with(&[1]);
        disk.forge(line, |_| json.into());
        let said = disk.store.read("quick").unwrap_err().to_string();
        assert!(said.contains(cause), "{said}");
        assert_eq!(slots(&disk.store), ["quick"]);
    }
}

#[test]
fn a_journal_longer_than_any_game_keeps_loses_its_oldest_entries() {
    let disk = Disk::with(&[1]);
    let entry = |text| format!(r#"["{text}",[0,[0,0]],0,0,0]"#);
    let later = vec![entry("later"); 80_000].join(",");
    disk.forge(3, |_| format!("[{},{later}]", entry("first")));
    let game = disk.store.read("quick").unwrap().save.game;
    assert!(game.journal().iter().map(|it| &*it.text).eq(["later"]));
}

#[test]
fn a_huge_file_or_a_folder_is_not_read() {
    let disk = Disk::with(&[1, 2]);
    let file = File::options().write(true).open(disk.file("quick.save"));
    file.unwrap().set_len((16 << 20) + 1).unwrap();
    let why = disk.store.read("quick").unwrap().fell_back.unwrap();
    assert!(matches!(why.cause, Cause::TooLarge));

    fs::create_dir(disk.file("folder.save")).unwrap();
    let said = disk.store.read("folder").unwrap_err().to_string();
    assert!(said.contains("not an ordinary file"), "{said}");
}

#[test]
fn a_game_that_could_not_be_loaded_is_not_saved() {
    let disk = Disk::with(&[1]);
    let (mut unsound, mut huge) = (save(2), save(3));
    unsound.game.world.party = vec![1, 1];
    huge.game
        .set_mod_data("hoard", &"x".repeat(16 << 20))
        .unwrap();
    let cause = |save| disk.store.write("quick", save).unwrap_err().cause;
    assert!(matches!(cause(&unsound), Cause::Unsound(_)));
    let mut modded = save(4);
    modded.about.mods = vec![String::new(); 500_000];
    assert!(matches!(cause(&modded), Cause::Unsound(_)));
    assert!(matches!(cause(&huge), Cause::TooLarge));
    assert_eq!(found(&disk.store, "quick"), (1, false));
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let disk = Disk::with(&[1]);
    let store = Store::in_folder(&disk.file("quick.save"), "Other");
    let error = store.write("quick", &save(2)).unwrap_err();
    assert!(error.file.starts_with(disk.file("quick.save")));
    assert!(matches!(error.cause, Cause::Io(_)) && store.list().is_empty());
}
