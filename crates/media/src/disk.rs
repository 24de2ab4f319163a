//! Images of AmigaDOS floppy disks, OFS or FFS.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use affs_read::{AffsError, AffsReader, BLOCK_SIZE, BlockDevice, DirEntry, EntryType};
use flate2::read::GzDecoder;
use middlegate_sources::is_ignored;

use crate::file::{File, Medium, ending};
use crate::search::MAX_DEPTH;

/// The bytes on a disk of double density, and on one of high density.
pub(crate) const SIZES: [usize; 2] = [880 << 10, 1760 << 10];
/// What a disk begins with, before the byte that names its file system.
pub(crate) const SIGNATURE: &[u8] = b"DOS";
const GZIP_SIGNATURE: &[u8] = &[0x1F, 0x8B];

/// Whether a file looks like a disk. WHDLoad calls its images `Disk.1`, so the size counts too.
pub(crate) fn is_image(name: &str, size: u64) -> bool {
    matches!(ending(name), "adf" | "adz") || SIZES.iter().any(|&disk| disk as u64 == size)
}

/// Gives out each block once, so that no chain of blocks can loop or multiply the disk's size.
struct Device<'a> {
    blocks: &'a [[u8; BLOCK_SIZE]],
    visited: RefCell<BTreeSet<u32>>,
}

impl BlockDevice for Device<'_> {
    fn read_block(&self, number: u32, block: &mut [u8; BLOCK_SIZE]) -> Result<(), ()> {
        *block = *self.blocks.get(number as usize).ok_or(())?;
        // Games and viruses put their own code after the signature, and AmigaDOS does not mind.
        if number == 0 {
            block[SIGNATURE.len() + 1..].fill(0);
        }
        let is_new = self.visited.borrow_mut().insert(number);
        is_new.then_some(()).ok_or(())
    }
}

type Disk<'a> = AffsReader<'a, Device<'a>>;

/// The files on the disk whose image, plain or gzipped, lies at `path`.
pub(crate) fn list(path: &Path, mut image: Vec<u8>) -> io::Result<Vec<File>> {
    let [double, high] = SIZES;
    if image.starts_with(GZIP_SIGNATURE) {
        let packed = std::mem::take(&mut image);
        (GzDecoder::new(&*packed).take(high as u64)).read_to_end(&mut image)?;
    }
    let not_amiga_dos = || {
        io::Error::other(
            "this is not an AmigaDOS disk, as the game's are; it may be blank, copy-protected or \
            for another machine. Use plain ADF images of the game's two disks",
        )
    };
    if !image.starts_with(SIGNATURE) {
        return Err(not_amiga_dos());
    }
    let size = if image.len() < high { double } else { high };
    let image = image.get(..size).ok_or_else(|| {
        io::Error::other(format!(
            "this disk image is cut short: it has {} of {size} bytes; copy it again",
            image.len()
        ))
    })?;
    let device = Device {
        blocks: image.as_chunks().0,
        visited: RefCell::default(),
    };
    let disk = Disk::with_size(&device, device.blocks.len() as u32).map_err(|_| not_amiga_dos())?;
    walk(&disk, path).map_err(|error| io::Error::other(damage(error)))
}

fn damage(error: AffsError) -> String {
    let cause = match error {
        AffsError::BlockReadError => "a chain of blocks loops, or leaves the disk".into(),
        error => error.to_string().to_lowercase(),
    };
    format!("the disk is damaged: {cause}; use another image of it")
}

/// A damaged file is listed all the same, since the game may have no use for it.
fn walk(disk: &Disk, path: &Path) -> Result<Vec<File>, AffsError> {
    let mut files = Vec::new();
    let mut folders = vec![(disk.root_block(), path.to_owned(), 0)];
    while let Some((block, folder, depth)) = folders.pop() {
        allow_again(disk, block);
        for entry in disk.read_dir(block)?.collect::<Result<Vec<_>, _>>()? {
            let name = String::from_iter(entry.name().iter().copied().map(char::from));
            if name.is_empty() || is_ignored(&name) || name.contains(['/', '\\', ':']) {
                continue;
            }
            let path = folder.join(name);
            match entry.entry_type {
                EntryType::Dir if depth < MAX_DEPTH => folders.push((entry.block, path, depth + 1)),
                EntryType::File => {
                    let bytes = read(disk, &entry).map_err(damage);
                    files.push(File {
                        path,
                        size: bytes.as_ref().map_or(0, Vec::len) as u64,
                        medium: Medium::Disk,
                        read: Arc::new(move || bytes.clone().map_err(io::Error::other)),
                    });
                }
                _ => {}
            }
        }
    }
    Ok(files)
}

/// A header is read once to list it, and once more to open it.
fn allow_again(disk: &Disk, header: u32) {
    disk.device().visited.borrow_mut().remove(&header);
}

fn read(disk: &Disk, entry: &DirEntry) -> Result<Vec<u8>, AffsError> {
    allow_again(disk, entry.block);
    let mut file = disk.read_file(entry.block)?;
    let (mut bytes, mut block) = (Vec::new(), [0; BLOCK_SIZE]);
    while !file.is_eof() {
        match file.read(&mut block)? {
            0 => return Err(AffsError::EndOfFile),
            count => bytes.extend(&block[..count]),
        }
    }
    Ok(bytes)
}
