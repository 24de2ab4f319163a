//! Layers, the merge and `check`, through their public interface and on a small campaign.

mod adding;
mod checking;
mod dos;
mod forms;
mod layers;
mod limits;
mod pictures;
mod records;
mod reloading;
mod rulebook;
mod slips;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use middlegate_content::{Campaign, Faults, Layer, LayerFile, Merger, Report, Role, check};
use middlegate_formats::{Facing, MapId, Rgba, Tile};
use middlegate_script::{Instruction, Op, OpTable};
use middlegate_sources::{pack, write_packed};
use tempfile::TempDir;

const TOWN: MapId = MapId(0);
const MARCHES: MapId = MapId(1);

fn asset(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../assets")
        .join(path)
}

/// The sources of the tests' small campaign, which does not change when the game's own does.
fn world() -> PathBuf {
    asset("../tests/world")
}

fn source(name: &str) -> String {
    fs::read_to_string(world().join(name)).unwrap()
}

/// Packs a campaign into a fresh folder of this name.
fn packed_as(name: &str, sources: &Path) -> PathBuf {
    let out = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&out).ok();
    write_packed(&pack(sources, &OpTable::standard()).unwrap(), &out, true).unwrap();
    out
}

/// The tests' campaign, freshly packed.
static PACKED: LazyLock<PathBuf> = LazyLock::new(|| packed_as("content-world", &world()));

fn tile(x: u8, y: u8) -> Tile {
    Tile::new(x, y).unwrap()
}

/// A temporary folder of files.
struct Folder(TempDir);

impl Folder {
    fn new(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        (files.iter()).for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn remove(&self, name: &str) {
        fs::remove_file(self.path().join(name)).unwrap();
    }

    fn packed(&self) -> Self {
        let (files, out) = (
            pack(self.path(), &OpTable::standard()).unwrap(),
            Self::new(&[]),
        );
        write_packed(&files, out.path(), false).unwrap();
        out
    }

    /// A copy of the packed campaign.
    fn campaign() -> Self {
        let copy = Self::new(&[]);
        for entry in fs::read_dir(&*PACKED).unwrap().flatten() {
            fs::copy(entry.path(), copy.path().join(entry.file_name())).unwrap();
        }
        copy
    }
}

impl AsRef<Path> for Folder {
    fn as_ref(&self) -> &Path {
        self.path()
    }
}

type Mods<'a> = &'a [&'a dyn AsRef<Path>];

fn layers_on(campaign: &Path, mods: Mods) -> Result<Vec<Layer>, Faults> {
    let below = [
        (Role::Base, asset("base/packed")),
        (Role::Campaign, campaign.into()),
    ];
    let mods = mods.iter().map(|path| (Role::Mod, path.as_ref().into()));
    let layers = below.into_iter().chain(mods);
    layers
        .map(|(role, path)| Ok(Layer::open(role, &path)?))
        .collect()
}

fn merge_with(merger: &mut Merger, campaign: &Path, mods: Mods) -> Result<Campaign, Faults> {
    let layers = layers_on(campaign, mods)?;
    merger.merge(
        &layers,
        &LayerFile::read_all(&layers)?,
        &OpTable::standard(),
    )
}

/// The tests' campaign with these mods.
#[track_caller]
fn load(mods: Mods) -> Campaign {
    match Campaign::load(&layers_on(&PACKED, mods).unwrap(), &OpTable::standard()) {
        Ok(campaign) => campaign,
        Err(faults) => panic!("{faults}"),
    }
}

/// Checks that these mods give exactly one fault, which has this text.
#[track_caller]
fn assert_fault(mods: Mods, expected: &str) {
    let faults = merge_with(&mut Merger::default(), &PACKED, mods).expect_err("a fault");
    let text = faults.to_string().replace('\\', "/");
    assert!(faults.0.len() == 1 && text.contains(expected), "{text}");
}

fn report_on(campaign: &Path, mods: Mods) -> Report {
    let layers = layers_on(campaign, mods).unwrap();
    check(
        &layers,
        &LayerFile::read_all(&layers).unwrap(),
        &OpTable::standard(),
    )
}

/// Checks that `check` finds just these things, each given as its severity and a part of its text.
#[track_caller]
fn assert_findings(mods: Mods, expected: &[(&str, &str)]) {
    let report = report_on(&PACKED, mods);
    let text = report.render(false);
    assert_eq!(report.findings.len(), expected.len(), "{text}");
    for (severity, part) in expected {
        let mut findings = report.findings.iter();
        let is_found = findings.any(|finding| {
            format!("{:?}", finding.severity) == *severity
                && finding.fault.to_string().contains(part)
        });
        assert!(is_found, "no {severity} has {part:?}:\n{text}");
    }
}

/// An indoor map with no walls, after these settings.
fn hall(settings: &str) -> String {
    let line = |index: usize| match index % 2 {
        0 => "   +\n".into(),
        _ => format!("{}\n", 15 - index / 2),
    };
    format!("{settings}\n{}", (0..33).map(line).collect::<String>())
}

fn png(width: u32, height: u32, colour: impl Fn(u32, u32) -> [u8; 3]) -> Vec<u8> {
    let pixel = |at| {
        let [red, green, blue] = colour(at % width, at / width);
        [red, green, blue, 255]
    };
    let pixels = (0..width * height).map(pixel).collect();
    Rgba {
        width,
        height,
        pixels,
    }
    .write_png()
    .unwrap()
}

/// The script that starts for a party that faces north on a tile.
fn script_at(campaign: &Campaign, map: MapId, tile: Tile) -> Option<&[Instruction]> {
    let record = &campaign.maps[&map];
    let mut triggers = record.program.triggers.iter();
    let trigger =
        triggers.find(|trigger| trigger.tile == tile && trigger.facings.has(Facing::North))?;
    (record.map.has_event(tile)).then(|| &*record.program.scripts[usize::from(trigger.script)])
}

/// The text of that script, if it starts with a label.
fn label_at(campaign: &Campaign, map: MapId, tile: Tile) -> Option<&str> {
    let first = script_at(campaign, map, tile)?
        .first()
        .filter(|first| first.op == Op::LABEL)?;
    Some(&campaign.maps[&map].program.strings[first.operands[0] as usize])
}
