//! The files of the DOS release, disk images and archives, found and read as `--data` does it.
#![no_main]

use std::fs;
use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use middlegate_formats::{EventFile, Sheet};
use middlegate_fuzz::{assets, named, seed, split_name};
use middlegate_media::testing::{
    FileSystem, Files, Masks, Mode, disk, dos, lha, write_folder, zip,
};
use middlegate_media::{Game, find};

const BLOCK: usize = 512;
const DISK: usize = 1760 * BLOCK;
/// The first of the blocks that hold a seed's files, and the root block.
const FIRST: usize = 2 * BLOCK;
const ROOT: usize = DISK / 2;

/// The least that counts as the DOS release.
static DOS: LazyLock<Files> = LazyLock::new(|| dos(&least_game(), Mode::Ega, Masks::Stored));

fuzz_target!(init: seed("media", seeds()), |input: &[u8]| {
    let is_plain = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '.');
    if let Some((name, bytes)) = split_name(input)
        && (3..30).contains(&name.len())
        && is_plain(name)
    {
        open(name, bytes);
    }
});

fn least_game() -> Files {
    let mut files = assets(
        "campaign/packed",
        &["map.dat", "event.dat", "campaign.toml"],
    );
    let mut events = EventFile::read(&files["event.dat"]).unwrap();
    events.records.truncate(1);
    events.records[0].strings.truncate(1);
    files.insert("event.dat".into(), events.write().unwrap());
    files.get_mut("map.dat").unwrap().truncate(512);
    files.get_mut("campaign.toml").unwrap().clear();
    files
}

fn seeds() -> Vec<Vec<u8>> {
    let game = least_game();
    let mut whole = assets("campaign/packed", &[".dat", "01.anm", "02.anm", ".32"]);
    whole.extend(assets("base/packed", &[".dat"]));
    // Small frames keep the inputs short; the number of frames is what tells sheets apart.
    for (_, bytes) in whole.iter_mut().filter(|(name, _)| name.ends_with(".32")) {
        let mut sheet = Sheet::read(bytes).unwrap();
        for frame in &mut sheet.frames {
            frame.height = frame.height.min(2);
            (frame.pens).truncate(usize::from(frame.width * frame.height));
        }
        *bytes = sheet.write().unwrap();
    }
    whole.extend(game.clone());
    let mut files = Vec::from_iter(dos(&whole, Mode::Ega, Masks::Stored));
    files.extend(dos(&whole, Mode::Cga, Masks::Dropped));
    let inner = Files::from([("in/game.lha".into(), lha(&game))]);
    files.extend([game.clone(), DOS.clone(), inner].iter().flat_map(|files| {
        [
            ("game.zip".into(), zip(files)),
            ("game.lha".into(), lha(files)),
        ]
    }));
    for system in [FileSystem::Old, FileSystem::Fast] {
        let image = disk(&game, system);
        let used = image[..ROOT].iter().rposition(|&byte| byte != 0).unwrap();
        let parts = [&image[..4], &image[ROOT..][..BLOCK], &image[FIRST..=used]];
        files.push(("game.adf".into(), parts.concat()));
    }
    files.into_iter().map(named).collect()
}

/// A whole disk, with sound checksums, from its signature, its root block and its first blocks.
fn image(bytes: &[u8]) -> Vec<u8> {
    let (mut image, mut rest) = (vec![0; DISK], bytes);
    for (start, room) in [(0, 4), (ROOT, BLOCK), (FIRST, ROOT - FIRST)] {
        let part = rest.split_off(..room.min(rest.len())).unwrap();
        image[start..][..part.len()].copy_from_slice(part);
    }
    for start in (FIRST..FIRST + bytes.len().min(ROOT))
        .step_by(BLOCK)
        .chain([ROOT])
    {
        let words = image[start..][..BLOCK].as_chunks_mut().0;
        words[5] = [0; 4];
        let values = words.iter().copied().map(u32::from_be_bytes);
        words[5] = values.fold(0, u32::wrapping_sub).to_be_bytes();
    }
    image
}

/// A name in capitals is a file of the DOS release. Any other is what the user gave.
fn open(name: &str, bytes: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    let is_dos = name == name.to_uppercase();
    if is_dos {
        write_folder(&DOS, folder.path());
    }
    if name == "MONSTERS.4" {
        fs::remove_file(folder.path().join("MONSTERS.16")).unwrap();
    }
    match name.ends_with(".adf") {
        true => fs::write(&file, image(bytes)).unwrap(),
        false => fs::write(&file, bytes).unwrap(),
    }
    let given = if is_dos { folder.path().into() } else { file };
    if let Ok(Game::Held(contents)) = find(&[given], &|_| true) {
        contents.paths().for_each(|path| _ = contents.read(path));
    }
}
