//! Every codec, through its public interface.

mod events;
mod maps;
mod pictures;
mod roster;

use std::fmt::Debug;

use middlegate_formats::{FormatError, MAX_FILE_SIZE, Tile, check_toml, read_toml, text};
use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

fn tile(x: u8, y: u8) -> Tile {
    Tile::new(x, y).unwrap()
}

type Reader<T> = fn(&[u8]) -> Result<T, FormatError>;

/// Checks that `file` is read, and that every shorter or oversized version is refused.
fn assert_needs_every_byte<T: Debug>(file: &[u8], read: Reader<T>) {
    read(file).unwrap();
    assert_eq!(read(&[]).unwrap_err(), FormatError::Empty);
    assert_eq!(
        read(&vec![0; MAX_FILE_SIZE + 1]).unwrap_err(),
        FormatError::TooLarge
    );
    for length in 1..file.len() {
        let error = read(&file[..length]).unwrap_err();
        assert!(
            matches!(error, FormatError::Truncated(_)),
            "at {length}: {error}"
        );
    }
}

#[track_caller]
fn assert_fails<T: Debug>(result: Result<T, FormatError>, expected: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(expected), "{message}");
}

#[test]
fn text_honours_a_byte_order_mark() {
    for bytes in [
        &b"h\xC3\xA9"[..],
        b"\xEF\xBB\xBFh\xC3\xA9",
        b"\xFF\xFEh\0\xE9\0",
        b"\xFE\xFF\0h\0\xE9",
    ] {
        assert_eq!(text(bytes), "hé");
    }
}

#[test]
fn a_mistake_in_toml_names_its_line_whatever_ends_the_lines() {
    let read = read_toml::<std::collections::BTreeMap<String, Tile>>;
    for end in ["\n", "\r\n", "\r"] {
        let file = |last| ["# Tiles", "a = [1, 2]", "", last].join(end).into_bytes();
        assert_eq!(read(&file("b = [3, 4]")).unwrap()["b"], tile(3, 4));
        assert_fails(read(&file("b = [16, 0]")), "line 4: (16, 0) is off the map");
    }
}

#[test]
fn toml_that_would_fill_the_memory_is_refused() {
    let read = |text: String| read_toml::<serde::de::IgnoredAny>(text.as_bytes());
    let keys = |count| String::from_iter((0..count).map(|key| format!("k{key}.a.a.a.a.a = 1\n")));
    assert_eq!(check_toml(&keys(10_000)), Ok(()));
    assert_fails(read(keys(10_001)), "more than 50000 tables");
    assert_fails(read(format!("a = [{}]", "1,".repeat(1 << 19))), "1 MiB");
    assert!(read(format!("a = '{}'", ".{".repeat(60_000))).is_ok());
}
