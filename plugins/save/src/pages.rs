//! The lists of saves.

use bevy::prelude::*;
use middlegate_menus::{Aside, List, Page, Row};
use middlegate_play::{Game, Words};
use middlegate_prompt::{Answer, Prompt, Scene};
use middlegate_saves::Listed;
use middlegate_screen as screen;
use middlegate_sysmsg::SysMsg;

use crate::auto::Progress;
use crate::{Saves, slots};

const LONGEST_NAME: usize = 24;

fn age(world: &World, listed: &Listed) -> String {
    match listed.saved_at.elapsed().unwrap_or_default().as_secs() / 60 {
        minutes @ ..120 => world.fill("minutes_ago", &[&minutes]),
        minutes @ ..2880 => world.fill("hours_ago", &[&(minutes / 60)]),
        minutes => world.fill("days_ago", &[&(minutes / 1440)]),
    }
}

fn aside(world: &World, slot: &str) -> Aside {
    match world.resource::<Saves>().about(slot) {
        Ok(about) => Aside {
            text: world.fill(
                "save_about",
                &[&about.place, &about.day, &about.year, &about.party],
            ),
            picture: about.thumbnail.as_ref().map(screen::Image::from_rgba),
        },
        Err(error) => Aside {
            text: error.cause.to_string(),
            picture: None,
        },
    }
}

enum Pick {
    /// One of the rows before the saves.
    Extra(usize),
    Slot(String),
}

/// Lists the saves, after some other rows, each with its key and wording. `at` is highlighted.
async fn pick(
    scene: &Scene,
    heading: &str,
    extras: &[(char, &str)],
    mut at: usize,
) -> Option<Pick> {
    let slots = scene.with(|world| world.resource::<Saves>().games());
    let slot_at = |index: usize| {
        slots
            .get(index.checked_sub(extras.len())?)
            .map(|listed| &listed.slot)
    };
    let aside = |index| {
        slot_at(index)
            .map(|slot| scene.with(|world| aside(world, slot)))
            .unwrap_or_default()
    };
    let list = scene.with(|world| {
        let extras = extras
            .iter()
            .map(|&(key, label)| Row::new(Some(key), world.word(label)));
        let saves = slots
            .iter()
            .map(|listed| Row::new(None, listed.slot.clone()).with(age(world, listed)));
        List {
            heading: world.word(heading),
            note: if slots.is_empty() {
                world.word("no_saves")
            } else {
                String::new()
            },
            rows: extras.chain(saves).collect(),
            aside: Some(&aside),
            ..default()
        }
    });
    let index = list.take(scene, &mut at).await?;
    Some(
        slot_at(index)
            .cloned()
            .map_or(Pick::Extra(index), Pick::Slot),
    )
}

async fn confirm(scene: &Scene, heading: &str, question: &str, slot: &str) -> bool {
    let page = Page::new(scene.word(heading), scene.fill(question, &[&slot]));
    page.ask(scene, Prompt::YesNo).await == Answer::YesNo(true)
}

async fn delete_page(scene: &Scene) {
    while let Some(Pick::Slot(slot)) = pick(scene, "save_delete", &[], 0).await {
        if confirm(scene, "save_delete", "save_delete_sure", &slot).await
            && let Err(error) = scene.with(|world| world.resource::<Saves>().delete(&slot))
        {
            scene.trigger(SysMsg::error(error));
        }
    }
}

/// Asks for a name. With none, the save is called after the place and the day.
async fn new_name(scene: &Scene) -> Option<String> {
    let about = scene.with(|world| slots::snapshot(world, world.resource::<Game>()).about);
    let usual = format!("{} {}", about.place, about.day);
    let page = Page::new(
        scene.word("command_save"),
        scene.fill("save_name", &[&usual]),
    );
    let name = page.text(scene, LONGEST_NAME).await?;
    Some(if name.is_empty() { usual } else { name })
}

pub(crate) async fn save_page(scene: Scene) {
    while let Some(picked) = pick(
        &scene,
        "command_save",
        &[('N', "new_save"), ('D', "save_delete")],
        0,
    )
    .await
    {
        let slot = match picked {
            Pick::Slot(slot) => Some(slot),
            Pick::Extra(0) => new_name(&scene).await,
            Pick::Extra(_) => {
                delete_page(&scene).await;
                None
            }
        };
        let Some(slot) = slot else { continue };
        let is_taken = |listed: &Listed| listed.slot.to_lowercase() == slot.to_lowercase();
        let old = scene.with(|world| world.resource::<Saves>().games().into_iter().find(is_taken));
        let (is_new, slot) = (old.is_none(), old.map_or(slot, |old| old.slot));
        if is_new || confirm(&scene, "command_save", "save_replace", &slot).await {
            return scene.with(|world| slots::save(world, &slot));
        }
    }
}

/// Plays on from a slot. It returns only if that cannot be loaded.
pub async fn play_from(scene: &Scene, slot: &str) {
    if scene.with(|world| slots::load(world, slot)) {
        std::future::pending().await
    }
}

/// Offers the saves. It returns only if none is loaded.
pub async fn load_page(scene: &Scene) {
    while let Some(Pick::Slot(slot)) = pick(scene, "command_load", &[], 0).await {
        play_from(scene, &slot).await;
    }
}

/// As in the original, all since the last inn is undone. The map and the journal are kept.
fn return_to_inn(world: &mut World) -> Option<()> {
    let progress = world.resource::<Progress>();
    let (mut game, absent_mods) = (progress.inn.clone()?, progress.absent_mods.clone());
    let fallen = world.resource::<Game>();
    game.take_records_from(fallen);
    (game.world.deaths, game.rng) = (fallen.world.deaths, fallen.rng);
    slots::resume(world, game, None, absent_mods);
    Some(())
}

/// The newest save is highlighted, since the inn may be long ago.
pub(crate) async fn after_fall(scene: Scene) {
    while let Some(picked) = pick(&scene, "party_fallen", &[('I', "return_to_inn")], 1).await {
        match picked {
            Pick::Slot(slot) => play_from(&scene, &slot).await,
            Pick::Extra(_) if scene.with(return_to_inn).is_some() => std::future::pending().await,
            Pick::Extra(_) => {}
        }
    }
}
