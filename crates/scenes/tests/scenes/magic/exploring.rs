//! The spells that need no monster.

use middlegate_formats::{Alignment, Condition, Facing, World};
use middlegate_rules::Rng;
use middlegate_rules::magic::{Outcome, Refusal, Target};

use super::{CROWN, LUMP, SORCERER, Trial, WAND, id, item, place};

const FIRST: Target = Target::Index(0);

#[test]
fn party_spells_set_their_own_part_of_the_world() {
    type Read = fn(&World) -> u8;
    let spells: [(&str, Read, u8); 20] = [
        ("light", |world| world.light, 2),
        ("cleric_light", |world| world.light, 2),
        ("lasting_light", |world| world.light, 40),
        ("eagle_eye", |world| world.eagle_eye, 100),
        ("wizard_eye", |world| world.wizard_eye, 100),
        ("levitate", |world| world.levitate, 2),
        ("walk_on_water", |world| world.walk_on_water, 1),
        ("guard_dog", |world| world.guard_dog, 2),
        ("shelter", |world| world.shelter, 2),
        ("protection_from_magic", |world| world.magic, 20),
        ("protection_from_elements", |world| world.forces, 30),
        ("air_transmutation", |world| world.transmutations.air, 1),
        ("earth_transmutation", |world| world.transmutations.earth, 1),
        ("water_transmutation", |world| world.transmutations.water, 1),
        ("fire_transmutation", |world| world.transmutations.fire, 1),
        ("bless", |world| world.bless, 2),
        ("invisibility", |world| world.invisibility, 2),
        ("shield", |world| world.shield, 2),
        ("power_shield", |world| world.power_shield, 2),
        ("holy_bonus", |world| world.holy_bonus, 10),
    ];
    for (index, (name, read, after_two)) in spells.into_iter().enumerate() {
        let mut trial = match index {
            ..15 => Trial::exploring(),
            _ => Trial::fighting(LUMP, 1),
        };
        assert!(trial.works(name, Target::None) && trial.works(name, Target::None));
        assert_eq!(read(&trial.game.world), after_two, "{name}");
    }
}

#[test]
fn an_eye_stops_growing_near_the_top() {
    let mut trial = Trial::exploring();
    for (before, after) in [(241, 251), (250, 250), (251, 255)] {
        trial.game.world.wizard_eye = before;
        trial.cast("wizard_eye", Target::None);
        assert_eq!(trial.game.world.wizard_eye, after);
    }
}

#[test]
fn a_spell_is_refused_at_the_wrong_time_or_place_or_price() {
    let refusal = |trial: &Trial, name| {
        let battle = trial.battle.as_ref();
        (trial
            .game
            .price_spell(&trial.campaign, battle, SORCERER, id(name)))
        .err()
    };
    let mut trial = Trial::exploring();
    assert_eq!(refusal(&trial, "sleep"), Some(Refusal::FightsOnly));
    assert_eq!(
        refusal(&Trial::fighting(LUMP, 1), "fly"),
        Some(Refusal::NotInFights)
    );
    trial.game.move_to(place(0, 0, 0));
    trial.map().attributes.roofs.set(place(0, 0, 0).tile, true);
    assert_eq!(refusal(&trial, "fly"), Some(Refusal::OutdoorsOnly));
    trial.member(SORCERER).spell_points = 29;
    assert_eq!(refusal(&trial, "wizard_eye"), Some(Refusal::Points));
    trial.member(SORCERER).gems = 1;
    assert_eq!(refusal(&trial, "wizard_eye"), Some(Refusal::Gems));
}

#[test]
fn a_smothered_spell_is_paid_for() {
    let mut trial = Trial::exploring();
    let tile = trial.game.place().tile;
    trial.map().map.set_forbids_magic(tile, true);
    assert!(matches!(
        trial.cast("wizard_eye", Target::None),
        Outcome::Smothered
    ));
    assert_eq!(trial.game.world.wizard_eye, 0);
    let caster = trial.member(SORCERER);
    assert_eq!((caster.spell_points, caster.gems), (970, 498));
}

