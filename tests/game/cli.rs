//! The command line, as a user meets it.

use std::fs;

use middlegate::formats::Rgba;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::*;

fn dump(args: &[&str]) -> Value {
    serde_json::from_str(&succeed(middlegate().args(["replay", "--dump"]).args(args))).unwrap()
}

fn failure(args: &[&str]) -> (Option<i32>, String) {
    let output = middlegate().args(args).output().unwrap();
    (output.status.code(), stderr(&output))
}

#[test]
fn a_dump_tells_where_the_party_is_and_what_it_sees() {
    let dump = dump(&["--at", STREET, "--keys", "up left"]);
    assert_eq!(
        json!([
            dump["map"],
            dump["x"],
            dump["y"],
            dump["facing"],
            dump["prompt"]
        ]),
        json!([0, 2, 3, "W", "command"])
    );
    assert_eq!(dump["screen"].as_array().unwrap().len(), 24);
    assert_eq!(dump["party"].as_array().unwrap().len(), 6);
    assert_eq!(dump["messages"], json!([]));
}

#[test]
fn a_screenshot_is_the_whole_picture() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("shot.png");
    succeed(
        middlegate()
            .args(["replay", "--data", &WORLD, "--at", STREET, "--screenshot"])
            .arg(&path),
    );
    let picture = Rgba::read_png(&fs::read(path).unwrap()).unwrap();
    assert_eq!((picture.width, picture.height), (320, 200));
    assert_eq!(picture, game_at(STREET).picture());
}

#[test]
fn a_file_of_keys_may_be_saved_in_any_usual_way() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("keys.txt");
    let text = "\u{FEFF}UP\t// a comment\r\n\r\n  Left\r\n";
    for bytes in [
        text.as_bytes().to_vec(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        write(&path, bytes);
        assert_eq!(
            dump(&["--at", STREET, path.to_str().unwrap()]),
            dump(&["--at", STREET, "--keys", "up left"])
        );
    }
}

#[test]
fn a_bad_key_in_a_file_is_named_with_its_line() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("keys.txt");
    write(&path, "up\nsideways");
    let (status, message) = failure(&["replay", path.to_str().unwrap()]);
    assert_eq!(status, Some(1));
    assert!(
        message.contains("keys.txt: line 2: `sideways`"),
        "{message}"
    );
}

#[test]
fn wrong_usage_has_status_2() {
    for (option, value) in [
        ("--keys", "wait:soon"),
        ("--keys", "click:320,0"),
        ("--at", "0,16,0,N"),
        ("--at", "0,1,1"),
        ("--seed", "x"),
    ] {
        assert_eq!(
            failure(&["replay", option, value]).0,
            Some(2),
            "{option} {value}"
        );
    }
}

#[test]
fn what_is_not_there_is_named() {
    for (args, named) in [
        (["--at", "99,1,1,N"], "no map 99"),
        (["--data", "no-such-folder"], "no-such-folder"),
        (["--mod", "no-such-mod"], "no-such-mod"),
    ] {
        let (status, message) = failure(&["replay", args[0], args[1]]);
        assert_eq!(status, Some(1));
        assert!(message.contains(named), "{message}");
    }
}

#[test]
fn quitting_ends_a_replay_there() {
    assert_eq!(dump(&["--at", STREET, "--keys", "up ctrl+q up"])["y"], 3);
    assert_eq!(dump(&["--keys", "space q g"])["map"], Value::Null);
}

#[test]
fn without_a_display_one_line_points_to_replay() {
    let (status, message) = failure(&[]);
    assert_eq!((status, message.lines().count()), (Some(1), 1), "{message}");
    assert!(message.contains("no display") && message.contains("replay"));
}

#[test]
fn the_embedded_layers_are_what_their_sources_pack_to() {
    for layer in ["base", "campaign"] {
        let out = TempDir::new().unwrap();
        succeed(
            middlegate()
                .arg("pack")
                .arg(project(&format!("assets/{layer}/source")))
                .arg(out.path()),
        );
        let files = |folder: &std::path::Path| {
            let entries = walkdir::WalkDir::new(folder)
                .sort_by_file_name()
                .into_iter()
                .flatten();
            let files = entries.filter(|entry| entry.file_type().is_file());
            files
                .map(|file| {
                    (
                        file.path().strip_prefix(folder).unwrap().to_owned(),
                        fs::read(file.path()).unwrap(),
                    )
                })
                .collect::<Vec<_>>()
        };
        let is_equal = files(out.path()) == files(&project(&format!("assets/{layer}/packed")));
        assert!(
            is_equal,
            "assets/{layer}/packed is out of date: run scripts/pack"
        );
    }
}

#[test]
fn pack_overwrites_only_when_forced() {
    let out = TempDir::new().unwrap();
    write(out.path().join("map.dat"), "mine");
    let pack = || {
        let mut command = middlegate();
        command
            .arg("pack")
            .arg(project("assets/campaign/source"))
            .arg(out.path());
        command
    };
    assert!(stderr(&pack().output().unwrap()).contains("map.dat"));
    assert_eq!(fs::read(out.path().join("map.dat")).unwrap(), b"mine");
    succeed(pack().arg("--force"));
    assert_ne!(fs::read(out.path().join("map.dat")).unwrap(), b"mine");
}

#[test]
fn a_failure_that_nobody_reads_still_has_status_1() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = middlegate()
        .args(["replay", "nowhere.txt"])
        .stderr(writer)
        .status();
    assert_eq!(status.unwrap().code(), Some(1));
}
