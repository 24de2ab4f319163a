//! The walker, and the campaign's balance. The walkthroughs need the plugins, and are run with them.

mod balance;
mod walker;

use std::path::Path;
use std::sync::{Arc, LazyLock};

use middlegate_content::{Campaign, Layer, Role};
use middlegate_formats::Place;
use middlegate_rules::{Game, Rng};
use middlegate_script::OpTable;

/// The Last Lamplighter, from its sources.
static CAMPAIGN: LazyLock<Arc<Campaign>> = LazyLock::new(|| {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    let layers = [
        (Role::Base, "base/source"),
        (Role::Campaign, "campaign/source"),
    ];
    let layers = layers.map(|(role, path)| Layer::open(role, &assets.join(path)).unwrap());
    Arc::new(Campaign::load(&layers, &OpTable::standard()).unwrap())
});

/// The ready party, at the start.
fn new_game() -> Game {
    let start = CAMPAIGN.profile.start;
    let place = Place {
        map: start.map,
        tile: start.tile,
    };
    Game::new(
        CAMPAIGN.roster.clone().unwrap(),
        place,
        start.facing,
        Rng(1),
    )
}
