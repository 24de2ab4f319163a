//! A player who does with a pad or the mouse whatever a key would have done.

use middlegate::input::{Action, Device, Face, Hotspots, Input, Keymap, Pointer, Target, Targets};
use middlegate::prelude::*;
use middlegate::prompt::Key;
use middlegate::screen::Rect;

use crate::support::*;

pub const DEVICES: [Device; 3] = [Device::Keyboard, Device::Pad, Device::Mouse];
const MOVES: [&str; 4] = ["up", "down", "left", "right"];

pub struct Player {
    pub game: Headless,
    device: Device,
}

fn key_of(word: &str) -> Key {
    match (word, word.strip_prefix("ctrl+")) {
        ("space", _) => Key::Char(' '),
        ("enter", _) => Key::Enter,
        ("esc", _) => Key::Escape,
        ("backspace", _) => Key::Backspace,
        (_, Some(letter)) => Key::Ctrl(letter.to_uppercase().parse().unwrap()),
        _ => word.parse().map_or(Key::Other, Key::Char),
    }
}

impl Player {
    pub fn new(game: Headless, device: Device) -> Self {
        Self { game, device }
    }

    /// Plays keys as `replay` takes them. At a menu, an arrow or Enter must not stand for a choice.
    pub fn play(&mut self, keys: &str) -> &mut Self {
        let lines = keys.lines().map(|line| line.split("//").next().unwrap());
        for word in lines.flat_map(str::split_whitespace) {
            match (self.device, word.strip_prefix("text:")) {
                (Device::Keyboard, _) => _ = self.game.press(word),
                (_, Some(text)) => text
                    .chars()
                    .for_each(|key| self.stand_in_for(&key.to_string())),
                _ => self.stand_in_for(word),
            }
        }
        self
    }

    /// Takes the row of a list that has this label.
    pub fn pick(&mut self, label: &str) -> &mut Self {
        let Prompt::Choice(menu) = self.game.prompt() else {
            panic!("no menu has {label}")
        };
        let choice = menu.choices.iter().find(|choice| choice.label == label);
        self.take(
            choice
                .unwrap_or_else(|| panic!("no {label} in {menu:?}"))
                .area,
        );
        self
    }

    fn targets(&self) -> Targets {
        let world = self.game.world();
        Targets::of(self.game.prompt(), world.resource(), world.resource())
    }

    fn highlight(&self) -> Rect {
        let items = self.targets().items;
        match self.game.prompt() {
            Prompt::Choice(menu) if menu.highlighted != Menu::NO_HIGHLIGHT => {
                menu.choices[menu.highlighted].area
            }
            &Prompt::Member { highlighted, .. } => self.area_of(Face::Member(highlighted)),
            _ => {
                self.game
                    .world()
                    .resource::<Pointer>()
                    .highlighted(&items)
                    .unwrap()
                    .area
            }
        }
    }

    fn area_of(&self, face: Face) -> Rect {
        let Targets { items, back, .. } = self.targets();
        let found = items.iter().chain(&back).find(|target| target.face == face);
        found
            .map(|&Target { area, .. }| area)
            .unwrap_or_else(|| panic!("nothing shows {face:?}"))
    }

    fn click(&mut self, area: Rect) {
        self.game.press(&format!(
            "click:{},{}",
            area.x + area.width / 2,
            area.y + area.height / 2
        ));
    }

    fn take(&mut self, area: Rect) {
        let is_list = matches!(self.game.prompt(), Prompt::Choice(menu) if menu.highlighted != Menu::NO_HIGHLIGHT);
        let (next, confirm) = match self.device {
            Device::Mouse => return self.click(area),
            Device::Keyboard => ("down", "enter"),
            Device::Pad if is_list => ("pad:down", "pad:south"),
            Device::Pad => ("pad:right", "pad:south"),
        };
        for _ in 0..=self.targets().items.len() {
            if self.highlight() == area {
                self.game.press(confirm);
                return;
            }
            self.game.press(next);
        }
        panic!(
            "the highlight never reaches {area:?}:\n{}",
            self.game.screen().join("\n")
        );
    }

