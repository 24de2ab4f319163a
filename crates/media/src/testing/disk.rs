//! Writes images of AmigaDOS disks. They have no map of free blocks, which only writing needs.

use std::collections::BTreeMap;

use affs_read::{
    BLOCK_SIZE, HASH_TABLE_SIZE, OFS_DATA_SIZE, ST_DIR, ST_FILE, ST_ROOT, T_DATA, T_HEADER, T_LIST,
    hash_name,
};

use super::Files;
use crate::choose::{FIRST_DISK, PROFILE, SECOND_DISK};
use crate::disk::{SIGNATURE, SIZES};

const BLOCKS: usize = SIZES[0] / BLOCK_SIZE;
const ROOT: usize = BLOCKS / 2;

// Fields of a block, counted in words of 32 bits.
const TYPE: usize = 0;
const OWNER: usize = 1;
const COUNT: usize = 2;
const LENGTH: usize = 3;
const NEXT_DATA: usize = 4;
const CHECKSUM: usize = 5;
const TABLE: usize = 6;
const FILE_SIZE: usize = 81;
const NAME: usize = 108;
const SAME_HASH: usize = 124;
const PARENT: usize = 125;
const EXTENSION: usize = 126;
const SUBTYPE: usize = 127;

/// An Amiga file system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileSystem {
    /// OFS
    Old,
    /// FFS
    Fast,
}

/// Shares files among two disks or more. As in the retail game, the maps are on the second.
pub(super) fn split(game: &Files) -> Vec<Files> {
    let blocks = |files: &Files| -> usize {
        let sizes = files.values().map(|bytes| bytes.len() / OFS_DATA_SIZE + 2);
        sizes.sum()
    };
    let mut disks = vec![Files::new(); 2.max(blocks(game).div_ceil(BLOCKS * 3 / 4))];
    let (fixed, free): (Vec<_>, Vec<_>) = game.iter().partition(|(name, _)| home(name).is_some());
    for (name, bytes) in fixed.into_iter().chain(free) {
        let emptiest = (0..disks.len()).min_by_key(|&index| blocks(&disks[index]));
        disks[home(name).or(emptiest).unwrap()].insert(name.clone(), bytes.clone());
    }
    disks
}

fn home(name: &str) -> Option<usize> {
    let is_first = name == PROFILE || FIRST_DISK.contains(&name);
    (is_first.then_some(0)).or(SECOND_DISK.contains(&name).then_some(1))
}

/// The images of as many disks as a game needs, and at least two. The maps are on the second.
pub fn disks(game: &Files, system: FileSystem) -> Vec<Vec<u8>> {
    Vec::from_iter(split(game).iter().map(|files| disk(files, system)))
}

/// The image of one disk.
pub fn disk(files: &Files, system: FileSystem) -> Vec<u8> {
    let mut disk = Disk {
        blocks: vec![[0; BLOCK_SIZE]; BLOCKS],
        last: 1,
        summed: vec![ROOT],
    };
    disk.blocks[0][..4].copy_from_slice(&[SIGNATURE, &[system as u8]].concat());
    disk.set(ROOT, TYPE, T_HEADER as usize);
    disk.set(ROOT, LENGTH, HASH_TABLE_SIZE);
    disk.set(ROOT, SUBTYPE, ST_ROOT as usize);
    let mut folders = BTreeMap::new();
    for (path, bytes) in files {
        let mut names: Vec<_> = path.split('/').collect();
        let (name, mut parent) = (names.pop().unwrap(), ROOT);
        for name in names {
            let folder = folders.entry((parent, name));
            parent = *folder.or_insert_with(|| disk.entry(parent, name, ST_DIR));
        }
        let header = disk.entry(parent, name, ST_FILE);
        disk.fill(header, bytes, system);
    }
    for block in disk.summed.clone() {
        let words = (0..BLOCK_SIZE / 4).map(|word| disk.get(block, word));
        let sum = words.fold(0, usize::wrapping_sub);
        disk.set(block, CHECKSUM, sum);
    }
    disk.blocks.into_flattened()
}

struct Disk {
    blocks: Vec<[u8; BLOCK_SIZE]>,
    /// The last block in use.
    last: usize,
    /// The blocks that have a checksum.
    summed: Vec<usize>,
}

impl Disk {
    fn get(&self, block: usize, word: usize) -> usize {
        u32::from_be_bytes(self.blocks[block].as_chunks().0[word]) as usize
    }

    fn set(&mut self, block: usize, word: usize, value: usize) {
        self.blocks[block].as_chunks_mut().0[word] = (value as u32).to_be_bytes();
    }

    fn allocate(&mut self) -> usize {
        self.last += if self.last + 1 == ROOT { 2 } else { 1 };
        self.last
    }

    fn typed(&mut self, kind: i32) -> usize {
        let block = self.allocate();
        self.set(block, TYPE, kind as usize);
        self.set(block, OWNER, block);
        self.summed.push(block);
        block
    }

    /// Adds the header of a file or a folder.
    fn entry(&mut self, parent: usize, name: &str, kind: i32) -> usize {
        let (block, slot) = (
            self.typed(T_HEADER),
            TABLE + hash_name(name.as_bytes(), false),
        );
        let name = [&[name.len() as u8], name.as_bytes()].concat();
        self.blocks[block][4 * NAME..][..name.len()].copy_from_slice(&name);
        self.set(block, SUBTYPE, kind as usize);
        self.set(block, PARENT, parent);
        self.set(block, SAME_HASH, self.get(parent, slot));
        self.set(parent, slot, block);
        block
    }

    fn fill(&mut self, header: usize, bytes: &[u8], system: FileSystem) {
        self.set(header, FILE_SIZE, bytes.len());
        let is_old = system == FileSystem::Old;
        let room = if is_old { OFS_DATA_SIZE } else { BLOCK_SIZE };
        let (mut list, mut previous) = (header, header);
        for (index, chunk) in bytes.chunks(room).enumerate() {
            let place = index % HASH_TABLE_SIZE;
            if place == 0 && index > 0 {
                let extension = self.typed(T_LIST);
                self.set(extension, SUBTYPE, ST_FILE as usize);
                self.set(extension, PARENT, header);
                self.set(list, EXTENSION, extension);
                list = extension;
            }
            let block = if is_old {
                self.typed(T_DATA)
            } else {
                self.allocate()
            };
            self.blocks[block][BLOCK_SIZE - room..][..chunk.len()].copy_from_slice(chunk);
            self.set(list, TABLE + HASH_TABLE_SIZE - 1 - place, block);
            self.set(list, COUNT, place + 1);
            if is_old || index == 0 {
                self.set(previous, NEXT_DATA, block);
            }
            if is_old {
                self.set(block, OWNER, header);
                self.set(block, COUNT, index + 1);
                self.set(block, LENGTH, chunk.len());
            }
            previous = block;
        }
    }
}
