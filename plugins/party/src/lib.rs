//! [`PartyPlugin`]: the character sheet, and the party's commands.

mod switches;

use bevy::prelude::*;
use middlegate_explore::{
    Command, ExploreApp, ExplorePlugin, Performance, Stepped, end_turn, perform, perform_at_ease,
};
use middlegate_frame::shared_plugin;
use middlegate_input::Listing;
use middlegate_play::Game;
use middlegate_scenes::{explore, party, special};
use middlegate_stage::Stage;

/// Adds the original's commands.
pub struct PartyPlugin;
shared_plugin!(PartyPlugin, build);

/// Whether monsters may come by after a command.
#[derive(Clone, Copy, PartialEq)]
enum Takes {
    ATurn,
    /// A turn, in which the party may be carried a step.
    AStep,
    NoTime,
}

fn build(app: &mut App) {
    use {GamepadButton::*, Listing::*, Takes::*};
    app.add_plugins((ExplorePlugin, switches::plugin));
    let mut add = |command, takes: Takes, play: fn(&mut Stage) -> Performance| {
        app.add_bound_command(command, move |scene| async move {
            if takes == NoTime {
                return perform_at_ease(&scene, play).await;
            }
            let place = || scene.with(|world| world.resource::<Game>().place());
            let from = place();
            perform(&scene, play).await;
            if takes == AStep && place() != from {
                scene.trigger(Stepped { from, to: place() });
            }
            end_turn(&scene).await;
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
    add(new('B', "command_bash", Panel), AStep, |it| {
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
