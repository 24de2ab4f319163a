//! Sorts a layer's picture files by the sheet or sprite that they make.

use std::collections::BTreeMap;
use std::io::Cursor;

use crate::Label;
use crate::pictures::{ANIMATION, PALETTE, SPRITE_SIZE, png_size};

/// A sprite's packed file is named by two digits.
const MAX_SPRITE: u16 = 99;
const FIRST_FRAME: &str = "0.png";

/// The files of one picture. `F` is whatever stands for a file.
#[derive(Clone, Debug)]
pub struct PictureFiles<'a, F> {
    /// The name of its folder, or of its lone PNG without the extension. A sheet is called this.
    pub stem: &'a str,
    /// Its folder or lone PNG, as a path in the layer.
    pub home: &'a str,
    /// The first of its own files, for messages.
    pub first: F,
    /// Its files, under the names that [`PictureSource`](crate::pictures::PictureSource) expects.
    pub files: BTreeMap<&'a str, F>,
}

impl<'a, F: Copy> PictureFiles<'a, F> {
    /// Groups the files of kind [`Picture`](crate::FileKind::Picture), given with their names in
    /// the layer. `refuse` hears of each that has no place, and why.
    pub fn sort(
        files: impl IntoIterator<Item = (&'a str, F)>,
        mut refuse: impl FnMut(F, String),
    ) -> Vec<Self> {
        let mut pictures = BTreeMap::new();
        let mut shared = None;
        for (name, file) in files {
            let inner = name.strip_prefix("pictures/").unwrap_or(name);
            let (stem, part, home) = match (inner.split_once('/'), inner.strip_suffix(".png")) {
                _ if inner == PALETTE => {
                    shared = Some(file);
                    continue;
                }
                (None, Some(stem)) => (stem, FIRST_FRAME, name),
                (Some((stem, part)), _) if !part.contains('/') => {
                    (stem, part, &name[..name.len() - part.len() - 1])
                }
                _ => {
                    let cause = "a picture is NAME.png, or files directly inside a folder NAME";
                    refuse(file, cause.into());
                    continue;
                }
            };
            let fresh = Self {
                stem,
                home,
                first: file,
                files: BTreeMap::new(),
            };
            if (fresh.label().number).is_some_and(|number| !(1..=MAX_SPRITE).contains(&number)) {
                refuse(
                    file,
                    format!("sprites are numbered from 01 to {MAX_SPRITE}"),
                );
                continue;
            }
            let picture = pictures.entry(fresh.packed_name()).or_insert(fresh);
            if picture.home == home {
                picture.files.insert(part, file);
            } else {
                let (other, made) = (picture.home, picture.packed_name());
                refuse(file, format!("{other} makes {made} too"));
            }
        }
        let mut pictures: Vec<_> = pictures.into_values().collect();
        if let Some(shared) = shared {
            for picture in &mut pictures {
                picture.files.entry(PALETTE).or_insert(shared);
            }
        }
        pictures
    }

    /// Its number and name as a sprite.
    pub fn label(&self) -> Label {
        Label::of(self.stem)
    }

    /// The file that it packs to. Only a sprite has a number.
    pub fn packed_name(&self) -> String {
        match self.label().number {
            Some(number) => format!("{number:02}.anm"),
            None => format!("{}.32", self.stem),
        }
    }

    /// Whether it is a sprite: it has a number, a playlist, or a first frame of a sprite's size.
    pub fn is_sprite<'b>(&self, bytes_of: impl Fn(F) -> Option<&'b [u8]>) -> bool {
        self.label().number.is_some()
            || self.files.contains_key(ANIMATION)
            || self.size(bytes_of) == Some(SPRITE_SIZE)
    }

    /// Whether it has a first frame whose size cannot be read, and so might be meant as a sprite.
    pub fn is_illegible<'b>(&self, bytes_of: impl Fn(F) -> Option<&'b [u8]>) -> bool {
        self.files.contains_key(FIRST_FRAME) && self.size(bytes_of).is_none()
    }

    fn size<'b>(&self, bytes_of: impl Fn(F) -> Option<&'b [u8]>) -> Option<(u32, u32)> {
        let png = bytes_of(*self.files.get(FIRST_FRAME)?)?;
        png_size(Cursor::new(png))
    }
}
