//! Bonuses, saving throws and defences.

use middlegate_formats::Attribute;
use middlegate_rules::Rng;
use middlegate_rules::character::{Goods, Harm, armour_class, saving_throw, stat_bonus};

use crate::{adventurer, deal, each, trio};

#[test]
fn a_statistic_gives_from_minus_three_to_nineteen() {
    let bonuses = [0, 4, 5, 13, 14, 250, 251, 255].map(stat_bonus);
    assert_eq!(bonuses, [-3, -3, -2, 0, 1, 18, 19, 19]);
}

#[test]
fn speed_adds_to_armour_but_never_takes_from_it() {
    let mut character = adventurer();
    character.gear_armour = 5;
    assert_eq!(armour_class(&character), 5);
    character.lasting_stats.speed = 18;
    assert_eq!(armour_class(&character), 8);
}

#[test]
fn level_helps_a_saving_throw_unless_luck_is_bad() {
    let saves = |level, luck| {
        let (mut character, mut rng) = (adventurer(), Rng(1));
        (character.lasting_level, character.lasting_stats.luck) = (level, luck);
        (0..1000)
            .filter(|_| saving_throw(&character, &mut rng))
            .count()
    };
    assert!((60..150).contains(&saves(1, 12)));
    assert!((720..830).contains(&saves(80, 12)));
    assert!((40..120).contains(&saves(80, 3)));
}

#[test]
fn magic_resistance_stops_only_magical_harm() {
    let mut game = trio();
    game.world.magic = 150;
    game.characters[2].resistances.cold = 150;
    for (place, magical) in [(0, true), (1, false), (2, false)] {
        let harm = Harm {
            damage: 12,
            magical,
            resisted_by: Some(Attribute::Cold),
            ..Harm::default()
        };
        assert_eq!(game.hurt(place, harm).unwrap().negated, magical);
    }
    assert_eq!(each(&game, |member| member.hit_points), [20, 8, 17]);
}

#[test]
fn gathering_loses_nothing_that_does_not_fit() {
    let mut game = trio();
    deal(&mut game, [40_000, 30_000, 5], |one, gems| one.gems = gems);
    assert!(game.gather(Goods::Gems, 2));
    assert_eq!(game.characters[2].gems, u16::MAX);
    assert_eq!(game.total(Goods::Gems), 70_005);
}

#[test]
fn a_wipe_out_is_counted() {
    let mut game = trio();
    game.fall();
    assert_eq!(game.world.deaths, 1);
}
