//! Adds an arrangement's notes together, puts them in a room and sets the level.

use super::{
    arrangement::Arrangement,
    reverb::{Reverb, TAIL_SECONDS},
    samples_in,
};

const SONG_RMS: f32 = 0.12;
const SONG_PEAK: f32 = 0.85;
/// Low enough that a few sounds can overlap a song.
const SOUND_PEAK: f32 = 0.5;
/// A sound ends once it stays below this.
const SILENCE: f32 = 0.0005;
/// Anything fainter is a score of rests, and is not turned up.
const FAINTEST_PEAK: f32 = 1e-8;

pub(super) fn looped(arrangement: &Arrangement) -> Vec<f32> {
    let mut samples = add_notes(arrangement, arrangement.length);
    // The room first hears the end of the song, so that it starts as it will be when the loop comes round.
    let mut reverb = Reverb::new(arrangement.reverb);
    let tail = samples_in(TAIL_SECONDS);
    let lead_in = samples.len() - tail % samples.len();
    for &sample in samples.iter().cycle().skip(lead_in).take(tail) {
        reverb.play(sample);
    }
    for sample in &mut samples {
        *sample = reverb.play(*sample);
    }
    let ceiling = SONG_PEAK.min(SONG_RMS * peak(&samples) / rms(&samples));
    scale_to_peak(&mut samples, ceiling);
    samples
}

pub(super) fn once(arrangement: &Arrangement) -> Vec<f32> {
    let ends = arrangement.strokes.iter().flat_map(|(stroke, cues)| cues.iter().map(|cue| cue.start + stroke.length()));
    let mut samples = add_notes(arrangement, ends.max().unwrap_or(0) + samples_in(TAIL_SECONDS));
    let mut reverb = Reverb::new(arrangement.reverb);
    for sample in &mut samples {
        *sample = reverb.play(*sample);
    }
    scale_to_peak(&mut samples, SOUND_PEAK);
    let last_heard = samples.iter().rposition(|sample| sample.abs() > SILENCE).unwrap_or(0);
    samples.truncate(last_heard + 2);
    samples
}

/// Sums every note into `length` samples. What runs off the end carries on at the start.
fn add_notes(arrangement: &Arrangement, length: usize) -> Vec<f32> {
    let mut mix = vec![0.0; length];
    for (stroke, cues) in &arrangement.strokes {
        let note = stroke.render();
        for cue in cues {
            let start = cue.start % length;
            let (head, overhang) = note.split_at(note.len().min(length - start));
            add_scaled(&mut mix[start..], head, cue.gain);
            for lap in overhang.chunks(length) {
                add_scaled(&mut mix, lap, cue.gain);
            }
        }
    }
    mix
}

fn add_scaled(mix: &mut [f32], samples: &[f32], gain: f32) {
    for (sum, sample) in mix.iter_mut().zip(samples) {
        *sum += gain * sample;
    }
}

fn scale_to_peak(samples: &mut [f32], target: f32) {
    let peak = peak(samples);
    let gain = if peak > FAINTEST_PEAK { target / peak } else { 0.0 };
    for sample in samples {
        *sample *= gain;
    }
}

pub(super) fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

pub(super) fn rms(samples: &[f32]) -> f32 {
    let energy: f64 = samples.iter().map(|&sample| f64::from(sample * sample)).sum();
    (energy / samples.len() as f64).sqrt() as f32
}
