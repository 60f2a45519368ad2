//! Music and sound effects, synthesised or decoded off the main thread and played through Kira.

mod library;

use std::time::Duration;

use bevy_kira_audio::prelude::*;

use self::library::{Library, Tune};
use super::effects::ContentCue;
use super::model::Festivals;
use super::prelude::*;
use super::scene::BossFight;

const CROSS_FADE: Duration = Duration::from_secs(2);
/// A sound that is still queued after this many frames has no device to play on.
const FRAMES_TO_START: u32 = 30;

pub(super) fn plugin(app: &mut App) {
    // ALSA would print a page of its own about a missing device, which Kira reports in one line.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
    app.add_plugins(AudioPlugin).init_resource::<Library>().init_resource::<Speaker>().add_systems(
        Update,
        (library::stock, play_music, play_cues, check_device).chain().after(ClientSystems::Paint).run_if(has_device),
    );
}

#[derive(Resource, Default)]
struct Speaker {
    playing: Option<Playing>,
    /// The first sound sent, and how many frames it has waited. Kira never drains its queue without a device.
    probe: Option<(Handle<AudioInstance>, u32)>,
    works: Option<bool>,
}

struct Playing {
    source: Handle<AudioSource>,
    instance: Handle<AudioInstance>,
    decibels: f32,
}

/// Kira has already warned of a missing device, once.
fn has_device(speaker: Res<Speaker>) -> bool {
    speaker.works != Some(false)
}

fn decibels(volume: f32) -> f32 {
    (40.0 * volume.log10()).max(Decibels::SILENCE.0)
}

fn play_music(
    (here, clock, boss_fight): (Res<Here>, Res<TownClock>, Res<BossFight>),
    (content, settings, festivals): (Res<ActiveContent>, Res<Settings>, Res<Festivals>),
    (mut library, mut speaker): (ResMut<Library>, ResMut<Speaker>),
    audio: Res<Audio>,
    mut instances: ResMut<Assets<AudioInstance>>,
) {
    let usual =
        here.map(&content).songs.map(|(day, night)| if clock.town.is_night(content.sky.hours) { night } else { day });
    let festive = festivals.held_in(here.room(), &content).map(|(_, kind)| kind.song);
    let song = [boss_fight.song, festive, here.song].into_iter().flatten().find(|it| content.songs.contains_key(it));
    let song = song.or(usual).or(content.songs.keys().next().copied());
    let level = decibels(settings.volume * settings.music);
    if let Some(playing) = speaker.playing.as_mut().filter(|playing| playing.decibels != level)
        && let Some(mut instance) = instances.get_mut(&playing.instance)
    {
        playing.decibels = level;
        instance.set_decibels(level, AudioTween::default());
    }
    // A chosen song is named a moment after arriving; waiting for that spares a false start on the usual one.
    let Some(source) = song.filter(|_| here.is_confirmed()).and_then(|song| library.get(Tune::Song(song), &content))
    else {
        return;
    };
    if speaker.playing.as_ref().is_some_and(|playing| playing.source == source)
        || (speaker.probe.is_some() && speaker.works.is_none())
    {
        return;
    }
    let instance = audio.play(source.clone()).looped().with_volume(level).linear_fade_in(CROSS_FADE).handle();
    speaker.probe.get_or_insert((instance.clone(), 0));
    let before = speaker.playing.replace(Playing { source, instance, decibels: level });
    if let Some(mut old) = before.and_then(|before| instances.get_mut(&before.instance)) {
        old.stop(AudioTween::linear(CROSS_FADE));
    }
}

fn play_cues(
    (mut cues, mut content_cues): (MessageReader<Cue>, MessageReader<ContentCue>),
    (content, settings, audio): (Res<ActiveContent>, Res<Settings>, Res<Audio>),
    (mut library, mut speaker): (ResMut<Library>, ResMut<Speaker>),
) {
    let mut heard = Vec::new();
    for name in cues.read().map(|cue| cue.0).chain(content_cues.read().map(|cue| cue.0.as_str())) {
        // The same sound twice in a frame is only louder.
        let sound = content.sounds.get(name).filter(|_| !heard.contains(&name));
        if let Some((sound, source)) = sound.zip(library.get(Tune::Sound(name.into()), &content)) {
            heard.push(name);
            let instance =
                audio.play(source).with_volume(sound.volume + decibels(settings.volume * settings.effects)).handle();
            speaker.probe.get_or_insert((instance, 0));
        }
    }
}

fn check_device(mut speaker: ResMut<Speaker>, audio: Res<Audio>) {
    let Speaker { probe: Some((instance, waited)), works: works @ None, .. } = &mut *speaker else { return };
    *waited += 1;
    if audio.state(instance) != PlaybackState::Queued {
        *works = Some(true);
    } else if *waited > FRAMES_TO_START {
        *works = Some(false);
    }
}
