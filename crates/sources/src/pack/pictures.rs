//! Packs sheets and sprites.

use std::path::Path;

use middlegate_formats::Palette;

use super::Packer;
use super::sorting::SHIP_AS_SOURCE;
use crate::pictures::{PALETTE, PictureSource, SourceFile};
use crate::{Fault, Faults, Label, PictureFiles, TITLE_SHEETS, folder};

impl Packer<'_> {
    pub(super) fn pack_pictures(&mut self) {
        let files = self.sources.pictures.iter().copied();
        for picture in PictureFiles::sort(files, |path, cause| self.errors.add(path, cause)) {
            if let Label {
                number: Some(number),
                name,
            } = picture.label()
                && !name.is_empty()
            {
                self.index.sprites.insert(name, number);
            }
            if let Err(Faults(mut faults)) = self.pack_picture(&picture) {
                // A bad shared palette fails every picture in the same words.
                faults.retain(|fault| !self.errors.0.contains(fault));
                self.errors.0.extend(faults);
            }
        }
    }

    fn pack_picture(&mut self, picture: &PictureFiles<&Path>) -> Result<(), Faults> {
        let mut source = read(picture, self.dir)?;
        let bytes_of =
            |path: &Path| Some(&*source.files.values().find(|file| file.path == path)?.bytes);
        let may_borrow = self.is_mod
            && !picture.files.contains_key(PALETTE)
            && !TITLE_SHEETS.contains(&picture.stem);
        let bytes = if picture.label().number.is_some() {
            source.sprite()?.write()
        } else if picture.is_sprite(bytes_of) {
            let cause =
                format!("a packed sprite is called NN-name, with a number; {SHIP_AS_SOURCE}");
            return Err(Fault::of(source.path, cause).into());
        } else if may_borrow {
            // It gets its colours in play. Any palette will do to find its faults.
            source.borrowed = Some(Palette::default());
            source.recoloured_sheet()?;
            picture.files.values().for_each(|path| self.copy(path));
            return Ok(());
        } else {
            source.sheet()?.write()
        };
        let bytes = bytes.map_err(|error| Fault::of(source.path, error))?;
        self.add(&picture.packed_name(), Ok(bytes));
        Ok(())
    }
}

fn read(picture: &PictureFiles<&Path>, dir: &Path) -> Result<PictureSource<'static>, Faults> {
    let mut errors = Faults::default();
    let files = picture.files.iter().filter_map(|(&name, &path)| {
        let bytes = errors.keep(path, folder::read(path))?.into();
        let path = path.into();
        Some((name.into(), SourceFile { path, bytes }))
    });
    let source = PictureSource {
        path: dir.join(picture.home),
        files: files.collect(),
        borrowed: None,
    };
    errors.finish(source)
}
