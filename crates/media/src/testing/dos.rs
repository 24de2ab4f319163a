//! Writes the files of the DOS release, with each picture in the adapter's nearest colours.

use middlegate_formats::{Animation, EventFile, Frame, MapFile, Palette, Sheet};
use weezl::BitOrder;
use weezl::encode::Encoder;

use super::{Files, Mode, in_capitals};
use crate::dos::colours::CLEAR;
use crate::dos::frames::cut;
use crate::dos::monsters::END;
use crate::dos::tables::{PACKED_WHOLE, ROSTER_SIZES, SPELLS_SIZES};
use crate::dos::{EVENT_FILES, MONSTERS, TORCH_CUTS};

/// How a sheet tells what is transparent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Masks {
    /// By masks, as the retail files do.
    Stored,
    /// By the colour under them alone, as sheets that a tool has rebuilt do.
    Dropped,
}

/// A game's packed files as the DOS release has them. Other files stay as they are.
pub fn dos(game: &Files, mode: Mode, masks: Masks) -> Files {
    let (mut files, mut sprites) = (Files::new(), Vec::new());
    let picture = |stem: &str| format!("{stem}.{}", mode.ending());
    for (name, bytes) in game {
        let trimmed = |[dos, amiga]: [usize; 2]| match bytes.len() == amiga {
            true => bytes[..dos].to_vec(),
            false => bytes.clone(),
        };
        let (name, bytes) = match name.rsplit_once('.').unwrap_or_default() {
            (stem, "32") => (picture(stem), sheet(bytes, mode, masks)),
            (stem, "anm") => {
                let number: usize = stem.parse().unwrap();
                sprites.resize(sprites.len().max(number), Vec::new());
                sprites[number - 1] = sprite(bytes, mode);
                continue;
            }
            ("event", "dat") => {
                files.extend(EVENT_FILES.map(String::from).into_iter().zip(events(bytes)));
                continue;
            }
            ("map", "dat") => {
                let size = bytes.len() / MapFile::read(bytes).unwrap().maps.len();
                let maps = Vec::from_iter(bytes.chunks(size).map(Vec::from));
                (name.clone(), indexed::<2>(&maps))
            }
            ("roster", "dat") => (name.clone(), trimmed(ROSTER_SIZES)),
            ("spells", "dat") => (name.clone(), trimmed(SPELLS_SIZES)),
            _ if PACKED_WHOLE.contains(&name.as_str()) => (name.clone(), pack(bytes)),
            _ => (name.clone(), bytes.clone()),
        };
        files.insert(name, bytes);
    }
    files.insert(picture(MONSTERS), indexed::<4>(&sprites));
    in_capitals(&files)
}

fn pack(bytes: &[u8]) -> Vec<u8> {
    let codes = Encoder::new(BitOrder::Lsb, 8).encode(bytes).unwrap();
    [&(bytes.len() as u32).to_le_bytes(), &codes[..]].concat()
}

/// Packs records after their offsets of `N` bytes. An empty one is left out.
fn indexed<const N: usize>(records: &[Vec<u8>]) -> Vec<u8> {
    let mut out = vec![0; records.len() * N];
    for (index, record) in records.iter().enumerate() {
        if !record.is_empty() {
            let start = out.len().to_le_bytes();
            out[index * N..][..N].copy_from_slice(&start[..N]);
            out.extend(pack(record));
        }
    }
    out
}

/// The records go to the two files by turns.
fn events(bytes: &[u8]) -> [Vec<u8>; 2] {
    let records = EventFile::read(bytes).unwrap().records;
    [0, 1].map(|half| {
        let records = (0..)
            .zip(&records)
            .map(|(number, record)| match number % 2 == half {
                true => record.write(number).unwrap(),
                false => Vec::new(),
            });
        indexed::<4>(&Vec::from_iter(records))
    })
}

