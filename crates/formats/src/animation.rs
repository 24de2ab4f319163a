//! `.anm` files: a picture, patches that animate it, and the order to show them in.

use std::io::Read;

use crate::bytes::{END, check_size, narrow};
use crate::sheet::check_frames;
use crate::{FormatError, Frame, Palette, Playlist, Sheet};

const RECTANGLE_TABLE: usize = 4 * Animation::MAX_FRAMES;

/// The part of an animation's first frame that a later frame replaces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rectangle {
    /// The left edge.
    pub x: u8,
    /// The top edge.
    pub y: u8,
    /// Width in pixels.
    pub width: u8,
    /// Height in pixels.
    pub height: u8,
}

/// The content of an `.anm` file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Animation {
    /// The frames as stored: the whole first picture, then patches. See [`Self::compose`].
    pub sheet: Sheet,
    /// Where each stored frame goes.
    pub rectangles: Vec<Rectangle>,
    /// The order of play.
    pub playlist: Playlist,
}

impl Animation {
    /// The most frames that a file holds.
    pub const MAX_FRAMES: usize = 12;

    /// Builds an animation from whole pictures of one size, storing only what each changes.
    pub fn from_frames(
        frames: &[Frame],
        palette: Palette,
        playlist: Playlist,
    ) -> Result<Self, FormatError> {
        check_frames(frames)?;
        check_count(frames.len())?;
        let first = &frames[0];
        let whole = Rectangle {
            width: narrow(first.width, "an animation's width")?,
            height: narrow(first.height, "an animation's height")?,
            ..Rectangle::default()
        };
        let mut rectangles = vec![whole];
        for (index, frame) in frames.iter().enumerate().skip(1) {
            if (frame.width, frame.height) != (first.width, first.height) {
                return Err(FormatError::DoesNotFit(format!(
                    "frame {index} is {}x{}, but the first is {}x{}",
                    frame.width, frame.height, first.width, first.height
                )));
            }
            rectangles.push(difference(first, frame));
        }
        let patches = frames
            .iter()
            .zip(&rectangles)
            .map(|(frame, &area)| crop(frame, area));
        Ok(Self {
            sheet: Sheet::new(patches.collect(), palette),
            rectangles,
            playlist,
        })
    }

    /// How many frames there are.
    pub fn frame_count(&self) -> usize {
        self.sheet.frames.len()
    }

    /// The whole, masked picture of frame `index`. An unknown frame yields frame 0, and a patch
    /// that sticks out is clipped.
    pub fn compose(&self, index: usize) -> Frame {
        self.patch(
            self.sheet.frames.first().cloned().unwrap_or_default(),
            index,
        )
    }

    /// As [`Self::compose`], but no wider or taller than `side`: the top left corner.
    pub fn compose_corner(&self, index: usize, side: u8) -> Frame {
        let corner = self.sheet.frames.first().map(|first| {
            let [width, height] = [first.width, first.height].map(|it| it.min(side.into()) as u8);
            crop(
                first,
                Rectangle {
                    x: 0,
                    y: 0,
                    width,
                    height,
                },
            )
        });
        self.patch(corner.unwrap_or_default(), index)
    }

    /// Turns the first frame into frame `index`.
    fn patch(&self, mut picture: Frame, index: usize) -> Frame {
        picture.masked = true;
        if index > 0
            && let Some(patch) = self.sheet.frames.get(index)
            && let Some(area) = self.rectangles.get(index)
        {
            let rows = picture
                .pens
                .chunks_exact_mut(usize::from(picture.width).max(1));
            for (row, source) in rows
                .skip(area.y.into())
                .take(area.height.into())
                .zip(patch.rows())
            {
                let target = row.get_mut(area.x.into()..).unwrap_or_default();
                let width = target.len().min(source.len()).min(area.width.into());
                target[..width].copy_from_slice(&source[..width]);
            }
        }
        picture
    }

