//! `animation.toml`: the order in which a sprite shows its frames.

use middlegate_formats::{Cue, Pick, Playlist, Pose};
use serde::Deserialize;
use toml::Spanned;

use crate::Fault;

/// A list that knows where it and its items stand in the file.
type List<T> = Spanned<Vec<Spanned<T>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AnimationSource {
    sequences: Vec<List<(u8, u8)>>,
    playlist: List<CueSource>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CueSource {
    sequence: Option<u8>,
    any_up_to: Option<u8>,
    #[serde(default)]
    rest: u8,
}

/// Shows frame 0 for ever.
pub(super) fn still() -> Playlist {
    Playlist {
        cues: vec![Cue {
            sequence: Pick::Fixed(1),
            delay: 0,
        }],
        sequences: vec![vec![Pose {
            frame: 0,
            delay: 100,
        }]],
    }
}

/// Reads the playlist of a sprite that has `frames` frames.
pub(super) fn parse(text: &str, frames: usize) -> Result<Playlist, Fault> {
    let source: AnimationSource = toml::from_str(text).map_err(|error| {
        Fault::at_offset(
            text,
            error.span().unwrap_or_default().start,
            error.message(),
        )
    })?;
    let count = source.sequences.len();
    let pose = |&(frame, delay): &(u8, u8)| {
        if usize::from(frame) < frames {
            Ok(Pose { frame, delay })
        } else {
            Err(format!(
                "there is no frame {frame}: the last is {}.png",
                frames - 1
            ))
        }
    };
    let cue = |source: &CueSource| {
        let (number, sequence) = match (source.sequence, source.any_up_to) {
            (Some(number), None) => (number, Pick::Fixed(number)),
            (None, Some(number)) => (number, Pick::Random(number)),
            _ => return Err("an entry needs either `sequence` or `any_up_to`".into()),
        };
        if (1..=count).contains(&number.into()) {
            Ok(Cue {
                sequence,
                delay: source.rest,
            })
        } else {
            Err(format!(
                "there is no sequence {number}: they count from 1, and the file has {count}"
            ))
        }
    };
    let sequences = source
        .sequences
        .iter()
        .map(|poses| convert(text, poses, pose));
    Ok(Playlist {
        sequences: sequences.collect::<Result<_, _>>()?,
        cues: convert(text, &source.playlist, cue)?,
    })
}

/// Converts each item of a list that must not be empty, and finds the line of a bad one.
fn convert<S, T>(
    text: &str,
    list: &List<S>,
    item: impl Fn(&S) -> Result<T, String>,
) -> Result<Vec<T>, Fault> {
    if list.get_ref().is_empty() {
        return Err(Fault::at_offset(
            text,
            list.span().start,
            "this list is empty",
        ));
    }
    let located = |source: &Spanned<S>| {
        item(source.get_ref()).map_err(|cause| Fault::at_offset(text, source.span().start, cause))
    };
    list.get_ref().iter().map(located).collect()
}
