//! The game in a window.

mod closing;
mod failure;
mod idle;
mod overlay;
mod rendering;

use anyhow::Result;
use bevy::app::{Plugins, TerminalCtrlCHandlerPlugin};
use bevy::ecs::system::NonSendMarker;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::batching::gpu_preprocessing::{GpuPreprocessingMode, GpuPreprocessingSupport};
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::window::{WindowCreated, WindowResizeConstraints, WindowResolution};
use bevy::winit::WINIT_WINDOWS;
use middlegate_screen::PICTURE;
use winit::dpi::PhysicalSize;

use crate::Setup;
use crate::setup::use_one_thread;

const FIRST_ZOOM: u32 = 3;
/// The engine reports faults in files itself, and the rest is no news to a player.
const QUIET: &str = "bevy_asset=off,bevy_audio=error,bevy_render=error,bevy_winit=error,winit=error,wgpu=off,naga=off,gilrs=off";

/// The game and `plugins` in a window, ready to `run`.
///
/// Without a display or a graphics adapter, it says so in a line and ends the process.
pub fn window_app<M>(setup: &Setup, plugins: impl Plugins<M>) -> Result<App> {
    failure::explain_missing_devices();
    let mut app = setup.app(|app, assets| {
        let (width, height) = (PICTURE.width as u32, PICTURE.height as u32);
        let window = Window {
            title: "Middlegate".into(),
            name: Some("middlegate".into()),
            // The camera zooms by whole logical pixels, so those must be the display's own.
            resolution: WindowResolution::new(FIRST_ZOOM * width, FIRST_ZOOM * height)
                .with_scale_factor_override(1.0),
            resize_constraints: WindowResizeConstraints {
                min_width: width as f32,
                min_height: height as f32,
                ..default()
            },
            ..default()
        };
        app.add_plugins(
            DefaultPlugins
                .set(assets)
                .set(WindowPlugin {
                    primary_window: Some(window),
                    close_when_requested: false,
                    ..default()
                })
                .set(RenderPlugin {
                    synchronous_pipeline_compilation: true,
                    ..default()
                })
                .set(LogPlugin {
                    level: Level::WARN,
                    filter: QUIET.into(),
                    ..default()
                })
                .disable::<PipelinedRenderingPlugin>()
                .disable::<TerminalCtrlCHandlerPlugin>(),
        );
    })?;
    app.add_plugins((
        closing::plugin,
        failure::plugin,
        idle::plugin,
        rendering::plugin,
        overlay::plugin,
    ))
    .add_systems(
        PreUpdate,
        fit_display_scale.run_if(on_message::<WindowCreated>),
    )
    .add_plugins(plugins);
    use_one_thread(app.world_mut());
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        use_one_thread(render_app.world_mut());
        // Otherwise Bevy compiles four shaders for culling 3D meshes before its first frame.
        render_app.insert_resource(GpuPreprocessingSupport {
            max_supported_mode: GpuPreprocessingMode::None,
        });
    }
    Ok(app)
}

/// Opens the window as large on a dense display as on any other.
fn fit_display_scale(
    window: Single<(Entity, &mut Window)>,
    mut ui_scale: ResMut<UiScale>,
    _: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    let scale = window.resolution.base_scale_factor();
    let zoom = (FIRST_ZOOM as f32 * scale) as u32;
    if zoom > FIRST_ZOOM {
        let size = PhysicalSize::new(zoom * PICTURE.width as u32, zoom * PICTURE.height as u32);
        window
            .resolution
            .set_physical_resolution(size.width, size.height);
        // At 200%, Bevy believes that the window has this size already, and would not ask.
        WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.request_inner_size(size));
        ui_scale.0 = scale;
    }
}
