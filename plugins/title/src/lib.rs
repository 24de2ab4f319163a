//! [`TitlePlugin`]: the logo, the attract scene, the menu and its screens.

mod attract;
mod characters;
mod display;
mod menu;
mod new_game;
mod timeline;

use std::time::Duration;

use bevy::prelude::*;
use middlegate_audio::{Music, SoundPlugin};
use middlegate_campaign::CampaignLoaded;
use middlegate_formats::Character;
use middlegate_frame::{FrameSet, shared_plugin};
use middlegate_play::{EnterWorld, ShowTitle};
use middlegate_prompt::{PendingAnswer, Prompt, Scene, StartScene};
use middlegate_save::SavePlugin;
use middlegate_viewport::Canvas;

pub use menu::TitleEntries;
pub use timeline::Look;

/// Runs the title screen from [`ShowTitle`] until [`EnterWorld`].
pub struct TitlePlugin;
shared_plugin!(TitlePlugin, build);

fn build(app: &mut App) {
    app.add_plugins((SavePlugin, SoundPlugin))
        .init_resource::<TitleEntries>()
        .init_resource::<new_game::Made>()
        .add_observer(open)
        .add_observer(close)
        .add_observer(ask_again)
        .add_systems(
            Update,
            (
                display::draw,
                new_game::keep_characters
                    .run_if(resource_exists::<new_game::Creating>.and(resource_changed::<Prompt>)),
            )
                .in_set(FrameSet::Draw),
        );
}

/// The title's screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// The logo, and then the attract scene.
    Opening,
    /// The attract scene, come back to from the menu.
    Attract,
    /// The menu.
    Menu,
    /// The list of characters.
    Characters,
    /// The character in this roster slot.
    Character(usize),
    /// Making characters, or choosing a party. These show on the play screen.
    Party,
    /// The keys and buttons.
    Controls,
    /// The options.
    Options,
}

/// The state of the title screen. Its entity, which has the canvas, exists while it shows.
#[derive(Component, Debug)]
pub struct TitleScreen {
    page: Page,
    since: Duration,
    look: Option<Look>,
    peekers: Option<timeline::Peekers>,
    /// The characters on the pages that show them.
    characters: Vec<Character>,
}

impl TitleScreen {
    fn new(page: Page, since: Duration) -> Self {
        Self {
            page,
            since,
            look: None,
            peekers: None,
            characters: Vec::new(),
        }
    }

    /// The screen that is showing.
    pub fn page(&self) -> Page {
        self.page
    }

    /// Where its animation was when it was last drawn.
    pub fn look(&self) -> Option<Look> {
        self.look
    }
}

fn open(
    _: On<ShowTitle>,
    old: Query<Entity, With<TitleScreen>>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    old.iter()
        .for_each(|title| commands.entity(title).despawn());
    commands.spawn((
        TitleScreen::new(Page::Opening, time.elapsed()),
        Canvas::full_screen(Canvas::SCREEN),
    ));
    commands.insert_resource(Music(Some("title".into())));
    commands.remove_resource::<new_game::Creating>();
    commands.queue(new_game::read_characters);
    commands.start_scene(run);
}

fn close(_: On<EnterWorld>, title: Single<Entity, With<TitleScreen>>, mut commands: Commands) {
    commands.entity(*title).despawn();
    commands.insert_resource(Music(None));
    commands.remove_resource::<new_game::Creating>();
}

/// After a reload, the open menu is made anew.
fn ask_again(
    _: On<CampaignLoaded>,
    title: Single<&TitleScreen>,
    prompt: Res<Prompt>,
    mut pending: ResMut<PendingAnswer>,
) {
    if title.page != Page::Party {
        pending.renew_menu(&prompt);
    }
}

async fn run(scene: Scene) {
    loop {
        scene.ask(Prompt::AnyKey).await;
        menu::run(&scene).await;
        turn_to(&scene, Page::Attract);
    }
}

/// Shows a page. Its animation starts anew, unless it is showing already.
fn turn_to(scene: &Scene, page: Page) {
    scene.with(|world| {
        let now = world.resource::<Time<Real>>().elapsed();
        let characters = match page {
            Page::Characters | Page::Character(_) => new_game::characters(world),
            _ => Vec::new(),
        };
        for mut title in world
            .query::<&mut TitleScreen>()
            .iter_mut(world)
            .filter(|title| title.page != page)
        {
            *title = TitleScreen::new(page, now);
            title.characters.clone_from(&characters);
        }
    });
}
