//! `pack`, `unpack` and `new`, on the campaign and the example that come with the engine.

mod folders;
mod mods;
mod packing;
mod unpacking;

use std::fs;
use std::path::{Path, PathBuf};

use middlegate_content::{Campaign, Layer, LayerFile, Role, check};
use middlegate_script::OpTable;
use tempfile::{TempDir, tempdir};

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}

fn built_in() -> PathBuf {
    in_repository("assets/campaign/packed")
}

fn layers(campaign: &Path, mods: &[&Path]) -> Vec<Layer> {
    let base = in_repository("assets/base/packed");
    let below = [(Role::Base, &*base), (Role::Campaign, campaign)];
    let all = below
        .into_iter()
        .chain(mods.iter().map(|&path| (Role::Mod, path)));
    all.map(|(role, path)| Layer::open(role, path).unwrap())
        .collect()
}

fn load(layers: &[Layer]) -> Campaign {
    Campaign::load(layers, &OpTable::standard()).unwrap()
}

#[track_caller]
fn assert_checks_clean(layers: &[Layer]) {
    let report = check(
        layers,
        &LayerFile::read_all(layers).unwrap(),
        &OpTable::standard(),
    );
    assert!(report.findings.is_empty(), "{}", report.render(false));
}

fn folder_of(files: &[(&str, &[u8])]) -> TempDir {
    let dir = tempdir().unwrap();
    for (name, bytes) in files {
        let path = dir.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    dir
}
