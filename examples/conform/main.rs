//! The driver that an outside scorer uses to compare the engine with recordings of the original.
//!
//! `conform KIND DATA_DIR` reads one JSON case a line, and prints one JSON answer a line. It only
//! sets up state and reports what the game's own plugins do.

mod events;
mod rules;
mod state;
mod world;

use std::io::{self, BufRead, BufWriter, Write};

use anyhow::{Result, bail};
use middlegate::prelude::*;
use serde_json::Value;

fn main() -> Result<()> {
    let [_, kind, data] = &std::env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: conform KIND DATA_DIR")
    };
    let answer: fn(&mut Headless, Value) -> Result<Value> = match kind.as_str() {
        "frames" => world::frame,
        "views" => world::view,
        "steps" => world::step,
        "events" => events::run,
        "automap" => world::automap,
        "rules" => rules::run,
        _ => bail!("`{kind}` is not one of frames, views, steps, automap, events and rules"),
    };
    let mut setup = Setup::default();
    setup.content.data = vec![data.into()];
    let mut game = match kind.as_str() {
        "rules" => Headless::new(&setup, ())?,
        _ => Headless::new(&setup, events::stand_ins)?,
    };
    let mut out = BufWriter::new(io::stdout().lock());
    for line in io::stdin().lock().lines() {
        writeln!(out, "{}", answer(&mut game, serde_json::from_str(&line?)?)?)?;
        out.flush()?;
    }
    Ok(())
}
