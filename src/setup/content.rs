//! The layers that the command line names, on top of the embedded ones.

use std::path::PathBuf;

use include_dir::{Dir, include_dir};
use middlegate_content::{Fault, Layer, Role};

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
