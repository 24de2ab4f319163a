//! What the fuzz targets share. `docs/fuzzing.md` says how to run them.

mod mutate;
mod play;

use std::fmt::Debug;
use std::fs;
use std::path::{Path, PathBuf};

use middlegate_content::{Layer, Role};
use middlegate_formats::FormatError;
use middlegate_media::testing::{Files, read_folder};
pub use mutate::mutate_text;
pub use play::{new_game, play};

/// A path from the top of the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// The files in a folder of `assets` whose names have one of these endings.
pub fn assets(folder: &str, endings: &[&str]) -> Files {
    let mut files = read_folder(&project("assets").join(folder));
    files.retain(|name, _| endings.iter().any(|ending| name.ends_with(ending)));
    files
}

/// The base layer and the campaign, packed.
pub fn layers() -> Vec<Layer> {
    let folders = [
        (Role::Base, "assets/base/packed"),
        (Role::Campaign, "assets/campaign/packed"),
    ];
    Vec::from(folders.map(|(role, folder)| Layer::open(role, &project(folder)).unwrap()))
}

/// Adds inputs to a target's corpus. The fuzzer reads that after the target's `init`.
pub fn seed(target: &str, inputs: impl IntoIterator<Item = Vec<u8>>) {
    let corpus = project(".fuzz/corpus").join(target);
    fs::create_dir_all(&corpus).unwrap();
    for (number, input) in inputs.into_iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), input).unwrap();
    }
}

/// The input that stands for a file: its name on the first line, and then its bytes.
pub fn named((name, bytes): (String, Vec<u8>)) -> Vec<u8> {
    [name.as_bytes(), b"\n", &bytes].concat()
}

/// The inverse of [`named`].
pub fn split_name(input: &[u8]) -> Option<(&str, &[u8])> {
    let end = input.iter().position(|&byte| byte == b'\n')?;
    Some((str::from_utf8(&input[..end]).ok()?, &input[end + 1..]))
}

/// Reads a file, and asserts that whatever is read can be written and read back.
pub fn round_trip<T: Debug + PartialEq>(
    bytes: &[u8],
    read: impl Fn(&[u8]) -> Result<T, FormatError>,
    write: impl Fn(&T) -> Result<Vec<u8>, FormatError>,
) -> Option<T> {
    let value = read(bytes).ok()?;
    assert_eq!(read(&write(&value).unwrap()).unwrap(), value);
    Some(value)
}
