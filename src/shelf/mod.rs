//! What there is to play: the player's copies of the game, and the mods in their folder.

mod drops;
mod games;
mod mods;

use std::path::PathBuf;

use bevy::prelude::*;
use middlegate_campaign::{Campaign, Layers, LayersSwitched};
use middlegate_content::{Fault, Layer, Role};
use middlegate_explore::leave_game;
use middlegate_menus::OptionPages;
use middlegate_play::Words;
use middlegate_prompt::Routine;
use middlegate_settings::Settings;
use middlegate_sysmsg::{Channel, SysMsg};
use middlegate_title::TitleEntries;

use crate::Content;

/// A campaign, and the mods from the folder that are on with it.
#[derive(Clone, Debug, Default, PartialEq)]
struct Selection {
    /// As `--data` takes them; none for the built-in campaign.
    data: Vec<PathBuf>,
    mods: Vec<String>,
}

#[derive(Resource)]
struct Shelf {
    /// Where the player keeps mods.
    folder: Option<PathBuf>,
    playing: Selection,
    /// What is being loaded in its place.
    trying: Option<Selection>,
    /// The mods of the command line and of plugins, which stay on top.
    fixed: Vec<Layer>,
}

pub(crate) fn plugin(app: &mut App, data: &[PathBuf], folder: Option<PathBuf>) {
    let playing = Selection {
        data: data.to_vec(),
        mods: Vec::new(),
    };
    app.insert_resource(Shelf {
        folder,
        playing,
        trying: None,
        fixed: Vec::new(),
    })
    .add_plugins((games::plugin, drops::plugin))
    .add_observer(|switched: On<LayersSwitched>, mut commands: Commands| {
        let has_loaded = switched.0;
        commands.queue(move |world: &mut World| finish(world, has_loaded));
    })
    .add_systems(Startup, start);
    let world = app.world_mut();
    world
        .resource_mut::<Settings>()
        .register_section(mods::SECTION);
    world.resource_mut::<OptionPages>().push((
        'M',
        "mods",
        Routine::new(|scene, ()| mods::page(scene)),
    ));
    world.resource_mut::<TitleEntries>().push((
        'D',
        "games",
        Routine::new(|scene, ()| games::page(scene)),
    ));
}

fn start(world: &mut World) {
    let mods = world
        .resource::<Layers>()
        .iter()
        .filter(|layer| layer.role == Role::Mod);
    world.resource_mut::<Shelf>().fixed = mods.cloned().collect();
    let data = world.resource::<Shelf>().playing.data.clone();
    let mods = mods::chosen(world, &data);
    if !mods.is_empty() {
        select(world, Selection { data, mods });
    }
}

fn layers(world: &World, selection: &Selection) -> Result<Vec<Layer>, Fault> {
    let shelf = world.resource::<Shelf>();
    let mut layers = if selection.data == shelf.playing.data {
        let campaign = world
            .resource::<Layers>()
            .iter()
            .filter(|layer| layer.role != Role::Mod);
        campaign.cloned().collect()
    } else {
        Content {
            data: selection.data.clone(),
            mods: Vec::new(),
        }
        .layers()?
    };
    let found = mods::found(shelf);
    for path in selection.mods.iter().filter_map(|name| found.get(name)) {
        layers.push(Layer::open(Role::Mod, path)?);
    }
    layers.extend(shelf.fixed.iter().cloned());
    Ok(layers)
}

/// Starts to load a selection, or says why it cannot be opened.
fn select(world: &mut World, selection: Selection) {
    match layers(world, &selection) {
        Ok(layers) => {
            if selection.data != world.resource::<Shelf>().playing.data && !leave_game(world) {
                return;
            }
            world.resource_mut::<Shelf>().trying = Some(selection);
            Layers::switch(world, layers);
        }
        Err(fault) => world.trigger(SysMsg::error(fault).on(Channel::CONTENT)),
    }
}

fn finish(world: &mut World, has_loaded: bool) {
    let mut shelf = world.resource_mut::<Shelf>();
    let Some(selection) = shelf.trying.take().filter(|_| has_loaded) else {
        return;
    };
    let old = std::mem::replace(&mut shelf.playing, selection.clone());
    mods::name_missing(world, &selection);
    mods::remember(world, &selection);
    if old.data != selection.data {
        games::remember(world);
        leave_game(world);
        let name = &world.resource::<Campaign>().profile.name;
        world.trigger(SysMsg::info(world.fill("now_playing", &[name])));
    }
}
