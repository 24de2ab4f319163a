//! The lords' quests.

use middlegate_formats::{Condition, ItemId, ItemSlot};
use middlegate_rules::Game;
use middlegate_stage::Cue;

use super::{AMBUSH, COLLECTOR, HUNTER, after, game, visit, win_fight};

const CUP: ItemId = ItemId(161);
const CROWN: ItemId = ItemId(162);

fn gains(before: &Game, after: &Game) -> Vec<u32> {
    let pairs = before.members().zip(after.members());
    Vec::from_iter(pairs.map(|(old, new)| new.experience - old.experience))
}

#[test]
fn a_party_that_refuses_is_shown_the_door() {
    for keys in ["N", "Y\x1B"] {
        assert_eq!(after(game(), COLLECTOR, keys).place().tile.y(), 3);
    }
}

#[test]
fn an_item_is_asked_for_and_the_living_are_paid_for_it() {
    let mut scene = visit(game(), COLLECTOR, "YBA");
    let charge = "Lord Magpie wants this brought to him: Cup.";
    assert!(scene.cues().contains(&Cue::Record(charge.into())));
    let mut sent = scene.keys(" ").game();
    assert!(
        visit(sent.clone(), HUNTER, "")
            .screen()
            .contains("Lord Magpie")
    );
    sent.stow(ItemSlot::plain(CUP));
    sent.characters[0].condition = Condition::DEAD;
    let mut paid = after(sent.clone(), COLLECTOR, " ");
    assert_eq!(gains(&sent, &paid), [0, 200, 200, 200, 200, 200]);
    assert!(!paid.take_item(CUP));
}

#[test]
fn a_monster_slain_in_any_fight_earns_its_bounty() {
    let sent = after(game(), HUNTER, "YA ");
    assert_eq!(after(sent.clone(), HUNTER, " "), sent);
    let mut fight = visit(sent, AMBUSH, "");
    win_fight(&mut fight);
    let paid = after(fight.game(), HUNTER, " ");
    assert_eq!(gains(&fight.game(), &paid), [70; 6]);
    assert_eq!(paid.quest(), None);
}

#[test]
fn the_relics_are_taken_together_and_only_once() {
    let mut sent = after(game(), COLLECTOR, "YD ");
    sent.stow(ItemSlot::plain(CUP));
    assert_eq!(after(sent.clone(), COLLECTOR, " "), sent);
    sent.stow(ItemSlot::plain(CROWN));
    let mut paid = after(sent.clone(), COLLECTOR, " ");
    assert_eq!(gains(&sent, &paid), [1000; 6]);
    assert!(!paid.take_item(CUP) && !paid.take_item(CROWN));
    assert_eq!(visit(paid, COLLECTOR, "YD").game().quest(), None);
}

#[test]
fn all_three_beasts_must_be_marked() {
    for (marks, gain) in [(0x60, 0), (0xE0, 2000)] {
        let mut sent = after(game(), HUNTER, "YD ");
        sent.each_member(|member| member.quest_flags[2] |= marks);
        assert_eq!(gains(&sent, &after(sent.clone(), HUNTER, " ")), [gain; 6]);
    }
}
