//! Choosing among the copies of the game that have been opened.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use middlegate_campaign::CampaignState;
use middlegate_menus::{List, Row};
use middlegate_play::Words;
use middlegate_prompt::Scene;
use middlegate_settings::Settings;

use super::{Selection, Shelf, mods, select};

const SECTION: &str = "copies";
const MOST_COPIES: usize = 9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(CampaignState::Ready), remember);
    app.world_mut()
        .resource_mut::<Settings>()
        .register_section(SECTION);
}

/// The copies that were opened before, the latest first.
fn copies(world: &World) -> Vec<Vec<PathBuf>> {
    let lists = world.resource::<Settings>().section(SECTION).values();
    lists
        .filter(|paths| !paths.is_empty())
        .map(|paths| paths.iter().map(PathBuf::from).collect())
        .collect()
}

pub(super) fn remember(world: &mut World) {
    let data = world.resource::<Shelf>().playing.data.iter();
    let latest: Vec<_> = data.filter_map(|path| path.canonicalize().ok()).collect();
    let mut copies = copies(world);
    if latest.is_empty() || copies.first() == Some(&latest) {
        return;
    }
    copies.retain(|copy| *copy != latest);
    let texts = |paths: Vec<PathBuf>| {
        paths
            .iter()
            .map(|path| path.to_string_lossy().into())
            .collect()
    };
    let numbers = (1..=MOST_COPIES).map(|number| number.to_string());
    let copies = numbers.zip([latest].into_iter().chain(copies).map(texts));
    *world.resource_mut::<Settings>().section_mut(SECTION) = copies.collect();
}

pub(super) fn selection(world: &World, data: Vec<PathBuf>) -> Selection {
    Selection {
        mods: mods::chosen(world, &data),
        data,
    }
}

/// The end of a path, which tells most.
pub(super) fn short(path: &Path) -> String {
    let parts: Vec<_> = path.iter().collect();
    PathBuf::from_iter(&parts[parts.len().saturating_sub(2)..])
        .display()
        .to_string()
}

pub(super) async fn page(scene: Scene) {
    let mut copies = scene.with(|world| copies(world));
    let mut rows = vec![Row::new(Some('B'), scene.word("built_in"))];
    rows.extend(
        copies
            .iter()
            .zip('1'..)
            .map(|(paths, key)| Row::new(Some(key), short(&paths[0]))),
    );
    copies.insert(0, Vec::new());
    let list = List {
        heading: scene.word("games"),
        note: scene.word("games_note"),
        rows,
        ..default()
    };
    if let Some(index) = list.take(&scene, &mut 0).await {
        scene.with(|world| select(world, selection(world, copies.swap_remove(index))));
    }
}
