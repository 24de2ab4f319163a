//! `middlegate unpack`: the campaign and its mods, as sources.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use bevy::app::Plugins;
use middlegate_campaign::{Layers, OpSpecs};
use middlegate_tools::unpack_to;

use crate::Content;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    content: Content,
    /// The folder for the sources, which must be new or empty
    dir: PathBuf,
}

pub(super) fn run<M>(Args { content, dir }: Args, plugins: impl Plugins<M>) -> Result<ExitCode> {
    let game = super::load_plugins(content, plugins)?;
    let count = unpack_to(
        game.world().resource::<Layers>(),
        game.world().resource::<OpSpecs>(),
        &dir,
    )?;
    super::print(format_args!(
        "Unpacked {count} files into {}",
        dir.display()
    ))?;
    Ok(ExitCode::SUCCESS)
}
