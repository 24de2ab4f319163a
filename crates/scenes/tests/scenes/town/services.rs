//! Each service, by its effect.

use super::*;

#[test]
fn training_tells_what_it_needs_and_takes_nothing_less() {
    let game = party_with(0, |knight| knight.experience = 1499);
    let play = visit(game.clone(), TRAINING, "YT");
    assert_shows(&play, &["Needs 1 more", "Costs 200 gold"]);
    assert_eq!(play.game(), game);
    let poor = party_with(0, |knight| (knight.experience, knight.gold) = (1500, 199));
    assert_eq!(visit(poor.clone(), TRAINING, "YT").game(), poor);
}

#[test]
fn training_gives_a_level_and_a_caster_spells() {
    let game = party_with(4, |cleric| cleric.experience = 3000);
    let before = game.member(4).unwrap().clone();
    let cleric = member(&visit(game, TRAINING, "Y5T T T"), 4);
    assert_eq!(
        (cleric.lasting_level, cleric.spell_level, cleric.gold),
        (3, 2, GOLD - 500)
    );
    // Two thirds of 8, rounded down, and 1 for endurance.
    assert_eq!(cleric.max_hit_points, before.max_hit_points + 2 * 6);
    assert!(knows(&cleric, spell("cure_wounds")) && !knows(&cleric, spell("heroism")));
}

#[test]
fn a_hireling_trains_for_a_higher_wage() {
    let game = party_with(6, |hireling| {
        (hireling.experience, hireling.gold) = (1500, 10)
    });
    let hireling = member(&visit(game, TRAINING, "Y7T"), 6);
    assert_eq!((hireling.level, hireling.gold), (2, 15));
}

#[test]
fn one_member_gathers_the_gold_and_buys_food_for_all() {
    let play = visit(party(1), TAVERN, "Y27GA");
    assert_eq!(
        [0, 1, 6].map(|place| member(&play, place).gold),
        [0, 6 * GOLD - 30, GOLD]
    );
    assert!(play.game().members().all(|member| member.food == 40));
}

#[test]
fn drinks_tell_after_a_few_and_a_bad_one_undoes_them() {
    let sober = party(1).characters[0].stats;
    let is_well = |play: &Rehearsal| member(play, 0).condition.is_empty();
    let merry = member(&lucky_visit(TAVERN, "YBA A A ", is_well), 0).stats;
    assert_eq!(
        (merry.might, merry.speed),
        (sober.might + 5, sober.speed - 2)
    );
    let after_a_break = lucky_visit(TAVERN, "YBA A 21A ", is_well);
    assert_eq!(member(&after_a_break, 0).stats, sober);
    let third_is_bad = |play: &Rehearsal| !is_well(play) && member(play, 0).gold == GOLD - 15;
    let sick = member(&lucky_visit(TAVERN, "YBA A A ", third_is_bad), 0);
    assert_eq!((sick.condition, sick.stats), (Condition::POISONED, sober));
}

#[test]
fn a_meal_is_remembered_unless_it_is_spoiled() {
    assert_shows(&visit(party(1), TAVERN, "YC"), &["Eel pie"]);
    for (condition, marks) in [(Condition::empty(), 4), (Condition::DISEASED, 0)] {
        let play = lucky_visit(TAVERN, "YCA", |play| member(play, 0).condition == condition);
        assert_eq!(
            (member(&play, 0).meals_eaten, member(&play, 0).gold),
            (marks, GOLD - 9)
        );
    }
}

#[test]
fn rumours_and_tips_go_in_the_journal() {
    let told = |play: &Rehearsal, text: &str| play.cues().contains(&Cue::Record(text.into()));
    assert!(told(
        &visit(in_the_marches(party(1)), TAVERN, "E"),
        "The heron counts."
    ));
    let tipped = lucky_visit(TAVERN, "YD", |play| told(play, "Mind the wax"));
    assert_eq!(member(&tipped, 0).gold, GOLD - 1);
}

#[test]
fn the_temple_charges_by_what_is_wrong() {
    for (condition, price) in [
        (Condition::POISONED, 20),
        (Condition::STONE, 200),
        (Condition::ERADICATED, 2000),
    ] {
        let game = party_with(0, |knight| {
            (knight.condition, knight.hit_points) = (condition, 0)
        });
        let knight = member(&visit(game, TEMPLE, "YA A"), 0);
        assert_eq!(
            (knight.condition, knight.gold),
            (Condition::empty(), GOLD - price)
        );
        assert_eq!(knight.hit_points, knight.lasting_max_hit_points);
    }
    let strayed = party_with(0, |knight| knight.alignment = Alignment::Evil);
    let knight = member(&visit(strayed, TEMPLE, "YB"), 0);
    assert_eq!(
        (knight.alignment, knight.gold),
        (knight.lasting_alignment, GOLD - 200)
    );
    let fallen = party_with(6, |hireling| hireling.condition = Condition::DEAD);
    assert_eq!(visit(fallen, TEMPLE, "Y7").game(), party(1));
}

