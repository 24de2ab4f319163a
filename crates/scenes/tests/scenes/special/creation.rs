//! Making characters.

use middlegate_formats::{Alignment, Class, ItemId, MapId, Place, Race, Roster, Sex};
use middlegate_rules::special::{qualifies, roll_statistics};
use middlegate_rules::{Game, Rng};
use middlegate_scenes::special;
use middlegate_stage::Rehearsal;

use super::{CAMPAIGN, game};
use crate::support::rehearse;

/// A game whose next roll suits a class, or does not.
fn rolling(class: Class, suits: bool) -> Game {
    let is_wanted =
        |&(mut rng): &Rng| qualifies(&CAMPAIGN, roll_statistics(&mut rng), class) == suits;
    let mut game = game();
    game.rng = (0..).map(Rng).find(is_wanted).unwrap();
    game
}

fn create(game: Game, keys: &str) -> Rehearsal {
    let mut scene = rehearse!(CAMPAIGN, game, |stage| special::create(stage));
    scene.keys(keys);
    scene
}

#[test]
fn a_new_character_has_what_was_chosen_and_waits_in_the_first_free_slot() {
    let mut game = rolling(Class::Robber, true);
    game.delete_character(2);
    let rolled = roll_statistics(&mut game.rng.clone());
    let scene = create(game, "62\x1B6432Wren\r\x1B");
    assert!(scene.is_over());
    let game = scene.game();
    let wren = &game.characters[2];
    assert_eq!(wren.name.to_string(), "Wren");
    assert_eq!(
        (wren.class, wren.race, wren.alignment, wren.sex),
        (Class::Robber, Race::Gnome, Alignment::Evil, Sex::Female)
    );
    assert_eq!(wren.stats.luck, rolled.luck + 2);
    assert_eq!((wren.thievery, wren.resistances.magic), (30, 35));
    assert_eq!((wren.inn, wren.level, wren.pack[0].id), (1, 1, ItemId(161)));
    assert!(!game.world.party.contains(&2));
}

#[test]
fn exchanged_statistics_stay_exchanged_and_casters_begin_with_spells() {
    let game = rolling(Class::Cleric, true);
    let rolled = roll_statistics(&mut game.rng.clone());
    let cleric = &create(game, "AG4111Ode\r").game().characters[6];
    assert_eq!(
        (cleric.stats.might, cleric.stats.luck),
        (rolled.luck, rolled.might)
    );
    assert_eq!(cleric.spell_book[0].count_ones(), 4);
    assert!(cleric.spell_level == 1 && cleric.spell_points >= 4);
}

#[test]
fn a_character_lodges_in_this_town_or_else_at_the_last_inn() {
    for (map, last_inn, lodging) in [(1, 0, 2), (0, 1, 1), (9, 1, 2)] {
        let mut game = rolling(Class::Knight, true);
        game.world.inn = MapId(last_inn);
        game.move_to(Place {
            map: MapId(map),
            ..game.place()
        });
        assert_eq!(create(game, "1111Ode\r").game().characters[6].inn, lodging);
    }
}

#[test]
fn nobody_is_made_without_the_statistics_or_a_name() {
    let unfit = create(rolling(Class::Knight, false), "1");
    assert!(unfit.screen().contains("Choose a class"));
    let nameless = create(rolling(Class::Knight, true), "1111 \r");
    assert!(nameless.game().characters[6].is_empty());
}

#[test]
fn a_full_roster_says_so() {
    let mut game = rolling(Class::Knight, true);
    let first = game.characters[0].clone();
    game.characters[..Roster::FIRST_HIRELING].fill(first);
    assert!(create(game, "1").screen().contains("The roster is full"));
}
