//! What to play and where to begin, and the `App` set-up that windows and replays share.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use bevy::asset::AssetMetaCheck;
use bevy::ecs::schedule::ExecutorKind;
use bevy::prelude::*;
use include_dir::{Dir, include_dir};
use middlegate_campaign::{Campaign, CampaignFaults, CampaignState, LayersPlugin};
use middlegate_content::{Fault, Layer, Role};
use middlegate_formats::{Facing, MapId, Start, Tile};
use middlegate_play::{Game, Seed, ShowTitle};
use middlegate_save::SavesFolder;
use middlegate_settings::SettingsPath;

use crate::MiddlegatePlugins;

static BASE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/base/packed");
static RETAIL_PROFILE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/retail");
static CAMPAIGN: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/campaign/packed");

/// What to play.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct Content {
    /// Play your copy of Might and Magic II, or another campaign: a folder, a zip or LHA
    /// archive, or a disk image (once for each)
    #[arg(long, value_name = "PATH")]
    pub data: Vec<PathBuf>,
    /// Add a mod: a folder, a zip or a single file. Later ones lie on top
    #[arg(long = "mod", value_name = "PATH")]
    pub mods: Vec<PathBuf>,
}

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

/// A tile to begin on. It parses from `MAP,X,Y,FACING`.
#[derive(Clone, Debug)]
pub struct At {
    map: String,
    tile: Tile,
    facing: Facing,
}

impl FromStr for At {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let [map, x, y, facing] = text.split(',').map(str::trim).collect::<Vec<_>>()[..] else {
            return Err("it takes a map, x, y and a facing, such as 0,7,3,N".into());
        };
        let tile = x
            .parse()
            .ok()
            .zip(y.parse().ok())
            .and_then(|(x, y)| Tile::new(x, y));
        Ok(Self {
            map: map.to_lowercase(),
            tile: tile.ok_or("x and y run from 0 to 15")?,
            facing: facing.parse().map_err(|error| format!("{error}"))?,
        })
    }
}

impl At {
    fn resolve(&self, campaign: &Campaign) -> Result<Start, Fault> {
        let map = self
            .map
            .parse()
            .ok()
            .map(MapId)
            .or_else(|| campaign.names.map(&self.map));
        match map.filter(|map| campaign.maps.contains_key(map)) {
            Some(map) => Ok(Start {
                map,
                tile: self.tile,
                facing: self.facing,
            }),
            None => Err(Fault::new(
                "--at",
                format!("{} has no map {}", campaign.profile.name, self.map),
            )),
        }
    }
}

impl Content {
    /// The layers, from the bottom up.
    pub fn layers(&self) -> Result<Vec<Layer>, Fault> {
        let mut layers = vec![Layer::embedded(Role::Base, &BASE)];
        match &self.data[..] {
            [] => layers.push(Layer::embedded(Role::Campaign, &CAMPAIGN)),
            data => layers.extend([
                Layer::embedded(Role::RetailProfile, &RETAIL_PROFILE),
                Layer::open_game(data)?,
            ]),
        }
        for path in &self.mods {
            layers.push(Layer::open(Role::Mod, path)?);
        }
        Ok(layers)
    }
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
        .resolve(world.resource())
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
