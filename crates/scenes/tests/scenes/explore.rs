//! Resting, searching, doors and wandering monsters.

use std::sync::{Arc, LazyLock};

use middlegate_content::Campaign;
use middlegate_formats::{Condition, Facing, ItemId, ItemSlot, MapId, Place, Roster, Skill, Tile};
use middlegate_rules::explore::{Door, Mishap, Rest};
use middlegate_rules::{Game, Loot};
use middlegate_scenes::explore;
use middlegate_stage::{Cue, Rehearsal};

use crate::party::motley;
use crate::support::{self, play_at_random, rehearse};

const RULES: &str = "
home = { era = 9, map = 1 }
sea_monsters = [{ monster = 7, count = 3 }]
regions = [{ maps = [0, 0], trap_damage = 8 }]
";
const STREET: (u16, u8, u8) = (0, 7, 4);
const SHORE: (u16, u8, u8) = (1, 8, 8);
const SEA: (u16, u8, u8) = (1, 10, 10);

static CAMPAIGN: LazyLock<Arc<Campaign>> =
    LazyLock::new(|| support::campaign(&[("rules/party.toml", RULES)]));

fn place((map, x, y): (u16, u8, u8)) -> Place {
    Place {
        map: MapId(map),
        tile: Tile::new(x, y).unwrap(),
    }
}

/// The ready party, on a tile with no event.
fn game_at(at: (u16, u8, u8), seed: u32) -> Game {
    let mut game = support::game(&CAMPAIGN, seed.wrapping_mul(2_654_435_761));
    game.move_to(place(at));
    game.clear_event();
    game
}

fn at_locked_door(seed: u32) -> Game {
    let mut game = game_at((0, 7, 5), seed);
    game.facing = Facing::West;
    game
}

/// The campaign with wandering monsters once in `odds`, and with sand in place of its sea.
fn with_odds(odds: u8, sand: bool) -> Arc<Campaign> {
    let mut campaign = Campaign::clone(&CAMPAIGN);
    for record in campaign.maps.values_mut() {
        record.attributes.encounter_odds = odds;
        record.water &= !sand;
    }
    Arc::new(campaign)
}

fn rest(mut game: Game, keys: &str) -> Rehearsal {
    game.world.shelter = 1;
    let mut camp = rehearse!(CAMPAIGN, game, |stage| explore::rest(stage));
    camp.keys(keys);
    camp
}

fn total_hit_points(game: &Game) -> u16 {
    game.members().map(|member| member.hit_points).sum()
}

#[test]
fn a_rest_heals_the_fed_and_ends_the_days_spells() {
    let mut game = game_at(STREET, 1);
    game.each_member(|member| (member.hit_points, member.food, member.spell_points) = (1, 2, 0));
    game.characters[0].stats.might = 99;
    game.characters[1].food = 0;
    game.characters[2].condition = Condition::DISEASED | Condition::PARALYSED;
    game.characters[3].condition = Condition::POISONED;
    let before = game.clone();
    assert_eq!(rest(game.clone(), "N").game().characters, before.characters);

    let camp = rest(game, "Y");
    let Game {
        characters, world, ..
    } = camp.game();
    let full = |slot: usize| before.characters[slot].max_hit_points;
    let hit_points = Vec::from_iter(characters[..4].iter().map(|one| one.hit_points));
    assert_eq!(hit_points, [full(0), 1, 1, full(3) / 2]);
    assert_eq!((characters[0].stats.might, characters[0].food), (17, 1));
    assert_eq!(characters[2].condition, Condition::DISEASED);
    assert!(characters[5].spell_points >= 3);
    assert_eq!((world.light, world.time), (0, before.world.time + 85));
    assert_eq!(camp.cues().last(), Some(&Cue::Arrive));
}

#[test]
fn hirelings_are_paid_or_nobody_rests() {
    for (wage, gold_each, light) in [(12, 8, 0), (61, 10, 100)] {
        let mut game = game_at(STREET, 1);
        game.each_member(|member| member.gold = 10);
        game.characters[Roster::FIRST_HIRELING].gold = wage;
        game.world.party.push(Roster::FIRST_HIRELING);
        let game = rest(game, "Y").game();
        assert_eq!(
            (game.characters[1].gold, game.world.light),
            (gold_each, light)
        );
    }
}

#[test]
fn the_old_may_not_wake_and_time_travellers_may_wake_at_home() {
    let nights = (0..60).map(|seed| {
        let mut game = game_at(STREET, seed);
        (
            game.characters[0].age,
            game.characters[1].age,
            game.world.era,
        ) = (80, 79, 3);
        rest(game, "Y").game()
    });
    let (mut deaths, mut returns) = (0, 0);
    for game in nights {
        assert!(game.characters[1].condition.is_empty());
        deaths += u8::from(game.characters[0].condition == Condition::DEAD);
        assert_eq!(game.world.era == 9, game.place() == place((1, 7, 2)));
        returns += u8::from(game.world.era == 9);
    }
    assert!((20..40).contains(&deaths) && (3..18).contains(&returns));
}

#[test]
fn an_ambush_finds_the_party_asleep_unless_a_dog_guards_it() {
    let camp = |seed, guard_dog| {
        let mut game = game_at(STREET, seed);
        game.world.guard_dog = guard_dog;
        (game.rest(&CAMPAIGN) == Rest::Ambushed).then_some(game)
    };
    let game = (0..300).find_map(|seed| camp(seed, 0)).unwrap();
    assert!(game.members().all(|one| one.condition == Condition::ASLEEP));
    assert!((0..300).all(|seed| camp(seed, 1).is_none()));
}

