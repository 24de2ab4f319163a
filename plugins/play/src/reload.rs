//! Brings the screen in step with a campaign that has just been loaded.

use bevy::prelude::*;
use middlegate_campaign::{Campaign, CampaignLoaded};
use middlegate_formats::{Place, Start};
use middlegate_text_window::{ProportionalFont, TextWindows};

use crate::{Game, WorldPlayScreen};

pub(crate) fn take_up_campaign(
    _: On<CampaignLoaded>,
    campaign: Res<Campaign>,
    mut windows: ResMut<TextWindows>,
    mut font: ResMut<ProportionalFont>,
    mut commands: Commands,
) {
    windows.font = campaign.cell_font.as_deref().cloned().unwrap_or_default();
    font.sets = campaign.glyphs.clone();
    commands.queue(|world: &mut World| {
        if world.contains_resource::<Game>() {
            find_lost_party(world);
            world.play_screen(|screen| screen.refresh());
        }
    });
}

/// A party on a map that the campaign no longer has goes back to the start.
pub(crate) fn find_lost_party(world: &mut World) {
    let campaign = world.resource::<Campaign>();
    if world.resource::<Game>().map_record(campaign).is_none() {
        let Start { map, tile, .. } = campaign.profile.start;
        world.resource_mut::<Game>().move_to(Place { map, tile });
    }
}
