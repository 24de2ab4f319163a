//! `middlegate check`: report what is wrong with content.

use std::io::{IsTerminal, stdout};
use std::process::ExitCode;

use anyhow::Result;
use bevy::app::Plugins;
use middlegate_campaign::{LayerFiles, Layers, OpSpecs};
use middlegate_content::{Faults, Report, check};

use crate::Content;

pub(super) fn run<M>(content: Content, plugins: impl Plugins<M>) -> Result<ExitCode> {
    let mut game = super::load_plugins(content, plugins)?;
    let world = game.world_mut();
    let report = match LayerFiles::load_now(world) {
        Ok(files) => check(
            world.resource::<Layers>(),
            &files,
            world.resource::<OpSpecs>(),
        ),
        Err(fault) => Report::from(Faults::from(fault)),
    };
    let colour = stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    super::print(report.render(colour).trim_end())?;
    Ok(if report.has_errors() {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
}
