//! The opcodes that change the world in ways that show: pictures, travel, loot and fights.

use bevy::prelude::*;
use middlegate_audio::PlayTune;
use middlegate_campaign::Campaign;
use middlegate_play::{Game, WorldPlayScreen};
use middlegate_prompt::Scene;
use middlegate_rules::{Patch, opcodes as effects};
use middlegate_script::{Op, tile_of};
use middlegate_sysmsg::{Channel, SysMsg};

use super::instant;
use crate::interpreter::report_fault;
use crate::registry::Handlers;
use crate::scanner::ScanWanted;
use crate::{
    Call, Encounter, EventVmApp, ExitFlags, Flow, LootLeft, Outcome, SignShown, Teleported,
    TilePatched, arrive,
};

/// What the original makes of a sign that is in no table: one past its last picture.
const NO_PICTURE: u16 = 75;

pub(super) fn register(app: &mut App) {
    instant(app, Op::SIGN, sign);
    instant(app, Op::TELEPORT, teleport);
    instant(app, Op::PATCH_TILE, patch_tile);
    instant(app, Op::DAMAGE, damage);
    instant(app, Op::SOUND, |world, call| {
        world.trigger(PlayTune(call.args::<1>()[0] as u16));
        Flow::Next
    });
    instant(app, Op::CLEAR_EVENT, |world, _| {
        world.resource_mut::<Game>().clear_event();
        Flow::End
    });
    instant(app, Op::ADD_YEARS, |world, call| {
        effects::add_years(&mut world.resource_mut::<Game>(), call.instruction());
        ExitFlags::STATUS_BAR.raise(world);
        Flow::Next
    });
    instant(app, Op::GIVE_ITEM, give_item);
    instant(app, Op::TREASURE, |world, call| {
        effects::treasure(&mut world.resource_mut::<Game>(), call.instruction());
        announce_loot(world);
        Flow::Next
    });
    app.set_opcode(Op::SERVICE, service)
        .set_opcode(Op::FIGHT, fight)
        .set_opcode(Op::RANDOM_FIGHT, fight);
}

fn sign(world: &mut World, call: &Call) -> Flow {
    let [sign, frame] = call.args();
    let picture = world
        .resource::<Campaign>()
        .sign(world.resource::<Game>().place().map, sign);
    if let Some(number) = picture {
        world.play_screen(|screen| screen.show_sprite(number, frame as u8));
        if number != NO_PICTURE && !world.resource::<Campaign>().sprites.contains_key(&number) {
            let text = format!("{number:02}.anm: the file is missing");
            world.trigger(SysMsg::warning(text).on(Channel::CONTENT));
        }
    }
    ExitFlags::VIEW.raise(world);
    world.trigger(SignShown {
        picture: picture.unwrap_or(NO_PICTURE),
        frame: frame as u8,
    });
    Flow::Next
}

fn teleport(world: &mut World, call: &Call) -> Flow {
    let place = effects::destination(&mut world.resource_mut::<Game>(), call.instruction());
    if !world.resource::<Campaign>().maps.contains_key(&place.map) {
        report_fault(
            world,
            format_args!("it teleports to map {}, which does not exist", place.map),
        );
        return Flow::End;
    }
    world.resource_mut::<Game>().move_to(place);
    arrive(world);
    world.trigger(Teleported(place));
    Flow::Stop
}

fn patch_tile(world: &mut World, call: &Call) -> Flow {
    let [tile, visual, collision] = call.args();
    let patch = Patch {
        tile: tile_of(tile),
        visual: visual as u8,
        collision: collision as u8,
    };
    world.resource_mut::<Game>().patch(patch);
    ExitFlags::VIEW.raise(world);
    world.trigger(TilePatched(patch));
    Flow::Next
}

fn damage(world: &mut World, call: &Call) -> Flow {
    ExitFlags::ROSTER.raise(world);
    let mut game = world.resource_mut::<Game>();
    effects::damage(&mut game, call.instruction());
    if game.is_wiped_out() {
        Flow::Stop
    } else {
        Flow::Next
    }
}

fn announce_loot(world: &mut World) {
    world.trigger(LootLeft(world.resource::<Game>().loot.clone()));
}

fn give_item(world: &mut World, call: &Call) -> Flow {
    let mut game = world.resource_mut::<Game>();
    let before = game.loot.clone();
    effects::give_item(&mut game, call.instruction());
    if game.loot != before {
        announce_loot(world);
    }
    Flow::Next
}

/// Has a plugin answer a service selector, and says whether one did.
pub async fn serve(scene: &Scene, selector: u16) -> bool {
    let handler = scene.with(|world| {
        let (handlers, campaign) = (world.resource::<Handlers>(), world.resource::<Campaign>());
        let mut claimed = handlers.by_campaign.iter().rev();
        let claimed = claimed.find(|(claims, _)| claims(campaign, selector));
        let handler = handlers.services.get(&selector);
        handler.or(claimed.map(|(_, handler)| handler)).cloned()
    });
    if let Some(handler) = &handler {
        handler.run(scene, selector).await;
    }
    handler.is_some()
}

async fn service(scene: Scene, call: Call) -> Flow {
    let selector = call.args::<1>()[0] as u16;
    if serve(&scene, selector).await {
        return Flow::Stop;
    }
    scene.with(
        |world| match world.resource::<Campaign>().profile.bank_script(selector) {
            Some((record, script)) => Flow::Bank { record, script },
            None => {
                report_fault(world, format_args!("nothing answers service {selector}"));
                Flow::Stop
            }
        },
    )
}

async fn fight(scene: Scene, call: Call) -> Flow {
    let [monsters @ .., reserve, reserve_count] = call.args::<12>().map(|operand| operand as u16);
    let fixed = call.instruction().op == Op::FIGHT;
    // Who had the surprise outlasts a fight.
    scene.with(|world| world.resource_mut::<Game>().world.surprise = 0);
    let outcome = crate::fight(
        &scene,
        Encounter {
            fixed,
            monsters,
            reserve,
            reserve_count: reserve_count as u8,
        },
    )
    .await;
    scene.with(|world| {
        let goes_on = outcome != Outcome::Other && !world.resource::<Game>().is_wiped_out();
        world.resource_mut::<ScanWanted>().0 |= goes_on;
    });
    Flow::Stop
}
