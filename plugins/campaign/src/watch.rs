//! Watches the layers' folders.
//!
//! Any event leads to a new listing, which is compared with the last. So adding, deleting and
//! saving by rename need no handling of their own, and swap files change nothing.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use middlegate_content::Layer;
use middlegate_frame::Waker;
use middlegate_sysmsg::{Channel, SysMsg};
use notify::event::{AccessKind, AccessMode};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::{LayerFiles, Layers};

/// A save is over when the folder has been quiet for this long, or at the latest after the limit.
const QUIET: Duration = Duration::from_millis(10);
const LONGEST_SAVE: Duration = Duration::from_millis(500);

#[derive(Resource)]
pub(crate) struct Watch {
    watcher: RecommendedWatcher,
    folders: Vec<PathBuf>,
    stirred: Arc<AtomicBool>,
}

/// The folder or the single file that a layer is.
fn root(layer: &Layer) -> Option<PathBuf> {
    let folder = layer.folder()?.canonicalize().ok()?;
    if !layer.is_single_file() {
        return Some(folder);
    }
    Some(folder.join(layer.list().ok()?.pop_first()?.1.path))
}

fn is_change(event: &notify::Event, roots: &[PathBuf]) -> bool {
    let only_read = matches!(event.kind, EventKind::Access(kind) if kind != AccessKind::Close(AccessMode::Write));
    event.need_rescan()
        || !only_read
            && event
                .paths
                .iter()
                .any(|path| roots.iter().any(|root| path.starts_with(root)))
}

impl Watch {
    fn start(roots: Vec<PathBuf>, waker: Waker) -> notify::Result<Self> {
        let (sender, changes) = mpsc::channel();
        let watched = roots.clone();
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                if event.is_ok_and(|event| is_change(&event, &watched)) {
                    sender.send(()).ok();
                }
            })?;
        // A root may itself be deleted and made again, which only its parent hears of.
        for root in &roots {
            let watching = root.parent().map_or(Ok(()), |parent| {
                watcher.watch(parent, RecursiveMode::NonRecursive)
            });
            if root.is_file() {
                watching?;
            }
        }
        let stirred = Arc::<AtomicBool>::default();
        let folders = roots.into_iter().filter(|root| root.is_dir()).collect();
        let mut watch = Self {
            watcher,
            folders,
            stirred: stirred.clone(),
        };
        watch.watch_folders()?;
        std::thread::spawn(move || {
            while changes.recv().is_ok() {
                let began = Instant::now();
                while changes.recv_timeout(QUIET).is_ok() && began.elapsed() < LONGEST_SAVE {}
                stirred.store(true, Ordering::Release);
                waker.wake();
            }
        });
        Ok(watch)
    }

    fn watch_folders(&mut self) -> notify::Result<()> {
        let mut present = self.folders.iter().filter(|folder| folder.is_dir());
        present.try_for_each(|folder| self.watcher.watch(folder, RecursiveMode::Recursive))
    }
}

fn warning(cause: notify::Error) -> SysMsg {
    SysMsg::warning(format!("Changes to files may go unnoticed: {cause}")).on(Channel::CONTENT)
}

pub(crate) fn start(layers: Res<Layers>, waker: Res<Waker>, mut commands: Commands) {
    let roots: Vec<_> = layers
        .iter()
        .filter(|_| layers.watch)
        .filter_map(root)
        .collect();
    if !roots.is_empty() {
        match Watch::start(roots, waker.clone()) {
            Ok(watch) => commands.insert_resource(watch),
            Err(cause) => commands.trigger(warning(cause)),
        }
    }
}

pub(crate) fn rescan(
    mut watch: If<ResMut<Watch>>,
    layers: Res<Layers>,
    server: Res<AssetServer>,
    mut files: ResMut<LayerFiles>,
) {
    if watch.stirred.swap(false, Ordering::AcqRel) {
        // This fails only for a folder that vanishes meanwhile, which stirs the watcher again.
        watch.watch_folders().ok();
        files.scan(&layers, &server);
    }
}
