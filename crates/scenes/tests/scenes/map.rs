//! The map screen, its notes, and the minimap.

use std::sync::Arc;

use middlegate_content::Campaign;
use middlegate_formats::{Facing, Frame, MapId, Place, Sheet, Side, Tile};
use middlegate_rules::{Game, Patch};
use middlegate_scenes::map::{map, map_name, paint_minimap};
use middlegate_screen::automap::{SHEET_FRAMES, frames};
use middlegate_screen::view::SheetRole;
use middlegate_screen::{Rect, Surface, pens};
use middlegate_stage::{Answer, Cue, Prompt, Rehearsal};

use crate::support::{campaign, game, rehearse};

const TOWN: MapId = MapId(0);
const COUNTRY: MapId = MapId(1);
const PANEL: Rect = Rect::new(224, 16, 88, 88);

fn place(map: MapId, x: u8, y: u8) -> Place {
    let tile = Tile::new(x, y).unwrap();
    Place { map, tile }
}

fn game_at(campaign: &Campaign, place: Place) -> Game {
    let mut game = game(campaign, 1);
    game.move_to(place);
    game
}

fn open(campaign: &Arc<Campaign>, game: Game) -> Rehearsal {
    rehearse!(campaign, game, |stage| map(stage))
}

/// The index and the area of the choice with this label.
fn choice(play: &Rehearsal, label: &str) -> (usize, Rect) {
    let Prompt::Choice(menu) = play.prompt() else {
        panic!("no menu in\n{}", play.screen());
    };
    let index = menu.choices.iter().position(|choice| choice.label == label);
    (index.unwrap(), menu.choices[index.unwrap()].area)
}

fn pixels(area: Rect) -> impl Iterator<Item = (i32, i32)> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| (x, y)))
}

fn colours(play: &Rehearsal, label: &str) -> Vec<[u8; 4]> {
    let (picture, (_, area)) = (play.picture(), choice(play, label));
    Vec::from_iter(pixels(area).map(|(x, y)| picture.pixel(x as u32, y as u32)))
}

fn minimap(campaign: &Campaign, game: &Game) -> Surface {
    let mut surface = Surface::default();
    paint_minimap(&mut surface, PANEL, game, campaign);
    let is_drawn = |&(x, y): &_| surface.pen(x, y) != Some(pens::PAPER);
    assert!(
        pixels(Surface::AREA)
            .filter(is_drawn)
            .all(|(x, y)| PANEL.contains(x, y))
    );
    surface
}

/// The minimap's tiles that are not blank, as steps east and north of the party.
fn shown(campaign: &Campaign, game: &Game) -> Vec<(i32, i32)> {
    let surface = minimap(campaign, game);
    let is_drawn = |&(east, north): &(i32, i32)| {
        let area = Rect::new(PANEL.x + 40 + 8 * east, PANEL.y + 40 - 8 * north, 8, 8);
        pixels(area).any(|(x, y)| surface.pen(x, y) != Some(pens::PAPER))
    };
    pixels(Rect::new(-5, -5, 11, 11)).filter(is_drawn).collect()
}

#[test]
fn the_map_shows_its_name_the_party_and_only_mapped_tiles() {
    let campaign = campaign(&[]);
    let mut game = game_at(&campaign, place(COUNTRY, 7, 3));
    game.world.automap.visit(COUNTRY, place(COUNTRY, 2, 9).tile);
    let mut play = open(&campaign, game.clone());
    for text in ["Heron Marches", "X=7", "Y=3"] {
        assert!(play.screen().contains(text), "{}", play.screen());
    }
    let blank = colours(&play, "0,0");
    assert_eq!(colours(&play, "3,9"), blank);
    assert_ne!(colours(&play, "2,9"), blank);
    assert_ne!(colours(&play, "7,3"), blank);

    assert!(!play.keys("ML \r1").is_over());
    assert!(play.keys("\x1B").is_over());
    assert_eq!((play.game(), play.cues().pop()), (game, Some(Cue::Repaint)));
}

#[test]
fn notes_are_written_edited_kept_and_removed() {
    let (campaign, here, there) = (campaign(&[]), place(TOWN, 7, 3), place(TOWN, 12, 10));
    let mut play = open(&campaign, game_at(&campaign, here));
    let blank = colours(&play, "12,10");
    play.answer(Answer::Choice(choice(&play, "12,10").0));
    play.keys("Well\rNPit\rNs\rN!!\x1B");
    assert!(play.game().notes().eq([(here, "Pits"), (there, "Well")]));
    assert!(play.screen().contains("Pits"));
    assert_ne!(colours(&play, "12,10 Well"), blank);

    assert!(play.keys("L").screen().contains("12,10 Well"));
    play.answer(Answer::Choice(choice(&play, "Well").0));
    play.keys("\x08\x08\x08\x08\r");
    assert_eq!(play.game().note(there), None);
    assert_eq!(colours(&play, "12,10"), blank);
}

