//! Music changers, and which song each room plays.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use serde::Serialize;

use super::unlockable::Amenities;
use super::upgrader::UpgradeCompleted;
use crate::protocol::Tracks;
use crate::rules::catalog::{Catalog, Effect, Use};
use crate::rules::clock::TownTime;
use crate::rules::ids::RoomId;
use crate::server::engine::clock::HourStruck;
use crate::server::engine::machines;
use crate::server::prelude::*;
use crate::store::MusicChoice;

/// The slots of each list that come with the machine.
const FREE_SLOTS: u8 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_machine::<MusicChanger>()
        .add_machine_request(list)
        .add_machine_request(choose)
        .add_observer(restore)
        .add_observer(open_song)
        .add_observer(play_on_entry)
        .add_observer(play_by_the_hour);
}

#[derive(Component, Default)]
pub(in crate::server) struct MusicChanger {
    /// Whether each slot has been funded for day and for night.
    funded: BTreeMap<u8, (bool, bool)>,
    choice: MusicChoice,
}

impl Machine for MusicChanger {
    fn rooms(catalog: &Catalog) -> impl Iterator<Item = RoomId> {
        catalog.music_changers.keys().copied()
    }
}

impl MachineRequest for request::AskTracks {
    type Machine = MusicChanger;
}

impl MachineRequest for request::ChooseTrack {
    type Machine = MusicChanger;
}

#[derive(Serialize)]
struct SongChanged {
    song: u8,
}

impl MusicChanger {
    /// Its songs, with 0 for a locked track. None unless it works.
    fn tracks(&self, room: RoomId, catalog: &Catalog, amenities: &Amenities) -> Option<[u8; 6]> {
        let mut songs = catalog.music_changers.get(&room)?.tracks();
        for slot in FREE_SLOTS + 1..=3 {
            let (day, night) = self.funded.get(&slot).copied().unwrap_or_default();
            songs[usize::from(slot) - 1] *= u8::from(day);
            songs[usize::from(slot) + 2] *= u8::from(night);
        }
        amenities.offers(room, &Use::MusicChanger).then_some(songs)
    }
}

#[derive(SystemParam)]
struct Music<'w, 's> {
    changers: Machines<'w, 's, MusicChanger>,
    content: Res<'w, ActiveContent>,
    clock: Res<'w, Clock>,
}

impl Music<'_, '_> {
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
    machines::restore(changers, &mut commands);
}

fn open_song(completed: On<UpgradeCompleted>, mut changers: Machines<MusicChanger>, mut saves: ResMut<Saves>) {
    let (Effect::DaySong { room, slot } | Effect::NightSong { room, slot }) = completed.effect else { return };
    let Some(changer) = changers.get_mut(room) else { return };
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

fn list(
    asked: On<Received<request::AskTracks>>,
    changers: Query<&MusicChanger>,
    (content, clock): (Res<ActiveContent>, Res<Clock>),
    amenities: Amenities,
    mut outbox: ResMut<Outbox>,
) {
    if let Ok(changer) = changers.get(asked.machine)
        && let Some(songs) = changer.tracks(asked.room, &content, &amenities)
    {
        let tracks = if clock.town < changer.choice.ready_at { Tracks::CoolingDown } else { Tracks::Ready { songs } };
        outbox.to(asked.player, reply::TracksListed { tracks });
    }
}

fn choose(
    asked: On<Received<request::ChooseTrack>>,
    mut changers: Query<&mut MusicChanger>,
    (content, clock): (Res<ActiveContent>, Res<Clock>),
    amenities: Amenities,
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let Ok(mut changer) = changers.get_mut(asked.machine) else { return };
    let Some(songs) = changer.tracks(asked.room, &content, &amenities) else { return };
    let Some(&song) = songs.get(usize::from(asked.track).wrapping_sub(1)).filter(|song| **song != 0) else { return };
    let (choice, is_day) = (&mut changer.choice, asked.track <= 3);
    let done = clock.town >= choice.ready_at;
    outbox.to(asked.player, reply::TrackChosen { done });
    let plays_in = &content.music_changers[&asked.room].plays_in;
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
    choice.ready_at = TownTime(clock.town.0 + 60.0 * content.game.music_cooldown_hours);
    saves.record(Record::MusicChoice(asked.room, *choice));
    commands.run_system_cached_with(play_in, plays_in.clone());
    commands.announce(asked.player, SongChanged { song });
}

fn play_in(In(rooms): In<Vec<RoomId>>, music: Music, mut outbox: ResMut<Outbox>) {
    music.play(&rooms, &mut outbox);
}
