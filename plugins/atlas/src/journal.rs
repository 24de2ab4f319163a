//! The journal: all that was read, the newest first.

use bevy::prelude::*;
use middlegate_campaign::Campaign;
use middlegate_menus::{List, Page, Row};
use middlegate_play::{Game, Words};
use middlegate_prompt::{Prompt, Scene};
use middlegate_scenes::map::map_name;

/// A text without the line breaks that fitted it to the cells.
fn flowing(text: &str) -> String {
    let paragraph = |text: &str| {
        text.split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .replace('{', "-")
    };
    text.trim()
        .split("\n\n")
        .map(paragraph)
        .collect::<Vec<_>>()
        .join("\n\n")
}

/// More of a text than a row has room for.
fn opening(text: &str) -> String {
    text[..text.floor_char_boundary(100)]
        .replace('\n', " ")
        .replace('{', "-")
        .trim_start()
        .into()
}

pub(crate) async fn browse(scene: Scene) {
    let journal = scene.with(|world| world.resource::<Game>().journal().clone());
    let entry = |index: usize| journal.get(journal.len() - 1 - index);
    let list = scene.with(|world| {
        let rows = journal
            .iter()
            .rev()
            .map(|entry| Row::new(None, opening(&entry.text)));
        let note = if journal.is_empty() {
            "journal_empty"
        } else {
            "journal_note"
        };
        List {
            heading: world.word("command_journal"),
            note: world.word(note),
            rows: rows.collect(),
            ..default()
        }
    });
    let mut at = 0;
    while let Some(entry) = list.take(&scene, &mut at).await.and_then(entry) {
        let page = scene.with(|world| {
            let map = map_name(world.resource::<Campaign>(), entry.place.map);
            let mut page = Page::new(map, flowing(&entry.text));
            page.note = world.fill(
                "journal_where",
                &[&entry.place.tile, &entry.day, &entry.year],
            );
            page
        });
        page.ask(&scene, Prompt::AnyKey).await;
    }
}
