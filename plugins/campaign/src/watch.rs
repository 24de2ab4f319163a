//! Watches the layers' folders.
//!
//! Any event leads to a new listing, which is compared with the last. So adding, deleting and
//! saving by rename need no handling of their own, and swap files change nothing.

use std::path::PathBuf;

use bevy::prelude::*;
use middlegate_content::Layer;
use middlegate_frame::{Waker, Watch};
use middlegate_sysmsg::{Channel, SysMsg};

use crate::{LayerFiles, Layers};

#[derive(Resource)]
pub(crate) struct LayerWatch(Watch);

/// The folder or the single file that a layer is.
fn root(layer: &Layer) -> Option<PathBuf> {
    let folder = layer.folder()?.canonicalize().ok()?;
    if !layer.is_single_file() {
        return Some(folder);
    }
    Some(folder.join(layer.list().ok()?.pop_first()?.1.path))
}

pub(crate) fn start(world: &mut World) {
    world.remove_resource::<LayerWatch>();
    let layers = world.resource::<Layers>();
    let roots: Vec<_> = layers
        .iter()
        .filter(|_| layers.watch)
        .filter_map(root)
        .collect();
    if roots.is_empty() {
        return;
    }
    match Watch::start(roots, world.resource::<Waker>().clone()) {
        Ok(watch) => world.insert_resource(LayerWatch(watch)),
        Err(cause) => {
            let text = format!("Changes to files may go unnoticed: {cause}");
            world.trigger(SysMsg::warning(text).on(Channel::CONTENT));
        }
    }
}

pub(crate) fn rescan(
    mut watch: If<ResMut<LayerWatch>>,
    layers: Res<Layers>,
    server: Res<AssetServer>,
    mut files: ResMut<LayerFiles>,
) {
    if watch.0.0.take_stir() {
        files.scan(&layers, &server);
    }
}
