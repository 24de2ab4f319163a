//! What monsters do: blows, moves, powers and touches.

use middlegate_formats::{Condition, ItemId, ItemSlot, Power, Touch};
use middlegate_rules::combat::{Afflictions, Battle, Deed, Encasement, Fate};

use super::*;

/// The number of the first monster that [`bestiary`] makes. Its blows never miss.
const FIRST: u16 = 208;

/// Monsters from [`FIRST`] on, each with one of these keys.
fn bestiary(keys: impl IntoIterator<Item = String>) -> Arc<Campaign> {
    let entry = |(number, keys)| {
        format!(
            "[m{number}]\nnumber = {number}\nname = 'Fourteen Cells'\nhit_points = 40\n{keys}\n"
        )
    };
    let monsters: String = (FIRST..).zip(keys).map(entry).collect();
    let rules = format!(
        "monster_aim = {:?}\ntreasure = [{{ chance = 100, items = [1, 2, 3], reach = [1, 1, 1] }}]",
        [250; 16]
    );
    campaign(&[("monsters.toml", &monsters), ("rules/combat.toml", &rules)])
}

fn word(value: impl serde::Serialize) -> String {
    serde_json::to_string(&value).unwrap()
}

/// A party with something of everything to lose, and no resistances.
fn prey(campaign: &Campaign, seed: u32) -> Game {
    let mut game = game(campaign, seed);
    game.each_member(|member| {
        (member.gold, member.gems, member.food, member.age) = (1000, 50, 20, 30);
        (member.level, member.spell_level, member.spell_points) = (10, 3, 9);
        (member.hit_points, member.experience) = (5000, 500);
        (member.stats.might, member.lasting_stats.might) = (20, 20);
        member.resistances = Default::default();
        member.pack = [1, 77, 0, 0, 0, 0].map(|id| ItemSlot {
            id: ItemId(id),
            ..ItemSlot::default()
        });
    });
    game
}

fn engage(campaign: &Campaign, game: &mut Game, encounter: &Encounter) -> Battle {
    let mut battle = Battle::meet(game, campaign, encounter).unwrap();
    battle.engage(game, campaign);
    battle
}

/// The first turn of the monster at an index, for each of many seeds.
fn turns(
    campaign: &Campaign,
    encounter: Encounter,
    index: usize,
    prepare: impl Fn(&mut Game, &mut Battle),
) -> impl Iterator<Item = (Deed, Game, Battle)> {
    (0..40).map(move |seed| {
        let mut game = prey(campaign, seed);
        let mut battle = engage(campaign, &mut game, &encounter);
        prepare(&mut game, &mut battle);
        (battle.foe_turn(&mut game, campaign, index), game, battle)
    })
}

fn has_had_effect(touch: Touch, one: &Character, before: &Character) -> bool {
    let is = |condition| one.condition == condition;
    let ids = one.pack.map(|slot| slot.id.0);
    match touch {
        Touch::None => {
            *one == Character {
                hit_points: 4999,
                ..before.clone()
            }
        }
        Touch::StealsGold => one.gold == 744,
        Touch::StealsGems => one.gems == 49,
        Touch::Poison => is(Condition::POISONED),
        Touch::Disease => is(Condition::DISEASED),
        Touch::Sleep => is(Condition::ASLEEP),
        Touch::Curse => is(Condition::CURSED),
        Touch::Silence => is(Condition::SILENCED),
        Touch::Paralysis => is(Condition::PARALYSED),
        Touch::Collapse => is(Condition::UNCONSCIOUS) && one.hit_points > 0,
        Touch::Death => is(Condition::DEAD),
        Touch::Stone => is(Condition::STONE),
        Touch::Eradication => is(Condition::ERADICATED),
        Touch::StealsItem => ids[..2] == [77, 0],
        Touch::StealsBackpack => ids == [0; 6],
        Touch::StealsFood => one.food == 10,
        Touch::StealsAllFood => one.food == 0,
        Touch::StealsAllGold => one.gold == 0,
        Touch::StealsAllGems => one.gems == 0,
        Touch::StealsValuables => (one.food, one.gold, one.gems) == (0, 0, 0),
        Touch::Ages => one.age == 31,
        Touch::AgesGreatly => one.age == 35,
        Touch::DrainsStatistics1 => (one.stats.might, one.level) == (18, 8),
        Touch::DrainsStatistics2 => (one.stats.might, one.level) == (10, 5),
        Touch::DrainsStatistics3 => one.lasting_stats.might == 19,
        Touch::DrainsLevel1 => (one.stats.might, one.level) == (20, 8),
        Touch::DrainsLevel2 => (one.stats.might, one.level) == (20, 5),
        Touch::DrainsExperience => (400..480).contains(&one.experience),
        Touch::ScramblesItems => ids[..2] == [3, 77],
        Touch::DrainsSpellPoints => one.spell_points == 0,
        Touch::Assassinates => is(Condition::UNCONSCIOUS) && one.hit_points == 0,
        Touch::Random => !one.condition.is_empty(),
    }
}

