//! The play screen: frame, view, status bar and roster.

use bevy::ecs::system::{SystemParam, SystemState};
use bevy::prelude::*;
use middlegate_campaign::Campaign;
use middlegate_formats::{Area, Character};
use middlegate_screen::text::{Console, Preset, areas, glyphs};
use middlegate_screen::view::draw_list;
use middlegate_screen::{CellRect, Ink, Outlook, VIEW};
use middlegate_text_window::TextScreen;
use middlegate_viewport::View;

use crate::{CommandHints, Game, panel, with_area};

const LAST_COLUMN: u8 = CellRect::SCREEN.right();
const BOTTOM_ROW: u8 = CellRect::SCREEN.bottom();
const STATUS_ROW: u8 = areas::LINE.top();
/// The bars between the status bar's fields.
const STATUS_BARS: [u8; 3] = [12, 21, 31];
const ROSTER_COLUMNS: [u8; 2] = [1, 20];

/// What the view was last painted with.
#[derive(Resource, Default)]
pub(crate) struct Shown {
    pub(crate) dark: bool,
    sprite: Option<u16>,
}

/// Paints the parts of the play screen. Each stays as it is until it is painted again.
#[derive(SystemParam)]
pub struct PlayScreen<'w> {
    /// The text cells.
    pub text: TextScreen<'w>,
    /// The first-person view.
    pub view: ResMut<'w, View>,
    /// The content.
    pub campaign: Res<'w, Campaign>,
    game: Res<'w, Game>,
    hints: Res<'w, CommandHints>,
    shown: ResMut<'w, Shown>,
}

/// Paints from an exclusive system or a scene.
pub trait WorldPlayScreen {
    /// Lends the [`PlayScreen`]. There must be a [`Game`].
    fn play_screen<R>(&mut self, paint: impl FnOnce(&mut PlayScreen) -> R) -> R;
}

impl WorldPlayScreen for World {
    fn play_screen<R>(&mut self, paint: impl FnOnce(&mut PlayScreen) -> R) -> R {
        paint(&mut SystemState::<PlayScreen>::new(self).get_mut(self))
    }
}

/// Prints text cut or padded to a width.
fn print_field(console: &mut Console, column: u8, row: u8, width: u8, text: &str) {
    let width = usize::from(width);
    console
        .move_to(column, row)
        .print(&format!("{text:width$.width$}"));
}

