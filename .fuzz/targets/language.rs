//! The event language. What packs also decompiles to a source that packs the same.
#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use middlegate_content::Campaign;
use middlegate_formats::text;
use middlegate_fuzz::{assets, layers, mutate_text, project, seed};
use middlegate_script::{Names, OpTable, compile_packed, decompile};

static OPS: LazyLock<OpTable> = LazyLock::new(OpTable::standard);
static NAMES: LazyLock<Names> =
    LazyLock::new(|| (Campaign::load(&layers(), &OPS).unwrap().names).for_playing(&[]));

fuzz_mutator!(|data: &mut [u8], size: usize, max: usize, seed: u32| {
    mutate_text(data, size, max, seed)
});

fuzz_target!(init: seed("language", seeds()), |input: &[u8]| {
    let source = text(input);
    match compile_packed(&source, &NAMES, &OPS) {
        Ok(record) if record.write(0).is_ok() => {
            let again = decompile(&record, &NAMES, &OPS);
            assert_eq!(compile_packed(&again, &NAMES, &OPS), Ok(record), "{again}");
        }
        Ok(_) => {}
        Err(errors) => assert!(errors.iter().all(|it| source.get(it.span.clone()).is_some())),
    }
});

/// Each paragraph of the campaign's scripts, and the manual's examples.
fn seeds() -> Vec<Vec<u8>> {
    let manual = std::fs::read_to_string(project("docs/scripting.md")).unwrap();
    let examples = manual.split("```").skip(1).step_by(2);
    let mut seeds = Vec::from_iter(examples.filter_map(|it| Some(it.split_once('\n')?.1.into())));
    for script in assets("campaign/source", &[".script"]).values() {
        seeds.extend(text(script).split("\n\n").map(Vec::from));
    }
    seeds
}
