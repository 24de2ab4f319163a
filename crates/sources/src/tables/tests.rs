use std::fmt::Debug;
use std::fs;

use middlegate_formats::{
    Attribute, Bonus, Class, Effect, Immunity, Item, ItemId, ItemKind, Monster, Occasion, Passage,
    Power, Roster, Spell, SpellId, StringFile,
};
use middlegate_script::OpTable;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::Mistake;

/// Packs a table that stands beside one sprite.
fn pack<T: Table>(source: &str) -> Result<(Vec<u8>, Numbers), Vec<Mistake>> {
    super::pack::<T>(source, &Numbers::from([("pale_ghost".into(), 9)]))
}

fn assert_round_trip<T: Table>(bytes: &[u8]) {
    let source = write(&T::read_file(bytes).unwrap());
    assert_eq!(pack::<T>(&source).unwrap().0, bytes, "{source}");
}

/// Bytes that are often zero, a space, a quote or the end of a line in one of the files.
fn byte() -> impl Strategy<Value = u8> {
    let telling = vec![0, 1, 1, 1, 6, 11, 0x20, 0x22, 0x80, 0xA0, 0xEE, 0xF0, 0xF1];
    prop_oneof![any::<u8>(), proptest::sample::select(telling)]
}

fn records(size: usize, most: usize) -> impl Strategy<Value = Vec<u8>> {
    vec(vec(byte(), size), 1..most).prop_map(|records| records.concat())
}

proptest! {
    #![proptest_config(Config {
        cases: 32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_items_survive_their_source(bytes in records(20, 270)) {
        assert_round_trip::<Item>(&bytes);
    }

    #[test]
    fn any_monsters_survive_their_source(bytes in records(26, 100)) {
        assert_round_trip::<Monster>(&bytes);
    }

    #[test]
    fn any_spells_survive_their_source(bytes in records(2, 140)) {
        assert_round_trip::<Spell>(&bytes);
    }

    #[test]
    fn any_prose_survives_its_source(bytes in vec(byte(), 1..6000)) {
        assert_round_trip::<Passage>(&bytes);
    }
}

fn sole<T: Table>(source: &str) -> T {
    parse::<T>(source).unwrap()[0].record.clone()
}

#[track_caller]
fn assert_fault<T: Table + Debug>(source: &str, line: usize, cause: &str) {
    let mistakes = pack::<T>(source).unwrap_err();
    assert!(
        matches!(&mistakes[..], [mistake] if mistake.line == Some(line) && mistake.cause.contains(cause)),
        "{mistakes:?}"
    );
}

const WYRM: &str = r#"
[bog_wyrm]
number = 0
name = "Bog Wyrm"
picture = 9
hit_points = 120
experience = 5000
armour_class = 40
speed = 18
attacks = 3
damage = 12
touch = "poison"
power = "breathes_acid"
power_chance = 50
power_uses = 2
magic_resistance = 35
immune_to = ["acid", "sleep"]
bribes = ["food"]
"#;

#[test]
fn a_monster_is_packed_as_the_game_reads_it() {
    let (bytes, _) = pack::<Monster>(WYRM).unwrap();
    assert_eq!(bytes[..2], [b'B' | 0x80, b'o' | 0x80]);
    assert_eq!(
        bytes[14..],
        [
            0x4B, 0x84, 0x20, 0x48, 0x03, 0, 0x12, 9, 0x23, 0x0B, 0x91, 0x62
        ]
    );
    let source = write(&Monster::read_file(&bytes).unwrap());
    assert_eq!(source, format!("{}{WYRM}", Monster::HEADING));
}

#[test]
fn an_item_is_packed_as_the_game_reads_it() {
    let source = "[lamp_mace]\nnumber = 1\nname = 'Lamp Mace'\nclasses = ['knight', 'cleric']\n\
                  damage = 7\nbonus = { fire = 10 }\neffect = 'light'\nprice = 300";
    let (bytes, _) = pack::<Item>(source).unwrap();
    assert_eq!(bytes[20..], *b"Lamp Mace   \0\x6F\x7A\x85\x07\0\x2C\x01");
}

