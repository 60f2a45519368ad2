//! Songs and sound effects written as notes, and the small synthesiser that plays them.
//!
//! A [`Score`] is read (`notation`), checked and laid out in time (`arrangement`), sounded note by note
//! (`instrument`, `synth`) and mixed (`mix`, `reverb`). The same score always gives the same samples.

mod arrangement;
mod instrument;
mod mix;
mod notation;
mod reverb;
mod synth;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use arrangement::Arrangement;
use instrument::Instrument;

/// Samples per second of everything rendered.
pub(crate) const SAMPLE_RATE: u32 = 32_000;

/// What a flawed score renders as: a moment of silence, since an audio player cannot loop nothing.
const SILENT_SAMPLES: usize = SAMPLE_RATE as usize / 10;

/// A piece of background music, played in a loop.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Song {
    pub(crate) name: String,
    /// An OGG or WAV file in a mod's `audio` folder. It wins over the score.
    #[serde(default)]
    pub(crate) file: Option<String>,
    #[serde(default)]
    pub(crate) score: Option<Score>,
}

/// A sound effect, played once.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sound {
    /// An OGG or WAV file in a mod's `audio` folder. It wins over the score.
    #[serde(default)]
    pub(crate) file: Option<String>,
    #[serde(default)]
    pub(crate) score: Option<Score>,
    /// Decibels, for whoever plays the sound to apply: rendering leaves it out.
    #[serde(default)]
    pub(crate) volume: f32,
}

/// Music as a modder writes it. The top of `songs.ron` teaches the notation.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Score {
    /// Beats per minute.
    tempo: f32,
    /// Beats in a bar.
    #[serde(default = "common_time")]
    beats: u32,
    /// How late the second half of each beat comes, from 0 (straight) to 1 (a triplet shuffle).
    #[serde(default)]
    swing: f32,
    /// How much the room echoes, from 0 to 1.
    #[serde(default)]
    reverb: f32,
    voices: Vec<Voice>,
}

fn common_time() -> u32 {
    4
}

/// One instrument's part in a score.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Voice {
    instrument: Instrument,
    /// Decibels against the other voices.
    #[serde(default)]
    volume: f32,
    notes: String,
}

/// Something wrong with a score.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Flaw {
    /// Field names and list indices from the score down, such as `voices`, `0`, `notes`.
    pub(crate) path: Vec<String>,
    pub(crate) message: String,
    pub(crate) hint: Option<String>,
}

impl Score {
    /// Everything that keeps this score from being played.
    pub(crate) fn flaws(&self) -> Vec<Flaw> {
        Arrangement::of(self).err().unwrap_or_default()
    }

    /// Mono samples that repeat seamlessly, at the loudness that all songs have. A flawed score is silent.
    pub(crate) fn render_loop(&self) -> Vec<f32> {
        self.render(mix::looped)
    }

    /// Mono samples that ring out to silence, with the peak that all sounds have. A flawed score is silent.
    pub(crate) fn render_once(&self) -> Vec<f32> {
        self.render(mix::once)
    }

    fn render(&self, mix: fn(&Arrangement) -> Vec<f32>) -> Vec<f32> {
        Arrangement::of(self).map_or_else(|_| vec![0.0; SILENT_SAMPLES], |arrangement| mix(&arrangement))
    }
}

fn samples_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32).round() as usize
}
