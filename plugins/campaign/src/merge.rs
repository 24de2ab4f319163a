//! Merges the campaign whenever the files have changed and are all loaded.

use bevy::prelude::*;
use middlegate_content::{Faults, Merger};
use middlegate_frame::NextWake;

use crate::{
    Campaign, CampaignFaults, CampaignLoaded, CampaignState, LayerFiles, Layers, LayersSwitched,
    OpSpecs, report,
};

pub(crate) fn when_loaded(world: &mut World, mut merger: Local<Merger>) {
    if !world.resource::<LayerFiles>().is_loading() {
        return;
    }
    let Some(files) = LayerFiles::loaded(world) else {
        return world.resource_mut::<NextWake>().now();
    };
    let changed = world
        .resource_mut::<LayerFiles>()
        .changed
        .take()
        .unwrap_or_default();
    let merged = files.map_err(Faults::from).and_then(|files| {
        Ok((
            merger.merge(
                world.resource::<Layers>(),
                &files,
                world.resource::<OpSpecs>(),
            )?,
            files,
        ))
    });
    let is_reload = world.contains_resource::<Campaign>();
    let previous = world.resource_mut::<Layers>().previous.take();
    match merged {
        Ok((campaign, files)) => {
            world.insert_resource(Campaign(campaign));
            world.trigger(CampaignLoaded);
            if previous.is_some() {
                world.trigger(LayersSwitched(true));
            } else if is_reload && !changed.is_empty() {
                report::reloaded(world, &changed, files);
            }
            if !is_reload {
                world
                    .resource_mut::<NextState<CampaignState>>()
                    .set(CampaignState::Ready);
            }
        }
        Err(faults) if previous.is_some() => {
            report::failed(world, &faults);
            world.resource_mut::<Layers>().list = previous.unwrap_or_default();
            Layers::load_afresh(world);
            // That is no news, and must not wipe out the message.
            world.resource_mut::<LayerFiles>().changed = Some(Vec::new());
            world.trigger(LayersSwitched(false));
        }
        // The last good campaign plays on.
        Err(faults) if is_reload => report::failed(world, &faults),
        Err(faults) => {
            world.insert_resource(CampaignFaults(faults));
            world
                .resource_mut::<NextState<CampaignState>>()
                .set(CampaignState::Failed);
        }
    }
}
