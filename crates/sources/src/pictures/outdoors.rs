//! The frames of an outdoor feature and of a ground sheet.

use std::ops::Range;

use middlegate_formats::Frame;

use super::texture::{Patch, Texture};

/// The rows below the horizon of each depth's band of ground.
const BANDS: [Range<u16>; 4] = [40..60, 25..40, 10..25, 0..10];
/// How far in from the view's edge each band's strips reach.
const STRIP_WIDTHS: [u16; 4] = [32, 56, 80, 104];
const VIEW_WIDTH: u16 = 208;
const MIDDLE: u16 = VIEW_WIDTH / 2;
/// How many times the ground's picture repeats across a lane.
const REPEATS_ACROSS: f64 = 2.5;
/// How many times it repeats between the party and a row, times the lane's half width there.
const REPEATS_AHEAD: f64 = 130.0;
/// The most of the picture that one row averages. More would leave the distance one flat colour.
const DEEPEST_ROW: f64 = 1.0 / 40.0;

/// Four whole sizes, then what stays in view of the two largest to the left and to the right.
pub(super) fn feature_frames(feature: &Texture) -> Vec<Frame> {
    // The party passes close by the nearest ones, so these are foreshortened.
    [
        (160, 92, 0..160),
        (96, 54, 0..96),
        (64, 35, 0..64),
        (32, 17, 0..32),
        (112, 92, 72..112),
        (96, 54, 32..96),
        (112, 92, 0..40),
        (96, 54, 0..64),
    ]
    .map(|(width, height, columns)| feature.scaled(width, height, columns, 1.0))
    .into()
}

/// Half the width of the party's lane at a row below the horizon.
fn half_lane(row: f64) -> f64 {
    8.0 + 1.6 * row
}

/// Of each piece, four depths: the lane, the wedges to its left and right, and the strips that
/// continue it to the left and right. All are cut from one plane, so they join without a seam.
pub(super) fn ground_frames(ground: &Texture) -> Vec<Frame> {
    let lane = |in_lane| in_lane;
    let wedge = |in_lane: bool| !in_lane;
    let strip = |_| true;
    let mut frames = Vec::new();
    frames.extend(BANDS.map(|band| cut(ground, 0..VIEW_WIDTH, band, lane)));
    frames.extend(BANDS.map(|band| cut(ground, 0..MIDDLE, band, wedge)));
    frames.extend(BANDS.map(|band| cut(ground, MIDDLE..VIEW_WIDTH, band, wedge)));
    let strips = || BANDS.into_iter().zip(STRIP_WIDTHS);
    frames.extend(strips().map(|(band, width)| cut(ground, 0..width, band, strip)));
    frames.extend(
        strips().map(|(band, width)| cut(ground, VIEW_WIDTH - width..VIEW_WIDTH, band, strip)),
    );
    frames
}

/// A rectangle of the ground plane. `keep` is told whether a pixel lies in the party's lane.
fn cut(ground: &Texture, columns: Range<u16>, rows: Range<u16>, keep: fn(bool) -> bool) -> Frame {
    ground.draw(
        columns.end - columns.start,
        rows.end - rows.start,
        |x, y| {
            let x = x + f64::from(columns.start) - f64::from(MIDDLE);
            let row = y + f64::from(rows.start);
            let half = half_lane(row + 0.5);
            let scale = REPEATS_ACROSS / (2.0 * half);
            let ahead = |row| -REPEATS_AHEAD / half_lane(row);
            keep((x + 0.5).abs() < half).then(|| Patch {
                across: x * scale..(x + 1.0) * scale,
                down: ahead(row)..ahead(row + 1.0).min(ahead(row) + DEEPEST_ROW),
                light: 1.0,
            })
        },
    )
}
