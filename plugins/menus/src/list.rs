//! A list of any length on a page.

use bevy::prelude::*;
use middlegate_campaign::CampaignLoaded;
use middlegate_play::Words;
use middlegate_prompt::{Answer, Choice, Menu, PendingAnswer, Prompt, Scene};
use middlegate_screen::Rect;

use crate::page::{ASIDE, OpenPage};
use crate::{Aside, CONTENT_TOP, PAGE, Page};

const ROW_HEIGHT: i32 = 12;
const ROWS: usize = 11;

/// One line of a [`List`].
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// The key that takes it.
    pub key: Option<char>,
    /// Its words.
    pub label: String,
    /// What stands at its right.
    pub value: String,
    /// Whether left and right adjust it. Otherwise they turn the page.
    pub adjusts: bool,
}

impl Row {
    /// A row with only words.
    pub fn new(key: Option<char>, label: String) -> Self {
        Self {
            key,
            label,
            ..default()
        }
    }

    /// The same with a value.
    pub fn with(self, value: impl Into<String>) -> Self {
        Self {
            value: value.into(),
            ..self
        }
    }
}

/// What the player did with a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picked {
    /// Took the row with this index.
    Take(usize),
    /// Asked for less (-1) or more (1) of it. With 0, the content has changed under the list.
    Adjust(usize, i8),
    /// Went back.
    Back,
}

/// Rows to choose from, a page at a time.
#[derive(Default)]
pub struct List<'a> {
    /// Its heading.
    pub heading: String,
    /// A line near its foot.
    pub note: String,
    /// Its rows.
    pub rows: Vec<Row>,
    /// Gives what shows beside a row, which makes the rows narrower. Only those on show are asked.
    pub aside: Option<&'a (dyn Fn(usize) -> Aside + Sync)>,
    /// Whether the rows are short enough for two columns.
    pub two_columns: bool,
}

impl List<'_> {
    fn area(&self, place: usize) -> Rect {
        let (column, row) = ((place / ROWS) as i32, (place % ROWS) as i32);
        let width = match (self.aside, self.two_columns) {
            (Some(_), _) => ASIDE - PAGE.x - 12,
            (_, true) => PAGE.width / 2 - 8,
            _ => PAGE.width - 16,
        };
        Rect::new(
            PAGE.x + 8 + column * width,
            CONTENT_TOP - 2 + row * ROW_HEIGHT,
            width,
            ROW_HEIGHT,
        )
    }

    /// Waits for the player. `at` is the highlighted row, before and after.
    pub async fn pick(&self, scene: &Scene, at: &mut usize) -> Picked {
        let (count, room) = (
            self.rows.len(),
            if self.two_columns { 2 * ROWS } else { ROWS },
        );
        // If there are several pages, the last row of each leads to the next.
        let per_page = if count > room { room - 1 } else { room };
        let pages = count.div_ceil(per_page).max(1);
        loop {
            *at = (*at).min(count.saturating_sub(1));
            let (number, first) = (*at / per_page, *at / per_page * per_page);
            let shown = first..count.min(first + per_page);
            let more = (pages > 1)
                .then(|| Row::new(Some(' '), scene.fill("more_rows", &[&(number + 1), &pages])));
            let on_show = self.rows[shown.clone()].iter().chain(&more);
            let choice = |row: &Row, area| Choice {
                key: row.key.unwrap_or(Choice::NO_KEY),
                label: row.label.clone(),
                area,
                enabled: true,
            };
            let choices = on_show
                .enumerate()
                .map(|(place, row)| choice(row, self.area(place)))
                .collect();
            let detail = |index: usize| {
                (
                    self.rows[index].value.clone(),
                    self.aside.map(|aside| aside(index)).unwrap_or_default(),
                )
            };
            let page = Page {
                heading: self.heading.clone(),
                note: self.note.clone(),
                details: shown.clone().map(detail).collect(),
                ..default()
            };
            let menu = Menu {
                choices,
                highlighted: *at - first,
            };
            let (place, by) = match page.ask(scene, Prompt::Choice(menu)).await {
                Answer::Choice(place) => (place, None),
                Answer::Adjust(place, by) => (place, Some(by)),
                _ => return Picked::Back,
            };
            let row = self.rows[shown].get(place);
            *at = first + place.min(per_page - 1);
            match (row, by) {
                (Some(_), None) => return Picked::Take(*at),
                (_, Some(0)) => return Picked::Adjust(*at, 0),
                (Some(row), Some(by)) if row.adjusts => return Picked::Adjust(*at, by),
                (Some(_), Some(_)) if pages == 1 && self.two_columns && count > ROWS => {
                    *at = if *at < ROWS { *at + ROWS } else { *at - ROWS };
                }
                (Some(_), Some(_)) if pages == 1 => {}
                (_, by) => {
                    *at = (number + if by == Some(-1) { pages - 1 } else { 1 }) % pages * per_page
                }
            }
        }
    }

    /// As [`pick`](Self::pick), for a list with nothing to adjust.
    pub async fn take(&self, scene: &Scene, at: &mut usize) -> Option<usize> {
        loop {
            match self.pick(scene, at).await {
                Picked::Take(index) => return Some(index),
                Picked::Adjust(..) => {}
                Picked::Back => return None,
            }
        }
    }
}

/// After a reload, the open list is made anew.
pub(crate) fn ask_again(
    _: On<CampaignLoaded>,
    page: Res<OpenPage>,
    prompt: Res<Prompt>,
    mut pending: ResMut<PendingAnswer>,
) {
    if page.0.is_some() {
        pending.renew_menu(&prompt);
    }
}
