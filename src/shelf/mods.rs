//! The mods in the player's folder: switching them on, and ordering them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use bevy::prelude::*;
use middlegate_frame::Ticks;
use middlegate_menus::{List, Page, Picked, Row};
use middlegate_play::Words;
use middlegate_prompt::{Prompt, Scene};
use middlegate_settings::Settings;
use middlegate_sysmsg::SysMsg;

use super::{Selection, Shelf, select};

pub(super) const SECTION: &str = "mods";

/// A mod for one campaign seldom suits the other, so each has its own list.
fn key(data: &[PathBuf]) -> &'static str {
    if data.is_empty() { "built_in" } else { "data" }
}

/// The folders and zips there, by name.
pub(super) fn found(shelf: &Shelf) -> BTreeMap<String, PathBuf> {
    let entries = shelf
        .folder
        .iter()
        .filter_map(|folder| folder.read_dir().ok())
        .flatten()
        .flatten();
    let named =
        entries.filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path())));
    let is_mod = |(name, path): &(String, PathBuf)| {
        !name.starts_with('.') && (path.is_dir() || name.to_lowercase().ends_with(".zip"))
    };
    named.filter(is_mod).collect()
}

/// The mods that the settings have on for a campaign.
pub(super) fn chosen(world: &World, data: &[PathBuf]) -> Vec<String> {
    let lists = world.resource::<Settings>().section(SECTION);
    lists.get(key(data)).cloned().unwrap_or_default()
}

pub(super) fn remember(world: &mut World, Selection { data, mods }: &Selection) {
    if chosen(world, data) != *mods {
        world
            .resource_mut::<Settings>()
            .section_mut(SECTION)
            .insert(key(data).into(), mods.clone());
    }
}

/// Says which mods are on, but no longer in the folder.
pub(super) fn name_missing(world: &mut World, selection: &Selection) {
    let found = found(world.resource());
    for name in selection
        .mods
        .iter()
        .filter(|&name| !found.contains_key(name))
    {
        world.trigger(SysMsg::warning(world.fill("mod_missing", &[name])));
    }
}

pub(super) async fn page(scene: Scene) {
    let (mut at, mut followed) = (0, None);
    loop {
        while scene.with(|world| world.resource::<Shelf>().trying.is_some()) {
            Page::new(scene.word("mods"), String::new())
                .linger(&scene, Ticks(1))
                .await;
        }
        let (mut selection, loaded, found, folder) = scene.with(|world| {
            let shelf = world.resource::<Shelf>();
            let (data, loaded) = (shelf.playing.data.clone(), shelf.playing.mods.clone());
            (
                Selection {
                    mods: chosen(world, &data),
                    data,
                },
                loaded,
                found(shelf),
                shelf.folder.clone().unwrap_or_default(),
            )
        });
        if found.is_empty() {
            let page = Page::new(
                scene.word("mods"),
                scene.fill("mods_none", &[&folder.display()]),
            );
            page.ask(&scene, Prompt::AnyKey).await;
            return;
        }
        selection.mods.retain(|name| found.contains_key(name));
        let on = &mut selection.mods;
        let names: Vec<_> = on
            .iter()
            .chain(found.keys().filter(|name| !on.contains(name)))
            .cloned()
            .collect();
        at = names
            .iter()
            .position(|name| Some(name) == followed.as_ref())
            .unwrap_or(at);
        let row = |(index, name): (usize, &String)| Row {
            adjusts: index < on.len(),
            ..Row::new(None, name.clone()).with(scene.word(match index < on.len() {
                true if loaded.contains(name) => "on",
                true => "mod_not_loaded",
                false => "off",
            }))
        };
        let rows = names.iter().enumerate().map(row).collect();
        let list = List {
            heading: scene.word("mods"),
            note: scene.word("mods_note"),
            rows,
            ..default()
        };
        match list.pick(&scene, &mut at).await {
            Picked::Back => return,
            Picked::Take(index) if index < on.len() => {
                on.remove(index);
                // Even if those that are left do not load either.
                scene.with(|world| remember(world, &selection));
            }
            Picked::Take(index) => on.push(names[index].clone()),
            Picked::Adjust(index, by) => match index.checked_add_signed(by.into()) {
                Some(other) if other != index && other < on.len() => on.swap(index, other),
                _ => continue,
            },
        }
        followed = Some(names[at].clone());
        scene.with(|world| select(world, selection));
    }
}
