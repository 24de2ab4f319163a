//! A small world of the tests' own, and a way to play a scene in it.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use middlegate_content::{Campaign, Layer, Role};
use middlegate_formats::Place;
use middlegate_rules::{Game, Rng};
use middlegate_script::OpTable;
use middlegate_stage::{Answer, Prompt, Rehearsal};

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

/// Gives up to `answers` answers that a pad could give, picked at random. Panics at a prompt that
/// a pad cannot answer, and if the frame is broken.
pub fn play_at_random(rehearsal: &mut Rehearsal, seed: u32, answers: usize) {
    let mut dice = Rng(seed);
    let mut below = |count: usize| usize::from(dice.below(count as u16));
    for _ in 0..answers {
        if rehearsal.is_over() {
            return;
        }
        let screen = rehearsal.screen();
        let spills = |row: &str| row.chars().last().is_some_and(char::is_alphanumeric);
        assert!(!screen.lines().any(spills), "over the frame:\n{screen}");
        let mut open = match rehearsal.prompt() {
            Prompt::AnyKey | Prompt::Continue => vec![Answer::Continue],
            Prompt::YesNo => vec![Answer::YesNo(true), Answer::YesNo(false)],
            Prompt::Choice(menu) => (menu.choices.iter().enumerate())
                .filter(|(_, choice)| choice.enabled && choice.area != Default::default())
                .map(|(index, _)| Answer::Choice(index))
                .chain([Answer::Cancel])
                .collect(),
            Prompt::Member { eligible, .. } => (0..eligible.len())
                .filter(|&place| eligible[place])
                .map(Answer::Choice)
                .chain([Answer::Cancel])
                .collect(),
            Prompt::Text { limit, .. } | Prompt::Number { limit, .. } => {
                let digits = (0..below(limit + 1)).map(|_| below(10).to_string());
                vec![Answer::Text(digits.collect()), Answer::Cancel]
            }
            prompt => panic!("no way on from {prompt:?}:\n{screen}"),
        };
        rehearsal.answer(open.swap_remove(below(open.len())));
    }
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
