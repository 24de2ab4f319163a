//! Fights.

mod command;
mod meeting;
mod report;
mod screen;
mod victory;

use middlegate_rules::combat::{Battle, Encounter, Ending, Outcome, Turn};
use middlegate_stage::{Cue, Stage};

pub use screen::{MESSAGES, choose_foe, paint_sides, say, show_battle};

/// Plays out an encounter. The host [ends](middlegate_rules::Game::end_fight) it.
pub async fn fight(stage: &mut Stage, encounter: Encounter) -> Outcome {
    let Some(mut battle) = Battle::meet(&mut stage.game, &stage.campaign, &encounter) else {
        return Outcome::Other;
    };
    let ending = match meeting::meet(stage, &mut battle).await {
        Some(ending) => ending,
        None => rounds(stage, &mut battle).await,
    };
    battle.finish(&mut stage.game, ending)
}

async fn rounds(stage: &mut Stage, battle: &mut Battle) -> Ending {
    battle.engage(&mut stage.game, &stage.campaign);
    screen::show_heading(stage, "");
    let leader = |battle: &Battle| battle.foes.first().map(|foe| foe.monster.picture);
    let mut shown = leader(battle);
    while let Some(turn) = battle.next_turn(&mut stage.game) {
        if let Some(picture) = leader(battle).filter(|&picture| shown != Some(picture)) {
            shown = Some(picture);
            stage.cue(Cue::CloseUp(picture));
        }
        match turn {
            Turn::Member(place) => command::take_turn(stage, battle, place).await,
            Turn::Foe(index) => report::foe_turn(stage, battle, index).await,
        }
    }
    let ending = battle.settle(&mut stage.game, &stage.campaign);
    match ending {
        Ending::Victory(share) => victory::celebrate(stage, battle, share).await,
        Ending::Flight => say(stage, battle, &stage.fill("fight_fled", &[])).await,
        Ending::Defeat if !stage.game.is_wiped_out() => {
            say(stage, battle, &stage.fill("fight_stalemate", &[])).await;
        }
        Ending::Avoided | Ending::Defeat => {}
    }
    ending
}
