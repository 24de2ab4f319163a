//! [`ViewportPlugin`]: frame buffers, the first-person view, sprites and the pixel camera.

mod display;
mod picture;
mod view;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use middlegate_frame::{FramePlugin, FrameSet, shared_plugin};
use middlegate_screen::Buffers;

pub use display::Scaling;
pub use picture::{Canvas, Picture};
pub use view::{Motion, View};

/// Keeps the [`FrameBuffers`], animates the [`View`] in them, and composes the [`Picture`].
///
/// Added after Bevy's rendering plugins, it also shows the picture in the window.
pub struct ViewportPlugin;
shared_plugin!(ViewportPlugin, build);

fn build(app: &mut App) {
    app.add_plugins(FramePlugin)
        .init_resource::<FrameBuffers>()
        .init_resource::<View>()
        .init_resource::<Picture>()
        .init_resource::<Scaling>()
        .add_message::<Click>()
        .add_message::<Hover>()
        .add_systems(Update, view::animate.in_set(FrameSet::Draw))
        .add_systems(Update, picture::compose.in_set(FrameSet::Present));
    if app.is_plugin_added::<RenderPlugin>() {
        app.add_plugins(display::plugin);
    }
}

/// Two 320×192 buffers of pen numbers and their palette. The front one shows at row 8.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct FrameBuffers(Buffers);

/// A left click, at a pixel of the 320×200 picture.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Click(pub IVec2);

/// The pointer has moved to a pixel of the picture.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hover(pub IVec2);
