//! What a pad or the mouse can point at, for each prompt.

use bevy::prelude::*;
use middlegate_prompt::{Answer, Key, Prompt};
use middlegate_screen::{PICTURE, Rect};

use crate::{Action, Device, Pointer};

/// The strip over the frame's bottom edge that has the hints for a pad or the mouse.
pub const HINT_BAR: Rect = Rect::new(0, 192, PICTURE.width, 8);
const BACK: Rect = Rect::new(PICTURE.width - 52, HINT_BAR.y, 48, HINT_BAR.height);
const KEY_ROWS: [&str; 3] = ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789-'."];
const KEY: IVec2 = IVec2::new(15, 13);
/// The top left corner of the keys and of the spinner: over the view, or moved below it.
const CORNERS: [IVec2; 2] = [IVec2::new(14, 38), IVec2::new(14, 134)];

/// What can be clicked while the party is free to move.
#[derive(Resource, Debug, Default, PartialEq, Deref, DerefMut)]
pub struct Hotspots(pub Vec<(Rect, Action)>);

/// What a target looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// It is on screen already.
    OnScreen,
    /// A button with the wording for this key.
    Word(&'static str),
    /// A button with a character.
    Glyph(char),
    /// A button with the name of the member at this place.
    Member(usize),
    /// A part of the view that shows this arrow under the pointer.
    Arrow(char),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    Answer(Answer),
    Key(Key),
    Act(Action),
    /// Changes the case of the on-screen keys.
    Shift,
    /// Moves them out of the way.
    Flip,
    /// Adds to a number.
    Spin(i64),
}

/// Something to point at.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    /// Where it is in the picture.
    pub area: Rect,
    /// What it looks like.
    pub face: Face,
    pub(crate) effect: Effect,
}

/// All that a prompt offers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Targets {
    /// What the highlight moves among, in reading order from the first that was offered.
    pub items: Vec<Target>,
    /// The mouse's way to go back.
    pub back: Option<Target>,
    /// Where the text or number so far is shown, and what that is.
    pub field: Option<(Rect, String)>,
}

fn target(area: Rect, face: Face, effect: Effect) -> Target {
    Target { area, face, effect }
}

impl Targets {
    /// The targets of a prompt.
    pub fn of(prompt: &Prompt, pointer: &Pointer, hotspots: &Hotspots) -> Self {
        let corner = CORNERS[usize::from(pointer.is_flipped)];
        let (items, field) = match prompt {
            Prompt::Command => (commands(hotspots), None),
            Prompt::YesNo => (yes_and_no(), None),
            Prompt::Member { eligible, .. } => (members(eligible), None),
            Prompt::Choice(menu) => {
                let choices = menu.choices.iter().enumerate();
                let shown = choices.filter(|(_, choice)| choice.enabled && choice.area.width > 0);
                let mut items: Vec<_> = shown
                    .map(|(index, choice)| {
                        target(
                            choice.area,
                            Face::OnScreen,
                            Effect::Answer(Answer::Choice(index)),
                        )
                    })
                    .collect();
                let first = items.first().map(|item| item.area);
                items.sort_by_key(|item| (item.area.y, item.area.x));
                let first = items.iter().position(|item| Some(item.area) == first);
                items.rotate_left(first.unwrap_or(0));
                (items, None)
            }
            Prompt::Text { typed, .. } => {
                let field = Rect::new(corner.x, corner.y - KEY.y, 13 * KEY.x, KEY.y);
                (
                    keyboard(corner, pointer.is_lower_case),
                    Some((field, typed.clone())),
                )
            }
            Prompt::Number { typed, limit } => {
                let field = Rect::new(corner.x, corner.y + KEY.y, *limit as i32 * KEY.x, KEY.y);
                (
                    spinner(corner, *limit),
                    Some((field, format!("{typed:0>limit$}"))),
                )
            }
            _ => default(),
        };
        let goes_back = matches!(
            prompt,
            Prompt::Member { .. } | Prompt::Choice(_) | Prompt::Text { .. } | Prompt::Number { .. }
        );
        let back = target(
            BACK,
            Face::Word("hint_back"),
            Effect::Answer(Answer::Cancel),
        );
        let back = (goes_back && pointer.device() == Device::Mouse).then_some(back);
        Self { items, back, field }
    }

