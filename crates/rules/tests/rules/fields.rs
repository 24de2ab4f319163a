//! The opcodes that read and write characters' fields.

use crate::{HIRELING, deal, each, game_of, run, trio};

#[test]
fn reading_masks_and_joins_the_bytes() {
    let mut game = game_of(&[3, 1, HIRELING + 1]);
    deal(&mut game, [1, 2, 12], |member, food| member.food = food);
    game.characters[1].gold = 0x0A0B;
    for (operands, expected) in [
        ("everyone food", 15),
        ("everyone food 6", 6),
        ("member2 food", 2),
        ("member8 food", 1),
        ("member2 gold", 0x0B),
        ("member2 gold_byte_2", 0x0A),
        ("member3 roster_index", 25),
        ("member3 hireling", 0x80),
        ("member1 hireling", 3),
    ] {
        assert_eq!(
            run(&mut game, &format!("read_field {operands}")),
            expected,
            "{operands}"
        );
    }
}

#[test]
fn writing_keeps_some_bits_sets_others_and_clears_the_condition() {
    let mut game = trio();
    game.registers.condition = 9;
    assert_eq!(run(&mut game, "write_field from_cond everyone food 0 0"), 0);
    run(
        &mut game,
        "write_field member2 food 0x0C 0x20; member8.food = 4; write_field member3 roster_index 0 7",
    );
    assert_eq!(each(&game, |member| member.food), [4, 0x28, 9]);
    assert_eq!(game.world.party, [0, 1, 2]);
}

#[test]
fn the_chosen_member_is_at_first_the_one_in_the_condition() {
    for (chosen, condition, food, settled) in [
        (Some(3), 2, [0, 0, 6], Some(3)),
        (None, 2, [0, 6, 0], Some(2)),
        (None, 7, [6, 0, 0], Some(1)),
    ] {
        let mut game = trio();
        (game.registers.chosen, game.registers.condition) = (chosen, condition);
        run(&mut game, "chosen.food = 5; chosen.food += 1");
        assert_eq!(each(&game, |member| member.food), food);
        assert_eq!(game.registers.chosen, settled);
    }
}

#[test]
fn adding_carries_and_stops_at_the_most_that_a_field_holds() {
    let mut game = game_of(&[0, 1]);
    let rich = &mut game.characters[1];
    (rich.food, rich.gems, rich.gold) = (200, 65_500, u32::MAX - 1);
    let statements = "everyone.food += 100; everyone.gems += 300; everyone.gold += 70000";
    assert_eq!(run(&mut game, statements), 1);
    let owned = each(&game, |member| (member.food, member.gems, member.gold));
    assert_eq!(owned, [(100, 300, 70_000), (u8::MAX, u16::MAX, u32::MAX)]);
}

#[test]
fn an_amount_comes_from_the_condition_unless_that_is_zero() {
    for (condition, food) in [(7, 7), (0, 3)] {
        let mut game = trio();
        game.registers.condition = condition;
        run(&mut game, "add_field from_cond member1 food 3");
        assert_eq!(each(&game, |member| member.food), [food, 0, 0]);
    }
}

#[test]
fn subtracting_stops_at_the_first_who_falls_short() {
    let mut game = trio();
    deal(&mut game, [300, 4, 300], |member, gems| member.gems = gems);
    assert_eq!(run(&mut game, "everyone.gems -= 50"), 0);
    assert_eq!(run(&mut game, "member2.gems -= 4"), 1);
    assert_eq!(run(&mut game, "member8.gems -= 4"), 1);
    assert_eq!(each(&game, |member| member.gems), [250, 0, 300]);
}
