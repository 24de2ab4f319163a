//! Merging again after a change, and faults.

use std::sync::Arc;

use crate::*;

#[test]
fn only_what_changed_is_built_again() {
    let folder = Folder::new(&[
        ("00.script", "on (1, 1) { label \"A\" }"),
        ("01.script", "on (1, 1) { sign heron }"),
    ]);
    folder.write("townf.png", png(208, 60, |_, _| [0; 3]));
    let mut merger = Merger::default();
    let mut merge = || merge_with(&mut merger, &PACKED, &[&folder]);
    let first = merge().unwrap();

    folder.write("00.script", "on (1, 1) { label \"B");
    assert!(merge().is_err());
    folder.write("00.script", "on (1, 1) { label \"B\" }");
    let second = merge().unwrap();
    assert_eq!(label_at(&second, TOWN, tile(1, 1)), Some("B"));
    assert!(Arc::ptr_eq(&first.sheets["townf"], &second.sheets["townf"]));
    assert!(Arc::ptr_eq(
        &first.maps[&MARCHES].program,
        &second.maps[&MARCHES].program
    ));

    folder.write("townf.png", png(208, 60, |_, _| [255; 3]));
    folder.write("index.toml", "[sprites]\nheron = 2");
    let third = merge().unwrap();
    assert_ne!(third.sheets["townf"], second.sheets["townf"]);
    assert_eq!(
        script_at(&third, MARCHES, tile(1, 1)).unwrap()[0].operands[0],
        2
    );

    folder.remove("00.script");
    assert_eq!(
        merge().unwrap().maps[&TOWN].program,
        load(&[]).maps[&TOWN].program
    );
}

#[test]
fn a_broken_file_gives_one_fault_however_much_depends_on_it() {
    let script = "on (1, 1) { sign ghost; give_item key; sound bell; open = 1; pay_gold toll; teleport crypt (1, 1) }";
    let tune = fs::read_to_string(asset("base/source/tunes/2.tune")).unwrap();
    for (name, broken, expected) in [
        ("mod.toml", "\nvariables = [", "mod.toml:2: "),
        ("names.toml", "[numbers]\ntoll =", "names.toml:2: "),
        (
            "items.toml",
            "[key]\nprise = 1",
            "items.toml:2: there is no key `prise`",
        ),
        (
            "crypt.map",
            &hall("scenery = town\nera = x"),
            "crypt.map:2: `era`",
        ),
        ("campaign.toml", "\nstart = 3", "campaign.toml:2: "),
        ("bell.tune", "\n???", "bell.tune:2: "),
        ("pictures/ghost/0.png", "\u{89}PN", "0.png: "),
        (
            "pictures/ghost/animation.toml",
            "\nplaylist = 1",
            "animation.toml:2: ",
        ),
        ("pictures/palette.png", "?", "palette.png: "),
        ("event.dat", "?", "event.dat: "),
        ("town.32", "?", "town.32: "),
        (
            "crypt.script",
            "\non (1, 1) { give_item kye }",
            "crypt.script:2: no item is called `kye` (did you mean `key`?)\n    on (1, 1)",
        ),
    ] {
        let folder = Folder::new(&[
            ("mod.toml", "variables = ['open']"),
            ("names.toml", "[numbers]\ntoll = 5"),
            ("items.toml", "[key]"),
            ("bell.tune", &tune),
            ("crypt.map", &hall("scenery = town")),
            ("attic.map", &hall("scenery = town\nnorth = crypt")),
            ("crypt.script", script),
            ("00.add.script", script),
        ]);
        for name in ["pictures/ghost/0.png", "pictures/other.png"] {
            folder.write(name, png(84, 86, |_, _| [255; 3]));
        }
        folder.write(name, broken);
        assert_fault(&[&folder], expected);
    }
}
