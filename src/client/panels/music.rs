//! The music changer.

use super::waiting::Awaited;
use crate::client::ui::prelude::*;
use crate::protocol::Tracks;
use crate::rules::catalog::{Effect, Use};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Jukebox>()
        .add_systems(OnEnter(Panel::Music), |mut view: ResMut<Jukebox>, requests: Requests| view.ask(&requests))
        .add_observer(|told: On<Told<reply::TracksListed>>, mut view: ResMut<Jukebox>| {
            view.0.receive(told.tracks.clone())
        })
        .add_observer(|told: On<Told<reply::TrackChosen>>, mut commands: Commands| {
            let done = Toast::new("music_changer", "Song chosen", "It plays all over town at its time of day.");
            commands.trigger(if told.done { done } else { Toast::warning("Someone has just changed the song.") });
            commands.trigger(Panel::Closed.open());
        });
    Panel::Music.draw_with(app, draw);
}

#[derive(Resource, Default)]
struct Jukebox(Awaited<Tracks>);

impl Jukebox {
    fn ask(&mut self, requests: &Requests) {
        self.0.expect_other();
        requests.ask(request::AskTracks {});
    }
}

fn draw(mut c: Canvas, mut view: ResMut<Jukebox>, (here, towns, content): (Res<Here>, Res<Towns>, Res<ActiveContent>)) {
    let (p, area) = (c.palette(), rect(250, 150, 780, 410));
    c.begin_panel("Music Changer", "emote_note", area);
    c.usual_hints(None);
    let room = here.map(&content);
    let notice = |c: &mut Canvas, title: &str, line: &str| {
        c.icon("music_changer", rect(560, 210, 160, 190));
        c.text(640, 440, bold(20, p.ink).center(), title);
        c.text(640, 474, body(15, p.muted).center(), line);
    };
    if room.thing_for(&Use::MusicChanger).is_some_and(|thing| !here.has(thing)) {
        return notice(&mut c, "The music changer is not built yet.", "Fund it at the upgrader.");
    }
    let songs = match view.0.poll(&c) {
        Some(Tracks::Ready { songs }) => *songs,
        Some(Tracks::CoolingDown) => {
            let line = format!("The song can be changed every {} town hours.", content.game.music_cooldown_hours);
            return notice(&mut c, "The town is still enjoying the last choice.", &line);
        }
        None => {
            return if view.0.excuse(&mut c, area) {
                view.ask(&c.requests)
            };
        }
    };
    for (x, sprite, title) in [(270, "icon_sun", "By day"), (650, "icon_moon", "By night")] {
        c.icon(sprite, rect(x + 4, 186, 30, 30));
        c.text(x + 42, 201, bold(19, p.ink), title);
    }
    for (index, song) in (0u8..).zip(songs) {
        let (room, slot, row) = (
            here.room(),
            index % 3 + 1,
            rect(270 + 380 * i32::from(index / 3), 228 + 106 * i32::from(index % 3), 360, 96),
        );
        c.row(
            row,
            if song == 0 {
                Row::Locked
            } else if here.song == Some(song) {
                Row::Complete
            } else {
                Row::Plain
            },
            false,
        );
        c.icon(if song == 0 { "padlock" } else { "emote_note" }, rect(row.left() + 16.0, row.top() + 28.0, 40, 40));
        if song == 0 {
            let upgrade = towns.awaited(
                if index < 3 { Effect::DaySong { room, slot } } else { Effect::NightSong { room, slot } },
                &content,
            );
            c.text(
                row.left() + 70.0,
                row.center().y,
                body(15, p.muted).wrap(270, 3),
                format!("Fund {} at the upgrader", upgrade.map_or("this song", |(_, it)| &it.name)),
            );
            continue;
        }
        c.text(
            row.left() + 70.0,
            row.center().y,
            bold(17, p.ink).wrap(166, 2),
            content.songs.get(&song).map_or_else(|| format!("Song {song}"), |song| song.name.clone()),
        );
        if c.button(
            rect(row.right() - 114.0, row.top() + 25.0, 100, 46),
            Button::new("Play").unless((here.song == Some(song)).then_some("Playing now")),
        ) {
            c.requests.ask(request::ChooseTrack { track: index + 1 });
        }
    }
}
