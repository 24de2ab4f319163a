//! The examples, run as their comments say.

use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::*;

fn example(name: &str) -> Command {
    let path = Path::new(env!("CARGO_BIN_EXE_middlegate"))
        .with_file_name("examples")
        .join(name);
    let path = path.with_extension(std::env::consts::EXE_EXTENSION);
    assert!(
        path.exists(),
        "`cargo test` builds the examples only if it is given no target"
    );
    Command::new(path)
}

fn play(name: &str, keys: &str) -> Value {
    serde_json::from_str(&succeed(example(name).args([
        "replay", "--data", &WORLD, "--at", "0,7,1,S", "--dump", "--keys", keys,
    ])))
    .unwrap()
}

fn shows(dump: &Value, text: &str) -> bool {
    dump["screen"].to_string().contains(text)
}

#[test]
fn the_new_opcode_is_used_by_name_and_sets_the_condition() {
    assert!(shows(&play("opcode", "y"), "Nobody is ill"));
    assert!(shows(&play("opcode", "n right up space"), "/12"));
    assert!(shows(
        &play("opcode", "n right up space down left y"),
        "does you good"
    ));
    assert!(shows(
        &play("opcode", "n right up space down left y space"),
        "/16"
    ));
    assert_eq!(
        succeed(example("opcode").arg("check")).trim(),
        "0 errors, 0 warnings"
    );
}

#[test]
fn the_new_service_keeps_its_data_in_the_game() {
    assert!(!shows(&play("service", "p p esc"), "Saved"));
    assert!(shows(
        &play("service", "p click:80,68 esc left right"),
        "Saved: 20 gold"
    ));
    let gold = |dump: Value| {
        dump["party"]
            .as_array()
            .unwrap()
            .iter()
            .map(|member| member["gold"].as_u64().unwrap())
            .sum::<u64>()
    };
    assert_eq!(
        gold(play("service", "p p")) + 20,
        gold(play("service", "p p t"))
    );
    assert_eq!(
        succeed(example("service").arg("check")).trim(),
        "0 errors, 0 warnings"
    );
}

#[test]
fn the_overlay_counts_steps_and_its_command_hides_it() {
    let folder = TempDir::new().unwrap();
    let picture = |keys| {
        let path = folder.path().join("shot.png");
        succeed(
            example("overlay")
                .args(["replay", "--at", STREET, "--keys", keys, "--screenshot"])
                .arg(&path),
        );
        std::fs::read(path).unwrap()
    };
    assert_ne!(picture(""), picture("up down"));
    assert_eq!(picture("w"), picture("up down w"));
    assert!(shows(&play("overlay", ""), "W Where"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_notepad_takes_typing_in_a_window() {
    use crate::desktop::Desktop;

    let mut desktop = Desktop::new();
    desktop.launch(&mut example("notepad"));
    desktop.focus();
    // The first cell of the page, at three times the size.
    let has_ink = |desktop: &mut Desktop| desktop.row(82)[48..72].contains(&[255; 4]);
    desktop.until("the frame", |desktop| {
        desktop.row(300)[..24].contains(&[238, 0, 0, 255])
    });
    assert!(!has_ink(&mut desktop));
    desktop.xdotool("key H");
    desktop.until("the letter", has_ink);
    assert!(desktop.quit_with("Escape"));
}
