//! Renders only the frames in which something has changed.

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp};
use bevy::window::{RequestRedraw, WindowEvent, WindowResized};
use middlegate_frame::NextWake;

use super::idle::SetAlarm;

/// How many frames a change to the window or the shaders takes to reach the screen.
const FRAMES_TO_SETTLE: u8 = 3;

/// How many frames are still to be rendered, and how many have been.
#[derive(Resource)]
pub(super) struct Renders {
    pub(super) owed: u8,
    pub(super) done: u64,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Renders {
        owed: FRAMES_TO_SETTLE,
        done: 0,
    })
    .add_systems(Last, note_changes.before(SetAlarm));
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else {
        return;
    };
    let Some(mut extract) = render_app.take_extract() else {
        return;
    };
    render_app.update_schedule = None;
    render_app.set_extract(move |main, render| {
        if main.resource::<Renders>().owed == 0 {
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

fn note_changes(
    mut images: MessageReader<AssetEvent<Image>>,
    mut requests: MessageReader<RequestRedraw>,
    mut shaders: MessageReader<AssetEvent<Shader>>,
    mut resizes: MessageReader<WindowResized>,
    mut window_events: MessageReader<WindowEvent>,
    mut renders: ResMut<Renders>,
    mut wake: ResMut<NextWake>,
) {
    if images.read().count() + requests.read().count() > 0 {
        renders.owed = renders.owed.max(1);
    }
    if shaders.read().count()
        + resizes.read().count()
        + window_events
            .read()
            .filter(|event| affects_surface(event))
            .count()
        > 0
    {
        renders.owed = FRAMES_TO_SETTLE;
    }
    if renders.owed > 1 {
        wake.now();
    }
}
