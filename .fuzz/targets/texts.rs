//! The texts that need no campaign: maps, the roster, tables, names, tunes and key scripts.
#![no_main]

use std::time::Duration;

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use middlegate_ask::script::KeyScript;
use middlegate_formats::{Item, ItemId, MapId, Monster, Passage, Spell, text};
use middlegate_fuzz::{assets, mutate_text, named, project, seed, split_name};
use middlegate_media::testing::read_folder;
use middlegate_script::Names;
use middlegate_sound::Tune;
use middlegate_sources::tables::{self, Numbers, Table};
use middlegate_sources::{MapSource, MapWriter, parse_roster, write_roster};

fuzz_mutator!(|data: &mut [u8], size: usize, max: usize, seed: u32| {
    mutate_text(data, size, max, seed)
});

fuzz_target!(init: seed("texts", seeds()), |input: &[u8]| {
    let Some((name, bytes)) = split_name(input) else {
        return;
    };
    let source = &*text(bytes);
    match name {
        "roster.toml" => roster(source),
        "names.toml" => _ = Names::standard().add_toml(source),
        Item::SOURCE => table::<Item>(source),
        Monster::SOURCE => table::<Monster>(source),
        Spell::SOURCE => table::<Spell>(source),
        Passage::SOURCE => table::<Passage>(source),
        _ if name.ends_with(".map") => map(source),
        _ if name.ends_with(".tune") => tune(source),
        _ if name.ends_with("keys.txt") => _ = source.parse().map(|keys: KeyScript| keys.strokes().count()),
        _ => {}
    }
});

/// Whole maps, tunes and key scripts, and each paragraph of the TOML files.
fn seeds() -> Vec<Vec<u8>> {
    let mut scenarios = read_folder(&project("tests/scenarios"));
    scenarios.retain(|name, _| name.ends_with("keys.txt"));
    let mut files = Vec::from_iter(scenarios);
    let tomls = [
        "roster.toml",
        "names.toml",
        Item::SOURCE,
        Monster::SOURCE,
        Spell::SOURCE,
        Passage::SOURCE,
    ];
    for folder in ["base/source", "campaign/source"] {
        files.extend(assets(folder, &[".map", ".tune"]));
        for (name, bytes) in assets(folder, &tomls) {
            files.extend((text(&bytes).split("\n\n")).map(|part| (name.clone(), part.into())));
        }
    }
    files.into_iter().map(named).collect()
}

fn map(source: &str) {
    let id = MapId(0);
    let Ok(parsed) = MapSource::parse(source, id, &|_| Some(MapId(1))) else {
        return;
    };
    let writer = MapWriter {
        id,
        map: &parsed.map,
        attributes: &parsed.attributes,
        triggers: &[],
        outdoors: source.len().is_multiple_of(2),
    };
    let back = MapSource::parse(&writer.write(&|_| None), id, &|_| None).unwrap();
    assert_eq!((back.map, back.attributes), (parsed.map, parsed.attributes));
}

fn roster(source: &str) {
    if let Ok(roster) = parse_roster(source, &|_| Some(ItemId(1))) {
        let again = write_roster(&roster, &|_| None);
        assert_eq!(parse_roster(&again, &|_| None), Ok(roster));
    }
}

fn table<T: Table>(source: &str) {
    if let Ok((packed, _)) = tables::pack::<T>(source, &Numbers::new()) {
        let records = T::read_file(&packed).unwrap();
        assert_eq!(T::write_file(records).unwrap(), packed);
    }
}

fn tune(source: &str) {
    if let Ok(tune) = Tune::parse(source) {
        assert!(tune.duration() <= Duration::from_secs(2 * u64::from(Tune::MAX_SECONDS)));
        assert!(tune.samples().take(2000).all(|sample| sample.abs() <= 1.0));
    }
}
