//! `docs/scripting.md` must agree with the code. A failure prints the table to paste in.

use middlegate_script::*;

const GUIDE: &str = include_str!("../../../../docs/scripting.md");

fn examples(language: &str) -> Vec<&'static str> {
    let blocks = GUIDE.split("```").skip(1).step_by(2);
    blocks
        .filter_map(|block| block.strip_prefix(language))
        .collect()
}

#[track_caller]
fn assert_table(heading: &str, rows: impl Iterator<Item = String>) {
    let section = GUIDE.lines().skip_while(|line| *line != heading);
    let table = section.skip_while(|line| !line.starts_with("|--")).skip(1);
    let written: Vec<_> = table.take_while(|line| line.starts_with('|')).collect();
    let rows: Vec<_> = rows.collect();
    assert!(
        written == rows,
        "the rows under {heading} should be:\n{}\n",
        rows.join("\n")
    );
}

/// Gathers names that differ only in a last number, such as `name_1` to `name_10`, where their
/// numbers are consecutive too. Gives the first two cells of each row, and its first entry.
fn runs<T>(
    entries: &[T],
    key: fn(&T) -> (u32, &'static str),
) -> impl Iterator<Item = (String, &T)> {
    let stem = move |entry: &T| key(entry).1.trim_end_matches(|c: char| c.is_ascii_digit());
    entries
        .chunk_by(move |a, b| stem(a) == stem(b) && key(a).0 + 1 == key(b).0)
        .map(move |run| {
            let ((from, first), (to, last)) = (key(&run[0]), key(&run[run.len() - 1]));
            let cells = match run.len() {
                1 => format!("| {from:02X} | `{first}` |"),
                _ => format!("| {from:02X}-{to:02X} | `{first}` to `{last}` |"),
            };
            (cells, &run[0])
        })
}

#[test]
fn the_examples_compile() {
    let mut names = Names::standard();
    names.add_toml(examples("toml")[0]).unwrap();
    let scripts = examples("events");
    assert!(scripts.len() > 5);
    for source in scripts {
        if let Err(errors) = compile_packed(source, &names, &OpTable::standard()) {
            panic!("{source}: {errors:?}");
        }
    }
}

#[test]
fn the_opcode_table_is_current() {
    let row = |spec: &OpSpec| {
        format!(
            "| {:02X} | `{}` | {} |",
            spec.op.0,
            spec.usage(),
            spec.summary
        )
    };
    assert_table("## Opcodes", OpTable::standard().iter().map(row));
}

#[test]
fn the_field_table_is_current() {
    let rows =
        runs(&FIELDS, |field| (field.number, field.name)).map(|(cells, field)| match field.place {
            FieldPlace::Record(offset) => format!("{cells} {offset:02X} | {} |", field.width),
            _ => format!("{cells} none | {} |", field.width),
        });
    assert_table("## Fields", rows);
}

#[test]
fn the_variable_table_is_current() {
    let rows = runs(&VARIABLES, |variable| (variable.number, variable.name));
    assert_table("## Variables", rows.map(|(cells, _)| cells));
}

#[test]
fn the_retail_names_cover_every_map_and_tune() {
    let mut names = Names::standard();
    names
        .add_toml(include_str!("../../../../assets/retail/names.toml"))
        .unwrap();
    for (kind, count) in [(Kind::Map, 60), (Kind::Tune, 10)] {
        let mut numbers: Vec<_> = names.iter(kind).map(|(_, number)| number).collect();
        numbers.sort_unstable();
        assert_eq!(numbers, Vec::from_iter(0..count));
    }
}
