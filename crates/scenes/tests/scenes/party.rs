//! The sheet, and the commands that arrange the party.

use std::sync::{Arc, LazyLock};

use middlegate_content::Campaign;
use middlegate_formats::{Alignment, Character, Condition, ItemId, ItemSlot, Name, Roster};
use middlegate_rules::{Game, Rng};
use middlegate_scenes::party::{self, Page};
use middlegate_stage::{Answer, Prompt, Rehearsal};

use crate::support::{self, play_at_random, rehearse};

const SWORD: u16 = 1;
const AXE: u16 = 66;
const SHIELD: u16 = 115;
const RING: u16 = 160;
const ITEMS: &str = r#"
[sword]
number = 1
name = "Sword"
classes = ["knight"]
damage = 8
[axe]
number = 66
name = "Axe"
damage = 12
[buckler]
number = 115
name = "Buckler"
armour = 2
[ring]
number = 160
name = "Ring"
bonus = { might = 5 }
"#;

static CAMPAIGN: LazyLock<Arc<Campaign>> =
    LazyLock::new(|| support::campaign(&[("items.toml", ITEMS)]));

fn item(id: u16, bonus: u8) -> ItemSlot {
    ItemSlot {
        id: ItemId(id),
        charges: 0,
        bonus,
    }
}

/// A good knight who carries `pack`, a paladin, and a hireling with a wage of 7.
fn trio(pack: &[ItemSlot]) -> Game {
    let mut game = support::game(&CAMPAIGN, 1);
    game.characters[Roster::FIRST_HIRELING] = Character {
        name: Name::new("Hand").unwrap(),
        hit_points: 5,
        gold: 7,
        ..Character::default()
    };
    game.world.party = vec![0, 1, Roster::FIRST_HIRELING];
    game.characters[0].pack[..pack.len()].copy_from_slice(pack);
    for (slot, gold, gems, food) in [(0, 100, 4, 30), (1, 1, 1, 35)] {
        let member = &mut game.characters[slot];
        (member.gold, member.gems, member.food) = (gold, gems, food);
    }
    game
}

fn on_sheet(game: Game, keys: &str) -> Rehearsal {
    let mut rehearsal = rehearse!(CAMPAIGN, game, |stage| party::sheet(stage, 0));
    rehearsal.keys(keys);
    rehearsal
}

fn each<T>(rehearsal: &Rehearsal, read: fn(&Character) -> T) -> Vec<T> {
    rehearsal.game().members().map(read).collect()
}

/// A party of any size whose records are noise, but for items that mostly exist.
pub fn motley(campaign: &Campaign, seed: u32) -> Game {
    let (mut game, mut dice) = (support::game(campaign, seed), Rng(seed));
    let size = usize::from(dice.below(9));
    game.world.party = [24, 0, 1, 25, 2, 3, 4, 47][8 - size..].to_vec();
    game.each_member(|member| {
        let noise = std::array::from_fn(|_| dice.below(256) as u8);
        *member = Character::from_record(&noise);
        member.name = Name::new("Wwwwwwwwww").unwrap();
        if dice.below(3) > 0 {
            member.condition = Condition::empty();
        }
        for slot in member.worn.iter_mut().chain(&mut member.pack) {
            slot.id.0 = [0, 0, SWORD, AXE, SHIELD, RING, 5000][usize::from(dice.below(7))];
        }
    });
    game
}

#[test]
fn gear_gives_its_bonuses_until_it_is_removed() {
    let game = trio(&[item(SWORD, 2), item(SHIELD, 1), item(RING, 3)]);
    let before = game.characters[0].clone();
    let mut sheet = on_sheet(game, "EAEAEA");
    let knight = &sheet.game().characters[0];
    assert_eq!((knight.melee.die, knight.melee.plus), (8, 2));
    assert_eq!(knight.armour_class, before.gear_armour + 3);
    assert_eq!(knight.stats.might, before.stats.might + 8);
    assert!(sheet.screen().contains("2) Buckler+1"));

    let knight = &sheet.keys("R1R1R1").game().characters[0];
    assert_eq!((knight.pack, knight.melee.die), (before.pack, 0));
    assert_eq!(knight.lasting_stats, before.lasting_stats);
    assert_eq!(knight.gear_armour, before.gear_armour);
}

#[test]
fn gear_is_refused_with_the_reason() {
    for (second, keys, reason) in [
        (item(RING, 0x41), "EB", "another alignment"),
        (item(RING, 0xFF), "EB", "cursed"),
        (item(SWORD, 0), "T42B2EA", "other classes"),
    ] {
        let mut sheet = on_sheet(trio(&[item(SHIELD, 0), second]), keys);
        let said = sheet.take_paused_screens().concat();
        assert!(said.contains(reason), "{keys}:\n{said}");
    }
}

