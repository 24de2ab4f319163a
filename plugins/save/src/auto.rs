//! Autosaves: at inns, on changing maps, and on leaving.

use bevy::prelude::*;
use middlegate_explore::{AtEase, LeavingGame, PartyFree, SaveWanted, Staying};
use middlegate_play::{EnterWorld, Game, Words};
use middlegate_prompt::Prompt;
use middlegate_rules as rules;
use middlegate_sysmsg::SysMsg;

use crate::{Saves, Trial, slots};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Progress>()
        .add_observer(begin)
        .add_observer(note_inn)
        // After the other observers, which may still change the game.
        .add_observer(|_: On<PartyFree>, mut commands: Commands| {
            commands.run_system_cached(note_freedom)
        })
        .add_observer(|_: On<LeavingGame>, mut commands: Commands| {
            commands.queue(|world: &mut World| {
                if !may_leave(world) {
                    world.insert_resource(Staying);
                }
            })
        })
        .add_systems(
            Last,
            (
                (|world: &mut World| _ = autosave(world))
                    .run_if(|progress: Res<Progress>| progress.is_due),
                quit.run_if(on_message::<AppExit>),
            )
                .chain(),
        );
}

/// What is kept of the game in progress besides the [`Game`].
#[derive(Resource, Default)]
pub(crate) struct Progress {
    /// The game as it was at the last inn, or else at the start.
    pub(crate) inn: Option<rules::Game>,
    /// The mods that it was played with, and that are missing now.
    pub(crate) absent_mods: Vec<String>,
    /// The game when it was last saved, loaded or begun.
    pub(crate) saved: Option<rules::Game>,
    /// The game when it could last have been saved. That is what leaving in mid-fight keeps.
    checkpoint: Option<rules::Game>,
    /// The game that the player was told could not be saved on leaving.
    at_stake: Option<rules::Game>,
    is_at_inn: bool,
    is_due: bool,
}

fn begin(_: On<EnterWorld>, game: Res<Game>, mut progress: ResMut<Progress>) {
    *progress = Progress {
        inn: Some(game.0.clone()),
        ..default()
    };
}

fn note_inn(_: On<SaveWanted>, game: Res<Game>, mut progress: ResMut<Progress>) {
    if !game.is_wiped_out() {
        progress.checkpoint = Some(game.0.clone());
        progress.inn = progress.checkpoint.clone();
        progress.is_at_inn = true;
    }
}

fn note_freedom(game: Res<Game>, mut progress: ResMut<Progress>) {
    match progress.checkpoint.replace(game.0.clone()) {
        Some(last) => progress.is_due |= last.place().map != game.place().map,
        None => progress.saved = progress.checkpoint.clone(),
    }
    if std::mem::take(&mut progress.is_at_inn) {
        progress.inn = progress.checkpoint.clone();
        progress.is_due = true;
    }
}

/// Says whether nothing is left unsaved. It runs when the picture is whole, for the thumbnail.
fn autosave(world: &mut World) -> bool {
    world.resource_mut::<Progress>().is_due = false;
    let progress = world.resource::<Progress>();
    match progress.checkpoint.clone() {
        Some(game)
            if progress.saved.as_ref() != Some(&game) && !world.contains_resource::<Trial>() =>
        {
            slots::write(world, &world.resource::<Saves>().next_autosave(), game)
        }
        _ => true,
    }
}

/// Saves. If that fails, the player may leave only at the second asking.
fn may_leave(world: &mut World) -> bool {
    let is_sound =
        *world.resource::<Prompt>() == Prompt::Command || world.contains_resource::<AtEase>();
    if let Some(game) = world
        .get_resource::<Game>()
        .filter(|game| is_sound && !game.is_wiped_out())
    {
        world.resource_mut::<Progress>().checkpoint = Some(game.0.clone());
    }
    let is_saved = autosave(world);
    let mut progress = world.resource_mut::<Progress>();
    if is_saved || progress.at_stake == progress.checkpoint {
        *progress = Progress::default();
        return true;
    }
    progress.at_stake = progress.checkpoint.clone();
    world.trigger(SysMsg::warning(world.word("leave_unsaved")));
    false
}

/// Only the player's own wish to quit is called off. A signal or an error ends the game.
fn quit(world: &mut World) {
    if !may_leave(world) {
        let mut exits = world.resource_mut::<Messages<AppExit>>();
        let forced: Vec<_> = exits.drain().filter(AppExit::is_error).collect();
        exits.write_batch(forced);
    }
}
