use std::collections::BTreeMap;
use std::fs;

use middlegate_content::{Campaign, Layer};
use middlegate_formats::{Animation, Frame, ItemId, Palette, Sheet};
use middlegate_script::OpTable;
use middlegate_sources::{Index, pack};
use middlegate_tools::{new_mod, unpack, unpack_to};
use tempfile::{TempDir, tempdir};

use crate::{assert_checks_clean, built_in, folder_of, in_repository, layers, load};

fn unpacked(layers: &[Layer]) -> TempDir {
    let dir = tempdir().unwrap();
    unpack_to(layers, &OpTable::standard(), dir.path()).unwrap();
    dir
}

/// Checks that the unpacked folder, with no mods, is the same game.
fn assert_plays_alike(original: &[Layer], dir: &TempDir) -> Campaign {
    let (before, after) = (load(original), load(&layers(dir.path(), &[])));
    assert!(before.maps.keys().eq(after.maps.keys()));
    for (old, new) in before.maps.values().zip(after.maps.values()) {
        assert_eq!((&old.map, &old.attributes), (&new.map, &new.attributes));
        assert_eq!(old.program, new.program);
    }
    assert_eq!(
        (&before.profile, &before.banks),
        (&after.profile, &after.banks)
    );
    assert_eq!(
        (&before.roster, &before.wording),
        (&after.roster, &after.wording)
    );
    assert!(before.sheets == after.sheets && before.sprites == after.sprites);
    assert!(before.tunes == after.tunes);
    assert_eq!(before.rules, after.rules);
    for (&id, item) in before
        .items
        .iter()
        .filter(|(_, item)| !item.name.is_empty())
    {
        assert_eq!(after.item(ItemId(id)), Some(item));
    }
    after
}

#[test]
fn the_built_in_campaign_unpacks_loads_and_packs_to_the_same_bytes() {
    let original = layers(&built_in(), &[]);
    let dir = unpacked(&original);
    assert_plays_alike(&original, &dir);
    assert_checks_clean(&layers(dir.path(), &[]));
    for of_the_base in ["tunes", "pictures/book", "covers.toml"] {
        assert!(!dir.path().join(of_the_base).exists(), "{of_the_base}");
    }

    let packed = pack(dir.path(), &OpTable::standard()).unwrap();
    for entry in fs::read_dir(built_in()).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        if [".dat", ".32", ".anm"]
            .iter()
            .any(|ending| name.ends_with(ending))
        {
            assert!(packed[name] == fs::read(&path).unwrap(), "{name}");
        }
    }
}

#[test]
fn what_mods_add_by_name_is_unpacked_with_the_campaign() {
    let template = tempdir().unwrap();
    new_mod(template.path()).unwrap();
    let tune = fs::read(in_repository("assets/base/packed/tunes/3.tune")).unwrap();
    let last = folder_of(&[
        ("wording.toml", b"locked = 'Shut!'"),
        (
            "monsters.toml",
            b"[moth]\nname = 'Moth'\npicture = 'moth_queen'",
        ),
        ("flutter.tune", &tune),
        (
            "01.script",
            "on (1, 1) { sound flutter; line \"Caf\u{e9}\"; fight moth }".as_bytes(),
        ),
    ]);
    let dungeon = in_repository("examples/dungeon");
    let original = layers(&built_in(), &[template.path(), &dungeon, last.path()]);
    let campaign = assert_plays_alike(&original, &unpacked(&original));
    let moth = campaign.monsters.values().next_back().unwrap();
    assert_eq!(moth.picture, campaign.names.sprites["moth_queen"]);
}

#[test]
fn the_rules_of_several_layers_unpack_as_one_file() {
    let mods = [
        "towns.ford = { maps = ['tallowmere'], price_factor = 2 }",
        "towns.ford.price_factor = 3\ntemple.donation = 7",
    ]
    .map(|rules| folder_of(&[("rules/town.toml", rules.as_bytes())]));
    let original = layers(&built_in(), &[mods[0].path(), mods[1].path()]);
    let campaign = assert_plays_alike(&original, &unpacked(&original));
    let ford = &campaign.rules.town.towns["ford"];
    assert_eq!((ford.maps.len(), ford.price_factor), (1, 3));
}

