//! Menus: the original's keys, each with a place on screen for pads and mice.

use middlegate_ask::{Answer, Choice, Menu, Prompt};
use middlegate_screen::{CellRect, Rect};

use crate::{Stage, play_screen};

/// Choices that each stand for a value. Where two have the same key, the key takes the first.
#[derive(Clone, Debug)]
pub struct Options<T> {
    choices: Vec<Choice>,
    values: Vec<T>,
}

impl<T> Default for Options<T> {
    fn default() -> Self {
        Self {
            choices: Vec::new(),
            values: Vec::new(),
        }
    }
}

impl<T> Options<T> {
    /// Prints `K label` from a cell on, with the key bright, and adds it.
    pub fn offer(
        &mut self,
        stage: &Stage,
        (column, row): (u8, u8),
        key: char,
        label: &str,
        value: T,
    ) {
        stage.print_bright(column, row, &key.to_string());
        let right = stage.print(column + 2, row, label).right();
        self.at(CellRect::new(column, row, right, row), key, label, value);
    }

    /// Adds a choice that is already on screen. Keys are as in [`Choice::key`].
    pub fn at(&mut self, cells: CellRect, key: char, label: &str, value: T) {
        self.add(cells.in_picture(), key, label, value);
    }

    /// Adds a choice with no key, in an area of the 320×200 picture.
    pub fn spot(&mut self, area: Rect, label: &str, value: T) {
        self.add(area, Choice::NO_KEY, label, value);
    }

    /// Adds a key with no place on screen. A pad or mouse cannot take it.
    pub fn key(&mut self, key: char, value: T) {
        self.add(Rect::default(), key, "", value);
    }

    /// Gives a value to every other key but Escape.
    pub fn otherwise(&mut self, value: T) {
        self.key(Choice::ANY_OTHER, value);
    }

    /// Adds each member's number and line in the roster, if there is a value for that place.
    pub fn members(&mut self, stage: &Stage, value: impl Fn(usize) -> Option<T>) {
        for ((place, member), key) in stage.game.members().enumerate().zip('1'..) {
            if let Some(value) = value(place) {
                let name = member.name.to_string();
                self.at(
                    play_screen::roster_cells(place),
                    key,
                    name.trim_end(),
                    value,
                );
            }
        }
    }

    fn add(&mut self, area: Rect, key: char, label: &str, value: T) {
        self.choices.push(Choice {
            key,
            label: label.to_owned(),
            area,
            enabled: true,
        });
        self.values.push(value);
    }
}

impl Stage {
    /// Waits for one of the options. Other keys are ignored, and `None` is Escape.
    pub async fn choose<T>(
        &mut self,
        Options {
            choices,
            mut values,
        }: Options<T>,
    ) -> Option<T> {
        let menu = Menu {
            choices,
            highlighted: Menu::NO_HIGHLIGHT,
        };
        match self.ask(Prompt::Choice(menu)).await {
            Answer::Choice(index) if index < values.len() => Some(values.swap_remove(index)),
            _ => None,
        }
    }

    /// As [`choose`](Self::choose), and says meanwhile that Escape goes back.
    pub async fn choose_or_back<T>(&mut self, options: Options<T>) -> Option<T> {
        self.hint_escape();
        let choice = self.choose(options).await;
        self.footer(None);
        choice
    }

    /// As [`choose`](Self::choose), where there is no going back.
    pub async fn insist<T: Clone>(&mut self, options: Options<T>) -> T {
        loop {
            if let Some(value) = self.choose(options.clone()).await {
                return value;
            }
        }
    }
}
