//! The journal and the player's notes.

use middlegate_formats::{MapId, Place, Tile};
use middlegate_rules::Game;

fn place(map: u16, x: u8, y: u8) -> Place {
    let (map, tile) = (MapId(map), Tile::new(x, y).unwrap());
    Place { map, tile }
}

fn texts(game: &Game) -> Vec<&str> {
    game.journal().iter().map(|entry| &*entry.text).collect()
}

#[test]
fn a_text_is_recorded_once_a_place_with_its_first_date() {
    let mut game = Game::default();
    (game.world.era, game.world.days[2], game.world.years[2]) = (2, 40, 312);
    game.move_to(place(1, 2, 3));
    game.record("Keep out");
    game.world.days[2] = 41;
    for text in [" Keep out\n", "  ", "Come in"] {
        game.record(text);
    }
    game.move_to(place(1, 2, 4));
    game.record("Keep out");
    assert_eq!(texts(&game), ["Keep out", "Come in", "Keep out"]);
    let first = game.journal().get(0).unwrap();
    assert_eq!(
        (first.place, first.era, first.day, first.year),
        (place(1, 2, 3), 2, 40, 312)
    );
}

#[test]
fn copies_and_earlier_journals_go_their_own_ways() {
    let mut game = Game::default();
    game.record("one");
    let mut copy = game.clone();
    game.record("two");
    assert_eq!(game.journal().first(1), *copy.journal());
    copy.set_journal(game.journal().first(1));
    for text in ["three", "two", "one"] {
        copy.record(text);
    }
    assert_eq!(texts(&game), ["one", "two"]);
    assert_eq!(texts(&copy), ["one", "three", "two"]);
}

#[test]
fn a_journal_too_large_for_a_save_forgets_its_oldest_entries() {
    let (mut game, page) = (Game::default(), "x".repeat(1 << 20));
    for number in 0..20 {
        game.record(&format!("{number} {page}"));
    }
    let kept = texts(&game);
    assert!((3..=6).contains(&kept.len()) && kept[kept.len() - 1].starts_with("19 "));
}

#[test]
fn notes_are_written_replaced_and_removed() {
    let mut game = Game::default();
    game.set_note(place(2, 15, 15), "well");
    game.set_note(place(1, 0, 0), "pit");
    game.set_note(place(2, 0, 0), "door");
    let copy = game.clone();
    game.set_note(place(2, 15, 15), " dry well ");
    game.set_note(place(2, 0, 0), " ");
    assert!(
        game.notes()
            .eq([(place(1, 0, 0), "pit"), (place(2, 15, 15), "dry well")])
    );
    assert!(
        copy.notes_on(MapId(2))
            .map(|(_, text)| text)
            .eq(["door", "well"])
    );
    assert_eq!(game.note(place(2, 0, 0)), None);
}

#[test]
fn only_the_records_outlive_a_fallen_party() {
    let mut at_inn = Game::default();
    let (mut fallen, pit) = (at_inn.clone(), place(3, 4, 5));
    fallen.move_to(pit);
    fallen.map_tile();
    fallen.record("Jump!");
    fallen.set_note(pit, "do not");
    fallen.characters[0].gold = 99;
    at_inn.take_records_from(&fallen);
    assert_eq!(
        (texts(&at_inn), at_inn.note(pit)),
        (vec!["Jump!"], Some("do not"))
    );
    assert!(at_inn.world.automap.visited(pit.map, pit.tile));
    assert_eq!(
        (at_inn.place(), at_inn.characters[0].gold),
        (Place::default(), 0)
    );
}
