//! The spells that a character knows, a level at a time.

use middlegate_rules::magic::{SPELL_LEVELS, School, knows};
use middlegate_screen::CellRect;
use middlegate_stage::{Options, Stage};

use super::character::print_at_right;
use crate::magic::{spell_cost, spell_name, spell_summary};

/// The rows below the levels: three for each spell.
const LIST: CellRect = CellRect::new(1, 3, 38, 22);

/// Shows the book of the character in a roster slot until Escape. Digits turn to other levels.
pub(crate) async fn spell_book(stage: &mut Stage, slot: usize) {
    let mut shown = Some(1);
    while let Some(level) = shown {
        stage.new_page();
        let options = paint(stage, slot, level);
        stage.hint_escape();
        shown = stage.choose(options).await;
    }
}

fn paint(stage: &Stage, slot: usize, shown: u8) -> Options<u8> {
    let mut options = Options::default();
    let Some(owner) = stage.game.characters.get(slot) else {
        return options;
    };
    let known =
        |level| (School::of(owner.class).spells(level)).filter(|&spell| knows(owner, spell));
    stage.print_centred(
        0,
        &format!(" {}: {} ", owner.name, stage.word("sheet_spells")),
    );
    stage.rule(LIST.top() - 1);
    stage.print(1, 1, &format!("{:.9}", stage.word("level")));
    for (level, key) in (1..=SPELL_LEVELS).zip('1'..) {
        let column = 8 + 3 * level;
        let cells = if level == shown {
            stage.print_bright(column, 1, &format!("({key})"))
        } else if level == 1 || known(level).next().is_some() {
            stage.print(column, 1, &format!(" {key} "))
        } else {
            continue;
        };
        options.at(cells, key, &format!("{} {key}", stage.word("level")), level);
    }
    if known(shown).next().is_none() {
        stage.print_centred(11, stage.word("sheet_no_spells"));
    }
    for (row, spell) in (LIST.top()..LIST.bottom()).step_by(3).zip(known(shown)) {
        let name = stage.print_bright(1, row, spell_name(&stage.campaign, spell));
        print_at_right(stage, name, &spell_cost(&stage.campaign, spell));
        stage.print(3, row + 1, spell_summary(&stage.campaign, spell));
    }
    options
}
