//! Any party against any monsters, played at random.

use middlegate_formats::{Character, Condition, Power, Touch};
use middlegate_rules::Rng;

use super::*;

#[test]
fn no_fight_panics_or_sticks() {
    let entry = |(index, (power, touch)): (usize, (&Power, &Touch))| {
        let [power, touch] = [serde_json::json!(power), serde_json::json!(touch)];
        let flag = |bit: usize| index >> bit & 1 == 1;
        format!(
            "[m{index}]\nnumber = {}\nname = 'M'\nhit_points = 30\ndamage = 30\nspeed = {}\n\
             power = {power}\npower_chance = 50\ntouch = {touch}\nshoots = {}\nadvances = {}\n\
             calls_friends = true\ngroup_size = 160\n",
            index * 8 + 7,
            index + 1,
            flag(0),
            flag(1)
        )
    };
    let monsters: String = Power::ALL
        .iter()
        .zip(Touch::ALL)
        .enumerate()
        .map(entry)
        .collect();
    let campaign = campaign(&[("monsters.toml", &monsters)]);
    let mut ended = 0;
    for seed in 0..60 {
        let mut dice = Rng(seed);
        let mut game = support::game(&campaign, seed);
        game.world.party = (0..usize::from(dice.below(9))).collect();
        (game.world.surprise, game.world.disposition) = (dice.below(5) as u8, dice.below(5) as u8);
        game.each_member(|member| {
            if dice.below(3) == 0 {
                *member = Character::from_record(&std::array::from_fn(|_| dice.below(256) as u8));
                member.condition &= Condition::from_bits_retain(dice.below(256) as u8);
            }
        });
        let party = game.world.party.clone();
        let encounter = Encounter {
            fixed: dice.below(2) == 0,
            monsters: std::array::from_fn(|_| (dice.below(40) * 8).saturating_sub(1)),
            reserve: dice.below(2) * 15,
            reserve_count: dice.below(256) as u8,
        };
        let mut fight = meet(&campaign, game, encounter);
        support::play_at_random(&mut fight, seed, 80);
        if fight.is_over() {
            ended += 1;
            assert_eq!(fight.game().world.party, party, "seed {seed}");
        }
    }
    assert!(ended > 30, "only {ended} fights ended");
}
