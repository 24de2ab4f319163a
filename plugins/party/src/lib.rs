//! [`PartyPlugin`]: the character sheet, and the party's commands.

use bevy::prelude::*;
use middlegate_audio::{SOUND, WALK_BEEP};
use middlegate_explore::{
    Command, ExploreApp, ExplorePlugin, Performance, end_turn, perform, perform_at_ease,
};
use middlegate_frame::{FrameSet, shared_plugin};
use middlegate_input::Listing;
use middlegate_play::{EnterWorld, Game};
use middlegate_scenes::{explore, party, special};
use middlegate_settings::Settings;
use middlegate_stage::Stage;

/// Adds the original's commands.
pub struct PartyPlugin;
shared_plugin!(PartyPlugin, build);

/// Whether monsters may come by after a command.
#[derive(Clone, Copy, PartialEq)]
enum Takes {
    ATurn,
    NoTime,
}

fn build(app: &mut App) {
    use {GamepadButton::*, Listing::*, Takes::*};
    app.add_plugins(ExplorePlugin)
        .init_resource::<Switches>()
        .add_observer(|_: On<EnterWorld>, mut switches: ResMut<Switches>| switches.0 = None)
        .add_systems(
            Update,
            share_switches
                .after(FrameSet::Act)
                .before(FrameSet::Cleanup),
        );
    let mut add = |command, takes: Takes, play: fn(&mut Stage) -> Performance| {
        app.add_bound_command(command, move |scene| async move {
            if takes == ATurn {
                perform(&scene, play).await;
                end_turn(&scene).await;
            } else {
                perform_at_ease(&scene, play).await;
            }
        });
    };
    let new = Command::new;
    add(new('S', "command_search", Panel).on(West), ATurn, |it| {
        Box::pin(explore::search(it))
    });
    add(new('R', "command_rest", Panel), ATurn, |it| {
        Box::pin(explore::rest(it))
    });
    add(
        new('Q', "command_party", Panel).on(LeftTrigger),
        NoTime,
        |it| Box::pin(party::quick_reference(it)),
    );
    add(new('B', "command_bash", Panel), ATurn, |it| {
        Box::pin(explore::bash(it))
    });
    add(new('U', "command_unlock", Panel), ATurn, |it| {
        Box::pin(explore::unlock(it))
    });
    add(new('E', "command_exchange", Spare), ATurn, |it| {
        Box::pin(party::exchange(it))
    });
    add(new('C', "command_controls", Spare), NoTime, |it| {
        Box::pin(party::controls(it))
    });
    add(new('D', "command_dismiss", Spare), ATurn, |it| {
        Box::pin(party::dismiss(it))
    });
    add(new('+', "command_create", MenuOnly), NoTime, |it| {
        Box::pin(special::create(it))
    });
    for (place, key) in ('1'..='8').enumerate() {
        app.add_bound_command(
            new(key, &format!("member_{key}"), Unlisted),
            move |scene| async move {
                if place < scene.with(|world| world.resource::<Game>().world.party.len()) {
                    perform_at_ease(&scene, |stage| Box::pin(party::sheet(stage, place))).await;
                    end_turn(&scene).await;
                }
            },
        );
    }
}

/// The game's two sound switches, when they were last looked at.
#[derive(Resource, Default)]
struct Switches(Option<[u8; 2]>);

/// The original's controls screen and the options are two ways to the same switches.
fn share_switches(
    mut game: If<ResMut<Game>>,
    mut settings: ResMut<Settings>,
    mut last: ResMut<Switches>,
) {
    let in_game = [game.world.sounds, game.world.walk_beep];
    if !game.is_added() && last.0.is_some_and(|last| last != in_game) {
        settings.set(SOUND, in_game[0]);
        settings.set(WALK_BEEP, in_game[1]);
    }
    let now = [settings.get(SOUND), settings.get(WALK_BEEP)];
    [game.world.sounds, game.world.walk_beep] = now;
    last.0 = Some(now);
}
