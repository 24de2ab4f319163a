//! Turns a tune into samples, one at a time.

use crate::Tune;
use crate::instrument::WaveTable;
use crate::tune::Voice;

/// How loud each echo is, against the sound itself.
pub(crate) const ECHO_LEVELS: [f32; 3] = [0.25, 0.1, 0.04];

/// A tune as mono samples from -1 to 1, at [`SAMPLE_RATE`](crate::SAMPLE_RATE).
/// It never ends if the tune loops, and allocates nothing as it plays.
#[derive(Clone, Debug)]
pub struct Samples {
    tune: Tune,
    players: Vec<Player>,
    echo: Echo,
    now: u32,
}

impl Samples {
    pub(crate) fn new(tune: Tune) -> Self {
        // If every voice and echo could together pass full scale, turn them all down.
        let echoes: f32 = if tune.echo == 0 {
            0.0
        } else {
            ECHO_LEVELS.iter().sum()
        };
        let volumes: u32 = tune
            .voices
            .iter()
            .map(|voice| voice.instrument.volume)
            .sum();
        let full_scale = (volumes as f32 * (1.0 + echoes)).max(100.0);
        Self {
            players: tune
                .voices
                .iter()
                .map(|voice| Player::new(voice, full_scale))
                .collect(),
            echo: Echo::new(tune.echo as usize),
            now: 0,
            tune,
        }
    }
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.now == self.tune.sample_count() {
            if !self.tune.looping {
                return None;
            }
            self.now = 0;
            self.players.iter_mut().for_each(|player| player.note = 0);
        }
        let playing = self.players.iter_mut().zip(self.tune.voices.iter());
        let dry = playing
            .map(|(player, voice)| player.play(voice, self.now))
            .sum();
        self.now += 1;
        Some(self.echo.add_to(dry))
    }
}

/// How far one voice has got.
#[derive(Clone, Debug)]
struct Player {
    table: WaveTable,
    gain: f32,
    decay_factor: f32,
    undecayed: f32,
    /// The note that is sounding or comes next.
    note: usize,
}

impl Player {
    fn new(voice: &Voice, full_scale: f32) -> Self {
        let highest = voice
            .notes
            .iter()
            .map(|note| note.hertz)
            .fold(1.0, f32::max);
        Self {
            table: WaveTable::new(voice.instrument.wave, highest),
            gain: voice.instrument.volume as f32 / full_scale,
            decay_factor: voice.instrument.decay_factor(),
            undecayed: 1.0,
            note: 0,
        }
    }

    fn play(&mut self, Voice { instrument, notes }: &Voice, now: u32) -> f32 {
        /// The decay stops here, short of the subnormal numbers that slow a processor down.
        const INAUDIBLE: f32 = 1e-6;

        let Some(note) = notes.get(self.note).filter(|note| note.start <= now) else {
            return 0.0;
        };
        let age = now - note.start;
        self.undecayed = match age {
            0 => 1.0,
            _ => (self.undecayed * self.decay_factor).max(INAUDIBLE),
        };
        if now + 1 == note.end {
            self.note += 1;
        }
        let level = instrument.envelope(age, note.end - note.start, self.undecayed);
        self.gain * level * self.table.advance(note.hertz * instrument.bend(age))
    }
}

/// Echoes that are still to come, in a ring.
#[derive(Clone, Debug)]
struct Echo {
    /// For each sample of the delay, the sound one, two and three delays ago.
    past: Vec<[f32; ECHO_LEVELS.len()]>,
    position: usize,
}

impl Echo {
    fn new(delay: usize) -> Self {
        Self {
            past: vec![Default::default(); delay],
            position: 0,
        }
    }

    fn add_to(&mut self, dry: f32) -> f32 {
        let Some(past) = self.past.get_mut(self.position) else {
            return dry;
        };
        let wet: f32 = past
            .iter()
            .zip(ECHO_LEVELS)
            .map(|(sample, level)| sample * level)
            .sum();
        *past = [dry, past[0], past[1]];
        self.position = (self.position + 1) % self.past.len();
        dry + wet
    }
}
