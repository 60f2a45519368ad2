//! Reads a voice's text, such as `C5 - E5 G5 | C4+E4+G4 . | %2`, into notes.

use std::ops::{Range, RangeInclusive};

use thiserror::Error;

const MAX_TEXT_BYTES: usize = 100_000;
const MAX_BARS: usize = 1_000;
const MAX_NOTES: usize = 20_000;
const MAX_BAR_STEPS: usize = 256;
const MAX_CHORD_NOTES: usize = 12;
/// Reading stops at this many mistakes, so that a voice of nonsense does not bury every other report.
const MAX_MISTAKES: usize = 8;
const MAX_QUOTED_CHARS: usize = 24;
const OCTAVES: RangeInclusive<u32> = 1..=8;

/// Which words a voice's instrument understands.
#[derive(Clone, Copy)]
pub(super) enum Vocabulary {
    Pitches,
    Drums,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tone {
    /// MIDI key numbers, which differ in a slide.
    Pitch {
        from: u8,
        to: u8,
    },
    Kick,
    Brush,
    Tick,
}

/// A tone and when it is held, in bars from the start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Note {
    pub(super) tone: Tone,
    pub(super) start: f64,
    pub(super) end: f64,
}

#[derive(Debug, Default)]
pub(super) struct Part {
    pub(super) notes: Vec<Note>,
    pub(super) bars: usize,
}

#[derive(Debug, PartialEq, Error)]
#[error("bar {bar}: {cause}")]
pub(super) struct Mistake {
    bar: usize,
    pub(super) cause: Cause,
}

#[derive(Debug, PartialEq, Error)]
pub(super) enum Cause {
    #[error("`{0}` is not a note")]
    NotANote(String),
    #[error("`{0}` is not a drum")]
    NotADrum(String),
    #[error("`{0}` is not a repeat")]
    NotARepeat(String),
    #[error("{steps} steps do not fit {beats} beats")]
    UnevenSteps { steps: usize, beats: usize },
    #[error("there is no earlier bar to repeat")]
    NothingToRepeat,
    #[error("there is no earlier step for `-` to hold")]
    NothingToHold,
    #[error("the bar is empty")]
    EmptyBar,
    #[error("a bar has at most {MAX_BAR_STEPS} steps")]
    BarTooFull,
    #[error("a chord has at most {MAX_CHORD_NOTES} notes")]
    ChordTooLarge,
    #[error("the voice is too long: the limits are {MAX_BARS} bars, {MAX_NOTES} notes and {MAX_TEXT_BYTES} bytes")]
    TooLong,
}

impl Cause {
    pub(super) fn hint(&self) -> &'static str {
        match self {
            Self::NotANote(_) => "write a letter A to G, then # or b if needed, then an octave 1 to 8: C4, F#5, Bb2",
            Self::NotADrum(_) => "the drums are kick, brush and tick",
            Self::NotARepeat(_) => "alone in a bar, `%` plays the bar before once more and `%3` three times more",
            Self::UnevenSteps { .. } => "give each beat the same number of steps, or each step whole beats",
            Self::NothingToRepeat | Self::NothingToHold | Self::EmptyBar => "write a note, or `.` for a rest",
            Self::BarTooFull => "put `|` between bars",
            Self::ChordTooLarge => "move some of them to another voice",
            Self::TooLong => "shorten it, or record it and name the recording in `file`",
        }
    }
}

/// Reads a voice whose bars have `beats` beats.
pub(super) fn read(text: &str, beats: usize, vocabulary: Vocabulary) -> Result<Part, Vec<Mistake>> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(vec![Mistake { bar: 1, cause: Cause::TooLong }]);
    }
    let mut reader = Reader { beats, vocabulary, part: Part::default(), held: 0..0, mistakes: Vec::new() };
    let text = text.trim();
    let text = text.strip_prefix('|').unwrap_or(text);
    let text = text.strip_suffix('|').unwrap_or(text);
    let mut previous = None;
    for bar in text.split('|').map(str::trim) {
        match bar.strip_prefix('%') {
            Some(count) => reader.repeat(previous, count),
            None => previous = Some(reader.read_bar(bar)),
        }
        if reader.is_overfull() {
            reader.mistakes.push(Mistake { bar: reader.part.bars, cause: Cause::TooLong });
            break;
        }
        if reader.mistakes.len() >= MAX_MISTAKES {
            break;
        }
    }
    if reader.mistakes.is_empty() { Ok(reader.part) } else { Err(reader.mistakes) }
}

