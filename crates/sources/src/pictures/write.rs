//! Writes sheets and sprites as PNG files: the inverse of [`PictureSource`](super::PictureSource).

use std::collections::BTreeMap;

use middlegate_formats::{Animation, FormatError, Frame, Palette, Rgba, Sheet};

use super::playlist;
use super::source::{ANIMATION, PALETTE, SHEET, SPRITE_SIZE};
use super::swatches::Swatches;

/// The files of one picture's folder, by name.
type Files = BTreeMap<String, Vec<u8>>;

/// The files that make `sheet` again, with the same pens, palette and mask flags.
pub fn write_sheet(sheet: &Sheet) -> Result<Files, FormatError> {
    let mut files = write_frames(&sheet.frames, &sheet.palette)?;
    let frames = sheet.frames.iter().enumerate();
    let solid = frames.filter(|(_, frame)| frame.masked && !frame.pens.contains(&0));
    let numbers: Vec<_> = solid.map(|(number, _)| number).collect();
    if !numbers.is_empty() {
        let text = format!(
            "# Frames that are stored as masked although they have no transparent pixel.\nmasked = {numbers:?}\n"
        );
        files.insert(SHEET.into(), text.into());
    }
    Ok(files)
}

/// The files that make `sprite` again, with the same whole frames, palette and playlist.
pub fn write_sprite(sprite: &Animation) -> Result<Files, FormatError> {
    let frames = Vec::from_iter((0..sprite.frame_count()).map(|index| sprite.compose(index)));
    if let Some(Frame { width, height, .. }) = frames.first()
        && (u32::from(*width), u32::from(*height)) != SPRITE_SIZE
    {
        let (wide, high) = SPRITE_SIZE;
        return Err(FormatError::DoesNotFit(format!(
            "it is {width}x{height}; a sprite's sources are {wide}x{high}"
        )));
    }
    let mut files = write_frames(&frames, &sprite.sheet.palette)?;
    let text = playlist::write(&sprite.playlist, frames.len())?;
    files.insert(ANIMATION.into(), text.into());
    Ok(files)
}

fn write_frames(frames: &[Frame], palette: &Palette) -> Result<Files, FormatError> {
    let swatches = Swatches::distinct(palette);
    let strip = Frame {
        width: Palette::PENS as u16,
        height: 1,
        masked: false,
        pens: (0..Palette::PENS as u8).collect(),
    };
    let numbered =
        (frames.iter().enumerate()).map(|(number, frame)| (format!("{number}.png"), frame));
    numbered
        .chain([(PALETTE.into(), &strip)])
        .map(|(name, frame)| Ok((name, indexed_png(frame, &swatches)?)))
        .collect()
}

/// A PNG whose indices are the pens, so that a paint program offers just those colours.
fn indexed_png(frame: &Frame, swatches: &Swatches) -> Result<Vec<u8>, FormatError> {
    let [width, height] = [frame.width, frame.height].map(u32::from);
    if width.min(height) == 0 || width.max(height) > Rgba::MAX_SIDE {
        return Err(FormatError::DoesNotFit(format!(
            "a frame is {width}x{height}; a source picture is 1x1 to {0}x{0}",
            Rgba::MAX_SIDE
        )));
    }
    let mut out = Vec::new();
    let mut encoder = png::Encoder::new(&mut out, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(swatches.0.as_flattened());
    // Differences between indices mean nothing, so filtering them only costs time and size.
    encoder.set_filter(png::Filter::NoFilter);
    if frame.masked {
        encoder.set_trns(&[0][..]);
    }
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(&frame.pens)?;
        writer.finish()
    });
    written.map_err(|error| FormatError::DoesNotFit(format!("cannot make a PNG: {error}")))?;
    Ok(out)
}
