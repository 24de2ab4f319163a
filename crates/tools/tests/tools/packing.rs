use std::fs;
use std::path::Path;

use middlegate_formats::{MapId, Rgba};
use middlegate_script::OpTable;
use middlegate_tools::{pack, pack_to, unpack_to};
use tempfile::{TempDir, tempdir};

use crate::{built_in, folder_of, in_repository, layers, load};

fn pack_into(dir: &Path, out: &Path) -> Result<usize, String> {
    pack_to(dir, &OpTable::standard(), out, true).map_err(|faults| faults.to_string())
}

fn packed(dir: &Path) -> TempDir {
    let out = tempdir().unwrap();
    pack_into(dir, out.path()).unwrap();
    out
}

/// A copy of the tests' small campaign.
fn small_campaign() -> TempDir {
    let (dir, world) = (tempdir().unwrap(), in_repository("tests/world"));
    unpack_to(&layers(&world, &[]), &OpTable::standard(), dir.path()).unwrap();
    dir
}

/// The faults of a folder that has this one file.
fn faults_of(name: &str, text: &[u8]) -> Vec<String> {
    let faults = pack(folder_of(&[(name, text)]).path(), &OpTable::standard()).err();
    let faults = faults.unwrap_or_default().0;
    faults.iter().map(ToString::to_string).collect()
}

#[test]
fn a_broken_source_is_not_copied() {
    for (name, text, expected) in [
        ("tunes/Jig.tune", "voice a saw\na: h/4", "Jig.tune:2: "),
        ("wording.toml", "\nsolid = 3", "wording.toml:2: "),
        ("mod.toml", "nmae = 'Bells'", "mod.toml:1: unknown field"),
        ("font.png", "words", "font.png: "),
        ("rules/town.toml", "\n[temple", "town.toml:2: "),
        ("rules/twon.toml", "a = 1\nb = 2", "no such key"),
        ("rules/town.toml", "temple.healng = 1", "no such key"),
        (
            "rules/town.toml",
            "temple.healing = 'dear'",
            "town.toml:1: `town.temple.healing`",
        ),
        ("rules/party.toml", "home.era = 300", "0 to 255"),
        (
            "rules/party.toml",
            "sea_monsters = [{ count = 1 }]",
            "lacks the key `monster`",
        ),
    ] {
        let faults = faults_of(name, text.as_bytes());
        let is_found = matches!(&faults[..], [fault] if fault.contains(expected));
        assert!(is_found, "{text}: {faults:?}");
    }
}

#[test]
fn rules_may_count_on_the_layers_below() {
    let partial = b"home.map = 'somewhere'\nchest_picture = 'casket'";
    assert_eq!(faults_of("rules/party.toml", partial), [""; 0]);
    for layer in ["base/source", "campaign/source", "retail"] {
        let rules = in_repository(&format!("assets/{layer}/rules"));
        for entry in fs::read_dir(rules).unwrap().flatten() {
            let name = format!("rules/{}", entry.file_name().display());
            assert_eq!(faults_of(&name, &fs::read(entry.path()).unwrap()), [""; 0]);
        }
    }
}

