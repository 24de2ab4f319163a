//! [`TextWindowPlugin`]: the pool of text windows, and proportional text.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use middlegate_frame::shared_plugin;
use middlegate_screen::proportional::Font;
use middlegate_screen::text::{Console, Windows};
use middlegate_viewport::{FrameBuffers, ViewportPlugin};

/// Provides [`TextWindows`] for the 40×24 cells and a [`ProportionalFont`], with built-in glyphs.
pub struct TextWindowPlugin;
shared_plugin!(TextWindowPlugin, build);

fn build(app: &mut App) {
    app.add_plugins(ViewportPlugin)
        .init_resource::<TextWindows>()
        .init_resource::<ProportionalFont>();
}

/// The pool of three windows, the current one, and their font.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct TextWindows(Windows);

/// The glyph sets and tiles of proportional text, which is drawn on canvases.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct ProportionalFont(Font);

/// What a system needs to print in the text cells.
#[derive(SystemParam)]
pub struct TextScreen<'w> {
    /// The windows.
    pub windows: ResMut<'w, TextWindows>,
    /// The buffers.
    pub buffers: ResMut<'w, FrameBuffers>,
}

impl TextScreen<'_> {
    /// Prints in the current window, on the selected buffer.
    pub fn console(&mut self) -> Console<'_> {
        Console::new(&mut self.windows, self.buffers.selected())
    }
}

/// Prints from an exclusive system or a scene.
pub trait WorldConsole {
    /// As [`TextScreen::console`].
    fn console<R>(&mut self, print: impl FnOnce(&mut Console) -> R) -> R;
}

impl WorldConsole for World {
    fn console<R>(&mut self, print: impl FnOnce(&mut Console) -> R) -> R {
        self.resource_scope(|world, mut windows: Mut<TextWindows>| {
            print(&mut Console::new(
                &mut windows,
                world.resource_mut::<FrameBuffers>().selected(),
            ))
        })
    }
}
