//! How a voice sounds: its waveform and its envelope.

use std::f32::consts::TAU;

use crate::{SAMPLE_RATE, samples_in};

/// The shape of a voice's wave.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Wave {
    /// A pitched wave, as the strengths of its harmonics from the first upwards.
    Harmonics(&'static [f32]),
    /// A hiss or a rumble, brighter for higher notes.
    Noise,
}

impl Wave {
    /// The waves by name. Their upper harmonics are weaker than the textbook's, for a mellow tone.
    pub const NAMED: [(&str, Self); 6] = [
        ("sine", Self::Harmonics(&[1.0])),
        ("triangle", Self::Harmonics(&[1.0, 0.0, -0.11, 0.0, 0.04])),
        (
            "square",
            Self::Harmonics(&[1.0, 0.0, 0.3, 0.0, 0.13, 0.0, 0.05]),
        ),
        (
            "saw",
            Self::Harmonics(&[1.0, 0.45, 0.26, 0.16, 0.1, 0.06, 0.03, 0.015]),
        ),
        (
            "bell",
            Self::Harmonics(&[1.0, 0.3, 0.05, -0.18, 0.0, 0.0, 0.0, 0.03]),
        ),
        ("noise", Self::Noise),
    ];
}

/// Points in one cycle of a pitched wave.
const CYCLE_POINTS: usize = 512;
/// Points of noise: enough that the ear does not hear them repeat.
const NOISE_POINTS: usize = 16_384;
/// Points of noise that pass in one period of the note's pitch.
const NOISE_POINTS_PER_PERIOD: f32 = 4.0;

/// A wave worked out in advance, peaking at 1.
#[derive(Clone, Debug)]
pub(crate) struct WaveTable {
    points: Vec<f32>,
    /// Points that pass in one sample, for each hertz.
    speed: f32,
    position: f32,
}

impl WaveTable {
    /// Leaves out the harmonics that the sample rate cannot carry at `highest` hertz.
    pub fn new(wave: Wave, highest: f32) -> Self {
        let (mut points, per_period): (Vec<f32>, _) = match wave {
            Wave::Harmonics(strengths) => {
                let carried = (SAMPLE_RATE as f32 / 2.0 / highest) as usize;
                let point = |index: usize| {
                    let angle = TAU * index as f32 / CYCLE_POINTS as f32;
                    (1_u8..)
                        .zip(strengths)
                        .take(carried)
                        .map(|(n, strength)| strength * (angle * f32::from(n)).sin())
                        .sum()
                };
                ((0..CYCLE_POINTS).map(point).collect(), CYCLE_POINTS as f32)
            }
            Wave::Noise => {
                let mut state = 1_u32;
                let point = |_| {
                    state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                    state.cast_signed() as f32
                };
                (
                    (0..NOISE_POINTS).map(point).collect(),
                    NOISE_POINTS_PER_PERIOD,
                )
            }
        };
        let peak = points.iter().fold(0.0, |peak, point| point.abs().max(peak));
        points.iter_mut().for_each(|point| *point /= peak);
        // The first point again, so that there is always a next one to blend with.
        points.push(points[0]);
        Self {
            points,
            speed: per_period / SAMPLE_RATE as f32,
            position: 0.0,
        }
    }

    /// The next sample, at a pitch of `hertz`.
    pub fn advance(&mut self, hertz: f32) -> f32 {
        let index = self.position as usize;
        let (from, to) = (self.points[index], self.points[index + 1]);
        let sample = from + (to - from) * (self.position - index as f32);
        let length = (self.points.len() - 1) as f32;
        self.position += hertz * self.speed;
        if self.position >= length {
            self.position -= length;
        }
        sample
    }
}

/// A voice's settings, in the units of the notation.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Instrument {
    pub wave: Wave,
    /// Per cent of full scale.
    pub volume: u32,
    /// Milliseconds to rise from silence.
    pub attack: u32,
    /// Milliseconds to fall most of the way to the sustained level.
    pub decay: u32,
    /// Per cent of the peak.
    pub sustain: u32,
    /// Milliseconds to fall silent, at the end of the note's own length.
    pub release: u32,
    /// Hundredths of a semitone, either way.
    pub vibrato: u32,
}

impl Instrument {
    pub fn new(wave: Wave) -> Self {
        Self {
            wave,
            volume: 25,
            attack: 8,
            decay: 300,
            sustain: 60,
            release: 40,
            vibrato: 0,
        }
    }

    /// What the level above the sustained one is multiplied by at each sample.
    pub fn decay_factor(&self) -> f32 {
        // Three time constants leave a twentieth.
        (-3.0 / samples_in(self.decay) as f32).exp()
    }

    /// The level, from 0 to 1, at `age` in a note of `length` samples, where the decay has
    /// `undecayed` left. Every note starts and ends at 0, so none can click.
    pub fn envelope(&self, age: u32, length: u32, undecayed: f32) -> f32 {
        let ramp = |distance: u32, milliseconds| {
            (distance as f32 / samples_in(milliseconds).min(length / 2) as f32).min(1.0)
        };
        let sustain = self.sustain as f32 / 100.0;
        ramp(age, self.attack)
            * ramp(length - age, self.release)
            * (sustain + (1.0 - sustain) * undecayed)
    }

    /// What the pitch is multiplied by at `age`. Vibrato grows as a note is held, like a singer's.
    pub fn bend(&self, age: u32) -> f32 {
        const WAVERS_A_SECOND: f32 = 5.5;
        const SECONDS_TO_GROW: f32 = 0.4;
        const CENT: f32 = std::f32::consts::LN_2 / 1200.0;
        if self.vibrato == 0 {
            return 1.0;
        }
        let seconds = age as f32 / SAMPLE_RATE as f32;
        let depth = self.vibrato as f32 * CENT * (seconds / SECONDS_TO_GROW).min(1.0);
        1.0 + depth * (TAU * WAVERS_A_SECOND * seconds).sin()
    }
}
