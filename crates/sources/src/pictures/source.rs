//! Builds one sheet or sprite from the bytes of its files.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::PathBuf;

use middlegate_formats::{Animation, Frame, Palette, Sheet, read_toml, text};
use serde::Deserialize;

use super::drawing::{Drawing, png_size, read_swatches};
use super::swatches::Swatches;
use super::texture::Texture;
use super::{outdoors, pens, playlist, torches, walls};
use crate::{Fault, Mistake};

/// The file that gives pictures their pens.
pub const PALETTE: &str = "palette.png";
pub(crate) const ANIMATION: &str = "animation.toml";
pub(super) const SHEET: &str = "sheet.toml";
const WALLS: [&str; 2] = ["wall.png", "door.png"];
const TORCHES: [&str; 3] = ["torch0.png", "torch1.png", "torch2.png"];
const FEATURE: [&str; 1] = ["feature.png"];
const GROUND: [&str; 1] = ["ground.png"];
pub(crate) const SPRITE_SIZE: (u32, u32) = (84, 86);

/// Whether a sheet's frames are drawn from the file at this path in a layer.
pub(crate) fn is_texture(path: &str) -> bool {
    let mut names = WALLS.iter().chain(&TORCHES).chain(&FEATURE).chain(&GROUND);
    names.any(|&name| path.rsplit('/').next() == Some(name))
}

/// The content of `sheet.toml`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SheetSettings {
    /// The frames that are masked even without a transparent pixel.
    masked: Vec<usize>,
}

/// One file of a picture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SourceFile<'a> {
    /// What messages call the file. It is never opened.
    pub path: PathBuf,
    /// The file's content.
    pub bytes: Cow<'a, [u8]>,
}

impl SourceFile<'_> {
    fn size(&self) -> Option<(u32, u32)> {
        png_size(Cursor::new(&self.bytes))
    }

    /// Refuses a PNG of another size, without the cost of decoding it.
    pub(super) fn require_size(&self, size: (u32, u32), rule: &str) -> Result<(), Fault> {
        match self.size().filter(|&found| found != size) {
            Some((width, height)) => Err(Fault::of(
                &self.path,
                format!("it is {width}x{height}; {rule}"),
            )),
            None => Ok(()),
        }
    }
}

/// All that one sheet or sprite is made from. The same bytes always give the same result.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PictureSource<'a> {
    /// What messages call the picture as a whole.
    pub path: PathBuf,
    /// The files, by their lower-case names within the picture's folder. A lone `NAME.png` is
    /// `0.png` here, and `palette.png` is the folder's own or else the shared one.
    pub files: BTreeMap<String, SourceFile<'a>>,
    /// The palette to use in place of a `palette.png`. A sheet takes the nearest of its colours.
    pub borrowed: Option<Palette>,
}

/// The decoded files of a picture.
struct Drawings<'a> {
    each: Vec<Drawing<'a>>,
    given: Option<Swatches>,
}

