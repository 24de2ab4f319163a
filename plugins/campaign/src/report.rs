//! Tells the player how a reload went.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use middlegate_content::{Fault, Faults, Finding, LayerFile, Severity, check};
use middlegate_frame::Waker;
use middlegate_sysmsg::{Channel, MessageType, SysMessages, SysMsg};

use crate::{Campaign, Layers, OpSpecs};

const LONGEST_PATH: usize = 60;

/// A `check` of the content that was just reloaded. It runs behind the game, so that the new
/// picture need not wait for it.
#[derive(Resource)]
pub(crate) struct Checking {
    finding: Arc<OnceLock<Finding>>,
    _task: Task<()>,
}

/// What was said of earlier versions of the files no longer holds.
fn start_afresh(world: &mut World) {
    world.remove_resource::<Checking>();
    world
        .resource_mut::<SysMessages>()
        .dismiss(Channel::CONTENT);
}

/// A message holds little, and the cause matters more than the start of a long path.
fn brief(kind: MessageType, fault: &Fault) -> SysMsg {
    let cut = fault
        .file
        .ceil_char_boundary(fault.file.len().saturating_sub(LONGEST_PATH));
    let file = if cut > 0 {
        format!("…{}", &fault.file[cut..])
    } else {
        fault.file.clone()
    };
    SysMsg::new(
        kind,
        Channel::CONTENT,
        Fault {
            file,
            ..fault.clone()
        },
    )
}

pub(crate) fn failed(world: &mut World, Faults(faults): &Faults) {
    start_afresh(world);
    let Some((first, others)) = faults.split_first() else {
        return;
    };
    world.trigger(brief(MessageType::Error, first));
    if let Some(campaign) = world
        .get_resource::<Campaign>()
        .filter(|_| !others.is_empty())
    {
        let text = campaign.wording.fill("more_faults", &[&others.len()]);
        world.trigger(SysMsg::error(text).on(Channel::CONTENT));
    }
}

pub(crate) fn reloaded(world: &mut World, changed: &[String], files: Vec<LayerFile>) {
    start_afresh(world);
    let wording = &world.resource::<Campaign>().wording;
    let text = match changed {
        [name] => wording.fill("reloaded_file", &[name]),
        _ => wording.fill("reloaded_files", &[&changed.len()]),
    };
    world.trigger(SysMsg::info(text).on(Channel::CONTENT));

    let origins: Vec<_> = files
        .iter()
        .filter(|file| changed.contains(&file.name))
        .map(|file| file.origin.clone())
        .collect();
    let (layers, ops) = (
        world.resource::<Layers>().to_vec(),
        (**world.resource::<OpSpecs>()).clone(),
    );
    let (finding, waker) = (
        Arc::<OnceLock<Finding>>::default(),
        world.resource::<Waker>().clone(),
    );
    let found = finding.clone();
    let task = AsyncComputeTaskPool::get().spawn(async move {
        let mut findings = check(&layers, &files, &ops).findings.into_iter();
        if let Some(first) =
            findings.find(|it| it.severity != Severity::Note && origins.contains(&it.fault.file))
        {
            found.get_or_init(|| first);
            waker.wake();
        }
    });
    world.insert_resource(Checking {
        finding,
        _task: task,
    });
}

pub(crate) fn post_finding(checking: If<Res<Checking>>, mut commands: Commands) {
    if let Some(Finding { severity, fault }) = checking.finding.get() {
        let kind = if *severity == Severity::Error {
            MessageType::Error
        } else {
            MessageType::Warning
        };
        commands.trigger(brief(kind, fault));
        commands.remove_resource::<Checking>();
    }
}
