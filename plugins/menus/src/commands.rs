//! The menu of all commands, for those that have no button.

use bevy::prelude::*;
use middlegate_explore::run_command;
use middlegate_input::{Action, Device, Keymap, Listing};
use middlegate_play::{Game, Words};
use middlegate_prompt::Scene;

use crate::{List, Row};

/// The members' sheets, and then each listed command.
fn entries(world: &World) -> Vec<(Option<char>, Row)> {
    let keymap = world.resource::<Keymap>();
    let row = |action, label| {
        let key = keymap
            .labels(action, Device::Keyboard)
            .next()
            .unwrap_or_default();
        match key.parse() {
            Ok(letter) => Row::new(Some(letter), label),
            Err(_) => Row::new(None, label).with(key),
        }
    };
    let mut listed: Vec<_> = keymap
        .actions()
        .iter()
        .filter(|entry| entry.listing != Listing::Unlisted)
        .collect();
    listed.sort_by_key(|entry| entry.listing);
    let mut entries = vec![(None, Row::new(Some('#'), world.word("character_sheets")))];
    for entry in listed
        .into_iter()
        .filter(|entry| entry.action != Action::MENU)
    {
        if let Action::Command(key) = entry.action {
            entries.push((Some(key), row(entry.action, world.word(&entry.name))));
        }
    }
    entries.push((
        Some(QUIT),
        Row::new(None, world.word("quit")).with("Ctrl+Q"),
    ));
    entries
}

/// No command has this key.
const QUIT: char = '\0';

async fn choose_member(scene: &Scene) -> Option<char> {
    let list = scene.with(|world| {
        let members = world.resource::<Game>().members().zip('1'..);
        let rows = members.map(|(member, key)| {
            let health = format!("{} / {}", member.hit_points, member.max_hit_points);
            Row::new(Some(key), member.name.to_string()).with(health)
        });
        List {
            heading: world.word("character_sheets"),
            rows: rows.collect(),
            ..default()
        }
    });
    list.rows[list.take(scene, &mut 0).await?].key
}

pub(crate) async fn menu(scene: Scene) {
    let (keys, rows): (Vec<_>, _) = scene.with(|world| entries(world)).into_iter().unzip();
    let list = List {
        heading: scene.word("command_menu"),
        rows,
        two_columns: true,
        ..default()
    };
    let mut at = 0;
    while let Some(index) = list.take(&scene, &mut at).await {
        let key = match keys[index] {
            None => choose_member(&scene).await,
            key => key,
        };
        match key {
            Some(QUIT) => return scene.with(|world| _ = world.write_message(AppExit::Success)),
            Some(key) => return run_command(&scene, key).await,
            None => {}
        }
    }
}
