//! Makes the keymap from the defaults, the preset and the player's own choices.

use bevy::prelude::*;
use middlegate_settings::{Range, Setting, Settings};
use middlegate_sysmsg::{Channel, SysMsg};

use crate::{Action, Bindable, Device, Input, Keymap};

/// Whether the keys in the places of W, S, A and D move the party too.
pub const PRESET: Setting = Setting {
    name: "preset",
    key: 'K',
    range: Range::Named(&["arrows", "wasd"]),
    default: 0,
};
const WASD: [KeyCode; 4] = [KeyCode::KeyW, KeyCode::KeyS, KeyCode::KeyA, KeyCode::KeyD];

impl Keymap {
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
