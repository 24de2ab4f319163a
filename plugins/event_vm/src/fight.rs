//! A request for a fight, and what happens before and after it.

use bevy::prelude::*;
use middlegate_audio::PlayTune;
use middlegate_campaign::Campaign;
use middlegate_play::{Game, WorldPlayScreen};
use middlegate_prompt::Scene;

use crate::FightEnded;
use crate::opcodes::text::show_worded_line;
use crate::registry::Handlers;

/// The monsters to be fought.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Encounter {
    /// Whether these are all; otherwise combat adds more to suit the party.
    pub fixed: bool,
    /// The front ten; 0 is none.
    pub monsters: [u16; 10],
    /// The kind that waits behind them.
    pub reserve: u16,
    /// How many of those there are.
    pub reserve_count: u8,
}

/// How a fight went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The party won.
    Won,
    /// The party ran, and is put on the map's safe tile.
    Fled,
    /// Neither: the party has fallen, or stays where it is with no victory.
    Other,
}

/// Has the plugin that answers fights run one. If there is none, it tells the player so.
pub async fn fight(scene: &Scene, encounter: Encounter) -> Outcome {
    let Some(handler) = scene.with(|world| world.resource::<Handlers>().fights.clone()) else {
        scene.with(|world| show_worded_line(world, "no_fights"));
        return Outcome::Other;
    };
    scene.with(|world| {
        let text = world
            .resource::<Campaign>()
            .wording
            .get("encounter")
            .to_owned();
        world.play_screen(|screen| screen.show_line(&text));
        world.trigger(PlayTune::ENCOUNTER);
    });
    let outcome = handler.run(scene, encounter.clone()).await;
    scene.with(|world| {
        let safe_tile = world
            .resource::<Game>()
            .map_record(world.resource())
            .map(|record| record.attributes.safe_tile);
        let mut game = world.resource_mut::<Game>();
        game.square_cleared = outcome == Outcome::Won;
        if let (Outcome::Fled, Some(tile)) = (outcome, safe_tile) {
            game.flee(tile);
        }
        game.restore_lasting_values();
        world.play_screen(|screen| screen.paint_all());
        world.trigger(FightEnded { encounter, outcome });
    });
    outcome
}
