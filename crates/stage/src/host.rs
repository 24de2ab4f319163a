//! What a stage needs from whoever runs it.

use std::pin::Pin;
use std::sync::Arc;

use middlegate_ask::{Answer, Prompt, Ticks};
use middlegate_content::Campaign;
use middlegate_rules::Game;
use middlegate_rules::combat::{Encounter, Outcome};
use middlegate_screen::text::Console;

/// Something that a host is yet to answer.
pub type Waiting<T> = Pin<Box<dyn Future<Output = T> + Send>>;

/// Keeps the game and the screen, and finds the answers.
pub trait Host: Send + Sync {
    /// Swaps the host's game with this one. The host has the real one for each cue and each wait.
    fn swap_game(&self, game: &mut Game);
    /// The content as it is now.
    fn campaign(&self) -> Arc<Campaign>;
    /// Lends the whole-screen window.
    fn draw(&self, draw: &mut dyn FnMut(&mut Console));
    /// Does something at once.
    fn cue(&self, cue: Cue);
    /// Waits for the player.
    fn ask(&self, prompt: Prompt) -> Waiting<Answer>;
    /// Waits this long, or until a key.
    fn pause(&self, ticks: Ticks) -> Waiting<()>;
    /// Has a fight fought and [ended](Game::end_fight), and repaints the play screen.
    fn fight(&self, encounter: Encounter) -> Waiting<Outcome>;
}

/// What a scene can have its host do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Paints the whole play screen.
    Repaint,
    /// Paints all of it but the view.
    RepaintAroundView,
    /// Paints the play screen, and has the tile's script run when the scene is over.
    Arrive,
    /// Leaves what is on screen until the next key after the scene, and repaints then.
    RepaintLater,
    /// Plays the sprite with this number over the view.
    Sprite(u16),
    /// Shows its first frame, as for a chest whose others give away its traps.
    Still(u16),
    /// Plays it in a [close-up](middlegate_screen::Framing::CloseUp), even in the dark.
    CloseUp(u16),
    /// Stops all that moves, for a page that fills the screen.
    StopView,
    /// Plays a tune.
    Tune(Tune),
    /// Adds to the journal.
    Record(String),
    /// Asks for an autosave, as an inn does.
    Save,
    /// Leaves for the title screen when the scene is over.
    Title,
}

/// The tunes that scenes play, in the order of their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    /// A footstep.
    Step,
    /// A short signal.
    Chime,
    /// Monsters appear.
    Encounter,
    /// The party has won.
    Victory,
    /// Something is found.
    Treasure,
    /// A spell takes hold.
    Magic,
    /// A member is hurt.
    Hurt,
    /// The party has fallen.
    Sorrow,
    /// A monster falls.
    Fall,
    /// A jolt, or a journey.
    Travel,
}
