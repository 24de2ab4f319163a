//! `middlegate pack`: sources to packed files.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use bevy::app::Plugins;
use middlegate_campaign::OpSpecs;
use middlegate_tools::pack_to;

use crate::Content;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder of sources
    dir: PathBuf,
    /// The folder for the packed files
    out: PathBuf,
    /// Replace files in OUT that differ
    #[arg(long)]
    force: bool,
}

pub(super) fn run<M>(args: Args, plugins: impl Plugins<M>) -> Result<ExitCode> {
    let game = super::load_plugins(Content::default(), plugins)?;
    let ops = game.world().resource::<OpSpecs>();
    let count = pack_to(&args.dir, ops, &args.out, args.force)?;
    super::print(format_args!(
        "Packed {count} files into {}",
        args.out.display()
    ))?;
    Ok(ExitCode::SUCCESS)
}
