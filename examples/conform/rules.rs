//! Fights, services, commands and spells, played by the recorded keys.

use anyhow::{Context, Result, bail};
use middlegate::audio::{SOUND, WALK_BEEP};
use middlegate::event_vm::{fight, serve};
use middlegate::explore::perform;
use middlegate::play::EnterWorld;
use middlegate::prelude::*;
use middlegate::scenes::special::create;
use middlegate::settings::Settings;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::state;

#[derive(Clone, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Entry {
    Explore,
    Square,
    Fight {
        #[serde(default)]
        monsters: Vec<u16>,
        #[serde(default)]
        reserve_monster: u16,
        #[serde(default)]
        reserve_count: u8,
    },
    Selector {
        selector: u16,
    },
    Create,
}

async fn enter(scene: Scene, entry: Entry) {
    match entry {
        Entry::Explore | Entry::Square => {}
        Entry::Fight {
            monsters,
            reserve_monster,
            reserve_count,
        } => {
            let encounter = Encounter {
                fixed: !monsters.is_empty(),
                monsters: std::array::from_fn(|place| monsters.get(place).copied().unwrap_or(0)),
                reserve: reserve_monster,
                reserve_count,
            };
            fight(&scene, encounter).await;
        }
        Entry::Selector { selector } => _ = serve(&scene, selector).await,
        Entry::Create => perform(&scene, |stage| Box::pin(create(stage))).await,
    }
}

pub fn run(game: &mut Headless, case: Value) -> Result<Value> {
    let (start, entry) = (state::read(&case)?, Entry::deserialize(&case["entry"])?);
    let world = game.world_mut();
    let mut settings = world.resource_mut::<Settings>();
    settings.set(SOUND, start.world.sounds);
    settings.set(WALK_BEEP, start.world.walk_beep);
    if matches!(entry, Entry::Square) {
        world.insert_resource(Game(start));
        world.trigger(EnterWorld);
    } else {
        Game::resume(world, start);
        world
            .resource_mut::<Interludes>()
            .push(move |scene| enter(scene, entry.clone()));
    }
    world.flush();
    let mut rngs = Vec::new();
    let keys = Vec::<String>::deserialize(&case["keys"])?;
    for key in ["wait:0".to_owned()].into_iter().chain(keys) {
        let Some(now) = game.keys(&key.replace("Ctrl-", "ctrl+"))?.game() else {
            bail!("the game has ended at the key {key}");
        };
        rngs.push(now.rng.0);
    }
    let mut answer = state::write(&case, game.game().context("the game has ended")?)?;
    answer["rngs"] = json!(rngs);
    Ok(answer)
}
