//! Tells a copy of a picture from a change. Sources keep all that is drawn, but not how it was
//! packed.

use std::sync::Arc;

use middlegate_formats::{Animation, Sheet};

/// A picture that can be compared by what it shows.
pub(super) trait Likeness {
    fn looks_like(&self, other: &Self) -> bool;
}

impl Likeness for Sheet {
    fn looks_like(&self, other: &Self) -> bool {
        self.palette == other.palette && self.frames == other.frames
    }
}

impl Likeness for Animation {
    fn looks_like(&self, other: &Self) -> bool {
        self.sheet.palette == other.sheet.palette
            && self.playlist == other.playlist
            && self.frame_count() == other.frame_count()
            && (0..self.frame_count()).all(|index| self.compose(index) == other.compose(index))
    }
}

/// Whether both pictures are there, and look alike.
pub(super) fn is_copy<T: Likeness>(one: &Option<Arc<T>>, other: &Option<Arc<T>>) -> bool {
    matches!((one, other), (Some(one), Some(other)) if one.looks_like(other))
}
