//! The music changer, and what rooms play.

use super::harness::*;
use crate::protocol::Tracks;
use crate::rules::catalog::Effect;

const SONGS: &str = "(game: (day_minutes: 24, first_hour: 8, music_cooldown_hours: 4), sky: (hours: (6, 16, 21)),
    rooms: {42: (songs: (1, 4)), 84: (songs: (1, 4))}, music_changers: {84: (day: (1, 2, 3), night: (4, 5, 6))})";
/// In real seconds, with that length of day.
const TOWN_HOUR: f64 = 60.0;

fn choose(game: &mut Game, who: Who, track: u8) -> bool {
    game.ask::<reply::TrackChosen>(who, request::ChooseTrack { track }).done
}

#[test]
fn a_choice_is_heard_in_the_street_and_starts_a_cooldown_that_outlasts_a_crash() {
    let mut game = Game::modded(SONGS);
    let (ann, bob) = (game.join_plain("Ann"), game.join_plain("Bob"));
    assert_eq!(game.one::<reply::SongChosen>(bob).song, 1);
    game.enter(ann, TOWN_HALL);
    assert_eq!(game.answers(ann, request::AskTracks {}), []);
    game.fund(ann, Effect::Reveal { room: TOWN_HALL, object: 1 });
    for locked in [0, 3, 6, 7] {
        assert_eq!(game.answers(ann, request::ChooseTrack { track: locked }), []);
    }
    // The first is the song that already plays, which is no change.
    assert_eq!([1, 2, 1].map(|track| choose(&mut game, ann, track)), [true, true, false]);
    assert_eq!(game.one::<reply::SongChosen>(bob).song, 2);

    game.crash(3.9 * TOWN_HOUR);
    let ann = game.join_plain("Ann");
    assert_eq!(game.one::<reply::SongChosen>(ann).song, 2);
    game.enter(ann, TOWN_HALL);
    assert_eq!(game.ask::<reply::TracksListed>(ann, request::AskTracks {}).tracks, Tracks::CoolingDown);
    game.jump(0.2 * TOWN_HOUR);
    assert!(choose(&mut game, ann, 1));
}

#[test]
fn the_night_song_starts_at_nightfall() {
    let mut game = Game::modded(SONGS);
    let ann = game.join_plain("Ann");
    game.fund(ann, Effect::Reveal { room: TOWN_HALL, object: 1 });
    game.enter(ann, TOWN_HALL);
    game.advance(0.1);
    assert!(choose(&mut game, ann, 5));
    assert_eq!(game.latest::<reply::SongChosen>(ann).song, 1);
    game.jump(13.5 * TOWN_HOUR);
    assert_eq!(game.latest::<reply::SongChosen>(ann).song, 5);
    assert_eq!(game.latest::<reply::ClockSet>(ann).dial, [1, 21, 30]);
}
