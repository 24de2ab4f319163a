//! Autosaves: at inns, on changing maps, and on leaving.

use bevy::prelude::*;
use middlegate_explore::{AtEase, LeavingGame, PartyFree, SaveWanted};
use middlegate_play::{EnterWorld, Game};
use middlegate_prompt::Prompt;
use middlegate_rules as rules;

use crate::{Saves, Trial, slots};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Progress>()
        .add_observer(begin)
        .add_observer(note_inn)
        // After the other observers, which may still change the game.
        .add_observer(|_: On<PartyFree>, mut commands: Commands| {
            commands.run_system_cached(note_freedom)
        })
        .add_observer(|_: On<LeavingGame>, mut commands: Commands| commands.queue(leave))
        .add_systems(
            Last,
            (
                autosave.run_if(|progress: Res<Progress>| progress.is_due),
                leave.run_if(on_message::<AppExit>),
            ),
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

/// It runs when the picture is whole, for the thumbnail's sake.
fn autosave(world: &mut World) {
    world.resource_mut::<Progress>().is_due = false;
    if world.contains_resource::<Trial>() {
        return;
    }
    let progress = world.resource::<Progress>();
    if let Some(game) = progress
        .checkpoint
        .clone()
        .filter(|game| progress.saved.as_ref() != Some(game))
    {
        slots::write(world, &world.resource::<Saves>().next_autosave(), game);
    }
}

fn leave(world: &mut World) {
    let is_sound =
        *world.resource::<Prompt>() == Prompt::Command || world.contains_resource::<AtEase>();
    if let Some(game) = world
        .get_resource::<Game>()
        .filter(|game| is_sound && !game.is_wiped_out())
    {
        world.resource_mut::<Progress>().checkpoint = Some(game.0.clone());
    }
    autosave(world);
    world.insert_resource(Progress::default());
}
