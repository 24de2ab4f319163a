//! Says what something is, if it is not the game, and what to do.

use middlegate_sources::{Fault, FileKind};

use crate::dos::amiga_name;
use crate::file::ending;
use crate::search::Search;

/// The rest of the family, each with files that only it has.
const OTHER_GAMES: [(&str, &[&str]); 8] = [
    (
        "Might and Magic I",
        &["mazedata.dta", "wallpix.dta", "mm.exe"],
    ),
    (
        "Might and Magic III",
        &["mm3.cc", "mm3.exe", "mm3.com", "mm3"],
    ),
    (
        "Might and Magic IV or V",
        &["xeen.cc", "dark.cc", "swrd.cc", "xeen.exe"],
    ),
    ("Might and Magic VI", &["mm6.exe"]),
    ("Might and Magic VII", &["mm7.exe"]),
    ("Might and Magic VIII", &["mm8.exe"]),
    ("Might and Magic IX", &["mm9.exe"]),
    (
        "Heroes of Might and Magic",
        &["heroes.agg", "heroes2.agg", "h3bitmap.lod"],
    ),
];

const INSTALLER: &str = "this is an installer, and not the game itself; run it, or unpack it \
    (innoextract opens GOG's setup for Windows), and name the folder that it makes";
const PART_OF_GAME: &str = "this is one file of the game; name the folder that it lies in";

fn other_game(name: &str) -> Option<String> {
    let (game, _) = OTHER_GAMES
        .iter()
        .find(|(_, files)| files.contains(&name))?;
    Some(format!(
        "this belongs to {game}, which is another game; name your copy of Might and Magic II, \
        Gates to Another World"
    ))
}

/// Something that may hold the game, in a form that cannot be read.
fn other_form(name: &str) -> Option<&'static str> {
    let is_setup = ["setup", "install", "gog"]
        .iter()
        .any(|word| name.contains(word));
    Some(match ending(name) {
        "exe" | "sh" | "bin" if is_setup => INSTALLER,
        "msi" | "pkg" | "dmg" => INSTALLER,
        "7z" | "rar" | "lzx" | "tar" | "tgz" | "gz" | "xz" | "iso" | "hdf" => {
            "this kind of archive cannot be read; unpack it, and name the folder"
        }
        "dms" | "ipf" => "this kind of disk image cannot be read; convert it to ADF",
        "ima" | "img" => {
            "this is not an AmigaDOS disk; if it is one of the DOS release, copy the files of \
            all its disks into a folder, and name that"
        }
        "d64" | "g64" | "dsk" | "woz" | "nib" | "d88" | "sfc" | "smc" | "smd" | "gen" => {
            "this is not an AmigaDOS disk, but a disk or cartridge for another machine; use the \
            Amiga or the DOS release"
        }
        _ => return None,
    })
}

/// What to say of a file that the user named, which is no disk or archive, and begins with `head`.
pub(crate) fn given_file(name: &str, head: &[u8]) -> String {
    let is_part = matches!(name, "mm2" | "mm2.exe")
        || ending(name) == "slave"
        || FileKind::of(&amiga_name(name)).is_some_and(FileKind::is_packed);
    let is_program = head.starts_with(b"MZ") || head.starts_with(b"#!");
    let cause = (is_part.then_some(PART_OF_GAME))
        .or(other_form(name))
        .or(is_program.then_some(INSTALLER))
        .unwrap_or("this is not a folder, an ADF disk image, or a zip or LHA archive");
    other_game(name).unwrap_or(cause.into())
}

/// The likeliest explanation of why a search has found no game.
pub(crate) fn explain(search: &Search) -> Fault {
    let first = |test: &dyn Fn(&str) -> Option<String>| {
        let mut files = search.files.iter();
        files.find_map(|file| Some(Fault::of(&file.path, test(&file.name())?)))
    };
    let no_game = "Might and Magic II is not here: there is no map.dat; name the folder, the \
        disks or the archive that hold the game";
    first(&other_game)
        .or_else(|| search.failures.first().cloned())
        .or_else(|| first(&|name| other_form(name).map(String::from)))
        .unwrap_or_else(|| Fault {
            help: search.unsearched.clone(),
            ..Fault::of(search.given, no_game)
        })
}
