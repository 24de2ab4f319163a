//! Saves, with their checksums put right. What loads is saved again, and played.
#![no_main]

use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use middlegate_content::Campaign;
use middlegate_formats::{Character, Place, text};
use middlegate_fuzz::{layers, mutate_text, new_game, play, project, seed};
use middlegate_saves::Store;
use middlegate_script::OpTable;

const FOLDER: &str = "Campaign";
const SLOT: &str = "quick";
const FILE: &str = "Campaign/quick.save";
/// A line begins with this many bytes of checksum.
const CHECKSUM: usize = 9;

static CAMPAIGN: LazyLock<Arc<Campaign>> =
    LazyLock::new(|| Arc::new(Campaign::load(&layers(), &OpTable::standard()).unwrap()));

fuzz_mutator!(|data: &mut [u8], size: usize, max: usize, seed: u32| {
    mutate_text(data, size, max, seed)
});

fuzz_target!(init: seed("saves", seeds()), |input: &[u8]| {
    let root = tempfile::tempdir().unwrap();
    let store = store_of(root.path(), &with_checksums(input));
    store.list();
    _ = store.about(SLOT);
    if let Ok(loaded) = store.read(SLOT) {
        let memory = Store::in_memory();
        memory.write(SLOT, &loaded.save).unwrap();
        assert_eq!(memory.read(SLOT).unwrap().save, loaded.save);
        play(&CAMPAIGN, loaded.save.game, input);
    }
});

fn store_of(root: &Path, file: &[u8]) -> Store {
    fs::create_dir(root.join(FOLDER)).unwrap();
    fs::write(root.join(FILE), file).unwrap();
    Store::in_folder(root, FOLDER)
}

/// The first version's save, and a new game on each map.
fn seeds() -> Vec<Vec<u8>> {
    let first = fs::read(project("crates/saves/tests/fixtures/version-1.save")).unwrap();
    let root = tempfile::tempdir().unwrap();
    let store = store_of(root.path(), &first);
    let mut save = store.read(SLOT).unwrap().save;
    (save.game, save.inn) = (new_game(&CAMPAIGN).unwrap(), None);
    save.game.record("Mind the step.");
    let on_map = |&map| {
        let tile = save.game.place().tile;
        save.game.move_to(Place { map, tile });
        store.write(SLOT, &save).unwrap();
        fs::read(root.path().join(FILE)).unwrap()
    };
    // Empty slots of the roster are most of a save, and would draw most of the changes.
    let empty = serde_json::to_string(&Character::default()).unwrap();
    let files = CAMPAIGN.maps.keys().map(on_map).chain([first]);
    (files.map(|file| text(&file).replace(&empty, "{}").into())).collect()
}

fn with_checksums(input: &[u8]) -> Vec<u8> {
    let (mut file, mut checksum) = (input.to_vec(), crc32fast::Hasher::new());
    for line in file.split_mut(|&byte| byte == b'\n').skip(1) {
        if let Some((stated, json)) = line.split_at_mut_checked(CHECKSUM) {
            checksum.update(json.trim_ascii_end());
            stated.copy_from_slice(format!("{:08x} ", checksum.clone().finalize()).as_bytes());
        }
    }
    file
}
