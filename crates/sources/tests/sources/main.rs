//! The source formats and the packer, through their public interface.

mod maps;
mod packing;
mod roster;
mod writers;

use std::fmt::Debug;

use middlegate_formats::Tile;
use middlegate_sources::Mistake;

fn tile(x: u8, y: u8) -> Tile {
    Tile::new(x, y).unwrap()
}

/// An indoor drawing that begins with `top` and is otherwise open.
fn indoors(top: &[&str]) -> String {
    let line = |index: usize| match top.get(index) {
        Some(line) => format!("{line}\n"),
        None if index.is_multiple_of(2) => "        +\n".into(),
        None => format!("{}\n", 15 - index / 2),
    };
    (0..33).map(line).collect()
}

/// An outdoor drawing whose first rows begin with `top`, and which is otherwise open land.
fn outdoors(top: &[&str]) -> String {
    let line = |index: usize| {
        let start = top.get(index).unwrap_or(&"");
        let rest = " .".repeat(16 - start.split_whitespace().count());
        format!("{} {start}{rest}\n", 15 - index)
    };
    (0..16).map(line).collect()
}

/// Checks the line of each mistake, and a part of its cause.
#[track_caller]
fn assert_faults<T: Debug>(result: Result<T, Vec<Mistake>>, expected: &[(usize, &str)]) {
    let mistakes = result.unwrap_err();
    assert_eq!(mistakes.len(), expected.len(), "{mistakes:#?}");
    for (mistake, &(line, cause)) in mistakes.iter().zip(expected) {
        assert!(
            mistake.line == Some(line) && mistake.cause.contains(cause),
            "{mistake:?}"
        );
    }
}