#[test]
fn a_long_list_of_notes_has_pages() {
    let campaign = campaign(&[]);
    let mut game = game_at(&campaign, place(TOWN, 7, 3));
    for tile in Tile::all().take(20) {
        game.set_note(
            Place { map: TOWN, tile },
            &format!("{tile} {}", "é".repeat(60)),
        );
    }
    let mut play = open(&campaign, game);
    assert!(!play.keys("L").screen().contains("(3, 1)"));
    assert!(play.keys("M").screen().contains("(3, 1)"));
    assert!(play.keys("M").screen().contains("(0, 0)"));
    assert!(play.keys("\x1B").screen().contains("X=7"));
}

#[test]
fn a_secret_door_looks_like_a_wall_and_a_door_does_not() {
    let campaign = campaign(&[]);
    let look = |side: Side, collision| {
        let mut game = game_at(&campaign, place(TOWN, 7, 3));
        let (tile, visual) = (place(TOWN, 9, 3).tile, side as u8 * 0x55);
        game.patch(Patch {
            tile,
            visual,
            collision,
        });
        game.world.automap.visit(TOWN, tile);
        let small = *minimap(&campaign, &game).pen_rows();
        (colours(&open(&campaign, game), "9,3"), small)
    };
    let wall = look(Side::Wall, 0x55);
    assert!(look(Side::Wall, 0) == wall && look(Side::Torch, 0) == wall);
    for other in [look(Side::Door, 0), look(Side::Open, 0)] {
        assert!(other.0 != wall.0 && other.1 != wall.1);
    }
}

#[test]
fn a_map_sheet_draws_each_tile_with_its_frame() {
    let mut campaign = Arc::unwrap_or_clone(campaign(&[]));
    let town = campaign.maps.get_mut(&TOWN).unwrap();
    let tile = place(TOWN, 2, 9).tile;
    town.map.visual[tile.index()] = 0;
    town.map.set_side(tile, Facing::North, Side::Torch);
    town.map.set_side(tile, Facing::East, Side::Door);
    let frame = |number| Frame {
        width: 14,
        height: 11,
        masked: false,
        pens: vec![u8::from(number == 9); 14 * 11],
    };
    let sheets = Arc::make_mut(&mut town.sheets);
    let sheet = Sheet {
        frames: (0..SHEET_FRAMES).map(frame).collect(),
        ..Sheet::clone(&sheets.0[0].1)
    };
    sheets.0.push((SheetRole::Automap, sheet.into()));

    let mut game = game_at(&campaign, place(TOWN, 7, 3));
    assert_eq!(game.with_area(&campaign, frames).unwrap()[9][2], 9);
    game.world.automap.visit(TOWN, tile);
    let play = open(&Arc::new(campaign), game);
    assert_eq!(colours(&play, "2,9"), [[255; 4]; 14 * 11]);
}

#[test]
fn the_minimap_follows_the_party_and_an_eye_reveals_its_surroundings() {
    let campaign = campaign(&[]);
    for map in [TOWN, COUNTRY] {
        let mut game = game_at(&campaign, place(map, 7, 7));
        for (x, y) in [(12, 2), (13, 7)] {
            game.world.automap.visit(map, place(map, x, y).tile);
        }
        game.set_note(place(map, 4, 11), "here");
        let known = [(5, -5), (0, 0), (-3, 4)];
        let outdoors = u8::from(map == COUNTRY);
        (game.world.wizard_eye, game.world.eagle_eye) = (outdoors, 1 - outdoors);
        assert_eq!(shown(&campaign, &game), known);
        (game.world.eagle_eye, game.world.wizard_eye) = (outdoors, 1 - outdoors);
        assert_eq!(shown(&campaign, &game).len(), 25 + 2);
    }
}

#[test]
fn the_minimap_crosses_borders_only_outdoors() {
    let mut campaign = Arc::unwrap_or_clone(campaign(&[]));
    for (map, expected) in [(TOWN, vec![(0, 0)]), (COUNTRY, vec![(0, 0), (2, 1)])] {
        let (east, copy) = (MapId(9), campaign.maps[&map].clone());
        campaign.maps.insert(east, copy);
        campaign.maps.get_mut(&map).unwrap().attributes.neighbours[Facing::East as usize] = east;
        let mut game = game_at(&campaign, place(map, 15, 0));
        game.world.automap.visit(east, place(east, 1, 1).tile);
        assert_eq!(shown(&campaign, &game), expected);
    }
    assert!(shown(&campaign, &game_at(&campaign, place(MapId(77), 0, 0))).is_empty());
}

#[test]
fn maps_are_named_by_the_wording_or_their_files() {
    let campaign = campaign(&[("wording.toml", "map_name_tallowmere = \"Tallow's Mere\"")]);
    let names = [TOWN, COUNTRY, MapId(77)].map(|map| map_name(&campaign, map));
    assert_eq!(names, ["Tallow's Mere", "Heron Marches", "Map 77"]);
}
