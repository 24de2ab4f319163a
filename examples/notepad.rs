//! An app that is no game: three of the plugins, on their own, as a notepad. Escape closes it.
//!
//!     cargo run --example notepad

use middlegate::bevy::input::keyboard::{Key, KeyboardInput};
use middlegate::prelude::*;

fn main() -> AppExit {
    let window = Window {
        title: "Notepad".into(),
        resolution: (960, 600).into(),
        ..default()
    };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        }))
        .add_plugins((ViewportPlugin, TextWindowPlugin, SysMsgPlugin))
        .add_systems(Startup, open_page)
        .add_systems(Update, type_keys.in_set(FrameSet::Act))
        .run()
}

fn open_page(mut screen: TextScreen, mut commands: Commands) {
    let mut console = screen.console();
    console.frame(CellRect::SCREEN);
    console.print_centred(0, " Notepad ");
    if let Some(page) = console.define(CellRect::new(2, 2, 37, 21), Opening::Clear) {
        console.open(page);
    }
    commands.trigger(SysMsg::info("Type away. Delete clears the page."));
}

fn type_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut screen: TextScreen,
    mut exit: MessageWriter<AppExit>,
) {
    for key in keys.read().filter(|key| key.state.is_pressed()) {
        let mut console = screen.console();
        match &key.logical_key {
            Key::Character(text) => _ = console.print(text),
            Key::Space => _ = console.put(' '),
            Key::Enter => _ = console.put('\n'),
            Key::Delete => console.clear(),
            Key::Escape => _ = exit.write(AppExit::Success),
            _ => {}
        }
    }
}
