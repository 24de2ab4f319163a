//! `event.dat` and its bytecode. Every record decompiles to a source that gives it back.
#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use middlegate_formats::{EventFile, EventRecord};
use middlegate_fuzz::{assets, round_trip, seed};
use middlegate_script::{Names, OpTable, Program, compile_packed, decompile};

static NAMES: LazyLock<Names> = LazyLock::new(Names::standard);
static OPS: LazyLock<OpTable> = LazyLock::new(OpTable::standard);

fuzz_target!(init: seed("events", seeds()), |input: &[u8]| {
    let as_file = round_trip(input, EventFile::read, EventFile::write);
    let file = as_file.or_else(|| EventFile::read(&file_of(input)).ok());
    file.iter().flat_map(|file| &file.records).for_each(check);
});

/// Each record, each script as a record of its own, and a small file.
fn seeds() -> Vec<Vec<u8>> {
    let file = &assets("campaign/packed", &["event.dat"])["event.dat"];
    let mut records = EventFile::read(file).unwrap().records;
    let scripts = records.iter().flat_map(|record| record.scripts.clone());
    let mut small = Vec::from_iter(scripts.map(|script| EventRecord {
        scripts: vec![script],
        ..EventRecord::default()
    }));
    records.extend(small.clone());
    small.truncate(EventFile::FIRST_BANK + 2);
    let records = records.iter().map(|record| record.write(0));
    let seeds = records.chain([EventFile { records: small }.write()]);
    seeds.map(Result::unwrap).collect()
}

/// An index would not survive a change of the record's length.
fn file_of(record: &[u8]) -> Vec<u8> {
    let length = (record.len() as u16).to_be_bytes();
    [&6u32.to_be_bytes(), &length[..], record].concat()
}

fn check(record: &EventRecord) {
    _ = Program::decode(record, &OPS).encode(&OPS);
    let source = decompile(record, &NAMES, &OPS);
    let back = compile_packed(&source, &NAMES, &OPS);
    assert_eq!(back.as_ref(), Ok(record), "{source}");
}
