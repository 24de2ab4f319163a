//! An overlay with the party's position and its count of steps, and a command that hides it.
//!
//!     cargo run --example overlay

use std::process::ExitCode;

use middlegate::prelude::*;
use middlegate::screen::proportional::Ink;

#[derive(Component, Default)]
struct Pedometer {
    steps: u32,
    hidden: bool,
}

fn main() -> ExitCode {
    middlegate::run(plugin)
}

fn plugin(app: &mut App) {
    app.add_observer(|_: On<Stepped>, mut meter: Single<&mut Pedometer>| meter.steps += 1)
        .add_command('W', "Where", toggle)
        .add_systems(
            Update,
            draw.run_if(resource_exists::<Game>).in_set(FrameSet::Draw),
        )
        .world_mut()
        .spawn((
            Pedometer::default(),
            Canvas::new(IVec2::new(10, 120), 200, 16, 0),
        ));
}

async fn toggle(scene: Scene) {
    scene.with(|world| {
        world
            .query::<&mut Pedometer>()
            .iter_mut(world)
            .for_each(|mut meter| meter.hidden = !meter.hidden)
    });
}

fn draw(
    overlay: Single<(Ref<Pedometer>, &mut Canvas)>,
    game: Res<Game>,
    font: Res<ProportionalFont>,
) {
    let (meter, mut canvas) = overlay.into_inner();
    // A canvas that is left alone costs nothing.
    if meter.is_changed() || game.is_changed() {
        canvas.opacity = if meter.hidden { 0 } else { 255 };
        canvas.image.clear([0; 4]);
        let text = format!("{}   Steps: {}", game.place().tile, meter.steps);
        font.sets
            .ui
            .draw(&text, (0, 0), Ink::GOLD, canvas.image.plotter());
    }
}
