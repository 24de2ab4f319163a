//! The rulebook's merge, its names and its faults, by way of the towns' section.

use middlegate_content::rulebook::town::{Service, Shelf, Store};
use middlegate_content::{FIRST_ADDED_ID, Merger};
use middlegate_formats::SpellId;

use crate::{Folder, MARCHES, PACKED, TOWN, assert_fault, assert_findings, load, merge_with};

fn rules(text: &str) -> Folder {
    Folder::new(&[("rules/town.toml", text)])
}

#[test]
fn tables_merge_at_any_depth_and_lists_are_replaced() {
    let lower = rules("[towns.ford]\nmaps = [0]\ntavern = { provisions_price = 9, tips = ['a'] }");
    let upper = rules("[towns.ford]\nmaps = [1]\ntavern.provisions_price = 4");
    let campaign = load(&[&lower, &upper.packed()]);
    let ford = &campaign.rules.town.towns["ford"];
    assert_eq!(ford.maps, [MARCHES]);
    assert_eq!(
        (ford.tavern.provisions_price, ford.tavern.tips.len()),
        (4, 1)
    );
}

#[test]
fn records_go_by_name_or_number_as_values_and_as_keys() {
    let named = rules(
        "[towns.ford]
        maps = ['Tallowmere', 1]
        keepers.smith = 'heron'
        guild_spells = [{ spell = 'Fire Ball', price = 1 }]
        smith.misc = [{ item = 'token' }]
        arena.token.monsters = ['moth']",
    );
    named.write("items.toml", "[token]\nname = 'Token'");
    named.write("monsters.toml", "[moth]\nname = 'Moth'");
    let campaign = load(&[&named]);
    let (ford, token) = (
        &campaign.rules.town.towns["ford"],
        campaign.names.item("token").unwrap(),
    );
    assert_eq!(ford.maps, [TOWN, MARCHES]);
    assert_eq!(
        ford.keepers[&Service::Smith].0,
        campaign.names.sprites["heron"]
    );
    assert_eq!(
        Some(ford.guild_spells[0].spell),
        SpellId::named("fire_ball")
    );
    assert!(token.0 >= FIRST_ADDED_ID && ford.smith[&Shelf::Misc][0].item == token);
    assert_eq!(
        campaign
            .monster(ford.arena[&token].monsters[0])
            .unwrap()
            .name,
        "Moth"
    );
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean = rules("[elsewhere]\nprice_factor = 7\nstore = 'scale'");
    let text = "\u{feff}[Elsewhere]\r\n\r\n\tPrice-Factor = 7\r\nSTORE = 'Scale'\r\n";
    let saved = Folder::new(&[("Rules/Town.TOML", text)]);
    assert_eq!(load(&[&clean]).rules, load(&[&saved]).rules);
    assert_eq!(load(&[&saved]).rules.town.elsewhere.price_factor, 7);
}

#[test]
fn a_fault_names_its_file_line_key_and_cause() {
    for (text, expected) in [
        ("[temple", ""),
        (
            "temple.donatoin = 1",
            "`town.temple.donatoin`: the rules have no such key (did you mean `donation`?)",
        ),
        ("temple = 1", "`town.temple`: expected a table of keys"),
        (
            "tavern.provisions = 300",
            "`town.tavern.provisions`: invalid value: integer `300`, expected a whole number from 0 to 255",
        ),
        ("tavern.tip = 99999999999999999999", ""),
        (
            "elsewhere.maps = [0, 'talowmere']",
            "`town.elsewhere.maps[2]`: no map is called `talowmere` (did you mean `tallowmere`?)",
        ),
        (
            "elsewhere.store = 'shop'",
            "`town.elsewhere.store`: unknown word `shop`",
        ),
        (
            "elsewhere.guild_spells = [{ spell = 1 }]",
            "`town.elsewhere.guild_spells[1]`: it lacks the key `price`",
        ),
        (
            "elsewhere.training_share = [1, 2, 3]",
            "`town.elsewhere.training_share`: the list has 3 values, and must have 2",
        ),
        ("tavern = { tip = 1, TIP = 2 }", "`tip` is given twice"),
        (
            &format!("elsewhere.tavern.meals = [{}]", "{ price = 1 },".repeat(7)),
            "`town.elsewhere.tavern.meals`: the list has 7 values, and room for 6",
        ),
    ] {
        // The fault is the lower mod's, though the upper one has the last word on the file.
        let (lower, upper) = (rules(&format!("\n{text}")), rules("smith.plus_price = 1"));
        assert_fault(&[&lower, &upper], &format!("rules/town.toml:2: {expected}"));
    }
    let misnamed = Folder::new(&[("rules/towns.toml", "")]);
    assert_fault(
        &[&misnamed],
        "rules/towns.toml: `towns`: the rules have no such key (did you mean `town`?)",
    );
}

#[test]
fn nesting_without_end_is_a_fault() {
    for text in [
        format!("a = {}", "[".repeat(100_000)),
        "a.".repeat(100_000) + "a = 1",
    ] {
        assert_fault(&[&rules(&text)], "rules/town.toml");
    }
}

#[test]
fn check_warns_of_lost_numbers_and_of_two_mods_on_one_key() {
    let first = rules("temple = { reward = 999, donation = 1, healing = 2 }");
    let expected = [
        ("Warning", "`town.temple.reward`: there is no item 999"),
        ("Warning", "changes the rule `town.temple.donation` too"),
    ];
    assert_findings(
        &[&first, &rules("temple = { donation = 3, raising = 4 }")],
        &expected,
    );
}

#[test]
fn a_reload_takes_up_a_changed_file() {
    let (mut merger, folder) = (Merger::default(), rules(""));
    for gold in [1, 2] {
        folder.write(
            "rules/town.toml",
            format!("elsewhere.store.cleansing = {gold}"),
        );
        let campaign = merge_with(&mut merger, &PACKED, &[&folder]).unwrap();
        assert_eq!(campaign.rules.town.elsewhere.store, Store::Cleansing(gold));
    }
}
