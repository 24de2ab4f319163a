//! The `.dat` files of fixed records, and `str.dat`. Each comes back from its bytes and its source.
#![no_main]

use libfuzzer_sys::fuzz_target;
use middlegate_formats::{AttribFile, Item, MapFile, MapId, Monster, Passage, Roster, Spell};
use middlegate_fuzz::{assets, named, round_trip, seed, split_name};
use middlegate_sources::tables::{self, Numbers, Table};
use middlegate_sources::{MapSource, MapWriter, parse_roster, write_roster};

/// The sizes of a record in `map.dat` and in `attrib.dat`.
const MAP: usize = 512;
const ATTRIBUTES: usize = 64;

fuzz_target!(init: seed("tables", seeds()), |input: &[u8]| {
    match split_name(input) {
        Some(("maps", bytes)) => maps(bytes),
        Some(("roster.dat", bytes)) => roster(bytes),
        Some((Item::PACKED, bytes)) => table::<Item>(bytes),
        Some((Monster::PACKED, bytes)) => table::<Monster>(bytes),
        Some((Spell::PACKED, bytes)) => table::<Spell>(bytes),
        Some((Passage::PACKED, bytes)) => table::<Passage>(bytes),
        _ => {}
    }
});

fn seeds() -> Vec<Vec<u8>> {
    let mut files = assets("campaign/packed", &[".dat"]);
    files.extend(assets("base/packed", &[".dat"]));
    files.remove("event.dat");
    let [maps, attributes] = ["map.dat", "attrib.dat"].map(|name| files.remove(name).unwrap());
    let records = maps.chunks(MAP).zip(attributes.chunks(ATTRIBUTES));
    let maps = records.map(|(map, attributes)| ("maps".into(), [map, attributes].concat()));
    maps.chain(files).map(named).collect()
}

/// A `map.dat`, and after its last whole record an `attrib.dat`.
fn maps(bytes: &[u8]) {
    let (maps, attributes) = bytes.split_at(bytes.len() / MAP * MAP);
    round_trip(bytes, MapFile::read, MapFile::write);
    let maps = round_trip(maps, MapFile::read, MapFile::write);
    let attributes = round_trip(attributes, AttribFile::read, AttribFile::write);
    let Some((maps, attributes)) = maps.zip(attributes) else {
        return;
    };
    let (id, map, attributes) = (MapId(0), &maps.maps[0], &attributes.records[0]);
    for outdoors in [false, true] {
        let writer = MapWriter {
            id,
            map,
            attributes,
            triggers: &[],
            outdoors,
        };
        let back = MapSource::parse(&writer.write(&|_| None), id, &|_| None).unwrap();
        assert_eq!((&back.map, &back.attributes), (map, attributes));
    }
}

fn roster(bytes: &[u8]) {
    if let Some(roster) = round_trip(bytes, Roster::read, Roster::write) {
        let source = write_roster(&roster, &|_| None);
        assert_eq!(parse_roster(&source, &|_| None), Ok(roster));
    }
}

fn table<T: Table + std::fmt::Debug>(bytes: &[u8]) {
    let write = |records: &Vec<T>| T::write_file(records.clone());
    if let Some(records) = round_trip(bytes, T::read_file, write) {
        let (packed, _) = tables::pack::<T>(&tables::write(&records), &Numbers::new()).unwrap();
        assert_eq!(packed, write(&records).unwrap());
    }
}
