//! The commands that the README and the manual show.

use std::fs;

use tempfile::TempDir;

use crate::support::*;

/// The arguments of each command of the game's in a page's `sh` blocks.
fn commands(page: &str) -> Vec<Vec<String>> {
    let blocks = page
        .split("```sh\n")
        .skip(1)
        .filter_map(|rest| rest.split("```").next());
    let lines = blocks.flat_map(str::lines);
    let arguments = lines.filter_map(|line| {
        line.strip_prefix("middlegate")
            .or(line.strip_prefix("scripts/play"))
    });
    let words = |line: &str| shlex::split(line.split(" >").next().unwrap()).unwrap();
    arguments.map(words).collect()
}

/// Each page runs in a folder of its own. The embedded campaign stands in for a retail copy, and a
/// replay for the window.
#[test]
fn every_command_that_the_manual_shows_works() {
    let pages = walkdir::WalkDir::new(project("docs"))
        .into_iter()
        .flatten()
        .map(|entry| entry.into_path());
    let mut count = 0;
    for page in pages
        .chain([project("README.md")])
        .filter(|path| path.extension().is_some_and(|it| it == "md"))
    {
        let folder = TempDir::new().unwrap();
        for mut words in commands(&fs::read_to_string(&page).unwrap()) {
            let mut is_data = false;
            for word in &mut words {
                if std::mem::replace(&mut is_data, word == "--data")
                    && !folder.path().join(&*word).exists()
                {
                    *word = project("assets/campaign/packed").display().to_string();
                } else if project(word).starts_with(project("examples")) {
                    *word = project(word).display().to_string();
                }
            }
            if words.first().is_none_or(|word| word.starts_with("--")) {
                words.insert(0, "replay".into());
            }
            succeed(middlegate().current_dir(folder.path()).args(&words));
            count += 1;
        }
    }
    assert!(count >= 10, "only {count} commands were found");
}