/// A knight with a sword and a shield, and an axe for two hands before these rings.
fn armed(rings: usize) -> Game {
    let mut game = on_sheet(trio(&[item(SWORD, 2), item(SHIELD, 1)]), "EAEA").game();
    let pack = &mut game.characters[0].pack;
    pack[0] = item(AXE, 0);
    pack[1..=rings].fill(item(RING, 0));
    game
}

#[test]
fn a_swap_does_what_removing_and_equipping_do() {
    let mut sheet = on_sheet(armed(1), "EA");
    let screen = sheet.screen();
    assert!(
        screen.contains("Equip Axe in place of Sword+2 and"),
        "{screen}"
    );
    let Prompt::Choice(menu) = sheet.prompt() else {
        panic!("{screen}");
    };
    assert_eq!(menu.choices[0].label, "Swap");
    assert_eq!(sheet.keys("Y").game(), on_sheet(armed(1), "R1R1EA").game());
    assert_eq!(sheet.game().characters[0].melee.die, 12);
}

#[test]
fn the_offer_of_a_swap_takes_no_key_from_the_sheet() {
    for keys in ["EA", "EAN", "EANY", "EA1Y", "EA2Y", "Y"] {
        assert_eq!(on_sheet(armed(1), keys).game(), armed(1), "{keys}");
    }
    assert_eq!(
        on_sheet(armed(1), "EAR2").game(),
        on_sheet(armed(1), "R2").game()
    );
    assert!(on_sheet(armed(1), "EA\x1B").is_over());
}

#[test]
fn a_swap_needs_no_free_slot_but_for_a_second_item() {
    let mut game = armed(5);
    let mut sheet = on_sheet(game.clone(), "EAY");
    assert_eq!(sheet.game(), game);
    assert!(sheet.take_paused_screens()[0].contains("Remove the weapon"));

    game.characters[0].pack[0] = item(SWORD, 5);
    game.characters[0].worn[2..].fill(item(RING, 0));
    let knight = &on_sheet(game.clone(), "EAY").game().characters[0];
    assert_eq!((knight.melee.plus, knight.pack[5]), (5, item(SWORD, 2)));

    game.characters[0].pack[0] = item(SWORD, 0xFF);
    assert_eq!(on_sheet(game.clone(), "EAY").game(), game);
}

#[test]
fn a_list_of_items_cuts_no_remark_short() {
    let charged = |id, charges, bonus| ItemSlot {
        charges,
        ..item(id, bonus)
    };
    let pack = [charged(SHIELD, 200, 0xCC), charged(RING, 3, 0x81)];
    let screen = on_sheet(trio(&pack), "E").screen();
    let row = |name| screen.lines().find(|row| row.contains(name)).unwrap();
    assert!(row("Buckler+12").contains("   Neutral only"), "{screen}");
    assert!(row("Ring+1").contains("3 charges, Good only"), "{screen}");
}

#[test]
fn an_aligned_item_suits_its_own_alignment() {
    let mut game = trio(&[item(RING, 0x41)]);
    game.characters[0].alignment = Alignment::Evil;
    let sheet = on_sheet(game, "EA");
    assert_eq!(sheet.game().characters[0].worn[0], item(RING, 0x41));
}

#[test]
fn a_cursed_item_keeps_its_owner_from_handling_anything() {
    let sheet = on_sheet(trio(&[item(RING, 0xFF)]), "EADA");
    let knight = &sheet.game().characters[0];
    assert_eq!(knight.condition, Condition::CURSED);
    assert_eq!(knight.pack[0].id, ItemId(RING));
}

#[test]
fn dropping_closes_up_the_pack_and_ignores_empty_slots() {
    let sheet = on_sheet(trio(&[item(SWORD, 0), item(RING, 0)]), "DFA");
    let pack = sheet.game().characters[0].pack;
    assert_eq!(pack[..2], [item(RING, 0), ItemSlot::default()]);
}

#[test]
fn an_item_is_explained_in_the_pack_and_when_pointed_at() {
    let mut sheet = on_sheet(trio(&[item(SWORD, 0x81)]), "E");
    let explains = |screen: String| screen.contains("Damage 2-9") && screen.contains("Good only");
    assert!(explains(sheet.screen()));
    assert!(!explains(sheet.keys("\x1B").screen()));
    let Prompt::Choice(menu) = sheet.prompt() else {
        panic!("the sheet offers nothing");
    };
    let sword = menu.choices.iter().position(|one| one.label == "Sword+1");
    sheet.answer(Answer::Choice(sword.unwrap()));
    assert!(explains(sheet.screen()));
}

