//! Renders only the frames in which something has changed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp};
use bevy::window::{RequestRedraw, WindowEvent, WindowResized};
use middlegate_campaign::CampaignState;
use middlegate_frame::NextWake;

use super::idle::{BeforeSleep, set_alarm};

/// How many frames a change to the window or the shaders takes to reach the screen.
const FRAMES_TO_SETTLE: u8 = 3;

/// How many frames are still to be rendered, and how many have been.
#[derive(Resource, Default)]
pub(super) struct Renders {
    owed: u8,
    postponed: bool,
    pub(super) done: u64,
}

impl Renders {
    /// Asks for this frame.
    pub(super) fn once(&mut self) {
        self.owed = self.owed.max(1);
    }

    /// Asks for enough frames for new pipelines or a new layout to show.
    pub(super) fn settle(&mut self) {
        self.owed = FRAMES_TO_SETTLE;
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Renders>()
        .add_systems(BeforeSleep, note_changes.before(set_alarm));
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else {
        return;
    };
    let Some(mut extract) = render_app.take_extract() else {
        return;
    };
    render_app.update_schedule = None;
    render_app.set_extract(move |main, render| {
        // Left to the end, the renderer would outlive its connection to Wayland, and crash.
        if !main.resource::<Messages<AppExit>>().is_empty() {
            *render = World::new();
            return;
        }
        let renders = main.resource::<Renders>();
        if renders.owed == 0 || renders.postponed {
            return;
        }
        extract(main, render);
        render.run_schedule(Render);
        let mut renders = main.resource_mut::<Renders>();
        let is_ready = render
            .resource::<PipelineCache>()
            .waiting_pipelines()
            .next()
            .is_none();
        renders.owed = if is_ready {
            renders.owed - 1
        } else {
            FRAMES_TO_SETTLE
        };
        renders.done += 1;
        debug!("rendered frame {}", renders.done);
    });
}

fn affects_surface(event: &WindowEvent) -> bool {
    use WindowEvent::*;
    matches!(
        event,
        WindowCreated(_)
            | WindowFocused(_)
            | WindowOccluded(_)
            | WindowMoved(_)
            | WindowScaleFactorChanged(_)
            | WindowCloseRequested(_)
    )
}

/// What can make the window look different.
#[derive(SystemParam)]
struct Changes<'w, 's> {
    images: MessageReader<'w, 's, AssetEvent<Image>>,
    shaders: MessageReader<'w, 's, AssetEvent<Shader>>,
    requests: MessageReader<'w, 's, RequestRedraw>,
    resizes: MessageReader<'w, 's, WindowResized>,
    window_events: MessageReader<'w, 's, WindowEvent>,
}

fn note_changes(
    mut changes: Changes,
    state: Res<State<CampaignState>>,
    mut renders: ResMut<Renders>,
    mut wake: ResMut<NextWake>,
) {
    let (images, shaders) = (
        changes.images.read().count(),
        changes.shaders.read().count(),
    );
    let surface = changes.resizes.read().count()
        + changes
            .window_events
            .read()
            .filter(|event| affects_surface(event))
            .count();
    if images + changes.requests.read().count() > 0 {
        renders.once();
    }
    if shaders + surface > 0 {
        renders.settle();
    }
    // There is nothing to show while loading; but the renderer hears of an asset only once.
    renders.postponed = *state != CampaignState::Ready && images + shaders == 0;
    if renders.owed > 1 {
        wake.now();
    }
}
