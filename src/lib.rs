//! A moddable Bevy engine for Might and Magic II, with a campaign of its own.
//!
//! A mod is an ordinary Bevy plugin. [`run`] gives it the whole command line:
//!
//! ```no_run
//! use middlegate::prelude::*;
//!
//! fn greet(app: &mut App) {
//!     app.add_observer(|step: On<Stepped>, mut commands: Commands| {
//!         commands.trigger(SysMsg::info(format!("Now at {}", step.to.tile)));
//!     });
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     middlegate::run(greet)
//! }
//! ```
//!
//! [`Headless`] runs the same plugins with no window, for tests. `docs/plugins.md` is the guide.

mod cli;
mod display;
mod headless;
mod notices;
pub mod prelude;
mod setup;
mod shelf;
mod window;

use bevy::app::{PluginGroup, PluginGroupBuilder};

pub use cli::run;
pub use headless::{Headless, KeyError, KeyScript};
pub use setup::{At, Content, Launch, Setup};
pub use window::window_app;
pub use {
    bevy, middlegate_atlas as atlas, middlegate_audio as audio, middlegate_campaign as campaign,
    middlegate_combat as combat, middlegate_content as content, middlegate_event_vm as event_vm,
    middlegate_explore as explore, middlegate_formats as formats, middlegate_frame as frame,
    middlegate_input as input, middlegate_menus as menus, middlegate_party as party,
    middlegate_play as play, middlegate_prompt as prompt, middlegate_rules as rules,
    middlegate_save as save, middlegate_saves as saves, middlegate_scenes as scenes,
    middlegate_screen as screen, middlegate_script as script, middlegate_settings as settings,
    middlegate_sound as sound, middlegate_stage as stage, middlegate_sysmsg as sysmsg,
    middlegate_text_window as text_window, middlegate_title as title, middlegate_town as town,
    middlegate_viewport as viewport,
};

/// Compiles the guide's examples.
#[cfg(doctest)]
#[doc = include_str!("../docs/plugins.md")]
struct PluginGuide;

/// All of the game's plugins. They go after Bevy's, and need a [`campaign::LayersPlugin`] before those.
pub struct MiddlegatePlugins;

impl PluginGroup for MiddlegatePlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(viewport::ViewportPlugin)
            .add(text_window::TextWindowPlugin)
            .add(sysmsg::SysMsgPlugin)
            .add(campaign::CampaignPlugin)
            .add(input::ControlsPlugin)
            .add(event_vm::EventVmPlugin)
            .add(explore::ExplorePlugin)
            .add(party::PartyPlugin)
            .add(town::TownPlugin)
            .add(combat::CombatPlugin)
            .add(menus::MenusPlugin)
            .add(atlas::AtlasPlugin)
            .add(save::SavePlugin)
            .add(display::plugin)
            .add(title::TitlePlugin)
            .add(notices::plugin)
    }
}
