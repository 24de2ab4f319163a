//! The side panel.

use bevy::prelude::*;
use middlegate_content::Campaign;
use middlegate_input::{Action, Device, Hotspots, Keymap, Listing};
use middlegate_rules::{Game, Panel};
use middlegate_screen::text::{Console, Opening, glyphs};
use middlegate_screen::{CellRect, Ink, Rect, Surface, pens};
use middlegate_stage::play_screen::{
    PANEL_SWITCH, SIDE_PANEL as AREA, clear_side_panel, panel_switch,
};
use middlegate_text_window::TextScreen;

use crate::hotspots;

const WIDTH: usize = AREA.columns() as usize;
/// The row of the rule under the heading.
const RULE_ROW: u8 = 2;
/// Where an inset goes.
const SQUARE: CellRect = CellRect::new(AREA.left(), AREA.top(), AREA.right(), AREA.columns());

const LOOT_HINT: CellRect = CellRect::new(AREA.left(), AREA.top(), AREA.right(), AREA.top());
const SEARCH: Action = Action::Command('S');

/// Paints a square of pixels.
pub type InsetPainter = fn(&mut Surface, Rect, &Game, &Campaign);

/// A picture that takes the top of the side panel, such as a map, and the command for a click on it.
#[derive(Resource, Default)]
pub struct PanelInset(pub Option<(InsetPainter, Action)>);

/// A line in two parts; the key or the figure stands out.
enum Row<'a> {
    Key(String, &'a str, Option<Action>),
    Figure(&'a str, String),
}

/// All that the panel is painted from.
pub(crate) struct SidePanel<'a> {
    pub(crate) game: &'a Game,
    pub(crate) campaign: &'a Campaign,
    pub(crate) keymap: &'a Keymap,
    pub(crate) device: Device,
    pub(crate) inset: &'a PanelInset,
}

