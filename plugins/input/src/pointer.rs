//! The device last used, and the highlight that it moves.

use bevy::prelude::*;
use middlegate_prompt::Direction;
use middlegate_screen::Rect;

use crate::{Device, Target};

/// How many places of the highlight are remembered, so that it comes back to where it was.
const REMEMBERED: usize = 16;

/// The device last used, and where it points.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Pointer {
    device: Device,
    /// Whether the keyboard's arrows have called up the highlight.
    arrows_used: bool,
    /// The mouse's pixel.
    at: IVec2,
    /// Where the highlight has been, the latest last.
    trail: Vec<Rect>,
    pub(crate) is_lower_case: bool,
    pub(crate) is_flipped: bool,
    /// The digit of a number that a pad changes, from the right.
    pub(crate) digit: usize,
}

impl Pointer {
    /// The device last used.
    pub fn device(&self) -> Device {
        self.device
    }

    /// Whether highlights and buttons show. They keep out of the way of typed letters.
    pub fn is_shown(&self) -> bool {
        self.device != Device::Keyboard || self.arrows_used
    }

    /// The mouse's pixel, if it is in use.
    pub fn mouse(&self) -> Option<IVec2> {
        (self.device == Device::Mouse).then_some(self.at)
    }

    /// The digit of a number that a pad changes, from the right.
    pub fn digit(&self) -> usize {
        self.digit
    }

    pub(crate) fn used(&mut self, device: Device, as_arrow: bool) {
        (self.device, self.arrows_used) = (device, as_arrow);
    }

    pub(crate) fn hover(&mut self, at: IVec2) {
        (self.device, self.at) = (Device::Mouse, at);
    }

    /// The highlighted target: the one last visited, or else the first.
    pub fn highlighted<'a>(&self, targets: &'a [Target]) -> Option<&'a Target> {
        let at = |area: &Rect| targets.iter().find(|target| target.area == *area);
        self.trail.iter().rev().find_map(at).or(targets.first())
    }

    pub(crate) fn visit(&mut self, area: Rect) {
        self.trail.retain(|&old| old != area);
        self.trail.push(area);
        self.trail
            .drain(..self.trail.len().saturating_sub(REMEMBERED));
    }

    /// Left and right go through every target in reading order; up and down go to the nearest in
    /// the next row. All wrap round.
    pub(crate) fn step(&mut self, targets: &[Target], direction: Direction) -> Option<()> {
        let from = self.highlighted(targets)?.area;
        let areas = targets.iter().map(|target| target.area);
        let sign = if matches!(direction, Direction::Down | Direction::Right) {
            1
        } else {
            -1
        };
        let to = if matches!(direction, Direction::Left | Direction::Right) {
            let mut round: Vec<_> = areas.collect();
            round.dedup();
            let at = round.iter().position(|&area| area == from)? as i32;
            round[(at + sign).rem_euclid(round.len() as i32) as usize]
        } else {
            let distance = |area: &Rect| {
                let ahead = (area.y - from.y) * sign;
                let aside = (area.x - from.right() + 1)
                    .max(from.x - area.right() + 1)
                    .max(0);
                (ahead < 0, ahead + aside, (area.x - from.x).abs())
            };
            areas.filter(|area| area.y != from.y).min_by_key(distance)?
        };
        self.visit(to);
        Some(())
    }
}
