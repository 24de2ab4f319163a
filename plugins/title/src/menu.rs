//! The menu.

use bevy::prelude::*;
use middlegate_campaign::Campaign;
use middlegate_play::Game;
use middlegate_prompt::{Answer, Choice, Menu, Prompt, Scene};
use middlegate_screen::Rect;
use middlegate_screen::proportional::{Ink, SetKind};
use middlegate_sysmsg::{Channel, SysMsg};

use middlegate_menus::{Painter, bindings, options};
use crate::{Page, characters, turn_to};

const TOP_BOX: Rect = Rect::new(8, 3, 304, 98);
const BOTTOM_BOX: Rect = Rect::new(8, 104, 304, 93);
const BOOK_INSET: i32 = 14;
const ROW_HEIGHT: i32 = 13;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Create,
    View,
    GoToTown,
    Controls,
    Options,
    Quit,
}

/// Each entry's key and wording, and whether it needs a roster.
const ENTRIES: [(Entry, char, &str, bool); 6] = [
    (Entry::Create, 'C', "create_character", true),
    (Entry::View, 'V', "view_characters", true),
    (Entry::GoToTown, 'G', "go_to_town", true),
    (Entry::Controls, 'M', "controls", false),
    (Entry::Options, 'O', "options", false),
    (Entry::Quit, 'Q', "quit", false),
];

fn menu(campaign: &Campaign, wanted: Entry) -> Menu {
    let choice = |(row, (_, key, label, needs_roster)): (i32, (Entry, char, &str, bool))| Choice {
        key,
        label: campaign.wording.get(label).into(),
        area: Rect::new(96, BOTTOM_BOX.y + 8 + row * ROW_HEIGHT, 128, ROW_HEIGHT),
        enabled: !needs_roster || campaign.roster.is_ok(),
    };
    let choices: Vec<_> = (0..).zip(ENTRIES).map(choice).collect();
    let mut from_wanted = ENTRIES
        .iter()
        .zip(&choices)
        .enumerate()
        .skip_while(|(_, (entry, _))| entry.0 != wanted);
    let highlighted = from_wanted
        .find(|(_, (_, choice))| choice.enabled)
        .map_or(0, |(index, _)| index);
    Menu {
        choices,
        highlighted,
    }
}

/// Runs the menu until the player goes back.
pub(crate) async fn run(scene: &Scene) {
    if let Some(fault) =
        scene.with(|world| world.resource::<Campaign>().roster.as_ref().err().cloned())
    {
        scene.trigger(SysMsg::error(fault).on(Channel::CONTENT));
    }
    let mut entry = Entry::GoToTown;
    loop {
        turn_to(scene, Page::Menu);
        let menu = scene.with(|world| menu(world.resource(), entry));
        match scene.ask(Prompt::Choice(menu)).await {
            Answer::Choice(index) => entry = ENTRIES[index].0,
            Answer::Adjust(index, _) => {
                entry = ENTRIES[index].0;
                continue;
            }
            _ => return,
        }
        match entry {
            Entry::Create => scene.with(|world| {
                world.trigger(SysMsg::warning(
                    world.resource::<Campaign>().wording.get("no_creation"),
                ));
            }),
            Entry::View => characters::run(scene).await,
            Entry::GoToTown => scene.with(|world| {
                let start = world.resource::<Campaign>().profile.start;
                if let Err(fault) = Game::begin(world, start) {
                    world.trigger(SysMsg::error(fault).on(Channel::CONTENT));
                }
            }),
            Entry::Controls => {
turn_to(scene, Page::Controls);
bindings(scene).await;
},
            Entry::Options => {
turn_to(scene, Page::Options);
options(scene).await;
},
            Entry::Quit => scene.with(|world| _ = world.write_message(AppExit::Success)),
        }
    }
}

pub(crate) fn paint(painter: &mut Painter, book: usize) {
    painter.red_box(TOP_BOX);
    painter.red_box(BOTTOM_BOX);

    let profile = &painter.campaign.profile;
    let lines = if profile.title.lines.is_empty() {
        std::slice::from_ref(&profile.name)
    } else {
        &profile.title.lines
    };
    let line_height = painter.glyphs.dialogue.line_height();
    let tagline_row = TOP_BOX.bottom() - 20;
    let middle = (TOP_BOX.y + 6 + tagline_row) / 2;
    let top = middle - lines.len() as i32 * line_height / 2;
    for (n, line) in (0..).zip(lines) {
        painter.centred(
            SetKind::Dialogue,
            line,
            TOP_BOX,
            top + n * line_height,
            Ink::GOLD,
        );
    }
    painter.centred(
        SetKind::Ui,
        &profile.title.tagline,
        TOP_BOX,
        tagline_row,
        Ink::CREAM,
    );

    let (width, height, frames) = painter.measure("book");
    for x in [TOP_BOX.x + BOOK_INSET, TOP_BOX.right() - BOOK_INSET - width] {
        painter.picture("book", book % frames, (x, middle - height / 2), 255);
    }
    painter.choices();
}
