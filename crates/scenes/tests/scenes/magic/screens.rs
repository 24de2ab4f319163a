//! Choosing and aiming spells by the original's keys.

use middlegate_formats::{Condition, SpellId};
use middlegate_rules::Game;
use middlegate_rules::combat::Battle;
use middlegate_scenes::magic::{
    cast, cast_in_fight, spell_name, spell_summary, use_item, use_item_in_fight,
};
use middlegate_stage::{Rehearsal, Stage};

use super::{
    CAMPAIGN, CLERIC, GHOST, GOLEM, LUMP, POTION, ROD, SORCERER, Trial, WAND, adepts, item, place,
};
use crate::support::{self, play_at_random, rehearse};

fn book(game: Game, caster: usize) -> Rehearsal {
    rehearse!(CAMPAIGN, game, |stage| cast(stage, caster))
}

/// Offers a spell until a turn is spent, and then an item.
async fn two_turns(stage: &mut Stage, mut battle: Battle, caster: usize) {
    while !cast_in_fight(stage, &mut battle, caster).await {}
    if battle.count() > 0 {
        use_item_in_fight(stage, &mut battle, caster).await;
    }
}

fn fight(trial: Trial, caster: usize) -> Rehearsal {
    let battle = trial.battle.unwrap();
    rehearse!(trial.campaign, trial.game, |stage| two_turns(
        stage, battle, caster
    ))
}

fn points(play: &Rehearsal, caster: usize) -> u16 {
    play.game().member(caster).unwrap().spell_points
}

#[test]
fn a_campaign_with_no_tables_has_every_spell_named_described_and_priced() {
    let campaign = support::campaign(&[]);
    for spell in (0..96).map(SpellId) {
        assert!((2..=24).contains(&spell_name(&campaign, spell).len()));
        assert!((2..=35).contains(&spell_summary(&campaign, spell).len()));
        assert!(campaign.spell(spell).is_some());
    }
}

#[test]
fn the_book_lists_and_takes_only_what_the_caster_knows() {
    let mut game = support::game(&CAMPAIGN, 1);
    game.member_mut(0).unwrap().hit_points = 2;
    let mut play = book(game, CLERIC);
    assert!(play.keys("2").screen().contains("which level"));
    let screen = play.keys("16").screen();
    for text in [
        "4 First Aid",
        "1 SP",
        "Heals 8 hit points",
        "Any time",
        "In fights",
    ] {
        assert!(screen.contains(text), "{screen}");
    }
    assert!(!screen.contains("Power Cure"));
    assert!(play.keys("471").is_over());
    assert_eq!(
        (
            play.game().member(0).unwrap().hit_points,
            points(&play, CLERIC)
        ),
        (10, 5)
    );
}

#[test]
fn escape_is_free_until_the_spell_is_under_way() {
    for (keys, left) in [
        ("\x1B", 1000),
        ("5\x1B", 1000),
        ("55\x1B", 1000),
        ("55\r\x1B", 995),
    ] {
        let mut play = book(adepts(1), SORCERER);
        assert!(play.keys(keys).is_over());
        assert_eq!(
            (points(&play, SORCERER), play.game().place()),
            (left, place(0, 7, 2))
        );
    }
}

#[test]
fn journeys_are_steered_by_keys() {
    for (caster, keys, arrival) in [
        (SORCERER, "32\rcb32", place(1, 7, 2)),
        (SORCERER, "55\r3", place(0, 7, 5)),
        (CLERIC, "84\r21", place(1, 7, 2)),
    ] {
        assert_eq!(book(adepts(1), caster).keys(keys).game().place(), arrival);
    }
}

#[test]
fn spells_of_knowledge_show_a_page_and_wait() {
    let mut game = adepts(1);
    game.member_mut(SORCERER).unwrap().pack[0] = item(WAND, 37, 0);
    let mut play = book(game.clone(), SORCERER);
    assert!(play.keys("12\r").screen().contains(" 37"));
    assert!(play.keys("x").is_over());

    let mut play = book(game, SORCERER);
    assert!(play.keys("16\rx").screen().contains("Tallowmere"));
    assert!(play.keys("\x1B").is_over());

    let mut play = fight(Trial::fighting(GOLEM, 2), SORCERER);
    assert!(play.keys("23b").screen().contains("Golem: 500 HP"));
}

#[test]
fn a_refused_spell_keeps_the_turn_and_an_item_casts_at_once_and_for_nothing() {
    let mut trial = Trial::fighting(LUMP, 1);
    trial.member(SORCERER).pack[1] = item(ROD, 5, 0);
    let mut play = fight(trial, SORCERER);
    assert!(play.keys("15").take_paused_screens()[0].contains("no use in a fight"));
    assert!(play.keys("14\r").take_paused_screens()[0].contains("Lump takes"));
    assert!(play.keys("ab").take_paused_screens()[0].contains("Lump takes"));
    assert_eq!(points(&play, SORCERER), 999);
}

#[test]
fn no_answers_panic_or_strand_the_player() {
    for seed in 0..150_u32 {
        let pick = |count: u32| (seed.wrapping_mul(0x9E37_79B9) >> 8) % count;
        let monster = [LUMP, GHOST, GOLEM, 4096][pick(4) as usize];
        let mut trial = Trial::fighting(monster, [1, 3, 10, 11, 255][pick(5) as usize]);
        trial.game.rng.0 = seed;
        trial.game.world.party = [4, 5, 0, 1][pick(3).min(1) as usize..].to_vec();
        trial.game.world.party.truncate(1 + pick(7) as usize);
        trial.game.each_member(|member| {
            member.level = [0, 1, 255][pick(11) as usize % 3];
            member.spell_level = 1 + pick(13) as u8;
            member.condition = Condition::from_bits_retain(pick(257) as u8);
            member.pack =
                [WAND, ROD, POTION, 5000, ROD, 0].map(|id| item(id, 1, pick(251) as u8 + 5));
        });
        let mut play = match seed % 5 {
            0 => rehearse!(CAMPAIGN, trial.game, |stage| use_item(stage, 0)),
            1 | 2 => book(trial.game, 0),
            _ => fight(trial, 0),
        };
        play_at_random(&mut play, seed, 30);
    }
}
