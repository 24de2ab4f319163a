//! The six kinds of text.
//!
//! Text that fits its area appears as in the original. Text that does not is wrapped, and then
//! moves to the next larger area, so that none is lost and the frame stays whole.

use bevy::prelude::*;
use middlegate_play::{Words, WorldPlayScreen};
use middlegate_prompt::Scene;
use middlegate_screen::text::areas::{BLOCK, LABEL, LINE, POPUP, SIGNPOST, TALL_BLOCK};
use middlegate_screen::text::{Opening, wrap};
use middlegate_screen::{CellRect, Ink, VIEW, pens};
use middlegate_script::Op;

use super::waits::wait_for_space;
use crate::{EventVmApp, ExitFlags, Flow, TextShown};

/// A label that is too long runs on down the view.
const LABEL_AND_BELOW: CellRect =
    CellRect::new(LABEL.left(), LABEL.top(), LABEL.right(), VIEW.bottom());

pub(super) fn register(app: &mut App) {
    for op in [
        Op::LINE,
        Op::BLOCK,
        Op::TALL_BLOCK,
        Op::LABEL,
        Op::POPUP,
        Op::SIGNPOST,
    ] {
        app.set_opcode(op, move |scene, call| async move {
            show_text(&scene, op, call.text(call.args::<1>()[0])).await;
            Flow::Next
        });
    }
}

/// Shows one centred line in place of the status bar, until the next cleanup.
pub fn show_line(world: &mut World, text: &str) {
    world.play_screen(|screen| screen.show_line(text));
    ExitFlags::STATUS_BAR.raise(world);
}

/// [`show_line`], with the text that the campaign's wording has for a key.
pub fn show_worded_line(world: &mut World, key: &str) {
    show_line(world, &world.word(key));
}

/// How many rows a text needs in an area.
fn rows_needed(text: &str, area: CellRect) -> usize {
    wrap(text.trim_end_matches('\n'), area.columns()).len()
}

/// Shows text as one of the six text opcodes does. It waits only to turn the pages of text
/// that is too long for the largest area.
pub async fn show_text(scene: &Scene, kind: Op, text: &str) {
    let fits = |area: CellRect| rows_needed(text, area) <= area.rows().into();
    // The original scrolls a signpost whose lines are short enough, and so shows the last two.
    let fits_signpost = || {
        fits(SIGNPOST)
            || text
                .split('\n')
                .all(|line| line.chars().count() <= SIGNPOST.columns().into())
    };
    let over_view = matches!(kind, Op::LABEL | Op::POPUP | Op::SIGNPOST);
    if over_view && scene.with(|world| world.play_screen(|screen| screen.is_dark())) {
        return;
    }
    // A door's name or a question of one line is not worth reading again.
    if kind != Op::LABEL && !(kind == Op::LINE && text.trim_end().ends_with('?')) {
        scene.trigger(TextShown(text.to_owned()));
    }
    match kind {
        Op::LINE if fits(LINE) => scene.with(|world| show_line(world, text)),
        Op::BLOCK if fits(BLOCK) => {
            scene.with(|world| show_block(world, BLOCK, &wrap(text, BLOCK.columns())))
        }
        Op::LABEL if fits(LABEL_AND_BELOW) => {
            scene.with(|world| float(world, LABEL_AND_BELOW, 0, text))
        }
        Op::SIGNPOST if fits_signpost() => {
            scene.with(|world| {
                world.play_screen(|screen| {
                    screen.draw(|console, _| console.signpost(SIGNPOST, text))
                })
            });
        }
        _ if over_view && fits(POPUP) => {
            scene.with(|world| float(world, POPUP, first_popup_row(text), text))
        }
        _ => show_pages(scene, text).await,
    }
}

async fn show_pages(scene: &Scene, text: &str) {
    let lines = wrap(text, TALL_BLOCK.columns());
    let rows = usize::from(TALL_BLOCK.rows());
    for first in (0..rows_needed(text, TALL_BLOCK)).step_by(rows) {
        if first > 0 {
            wait_for_space(scene).await;
        }
        scene.with(|world| {
            world.play_screen(|screen| screen.join_status_and_roster());
            ExitFlags::STATUS_BAR.raise(world);
            show_block(world, TALL_BLOCK, &lines[first..]);
        });
    }
}

/// Prints in the screen's own window, so that a typed answer can follow the text.
fn show_block(world: &mut World, area: CellRect, lines: &[&str]) {
    world.play_screen(|screen| {
        screen.draw(|console, _| {
            console.clear_cells(area);
            for (row, line) in (area.top()..=area.bottom()).zip(lines) {
                console.move_to(area.left(), row).print(line);
            }
        });
    });
    ExitFlags::ROSTER.raise(world);
}

/// Prints centred lines over the view. They stay until it is painted again.
fn float(world: &mut World, area: CellRect, row: u8, text: &str) {
    world.play_screen(|screen| {
        screen.draw(|console, _| {
            console.in_window(area, Opening::Keep, |console| {
                console.window().ink = Ink {
                    paper: None,
                    shadow: Some(pens::PAPER),
                    ..default()
                };
                console.print_centred(row, text.trim_end_matches('\n'));
            });
        });
    });
}

/// The original centres a popup by a rough count of its lines: from the second character to
/// just past the last, one for each break, and one for each twenty characters without.
fn first_popup_row(text: &str) -> u8 {
    let (mut lines, mut run) = (0_usize, 0);
    for character in text.chars().chain(['\0']).skip(1) {
        run += 1;
        if character == '\n' || run == 20 {
            (lines, run) = (lines + 1, 0);
        }
    }
    let lowest = usize::from(POPUP.rows()) - rows_needed(text, POPUP);
    4_usize.saturating_sub(lines / 2).min(lowest) as u8
}
