//! Fights.

mod commands;
mod meeting;
mod monsters;
mod random;

use std::sync::{Arc, LazyLock};

use middlegate_content::Campaign;
use middlegate_formats::Character;
use middlegate_rules::Game;
use middlegate_rules::combat::Encounter;
use middlegate_stage::Rehearsal;

use crate::support::{self, rehearse};

/// Slow, sturdy, brave and all but harmless.
const OAF: u16 = 20;
/// The same with one hit point, and loot.
const MITE: u16 = 40;

/// A campaign with the two monsters above and these files, of which `monsters.toml` adds to them.
fn campaign(files: &[(&str, &str)]) -> Arc<Campaign> {
    let more = files.iter().find(|(name, _)| *name == "monsters.toml");
    let monsters = format!(
        "[oaf]\nnumber = {OAF}\nname = 'Oaf'\npicture = 2\nhit_points = 5000\ncourage = 3\n\
         bribes = ['food', 'gold', 'gems']\n\
         [mite]\nnumber = {MITE}\nname = 'Mite'\npicture = 3\nexperience = 600\ncourage = 3\n\
         gold_tier = 2\nitem_tier = 3\ndrops_gems = true\n{}",
        more.map_or("", |(_, text)| text)
    );
    let mut files = files.to_vec();
    files.push(("monsters.toml", &monsters));
    support::campaign(&files)
}

/// The campaign with no further files, loaded once.
fn plain() -> Arc<Campaign> {
    static PLAIN: LazyLock<Arc<Campaign>> = LazyLock::new(|| campaign(&[]));
    PLAIN.clone()
}

/// Six hardy members who act in marching order, and whom no monsters surprise.
fn game(campaign: &Campaign, seed: u32) -> Game {
    let mut game = support::game(campaign, seed);
    game.world.guard_dog = 1;
    game.each_member(|member| {
        (member.hit_points, member.thievery) = (900, 0);
        member.stats.speed = 20;
    });
    game
}

fn band(monsters: &[u16]) -> Encounter {
    Encounter {
        fixed: true,
        monsters: std::array::from_fn(|index| monsters.get(index).copied().unwrap_or(0)),
        ..Encounter::default()
    }
}

fn meet(campaign: &Arc<Campaign>, game: Game, encounter: Encounter) -> Rehearsal {
    rehearse!(campaign, game, |stage| stage.fight(encounter))
}

/// Presses keys over and over until the fight is over.
fn fight_out(fight: &mut Rehearsal, keys: &str) -> Game {
    for _ in 0..2000 {
        if fight.keys(keys).is_over() {
            return fight.game();
        }
    }
    panic!("the fight goes on:\n{}", fight.screen());
}

fn first(game: &Game) -> &Character {
    game.member(0).unwrap()
}

/// Whether a message since the last call had this text.
fn has_told(fight: &mut Rehearsal, text: &str) -> bool {
    (fight.take_paused_screens().iter()).any(|screen| screen.contains(text))
}
