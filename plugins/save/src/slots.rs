//! Writing and reading one slot, and telling the player how that went.

use std::time::SystemTime;

use bevy::prelude::*;
use middlegate_campaign::Campaign;
use middlegate_formats::Rgba;
use middlegate_play::{Game, Words};
use middlegate_rules as rules;
use middlegate_saves::{About, Loaded, Save};
use middlegate_scenes::map::map_name;
use middlegate_screen::{Framing, VIEW};
use middlegate_sysmsg::{SysMsg, print_failure};
use middlegate_viewport::{Picture, View};

use crate::auto::Progress;
use crate::{Saves, Trial};

/// The slot that keeps the characters made at the title, for each new game to offer.
pub const NEW_CHARACTERS: &str = "characters made at the title";

/// The view at half size.
fn thumbnail(picture: &Picture) -> Rgba {
    let view = VIEW.in_picture();
    let average = |x: i32, y: i32| {
        let corners = [(0, 0), (1, 0), (0, 1), (1, 1)];
        let pixels = corners.map(|(dx, dy)| {
            picture
                .play_screen()
                .pixel(x + dx, y + dy)
                .unwrap_or_default()
        });
        std::array::from_fn(|channel| {
            (pixels
                .iter()
                .map(|pixel| u16::from(pixel[channel]))
                .sum::<u16>()
                / 4) as u8
        })
    };
    let rows = (view.y..view.bottom()).step_by(2);
    Rgba {
        width: view.width as u32 / 2,
        height: view.height as u32 / 2,
        pixels: rows
            .flat_map(|y| {
                (view.x..view.right())
                    .step_by(2)
                    .map(move |x| average(x, y))
            })
            .collect(),
    }
}

/// A save of a game, with the view as it is now.
pub fn snapshot(world: &World, game: &rules::Game) -> Save {
    let (campaign, progress) = (world.resource::<Campaign>(), world.resource::<Progress>());
    let level = game.members().map(|member| member.lasting_level).max();
    let mods = campaign.mods.iter().map(|manifest| &manifest.name);
    let shows_view = world.resource::<View>().framing() == Some(Framing::Whole);
    Save {
        game: game.clone(),
        inn: progress.inn.clone(),
        about: About {
            place: map_name(campaign, game.place().map),
            day: game.day(),
            year: game.year(),
            party: world.fill(
                "save_party",
                &[&level.unwrap_or(0), &game.world.party.len()],
            ),
            mods: mods.chain(&progress.absent_mods).cloned().collect(),
            saved_at: SystemTime::now(),
            thumbnail: shows_view.then(|| thumbnail(world.resource())),
        },
    }
}

/// Writes a game, and says whether that worked. A failure is reported.
pub(crate) fn write(world: &mut World, slot: &str, game: rules::Game) -> bool {
    let result = world
        .resource::<Saves>()
        .write(slot, &snapshot(world, &game));
    match &result {
        Ok(()) => world.resource_mut::<Progress>().saved = Some(game),
        Err(error) => {
            // On quitting, there is no time left to read a message.
            let text = world.fill("not_saved", &[error]);
            print_failure(&text);
            world.trigger(SysMsg::error(text));
        }
    }
    result.is_ok()
}

/// Saves the game in progress, and tells the player. The party must be free to move.
pub fn save(world: &mut World, slot: &str) {
    if write(world, slot, world.resource::<Game>().0.clone()) {
        world.trigger(SysMsg::info(world.fill("saved", &[&slot])));
    }
}

/// Plays on from a slot, in place of the running scene, or tells the player why not.
pub fn load(world: &mut World, slot: &str) -> bool {
    let Loaded { save, fell_back } = match world.resource::<Saves>().read(slot) {
        Ok(loaded) => loaded,
        Err(error) => {
            world.trigger(SysMsg::error(world.fill("not_loaded", &[&error])));
            return false;
        }
    };
    world.trigger(match fell_back {
        Some(error) => SysMsg::warning(world.fill("save_fell_back", &[&error])),
        None => SysMsg::info(world.fill("loaded", &[&slot])),
    });
    let mut absent_mods = save.about.mods;
    let present = &world.resource::<Campaign>().mods;
    absent_mods.retain(|name| present.iter().all(|manifest| manifest.name != *name));
    if !absent_mods.is_empty() {
        world.trigger(SysMsg::warning(
            world.fill("save_lacks_mods", &[&absent_mods.join(", ")]),
        ));
    }
    world.remove_resource::<Trial>();
    resume(world, save.game, save.inn, absent_mods);
    true
}

pub(crate) fn resume(
    world: &mut World,
    game: rules::Game,
    inn: Option<rules::Game>,
    absent_mods: Vec<String>,
) {
    Game::resume(world, game);
    let mut progress = world.resource_mut::<Progress>();
    progress.inn = inn.or(progress.inn.take());
    progress.absent_mods = absent_mods;
}
