//! Keeps an asset for the present version of each file of each layer.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::asset::io::AssetReaderError;
use bevy::asset::{AssetLoadError, AssetPath, LoadState, handle_internal_asset_events};
use bevy::prelude::*;
use bevy_asset_loader::prelude::AssetCollection;
use middlegate_content::{Entry, Fault, FileKind, Layer, LayerFile, Part};

use crate::Layers;
use crate::loaders::*;

struct Tracked {
    entry: Entry,
    handle: UntypedHandle,
    part: fn(&World, &UntypedHandle) -> Option<Part>,
}

impl Tracked {
    fn load(server: &AssetServer, name: &str, path: AssetPath<'static>, entry: Entry) -> Self {
        fn typed<A: FileAsset>(
            server: &AssetServer,
            path: AssetPath<'static>,
            entry: Entry,
        ) -> Tracked {
            Tracked {
                entry,
                handle: server.load::<A>(path).untyped(),
                part: |world, handle| {
                    world
                        .resource::<Assets<A>>()
                        .get(handle.id().typed::<A>())
                        .map(A::part)
                },
            }
        }
        let load = match FileKind::of(name) {
            Some(FileKind::Sheet) => typed::<SheetAsset>,
            Some(FileKind::Sprite(_)) => typed::<AnimationAsset>,
            Some(FileKind::Events) => typed::<EventAsset>,
            Some(FileKind::Maps) => typed::<MapAsset>,
            Some(FileKind::Attributes) => typed::<AttribAsset>,
            Some(FileKind::Roster) => typed::<RosterAsset>,
            _ => typed::<PartAsset>,
        };
        load(server, path, entry)
    }

    /// Its content or why it has none; nothing while it is still loading.
    fn outcome(&self, world: &World) -> Option<Result<Part, String>> {
        let LoadState::Failed(error) = world.resource::<AssetServer>().load_state(&self.handle)
        else {
            return (self.part)(world, &self.handle).map(Ok);
        };
        // Only the cause: Bevy's own words name the ticket, which means nothing to the user.
        Some(Err(match &*error {
            AssetLoadError::AssetLoaderError(error) => {
                match error.error().downcast_ref::<Undecodable>() {
                    Some(cause) => cause.to_string(),
                    None => error.to_string(),
                }
            }
            AssetLoadError::AssetReaderError(AssetReaderError::Io(error)) => error.to_string(),
            error => error.to_string(),
        }))
    }
}

/// The files of all layers, as assets.
#[derive(Resource, Default)]
pub struct LayerFiles {
    files: BTreeMap<(usize, String), Tracked>,
    /// Why the layers could not be listed.
    fault: Option<Fault>,
    /// The names of the files that have changed since the last merge, if one is owed.
    pub(crate) changed: Option<Vec<String>>,
}

impl LayerFiles {
    /// How long to leave the loading threads alone between looks at them.
    pub const NAP: Duration = Duration::from_micros(300);

    /// Lists the layers, starts to load what is new or changed, and drops what is gone.
    pub(crate) fn scan(&mut self, layers: &Layers, server: &AssetServer) {
        let old_fault = self.fault.take();
        let listings = match Layer::list_all(layers) {
            Ok(listings) => listings,
            Err(fault) => {
                if old_fault.as_ref() != Some(&fault) {
                    self.changed.get_or_insert_default();
                }
                self.fault = Some(fault);
                return;
            }
        };
        let mut old = std::mem::take(&mut self.files);
        let mut changed = Vec::new();
        for (index, (layer, listing)) in layers.iter().zip(listings).enumerate() {
            for (name, entry) in listing {
                let key = (index, name);
                let tracked = old
                    .remove(&key)
                    .filter(|tracked| tracked.entry == entry)
                    .unwrap_or_else(|| {
                        changed.push(key.1.clone());
                        Tracked::load(
                            server,
                            &key.1,
                            layers.ticket(layer, &key.1, &entry.path),
                            entry,
                        )
                    });
                self.files.insert(key, tracked);
            }
        }
        changed.extend(old.into_keys().map(|(_, name)| name));
        if !changed.is_empty() || old_fault.is_some() {
            self.changed.get_or_insert_default().extend(changed);
        }
    }

    /// Loads every file without running a frame, for tools that merge them in their own way.
    pub fn load_now(world: &mut World) -> Result<Vec<LayerFile>, Fault> {
        first_scan(world);
        loop {
            handle_internal_asset_events(world);
            match Self::loaded(world) {
                Some(files) => return files,
                None => std::thread::sleep(Self::NAP),
            }
        }
    }

    /// Whether files have been listed that are not merged yet.
    pub fn is_loading(&self) -> bool {
        self.changed.is_some()
    }

    /// Every file, decoded, once none is still loading.
    pub fn loaded(world: &World) -> Option<Result<Vec<LayerFile>, Fault>> {
        let (this, layers) = (world.resource::<Self>(), world.resource::<Layers>());
        if let Some(fault) = &this.fault {
            return Some(Err(fault.clone()));
        }
        // Files load in order, so from the last, a look that comes too early ends at once.
        let outcomes: Vec<_> = this
            .files
            .values()
            .rev()
            .map(|tracked| tracked.outcome(world))
            .collect::<Option<_>>()?;
        let files = this.files.iter().zip(outcomes.into_iter().rev()).map(
            |(((layer, name), tracked), part)| LayerFile {
                layer: *layer,
                name: name.clone(),
                origin: layers[*layer].describe(&tracked.entry.path),
                part,
            },
        );
        Some(Ok(files.collect()))
    }
}

/// Runs before the first frame, so that the files are decoded while that is rendered.
pub(crate) fn first_scan(world: &mut World) {
    world.resource_scope(|world, mut files: Mut<LayerFiles>| {
        files.changed = Some(Vec::new());
        files.scan(world.resource(), world.resource());
    });
}

/// The first scan, as a collection for `bevy_asset_loader` to wait for. Which files there are is
/// known only at run time, and [`LayerFiles`] keeps their handles.
#[derive(Resource)]
pub(crate) struct FirstLoad;

impl AssetCollection for FirstLoad {
    fn load(world: &mut World) -> Vec<UntypedHandle> {
        let files = world.resource::<LayerFiles>().files.values();
        files.map(|tracked| tracked.handle.clone()).collect()
    }

    fn create(_: &mut World) -> Self {
        Self
    }
}
