//! Watches files for changes.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use notify::event::{AccessKind, AccessMode};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::Waker;

/// A save is over when the folder has been quiet for this long, or at the latest after the limit.
const QUIET: Duration = Duration::from_millis(10);
const LONGEST_SAVE: Duration = Duration::from_millis(500);

/// Watches files and folders, and wakes the game when one has changed.
pub struct Watch {
    watcher: RecommendedWatcher,
    folders: Vec<PathBuf>,
    stirred: Arc<AtomicBool>,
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
    /// Starts on canonical paths.
    pub fn start(roots: Vec<PathBuf>, waker: Waker) -> notify::Result<Self> {
        let (sender, changes) = mpsc::channel();
        let watched = roots.clone();
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                if event.is_ok_and(|event| is_change(&event, &watched)) {
                    sender.send(()).ok();
                }
            })?;
        // A root may itself be deleted and made again, which only its parent hears of.
        let mut parents = BTreeMap::<_, bool>::new();
        for root in &roots {
            if let Some(parent) = root.parent() {
                *parents.entry(parent).or_default() |= root.is_file();
            }
        }
        for (parent, has_file) in parents {
            let watching = watcher.watch(parent, RecursiveMode::NonRecursive);
            if has_file {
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

    /// Whether anything has changed since the last call.
    pub fn take_stir(&mut self) -> bool {
        let is_stirred = self.stirred.swap(false, Ordering::AcqRel);
        if is_stirred {
            // This fails only for a folder that vanishes meanwhile, which stirs the watcher again.
            self.watch_folders().ok();
        }
        is_stirred
    }

    fn watch_folders(&mut self) -> notify::Result<()> {
        let mut present = self.folders.iter().filter(|folder| folder.is_dir());
        present.try_for_each(|folder| self.watcher.watch(folder, RecursiveMode::Recursive))
    }
}