#[test]
fn wanderers_come_only_to_a_party_that_lingers_on_an_uncleared_tile() {
    let campaign = with_odds(1, false);
    let mut game = game_at(STREET, 1);
    assert!(matches!(game.wander(&campaign), Some(Mishap::Monsters(_))));
    assert_eq!(game.wander(&with_odds(0, false)), None);
    game.square_cleared = true;
    assert_eq!(game.wander(&campaign), None);
    game.step_to(place(STREET), false);
    assert_eq!(game.wander(&campaign), None);
    game.begin_command();
    assert!(game.wander(&campaign).is_some());
}

#[test]
fn the_sea_has_its_own_wanderers_and_the_shore_none() {
    let campaign = with_odds(1, false);
    assert_eq!(game_at(SHORE, 1).wander(&campaign), None);
    let Some(Mishap::Monsters(encounter)) = game_at(SEA, 1).wander(&campaign) else {
        panic!("nothing came");
    };
    assert_eq!(encounter.monsters[..4], [7, 7, 7, 0]);
}

#[test]
fn a_party_with_no_navigator_gets_lost_on_open_ground() {
    let campaign = with_odds(0, true);
    let ends = |skill| {
        Vec::from_iter((0..40).map(|seed| {
            let mut game = game_at(SEA, seed);
            game.each_member(|member| member.skills = [skill; 2]);
            let mut scene = rehearse!(campaign, game, |stage| explore::wander(stage));
            scene.keys("x").game().place()
        }))
    };
    assert!(ends(Skill::None).contains(&place((1, 7, 2))));
    assert_eq!(ends(Skill::Navigator), [place(SEA); 40]);
}

#[test]
fn a_strong_bash_opens_a_door_or_springs_its_trap() {
    let (mut opened, mut hurt) = (0, 0);
    for seed in 0..20 {
        let before = at_locked_door(seed);
        let game = rehearse!(CAMPAIGN, before.clone(), |stage| explore::bash(stage)).game();
        let loss = total_hit_points(&before) - total_hit_points(&game);
        assert_eq!(game.place() == place((0, 6, 5)), loss == 0);
        opened += u8::from(loss == 0);
        hurt = hurt.max(before.characters[0].hit_points - game.characters[0].hit_points);
    }
    assert!((5..16).contains(&opened));
    assert_eq!(hurt, 8);
}

#[test]
fn a_thief_who_is_awake_picks_a_lock_until_the_party_leaves_the_map() {
    let mut game = at_locked_door(1);
    game.characters[0].condition = Condition::ASLEEP;
    game.characters[3].thievery = 200;
    let mut scene = rehearse!(CAMPAIGN, game, |stage| explore::unlock(stage));
    assert!(!scene.keys("1").is_over());
    let mut game = scene.keys("4").game();
    assert_eq!(game.door_ahead(&CAMPAIGN), Some(Door::Unlocked));
    let door = game.place();
    game.move_to(place(SHORE));
    game.move_to(door);
    assert_eq!(game.door_ahead(&CAMPAIGN), Some(Door::Locked));
}

fn with_loot(mut game: Game, mode: u8) -> Game {
    let prize = ItemSlot {
        id: ItemId(9),
        charges: 0,
        bonus: 12,
    };
    game.loot = Loot {
        gold: 65,
        gems: 13,
        items: [ItemSlot::default(), prize, prize],
        mode,
    };
    game
}

#[test]
fn a_rich_chest_is_trapped_and_can_be_left_or_opened() {
    let before = with_loot(game_at(STREET, 1), Loot::IN_CHEST);
    let mut chest = rehearse!(CAMPAIGN, before.clone(), |stage| explore::search(stage));
    assert!(
        chest
            .keys("3")
            .screen()
            .contains("inside: yes. Trapped: yes")
    );
    assert!(chest.keys("1\x1B4").is_over());
    assert_eq!(chest.game(), before);

    let mut chest = rehearse!(CAMPAIGN, before.clone(), |stage| explore::search(stage));
    assert!(chest.keys("11x").is_over());
    let game = chest.game();
    assert!(total_hit_points(&game) < total_hit_points(&before));
    let (leader, was) = (&game.characters[0], &before.characters[0]);
    assert_eq!((leader.gold, leader.gems), (was.gold + 10, was.gems + 2));
    assert_eq!((leader.pack[1].id, game.loot.is_empty()), (ItemId(9), true));
}

#[test]
fn what_the_packs_cannot_hold_stays_lying() {
    let mut game = with_loot(game_at(STREET, 1), Loot::GIFT);
    let prize = game.loot.items[1];
    game.each_member(|member| member.pack = [prize; 6]);
    game.characters[4].pack[5] = ItemSlot::default();
    assert!(game.has_gift());
    let mut scene = rehearse!(CAMPAIGN, game, |stage| explore::search(stage));
    assert!(scene.screen().contains("Packs are full") && scene.keys(" ").is_over());
    let Game {
        loot, characters, ..
    } = scene.game();
    assert_eq!((loot.gold, loot.mode), (0, Loot::LOOSE));
    assert_eq!((loot.items[1].id, loot.items[2]), (ItemId::NONE, prize));
    assert_eq!(characters[4].pack[5], prize);
}

#[test]
fn no_answers_break_a_command_for_any_party() {
    for seed in 0..60 {
        let mut game = with_loot(motley(&CAMPAIGN, seed), Loot::IN_CHEST);
        game.move_to(at_locked_door(seed).place());
        game.facing = Facing::West;
        let mut commands = rehearse!(CAMPAIGN, game, |stage| async {
            explore::search(stage).await;
            explore::unlock(stage).await;
            explore::bash(stage).await;
            stage.game.world.shelter = 1;
            explore::rest(stage).await;
        });
        play_at_random(&mut commands, seed, 200);
        assert!(commands.is_over(), "{seed}:\n{}", commands.screen());
    }
}
