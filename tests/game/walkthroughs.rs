//! The embedded campaign, played from the title by keys, buttons or clicks alone.

use std::fs;

use middlegate::input::Device;
use middlegate::prelude::*;
use middlegate_autoplay::{Sight, Walker};

use crate::player::Player;
use crate::support::*;

/// Follows a route, which fails the test unless all that it expects comes about.
fn walk(name: &str, device: Device) -> Headless {
    let route = fs::read_to_string(project("tests/walkthroughs").join(name)).unwrap();
    let mut walker = Walker::new(&route).unwrap();
    let mut player = Player::new(Headless::new(&Setup::default(), ()).unwrap(), device);
    loop {
        let game = &player.game;
        let sight = Sight {
            game: game.game().map(|game| &game.0),
            campaign: game.world().resource::<Campaign>(),
            prompt: game.prompt(),
            screen: &game.screen(),
        };
        match walker
            .next_key(&sight)
            .unwrap_or_else(|error| panic!("{error}"))
        {
            Some(key) => _ = player.play(&key),
            None => break,
        }
    }
    let complaints = player
        .game
        .messages()
        .into_iter()
        .filter(|text| !text.starts_with("Pad connected"));
    assert_eq!(complaints.collect::<Vec<_>>(), [""; 0]);
    player.game
}

fn finish_by(device: Device) {
    let game = walk("main.route", device);
    assert_eq!(game.game().unwrap().world.deaths, 0);
}

#[test]
fn the_campaign_is_finished_by_keyboard() {
    finish_by(Device::Keyboard);
}

#[test]
fn the_campaign_is_finished_by_pad() {
    finish_by(Device::Pad);
}

#[test]
fn the_campaign_is_finished_by_mouse() {
    finish_by(Device::Mouse);
}

#[test]
fn every_side_quest_can_be_done() {
    walk("side.route", Device::Keyboard);
}
