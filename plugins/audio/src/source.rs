//! A tune as a source for Bevy's audio. It is synthesised as it plays.

use std::sync::Arc;
use std::time::Duration;

use bevy::audio::{Decodable, Source};
use bevy::prelude::*;
use middlegate_sound::{SAMPLE_RATE, Samples, Tune};

/// A tune that an `AudioPlayer` can play.
#[derive(Asset, TypePath, Clone)]
pub struct TuneSource(pub Arc<Tune>);

pub struct Decoder(Samples);

impl Iterator for Decoder {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl Source for Decoder {
    fn current_frame_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> u16 {
        1
    }

    fn sample_rate(&self) -> u32 {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Decodable for TuneSource {
    type DecoderItem = f32;
    type Decoder = Decoder;

    fn decoder(&self) -> Decoder {
        Decoder(self.0.samples())
    }
}
