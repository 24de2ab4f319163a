//! [`SysMsgPlugin`]: coloured system messages that fade over any screen.
//!
//! Any system posts with one line: `commands.trigger(SysMsg::info("Saved"))`.

mod display;
mod message;
mod store;
mod terminal;

use bevy::prelude::*;
use middlegate_frame::{Clock, FrameSet, shared_plugin};
use middlegate_text_window::TextWindowPlugin;

pub use display::MessageHistory;
pub use message::{Channel, InvalidType, MessageType, SysMsg};
pub use store::{MessageFilter, Posted, SysMessages};
pub use terminal::print_failure;

/// Stores each [`SysMsg`] that passes the [`MessageFilter`], and shows it on a canvas of its own.
pub struct SysMsgPlugin;
shared_plugin!(SysMsgPlugin, build);

fn build(app: &mut App) {
    app.add_plugins(TextWindowPlugin)
        .init_resource::<SysMessages>()
        .init_resource::<MessageFilter>()
        .init_resource::<MessageHistory>()
        .add_observer(post)
        .add_systems(Startup, display::spawn)
        .add_systems(Update, display::draw.in_set(FrameSet::Draw));
}

fn post(
    message: On<SysMsg>,
    filter: Res<MessageFilter>,
    mut store: ResMut<SysMessages>,
    mut clock: Clock,
) {
    if filter.passes(&message) {
        store.push(message.clone(), clock.now());
        clock.wake.now();
    }
}
