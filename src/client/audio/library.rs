//! The sounds that are ready to play.

use std::collections::HashMap;

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use kira::Frame;
use kira::sound::static_sound::StaticSoundData;

use crate::client::prelude::*;
use crate::content::{Asset, Content, sound};
use crate::rules::music::{SAMPLE_RATE, Score};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Tune {
    Song(u8),
    Sound(String),
}

#[derive(Resource, Default)]
pub(super) struct Library(HashMap<Tune, Entry>);

struct Entry {
    /// The recording's hash and the score, to tell when either is edited.
    version: (Option<u64>, Option<Score>),
    making: Option<Task<Option<StaticSoundData>>>,
    ready: Option<StaticSoundData>,
}

impl Tune {
    fn recipe<'a>(&self, content: &'a Content) -> Option<(Option<&'a Asset>, Option<&'a Score>)> {
        let (file, score) = match self {
            Self::Song(id) => content.songs.get(id).map(|song| (&song.file, &song.score))?,
            Self::Sound(name) => content.sounds.get(name).map(|sound| (&sound.file, &sound.score))?,
        };
        Some((file.as_deref().and_then(|file| content.sound(file)), score.as_ref()))
    }

    fn version(&self, content: &Content) -> Option<(Option<u64>, Option<Score>)> {
        self.recipe(content).map(|(file, score)| (file.map(|file| file.hash), score.cloned()))
    }
}

impl Library {
    /// Starts making the sound if need be. None until it is ready.
    pub fn get(&mut self, tune: Tune, content: &Content) -> Option<StaticSoundData> {
        if let Some(entry) = self.0.get(&tune) {
            return entry.ready.clone();
        }
        let (file, score) = tune.recipe(content).map(|(file, score)| (file.cloned(), score.cloned()))?;
        let (version, is_song) = (tune.version(content)?, matches!(tune, Tune::Song(_)));
        if is_song {
            // A song is megabytes, and quick to make again. One that is playing lives on in its instance.
            self.0.retain(|other, _| !matches!(other, Tune::Song(_)));
        }
        let making = Some(AsyncComputeTaskPool::get().spawn(async move { make(file, score, is_song) }));
        self.0.insert(tune, Entry { version, making, ready: None });
        None
    }
}

fn make(file: Option<Asset>, score: Option<Score>, is_song: bool) -> Option<StaticSoundData> {
    if let Some(file) = file {
        let mut frames = Vec::new();
        let sample_rate =
            sound::decode(&file.bytes, |[left, right]| frames.push(Frame { left, right })).ok()?.sample_rate;
        return Some(StaticSoundData { sample_rate, frames: frames.into(), settings: default(), slice: None });
    }
    let samples = if is_song { score?.render_loop() } else { score?.render_once() };
    let frames = samples.into_iter().map(Frame::from_mono).collect();
    Some(StaticSoundData { sample_rate: SAMPLE_RATE, frames, settings: default(), slice: None })
}

/// Keeps every effect ready, so that none is late the first time.
pub(super) fn stock(mut library: ResMut<Library>, content: Res<ActiveContent>) {
    if content.is_changed() {
        library.0.retain(|tune, entry| tune.version(&content).as_ref() == Some(&entry.version));
        content.sounds.keys().for_each(|name| _ = library.get(Tune::Sound(name.clone()), &content));
    }
    for (tune, entry) in &mut library.0 {
        let Some(sound) = entry.making.as_mut().and_then(check_ready) else { continue };
        if sound.is_none() {
            warn!("{tune:?} cannot be played: its file is damaged");
        }
        (entry.making, entry.ready) = (None, sound);
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;
    use crate::content::testing::with_files;

    fn recording(bytes: Vec<u8>) -> Option<Asset> {
        with_files(1, &[("audio/a.wav", &bytes)]).unwrap().sound("a").cloned()
    }

    #[test]
    fn a_mods_recording_is_decoded_and_a_damaged_one_is_left_out() {
        let spec = hound::WavSpec {
            channels: 1,
            sample_rate: 22_050,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut wav = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut wav, spec).unwrap();
        (0..100).for_each(|_| writer.write_sample(i16::MAX / 2).unwrap());
        writer.finalize().unwrap();

        let sound = make(recording(wav.get_ref().clone()), None, false).unwrap();
        assert_eq!((sound.sample_rate, sound.num_frames()), (22_050, 100));
        assert!((sound.frames[0].left - 0.5).abs() < 0.001);
        assert!(make(recording(wav.get_ref()[..44].to_vec()), None, false).is_none());
    }
}
