//! The limits on all files together.

use middlegate_media::testing::{read_folder, zip};

use crate::*;

const PIXELS: &str = "hold more than the limit of 100 million pixels together";

/// The start of a PNG file: enough to measure it, and not to decode it.
fn png_header(side: u32) -> Vec<u8> {
    let mut bytes = png(1, 1, |_, _| [0; 3]);
    bytes.truncate(29);
    bytes.splice(16..24, side.to_be_bytes().repeat(2));
    bytes.extend(crc32fast::hash(&bytes[12..]).to_be_bytes());
    bytes
}

/// A `.32` file of black squares.
fn sheet(frames: u16, side: u16) -> Vec<u8> {
    let words = [
        vec![frames, 0],
        [side, side, 0].repeat(frames.into()),
        vec![0; 32],
    ];
    let mut bytes: Vec<_> = words
        .concat()
        .into_iter()
        .flat_map(u16::to_be_bytes)
        .collect();
    let runs = usize::from(frames) * usize::from(side).pow(2) * 5 / 64;
    bytes.extend(vec![0x0F; runs]);
    bytes
}

/// Copies of a file, each with its number in place of the `#` in `name`.
fn copies(count: usize, name: &str, bytes: &[u8]) -> Folder {
    let folder = Folder::new(&[]);
    for number in 1..=count {
        folder.write(&name.replace('#', &format!("{number:02}")), bytes);
    }
    folder
}

/// Why these mods cannot be listed together.
fn refusal(mods: Mods) -> Option<String> {
    let layers = mods
        .iter()
        .map(|path| Layer::open(Role::Mod, path.as_ref()).unwrap());
    let fault = Layer::list_all(&Vec::from_iter(layers)).err()?;
    Some(fault.to_string().replace('\\', "/"))
}

#[test]
fn the_file_that_passes_a_limit_is_named_before_any_is_decoded() {
    let (large, huge) = (png_header(4096), sheet(1, 4096));
    let sprite = [&[0; 48][..], &[2, 0xFF], &huge].concat();
    let records =
        "text sources and .dat files of the game and its mods hold more than the limit of 8 MiB";
    for (count, name, bytes, cause) in [
        (6, "pictures/x#.png", large.clone(), PIXELS),
        (6, "x#.32", huge, PIXELS),
        (6, "#.anm", sprite, PIXELS),
        (2, "fonts/ui-#.png", large, PIXELS),
        (24, "x#.32", sheet(u16::MAX, 0), PIXELS),
        (9, "scripts/#.script", vec![b' '; 1 << 20], records),
    ] {
        let (folder, last) = (
            copies(count, name, &bytes),
            name.replace('#', &format!("{count:02}")),
        );
        let fault = refusal(&[&folder]).unwrap();
        assert!(
            fault.contains(&format!("{last}: ")) && fault.contains(cause),
            "{fault}"
        );
        folder.remove(&last);
        assert_eq!(refusal(&[&folder]), None);
    }
}

#[test]
fn layers_share_the_limits_whatever_their_form() {
    let (folder, shelf) = (
        copies(3, "pictures/x#.png", &png_header(4096)),
        Folder::new(&[]),
    );
    shelf.write("mod.zip", zip(&read_folder(folder.path())));
    let archive = shelf.path().join("mod.zip");
    assert_eq!(refusal(&[&archive]), None);
    assert_fault(
        &[&folder, &archive],
        "mod.zip/pictures/x03.png: with this file",
    );

    let bulky = copies(3, "x#.32", &[]);
    for entry in fs::read_dir(bulky.path()).unwrap().flatten() {
        fs::File::create(entry.path())
            .unwrap()
            .set_len(16 << 20)
            .unwrap();
    }
    assert_eq!(refusal(&[&bulky]), None);
    assert!(refusal(&[&bulky, &bulky]).unwrap().contains("64 MiB"));
}

#[test]
fn a_small_wall_counts_for_its_frames_and_a_false_claim_for_nothing() {
    let walls = copies(1526, "pictures/x#/wall.png", &png_header(1));
    assert!(refusal(&[&walls]).unwrap().contains(PIXELS));
    let cut_short = copies(9, "x#.32", &sheet(1, 4096)[..100]);
    let too_wide = copies(9, "pictures/x#.png", &png_header(4097));
    assert_eq!(refusal(&[&cut_short, &too_wide]), None);
}

#[test]
fn a_table_s_source_counts_four_times() {
    let folder = Folder::new(&[("items.toml", &" ".repeat(1 << 20))]);
    assert_eq!(refusal(&[&folder, &folder]), None);
    let fault = refusal(&[&folder, &folder, &folder]).unwrap();
    assert!(fault.contains("items.toml: ") && fault.contains("8 MiB"));
}

#[test]
fn small_mods_cannot_multiply_a_large_table_without_end() {
    let (large, small) = (Folder::new(&[]), Folder::new(&[("spells.toml", "")]));
    large.write("spells.dat", [1; 2 << 16]);
    let mut mods: Vec<&dyn AsRef<Path>> = vec![&large];
    mods.resize(16, &small);
    assert_fault(&mods, "more than the limit of 1000000 names and records");
}

#[test]
fn packing_has_the_same_limits() {
    let folder = copies(6, "pictures/x#.png", &png_header(4096));
    let faults = pack(folder.path(), &OpTable::standard()).unwrap_err().0;
    assert!(faults.len() == 1 && faults[0].cause.contains(PIXELS));
}
