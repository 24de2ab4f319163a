//! Painting the view, and the sprite over it.

use std::collections::BTreeSet;
use std::sync::Arc;

use middlegate_formats::{Animation, Facing, Frame, Pen, Playlist, Sheet};
use middlegate_screen::view::{Blit, SheetRole, stars};
use middlegate_screen::{
    Buffer, Buffers, Image, Outlook, Rect, SPRITE_BLOCK, SheetSet, Sprite, Surface, VIEW, pens,
};

use crate::{palette, patterned, pens_in, pixels, plain_frame};

const SKY: Rect = Rect::new(8, 8, 208, 60);
const SPRITE: Rect = Rect::new(70, 41, 84, 86);

/// A sheet of plain frames the size of the sky, whose colours start at its first pen.
fn sheet(role: SheetRole, pens: &[u8]) -> (SheetRole, Arc<Sheet>) {
    let frames = pens.iter().map(|&pen| plain_frame(208, 60, pen)).collect();
    (role, Arc::new(Sheet::new(frames, palette(pens[0].into()))))
}

fn outlook(blits: &[(SheetRole, u8, i16, i16)]) -> Outlook {
    let sheets = vec![
        sheet(SheetRole::Floor, &[3]),
        sheet(SheetRole::Sky, &[4, 5]),
        sheet(SheetRole::Torches, &[6, 7, 8]),
    ];
    let blits = blits
        .iter()
        .map(|&(sheet, frame, x, y)| Blit { sheet, frame, x, y });
    Outlook {
        sheets: Arc::new(SheetSet(sheets)),
        blits: blits.collect(),
        night: None,
    }
}

fn painted(outlook: &Outlook, torch_phase: u8) -> Surface {
    let mut surface = patterned();
    outlook.paint(&mut surface, torch_phase);
    surface
}

#[test]
fn frames_are_painted_in_order_on_black_and_clipped_to_the_view() {
    let outlook = outlook(&[(SheetRole::Floor, 0, 0, 0), (SheetRole::Sky, 0, 100, 50)]);
    let mut surface = painted(&outlook, 0);
    assert_eq!(surface.take_changed(), Some(Rect::new(8, 8, 208, 120)));
    let pens = [(8, 8), (99, 50), (100, 50), (8, 127)].map(|(x, y)| surface.pen(x, y).unwrap().0);
    assert_eq!(pens, [3, 3, 4, 0]);
    assert_eq!(surface.text(), patterned().text());
}

#[test]
fn an_empty_outlook_is_black_and_no_picture() {
    let surface = painted(&Outlook::default(), 0);
    assert_eq!(pens_in(&surface, VIEW.pixels()), [0]);
    assert!(surface.text()[1].starts_with(&format!("░{:26}░", "")));
}

#[test]
fn missing_sheets_and_frames_are_passed_over() {
    let outlook = outlook(&[
        (SheetRole::Walls, 0, 8, 8),
        (SheetRole::Torches, 255, 8, 8),
        (SheetRole::Floor, 0, i16::MAX, i16::MIN),
    ]);
    assert_eq!(pens_in(&painted(&outlook, 2), VIEW.pixels()), [0]);
}

#[test]
fn only_torches_change_with_the_phase() {
    for (role, expected) in [(SheetRole::Torches, [6, 7, 8, 6]), (SheetRole::Sky, [4; 4])] {
        let outlook = outlook(&[(role, 0, 8, 8)]);
        assert_eq!(outlook.has_torches(), role == SheetRole::Torches);
        let pens = [0, 1, 2, 3].map(|phase| painted(&outlook, phase).pen(8, 8).unwrap().0);
        assert_eq!(pens, expected);
    }
}

#[test]
fn at_night_stars_replace_the_sky_but_not_a_ceiling() {
    for facing in Facing::ALL {
        let [open, roofed] = [0, 1].map(|frame| {
            let night = Some(facing);
            painted(
                &Outlook {
                    night,
                    ..outlook(&[(SheetRole::Sky, frame, 8, 8)])
                },
                0,
            )
        });
        let lit = pixels(SKY).filter(|&(x, y)| open.pen(x, y) != Some(pens::PAPER));
        assert_eq!(lit.count(), 7);
        let pens = stars(facing)
            .iter()
            .map(|&(x, y)| open.pen(x.into(), y.into()).unwrap().0);
        assert_eq!(Vec::from_iter(pens), [20, 1, 20, 1, 20, 1, 20]);
        assert_eq!(pens_in(&roofed, SKY), [5]);
    }
}

#[test]
fn the_palette_is_that_of_the_torches_or_the_ground() {
    let mut sheets = SheetSet::default();
    assert_eq!(sheets.palette(), None);
    let roles = [
        SheetRole::Floor,
        SheetRole::Walls,
        SheetRole::Ground,
        SheetRole::Torches,
    ];
    for (pen, role) in (1..).zip(roles) {
        sheets.0.push(sheet(role, &[pen]));
        assert_eq!(sheets.palette(), Some(&palette(pen.into())));
    }
}

