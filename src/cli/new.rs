//! `middlegate new`: a small working mod to start from.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use middlegate_tools::new_mod;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The mod's folder, which must be new or empty
    dir: PathBuf,
}

pub(super) fn run(Args { dir }: Args) -> Result<ExitCode> {
    new_mod(&dir)?;
    let path = dir.to_string_lossy();
    let quote = if path.contains(' ') { "\"" } else { "" };
    super::print(format_args!(
        "Made a mod in {path}. Play it with: middlegate --mod {quote}{path}{quote}"
    ))?;
    Ok(ExitCode::SUCCESS)
}
