//! Adding by name, and manifests.

use middlegate_content::FIRST_ADDED_ID;
use middlegate_formats::MonsterId;
use middlegate_script::Kind;

use crate::*;

const MANIFEST: &str = "name = 'Crypt'\nversion = '1.9'\nvariables = ['crypt_open']";
const SCRIPT: &str = "on (1, 1) {
    sign ghost
    give_item moon_key
    crypt_open = 1
    sign smith
    give_item wick
    fight wraith
}";

fn crypt() -> Folder {
    let folder = Folder::new(&[
        ("mod.toml", MANIFEST),
        (
            "maps/crypt.map",
            &hall("scenery = town\nnorth = tallowmere"),
        ),
        ("scripts/crypt.script", SCRIPT),
        ("items.toml", "[moon_key]\nname = 'Moon Key'"),
        (
            "monsters.toml",
            "[wraith]\nname = 'Wraith'\npicture = 'ghost'",
        ),
    ]);
    folder.write("pictures/ghost/0.png", png(84, 86, |_, _| [255; 3]));
    folder
}

#[test]
fn a_mod_adds_a_dungeon_that_a_later_one_can_name() {
    let entrance = Folder::new(&[
        (
            "tallowmere.add.script",
            "on (1, 1) { teleport crypt (1, 1) }",
        ),
        (
            "campaign.toml",
            "start = { map = 'crypt', tile = [2, 2], facing = 'N' }",
        ),
    ]);
    let (crypt, before) = (crypt(), load(&[]));
    let campaign = load(&[&crypt, &entrance]);
    let (names, id) = (&campaign.names, campaign.names.map("crypt").unwrap());
    assert!(id.0 >= FIRST_ADDED_ID && campaign.profile.start.map == id);
    assert_eq!(names.name_of(Kind::Map, id.0.into()), Some("crypt"));
    assert_eq!(campaign.profile.name, before.profile.name);
    assert_eq!(
        script_at(&campaign, TOWN, tile(1, 1)).unwrap()[0].operands[2],
        u32::from(id.0)
    );

    let record = &campaign.maps[&id];
    assert_eq!(record.attributes.neighbours, [TOWN, id, id, id]);
    assert_eq!(
        record.sheets.palette(),
        campaign.maps[&TOWN].sheets.palette()
    );
    let [ghost, key, open, smith, wick, fight] = script_at(&campaign, id, tile(1, 1)).unwrap()
    else {
        panic!("six statements");
    };
    let sprites = [ghost, smith].map(|sign| campaign.sign(id, sign.operands[0]).unwrap());
    assert_eq!(sprites, [names.sprites["ghost"], 3]);
    assert!(campaign.sprite(sprites[0]).is_some() && campaign.sprite(99).is_none());
    let moon_key = names.item("moon_key").unwrap();
    assert_eq!(
        [key.operands[2], wick.operands[2]],
        [u32::from(moon_key.0), 1]
    );
    assert_eq!(campaign.item(moon_key).unwrap().name, "Moon Key");
    assert_eq!(
        Some(open.operands[0]),
        names.get(Kind::Variable, "crypt_open")
    );
    assert_eq!(
        campaign
            .monster(MonsterId(fight.operands[0] as u16))
            .unwrap()
            .picture,
        sprites[0]
    );

    assert_findings(&[&crypt, &entrance], &[]);
    assert_fault(
        &[&entrance, &crypt],
        "campaign.toml:1: no map is called `crypt`",
    );
}

#[test]
fn a_name_has_the_same_number_whatever_else_is_loaded() {
    let (crypt, other) = (
        crypt(),
        Folder::new(&[("attic.map", &hall("scenery = town"))]),
    );
    assert_eq!(
        load(&[&crypt]).names.map("crypt"),
        load(&[&other, &crypt]).names.map("crypt")
    );
}

#[test]
fn numbers_stay_put_even_when_names_collide() {
    let manifest = |names: std::ops::Range<u32>| {
        format!(
            "variables = {:?}",
            Vec::from_iter(names.map(|n| format!("v{}", n * 7919)))
        )
    };
    let (folder, mut merger) = (Folder::new(&[]), Merger::default());
    let mut numbers = |names| {
        folder.write("mod.toml", manifest(names));
        let names = merge_with(&mut merger, &PACKED, &[&folder]).unwrap().names;
        let added = names
            .iter(Kind::Variable)
            .filter(|&(_, id)| id >= FIRST_ADDED_ID.into());
        std::collections::BTreeMap::from_iter(added.map(|(name, id)| (id, name.to_owned())))
    };
    let (first, all) = (numbers(1000..2000), numbers(0..2000));
    assert_eq!(all.len(), 2000);
    assert!(first.iter().all(|(id, name)| all[id] == *name));
}

#[test]
fn an_added_map_must_say_its_scenery() {
    let map = |name, settings| Folder::new(&[(name, &hall(settings))]);
    assert_fault(
        &[&map("07.map", "")],
        "add a line `scenery = NAME`; this campaign has marches, town",
    );
    assert_fault(
        &[&map("crypt.map", "\nscenery = twon")],
        "crypt.map:2: no scenery is called `twon`",
    );
    assert_fault(
        &[&map("60-far.map", "scenery = town")],
        "numbered from 00 to 59",
    );
    assert!(
        load(&[&map("07.map", "Scenery = Town")])
            .maps
            .contains_key(&MapId(7))
    );
}

#[test]
fn an_unknown_name_says_how_to_add_it() {
    for (statement, help) in [("sign banshee", "84x86"), ("drawbridge = 1", "in mod.toml")] {
        let script = format!("on (1, 1) {{ {statement} }}");
        assert_fault(&[&Folder::new(&[("00.script", &script)])], help);
    }
}

#[test]
fn needs_must_be_met() {
    let (crypt, needs) = (crypt(), |needs: &str| {
        Folder::new(&[("mod.toml", &format!("[needs]\n{needs}"))])
    });
    let met = needs("campaign = 'the last lamplighter'\nmods = ['crypt >= 1.9.0']");
    assert_eq!(load(&[&crypt, &met]).mods[0].version, "1.9");
    assert_fault(
        &[&met, &crypt],
        "mod.toml:3: this mod needs the mod `crypt`",
    );
    assert_fault(
        &[&crypt, &needs("mods = ['Crypt >= 1.10']")],
        "that one's version is 1.9",
    );
    assert_fault(
        &[&needs("campaign = 'Other'")],
        "needs the campaign `Other`",
    );
}

#[test]
fn what_is_added_by_name_cannot_be_packed() {
    let error = pack(crypt().path(), &OpTable::standard())
        .unwrap_err()
        .to_string();
    assert!(error.contains("zip its sources"), "{error}");
}
