//! Files that are dropped on the window: a copy of the game, or a roster.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use middlegate_campaign::CampaignState;
use middlegate_content::Fault;
use middlegate_explore::leave_game;
use middlegate_formats::{Roster, read_file};
use middlegate_frame::FrameSet;
use middlegate_play::{EnterWorld, Game, Words};
use middlegate_sysmsg::{Channel, SysMsg};

use super::games::{selection, short};
use super::{Shelf, layers, select};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileDragAndDrop>().add_systems(
        Update,
        take_drops
            .run_if(in_state(CampaignState::Ready))
            .before(FrameSet::Input),
    );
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
    if !leave_game(world) {
        return Ok(());
    }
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
