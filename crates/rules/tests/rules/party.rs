//! The party's purse, packs and wounds.

use middlegate_formats::{Condition, ItemId, Skill};
use middlegate_rules::{Rng, is_alive, is_standing};

use crate::{HIRELING, deal, each, game_of, item, place, trio};

#[test]
fn gold_is_pooled_and_shared_without_touching_wages() {
    let mut game = game_of(&[HIRELING, 2, 0]);
    deal(&mut game, [500, 1, 20], |member, gold| member.gold = gold);
    for (price, paid, left) in [
        (22, false, [500, 1, 20]),
        (10, true, [500, 6, 5]),
        (11, true, [500, 0, 0]),
    ] {
        assert_eq!(game.pay_gold(price), paid);
        assert_eq!(each(&game, |member| member.gold), left);
    }
}

#[test]
fn hirelings_share_gems_but_do_not_pay_with_theirs() {
    let mut game = game_of(&[HIRELING, 2, 0]);
    deal(&mut game, [9, 1, 4], |member, gems| member.gems = gems);
    for (price, paid, left) in [(6, false, [9, 1, 4]), (3, true, [3, 5, 3])] {
        assert_eq!(game.pay_gems(price), paid);
        assert_eq!(each(&game, |member| member.gems), left);
    }
}

#[test]
fn full_purses_do_not_overflow() {
    let mut game = trio();
    game.each_member(|member| (member.gold, member.gems) = (u32::MAX, u16::MAX));
    assert!(game.pay_gold(1) && game.pay_gems(1));
    let short = each(&game, |member| {
        (u32::MAX - member.gold, u16::MAX - member.gems)
    });
    assert_eq!(short, [(0, 0), (1, 1), (1, 1)]);
}

#[test]
fn a_party_without_owners_can_pay_only_nothing() {
    for party in [&[][..], &[HIRELING]] {
        let mut game = game_of(party);
        game.each_member(|member| (member.gold, member.gems) = (9, 9));
        let before = game.clone();
        assert!(!game.pay_gold(1) && !game.pay_gems(1) && game.pay_gold(0) && game.pay_gems(0));
        assert_eq!(game, before);
    }
}

#[test]
fn items_fill_packs_in_marching_order_and_then_the_loot() {
    let mut game = game_of(&[5, 0]);
    let packed = Vec::from_iter((1..=16).map(|id| game.give_item(item(id))));
    assert_eq!(packed, [[true; 12].as_slice(), &[false; 4]].concat());
    assert_eq!(game.characters[5].pack, [1, 2, 3, 4, 5, 6].map(item));
    assert_eq!(game.loot.items, [13, 14, 16].map(item));
}

#[test]
fn taking_an_item_closes_the_gap_and_spares_worn_ones() {
    let mut game = trio();
    game.characters[0].worn[0] = item(2);
    game.characters[1].pack = [1, 2, 3, 2, 5, 6].map(item);
    assert!(game.take_item(ItemId(2)));
    assert_eq!(game.characters[1].pack, [1, 3, 2, 5, 6, 0].map(item));
    assert!(game.take_item(ItemId(2)) && !game.take_item(ItemId(2)));
}

#[test]
fn conditions_decide_who_lives_stands_and_uses_skills() {
    for (condition, alive, standing) in [
        (Condition::ASLEEP | Condition::POISONED, true, true),
        (Condition::PARALYSED, true, false),
        (Condition::UNCONSCIOUS, true, false),
        (Condition::DEAD, false, false),
        (Condition::STONE, false, false),
        (Condition::ERADICATED, false, false),
    ] {
        let mut game = game_of(&[0]);
        game.characters[0].condition = condition;
        game.characters[0].skills = [Skill::Hero; 2];
        let member = &game.characters[0];
        assert_eq!((is_alive(member), is_standing(member)), (alive, standing));
        assert_eq!(game.is_wiped_out(), !standing);
        assert_eq!(game.count_skill(Skill::Hero), 2 * u8::from(alive));
    }
}

#[test]
fn a_shock_wakes_then_fells_then_kills() {
    let mut game = game_of(&[0]);
    game.characters[0].condition = Condition::ASLEEP | Condition::CURSED;
    for (damage, hit_points, condition) in [
        (0, 20, Condition::ASLEEP | Condition::CURSED),
        (19, 1, Condition::CURSED),
        (1, 0, Condition::CURSED | Condition::UNCONSCIOUS),
        (1, 0, Condition::DEAD),
    ] {
        game.shock(0, damage);
        assert_eq!(
            each(&game, |member| (member.hit_points, member.condition)),
            [(hit_points, condition)]
        );
    }
    let before = game.clone();
    game.shock(0, 5);
    game.shock(1, 5);
    assert_eq!(game, before, "the dead and the absent do not even roll");
}

#[test]
fn resistance_and_forces_quarter_a_shock() {
    let roll = Rng(1).roll(1, 100) as u8;
    for (resistance, forces, left) in [(roll - 2, 1, 9), (roll - 1, 1, 18), (255, 1, 18)] {
        let mut game = trio();
        game.characters[0].resistances.electricity = resistance;
        game.world.forces = forces;
        game.shock(0, 11);
        assert_eq!(game.characters[0].hit_points, left);
    }
}

#[test]
fn those_who_cannot_flee_die() {
    let mut game = trio();
    let conditions = [Condition::POISONED, Condition::ASLEEP, Condition::STONE];
    deal(&mut game, conditions, |member, condition| {
        member.condition = condition
    });
    game.flee(place(1, 9, 9).tile);
    assert_eq!((game.place(), game.world.battles_lost), (place(1, 9, 9), 1));
    assert_eq!(
        each(&game, |member| member.condition),
        [Condition::POISONED, Condition::DEAD, Condition::DEAD]
    );
}

#[test]
fn lasting_values_replace_the_current_ones() {
    let mut game = game_of(&[0]);
    let member = &mut game.characters[0];
    (
        member.lasting_stats.endurance,
        member.lasting_level,
        member.lasting_spell_level,
    ) = (9, 5, 3);
    member.stats.might = 200;
    game.restore_lasting_values();
    let member = &game.characters[0];
    assert_eq!(
        (
            member.stats.might,
            member.stats.endurance,
            member.level,
            member.spell_level
        ),
        (0, 9, 5, 3)
    );
}
