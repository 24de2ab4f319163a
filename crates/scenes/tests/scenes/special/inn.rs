//! Signing in, and making up a party.

use middlegate_formats::{Facing, MapId, Place, Roster};
use middlegate_scenes::special;
use middlegate_stage::{Answer, Cue, Prompt};

use super::{CAMPAIGN, INN, after, game, visit};
use crate::support::{self, rehearse};

#[test]
fn declining_changes_nothing() {
    let scene = visit(game(), INN, "N");
    assert!(scene.is_over() && !scene.cues().contains(&Cue::Save));
    assert_eq!(scene.game(), game());
}

#[test]
fn signing_in_lodges_the_party_and_saves() {
    let mut game = game();
    game.move_to(Place {
        map: MapId(1),
        ..game.place()
    });
    let mut scene = visit(game, INN, "Y");
    assert!(scene.cues().contains(&Cue::Save) && scene.screen().contains("The inn of Heronry"));
    let game = scene.keys("Z").game();
    assert!(game.members().all(|member| member.inn == 2));
    assert_eq!((game.world.inn, game.facing), (MapId(1), Facing::East));
    assert_eq!(
        game.place().tile,
        special::inn_square(&CAMPAIGN, MapId(1)).tile
    );
    assert_eq!(scene.cues().last(), Some(&Cue::Arrive));
}

#[test]
fn members_join_at_the_back_up_to_six_and_hirelings_beyond() {
    let mut game = game();
    game.characters[6] = game.characters[0].clone();
    game.characters[Roster::FIRST_HIRELING + 1] = game.characters[0].clone();
    let party = after(game, INN, "Y\x07\x01\x01 \x01\x02Z").world.party;
    assert_eq!(party, [1, 2, 3, 4, 5, 0, Roster::FIRST_HIRELING]);
}

#[test]
fn a_pad_can_remove_and_add_members() {
    let mut scene = visit(game(), INN, "Y");
    for (label, size) in [("Remove Odile", 5), ("Add Odile", 6)] {
        let Prompt::Choice(menu) = scene.prompt() else {
            panic!("no menu")
        };
        let at = menu
            .choices
            .iter()
            .position(|it| it.label == label)
            .unwrap();
        assert_ne!(menu.choices[at].area, Default::default());
        scene.answer(Answer::Choice(at));
        assert_eq!(scene.game().world.party.len(), size);
    }
}

#[test]
fn another_town_has_its_own_guests_and_an_empty_party_stays_in() {
    let mut game = game();
    game.characters[6] = game.characters[0].clone();
    game.characters[6].inn = 2;
    let mut scene = visit(game, INN, "Y2\x01Z");
    assert!(!scene.is_over());
    let game = scene.keys("\x07Z").game();
    assert_eq!(
        (&game.world.party[..], game.place().map),
        (&[6][..], MapId(1))
    );
}

#[test]
fn escape_leaves_for_the_title_if_confirmed() {
    let mut scene = visit(game(), INN, "Y2\x1BN");
    assert!(!scene.is_over());
    assert_eq!(scene.keys("\x1BY").cues().last(), Some(&Cue::Title));
    assert_eq!(scene.game().world.party, game().world.party);
}

#[test]
fn an_inn_in_no_town_turns_the_party_round() {
    let campaign = support::campaign(&[]);
    let before = support::game(&campaign, 1);
    let mut scene = rehearse!(campaign, before.clone(), |stage| special::serve(stage, INN));
    let game = scene.keys("YZ").game();
    assert_eq!(
        (game.place(), game.facing),
        (before.place(), before.facing.opposite())
    );
}

#[test]
fn only_the_title_renames_and_deletes() {
    let keys = "A\x0EAsh\r\x1BB\x04Y";
    let mut scene = rehearse!(CAMPAIGN, game(), |stage| special::choose_party(stage));
    let changed = scene.keys(keys).keys("\x1B").game();
    assert!(scene.is_over() && !scene.cues().contains(&Cue::Title));
    assert_eq!(changed.characters[0].name.to_string(), "Ash");
    assert!(changed.characters[1].is_empty());
    assert_eq!(changed.world.party, [0, 2, 3, 4, 5]);
    assert_eq!(
        visit(game(), INN, "Y").keys(keys).game().characters,
        game().characters
    );
}
