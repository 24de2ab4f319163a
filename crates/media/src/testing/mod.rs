//! Makes each form of a game from its packed files, for tests. These functions panic on failure.

mod archive;
mod disk;
mod dos;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use middlegate_sources::folder::{name_of, walk};

pub use crate::dos::colours::Mode;
pub use archive::{lha, zip};
pub use disk::{FileSystem, disk, disks};
pub use dos::{Masks, dos};

/// The bytes of each file, by its path with `/`.
pub type Files = BTreeMap<String, Vec<u8>>;

/// A way to keep a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Deep in a hard disk's folders, in capitals.
    HardDisk,
    /// A folder for each disk.
    DiskFolders,
    /// OFS images in a folder.
    FolderOfDisks,
    /// FFS images, each with a path of its own.
    NamedDisks,
    /// The images of a WHDLoad install, in an LHA archive.
    WhdLoad,
    /// A hard disk's folder in a zip.
    Zip,
    /// A hard disk's folder in an LHA archive.
    Lha,
    /// Images, each in a zip, and those in another.
    ZippedDisks,
    /// The DOS release as GOG installs it, with the pictures of both adapters.
    Dos,
    /// The DOS release with CGA pictures alone.
    DosCga,
    /// The DOS release in a zip.
    ZippedDos,
}

impl Form {
    /// Every form.
    pub const ALL: [Self; 11] = [
        Self::HardDisk,
        Self::DiskFolders,
        Self::FolderOfDisks,
        Self::NamedDisks,
        Self::WhdLoad,
        Self::Zip,
        Self::Lha,
        Self::ZippedDisks,
        Self::Dos,
        Self::DosCga,
        Self::ZippedDos,
    ];

    /// Whether its pictures are cut down to the colours of DOS.
    pub fn is_dos(self) -> bool {
        matches!(self, Self::Dos | Self::DosCga | Self::ZippedDos)
    }

    /// Writes `game` into an empty folder in this form, and returns the paths for `--data`.
    pub fn write(self, game: &Files, folder: &Path) -> Vec<PathBuf> {
        let one = |name: &str, bytes| Files::from([(name.into(), bytes)]);
        let installed = || within("Games/RPG/M&M 2/Data", &in_capitals(game));
        let images = |system, name: &dyn Fn(usize) -> String| {
            Files::from_iter((1..).map(name).zip(disks(game, system)))
        };
        let adfs = |system| images(system, &|number| format!("MM2 (Disk {number}).adf"));
        let gog = |modes: &[Mode]| {
            let files = modes
                .iter()
                .flat_map(|&mode| dos(game, mode, Masks::Stored));
            let program = [("MM2.EXE".into(), b"MZ".into())];
            let mut files = within("Might and Magic 2", &files.chain(program).collect());
            files.extend(one("Might and Magic 2/unins000.exe", b"MZ".into()));
            files
        };
        let files = match self {
            Self::HardDisk => installed(),
            Self::DiskFolders => (1..)
                .zip(disk::split(game))
                .flat_map(|(number, files)| within(&format!("Disk{number}"), &files))
                .collect(),
            Self::FolderOfDisks => adfs(FileSystem::Old),
            Self::NamedDisks => adfs(FileSystem::Fast),
            Self::WhdLoad => {
                let mut files = images(FileSystem::Old, &|number| format!("Disk.{number}"));
                files.extend(one("MM2.slave", vec![0; 100]));
                one("MM2_v1.0.lha", lha(&within("MightAndMagic2", &files)))
            }
            Self::Zip => one("game.zip", zip(&installed())),
            Self::Lha => one("GAME.LZH", lha(&installed())),
            Self::ZippedDisks => {
                let zips = (adfs(FileSystem::Old).into_iter())
                    .map(|(name, image)| (name.replace(".adf", ".zip"), zip(&one(&name, image))));
                one("disks.zip", zip(&zips.collect()))
            }
            Self::Dos => gog(&[Mode::Ega, Mode::Cga]),
            Self::DosCga => gog(&[Mode::Cga]),
            Self::ZippedDos => one("dos.zip", zip(&gog(&[Mode::Ega]))),
        };
        write_folder(&files, folder);
        if self == Self::NamedDisks || files.len() == 1 {
            return files.keys().map(|name| folder.join(name)).collect();
        }
        vec![folder.into()]
    }
}

/// The files of a folder, with names in lower case.
pub fn read_folder(folder: &Path) -> Files {
    let paths = walk(folder).unwrap().into_iter().map(|found| found.path);
    let read = |path: PathBuf| (name_of(&path), fs::read(folder.join(path)).unwrap());
    paths.map(read).collect()
}

/// Writes files below a folder.
pub fn write_folder(files: &Files, folder: &Path) {
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

/// The same files in a folder.
pub fn within(folder: &str, files: &Files) -> Files {
    let moved = |(name, bytes): (&String, &Vec<u8>)| (format!("{folder}/{name}"), bytes.clone());
    files.iter().map(moved).collect()
}

fn in_capitals(files: &Files) -> Files {
    let renamed = |(name, bytes): (&String, &Vec<u8>)| (name.to_uppercase(), bytes.clone());
    files.iter().map(renamed).collect()
}
