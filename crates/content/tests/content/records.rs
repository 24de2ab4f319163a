//! Mods replace single records.

use middlegate_formats::{Item, ItemId, MapFile};
use middlegate_sources::tables;

use crate::*;

const SCRIPT: &str = "on (1, 1) { label \"Here\" }";
const TOWN_MAP: &str = "maps/00-tallowmere.map";

/// The tiles of a map that are flagged and have no trigger.
fn ambushes(campaign: &Campaign, map: MapId) -> Vec<Tile> {
    let record = &campaign.maps[&map];
    let has_trigger = |tile| (record.program.triggers.iter()).any(|trigger| trigger.tile == tile);
    Tile::all()
        .filter(|&tile| record.map.has_event(tile) && !has_trigger(tile))
        .collect()
}

#[test]
fn regions_share_their_file_s_signs_and_a_bank_names_its_services() {
    let profile = "signs = [3, 1]
        region = [{ maps = [0, 0], scenery = 'town' }, { maps = [2, 2], scenery = 'town', signs = [2] }]
        bank = [{ record = 90, selectors = [200, 201], services = ['gossip', 'Tall Tale'] }]";
    let folder = Folder::new(&[
        ("campaign.toml", profile),
        ("scripts/00.script", "on (1, 1) { service tall_tale }"),
    ]);
    for layer in [&folder, &folder.packed()] {
        let campaign = load(&[layer]);
        let first_signs = [TOWN, MapId(2)].map(|map| campaign.sign(map, 1));
        assert_eq!(first_signs, [Some(3), Some(2)]);
        let script = script_at(&campaign, TOWN, tile(1, 1)).unwrap();
        assert_eq!(script[0].args(), [201]);
        assert_eq!(campaign.profile.bank_script(201), Some((90, 2)));
    }
    for (right, wrong, fault) in [
        ("201]", "200]", "bank 90 names more services"),
        ("gossip", "2nd", "`2nd` cannot be a name"),
        ("3, 1", &"1,".repeat(256), "at most 255 sprites"),
    ] {
        folder.write("campaign.toml", profile.replace(right, wrong));
        assert_fault(&[&folder], fault);
    }
}

#[test]
fn a_script_takes_its_flags_with_it() {
    let before = load(&[]);
    let script = Folder::new(&[("scripts/00.script", SCRIPT)]);
    for layer in [&script, &script.packed()] {
        let campaign = load(&[layer]);
        assert_eq!(label_at(&campaign, TOWN, tile(1, 1)), Some("Here"));
        assert_eq!(ambushes(&campaign, TOWN), ambushes(&before, TOWN));
        assert_eq!(
            campaign.maps[&MARCHES].program,
            before.maps[&MARCHES].program
        );
    }
}

#[test]
fn a_map_keeps_the_scripts_and_leaves_other_maps_alone() {
    let before = load(&[]);
    let changed = source("maps/01-heron-marches.map") + "\ntrap_power = 3\nbytes (0, 0) = 3 0";
    let map = Folder::new(&[("maps/01.map", &changed)]);
    for layer in [&map, &map.packed()] {
        let campaign = load(&[layer]);
        let (new, old) = (&campaign.maps[&MARCHES], &before.maps[&MARCHES]);
        assert_eq!(
            (new.attributes.trap_power, new.map.terrain(tile(0, 0))),
            (3, 3)
        );
        assert_eq!(
            (&new.program, &new.map.collision[1..]),
            (&old.program, &old.map.collision[1..])
        );
        let (new, old) = (&campaign.maps[&TOWN], &before.maps[&TOWN]);
        assert_eq!(
            (&new.map, &new.attributes, &new.program),
            (&old.map, &old.attributes, &old.program)
        );
    }
}

#[test]
fn a_copy_of_the_campaigns_record_undoes_nothing() {
    let first = Folder::new(&[
        ("00.script", SCRIPT),
        ("00.map", &hall("")),
        ("campaign.toml", "name = 'Mine'"),
    ]);
    let copy = Folder::campaign();
    let mut maps = MapFile::read(&fs::read(copy.path().join("map.dat")).unwrap()).unwrap();
    maps.maps[1].visual[0] = 3;
    copy.write("map.dat", maps.write().unwrap());
    copy.write(TOWN_MAP, source(TOWN_MAP));

    let campaign = load(&[&first, &copy]);
    assert_eq!(label_at(&campaign, TOWN, tile(1, 1)), Some("Here"));
    assert_eq!(campaign.maps[&TOWN].map.visual, [0; 256]);
    assert_eq!(
        (
            campaign.maps[&MARCHES].map.visual[0],
            &*campaign.profile.name
        ),
        (3, "Mine")
    );
    assert_findings(&[&first, &copy], &[]);
}

