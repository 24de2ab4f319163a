//! The spells that work on monsters or on the course of a fight.

use middlegate_formats::Condition;
use middlegate_rules::combat::Afflictions;
use middlegate_rules::magic::{Fate, Outcome, Target, suffer_encasement};

use super::{EMBER, GHOST, GOLEM, LUMP, SORCERER, TITAN, Trial};

/// The nearest monster that is out of melee.
const THIRD: Target = Target::Index(2);

fn fates(trial: &mut Trial, name: &str, target: Target) -> Vec<Fate> {
    match trial.cast(name, target) {
        Outcome::Hits(hits) => hits.iter().map(|hit| hit.fate).collect(),
        other => panic!("{name}: {other:?}"),
    }
}

/// A full field and reserves, none of whom can save themselves.
fn helpless(monster: u16) -> Trial {
    let mut trial = Trial::fighting(monster, 15);
    let foes = &mut trial.battle.as_mut().unwrap().foes;
    foes.iter_mut().for_each(|foe| foe.grade = 0);
    trial
}

#[test]
fn damage_falls_on_the_right_number_of_monsters() {
    for (name, count, damage) in [
        ("energy_blast", 1, 20..=60),
        ("flame_arrow", 1, 4..=8),
        ("electric_arrow", 1, 8..=16),
        ("acid_stream", 1, 40..=80),
        ("lightning_bolt", 4, 20..=60),
        ("cold_beam", 1, 60..=60),
        ("fire_ball", 6, 20..=60),
        ("disrupt", 1, 100..=100),
        ("sand_storm", 8, 20..=80),
        ("fantastic_freeze", 3, 100..=100),
        ("super_shock", 1, 200..=200),
        ("dancing_sword", 10, 20..=120),
        ("incinerate", 1, 200..=400),
        ("mega_volts", 10, 80..=160),
        ("meteor_shower", 11, 25..=45),
        ("implosion", 1, 1000..=1000),
        ("inferno", 10, 50..=200),
        ("star_burst", 11, 40..=200),
        ("pain", 1, 4..=15),
        ("cold_ray", 5, 25..=25),
        ("acid_spray", 3, 12..=60),
        ("deadly_swarm", 10, 8..=40),
        ("fiery_flail", 1, 255..=400),
        ("moon_ray", 10, 10..=100),
        ("mass_distortion", 2, 30000..=30000),
    ] {
        let mut trial = helpless(LUMP);
        trial.cast(name, THIRD);
        let losses = trial.battle().foes.iter().map(|foe| 60000 - foe.hit_points);
        let losses = Vec::from_iter(losses.filter(|&loss| loss > 0));
        assert_eq!(losses, vec![losses[0]; count], "{name}");
        assert!(damage.contains(&losses[0]), "{name}");
    }
}

#[test]
fn afflictions_fall_on_the_right_number_of_monsters() {
    for (name, count, affliction) in [
        ("sleep", 6, Afflictions::ASLEEP),
        ("web", 6, Afflictions::HELD),
        ("silence", 6, Afflictions::SILENCED),
        ("feeble_mind", 5, Afflictions::MINDLESS),
        ("apparition", 10, Afflictions::FRIGHTENED),
        ("weaken", 10, Afflictions::WEAKENED),
        ("immobilize", 5, Afflictions::HELD),
        ("paralyze", 10, Afflictions::HELD),
    ] {
        let mut trial = helpless(LUMP);
        trial.member(SORCERER).level = 2;
        trial.cast(name, THIRD);
        let foes = trial.battle().foes.iter();
        let afflicted = foes.filter(|foe| foe.afflictions == affliction);
        assert_eq!(afflicted.count(), count, "{name}");
    }
}

#[test]
fn an_encased_monster_suffers_each_turn() {
    for (element, damage) in [("air", 10), ("water", 20), ("earth", 40), ("fire", 80)] {
        let mut trial = helpless(LUMP);
        let name = format!("{element}_encasement");
        assert_eq!(
            fates(&mut trial, &name, THIRD),
            [Fate::Afflicted(Afflictions::ENCASED)]
        );
        let hit = suffer_encasement(&mut trial.game, trial.battle.as_mut().unwrap(), 2);
        assert_eq!(hit.unwrap().fate, Fate::Wounded(damage));
    }
}