impl SidePanel<'_> {
    fn word<'a>(&'a self, key: &'a str) -> &'a str {
        self.campaign.wording.get(key)
    }

    /// The name of an action's key or button, in the cell font.
    fn key(&self, action: Action) -> Option<String> {
        let glyph = |character| match "↑↓→←".chars().position(|arrow| arrow == character) {
            Some(index) => glyphs::ARROWS[index],
            None => character,
        };
        let label = self.keymap.labels(action, self.device).next()?;
        Some(label.chars().take(5).map(glyph).collect())
    }

    /// The commands that matter most, as many as fit.
    fn commands(&self, room: usize) -> Vec<Row<'_>> {
        let mut listed: Vec<_> = self
            .keymap
            .actions()
            .iter()
            .filter_map(|entry| {
                let key = self
                    .key(entry.action)
                    .filter(|_| entry.listing <= Listing::Spare)?;
                Some((entry, key))
            })
            .collect();
        listed.sort_by_key(|(entry, _)| (entry.action != Action::MENU, entry.listing));
        listed.truncate(room);
        listed.sort_by_key(|(entry, key)| (entry.action == Action::MENU, key.clone()));
        let rows = listed.into_iter();
        rows.map(|(entry, key)| Row::Key(key, self.word(&entry.name), Some(entry.action)))
            .collect()
    }

    fn options(&self, room: usize) -> Vec<Row<'_>> {
        let moves = [
            Action::Forward,
            Action::TurnLeft,
            Action::Back,
            Action::TurnRight,
        ];
        let initials = moves
            .into_iter()
            .filter_map(|action| self.key(action)?.chars().last());
        let mut rows = vec![Row::Key(initials.collect(), self.word("panel_move"), None)];
        let first = Action::Command('1');
        if let Some(key) = self.key(first) {
            let key = if key == "1" { "#".into() } else { key };
            rows.push(Row::Key(key, self.word("panel_member"), Some(first)));
        }
        rows.extend(self.commands(room - rows.len()));
        rows
    }

    fn protection(&self) -> Vec<Row<'_>> {
        let world = &self.game.world;
        let mut rows = vec![
            Row::Figure(self.word("light"), world.light.to_string()),
            Row::Figure(self.word("magic"), format!("{}%", world.magic)),
            Row::Figure(self.word("forces"), format!("{}%", world.forces)),
            Row::Figure("", String::new()),
        ];
        let spells = [
            (world.levitate, "levitate"),
            (world.walk_on_water, "walk_on_water"),
            (world.guard_dog, "guard_dog"),
        ];
        let active = spells.into_iter().filter(|&(strength, _)| strength != 0);
        rows.extend(active.map(|(_, label)| Row::Figure(self.word(label), String::new())));
        rows
    }

    /// Names the key for the other panel, in the status bar.
    pub(crate) fn paint_switch(&self, text: &mut TextScreen) {
        let (command, hint) = panel_switch(self.game);
        let key = self
            .keymap
            .labels(Action::Command(command), Device::Keyboard)
            .next();
        let hint = self
            .campaign
            .wording
            .fill(hint, &[&key.unwrap_or_default()]);
        let width = usize::from(PANEL_SWITCH.columns());
        text.console().on_screen(|console| {
            console
                .move_to(PANEL_SWITCH.left(), PANEL_SWITCH.top())
                .print(&format!("{hint:width$.width$}"));
        });
    }

    /// Paints the panel, and gives all that can now be clicked.
    pub(crate) fn paint(&self, text: &mut TextScreen) -> Hotspots {
        let top = 1 + if self.inset.0.is_some() {
            SQUARE.bottom() + 1
        } else {
            RULE_ROW
        };
        let room = usize::from(AREA.bottom() + 1 - top);
        let (heading, rows) = match (self.game.panel(), self.inset.0) {
            (Panel::Options, None) => ("panel_options", self.options(room)),
            (Panel::Options, Some(_)) => ("", self.commands(room)),
            (Panel::Protection, _) => ("panel_protection", self.protection()),
        };
        let mut hotspots = hotspots::outside_panel(self.game);
        let has_loot = !self.game.loot.is_empty() && !self.game.is_wiped_out();
        text.console().on_screen(|console| {
            clear_side_panel(console);
            console.in_window(AREA, Opening::Keep, |console| {
                console.print_centred(0, &format!("{:.WIDTH$}", self.word(heading)));
                for (number, row) in (top..=AREA.bottom()).zip(rows) {
                    let cells = CellRect::new(AREA.left(), number, AREA.right(), number);
                    console.move_to(0, number - AREA.top());
                    hotspots
                        .extend(print_row(console, row).map(|action| (cells.in_picture(), action)));
                }
            });
            console.rule(AREA.left() - 1, AREA.right() + 1, top - 1);
        });
        if let Some((paint, action)) = self.inset.0 {
            paint(
                text.buffers.selected(),
                SQUARE.pixels(),
                self.game,
                self.campaign,
            );
            hotspots.push((SQUARE.in_picture(), action));
        }
        if has_loot {
            text.console()
                .on_screen(|console| self.paint_loot_hint(console));
            hotspots.insert(0, (LOOT_HINT.in_picture(), SEARCH));
        }
        hotspots
    }

    /// Loot is lost with the next step, so this stands out.
    fn paint_loot_hint(&self, console: &mut Console) {
        let key = self.key(SEARCH).unwrap_or_default();
        let hint = self.campaign.wording.fill("panel_loot", &[&key]);
        let ink = Ink {
            pen: pens::SIGNPOST,
            inverse: true,
            ..default()
        };
        console.with_ink(ink, |console| {
            console
                .move_to(LOOT_HINT.left(), LOOT_HINT.top())
                .print(&format!("{hint:^WIDTH$.WIDTH$}"));
        });
    }
}

fn print_row(console: &mut Console, row: Row) -> Option<Action> {
    let bright = |console: &mut Console, text: &str| {
        console.with_pen(pens::SIGNPOST, |console| _ = console.print(text))
    };
    match row {
        Row::Key(key, label, action) => {
            bright(console, &key);
            console.print(&format!(" {label:.0$}", WIDTH - 1 - key.chars().count()));
            action
        }
        Row::Figure(label, figure) => {
            console.print(&format!("{label:0$.0$}", WIDTH - figure.len()));
            bright(console, &figure);
            None
        }
    }
}