struct Reader {
    beats: usize,
    vocabulary: Vocabulary,
    part: Part,
    /// The notes that a `-` would lengthen.
    held: Range<usize>,
    mistakes: Vec<Mistake>,
}

impl Reader {
    fn is_overfull(&self) -> bool {
        self.part.bars > MAX_BARS || self.part.notes.len() > MAX_NOTES
    }

    fn repeat(&mut self, previous: Option<&str>, count: &str) {
        let times = if count.is_empty() { Some(1) } else { count.parse::<usize>().ok().filter(|&times| times > 0) };
        match (previous, times) {
            (None, _) => self.finish_bar(Err(Cause::NothingToRepeat)),
            (_, None) => self.finish_bar(Err(Cause::NotARepeat(quote(&format!("%{count}"))))),
            (Some(bar), Some(times)) => {
                for _ in 0..times {
                    if self.is_overfull() {
                        break;
                    }
                    let outcome = self.read_steps(bar);
                    self.finish_bar(outcome);
                }
            }
        }
    }

    /// Reads a written bar and returns what a `%` after it plays: a rest if it is wrong, so that it is reported once.
    fn read_bar<'a>(&mut self, bar: &'a str) -> &'a str {
        let outcome = self.read_steps(bar);
        let repeatable = if outcome.is_ok() { bar } else { "." };
        self.finish_bar(outcome);
        repeatable
    }

    fn finish_bar(&mut self, outcome: Result<(), Cause>) {
        self.part.bars += 1;
        self.mistakes.extend(outcome.err().map(|cause| Mistake { bar: self.part.bars, cause }));
    }

    fn read_steps(&mut self, bar: &str) -> Result<(), Cause> {
        let steps = bar.split_whitespace().count();
        if steps == 0 {
            return Err(Cause::EmptyBar);
        }
        if steps > MAX_BAR_STEPS {
            return Err(Cause::BarTooFull);
        }
        for (index, step) in bar.split_whitespace().enumerate() {
            let [start, end] = [index, index + 1].map(|edge| self.part.bars as f64 + edge as f64 / steps as f64);
            self.read_step(step, start, end)?;
        }
        // Any count could be played, but one that cuts across the beat is nearly always a miscount.
        if !steps.is_multiple_of(self.beats) && !self.beats.is_multiple_of(steps) {
            return Err(Cause::UnevenSteps { steps, beats: self.beats });
        }
        Ok(())
    }

    fn read_step(&mut self, step: &str, start: f64, end: f64) -> Result<(), Cause> {
        let notes = &mut self.part.notes;
        match step {
            "-" if start == 0.0 => return Err(Cause::NothingToHold),
            "-" => notes[self.held.clone()].iter_mut().for_each(|note| note.end = end),
            "." => self.held = 0..0,
            chord => {
                if chord.split('+').count() > MAX_CHORD_NOTES {
                    return Err(Cause::ChordTooLarge);
                }
                let first = notes.len();
                for word in chord.split('+') {
                    let tone = self.vocabulary.tone(word).ok_or_else(|| self.vocabulary.unknown(chord))?;
                    notes.push(Note { tone, start, end });
                }
                self.held = first..notes.len();
            }
        }
        Ok(())
    }
}

impl Vocabulary {
    fn tone(self, word: &str) -> Option<Tone> {
        match (self, word) {
            (Self::Drums, "kick") => Some(Tone::Kick),
            (Self::Drums, "brush") => Some(Tone::Brush),
            (Self::Drums, "tick") => Some(Tone::Tick),
            (Self::Drums, _) => None,
            (Self::Pitches, _) => {
                let (from, to) = word.split_once('>').unwrap_or((word, word));
                Some(Tone::Pitch { from: key(from)?, to: key(to)? })
            }
        }
    }

