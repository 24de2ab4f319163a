//! [`MenusPlugin`]: pages and lists, the command menu, the options, and aids for pads and mice.

mod aids;
mod bindings;
mod commands;
mod list;
mod options;
mod page;
mod painter;

use bevy::prelude::*;
use middlegate_explore::{Command, ExploreApp, ExplorePlugin, Leaving};
use middlegate_frame::{FrameSet, shared_plugin};
use middlegate_input::Listing;
use middlegate_play::{EnterWorld, ShowTitle};

pub use bindings::bindings;
pub use list::{List, Picked, Row};
pub use options::{OptionPages, options};
pub use page::{Aside, Page};
pub use painter::{CONTENT_TOP, Easel, PAGE, Painter};

/// Draws [`Page`]s and the aids, and adds the commands for the menu and the options.
pub struct MenusPlugin;
shared_plugin!(MenusPlugin, build);

fn build(app: &mut App) {
    let menu = Command::new('\t', "command_menu", Listing::Panel).at(KeyCode::Tab);
    app.add_plugins(ExplorePlugin)
        .init_resource::<OptionPages>()
        .init_resource::<page::OpenPage>()
        .add_observer(page::close_on::<EnterWorld>)
        .add_observer(page::close_on::<ShowTitle>)
        .add_observer(list::ask_again)
        .add_systems(Startup, (page::spawn, aids::spawn))
        .add_systems(Update, (page::draw, aids::draw).in_set(FrameSet::Draw))
        .add_bound_command(
            menu.on(GamepadButton::North).on(GamepadButton::Start),
            commands::menu,
        )
        .add_bound_command(
            Command::keyless(1, "command_options").at(KeyCode::F10),
            |scene| async move { options(&scene).await },
        )
        .add_bound_command(Command::keyless(2, "command_title"), |scene| async move {
            scene.with(|world| world.insert_resource(Leaving));
        });
}
