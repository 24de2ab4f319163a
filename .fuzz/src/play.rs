//! Plays scenes at random, to show that what has loaded can be used.

use std::sync::Arc;

use middlegate_content::Campaign;
use middlegate_formats::Place;
use middlegate_rules::combat::Encounter;
use middlegate_rules::{Game, Rng};
use middlegate_scenes::{combat, explore, magic, map, party, special, town};
use middlegate_stage::{Answer, Prompt, Rehearsal, Stage};

const SCENES: usize = 4;
const ANSWERS: usize = 16;

/// A new game at the campaign's start, if it has a roster.
pub fn new_game(campaign: &Campaign) -> Option<Game> {
    let (start, roster) = (campaign.profile.start, campaign.roster.clone().ok()?);
    let place = Place {
        map: start.map,
        tile: start.tile,
    };
    Some(Game::new(roster, place, start.facing, Rng(1)))
}

/// Plays a few scenes. The input picks them and the answers, so a finding can be repeated.
pub fn play(campaign: &Arc<Campaign>, mut game: Game, input: &[u8]) {
    let mut dice = fastrand::Rng::with_seed(crc32fast::hash(input).into());
    for _ in 0..SCENES {
        // The plugins lead such a party back to the start before any scene.
        if !campaign.maps.contains_key(&game.place().map) {
            return;
        }
        let scene_dice = dice.fork();
        let mut rehearsal = Rehearsal::new(
            campaign.clone(),
            game.clone(),
            |mut stage, encounter| {
                Box::pin(async move {
                    let outcome = combat::fight(&mut stage, encounter).await;
                    (stage, outcome)
                })
            },
            |mut stage| async move {
                any_scene(&mut stage, scene_dice).await;
                stage.close();
            },
        );
        for _ in 0..ANSWERS {
            if rehearsal.is_over() {
                game = rehearsal.game();
                break;
            }
            rehearsal.answer(any_answer(rehearsal.prompt(), &mut dice));
        }
    }
}

async fn any_scene(stage: &mut Stage, mut dice: fastrand::Rng) {
    let campaign = stage.campaign.clone();
    let rules = &campaign.rules;
    let member = dice.choice(0..stage.game.world.party.len());
    let services = Vec::from_iter(rules.town.selectors.values().flatten());
    match (dice.u8(..24), member) {
        (0, _) => explore::rest(stage).await,
        (1, _) => explore::search(stage).await,
        (2, _) => explore::bash(stage).await,
        (3, _) => explore::unlock(stage).await,
        (4, _) => map::map(stage).await,
        (5, _) => party::protections(stage).await,
        (6, _) => party::quick_reference(stage).await,
        (7, _) => party::exchange(stage).await,
        (8, _) => party::dismiss(stage).await,
        (9, _) => party::controls(stage).await,
        (10, _) => special::create(stage).await,
        (11, Some(member)) => party::sheet(stage, member).await,
        (12, Some(member)) => _ = magic::cast(stage, member).await,
        (13, Some(member)) => _ = magic::use_item(stage, member).await,
        (14..18, _) => town::serve(stage, *dice.choice(services).unwrap_or(&0)).await,
        (18..20, _) => {
            let selector = dice.choice(rules.special.selectors.keys());
            special::serve(stage, *selector.unwrap_or(&0)).await;
        }
        (20..22, _) => {
            let mut encounter = Encounter::default();
            encounter.monsters[0] = *dice.choice(campaign.monsters.keys()).unwrap_or(&0);
            stage.fight(encounter).await;
        }
        _ => {
            _ = stage.game.walk(&campaign, stage.game.facing);
            explore::wander(stage).await;
        }
    }
}

fn any_answer(prompt: Prompt, dice: &mut fastrand::Rng) -> Answer {
    let mut pick = |open: Vec<bool>| {
        let open = (0..open.len()).filter(|&index| open[index]);
        let answers = open.map(Answer::Choice).chain([Answer::Cancel]);
        dice.choice(Vec::from_iter(answers)).unwrap()
    };
    match prompt {
        Prompt::Choice(menu) => pick(menu.choices.iter().map(|it| it.enabled).collect()),
        Prompt::Member { eligible, .. } => pick(eligible),
        Prompt::YesNo => Answer::YesNo(dice.u8(..4) > 0),
        Prompt::Text { limit, .. } | Prompt::Number { limit, .. } => {
            Answer::Text((0..dice.usize(..=limit)).map(|_| dice.digit(10)).collect())
        }
        _ => Answer::Continue,
    }
}
