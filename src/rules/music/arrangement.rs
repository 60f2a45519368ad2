//! Checks a score against its limits and lays its notes out in time.

use std::{collections::BTreeMap, fmt::Display, ops::RangeInclusive};

use super::{
    Flaw, SAMPLE_RATE, Score, Voice,
    notation::{self, Part},
    samples_in,
    synth::Stroke,
};

const TEMPO: RangeInclusive<f32> = 20.0..=1200.0;
const BEATS: RangeInclusive<u32> = 1..=16;
const VOICES: RangeInclusive<usize> = 1..=16;
const VOLUME: RangeInclusive<f32> = -60.0..=20.0;
const AMOUNT: RangeInclusive<f32> = 0.0..=1.0;
const MAX_SECONDS: f32 = 300.0;
/// The lengths of all notes added up, which bounds the work of rendering.
const MAX_SOUNDING_SECONDS: u64 = 8_000;

/// A playable score: each distinct stroke with the places where it sounds, so that it is synthesised only once.
pub(super) struct Arrangement {
    pub(super) strokes: BTreeMap<Stroke, Vec<Cue>>,
    /// Samples from the first bar line to the last.
    pub(super) length: usize,
    pub(super) reverb: f32,
}

pub(super) struct Cue {
    /// In samples.
    pub(super) start: usize,
    pub(super) gain: f32,
}

impl Arrangement {
    pub(super) fn of(score: &Score) -> Result<Self, Vec<Flaw>> {
        let parts = read_parts(score)?;
        let bars = parts.first().map_or(0, |part| part.bars);
        let seconds = seconds_at(score, bars as f64) as f32;
        if seconds > MAX_SECONDS {
            let message = format!("the score lasts {seconds:.0} seconds, and the limit is {MAX_SECONDS}");
            return Err(vec![flaw(&["voices"], message, Some("use fewer bars or a faster tempo"))]);
        }

        let mut arrangement = Self { strokes: BTreeMap::new(), length: samples_in(seconds), reverb: score.reverb };
        for (voice, part) in score.voices.iter().zip(&parts) {
            arrangement.add(score, voice, part);
        }
        let sounding = arrangement.sounding_seconds();
        if sounding > MAX_SOUNDING_SECONDS {
            let message = format!("the notes add up to {sounding} seconds, and the limit is {MAX_SOUNDING_SECONDS}");
            return Err(vec![flaw(&["voices"], message, Some("use fewer notes or thinner chords"))]);
        }
        Ok(arrangement)
    }

    fn add(&mut self, score: &Score, voice: &Voice, part: &Part) {
        let gain = 10_f32.powf(voice.volume / 20.0);
        for note in &part.notes {
            let (start, end) = (seconds_at(score, note.start), seconds_at(score, note.end));
            let stroke = Stroke::new(voice.instrument, note.tone, (end - start) as f32);
            let cue = Cue { start: samples_in(start as f32), gain: gain * accent(note.start, score.beats) };
            self.strokes.entry(stroke).or_default().push(cue);
        }
    }

    fn sounding_seconds(&self) -> u64 {
        let samples = self.strokes.iter().map(|(stroke, cues)| stroke.length() as u64 * cues.len() as u64);
        samples.sum::<u64>() / u64::from(SAMPLE_RATE)
    }
}

/// The time of a position given in bars, with swing applied.
fn seconds_at(score: &Score, bars: f64) -> f64 {
    let beats = bars * f64::from(score.beats);
    let distance_from_beat = (beats - beats.round()).abs();
    (beats + f64::from(score.swing) * distance_from_beat / 3.0) * 60.0 / f64::from(score.tempo)
}

/// Leans on the bar line and eases off between beats, as a player would.
fn accent(bars: f64, beats: u32) -> f32 {
    let is_whole = |position: f64| (position - position.round()).abs() < 1e-6;
    match (is_whole(bars), is_whole(bars * f64::from(beats))) {
        (true, _) => 1.0,
        (false, true) => 0.9,
        (false, false) => 0.78,
    }
}

/// One part for each voice, all with the same number of bars.
fn read_parts(score: &Score) -> Result<Vec<Part>, Vec<Flaw>> {
    let mut flaws = Vec::new();
    flaws.extend(out_of_range(&["tempo"], "the tempo", score.tempo, TEMPO));
    flaws.extend(out_of_range(&["beats"], "the number of beats in a bar", score.beats, BEATS));
    flaws.extend(out_of_range(&["swing"], "the swing", score.swing, AMOUNT));
    flaws.extend(out_of_range(&["reverb"], "the reverb", score.reverb, AMOUNT));
    flaws.extend(out_of_range(&["voices"], "the number of voices", score.voices.len(), VOICES));

    // Every count of steps fits one beat, so a bad `beats` is not blamed on the bars as well.
    let beats = if BEATS.contains(&score.beats) { score.beats as usize } else { 1 };
    let mut parts: Vec<Part> = Vec::new();
    for (index, voice) in score.voices.iter().enumerate().take(*VOICES.end()) {
        let index = index.to_string();
        flaws.extend(out_of_range(&["voices", &index, "volume"], "the volume in decibels", voice.volume, VOLUME));
        let path = ["voices", &index, "notes"];
        match (notation::read(&voice.notes, beats, voice.instrument.vocabulary()), parts.first()) {
            (Ok(part), Some(first)) if part.bars != first.bars => {
                let message =
                    format!("this voice ends after bar {}, an earlier one after bar {}", part.bars, first.bars);
                flaws.push(flaw(&path, message, Some("make the voices equally long; `.` alone is a silent bar")));
            }
            (Ok(part), _) => parts.push(part),
            (Err(mistakes), _) => {
                flaws.extend(mistakes.iter().map(|mistake| flaw(&path, mistake, Some(mistake.cause.hint()))));
            }
        }
    }
    if flaws.is_empty() { Ok(parts) } else { Err(flaws) }
}

fn out_of_range<T: PartialOrd + Display>(
    path: &[&str],
    what: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Option<Flaw> {
    let (least, most) = (range.start(), range.end());
    (!range.contains(&value)).then(|| flaw(path, format!("{what} is {value}, but must be {least} to {most}"), None))
}

fn flaw(path: &[&str], message: impl Display, hint: Option<&str>) -> Flaw {
    Flaw {
        path: path.iter().map(|&step| step.to_owned()).collect(),
        message: message.to_string(),
        hint: hint.map(str::to_owned),
    }
}
