//! A new opcode, `mend`, which the scripts in `data` use by name.
//!
//!     cargo run --example opcode -- --at 0,7,1,S

use std::path::Path;
use std::process::ExitCode;

use middlegate::prelude::*;
use middlegate::rules::is_alive;

fn main() -> ExitCode {
    middlegate::run(plugin)
}

fn plugin(app: &mut App) {
    let spec = OpSpec::new(
        Op(0x40),
        "mend",
        "Heals the living. `cond` = how many it helped.",
    )
    .operand("points", Kind::Number)
    .sets_condition();
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/opcode/data");
    app.add_opcode(spec, mend)
        .add_layer(Layer::open(Role::Mod, &data).expect("the example's data is in place"));
}

async fn mend(scene: Scene, call: Call) -> Flow {
    let [points] = call.args();
    scene.with(|world| {
        let mut game = world.resource_mut::<Game>();
        let mut helped = 0;
        game.each_member(|member| {
            if is_alive(member) && member.hit_points < member.max_hit_points {
                member.hit_points = member
                    .hit_points
                    .saturating_add(points as u16)
                    .min(member.max_hit_points);
                helped += 1;
            }
        });
        game.registers.condition = helped;
        // The hit points on screen are stale now; the cleanup will repaint them.
        ExitFlags::ROSTER.raise(world);
    });
    Flow::Next
}
