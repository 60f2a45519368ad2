//! Turns one note into samples.

use std::{
    f32::consts::{PI, TAU},
    sync::LazyLock,
};

use super::{
    SAMPLE_RATE,
    instrument::{Instrument, Layer, Timbre},
    notation::Tone,
    samples_in,
};

const RATE: f32 = SAMPLE_RATE as f32;
/// Cycles per sample above which a partial would fold back as a sour low tone.
const HIGHEST_FREQUENCY: f32 = 0.45;
const INAUDIBLE: f32 = 1e-4;
const VIBRATO_HERTZ: f32 = 5.2;
const VIBRATO_ONSET_SECONDS: f32 = 0.5;
const DRUM_MILLISECONDS: u32 = 90;
/// Pitch changes slowly, so it is worked out once for this many samples.
const BLOCK: usize = 32;
const TABLE_BITS: u32 = 13;

static SINE: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let size = 1 << TABLE_BITS;
    (0..size).map(|index| (TAU * index as f32 / size as f32).sin()).collect()
});

/// A note without its place or loudness. Equal strokes give equal samples.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stroke {
    instrument: Instrument,
    tone: Tone,
    held_milliseconds: u32,
}

impl Stroke {
    pub(super) fn new(instrument: Instrument, tone: Tone, held_seconds: f32) -> Self {
        let held_milliseconds = match tone {
            Tone::Pitch { .. } => ((held_seconds * 1000.0).round() as u32).max(1),
            Tone::Kick | Tone::Brush | Tone::Tick => DRUM_MILLISECONDS,
        };
        Self { instrument, tone, held_milliseconds }
    }

    /// Samples from the start until the release is over.
    pub(super) fn length(self) -> usize {
        samples_in(self.held_seconds() + self.timbre().release)
    }

    pub(super) fn render(self) -> Vec<f32> {
        let timbre = self.timbre();
        let mut samples = vec![0.0; self.length()];
        let frequencies = self.frequencies();
        for &partial in timbre.partials {
            add_partial(&mut samples, &frequencies, partial);
        }
        if let Some(noise) = timbre.noise {
            add_noise(&mut samples, &frequencies, noise);
        }
        fade_in(samples.iter_mut(), samples_in(timbre.attack));
        fade_in(samples.iter_mut().rev(), samples_in(timbre.release));
        samples
    }

    fn timbre(self) -> &'static Timbre {
        self.instrument.timbre(self.tone)
    }

    fn held_seconds(self) -> f32 {
        self.held_milliseconds as f32 / 1000.0
    }

    /// Cycles per sample in each block, with slide and vibrato.
    fn frequencies(self) -> Vec<f32> {
        let (from, to) = match self.tone {
            Tone::Pitch { from, to } => (hertz(from), hertz(to)),
            Tone::Kick => (135.0, 50.0),
            Tone::Brush => (2600.0, 2000.0),
            Tone::Tick => (6000.0, 6000.0),
        };
        let frequency_at = |seconds: f32| {
            let slide = (to / from).powf((seconds / self.held_seconds()).min(1.0));
            let depth = self.timbre().vibrato * (seconds / VIBRATO_ONSET_SECONDS).min(1.0);
            from * slide * (1.0 + depth * (TAU * VIBRATO_HERTZ * seconds).sin()) / RATE
        };
        (0..self.length()).step_by(BLOCK).map(|sample| frequency_at(sample as f32 / RATE)).collect()
    }
}

fn hertz(key: u8) -> f32 {
    440.0 * ((f32::from(key) - 69.0) / 12.0).exp2()
}

fn fade_per_sample(layer: Layer) -> f32 {
    (-1.0 / (layer.decay * RATE)).exp()
}

fn add_partial(samples: &mut [f32], frequencies: &[f32], layer: Layer) {
    let (sine, fade) = (SINE.as_slice(), fade_per_sample(layer));
    let (mut phase, mut gain) = (0_u32, layer.gain);
    for (block, frequency) in samples.chunks_mut(BLOCK).zip(frequencies) {
        if gain < INAUDIBLE {
            break;
        }
        let frequency = frequency * layer.ratio;
        let audible = f32::from(frequency < HIGHEST_FREQUENCY);
        let step = (frequency * u32::MAX as f32) as u32;
        for sample in block {
            *sample += audible * gain * sine[(phase >> (u32::BITS - TABLE_BITS)) as usize];
            phase = phase.wrapping_add(step);
            gain *= fade;
        }
    }
}

/// White noise through a state-variable band-pass filter, in the form that is stable at any frequency.
fn add_noise(samples: &mut [f32], frequencies: &[f32], layer: Layer) {
    const DAMPING: f32 = 0.6;
    let fade = fade_per_sample(layer);
    let (mut random, mut gain) = (1_u32, layer.gain);
    let (mut band_state, mut low_state) = (0.0, 0.0);
    for (block, frequency) in samples.chunks_mut(BLOCK).zip(frequencies) {
        if gain < INAUDIBLE {
            break;
        }
        let tuning = (PI * (frequency * layer.ratio).min(HIGHEST_FREQUENCY)).tan();
        let scale = 1.0 / (1.0 + tuning * (tuning + DAMPING));
        // A low band is narrow and lets less through, so it is turned up to match.
        let level = 1.0 / (tuning * scale).sqrt();
        for sample in block {
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let white = random.cast_signed() as f32 / i32::MAX as f32;
            let band = scale * (band_state + tuning * (white - low_state));
            band_state = 2.0 * band - band_state;
            low_state += 2.0 * tuning * band;
            *sample += gain * level * band;
            gain *= fade;
        }
    }
}

/// Raises the first `length` samples smoothly from silence. Given them in reverse, it fades out.
fn fade_in<'a>(samples: impl Iterator<Item = &'a mut f32>, length: usize) {
    for (index, sample) in samples.take(length).enumerate() {
        let progress = index as f32 / length as f32;
        *sample *= progress * progress;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cycles(samples: &[f32]) -> usize {
        samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    }

    fn second_of(from: u8, to: u8) -> Vec<f32> {
        Stroke::new(Instrument::Bubble, Tone::Pitch { from, to }, 1.0).render()
    }

    #[test]
    fn concert_a_is_in_tune() {
        assert!(cycles(&second_of(69, 69)[..samples_in(1.0)]).abs_diff(440) <= 1);
    }

    #[test]
    fn a_slide_arrives_at_its_second_note() {
        let release = &second_of(69, 81)[samples_in(1.0)..];
        assert!(cycles(release).abs_diff(880 * release.len() / samples_in(1.0)) <= 1);
    }

    #[test]
    fn a_note_starts_and_ends_in_silence() {
        let samples = Stroke::new(Instrument::Whoosh, Tone::Pitch { from: 23, to: 120 }, 0.2).render();
        assert_eq!((samples[0], samples[samples.len() - 1]), (0.0, 0.0));
        assert!(samples.iter().all(|sample| sample.abs() < 2.0));
    }
}
