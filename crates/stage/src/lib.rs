//! What Middlegate's scenes are played on.
//!
//! A scene is an `async` function of a [`Stage`], which gives it the game, the text cells and
//! typed prompts. Behind the stage is a [`Host`]: the plugins or, in tests, a [`Rehearsal`].

mod host;
mod options;
pub mod play_screen;
mod rehearsal;
mod stage;
mod text;

pub use host::{Cue, Host, Tune, Waiting};
pub use middlegate_ask::{Answer, Key, Prompt, Ticks};
pub use options::Options;
pub use rehearsal::Rehearsal;
pub use stage::Stage;
