//! The side panel.

use std::collections::BTreeMap;

use bevy::prelude::*;
use middlegate_content::Wording;
use middlegate_rules::{Game, Panel};
use middlegate_screen::text::{Console, Opening, glyphs};
use middlegate_screen::{CellRect, pens};

const AREA: CellRect = CellRect::new(28, 1, 38, 15);
const WIDTH: usize = AREA.columns() as usize;
/// The row of the rule under the heading.
const RULE_ROW: u8 = 2;

/// The commands that the side panel lists: for each key, a label or its key in the wording.
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct CommandHints(BTreeMap<char, String>);

/// What the status bar says of the panel that is not showing.
pub(crate) fn switch_hint(showing: Panel, wording: &Wording) -> &str {
    wording.get(match showing {
        Panel::Options => "status_protect",
        Panel::Protection => "status_options",
    })
}

/// A line in two parts; the key or the figure stands out.
enum Row<'a> {
    Key(String, &'a str),
    Figure(&'a str, String),
    Blank,
}

fn options<'a>(wording: &'a Wording, hints: &'a CommandHints) -> Vec<Row<'a>> {
    let [up, down, right, left] = glyphs::ARROWS;
    let moves = [
        (up, "forward"),
        (down, "back"),
        (left, "turn_left"),
        (right, "turn_right"),
    ];
    let row = |key: &dyn ToString, label| Row::Key(key.to_string(), wording.get(label));
    let mut rows: Vec<_> = moves
        .iter()
        .map(|(arrow, label)| row(arrow, label))
        .collect();
    rows.push(Row::Blank);
    rows.extend(hints.iter().map(|(key, label)| row(key, label)));
    rows.extend([Row::Blank, row(&"F2", "history"), row(&"^Q", "quit")]);
    rows
}

fn protection<'a>(game: &Game, wording: &'a Wording) -> Vec<Row<'a>> {
    let world = &game.world;
    let mut rows = vec![
        Row::Figure(wording.get("light"), world.light.to_string()),
        Row::Figure(wording.get("magic"), format!("{}%", world.magic)),
        Row::Figure(wording.get("forces"), format!("{}%", world.forces)),
        Row::Blank,
    ];
    let spells = [
        (world.levitate, "levitate"),
        (world.walk_on_water, "walk_on_water"),
        (world.guard_dog, "guard_dog"),
    ];
    let active = spells.into_iter().filter(|&(strength, _)| strength != 0);
    rows.extend(active.map(|(_, label)| Row::Figure(wording.get(label), String::new())));
    rows
}

pub(crate) fn paint(console: &mut Console, game: &Game, wording: &Wording, hints: &CommandHints) {
    let (heading, rows) = match game.panel() {
        Panel::Options => ("panel_options", options(wording, hints)),
        Panel::Protection => ("panel_protection", protection(game, wording)),
    };
    let highlighted = |console: &mut Console, text: &str| {
        console.with_pen(pens::SIGNPOST, |console| _ = console.print(text))
    };
    console.in_window(AREA, Opening::Clear, |console| {
        console.print_centred(0, &format!("{:.WIDTH$}", wording.get(heading)));
        for (number, row) in (RULE_ROW..AREA.rows()).zip(rows) {
            console.move_to(0, number);
            match row {
                Row::Key(key, label) => {
                    highlighted(console, &format!("{key:>2} "));
                    console.print(&format!("{label:.0$}", WIDTH - 3));
                }
                Row::Figure(label, figure) => {
                    console.print(&format!("{label:0$.0$}", WIDTH - figure.len()));
                    highlighted(console, &figure);
                }
                Row::Blank => {}
            }
        }
    });
    console.rule(AREA.left() - 1, AREA.right() + 1, RULE_ROW);
}
