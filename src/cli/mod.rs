//! The command line.

mod check;
mod new;
mod pack;
mod play;
mod replay;
mod unpack;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use bevy::app::Plugins;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use middlegate_sysmsg::print_failure;

use crate::{Content, Headless, Setup};

const EXAMPLES: &str = "\
Examples:
  middlegate                              play the built-in campaign
  middlegate --data ~/games/mm2           play your copy of Might and Magic II
  middlegate --mod my-mod --at 0,7,2,N    try a mod; save a file to see it change
  middlegate new my-mod                   write a mod to start from
  middlegate check --mod my-mod           find its mistakes
  middlegate replay --at 0,7,2,N --keys 'up up left' --screenshot view.png";

/// An engine for Might and Magic II, with a campaign of its own.
#[derive(Parser)]
#[command(name = "middlegate", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(flatten)]
    setup: Setup,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play keys with no window, and show the result
    Replay(replay::Args),
    /// Report faults in the campaign and mods; the status is 1 if there are errors
    #[command(override_usage = "middlegate check [--data <PATH>] [--mod <PATH>]")]
    Check(Content),
    /// Write a small working mod to start from
    New(new::Args),
    /// Write the campaign and mods as sources that can be edited
    Unpack(unpack::Args),
    /// Turn a folder of sources into packed files
    Pack(pack::Args),
    /// Print a script that completes this program's arguments in a shell
    Completions {
        /// The shell that it is for
        shell: Shell,
    },
}

/// Does what the process's arguments say, with `plugins` added to the game.
///
/// A failure is reported on standard error, with status 1; wrong usage ends the process with 2.
pub fn run<M>(plugins: impl Plugins<M>) -> ExitCode {
    let Cli { setup, command } = Cli::parse();
    let result = match command {
        None => play::run(setup, plugins),
        Some(Command::Replay(args)) => replay::run(args, plugins),
        Some(Command::Check(content)) => check::run(content, plugins),
        Some(Command::New(args)) => new::run(args),
        Some(Command::Unpack(args)) => unpack::run(args, plugins),
        Some(Command::Pack(args)) => pack::run(args, plugins),
        Some(Command::Completions { shell }) => completions(shell),
    };
    result.unwrap_or_else(|error| {
        print_failure(format_args!("{error:#}"));
        ExitCode::FAILURE
    })
}

/// The game's `App`, not yet started, for the opcodes and layers that its plugins bring.
fn load_plugins<M>(content: Content, plugins: impl Plugins<M>) -> Result<Headless> {
    Headless::unstarted(
        &Setup {
            content,
            ..Setup::default()
        },
        plugins,
    )
}

fn completions(shell: Shell) -> Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "middlegate", &mut script);
    print(String::from_utf8_lossy(&script))?;
    Ok(ExitCode::SUCCESS)
}

/// Prints a line. A reader that has stopped listening is no failure.
fn print(line: impl std::fmt::Display) -> Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => Ok(result?),
    }
}
