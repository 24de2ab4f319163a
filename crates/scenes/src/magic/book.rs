//! The spell book: a page of levels, then a page of one level's spells.

use middlegate_formats::SpellId;
use middlegate_rules::combat::Battle;
use middlegate_rules::magic::{Refusal, SPELL_LEVELS, School, knows};
use middlegate_screen::text::wrap;
use middlegate_screen::{CellRect, pens};
use middlegate_stage::{Options, Stage};

use super::describe::word_cost;
use super::{spell_cost, spell_name, spell_occasion, spell_summary};
use crate::party::words::digit;

/// The column at which names and descriptions begin.
const TEXT: u8 = 3;
const LAST_COLUMN: u8 = 38;

/// Waits for a level, and then for one of its spells that the member knows. `None` is Escape.
pub(super) async fn choose_spell(
    stage: &mut Stage,
    battle: Option<&Battle>,
    place: usize,
) -> Option<SpellId> {
    let levels = list_levels(stage, battle, place)?;
    let level = stage.choose(levels).await?;
    let spells = list_spells(stage, battle, place, level)?;
    stage.choose(spells).await
}

fn open_page(stage: &mut Stage, place: usize, question: &str) -> Option<()> {
    stage.new_page();
    let caster = stage.game.member(place)?;
    let (name, points, gems) = (&caster.name, &caster.spell_points, &caster.gems);
    stage.print_centred(0, &stage.fill("cast_heading", &[name, points, gems]));
    stage.print_centred(1, question);
    stage.hint_escape();
    Some(())
}

/// The spells of a level in a member's book, each with its key.
fn known(stage: &Stage, place: usize, level: u8) -> Option<Vec<(SpellId, char)>> {
    let caster = stage.game.member(place)?;
    let spells = School::of(caster.class).spells(level).zip('1'..);
    Some(spells.filter(|&(spell, _)| knows(caster, spell)).collect())
}

/// Lists each level with the names of its spells that suit the occasion.
fn list_levels(stage: &mut Stage, battle: Option<&Battle>, place: usize) -> Option<Options<u8>> {
    let question = stage.word("cast_which_level").to_owned();
    open_page(stage, place, &question)?;
    let suits = |&(spell, _): &(SpellId, char)| {
        let price = stage
            .game
            .price_spell(&stage.campaign, battle, place, spell);
        matches!(price, Ok(_) | Err(Refusal::Gems | Refusal::Points))
    };
    let highest = stage.game.member(place)?.spell_level.min(SPELL_LEVELS);
    let (mut options, mut row) = (Options::default(), 3);
    for level in 1..=highest {
        let spells = known(stage, place, level)?.into_iter().filter(suits);
        let names = Vec::from_iter(spells.map(|(spell, _)| spell_name(&stage.campaign, spell)));
        let mut text = names.join(", ");
        if names.is_empty() {
            text = stage.word("cast_none_here").to_owned();
        }
        // Each level to come is left its two rows.
        let room = 23 - row - 2 * (highest - level);
        let rows = wrap(&text, LAST_COLUMN + 1 - TEXT).len().min(room.into()) as u8;
        let key = digit(usize::from(level) - 1);
        stage.print_bright(1, row, &key.to_string());
        stage.print_in(CellRect::new(TEXT, row, LAST_COLUMN, row + rows - 1), &text);
        let cells = CellRect::new(1, row, LAST_COLUMN, row + rows - 1);
        options.at(cells, key, &stage.fill("cast_level", &[&level]), level);
        row += rows.max(2);
    }
    Some(options)
}

/// Lists a level's spells: name and cost, what each does, and where it works or why it will not.
fn list_spells(
    stage: &mut Stage,
    battle: Option<&Battle>,
    place: usize,
    level: u8,
) -> Option<Options<SpellId>> {
    let question = stage.fill("cast_which_spell", &[&level]);
    open_page(stage, place, &question)?;
    let (campaign, spells) = (&stage.campaign, known(stage, place, level)?);
    if spells.is_empty() {
        stage.print_centred(10, stage.word("cast_none_known"));
    }
    let mut options = Options::default();
    let first_row = if spells.len() < 7 { 3 } else { 2 };
    for ((spell, key), row) in spells.into_iter().zip((first_row..).step_by(3)) {
        let name = spell_name(campaign, spell);
        let price = stage.game.price_spell(campaign, battle, place, spell);
        let (cost, note) = match price {
            Ok(cost) => (word_cost(campaign, cost), spell_occasion(campaign, spell)),
            Err(Refusal::Gems | Refusal::Points) => (String::new(), spell_cost(campaign, spell)),
            Err(_) => (String::new(), spell_occasion(campaign, spell)),
        };
        let heading = format!("{key} {name}");
        let summary = spell_summary(campaign, spell);
        if price.is_ok() {
            stage.print_bright(1, row, &heading);
            stage.print(TEXT, row + 1, summary);
        } else {
            print_faint(stage, 1, row, &heading);
            print_faint(stage, TEXT, row + 1, summary);
        }
        let width = cost.chars().count().min(20) as u8;
        stage.print(LAST_COLUMN + 1 - width, row, &cost);
        print_faint(stage, TEXT, row + 2, &note);
        options.at(
            CellRect::new(1, row, LAST_COLUMN, row + 2),
            key,
            name,
            spell,
        );
    }
    Some(options)
}

fn print_faint(stage: &Stage, column: u8, row: u8, text: &str) {
    stage.print_with(pens::STAR, column, row, text);
}
