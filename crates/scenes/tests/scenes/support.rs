//! A small world of the tests' own, and a way to play a scene in it.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use middlegate_content::{Campaign, Layer, Role};
use middlegate_formats::Place;
use middlegate_rules::{Game, Rng};
use middlegate_script::OpTable;

/// The base layer's sources, the campaign in `tests/world`, and a mod of these files.
pub fn campaign(files: &[(&str, &str)]) -> Arc<Campaign> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let layers = [
        (Role::Base, root.join("assets/base/source")),
        (Role::Campaign, root.join("tests/world")),
        (Role::Mod, folder.path().to_owned()),
    ];
    let layers = &layers[..if files.is_empty() { 2 } else { 3 }];
    let layers: Vec<_> = layers
        .iter()
        .map(|(role, path)| Layer::open(*role, path).unwrap())
        .collect();
    Arc::new(Campaign::load(&layers, &OpTable::standard()).unwrap())
}

/// A new game at the campaign's start.
pub fn game(campaign: &Campaign, seed: u32) -> Game {
    let start = campaign.profile.start;
    let place = Place {
        map: start.map,
        tile: start.tile,
    };
    Game::new(
        campaign.roster.clone().unwrap(),
        place,
        start.facing,
        Rng(seed),
    )
}

/// `rehearse!(campaign, game, |stage| scene(stage, 1))` plays a scene up to its first prompt.
macro_rules! rehearse {
    ($campaign:expr, $game:expr, |$stage:ident| $scene:expr) => {
        middlegate_stage::Rehearsal::new(
            $campaign.clone(),
            $game,
            |mut stage, encounter| {
                Box::pin(async move {
                    let outcome = middlegate_scenes::combat::fight(&mut stage, encounter).await;
                    (stage, outcome)
                })
            },
            move |mut owned| async move {
                let $stage = &mut owned;
                _ = $scene.await;
                owned.close();
            },
        )
    };
}
pub(crate) use rehearse;
