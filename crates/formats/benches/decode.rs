//! Decodes every picture in the folder `MIDDLEGATE_DATA`, or else in the embedded campaign.

use std::path::PathBuf;
use std::{env, fs};

use divan::counter::BytesCount;
use divan::{Bencher, black_box_drop};
use middlegate_formats::{Animation, Sheet};

const CAMPAIGN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/campaign/packed");

fn main() {
    divan::main();
}

fn files(extension: &str) -> Vec<Vec<u8>> {
    let dir = PathBuf::from(env::var_os("MIDDLEGATE_DATA").unwrap_or(CAMPAIGN.into()));
    fs::read_dir(&dir)
        .unwrap_or_else(|error| panic!("{}: {error}", dir.display()))
        .map(|entry| entry.unwrap().path())
        .filter(|path| {
            path.extension()
                .is_some_and(|own| own.eq_ignore_ascii_case(extension))
        })
        .map(|path| fs::read(path).unwrap())
        .collect()
}

#[divan::bench]
fn every_picture(bencher: Bencher) {
    let (sheets, animations) = (files("32"), files("anm"));
    let size: usize = sheets.iter().chain(&animations).map(Vec::len).sum();
    assert!(size > 0, "the folder holds no pictures");
    bencher
        .counter(BytesCount::new(size))
        .bench(|| decode_all(&sheets, &animations));
}

/// Never inlined, so that a profiler can count it.
#[inline(never)]
fn decode_all(sheets: &[Vec<u8>], animations: &[Vec<u8>]) {
    for bytes in sheets {
        black_box_drop(Sheet::read(bytes).unwrap());
    }
    for bytes in animations {
        black_box_drop(Animation::read(bytes).unwrap());
    }
}