    /// The target at a pixel.
    pub fn at(&self, at: IVec2) -> Option<&Target> {
        let mut all = self.back.iter().chain(&self.items);
        all.find(|item| item.area.contains(at.x, at.y))
    }
}

fn commands(hotspots: &Hotspots) -> Vec<Target> {
    let face = |action| {
        let mut arrows = Action::MOVES.into_iter().zip("↑↓←→".chars());
        let arrow = arrows.find(|&(other, _)| other == action);
        arrow.map_or(Face::OnScreen, |(_, arrow)| Face::Arrow(arrow))
    };
    let spots = hotspots.iter();
    spots
        .map(|&(area, action)| target(area, face(action), Effect::Act(action)))
        .collect()
}

fn yes_and_no() -> Vec<Target> {
    let button = |x, word, yes| {
        target(
            Rect::new(x, 118, 52, 15),
            Face::Word(word),
            Effect::Answer(Answer::YesNo(yes)),
        )
    };
    vec![button(56, "hint_yes", true), button(116, "hint_no", false)]
}

fn members(eligible: &[bool]) -> Vec<Target> {
    let places = (0..eligible.len()).filter(|&place| eligible[place]);
    let button = |(row, place): (i32, usize)| {
        let area = Rect::new(220, 20 + row * KEY.y, 90, KEY.y);
        target(
            area,
            Face::Member(place),
            Effect::Answer(Answer::Choice(place)),
        )
    };
    (0..).zip(places).map(button).collect()
}

fn key_area(corner: IVec2, column: i32, row: i32, columns: i32) -> Rect {
    Rect::new(
        corner.x + column * KEY.x,
        corner.y + row * KEY.y,
        columns * KEY.x,
        KEY.y,
    )
}

fn keyboard(corner: IVec2, is_lower_case: bool) -> Vec<Target> {
    let mut keys = Vec::new();
    for (row, letters) in (0..).zip(KEY_ROWS) {
        for (column, mut letter) in (0..).zip(letters.chars()) {
            if is_lower_case {
                letter.make_ascii_lowercase();
            }
            keys.push(target(
                key_area(corner, column, row, 1),
                Face::Glyph(letter),
                Effect::Key(Key::Char(letter)),
            ));
        }
    }
    let last_row = [
        (0, 2, "key_shift", Effect::Shift),
        (2, 3, "key_space", Effect::Key(Key::Char(' '))),
        (5, 3, "key_erase", Effect::Key(Key::Backspace)),
        (8, 2, "key_move", Effect::Flip),
        (10, 3, "key_done", Effect::Key(Key::Enter)),
    ];
    keys.extend(last_row.map(|(column, columns, word, effect)| {
        target(
            key_area(corner, column, 3, columns),
            Face::Word(word),
            effect,
        )
    }));
    keys
}

/// An arrow above and below each digit, the upper ones first.
fn spinner(corner: IVec2, digits: usize) -> Vec<Target> {
    let mut buttons = Vec::new();
    for (row, arrow, sign) in [(0, '↑', 1), (2, '↓', -1)] {
        for column in 0..digits as i32 {
            let step = 10_i64.saturating_pow((digits as i32 - 1 - column) as u32);
            buttons.push(target(
                key_area(corner, column, row, 1),
                Face::Glyph(arrow),
                Effect::Spin(sign * step),
            ));
        }
    }
    let done = key_area(corner, digits as i32, 1, 3);
    buttons.push(target(
        done,
        Face::Word("key_done"),
        Effect::Key(Key::Enter),
    ));
    buttons
}
