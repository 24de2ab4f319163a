//! Scripts. Fights and services are answered through the mod API, as the recordings did.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use anyhow::{Context, Result};
use middlegate::event_vm::{LootLeft, SignShown, TilePatched};
use middlegate::formats::{EventRecord, Facings, Roster, Trigger};
use middlegate::input::{Press, ScriptedKeys};
use middlegate::play::EnterWorld;
use middlegate::prelude::*;
use middlegate::prompt::PendingAnswer;
use middlegate::rules::{self, Panel, Rng};
use middlegate::script::{OpTable, Program, VARIABLES};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::world::Position;

/// Beyond this many waits, a case is reported as it stands.
const MAX_WAITS: usize = 1000;

#[derive(Deserialize)]
struct Case {
    roster: String,
    era: u8,
    seed: u32,
    answers: VecDeque<String>,
    day: Option<u16>,
    light: Option<u8>,
    panel: Option<String>,
    party: Option<Vec<usize>>,
    #[serde(default)]
    vars: BTreeMap<u32, u8>,
    #[serde(default)]
    members: BTreeMap<usize, BTreeMap<usize, u8>>,
    script: Option<String>,
    #[serde(default)]
    strings: Vec<String>,
}

#[derive(Resource, Default)]
struct Trace {
    effects: Vec<Value>,
    answers: VecDeque<String>,
}

pub fn stand_ins(app: &mut App) {
    fn record<E: Event>(app: &mut App, effect: fn(&E) -> Value) {
        app.add_observer(move |event: On<E>, mut trace: ResMut<Trace>| {
            trace.effects.push(effect(&event))
        });
    }
    app.init_resource::<Trace>();
    record(app, |PlayTune(id)| json!({ "do": "sound", "id": id }));
    record(
        app,
        |SignShown { picture, frame }| json!({ "do": "sign", "picture": picture, "frame": frame }),
    );
    record(
        app,
        |Teleported(to)| json!({ "do": "teleport", "map": to.map, "x": to.tile.x(), "y": to.tile.y() }),
    );
    record(
        app,
        |TilePatched(patch)| json!({ "do": "patch", "x": patch.tile.x(), "y": patch.tile.y(), "page0": patch.visual, "page1": patch.collision }),
    );
    record(app, |LootLeft(loot)| {
        let items = loot
            .items
            .map(|item| json!({ "id": item.id, "charges": item.charges, "flags": item.bonus }));
        json!({ "do": "treasure", "gold": loot.gold, "gems": loot.gems, "items": items })
    });
    for selector in (0x01..=0x08)
        .chain(0x7E..=0x83)
        .chain(0xC9..=0xCF)
        .chain([0x64, 0xE2, 0xFD])
    {
        app.add_service(selector, |scene, selector| async move {
            scene.with(|world| {
                world
                    .resource_mut::<Trace>()
                    .effects
                    .push(json!({ "do": "service", "selector": selector }))
            });
        });
    }
    app.set_fights(|scene, Encounter { fixed, monsters, reserve, reserve_count }| async move {
        scene.with(|world| {
            let mut trace = world.resource_mut::<Trace>();
            trace.effects.push(
                json!({ "do": "encounter", "fixed": fixed, "monsters": monsters, "extra_id": reserve, "extra_count": reserve_count }),
            );
            match trace.answers.pop_front().as_deref() {
                Some("won") => Outcome::Won,
                Some(_) => Outcome::Fled,
                None => Outcome::Other,
            }
        })
    });
}

impl Case {
    fn game(&self, position: &Position) -> Result<rules::Game> {
        let roster = Roster::read(&std::fs::read(&self.roster)?)?;
        let mut game = rules::Game::new(roster, position.place()?, position.facing, Rng(self.seed));
        game.world.era = self.era;
        game.world.days[usize::from(self.era)] = self.day.unwrap_or(1);
        game.world.light = self.light.unwrap_or(game.world.light);
        if self.panel.as_deref() == Some("protect") {
            game.set_panel(Panel::Protection);
        }
        if let Some(party) = &self.party {
            game.world.party.clone_from(party);
        }
        self.vars
            .iter()
            .for_each(|(&variable, &value)| game.set_variable(variable, value));
        for (member, bytes) in &self.members {
            let member = game.member_mut(member - 1).context("no such member")?;
            bytes
                .iter()
                .for_each(|(&offset, &value)| member.set_byte(offset, value));
        }
        Ok(game)
    }

    /// The events that replace the map's, if the case brings its own.
    fn program(&self, tile: Tile) -> Result<Option<Program>> {
        let Some(script) = &self.script else {
            return Ok(None);
        };
        let strings = self
            .strings
            .iter()
            .map(|text| text.chars().map(|character| character as u8).collect());
        let record = EventRecord {
            triggers: vec![Trigger {
                tile,
                script: 1,
                facings: Facings::all(),
            }],
            scripts: vec![Vec::new(), hex::decode(script.replace(' ', ""))?],
            strings: [Vec::new()].into_iter().chain(strings).collect(),
        };
        Ok(Some(Program::decode(&record, &OpTable::standard())))
    }
}

