//! The commands for when the party is free to move.

use std::collections::BTreeMap;

use bevy::prelude::*;
use middlegate_input::{Action, Bindable, Input, Keymap, Listing};
use middlegate_play::{Game, WorldPlayScreen};
use middlegate_prompt::{Routine, Scene};
use middlegate_rules::Panel;

#[derive(Resource, Default)]
struct CommandsByKey(BTreeMap<char, Routine>);

/// Adds commands.
pub trait ExploreApp {
    /// Adds a command in place of any earlier one with this key, which the player may rebind.
    /// The side panel and the command menu list it under `label`, which may be a key of the
    /// wording; an empty one is not listed.
    fn add_command<F>(
        &mut self,
        key: char,
        label: &str,
        run: impl Fn(Scene) -> F + Send + Sync + 'static,
    ) -> &mut Self
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let command = match label {
            "" => Command::new(key, &key.to_string(), Listing::Unlisted),
            _ => Command::new(key, label, Listing::Prominent),
        };
        self.add_bound_command(command, run)
    }

    /// The same, with a choice of keys, buttons and where it is listed.
    fn add_bound_command<F>(
        &mut self,
        command: Command,
        run: impl Fn(Scene) -> F + Send + Sync + 'static,
    ) -> &mut Self
    where
        F: Future<Output = ()> + Send + 'static;
}

/// How a command is offered.
#[derive(Clone, Debug)]
pub struct Command {
    key: char,
    bindable: Bindable,
}

impl Command {
    /// A command that is known by a key, and at first bound to it if it types something.
    pub fn new(key: char, label: &str, listing: Listing) -> Self {
        let key = key.to_ascii_uppercase();
        let bindable = Bindable {
            action: Action::Command(key),
            name: label.to_owned(),
            defaults: (!key.is_control())
                .then_some(Input::Letter(key))
                .into_iter()
                .collect(),
            listing,
        };
        Self { key, bindable }
    }

    /// A command of the menu that has no letter. It is known by a control character: the engine
    /// uses 1 to 4, and 9 is Tab.
    pub fn keyless(code: u8, label: &str) -> Self {
        Self::new(code.into(), label, Listing::MenuOnly)
    }

    /// Binds it to a key's position as well.
    pub fn at(mut self, key: KeyCode) -> Self {
        self.bindable.defaults.push(Input::Position(key));
        self
    }

    /// Binds it to a pad's button as well.
    pub fn on(mut self, button: GamepadButton) -> Self {
        self.bindable.defaults.push(Input::Button(button));
        self
    }
}

impl ExploreApp for App {
    fn add_bound_command<F>(
        &mut self,
        Command { key, bindable }: Command,
        run: impl Fn(Scene) -> F + Send + Sync + 'static,
    ) -> &mut Self
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let world = self.world_mut();
        world
            .get_resource_or_init::<CommandsByKey>()
            .0
            .insert(key, Routine::new(move |scene, ()| run(scene)));
        world.get_resource_or_init::<Keymap>().register(bindable);
        self
    }
}

/// Runs the command that was added with a key.
pub async fn run_command(scene: &Scene, key: char) {
    let routine = scene.with(|world| world.resource::<CommandsByKey>().0.get(&key).cloned());
    if let Some(routine) = routine {
        routine.run(scene, ()).await;
    }
}

/// The status bar names these keys, so the panel does not.
pub(crate) fn add_panel_commands(app: &mut App) {
    let panels = [
        ('O', "panel_commands", Panel::Options),
        ('P', "panel_protections", Panel::Protection),
    ];
    for (key, label, panel) in panels {
        app.add_bound_command(
            Command::new(key, label, Listing::MenuOnly),
            move |scene| async move {
                scene.with(|world| {
                    world.resource_mut::<Game>().set_panel(panel);
                    world.play_screen(|screen| screen.paint_around_view());
                });
            },
        );
    }
}