#[test]
fn every_touch_has_its_effect() {
    let campaign = bestiary(Touch::ALL.iter().map(|it| format!("touch = {}", word(it))));
    let before = prey(&campaign, 0);
    for (number, &touch) in (FIRST..).zip(Touch::ALL) {
        let mut turns = turns(&campaign, band(&[number]), 0, |_, _| ());
        let works = turns.any(|(_, game, _)| {
            let mut pairs = game.members().zip(before.members());
            pairs.any(|(one, before)| has_had_effect(touch, one, before))
        });
        assert!(works, "{touch:?}");
    }
}

#[test]
fn resistance_keeps_a_touch_off_and_draining_too_much_kills() {
    let campaign =
        bestiary(["poison", "drains_level1"].map(|it| format!("touch = '{it}'\ncourage = 3")));
    let weaken = |game: &mut Game, _: &mut Battle| {
        game.each_member(|member| (member.resistances.poison, member.level) = (200, 1));
    };
    for (number, expected) in [(FIRST, 0), (FIRST + 1, Condition::DEAD.bits())] {
        for (_, game, _) in turns(&campaign, band(&[number]), 0, weaken) {
            assert_eq!(
                game.members().map(|one| one.condition.bits()).max(),
                Some(expected)
            );
        }
    }
}

fn power_bestiary() -> Arc<Campaign> {
    bestiary(
        Power::ALL
            .iter()
            .map(|it| format!("power = {}\npower_chance = 90\ncourage = 3", word(it))),
    )
}

#[test]
fn every_power_has_its_effect() {
    use Power::*;
    let campaign = power_bestiary();
    for (number, &power) in (FIRST..).zip(Power::ALL) {
        let works = turns(&campaign, band(&[number]), 0, |_, _| ()).any(|(deed, game, battle)| {
            let count =
                |test: &dyn Fn(&Character) -> bool| game.members().filter(|it| test(it)).count();
            let suffering = |condition| count(&|one| one.condition == condition);
            let hurt = count(&|one| one.hit_points < 5000);
            matches!(deed, Deed::UsedPower { .. })
                && match power {
                    Curses => game.world.cursed == 1,
                    Explodes | Frenzies => hurt > 1 && battle.foes.is_empty(),
                    Gazes => suffering(Condition::STONE) > 0,
                    Sleep => suffering(Condition::ASLEEP) > 0,
                    Silence => suffering(Condition::SILENCED) > 1,
                    Paralyze => suffering(Condition::PARALYSED) > 1,
                    FingersOfDeath => suffering(Condition::DEAD) == 1,
                    Disintegrate => suffering(Condition::ERADICATED) == 1,
                    DrainsMagic => count(&|one| one.spell_points == 0) == 6,
                    DrainsSpellLevel => count(&|one| one.spell_level == 2) == 6,
                    VaporizesValuables => count(&|one| one.gold == 0) == 6,
                    JugglesParty => hurt > 1 && !game.world.party.is_sorted(),
                    Implosion => count(&|one| one.hit_points == 4000) == 1,
                    EnergyBlast | SuperShock | Incinerate | Pain => hurt == 1,
                    LightningBolts | Fireballs | DancingSword | Inferno => hurt > 1,
                    SpraysPoison | SpraysAcid | BreathesFire | BreathesLightning | BreathesCold
                    | BreathesEnergy | BreathesGas | BreathesAcid | InvokesPower | Swarms => {
                        count(&|one| one.hit_points == 4960) > 1
                    }
                }
        });
        assert!(works, "{power:?}");
    }
}

#[test]
fn every_power_and_touch_is_worded() {
    let campaign = plain();
    let powers = Power::ALL.iter().map(|it| format!("power_{}", word(it)));
    let touches = Touch::ALL[1..31]
        .iter()
        .map(|it| format!("touch_{}", word(it)));
    for key in powers.chain(touches).map(|key| key.replace('"', "")) {
        assert!(campaign.wording.get(&key).contains("{}"), "{key}");
    }
}

