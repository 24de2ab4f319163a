//! Making characters, and setting out with them.

use bevy::prelude::*;
use middlegate_campaign::Campaign;
use middlegate_explore::{Leaving, Performance, perform};
use middlegate_formats::{Character, Roster};
use middlegate_menus::Words;
use middlegate_play::{EnterWorld, Game, WorldPlayScreen};
use middlegate_prompt::Scene;
use middlegate_rules as rules;
use middlegate_save::{NEW_CHARACTERS, Saves, snapshot};
use middlegate_scenes::special;
use middlegate_stage::Stage;
use middlegate_sysmsg::{Channel, SysMsg};
use middlegate_viewport::View;

use crate::{Page, turn_to};

/// The campaign's characters, and in its free slots those that the player has made.
pub(crate) fn characters(world: &World) -> Vec<Character> {
    let roster = world.resource::<Campaign>().roster.iter();
    let mut characters: Vec<_> = roster.flat_map(|roster| roster.characters.clone()).collect();
    if let Ok(loaded) = world.resource::<Saves>().read(NEW_CHARACTERS) {
        let mut made = loaded.save.game.characters.into_iter().filter(|it| !it.is_empty());
        for slot in characters.iter_mut().take(Roster::FIRST_HIRELING).filter(|it| it.is_empty()) {
            *slot = made.next().unwrap_or_default();
        }
    }
    characters
}

/// A new game with those characters, and whether any is the player's own.
fn draft(world: &mut World) -> Option<(rules::Game, bool)> {
    let roster = world.resource::<Campaign>().roster.clone();
    let roster = roster.map_err(|fault| world.trigger(SysMsg::error(fault).on(Channel::CONTENT))).ok()?;
    let (mut game, characters) = (Game::from_roster(world, roster), characters(world));
    let has_new = game.characters != characters;
    game.characters = characters;
    Some((game, has_new))
}

/// Plays a scene with a game that has not begun.
async fn rehearse<T>(scene: &Scene, game: rules::Game, play: fn(&mut Stage) -> Performance<T>) -> (rules::Game, T) {
    turn_to(scene, Page::Party);
    scene.with(|world| {
        world.insert_resource(Game(game));
        world.play_screen(|screen| screen.paint_all());
    });
    let result = perform(scene, play).await;
    scene.with(|world| {
        world.resource_mut::<View>().stop();
        world.remove_resource::<Leaving>();
        (world.remove_resource::<Game>().map(|game| game.0).unwrap_or_default(), result)
    })
}

/// Writes the characters that are not the campaign's own, whenever one has been made.
pub(crate) fn keep_characters(world: &mut World) {
    let (Some(game), Ok(roster)) = (world.get_resource::<Game>(), &world.resource::<Campaign>().roster) else {
        return;
    };
    if game.characters == characters(world) {
        return;
    }
    let mut made = rules::Game::default();
    let is_made = |(_, (_, given)): &(_, (_, &Character))| given.is_empty();
    let slots = made.characters.iter_mut().zip(game.characters.iter().zip(&roster.characters));
    slots.filter(is_made).for_each(|(slot, (character, _))| slot.clone_from(character));
    if let Err(error) = world.resource::<Saves>().write(NEW_CHARACTERS, &snapshot(world, &made)) {
        world.trigger(SysMsg::error(world.fill("not_saved", &[&error])));
    }
}

/// Exists while the player makes characters or chooses among them.
#[derive(Resource)]
pub(crate) struct Creating;

pub(crate) async fn create(scene: &Scene) {
    let Some((mut game, _)) = scene.with(draft) else { return };
    // Otherwise each visit would begin with the same rolls.
    let made = game.characters.iter().filter(|it| !it.is_empty()).count();
    game.rng.0 = game.rng.0.wrapping_add(made as u32);
    scene.with(|world| world.insert_resource(Creating));
    rehearse(scene, game, |stage| Box::pin(special::create(stage))).await;
    scene.with(|world| world.remove_resource::<Creating>());
}

/// Begins a new game. With new characters, or with no party, the player first chooses one.
pub(crate) async fn go_to_town(scene: &Scene) {
    let Some((mut game, has_new)) = scene.with(draft) else { return };
    if has_new || game.is_wiped_out() {
        let sets_out;
        (game, sets_out) = rehearse(scene, game, |stage| Box::pin(special::choose_party(stage))).await;
        if !sets_out {
            return;
        }
    }
    scene.with(|world| {
        world.insert_resource(Game(game));
        world.trigger(EnterWorld);
    });
}