#[test]
fn a_packed_mod_plays_as_its_sources_do() {
    let before = load(&layers(&built_in(), &[]));
    let floor = Rgba {
        width: 208,
        height: 60,
        pixels: vec![[250, 10, 130, 255]; 208 * 60],
    };
    let scenery = &before.profile.scenery[&before.profile.region(MapId(0)).unwrap().scenery];
    let dir = folder_of(&[
        ("items.toml", b"[wick_knife]\nprice = 99\n[new]\nprice = 1"),
        ("monsters.toml", b"[renamed]\nnumber = 3\nname = 'Other'"),
        ("spells.toml", b"[flame_arrow]\ngems = 3"),
        ("roster.toml", b"[[character]]\nname = 'Newcomer'"),
        ("scripts/00.script", b""),
        ("scripts/01.script", b"on (1, 1) { label \"Here\" }"),
        (
            &format!("pictures/{}.png", scenery.floor),
            &floor.write_png().unwrap(),
        ),
    ]);
    let out = packed(dir.path());
    // Packing again finds the copied sources there.
    pack_into(dir.path(), out.path()).unwrap();
    let [source, packed] = [&dir, &out].map(|dir| load(&layers(&built_in(), &[dir.path()])));
    assert!(source.items != before.items && source.items == packed.items);
    assert!(source.monsters == packed.monsters && source.spells == packed.spells);
    assert!(source.sheets != before.sheets && source.sheets == packed.sheets);
    assert!(source.roster == packed.roster);
    for id in [MapId(0), MapId(1)] {
        let [source, packed] = [&source, &packed].map(|campaign| &campaign.maps[&id]);
        assert!(source.map == packed.map && source.program.triggers == packed.program.triggers);
    }
}

#[test]
fn a_campaign_keeps_the_spells_that_it_leaves_to_the_base() {
    let dir = small_campaign();
    let all = in_repository("assets/base/source/spells.toml");
    fs::copy(all, dir.path().join("spells.toml")).unwrap();
    assert!(packed(dir.path()).path().join("spells.dat").exists());
    fs::write(dir.path().join("spells.toml"), "[flame_arrow]\ngems = 3").unwrap();
    let out = packed(dir.path());
    let [source, packed] = [&dir, &out].map(|dir| load(&layers(dir.path(), &[])));
    assert!(source.spells == packed.spells);
}

#[test]
fn new_triggers_on_packed_maps_stay_awake() {
    let dir = packed(&in_repository("tests/world"));
    fs::remove_file(dir.path().join("event.dat")).unwrap();
    fs::create_dir(dir.path().join("scripts")).unwrap();
    let script = "on (1, 1) { label \"Here\" }";
    fs::write(dir.path().join("scripts/00.script"), script).unwrap();
    let out = packed(dir.path());
    let [source, packed] = [&dir, &out].map(|dir| load(&layers(dir.path(), &[])));
    assert!(source.maps[&MapId(0)].map == packed.maps[&MapId(0)].map);
}

#[test]
fn a_packed_folder_packs_to_itself() {
    let files = pack(&built_in(), &OpTable::standard()).unwrap();
    assert!(files.contains_key("index.toml"));
    for (name, bytes) in files {
        assert!(bytes == fs::read(built_in().join(&name)).unwrap(), "{name}");
    }
}

#[test]
fn nothing_is_packed_among_sources() {
    let dir = small_campaign();
    let (dir, out) = (dir.path(), packed(dir.path()));
    let wrapper = folder_of(&[("inner/wording.toml", b"")]);
    let wrapper = wrapper.path();
    for (from, to, expected) in [
        (dir, dir, "this is the folder that is being packed"),
        (dir, &dir.join("maps/.."), "this is the folder"),
        (dir, &dir.join("new"), "it lies inside"),
        (&wrapper.join("inner"), wrapper, "it holds"),
        (out.path(), dir, "it holds sources, such as"),
    ] {
        let error = pack_into(from, to).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
    assert!(!dir.join("map.dat").exists() && !dir.join("new").exists());
    pack_into(dir, out.path()).unwrap();
    for _ in 0..2 {
        pack_into(dir, &dir.join("packed")).unwrap();
    }
}

#[test]
fn a_mod_that_uses_the_campaign_s_names_is_told_so_once() {
    let script = b"on (1, 1) { service gossip }\non (2, 2) { give_item wick_knife }";
    let faults = faults_of("scripts/00.script", script);
    let is_told = |fault: &str| fault.contains("`gossip`") && fault.contains("zip its sources");
    assert!(
        matches!(&faults[..], [fault] if is_told(fault)),
        "{faults:?}"
    );
}
