//! Slips that load, and what is said of those that do not.

use middlegate_formats::{AttribFile, MapFile};
use middlegate_script::Kind;

use crate::*;

/// Checks that a mod of one file gets just one warning with this text, or with `""` none.
#[track_caller]
fn assert_warning(below: &Folder, name: &str, text: &str, expected: &str) {
    let warning = (!expected.is_empty()).then_some(("Warning", expected));
    assert_findings(&[below, &Folder::new(&[(name, text)])], warning.as_slice());
}

/// A mod with something of each kind to change.
fn ford() -> Folder {
    Folder::new(&[
        ("mod.toml", "name = 'Ford'\nversion = '1.2'"),
        ("items.toml", "[lamp_mace]\nname = 'Lamp Mace'"),
        ("monsters.toml", "[moth]\nname = 'Moth'"),
        ("rules/town.toml", "[towns.ford]\nmaps = [1]"),
        ("names.toml", "[services]\nmoney_box = 200"),
        (
            "tunes/bell.tune",
            &fs::read_to_string(asset("base/source/tunes/1.tune")).unwrap(),
        ),
    ])
}

#[test]
fn a_new_record_needs_a_name() {
    for (name, text, expected) in [
        (
            "items.toml",
            "\n[lamp_mase]\nprice = 3",
            ":2: `lamp_mase` is a new item, and has no `name` (did you mean `lamp_mace`?)",
        ),
        (
            "items.toml",
            "[lamp_mace]\nnumber = 200",
            "leave out `number`",
        ),
        ("items.toml", "[secret]\nname = ''", ""),
        (
            "monsters.toml",
            "[mooth]\nspeed = 3",
            "did you mean `moth`?",
        ),
        (
            "spells.toml",
            "[zap]\nnumber = 96",
            "nobody can learn spell 96",
        ),
        ("spells.toml", "[zap]\nnumber = 95\ngems = 1", ""),
        ("spells.toml", "[spell_127]\nnumber = 127\ngems = 1", ""),
    ] {
        assert_warning(&ford(), name, text, expected);
    }
}

#[test]
fn a_town_must_serve_somewhere() {
    for (text, expected) in [
        ("[towns.fort.smith]", "has no `maps` (did you mean `ford`?)"),
        (
            "[towns.zed]\nmaps = [0, 1]",
            ":2: `zed` does not serve on map 1, since `ford` does",
        ),
        ("[towns.abbey]\nmaps = [1]", ""),
        ("[towns.ford]\nprice_factor = 2", ""),
        ("[towns.unused]\nmaps = []", ""),
    ] {
        assert_warning(&ford(), "rules/town.toml", text, expected);
    }
}

#[test]
fn a_statement_must_be_able_to_run() {
    const NEVER: &str = ":2: this never runs";
    for (body, expected) in [
        ("fight moth\nclear_event", NEVER),
        ("teleport 1 (1, 1)\nwait; wait", NEVER),
        ("service inn\nwait", NEVER),
        ("stop\nclear_event", NEVER),
        ("goto out\nwait\nout:\nwait", NEVER),
        ("if yes_no { stop } else { random_fight }\nwait", NEVER),
        ("if yes_no { fight moth\nwait }\nwait", NEVER),
        ("if not victory { fight moth }\nclear_event", ""),
        (
            "if yes_no { goto out }\nif yes_no { stop } else { wait }\nout:\nwait",
            "",
        ),
        ("fight moth\nend", ""),
    ] {
        assert_warning(
            &ford(),
            "00.script",
            &format!("on (1, 1) {{ {body} }}"),
            expected,
        );
    }
    for (ending, expected) in [("stop", ""), ("fight moth", NEVER)] {
        let unpacked = format!("on (1, 1) {{ {ending}\nwait }}\nlayout {{ sorted_triggers }}");
        assert_warning(&ford(), "00.script", &unpacked, expected);
    }
}

#[test]
fn a_service_must_be_answered_or_named() {
    for (selector, expected) in [(250, "answers service 250"), (200, ""), (8, ""), (9, "")] {
        let text = format!("on (1, 1) {{ service {selector} }}");
        assert_warning(&ford(), "00.script", &text, expected);
    }
    let ending = Folder::new(&[("rules/special.toml", "[selectors]\n250 = 'ending'")]);
    assert_warning(&ending, "00.script", "on (1, 1) { service 250 }", "");
}

#[test]
fn a_need_must_end_in_a_version() {
    const VAGUE: &str = "does not end in a version";
    for (least, expected) in [("x", VAGUE), ("", VAGUE), ("1.x", VAGUE), ("1.1", "")] {
        let text = format!("[needs]\nmods = ['Ford >= {least}']");
        assert_warning(&ford(), "mod.toml", &text, expected);
    }
}

