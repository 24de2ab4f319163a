//! Asset loaders, and content that is missing or damaged.

use std::fs;
use std::path::Path;

use middlegate::bevy::asset::LoadState;
use middlegate::formats::Sheet;
use middlegate::prelude::*;

use crate::support::*;

fn bare_app(folder: &Path) -> App {
    let mut app = App::new();
    let assets = AssetPlugin {
        file_path: folder.canonicalize().unwrap().to_str().unwrap().into(),
        ..default()
    };
    app.add_plugins((MinimalPlugins, assets, LoadersPlugin));
    app
}

fn await_asset<A: Asset>(app: &mut App, handle: &Handle<A>, holds: impl Fn(&A) -> bool) {
    eventually(std::any::type_name::<A>(), || {
        app.update();
        app.world()
            .resource::<Assets<A>>()
            .get(handle)
            .is_some_and(&holds)
    });
}

fn with_data(folder: &Path) -> anyhow::Result<Headless> {
    let mut setup = setup(STREET);
    setup.content.data = vec![folder.into()];
    Headless::new(&setup, ())
}

#[test]
fn a_bare_app_loads_and_reloads_the_three_formats() {
    let folder = copy_of(&WORLD);
    let path = |name: &str| folder.path().join(name);
    fs::rename(path("01.anm"), path("01.ANM")).unwrap();
    let mut app = bare_app(folder.path());
    let server = app.world().resource::<AssetServer>().clone();
    let sheet: Handle<SheetAsset> = server.load("town.32");
    let sprite: Handle<AnimationAsset> = server.load("01.ANM");
    let events: Handle<EventAsset> = server.load("event.dat");
    await_asset(&mut app, &sheet, |sheet| sheet.frames.len() == 32);
    await_asset(&mut app, &sprite, |sprite| sprite.compose(0).width == 84);
    await_asset(&mut app, &events, |events| {
        !events.records[0].triggers.is_empty()
    });

    let other_sprite =
        middlegate::formats::Animation::read(&fs::read(path("02.anm")).unwrap()).unwrap();
    let mut fewer_events = (*app
        .world()
        .resource::<Assets<EventAsset>>()
        .get(&events)
        .unwrap()
        .0)
        .clone();
    fewer_events.records[0].triggers.clear();
    fs::copy(path("sky.32"), path("town.32")).unwrap();
    fs::copy(path("02.anm"), path("01.ANM")).unwrap();
    write(path("event.dat"), fewer_events.write().unwrap());
    await_asset(&mut app, &sheet, |sheet| sheet.frames.len() == 2);
    await_asset(&mut app, &sprite, |sprite| *sprite.0 == other_sprite);
    await_asset(&mut app, &events, |events| {
        events.records[0].triggers.is_empty()
    });
}

#[test]
fn a_bare_app_names_a_damaged_file_and_the_cause() {
    let folder = tempfile::TempDir::new().unwrap();
    write(folder.path().join("bad.32"), [0, 1, 0]);
    let mut app = bare_app(folder.path());
    let server = app.world().resource::<AssetServer>().clone();
    let handle: Handle<SheetAsset> = server.load("bad.32");
    eventually("the failure", || {
        app.update();
        server.load_state(&handle).is_failed()
    });
    let LoadState::Failed(error) = server.load_state(&handle) else {
        unreachable!()
    };
    assert!(
        error.to_string().contains("bad.32") && error.to_string().contains("cut short"),
        "{error}"
    );
}

#[test]
fn data_may_be_in_capitals_and_in_an_extra_folder() {
    let folder = tempfile::TempDir::new().unwrap();
    for file in fs::read_dir(&*WORLD).unwrap().flatten() {
        write(
            folder
                .path()
                .join("My Game")
                .join(file.file_name().to_ascii_uppercase()),
            fs::read(file.path()).unwrap(),
        );
    }
    assert_eq!(
        with_data(folder.path()).unwrap().picture(),
        game_at(STREET).picture()
    );
}

#[test]
fn a_missing_or_damaged_file_is_named_with_its_cause() {
    for name in [
        "map.dat",
        "attrib.dat",
        "event.dat",
        "roster.dat",
        "town.32",
        "water.32",
    ] {
        let folder = copy_of(&WORLD);
        let path = folder.path().join(name);
        let message = |cause: &str| {
            let message = with_data(folder.path())
                .err()
                .unwrap_or_else(|| panic!("{name} was not missed"))
                .to_string();
            assert!(
                message.contains(name) && message.contains(cause) && message.lines().count() == 1,
                "{message}"
            );
        };
        let bytes = fs::read(&path).unwrap();
        write(&path, &bytes[..bytes.len() / 2 + 1]);
        message("the file is");
        fs::File::create(&path).unwrap().set_len(17 << 20).unwrap();
        message("16 MiB");
        fs::remove_file(&path).unwrap();
        message("missing");
    }
}

#[test]
fn a_missing_sprite_is_named_and_the_next_one_stands_in() {
    let folder = copy_of(&WORLD);
    fs::remove_file(folder.path().join("02.anm")).unwrap();
    let mut game = with_data(folder.path()).unwrap();
    assert_eq!(
        game.run_script("sign 2; stop").messages(),
        ["02.anm: the file is missing"]
    );
    let stand_in = game.press("wait:15000").picture();
    assert_eq!(
        stand_in,
        game_at(STREET)
            .run_script("sign 3; stop")
            .press("wait:15000")
            .picture()
    );
}

#[test]
fn a_sheet_with_too_few_frames_is_refused() {
    let folder = copy_of(&WORLD);
    let mut sheet = Sheet::read(&fs::read(folder.path().join("town.32")).unwrap()).unwrap();
    sheet.frames.truncate(20);
    write(folder.path().join("town.32"), sheet.write().unwrap());
    let message = with_data(folder.path()).err().unwrap().to_string();
    assert!(
        message.contains("town.32") && message.contains("needs 32"),
        "{message}"
    );
}

#[test]
fn files_that_the_game_does_not_use_do_no_harm() {
    let folder = copy_of(&WORLD);
    write(folder.path().join("globe.32"), "not a picture");
    write(folder.path().join("notes.doc"), "nor this");
    assert_eq!(with_data(folder.path()).unwrap().messages(), [""; 0]);
}
