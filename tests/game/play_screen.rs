//! Walking, and what the play screen shows of it.

use middlegate::formats::Condition;
use middlegate::frame::NextWake;
use middlegate::prelude::*;

use crate::support::*;

fn view_pixels(game: &Headless, rows: std::ops::Range<u32>) -> Vec<[u8; 4]> {
    let picture = game.picture();
    rows.flat_map(|y| (8..216).map(move |x| (x, y + 8)))
        .map(|(x, y)| picture.pixel(x, y))
        .collect()
}

#[test]
fn the_status_bar_and_roster_show_the_game() {
    let mut game = game_at(STREET);
    game.state().characters[0].hit_points = 1000;
    game.state().characters[1].condition = Condition::POISONED;
    game.state().world.party.truncate(3);
    game.press("right");
    assert_eq!(
        game.row(17),
        "'P' Protect\x0BDay=  1 \x0BYear= 312\x0BFace= E"
    );
    assert_eq!(game.row(19), " 1) Bram Ladle /+++ 2) Odile      /13 ");
    assert_eq!(game.row(20).trim_end(), " 3) Teasel     /11");
    assert_eq!(game.row(21).trim(), "");
    let names = game.world().resource::<FrameBuffers>().front().cells()[19];
    assert_eq!(
        [names[5], names[24]].map(|cell| cell.glyph.unwrap().inverse),
        [false, true]
    );
}

#[test]
fn the_rows_above_the_buffer_are_black() {
    assert!(
        game_at(STREET).picture().pixels[..8 * 320]
            .iter()
            .all(|&pixel| pixel == [0, 0, 0, 255])
    );
}

#[test]
fn p_and_o_switch_the_side_panel() {
    let mut game = game_at(STREET);
    assert!(game.press("p").shows("Light") && game.shows("'O' Options"));
    assert!(game.press("O").shows("Move") && !game.shows("Light"));
}

#[test]
fn a_wall_is_remarked_on_until_the_next_key_but_not_when_backed_into() {
    let mut game = game_at("0,2,2,W");
    assert_eq!(game.press("up").row(17).trim(), "Solid!");
    assert!(game.press("x").shows("Day=") && game.press("down").shows("Day="));
    assert_eq!(game.position(), (0, 2, 2, 'W'));
}

#[test]
fn steps_bring_the_night_and_then_the_next_day() {
    let mut game = game_at(MEADOW);
    let black_sky = |game: &Headless| {
        view_pixels(game, 8..20)
            .iter()
            .filter(|&&pixel| pixel == [0, 0, 0, 255])
            .count()
            > 2000
    };
    game.state().world.time = 126;
    assert!(!black_sky(game.press("down")) && black_sky(game.press("up")));
    game.state().world.time = 255;
    assert!(!black_sky(game.press("down")) && game.shows("Day=  2"));
}

#[test]
fn the_dark_uses_up_light_and_then_hides_the_view_and_its_text() {
    let mut game = game_at("0,1,10,N");
    game.state().world.light = 2;
    game.set_events("on (1, 11), (1, 12) { label \"Writing\" }");
    assert!(game.press("up").shows("Writing") && !game.shows("Darkness"));
    assert!(!game.press("up").shows("Writing") && game.row(8)[9..].starts_with("Darkness"));
    assert!(
        view_pixels(&game, 8..64)
            .iter()
            .all(|&pixel| pixel == [0, 0, 0, 255])
    );
}

#[test]
fn torches_go_through_three_phases_five_ticks_apart() {
    let mut game = game_at(STREET);
    let first = game.picture();
    assert_eq!(game.press("wait:99").picture(), first);
    let second = game.press("wait:1").picture();
    let third = game.press("wait:100").picture();
    assert!(first != second && second != third && third != first);
    assert_eq!(game.press("wait:100").picture(), first);
}

#[test]
fn torches_flicker_during_a_wait_and_leave_text_alone() {
    let mut game = game_at(STREET);
    game.run_script(&format!(
        "popup \"{}\"; wait",
        vec!["~".repeat(21); 11].join("\\n")
    ));
    let (before, after) = (game.picture(), game.press("wait:100").picture());
    assert_ne!(before, after);
    assert!((32..200).all(|x| (32..120).all(|y| after.pixel(x, y) == before.pixel(x, y))));
}

#[test]
fn a_sign_plays_only_in_the_animated_waits() {
    let mut game = game_at(MEADOW);
    let empty = game.picture();
    let moves = |game: &mut Headless| {
        let first = game.picture();
        (0..30).any(|_| game.press("wait:100").picture() != first)
    };
    game.run_script("sign 6; wait; wait_animated");
    assert_ne!(
        view_pixels(&game, 41..127),
        view_pixels(&game_at(MEADOW), 41..127)
    );
    assert!(!moves(&mut game) && moves(game.press("space")));
    assert_eq!(game.press("space").picture(), empty);
}

#[test]
fn a_sign_recolours_nothing_around_it() {
    let mut game = game_at(MEADOW);
    let ground = view_pixels(&game, 127..128);
    assert_eq!(
        view_pixels(game.run_script("sign 1; wait"), 127..128),
        ground
    );
}

#[test]
fn a_still_screen_asks_for_no_frames_and_draws_nothing() {
    let mut game = game_at(MEADOW);
    let changed = |game: &Headless| {
        game.world()
            .get_resource_change_ticks::<Picture>()
            .unwrap()
            .changed
    };
    let before = changed(&game);
    assert_eq!(changed(game.press("wait:5000 x wait:5000")), before);
    assert_eq!(game.world().resource::<NextWake>().get(), None);
}

#[test]
fn canvases_lie_over_the_play_screen_in_order() {
    let mut game = game_at(MEADOW);
    let plain = game.picture();
    let mut spawn = |order, colour| {
        let mut canvas = Canvas::new(IVec2::new(10, 20), 4, 4, order);
        canvas.image.clear(colour);
        game.world_mut().spawn(canvas).id()
    };
    let (top, bottom) = (spawn(2, [1, 2, 3, 255]), spawn(1, [4, 5, 6, 255]));
    assert_eq!(game.press("wait:0").picture().pixel(10, 20), [1, 2, 3, 255]);
    game.world_mut().despawn(top);
    assert_eq!(game.press("wait:0").picture().pixel(13, 23), [4, 5, 6, 255]);
    game.world_mut().despawn(bottom);
    assert_eq!(game.press("wait:0").picture(), plain);
}

#[test]
fn a_charge_that_goes_through_is_announced_as_a_step() {
    let mut game = Headless::new(&setup(STREET), watch_for::<Stepped>).unwrap();
    game.press("b");
    let rows = |step: &Stepped| (step.from.tile.y(), step.to.tile.y());
    assert_eq!(Vec::from_iter(seen(&game).iter().map(rows)), [(2, 3)]);
}
