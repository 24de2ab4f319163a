//! `animation.toml`: the order in which a sprite shows its frames.

use middlegate_formats::{Cue, FormatError, Pick, Playlist, Pose, read_toml};
use serde::Deserialize;
use toml::Spanned;

use crate::Mistake;

/// A list that knows where it and its items stand in the file.
type List<T> = Spanned<Vec<Spanned<T>>>;

/// The lists as an `.anm` file stores them, unchecked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSource {
    stored: Vec<u8>,
}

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
pub(super) fn parse(text: &str, frames: usize) -> Result<Playlist, Mistake> {
    if let Ok(StoredSource { stored }) = read_toml(text.as_bytes()) {
        return Ok(Playlist::from_bytes(&stored));
    }
    let source: AnimationSource = read_toml(text.as_bytes())?;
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
    let cues = convert(text, &source.playlist, cue)?;
    let is_played = |number: usize| {
        cues.iter().any(|cue| match cue.sequence {
            Pick::Fixed(only) => number == usize::from(only),
            Pick::Random(last) => number <= usize::from(last),
        })
    };
    let sequences = (1..).zip(&source.sequences).map(|(number, poses)| {
        if poses.get_ref().is_empty() && !is_played(number) {
            return Ok(Vec::new());
        }
        convert(text, poses, pose)
    });
    Ok(Playlist {
        sequences: sequences.collect::<Result<_, _>>()?,
        cues,
    })
}

/// The text that [`parse`] reads as `playlist`.
pub(super) fn write(playlist: &Playlist, frames: usize) -> Result<String, FormatError> {
    let mut text = String::from(
        "# Each sequence is a list of [frame, delay]; 75 is about a second.\nsequences = [\n",
    );
    for (number, poses) in (1..).zip(&playlist.sequences) {
        let poses = Vec::from_iter(poses.iter().map(|pose| [pose.frame, pose.delay]));
        text += &format!("    {poses:?},  # {number}\n");
    }
    text += "]\n\n# Played in order, over and over. any_up_to picks a sequence at random.\nplaylist = [\n";
    for Cue { sequence, delay } in &playlist.cues {
        text += &match sequence {
            Pick::Fixed(number) => format!("    {{ sequence = {number}, rest = {delay} }},\n"),
            Pick::Random(number) => format!("    {{ any_up_to = {number}, rest = {delay} }},\n"),
        };
    }
    text += "]\n";
    if parse(&text, frames).is_err() {
        let stored = playlist.to_bytes()?;
        text = format!(
            "# These lists name frames or sequences that do not exist, so they are given as bytes.\nstored = {stored:?}\n"
        );
    }
    Ok(text)
}

/// Converts each item of a list that must not be empty, and finds the line of a bad one.
fn convert<S, T>(
    text: &str,
    list: &List<S>,
    item: impl Fn(&S) -> Result<T, String>,
) -> Result<Vec<T>, Mistake> {
    if list.get_ref().is_empty() {
        return Err(Mistake::at_offset(
            text,
            list.span().start,
            "this list is empty",
        ));
    }
    let located = |source: &Spanned<S>| {
        item(source.get_ref()).map_err(|cause| Mistake::at_offset(text, source.span().start, cause))
    };
    list.get_ref().iter().map(located).collect()
}
