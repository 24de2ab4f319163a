//! The game in progress, and Middlegate's play screen.

mod hotspots;
mod panel;
mod reload;
mod screen;
mod words;

use bevy::prelude::*;
use middlegate_campaign::{Campaign, CampaignPlugin};
use middlegate_content::{Fault, MapRecord};
use middlegate_formats::{Place, Roster, Start};
use middlegate_frame::shared_plugin;
use middlegate_input::ControlsPlugin;
use middlegate_rules::{self as rules, Rng};
use middlegate_text_window::TextWindowPlugin;

pub use panel::{InsetPainter, PanelInset};
pub use screen::{PlayScreen, WorldPlayScreen};
pub use words::Words;

/// Provides the [`PlayScreen`], and keeps it and the fonts in step with the campaign.
pub struct PlayScreenPlugin;
shared_plugin!(PlayScreenPlugin, build);

fn build(app: &mut App) {
    app.add_plugins((TextWindowPlugin, CampaignPlugin, ControlsPlugin))
        .init_resource::<screen::Shown>()
        .init_resource::<PanelInset>()
        .init_resource::<Seed>()
        .add_observer(reload::take_up_campaign);
}

/// Everything that a save holds. The resource exists while a game is in progress.
#[derive(Resource, Clone, Debug, Deref, DerefMut)]
pub struct Game(pub rules::Game);

/// Where the generators of new games and of the title screen start.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Seed(pub u32);

/// Trigger it to play on with the [`Game`], as if the party had just stepped onto its tile.
#[derive(Event, Clone, Copy, Debug)]
pub struct EnterWorld;

/// Beside [`EnterWorld`]: the tile's script has already run, as in a game that was saved there.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Resuming;

/// Trigger it to leave for the title screen.
#[derive(Event, Clone, Copy, Debug)]
pub struct ShowTitle;

impl Game {
    /// Begins a new game, with the roster's first six characters as the party.
    pub fn begin(world: &mut World, Start { map, tile, facing }: Start) -> Result<(), Fault> {
        let campaign = world.resource::<Campaign>();
        let game = rules::Game::new(
            campaign.roster.clone()?,
            Place { map, tile },
            facing,
            Rng(world.resource::<Seed>().0),
        );
        world.insert_resource(Self(game));
        world.trigger(EnterWorld);
        Ok(())
    }

    /// A new game with a roster's characters and progress. A party that the original saved in
    /// another town stands at its inn there.
    pub fn from_roster(world: &World, roster: Roster) -> rules::Game {
        let (campaign, party) = (world.resource::<Campaign>(), roster.world.party.clone());
        let inn = (!party.is_empty() && roster.world.inn != campaign.profile.start.map)
            .then(|| rules::special::inn_square(campaign, roster.world.inn));
        let Start { map, tile, facing } = inn.unwrap_or(campaign.profile.start);
        let time = roster.world.time;
        let mut game = rules::Game::new(
            roster,
            Place { map, tile },
            facing,
            Rng(world.resource::<Seed>().0),
        );
        if !party.is_empty() {
            (game.world.party, game.world.time) = (party, time);
        }
        game
    }

    /// Plays on with a game in which the party is free to move.
    pub fn resume(world: &mut World, game: rules::Game) {
        world.insert_resource(Self(game));
        world.insert_resource(Resuming);
        reload::find_lost_party(world);
        world.trigger(EnterWorld);
    }

    /// The campaign's record of the party's map.
    pub fn map_record<'a>(&self, campaign: &'a Campaign) -> Option<&'a MapRecord> {
        campaign.maps.get(&self.place().map)
    }
}
