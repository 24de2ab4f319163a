//! Reading routes, and finding the way where no script is needed.

use middlegate_autoplay::{Error, Sight, Walker};
use middlegate_formats::{Facing, Place, Tile};
use middlegate_rules::Game;
use middlegate_stage::Prompt;

use crate::{CAMPAIGN, new_game};

fn next_key(walker: &mut Walker, game: &Game) -> Result<Option<String>, Error> {
    walker.next_key(&Sight {
        game: Some(game),
        campaign: &CAMPAIGN,
        prompt: &Prompt::Command,
        screen: &["Mind the wax.".into()],
    })
}

/// Follows a route of steps and turns, and gives the tile after each.
fn walk(route: &str, game: &mut Game) -> Result<Vec<Tile>, Error> {
    let (mut walker, mut trail) = (Walker::new(route)?, Vec::new());
    while let Some(key) = next_key(&mut walker, game)? {
        match key.as_str() {
            "up" => game.walk(&CAMPAIGN, game.facing).unwrap(),
            "left" => game.facing = game.facing.left(),
            "right" => game.facing = game.facing.right(),
            _ => panic!("`{key}` is not a move"),
        }
        trail.push(game.place().tile);
    }
    Ok(trail)
}

fn tile(x: u8, y: u8) -> Tile {
    Tile::new(x, y).unwrap()
}

#[test]
fn a_route_is_read_as_people_save_it() {
    let mut game = new_game();
    let route =
        "\u{FEFF}# To the smith\r\n\r\n\tGO Tallowmere 9,3 e ; expect TEXT mind the wax\r\n";
    walk(route, &mut game).unwrap();
    assert_eq!((game.place().tile, game.facing), (tile(9, 3), Facing::East));
}

#[test]
fn a_bad_goal_is_refused_with_its_line() {
    for goal in [
        "dance",
        "go",
        "go 16,0",
        "go 1,1 up",
        "type f5",
        "type",
        "expect level high",
    ] {
        let error = Walker::new(&format!("equip\n{goal}")).unwrap_err();
        assert_eq!((error.line, error.goal.as_str()), (2, goal));
    }
}

#[test]
fn the_way_goes_round_a_script_that_is_not_the_goal() {
    let mut game = new_game();
    game.go_to_safe_tile(&CAMPAIGN, CAMPAIGN.names.map("heron_marches").unwrap());
    let trail = walk("go 7,8; go 7,10", &mut game).unwrap();
    assert_eq!(trail.last(), Some(&tile(7, 10)));
    assert!(!trail.contains(&tile(7, 9)), "the oak is in {trail:?}");
}

#[test]
fn a_party_that_is_moved_finds_its_way_again() {
    let (mut game, mut walker) = (new_game(), Walker::new("go 7,4").unwrap());
    assert_eq!(next_key(&mut walker, &game).unwrap().unwrap(), "up");
    game.move_to(Place {
        tile: tile(7, 5),
        ..game.place()
    });
    game.facing = Facing::East;
    assert_eq!(next_key(&mut walker, &game).unwrap().unwrap(), "right");
}

#[test]
fn a_failure_tells_the_line_the_place_and_the_screen() {
    for (goal, cause) in [
        ("expect story the_end", "it is 0"),
        ("expect level 2", "a member is of level 1"),
        ("expect text dragon", "it has not been shown"),
        ("expect storey", "the campaign has no name `storey`"),
        ("go saltwick 1,1", "the party is not in `saltwick`"),
        ("train", "nobody is serving here"),
    ] {
        let error = walk(&format!("\n{goal}"), &mut new_game())
            .unwrap_err()
            .to_string();
        for part in ["line 2", cause, "(7, 2)", "Mind the wax."] {
            assert!(error.contains(part), "no `{part}` in: {error}");
        }
    }
}
