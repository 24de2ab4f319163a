//! The parts of the play screen that follow from the game alone.

use middlegate_content::{Campaign, Wording};
use middlegate_formats::{Area, Character};
use middlegate_rules::{Game, Panel};
use middlegate_screen::text::{Console, Opening, Preset, areas, glyphs};
use middlegate_screen::view::draw_list;
use middlegate_screen::{CellRect, Ink, Outlook, VIEW};

const LAST_COLUMN: u8 = CellRect::SCREEN.right();
const BOTTOM_ROW: u8 = CellRect::SCREEN.bottom();
const STATUS_ROW: u8 = areas::LINE.top();
/// The bars between the status bar's fields.
const STATUS_BARS: [u8; 3] = [12, 21, 31];
/// The side panel.
pub const SIDE_PANEL: CellRect = CellRect::new(VIEW.right() + 2, 1, LAST_COLUMN - 1, VIEW.bottom());
const ROSTER_WIDTH: u8 = 19;

/// Paints everything but the view and the side panel.
pub fn paint_chrome(console: &mut Console, game: &Game, wording: &Wording) {
    console.frame(CellRect::SCREEN);
    console.rule(0, LAST_COLUMN, STATUS_ROW - 1);
    console.bar(VIEW.right() + 1, 0, STATUS_ROW - 1);
    paint_status_rule(console);
    paint_status_bar(console, game, wording);
    paint_roster(console, game);
}

/// Empties the side panel, and takes the ends of its rules out of the bars beside it.
pub fn clear_side_panel(console: &mut Console) {
    console.clear_cells(SIDE_PANEL);
    for row in SIDE_PANEL.top()..=SIDE_PANEL.bottom() {
        for column in [SIDE_PANEL.left() - 1, LAST_COLUMN] {
            console.frame_run(glyphs::BAR, column, column, row);
        }
    }
}

/// Paints the rule between the status bar and the roster.
pub fn paint_status_rule(console: &mut Console) {
    console.rule(0, LAST_COLUMN, STATUS_ROW + 1);
}

/// The status bar's field that names the other panel.
pub const PANEL_SWITCH: CellRect = CellRect::new(1, STATUS_ROW, STATUS_BARS[0] - 1, STATUS_ROW);

/// The command that switches to the other panel, and its key in the wording.
pub fn panel_switch(game: &Game) -> (char, &'static str) {
    match game.panel() {
        Panel::Options => ('P', "status_protect"),
        Panel::Protection => ('O', "status_options"),
    }
}

/// Paints the status bar: the other panel's key, the day, the year and the facing.
pub fn paint_status_bar(console: &mut Console, game: &Game, wording: &Wording) {
    let (key, hint) = panel_switch(game);
    let fields = [
        wording.fill(hint, &[&key]),
        wording.fill("status_day", &[&format_args!("{:3}", game.day())]),
        wording.fill("status_year", &[&format_args!("{:4}", game.year())]),
        wording.fill("status_facing", &[&game.facing.letter()]),
    ];
    let mut left = 1;
    for (text, right) in fields
        .iter()
        .zip(STATUS_BARS.into_iter().chain([LAST_COLUMN]))
    {
        let width = usize::from(right - left);
        console
            .move_to(left, STATUS_ROW)
            .print(&format!("{text:width$.width$}"));
        left = right + 1;
    }
    for column in STATUS_BARS {
        console.bar(column, STATUS_ROW - 1, STATUS_ROW + 1);
    }
}

/// Where the roster shows the member at a place, from 0. The first cell is blank.
pub fn roster_cells(place: usize) -> CellRect {
    let roster = Preset::Roster.area();
    let column = roster.left() + place as u8 % 2 * ROSTER_WIDTH;
    let row = roster.top() + place as u8 / 2;
    CellRect::new(column, row, column + ROSTER_WIDTH - 1, row)
}

/// Paints the members' numbers, names and hit points.
pub fn paint_roster(console: &mut Console, game: &Game) {
    console.clear_preset(Preset::Roster);
    for (place, member) in game.members().enumerate() {
        paint_member(console, place, member);
    }
}

/// Paints one line of the roster. An ailing member's name is inverse.
fn paint_member(console: &mut Console, place: usize, member: &Character) {
    let cells = roster_cells(place);
    console.move_to(cells.left(), cells.top());
    console.print(&format!(" {})", place + 1));
    let ink = Ink {
        inverse: !member.condition.is_empty(),
        ..Ink::default()
    };
    let name = member.name.to_string().replace(char::is_control, " ");
    console.with_ink(ink, |console| _ = console.print(&format!(" {name:10.10} ")));
    match member.hit_points {
        points @ ..=999 => console.print(&format!("/{points:<3}")),
        _ => console.print("/+++"),
    };
}

/// What the party sees now, and whether that is nothing.
pub fn outlook(campaign: &Campaign, game: &Game) -> (Outlook, bool) {
    let record = campaign.maps.get(&game.place().map);
    let lit = |area: &Area| {
        (!game.is_in_darkness(area)).then(|| draw_list(area, game.place().tile, game.facing))
    };
    let blits = game.with_area(campaign, lit).flatten();
    let dark = blits.is_none();
    let outlook = Outlook {
        sheets: record
            .map(|record| record.sheets.clone())
            .unwrap_or_default(),
        blits: blits.unwrap_or_default(),
        night: game.is_night().then_some(game.facing),
    };
    (outlook, dark)
}

/// Says in the view that it is dark.
pub fn paint_darkness(console: &mut Console, wording: &Wording) {
    console.in_window(VIEW, Opening::default(), |view| {
        view.print_centred(7, wording.get("darkness"));
    });
}

/// Takes the bars' tops out of the rule above the status bar, for text that replaces it.
fn smooth_upper_rule(console: &mut Console) {
    for column in STATUS_BARS {
        console.frame_run(glyphs::RULE, column, column, STATUS_ROW - 1);
    }
}

/// Shows one centred line in place of the status bar.
pub fn show_line(console: &mut Console, text: &str) {
    paint_status_rule(console);
    smooth_upper_rule(console);
    console.clear_cells(areas::LINE);
    let line = text.chars().take_while(|&character| character != '\n');
    let line: String = line.take(areas::LINE.columns().into()).collect();
    console.print_centred(STATUS_ROW, &line);
}

/// Joins the status bar and the roster into one area, for a tall block of text.
pub fn join_status_and_roster(console: &mut Console) {
    smooth_upper_rule(console);
    for column in [0, LAST_COLUMN] {
        console.frame_run(glyphs::BAR, column, column, STATUS_ROW + 1);
    }
}

/// Writes a hint on the frame's bottom edge or, given none, mends the edge.
pub fn show_footer(console: &mut Console, hint: Option<&str>) {
    console.frame_run(glyphs::RULE, 2, LAST_COLUMN - 2, BOTTOM_ROW);
    if let Some(hint) = hint {
        let width = usize::from(LAST_COLUMN) - 3;
        console.print_centred(BOTTOM_ROW, &format!("{hint:.width$}"));
    }
}
