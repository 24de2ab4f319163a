//! The real plugins, with no window, GPU or sound device, on a clock that moves only when told.

mod devices;
mod dump;

use std::time::Duration;

use anyhow::{Result, bail};
use bevy::app::Plugins;
use bevy::ecs::message::{MessageRegistry, ShouldUpdateMessages};
use bevy::input::InputPlugin;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use middlegate_ask::script::Stroke;
use middlegate_campaign::LayerFiles;
use middlegate_formats::Rgba;
use middlegate_frame::NextWake;
use middlegate_play::Game;
use middlegate_prompt::{Answer, PendingAnswer, Prompt};
use middlegate_viewport::{FrameBuffers, Picture};

pub use middlegate_ask::script::{KeyError, KeyScript};

use crate::Setup;
use crate::setup::{Failure, use_one_thread};

/// More pauses in a row than any script could mean. The longest ferry has 45.
const MAX_PAUSES: usize = 1000;
/// More frames in a row than any plugin could need, short of asking for one every time.
const MAX_BUSY_FRAMES: usize = 2000;

/// A game that is played by a program. It dereferences to its `App`.
#[derive(Deref, DerefMut)]
pub struct Headless {
    #[deref]
    app: App,
    pad: Option<Entity>,
    has_quit: bool,
}

impl Headless {
    /// Loads the content, and runs the game and `plugins` up to the first prompt.
    pub fn new<M>(setup: &Setup, plugins: impl Plugins<M>) -> Result<Self> {
        let mut game = Self::unstarted(setup, plugins)?;
        game.start()?;
        Ok(game)
    }

    /// Builds the `App`, but runs no frame.
    pub(crate) fn unstarted<M>(setup: &Setup, plugins: impl Plugins<M>) -> Result<Self> {
        let mut app = setup.app(|app, assets| {
            _ = app.add_plugins((MinimalPlugins, assets, InputPlugin, StatesPlugin))
        })?;
        app.add_plugins(plugins).finish();
        app.cleanup();
        use_one_thread(app.world_mut());
        Ok(Self {
            app,
            pad: None,
            has_quit: false,
        })
    }

    fn start(&mut self) -> Result<()> {
        self.advance(Duration::ZERO)?;
        match self.world_mut().remove_resource::<Failure>() {
            Some(Failure(message)) => bail!(message),
            None => Ok(()),
        }
    }

    /// Presses keys, written as `replay` takes them.
    pub fn keys(&mut self, keys: &str) -> Result<&mut Self> {
        self.play(&keys.parse()?)
    }

    /// Feeds each stroke through the input layer, until the last or until the game quits.
    pub fn play(&mut self, script: &KeyScript) -> Result<&mut Self> {
        for stroke in script.strokes() {
            match stroke {
                _ if self.has_quit => break,
                Stroke::Wait(time) => self.wait(time)?,
                Stroke::Tap(tap) => {
                    self.send(tap);
                    self.advance(Duration::ZERO)?;
                }
            }
        }
        Ok(self)
    }

    /// Lets time pass, with a frame whenever one has been asked for.
    pub fn wait(&mut self, time: Duration) -> Result<()> {
        let end = self.now() + time;
        loop {
            let next = self
                .world()
                .resource::<NextWake>()
                .get()
                .filter(|&wake| wake > self.now());
            self.advance(next.unwrap_or(end).min(end) - self.now())?;
            if self.now() >= end || self.has_quit {
                return Ok(());
            }
        }
    }

    /// Runs exactly one frame, this much later than the last.
    pub fn frame(&mut self, later: Duration) {
        self.insert_resource(TimeUpdateStrategy::ManualDuration(later));
        // Bevy keeps messages until a fixed step has run, which a stopped clock never brings.
        self.world_mut()
            .resource_mut::<MessageRegistry>()
            .should_update = ShouldUpdateMessages::Ready;
        self.update();
        self.has_quit |= self.should_exit().is_some();
    }

    /// Runs a frame, and then more until the game waits for the player. Pauses take no time.
    fn advance(&mut self, later: Duration) -> Result<()> {
        self.frame(later);
        let (mut pauses, mut busy_frames) = (0, 0);
        while !self.has_quit && busy_frames < MAX_BUSY_FRAMES {
            if self.world().resource::<LayerFiles>().is_loading() {
                std::thread::sleep(LayerFiles::NAP);
            } else if self.prompt().deadline().is_some() {
                pauses += 1;
                if pauses > MAX_PAUSES {
                    let place = self.world().get_resource::<Game>().map(|game| game.place());
                    let place =
                        place.map(|place| format!(", now at {} on map {},", place.tile, place.map));
                    bail!(
                        "an endless chain of teleports or pauses{} never gives the player a turn",
                        place.unwrap_or_default()
                    );
                }
                self.insert_resource(PendingAnswer(Some(Answer::Continue)));
            } else if self
                .world()
                .resource::<NextWake>()
                .get()
                .is_none_or(|wake| wake > self.now())
            {
                break;
            } else {
                busy_frames += 1;
            }
            self.frame(Duration::ZERO);
        }
        Ok(())
    }

    /// The time on its clock.
    pub fn now(&self) -> Duration {
        self.world().resource::<Time<Real>>().elapsed()
    }

    /// Whether the player has quit.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Plays on although the player has quit.
    pub fn resume(&mut self) {
        self.world_mut().resource_mut::<Messages<AppExit>>().clear();
        self.has_quit = false;
    }

    /// What the game is waiting for.
    pub fn prompt(&self) -> &Prompt {
        self.world().resource()
    }

    /// The game in progress, if one is.
    pub fn game(&self) -> Option<&Game> {
        self.world().get_resource()
    }

    /// The text cells, a string a row. `░` stands for a picture.
    pub fn screen(&self) -> Vec<String> {
        self.world().resource::<FrameBuffers>().front().text()
    }

    /// The 320×200 picture.
    pub fn picture(&self) -> Rgba {
        self.world().resource::<Picture>().image().to_rgba()
    }
}
