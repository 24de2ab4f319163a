//! The calendar, and what steps use up.

use middlegate_formats::{Area, Attributes, Facing, Map, MapId, Skill};
use middlegate_rules::movement::Obstacle;
use middlegate_rules::{Game, Loot, Panel};

use crate::{deal, each, place, trio};

/// A game in era 3, a moment before midnight.
fn eve(day: u16, year: u16) -> Game {
    let mut game = trio();
    game.world.era = 3;
    game.world.days[3] = day;
    game.world.years[3] = year;
    game.world.time = 255;
    game
}

fn outdoors<'a>(map: &'a Map, attributes: &'a Attributes) -> Area<'a> {
    Area {
        id: MapId(1),
        map,
        attributes,
        neighbours: [map; 4],
        outdoors: true,
        water: true,
    }
}

#[test]
fn night_is_the_second_half_of_the_day() {
    let mut game = trio();
    let moments = [127, 1, 127, 11].map(|time| {
        game.pass_time(time);
        (game.is_night(), game.day())
    });
    assert_eq!(moments, [(false, 0), (true, 0), (true, 0), (false, 1)]);
    assert_eq!(game.world.time, 10);
}

#[test]
fn only_the_present_era_moves_on_and_its_years_stop_at_999() {
    for (before, after) in [
        ((179, 5), (180, 5)),
        ((180, 5), (1, 6)),
        ((180, 999), (1, 999)),
        ((u16::MAX, u16::MAX), (1, u16::MAX)),
    ] {
        let mut game = eve(before.0, before.1);
        game.pass_time(1);
        assert_eq!((game.day(), game.year()), after);
        assert_eq!((game.world.days[9], game.world.years[9]), (0, 0));
    }
}

#[test]
fn new_moons_and_new_years_clear_their_variables() {
    let variables = [0x32, 0x3C, 0x3D, 0x3E];
    for (day, left) in [
        (58, [1, 1, 1, 1]),
        (59, [1, 1, 0, 0]),
        (119, [1, 1, 0, 0]),
        (179, [1, 1, 0, 0]),
        (180, [0, 1, 1, 1]),
    ] {
        let mut game = eve(day, 5);
        variables
            .iter()
            .for_each(|&number| game.set_variable(number, 1));
        game.pass_time(1);
        assert_eq!(
            variables.map(|number| game.variable(number)),
            left,
            "after day {day}"
        );
    }
}

#[test]
fn members_age_by_their_own_days() {
    let mut game = eve(1, 5);
    deal(
        &mut game,
        [(20, 179), (20, 180), (255, 255)],
        |member, age| (member.age, member.age_days) = age,
    );
    game.pass_time(1);
    assert_eq!(
        each(&game, |member| (member.age, member.age_days)),
        [(20, 180), (21, 1), (255, 1)]
    );
    assert_eq!(game.characters[3].age_days, 0);
}

#[test]
fn a_step_leaves_loot_and_victory_behind() {
    let mut game = trio();
    (game.square_cleared, game.loot.gold) = (true, 5);
    game.step_to(place(1, 2, 4), false);
    assert_eq!((game.place(), game.square_cleared), (place(1, 2, 4), false));
    assert_eq!((game.panel(), game.loot), (Panel::Options, Loot::default()));
}

#[test]
fn each_eye_wears_off_only_where_it_works() {
    for (from_outdoors, left) in [(true, (0, 1)), (false, (1, 0))] {
        let mut game = trio();
        (game.world.eagle_eye, game.world.wizard_eye) = (1, 1);
        for panel in [Panel::Protection, Panel::Options] {
            game.set_panel(Panel::Options);
            game.step_to(place(1, 2, 4), from_outdoors);
            assert_eq!((game.world.eagle_eye, game.world.wizard_eye), left);
            assert_eq!(game.panel(), panel);
        }
    }
}

#[test]
fn only_dark_tiles_use_up_light() {
    let (mut game, mut map, attributes) = (trio(), Map::default(), Attributes::default());
    map.set_dark(game.place().tile, true);
    game.world.light = 1;
    let steps = [false, true, true].map(|dark| {
        game.spend_step(dark);
        (
            game.is_in_darkness(&outdoors(&map, &attributes)),
            game.panel(),
        )
    });
    assert_eq!(
        steps,
        [
            (false, Panel::Options),
            (true, Panel::Protection),
            (true, Panel::Protection)
        ]
    );
    assert_eq!(game.world.time, 3);
    assert!(!game.is_in_darkness(&outdoors(&Map::default(), &attributes)));
}

#[test]
fn rough_country_needs_two_guides_or_a_spell() {
    let ahead = place(1, 2, 4);
    for (terrain, skill, obstacle) in [
        (1, Skill::Mountaineer, Obstacle::Impassable),
        (4, Skill::Pathfinder, Obstacle::Impassable),
        (5, Skill::None, Obstacle::Water),
    ] {
        let (mut game, mut map, attributes) = (trio(), Map::default(), Attributes::default());
        map.visual[ahead.tile.index()] = terrain;
        map.set_obstructed(game.place().tile, Facing::North, true);
        let area = outdoors(&map, &attributes);
        game.characters[0].skills[0] = skill;
        assert_eq!(game.look_ahead(&area, Facing::North), Err(obstacle));
        game.characters[2].skills[1] = skill;
        game.world.walk_on_water = (obstacle == Obstacle::Water).into();
        assert_eq!(game.look_ahead(&area, Facing::North), Ok(ahead));
    }
}
