//! Writes archives.

use std::io::{Cursor, Write};

use delharc::crc::Crc16;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Files;

/// A zip archive.
pub fn zip(files: &Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_level(Some(1));
    for (name, bytes) in files {
        zip.start_file(name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// An LHA archive with headers of level 0, whose files are stored as they are.
pub fn lha(files: &Files) -> Vec<u8> {
    let mut out = Vec::new();
    for (name, bytes) in files {
        let mut crc = Crc16::default();
        crc.digest(bytes);
        let size = u32::try_from(bytes.len()).unwrap().to_le_bytes();
        let date_attributes_level = [0; 6];
        let header = [
            b"-lh0-",
            &size[..],
            &size,
            &date_attributes_level,
            &[name.len() as u8],
            name.replace('/', "\\").as_bytes(),
            &crc.sum16().to_le_bytes(),
        ]
        .concat();
        let sum = header.iter().fold(0u8, |sum, &byte| sum.wrapping_add(byte));
        out.extend([header.len().try_into().unwrap(), sum]);
        out.extend(header);
        out.extend(bytes);
    }
    out.push(0);
    out
}
