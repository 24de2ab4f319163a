//! A member's commands, and how fights end.

use middlegate_formats::{Condition, ItemId, Weapon};
use middlegate_rules::combat::{self, Battle, Ending};

use super::*;

const TREASURE: [(&str, &str); 2] = [
    (
        "items.toml",
        "[wand]\nnumber = 200\nname = 'Wand'\neffect = 'light'",
    ),
    (
        "rules/combat.toml",
        "treasure = [{ chance = 100, items = ['wand'], reach = [1, 1, 1] }]",
    ),
];

/// The first member's first turn.
fn engaged(campaign: &Arc<Campaign>, game: Game, monsters: &[u16]) -> Rehearsal {
    let mut fight = meet(campaign, game, band(monsters));
    fight.keys("A");
    fight
}

fn champions(campaign: &Campaign) -> Game {
    let mut game = game(campaign, 1);
    game.each_member(|member| (member.level, member.missile) = (40, Weapon { die: 6, plus: 9 }));
    game
}

#[test]
fn attack_hits_the_first_monster_and_fight_the_chosen_one() {
    let campaign = plain();
    let mut fight = engaged(&campaign, champions(&campaign), &[OAF, MITE, OAF]);
    assert!(fight.keys("A").screen().contains("*A) Oaf            Hurt"));
    assert!(fight.keys("F\x1B").screen().contains("*B) Mite"));
    assert!(has_told(fight.keys("FB"), "Mite falls!"));
    assert!(fight.screen().contains("*B) Oaf     ") && !fight.screen().contains("C) Oaf"));
}

#[test]
fn only_a_shot_reaches_the_back_and_only_archers_shoot_from_the_front() {
    let campaign = plain();
    let mut monsters = [OAF; 10];
    monsters[9] = MITE;
    let mut fight = engaged(&campaign, champions(&campaign), &monsters);
    assert!(!fight.screen().contains("S Shoot"));
    assert!(fight.keys("FJ").screen().contains("Fight which"));
    assert!(has_told(fight.keys("\x1BBBSJ"), "Teasel shoots at Mite"));
    assert!(!fight.screen().contains("J) "));
}

#[test]
fn ctrl_a_shoots_or_else_attacks_or_else_blocks() {
    let campaign = plain();
    let mut game = champions(&campaign);
    game.member_mut(5).unwrap().missile.die = 0;
    let mut fight = engaged(&campaign, game, &[OAF]);
    assert!(has_told(fight.keys("\x01"), "Bram Ladle attacks"));
    assert!(has_told(fight.keys("B\x01"), "Teasel shoots"));
    assert!(!fight.keys("BB").screen().contains("A Attack"));
    assert!(!has_told(fight.keys("\x01"), "Quillon attacks"));
    assert!(fight.screen().contains("A Attack"));
}

#[test]
fn some_monsters_are_proof_against_weapons() {
    let monsters = "[ghost]\nnumber = 1\nname = 'Ghost'\nimmune_to = ['weapons']\n\
                    [witch]\nnumber = 2\nname = 'Witch'\nunhurt_by = 'men'";
    let campaign = campaign(&[("monsters.toml", monsters)]);
    let mut fight = engaged(&campaign, champions(&campaign), &[1, 2]);
    assert!(has_told(fight.keys("FB"), "no harm"));
    assert!(has_told(fight.keys("FB"), "Witch falls!"));
    assert!(has_told(fight.keys("A"), "no harm"));
}

#[test]
fn a_robber_sometimes_strikes_a_deadly_blow_and_a_knight_never() {
    let campaign = plain();
    let mut game = champions(&campaign);
    let mut criticals = |place| {
        let mut attack = || {
            let mut battle = Battle::new(&campaign, &band(&[OAF]));
            battle
                .attack(&mut game, &campaign, place, combat::Weapon::Melee, 0)
                .unwrap()
        };
        (0..100).filter(|_| attack().critical).count()
    };
    assert_eq!(criticals(0), 0);
    assert!((5..30).contains(&criticals(3)));
}

#[test]
fn an_exchange_spends_the_turn_and_lasts_until_the_fight_ends() {
    let campaign = plain();
    let mut fight = engaged(&campaign, champions(&campaign), &[MITE]);
    assert_eq!(fight.keys("E\x1BE6").game().world.party, [5, 1, 2, 3, 4, 0]);
    assert!(has_told(fight.keys("A"), "Quillon attacks"));
    assert_eq!(
        fight_out(&mut fight, "\x01").world.party,
        [0, 1, 2, 3, 4, 5]
    );
}