impl PictureSource<'_> {
    /// The sheet that the files describe. Their names say which kind it is.
    pub fn sheet(&self) -> Result<Sheet, Fault> {
        Ok(self.recoloured_sheet()?.0)
    }

    /// As [`Self::sheet`], with the most colours that one file lost to a borrowed palette.
    pub fn recoloured_sheet(&self) -> Result<(Sheet, usize), Fault> {
        let has = |names: &[&str]| names.iter().any(|&name| self.files.contains_key(name));
        if has(&WALLS) {
            self.derive(WALLS, |pictures| {
                pictures.iter().flat_map(walls::frames).collect()
            })
        } else if has(&TORCHES) {
            self.derive(TORCHES, |phases| torches::frames(&phases))
        } else if has(&FEATURE) {
            self.derive(FEATURE, |[feature]| outdoors::feature_frames(&feature))
        } else if has(&GROUND) {
            self.derive(GROUND, |[ground]| {
                outdoors::ground_frames(&ground.repeating())
            })
        } else {
            self.frame_for_frame()
        }
    }

    fn frame_for_frame(&self) -> Result<(Sheet, usize), Fault> {
        let drawings = self.decode(&self.named(&self.numbered(), &[SHEET])?)?;
        let mut masked: Vec<_> = drawings.each.iter().map(Drawing::has_holes).collect();
        if let Some(SourceFile { path, bytes }) = self.files.get(SHEET) {
            let settings: SheetSettings =
                read_toml(bytes).map_err(|error| Mistake::from(error).in_file(path))?;
            for frame in settings.masked {
                let missing = || Fault::of(path, format!("there is no frame {frame}"));
                *masked.get_mut(frame).ok_or_else(missing)? = true;
            }
        }
        self.in_pens(drawings, &masked)
    }

    /// A sheet whose frames are drawn from the named pictures.
    fn derive<const N: usize>(
        &self,
        names: [&str; N],
        frames: impl FnOnce([Texture; N]) -> Vec<Frame>,
    ) -> Result<(Sheet, usize), Fault> {
        let drawings = self.decode(&self.named(&names, &[])?)?;
        let (mut sheet, changed) = self.in_pens(drawings, &[true; N])?;
        let pictures = std::array::from_fn(|at| std::mem::take(&mut sheet.frames[at]));
        sheet.frames = frames(Texture::set(pictures, &sheet.palette));
        Ok((sheet, changed))
    }

    /// A sheet with a frame for each drawing, and the most colours that changed in one.
    fn in_pens(&self, drawings: Drawings, masked: &[bool]) -> Result<(Sheet, usize), Fault> {
        let Drawings { mut each, given } = drawings;
        let changed = (self.borrowed.as_ref())
            .and_then(|palette| each.iter_mut().map(|drawing| drawing.snap(palette)).max());
        let swatches = match given {
            Some(given) => given,
            None => (pens::own_palette(&each, masked.contains(&true)))
                .map_err(|cause| self.fault(cause))?
                .into(),
        };
        let frames = (each.into_iter().zip(masked))
            .map(|(drawing, &masked)| drawing.into_frame(&swatches, masked));
        let sheet = Sheet::new(frames.collect::<Result<_, _>>()?, swatches.palette());
        Ok((sheet, changed.unwrap_or_default()))
    }

    /// The sprite that the files describe. Without `animation.toml` it stands still.
    pub fn sprite(&self) -> Result<Animation, Fault> {
        let files = self.named(&self.numbered(), &[ANIMATION])?;
        let rule = format!("a sprite's frames are {}x{}", SPRITE_SIZE.0, SPRITE_SIZE.1);
        (files.iter()).try_for_each(|file| file.require_size(SPRITE_SIZE, &rule))?;
        let Drawings { each, given } = self.decode(&files)?;
        let playlist = match self.files.get(ANIMATION) {
            Some(file) => playlist::parse(&text(&file.bytes), each.len())
                .map_err(|mistake| mistake.in_file(&file.path))?,
            None => playlist::still(),
        };
        let palette = pens::sprite_palette(&each, given.as_ref().map(Swatches::palette))
            .map_err(|cause| self.fault(cause))?;
        let swatches = given.map_or(palette.into(), |given| given.recoloured(&palette));
        let frames = (each.into_iter()).map(|drawing| drawing.into_frame(&swatches, true));
        Animation::from_frames(&frames.collect::<Result<Vec<_>, _>>()?, palette, playlist)
            .map_err(|error| self.fault(error))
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

    /// The named files. Only the palette and `others` may lie beside them.
    fn named(
        &self,
        names: &[impl AsRef<str>],
        others: &[&str],
    ) -> Result<Vec<&SourceFile<'_>>, Fault> {
        let mut unused = BTreeMap::from_iter(self.files.iter().map(|(name, file)| (&**name, file)));
        unused.retain(|name, _| *name != PALETTE && !others.contains(name));
        let take = |name: &str| {
            (unused.remove(name)).ok_or_else(|| self.fault(format!("{name} is missing")))
        };
        let files = names
            .iter()
            .map(AsRef::as_ref)
            .map(take)
            .collect::<Result<_, _>>()?;
        match unused.values().next() {
            Some(stray) => Err(Fault::of(
                &stray.path,
                "this file is no part of the picture that the others make",
            )),
            None => Ok(files),
        }
    }

    fn decode<'f>(&self, files: &[&'f SourceFile]) -> Result<Drawings<'f>, Fault> {
        let sizes = files.iter().filter_map(|file| file.size());
        let pixels: u64 = sizes.map(|(width, height)| u64::from(width * height)).sum();
        if pixels > Sheet::MAX_PIXELS as u64 {
            let most = Sheet::MAX_PIXELS;
            return Err(self.fault(format!("its files hold more than {most} pixels together")));
        }
        let given = match self.borrowed {
            Some(palette) => Some(palette.into()),
            None => self.files.get(PALETTE).map(read_swatches).transpose()?,
        };
        let each = files.iter().map(|file| Drawing::read(file, given.as_ref()));
        let each = each.collect::<Result<_, _>>()?;
        Ok(Drawings { each, given })
    }

    fn fault(&self, cause: impl ToString) -> Fault {
        Fault::of(&self.path, cause)
    }
}