#[test]
fn a_power_is_told_with_its_victims_and_runs_out() {
    let campaign = power_bestiary();
    let mut fight = meet(
        &campaign,
        prey(&campaign, 1),
        band(&[FIRST + Power::BreathesFire as u16]),
    );
    let told = fight.keys("ABBBBBB").take_paused_screens().concat();
    assert!(told.contains("Fourteen Cells breathes fire!") && told.contains("takes 40 damage"));
    assert!(!has_told(fight.keys(&"B".repeat(60)), "breathes"));
}

#[test]
fn resistance_and_shields_lessen_a_breath() {
    let campaign = power_bestiary();
    let protect = |game: &mut Game, _: &mut Battle| {
        (game.world.power_shield, game.world.forces) = (1, 60);
        game.each_member(|member| member.resistances.fire = 60);
    };
    let dragon = band(&[FIRST + Power::BreathesFire as u16]);
    let victims = turns(&campaign, dragon, 0, protect).flat_map(|(deed, ..)| match deed {
        Deed::UsedPower { victims, .. } => victims,
        _ => Vec::new(),
    });
    let damage = victims.filter_map(|victim| match victim.fate {
        Fate::Wounded(wound) => Some(wound.damage),
        _ => None,
    });
    assert_eq!(damage.max(), Some(5));
}

#[test]
fn afflictions_take_a_monsters_turn() {
    let campaign = power_bestiary();
    let suffered = Deed::Suffered {
        damage: 10,
        slain: false,
    };
    for (affliction, expected) in [
        (Afflictions::ASLEEP, Deed::Nothing),
        (Afflictions::HELD, Deed::Nothing),
        (Afflictions::MINDLESS, Deed::Wandered),
        (Afflictions::SILENCED, Deed::SpellFailed),
        (Afflictions::ENCASED, suffered),
    ] {
        let afflict = |_: &mut Game, battle: &mut Battle| {
            battle.foes[0].afflictions = affliction;
            battle.magic.encasement = Some(Encasement {
                damage: 20,
                element: None,
            });
        };
        let mut turns = turns(
            &campaign,
            band(&[FIRST + Power::Inferno as u16]),
            0,
            afflict,
        );
        assert!(turns.any(|(deed, ..)| deed == expected), "{affliction:?}");
    }
}

#[test]
fn cowards_run_from_a_mighty_party_unless_entrapped() {
    let campaign = bestiary(["courage = 0".into(), "courage = 1".into()]);
    let runs = |number, entrapped| {
        let mut turns = turns(&campaign, band(&[number]), 0, |_, it| {
            it.magic.entrapped = entrapped
        });
        turns.any(|(deed, _, battle)| deed == Deed::Fled && battle.foes.is_empty())
    };
    assert!(runs(FIRST, false) && !runs(FIRST, true) && !runs(FIRST + 1, false));
}

#[test]
fn monsters_out_of_reach_shoot_advance_call_friends_or_wait() {
    let keys = ["shoots", "advances", "calls_friends"];
    let campaign = bestiary(keys.map(|key| format!("{key} = true\ncourage = 3")));
    let last_of_ten = |number| {
        let mut encounter = Encounter {
            reserve: number,
            reserve_count: 4,
            ..band(&[OAF; 10])
        };
        encounter.monsters[9] = number;
        turns(&campaign, encounter, 9, |_, _| ())
    };
    let is_shot = |deed| matches!(deed, Deed::Assaulted(it) if it.manner.is_none());
    assert!(last_of_ten(FIRST).any(|(deed, ..)| is_shot(deed)));
    assert!(last_of_ten(FIRST + 1).all(|(.., battle)| battle.foes[0].id.0 == FIRST + 1));
    assert!(last_of_ten(OAF).all(|(deed, ..)| deed == Deed::Waited));
    for (deed, mut game, mut battle) in last_of_ten(FIRST + 2) {
        assert_eq!((deed, battle.count()), (Deed::CalledFriends, 18));
        assert_eq!(battle.foe_turn(&mut game, &campaign, 9), Deed::Waited);
    }
}

#[test]
fn blows_fall_on_the_front_rank_until_it_is_down() {
    let campaign = bestiary(["courage = 3".into()]);
    let mut game = prey(&campaign, 1);
    let mut battle = engage(&campaign, &mut game, &band(&[FIRST]));
    battle.front_rank = 2;
    let mut victims = |game: &mut Game| {
        let places = (0..4).map(|_| match battle.foe_turn(game, &campaign, 0) {
            Deed::Assaulted(assault) => assault.place,
            deed => panic!("{deed:?}"),
        });
        places.collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(victims(&mut game), [0, 1].into());
    for place in 0..2 {
        game.member_mut(place).unwrap().condition = Condition::UNCONSCIOUS;
    }
    assert_eq!(victims(&mut game), [2, 3, 4, 5].into());
}
