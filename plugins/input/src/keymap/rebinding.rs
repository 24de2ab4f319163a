//! Changes the player's choices of keys and buttons.

use middlegate_settings::Settings;

use crate::{Action, Device, Input, Keymap, PRESET};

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

impl Keymap {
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