#[test]
fn healing_brings_round_the_unconscious_but_not_the_dead() {
    let spells = [
        ("first_aid", 9..=9),
        ("cure_wounds", 16..=16),
        ("power_cure", 11..=101),
    ];
    for (name, healed) in spells {
        let mut trial = Trial::exploring();
        trial.member(0).condition = Condition::UNCONSCIOUS | Condition::POISONED;
        trial.member(1).condition = Condition::DEAD;
        trial.member(2).hit_points = 199;
        let worked = [0, 1, 2].map(|place| trial.works(name, Target::Index(place)));
        assert_eq!(worked, [true, false, true]);
        assert!(healed.contains(&trial.member(0).hit_points), "{name}");
        assert_eq!(trial.member(0).condition, Condition::POISONED);
        assert_eq!(trial.member(2).hit_points, 200);
    }
}

#[test]
fn each_cure_lifts_its_own_condition() {
    let (sick, well) = (
        Condition::POISONED | Condition::DISEASED,
        Condition::empty(),
    );
    for (name, before, after) in [
        ("awaken", Condition::ASLEEP | sick, sick),
        (
            "cleric_awaken",
            Condition::ERADICATED,
            Condition::ERADICATED,
        ),
        ("cure_poison", sick, Condition::DISEASED),
        ("cure_disease", sick, Condition::POISONED),
        ("remove_condition", sick | Condition::PARALYSED, well),
        ("remove_condition", Condition::DEAD, Condition::DEAD),
        ("stone_to_flesh", Condition::STONE, well),
        ("stone_to_flesh", Condition::DEAD, Condition::DEAD),
        ("raise_dead", Condition::STONE, Condition::STONE),
        ("resurrection", Condition::ERADICATED, well),
        ("resurrection", sick, sick),
    ] {
        let mut trial = Trial::exploring();
        trial.member(0).condition = before;
        trial.cast(name, FIRST);
        assert_eq!(trial.member(0).condition, after, "{name}");
    }
}

#[test]
fn coming_back_to_life_has_its_price() {
    let mut trial = Trial::exploring();
    let mut fates = Vec::new();
    for _ in 0..500 {
        trial.game = super::adepts(trial.game.rng.0);
        trial.member(0).condition = Condition::DEAD;
        trial.cast("raise_dead", FIRST);
        assert_eq!((trial.member(0).age, trial.member(SORCERER).age), (25, 34));
        fates.push(trial.member(0).condition);
    }
    let count = |fate| fates.iter().filter(|&&other| other == fate).count();
    assert!(count(Condition::empty()) > 420 && count(Condition::DEAD) > 20);
    assert!((1..20).contains(&count(Condition::ERADICATED)));

    trial.member(1).condition = Condition::DEAD;
    trial.cast("resurrection", Target::Index(1));
    let risen = trial.member(1);
    assert_eq!((risen.age, risen.lasting_stats.endurance), (27, 13));
}

#[test]
fn rejuvenate_takes_years_off_or_adds_them() {
    let mut trial = Trial::exploring();
    trial.game.rng = Rng(1);
    let results = [(); 20].map(|()| {
        trial.member(0).age = 40;
        let worked = trial.works("rejuvenate", FIRST);
        let ages = if worked { 30..=39 } else { 41..=50 };
        assert!(ages.contains(&trial.member(0).age));
        worked
    });
    assert!(results.contains(&true) && results.contains(&false));
}

#[test]
fn alignment_is_restored_and_food_is_made_up_to_a_point() {
    let mut trial = Trial::exploring();
    trial.member(0).alignment = Alignment::Evil;
    trial.cast("restore_alignment", FIRST);
    assert_eq!(trial.member(0).alignment, Alignment::Good);
    trial.member(SORCERER).food = 32;
    assert!(trial.works("create_food", Target::None));
    assert!(!trial.works("create_food", Target::None));
    assert_eq!(trial.member(SORCERER).food, 40);
}

