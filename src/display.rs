//! The options for the display.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};
use middlegate_frame::FrameSet;
use middlegate_input::Hotkey;
use middlegate_settings::{Range, Setting, Settings};
use middlegate_viewport::Scaling;

const FULL_SCREEN: Setting = Setting {
    name: "full_screen",
    key: 'F',
    range: Range::Switch,
    default: 0,
};
const SCALING: Setting = Setting {
    name: "scaling",
    key: 'Z',
    range: Range::Named(&["whole", "4:3"]),
    default: 0,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(obey_hotkey).add_systems(
        Update,
        follow_settings
            .run_if(resource_changed::<Settings>)
            .in_set(FrameSet::Draw),
    );
    let mut settings = app.world_mut().resource_mut::<Settings>();
    settings.register(FULL_SCREEN);
    settings.register(SCALING);
}

fn obey_hotkey(hotkey: On<Hotkey>, mut settings: ResMut<Settings>) {
    if *hotkey == Hotkey::FullScreen {
        settings.cycle(FULL_SCREEN);
    }
}

fn follow_settings(
    settings: Res<Settings>,
    mut scaling: ResMut<Scaling>,
    mut windows: Query<&mut Window, With<PrimaryWindow>>,
) {
    *scaling = [Scaling::Whole, Scaling::FourByThree][usize::from(settings.get(SCALING))];
    let mode = match settings.get(FULL_SCREEN) {
        0 => WindowMode::Windowed,
        _ => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
    };
    for mut window in windows.iter_mut().filter(|window| window.mode != mode) {
        window.mode = mode;
    }
}