#[test]
fn sharing_and_gathering_leave_wages_alone() {
    let mut sheet = on_sheet(trio(&[]), "S1S2S3");
    assert_eq!(each(&sheet, |one| one.gold), [51, 50, 7]);
    assert_eq!(each(&sheet, |one| one.gems), [3, 1, 1]);
    assert_eq!(each(&sheet, |one| one.food), [23, 21, 21]);
    sheet.keys("2G13G12");
    assert_eq!(each(&sheet, |one| one.gold), [0, 101, 7]);
    assert_eq!(each(&sheet, |one| one.gems), [0, 0, 5]);
}

#[test]
fn trading_moves_what_the_giver_has_and_the_taker_can_carry() {
    let mut sheet = on_sheet(trio(&[]), "T1230\rT1271\rT1310\r");
    assert_eq!(each(&sheet, |one| one.gold), [60, 31, 7]);
    sheet.keys("T233\rT326\rT325\r");
    assert_eq!(each(&sheet, |one| one.gems), [1, 1, 3]);
    assert_eq!(each(&sheet, |one| one.food), [25, 40, 0]);
}

#[test]
fn an_item_stays_with_the_giver_if_the_other_pack_is_full() {
    let mut game = trio(&[item(SWORD, 0)]);
    game.characters[1].pack = [item(RING, 0); 6];
    let mut sheet = on_sheet(game, "T42A");
    assert_eq!(each(&sheet, |one| one.pack[0].id.0), [SWORD, RING, 0]);
    sheet.keys("T43A");
    assert_eq!(each(&sheet, |one| one.pack[0].id.0), [0, RING, SWORD]);
}

#[test]
fn the_quick_reference_and_the_sheets_lead_to_each_other() {
    let mut pages = rehearse!(CAMPAIGN, trio(&[]), |stage| party::quick_reference(stage));
    assert!(pages.screen().contains("Party gold: 101"));
    assert!(pages.keys("43").screen().contains("Daily wage"));
    assert!(pages.keys("Q").screen().contains("Party gold"));
    assert!(pages.keys("1\x1B").is_over());
}

#[test]
fn a_fight_allows_only_looking() {
    let mut game = trio(&[item(SWORD, 0)]);
    game.characters[1].spell_book[0] = 0x82;
    let mut pages = rehearse!(CAMPAIGN, game.clone(), |stage| {
        party::browse_in_fight(stage, Page::Sheet(0))
    });
    assert!(pages.keys("EADA2V").screen().contains("Awaken"));
    assert!(!pages.keys("2").screen().contains("Awaken"));
    assert!(pages.keys("\x1B\x1B").is_over());
    assert_eq!(pages.game(), game);
}

#[test]
fn a_character_outside_the_party_can_be_viewed() {
    let mut page = rehearse!(CAMPAIGN, trio(&[]), |stage| party::view_character(stage, 2));
    assert!(page.keys("1E").screen().contains("Teasel"));
    assert!(page.keys("\x1B").is_over());
}

#[test]
fn members_change_places_and_only_hirelings_are_dismissed() {
    let mut exchange = rehearse!(CAMPAIGN, trio(&[]), |stage| party::exchange(stage));
    let game = exchange.keys("143").game();
    assert_eq!(game.world.party, [Roster::FIRST_HIRELING, 1, 0]);
    let mut dismiss = rehearse!(CAMPAIGN, game, |stage| party::dismiss(stage));
    assert_eq!(dismiss.keys("21").game().world.party, [1, 0]);
}

#[test]
fn the_controls_go_round() {
    let mut game = trio(&[]);
    (game.world.sounds, game.world.walk_beep) = (1, 0);
    (game.world.disposition, game.world.delay) = (2, 9);
    let mut page = rehearse!(CAMPAIGN, game, |stage| party::controls(stage));
    assert!(page.keys("123").screen().contains("Thrill seeker"));
    let world = page.keys("34\x1B").game().world;
    let settings = [
        world.sounds,
        world.walk_beep,
        world.disposition,
        world.delay,
    ];
    assert_eq!(settings, [0, 1, 0, 0]);
}

#[test]
fn the_protections_are_those_in_force() {
    let mut game = trio(&[]);
    (game.world.bless, game.world.wizard_eye) = (1, 12);
    let page = rehearse!(CAMPAIGN, game, |stage| party::protections(stage)).screen();
    assert!(page.contains("Bless") && page.contains("12 steps") && !page.contains("Shield"));
}

#[test]
fn no_answers_break_the_pages_of_any_party() {
    for seed in 0..40 {
        let game = motley(&CAMPAIGN, seed);
        let mut pages = rehearse!(CAMPAIGN, game, |stage| async {
            for _ in 0..3 {
                party::sheet(stage, 0).await;
                party::quick_reference(stage).await;
                party::exchange(stage).await;
                party::dismiss(stage).await;
                party::browse_in_fight(stage, Page::Sheet(0)).await;
                party::controls(stage).await;
            }
        });
        play_at_random(&mut pages, seed, 60);
        assert_eq!(pages.game().world.check(), Ok(()));
    }
}
