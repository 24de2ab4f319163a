//! Asset loaders for Middlegate's files, layers of content, and hot reload.

mod files;
mod loaders;
mod merge;
mod report;
mod source;
mod watch;

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;
use middlegate_content as content;
use middlegate_frame::{FrameSet, NextWake, shared_plugin};
use middlegate_script::OpTable;
use middlegate_sysmsg::SysMsgPlugin;

pub use files::LayerFiles;
pub use loaders::{
    AnimationAsset, AttribAsset, EventAsset, LoadersPlugin, MapAsset, RosterAsset, SheetAsset,
};
pub use source::{Layers, LayersApp, LayersPlugin};

/// Loads every file of the [`Layers`], merges the [`Campaign`], and does so again when a file
/// changes. It needs a [`LayersPlugin`].
pub struct CampaignPlugin;
shared_plugin!(CampaignPlugin, build);

fn build(app: &mut App) {
    use CampaignState::*;
    // A file that fails to load may not matter, so the merge decides in either case.
    let loading = LoadingState::new(Loading)
        .continue_to_state(Merging)
        .on_failure_continue_to_state(Merging)
        .load_collection::<files::FirstLoad>();
    app.add_plugins((LoadersPlugin, SysMsgPlugin))
        .init_resource::<LayerFiles>()
        .init_resource::<OpSpecs>()
        .init_state::<CampaignState>()
        .add_loading_state(loading)
        // Unless other layers were switched in at `Startup`, and are loading already.
        .add_systems(
            PostStartup,
            (watch::start, files::first_scan)
                .chain()
                .run_if(|files: Res<LayerFiles>| !files.is_loading()),
        )
        .add_systems(
            Update,
            (
                report::post_finding,
                watch::rescan.run_if(in_state(Ready)),
                merge::when_loaded.run_if(in_state(Merging).or(in_state(Ready))),
                (|mut wake: ResMut<NextWake>| wake.now())
                    .run_if(in_state(Loading).or(in_state(Merging))),
            )
                .chain()
                .before(FrameSet::Input),
        );
}

/// How far the first loading has come. Reloads do not leave `Ready`.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum CampaignState {
    /// The files are being read.
    #[default]
    Loading,
    /// The last of them are awaited, to be merged.
    Merging,
    /// There is a [`Campaign`].
    Ready,
    /// There is none, and [`CampaignFaults`] says why.
    Failed,
}

/// The checked content of all layers. A reload replaces it whole.
#[derive(Resource, Deref, DerefMut)]
pub struct Campaign(pub content::Campaign);

/// Why the content could not be loaded at the start.
#[derive(Resource, Debug, Deref)]
pub struct CampaignFaults(pub content::Faults);

/// Triggered when there is a new [`Campaign`]: at the start, and after each reload.
#[derive(Event, Clone, Copy, Debug)]
pub struct CampaignLoaded;

/// Triggered after [`Layers::switch`], with whether the new layers loaded.
#[derive(Event, Clone, Copy, Debug)]
pub struct LayersSwitched(pub bool);

/// The opcodes that scripts are decoded and compiled with.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct OpSpecs(OpTable);
