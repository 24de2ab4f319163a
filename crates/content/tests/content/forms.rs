//! The forms in which an owner keeps the game, and the things that are mistaken for it.

use middlegate_media::testing::{
    FileSystem, Files, Form, disk, disks, lha, read_folder, within, write_folder, zip,
};

use crate::*;

pub static GAME: LazyLock<Files> = LazyLock::new(|| read_folder(&PACKED));

pub fn folder_of(files: &Files) -> Folder {
    let folder = Folder::new(&[]);
    write_folder(files, folder.path());
    folder
}

pub fn files<const N: usize>(files: [(&str, Vec<u8>); N]) -> Files {
    files.map(|(name, bytes)| (name.into(), bytes)).into()
}

fn read_all(layer: &Layer) -> Files {
    let entries = layer.list().unwrap().into_iter();
    (entries.map(|(name, entry)| (name, layer.read(&entry.path).unwrap()))).collect()
}

pub fn layers_of(paths: &[PathBuf]) -> Result<Vec<Layer>, Faults> {
    let base = Layer::open(Role::Base, &asset("base/packed"))?;
    Ok(vec![base, Layer::open_game(paths)?])
}

/// Checks that a folder of these files, or the one named in it, is refused in these words.
#[track_caller]
pub fn assert_refused(files: &Files, given: &str, expected: &str) {
    let folder = folder_of(files);
    let loaded = layers_of(&[folder.path().join(given)])
        .and_then(|layers| Campaign::load(&layers, &OpTable::standard()));
    let message = loaded.expect_err(expected).to_string().replace('\\', "/");
    assert!(
        message.contains(expected) && message.lines().count() == 1,
        "{message}"
    );
}

#[test]
fn every_form_is_the_same_campaign_and_takes_a_mod() {
    let change = Folder::new(&[("00.script", "on (1, 1) { label \"Here\" }")]);
    let plain = load(&[&change]);
    for form in Form::ALL {
        let folder = Folder::new(&[]);
        let mut layers = layers_of(&form.write(&GAME, folder.path())).unwrap();
        assert!(form.is_dos() || read_all(&layers[1]) == *GAME, "{form:?}");
        let all = LayerFile::read_all(&layers).unwrap();
        let report = check(&layers, &all, &OpTable::standard());
        assert_eq!(report.summary(), "0 errors, 0 warnings", "{form:?}");

        layers.push(Layer::open(Role::Mod, change.path()).unwrap());
        let campaign = Campaign::load(&layers, &OpTable::standard()).unwrap();
        assert_eq!(label_at(&campaign, TOWN, tile(1, 1)), Some("Here"));
        for (id, record) in &plain.maps {
            let other = &campaign.maps[id];
            assert!(record.map == other.map && record.attributes == other.attributes);
            assert!(record.program == other.program, "{form:?}");
        }
        assert!(plain.banks == campaign.banks && plain.roster == campaign.roster);
        assert!(plain.items == campaign.items && plain.monsters == campaign.monsters);
        assert!(plain.spells == campaign.spells && plain.strings == campaign.strings);
        assert!(plain.sheets.keys().eq(campaign.sheets.keys()), "{form:?}");
        assert!((plain.sprites.keys()).all(|number| campaign.sprites.contains_key(number)));
    }
}

#[test]
fn a_deep_folder_stays_live_and_its_archives_stay_shut() {
    let mut all = within("a/b/c/d/e/f/g/h/i", &GAME);
    all.extend(files([("backup.zip", zip(&GAME)), ("x.adf", vec![1])]));
    let folder = folder_of(&all);
    let layer = Layer::open_game(&[folder.path().into()]).unwrap();
    assert_eq!(layer.folder(), Some(folder.path()));
    folder.write("a/b/c/d/e/f/g/h/i/roster.dat", "new");
    assert_eq!(read_all(&layer)["roster.dat"], b"new");
}

