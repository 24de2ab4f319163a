//! The options that plugins have registered, and the way to further pages.

use bevy::prelude::*;
use middlegate_play::Words;
use middlegate_prompt::{Routine, Scene};
use middlegate_settings::{Range, Setting, Settings};

use crate::{List, Picked, Row, bindings};

/// The pages that the options lead to: each one's key, wording and scene.
#[derive(Resource, Clone, Deref, DerefMut)]
pub struct OptionPages(Vec<(char, &'static str, Routine)>);

impl Default for OptionPages {
    fn default() -> Self {
        let page = Routine::new(|scene, ()| async move { bindings(&scene).await });
        Self(vec![('B', "bindings", page)])
    }
}

pub(crate) fn row(world: &World, setting: Setting) -> Row {
    let value = match (setting.range, world.resource::<Settings>().get(setting)) {
        (Range::Switch, 0) => world.word("off"),
        (Range::Switch, _) => world.word("on"),
        (Range::Level(highest), level) => format!("{level} / {highest}"),
        (Range::Named(names), index) => world.word(names[usize::from(index)]),
    };
    Row {
        key: Some(setting.key),
        label: world.word(setting.name),
        value,
        adjusts: true,
    }
}

/// Taking a choice goes round; left and right stop at the ends.
pub(crate) fn change(world: &mut World, setting: Setting, by: Option<i8>) {
    let mut settings = world.resource_mut::<Settings>();
    let value = settings.get(setting);
    match by {
        Some(by) => settings.set(setting, value.saturating_add_signed(by)),
        None => settings.cycle(setting),
    }
}

/// The options screen.
pub async fn options(scene: &Scene) {
    let mut at = 0;
    loop {
        let (settings, pages, list) = scene.with(|world| {
            let settings: Vec<_> = world
                .resource::<Settings>()
                .iter()
                .map(|(it, _)| it)
                .collect();
            let pages = world.resource::<OptionPages>().clone();
            let leads = pages
                .iter()
                .map(|&(key, label, _)| Row::new(Some(key), world.word(label)).with("→"));
            let list = List {
                heading: world.word("options"),
                note: world.word("arrows_to_change"),
                rows: settings
                    .iter()
                    .map(|&setting| row(world, setting))
                    .chain(leads)
                    .collect(),
                ..default()
            };
            (settings, pages, list)
        });
        let by = match list.pick(scene, &mut at).await {
            Picked::Take(_) => None,
            Picked::Adjust(_, by) => Some(by),
            Picked::Back => return,
        };
        match settings.get(at) {
            Some(&setting) => scene.with(|world| change(world, setting, by)),
            None if by.is_none() => pages[at - settings.len()].2.run(scene, ()).await,
            None => {}
        }
    }
}
