//! `MONSTERS.16` and `MONSTERS.4`: a packed segment for each monster or sign, numbered from 1 as
//! the Amiga's files are. Each holds a count, the frames' offsets, the playlist, and for each frame
//! a rectangle and runs of pixels.

use middlegate_formats::{
    Animation, Cue, FormatError, Frame, Palette, Pick, Playlist, Pose, Rectangle, Sheet,
};

use super::colours::Mode;
use super::frames::placed;
use super::packing::{MAX_RECORD, index, number_at, unpack};
use super::sheet::COUNT;

/// The width and height of a sprite.
const SIZE: (u8, u8) = (84, 86);
/// Ends each list of a playlist. An empty list ends them all.
pub(crate) const END: u8 = 0xFF;

/// The number of each picture, and where it begins. To save room the release leaves some out, and
/// shows the next in their place.
pub(super) fn list(bytes: &[u8]) -> Result<Vec<(u8, usize)>, FormatError> {
    let starts = index::<4>(bytes)?;
    let next = (0..starts.len()).map_while(|slot| starts[slot..].iter().find_map(|&start| start));
    Ok((1..=u8::MAX).zip(next).collect())
}

/// The picture that begins at `start`.
pub(super) fn read(
    bytes: &[u8],
    start: usize,
    mode: Mode,
    palette: Palette,
) -> Result<Animation, FormatError> {
    let bytes = &unpack(bytes, start, MAX_RECORD)?;
    let count = number_at::<1>(bytes, 0).ok_or(FormatError::Empty)? & COUNT;
    let stored = (0..count.min(Animation::MAX_FRAMES)).map(|index| {
        number_at::<2>(bytes, 2 + 2 * index)
            .and_then(|start| frame(bytes.get(start..)?, mode))
            .ok_or_else(|| FormatError::Truncated(format!("frame {index}")))
    });
    let (mut rectangles, mut frames): (Vec<_>, Vec<_>) = stored.collect::<Result<_, _>>()?;
    let (Some(area), Some(first)) = (rectangles.first_mut(), frames.first_mut()) else {
        return Err(FormatError::Damaged("it lists no frames".into()));
    };
    let (width, height) = SIZE;
    *first = placed(
        first,
        (area.x.into(), area.y.into()),
        (width.into(), height.into()),
    );
    *area = Rectangle {
        width,
        height,
        ..Rectangle::default()
    };
    let lists = number_at::<2>(bytes, 2).and_then(|end| bytes.get(2 + 2 * count..end));
    Ok(Animation {
        sheet: Sheet::new(frames, palette),
        rectangles,
        playlist: playlist(lists.unwrap_or_default()),
    })
}

/// Each byte is a run: its length less one, then its colour's code. Runs cross rows.
fn frame(bytes: &[u8], mode: Mode) -> Option<(Rectangle, Frame)> {
    let (&[x, y, width, height], runs) = bytes.split_first_chunk()?;
    let (size, colours) = (
        usize::from(width) * usize::from(height),
        mode.monster_pens(),
    );
    let (mut pens, mut runs) = (Vec::new(), runs.iter());
    while pens.len() < size {
        let run = usize::from(*runs.next()?);
        pens.resize(size.min(pens.len() + (run >> 4) + 1), colours[run & 15]);
    }
    let frame = Frame {
        width: width.into(),
        height: height.into(),
        masked: false,
        pens,
    };
    let area = Rectangle {
        x,
        y,
        width,
        height,
    };
    Some((area, frame))
}

/// The lists are the Amiga's. One that stands alone can name no sequence, so it is one itself.
fn playlist(lists: &[u8]) -> Playlist {
    let end = lists.windows(2).position(|pair| pair == [END; 2]);
    let lists = &lists[..end.unwrap_or(lists.len())];
    if lists.is_empty() || lists.contains(&END) {
        return Playlist::from_bytes(lists);
    }
    let poses = lists.as_chunks().0.iter();
    Playlist {
        cues: vec![Cue {
            sequence: Pick::Fixed(1),
            delay: 0,
        }],
        sequences: vec![poses.map(|&[frame, delay]| Pose { frame, delay }).collect()],
    }
}
