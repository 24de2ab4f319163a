//! Builds one sheet or sprite from the bytes of its files.

use std::collections::BTreeMap;
use std::path::PathBuf;

use middlegate_formats::{Animation, Frame, Rgba, Sheet, read_toml, text};
use serde::Deserialize;

use super::pens::{self, Drawing};
use super::swatches::Swatches;
use super::texture::Texture;
use super::{outdoors, playlist, torches, walls};
use crate::{Fault, Mistake, PALETTE};

pub(super) const ANIMATION: &str = "animation.toml";
pub(super) const SHEET: &str = "sheet.toml";
const WALLS: [&str; 2] = ["wall.png", "door.png"];
const TORCHES: [&str; 3] = ["torch0.png", "torch1.png", "torch2.png"];
const FEATURE: [&str; 1] = ["feature.png"];
const GROUND: [&str; 1] = ["ground.png"];
pub(super) const SPRITE_SIZE: (u32, u32) = (84, 86);

type Recolour<'a> = &'a mut dyn FnMut(&mut Rgba);

/// The content of `sheet.toml`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SheetSettings {
    /// The frames that are masked even without a transparent pixel.
    masked: Vec<usize>,
}

/// One file of a picture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SourceFile {
    /// What messages call the file. It is never opened.
    pub path: PathBuf,
    /// The file's content.
    pub bytes: Vec<u8>,
}

/// All that one sheet or sprite is made from. The same bytes always give the same result.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PictureSource {
    /// What messages call the picture as a whole.
    pub path: PathBuf,
    /// The files, by their lower-case names within the picture's folder. A lone `NAME.png` is
    /// `0.png` here, and `palette.png` is the folder's own or else the shared one.
    pub files: BTreeMap<String, SourceFile>,
}

impl PictureSource {
    /// The sheet that the files describe. Their names say which kind it is.
    pub fn sheet(&self) -> Result<Sheet, Fault> {
        self.recoloured_sheet(&mut |_| {})
    }

    /// As [`Self::sheet`], but `recolour` may change each drawing before its pens are looked up.
    pub fn recoloured_sheet(&self, recolour: Recolour) -> Result<Sheet, Fault> {
        let has = |names: &[&str]| names.iter().any(|&name| self.files.contains_key(name));
        if has(&WALLS) {
            self.derive(WALLS, recolour, |pictures| {
                pictures.iter().flat_map(walls::frames).collect()
            })
        } else if has(&TORCHES) {
            self.derive(TORCHES, recolour, |phases| torches::frames(&phases))
        } else if has(&FEATURE) {
            self.derive(FEATURE, recolour, |[feature]| {
                outdoors::feature_frames(&feature)
            })
        } else if has(&GROUND) {
            self.derive(GROUND, recolour, |[ground]| {
                outdoors::ground_frames(&ground.repeating())
            })
        } else {
            self.frame_for_frame(recolour)
        }
    }

    fn frame_for_frame(&self, recolour: Recolour) -> Result<Sheet, Fault> {
        let drawings = self.drawings(&self.numbered(), &[SHEET], recolour)?;
        let mut masked: Vec<_> = drawings.iter().map(Drawing::has_holes).collect();
        if let Some(SourceFile { path, bytes }) = self.files.get(SHEET) {
            let settings: SheetSettings =
                read_toml(bytes).map_err(|error| Mistake::from(error).in_file(path))?;
            for frame in settings.masked {
                *(masked.get_mut(frame))
                    .ok_or_else(|| Fault::of(path, format!("there is no frame {frame}")))? = true;
            }
        }
        let swatches = self.sheet_palette(&drawings, masked.contains(&true))?;
        let frames =
            (drawings.iter().zip(masked)).map(|(drawing, masked)| drawing.frame(&swatches, masked));
        Ok(Sheet::new(
            frames.collect::<Result<_, _>>()?,
            swatches.palette(),
        ))
    }

