//! What the tests share.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use middlegate::play::EnterWorld;
use middlegate::prelude::*;
use middlegate::script::{Names, OpTable, compile};
use tempfile::TempDir;

/// In the town: a street with torches and no scripts, which runs north.
pub const STREET: &str = "0,2,2,N";
/// In the country, where nothing moves.
pub const MEADOW: &str = "1,7,3,N";

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The small campaign in `tests/world`, packed. It does not change when the game's own does.
pub static WORLD: LazyLock<String> = LazyLock::new(|| {
    // Each run of the tests packs it anew, and runs may overlap.
    let fresh = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let packed = fresh.path().join("world");
    succeed(
        middlegate()
            .arg("pack")
            .arg(project("tests/world"))
            .arg(&packed),
    );
    let mut hasher = DefaultHasher::new();
    middlegate_media::testing::read_folder(&packed).hash(&mut hasher);
    let kept = format!(
        "{}/world-{:x}",
        env!("CARGO_TARGET_TMPDIR"),
        hasher.finish()
    );
    fs::rename(packed, &kept).ok();
    kept
});

pub fn world() -> Setup {
    let mut setup = Setup::default();
    setup.content.data.push(WORLD.as_str().into());
    setup
}

pub fn setup(at: &str) -> Setup {
    world().at(at).unwrap()
}

pub fn game_saving_in(at: &str, folder: &Path) -> Headless {
    let mut setup = setup(at);
    setup.launch.saves = Some(folder.into());
    Headless::new(&setup, ()).unwrap()
}

pub fn game_at(at: &str) -> Headless {
    Headless::new(&setup(at), ()).unwrap()
}

pub fn title() -> Headless {
    Headless::new(&world(), ()).unwrap()
}

pub trait Harness {
    fn press(&mut self, keys: &str) -> &mut Self;
    fn state(&mut self) -> Mut<'_, Game>;
    /// Replaces the events of the party's map, and flags the tiles that they name.
    fn set_events(&mut self, source: &str) -> &mut Self;
    /// Runs these statements on the party's tile, facing as it does.
    fn run_script(&mut self, statements: &str) -> &mut Self;
    /// A row of text, inside the frame.
    fn row(&self, row: usize) -> String;
    fn shows(&self, text: &str) -> bool;
    fn position(&self) -> (u16, u8, u8, char);
    /// Has everyone attack until the fight is over.
    fn fight_on(&mut self);
    /// Runs frames in real time until something holds.
    fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool);
}

impl Harness for Headless {
    fn press(&mut self, keys: &str) -> &mut Self {
        self.keys(keys).unwrap()
    }

    fn state(&mut self) -> Mut<'_, Game> {
        self.world_mut().resource_mut()
    }

    fn set_events(&mut self, source: &str) -> &mut Self {
        let program = compile(source, &Names::standard(), &OpTable::standard()).unwrap();
        let map = self.state().place().map;
        let mut campaign = self.world_mut().resource_mut::<Campaign>();
        let record = campaign.maps.get_mut(&map).unwrap();
        for tile in Tile::all() {
            record.map.set_event(
                tile,
                program.triggers.iter().any(|trigger| trigger.tile == tile),
            );
        }
        record.program = program.into();
        self
    }

    fn run_script(&mut self, statements: &str) -> &mut Self {
        let (tile, facing) = (self.state().place().tile, self.state().facing.name());
        self.set_events(&format!("on {tile} facing {facing} {{\n{statements}\n}}"));
        self.world_mut().trigger(EnterWorld);
        self.press("wait:0")
    }

    fn row(&self, row: usize) -> String {
        self.screen()[row].chars().skip(1).take(38).collect()
    }

    fn shows(&self, text: &str) -> bool {
        self.screen().iter().any(|row| row.contains(text))
    }

    fn position(&self) -> (u16, u8, u8, char) {
        let game = self.game().unwrap();
        let Place { map, tile } = game.place();
        (map.0, tile.x(), tile.y(), game.facing.letter())
    }

    fn fight_on(&mut self) {
        for _ in 0..1000 {
            if *self.prompt() == Prompt::Command {
                return;
            }
            self.press("ctrl+a");
        }
        panic!("the fight does not end: {:#?}", self.screen());
    }

    fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        eventually(what, || holds(self.press("wait:0")));
    }
}

/// Waits for another thread or process. The limit only keeps a failure from hanging.
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(
            start.elapsed() < Duration::from_secs(60),
            "gave up waiting for {what}"
        );
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// A folder with a copy of one of the project's.
pub fn copy_of(path: &str) -> TempDir {
    let (from, copy) = (project(path), TempDir::new().unwrap());
    for entry in walkdir::WalkDir::new(&from)
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file())
    {
        write(
            copy.path().join(entry.path().strip_prefix(&from).unwrap()),
            fs::read(entry.path()).unwrap(),
        );
    }
    copy
}

pub fn write(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.as_ref().parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// The game's binary, with no display.
pub fn middlegate() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_middlegate"));
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    command
}

pub fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into()
}

/// Runs a command that must succeed, and gives what it prints.
pub fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{command:?} failed: {}",
        stderr(&output)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// Collects every event of a type.
#[derive(Resource, Deref)]
pub struct Seen<E>(pub Vec<E>);

pub fn watch_for<E: Event + Clone>(app: &mut App) {
    app.insert_resource(Seen::<E>(Vec::new()))
        .add_observer(|event: On<E>, mut seen: ResMut<Seen<E>>| seen.0.push(event.clone()));
}

pub fn seen<E: Event + Clone>(game: &Headless) -> Vec<E> {
    game.world().resource::<Seen<E>>().0.clone()
}
