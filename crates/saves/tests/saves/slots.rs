//! Names, lists and autosaves.

use std::collections::BTreeSet;
use std::fs;

use middlegate_saves::{Cause, Store};

use crate::{CAMPAIGN, Disk, found, names_in, save, slots};

fn in_both(test: impl Fn(&Store)) {
    test(&Store::in_memory());
    test(&Disk::with(&[]).store);
}

#[test]
fn slots_are_written_listed_newest_first_and_deleted() {
    in_both(|store| {
        for (slot, number) in [("a", 1), ("b", 5), ("c", 3), ("a", 4)] {
            store.write(slot, &save(number)).unwrap();
        }
        assert_eq!(slots(store), ["b", "a", "c"]);
        assert_eq!(store.list()[1].saved_at, save(4).about.saved_at);
        assert_eq!(store.about("a").unwrap(), save(4).about);
        assert_eq!(found(store, "a"), (4, false));

        store.delete("a").unwrap();
        store.delete("never written").unwrap();
        assert_eq!(slots(store), ["b", "c"]);
        assert!(matches!(store.read("a").unwrap_err().cause, Cause::Missing));
    });
}

#[test]
fn autosaves_fill_free_slots_and_then_replace_the_oldest() {
    in_both(|store| {
        for number in 0..12 {
            let slot = store.next_autosave();
            assert_eq!(slot, format!("auto {}", number % 5 + 1));
            store.write(&slot, &save(number)).unwrap();
        }
        store.delete("auto 5").unwrap();
        assert_eq!(store.next_autosave(), "auto 5");
    });
}

#[test]
fn nothing_is_made_until_the_first_write() {
    let disk = Disk::with(&[]);
    assert!(disk.store.list().is_empty() && disk.store.read("quick").is_err());
    disk.store.delete(&disk.store.next_autosave()).unwrap();
    assert!(names_in(disk.root.path()).is_empty());
    disk.store.write("Before the Duke", &save(1)).unwrap();
    assert_eq!(disk.names(), [".lock", "Before the Duke.save"]);
}

#[test]
fn any_name_stays_in_the_folder_and_comes_back_as_typed() {
    let typed = [
        "../up", "/root", "a\\b", "..", ".", ".lock", "C:x", "con", "NUL", "Com1", "lpt9.txt",
        "end ", " ", "50%", "%41", "A", "a", "inn", "Inn", "INN", "inn~2", "é", "É", "e\u{301}",
        "*?\"<>|", "\0\n", "x.save",
    ];
    let disk = Disk::with(&[]);
    for store in [&disk.store, &Store::in_memory()] {
        for (number, slot) in (0..).zip(typed) {
            store.write(slot, &save(number)).unwrap();
        }
        assert!(slots(store).iter().rev().eq(typed));
        for (number, slot) in (0..).zip(typed) {
            assert_eq!(found(store, slot), (number, false));
        }
    }
    assert_eq!(names_in(disk.root.path()), [CAMPAIGN]);
    let folded: BTreeSet<_> = (disk.names().iter().map(|name| name.to_lowercase())).collect();
    assert_eq!(folded.len(), typed.len() + 1);
    for name in folded {
        let stem = name.split('.').next().unwrap();
        assert!(!["con", "nul", "com1", "lpt9"].contains(&stem) && !stem.ends_with(' '));
        assert!(name.is_ascii() && !name.contains(['\\', ':', '*', '?', '"', '<', '>', '|', '\n']));
    }
}

#[test]
fn an_empty_or_endless_name_is_refused() {
    in_both(|store| {
        for slot in [String::new(), "x".repeat(231)] {
            let error = store.write(&slot, &save(1)).unwrap_err();
            assert!(matches!(error.cause, Cause::BadName));
        }
        store.write(&"x".repeat(230), &save(1)).unwrap();
    });
}

#[test]
fn each_campaign_has_a_folder_of_its_own() {
    let root = tempfile::tempdir().unwrap();
    let long = "x".repeat(300);
    let campaigns = ["One", "..", "", "a/b", "aux", &long, &format!("{long}y")];
    for (number, campaign) in (0..).zip(campaigns) {
        let store = Store::in_folder(root.path(), campaign);
        assert!(store.list().is_empty());
        store.write("quick", &save(number)).unwrap();
    }
    assert_eq!(names_in(root.path()).len(), campaigns.len());
}

#[test]
fn a_copied_file_is_a_slot_and_other_files_are_not() {
    let disk = Disk::with(&[1]);
    for name in ["Zoë v1.2.save", "._quick.save", "notes.txt"] {
        fs::copy(disk.file("quick.save"), disk.file(name)).unwrap();
    }
    assert_eq!(slots(&disk.store), ["Zoë v1.2", "quick"]);
    assert_eq!(found(&disk.store, "Zoë v1.2"), (1, false));
}