    /// Decodes an `.anm` file.
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        check_size(bytes)?;
        let truncated = |part: &str| FormatError::Truncated(part.into());
        let Some((table, [length, rest @ ..])) = bytes.split_at_checked(RECTANGLE_TABLE) else {
            return Err(truncated("the header"));
        };
        // The length counts its own byte.
        let length = length
            .checked_sub(1)
            .ok_or_else(|| FormatError::Damaged("its playlist has no length".into()))?;
        let Some((lists, sheet @ [_, ..])) = rest.split_at_checked(length.into()) else {
            return Err(truncated("the playlist"));
        };
        let sheet = Sheet::read(sheet)?;
        check_count(sheet.frames.len())?;
        let rectangles =
            table.as_chunks().0[..sheet.frames.len()]
                .iter()
                .map(|&[x, y, width, height]| Rectangle {
                    x,
                    y,
                    width,
                    height,
                });
        Ok(Self {
            rectangles: rectangles.collect(),
            playlist: Playlist::from_bytes(lists),
            sheet,
        })
    }

    /// As [`Sheet::measure`], for an `.anm` file.
    pub fn measure(mut file: impl Read) -> Option<Vec<usize>> {
        let mut head = [0; RECTANGLE_TABLE + 1];
        file.read_exact(&mut head).ok()?;
        let lists = head[RECTANGLE_TABLE].checked_sub(1)?;
        file.read_exact(&mut vec![0; lists.into()]).ok()?;
        Sheet::measure(file)
    }

    /// Encodes an `.anm` file.
    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        check_count(self.frame_count())?;
        if self.rectangles.len() != self.frame_count() {
            return Err(FormatError::DoesNotFit(
                "an animation needs one rectangle for each frame".into(),
            ));
        }
        let mut out = Vec::new();
        for area in &self.rectangles {
            out.extend([area.x, area.y, area.width, area.height]);
        }
        out.resize(RECTANGLE_TABLE, END);
        let mut lists = self.playlist.to_bytes()?;
        // A full playlist is read without its last end mark, so it is written so too.
        if lists.len() == usize::from(u8::MAX) && !lists.ends_with(&[END, END]) {
            lists.pop();
        }
        out.push(narrow(
            lists.len() + 1,
            "the size in bytes of the playlist and its sequences",
        )?);
        out.extend(lists);
        out.extend(self.sheet.write()?);
        check_size(&out)?;
        Ok(out)
    }
}

fn check_count(frames: usize) -> Result<(), FormatError> {
    if frames > Animation::MAX_FRAMES {
        return Err(FormatError::DoesNotFit(format!(
            "the animation has {frames} frames; the format holds at most {}",
            Animation::MAX_FRAMES
        )));
    }
    Ok(())
}

/// The smallest rectangle that covers every change, for frames of at most 255×255.
fn difference(before: &Frame, after: &Frame) -> Rectangle {
    let (mut left, mut top, mut right, mut bottom) = (u8::MAX, u8::MAX, 0, 0);
    for (y, (old, new)) in (0..=u8::MAX).zip(before.rows().zip(after.rows())) {
        for (x, _) in (0..=u8::MAX)
            .zip(old.iter().zip(new))
            .filter(|(_, (old, new))| old != new)
        {
            (left, top) = (left.min(x), top.min(y));
            (right, bottom) = (right.max(x + 1), y + 1);
        }
    }
    let (x, y) = (left.min(right), top.min(bottom));
    Rectangle {
        x,
        y,
        width: right - x,
        height: bottom - y,
    }
}

fn crop(frame: &Frame, area: Rectangle) -> Frame {
    let rows = frame.rows().skip(area.y.into()).take(area.height.into());
    let rows = Vec::from_iter(rows.map(|row| &row[area.x.into()..][..area.width.into()]));
    Frame {
        width: area.width.into(),
        height: area.height.into(),
        masked: false,
        pens: rows.concat(),
    }
}
