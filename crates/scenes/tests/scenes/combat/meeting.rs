//! Generating monsters, surprise, bribes, hiding and running.

use std::collections::BTreeSet;

use middlegate_formats::{Condition, MonsterId};
use middlegate_rules::character::Goods;
use middlegate_rules::combat::{Battle, Foe, Surprise};
use middlegate_stage::{Cue, Prompt};

use super::*;

fn generated(campaign: &Campaign, seed: u32, hit_points: u16) -> Battle {
    let mut game = game(campaign, seed);
    game.each_member(|member| member.max_hit_points = hit_points);
    Battle::meet(&mut game, campaign, &Encounter::default()).unwrap()
}

fn kinds(campaign: &Campaign) -> BTreeSet<String> {
    let foes = (0..60).flat_map(|seed| generated(campaign, seed, 60).foes);
    foes.map(|foe| foe.monster.name.clone()).collect()
}

#[test]
fn a_stronger_party_meets_more_monsters() {
    let campaign = plain();
    assert_eq!(generated(&campaign, 1, 1).count(), 1);
    assert!(generated(&campaign, 1, 200).count() > 3);
}

#[test]
fn gaps_in_the_numbers_are_filled_with_real_monsters() {
    assert_eq!(kinds(&plain()), ["Mite".into(), "Oaf".into()].into());
}

#[test]
fn the_rulebook_lists_tiers_and_grades_of_added_monsters() {
    let campaign = campaign(&[
        (
            "monsters.toml",
            "[imp]\nname = 'Imp'\nexperience = 500\n[ogre]\nname = 'Ogre'",
        ),
        (
            "rules/combat.toml",
            "tiers = { 1 = ['imp'], 2 = ['imp'], 3 = ['imp'] }\ngrades.ogre = 99",
        ),
    ]);
    assert_eq!(kinds(&campaign), ["Imp".into()].into());
    let grade = |name: &str| {
        let (&id, _) = campaign
            .monsters
            .iter()
            .find(|(_, it)| it.name == name)
            .unwrap();
        u16::from(Foe::new(&campaign, MonsterId(id)).grade)
    };
    assert_eq!((grade("Imp"), grade("Ogre")), (MITE, 99));
}

#[test]
fn there_is_no_fight_without_monsters_or_without_a_party() {
    let bare = support::campaign(&[]);
    assert!(meet(&bare, game(&bare, 1), Encounter::default()).is_over());
    let campaign = plain();
    let mut nobody = game(&campaign, 1);
    nobody.world.party.clear();
    assert!(meet(&campaign, nobody, band(&[OAF])).is_over());
}

#[test]
fn the_encounter_shows_the_leader_the_field_and_the_reserves() {
    let campaign = plain();
    let crowd = Encounter {
        reserve: MITE,
        reserve_count: 7,
        ..band(&[OAF; 10])
    };
    let fight = meet(&campaign, game(&campaign, 1), crowd);
    assert!(fight.cues().contains(&Cue::CloseUp(2)));
    assert!(fight.screen().contains("J) Oaf") && fight.screen().contains("+7 Mite"));
}

#[test]
fn thieves_surprise_monsters_and_a_guard_dog_prevents_the_reverse() {
    let campaign = plain();
    let happens = |side, thievery, guard_dog| {
        (0..100).any(|seed| {
            let mut game = game(&campaign, seed);
            game.world.guard_dog = guard_dog;
            game.each_member(|member| member.thievery = thievery);
            Battle::meet(&mut game, &campaign, &band(&[OAF]));
            Surprise::of(&game) == Some(side)
        })
    };
    assert!(happens(Surprise::Party, 40, 0) && !happens(Surprise::Party, 0, 0));
    assert!(happens(Surprise::Monsters, 0, 0) && !happens(Surprise::Monsters, 0, 1));
}

#[test]
fn a_surprised_party_has_no_choice() {
    let campaign = plain();
    let mut game = game(&campaign, 1);
    game.world.surprise = Surprise::Monsters as u8;
    let mut fight = meet(&campaign, game, band(&[OAF]));
    assert_eq!(fight.prompt(), Prompt::AnyKey);
    assert!(fight.keys("H").screen().contains("B Block"));
}

#[test]
fn running_leads_to_the_safe_tile_and_leaves_the_helpless_dead() {
    let campaign = plain();
    let mut game = game(&campaign, 1);
    game.world.surprise = Surprise::Party as u8;
    game.member_mut(0).unwrap().condition = Condition::PARALYSED;
    let mut fight = meet(&campaign, game, band(&[OAF]));
    assert!(fight.keys(" R").is_over());
    let game = fight.game();
    assert_eq!(
        game.place().tile,
        campaign.maps[&game.place().map].attributes.safe_tile
    );
    assert_eq!(
        (game.world.battles_lost, first(&game).condition),
        (1, Condition::DEAD)
    );
}

#[test]
fn hiding_takes_thievery_and_clears_the_tile() {
    let campaign = plain();
    for (thievery, hides) in [(0, false), (200, true)] {
        let mut game = game(&campaign, 1);
        game.world.surprise = Surprise::Party as u8;
        game.each_member(|member| member.thievery = thievery);
        let mut fight = meet(&campaign, game, band(&[OAF]));
        assert_eq!(fight.keys(" H").is_over(), hides);
        assert_eq!(fight.game().square_cleared, hides);
    }
}

#[test]
fn a_bribe_is_paid_only_if_it_is_taken() {
    let campaign = plain();
    let paid = |monster, keys, goods| {
        let outcomes = (0..12).map(|seed| {
            let mut game = game(&campaign, seed);
            game.each_member(|member| (member.gold, member.gems, member.food) = (30, 30, 30));
            let mut fight = meet(&campaign, game, band(&[monster]));
            let paid = 180 - fight.keys(keys).game().total(goods);
            assert_eq!(fight.is_over(), paid > 0);
            paid
        });
        outcomes.max().unwrap()
    };
    assert_eq!(paid(OAF, "B120\r", Goods::Food), 20);
    assert_eq!(paid(OAF, "B25\r", Goods::Gold), 5);
    assert_eq!(paid(OAF, "B325\r", Goods::Gems), 25);
    assert_eq!(paid(OAF, "B319\r", Goods::Gems), 0, "less than its grade");
    assert_eq!(
        paid(OAF, "B2999\r", Goods::Gold),
        0,
        "more than the party has"
    );
    assert_eq!(paid(MITE, "B250\r", Goods::Gold), 0, "it takes no bribes");
}

#[test]
fn a_bribe_can_be_called_off() {
    let campaign = plain();
    let mut fight = meet(&campaign, game(&campaign, 1), band(&[OAF]));
    for keys in ["B\x1B", "B2\x1B", "B2\r", "x", "\x1B"] {
        assert!(fight.keys(keys).screen().contains("H Hide"), "{keys:?}");
    }
}