#[test]
fn the_disk_with_the_maps_wins_and_a_game_with_no_profile_is_joined() {
    let disk_of = |names: &[&str], byte| {
        Files::from_iter(names.iter().map(|&name| (name.into(), vec![byte])))
    };
    let first = disk_of(&["items.dat", "spells.dat", "sky.32", "Roster.dat"], 1);
    let second = [
        "map.dat",
        "attrib.dat",
        "event.dat",
        "monsters.dat",
        "town.32",
        "roster.dat",
    ];
    let second = disk_of(&second, 2);
    let images = [("a.adf", &first), ("b.adf", &second)];
    let images = files(images.map(|(name, files)| (name, disk(files, FileSystem::Old))));
    let mut folders = within("boot", &first);
    folders.extend(within("play", &second));
    folders.extend(files([("mod/07.anm", vec![3])]));
    for form in [images, folders] {
        let folder = folder_of(&form);
        let all = read_all(&Layer::open_game(&[folder.path().into()]).unwrap());
        assert_eq!(
            (all.len(), all["roster.dat"][0], all["sky.32"][0]),
            (9, 2, 1)
        );
    }
}

#[test]
fn a_missing_disk_is_named() {
    let images = disks(&GAME, FileSystem::Old);
    let (first, second) = (("1.adf", images[0].clone()), ("2.adf", images[1].clone()));
    let both = files([first.clone(), second.clone()]);
    assert_refused(
        &both,
        "1.adf",
        "1.adf: the game has two disks, and the second disk is missing",
    );
    assert_refused(
        &both,
        "2.adf",
        "the first disk is missing (disk 1, MM2Boot, with items.dat",
    );
    let zipped = files([("1.zip", zip(&files([first.clone()])))]);
    assert_refused(&zipped, "", "give --data once for each disk");
    let cut = files([first, ("2.adf", second.1[..5000].to_vec())]);
    assert_refused(&cut, "", "2.adf: this disk image is cut short");
}

#[test]
fn what_is_not_the_game_is_told_for_what_it_is() {
    let image = |head: &[u8]| [head, &vec![0; 901_120 - head.len()]].concat();
    let sequel = disk(&files([("MM3.CC", vec![0])]), FileSystem::Fast);
    for (name, bytes, expected) in [
        (
            "MAZEDATA.DTA",
            vec![0],
            "belongs to Might and Magic I, which is another game",
        ),
        ("XEEN.CC", vec![0], "Might and Magic IV or V"),
        (
            "three.adf",
            sequel,
            "MM3.CC: this belongs to Might and Magic III",
        ),
        (
            "custom.adf",
            image(b"NDOS"),
            "custom.adf: this is not an AmigaDOS disk",
        ),
        (
            "loader.adf",
            image(b"DOS\0"),
            "this is not an AmigaDOS disk",
        ),
        ("side-a.d64", vec![0], "for another machine"),
        ("disk1.dms", vec![0], "convert it to ADF"),
        ("game.7z", vec![0], "unpack it"),
        ("setup_mm2_2.1.exe", b"MZ".into(), "this is an installer"),
        ("gog_mm2.sh", b"#!/bin/sh".into(), "this is an installer"),
        ("game.lha", vec![9; 40], "not a readable LHA archive"),
    ] {
        let alone = files([(name, bytes)]);
        assert_refused(&alone, name, expected);
        assert_refused(&alone, "", expected);
        assert_refused(&files([("x.zip", zip(&alone))]), "x.zip", expected);
    }
    assert_refused(&GAME, "map.dat", "name the folder that it lies in");
    let other = files([("letter.doc", vec![0])]);
    assert_refused(&other, "", "Might and Magic II is not here");
    assert_refused(&other, "letter.doc", "not a folder, an ADF disk image");
}

#[test]
fn of_two_copies_the_shallower_is_played_and_equals_are_refused() {
    let maps = || files([("map.dat", vec![0])]);
    let mut all = within("one", &GAME);
    all.extend(within("old/disk2", &maps()));
    all.extend(files([("old/disk1/99.anm", vec![0])]));
    let folder = folder_of(&all);
    assert!(read_all(&Layer::open_game(&[folder.path().into()]).unwrap()) == *GAME);
    let named = ["one", "old"].map(|name| folder.path().join(name));
    assert!(Layer::open_game(&named).is_err());

    let both = files([("a.zip", zip(&maps())), ("b.lha", lha(&maps()))]);
    assert_refused(
        &both,
        "",
        "both a.zip and b.lha hold a game; name one of them",
    );
}

#[test]
fn a_mod_may_be_an_lha_archive() {
    let script = files([("M/00.script", b"on (1, 1) { label \"Here\" }".into())]);
    let folder = folder_of(&files([("m.lha", lha(&script))]));
    let campaign = load(&[&folder.path().join("m.lha")]);
    assert_eq!(label_at(&campaign, TOWN, tile(1, 1)), Some("Here"));
}

