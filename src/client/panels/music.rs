//! The music changer.

use super::waiting::{Awaited, Unanswered};
use crate::client::ui::prelude::*;
use crate::protocol::Tracks;
use crate::rules::catalog::{Effect, Use};

impl Panel {
    pub(crate) const MUSIC: Self = Self::new("music", plugin).only_at(|thing| *thing == Use::MusicChanger, "use-music");
}

fn plugin(app: &mut App) {
    app.init_resource::<Jukebox>()
        .add_systems(OnEnter(Panel::MUSIC), |mut jukebox: ResMut<Jukebox>, requests: Requests| jukebox.ask(&requests))
        .add_observer(|told: On<Told<reply::TracksListed>>, mut jukebox: ResMut<Jukebox>| {
            jukebox.0.receive(told.tracks.clone())
        })
        .add_observer(|told: On<Told<reply::TrackChosen>>, locale: Res<Locale>, mut commands: Commands| {
            let done = Toast::new("music_changer", locale.get("music-chosen"), locale.get("music-chosen-about"));
            commands.trigger(if told.done { done } else { Toast::warning(locale.get("music-too-late")) });
            commands.trigger(Panel::CLOSED.open());
        });
    Panel::MUSIC.draw_with(app, run);
}

#[derive(Resource, Default)]
struct Jukebox(Awaited<Tracks>);

impl Jukebox {
    fn ask(&mut self, requests: &Requests) {
        self.0.expect_other();
        requests.ask(request::AskTracks {});
    }
}

enum MusicView<'a> {
    Unbuilt,
    Unanswered(Unanswered),
    CoolingDown,
    /// Three for the day, and then three for the night.
    Tracks(Vec<Track<'a>>),
}

enum Track<'a> {
    /// With the name of the upgrade that opens it, if that is known.
    Locked(Option<&'a str>),
    Open {
        song: u8,
        is_playing: bool,
    },
}

enum MusicAction {
    Retry,
    Play(u8),
}

fn run(
    mut gui: Gui,
    mut jukebox: ResMut<Jukebox>,
    (here, towns, locale): (Res<Here>, Res<Towns>, Res<Locale>),
    requests: Requests,
) {
    jukebox.0.wait(gui.delta_seconds());
    let (content, room) = (&locale.content, here.room());
    let track = |(index, &song): (u8, &u8)| {
        let slot = index % 3 + 1;
        let effect = if index < 3 { Effect::DaySong { room, slot } } else { Effect::NightSong { room, slot } };
        match song {
            0 => Track::Locked(towns.awaited(effect, content).map(|(_, upgrade)| upgrade.name.as_str())),
            _ => Track::Open { song, is_playing: here.song == Some(song) },
        }
    };
    let view = match jukebox.0.answer() {
        _ if here.map(content).thing_for(&Use::MusicChanger).is_some_and(|thing| !here.has(thing)) => {
            MusicView::Unbuilt
        }
        Err(unanswered) => MusicView::Unanswered(unanswered),
        Ok(Tracks::CoolingDown) => MusicView::CoolingDown,
        Ok(Tracks::Ready { songs }) => MusicView::Tracks((0..).zip(songs).map(track).collect()),
    };
    match gui.show(|ui| show(ui, &view)) {
        Some(MusicAction::Retry) => jukebox.ask(&requests),
        Some(MusicAction::Play(track)) => requests.ask(request::ChooseTrack { track }),
        None => {}
    }
}

fn show(ui: &mut Ui, view: &MusicView) -> Option<MusicAction> {
    let (p, words) = (ui.palette(), ui.words());
    let notice = |ui: &mut Ui, title: &str, about: String| {
        ui.middle(|ui| {
            ui.add(Icon::new("music_changer", 190.0));
            ui.add(Text::heading(words.get(title), p.ink).center());
            ui.add(Text::body(about, p.muted).center());
        });
        None
    };
    Dialog::new(words.get("music-title"), "emote_note", 800.0).height(410.0).usual_hints(ui, None).show(ui, |ui| {
        match view {
            MusicView::Unanswered(unanswered) => unanswered.show(ui).then_some(MusicAction::Retry),
            MusicView::Unbuilt => notice(ui, "music-unbuilt", words.get("music-unbuilt-about")),
            MusicView::CoolingDown => {
                let about = say!(words, "music-cooling-about", hours = ui.content().game.music_cooldown_hours);
                notice(ui, "music-cooling", about)
            }
            MusicView::Tracks(tracks) => {
                let (headings, mut action) = ([("icon_sun", "music-day", 1), ("icon_moon", "music-night", 4)], None);
                for ((mut ui, (sprite, title, first)), tracks) in
                    ui.split([Width::Rest; 2]).into_iter().zip(headings).zip(tracks.chunks(3))
                {
                    ui.line(36.0, |ui| {
                        (ui.add(Icon::new(sprite, 30.0)), ui.add(Text::heading(words.get(title), p.ink)))
                    });
                    for (number, track) in (first..).zip(tracks) {
                        action = show_track(&mut ui, track).then_some(MusicAction::Play(number)).or(action);
                    }
                }
                action
            }
        }
    })
}

/// Returns whether the player asks for it.
fn show_track(ui: &mut Ui, track: &Track) -> bool {
    let (p, words, mut is_pressed) = (ui.palette(), ui.words(), false);
    match *track {
        Track::Locked(upgrade) => Row::new(RowKind::Locked, 96.0).show(ui, |ui| {
            let advice =
                upgrade.map_or_else(|| words.get("music-fund"), |name| say!(words, "upgrader-fund", upgrade = name));
            ui.add(Icon::new("padlock", 40.0));
            ui.column(|ui| ui.add(Text::body(advice, p.muted)));
        }),
        Track::Open { song, is_playing } => Row::new(if is_playing { RowKind::Complete } else { RowKind::Plain }, 96.0)
            .show(ui, |ui| {
                let name = ui
                    .content()
                    .songs
                    .get(&song)
                    .map_or_else(|| say!(words, "music-unknown", number = song), |it| it.name.clone());
                ui.add(Icon::new("emote_note", 40.0));
                ui.line_end(|ui| {
                    let button = Button::new(words.get("music-play")).width(100.0);
                    is_pressed = button.unless(is_playing.then(|| words.get("music-playing"))).pressed(ui);
                    ui.column(|ui| ui.add(Text::strong(name, p.ink)));
                });
            }),
    };
    is_pressed
}
