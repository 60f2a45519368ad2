//! Music changers, and which song each room plays.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;

use super::fixtures::{self, Fixtures};
use super::unlockable::Amenities;
use super::upgrader::UpgradeCompleted;
use crate::protocol::Tracks;
use crate::rules::catalog::{Effect, Use};
use crate::rules::clock::TownTime;
use crate::rules::ids::RoomId;
use crate::server::engine::clock::HourStruck;
use crate::server::prelude::*;
use crate::store::MusicChoice;

/// The slots of each list that come with the machine.
const FREE_SLOTS: u8 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(restore)
        .add_observer(|_: On<ContentLoaded>, music: Music, mut commands: Commands| {
            music.changers.furnish(music.content.music_changers.keys(), &mut commands);
        })
        .add_observer(open_song)
        .add_observer(play_on_entry)
        .add_observer(play_by_the_hour)
        .add_observer(list)
        .add_observer(choose);
}

#[derive(Component, Default)]
struct MusicChanger {
    /// Whether each slot has been funded for day and for night.
    funded: BTreeMap<u8, (bool, bool)>,
    choice: MusicChoice,
}

#[derive(SystemParam)]
struct Music<'w, 's> {
    changers: Fixtures<'w, 's, MusicChanger>,
    amenities: Amenities<'w, 's>,
    content: Res<'w, ActiveContent>,
    clock: Res<'w, Clock>,
}

impl Music<'_, '_> {
    /// The songs of a working changer, with 0 for a locked track, and its present choice.
    fn tracks(&self, room: RoomId) -> Option<([u8; 6], MusicChoice)> {
        let changer = self.changers.get(room).filter(|_| self.amenities.offers(room, &Use::MusicChanger))?;
        let mut songs = self.content.music_changers.get(&room)?.tracks();
        for slot in FREE_SLOTS + 1..=3 {
            let (day, night) = changer.funded.get(&slot).copied().unwrap_or_default();
            songs[usize::from(slot) - 1] *= u8::from(day);
            songs[usize::from(slot) + 2] *= u8::from(night);
        }
        Some((songs, changer.choice))
    }

    fn song_in(&self, room: RoomId) -> Option<u8> {
        let is_night = self.clock.town.is_night(self.content.sky.hours);
        let mut changers = self.content.music_changers.iter().filter(|(_, changer)| changer.plays_in.contains(&room));
        let chosen = changers.find_map(|(hall, changer)| {
            let choice = self.changers.get(*hall)?.choice;
            let track = if is_night { choice.night_track } else { choice.day_track }?;
            changer.tracks().get(usize::from(track).checked_sub(1)?).copied()
        });
        chosen.or_else(|| self.content.rooms.get(&room)?.songs.map(|(day, night)| if is_night { night } else { day }))
    }

    fn play<'a>(&self, rooms: impl IntoIterator<Item = &'a RoomId>, outbox: &mut Outbox) {
        for (room, song) in rooms.into_iter().filter_map(|room| Some((*room, self.song_in(*room)?))) {
            outbox.to_room(room, None, reply::SongChosen { song });
        }
    }
}

fn restore(restored: On<Restored>, mut commands: Commands) {
    let mut changers = BTreeMap::<RoomId, MusicChanger>::new();
    for record in &restored.0 {
        match *record {
            Record::Songs { room, slot, day, night } => {
                changers.entry(room).or_default().funded.insert(slot, (day, night));
            }
            Record::MusicChoice(room, choice) => changers.entry(room).or_default().choice = choice,
            _ => {}
        }
    }
    fixtures::spawn(changers, &mut commands);
}

fn open_song(completed: On<UpgradeCompleted>, mut changers: Fixtures<MusicChanger>, mut saves: ResMut<Saves>) {
    let (Effect::DaySong { room, slot } | Effect::NightSong { room, slot }) = completed.effect else { return };
    let Some(mut changer) = changers.get_mut(room) else { return };
    let (day, night) = changer.funded.entry(slot).or_default();
    let funded = if matches!(completed.effect, Effect::DaySong { .. }) { &mut *day } else { &mut *night };
    if !std::mem::replace(funded, true) {
        saves.record(Record::Songs { room, slot, day: *day, night: *night });
    }
}

fn play_on_entry(entered: On<Entered<arrival::Music>>, music: Music, mut outbox: ResMut<Outbox>) {
    if let Some(song) = music.song_in(entered.room) {
        outbox.to(entered.player, reply::SongChosen { song });
    }
}

/// A client that is told the song it is already playing lets it play on.
fn play_by_the_hour(_: On<HourStruck>, music: Music, mut was_night: Local<Option<bool>>, mut outbox: ResMut<Outbox>) {
    let is_night = music.clock.town.is_night(music.content.sky.hours);
    if was_night.replace(is_night) != Some(is_night) {
        music.play(music.content.rooms.keys(), &mut outbox);
    }
}

fn list(asked: On<Asked<request::AskTracks>>, players: Query<&Presence>, music: Music, mut outbox: ResMut<Outbox>) {
    if let Some((songs, choice)) = players.get(asked.player).ok().and_then(|presence| music.tracks(presence.room)) {
        let tracks = if music.clock.town < choice.ready_at { Tracks::CoolingDown } else { Tracks::Ready { songs } };
        outbox.to(asked.player, reply::TracksListed { tracks });
    }
}

fn choose(
    asked: On<Asked<request::ChooseTrack>>,
    players: Query<&Presence>,
    mut music: Music,
    mut saves: ResMut<Saves>,
    mut outbox: ResMut<Outbox>,
) {
    let Ok(&Presence { room, .. }) = players.get(asked.player) else { return };
    let Some((songs, mut choice)) = music.tracks(room) else { return };
    let Some(&song) = songs.get(usize::from(asked.track).wrapping_sub(1)).filter(|song| **song != 0) else { return };
    let done = music.clock.town >= choice.ready_at;
    outbox.to(asked.player, reply::TrackChosen { done });
    let (content, is_day) = (music.content.clone(), asked.track <= 3);
    let plays_in = &content.music_changers[&room].plays_in;
    let usual = plays_in
        .first()
        .and_then(|room| content.rooms.get(room)?.songs)
        .map(|(day, night)| if is_day { day } else { night });
    let track = if is_day { &mut choice.day_track } else { &mut choice.night_track };
    // Picking what already plays changes nothing, and so starts no cooldown.
    if !done || track.map_or(usual == Some(song), |track| track == asked.track) {
        return;
    }
    *track = Some(asked.track);
    choice.ready_at = TownTime(music.clock.town.0 + 60.0 * content.game.music_cooldown_hours);
    if let Some(mut changer) = music.changers.get_mut(room) {
        changer.choice = choice;
    }
    saves.record(Record::MusicChoice(room, choice));
    music.play(plays_in, &mut outbox);
}
