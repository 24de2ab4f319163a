//! Merges the campaign whenever the files have changed and are all loaded.

use bevy::prelude::*;
use middlegate_content::{Fault, Faults, Merger};
use middlegate_frame::NextWake;
use middlegate_sysmsg::{Channel, SysMessages, SysMsg};

use crate::{Campaign, CampaignFaults, CampaignLoaded, CampaignState, LayerFiles, Layers, OpSpecs};

/// How many faults of one reload are shown. `check` lists them all.
const FAULTS_SHOWN: usize = 3;
const LONGEST_PATH: usize = 60;

pub(crate) fn when_loaded(world: &mut World, mut merger: Local<Merger>) {
    if world.resource::<LayerFiles>().changed.is_none() {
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
        merger.merge(
            world.resource::<Layers>(),
            &files,
            world.resource::<OpSpecs>(),
        )
    });

    if world.contains_resource::<Campaign>() {
        world
            .resource_mut::<SysMessages>()
            .dismiss(Channel::CONTENT);
        for message in report(&merged, &changed) {
            world.trigger(message.on(Channel::CONTENT));
        }
    } else {
        let state = if merged.is_ok() {
            CampaignState::Ready
        } else {
            CampaignState::Failed
        };
        world.resource_mut::<NextState<CampaignState>>().set(state);
        if let Err(faults) = &merged {
            world.insert_resource(CampaignFaults(faults.clone()));
        }
    }
    // After a fault, the last good campaign plays on.
    if let Ok(campaign) = merged {
        world.insert_resource(Campaign(campaign));
        world.trigger(CampaignLoaded);
    }
}

fn report(
    merged: &Result<middlegate_content::Campaign, Faults>,
    changed: &[String],
) -> Vec<SysMsg> {
    match (merged, changed) {
        (Ok(campaign), [name]) => vec![SysMsg::info(
            campaign.wording.fill("reloaded_file", &[name]),
        )],
        (Ok(campaign), _) => vec![SysMsg::info(
            campaign.wording.fill("reloaded_files", &[&changed.len()]),
        )],
        (Err(faults), _) => faults.0.iter().take(FAULTS_SHOWN).map(brief).collect(),
    }
}

/// A message holds little, and the cause matters more than the start of a long path.
fn brief(fault: &Fault) -> SysMsg {
    let cut = fault
        .file
        .ceil_char_boundary(fault.file.len().saturating_sub(LONGEST_PATH));
    let file = if cut > 0 {
        format!("…{}", &fault.file[cut..])
    } else {
        fault.file.clone()
    };
    SysMsg::error(Fault {
        file,
        ..fault.clone()
    })
}
