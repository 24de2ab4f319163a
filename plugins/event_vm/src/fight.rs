//! A request for a fight, and what happens before and after it.

use bevy::prelude::*;
use middlegate_audio::PlayTune;
use middlegate_campaign::Campaign;
use middlegate_play::{Game, Words, WorldPlayScreen};
use middlegate_prompt::Scene;
use middlegate_rules::combat::{Encounter, Outcome};

use crate::FightEnded;
use crate::registry::Handlers;

/// Has the plugin that answers fights run one. If there is none, nothing happens.
pub async fn fight(scene: &Scene, encounter: Encounter) -> Outcome {
    let Some(handler) = scene.with(|world| world.resource::<Handlers>().fights.clone()) else {
        return Outcome::Other;
    };
    scene.with(|world| {
        let text = world.word("encounter");
        world.play_screen(|screen| screen.show_line(&text));
        world.trigger(PlayTune::ENCOUNTER);
    });
    let outcome = handler.run(scene, encounter.clone()).await;
    scene.with(|world| {
        world.resource_scope(|world, mut game: Mut<Game>| {
            game.end_fight(world.resource::<Campaign>(), outcome);
        });
        world.play_screen(|screen| screen.paint_all());
        world.trigger(FightEnded { encounter, outcome });
    });
    outcome
}
