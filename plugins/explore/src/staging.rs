//! Plays the scenes of `middlegate_scenes` on the plugins.

use std::pin::Pin;
use std::sync::Arc;

use bevy::ecs::change_detection::Tick;
use bevy::prelude::*;
use middlegate_audio::PlayTune;
use middlegate_campaign::Campaign;
use middlegate_content as content;
use middlegate_event_vm::{Encounter, ExitFlags, Outcome, TextShown, arrive, fight};
use middlegate_frame::Ticks;
use middlegate_play::{Game, WorldPlayScreen};
use middlegate_prompt::{Answer, Prompt, Scene};
use middlegate_rules as rules;
use middlegate_screen::text::Console;
use middlegate_stage::{Cue, Host, Stage, Waiting};
use middlegate_text_window::WorldConsole;
use middlegate_viewport::{Motion, View};

use crate::Leaving;

/// A scene in progress on a stage.
pub type Performance<'a, T = ()> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// Triggered where the original saves: at an inn, for one.
#[derive(Event, Clone, Copy, Debug)]
pub struct SaveWanted;

/// A copy of the campaign that stages can hold, made when the first one needs it.
#[derive(Resource)]
struct SharedCampaign(Arc<content::Campaign>, Tick);

/// Plays a scene with the [`Game`]: `perform(&scene, |stage| Box::pin(rest(stage))).await`.
pub async fn perform<T>(scene: &Scene, play: impl FnOnce(&mut Stage) -> Performance<T>) -> T {
    let mut stage = Stage::open(Plugins(scene.clone()), rules::Game::default());
    let result = play(&mut stage).await;
    stage.close();
    scene.with(|world| world.resource_mut::<View>().set_motion(Motion::Torches));
    result
}

/// Exists while the game could be played on from as it stands, though the party is not free to move.
#[derive(Resource)]
pub struct AtEase;

/// As [`perform`], for a scene in which nothing is at stake, such as a shop. If the player quits
/// there, what was done so far is saved.
pub async fn perform_at_ease<T>(
    scene: &Scene,
    play: impl FnOnce(&mut Stage) -> Performance<T>,
) -> T {
    scene.with(|world| world.insert_resource(AtEase));
    let result = perform(scene, play).await;
    scene.with(|world| world.remove_resource::<AtEase>());
    result
}

struct Plugins(Scene);

impl Host for Plugins {
    fn swap_game(&self, game: &mut rules::Game) {
        self.0
            .with(|world| std::mem::swap(&mut world.resource_mut::<Game>().0, game));
    }

    fn campaign(&self) -> Arc<content::Campaign> {
        self.0.with(|world| {
            let campaign = world.resource_ref::<Campaign>();
            let version = campaign.last_changed();
            if world
                .get_resource::<SharedCampaign>()
                .is_none_or(|shared| shared.1 != version)
            {
                world.insert_resource(SharedCampaign(Arc::new(campaign.0.clone()), version));
            }
            world.resource::<SharedCampaign>().0.clone()
        })
    }

    fn draw(&self, draw: &mut dyn FnMut(&mut Console)) {
        self.0
            .with(|world| world.console(|console| console.on_screen(draw)));
    }

    fn cue(&self, cue: Cue) {
        self.0.with(|world| match cue {
            Cue::Repaint => world.play_screen(|screen| screen.paint_all()),
            Cue::RepaintAroundView => world.play_screen(|screen| screen.paint_around_view()),
            Cue::Arrive => arrive(world),
            Cue::RepaintLater => ExitFlags::SCREEN.raise(world),
            Cue::Sprite(number) => world.play_screen(|screen| {
                screen.show_sprite(number, 0);
                screen.view.set_motion(Motion::Sprite);
            }),
            Cue::Still(number) => world.play_screen(|screen| screen.show_sprite(number, 0)),
            Cue::CloseUp(number) => world.play_screen(|screen| screen.show_close_up(number)),
            Cue::StopView => world.resource_mut::<View>().stop(),
            Cue::Tune(tune) => world.trigger(PlayTune(tune as u16)),
            Cue::Record(text) => world.trigger(TextShown(text)),
            Cue::Save => world.trigger(SaveWanted),
            Cue::Title => world.insert_resource(Leaving),
        });
    }

    fn ask(&self, prompt: Prompt) -> Waiting<Answer> {
        let scene = self.0.clone();
        Box::pin(async move { scene.ask(prompt).await })
    }

    fn pause(&self, ticks: Ticks) -> Waiting<()> {
        let scene = self.0.clone();
        Box::pin(async move { scene.pause(ticks).await })
    }

    fn fight(&self, encounter: Encounter) -> Waiting<Outcome> {
        let scene = self.0.clone();
        scene.with(|world| world.remove_resource::<AtEase>());
        Box::pin(async move { fight(&scene, encounter).await })
    }
}
