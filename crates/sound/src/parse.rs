//! Reads a tune's lines: settings, voices and notes.

use std::ops::RangeInclusive;

use crate::instrument::{Instrument, Wave};
use crate::notes::{Stave, Timing, bar_of};
use crate::tune::Voice;
use crate::{Cause, Tune, TuneError, samples_in};

pub(crate) fn parse(text: &str) -> Result<Tune, TuneError> {
    let mut score = Score::default();
    let mut line = 1;
    for (number, content) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        line = number;
        let content = content.to_lowercase();
        // Inside a word, `#` is a sharp.
        let words = content
            .split_whitespace()
            .take_while(|word| !word.starts_with('#'));
        score
            .read_line(words)
            .map_err(|cause| TuneError { line, cause })?;
    }
    score.finish().map_err(|cause| TuneError { line, cause })
}

struct Part {
    name: String,
    instrument: Instrument,
    stave: Stave,
}

#[derive(Default)]
struct Score {
    parts: Vec<Part>,
    timing: Timing,
    /// Milliseconds.
    echo: u32,
    looping: bool,
}

impl Score {
    fn read_line<'a>(&mut self, mut words: impl Iterator<Item = &'a str>) -> Result<(), Cause> {
        let Some(first) = words.next() else {
            return Ok(());
        };
        if let Some(name) = first.strip_suffix(':') {
            let part = self.parts.iter_mut().find(|part| part.name == name);
            let part =
                part.ok_or_else(|| Cause::expected("the name of a voice declared above", name))?;
            return words.try_for_each(|word| part.stave.write(word, self.timing));
        }
        let mut next = || words.next().unwrap_or_default();
        match first {
            "tempo" | "metre" if self.length() > 0 => return Err(Cause::LateSetting(first.into())),
            "tempo" => self.timing.tempo = number(first, 20..=400, next())?,
            "metre" => {
                let metre = next();
                self.timing.bar =
                    bar_of(metre).ok_or_else(|| Cause::expected("a metre such as 3/4", metre))?;
            }
            "echo" => self.echo = number(first, 0..=1000, next())?,
            "loop" => self.looping = true,
            "voice" => self.declare_voice(&mut next)?,
            _ => {
                let wanted =
                    "tempo, metre, echo, loop, voice, or a voice's name with a colon and a space";
                return Err(Cause::expected(wanted, first));
            }
        }
        match next() {
            "" => Ok(()),
            extra => Err(Cause::expected("the end of the line", extra)),
        }
    }

    /// `next` gives the line's words, and then empty ones.
    fn declare_voice<'a>(&mut self, mut next: impl FnMut() -> &'a str) -> Result<(), Cause> {
        let name = next();
        if name.is_empty() || name.contains(':') {
            return Err(Cause::expected("a name for the voice, with no colon", name));
        }
        if self.parts.iter().any(|part| part.name == name) {
            return Err(Cause::DuplicateVoice(name.into()));
        }
        if self.parts.len() == Tune::MAX_VOICES {
            return Err(Cause::TooManyVoices);
        }
        let mut instrument = Instrument::new(wave(next())?);
        loop {
            let setting = next();
            let (field, range) = match setting {
                "" => break,
                "volume" => (&mut instrument.volume, 0..=100),
                "attack" => (&mut instrument.attack, 2..=10_000),
                "decay" => (&mut instrument.decay, 2..=10_000),
                "sustain" => (&mut instrument.sustain, 0..=100),
                "release" => (&mut instrument.release, 2..=10_000),
                "vibrato" => (&mut instrument.vibrato, 0..=200),
                _ => {
                    let wanted = "volume, attack, decay, sustain, release or vibrato";
                    return Err(Cause::expected(wanted, setting));
                }
            };
            *field = number(setting, range, next())?;
        }
        self.parts.push(Part {
            name: name.into(),
            instrument,
            stave: Stave::new(),
        });
        Ok(())
    }

    fn length(&self) -> u32 {
        self.parts
            .iter()
            .map(|part| part.stave.end)
            .max()
            .unwrap_or(0)
    }

    fn finish(self) -> Result<Tune, Cause> {
        let length = self.length();
        if length == 0 {
            return Err(Cause::Empty);
        }
        let voices = self.parts.into_iter().map(|part| Voice {
            instrument: part.instrument,
            notes: part.stave.notes,
        });
        Ok(Tune {
            voices: voices.collect(),
            length,
            echo: samples_in(self.echo),
            looping: self.looping,
        })
    }
}

fn wave(word: &str) -> Result<Wave, Cause> {
    let named = Wave::NAMED.into_iter().find(|(name, _)| *name == word);
    named.map(|(_, wave)| wave).ok_or_else(|| {
        let names = Wave::NAMED.map(|(name, _)| name).join(", ");
        Cause::expected(format!("a waveform ({names})"), word)
    })
}

fn number(setting: &str, range: RangeInclusive<u32>, word: &str) -> Result<u32, Cause> {
    word.parse()
        .ok()
        .filter(|number| range.contains(number))
        .ok_or_else(|| {
            let (least, most) = range.into_inner();
            Cause::expected(
                format!("a whole number from {least} to {most} for `{setting}`"),
                word,
            )
        })
}
