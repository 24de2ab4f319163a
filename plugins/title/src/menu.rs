//! The menu.

use bevy::prelude::*;
use middlegate_campaign::Campaign;
use middlegate_menus::{Painter, bindings, options};
use middlegate_play::Words;
use middlegate_prompt::{Answer, Choice, Menu, Prompt, Routine, Scene};
use middlegate_save::{Saves, load_page, play_from};
use middlegate_screen::Rect;
use middlegate_screen::proportional::{Ink, SetKind};
use middlegate_sysmsg::{Channel, SysMsg};

use crate::{Page, characters, new_game, turn_to};

const TOP_BOX: Rect = Rect::new(8, 3, 304, 98);
const BOTTOM_BOX: Rect = Rect::new(8, 104, 304, 93);
const BOOK_INSET: i32 = 14;
const ROW_HEIGHT: i32 = 15;
const ROWS: usize = 5;

/// Further entries of the title's menu, before Quit: each one's key, wording and scene.
#[derive(Resource, Clone, Default, Deref, DerefMut)]
pub struct TitleEntries(Vec<(char, &'static str, Routine)>);

#[derive(Clone)]
enum Entry {
    Continue(Option<String>),
    GoToTown,
    Load,
    Create,
    View,
    Controls,
    Options,
    Added(Routine),
    Quit,
}

fn entries(world: &World) -> (Vec<Entry>, Vec<Choice>) {
    let newest = world
        .resource::<Saves>()
        .games()
        .into_iter()
        .next()
        .map(|listed| listed.slot);
    let (has_saves, has_roster) = (
        newest.is_some(),
        world.resource::<Campaign>().roster.is_ok(),
    );
    let mut entries = vec![
        (Entry::Continue(newest), 'R', "continue_game", has_saves),
        (Entry::GoToTown, 'G', "go_to_town", has_roster),
        (Entry::Load, 'L', "command_load", has_saves),
        (Entry::Create, 'C', "create_character", has_roster),
        (Entry::View, 'V', "view_characters", has_roster),
        (Entry::Controls, 'M', "controls", true),
        (Entry::Options, 'O', "options", true),
    ];
    let added = world.resource::<TitleEntries>().iter();
    entries.extend(
        added.map(|(key, label, routine)| (Entry::Added(routine.clone()), *key, *label, true)),
    );
    entries.push((Entry::Quit, 'Q', "quit", true));
    let place = |(index, (entry, key, label, enabled))| {
        let (column, row) = ((index / ROWS) as i32, (index % ROWS) as i32);
        let area = Rect::new(
            22 + column * 140,
            BOTTOM_BOX.y + 7 + row * ROW_HEIGHT,
            136,
            ROW_HEIGHT,
        );
        (
            entry,
            Choice {
                key,
                label: world.word(label),
                area,
                enabled,
            },
        )
    };
    entries.into_iter().enumerate().map(place).unzip()
}

/// The choice beside one in the next column, if there is such a choice.
pub(crate) fn across(index: usize, by: i8, rows: usize, count: usize) -> usize {
    let other = index.checked_add_signed(isize::from(by) * rows as isize);
    other.filter(|&other| other < count).unwrap_or(index)
}

/// Runs the menu until the player goes back.
pub(crate) async fn run(scene: &Scene) {
    if let Some(fault) =
        scene.with(|world| world.resource::<Campaign>().roster.as_ref().err().cloned())
    {
        scene.trigger(SysMsg::error(fault).on(Channel::CONTENT));
    }
    let mut wanted = 0;
    loop {
        turn_to(scene, Page::Menu);
        let (entries, choices) = scene.with(|world| entries(world));
        let is_enabled = |&index: &usize| choices[index].enabled;
        let highlighted = (wanted..choices.len()).find(is_enabled).unwrap_or(0);
        match scene
            .ask(Prompt::Choice(Menu {
                choices,
                highlighted,
            }))
            .await
        {
            Answer::Choice(index) => wanted = index,
            Answer::Adjust(index, by) => {
                wanted = across(index, by, ROWS, entries.len());
                continue;
            }
            _ => return,
        }
        match &entries[wanted] {
            Entry::Continue(slot) => play_from(scene, slot.as_deref().unwrap_or_default()).await,
            Entry::GoToTown => new_game::go_to_town(scene).await,
            Entry::Load => load_page(scene).await,
            Entry::Create => new_game::create(scene).await,
            Entry::View => characters::run(scene).await,
            Entry::Controls => {
                turn_to(scene, Page::Controls);
                bindings(scene).await;
            }
            Entry::Options => {
                turn_to(scene, Page::Options);
                options(scene).await;
            }
            Entry::Added(routine) => routine.run(scene, ()).await,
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
