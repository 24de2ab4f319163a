//! [`SavePlugin`]: named saves, the quick save, autosaves, and what follows a wipe-out.

mod auto;
mod pages;
mod slots;

use std::path::PathBuf;

use bevy::prelude::*;
use middlegate_campaign::{Campaign, CampaignLoaded};
use middlegate_explore::{AfterFall, Command, ExploreApp};
use middlegate_frame::shared_plugin;
use middlegate_input::Hotkey;
use middlegate_menus::MenusPlugin;
use middlegate_play::Words;
use middlegate_prompt::{Prompt, Routine};
use middlegate_saves::Store;
use middlegate_sysmsg::SysMsg;

pub use pages::{load_page, play_from};
pub use slots::{NEW_CHARACTERS, load, save, snapshot};

/// The slot of the quick save.
pub const QUICK: &str = "quick";

/// Keeps the [`Saves`], and adds the commands and hotkeys for them.
pub struct SavePlugin;
shared_plugin!(SavePlugin, build);

fn build(app: &mut App) {
    let save = Command::keyless(3, "command_save").at(KeyCode::F6);
    let load = Command::keyless(4, "command_load").at(KeyCode::F8);
    app.add_plugins((MenusPlugin, auto::plugin))
        .insert_resource(Saves(Store::in_memory()))
        .insert_resource(AfterFall(Routine::new(|scene, ()| {
            pages::after_fall(scene)
        })))
        .add_observer(open_store)
        .add_observer(obey_hotkey)
        .add_bound_command(save, pages::save_page)
        .add_bound_command(load, |scene| async move { load_page(&scene).await });
}

/// The folder that has a folder of saves for each campaign. Without it, saves live in memory.
#[derive(Resource, Clone, Debug)]
pub struct SavesFolder(pub PathBuf);

/// While this exists, nothing is saved unasked, so that trying out a tile pushes out no autosave.
/// Loading a save removes it.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Trial;

/// The present campaign's saves.
#[derive(Resource, Clone, Debug, Deref)]
pub struct Saves(Store);

impl Saves {
    /// The slots that can be played from, newest first.
    pub fn games(&self) -> Vec<middlegate_saves::Listed> {
        let mut slots = self.list();
        slots.retain(|listed| listed.slot != NEW_CHARACTERS);
        slots
    }
}

fn open_store(
    _: On<CampaignLoaded>,
    campaign: Res<Campaign>,
    folder: Option<Res<SavesFolder>>,
    mut saves: ResMut<Saves>,
    mut name: Local<String>,
) {
    if *name != campaign.profile.name {
        name.clone_from(&campaign.profile.name);
        saves.0 = folder.map_or_else(Store::in_memory, |folder| {
            Store::in_folder(&folder.0, &name)
        });
    }
}

fn obey_hotkey(hotkey: On<Hotkey>, _: If<Res<Campaign>>, mut commands: Commands) {
    match *hotkey {
        Hotkey::QuickSave => commands.queue(|world: &mut World| match world.resource::<Prompt>() {
            Prompt::Command => save(world, QUICK),
            _ => world.trigger(SysMsg::warning(world.word("save_when_free"))),
        }),
        Hotkey::QuickLoad => commands.queue(|world: &mut World| _ = load(world, QUICK)),
        _ => {}
    }
}
