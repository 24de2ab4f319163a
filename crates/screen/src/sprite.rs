//! An animated picture over the view, and its place in its playlist.

use std::ops::RangeInclusive;
use std::sync::Arc;

use middlegate_formats::{Animation, Frame, Pick, Pose};

use crate::{Buffer, Buffers, CellRect, pens};

/// The cells that a sprite takes over when it appears.
pub const SPRITE_BLOCK: CellRect = CellRect::new(8, 4, 19, 15);
const POSITION: (i32, i32) = (70, 41);

/// An animation being played.
#[derive(Clone, Debug)]
pub struct Sprite {
    animation: Arc<Animation>,
    /// The frame on show, in the screen's pens.
    picture: Frame,
    next_cue: usize,
    /// What is left of the present cue, last first. A step with no frame is a rest.
    steps: Vec<(Option<u8>, u8)>,
    /// Apart from the game's generator, so that how long a player looks changes no roll.
    random: fastrand::Rng,
}

fn compose(animation: &Animation, frame: u8) -> Frame {
    // No more of it can show, and a packed one may be huge.
    let side = SPRITE_BLOCK.pixels().width as u8;
    let mut picture = animation.compose_corner(frame.into(), side);
    for pen in picture
        .pens
        .iter_mut()
        .filter(|pen| (1..pens::SPRITE_PENS).contains(*pen))
    {
        *pen += pens::FIRST_SPRITE_PEN;
    }
    picture
}

/// The numbers of the sequences that a cue may play.
fn choices(pick: Pick) -> RangeInclusive<u8> {
    match pick {
        Pick::Fixed(number) => number..=number,
        Pick::Random(last) => 1..=last.max(1),
    }
}

impl Sprite {
    /// Starts on the given frame; an unknown one means frame 0.
    pub fn new(animation: Arc<Animation>, frame: u8) -> Self {
        let picture = compose(&animation, frame);
        Self {
            animation,
            picture,
            next_cue: 0,
            steps: Vec::new(),
            random: fastrand::Rng::with_seed(0),
        }
    }

    /// Whether it has anything to play.
    pub fn moves(&self) -> bool {
        let playlist = &self.animation.playlist;
        let mut numbers = playlist.cues.iter().flat_map(|cue| choices(cue.sequence));
        numbers.any(|number| {
            playlist
                .sequence(number)
                .is_some_and(|poses| !poses.is_empty())
        })
    }

    /// Goes on to the next pose or rest, and gives its length in ticks of 1/50 s, at least 2.
    pub fn advance(&mut self) -> u16 {
        if self.steps.is_empty() {
            self.begin_cue();
        }
        let (frame, delay) = self.steps.pop().unwrap_or_default();
        if let Some(frame) = frame {
            self.picture = compose(&self.animation, frame);
        }
        2 * u16::from(delay).div_ceil(3).max(1)
    }

    fn begin_cue(&mut self) {
        let playlist = &self.animation.playlist;
        let Some(cue) = playlist.cues.get(self.next_cue) else {
            return;
        };
        self.next_cue = (self.next_cue + 1) % playlist.cues.len();
        let number = self.random.u8(choices(cue.sequence));
        self.steps
            .extend((cue.delay > 0).then_some((None, cue.delay)));
        let poses = playlist.sequence(number).unwrap_or_default().iter().rev();
        self.steps
            .extend(poses.map(|&Pose { frame, delay }| (Some(frame), delay)));
    }

    /// Paints it over the view in the back buffer, and gives its pens their colours.
    pub fn paint(&self, buffers: &mut Buffers) {
        buffers.set_sprite_palette(&self.animation.sheet.palette);
        let back = buffers.get_mut(Buffer::Back);
        back.blit_within(&self.picture, POSITION.0, POSITION.1, SPRITE_BLOCK.pixels());
        back.mark_picture(SPRITE_BLOCK.pixels());
    }
}
