//! The screen of the options that plugins have registered.

use bevy::prelude::*;
use middlegate_campaign::Campaign;
use middlegate_prompt::{Answer, Choice, Menu, Prompt, Scene};
use middlegate_screen::Rect;
use middlegate_screen::proportional::{Ink, SetKind};
use middlegate_settings::{Range, Setting, Settings};

use crate::page::{CONTENT_TOP, PAGE, Painter};
use crate::{Page, turn_to};

const ROW_HEIGHT: i32 = 16;

fn choices(world: &World) -> Vec<Choice> {
    let choice = |(row, (setting, _)): (i32, (Setting, u8))| Choice {
        key: setting.key,
        label: world
            .resource::<Campaign>()
            .wording
            .get(setting.name)
            .into(),
        area: Rect::new(64, CONTENT_TOP + 8 + row * ROW_HEIGHT, 192, ROW_HEIGHT),
        enabled: true,
    };
    (0..)
        .zip(world.resource::<Settings>().iter())
        .map(choice)
        .collect()
}

pub(crate) async fn run(scene: &Scene) {
    turn_to(scene, Page::Options);
    let mut highlighted = 0;
    loop {
        let choices = scene.with(|world| choices(world));
        let by;
        (highlighted, by) = match scene
            .ask(Prompt::Choice(Menu {
                choices,
                highlighted,
            }))
            .await
        {
            Answer::Choice(index) => (index, None),
            Answer::Adjust(index, by) => (index, Some(by)),
            _ => return,
        };
        scene.with(|world| {
            let mut settings = world.resource_mut::<Settings>();
            let Some((setting, value)) = settings.iter().nth(highlighted) else {
                return;
            };
            // Taking a choice goes round; left and right stop at the ends.
            let next = if value == setting.highest() {
                0
            } else {
                value + 1
            };
            settings.set(
                setting,
                by.map_or(next, |by| value.saturating_add_signed(by)),
            );
        });
    }
}

pub(crate) fn paint(painter: &mut Painter, settings: &Settings) {
    painter.page(painter.word("options"));
    painter.choices();
    for (choice, (setting, value)) in painter
        .menu()
        .into_iter()
        .flat_map(|menu| &menu.choices)
        .zip(settings.iter())
    {
        let (text, ink) = match (setting.range, value) {
            (Range::Switch, 0) => (painter.word("off").to_owned(), Ink::GREY),
            (Range::Switch, _) => (painter.word("on").to_owned(), Ink::GREEN),
            (Range::Level(highest), _) => (format!("{value} / {highest}"), Ink::BLUE),
        };
        painter.text_before(
            &text,
            (choice.area.right() - 6, painter.text_row(choice)),
            ink,
        );
    }
    painter.centred(
        SetKind::Ui,
        painter.word("arrows_to_change"),
        PAGE,
        PAGE.bottom() - 30,
        Ink::GREY,
    );
}
