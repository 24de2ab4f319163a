//! Which key or button does what.

pub(crate) mod choices;
pub(crate) mod rebinding;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::{Action, Bindable, Device, Input, actions};

/// Where a command goes if its letter is taken, in order of preference.
const SPARE_LETTERS: &str = "FXGZTHKLYI";

/// The actions and what they are bound to.
#[derive(Resource, Debug)]
pub struct Keymap {
    actions: Vec<Bindable>,
    /// What each action asks for, the strongest claims first.
    wishes: Vec<(Action, Input)>,
    bound: Vec<(Action, Input)>,
    /// What keys have been seen to type, where that differs from a US keyboard.
    layout: HashMap<KeyCode, char>,
}

impl Default for Keymap {
    fn default() -> Self {
        Self {
            actions: actions::built_in(),
            wishes: Vec::new(),
            bound: Vec::new(),
            layout: default(),
        }
    }
}

impl Bindable {
    fn key_in_file(&self) -> String {
        let name = self.name.strip_prefix("command_").unwrap_or(&self.name);
        name.to_lowercase().replace(' ', "_")
    }

    fn defaults_on(&self, device: Device) -> impl Iterator<Item = Input> {
        self.defaults
            .iter()
            .copied()
            .filter(move |input| input.device() == device)
    }
}

impl Keymap {
    /// Adds an action, in place of an earlier entry for it. Call it while the `App` is being built.
    pub fn register(&mut self, bindable: Bindable) {
        self.actions.retain(|old| old.action != bindable.action);
        self.actions.push(bindable);
    }

    /// Every action, in the order of registering.
    pub fn actions(&self) -> &[Bindable] {
        &self.actions
    }

    /// The entry for an action.
    pub fn entry(&self, action: Action) -> Option<&Bindable> {
        self.actions.iter().find(|entry| entry.action == action)
    }

    /// The action that a key or button is bound to.
    pub fn action(&self, input: Input) -> Option<Action> {
        let mut bound = self.bound.iter();
        bound
            .find(|&&(_, other)| other == input)
            .map(|&(action, _)| action)
    }

    /// What an action is bound to.
    pub fn inputs(&self, action: Action) -> impl Iterator<Item = Input> {
        let bound = self
            .bound
            .iter()
            .filter(move |&&(other, _)| other == action);
        bound.map(|&(_, input)| input)
    }

    fn inputs_on(&self, action: Action, device: Device) -> impl Iterator<Item = Input> {
        self.inputs(action)
            .filter(move |input| input.device().section() == device.section())
    }

    /// The short names of an action's keys, or for a pad its buttons.
    pub fn labels(&self, action: Action, device: Device) -> impl Iterator<Item = String> {
        self.inputs_on(action, device)
            .map(|input| self.as_typed(input).label())
    }

    /// A key's letter, if it has one in the player's layout.
    fn as_typed(&self, input: Input) -> Input {
        let Input::Position(code) = input else {
            return input;
        };
        let letter = self
            .layout
            .get(&code)
            .copied()
            .or_else(|| Input::us_character(code));
        letter.map_or(input, Input::Letter)
    }

    fn owner(&self, input: Input) -> Option<Action> {
        let mut bound = self.bound.iter();
        let same = bound.find(|&&(_, other)| self.as_typed(other) == self.as_typed(input));
        same.map(|&(action, _)| action)
    }

    /// Notes what a key types, and says whether that is news. Windows do not tell their layout.
    pub(crate) fn learn(&mut self, code: KeyCode, letter: char) -> bool {
        let (known, letter) = (
            self.as_typed(Input::Position(code)),
            letter.to_ascii_uppercase(),
        );
        let is_news = letter.is_ascii_uppercase()
            && known != Input::Letter(letter)
            && !matches!(code, KeyCode::Unidentified(_));
        if is_news {
            // Two letters that trade places, as A and Q do in France, are learnt together.
            if let (Input::Letter(old), Some(Input::Position(other))) = (
                known,
                Input::named(&format!("position:{letter}"), Device::Keyboard),
            ) {
                self.layout.entry(other).or_insert(old);
            }
            self.layout.insert(code, letter);
            self.grant_wishes();
        }
        is_news
    }

    /// Binds each wish that is free, and finds another key for each action that is left without.
    fn grant_wishes(&mut self) {
        self.bound.clear();
        let mut displaced = Vec::new();
        for (action, input) in self.wishes.clone() {
            match self.owner(input) {
                None => self.bound.push((action, input)),
                Some(_) => displaced.push((action, input.device())),
            }
        }
        for (action, device) in displaced {
            let spare = SPARE_LETTERS
                .chars()
                .map(Input::Letter)
                .find(|&key| self.owner(key).is_none());
            if device == Device::Keyboard && self.inputs_on(action, device).next().is_none() {
                self.bound.extend(spare.map(|key| (action, key)));
            }
        }
    }
}
