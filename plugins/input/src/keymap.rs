//! Which key or button does what: the defaults, the preset, and the player's own choices.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use middlegate_settings::{Range, Setting, Settings};
use middlegate_sysmsg::{Channel, SysMsg};

use crate::{Action, Bindable, Device, Input, actions};

/// Whether the keys in the places of W, S, A and D move the party too.
pub const PRESET: Setting = Setting {
    name: "preset",
    key: 'K',
    range: Range::Named(&["arrows", "wasd"]),
    default: 0,
};
const WASD: [KeyCode; 4] = [KeyCode::KeyW, KeyCode::KeyS, KeyCode::KeyA, KeyCode::KeyD];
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

/// What came of binding a key or button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rebound {
    /// It was free.
    Done,
    /// This action had it, and has taken the old one, if there was one.
    Swapped(Action),
    /// This action cannot do without it.
    Refused(Action),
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

    /// The player's own bindings, in the order of the actions.
    fn chosen(
        &self,
        settings: &Settings,
        complain: &mut impl FnMut(String),
    ) -> Vec<(Action, Device, Vec<Input>)> {
        let mut chosen = Vec::new();
        for device in [Device::Keyboard, Device::Pad] {
            let table = device.section();
            // Names that no action has may be those of an absent mod.
            for entry in &self.actions {
                let key = entry.key_in_file();
                let Some(names) = settings.section(table).get(&key) else {
                    continue;
                };
                let named = |name: &String| match Input::named(name, device)? {
                    Input::Letter(letter) if entry.action.direction().is_some() => {
                        Input::named(&format!("position:{letter}"), device)
                    }
                    input => Some(input),
                };
                match names.iter().map(|name| named(name).ok_or(name)).collect() {
                    Ok(inputs) => chosen.push((entry.action, device, inputs)),
                    Err(name) => complain(format!("`{table}.{key}`: nothing is called `{name}`")),
                }
            }
        }
        chosen
    }

    /// Takes up the settings, and says what is wrong with them.
    pub fn follow(&mut self, settings: &Settings, mut complain: impl FnMut(String)) {
        let mut chosen = self.chosen(settings, &mut complain);
        loop {
            self.wish(settings, &chosen);
            self.grant_wishes();
            let Some((entry, device)) = self.locked_out() else {
                break;
            };
            complain(format!(
                "`{}` leaves `{}` with nothing, so the defaults are used",
                device.section(),
                entry.key_in_file()
            ));
            let before = chosen.len();
            chosen.retain(|&(_, other, _)| other != device);
            if chosen.len() == before {
                break;
            }
        }
        let name = |action| {
            self.entry(action)
                .map(Bindable::key_in_file)
                .unwrap_or_default()
        };
        for (action, _, inputs) in chosen {
            for input in inputs {
                if let Some(owner) = self.owner(input).filter(|&owner| owner != action) {
                    let (first, second) = (name(owner), name(action));
                    complain(format!(
                        "`{first}` and `{second}` both have `{}`; `{first}` keeps it",
                        input.name()
                    ));
                }
            }
        }
    }

    fn wish(&mut self, settings: &Settings, chosen: &[(Action, Device, Vec<Input>)]) {
        self.wishes.clear();
        for (action, _, inputs) in chosen {
            self.wishes
                .extend(inputs.iter().map(|&input| (*action, input)));
        }
        if settings.get(PRESET) != 0 {
            self.wishes
                .extend(Action::MOVES.into_iter().zip(WASD.map(Input::Position)));
        }
        for entry in &self.actions {
            let is_chosen = |device| {
                chosen
                    .iter()
                    .any(|it| (it.0, it.1) == (entry.action, device))
            };
            let defaults = entry
                .defaults
                .iter()
                .filter(|input| !is_chosen(input.device()));
            self.wishes
                .extend(defaults.map(|&input| (entry.action, input)));
        }
    }

    /// An action that a device cannot do without, and does not have.
    fn locked_out(&self) -> Option<(&Bindable, Device)> {
        let essential = self
            .actions
            .iter()
            .filter(|entry| entry.action.is_essential());
        let mut needs = essential.flat_map(|entry| {
            entry
                .defaults
                .iter()
                .map(move |input| (entry, input.device()))
        });
        needs.find(|&(entry, device)| self.inputs_on(entry.action, device).next().is_none())
    }

    /// Makes `input` an action's only key, or its only button, and writes that in the settings.
    pub fn rebind(&mut self, settings: &mut Settings, action: Action, input: Input) -> Rebound {
        let device = input.device();
        let rival = self.owner(input).filter(|&owner| owner != action);
        let mut changes = vec![(action, vec![input])];
        if let Some(rival) = rival {
            let is_kept = |&own: &Input| self.as_typed(own) != self.as_typed(input);
            let mut left: Vec<_> = self.inputs_on(rival, device).filter(is_kept).collect();
            if left.is_empty() {
                left.extend(self.inputs_on(action, device).next());
            }
            // Those two are pressed to back out of rebinding, so they only trade with each other.
            let answers = |action| matches!(action, Action::Confirm | Action::Cancel);
            if left.is_empty() && rival.is_essential()
                || device == Device::Pad && answers(rival) && !answers(action)
            {
                return Rebound::Refused(rival);
            }
            changes.push((rival, left));
        }
        let section = settings.section_mut(device.section());
        for (action, inputs) in changes {
            let Some(entry) = self.entry(action) else {
                continue;
            };
            section.insert(
                entry.key_in_file(),
                inputs.iter().map(|input| input.name()).collect(),
            );
            if entry.defaults_on(device).eq(inputs) && rival.is_none() {
                section.remove(&entry.key_in_file());
            }
        }
        self.follow(settings, drop);
        rival.map_or(Rebound::Done, Rebound::Swapped)
    }

    /// Goes back to the defaults.
    pub fn reset(settings: &mut Settings) {
        for device in [Device::Keyboard, Device::Pad] {
            settings.section_mut(device.section()).clear();
        }
        settings.set(PRESET, PRESET.default);
    }
}

pub(crate) fn follow_settings(
    settings: Res<Settings>,
    mut keymap: ResMut<Keymap>,
    mut commands: Commands,
) {
    keymap.follow(&settings, |cause| {
        commands.trigger(SysMsg::warning(format!("settings.toml: {cause}")).on(Channel::DEVICES));
    });
}
