//! Folders, archives and single files.

use std::io::{Cursor, Write};

use middlegate_formats::MAX_FILE_SIZE;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::*;

const SCRIPT: &str = "on (1, 1) { label \"Here\" }";

#[track_caller]
fn assert_counts(layer: &dyn AsRef<Path>) {
    assert_eq!(label_at(&load(&[layer]), TOWN, tile(1, 1)), Some("Here"));
}

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// An archive whose directory gives this size for every entry.
fn claiming(size: u32, mut zip: Vec<u8>) -> Vec<u8> {
    for at in 0..zip.len() {
        if zip[at..].starts_with(b"PK\x01\x02") {
            zip[at + 24..][..4].copy_from_slice(&size.to_le_bytes());
        }
    }
    zip
}

#[test]
fn sources_play_as_their_packed_form_does() {
    let sources = merge_with(&mut Merger::default(), &world(), &[]).unwrap();
    let packed = load(&[]);
    for (id, record) in &packed.maps {
        let other = &sources.maps[id];
        assert_eq!(
            (&record.map, &record.attributes, &record.program),
            (&other.map, &other.attributes, &other.program)
        );
    }
    assert!(packed.banks == sources.banks && packed.roster == sources.roster);
    assert!(packed.sheets == sources.sheets && packed.sprites == sources.sprites);
    assert_eq!(packed.names, sources.names);
    assert!(packed.packed_events.contains_key(&0) && sources.packed_events.is_empty());
}

#[test]
fn a_mod_may_be_loose_wrapped_or_one_file() {
    for name in [
        "scripts/00-x.script",
        "00.script",
        "My Mod/Scripts/Tallowmere.SCRIPT",
    ] {
        assert_counts(&Folder::new(&[
            (name, SCRIPT),
            ("preview.png", "?"),
            ("scripts/.00.script.swp", "?"),
        ]));
    }
    let folder = Folder::new(&[("00-x.script", SCRIPT), ("01.script", "broken {")]);
    let file = folder.path().join("00-x.script");
    assert_counts(&file);
    assert_eq!(
        Layer::open(Role::Mod, &file).unwrap().folder(),
        Some(folder.path())
    );
}

#[test]
fn text_may_be_saved_in_any_style() {
    let folder = Folder::new(&[]);
    let text = "\u{feff}ON (1, 1) {\r\n\tlabel “Here”\r\n}\r\n".encode_utf16();
    folder.write("00.script", Vec::from_iter(text.flat_map(u16::to_le_bytes)));
    assert_counts(&folder);

    folder.write(
        "00.script",
        format!("// Lines that end in CR alone.\r{SCRIPT}\r"),
    );
    folder.write(
        "mod.toml",
        "name = “Tom's mod”\r\ndescription = 'A “small” one'",
    );
    assert_counts(&folder);
    let manifest = &load(&[&folder]).mods[0];
    assert_eq!(
        [&manifest.name, &manifest.description],
        ["Tom's mod", "A “small” one"]
    );
}

#[test]
fn what_is_no_mod_is_refused() {
    let folder = Folder::new(&[("notes.doc", "?"), ("README.md", "?")]);
    assert_fault(&[&folder], "holds no content");
    assert_fault(
        &[&folder.path().join("notes.doc")],
        "not a folder, a zip archive or a file of content",
    );
    assert_fault(
        &[&Folder::new(&[("a/00.script", ""), ("b/00.script", "")])],
        "both a and b hold a mod",
    );
    assert_fault(
        &[&Folder::new(&[
            ("00.script", ""),
            ("scripts/tallowmere.script", ""),
        ])],
        "gives the scripts of map 0 too",
    );
}

#[test]
fn a_game_is_found_further_down_and_its_other_files_do_not_count() {
    let outer = Folder::new(&[
        ("disks/one/install.script", "?"),
        ("disks/one/box.png", "?"),
    ]);
    for entry in fs::read_dir(&*PACKED).unwrap().flatten() {
        let name = entry.file_name().to_string_lossy().to_uppercase();
        outer.write(
            &format!("disks/one/{name}"),
            fs::read(entry.path()).unwrap(),
        );
    }
    let report = report_on(outer.path(), &[]);
    assert_eq!(report.summary(), "0 errors, 0 warnings");
    assert!(report.render(false).contains("box.png, install.script"));
}

#[test]
fn a_game_with_no_profile_must_have_the_retail_sizes() {
    let game = Folder::campaign();
    game.remove("campaign.toml");
    let layers = [
        (Role::RetailProfile, asset("retail")),
        (Role::Campaign, game.path().into()),
    ];
    let layers = layers.map(|(role, path)| Layer::open(role, &path).unwrap());
    let faults = Campaign::load(&layers, &OpTable::standard())
        .unwrap_err()
        .to_string();
    assert!(
        faults.contains("map.dat: the file is damaged: it holds 2 records, and the game has 60"),
        "{faults}"
    );
    assert_eq!(faults.lines().count(), 3, "{faults}");
}

