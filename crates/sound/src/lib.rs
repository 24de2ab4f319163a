//! Tunes written as notes, and their synthesiser.
//!
//! ```
//! use middlegate_sound::{SAMPLE_RATE, Tune};
//!
//! let tune = Tune::parse("tempo 120\nvoice lead triangle\nlead: c4/4 e g/2")?;
//! assert_eq!(tune.duration().as_secs(), 2);
//! assert_eq!(tune.samples().count(), 2 * SAMPLE_RATE as usize);
//! # Ok::<(), middlegate_sound::TuneError>(())
//! ```

mod error;
mod instrument;
mod notes;
mod parse;
mod synth;
mod tune;

pub use error::{Cause, TuneError};
pub use synth::Samples;
pub use tune::Tune;

/// Samples a second. There is one channel.
pub const SAMPLE_RATE: u32 = 44_100;

/// The number of samples in `milliseconds`.
fn samples_in(milliseconds: u32) -> u32 {
    milliseconds * SAMPLE_RATE / 1000
}
