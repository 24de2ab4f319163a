//! One file of a campaign or of a mod, the rulebook above all: merged, checked and played.
#![no_main]

use std::sync::{Arc, LazyLock};

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use middlegate_content::{Layer, LayerFile, Merger, Part, Report, Role, check};
use middlegate_formats::{read_toml, text};
use middlegate_fuzz::{
    assets, layers, mutate_text, named, new_game, play, project, seed, split_name,
};
use middlegate_script::OpTable;

const CAMPAIGN: usize = 1;
const MOD: usize = 2;

static OPS: LazyLock<OpTable> = LazyLock::new(OpTable::standard);
static FILES: LazyLock<Vec<LayerFile>> = LazyLock::new(|| LayerFile::read_all(&layers()).unwrap());
/// The mod's own files are never read.
static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let empty = Layer::open(Role::Mod, &project("assets/campaign/source/names.toml"));
    [layers(), vec![empty.unwrap()]].concat()
});

fuzz_mutator!(|data: &mut [u8], size: usize, max: usize, seed: u32| {
    mutate_text(data, size, max, seed)
});

fuzz_target!(init: seed("layers", seeds()), |input: &[u8]| {
    if let Some(files) = split_name(input).and_then(|(name, bytes)| files_with(name, bytes)) {
        load(&files, input);
    }
});

/// The campaign's files; and as a mod's, a few sources and each table of the rules.
fn seeds() -> Vec<Vec<u8>> {
    let mut files = Vec::from_iter(assets("campaign/packed", &[".toml", ".dat"]));
    let mut mods = vec![("mod.toml".into(), b"name = 'Bells'\nversion = '1.0'".into())];
    mods.extend(assets("campaign/source", &["names.toml", "roster.toml"]));
    for ending in [".map", ".script", "floor/0.png", "animation.toml"] {
        mods.extend(assets("campaign/source", &[ending]).into_iter().take(2));
    }
    for folder in ["base/source", "campaign/source", "retail"] {
        for (name, bytes) in assets(folder, &[".toml"]) {
            let parts = Vec::from_iter(text(&bytes).split("\n\n").map(Vec::from));
            let wanted = match name.split_once('/') {
                Some(("rules", _)) => parts.len(),
                Some(_) => 0,
                None => 3,
            };
            mods.extend(parts.into_iter().take(wanted).map(|it| (name.clone(), it)));
        }
    }
    files.extend((mods.into_iter()).map(|(name, bytes)| (format!("mod/{name}"), bytes)));
    files.into_iter().map(named).collect()
}

/// The game's files and this one, which is a mod's if its name begins with `mod/`.
fn files_with(name: &str, bytes: &[u8]) -> Option<Vec<LayerFile>> {
    let (layer, name) = (name.strip_prefix("mod/")).map_or((CAMPAIGN, name), |name| (MOD, name));
    // A merge is slow, and most changes to TOML break its syntax. One in 16 of those is enough.
    let is_broken = name.ends_with(".toml") && read_toml::<serde::de::IgnoredAny>(bytes).is_err();
    if is_broken && !crc32fast::hash(bytes).is_multiple_of(16) {
        return None;
    }
    let name = name.to_lowercase();
    let part = Ok(Part::read(&name, bytes).ok()?);
    let mut files = FILES.clone();
    files.retain(|file| (file.layer, &file.name) != (layer, &name));
    files.push(LayerFile {
        layer,
        origin: name.clone(),
        name,
        part,
    });
    files.sort_by(|one, other| (one.layer, &one.name).cmp(&(other.layer, &other.name)));
    Some(files)
}

fn load(files: &[LayerFile], input: &[u8]) {
    match Merger::default().merge(&LAYERS, files, &OPS) {
        Err(faults) => _ = Report::from(faults).render(false),
        Ok(campaign) => {
            if input.len().is_multiple_of(4) {
                check(&LAYERS, files, &OPS).render(false);
            }
            if let Some(game) = new_game(&campaign) {
                play(&Arc::new(campaign), game, input);
            }
        }
    }
}
