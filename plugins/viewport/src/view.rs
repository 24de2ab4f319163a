//! The first-person view and the sprite over it, and what moves in them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use middlegate_formats::Animation;
use middlegate_frame::{Clock, Ticks};
use middlegate_screen::{
    Buffer, Buffers, Framing, Outlook, SPRITE_BLOCK, Sprite, TORCH_PHASES, VIEW,
};

use crate::FrameBuffers;

const TORCH_PHASE: Ticks = Ticks(5);
/// After a longer gap between frames, an animation goes on from now and does not catch up.
const LONGEST_CATCH_UP: Duration = Duration::from_secs(1);

/// What moves in the view. As in the original, torches stand still while a sprite plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    /// The torches flicker.
    #[default]
    Torches,
    /// The sprite plays.
    Sprite,
}

/// The 208×120 view. It is put together in the back buffer, and animates beneath any text.
#[derive(Resource, Default)]
pub struct View {
    outlook: Outlook,
    sprite: Option<Sprite>,
    framing: Framing,
    is_showing: bool,
    motion: Motion,
    torch_phase: u8,
    next_change: Option<Duration>,
    paint_time: Duration,
}

impl View {
    /// Shows a new view. The sprite, and any text over the old one, go.
    pub fn show(&mut self, outlook: Outlook, buffers: &mut Buffers) {
        self.stop();
        self.outlook = outlook;
        self.paint(buffers);
        buffers.copy(Buffer::Back, VIEW.pixels());
    }

    /// Changes the view and the sprite beneath the text that is on display.
    pub fn refresh(
        &mut self,
        outlook: Outlook,
        sprite: Option<Arc<Animation>>,
        buffers: &mut Buffers,
    ) {
        self.outlook = outlook;
        self.sprite = sprite.map(|animation| Sprite::new(animation, 0));
        self.paint(buffers);
        buffers.show_under_text(self.framing.area());
    }

    /// Plays a sprite in a close-up of the view, for a fight.
    pub fn show_close_up(
        &mut self,
        outlook: Outlook,
        sprite: Option<Arc<Animation>>,
        buffers: &mut Buffers,
    ) {
        self.stop();
        self.sprite = sprite.map(|animation| Sprite::new(animation, 0));
        (self.outlook, self.framing, self.motion) = (outlook, Framing::CloseUp, Motion::Sprite);
        self.paint(buffers);
        buffers.copy(Buffer::Back, self.framing.area().pixels());
    }

    /// How much of the view is on display, if any is.
    pub fn framing(&self) -> Option<Framing> {
        self.is_showing.then_some(self.framing)
    }

    /// Shows a sprite, on the given frame, in place of the last and of any text there.
    pub fn show_sprite(&mut self, animation: Arc<Animation>, frame: u8, buffers: &mut Buffers) {
        self.sprite = Some(Sprite::new(animation, frame));
        self.paint(buffers);
        buffers.copy(Buffer::Back, SPRITE_BLOCK.pixels());
    }

    /// Forgets the view and the sprite, so that nothing moves over whatever is drawn next.
    pub fn stop(&mut self) {
        *self = Self {
            paint_time: self.paint_time,
            ..default()
        };
    }

    /// Chooses what moves.
    pub fn set_motion(&mut self, motion: Motion) {
        if std::mem::replace(&mut self.motion, motion) != motion {
            self.next_change = None;
        }
    }

    /// What was last shown.
    pub fn outlook(&self) -> &Outlook {
        &self.outlook
    }

    /// How long the last painting took.
    pub fn paint_time(&self) -> Duration {
        self.paint_time
    }

    fn paint(&mut self, buffers: &mut Buffers) {
        let start = Instant::now();
        self.is_showing = true;
        self.framing.paint(
            &self.outlook,
            self.torch_phase,
            self.sprite.as_ref(),
            buffers,
        );
        self.paint_time = start.elapsed();
    }

    fn sprite_plays(&self) -> bool {
        self.motion == Motion::Sprite && self.sprite.as_ref().is_some_and(Sprite::moves)
    }

    /// Moves on by one step, and says how long that lasts.
    fn advance(&mut self) -> Duration {
        let plays = self.sprite_plays();
        if let Some(sprite) = self.sprite.as_mut().filter(|_| plays) {
            return Ticks(sprite.advance()).into();
        }
        self.torch_phase = (self.torch_phase + 1) % TORCH_PHASES;
        TORCH_PHASE.into()
    }
}

pub(crate) fn animate(mut view: ResMut<View>, mut buffers: ResMut<FrameBuffers>, mut clock: Clock) {
    if !view.sprite_plays() && !view.outlook.has_torches() {
        return;
    }
    let now = clock.now();
    let mut due = view.next_change.unwrap_or(now + TORCH_PHASE.into());
    if due <= now {
        if now - due > LONGEST_CATCH_UP {
            due = now;
        }
        while due <= now {
            due += view.advance();
        }
        view.paint(&mut buffers);
        buffers.show_under_text(view.framing.area());
    }
    view.next_change = Some(due);
    clock.wake.at(due);
}
