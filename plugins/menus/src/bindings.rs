//! The screen that lists the keys and buttons, and rebinds them.

use bevy::prelude::*;
use middlegate_input::{Action, Bindable, Capture, Device, Input, Keymap, PRESET, Rebound};
use middlegate_play::Words;
use middlegate_prompt::{Prompt, Scene};

use crate::{List, Page, Picked, Row, options};

/// The rows before the actions: the preset, and the way back to the defaults.
const FIRST_ACTION: usize = 2;

fn label(world: &World, entry: &Bindable) -> String {
    match entry.name.strip_prefix("member_") {
        Some(number) => world.fill("member_sheet", &[&number]),
        None => world.word(&entry.name),
    }
}

/// An action's keys, and its buttons in brackets.
fn bound_to(keymap: &Keymap, action: Action) -> String {
    let buttons = keymap
        .labels(action, Device::Pad)
        .map(|label| format!("({label})"));
    let labels: Vec<_> = keymap
        .labels(action, Device::Keyboard)
        .chain(buttons)
        .collect();
    labels.join("  ")
}

/// Changes the settings, and has the keymap follow at once, for the list to show.
fn change_settings(scene: &Scene, change: impl FnOnce(&mut World)) {
    scene.with(|world| {
        change(world);
        world
            .resource_scope(|world, mut keymap: Mut<Keymap>| keymap.follow(world.resource(), drop));
    });
}

/// Binds, and says what became of a rival.
fn rebind(world: &mut World, action: Action, input: Input) -> Option<String> {
    let result = world.resource_scope(|world, mut keymap: Mut<Keymap>| {
        keymap.rebind(&mut world.resource_mut(), action, input)
    });
    let keymap = world.resource::<Keymap>();
    let (Rebound::Swapped(rival) | Rebound::Refused(rival)) = result else {
        return None;
    };
    let now = keymap
        .labels(rival, input.device())
        .next()
        .unwrap_or_else(|| world.word("unbound"));
    let key = if result == Rebound::Swapped(rival) {
        "binding_swapped"
    } else {
        "binding_refused"
    };
    Some(world.fill(key, &[&label(world, keymap.entry(rival)?), &now]))
}

async fn capture(scene: &Scene, entry: &Bindable) -> Option<Input> {
    let page = scene.with(|world| {
        let by_position = entry.action.direction().is_some();
        world.insert_resource(Capture {
            by_position,
            input: None,
        });
        Page::new(
            world.word("bindings"),
            world.fill("press_to_bind", &[&label(world, entry)]),
        )
    });
    page.ask(scene, Prompt::AnyKey).await;
    scene.with(|world| world.remove_resource::<Capture>()?.input)
}

/// The screen of bindings.
pub async fn bindings(scene: &Scene) {
    let (mut at, mut news) = (0, None);
    loop {
        let (actions, list) = scene.with(|world| {
            let keymap = world.resource::<Keymap>();
            let mut rows = vec![
                options::row(world, PRESET),
                Row::new(None, world.word("bindings_reset")),
            ];
            let row =
                |entry| Row::new(None, label(world, entry)).with(bound_to(keymap, entry.action));
            rows.extend(keymap.actions().iter().map(row));
            let note = news.take().unwrap_or_else(|| world.word("bindings_note"));
            (
                keymap.actions().to_vec(),
                List {
                    heading: world.word("bindings"),
                    note,
                    rows,
                    ..default()
                },
            )
        });
        match list.pick(scene, &mut at).await {
            Picked::Back => return,
            Picked::Take(0) => change_settings(scene, |world| options::change(world, PRESET, None)),
            Picked::Adjust(0, by) => {
                change_settings(scene, |world| options::change(world, PRESET, Some(by)))
            }
            Picked::Adjust(..) => {}
            Picked::Take(1) => {
                change_settings(scene, |world| Keymap::reset(&mut world.resource_mut()))
            }
            Picked::Take(index) => {
                let entry = &actions[index - FIRST_ACTION];
                if let Some(input) = capture(scene, entry).await {
                    news = scene.with(|world| rebind(world, entry.action, input));
                }
            }
        }
    }
}
