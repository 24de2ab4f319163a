//! The game, with no plugins but its own.

fn main() -> std::process::ExitCode {
    middlegate::run(())
}
