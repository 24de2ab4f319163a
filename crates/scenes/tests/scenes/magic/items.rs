//! The powers of items, and their descriptions.

use middlegate_rules::magic::{Held, Refusal, Use};
use middlegate_scenes::magic::describe_item;

use super::{ASH, AXE, CAMPAIGN, CROWN, POTION, ROD, WAND, adepts, item};
use crate::support;

#[test]
fn a_packed_item_is_used_up() {
    let mut game = adepts(1);
    let pack = [
        item(POTION, 2, 3),
        item(CROWN, 1, 0),
        item(WAND, 0, 0),
        item(ROD, 2, 0),
    ];
    game.member_mut(0).unwrap().pack[..4].copy_from_slice(&pack);
    let uses = [0, 0, 1, 2, 3].map(|slot| game.use_item(&CAMPAIGN, false, 0, Held::Packed(slot)));
    assert!(matches!(
        uses,
        [
            Use::Boosted(_),
            Use::Boosted(_),
            Use::NoPower,
            Use::NoCharge,
            Use::Refused(Refusal::FightsOnly)
        ]
    ));
    let user = game.member(0).unwrap();
    // The plus goes with the last charge.
    assert_eq!(user.stats.might, user.lasting_stats.might + 13 + 10);
    assert_eq!(
        (user.pack[0], user.pack[3]),
        (item(ASH, 0, 0), item(ROD, 1, 0))
    );
}

#[test]
fn a_worn_item_is_drained_only_in_fights_and_then_comes_off() {
    let mut game = adepts(1);
    let luck = game.member(0).unwrap().stats.luck;
    game.member_mut(0).unwrap().pack[0] = item(WAND, 1, 0);
    game.equip(&CAMPAIGN, 0, 0).unwrap();
    game.use_item(&CAMPAIGN, false, 0, Held::Worn(0));
    assert_eq!(game.member(0).unwrap().worn[0], item(WAND, 1, 0));

    game.member_mut(0).unwrap().worn[1] = item(ROD, 1, 0);
    let used = game.use_item(&CAMPAIGN, true, 0, Held::Worn(1));
    assert!(matches!(used, Use::Casting(_)));
    game.use_item(&CAMPAIGN, true, 0, Held::Worn(0));
    let user = game.member(0).unwrap();
    assert!(user.worn.iter().all(|slot| slot.is_empty()));
    assert_eq!((user.stats.luck, user.pack[1]), (luck, item(ASH, 0, 0)));
}

#[test]
fn every_boost_raises_its_own_figure() {
    let boosts = [
        "max_hit_points",
        "speed",
        "accuracy",
        "alignment",
        "level",
        "spell_level",
        "spell_points",
    ];
    let entries = boosts.map(|what| format!("[{what}_tonic]\neffect = {{ {what} = 2 }}\n"));
    let campaign = support::campaign(&[("items.toml", &entries.concat())]);
    let mut game = adepts(1);
    for what in boosts {
        let id = campaign.names.item(&format!("{what}_tonic")).unwrap();
        game.member_mut(0).unwrap().pack[0] = item(id.0, 1, 0);
        game.use_item(&campaign, false, 0, Held::Packed(0));
        // This campaign has no spent item.
        assert_eq!(game.member(0).unwrap().pack[0], item(id.0, 0, 0));
    }
    let user = game.member(0).unwrap();
    assert_eq!((user.max_hit_points, user.spell_points), (202, 1512));
    let figures = [
        user.stats.speed,
        user.stats.accuracy,
        user.alignment.into(),
        user.level,
        user.spell_level,
    ];
    assert_eq!(figures, [14, 16, 2, 12, 11]);
}

#[test]
fn descriptions_count_the_plus_and_shorten_the_classes_to_fit() {
    for (slot, lines) in [
        (
            item(AXE, 0, 2),
            ["Two hands, damage 3-14", "Use: Fingers of Death. For KPB"],
        ),
        (item(WAND, 0, 1), ["Luck +4. Use: Light", "For all"]),
        (item(POTION, 0, 0), ["Use: Might +10", "Not worn"]),
        (item(9999, 0, 0), ["", ""]),
    ] {
        assert_eq!(describe_item(&CAMPAIGN, slot), lines);
    }
}
