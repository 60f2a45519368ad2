//! What recordings decode to.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::rules::seeded_cases;

/// The sample rate, the number of frames, and the peak on each side in hundredths.
fn heard(bytes: &[u8]) -> (u32, usize, [u32; 2]) {
    let mut frames = Vec::new();
    let sample_rate = sound::decode(bytes, |frame| frames.push(frame)).unwrap().sample_rate;
    // A lossy sound overshoots where it starts and ends.
    let middle = &frames[frames.len() / 4..frames.len() / 2];
    let peak = |side: usize| middle.iter().map(|frame| frame[side].abs()).fold(0.0, f32::max);
    (sample_rate, frames.len(), [0, 1].map(|side| (100.0 * peak(side)).round() as u32))
}

/// Only one of its channels sounds, at half strength.
fn wav(channels: u16, loud: u16, frames: u16) -> Vec<u8> {
    let spec =
        hound::WavSpec { channels, sample_rate: 8000, bits_per_sample: 24, sample_format: hound::SampleFormat::Int };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    let samples = (0..frames).flat_map(|_| 0..channels).map(|channel| i32::from(channel == loud) << 22);
    samples.for_each(|sample| writer.write_sample(sample).unwrap());
    writer.finalize().unwrap();
    file.into_inner()
}

#[test]
fn every_kind_of_recording_passes_and_is_heard_to_its_end() {
    for (file, sample_rate, frames) in [
        ("odd-chunk.wav", 8000, 800),
        ("adpcm.wav", 8000, 2020),
        ("opus.ogg", 48_000, 14_400),
        ("opus-surround.ogg", 48_000, 9600),
        ("vorbis-surround.ogg", 44_100, 13_230),
        ("vorbis-long.ogg", 8000, 160_000),
    ] {
        assert_eq!(verdict(&format!("audio/{file}"), &media(file)), [""; 0]);
        let (rate, length, [_, right]) = heard(&media(file));
        assert_eq!((rate, length, right > 0), (sample_rate, frames, true), "{file}");
    }
    assert_eq!(heard(&[media("opus.ogg"), media("opus-surround.ogg")].concat()).1, 24_000);
}

#[test]
fn each_channel_is_heard_on_its_own_side() {
    for (channels, loud, peaks) in
        [(1, 0, [50, 50]), (2, 1, [0, 50]), (6, 0, [19, 0]), (6, 2, [13, 13]), (6, 5, [0, 13])]
    {
        assert_eq!(heard(&wav(channels, loud, 100)).2, peaks, "{loud} of {channels}");
    }
    assert_eq!(heard(&media("opus-surround.ogg")).2, [0, 19], "it sounds at the front right");
    assert_eq!(heard(&media("vorbis-surround.ogg")).2, [3, 3], "it sounds in the centre");
}

#[test]
fn a_recording_that_is_not_all_heard_is_reported() {
    expect_damaged("audio/a.wav", &wav(1, 0, 0), "this sound is empty, so nothing is heard");
    let short = verdict("audio/a.wav", &wav(1, 0, 16_000)[..25_000]);
    assert_eq!(short, ["<m>/audio/a.wav: this sound is damaged or cut short, so only 1.0 seconds of it are heard"]);
    let mut song = media("vorbis-long.ogg");
    let middle = 2 * song.len() / 3;
    assert!(verdict("audio/a.ogg", &song[..middle])[0].contains("cut short"));
    song[middle] ^= 1;
    assert!(verdict("audio/a.ogg", &song)[0].contains("this sound is damaged"));
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn a_damaged_recording_is_heard_if_it_passes(
        file in select(&["odd-chunk.wav", "adpcm.wav", "vorbis-surround.ogg"][..]),
        edits in prop::collection::vec(any::<(Index, u8)>(), 1..3),
    ) {
        let mut bytes = media(file);
        edits.into_iter().for_each(|(at, byte)| bytes[at.index(80)] = byte);
        prop_assert_eq!(sound::check(&bytes).is_ok(), sound::decode(&bytes, |_| {}).is_ok());
    }
}