#[test]
fn side_pages_spend_no_turn() {
    let campaign = plain();
    let mut fight = engaged(&campaign, game(&campaign, 1), &[OAF]);
    let (screen, game) = (fight.screen(), fight.game());
    for (key, page) in [
        ("V", "Might"),
        ("Q", "Quillon"),
        ("P", "Protection"),
        ("D", "Controls"),
    ] {
        let shown = fight.keys(key).screen();
        assert!(shown.contains(page) && !shown.contains("Oaf"), "{shown}");
        assert_eq!(fight.keys("\x1B").screen(), screen);
    }
    assert_eq!(fight.game(), game);
}

#[test]
fn victory_shares_experience_among_the_living_and_points_to_the_loot() {
    let campaign = campaign(&TREASURE);
    let mut game = champions(&campaign);
    game.world.bless = 3;
    game.member_mut(5).unwrap().condition = Condition::DEAD;
    let crowd = Encounter {
        reserve: MITE,
        reserve_count: 5,
        ..band(&[MITE; 10])
    };
    let mut fight = meet(&campaign, game, crowd);
    let game = fight_out(fight.keys("A"), "\x01");
    let experience: Vec<_> = game.members().map(|member| member.experience).collect();
    assert_eq!(experience, [1800, 1800, 1800, 1800, 1800, 0]);
    assert!(game.square_cleared && game.loot.gold > 15 * 256 && game.loot.gems >= 15);
    assert_eq!(
        (game.world.battles_won, game.world.bless, first(&game).level),
        (1, 0, 1)
    );
    assert!(has_told(&mut fight, "Search before"));
}

#[test]
fn items_come_from_the_rulebook_with_charges_and_a_plus() {
    let loot = |campaign: &Campaign, seed| {
        let mut game = game(campaign, seed);
        let mut battle = Battle::new(campaign, &band(&[MITE]));
        battle.slay(&mut game, 0);
        assert_eq!(battle.settle(&mut game, campaign), Ending::Victory(100));
        game.loot.items
    };
    let (rich, poor) = (campaign(&TREASURE), plain());
    let mut hauls = (0..100).map(|seed| loot(&rich, seed));
    let haul = hauls.find(|items| !items[2].is_empty()).unwrap();
    assert_eq!(haul.map(|item| item.charges), [200, 60, 5]);
    assert!(
        haul.iter()
            .all(|item| item.id == ItemId(200) && (1..=2).contains(&item.bonus))
    );
    assert!((0..20).all(|seed| loot(&poor, seed)[0].is_empty()));
}

#[test]
fn one_who_runs_misses_the_victory_and_rejoins() {
    let campaign = plain();
    let mut fight = engaged(&campaign, champions(&campaign), &[MITE]);
    while fight.game().world.party.len() == 6 {
        fight.keys("R");
    }
    let game = fight_out(&mut fight, "\x01");
    assert_eq!(game.world.party, [0, 1, 2, 3, 4, 5]);
    assert_eq!(
        game.members()
            .filter(|member| member.experience == 120)
            .count(),
        5
    );
}

#[test]
fn when_all_have_run_the_party_has_fled() {
    let campaign = plain();
    let game = fight_out(&mut engaged(&campaign, game(&campaign, 1), &[OAF]), "R");
    assert_eq!((game.world.party.len(), game.world.battles_lost), (6, 1));
    assert!(!game.square_cleared && !game.is_wiped_out());
}

#[test]
fn a_party_can_be_wiped_out() {
    let giant = "[giant]\nnumber = 200\nname = 'Giant'\nattacks = 16\ndamage = 250";
    let campaign = campaign(&[("monsters.toml", giant)]);
    let game = fight_out(&mut engaged(&campaign, game(&campaign, 1), &[200]), "B");
    assert!(game.is_wiped_out() && game.world.battles_lost == 0);
}

#[test]
fn monsters_that_cannot_wake_a_sleeping_party_give_up() {
    let campaign = plain();
    let mut game = game(&campaign, 1);
    let aim = campaign.rules.combat.monster_aim[1];
    game.each_member(|one| (one.condition, one.armour_class) = (Condition::ASLEEP, aim));
    let mut fight = engaged(&campaign, game, &[OAF]);
    assert!(fight.is_over() && has_told(&mut fight, "lose interest"));
}
