//! Watches the layers' folders.
//!
//! Any event leads to a new listing, which is compared with the last. So adding, deleting and
//! saving by rename need no handling of their own, and swap files change nothing.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::asset::io::file::FileWatcher;
use bevy::prelude::*;
use middlegate_frame::Waker;
use middlegate_sysmsg::{Channel, SysMsg};

use crate::{LayerFiles, Layers};

const DEBOUNCE: Duration = Duration::from_millis(20);

#[derive(Resource)]
pub(crate) struct Watchers {
    stirred: Arc<AtomicBool>,
    _running: Vec<FileWatcher>,
}

pub(crate) fn start(layers: Res<Layers>, waker: Res<Waker>, mut commands: Commands) {
    let (sender, events) = async_channel::unbounded();
    let mut running = Vec::new();
    for folder in layers
        .iter()
        .filter(|_| layers.watch)
        .filter_map(|layer| layer.folder())
    {
        let watch = || -> Result<_, Box<dyn std::error::Error>> {
            Ok(FileWatcher::new(
                folder.canonicalize()?,
                sender.clone(),
                DEBOUNCE,
            )?)
        };
        match watch() {
            Ok(watcher) => running.push(watcher),
            Err(cause) => {
                let message = format!(
                    "{}: changes here will not be noticed: {cause}",
                    folder.display()
                );
                commands.trigger(SysMsg::warning(message).on(Channel::CONTENT));
            }
        }
    }
    if running.is_empty() {
        return;
    }
    let (stirred, waker) = (Arc::<AtomicBool>::default(), waker.clone());
    commands.insert_resource(Watchers {
        stirred: stirred.clone(),
        _running: running,
    });
    std::thread::spawn(move || {
        while events.recv_blocking().is_ok() {
            if !stirred.swap(true, Ordering::AcqRel) {
                waker.wake();
            }
        }
    });
}

pub(crate) fn rescan(
    watchers: If<Res<Watchers>>,
    layers: Res<Layers>,
    server: Res<AssetServer>,
    mut files: ResMut<LayerFiles>,
) {
    if watchers.stirred.swap(false, Ordering::AcqRel) {
        files.scan(&layers, &server);
    }
}