fn sprite_of(frames: &[Frame], playlist: &[u8], first: u8) -> Sprite {
    let animation = Animation::from_frames(frames, palette(0x700), Playlist::from_bytes(playlist));
    Sprite::new(Arc::new(animation.unwrap()), first)
}

/// A sprite of three frames, frame n all in pen 20 + n.
fn sprite(playlist: &[u8], first: u8) -> Sprite {
    sprite_of(
        &[20, 21, 22].map(|pen| plain_frame(84, 86, pen)),
        playlist,
        first,
    )
}

fn back_buffer(sprite: &Sprite) -> Surface {
    let mut buffers = Buffers::default();
    sprite.paint(&mut buffers);
    assert_eq!(buffers.front().pen(SPRITE.x, SPRITE.y), Some(Pen(0)));
    buffers.get_mut(Buffer::Back).clone()
}

fn frame_shown(sprite: &Sprite) -> u8 {
    back_buffer(sprite).pen(SPRITE.x, SPRITE.y).unwrap().0 - 20
}

/// The ticks and the frame of each step.
fn play(mut sprite: Sprite, steps: usize) -> Vec<(u16, u8)> {
    (0..steps)
        .map(|_| (sprite.advance(), frame_shown(&sprite)))
        .collect()
}

#[test]
fn a_sprite_lands_in_its_block_and_a_larger_one_is_cut_to_it() {
    let cut = Rect::new(70, 41, 90, 87);
    for (frame, area) in [
        (plain_frame(84, 86, 20), SPRITE),
        (plain_frame(200, 200, 20), cut),
    ] {
        let back = back_buffer(&sprite_of(&[frame], &[], 0));
        let drawn = pixels(Surface::AREA).filter(|&(x, y)| back.pen(x, y) != Some(Pen(0)));
        assert!(drawn.eq(pixels(area)));
        assert_eq!(back.text().concat().matches('░').count(), 12 * 12);
    }
    assert_eq!(SPRITE_BLOCK.pixels(), Rect::new(64, 32, 96, 96));
}

#[test]
fn a_sprite_has_its_own_low_pens_and_shares_the_high_ones() {
    let (mut buffers, mut picture) = (Buffers::default(), Image::full_screen([0; 4]));
    buffers.set_palette(&palette(0x100));
    buffers.get_mut(Buffer::Back).fill(Surface::AREA, Pen(1));
    let frame = Frame {
        pens: vec![0, 1, 17, 18],
        ..plain_frame(4, 1, 0)
    };
    sprite_of(&[frame], &[], 0).paint(&mut buffers);
    buffers.copy(Buffer::Back, Surface::AREA);
    buffers.expand_changes(&mut picture);
    assert_eq!(buffers.front().pen_rows()[41][70..74], [1, 33, 49, 18]);
    let reds = [70, 71, 72, 73].map(|x| picture.pixel(x, 49).unwrap()[0]);
    assert_eq!(reds, [0x11, 0x77, 0x77, 0x11]);
}

#[test]
fn a_sprite_starts_on_the_frame_given_or_else_the_first() {
    assert_eq!(
        [0, 2, 3, 255].map(|first| frame_shown(&sprite(&[], first))),
        [0, 2, 0, 0]
    );
}

#[test]
fn cues_play_in_order_with_their_rests_and_loop() {
    let playlist = [2, 7, 1, 0, 0xFF, 9, 3, 0xFF, 1, 0, 2, 4, 0xFF];
    let sprite = sprite(&playlist, 0);
    assert!(sprite.moves());
    assert_eq!(play(sprite, 8), [(2, 1), (4, 2), (6, 2), (2, 0)].repeat(2));
}

#[test]
fn a_random_cue_picks_each_sequence_up_to_its_number() {
    let playlist = [0x82, 0, 0xFF, 1, 254, 0xFF, 2, 1, 0xFF, 0, 1, 0xFF];
    let steps = play(sprite(&playlist, 0), 30);
    assert_eq!(steps, play(sprite(&playlist, 0), 30));
    assert_eq!(BTreeSet::from_iter(steps), [(2, 2), (170, 1)].into());
}

#[test]
fn a_playlist_that_reaches_no_pose_stands_still() {
    for playlist in [
        &[][..],
        &[0xFF, 1, 1, 0xFF],
        &[1, 0, 0xFF, 0xFF],
        &[0, 0, 9, 0, 0xFF, 1, 1, 0xFF],
        &[0x80, 0, 0x81, 0, 0xFF, 0xFF, 1, 1, 0xFF],
    ] {
        let sprite = sprite(playlist, 2);
        assert!(!sprite.moves(), "{playlist:?}");
        assert_eq!(play(sprite, 3), [(2, 2); 3]);
    }
}
