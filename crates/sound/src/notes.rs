//! Reads the notes, rests, ties and bar lines of one voice.

use crate::tune::Note;
use crate::{Cause, SAMPLE_RATE, Tune};

/// Ticks in a whole note: every length, dotted or not, is a whole number of them.
const WHOLE: u32 = 384;
const QUARTER: u32 = WHOLE / 4;
const DIVISIONS: [u32; 12] = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64];

/// The tempo and metre that all voices keep.
#[derive(Clone, Copy)]
pub(crate) struct Timing {
    /// Quarter notes a minute.
    pub tempo: u32,
    /// Ticks in a bar.
    pub bar: u32,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            tempo: 120,
            bar: WHOLE,
        }
    }
}

impl Timing {
    /// Counted from the start each time, so that rounding never pulls the voices apart.
    fn sample_at(self, tick: u32) -> u32 {
        (u64::from(tick) * u64::from(60 * SAMPLE_RATE) / u64::from(self.tempo * QUARTER)) as u32
    }
}

/// One voice's notes so far.
pub(crate) struct Stave {
    pub notes: Vec<Note>,
    /// The sample at which the last note or rest ends.
    pub end: u32,
    ticks: u32,
    bars: u32,
    /// The octave and length carry over to notes that do not give their own.
    octave: i32,
    length: u32,
}

impl Stave {
    pub fn new() -> Self {
        Self {
            notes: Vec::new(),
            end: 0,
            ticks: 0,
            bars: 0,
            octave: 4,
            length: QUARTER,
        }
    }

    /// Adds one word of a line of notes.
    pub fn write(&mut self, word: &str, timing: Timing) -> Result<(), Cause> {
        if word == "|" {
            return self.close_bar(timing);
        }
        let mut sound = word;
        if let Some((before, length)) = word.split_once('/') {
            sound = before;
            self.length = ticks_of(length).ok_or_else(|| {
                Cause::expected(
                    format!("a length from {DIVISIONS:?}, with at most one dot"),
                    word,
                )
            })?;
        }
        self.ticks += self.length;
        let (start, end) = (self.end, timing.sample_at(self.ticks));
        if end > Tune::MAX_SECONDS * SAMPLE_RATE {
            return Err(Cause::TooLong);
        }
        self.end = end;
        match sound {
            "r" => {}
            "~" => {
                let tied = self.notes.last_mut().filter(|note| note.end == start);
                tied.ok_or(Cause::NothingToTie)?.end = end;
            }
            _ => {
                let hertz = self.pitch(sound).ok_or_else(|| {
                    Cause::expected(
                        "a note such as c4, f#5/8 or bb3/2. in octaves 1 to 7, or r, ~ or |",
                        word,
                    )
                })?;
                self.notes.push(Note { start, end, hertz });
            }
        }
        Ok(())
    }

    fn close_bar(&mut self, timing: Timing) -> Result<(), Cause> {
        self.bars += 1;
        let due = self.bars * timing.bar;
        if self.ticks != due {
            return Err(Cause::BarLength {
                bar: self.bars,
                long: self.ticks > due,
            });
        }
        Ok(())
    }

    fn pitch(&mut self, name: &str) -> Option<f32> {
        let (letter, rest) = name.as_bytes().split_first()?;
        let natural = b"c d ef g a b".iter().position(|key| key == letter)? as i32;
        let (semitone, octave) = match rest {
            [b'#', octave @ ..] => (natural + 1, octave),
            [b'b', octave @ ..] => (natural - 1, octave),
            octave => (natural, octave),
        };
        match octave {
            [] => {}
            [digit @ b'1'..=b'7'] => self.octave = (digit - b'0').into(),
            _ => return None,
        }
        let above_a4 = (self.octave - 4) * 12 + semitone - 9;
        Some(440.0 * (above_a4 as f32 / 12.0).exp2())
    }
}

/// The ticks in a length such as `8` or `4.`.
fn ticks_of(length: &str) -> Option<u32> {
    let (division, halves) = length
        .strip_suffix('.')
        .map_or((length, 2), |plain| (plain, 3));
    let division = division
        .parse()
        .ok()
        .filter(|division| DIVISIONS.contains(division))?;
    Some(WHOLE / division * halves / 2)
}

/// The ticks in a bar of a metre such as `3/4`.
pub(crate) fn bar_of(metre: &str) -> Option<u32> {
    let (beats, beat) = metre.split_once('/')?;
    Some(
        beats
            .parse()
            .ok()
            .filter(|beats: &u32| (1..=32).contains(beats))?
            * ticks_of(beat)?,
    )
}
