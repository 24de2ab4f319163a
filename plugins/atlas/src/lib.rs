//! [`AtlasPlugin`]: the map, the minimap and the journal.

mod journal;

use bevy::prelude::*;
use middlegate_event_vm::{Teleported, TextShown, show_worded_line};
use middlegate_explore::{Command, ExploreApp, PartyFree, Stepped, perform_at_ease};
use middlegate_formats::Skill;
use middlegate_frame::shared_plugin;
use middlegate_input::{Action, Listing};
use middlegate_menus::MenusPlugin;
use middlegate_play::{EnterWorld, Game, InsetPainter, PanelInset, WorldPlayScreen};
use middlegate_prompt::Scene;
use middlegate_scenes::map::{map, paint_minimap};
use middlegate_settings::{Range, Setting, Settings};

const MAP: char = 'M';

/// Whether the side panel has a map in it.
pub const MINIMAP: Setting = Setting {
    name: "minimap",
    key: 'P',
    range: Range::Switch,
    default: 0,
};
/// Whether only a party with a cartographer keeps a map, as in the original.
pub const NEEDS_CARTOGRAPHER: Setting = Setting {
    name: "needs_cartographer",
    key: 'C',
    range: Range::Switch,
    default: 0,
};

/// Maps where the party goes, records what it reads, and adds the commands to look at both.
pub struct AtlasPlugin;
shared_plugin!(AtlasPlugin, build);

fn build(app: &mut App) {
    use Listing::Panel;
    let map = Command::new(MAP, "command_map", Panel).on(GamepadButton::RightTrigger);
    app.add_plugins(MenusPlugin)
        .add_observer(|text: On<TextShown>, mut game: If<ResMut<Game>>| game.record(&text.0))
        .add_observer(chart::<EnterWorld>)
        .add_observer(chart::<Stepped>)
        .add_observer(chart::<Teleported>)
        .add_observer(chart::<PartyFree>)
        .add_observer(|_: On<PartyFree>, mut commands: Commands| commands.queue(show_minimap))
        .add_bound_command(map, show_map)
        .add_bound_command(Command::new('J', "command_journal", Panel), journal::browse)
        .add_bound_command(
            Command::new('V', "command_minimap", Panel),
            |scene| async move {
                scene.with(|world| world.resource_mut::<Settings>().cycle(MINIMAP));
            },
        );
    let mut settings = app.world_mut().resource_mut::<Settings>();
    settings.register(MINIMAP);
    settings.register(NEEDS_CARTOGRAPHER);
}

fn can_map(game: &Game, settings: &Settings) -> bool {
    settings.get(NEEDS_CARTOGRAPHER) == 0 || game.count_skill(Skill::Cartographer) > 0
}

fn chart<E: Event>(_: On<E>, mut game: ResMut<Game>, settings: Res<Settings>) {
    if can_map(&game, &settings) {
        game.map_tile();
    }
}

/// Shows or hides the minimap. The two spells of sight call it up.
fn show_minimap(world: &mut World) {
    let spells = &world.resource::<Game>().world;
    let is_wanted =
        world.resource::<Settings>().get(MINIMAP) != 0 || spells.eagle_eye | spells.wizard_eye != 0;
    let inset = is_wanted.then_some((paint_minimap as InsetPainter, Action::Command(MAP)));
    if std::mem::replace(&mut world.resource_mut::<PanelInset>().0, inset).is_some() || is_wanted {
        world.play_screen(|screen| screen.paint_panel());
    }
}

async fn show_map(scene: Scene) {
    if scene.with(|world| can_map(world.resource(), world.resource())) {
        perform_at_ease(&scene, |stage| Box::pin(map(stage))).await;
    } else {
        scene.with(|world| show_worded_line(world, "needs_cartographer"));
    }
}
