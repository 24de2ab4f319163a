//! The screen that lists the keys and buttons, as they are bound.

use bevy::prelude::*;
use middlegate_input::{Action, Bindings};
use middlegate_prompt::{Prompt, Scene};
use middlegate_screen::proportional::Ink;

use crate::page::{CONTENT_TOP, Painter};
use crate::{Page, turn_to};

const COLUMNS: [i32; 3] = [24, 132, 222];

/// Each row's wording, its action, and the keys that do the same without being bound to it.
const ROWS: [(&str, Option<Action>, &str); 10] = [
    ("forward", Some(Action::Forward), ""),
    ("back", Some(Action::Back), ""),
    ("turn_left", Some(Action::TurnLeft), ""),
    ("turn_right", Some(Action::TurnRight), ""),
    ("confirm", Some(Action::Confirm), "Space; Y"),
    ("cancel", Some(Action::Cancel), "Esc; N"),
    ("side_panel", None, "O, P"),
    ("history", Some(Action::History), ""),
    ("performance", Some(Action::Performance), ""),
    ("quit", None, "Ctrl+Q"),
];

pub(crate) async fn run(scene: &Scene) {
    turn_to(scene, Page::Controls);
    scene.ask(Prompt::AnyKey).await;
}

/// The names of the inputs that are bound to an action.
fn names<T: std::fmt::Debug>(
    bound: impl Iterator<Item = (Action, T)>,
    action: Option<Action>,
) -> Vec<String> {
    let name = |input: T| {
        format!("{input:?}")
            .replace("Arrow", "")
            .replace("Key", "")
            .replace("DPad", "D-pad ")
    };
    bound
        .filter(|&(other, _)| Some(other) == action)
        .map(|(_, input)| name(input))
        .collect()
}

pub(crate) fn paint(painter: &mut Painter, bindings: &Bindings) {
    painter.page(painter.word("controls"));
    painter.text(
        painter.word("keyboard"),
        (COLUMNS[1], CONTENT_TOP),
        Ink::GOLD,
    );
    painter.text(painter.word("pad"), (COLUMNS[2], CONTENT_TOP), Ink::GOLD);
    for (n, (label, action, fixed)) in (0..).zip(ROWS) {
        let y = CONTENT_TOP + 15 + n * 12;
        let mut keys = names(bindings.of_type::<KeyCode>(), action);
        keys.extend((!fixed.is_empty()).then(|| fixed.to_owned()));
        painter.text(painter.word(label), (COLUMNS[0], y), Ink::WHITE);
        painter.text(&keys.join(", "), (COLUMNS[1], y), Ink::BLUE);
        painter.text(
            &names(bindings.of_type::<GamepadButton>(), action).join(", "),
            (COLUMNS[2], y),
            Ink::BLUE,
        );
    }
}
