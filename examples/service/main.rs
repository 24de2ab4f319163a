//! A new service: a money box that keeps its balance in the `Game`, and has a window of its own.
//!
//!     cargo run --example service -- --at 0,7,1,S

use std::path::Path;
use std::process::ExitCode;

use middlegate::prelude::*;
use middlegate::screen::{BUFFER_TOP, Rect};
use serde::{Deserialize, Serialize};

/// `data/names.toml` calls it `money_box`.
const SELECTOR: u16 = 0x30;
const NAME: &str = "money_box";
const AREA: CellRect = CellRect::new(4, 4, 23, 11);
const AMOUNT: u32 = 10;

#[derive(Default, Serialize, Deserialize)]
struct Savings {
    gold: u32,
}

fn main() -> ExitCode {
    middlegate::run(plugin)
}

fn plugin(app: &mut App) {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/service/data");
    app.add_service(SELECTOR, |scene, _| money_box(scene))
        .add_layer(Layer::open(Role::Mod, &data).expect("the example's data is in place"));
}

async fn money_box(scene: Scene) {
    // This window puts back what it covered when it closes.
    let Some(window) =
        scene.with(|world| world.console(|console| console.define(AREA, Opening::SaveUnder)))
    else {
        return;
    };
    scene.with(|world| world.console(|console| console.open(window)));
    let mut highlighted = 0;
    loop {
        let choices = scene.with(draw);
        match scene
            .ask(Prompt::Choice(Menu {
                choices,
                highlighted,
            }))
            .await
        {
            Answer::Choice(choice) => highlighted = choice,
            Answer::Cancel => break,
            _ => continue,
        }
        scene.with(|world| transact(world, highlighted == 0));
    }
    scene.with(|world| world.console(|console| console.close(window)));
}

fn draw(world: &mut World) -> Vec<Choice> {
    let savings: Savings = world.resource::<Game>().mod_data(NAME).unwrap_or_default();
    world.console(|console| {
        console.clear();
        console.frame(CellRect::new(0, 0, AREA.columns() - 1, AREA.rows() - 1));
        console.print_centred(1, &format!("Saved: {} gold", savings.gold));
        console.print_centred(6, "Esc leaves");
        let mut offer = |row: u8, key, label: String| {
            console.move_to(2, row).print(&format!("{key}) {label}"));
            // The text cells begin a little way down the picture.
            let cells = CellRect::new(
                AREA.left(),
                AREA.top() + row,
                AREA.right(),
                AREA.top() + row,
            )
            .pixels();
            Choice {
                key,
                label,
                area: Rect {
                    y: cells.y + BUFFER_TOP,
                    ..cells
                },
                enabled: true,
            }
        };
        vec![
            offer(3, 'P', format!("Put in {AMOUNT}")),
            offer(4, 'T', "Take it all".into()),
        ]
    })
}

fn transact(world: &mut World, put_in: bool) {
    let mut game = world.resource_mut::<Game>();
    let mut savings: Savings = game.mod_data(NAME).unwrap_or_default();
    if !put_in {
        let gold = std::mem::take(&mut savings.gold);
        game.member_mut(0)
            .into_iter()
            .for_each(|leader| leader.gold = leader.gold.saturating_add(gold));
    } else if game.pay_gold(AMOUNT) {
        savings.gold += AMOUNT;
    } else {
        return world.trigger(SysMsg::warning("The party's purse is empty"));
    }
    game.set_mod_data(NAME, &savings)
        .expect("a number can be saved");
}
