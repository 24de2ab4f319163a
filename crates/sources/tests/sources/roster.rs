use middlegate_formats::{Class, ItemId, ItemSlot, Race, Roster, Skill};
use middlegate_sources::{Mistake, parse_roster};

use crate::assert_faults;

fn parse(text: &str) -> Result<Roster, Vec<Mistake>> {
    parse_roster(text, &|name| (name == "lantern").then_some(ItemId(161)))
}

#[test]
fn characters_and_the_world_take_what_is_given_and_default_the_rest() {
    let Roster { characters, world } = parse(
        r#"
        world = { day = 12, light = 3, party = ["old tobb", "Maren"], hirelings_found = ["Old Tobb"] }
        [[character]]
        name = "Maren"
        class = "Cleric"
        race = "Half-Orc"
        level = 3
        personality = 17
        spells = [1, 10]
        skills = ["arms master"]
        pack = ["lantern", { item = 12, charges = 3 }]
        [[hireling]]
        name = "Old Tobb"
        "#,
    )
    .unwrap();
    let maren = &characters[0];
    assert_eq!((maren.class, maren.race), (Class::Cleric, Race::HalfOrc));
    assert_eq!((maren.lasting_level, maren.max_hit_points), (3, 30));
    assert_eq!(
        (maren.stats.personality, maren.lasting_stats.might),
        (17, 12)
    );
    assert_eq!(maren.spell_book, [1, 2, 0, 0, 0, 0]);
    assert_eq!(maren.skills, [Skill::ArmsMaster, Skill::None]);
    assert_eq!(maren.pack[0].id, ItemId(161));
    assert_eq!(
        maren.pack[1],
        ItemSlot {
            id: ItemId(12),
            charges: 3,
            bonus: 0
        }
    );
    assert!(characters[1].is_empty());
    assert_eq!((world.party, world.hirelings_found[0]), (vec![24, 0], 1));
    assert_eq!(
        (world.era, world.days[9], world.years[9], world.light),
        (9, 12, 900, 3)
    );
}

#[test]
fn mistakes_name_their_line() {
    let one = |fields: &str| format!("[[character]]\nname = 'Ada'\n{fields}\n");
    assert_faults(parse(&one("mite = 3")), &[(3, "unknown field `mite`")]);
    assert_faults(
        parse(&one("class = 'bard'")),
        &[(3, "unknown variant `bard`")],
    );
    assert_faults(
        parse(&one("pack = [{ item = 1, charge = 2 }]")),
        &[(3, "an item is")],
    );
    assert_faults(
        parse(
            &[
                one("pack = ['rope']"),
                one("spells = [49]"),
                one("worn = [1,1,1,1,1,1,1]"),
            ]
            .concat(),
        ),
        &[
            (1, "no item is called `rope`"),
            (4, "no spell 49"),
            (7, "`worn` has 7 entries"),
        ],
    );
    assert_faults(
        parse("[[character]]\nname = 'Bartholomew'"),
        &[(1, "1 to 10")],
    );
    assert_faults(parse(&one("").repeat(25)), &[(73, "holds 24")]);
    assert_faults(
        parse(&one("[world]\nparty = ['Bo']")),
        &[(3, "no character is called `Bo`")],
    );
    assert_faults(
        parse(&one("[world]\nparty = ['Ada', 'Ada']")),
        &[(3, "twice")],
    );
    assert_faults(parse("[world]\nera = 10"), &[(1, "era is 10")]);
}
