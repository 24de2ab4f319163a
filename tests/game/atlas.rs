//! The map, the minimap and the journal.

use middlegate::formats::Skill;
use middlegate::prelude::*;

use crate::support::*;

fn is_mapped(game: &mut Headless, y: u8) -> bool {
    game.state()
        .world
        .automap
        .visited(MapId(0), Tile::new(2, y).unwrap())
}

#[test]
fn the_party_maps_where_it_walks_with_or_without_a_cartographer() {
    let mut game = game_at(STREET);
    game.state()
        .each_member(|member| member.skills = [Skill::None; 2]);
    assert_eq!(
        [2, 3, 4].map(|y| is_mapped(game.press("up down"), y)),
        [true, true, false]
    );
    assert!(!is_mapped(game.press("f10 c esc up up"), 4));
    assert!(game.press("m").shows("needs a cartographer"));
    game.state().characters[0].skills[0] = Skill::Cartographer;
    assert!(is_mapped(game.press("esc"), 4));
}

#[test]
fn notes_are_written_on_the_map() {
    let mut game = game_at(STREET);
    game.press("m n text:Torches enter esc");
    let place = game.state().place();
    assert_eq!(game.state().note(place), Some("Torches"));
    assert!(game.press("m").shows("Torches"));
}

#[test]
fn the_minimap_takes_the_side_panel_and_gives_it_back() {
    let mut game = game_at(STREET);
    let plain = game.screen();
    assert!(!game.press("v").shows("Options") && game.shows("Tab Menu"));
    assert_eq!(game.press("v").screen(), plain);
    game.state().world.wizard_eye = 1;
    assert!(
        !game.press("left").shows("Options"),
        "a spell of sight calls it up"
    );
}

#[test]
fn the_journal_has_each_text_once_with_the_newest_first() {
    let mut game = game_at(STREET);
    game.set_events("on (2, 3) { block \"First\\nclue.\"; stop }\non (2, 4) { label \"Door\"; popup \"Second\" }");
    let Prompt::Choice(menu) = game.press("up up down j").prompt() else {
        panic!()
    };
    let labels: Vec<_> = menu.choices.iter().map(|choice| &choice.label).collect();
    assert_eq!(labels, ["Second", "First clue."]);
    assert_eq!(*game.press("down enter").prompt(), Prompt::AnyKey);
}
