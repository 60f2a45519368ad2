//! A small, soft room: Schroeder's parallel echoes, smeared by all-pass filters.

/// How long the room takes to fall silent.
pub(super) const TAIL_SECONDS: f32 = 3.0;

/// Delays in samples. They are primes, so that the echoes never line up into a ring.
const ECHO_DELAYS: [usize; 6] = [1013, 1171, 1319, 1487, 1657, 1847];
const SMEAR_DELAYS: [usize; 3] = [401, 241, 113];
const FEEDBACK: f32 = 0.78;
/// How much of its treble an echo keeps on each round.
const BRIGHTNESS: f32 = 0.6;
/// Keeps what is below about 250 Hz out of the room, where it would turn to mud.
const BASS_CUT: f32 = 0.05;
const WET_GAIN: f32 = 0.12;
/// Added to the input so that silence never decays into subnormal floats, which are very slow.
const FLOOR: f32 = 1e-12;

pub(super) struct Reverb {
    gain: f32,
    bass: f32,
    echoes: [Echo; ECHO_DELAYS.len()],
    smears: [Delay; SMEAR_DELAYS.len()],
}

impl Reverb {
    pub(super) fn new(amount: f32) -> Self {
        Self {
            gain: amount * WET_GAIN,
            bass: 0.0,
            echoes: ECHO_DELAYS.map(|length| Echo { delay: Delay::new(length), dulled: 0.0 }),
            smears: SMEAR_DELAYS.map(Delay::new),
        }
    }

    /// Takes the next sample and returns it with the room's answer added.
    pub(super) fn play(&mut self, dry: f32) -> f32 {
        self.bass += BASS_CUT * (dry + FLOOR - self.bass);
        let input = dry - self.bass + FLOOR;
        let mut wet = 0.0;
        for Echo { delay, dulled } in &mut self.echoes {
            *dulled += BRIGHTNESS * (delay.oldest() - *dulled);
            delay.push(input + FEEDBACK * *dulled);
            wet += *dulled;
        }
        for delay in &mut self.smears {
            let stored = wet + 0.5 * delay.oldest();
            wet = delay.oldest() - 0.5 * stored;
            delay.push(stored);
        }
        dry + self.gain * wet
    }
}

struct Echo {
    delay: Delay,
    dulled: f32,
}

struct Delay {
    samples: Box<[f32]>,
    position: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length].into(), position: 0 }
    }

    #[inline]
    fn oldest(&self) -> f32 {
        self.samples[self.position]
    }

    #[inline]
    fn push(&mut self, sample: f32) {
        self.samples[self.position] = sample;
        self.position = if self.position + 1 == self.samples.len() { 0 } else { self.position + 1 };
    }
}
