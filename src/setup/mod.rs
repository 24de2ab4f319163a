//! What to play and where to begin, and the `App` set-up that windows and replays share.

mod at;
mod content;

use std::path::{Path, PathBuf};

use bevy::asset::AssetMetaCheck;
use bevy::ecs::schedule::ExecutorKind;
use bevy::prelude::*;
use middlegate_campaign::{Campaign, CampaignFaults, CampaignState, LayersPlugin};
use middlegate_content::{Fault, Layer, Role};
use middlegate_play::{Game, Seed, ShowTitle};
use middlegate_save::SavesFolder;
use middlegate_settings::SettingsPath;

pub use at::At;
pub use content::Content;

use crate::MiddlegatePlugins;

/// Where to begin.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct Launch {
    /// Keep saves, settings and mods in this folder
    #[arg(long, value_name = "DIR")]
    pub saves: Option<PathBuf>,
    /// Start the random numbers here
    #[arg(long, value_name = "N")]
    pub seed: Option<u32>,
    /// Skip the title, and step onto this tile. MAP is a number or a name
    #[arg(long, value_name = "MAP,X,Y,N|E|S|W")]
    pub at: Option<At>,
}

/// All that it takes to build the game's `App`.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct Setup {
    /// What to play.
    #[command(flatten)]
    pub content: Content,
    /// Where to begin.
    #[command(flatten)]
    pub launch: Launch,
    /// Whether to reload the files of folders when they change.
    #[arg(skip)]
    pub watch: bool,
}

impl Setup {
    /// The same setup, beginning on a tile given as `--at` takes it.
    pub fn at(mut self, start: &str) -> Result<Self, String> {
        self.launch.at = Some(start.parse()?);
        Ok(self)
    }

    /// Nothing is ever written in the owner's copy of the game.
    fn keep_saves_out_of(&self, layers: &[Layer]) -> Result<(), Fault> {
        let Some(saves) = &self.launch.saves else {
            return Ok(());
        };
        let real = |path: &Path| {
            std::path::absolute(path)
                .ok()?
                .ancestors()
                .find_map(|it| it.canonicalize().ok())
        };
        let mut copies = layers
            .iter()
            .filter(|layer| layer.role == Role::Campaign)
            .filter_map(Layer::folder);
        match copies.find(|&copy| {
            real(saves)
                .zip(real(copy))
                .is_some_and(|(saves, copy)| saves.starts_with(copy))
        }) {
            Some(copy) => Err(Fault::new(
                saves.display().to_string(),
                format!(
                    "saves cannot go inside the game's folder, {}; name another with --saves",
                    copy.display()
                ),
            )),
            None => Ok(()),
        }
    }

    /// An `App` with the layers, then Bevy's plugins as `add_bevy` adds them, then the game's.
    pub(crate) fn app(&self, add_bevy: impl FnOnce(&mut App, AssetPlugin)) -> Result<App, Fault> {
        let (mut app, layers) = (App::new(), self.content.layers()?);
        self.keep_saves_out_of(&layers)?;
        app.add_plugins(LayersPlugin {
            layers,
            watch: self.watch,
        });
        add_bevy(
            &mut app,
            AssetPlugin {
                meta_check: AssetMetaCheck::Never,
                watch_for_changes_override: Some(false),
                ..default()
            },
        );
        let at = self.launch.at.clone();
        app.add_plugins(MiddlegatePlugins)
            .insert_resource(Seed(self.launch.seed.unwrap_or(1)))
            .add_systems(OnEnter(CampaignState::Ready), move |world: &mut World| {
                begin(world, at.as_ref())
            })
            .add_systems(
                OnEnter(CampaignState::Failed),
                |faults: Res<CampaignFaults>, mut commands: Commands| {
                    commands.insert_resource(Failure(faults.to_string()));
                },
            );
        if let Some(folder) = &self.launch.saves {
            app.insert_resource(SettingsPath(folder.join("settings.toml")))
                .insert_resource(SavesFolder(folder.clone()));
        }
        let mods = self.launch.saves.as_ref().map(|folder| folder.join("mods"));
        crate::shelf::plugin(&mut app, &self.content.data, mods);
        Ok(app)
    }
}

/// Why the game could not begin.
#[derive(Resource)]
pub(crate) struct Failure(pub(crate) String);

fn begin(world: &mut World, at: Option<&At>) {
    let Some(at) = at else {
        return world.trigger(ShowTitle);
    };
    if let Err(fault) = at
        .resolve(world.resource::<Campaign>())
        .and_then(|start| Game::begin(world, start))
    {
        world.insert_resource(Failure(fault.to_string()));
    }
}

/// A frame is too little work to be worth sharing among threads.
pub(crate) fn use_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor_kind(ExecutorKind::SingleThreaded);
    }
}
