//! Brings the screen in step with a campaign that has just been loaded.

use bevy::prelude::*;
use middlegate_campaign::{Campaign, CampaignLoaded};
use middlegate_formats::Place;
use middlegate_text_window::{ProportionalFont, TextWindows};

use crate::{Game, WorldPlayScreen};

pub(crate) fn take_up_campaign(
    _: On<CampaignLoaded>,
    campaign: Res<Campaign>,
    mut windows: ResMut<TextWindows>,
    mut font: ResMut<ProportionalFont>,
    game: Option<ResMut<Game>>,
    mut commands: Commands,
) {
    windows.font = campaign.cell_font.as_deref().cloned().unwrap_or_default();
    font.sets = campaign.glyphs.clone();
    let Some(mut game) = game else { return };
    let is_lost = game.map_record(&campaign).is_none();
    if is_lost {
        let start = campaign.profile.start;
        game.move_to(Place {
            map: start.map,
            tile: start.tile,
        });
    }
    commands.queue(move |world: &mut World| {
        world.play_screen(|screen| {
            if is_lost {
                screen.paint_view()
            } else {
                screen.refresh_view()
            }
            screen.paint_panel();
        });
    });
}