#[test]
fn spells_on_items_keep_to_their_limits() {
    for (name, before, after) in [
        ("enchant_item", item(WAND, 0, 0x82), item(WAND, 0, 0x83)),
        ("enchant_item", item(WAND, 0, 0x3F), item(WAND, 0, 0x3F)),
        ("enchant_item", item(WAND, 0, 0xFE), item(WAND, 0, 0xFE)),
        ("uncurse_item", item(WAND, 4, 0xFF), item(WAND, 4, 0)),
        ("uncurse_item", item(WAND, 4, 3), item(WAND, 4, 3)),
        ("recharge_item", item(WAND, 0, 0), item(WAND, 0, 0)),
        ("recharge_item", item(WAND, 254, 0), item(WAND, 255, 0)),
    ] {
        let mut trial = Trial::exploring();
        trial.member(SORCERER).pack[0] = before;
        trial.member(SORCERER).spell_points = 5000;
        assert_eq!(trial.works(name, FIRST), before != after, "{name}");
        assert_eq!(trial.member(SORCERER).pack[0], after, "{name}");
    }
}

#[test]
fn enchanting_costs_by_the_plus_and_unique_items_cannot_be_copied() {
    let mut trial = Trial::exploring();
    trial.member(SORCERER).pack[..2].copy_from_slice(&[item(WAND, 2, 19), item(CROWN, 0, 0)]);
    assert!(trial.works("enchant_item", FIRST) && !trial.works("enchant_item", FIRST));
    assert_eq!(trial.member(SORCERER).spell_points, 50);
    assert!(trial.works("duplication", FIRST) && !trial.works("duplication", Target::Index(1)));
    assert_eq!(
        trial.member(SORCERER).pack[2..4],
        [item(WAND, 2, 20), item(0, 0, 0)]
    );
}

#[test]
fn travel_spells_arrive_unless_the_map_bans_them() {
    for (name, target, ban, arrival) in [
        ("teleport", Target::Steps(9), 0x10, place(0, 14, 2)),
        ("etherealize", Target::None, 0x20, place(0, 6, 2)),
        ("fly", Target::Sector(1, 1), 0x40, place(1, 7, 2)),
        ("town_portal", FIRST, 0x40, place(1, 7, 2)),
        ("natures_gate", Target::None, 0x40, place(1, 1, 1)),
        ("surface", Target::None, 0x40, place(1, 4, 4)),
        ("lloyds_beacon", Target::Beacon, 0x40, place(1, 5, 5)),
    ] {
        let mut trial = Trial::exploring();
        let start = trial.game.place();
        trial.game.move_to(place(1, 5, 5));
        trial.cast("lloyds_beacon", Target::SetBeacon);
        trial.game.move_to(start);
        trial.game.facing = Facing::West;
        let attributes = &mut trial.map().attributes;
        (attributes.surface_map, attributes.surface_tile) = (arrival.map, arrival.tile);
        attributes.flags = ban;
        assert!(!trial.works(name, target), "{name}");
        assert_eq!(trial.game.place(), start);
        trial.map().attributes.flags = !ban;
        assert!(trial.works(name, target), "{name}");
        assert_eq!(trial.game.place(), arrival, "{name}");
    }
}

#[test]
fn jump_needs_a_clear_way_and_the_gate_follows_the_day() {
    let mut trial = Trial::exploring();
    assert!(trial.works("jump", Target::None));
    assert_eq!(trial.game.place(), place(0, 7, 4));
    trial.game.facing = Facing::West;
    assert!(!trial.works("jump", Target::None));
    assert!(!trial.works("surface", Target::None));

    trial.game.world.days = [2; World::ERAS];
    trial.cast("natures_gate", Target::None);
    assert_eq!(
        (trial.game.place(), trial.game.world.era),
        (place(1, 2, 2), 3)
    );
}