#[test]
fn added_triggers_join_their_map_if_a_packed_file_can_hold_them() {
    let added = folder_of(&[("00.add.script", b"on (7, 4) { label \"Added\" }")]);
    let files = unpack(&layers(&built_in(), &[added.path()]), &OpTable::standard()).unwrap();
    let mut scripts = files
        .iter()
        .filter(|(name, _)| name.starts_with("scripts/00"));
    let script = String::from_utf8_lossy(scripts.next().unwrap().1);
    assert!(script.contains("Added") && script.contains("Welcome to Tallowmere"));
    assert!(scripts.next().is_none());
}

#[test]
fn a_picture_that_no_source_can_express_stays_packed() {
    let dot = Frame {
        width: 1,
        height: 1,
        masked: true,
        pens: vec![1],
    };
    let sheet = Sheet::new(vec![dot.clone()], Palette::default())
        .write()
        .unwrap();
    let sprite = Animation::from_frames(&[dot], Palette::default(), Default::default());
    let odd = folder_of(&[
        ("12.32", &sheet),
        ("50.anm", &sprite.unwrap().write().unwrap()),
    ]);
    let files = unpack(&layers(&built_in(), &[odd.path()]), &OpTable::standard()).unwrap();
    for name in ["12.32", "50.anm"] {
        assert_eq!(files[name], fs::read(odd.path().join(name)).unwrap());
    }
}

#[test]
fn nothing_is_written_into_a_folder_that_is_read_or_in_use() {
    let dir = folder_of(&[
        ("mod/wording.toml", b"solid = 'Ow'"),
        ("mine/notes.txt", b""),
    ]);
    let layers = layers(&built_in(), &[&dir.path().join("mod")]);
    for (out, cause) in [
        ("mod/out", "is being read"),
        ("new/../mod/out", "is being read"),
        ("mine", "not empty"),
    ] {
        let error = unpack_to(&layers, &OpTable::standard(), &dir.path().join(out)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    let count = |name| fs::read_dir(dir.path().join(name)).unwrap().count();
    assert_eq!(["", "mod", "mine"].map(count), [2, 1, 1]);
}

#[test]
fn each_unpacked_file_works_alone_as_a_mod() {
    // As in the retail game, the sprites have no names but those of their monsters.
    let nameless = folder_of(&[("monsters.toml", b"[bogle]\nname = 'Bogle'\npicture = 3")]);
    // The rulebook's folder is left out, since it names sprites.
    let entries = fs::read_dir(built_in()).unwrap().flatten();
    for entry in entries.filter(|entry| entry.path().is_file()) {
        fs::copy(entry.path(), nameless.path().join(entry.file_name())).unwrap();
    }
    let path = nameless.path().join(Index::FILE);
    let mut index: Index = toml::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
    index.sprites.clear();
    fs::write(path, toml::to_string(&index).unwrap()).unwrap();
    let names = load(&layers(nameless.path(), &[])).names;
    assert_eq!(names.sprites["bogle"], 3);

    for campaign in [&*built_in(), nameless.path()] {
        let files = unpack(&layers(campaign, &[]), &OpTable::standard()).unwrap();
        // A picture is its whole folder.
        let mut mods = BTreeMap::<_, Vec<_>>::new();
        for (name, bytes) in files.iter().filter(|(name, _)| *name != "README.md") {
            let record: Vec<_> = name.split('/').take(2).collect();
            mods.entry(record).or_default().push((&**name, &**bytes));
        }
        assert!(mods.keys().any(|record| record[0] == "scripts"));
        for files in mods.values() {
            load(&layers(campaign, &[folder_of(files).path()]));
        }
    }
}
