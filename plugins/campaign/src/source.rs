//! The asset source that reads from the layers.
//!
//! Each version of a file gets a path of its own, `layers://TICKET/NAME`. So a changed file is
//! simply a new asset, which either loads or fails, and the old one lasts while it is in use.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::asset::AssetPath;
use bevy::asset::io::{AssetReader, AssetReaderError, AssetSourceBuilder, PathStream, VecReader};
use bevy::prelude::*;
use middlegate_content::Layer;
use middlegate_frame::NextWake;

use crate::{LayerFiles, files, watch};

const SOURCE: &str = "layers";

/// Says where content comes from. Like any asset source, it goes before Bevy's `AssetPlugin`.
pub struct LayersPlugin {
    /// The layers, from the bottom up.
    pub layers: Vec<Layer>,
    /// Whether to reload what changes in those that are folders.
    pub watch: bool,
}

impl Plugin for LayersPlugin {
    fn build(&self, app: &mut App) {
        let reader = LayerReader::default();
        app.insert_resource(Layers {
            list: self.layers.clone(),
            watch: self.watch,
            previous: None,
            reader: reader.clone(),
        })
        .register_asset_source(
            SOURCE,
            AssetSourceBuilder::new(move || Box::new(reader.clone())),
        );
    }
}

/// The layers of content, from the bottom up.
#[derive(Resource, Deref)]
pub struct Layers {
    #[deref]
    pub(crate) list: Vec<Layer>,
    pub(crate) watch: bool,
    /// What to go back to if the layers that were just put in do not load.
    pub(crate) previous: Option<Vec<Layer>>,
    reader: LayerReader,
}

impl Layers {
    /// Puts other layers in, and triggers [`LayersSwitched`](crate::LayersSwitched) once they have
    /// been tried. If they do not load, the present ones come back.
    pub fn switch(world: &mut World, layers: Vec<Layer>) {
        let mut this = world.resource_mut::<Self>();
        let present = std::mem::replace(&mut this.list, layers);
        this.previous.get_or_insert(present);
        Self::load_afresh(world);
    }

    pub(crate) fn load_afresh(world: &mut World) {
        world.insert_resource(LayerFiles::default());
        watch::start(world);
        files::first_scan(world);
        world.resource_mut::<NextWake>().now();
    }

    /// A new asset path for the file at `path` in a layer, which the engine knows as `name`.
    pub(crate) fn ticket(&self, layer: &Layer, name: &str, path: &Path) -> AssetPath<'static> {
        let mut tickets = self.reader.tickets();
        tickets.issued += 1;
        let ticket = PathBuf::from(format!("{}/{name}", tickets.issued));
        tickets
            .open
            .insert(ticket.clone(), (layer.clone(), path.to_owned()));
        AssetPath::from(ticket).with_source(SOURCE)
    }
}

/// Lets a plugin bring content of its own.
pub trait LayersApp {
    /// Adds a mod's layer, above those that the player has named.
    fn add_layer(&mut self, layer: Layer) -> &mut Self;
}

impl LayersApp for App {
    fn add_layer(&mut self, layer: Layer) -> &mut Self {
        self.world_mut().resource_mut::<Layers>().list.push(layer);
        self
    }
}

/// The files that are waiting to be read, by ticket.
#[derive(Default)]
struct Tickets {
    issued: u64,
    open: BTreeMap<PathBuf, (Layer, PathBuf)>,
}

#[derive(Clone, Default)]
struct LayerReader(Arc<Mutex<Tickets>>);

impl LayerReader {
    fn tickets(&self) -> MutexGuard<'_, Tickets> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The name that a ticket was made with.
pub(crate) fn name_in_layer(ticket: &Path) -> Option<&str> {
    Some(ticket.to_str()?.split_once('/')?.1)
}

impl AssetReader for LayerReader {
    async fn read<'a>(&'a self, ticket: &'a Path) -> Result<VecReader, AssetReaderError> {
        let (layer, path) = self
            .tickets()
            .open
            .remove(ticket)
            .ok_or_else(|| AssetReaderError::NotFound(ticket.into()))?;
        Ok(VecReader::new(layer.read(&path)?))
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<VecReader, AssetReaderError> {
        Err(AssetReaderError::NotFound(path.into()))
    }

    async fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> Result<Box<PathStream>, AssetReaderError> {
        Err(AssetReaderError::NotFound(path.into()))
    }

    async fn is_directory<'a>(&'a self, _: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(false)
    }
}
