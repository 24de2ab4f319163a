//! Draws the live messages, or the history, at the top of the picture.

use std::time::Duration;

use bevy::prelude::*;
use middlegate_frame::Clock;
use middlegate_screen::proportional::{GlyphSet, Ink};
use middlegate_screen::{Image, PICTURE, Rect};
use middlegate_text_window::ProportionalFont;
use middlegate_viewport::Canvas;

use crate::{Posted, SysMessages};

const MARGIN: i32 = 3;
const LIVE_LINES: usize = 6;
const HISTORY_LINES: usize = 16;
/// A message fades over its last second, in this many steps.
const FADE_STEPS: u32 = 10;
const FADE_STEP: Duration = Duration::from_millis(100);
const BACKDROP: [u8; 3] = [8, 8, 20];

/// The list of recent messages, which replaces the live ones while it is open.
#[derive(Resource, Clone, Debug)]
pub struct MessageHistory {
    /// Whether it shows.
    pub open: bool,
    /// Its first line.
    pub heading: String,
}

impl Default for MessageHistory {
    fn default() -> Self {
        Self {
            open: false,
            heading: "Messages".into(),
        }
    }
}

/// The messages' canvas, and when it next looks different.
#[derive(Component, Default)]
pub(crate) struct MessageCanvas {
    next_change: Option<Duration>,
}

pub(crate) fn spawn(mut commands: Commands) {
    commands.spawn((
        MessageCanvas::default(),
        Canvas::new(IVec2::ZERO, 0, 0, Canvas::MESSAGES),
    ));
}

/// How many steps of its fade a message has left: all of them, until its last second.
fn steps_left(posted: &Posted, now: Duration) -> u32 {
    let steps = (posted.expires - now)
        .as_nanos()
        .div_ceil(FADE_STEP.as_nanos());
    steps.min(u128::from(FADE_STEPS) + 1) as u32
}

struct Line<'a> {
    text: &'a str,
    ink: Ink,
    opacity: u8,
}

/// The last `limit` wrapped lines of the messages. The newest message is always whole.
fn lines<'a>(
    glyphs: &GlyphSet,
    newest_first: impl Iterator<Item = (&'a Posted, u8)>,
    limit: usize,
) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    for (Posted { message, .. }, opacity) in newest_first {
        let wrapped = glyphs.wrap(message.text(), PICTURE.width - 2 * MARGIN);
        if !lines.is_empty() && lines.len() + wrapped.len() > limit {
            break;
        }
        let ink = Ink::rgb(message.kind.screen_colour());
        lines.extend(
            wrapped
                .into_iter()
                .take(HISTORY_LINES)
                .rev()
                .map(|text| Line { text, ink, opacity }),
        );
    }
    lines.reverse();
    lines
}

pub(crate) fn draw(
    canvas: Single<(&mut Canvas, &mut MessageCanvas)>,
    messages: Res<SysMessages>,
    history: Res<MessageHistory>,
    font: Res<ProportionalFont>,
    mut clock: Clock,
) {
    let (mut canvas, mut state) = canvas.into_inner();
    let now = clock.now();
    let is_due = state.next_change.is_some_and(|due| due <= now);
    if is_due || messages.is_changed() || history.is_changed() || font.is_changed() {
        let glyphs = &font.sets.ui;
        let mut shown;
        if history.open {
            shown = lines(
                glyphs,
                messages.history().rev().map(|posted| (posted, 255)),
                HISTORY_LINES,
            );
            shown.insert(
                0,
                Line {
                    text: &history.heading,
                    ink: Ink::GOLD,
                    opacity: 255,
                },
            );
            state.next_change = None;
        } else {
            let opacity = |posted| (255 * steps_left(posted, now) / (FADE_STEPS + 1)) as u8;
            shown = lines(
                glyphs,
                messages
                    .live(now)
                    .rev()
                    .map(|posted| (posted, opacity(posted))),
                LIVE_LINES,
            );
            let next_step =
                |posted: &Posted| posted.expires - FADE_STEP * (steps_left(posted, now) - 1);
            state.next_change = messages.live(now).map(next_step).min();
        }
        canvas.opacity = if shown.is_empty() { 0 } else { 255 };
        canvas.image = paint(glyphs, &shown, history.open);
    }
    if let Some(due) = state.next_change {
        clock.wake.at(due);
    }
}

fn paint(glyphs: &GlyphSet, lines: &[Line], full_width: bool) -> Image {
    let height = glyphs.line_height();
    let mut image = Image::new(
        PICTURE.width as u16,
        (lines.len() as i32 * height + MARGIN) as u16,
        [0; 4],
    );
    for (n, line) in (0..).zip(lines) {
        let width = if full_width {
            PICTURE.width
        } else {
            glyphs.width(line.text) + 2 * MARGIN
        };
        let [red, green, blue] = BACKDROP;
        image.fill(
            Rect::new(0, n * height, width, height),
            [red, green, blue, line.opacity - line.opacity / 8],
        );
    }
    for (n, line) in (0..).zip(lines) {
        glyphs.draw(
            line.text,
            (MARGIN, n * height - 1),
            line.ink.faded(line.opacity),
            image.plotter(),
        );
    }
    image
}
