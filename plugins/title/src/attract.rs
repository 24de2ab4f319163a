//! The logo, and the attract scene.

use middlegate_menus::Painter;
use middlegate_screen::proportional::{Ink, SetKind};
use middlegate_screen::{PICTURE, Rect};

use crate::timeline::{OVERLAY_PHASES, PEEKER_SLOTS};

const LOGO_X: i32 = 10;
const SCENE_AT: (i32, i32) = (3, 0);
/// Where clips 0 to 4 go.
const OVERLAYS: [(i32, i32); OVERLAY_PHASES] =
    [(169, 164), (169, 164), (35, 124), (170, 155), (265, 73)];
/// Each slot's clip, and where it goes.
const PEEKERS: [(usize, (i32, i32)); PEEKER_SLOTS] = [
    (6, (250, 106)),
    (8, (246, 128)),
    (9, (246, 130)),
    (10, (95, 96)),
];

pub(crate) fn paint_logo(painter: &mut Painter, opacity: u8) {
    let (_, height, _) = painter.measure("nwcp");
    painter.picture("nwcp", 0, (LOGO_X, (PICTURE.height - height) / 2), opacity);
}

pub(crate) fn paint_scene(painter: &mut Painter, phase: usize, peeker: Option<usize>) {
    let campaign = painter.campaign;
    painter.picture("intro", 0, SCENE_AT, 255);
    for cover in campaign
        .covers
        .iter()
        .filter(|cover| Some(cover.slot) != peeker)
    {
        let ([x, y, width, height], [red, green, blue]) = (cover.area.map(i32::from), cover.colour);
        painter
            .image
            .fill(Rect::new(x, y, width, height), [red, green, blue, 255]);
    }
    painter.picture("introclips", phase, OVERLAYS[phase], 255);
    if let Some((clip, at)) = peeker.map(|slot| PEEKERS[slot]) {
        painter.picture("introclips", clip, at, 255);
    }
    // The engine's stand-in scene, which has covers, never has a name painted in.
    if !campaign.profile.title.painted_in || !campaign.covers.is_empty() {
        let sky = Rect::new(20, 0, 210, 44);
        painter.centred(
            SetKind::Dialogue,
            &campaign.profile.name,
            sky,
            10,
            Ink::GOLD,
        );
        painter.centred(
            SetKind::Ui,
            &campaign.profile.title.tagline,
            sky,
            27,
            Ink::CREAM,
        );
        painter.centred(
            SetKind::Ui,
            painter.word("press_any_key"),
            PICTURE,
            184,
            Ink::CREAM,
        );
    }
}
