//! The original's controls screen and the options are two ways to the same sound switches.

use bevy::prelude::*;
use middlegate_audio::{SOUND, WALK_BEEP};
use middlegate_frame::FrameSet;
use middlegate_play::{EnterWorld, Game};
use middlegate_settings::Settings;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Switches>()
        .add_observer(|_: On<EnterWorld>, mut switches: ResMut<Switches>| switches.0 = None)
        .add_systems(Update, share.after(FrameSet::Act).before(FrameSet::Cleanup));
}

/// The game's two sound switches, when they were last looked at.
#[derive(Resource, Default)]
struct Switches(Option<[u8; 2]>);

fn share(mut game: If<ResMut<Game>>, mut settings: ResMut<Settings>, mut last: ResMut<Switches>) {
    let in_game = [game.world.sounds, game.world.walk_beep];
    if !game.is_added() && last.0.is_some_and(|last| last != in_game) {
        settings.set(SOUND, in_game[0]);
        settings.set(WALK_BEEP, in_game[1]);
    }
    let now = [settings.get(SOUND), settings.get(WALK_BEEP)];
    if now != in_game {
        [game.world.sounds, game.world.walk_beep] = now;
    }
    last.0 = Some(now);
}
