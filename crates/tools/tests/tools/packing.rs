use std::fs;

use middlegate_script::OpTable;
use middlegate_tools::pack;

use crate::{folder_of, in_repository};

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
