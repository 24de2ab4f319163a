//! A small working mod to start from.

use std::path::Path;

use middlegate_content::Faults;
use middlegate_sources::write_new;

macro_rules! template {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_bytes!(concat!("../template/", $name)))),*]
    };
}

const TEMPLATE: &[(&str, &[u8])] = template![
    "README.md",
    "mod.toml",
    "items.toml",
    "wording.toml",
    "maps/burrow.map",
    "scripts/00.add.script",
    "scripts/burrow.script",
    "pictures/toadstool/0.png",
    "pictures/toadstool/1.png",
    "pictures/toadstool/2.png",
    "pictures/toadstool/animation.toml",
];

/// Writes a mod that works on the built-in campaign and on the retail game into `dir`, which must
/// be absent or empty.
pub fn new_mod(dir: &Path) -> Result<(), Faults> {
    let files = TEMPLATE
        .iter()
        .map(|&(name, bytes)| (name.into(), bytes.into()));
    Ok(write_new(&files.collect(), dir, &[])?)
}
