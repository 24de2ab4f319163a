//! Sleeps until there is something to do.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::time::TimeReceiver;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use middlegate_frame::{NextWake, Waker};

/// `Duration::MAX` would make the event loop spin.
const LONGEST_SLEEP: Duration = Duration::from_secs(3600);

pub(super) fn plugin(app: &mut App) {
    let sleep = UpdateMode::reactive_low_power(LONGEST_SLEEP);
    app.insert_resource(WinitSettings {
        focused_mode: sleep,
        unfocused_mode: sleep,
    })
    .add_systems(PreStartup, start_threads)
    .add_systems(BeforeSleep, set_alarm);
    app.world_mut()
        .resource_mut::<MainScheduleOrder>()
        .insert_after(Last, BeforeSleep);
    // Otherwise `Time` would be that of the last frame rendered, however long ago.
    app.world_mut().remove_resource::<TimeReceiver>();
}

/// Runs after `Last`, so that any system may ask for a frame.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct BeforeSleep;

#[derive(Resource)]
pub(super) struct Alarm(Sender<Option<Instant>>);

fn start_threads(proxy: Res<EventLoopProxyWrapper>, waker: Res<Waker>, mut commands: Commands) {
    let proxy = proxy.clone();
    waker.connect(move || _ = proxy.send_event(WinitUserEvent::WakeUp));

    let (sender, times) = mpsc::channel::<Option<Instant>>();
    commands.insert_resource(Alarm(sender));
    let alarm_waker = waker.clone();
    thread::spawn(move || {
        let mut due = None;
        loop {
            let wait = due.map_or(LONGEST_SLEEP, |due: Instant| {
                due.saturating_duration_since(Instant::now())
            });
            due = match times.recv_timeout(wait) {
                Ok(time) => time,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    alarm_waker.wake();
                    None
                }
            };
        }
    });

    // Pads send the window no events, and polling them would keep the game awake.
    let pad_waker = waker.clone();
    thread::spawn(move || {
        let Ok(mut pads) = gilrs::GilrsBuilder::new()
            .with_force_feedback(false)
            .build()
        else {
            return;
        };
        loop {
            if pads.next_event_blocking(None).is_some() {
                pad_waker.wake();
            }
        }
    });
}

pub(super) fn set_alarm(alarm: Res<Alarm>, wake: Res<NextWake>, time: Res<Time<Real>>) {
    let start = time.first_update().unwrap_or(time.startup());
    // The thread ends only when the game does.
    alarm.0.send(wake.get().map(|elapsed| start + elapsed)).ok();
}
