//! The other opcodes' effects.

use std::collections::BTreeSet;

use middlegate_formats::{Class, ItemId, ItemSlot, Race, Sex, Skill};
use middlegate_rules::{Game, Loot, Rng};

use crate::{deal, each, item, place, run, trio};

/// Checks the condition that each script leaves, whatever it was before.
#[track_caller]
fn assert_conditions(game: &mut Game, cases: &[(&str, u8)]) {
    for &(statements, expected) in cases {
        game.registers.condition = 99;
        assert_eq!(run(game, statements), expected, "{statements}");
    }
}

#[test]
fn items_are_given_found_and_taken() {
    let mut game = trio();
    game.characters[2].worn[4] = item(8);
    let cases = [
        ("has_item 300", 0),
        ("give_item 300 charges 2 bonus 3; has_item 300", 1),
        ("give_item from_cond 0; take_item 99", 1),
        ("has_item 8", 1),
        ("take_item 8", 0),
        ("has_item 65536", 0),
    ];
    assert_conditions(&mut game, &cases);
    let given = ItemSlot {
        id: ItemId(300),
        charges: 2,
        bonus: 3,
    };
    assert_eq!(game.characters[0].pack[..2], [given, item(0)]);
    game.each_member(|member| member.pack.fill(item(1)));
    assert_conditions(&mut game, &[("give_item 5", 0)]);
    assert_eq!(game.loot.items[0], item(5));
}

#[test]
fn treasure_replaces_the_loot() {
    let mut game = trio();
    run(
        &mut game,
        "treasure item1 9; treasure gold 70000 gems 300 item2 4 charges2 5 bonus2 6 item3 7",
    );
    let second = ItemSlot {
        id: ItemId(4),
        charges: 5,
        bonus: 6,
    };
    assert_eq!(
        game.loot,
        Loot {
            mode: Loot::LOOSE,
            gold: 70_000,
            gems: 300,
            items: [item(0), second, item(7)]
        }
    );
}

#[test]
fn variables_are_set_read_and_compared() {
    let cases = [
        ("set_var quest_1 5", 99),
        ("read_var quest_1; at_least 5", 5),
        ("read_var quest_1; at_least 6", 0),
        ("set_var 70000 8; read_var 70000", 8),
    ];
    assert_conditions(&mut trio(), &cases);
}

#[test]
fn a_roll_is_the_generators() {
    let mut game = trio();
    game.rng = Rng(72);
    assert_conditions(
        &mut game,
        &[("roll 1", 1), ("roll 0", 1), ("roll 100", 101)],
    );
}

#[test]
fn dates_are_tested_in_the_present_era_but_years_are_added_to_the_last() {
    let mut game = trio();
    (game.world.era, game.world.days[3], game.world.years[9]) = (3, 21, 900);
    let cases = [
        ("in_era 3 3", 1),
        ("in_era 4 9", 0),
        ("in_era 9 0", 0),
        ("in_days 21 21", 1),
        ("in_days 1 20", 0),
        ("in_days 181 0", 1),
        ("in_days 182 0", 0),
        ("add_years 200", 99),
    ];
    assert_conditions(&mut game, &cases);
    assert_eq!((game.year(), game.world.years[9]), (0, 1100));
}

#[test]
fn payments_say_whether_they_were_made() {
    let mut game = trio();
    game.each_member(|member| (member.gold, member.gems) = (100, 10));
    let cases = [
        ("pay_gold 301", 0),
        ("pay_gold 270", 1),
        ("pay_gems 31", 0),
        ("pay_gems 24", 1),
    ];
    assert_conditions(&mut game, &cases);
    assert_eq!(
        each(&game, |member| (member.gold, member.gems)),
        [(10, 2); 3]
    );
}

#[test]
fn the_party_is_tested_for_class_race_sex_and_skills() {
    let mut game = trio();
    game.each_member(|member| member.race = Race::Dwarf);
    game.characters[1].class = Class::Cleric;
    game.characters[2].sex = Sex::Female;
    deal(&mut game, [Skill::Hero; 2], |member, skill| {
        member.skills[1] = skill
    });
    let cases = [
        ("party_is value 0 other 3", 1),
        ("party_is value 3 other 3", 0),
        ("party_is anyone value 3", 1),
        ("party_is anyone value 4 other 3", 0),
        ("party_is race value 2", 1),
        ("party_is race anyone value 0", 0),
        ("party_is sex value 1 other 0", 0),
        ("party_is sex anyone value 1", 1),
        ("count_skill hero", 2),
        ("count_skill linguist", 0),
    ];
    assert_conditions(&mut game, &cases);
}

#[test]
fn spells_are_taught_to_their_own_school() {
    let mut game = crate::game_of(&[0, 1, 2, 3, 4]);
    deal(&mut game, Class::ALL[..5].iter(), |member, &class| {
        member.class = class
    });
    run(
        &mut game,
        "teach_spells 110 1; teach_spells 110 4; teach_spells clerical 115 2",
    );
    run(&mut game, "teach_spells 109 8; teach_spells 116 8");
    let (sorcery, prayer) = ([5, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 2]);
    assert_eq!(
        each(&game, |member| member.spell_book),
        [[0; 6], prayer, sorcery, prayer, sorcery]
    );
}

#[test]
fn an_answer_matches_in_any_case_but_only_whole() {
    let mut game = trio();
    game.registers.answer = "Crumpet".into();
    assert_conditions(
        &mut game,
        &[(r#"answer_is "CRUMPET""#, 1), (r#"answer_is "CRUMP""#, 0)],
    );
}

#[test]
fn damage_goes_to_the_members_named() {
    let mut game = trio();
    game.registers.condition = 3;
    run(
        &mut game,
        "damage everyone 1; damage member2 2; damage member8 4; damage from_cond chosen 0",
    );
    assert_eq!(each(&game, |member| member.hit_points), [15, 17, 16]);
}

#[test]
fn a_teleport_rolls_only_for_what_is_random() {
    let mut game = trio();
    run(&mut game, "teleport 300 (7, 3)");
    assert_eq!((game.place(), game.rng), (place(300, 7, 3), Rng(1)));
    run(&mut game, "teleport 65536 (7, 3)");
    assert_ne!(game.place().map.0, 0);

    run(&mut game, "teleport random_tile 5 (7, 3)");
    let mut rng = Rng(1);
    let tile = rng.roll(1, 255) as u8;
    assert_eq!(
        (game.place(), game.rng),
        (place(5, tile % 16, tile / 16), rng)
    );
}

#[test]
fn a_random_map_is_rolled_before_its_tile_and_lies_outdoors() {
    let mut game = trio();
    let maps = (0..200).map(|_| {
        let mut rng = game.rng;
        run(&mut game, "teleport random_map 0 (0, 0)");
        rng.roll(1, 20);
        assert_eq!(game.place().tile.to_byte(), rng.roll(1, 255) as u8);
        game.place().map.0
    });
    assert_eq!(BTreeSet::from_iter(maps), (6..=16).chain(33..=41).collect());
}
