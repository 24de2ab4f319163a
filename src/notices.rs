//! Joins the input to the system messages: the hotkeys, and news of pads.

use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent};
use bevy::prelude::*;
use middlegate_campaign::{Campaign, CampaignLoaded};
use middlegate_frame::FrameSet;
use middlegate_input::Hotkey;
use middlegate_sysmsg::{Channel, MessageHistory, SysMsg};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(obey_hotkey)
        .add_observer(word_history)
        .add_systems(Update, announce_pads.in_set(FrameSet::Input));
}

fn obey_hotkey(
    hotkey: On<Hotkey>,
    mut history: ResMut<MessageHistory>,
    mut exit: MessageWriter<AppExit>,
) {
    match *hotkey {
        Hotkey::History => history.open = !history.open,
        Hotkey::Quit => _ = exit.write(AppExit::Success),
        _ => {}
    }
}

fn word_history(
    _: On<CampaignLoaded>,
    campaign: Res<Campaign>,
    mut history: ResMut<MessageHistory>,
) {
    history.heading = campaign.wording.get("history_heading").into();
}

/// Pads that are there from the start go unremarked.
fn announce_pads(
    mut events: MessageReader<GamepadConnectionEvent>,
    campaign: Option<Res<Campaign>>,
    mut commands: Commands,
) {
    for event in events.read() {
        let Some(campaign) = &campaign else { continue };
        let message = match &event.connection {
            GamepadConnection::Connected { name, .. } => {
                SysMsg::info(campaign.wording.fill("pad_connected", &[name]))
            }
            GamepadConnection::Disconnected => {
                SysMsg::warning(campaign.wording.get("pad_disconnected"))
            }
        };
        commands.trigger(message.on(Channel::DEVICES));
    }
}
