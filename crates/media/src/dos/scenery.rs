//! Rearranges the frames of the DOS sheets that differ from the Amiga's.

use middlegate_formats::Frame;

use super::colours::{BLACK, CLEAR, Mode};
use super::frames::{cut, paste, placed};

/// DOS draws its torches further up and left, on a piece of wall. This much is cut off the left
/// and top of each, which lines them up as far as that spares the flame. They are those on the
/// left, on the right and ahead, each from near to far.
#[rustfmt::skip]
pub(crate) const TORCH_CUTS: [(i16, i16); 9] = [
    (0, 7), (3, -1), (3, 0),
    (1, 7), (2, -1), (0, 0),
    (1, 0), (3, -2), (3, 0),
];
/// The nearest torch on the right, and the room that it has before the edge of the view.
const TORCH_AT_EDGE: (usize, u16) = (3, 20);
/// The columns that make a tile of the map 16 wide, and not 14.
const SPARE_COLUMNS: [usize; 2] = [4, 11];
/// The tiles from this one on are the party's arrows.
const FIRST_ARROW: usize = 32;

/// The frames of the sheet that the Amiga calls `stem`, as the engine expects them.
pub(super) fn arrange(stem: &str, mut frames: Vec<Frame>, mode: Mode) -> Vec<Frame> {
    let Some(first) = frames.first() else {
        return frames;
    };
    // Tools that rebuild a sheet drop its masks, and then the colour under them has to do.
    let needs_masks = frames.iter().all(|frame| !frame.masked);
    match (stem, frames.len(), first.width, first.height) {
        // The scene is the last frame. The clips before it are not the Amiga's.
        ("intro", count, ..) if frames[count - 1].width == 320 => {
            return vec![cut(&frames[count - 1], (3, 0))];
        }
        ("nwcp", 1, 320, height) => return vec![placed(first, (-10, 0), (300, height))],
        (_, 36, 16, 11) => {
            if needs_masks {
                (frames[FIRST_ARROW..].iter_mut()).for_each(|frame| clear_backdrop(frame, mode));
            }
            frames.iter_mut().for_each(narrow_tile);
        }
        (_, 36, ..) if stem.ends_with('t') => {
            if needs_masks {
                mask_torches(&mut frames, mode);
            }
            return torch_phases(&frames);
        }
        (_, 32, 160, 92) if needs_masks => mask_side_walls(&mut frames, mode),
        // Mountains and trees, and the ground.
        (_, 8, 160, 92) | (_, 20, 208, _) if needs_masks => {
            (frames.iter_mut()).for_each(|frame| clear_backdrop(frame, mode));
        }
        _ => {}
    }
    frames
}

/// Each DOS torch is a whole picture, and then three flames that go over its top.
fn torch_phases(frames: &[Frame]) -> Vec<Frame> {
    let mut phases = Vec::new();
    for (index, [whole, flames @ ..]) in frames.as_chunks::<4>().0.iter().enumerate() {
        for flame in flames {
            let mut torch = whole.clone();
            paste(&mut torch, flame, (0, 0));
            torch = cut(&torch, TORCH_CUTS[index]);
            if index == TORCH_AT_EDGE.0 && torch.width > TORCH_AT_EDGE.1 {
                torch = placed(&torch, (0, 0), (TORCH_AT_EDGE.1, torch.height));
            }
            phases.push(torch);
        }
    }
    phases
}

fn narrow_tile(tile: &mut Frame) {
    let kept = |(x, _): &(usize, &u8)| !SPARE_COLUMNS.contains(x);
    let rows = tile.rows().map(|row| row.iter().enumerate().filter(kept));
    tile.pens = rows.flatten().map(|(_, &pen)| pen).collect();
    tile.width = (0..tile.width)
        .filter(|&x| !SPARE_COLUMNS.contains(&x.into()))
        .count() as u16;
}

/// Masks the pixels of `pen` at whose x and y `is_outside` holds.
fn clear(frame: &mut Frame, pen: u8, is_outside: impl Fn(usize, usize) -> bool) {
    let width = usize::from(frame.width);
    for (at, pixel) in frame.pens.iter_mut().enumerate() {
        if *pixel == pen && is_outside(at % width, at / width) {
            *pixel = CLEAR;
        }
    }
    frame.masked = true;
}

/// CGA paints with its backdrop's colour too, so there it goes only where it runs to an edge.
fn clear_backdrop(frame: &mut Frame, mode: Mode) {
    let pen = mode.backdrop();
    if mode == Mode::Ega {
        return clear(frame, pen, |_, _| true);
    }
    let (width, height) = (usize::from(frame.width), usize::from(frame.height));
    let is_paint = |x: usize, y: usize| frame.pens[y * width + x] != pen;
    let span = |length: usize, is_paint: &dyn Fn(usize) -> bool| {
        let first = (0..length).find(|&at| is_paint(at)).unwrap_or(length);
        first..=(0..length).rfind(|&at| is_paint(at)).unwrap_or(0)
    };
    let rows = Vec::from_iter((0..height).map(|y| span(width, &|x| is_paint(x, y))));
    let columns = Vec::from_iter((0..width).map(|x| span(height, &|y| is_paint(x, y))));
    clear(frame, pen, |x, y| {
        !rows[y].contains(&x) || !columns[x].contains(&y)
    });
}

/// A side wall narrows to the height of the wall ahead, which leaves a wedge above and below.
fn mask_side_walls(frames: &mut [Frame], mode: Mode) {
    for walls in frames.as_chunks_mut::<16>().0 {
        let (ahead, sides) = walls.split_at_mut(4);
        for (index, side) in sides[..8].iter_mut().enumerate() {
            let (width, height) = (usize::from(side.width), usize::from(side.height));
            let wedge = height.saturating_sub(ahead[index % 4].height.into()) / 2;
            clear(side, mode.backdrop(), |x, y| {
                let distance = if index < 4 { x + 1 } else { width - x };
                y.min(height - 1 - y) <= wedge * distance / width
            });
        }
    }
}

/// The town's torches stand on black, of which they keep an outline. The others stand on a piece
/// of their wall, but for a few in the castle.
fn mask_torches(frames: &mut [Frame], mode: Mode) {
    let edges = [frames[0].rows().next(), frames[0].rows().last()];
    let is_on_black = (edges.into_iter().flatten().flatten()).all(|&pen| pen == BLACK);
    for frame in frames {
        let (width, pens) = (usize::from(frame.width), frame.pens.clone());
        let backdrop = pens.iter().filter(|&&pen| pen == mode.backdrop()).count();
        if is_on_black {
            let around = |at: usize| at.saturating_sub(1)..=at + 1;
            let is_black = |x: usize, y: usize| {
                x >= width || pens.get(y * width + x).is_none_or(|&pen| pen == BLACK)
            };
            clear(frame, BLACK, |x, y| {
                around(y).all(|y| around(x).all(|x| is_black(x, y)))
            });
        } else if mode == Mode::Ega && backdrop > pens.len() / 4 {
            clear_backdrop(frame, mode);
        }
    }
}
