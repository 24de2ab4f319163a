//! `middlegate replay`: play keys with no window.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use bevy::app::Plugins;
use middlegate_formats::{read_file, text};

use crate::{Headless, KeyScript, Setup};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    setup: Setup,
    /// A file of keys, played before --keys
    file: Option<PathBuf>,
    /// Such as "up left space y f2 ctrl+q text:Word enter wait:500 pad:south click:160,100"
    #[arg(long)]
    keys: Option<KeyScript>,
    /// Write the last picture, 320x200
    #[arg(long, value_name = "OUT.png")]
    screenshot: Option<PathBuf>,
    /// Print the last state as JSON
    #[arg(long)]
    dump: bool,
}

fn read_keys(path: &Path) -> Result<KeyScript> {
    Ok(text(&read_file(path)?).parse()?)
}

pub(super) fn run<M>(args: Args, plugins: impl Plugins<M>) -> Result<ExitCode> {
    let from_file = args
        .file
        .map(|path| read_keys(&path).with_context(|| path.display().to_string()))
        .transpose()?;
    let mut game = Headless::new(&args.setup, plugins)?;
    for script in from_file.iter().chain(&args.keys) {
        game.play(script)?;
    }
    if let Some(path) = &args.screenshot {
        fs::write(path, game.picture().write_png()?).with_context(|| path.display().to_string())?;
    }
    if args.dump {
        super::print(game.dump())?;
    }
    Ok(ExitCode::SUCCESS)
}