impl PlayScreen<'_> {
    /// Draws in the whole-screen window, with the campaign at hand.
    pub fn draw<R>(&mut self, draw: impl FnOnce(&mut Console, &Campaign) -> R) -> R {
        self.text
            .console()
            .on_screen(|console| draw(console, &self.campaign))
    }

    /// Paints everything.
    pub fn paint_all(&mut self) {
        self.paint_around_view();
        self.paint_view();
    }

    /// Paints everything but the view.
    pub fn paint_around_view(&mut self) {
        self.draw(|console, _| {
            console.frame(CellRect::SCREEN);
            console.rule(0, LAST_COLUMN, STATUS_ROW - 1);
            console.bar(VIEW.right() + 1, 0, STATUS_ROW - 1);
        });
        self.paint_status_rule();
        self.paint_status_bar();
        self.paint_roster();
        self.paint_panel();
    }

    /// Paints the rule between the status bar and the roster.
    pub fn paint_status_rule(&mut self) {
        self.draw(|console, _| console.rule(0, LAST_COLUMN, STATUS_ROW + 1));
    }

    /// Paints the status bar: the other panel's key, the day, the year and the facing.
    pub fn paint_status_bar(&mut self) {
        let (game, wording) = (&self.game, &self.campaign.wording);
        let fields = [
            panel::switch_hint(game.panel(), wording).to_owned(),
            wording.fill("status_day", &[&format_args!("{:3}", game.day())]),
            wording.fill("status_year", &[&format_args!("{:4}", game.year())]),
            wording.fill("status_facing", &[&game.facing.letter()]),
        ];
        self.draw(|console, _| {
            let mut left = 1;
            for (text, right) in fields
                .iter()
                .zip(STATUS_BARS.into_iter().chain([LAST_COLUMN]))
            {
                print_field(console, left, STATUS_ROW, right - left, text);
                left = right + 1;
            }
            STATUS_BARS
                .into_iter()
                .for_each(|column| console.bar(column, STATUS_ROW - 1, STATUS_ROW + 1));
        });
    }

    /// Paints the members' numbers, names and hit points.
    pub fn paint_roster(&mut self) {
        let game = &self.game;
        self.text.console().on_screen(|console| {
            console.clear_preset(Preset::Roster);
            for (place, member) in (0_u8..).zip(game.members()) {
                console.move_to(
                    ROSTER_COLUMNS[usize::from(place % 2)],
                    Preset::Roster.area().top() + place / 2,
                );
                print_member(console, place + 1, member);
            }
        });
    }

    /// Paints the side panel.
    pub fn paint_panel(&mut self) {
        let (game, wording, hints) = (&self.game, &self.campaign.wording, &self.hints);
        self.text
            .console()
            .on_screen(|console| panel::paint(console, game, wording, hints));
    }

    /// What the party sees now, and whether that is nothing.
    fn outlook(&self) -> (Outlook, bool) {
        let game = &self.game;
        let sheets = game
            .map_record(&self.campaign)
            .map(|record| record.sheets.clone())
            .unwrap_or_default();
        let lit = |area: &Area| {
            (!game.is_in_darkness(area)).then(|| draw_list(area, game.place().tile, game.facing))
        };
        let blits = with_area(&self.campaign, game, lit).flatten();
        let dark = blits.is_none();
        (
            Outlook {
                sheets,
                blits: blits.unwrap_or_default(),
                night: game.is_night().then_some(game.facing),
            },
            dark,
        )
    }

    /// Paints the view. Any sprite or text over it goes.
    pub fn paint_view(&mut self) {
        let (outlook, dark) = self.outlook();
        *self.shown = Shown { dark, sprite: None };
        self.view.show(outlook, &mut self.text.buffers);
        if dark {
            self.draw(|console, campaign| {
                console.in_window(VIEW, default(), |view| {
                    view.print_centred(7, campaign.wording.get("darkness"))
                });
            });
        }
    }

    /// Paints the view and its sprite anew, beneath the text over them.
    pub(crate) fn refresh_view(&mut self) {
        let (outlook, dark) = self.outlook();
        if dark != self.shown.dark {
            return self.paint_view();
        }
        let sprite = self
            .shown
            .sprite
            .and_then(|number| self.campaign.sprite(number))
            .cloned();
        self.view.refresh(outlook, sprite, &mut self.text.buffers);
    }

    /// Whether the view showed only darkness when it was last painted.
    pub fn is_dark(&self) -> bool {
        self.shown.dark
    }

    /// Shows the sprite with this number, or the next higher, over the view.
    pub fn show_sprite(&mut self, number: u16, frame: u8) {
        if let Some(animation) = self.campaign.sprite(number) {
            self.shown.sprite = Some(number);
            self.view
                .show_sprite(animation.clone(), frame, &mut self.text.buffers);
        }
    }

    /// Takes the bars' tops out of the rule above the status bar, for text that replaces it.
    fn smooth_upper_rule(console: &mut Console) {
        for column in STATUS_BARS {
            console.frame_run(glyphs::RULE, column, column, STATUS_ROW - 1);
        }
    }

    /// Shows one centred line in place of the status bar.
    pub fn show_line(&mut self, text: &str) {
        self.paint_status_rule();
        self.draw(|console, _| {
            Self::smooth_upper_rule(console);
            let row = areas::LINE;
            console.clear_cells(row);
            let line: String = text
                .chars()
                .take_while(|&character| character != '\n')
                .take(row.columns().into())
                .collect();
            console.print_centred(STATUS_ROW, &line);
        });
    }

    /// Joins the status bar and the roster into one area, for a tall block of text.
    pub fn join_status_and_roster(&mut self) {
        self.draw(|console, _| {
            Self::smooth_upper_rule(console);
            for column in [0, LAST_COLUMN] {
                console.frame_run(glyphs::BAR, column, column, STATUS_ROW + 1);
            }
        });
    }

    /// Writes a hint on the frame's bottom edge or, given none, mends the edge.
    pub fn show_footer(&mut self, hint: Option<&str>) {
        let width = usize::from(LAST_COLUMN) - 3;
        self.draw(|console, _| match hint {
            Some(hint) => console.print_centred(BOTTOM_ROW, &format!("{hint:.width$}")),
            None => console.frame_run(glyphs::RULE, 2, LAST_COLUMN - 2, BOTTOM_ROW),
        });
    }
}

/// An ailing member's name is inverse.
fn print_member(console: &mut Console, number: u8, member: &Character) {
    console.print(&format!(" {number})"));
    console.with_ink(
        Ink {
            inverse: !member.condition.is_empty(),
            ..default()
        },
        |console| {
            console.print(&format!(
                " {:10.10} ",
                member.name.to_string().replace(char::is_control, " ")
            ));
        },
    );
    match member.hit_points {
        points @ ..=999 => console.print(&format!("/{points:<3}")),
        _ => console.print("/+++"),
    };
}
