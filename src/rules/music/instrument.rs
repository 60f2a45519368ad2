//! The instruments, each a recipe of fading sine waves and filtered noise.

use serde::{Deserialize, Serialize};

use super::notation::{Tone, Vocabulary};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub(super) enum Instrument {
    MusicBox,
    Marimba,
    Bell,
    /// A mellow electric piano.
    Keys,
    /// A soft nylon string.
    Pluck,
    Flute,
    Accordion,
    /// A slow, warm wash for chords.
    Pad,
    Bass,
    /// Plays `kick`, `brush` and `tick` instead of notes.
    Drums,
    Anvil,
    /// Wind, centred on the note.
    Whoosh,
    /// A nearly pure tone, made for slides.
    Bubble,
}

/// How an instrument sounds.
pub(super) struct Timbre {
    pub(super) partials: &'static [Layer],
    /// A band of noise: breath, a mallet's knock, a brush.
    pub(super) noise: Option<Layer>,
    /// Seconds to swell to full strength.
    pub(super) attack: f32,
    /// Seconds to die away once the note is let go.
    pub(super) release: f32,
    /// How far a held note wavers, as a fraction of its frequency.
    pub(super) vibrato: f32,
}

/// One ingredient of a timbre.
#[derive(Clone, Copy)]
pub(super) struct Layer {
    /// Its frequency as a multiple of the note's.
    pub(super) ratio: f32,
    pub(super) gain: f32,
    /// Seconds in which it fades to about a third.
    pub(super) decay: f32,
}

impl Instrument {
    pub(super) fn vocabulary(self) -> Vocabulary {
        if self == Self::Drums { Vocabulary::Drums } else { Vocabulary::Pitches }
    }

    pub(super) fn timbre(self, tone: Tone) -> &'static Timbre {
        match (self, tone) {
            (Self::MusicBox, _) => &MUSIC_BOX,
            (Self::Marimba, _) => &MARIMBA,
            (Self::Bell, _) => &BELL,
            (Self::Keys, _) => &KEYS,
            (Self::Pluck, _) => &PLUCK,
            (Self::Flute, _) => &FLUTE,
            (Self::Accordion, _) => &ACCORDION,
            (Self::Pad, _) => &PAD,
            (Self::Bass, _) => &BASS,
            (Self::Drums, Tone::Kick) => &KICK,
            (Self::Drums, Tone::Brush) => &BRUSH,
            (Self::Drums, _) => &TICK,
            (Self::Anvil, _) => &ANVIL,
            (Self::Whoosh, _) => &WHOOSH,
            (Self::Bubble, _) => &BUBBLE,
        }
    }
}

const fn fading(ratio: f32, gain: f32, decay: f32) -> Layer {
    Layer { ratio, gain, decay }
}

const fn steady(ratio: f32, gain: f32) -> Layer {
    fading(ratio, gain, f32::INFINITY)
}

const STRUCK: Timbre = Timbre { partials: &[], noise: None, attack: 0.003, release: 0.1, vibrato: 0.0 };

const MUSIC_BOX: Timbre = Timbre {
    partials: &[fading(1.0, 1.0, 0.7), fading(2.0, 0.2, 0.35), fading(4.0, 0.08, 0.15), fading(6.27, 0.08, 0.04)],
    release: 0.8,
    ..STRUCK
};

const MARIMBA: Timbre = Timbre {
    partials: &[fading(1.0, 1.3, 0.28), fading(4.0, 0.35, 0.05), fading(9.9, 0.08, 0.015)],
    noise: Some(fading(2.0, 0.15, 0.008)),
    release: 0.3,
    ..STRUCK
};

const BELL: Timbre = Timbre {
    partials: &[
        fading(1.0, 0.7, 1.2),
        fading(1.003, 0.2, 1.0),
        fading(2.0, 0.25, 0.7),
        fading(3.01, 0.14, 0.4),
        fading(5.43, 0.05, 0.15),
    ],
    release: 1.3,
    ..STRUCK
};

const KEYS: Timbre = Timbre {
    partials: &[fading(1.0, 0.85, 1.3), fading(2.001, 0.3, 0.6), fading(3.0, 0.12, 0.3), fading(7.0, 0.03, 0.06)],
    attack: 0.005,
    release: 0.22,
    ..STRUCK
};

const PLUCK: Timbre = Timbre {
    partials: &[
        fading(1.0, 0.95, 0.55),
        fading(2.0, 0.5, 0.3),
        fading(3.0, 0.28, 0.18),
        fading(4.0, 0.14, 0.11),
        fading(5.0, 0.08, 0.07),
        fading(7.0, 0.04, 0.04),
    ],
    release: 0.25,
    ..STRUCK
};

const FLUTE: Timbre = Timbre {
    partials: &[fading(1.0, 0.7, 4.0), fading(2.0, 0.17, 3.0), fading(3.0, 0.07, 2.0), fading(4.0, 0.015, 1.0)],
    noise: Some(fading(2.0, 0.04, 0.12)),
    attack: 0.04,
    release: 0.1,
    vibrato: 0.005,
};

/// Two reeds tuned slightly apart give the seaside shimmer.
const ACCORDION: Timbre = Timbre {
    partials: &[
        steady(1.0, 0.48),
        steady(1.005, 0.18),
        steady(2.0, 0.24),
        steady(2.01, 0.1),
        steady(3.0, 0.18),
        steady(3.015, 0.07),
        steady(4.0, 0.07),
        steady(5.0, 0.06),
        steady(7.0, 0.02),
    ],
    attack: 0.035,
    release: 0.09,
    ..STRUCK
};

const PAD: Timbre = Timbre {
    partials: &[steady(1.0, 0.5), steady(1.004, 0.18), steady(1.997, 0.16), steady(2.004, 0.08), steady(3.002, 0.06)],
    attack: 0.35,
    release: 0.6,
    ..STRUCK
};

/// The overtones carry the line on speakers too small for its fundamental.
const BASS: Timbre = Timbre {
    partials: &[fading(1.0, 0.85, 1.2), fading(2.0, 0.42, 0.6), fading(3.0, 0.18, 0.3), fading(4.0, 0.07, 0.15)],
    attack: 0.008,
    release: 0.08,
    ..STRUCK
};

const KICK: Timbre = Timbre { partials: &[fading(1.0, 1.8, 0.07), fading(2.0, 0.3, 0.02)], ..STRUCK };

const BRUSH: Timbre = Timbre {
    partials: &[fading(0.08, 0.35, 0.03)],
    noise: Some(fading(1.0, 0.6, 0.06)),
    attack: 0.006,
    release: 0.15,
    ..STRUCK
};

const TICK: Timbre = Timbre { noise: Some(fading(1.0, 0.3, 0.02)), release: 0.03, ..STRUCK };

/// The modes of a steel bar, which are not whole multiples of its note.
const ANVIL: Timbre = Timbre {
    partials: &[
        fading(1.0, 0.8, 0.25),
        fading(1.51, 0.25, 0.12),
        fading(2.76, 0.45, 0.14),
        fading(4.07, 0.18, 0.08),
        fading(5.4, 0.15, 0.05),
    ],
    noise: Some(fading(3.0, 0.5, 0.008)),
    attack: 0.001,
    release: 0.55,
    ..STRUCK
};

const WHOOSH: Timbre = Timbre { noise: Some(steady(1.0, 0.45)), attack: 0.04, release: 0.15, ..STRUCK };

const BUBBLE: Timbre =
    Timbre { partials: &[fading(1.0, 1.0, 0.4), fading(2.0, 0.12, 0.15)], attack: 0.005, release: 0.05, ..STRUCK };
