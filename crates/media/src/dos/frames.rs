//! Cutting and pasting frames.

use middlegate_formats::Frame;

use super::colours::CLEAR;

/// Copies `patch`, its clear pixels too, with its top left corner at `(x, y)` of `frame`.
pub(crate) fn paste(frame: &mut Frame, patch: &Frame, (x, y): (i32, i32)) {
    let (width, height) = (i32::from(frame.width), i32::from(frame.height));
    for (y, row) in (y..height).zip(patch.rows()).filter(|&(y, _)| y >= 0) {
        for (x, &pen) in (x..width).zip(row).filter(|&(x, _)| x >= 0) {
            frame.pens[(y * width + x) as usize] = pen;
        }
    }
}

/// A masked frame of this size, with `picture` at `at` and nothing around it.
pub(crate) fn placed(picture: &Frame, at: (i32, i32), (width, height): (u16, u16)) -> Frame {
    let mut frame = Frame {
        width,
        height,
        masked: true,
        pens: vec![CLEAR; usize::from(width) * usize::from(height)],
    };
    paste(&mut frame, picture, at);
    frame
}

/// A frame with so many columns taken off its left and rows off its top, or added if negative.
pub(crate) fn cut(frame: &Frame, (left, top): (i16, i16)) -> Frame {
    let size = (
        frame.width.saturating_add_signed(-left),
        frame.height.saturating_add_signed(-top),
    );
    placed(frame, (-i32::from(left), -i32::from(top)), size)
}
