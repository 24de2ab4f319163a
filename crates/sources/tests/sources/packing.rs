use std::collections::BTreeMap;
use std::fs;

use middlegate_formats::{
    AttribFile, EventFile, Facing, ItemId, MAX_FILE_SIZE, MapFile, MapId, Roster,
};
use middlegate_script::OpTable;
use middlegate_sources::{pack, write_packed};
use tempfile::TempDir;

use crate::{indoors, outdoors, tile};

const PROFILE: &str = "name = 'Test'
    start = { map = 0, tile = [1, 1], facing = 'N' }
    scenery.town = { floor = 'floor', sky = 'sky' }
    region = [{ maps = [0, 2], scenery = 'town', signs = [9, 4] }]";

fn folder(files: &[(&str, &str)]) -> TempDir {
    let dir = TempDir::new().unwrap();
    for (name, text) in files {
        let path = dir.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    dir
}

/// The packed files, or the error with paths relative to the folder.
fn packed(dir: &TempDir) -> Result<BTreeMap<String, Vec<u8>>, String> {
    pack(dir.path(), &OpTable::standard()).map_err(|error| {
        error
            .to_string()
            .replace(&format!("{}/", dir.path().display()), "")
    })
}

#[track_caller]
fn assert_errors(dir: &TempDir, expected: &[&str]) {
    let message = packed(dir).unwrap_err();
    assert_eq!(message.lines().count(), expected.len(), "{message}");
    for (line, start) in message.lines().zip(expected) {
        assert!(line.starts_with(start), "{message}");
    }
}

#[test]
fn a_campaign_packs_with_its_names_resolved() {
    let dir = folder(&[
        ("Campaign.TOML", PROFILE),
        ("names.toml", "[items]\nlantern = 161"),
        (
            "roster.toml",
            "\u{feff}[[character]]\r\nname = 'Ada'\r\npack = ['Lantern']",
        ),
        (
            "Maps/00-town.map",
            &format!("\u{feff}north = salt-flats\n{}", indoors(&[])),
        ),
        ("maps/02-Salt-Flats.MAP", &outdoors(&[])),
        (
            "scripts/00-town.script",
            "on (3, 4) { sign baker; teleport map salt_flats (7, 3) }",
        ),
        ("scripts/60-bank.script", "script 1 { line \"Hi\" }"),
        ("Tunes/Chime.tune", "c d e"),
        ("maps/.00-town.map.swp", "?"),
        ("maps/00-town.map~", "?"),
        (".git/config", "?"),
        ("README.md", "?"),
    ]);
    let sprite = dir.path().join("pictures/04-baker");
    fs::create_dir_all(&sprite).unwrap();
    let picture = middlegate_formats::Rgba {
        width: 84,
        height: 86,
        pixels: vec![[255; 4]; 84 * 86],
    };
    fs::write(sprite.join("0.png"), picture.write_png().unwrap()).unwrap();
    let files = packed(&dir).unwrap();

    assert_eq!(files["campaign.toml"], PROFILE.as_bytes());
    assert_eq!(files["tunes/chime.tune"], b"c d e");
    let maps = MapFile::read(&files["map.dat"]).unwrap().maps;
    assert!(maps.len() == 3 && maps[0].has_event(tile(3, 4)) && !maps[2].has_event(tile(3, 4)));
    let attributes = AttribFile::read(&files["attrib.dat"]).unwrap().records;
    assert_eq!(attributes[0].neighbour(Facing::North), MapId(2));
    let events = EventFile::read(&files["event.dat"]).unwrap().records;
    let script = &events[0].scripts[usize::from(events[0].triggers[0].script)];
    assert_eq!(script, &[0x0B, 2, 0, 0x0C, 2, 0x37]);
    assert!(events[60].strings.contains(&b"Hi".to_vec()));
    assert_eq!(
        Roster::read(&files["roster.dat"]).unwrap().characters[0].pack[0].id,
        ItemId(161)
    );
}

#[test]
fn the_faults_of_every_file_are_reported() {
    let town = indoors(&[]);
    let dir = folder(&[
        ("maps/00-town.map", &format!("\nera = x\n{town}")),
        ("maps/01-cave.map", &town),
        ("maps/1-cave.map", &town),
        ("maps/02-town.map", &town),
        ("maps/60-far.map", &town),
        ("campaign.toml", PROFILE),
        ("rooster.toml", ""),
        ("roster.toml", "\n\nfoo = 1"),
        (
            "scripts/00-town.script",
            "\non (1, 1) { teleport map twon (1, 1) }",
        ),
        ("scripts/05-lost.script", ""),
        ("scripts/60-bank.script", "on (1, 1) { label \"Hi\" }"),
    ]);
    assert_errors(
        &dir,
        &[
            "maps/1-cave.map: maps/01-cave.map has the same number",
            "maps/60-far.map: files here are called NN-name.map, with NN from 00 to 59",
            "rooster.toml: this is not a source",
            "maps/02-town.map: map 0 has the same name",
            "maps/00-town.map:2: `era`",
            "scripts/00-town.script:2: no map is called `twon`",
            "scripts/05-lost.script: maps/ has no map 5",
            "scripts/60-bank.script: the record of bank 60 has triggers",
            "roster.toml:3: unknown field `foo`",
        ],
    );
}

#[test]
fn a_bad_profile_an_oversized_file_and_an_empty_folder_are_refused() {
    assert_errors(
        &folder(&[("campaign.toml", "\nname = 3")]),
        &["campaign.toml:2: "],
    );

    let dir = folder(&[]);
    assert!(packed(&dir).unwrap_err().contains("no sources"));
    let file = fs::File::create(dir.path().join("font.png")).unwrap();
    file.set_len(MAX_FILE_SIZE as u64 + 1).unwrap();
    assert_errors(
        &dir,
        &["font.png: the file is larger than the limit of 16 MiB"],
    );
}

#[test]
fn a_different_file_is_replaced_only_by_force() {
    let files = BTreeMap::from([
        ("fonts/a.png".into(), b"a".to_vec()),
        ("map.dat".into(), b"new".to_vec()),
    ]);
    let out = folder(&[("map.dat", "mine"), ("notes", "mine")]);
    let read = |name| fs::read_to_string(out.path().join(name)).ok();

    let error = write_packed(&files, out.path(), false)
        .unwrap_err()
        .to_string();
    assert!(error.contains("map.dat: a different file"), "{error}");
    assert_eq!(
        (read("map.dat").as_deref(), read("fonts/a.png")),
        (Some("mine"), None)
    );

    write_packed(&files, out.path(), true).unwrap();
    write_packed(&files, out.path(), false).unwrap();
    assert_eq!(
        ["fonts/a.png", "map.dat", "notes"].map(|name| read(name).unwrap()),
        ["a", "new", "mine"]
    );
}