#[test]
fn donations_may_bless_and_a_pilgrimage_is_rewarded() {
    let blessed = lucky_visit(TEMPLE, "YC \x1B", |play| play.game().world.forces > 0).game();
    assert_eq!(
        (blessed.world.magic, blessed.panel()),
        (60, Panel::Protection)
    );
    assert!(!blessed.has_gift());
    let done = visit(in_the_marches(blessed), TEMPLE, "YC").game();
    assert!(done.has_gift());
    assert_eq!(
        (done.loot.items[0], done.world.donations),
        (item("token"), 0)
    );
}

#[test]
fn spells_are_sold_once_to_those_who_can_learn_them() {
    let play = visit(party(1), TEMPLE, "YD 5D D ");
    assert_shows(&play, &["Power Cure", "Heals", "Known"]);
    assert_eq!(
        [0, 4].map(|place| member(&play, place).gold),
        [GOLD, GOLD - 70]
    );
    assert!(knows(&member(&play, 4), spell("power_cure")));

    assert_eq!(visit(party(1), GUILD, "Y6A").game(), party(1));
    let play = visit(party_with(0, |knight| knight.guilds = 2), GUILD, "Y6A B ");
    assert_shows(&play, &["Spell lvl 4"]);
    assert!(knows(&member(&play, 5), spell("sleep")));
    assert_eq!(member(&play, 5).gold, GOLD - 50);
}

#[test]
fn the_smith_describes_and_sells_wares() {
    let play = visit(
        party_with(0, |knight| knight.pack = Default::default()),
        SMITH,
        "YAB 2",
    );
    assert_shows(
        &play,
        &["Sabre+2", "Damage 3-10", "For Knight", "Not for you"],
    );
    let bought = ItemSlot {
        bonus: 2,
        charges: 3,
        ..item("sabre")
    };
    assert_eq!(
        (member(&play, 0).pack[0], member(&play, 0).gold),
        (bought, GOLD - 1200)
    );
    let laden = party_with(0, |knight| knight.pack = [bought; 6]);
    assert_eq!(visit(laden.clone(), SMITH, "YAA").game(), laden);
    for (day, name) in [(2, "Sabre "), (4, "Sabre+2"), (59, "Sabre+6")] {
        let mut game = party(1);
        game.world.days.fill(day);
        assert_shows(&visit(game, SMITH, "YB"), &[name]);
    }
}

#[test]
fn the_smith_buys_and_identifies_and_favours_merchants() {
    for (skill, paid) in [(Skill::None, 25), (Skill::Merchant, 50)] {
        let game = party_with(0, |knight| {
            (knight.pack[0], knight.skills) = (item("sabre"), [skill; 2])
        });
        let knight = member(&visit(game, SMITH, "YEA A "), 0);
        assert_eq!(
            (knight.gold, knight.pack[0].is_empty()),
            (GOLD + paid, true)
        );
    }
    let evil = ItemSlot {
        bonus: 0x43,
        ..item("sabre")
    };
    let play = visit(party_with(0, |knight| knight.pack[0] = evil), SMITH, "YFAA");
    assert_shows(&play, &["Evil hands only"]);
    assert_eq!(member(&play, 0).gold, GOLD - 300);
}

#[test]
fn a_store_erases_skills_or_weighs_resistances() {
    let sorcerer = member(&visit(party(1), STORE, "Y6"), 5);
    assert_eq!(
        (sorcerer.skills, sorcerer.lasting_stats.intellect),
        ([Skill::None; 2], 13)
    );
    let poor = party_with(5, |sorcerer| sorcerer.gold = 99);
    assert_eq!(visit(poor.clone(), STORE, "Y6").game(), poor);
    let game = in_the_marches(party_with(1, |paladin| paladin.resistances.acid = 37));
    assert_shows(&visit(game, STORE, "2"), &["Odile", "37%"]);
}

#[test]
fn the_arena_takes_a_ticket_and_pays_the_winners() {
    let turned_away = visit(party(1), ARENA, "");
    assert!(turned_away.is_over() && turned_away.game() == party(1));

    let mut play = visit(
        party_with(3, |robber| robber.pack[0] = item("token")),
        ARENA,
        "",
    );
    assert_shows(&play, &["Gnat"]);
    (0..200).for_each(|_| _ = play.keys("A\x01"));
    assert!(play.is_over() && member(&play, 3).pack[0].is_empty());
    assert_eq!(member(&play, 0).gold, GOLD + 250);
    assert!(
        play.game()
            .members()
            .all(|member| member.quest_flags[4] == 8)
    );
}