#[test]
fn a_spell_finds_its_number_by_name() {
    let source = "[fire_ball]\npoints_per_level = 1\ngems = 100\nwhen = 'fighting'";
    assert_eq!(pack::<Spell>(source).unwrap().0[44..], [0x73, 0x10]);
    let spells = vec![sole::<Spell>(source); 97];
    let names = identifiers(&spells);
    assert_eq!([&names[4], &names[96]], ["light", "spell_96"]);
    assert_eq!(SpellId::named("uncurse_item"), Some(SpellId(95)));
}

#[test]
fn a_passage_keeps_its_place_whatever_precedes_it() {
    let source = "[smith_greeting_2]\ntext = '''\nWe’re shut.\nGo home.\n'''";
    let (bytes, _) = pack::<Passage>(source).unwrap();
    assert_eq!(bytes.iter().position(|&byte| byte != 1), Some(258));
    let file = StringFile::read(&bytes).unwrap();
    assert_eq!(file.text("smith_greeting_2"), Some("We're shut.\nGo home."));
    assert_eq!(file.text("smith_menu"), None);
}

#[test]
fn an_entry_changes_only_what_it_gives() {
    let entries = parse::<Monster>("\n[bog_wyrm]\nhit_points = 7\nimmune_to = []").unwrap();
    assert_eq!((entries[0].number, entries[0].line), (None, 2));
    assert!(entries[0].keys().eq(["hit_points", "immune_to"]));
    let mut wyrm: Monster = sole(WYRM);
    assert_eq!(wyrm.immune_to, [Immunity::Acid, Immunity::Sleep]);
    entries[0].apply(&mut wyrm);
    let expected = Monster {
        hit_points: 7,
        immune_to: Vec::new(),
        ..sole(WYRM)
    };
    assert_eq!((&wyrm, wyrm.power), (&expected, Power::BreathesAcid));
}

#[test]
fn a_picture_by_name_packs_as_the_number_of_its_sprite() {
    let source = "[wraith]\nspeed = 3\nPicture = 'Pale-Ghost'";
    let entries = parse::<Monster>(source).unwrap();
    assert_eq!(entries[0].picture, Some(("pale_ghost".into(), 3)));
    let by_number = source.replace("'Pale-Ghost'", "9");
    assert_eq!(pack::<Monster>(source), pack::<Monster>(&by_number));
    assert_fault::<Monster>(&source.replace("Pale", "Grey"), 3, "`grey_ghost`");
    assert!(parse::<Item>("[key]\npicture = 'ghost'").is_err());
}

#[test]
fn a_code_that_is_out_of_date_gives_way_to_the_value() {
    let code = |points| {
        let source = format!("[a]\nnumber = 0\nhit_points = {points}\ncodes.hit_points = 0x80");
        pack::<Monster>(&source).unwrap().0[14]
    };
    assert_eq!((code(100), code(5)), (0x80, 4));
}

#[test]
fn an_entry_with_no_number_takes_a_free_one_of_its_kind() {
    let source = "[cap]\nkind = 'helm'\n[pot]\nnumber = 155\n[rope]";
    let built = build(&parse::<Item>(source).unwrap()).unwrap();
    assert_eq!((built.numbers["cap"], built.numbers["rope"]), (156, 160));
    assert_eq!(built.records[155].kind, ItemKind::Helm);

    let helms: String = (0..6).map(|n| format!("[h{n}]\nkind = 'helm'\n")).collect();
    assert_fault::<Item>(&helms, 11, "155 to 159 are taken");
}

#[test]
fn a_source_may_be_saved_in_any_style() {
    let item: Item = sole(
        "\u{feff}[Old-Bow]\r\n\r\n\tName = 'Old Bow'\r\nCLASSES = ['Archer']\r\n\
         Bonus = { Armour-Class = 2 }\r\neffect = 'Fire Ball'\r\n",
    );
    assert_eq!(
        (&*item.name, item.classes),
        ("Old Bow", vec![Class::Archer])
    );
    assert_eq!(item.bonus, Bonus::Raises(Attribute::ArmourClass, 2));
    assert_eq!(item.effect, Effect::Casts(SpellId(22)));
    assert_eq!(sole::<Spell>("[Web]\nwhen='Never'").when, Occasion::Never);
    let passage: Passage = sole("[joke_1]\r\ntext = '''\r\nOne\r\nTwo'''");
    assert_eq!(passage.text.unwrap(), "One\nTwo");
}