fn screen(game: &Headless) -> Value {
    let digit = |pen: Option<Pen>| {
        pen.and_then(|pen| char::from_digit(pen.0.into(), 32))
            .unwrap_or('.')
    };
    let cells = game.world().resource::<FrameBuffers>().front().cells();
    let pens = cells.iter().map(|row| {
        row.iter()
            .map(|cell| digit(cell.glyph.and_then(|glyph| glyph.ink())))
            .collect()
    });
    json!({ "text": game.screen(), "pen": pens.collect::<Vec<String>>() })
}

/// Answers each wait until the game awaits a command.
fn play(game: &mut Headless) {
    for _ in 0..MAX_WAITS {
        game.frame(Duration::ZERO);
        if !game.world().resource::<ScriptedKeys>().is_empty() {
            continue;
        }
        let mut effect = match game.prompt() {
            Prompt::Command => json!({ "do": "idle" }),
            Prompt::Pause { ticks, .. } => json!({ "do": "pause", "ticks": ticks.0 }),
            Prompt::Moment { .. } => Value::Null,
            Prompt::Continue => json!({ "do": "wait", "kind": "space" }),
            prompt => json!({ "do": "wait", "kind": prompt.name() }),
        };
        if !effect.is_null() {
            effect["screen"] = screen(game);
            game.world_mut()
                .resource_mut::<Trace>()
                .effects
                .push(effect);
        }
        if game.prompt().deadline().is_some() {
            game.insert_resource(PendingAnswer(Some(Answer::Continue)));
        } else if *game.prompt() != Prompt::Command
            && let Some(keys) = game.world_mut().resource_mut::<Trace>().answers.pop_front()
        {
            game.world_mut()
                .resource_mut::<ScriptedKeys>()
                .extend(keys.chars().map(Press::from));
        } else {
            return;
        }
    }
}

fn changes(before: &rules::Game, after: &rules::Game) -> Value {
    let mut members = Map::new();
    for (number, (old, new)) in (1..)
        .zip(before.members().zip(after.members()))
        .filter(|(_, (old, new))| old != new)
    {
        let changed = (0..Character::RECORD_SIZE).filter(|&at| old.byte(at) != new.byte(at));
        members.insert(
            format!("{number}"),
            changed
                .map(|at| (at.to_string(), json!(new.byte(at))))
                .collect(),
        );
    }
    let variables = VARIABLES
        .iter()
        .map(|variable| variable.number)
        .filter(|&n| before.variable(n) != after.variable(n));
    json!({
        "members": members,
        "vars": variables.map(|n| (n.to_string(), json!(after.variable(n)))).collect::<Value>(),
        "years": (before.world.years != after.world.years).then_some(after.world.years),
    })
}

pub fn run(game: &mut Headless, case: Value) -> Result<Value> {
    let (position, case) = (Position::deserialize(&case)?, Case::deserialize(&case)?);
    let (before, start) = (case.game(&position)?, position.place()?);
    let world = game.world_mut();
    let original = world
        .resource::<Campaign>()
        .maps
        .get(&start.map)
        .context("no such map")?
        .clone();
    if let Some(program) = case.program(start.tile)? {
        let mut record = original.clone();
        record.program = program.into();
        record.map.set_event(start.tile, true);
        world
            .resource_mut::<Campaign>()
            .maps
            .insert(start.map, record);
    }
    world.insert_resource(Trace {
        effects: Vec::new(),
        answers: case.answers,
    });
    world.insert_resource(ScriptedKeys::default());
    world.insert_resource(Game(before.clone()));
    world.trigger(EnterWorld);
    world.flush();
    play(game);

    let exit_flags = game.world().resource::<ExitFlags>().bits();
    if exit_flags != 0 {
        game.keys("esc")?;
    }
    let after = game.game().context("the game has ended")?;
    let Place { map, tile } = after.place();
    let flagged = &game.world().resource::<Campaign>().maps[&map].map;
    let now = after.changed_map(flagged);
    let cleared = Tile::all().filter(|&tile| flagged.has_event(tile) && !now.has_event(tile));
    let mut end = changes(&before, after);
    for (key, value) in [
        ("exit_flags", json!(exit_flags)),
        ("map", json!(map)),
        ("x", json!(tile.x())),
        ("y", json!(tile.y())),
        ("cond", json!(after.registers.condition)),
        ("rng", json!(after.rng.0)),
        ("screen", screen(game)),
        (
            "cleared_tiles",
            cleared.map(|tile| json!([tile.x(), tile.y()])).collect(),
        ),
    ] {
        end[key] = value;
    }
    let world = game.world_mut();
    world
        .resource_mut::<Campaign>()
        .maps
        .insert(start.map, original);
    Ok(json!({ "effects": world.resource::<Trace>().effects, "end": end }))
}