#[test]
fn a_text_source_has_a_lower_limit() {
    let full = "#".repeat(1 << 20);
    for name in [
        "00.script",
        "00.map",
        "items.toml",
        "names.toml",
        "bell.tune",
    ] {
        assert!(middlegate_content::Part::read(name, full.as_bytes()).is_ok());
        let folder = Folder::new(&[]);
        fs::write(folder.path().join(name), full.clone() + "#").unwrap();
        let cause = format!("{name}: the file is larger than the limit of 1 MiB");
        assert_fault(&[&folder], &cause);
    }
}

#[test]
fn a_huge_folder_or_file_is_refused() {
    let folder = Folder::new(&[]);
    let file = fs::File::create(folder.path().join("00.script")).unwrap();
    file.set_len(MAX_FILE_SIZE as u64 + 1).unwrap();
    assert_fault(
        &[&folder],
        "00.script: the file is larger than the limit of 16 MiB",
    );
    (0..10_000).for_each(|n| drop(fs::File::create(folder.path().join(n.to_string())).unwrap()));
    assert_fault(&[&folder], "more than 10000 files");
}

#[cfg(unix)]
#[test]
fn links_never_lead_out_and_only_plain_files_are_opened() {
    use std::os::unix::{fs::symlink, net::UnixListener};

    let outside = Folder::new(&[("00.script", SCRIPT)]);
    let folder = Folder::new(&[("real.txt", SCRIPT)]);
    let inside = |name| folder.path().join(name);
    symlink("real.txt", inside("00.script")).unwrap();
    symlink(".", inside("loop")).unwrap();
    symlink(outside.path(), inside("scripts")).unwrap();
    assert_counts(&folder);
    assert_findings(
        &[&folder],
        &[
            ("Warning", "loop: this is not content"),
            ("Warning", "links to folders"),
        ],
    );

    symlink(outside.path().join("00.script"), inside("01.script")).unwrap();
    assert_fault(&[&folder], "01.script: this link leads out of the folder");
    folder.remove("01.script");
    let _socket = UnixListener::bind(inside("01.script")).unwrap();
    assert_fault(&[&folder], "01.script: this is not a plain file");
}

#[test]
fn an_archive_reads_as_people_make_them() {
    let folder = Folder::new(&[]);
    let entries = [
        ("Crypt\\SCRIPTS\\00-Town.Script", SCRIPT.as_bytes()),
        ("__MACOSX/Crypt/scripts/00.script", b"?"),
        ("Crypt/.DS_Store", b"?"),
    ];
    folder.write("Crypt.ZIP", zipped(&entries));
    let path = folder.path().join("Crypt.ZIP");
    assert_counts(&path);
    assert_eq!(load(&[&path]).mods[0].name, "Crypt");
}

#[test]
fn an_archive_beyond_a_limit_is_refused() {
    let one = || zipped(&[("00.script", &[b' '; 1000])]);
    let names: Vec<_> = (0..10_001).map(|n| format!("{n}/")).collect();
    let long = Vec::from_iter((0..100).map(|n| format!("{n:60000}")));
    let mut many = ZipWriter::new(Cursor::new(Vec::new()));
    (names.iter()).for_each(|name| {
        many.add_directory(name, SimpleFileOptions::default())
            .unwrap()
    });
    for (zip, expected) in [
        (zipped(&[("../00.script", b"")]), "leads out of the archive"),
        (zipped(&[("/00.script", b"")]), "leads out of the archive"),
        (
            claiming(17 << 20, one()),
            "00.script: the file is larger than the limit of 16 MiB",
        ),
        (claiming(2 << 20, one()), "limit of 1 MiB for a text source"),
        (claiming(257 << 20, one()), "limit of 256 MiB"),
        (
            claiming(10, one()),
            "00.script: it unpacks to more than the archive says",
        ),
        (
            many.finish().unwrap().into_inner(),
            "limit of 10000 entries",
        ),
        (
            zipped(&Vec::from_iter(long.iter().map(|name| (&**name, &[][..])))),
            "no directory within the limit",
        ),
        (one()[..40].to_vec(), "not a readable zip archive"),
    ] {
        let folder = Folder::new(&[]);
        folder.write("mod.zip", zip);
        assert_fault(&[&folder.path().join("mod.zip")], expected);
    }
}

#[test]
fn the_content_of_a_folder_is_looked_for_at_each_listing() {
    let folder = Folder::new(&[("script/00.add.script", "// Mine")]);
    let layer = Layer::open(Role::Mod, folder.path()).unwrap();
    assert_eq!(layer.folder(), Some(folder.path()));
    let (mut old, clone) = (folder.path().join("script"), layer.clone());
    for (new, name) in [
        ("scripts", "scripts/00.add.script"),
        ("inner", "00.add.script"),
    ] {
        let new = folder.path().join(new);
        fs::rename(&old, &new).unwrap();
        let path = &layer.list().unwrap()[name].path;
        assert_eq!(clone.read(path).unwrap(), b"// Mine");
        assert_eq!(Path::new(&clone.describe(path)), new.join("00.add.script"));
        old = new;
    }
}