    fn either(&mut self, button: &str, face: Face) {
        match self.device {
            Device::Pad => _ = self.game.press(button),
            _ => {
                self.game.press("point:0,0");
                self.click(self.area_of(face));
            }
        }
    }

    fn command(&mut self, word: &str) {
        let keymap = self.game.world().resource::<Keymap>();
        let Some(action) =
            Input::named(word, Device::Keyboard).and_then(|input| keymap.action(input))
        else {
            return;
        };
        let spots = self.game.world().resource::<Hotspots>();
        let spot = spots
            .iter()
            .find(|&&(_, other)| other == action)
            .map(|&(area, _)| area);
        let name = &keymap.entry(action).unwrap().name;
        let label = self
            .game
            .world()
            .resource::<Campaign>()
            .wording
            .get(name)
            .to_owned();
        match (self.device, spot) {
            (Device::Pad, _) if MOVES.contains(&word) => {
                _ = self.game.press(&format!("pad:{word}"))
            }
            (Device::Mouse, Some(area)) => self.click(area),
            _ => {
                self.game.press(if self.device == Device::Pad {
                    "pad:north"
                } else {
                    "click:right"
                });
                match word.parse::<u8>() {
                    Ok(_) => _ = self.pick("Character sheets").play(word),
                    Err(_) if action == Action::MENU => {}
                    Err(_) => _ = self.pick(&label),
                }
            }
        }
    }

    /// Spins the digits until they show a number.
    fn spin_to(&mut self, number: &str, limit: usize) {
        for (column, wanted) in format!("{number:0>limit$}").bytes().enumerate() {
            while let Some((_, shown)) = self.targets().field
                && let shown = shown.as_bytes()[column]
                && shown != wanted
            {
                if self.device == Device::Mouse {
                    self.click(
                        self.targets().items[column + if shown < wanted { 0 } else { limit }].area,
                    );
                    continue;
                }
                self.game.press(&"pad:right ".repeat(limit));
                self.game.press(&"pad:left ".repeat(limit - 1 - column));
                self.game
                    .press(if shown < wanted { "pad:up" } else { "pad:down" });
            }
        }
    }

    fn type_key(&mut self, key: Key) {
        let face = match key {
            Key::Char(' ') => Face::Word("key_space"),
            Key::Char(character) => Face::Glyph(character),
            Key::Backspace => Face::Word("key_erase"),
            _ => Face::Word("key_done"),
        };
        if self
            .targets()
            .items
            .iter()
            .all(|target| target.face != face)
        {
            self.take(self.area_of(Face::Word("key_shift")));
        }
        self.take(self.area_of(face));
    }

    fn stand_in_for(&mut self, word: &str) {
        let (prompt, key) = (self.game.prompt().clone(), key_of(word));
        if prompt == Prompt::Command {
            return self.command(word);
        }
        let Some(answer) = prompt.answer_to(key) else {
            return;
        };
        match (prompt, answer) {
            (_, Answer::Continue) => {
                _ = self.game.press(if self.device == Device::Pad {
                    "pad:south"
                } else {
                    "click:5,5"
                })
            }
            (_, Answer::YesNo(true)) => self.either("pad:south", Face::Word("hint_yes")),
            (_, Answer::YesNo(false)) => self.either("pad:east", Face::Word("hint_no")),
            (_, Answer::Cancel | Answer::Key(_)) => {
                self.either("pad:east", Face::Word("hint_back"))
            }
            (Prompt::Member { .. }, Answer::Choice(place)) => {
                self.take(self.area_of(Face::Member(place)))
            }
            (Prompt::Choice(menu), Answer::Choice(index)) => {
                let same = |choice: &&Choice| {
                    choice.key == menu.choices[index].key && choice.area.width > 0
                };
                let choice = menu.choices.iter().find(same);
                self.take(
                    choice
                        .unwrap_or_else(|| panic!("only a key can take `{word}` in {menu:#?}"))
                        .area,
                );
            }
            (Prompt::Number { limit, .. }, Answer::Edited(number)) => self.spin_to(&number, limit),
            (Prompt::Number { .. }, _) => self.either("pad:south", Face::Word("key_done")),
            _ => self.type_key(key),
        }
    }
}
