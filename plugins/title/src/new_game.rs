//! Making characters, and setting out with them.

use bevy::prelude::*;
use middlegate_campaign::Campaign;
use middlegate_explore::{Leaving, Performance, perform};
use middlegate_formats::{Character, Roster};
use middlegate_play::{EnterWorld, Game, Words, WorldPlayScreen};
use middlegate_prompt::Scene;
use middlegate_rules as rules;
use middlegate_save::{NEW_CHARACTERS, Saves, snapshot};
use middlegate_saves::{Cause, Loaded};
use middlegate_scenes::special;
use middlegate_stage::Stage;
use middlegate_sysmsg::{Channel, SysMsg};
use middlegate_viewport::View;

use crate::{Page, turn_to};

/// The characters that the player has made for a campaign.
#[derive(Resource, Default)]
pub(crate) struct Made {
    campaign: String,
    characters: Vec<Character>,
}

/// Takes up their file. Without one that can be read, those of this run are kept.
pub(crate) fn read_characters(world: &mut World) {
    let campaign = world.resource::<Campaign>().profile.name.clone();
    if world.resource::<Made>().campaign != campaign {
        world.insert_resource(Made {
            campaign,
            ..default()
        });
    }
    let trouble = match world.resource::<Saves>().read(NEW_CHARACTERS) {
        Ok(Loaded { save, fell_back }) => {
            let characters = save.game.characters.into_iter().filter(|it| !it.is_empty());
            world.resource_mut::<Made>().characters = characters.collect();
            fell_back.map(|error| world.fill("save_fell_back", &[&error]))
        }
        Err(error) if matches!(error.cause, Cause::Missing) => None,
        Err(error) => Some(world.fill("not_loaded", &[&error])),
    };
    trouble
        .into_iter()
        .for_each(|text| world.trigger(SysMsg::error(text)));
}

/// The campaign's characters, and in its free slots those that the player has made.
pub(crate) fn characters(world: &World) -> Vec<Character> {
    let roster = world.resource::<Campaign>().roster.iter();
    let mut characters: Vec<_> = roster
        .flat_map(|roster| roster.characters.clone())
        .collect();
    let free = characters
        .iter_mut()
        .take(Roster::FIRST_HIRELING)
        .filter(|it| it.is_empty());
    free.zip(&world.resource::<Made>().characters)
        .for_each(|(slot, made)| slot.clone_from(made));
    characters
}

/// A new game with those characters, and whether any is the player's own.
fn draft(world: &mut World) -> Option<(rules::Game, bool)> {
    let roster = world.resource::<Campaign>().roster.clone();
    let roster = roster
        .map_err(|fault| world.trigger(SysMsg::error(fault).on(Channel::CONTENT)))
        .ok()?;
    let (mut game, characters) = (Game::from_roster(world, roster), characters(world));
    let has_new = game.characters != characters;
    game.characters = characters;
    Some((game, has_new))
}

/// Plays a scene with a game that has not begun.
async fn rehearse<T>(
    scene: &Scene,
    game: rules::Game,
    play: fn(&mut Stage) -> Performance<T>,
) -> (rules::Game, T) {
    turn_to(scene, Page::Party);
    scene.with(|world| {
        world.insert_resource(Game(game));
        world.insert_resource(Creating);
        world.play_screen(|screen| screen.paint_all());
    });
    let result = perform(scene, play).await;
    scene.with(|world| {
        world.resource_mut::<View>().stop();
        world.remove_resource::<Leaving>();
        world.remove_resource::<Creating>();
        (
            world
                .remove_resource::<Game>()
                .map(|game| game.0)
                .unwrap_or_default(),
            result,
        )
    })
}

/// Writes the characters that are not the campaign's own, whenever they have changed.
pub(crate) fn keep_characters(world: &mut World) {
    let (Some(game), Ok(roster)) = (
        world.get_resource::<Game>(),
        &world.resource::<Campaign>().roster,
    ) else {
        return;
    };
    let slots = game
        .characters
        .iter()
        .zip(&roster.characters)
        .take(Roster::FIRST_HIRELING);
    let own = slots.filter(|(now, given)| given.is_empty() && !now.is_empty());
    let own: Vec<_> = own.map(|(now, _)| now.clone()).collect();
    if own == world.resource::<Made>().characters {
        return;
    }
    let mut made = rules::Game::default();
    made.characters[..own.len()].clone_from_slice(&own);
    world.resource_mut::<Made>().characters = own;
    if let Err(error) = world
        .resource::<Saves>()
        .write(NEW_CHARACTERS, &snapshot(world, &made))
    {
        world.trigger(SysMsg::error(world.fill("not_saved", &[&error])));
    }
}

/// Exists while the player makes characters or chooses among them.
#[derive(Resource)]
pub(crate) struct Creating;

pub(crate) async fn create(scene: &Scene) {
    // Another running copy may have made some meanwhile.
    scene.with(read_characters);
    let Some((mut game, _)) = scene.with(draft) else {
        return;
    };
    // Otherwise each visit would begin with the same rolls.
    let made = game.characters.iter().filter(|it| !it.is_empty()).count();
    game.rng.0 = game.rng.0.wrapping_add(made as u32);
    rehearse(scene, game, |stage| Box::pin(special::create(stage))).await;
}

/// Begins a new game. With new characters, or with no party, the player first chooses one.
pub(crate) async fn go_to_town(scene: &Scene) {
    let Some((mut game, has_new)) = scene.with(draft) else {
        return;
    };
    if has_new || game.is_wiped_out() {
        let sets_out;
        (game, sets_out) =
            rehearse(scene, game, |stage| Box::pin(special::choose_party(stage))).await;
        if !sets_out {
            return;
        }
    }
    scene.with(|world| {
        world.insert_resource(Game(game));
        world.trigger(EnterWorld);
    });
}
