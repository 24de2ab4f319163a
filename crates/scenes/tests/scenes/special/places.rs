//! The small places, and the endings.

use middlegate_formats::{Alignment, ItemId, ItemSlot, MapId, Roster, Tile};
use middlegate_rules::Game;
use middlegate_stage::{Cue, Rehearsal};

use super::*;

#[test]
fn the_magic_location_takes_only_tiles_on_the_map() {
    let game = after(game(), LOCATION, "16\r3\r\x1B");
    assert_eq!(Some(game.place().tile), Tile::new(3, 0));
}

#[test]
fn the_joke_changes_by_the_day() {
    let mut game = game();
    for (day, joke) in [(2, "first joke"), (3, "second joke")] {
        game.world.days.fill(day);
        assert!(visit(game.clone(), JOKES, "").screen().contains(joke));
    }
}

#[test]
fn an_ambush_needs_monsters_for_the_row() {
    assert!(visit(game(), AMBUSH, "").screen().contains("Moth"));
    assert!(visit(after(game(), SLIDES, " "), AMBUSH, "").is_over());
}

#[test]
fn a_slide_halves_passing_values_and_spares_alignment() {
    let mut game = game();
    game.characters[0].alignment = Alignment::Evil;
    let (old, slid) = (game.characters[0].clone(), after(game, SLIDES, " "));
    let new = &slid.characters[0];
    assert_eq!(slid.place().tile.y(), 3);
    assert_eq!(new.stats.might, old.stats.might / 2);
    assert_eq!(
        (new.lasting_stats, new.alignment),
        (old.lasting_stats, old.alignment)
    );
}

#[test]
fn a_find_needs_room() {
    assert!(after(game(), FIND, " ").take_item(ItemId(161)));
    let mut laden = game();
    laden.each_member(|member| member.pack.fill(ItemSlot::plain(ItemId(160))));
    assert!(!after(laden, FIND, "").take_item(ItemId(161)));
}

#[test]
fn wealth_becomes_experience_but_wages_do_not() {
    let mut game = game();
    game.world.party = vec![0, Roster::FIRST_HIRELING];
    game.each_member(|member| (member.gold, member.gems, member.experience) = (10, 4, 0));
    for (selector, keys, expected) in [
        (COIN_SLOT, "\x1B1 ", [(0, 4, 10), (10, 4, 0)]),
        (COIN_SLOT, "2 ", [(10, 4, 0), (10, 4, 0)]),
        (GOLD_PIT, " ", [(0, 4, 30), (10, 4, 0)]),
        (GEM_EATER, "2 ", [(10, 4, 0), (10, 0, 40)]),
    ] {
        let game = after(game.clone(), selector, keys);
        let members = game.members().map(|it| (it.gold, it.gems, it.experience));
        assert_eq!(Vec::from_iter(members), expected);
    }
}

#[test]
fn the_seller_serves_those_who_show_gold() {
    for (gold, hit_points) in [(499, 5), (500, 120)] {
        let mut game = game();
        let knight = &mut game.characters[0];
        (knight.gold, knight.lasting_level) = (gold, 10);
        (
            knight.lasting_max_hit_points,
            knight.lasting_stats.endurance,
        ) = (5, 12);
        assert_eq!(
            after(game, SELLER, "1").characters[0].lasting_max_hit_points,
            hit_points
        );
    }
}

#[test]
fn the_circus_raises_marked_members_once_and_lowers_nobody() {
    let mut game = game();
    for (member, luck) in game.characters.iter_mut().zip([20, 95, 150]) {
        member.lasting_stats.luck = luck;
        member.quest_flags[3] = 2;
    }
    game.characters[3].lasting_stats.luck = 20;
    let mut game = after(game, CIRCUS, &format!("Y{}\x1B", "2 ".repeat(12)));
    let luck = game.members().map(|member| member.lasting_stats.luck);
    assert_eq!(Vec::from_iter(luck.take(4)), [30, 100, 150, 20]);
    assert!(game.take_item(ItemId(160)));
}

#[test]
fn the_time_machine_needs_a_permit() {
    assert_eq!(after(game(), TIME_MACHINE, "1"), game());
    let mut game = game();
    game.characters[3].quest_flags[6] = 2;
    let game = after(game, TIME_MACHINE, "1");
    assert_eq!((game.place().map, game.world.era), (MapId(1), 5));
}

#[test]
fn the_plain_ending_shows_the_score_and_then_saves() {
    let mut game = game();
    game.each_member(|member| member.experience = 1_000_000_000);
    let mut scene = visit(game, ENDING, "");
    let page = scene.screen();
    assert!(
        page.contains("The lamp is lit.") && page.contains("6000000000"),
        "{page}"
    );
    assert!(!scene.cues().contains(&Cue::Save));
    assert!(scene.keys(" ").is_over() && scene.cues().ends_with(&[Cue::Save, Cue::Repaint]));
}

/// The finale, from the end of its fight on.
fn control_room(is_chosen: bool) -> (Game, Rehearsal) {
    let mut game = game();
    game.characters[1].quest_flags[7] = 0x08 | (0x20 * u8::from(is_chosen));
    let mut scene = visit(game, FINALE, " ");
    win_fight(&mut scene);
    (scene.game(), scene)
}

#[test]
fn the_machine_wants_its_code_from_a_chosen_one() {
    for (is_chosen, code) in [(true, "shut\r"), (false, "open\r")] {
        let (_, mut scene) = control_room(is_chosen);
        assert!(scene.keys(code).is_over());
        assert_eq!(scene.game().place().tile.y(), 3);
    }
}

#[test]
fn solving_the_cryptogram_wins_and_leads_to_the_inn() {
    let (before, mut scene) = control_room(true);
    let page = scene.keys("open\r").screen();
    let answer = String::from_iter(page.lines().nth(16).unwrap().chars().skip(1).take(4));
    scene.keys("1\r").keys(&answer.to_uppercase()).keys("\r ");
    assert!(scene.cues().contains(&Cue::Save) && scene.screen().contains("The inn of"));
    let gain =
        |slot: usize| scene.game().characters[slot].experience - before.characters[slot].experience;
    assert_eq!([gain(0), gain(1)], [5000, 0]);
}

#[test]
fn wrong_answers_run_the_clock_out() {
    let (_, mut scene) = control_room(true);
    assert!(!scene.keys("open\r1\r\r\x1B2\r").is_over());
    assert!(scene.keys("3\r").is_over() && scene.game().is_wiped_out());
}