#[test]
fn wording_may_name_maps_and_greet_in_any_town() {
    for (key, expected) in [
        ("map_name_tallowmere", ""),
        ("inn_greeting_9", ""),
        ("map_name_talowmere", "did you mean `map_name_tallowmere`?"),
        ("inn_greeting_09", "no text called"),
    ] {
        assert_warning(&ford(), "wording.toml", &format!("{key} = 'Foo'"), expected);
    }
}

#[test]
fn a_clash_names_what_was_added_by_name() {
    assert_warning(
        &ford(),
        "items.toml",
        "[lamp_mace]\nprice = 3",
        "changes the item `lamp_mace` too",
    );
    let tune = fs::read_to_string(asset("base/source/tunes/2.tune")).unwrap();
    assert_warning(&ford(), "tunes/bell.tune", &tune, "changes tune `bell` too");
}

#[test]
fn a_fault_says_what_to_write() {
    for (name, text, expected) in [
        ("spells.toml", "[fireball]", "did you mean `fire_ball`?"),
        (
            "items.toml",
            "[wick]\neffect = 'fireball'",
            "did you mean `fire_ball`?",
        ),
        (
            "strings.toml",
            "[tavern_menus]",
            "did you mean `tavern_menu`?",
        ),
        (
            "mod.toml",
            "version = 1.2",
            ":1: this value must be text; put it in quotes",
        ),
        ("mod.toml", "variables = 'lit'", "expected a list in [ ]"),
        (
            "mod.toml",
            "needs.mods = ['Ford']",
            "switch that one on, or give it with --mod",
        ),
        ("wording.toml", "quit = 5", "put it in quotes"),
        ("rules/town.toml", "elsewhere.name = 5", "put it in quotes"),
    ] {
        assert_fault(&[&Folder::new(&[(name, text)])], expected);
    }
}

#[test]
fn a_rule_file_of_too_many_tables_is_refused() {
    let text = format!("temple.pilgrimage = [{}]", "{},".repeat(50_001));
    assert_fault(
        &[&Folder::new(&[("rules/town.toml", &text)])],
        "town.toml: the file has more than 50000 tables",
    );
}

/// Checks that loading and `check` both give one fault, which names the folder and the option.
#[track_caller]
fn assert_misplaced(campaign: &Path, mods: Mods, folder: &Folder, option: &str) {
    let faults = merge_with(&mut Merger::default(), campaign, mods).expect_err("a fault");
    assert_eq!(faults.0.len(), 1, "{faults}");
    assert_eq!(Path::new(&faults.0[0].file), folder.path());
    assert!(faults.to_string().contains(option), "{faults}");
    if layers_on(campaign, mods).is_ok() {
        assert_eq!(report_on(campaign, mods), faults.into());
    }
}

#[test]
fn a_mod_given_as_the_game_is_one_fault() {
    let folder = ford();
    assert_misplaced(folder.path(), &[], &folder, "--mod");
    folder.write("maps/crypt.map", hall("scenery = town"));
    assert_misplaced(folder.path(), &[], &folder, "--mod");
}

#[test]
fn the_retail_game_given_as_a_mod_is_one_fault() {
    let game = Folder::campaign();
    game.remove("campaign.toml");
    let read = |name| fs::read(PACKED.join(name)).unwrap();
    let mut maps = MapFile::read(&read("map.dat")).unwrap();
    maps.maps.resize(60, maps.maps[0].clone());
    game.write("map.dat", maps.write().unwrap());
    let mut attributes = AttribFile::read(&read("attrib.dat")).unwrap();
    (attributes.records).resize(60, attributes.records[0].clone());
    game.write("attrib.dat", attributes.write().unwrap());
    assert_misplaced(&PACKED, &[&game], &game, "--data");
}

#[test]
fn our_campaign_has_the_retail_names_of_tunes() {
    let layers = layers_on(&asset("campaign/packed"), &[]).unwrap();
    let ours = Campaign::load(&layers, &OpTable::standard()).unwrap().names;
    let mut retail = middlegate_script::Names::standard();
    (retail.add_toml(&fs::read_to_string(asset("retail/names.toml")).unwrap())).unwrap();
    assert_eq!(retail.iter(Kind::Tune).count(), 10);
    for (name, number) in retail.iter(Kind::Tune) {
        assert_eq!(ours.get(Kind::Tune, name), Some(number), "{name}");
    }
}