#[test]
fn a_fault_has_its_line_and_says_what_to_do() {
    assert_fault::<Monster>("[a]\nspeed = 3\nhit_points = 125", 3, "120 or 130");
    assert_fault::<Monster>("[a]\ncourage = 4", 2, "0 to 3");
    assert_fault::<Monster>("[a]\nhitpoints = 4", 2, "hit_points");
    assert_fault::<Monster>("[a]\ntouch = 'tickle'", 2, "`steals_gold`");
    assert_fault::<Monster>("[a]\npicture = 128", 1, "0 to 127");
    assert_fault::<Monster>("[a]\nnumber = 1\n[b]\nnumber = 1", 3, "`a` has the same");
    assert_fault::<Monster>("[a]\n[A]", 2, "another monster");
    assert_fault::<Monster>("[a]\nnumber = -1", 2, "0 to 65535");
    assert_fault::<Monster>("[2nd]", 1, "cannot be a name");
    assert_fault::<Item>("[a]\nname = 'Thirteen Long'", 2, "shorten it to 12");
    assert_fault::<Item>("[a]\nname = '剣'", 2, "`剣`");
    assert_fault::<Item>("[a]\nprice = 70000", 2, "0 to 65535");
    assert_fault::<Item>("[a]\nbonus = { might = 16 }", 2, "0 to 15");
    assert_fault::<Item>("[a]\nbonus = { might = 1, luck = 1 }", 2, "exactly one");
    assert_fault::<Item>("[a]\neffect = 'zap'", 2, "no spell is called `zap`");
    assert_fault::<Item>("[a]\nnumber = 1\nkind = 'helm'", 1, "155 to 159");
    assert_fault::<Item>("[a]\nkind = 'helm'\ndamage = 1", 1, "have `armour`");
    assert_fault::<Spell>("[web]\ngems = 60", 2, "50 or 100");
    assert_fault::<Passage>("[joke_23]", 1, "no passage is called");
    assert_fault::<Passage>("[guild_menu]\ntext = \"a\\nb\"", 2, "shorten it to 1");
}

#[test]
fn a_packed_file_that_is_cut_short_names_the_record() {
    let error = Monster::read_file(&[0; 30]).unwrap_err().to_string();
    assert!(error.contains("monster 1, after 4 of its 26"), "{error}");
}

#[test]
fn the_packer_gives_table_names_to_scripts_and_the_roster() {
    let dir = tempfile::tempdir().unwrap();
    fs::create_dir(dir.path().join("scripts")).unwrap();
    let map = String::from_iter(
        (0..16)
            .rev()
            .map(|row| format!("{row}{}\n", " .".repeat(16))),
    );
    for (name, text) in [
        ("items.toml", "[rope]\nname = 'Rope'"),
        ("monsters.toml", "[newt]\nnumber = 7"),
        (
            "campaign.toml",
            "name = 'Test'\nstart = { map = 0, tile = [1, 1], facing = 'N' }",
        ),
        ("00.map", &map),
        ("strings.toml", "[joke_1]\ntext = 'Ha.'"),
        (
            "roster.toml",
            "[[character]]\nname = 'Ann'\npack = ['rope']",
        ),
        ("scripts/00.script", "on (1, 1) { fight newt }"),
    ] {
        fs::write(dir.path().join(name), text).unwrap();
    }
    let packed = crate::pack(dir.path(), &OpTable::standard()).unwrap();
    let roster = Roster::read(&packed["roster.dat"]).unwrap();
    assert_eq!(roster.characters[0].pack[0].id, ItemId(160));
    let sizes = ["items.dat", "monsters.dat", "str.dat"].map(|f| packed[f].len());
    assert_eq!(sizes, [161 * 20, 8 * 26, 7]);
}

#[test]
fn too_many_entries_are_refused_before_any_is_tried() {
    let source = String::from_iter((0..=12_000).map(|number| format!("[m{number}]\n")));
    let mistakes = parse::<Monster>(&source).unwrap_err();
    assert_eq!(mistakes[0].cause, "a table has at most 12000 entries");
}