#[test]
fn two_mods_add_triggers_to_one_map() {
    let before = load(&[]);
    let one = Folder::new(&[("scripts/tallowmere.add.script", SCRIPT)]);
    let other = Folder::new(&[("00.add.script", "on (2, 1) { label \"There\" }")]);
    let campaign = load(&[&one, &other]);
    assert_eq!(
        [1, 2].map(|x| label_at(&campaign, TOWN, tile(x, 1))),
        [Some("Here"), Some("There")]
    );
    let start = before.profile.start.tile;
    assert_eq!(
        script_at(&campaign, TOWN, start).unwrap(),
        script_at(&before, TOWN, start).unwrap()
    );
    assert!(!campaign.packed_events.contains_key(&0));
    assert_findings(&[&one, &other], &[]);

    let whole = Folder::new(&[("00.script", "on (3, 1) { label \"New\" }")]);
    assert_eq!(
        label_at(&load(&[&one, &whole]), TOWN, tile(1, 1)),
        Some("Here")
    );
}

#[test]
fn tables_change_key_by_key() {
    let game = Folder::campaign();
    let items = "[sword]\nkind = 'one_handed'\nnumber = 4\nname = 'Sword'\nprice = 10\n\
        [axe]\nkind = 'one_handed'\nnumber = 5\nname = 'Axe'\nprice = 20";
    let (table, _) = tables::pack::<Item>(items, &Default::default()).unwrap();
    game.write("items.dat", table);

    let dearer = Folder::new(&[("items.toml", "[sword]\nprice = 99")]);
    let sharper = Folder::new(&[("items.toml", "[sword]\ndamage = 8"), ("mod.toml", "")]).packed();
    let axe = "[axe]\nkind = 'one_handed'\nnumber = 5\nname = 'Hatchet'";
    let (table, _) = tables::pack::<Item>(axe, &Default::default()).unwrap();
    let renamed = Folder::new(&[]);
    renamed.write("items.dat", table);
    let campaign = merge_with(
        &mut Merger::default(),
        game.path(),
        &[&dearer, &sharper, &renamed],
    )
    .unwrap();
    let sword = campaign.item(ItemId(4)).unwrap();
    assert_eq!((&*sword.name, sword.price, sword.damage), ("Sword", 99, 8));
    assert_eq!(campaign.item(ItemId(5)).unwrap().name, "Hatchet");
}

#[test]
fn a_character_replaces_a_namesake_or_joins_the_roster() {
    let before = load(&[]).roster.unwrap();
    let second = before.characters[1].name;
    let text =
        format!("[[character]]\nname = 'Newcomer'\n[[character]]\nname = '{second}'\ngold = 777");
    let roster = Folder::new(&[("roster.toml", &text)]);
    for layer in [&roster, &roster.packed()] {
        let after = load(&[layer]).roster.unwrap();
        let free = before
            .characters
            .iter()
            .position(|slot| slot.is_empty())
            .unwrap();
        assert_eq!(
            (&after.characters[0], &after.world),
            (&before.characters[0], &before.world)
        );
        assert_eq!(after.characters[1].gold, 777);
        assert_eq!(after.characters[free].name.to_string().trim(), "Newcomer");
    }
    let later = load(&[&Folder::new(&[("roster.toml", "[world]\nday = 99")])])
        .roster
        .unwrap();
    assert!(later.characters == before.characters && later.world != before.world);
}

#[test]
fn wording_and_tunes_change_one_at_a_time() {
    let before = load(&[]);
    let tune = fs::read_to_string(asset("base/source/tunes/2.tune")).unwrap();
    let campaign = load(&[&Folder::new(&[
        ("wording.toml", "quit = 'Leave'"),
        ("chime.tune", &tune),
    ])]);
    assert_eq!(
        ["quit", "back"].map(|key| campaign.wording.get(key)),
        ["Leave", before.wording.get("back")]
    );
    assert_eq!(
        [&campaign.tunes["1"], &campaign.tunes["3"]],
        [&before.tunes["2"], &before.tunes["3"]]
    );
}
