//! Music and sound effects, synthesised or decoded off the main thread and played through Kira.

mod library;
mod speaker;

use std::sync::Arc;
use std::time::Duration;

use kira::sound::static_sound::StaticSoundHandle;
use kira::{Decibels, Frame, Tween};

use self::library::{Library, Tune};
use self::speaker::Speaker;
use super::effects::ContentCue;
use super::model::Festivals;
use super::prelude::*;
use super::scene::BossFight;

const CROSS_FADE: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    let play = (library::stock, play_music, play_cues).chain().run_if(resource_exists::<Speaker>);
    app.init_resource::<Library>().add_systems(Update, (speaker::keep_open, play).chain().after(ClientSystems::Paint));
}

struct Playing {
    frames: Arc<[Frame]>,
    instance: StaticSoundHandle,
    decibels: f32,
}

fn decibels(volume: f32) -> f32 {
    (40.0 * volume.log10()).max(Decibels::SILENCE.0)
}

fn play_music(
    (here, clock, boss_fight): (Res<Here>, Res<TownClock>, Res<BossFight>),
    (content, settings, festivals): (Res<ActiveContent>, Res<Settings>, Res<Festivals>),
    (mut library, mut speaker): (ResMut<Library>, ResMut<Speaker>),
    mut playing: Local<Option<Playing>>,
) {
    // What was playing went with the last device.
    playing.take_if(|_| speaker.is_added());
    let usual =
        here.map(&content).songs.map(|(day, night)| if clock.town.is_night(content.sky.hours) { night } else { day });
    let festive = festivals.held_in(here.room(), &content).map(|(_, kind)| kind.song);
    let song = [boss_fight.song, festive, here.song].into_iter().flatten().find(|it| content.songs.contains_key(it));
    let song = song.or(usual).or(content.songs.keys().next().copied());
    let level = decibels(settings.volume * settings.music);
    if let Some(playing) = playing.as_mut().filter(|playing| playing.decibels != level) {
        playing.decibels = level;
        playing.instance.set_volume(level, Tween::default());
    }
    // A chosen song is named a moment after arriving; waiting for that spares a false start on the usual one.
    let Some(sound) = song.filter(|_| here.is_confirmed()).and_then(|song| library.get(Tune::Song(song), &content))
    else {
        return;
    };
    if playing.as_ref().is_some_and(|playing| Arc::ptr_eq(&playing.frames, &sound.frames)) {
        return;
    }
    let fade = Tween { duration: CROSS_FADE, ..default() };
    let Some(instance) = speaker.play(sound.loop_region(..).volume(level).fade_in_tween(fade)) else { return };
    if let Some(mut before) = playing.replace(Playing { frames: sound.frames, instance, decibels: level }) {
        before.instance.stop(fade);
    }
}

fn play_cues(
    (mut cues, mut content_cues): (MessageReader<Cue>, MessageReader<ContentCue>),
    (content, settings): (Res<ActiveContent>, Res<Settings>),
    (mut library, mut speaker): (ResMut<Library>, ResMut<Speaker>),
) {
    let mut heard = Vec::new();
    for name in cues.read().map(|cue| cue.0).chain(content_cues.read().map(|cue| cue.0.as_str())) {
        // The same sound twice in a frame is only louder.
        let sound = content.sounds.get(name).filter(|_| !heard.contains(&name));
        if let Some((sound, data)) = sound.zip(library.get(Tune::Sound(name.into()), &content)) {
            heard.push(name);
            speaker.play(data.volume(sound.volume + decibels(settings.volume * settings.effects)));
        }
    }
}