#[test]
fn deadly_spells_go_on_to_whoever_steps_up() {
    for (name, left) in [
        ("fingers_of_death", 12),
        ("disintegration", 12),
        ("star_burst", 0),
    ] {
        let mut trial = helpless(GHOST);
        trial.cast(name, THIRD);
        assert_eq!(trial.battle().count(), left, "{name}");
    }
}

#[test]
fn prismatic_light_does_one_thing_to_all_and_not_always_the_same() {
    let mut seen = Vec::new();
    for seed in 0..100_u32 {
        let mut trial = helpless(LUMP);
        trial.game.rng.0 = seed.wrapping_mul(0x9E37_79B9);
        let fates = fates(&mut trial, "prismatic_light", Target::None);
        assert_eq!(fates, [fates[0]; 10]);
        if !seen.contains(&fates[0]) {
            seen.push(fates[0]);
        }
    }
    assert_eq!(seen.len(), 9);
}

#[test]
fn monsters_resist_are_immune_or_save_themselves() {
    for (monster, name, fate) in [
        (GOLEM, "implosion", Fate::Unaffected),
        (EMBER, "flame_arrow", Fate::Unaffected),
        (TITAN, "implosion", Fate::Wounded(500)),
        (TITAN, "disintegration", Fate::Wounded(50)),
        (TITAN, "sleep", Fate::Unaffected),
    ] {
        let fates = fates(&mut Trial::fighting(monster, 1), name, Target::Index(0));
        assert_eq!(fates, [fate], "{name}");
    }
}

#[test]
fn some_spells_fail_in_melee_and_still_cost() {
    for name in [
        "web",
        "fire_ball",
        "disrupt",
        "fantastic_freeze",
        "cold_ray",
        "acid_spray",
    ] {
        let mut trial = helpless(LUMP);
        assert!(!trial.works(name, Target::Index(1)), "{name}");
        assert!(trial.member(SORCERER).spell_points < 1000);
    }
}

#[test]
fn a_meteor_shower_costs_by_the_monster_and_a_moon_ray_heals() {
    let mut trial = helpless(LUMP);
    trial.cast("meteor_shower", Target::None);
    assert_eq!(trial.member(SORCERER).spell_points, 1000 - 8 - 15);
    trial.cast("moon_ray", Target::None);
    assert!(trial.game.members().all(|member| member.hit_points > 10));
}

#[test]
fn only_the_undead_are_turned_and_only_once() {
    assert!(!helpless(LUMP).works("holy_word", Target::None));
    let mut trial = helpless(GHOST);
    trial.cast("turn_undead", Target::None);
    assert!(!trial.works("holy_word", Target::None));
    assert_eq!(trial.battle().count(), 5);
    assert_eq!(
        fates(&mut helpless(GHOST), "holy_word", Target::None),
        [Fate::Destroyed; 15]
    );
}

#[test]
fn frenzy_passes_all_defences_and_fells_its_bearer() {
    let mut trial = Trial::fighting(GOLEM, 2);
    trial.member(0).melee.die = 8;
    assert_eq!(
        fates(&mut trial, "frenzy", Target::Index(0)),
        [Fate::Wounded(36); 2]
    );
    assert_eq!(trial.member(0).condition, Condition::UNCONSCIOUS);
    assert!(!trial.works("frenzy", Target::Index(1)));
}

#[test]
fn the_gods_intervene_once_and_heroism_lends_levels() {
    let mut trial = helpless(LUMP);
    trial.member(0).condition = Condition::DEAD;
    trial.member(1).condition = Condition::ERADICATED;
    assert!(trial.works("divine_intervention", Target::None));
    assert!(!trial.works("divine_intervention", Target::None));
    trial.cast("heroism", Target::Index(0));
    let hero = trial.member(0);
    assert_eq!(
        (hero.condition, hero.hit_points, hero.level),
        (Condition::empty(), 200, 16)
    );
    assert_eq!(trial.member(1).condition, Condition::ERADICATED);
    assert_eq!(trial.member(SORCERER).age, 38);
}

#[test]
fn a_map_can_ban_entrapment_and_time_distortion() {
    for (bans, expected) in [(0x01, (false, true)), (0x08, (true, false))] {
        let mut trial = helpless(LUMP);
        trial.map().attributes.flags = bans;
        trial.cast("entrapment", Target::None);
        trial.cast("time_distortion", Target::None);
        let magic = &trial.battle().magic;
        assert_eq!((magic.entrapped, magic.time_distorted), expected);
    }
}
