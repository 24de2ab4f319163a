//! Each area's fights, fought by the party that the main route brings there.

use std::collections::BTreeSet;

use middlegate_autoplay::{Fighter, Sight};
use middlegate_formats::{Character, ItemSlot, MapId, MonsterId, SpellId, Tile};
use middlegate_rules::character::put_in;
use middlegate_rules::combat::Encounter;
use middlegate_rules::magic::learn;
use middlegate_rules::{Game, Rng};
use middlegate_script::{Instruction, Op};
use middlegate_stage::Rehearsal;
use serde::Deserialize;

use crate::{CAMPAIGN, new_game};

const SEEDS: u32 = 100;

/// The party on reaching some maps.
#[derive(Deserialize)]
struct Arrival {
    maps: Vec<String>,
    level: u8,
    /// For each member.
    gems: Vec<u16>,
    /// For each member, items such as `cutlass` or `cutlass+1`.
    gear: Vec<String>,
    /// Those that training does not give.
    #[serde(default)]
    spells: Vec<String>,
}

fn arrivals() -> Vec<Arrival> {
    #[derive(Deserialize)]
    struct File {
        arrival: Vec<Arrival>,
    }
    toml::from_str::<File>(include_str!("arrivals.toml"))
        .unwrap()
        .arrival
}

/// The ready party, trained, equipped and rested.
fn party(arrival: &Arrival) -> Game {
    let mut game = new_game();
    for (place, (gear, &gems)) in arrival.gear.iter().zip(&arrival.gems).enumerate() {
        while game.strip(&CAMPAIGN, place, 0).is_some() {}
        let member = game.member_mut(place).unwrap();
        (member.experience, member.gold, member.gems) = (u32::MAX, u32::MAX, gems);
        member.pack = Default::default();
        for spell in &arrival.spells {
            learn(member, SpellId::named(spell).unwrap());
        }
        for _ in 1..arrival.level {
            game.train(&CAMPAIGN, place).unwrap();
        }
        for item in gear.split_whitespace() {
            let (name, plus) = item.split_once('+').unwrap_or((item, "0"));
            let plain = ItemSlot::plain(CAMPAIGN.names.item(name).unwrap());
            let item = ItemSlot {
                bonus: plus.parse().unwrap(),
                ..plain
            };
            put_in(&mut game.member_mut(place).unwrap().pack, item);
            game.equip(&CAMPAIGN, place, 0).unwrap();
        }
    }
    game.rest(&CAMPAIGN);
    game
}

/// The fights in a map's scripts, and in those of the banks that they call.
fn scripted_fights(map: MapId) -> Vec<Encounter> {
    let mut scripts = Vec::from_iter(&CAMPAIGN.maps[&map].program.scripts);
    let (mut called, mut fights) = (BTreeSet::new(), Vec::new());
    while let Some(script) = scripts.pop() {
        for step in script {
            let selector = step.args::<1>()[0] as u16;
            match step.op {
                Op::FIGHT | Op::RANDOM_FIGHT => fights.push(encounter(step)),
                Op::SERVICE if called.insert(selector) => {
                    let bank = CAMPAIGN.profile.bank_script(selector);
                    scripts.extend(bank.map(|(record, script)| {
                        &CAMPAIGN.banks[&record].scripts[usize::from(script)]
                    }));
                }
                _ => {}
            }
        }
    }
    fights
}

fn encounter(step: &Instruction) -> Encounter {
    let [monsters @ .., reserve, reserve_count] = step.args::<12>().map(|operand| operand as u16);
    Encounter {
        fixed: step.op == Op::FIGHT,
        monsters,
        reserve,
        reserve_count: reserve_count as u8,
    }
}

/// Whether monsters wander on a map, or lie in ambush there.
fn has_wanderers(map: MapId) -> bool {
    let record = &CAMPAIGN.maps[&map];
    let has_trigger = |tile| {
        record
            .program
            .triggers
            .iter()
            .any(|trigger| trigger.tile == tile)
    };
    record.attributes.encounter_odds > 0
        || Tile::all().any(|tile| record.map.has_event(tile) && !has_trigger(tile))
}

