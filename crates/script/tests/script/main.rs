//! The bytecode and the event language, through the crate's public interface.

mod branches;
mod codec;
mod decompile;
mod errors;
mod language;
mod reference;

use middlegate_formats::EventRecord;
use middlegate_script::{Diagnostic, Names, OpTable, compile_packed};
use proptest::test_runner::{Config, RngSeed};

const NAMES: &str = "
[maps]
marsh = 1
[items]
wick = 7
[monsters]
rat = 2
[pictures]
smith = 3
[tunes]
victory = 3
[services]
inn = 1
[variables]
lamp = 0x32
[numbers]
toll = 300
";

fn names() -> Names {
    let mut names = Names::standard();
    names.add_toml(NAMES).unwrap();
    names
}

fn pack(source: &str) -> Result<EventRecord, Vec<Diagnostic>> {
    compile_packed(source, &names(), &OpTable::standard())
}

fn bytes(hex: &str) -> Vec<u8> {
    let digits = hex.replace(' ', "");
    let byte = |at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap();
    (0..digits.len()).step_by(2).map(byte).collect()
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
