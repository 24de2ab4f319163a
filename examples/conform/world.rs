//! Pictures, views and steps.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use middlegate::campaign::LayerFiles;
use middlegate::content::Part;
use middlegate::explore::{obstacle_wording, try_step};
use middlegate::formats::Skill;
use middlegate::prelude::*;
use middlegate::prompt::StartScene;
use middlegate::rules::{self, Rng};
use middlegate::viewport::View;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub struct Position {
    pub map: MapId,
    x: u8,
    y: u8,
    pub facing: Facing,
}

impl Position {
    pub fn place(&self) -> Result<Place> {
        Ok(Place {
            map: self.map,
            tile: Tile::new(self.x, self.y).context("no such tile")?,
        })
    }
}

pub fn frame(game: &mut Headless, case: Value) -> Result<Value> {
    let index = usize::deserialize(&case["frame"])?;
    let files = LayerFiles::loaded(game.world()).context("still loading")??;
    let file = files
        .iter()
        .rfind(|file| case["file"] == *file.name)
        .context("no such file")?;
    let (frame, palette) = match &file.part {
        Ok(Part::Sprite(sprite)) => (sprite.compose(index), sprite.sheet.palette),
        Ok(Part::Sheet(sheet)) => (
            sheet.frames.get(index).context("no such frame")?.clone(),
            sheet.palette,
        ),
        _ => bail!("{} holds no pictures", file.origin),
    };
    let mut image = middlegate::screen::Image::new(frame.width, frame.height, [0; 4]);
    image.blit(&frame, &palette, 0, 0, 255);
    Ok(json!({ "width": frame.width, "height": frame.height, "rgba": hex::encode(image.bytes()) }))
}

/// Stands a party that has no light and no skills somewhere, and runs no script.
fn stand(game: &mut Headless, case: &Value) -> Result<()> {
    let position = Position::deserialize(case)?;
    let world = game.world_mut();
    let roster = world.resource::<Campaign>().roster.clone()?;
    let mut state = rules::Game::new(roster, position.place()?, position.facing, Rng(0));
    state.each_member(|member| member.skills = [Skill::None; 2]);
    (state.world.light, state.world.walk_on_water) = (0, 0);
    world.insert_resource(Game(state));
    world.start_scene(|_| async {});
    Ok(())
}

pub fn view(game: &mut Headless, case: Value) -> Result<Value> {
    stand(game, &case)?;
    let world = game.world_mut();
    let dark = world.play_screen(|screen| {
        screen.paint_view();
        screen.is_dark()
    });
    if dark {
        world.resource_mut::<Game>().world.light = 1;
        world.play_screen(|screen| screen.paint_view());
    }
    let outlook = world.resource::<View>().outlook();
    let file = |role| {
        let (_, sheet) = outlook.sheets.0.iter().find(|(other, _)| *other == role)?;
        let (name, _) = world
            .resource::<Campaign>()
            .sheets
            .iter()
            .find(|(_, other)| Arc::ptr_eq(other, sheet))?;
        Some(format!("{name}.32"))
    };
    let blits: Vec<_> = outlook
        .blits
        .iter()
        .map(|blit| json!([file(blit.sheet), blit.frame, blit.x, blit.y]))
        .collect();
    Ok(json!({ "dark": dark, "blits": blits }))
}

pub fn step(game: &mut Headless, case: Value) -> Result<Value> {
    stand(game, &case)?;
    let world = game.world_mut();
    let mut state = world.resource_mut::<Game>();
    match case["with"].as_str() {
        Some("mountaineer") => state.each_member(|member| member.skills[0] = Skill::Mountaineer),
        Some("pathfinder") => state.each_member(|member| member.skills[0] = Skill::Pathfinder),
        Some("water_walk") => state.world.walk_on_water = 1,
        _ => {}
    }
    let facing = state.facing;
    Ok(match try_step(world, facing) {
        Some(obstacle) => {
            json!({ "blocked": world.resource::<Campaign>().wording.get(obstacle_wording(obstacle)) })
        }
        None => {
            let Place { map, tile } = world.resource::<Game>().place();
            json!({ "to": [map.0, tile.x(), tile.y()] })
        }
    })
}

pub fn automap(game: &mut Headless, case: Value) -> Result<Value> {
    let (id, campaign) = (
        MapId::deserialize(&case["map"])?,
        game.world().resource::<Campaign>(),
    );
    let area = campaign
        .maps
        .get(&id)
        .and_then(|record| campaign.area(id, &record.map));
    Ok(json!({ "frames": middlegate::screen::automap::frames(&area.context("no such map")?) }))
}
