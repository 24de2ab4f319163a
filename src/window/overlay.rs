//! The performance overlay. It is spawned only while it shows.

use std::time::Duration;

use bevy::ecs::system::SystemParamItem;
use bevy::ecs::system::lifetimeless::SRes;
use bevy::prelude::*;
use iyes_perf_ui::PerfUiSet;
use iyes_perf_ui::entry::PerfUiEntry;
use iyes_perf_ui::prelude::{PerfUiAppExt, PerfUiPlugin, PerfUiRoot};
use middlegate_event_vm::VmSteps;
use middlegate_frame::{Clock, FrameSet};
use middlegate_input::Hotkey;
use middlegate_viewport::View;

use super::rendering::Renders;

const REFRESH: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(PerfUiPlugin)
        .add_perf_ui_simple_entry::<ViewTime>()
        .add_perf_ui_simple_entry::<Steps>()
        .add_perf_ui_simple_entry::<Rendered>()
        .add_observer(toggle)
        .configure_sets(Update, PerfUiSet::Setup.after(FrameSet::Input))
        .add_systems(
            Update,
            refresh
                .run_if(any_with_component::<PerfUiRoot>)
                .in_set(FrameSet::Draw),
        );
}

/// Declares an entry that words one resource.
macro_rules! entry {
    ($name:ident, $order:literal, $label:literal, |$resource:ident: $source:ty| $text:expr) => {
        #[derive(Component)]
        struct $name;

        impl PerfUiEntry for $name {
            type SystemParam = SRes<$source>;
            type Value = String;

            fn label(&self) -> &str {
                $label
            }

            fn sort_key(&self) -> i32 {
                $order
            }

            fn update_value(
                &self,
                $resource: &mut SystemParamItem<Self::SystemParam>,
            ) -> Option<String> {
                Some($text)
            }

            fn format_value(&self, value: &String) -> String {
                value.clone()
            }
        }
    };
}

entry!(ViewTime, 1, "View time", |view: View| format!(
    "{} us",
    view.paint_time().as_micros()
));
entry!(Steps, 2, "VM steps", |steps: VmSteps| steps.0.to_string());
entry!(Rendered, 3, "Frames rendered", |renders: Renders| renders
    .done
    .to_string());

fn toggle(
    hotkey: On<Hotkey>,
    shown: Option<Single<Entity, With<PerfUiRoot>>>,
    mut renders: ResMut<Renders>,
    mut commands: Commands,
) {
    if *hotkey != Hotkey::Performance {
        return;
    }
    match shown {
        Some(root) => commands.entity(*root).despawn(),
        None => {
            _ = commands.spawn((
                PerfUiRoot {
                    values_col_width: 80.0,
                    margin: 0.0,
                    background_color: Color::BLACK,
                    ..default()
                },
                ViewTime,
                Steps,
                Rendered,
            ))
        }
    }
    renders.settle();
}

fn refresh(mut renders: ResMut<Renders>, mut clock: Clock) {
    renders.once();
    let next = clock.now() + REFRESH;
    clock.wake.at(next);
}