/// An LHA archive of one file, whose header gives this size.
fn lha_claiming(name: &str, size: u32) -> Vec<u8> {
    let mut archive = lha(&files([(name, vec![0; 10])]));
    archive[11..15].copy_from_slice(&size.to_le_bytes());
    let header = &archive[2..][..archive[0].into()];
    archive[1] = header.iter().fold(0, |sum, &byte| sum.wrapping_add(byte));
    archive
}

#[test]
fn limits_hold_across_archives() {
    let refused = |archive, expected| assert_refused(&files([("x", archive)]), "x", expected);
    let empty = |count, ending| (0..count).map(move |n| (format!("{n}.{ending}"), Vec::new()));
    refused(lha_claiming("map.dat", 257 << 20), "limit of 256 MiB");
    refused(
        lha_claiming("map.dat", 17 << 20),
        "x/map.dat: the file is larger than the limit",
    );
    refused(
        lha_claiming("in.zip", 17 << 20),
        "x/in.zip: the file is larger than the limit",
    );
    refused(lha(&empty(10_001, "x").collect()), "limit of 10000 entries");
    refused(
        lha(&empty(65, "adf").collect()),
        "more than 64 disks and archives",
    );
    let half = lha(&empty(5001, "x").collect());
    refused(
        lha(&files([("a.lha", half.clone()), ("b.lha", half)])),
        "more than 10000 files",
    );
    let nested = (0..3).fold(GAME.clone(), |inner, _| files([("in.lha", lha(&inner))]));
    assert_refused(&nested, "in.lha", "too deep in other archives");
    assert_refused(
        &empty(10_001, "x").collect(),
        "",
        "more than 10000 files and folders",
    );
}

#[test]
fn damage_in_an_archive_names_the_file() {
    let mut archive = lha(&GAME);
    let maps = &GAME["map.dat"];
    let at = archive.windows(maps.len()).position(|bytes| bytes == maps);
    archive[at.unwrap()] ^= 1;
    let cut = archive[..archive.len() - 9].to_vec();
    let all = files([("bad.lha", archive), ("cut.lha", cut)]);
    assert_refused(&all, "bad.lha", "bad.lha/map.dat: the file is damaged");
    assert_refused(&all, "cut.lha", "it is cut short");
}

#[test]
fn a_chain_of_blocks_that_loops_is_refused() {
    let (next_data, first_entry, same_hash) = (4, 6, 124);
    let all = files([("f/map.dat", vec![7; 5000])]);
    // The folder is in block 2, the file's header in 3, and its data follow.
    for (block, word, target) in [(3, same_hash, 3), (2, first_entry, 2), (5, next_data, 4)] {
        let mut image = disk(&all, FileSystem::Old);
        let words = image[block * 512..].as_chunks_mut::<4>().0;
        let sum = u32::from_be_bytes(words[5]).wrapping_add(u32::from_be_bytes(words[word]));
        (words[word], words[5]) = (
            u32::to_be_bytes(target),
            sum.wrapping_sub(target).to_be_bytes(),
        );
        let folder = folder_of(&files([("x.adf", image), ("f/campaign.toml", Vec::new())]));
        let paths = ["x.adf", "f"].map(|name| folder.path().join(name));
        let message = match Layer::open_game(&paths) {
            Ok(layer) => layer.read("map.dat".as_ref()).unwrap_err().to_string(),
            Err(fault) => fault.to_string(),
        };
        assert!(message.contains("a chain of blocks loops"), "{message}");
    }
}

#[test]
fn a_boot_block_of_its_own_does_a_disk_no_harm() {
    let images = disks(&GAME, FileSystem::Fast).into_iter();
    let images = (1..).zip(images).map(|(number, mut image)| {
        image[4..1024].fill(0x4E);
        (format!("{number}.adf"), image)
    });
    let folder = folder_of(&images.collect());
    assert!(read_all(&Layer::open_game(&[folder.path().into()]).unwrap()) == *GAME);
}

#[cfg(unix)]
#[test]
fn links_that_loop_are_passed_over() {
    let folder = Folder::new(&[]);
    let paths = Form::FolderOfDisks.write(&GAME, folder.path());
    for (target, name) in [(".", "here"), ("loop.adf", "loop.adf")] {
        std::os::unix::fs::symlink(target, folder.path().join(name)).unwrap();
    }
    assert!(read_all(&Layer::open_game(&paths).unwrap()) == *GAME);
}
