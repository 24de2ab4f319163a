//! `middlegate`: play in a window.

use std::process::{ExitCode, Termination};
use std::time::UNIX_EPOCH;

use anyhow::Result;
use bevy::app::Plugins;
use etcetera::{BaseStrategy, choose_base_strategy};
use middlegate_save::Trial;

use crate::{Setup, window_app};

pub(super) fn run<M>(mut setup: Setup, plugins: impl Plugins<M>) -> Result<ExitCode> {
    let launch = &mut setup.launch;
    launch.seed = launch
        .seed
        .or_else(|| Some(UNIX_EPOCH.elapsed().ok()?.subsec_nanos()));
    let is_trial = launch.at.is_some() && launch.saves.is_none();
    launch.saves = launch
        .saves
        .take()
        .or_else(|| Some(choose_base_strategy().ok()?.data_dir().join("middlegate")));
    setup.watch = true;
    let mut app = window_app(&setup, plugins)?;
    if is_trial {
        app.insert_resource(Trial);
    }
    Ok(app.run().report())
}
