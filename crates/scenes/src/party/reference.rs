//! The quick reference: the whole party on one page.

use middlegate_rules::character::Goods;
use middlegate_stage::{Options, Stage};

use super::words::{condition_name, digit};

/// The rows of the two tables' headings.
const UPPER: u8 = 1;
const LOWER: u8 = 11;

/// Shows the page, and waits for the place of a member. `None` is Escape.
pub(super) async fn reference(stage: &mut Stage) -> Option<usize> {
    stage.new_page();
    stage.rule(LOWER - 1);
    stage.rule(LOWER + 9);
    let headings = ["reference_name", "hit_points", "spell_points"];
    stage.print_bright(
        4,
        UPPER,
        &upper_row(headings.map(|key| stage.word(key).into())),
    );
    let headings = [
        "reference_level",
        "reference_spell_level",
        "reference_armour_class",
        "reference_age",
        "gems",
        "food",
        "sheet_condition",
    ];
    stage.print_bright(
        3,
        LOWER,
        &lower_row(headings.map(|key| stage.word(key).into())),
    );

    let mut options = Options::default();
    for (place, member) in stage.game.members().enumerate() {
        let (key, name, down) = (digit(place), member.name.to_string(), place as u8 + 1);
        let upper = upper_row([
            name.clone(),
            format!("{}/{}", member.hit_points, member.max_hit_points),
            format!("{}/{}", member.spell_points, member.max_spell_points),
        ]);
        let cells = stage.print(1, UPPER + down, &format!("{key}) {upper}"));
        options.at(cells, key, &name, place);
        let lower = lower_row([
            member.level.to_string(),
            member.spell_level.to_string(),
            member.armour_class.to_string(),
            member.age.to_string(),
            member.gems.to_string(),
            member.food.to_string(),
            condition_name(&stage.campaign, member.condition).into(),
        ]);
        stage.print(1, LOWER + down, &format!("{key}){lower}"));
    }
    let gold = stage.game.total(Goods::Gold);
    stage.print(1, LOWER + 10, &stage.fill("reference_gold", &[&gold]));
    let count = stage.game.world.party.len();
    stage.footer(Some(&stage.fill("reference_footer", &[&count])));
    stage.choose(options).await
}

fn upper_row([name, hit_points, spell_points]: [String; 3]) -> String {
    format!("{name:10.10} {hit_points:>11.11} {spell_points:>12.12}")
}

fn lower_row([level, spell_level, armour, age, gems, food, condition]: [String; 7]) -> String {
    format!(
        "{level:>3.3}{spell_level:>3.3}{armour:>4.3}{age:>4.3}{gems:>5.5}{food:>5.4} {condition}"
    )
}
