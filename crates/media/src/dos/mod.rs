//! The DOS release, converted to the files of the Amiga one.

pub(crate) mod colours;
pub(crate) mod frames;
pub(crate) mod monsters;
pub(crate) mod packing;
mod scenery;
mod sheet;
pub(crate) mod tables;

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use middlegate_formats::FormatError;
use middlegate_sources::Fault;
use middlegate_sources::folder::name_of;

use crate::Contents;
use crate::contents::Held;
use crate::file::ending;
use colours::Mode;
#[cfg(feature = "testing")]
pub(crate) use scenery::TORCH_CUTS;

/// The events of the indoor maps, and of the outdoor ones.
pub(crate) const EVENT_FILES: [&str; 2] = ["eventsi.dat", "eventso.dat"];
const EVENTS: &str = "event.dat";
/// The one picture file that holds all monsters and signs.
pub(crate) const MONSTERS: &str = "monsters";

/// What the Amiga release calls the file of this name, in lower case.
pub(crate) fn amiga_name(name: &str) -> String {
    match name.rsplit_once('.') {
        // WHDLoad's fourth disk is no picture.
        Some((stem, ending)) if Mode::of(ending).is_some() && name != "disk.4" => {
            format!("{}.32", if stem == "master" { "intro" } else { stem })
        }
        _ if EVENT_FILES.contains(&name) => EVENTS.into(),
        _ => name.into(),
    }
}

/// Whether this is one of the DOS release's pictures or event files.
fn is_renamed(name: &str) -> bool {
    !name.contains('/') && amiga_name(name) != name
}

/// Whether a game with files of these names is the DOS release.
pub(crate) fn is_release(mut names: impl Iterator<Item = String> + Clone) -> bool {
    names.clone().all(|name| name != EVENTS) && names.any(|name| is_renamed(&name))
}

/// Replaces the DOS files by Amiga ones. Others, such as a `campaign.toml`, stay as they are.
pub(crate) fn convert(Contents { root, files }: Contents) -> Result<Contents, Fault> {
    let missing = |name: &str| {
        let cause = "this file of the DOS release is missing; install the game again";
        Fault::of(root.join(name.to_uppercase()), cause)
    };
    let mut dos: BTreeMap<_, _> = (files.into_iter())
        .map(|(path, file)| (name_of(&path), file))
        .collect();
    let mut amiga = BTreeMap::new();

    let [indoors, outdoors] = EVENT_FILES.map(|name| dos.remove(name).ok_or_else(|| missing(name)));
    amiga.insert(EVENTS.into(), events(indoors?, outdoors?));

    let mut pictures = BTreeMap::new();
    // `.16` sorts before `.4`, so EGA is kept where there are both.
    for (name, file) in dos.extract_if(.., |name, _| is_renamed(name)) {
        let mode = Mode::of(ending(&name)).unwrap_or(Mode::Ega);
        pictures.entry(amiga_name(&name)).or_insert((mode, file));
    }
    let screen = (pictures.values().map(|&(mode, _)| mode).min()).unwrap_or(Mode::Ega);
    let palette = screen.palette();
    let monsters = pictures.remove(&format!("{MONSTERS}.32"));
    let (mode, monsters) = monsters.ok_or_else(|| missing(&format!("{MONSTERS}.16")))?;
    let refuse = |cause: &dyn ToString| Fault::new(&monsters.origin, cause.to_string());
    let atlas: Arc<[u8]> = monsters.read().map_err(|cause| refuse(&cause))?.into();
    for (number, start) in monsters::list(&atlas).map_err(|cause| refuse(&cause))? {
        let atlas = atlas.clone();
        let convert = move || monsters::read(&atlas, start, mode, palette)?.write();
        let origin = format!("{} (picture {number})", monsters.origin);
        let sprite = Held::new(origin, 0, move || convert().map_err(io::Error::other));
        amiga.insert(format!("{number:02}.anm"), sprite);
    }
    for (name, (mode, file)) in pictures {
        let stem = name.trim_end_matches(".32").to_owned();
        let convert = move |bytes: &[u8]| {
            let frames = scenery::arrange(&stem, sheet::read(bytes, mode)?, mode);
            middlegate_formats::Sheet::new(frames, palette).write()
        };
        amiga.insert(name, converted(file, convert));
    }
    for (name, file) in dos {
        let file = match tables::conversion(&name) {
            Some(convert) => converted(file, convert),
            None => file,
        };
        amiga.insert(name, file);
    }
    let files = (amiga.into_iter()).map(|(name, file)| (PathBuf::from(name), file));
    let files = files.collect();
    Ok(Contents { root, files })
}

fn converted(
    file: Held,
    convert: impl Fn(&[u8]) -> Result<Vec<u8>, FormatError> + Send + 'static,
) -> Held {
    Held::new(file.origin.clone(), file.size, move || {
        convert(&file.read()?).map_err(io::Error::other)
    })
}

fn events(indoors: Held, outdoors: Held) -> Held {
    let origin = format!("{} and {}", indoors.origin, EVENT_FILES[1].to_uppercase());
    Held::new(origin, indoors.size + outdoors.size, move || {
        let halves = [&indoors, &outdoors].into_iter().zip(EVENT_FILES);
        let halves = halves.map(|(file, name)| {
            let records = file
                .read()
                .and_then(|bytes| packing::unpack_all::<4>(&bytes).map_err(io::Error::other));
            records.map_err(|cause| io::Error::other(format!("{}: {cause}", name.to_uppercase())))
        });
        Ok(tables::events(&halves.collect::<io::Result<Vec<_>>>()?))
    })
}
