//! Choosing among the copies of the game that have been opened, and dropping one on the window.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use middlegate_campaign::CampaignState;
use middlegate_content::Fault;
use middlegate_explore::leave_game;
use middlegate_formats::{Roster, read_file};
use middlegate_frame::FrameSet;
use middlegate_menus::{List, Row, Words};
use middlegate_play::{EnterWorld, Game};
use middlegate_prompt::Scene;
use middlegate_settings::Settings;
use middlegate_sysmsg::{Channel, SysMsg};

use super::{Selection, Shelf, layers, mods, select};

const SECTION: &str = "copies";
const MOST_COPIES: usize = 9;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileDragAndDrop>()
        .add_systems(OnEnter(CampaignState::Ready), remember)
        .add_systems(
            Update,
            take_drops
                .run_if(in_state(CampaignState::Ready))
                .before(FrameSet::Input),
        );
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

fn selection(world: &World, data: Vec<PathBuf>) -> Selection {
    Selection {
        mods: mods::chosen(world, &data),
        data,
    }
}

/// The end of a path, which tells most.
fn short(path: &Path) -> String {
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

/// Begins a game with the characters and the progress in a roster of the original's.
fn import(world: &mut World, path: &Path) -> Result<(), Fault> {
    let fault =
        |cause: &dyn std::fmt::Display| Fault::new(path.display().to_string(), cause.to_string());
    if world.resource::<Shelf>().playing.data.is_empty() {
        return Err(fault(
            &"a roster belongs to its game; open your copy of that first",
        ));
    }
    let bytes = middlegate_media::amiga_roster(&read_file(path).map_err(|cause| fault(&cause))?);
    let game = Game::from_roster(world, Roster::read(&bytes).map_err(|cause| fault(&cause))?);
    if game.is_wiped_out() {
        return Err(fault(&"it has no characters who can set out"));
    }
    leave_game(world);
    world.insert_resource(Game(game));
    world.trigger(EnterWorld);
    world.trigger(SysMsg::info(world.fill("roster_imported", &[&short(path)])));
    Ok(())
}

/// `earlier` is what was dropped last and would not open: it may be the other disk.
fn open_dropped(In(paths): In<Vec<PathBuf>>, world: &mut World, mut earlier: Local<Vec<PathBuf>>) {
    if let [path] = &paths[..]
        && path
            .file_name()
            .is_some_and(|name| name.eq_ignore_ascii_case("roster.dat"))
    {
        if let Err(fault) = import(world, path) {
            world.trigger(SysMsg::error(fault).on(Channel::CONTENT));
        }
        return;
    }
    let together = [std::mem::take(&mut *earlier), paths.clone()].concat();
    let mut tries = [paths.clone(), together]
        .into_iter()
        .map(|data| selection(world, data));
    let opening = tries.find(|selection| layers(world, selection).is_ok());
    if opening.is_none() {
        earlier.clone_from(&paths);
    }
    select(world, opening.unwrap_or_else(|| selection(world, paths)));
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    let dropped = |drop: &FileDragAndDrop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    };
    let paths: Vec<_> = drops.read().filter_map(dropped).collect();
    if !paths.is_empty() {
        commands.run_system_cached_with(open_dropped, paths);
    }
}
