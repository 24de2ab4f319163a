//! The order in which an animation shows its frames.

use crate::FormatError;
use crate::bytes::{push_list, split_lists};

const RANDOM: u8 = 0x80;

/// Which sequences an animation plays, and their frames.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Playlist {
    /// Played in order, over and over.
    pub cues: Vec<Cue>,
    /// The sequences. Cues number them from 1.
    pub sequences: Vec<Vec<Pose>>,
}

/// One entry of a playlist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    /// The sequence to play.
    pub sequence: Pick,
    /// The rest after it.
    pub delay: u8,
}

/// How a cue names its sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// This one, counting from 1.
    Fixed(u8),
    /// Any from 1 up to this one.
    Random(u8),
}

/// One step of a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    /// The frame to show; an unknown one means frame 0.
    pub frame: u8,
    /// How long it stays.
    pub delay: u8,
}

impl Playlist {
    /// Parses the lists as an `.anm` file stores them: cues, then sequences, each a run of
    /// pairs ended by `FF`. Half a pair is ignored.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut lists = split_lists(bytes).map(|list| list.as_chunks().0.iter());
        let cue = |&[pick, delay]: &[u8; 2]| Cue {
            sequence: pick
                .checked_sub(RANDOM)
                .map_or(Pick::Fixed(pick), Pick::Random),
            delay,
        };
        let pose = |&[frame, delay]: &[u8; 2]| Pose { frame, delay };
        Self {
            cues: lists.next().unwrap_or_default().map(cue).collect(),
            sequences: lists.map(|list| list.map(pose).collect()).collect(),
        }
    }

    /// The inverse of [`Self::from_bytes`].
    pub fn to_bytes(&self) -> Result<Vec<u8>, FormatError> {
        let mut cues = Vec::new();
        for cue in &self.cues {
            let (number, flag) = match cue.sequence {
                Pick::Fixed(number) => (number, 0),
                Pick::Random(number) => (number, RANDOM),
            };
            if number >= RANDOM {
                return Err(FormatError::DoesNotFit(format!(
                    "the playlist names sequence {number}; the file holds at most 127"
                )));
            }
            cues.extend([number | flag, cue.delay]);
        }
        let mut out = Vec::new();
        push_list(&mut out, &cues, "the playlist")?;
        for (number, poses) in (1..).zip(&self.sequences) {
            let list: Vec<u8> = poses
                .iter()
                .flat_map(|pose| [pose.frame, pose.delay])
                .collect();
            push_list(&mut out, &list, format_args!("sequence {number}"))?;
        }
        Ok(out)
    }

    /// The sequence with this number, counting from 1.
    pub fn sequence(&self, number: u8) -> Option<&[Pose]> {
        Some(self.sequences.get(usize::from(number).checked_sub(1)?)?)
    }
}
