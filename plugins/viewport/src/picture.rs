//! The present step: the front buffer and the canvases become one picture.

use bevy::prelude::*;
use middlegate_screen::{Image, PICTURE};

use crate::FrameBuffers;

/// A true-colour layer over the play screen. Spawn one, and draw on it when something changes.
#[derive(Component, Clone, Debug)]
pub struct Canvas {
    /// Its pixels.
    pub image: Image,
    /// Its top left corner in the picture.
    pub position: IVec2,
    /// Higher ones lie on top.
    pub order: i32,
    /// From 0, hidden, to 255.
    pub opacity: u8,
}

impl Canvas {
    /// The order of screens that replace the play screen, such as the title.
    pub const SCREEN: i32 = 100;
    /// The order of system messages.
    pub const MESSAGES: i32 = 200;

    /// A transparent canvas. At order 0 it lies just over the play screen.
    pub fn new(position: IVec2, width: u16, height: u16, order: i32) -> Self {
        Self {
            image: Image::new(width, height, [0; 4]),
            position,
            order,
            opacity: 255,
        }
    }

    /// A transparent canvas over the whole picture.
    pub fn full_screen(order: i32) -> Self {
        Self::new(
            IVec2::ZERO,
            PICTURE.width as u16,
            PICTURE.height as u16,
            order,
        )
    }

    /// The same, with no opacity.
    pub fn hidden(self) -> Self {
        Self { opacity: 0, ..self }
    }
}

/// The 320×200 picture on display. It counts as changed only in frames that draw something.
#[derive(Resource)]
pub struct Picture {
    buffer: Image,
    /// The buffer with canvases over it, while any shows.
    covered: Option<Image>,
}

impl Default for Picture {
    fn default() -> Self {
        Self {
            buffer: Image::full_screen([0, 0, 0, 255]),
            covered: None,
        }
    }
}

impl Picture {
    /// Its pixels without the canvases.
    pub fn play_screen(&self) -> &Image {
        &self.buffer
    }

    /// Its pixels.
    pub fn image(&self) -> &Image {
        self.covered.as_ref().unwrap_or(&self.buffer)
    }
}

pub(crate) fn compose(
    mut buffers: ResMut<FrameBuffers>,
    mut picture: ResMut<Picture>,
    canvases: Query<(Entity, Ref<Canvas>)>,
    mut removed: RemovedComponents<Canvas>,
) {
    let buffer_changed = buffers
        .bypass_change_detection()
        .expand_changes(&mut picture.bypass_change_detection().buffer);
    let canvas_changed =
        removed.read().count() > 0 || canvases.iter().any(|(_, canvas)| canvas.is_changed());
    if !buffer_changed && !canvas_changed {
        return;
    }
    let mut shown: Vec<_> = canvases
        .iter()
        .filter(|(_, canvas)| canvas.opacity > 0)
        .collect();
    shown.sort_by_key(|(entity, canvas)| (canvas.order, entity.index()));
    picture.covered = (!shown.is_empty()).then(|| {
        let mut image = picture.buffer.clone();
        for (_, canvas) in shown {
            image.overlay(
                &canvas.image,
                canvas.position.x,
                canvas.position.y,
                canvas.opacity,
            );
        }
        image
    });
}