    /// The sprite that the files describe. Without `animation.toml` it stands still.
    pub fn sprite(&self) -> Result<Animation, Fault> {
        let drawings = self.drawings(&self.numbered(), &[ANIMATION], &mut |_| {})?;
        for Drawing {
            path,
            picture: Rgba { width, height, .. },
        } in &drawings
        {
            if (*width, *height) != SPRITE_SIZE {
                let (wide, high) = SPRITE_SIZE;
                let cause = format!("it is {width}x{height}; a sprite's frames are {wide}x{high}");
                return Err(Fault::of(path, cause));
            }
        }
        let playlist = match self.files.get(ANIMATION) {
            Some(file) => playlist::parse(&text(&file.bytes), drawings.len())
                .map_err(|mistake| mistake.in_file(&file.path))?,
            None => playlist::still(),
        };
        let given = self.given_palette()?;
        let palette = pens::sprite_palette(&drawings, given.as_ref().map(Swatches::palette))
            .map_err(|cause| self.fault(cause))?;
        let swatches = given.map_or(palette.into(), |given| given.recoloured(&palette));
        let frames = drawings
            .iter()
            .map(|drawing| drawing.frame(&swatches, true));
        Animation::from_frames(&frames.collect::<Result<Vec<_>, _>>()?, palette, playlist)
            .map_err(|error| self.fault(error))
    }

    /// A sheet whose frames are drawn from the named pictures.
    fn derive<const N: usize>(
        &self,
        names: [&str; N],
        recolour: Recolour,
        frames: impl FnOnce([Texture; N]) -> Vec<Frame>,
    ) -> Result<Sheet, Fault> {
        let drawings = self.drawings(&names, &[], recolour)?;
        let swatches = self.sheet_palette(&drawings, true)?;
        let palette = swatches.palette();
        let mut pictures = names.map(|_| Frame::default());
        for (picture, drawing) in pictures.iter_mut().zip(&drawings) {
            *picture = drawing.frame(&swatches, true)?;
        }
        Ok(Sheet::new(
            frames(Texture::set(pictures, &palette)),
            palette,
        ))
    }

    /// `0.png`, `1.png` and so on: as many as there are numbered files, and at least one.
    fn numbered(&self) -> Vec<String> {
        let is_frame = |name: &&String| {
            name.strip_suffix(".png")
                .is_some_and(|stem| stem.parse::<u16>().is_ok())
        };
        let count = self.files.keys().filter(is_frame).count().max(1);
        (0..count).map(|number| format!("{number}.png")).collect()
    }

    /// Decodes the named files. Only the palette and `others` may lie beside them.
    fn drawings(
        &self,
        names: &[impl AsRef<str>],
        others: &[&str],
        recolour: Recolour,
    ) -> Result<Vec<Drawing<'_>>, Fault> {
        let mut unused: BTreeMap<_, _> = self
            .files
            .iter()
            .map(|(name, file)| (name.as_str(), file))
            .collect();
        unused.retain(|name, _| *name != PALETTE && !others.contains(name));
        let (mut drawings, mut pixels) = (Vec::new(), 0);
        for name in names.iter().map(AsRef::as_ref) {
            let file = unused
                .remove(name)
                .ok_or_else(|| self.fault(format!("{name} is missing")))?;
            let mut drawing = Drawing::read(file)?;
            pixels += drawing.picture.pixels.len();
            if pixels > Sheet::MAX_PIXELS {
                return Err(self.fault(format!(
                    "its files hold more than {} pixels together",
                    Sheet::MAX_PIXELS
                )));
            }
            recolour(&mut drawing.picture);
            drawings.push(drawing);
        }
        match unused.values().next() {
            Some(stray) => Err(Fault::of(
                &stray.path,
                "this file is no part of the picture that the others make",
            )),
            None => Ok(drawings),
        }
    }

    fn given_palette(&self) -> Result<Option<Swatches>, Fault> {
        self.files
            .get(PALETTE)
            .map(|file| Drawing::read(file)?.as_palette())
            .transpose()
    }

    fn sheet_palette(&self, drawings: &[Drawing], masked: bool) -> Result<Swatches, Fault> {
        match self.given_palette()? {
            Some(palette) => Ok(palette),
            None => pens::own_palette(drawings, masked)
                .map(Swatches::from)
                .map_err(|cause| self.fault(cause)),
        }
    }

    fn fault(&self, cause: impl ToString) -> Fault {
        Fault::of(&self.path, cause)
    }
}