/// A map's scripted fights, and a generated group if it has those.
fn fights(map: MapId) -> Vec<Encounter> {
    let mut fights = scripted_fights(map);
    fights.extend(has_wanderers(map).then(Encounter::default));
    fights
}

/// The game after a fight.
fn fight(game: Game, encounter: Encounter) -> Game {
    let mut rehearsal = Rehearsal::new(
        CAMPAIGN.clone(),
        game,
        |mut stage, encounter| {
            Box::pin(async move {
                let outcome = middlegate_scenes::combat::fight(&mut stage, encounter).await;
                (stage, outcome)
            })
        },
        |mut stage| async move {
            middlegate_scenes::combat::fight(&mut stage, encounter).await;
            stage.close();
        },
    );
    let mut fighter = Fighter::default();
    while !rehearsal.is_over() {
        let screen = rehearsal.screen();
        let key = fighter.next_key(&Sight {
            game: Some(&rehearsal.game()),
            campaign: &CAMPAIGN,
            prompt: &rehearsal.prompt(),
            screen: &Vec::from_iter(screen.lines().map(String::from)),
        });
        rehearsal.keys(&key.expect(&screen).to_string());
    }
    rehearsal.game()
}

/// How a fight goes over all the seeds, in percentages.
struct Score {
    won: u32,
    /// What the party has lost by the end.
    hit_points: u32,
    spell_points: u32,
}

fn score(party: &Game, encounter: &Encounter) -> Score {
    let ends = Vec::from_iter((1..=SEEDS).map(|seed| {
        let mut game = party.clone();
        // Neighbouring seeds would begin with much the same rolls.
        game.rng = Rng(seed.wrapping_mul(0x9E37_79B9));
        fight(game, encounter.clone())
    }));
    let spent = |points: fn(&Character) -> u16| {
        let sum = |game: &Game| {
            game.members()
                .map(|one| u32::from(points(one)))
                .sum::<u32>()
        };
        100 - (100 * ends.iter().map(sum).sum::<u32>()).div_ceil(SEEDS * sum(party))
    };
    let won = ends.iter().filter(|end| end.world.battles_won > 0).count() as u32;
    Score {
        won: 100 * won / SEEDS,
        hit_points: spent(|one| one.hit_points),
        spell_points: spent(|one| one.spell_points),
    }
}

#[test]
fn every_map_with_fights_has_a_party() {
    let listed = Vec::from_iter(arrivals().into_iter().flat_map(|arrival| arrival.maps));
    for &map in CAMPAIGN.maps.keys() {
        let is_listed = listed
            .iter()
            .any(|name| CAMPAIGN.names.map(name) == Some(map));
        assert_eq!(is_listed, !fights(map).is_empty(), "map {map}");
    }
}

/// With `--nocapture`, this prints the figures behind the table in `docs/campaign.md`.
#[test]
fn every_fight_is_winnable_but_not_trivial() {
    let mut faults = Vec::new();
    for arrival in arrivals() {
        let mut party = party(&arrival);
        for name in &arrival.maps {
            let map = CAMPAIGN.names.map(name).unwrap();
            party.go_to_safe_tile(&CAMPAIGN, map);
            for encounter in fights(map) {
                let leader = CAMPAIGN.monster(MonsterId(encounter.monsters[0]));
                let leader = leader.filter(|leader| !leader.name.is_empty());
                // A boss is a monster that never comes in numbers.
                let (kind, least_won, least_cost) = match leader {
                    Some(leader) if leader.group_size == 1 => ("boss", 75, 30),
                    Some(_) => ("scripted", 90, 15),
                    None => ("wandering", 90, 15),
                };
                let Score {
                    won,
                    hit_points,
                    spell_points,
                } = score(&party, &encounter);
                let leader = leader.map_or("", |leader| &leader.name);
                let row = format!(
                    "{name:16} {kind:10} {leader:15} won {won:3}%  hit points {hit_points:2}%  spell points {spell_points:2}%"
                );
                println!("{row}");
                faults.extend(
                    (won < least_won || hit_points + spell_points < least_cost).then_some(row),
                );
            }
        }
    }
    assert!(
        faults.is_empty(),
        "too hard or too easy:\n{}",
        faults.join("\n")
    );
}