    fn unknown(self, step: &str) -> Cause {
        match self {
            Self::Pitches => Cause::NotANote(quote(step)),
            Self::Drums => Cause::NotADrum(quote(step)),
        }
    }
}

/// The MIDI key number of a name such as `F#4`.
fn key(name: &str) -> Option<u8> {
    let mut chars = name.chars();
    let semitone = "C D EF G A B".find(chars.next()?)?;
    let octave = chars.next_back()?.to_digit(10).filter(|octave| OCTAVES.contains(octave))?;
    let natural = 12 * (octave as u8 + 1) + semitone as u8;
    match chars.as_str() {
        "" => Some(natural),
        "#" => Some(natural + 1),
        "b" => Some(natural - 1),
        _ => None,
    }
}

fn quote(word: &str) -> String {
    word.chars().take(MAX_QUOTED_CHARS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn timeline(text: &str) -> Vec<(Tone, f64, f64)> {
        let part = read(text, 4, Vocabulary::Pitches).expect("the text is valid");
        part.notes.iter().map(|note| (note.tone, note.start, note.end)).collect()
    }

    fn mistakes(text: &str) -> Vec<String> {
        read(text, 4, Vocabulary::Pitches).expect_err("the text is wrong").iter().map(Mistake::to_string).collect()
    }

    fn steady(key: u8) -> Tone {
        Tone::Pitch { from: key, to: key }
    }

    #[test]
    fn names_give_midi_keys() {
        assert_eq!(["C4", "A4", "F#5", "Bb2", "Cb1", "B#8"].map(key), [60, 69, 78, 46, 23, 120].map(Some));
        assert_eq!(["", "C", "H4", "c4", "C0", "C9", "C44", "C##4", "é4"].map(key), [None; 9]);
    }

    #[test]
    fn steps_divide_the_bar_and_holds_cross_bar_lines() {
        assert_eq!(timeline("| C4 . - E4 | - . |"), [(steady(60), 0.0, 0.25), (steady(64), 0.75, 1.5)]);
    }

    #[test]
    fn chords_and_slides_are_held_together() {
        let slide = Tone::Pitch { from: 64, to: 67 };
        assert_eq!(timeline("C4+E4>G4 -"), [(steady(60), 0.0, 1.0), (slide, 0.0, 1.0)]);
    }

    #[test]
    fn repeats_play_the_bar_before() {
        assert_eq!(timeline("C4 D4 | %2 | E4 | %"), timeline("C4 D4 | C4 D4 | C4 D4 | E4 | E4"));
    }

    #[test]
    fn each_mistake_is_reported_once_with_its_bar() {
        assert_eq!(
            mistakes("- C4 | H4 | %2 | C4 D4 E4 | | %x | kick"),
            [
                "bar 1: there is no earlier step for `-` to hold",
                "bar 2: `H4` is not a note",
                "bar 5: 3 steps do not fit 4 beats",
                "bar 6: the bar is empty",
                "bar 7: `%x` is not a repeat",
                "bar 8: `kick` is not a note",
            ]
        );
        assert_eq!(mistakes("%"), ["bar 1: there is no earlier bar to repeat"]);
        assert_eq!(mistakes(&["C4"; 13].join("+")), ["bar 1: a chord has at most 12 notes"]);
        assert_eq!(mistakes(&"C4 ".repeat(260)), ["bar 1: a bar has at most 256 steps"]);
    }

    #[test]
    fn oversized_voices_are_cut_short() {
        for text in ["C4 | %999999999".to_owned(), "C4 ".repeat(64) + "| %500", " ".repeat(MAX_TEXT_BYTES + 1)] {
            assert!(mistakes(&text)[0].contains("too long"));
        }
        assert_eq!(mistakes(&"H4 | ".repeat(100)).len(), MAX_MISTAKES);
    }
}
