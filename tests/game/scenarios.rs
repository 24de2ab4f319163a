//! Each folder in `tests/scenarios` is a test that needs no Rust.
//!
//! `keys.txt` is played by `replay`; a first line `// at MAP,X,Y,F` skips the title. The last
//! picture must equal `expected.png`. With `BLESS=1`, that file is written instead: look at it.

use std::fs;

use middlegate::formats::Rgba;

use crate::support::*;

#[test]
fn every_scenario_ends_on_its_picture() {
    let mut wrong = Vec::new();
    for folder in fs::read_dir(project("tests/scenarios"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let keys = fs::read_to_string(folder.join("keys.txt")).unwrap();
        let mut game = keys
            .lines()
            .next()
            .and_then(|line| line.strip_prefix("// at "))
            .map_or_else(title, game_at);
        let (picture, expected) = (game.press(&keys).picture(), folder.join("expected.png"));
        if std::env::var_os("BLESS").is_some() {
            write(expected, picture.write_png().unwrap());
        } else if Rgba::read_png(&fs::read(&expected).unwrap()).unwrap() != picture {
            let actual = project("target/scenarios")
                .join(folder.file_name().unwrap())
                .with_extension("png");
            write(&actual, picture.write_png().unwrap());
            wrong.push(actual);
        }
    }
    assert!(
        wrong.is_empty(),
        "these differ from what was expected: {wrong:#?}"
    );
}
