//! [`TitlePlugin`]: the logo, the attract scene, the menu and its screens.

mod attract;
mod characters;
mod display;
mod menu;
mod timeline;

use std::time::Duration;

use bevy::prelude::*;
use middlegate_audio::{Music, SoundPlugin};
use middlegate_campaign::CampaignLoaded;
use middlegate_frame::{FrameSet, shared_plugin};
use middlegate_menus::MenusPlugin;
use middlegate_play::{EnterWorld, ShowTitle};
use middlegate_prompt::{Answer, PendingAnswer, Prompt, Scene, StartScene};
use middlegate_viewport::Canvas;

pub use timeline::Look;

/// Runs the title screen from [`ShowTitle`] until [`EnterWorld`].
pub struct TitlePlugin;
shared_plugin!(TitlePlugin, build);

fn build(app: &mut App) {
    app.add_plugins((MenusPlugin, SoundPlugin))
        .add_observer(open)
        .add_observer(close)
        .add_observer(ask_again)
        .add_systems(Update, display::draw.in_set(FrameSet::Draw));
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
}

impl TitleScreen {
    fn new(page: Page, since: Duration) -> Self {
        Self {
            page,
            since,
            look: None,
            peekers: None,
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
    old: Query<(), With<TitleScreen>>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    if old.is_empty() {
        commands.spawn((
            TitleScreen::new(Page::Opening, time.elapsed()),
            Canvas::full_screen(Canvas::SCREEN),
        ));
        commands.insert_resource(Music(Some("title".into())));
        commands.start_scene(run);
    }
}

fn close(_: On<EnterWorld>, title: Single<Entity, With<TitleScreen>>, mut commands: Commands) {
    commands.entity(*title).despawn();
    commands.insert_resource(Music(None));
}

/// After a reload, an empty adjustment makes the menu that is open build its choices anew.
fn ask_again(
    _: On<CampaignLoaded>,
    _title: Single<&TitleScreen>,
    prompt: Res<Prompt>,
    mut pending: ResMut<PendingAnswer>,
) {
    if let Prompt::Choice(menu) = &*prompt {
        pending.0 = Some(Answer::Adjust(menu.highlighted, 0));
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
        for mut title in world
            .query::<&mut TitleScreen>()
            .iter_mut(world)
            .filter(|title| title.page != page)
        {
            *title = TitleScreen::new(page, now);
        }
    });
}