/// For each pen of `palette`, the code among `pens` that is nearest in colour.
fn nearest(palette: &Palette, pens: &[u8], mode: Mode) -> [u8; Palette::PENS] {
    palette.0.map(|colour| {
        let distance = |pen: u8| -> u32 {
            let other = mode.palette().0[usize::from(pen)];
            let channels = colour.rgb().into_iter().zip(other.rgb());
            channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        let codes = (0..).zip(pens).filter(|&(_, &pen)| pen != CLEAR);
        codes.min_by_key(|&(_, &pen)| distance(pen)).unwrap().0
    })
}

fn code_of(pen: u8, pens: &[u8]) -> u8 {
    pens.iter().position(|&other| other == pen).unwrap() as u8
}

fn sheet(bytes: &[u8], mode: Mode, masks: Masks) -> Vec<u8> {
    let mut sheet = Sheet::read(bytes).unwrap();
    if sheet.frames.len() == 3 * TORCH_CUTS.len() {
        let torches = sheet.frames.chunks(3).zip(TORCH_CUTS);
        let frames = torches.flat_map(|(phases, (left, top))| {
            [0, 0, 1, 2].map(|phase| cut(&phases[phase], (-left, -top)))
        });
        sheet.frames = frames.collect();
    }
    let colours = nearest(&sheet.palette, mode.pens(), mode);
    let backdrop = code_of(mode.backdrop(), mode.pens());
    let mut out = vec![0; 2 + 4 * sheet.frames.len()];
    out[0] = sheet.frames.len() as u8;
    for (index, frame) in sheet.frames.iter().enumerate() {
        let is_clear = |pen| frame.masked && pen == CLEAR;
        let mut offsets = [out.len(), 0];
        out.extend(
            [frame.width, frame.height]
                .map(u16::to_le_bytes)
                .as_flattened(),
        );
        out.extend(rows(frame, mode.depth(), |pen| match is_clear(pen) {
            true => backdrop,
            false => colours[usize::from(pen)],
        }));
        if frame.masked && masks == Masks::Stored {
            offsets[1] = out.len();
            out.extend(rows(frame, 1, |pen| is_clear(pen).into()));
        }
        let offsets = offsets.map(|offset| u16::try_from(offset).unwrap().to_le_bytes());
        out[2 + 4 * index..][..4].copy_from_slice(offsets.as_flattened());
    }
    pack(&out)
}

fn rows(frame: &Frame, depth: usize, bits: impl Fn(u8) -> u8) -> Vec<u8> {
    let bytes = frame.rows().flat_map(|row| row.chunks(8 / depth));
    let byte = |pens: &[u8]| {
        let shifted = (1..)
            .zip(pens)
            .map(|(place, &pen)| bits(pen) << (8 - depth * place));
        shifted.sum::<u8>()
    };
    bytes.map(byte).collect()
}

fn sprite(bytes: &[u8], mode: Mode) -> Vec<u8> {
    let sprite = Animation::read(bytes).unwrap();
    let mut codes = nearest(&sprite.sheet.palette, &mode.monster_pens(), mode);
    codes[usize::from(CLEAR)] = code_of(CLEAR, &mode.monster_pens());
    let mut out = vec![0; 2 + 2 * sprite.frame_count()];
    out[0] = sprite.frame_count() as u8;
    out.extend(sprite.playlist.to_bytes().unwrap());
    out.push(END);
    for (index, (frame, area)) in sprite
        .sheet
        .frames
        .iter()
        .zip(&sprite.rectangles)
        .enumerate()
    {
        let start = u16::try_from(out.len()).unwrap().to_le_bytes();
        out[2 + 2 * index..][..2].copy_from_slice(&start);
        out.extend([area.x, area.y, frame.width as u8, frame.height as u8]);
        let runs = (frame.pens.chunk_by(|a, b| a == b)).flat_map(|run| run.chunks(16));
        out.extend(runs.map(|run| (run.len() as u8 - 1) << 4 | codes[usize::from(run[0])]));
    }
    out
}
