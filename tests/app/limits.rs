//! A client that misbehaves hurts only itself. Everything here is on loopback.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use super::harness::*;
use crate::protocol::testing::random_requests;
use crate::protocol::{EXTENSION_VERSION, write_frames};

fn frames(requests: impl IntoIterator<Item = Request>) -> Vec<u8> {
    let mut bytes = Vec::new();
    requests.into_iter().for_each(|request| write_frames(&request, &mut bytes));
    bytes
}

fn sign_up(name: &str) -> [Request; 2] {
    let register = request::Register { name: name.into(), password: "secret12".into(), mac: String::new() };
    [register.into(), log_in(name, "secret12").into()]
}

/// Sends an echo, and says whether it is answered rather than hung up on.
fn is_served(game: &mut Game, socket: &mut TcpStream) -> bool {
    socket.set_nonblocking(true).unwrap();
    socket.write_all(&frames([request::Echo {}.into()])).ok();
    let mut read = Ok(0);
    game.until(|_| {
        read = socket.read(&mut [0; 4]).map_err(|error| error.kind());
        read != Err(ErrorKind::WouldBlock)
    });
    read == Ok(4)
}

#[test]
fn an_oversized_frame_or_message_closes_only_its_own_connection() {
    let mut game = Game::new();
    let ann = game.connect_by_tcp();
    let huge = frames([request::FinishRace { tape: vec![0; 530_000].into() }.into()]);
    for (bytes, survives) in
        [(vec![1, 0, 7, 3, 0, 9, 9, 9], true), (8193u16.to_le_bytes().to_vec(), false), (huge, false)]
    {
        let mut socket = TcpStream::connect(game.address()).unwrap();
        socket.write_all(&bytes).ok();
        assert_eq!(is_served(&mut game, &mut socket), survives, "{} bytes", bytes.len());
    }
    game.send(ann, request::Pong {});
    assert_eq!(game.farewell(ann), None);
}

#[test]
fn an_address_has_sixteen_connections_at_a_time() {
    let mut game = Game::new();
    let address = game.address();
    let mut sockets: Vec<_> = (0..17).map(|_| TcpStream::connect(&address).unwrap()).collect();
    let served: Vec<_> = sockets.iter_mut().map(|socket| is_served(&mut game, socket)).collect();
    assert_eq!(served, [&[true; 16][..], &[false]].concat());
    sockets.remove(0);
    game.until(|game| is_served(game, &mut TcpStream::connect(&address).unwrap()));
}

#[test]
#[ignore = "needs 8,300 open files, and all of 127.0.0.0/8 as loopback"]
fn a_server_has_4096_connections_at_a_time() {
    let mut game = Game::new();
    let address = game.address().parse().unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build().unwrap();
    let connect = |number: u16| {
        let ([high, low], socket) = (number.to_be_bytes(), tokio::net::TcpSocket::new_v4().unwrap());
        socket.bind(([127, 1, high, low], 0).into()).unwrap();
        runtime.block_on(async { socket.connect(address).await?.into_std() }).unwrap()
    };
    let mut sockets: Vec<_> = (0..4097).map(connect).collect();
    assert_eq!([4095, 4096].map(|last| is_served(&mut game, &mut sockets[last])), [true, false]);
}

#[test]
fn a_connection_has_thirty_seconds_to_log_in_however_chatty() {
    let mut game = Game::new();
    let idler = game.connect_by_tcp();
    for seconds in [15.0, 14.9, 0.0] {
        game.send(idler, request::Pong {});
        game.jump(seconds);
    }
    assert_eq!(game.farewell(idler), None);
    game.jump(0.3);
    game.until(|game| game.farewell(idler).is_some());
}

#[test]
fn a_silent_player_is_pinged_and_dropped_after_five_minutes_but_not_for_a_suspend() {
    let mut game = Game::new();
    let (quiet, lively) = (game.connect_by_tcp(), game.connect_by_tcp());
    for (who, name) in [(quiet, "Quiet"), (lively, "Lively")] {
        sign_up(name).into_iter().for_each(|request| game.send(who, request));
    }
    game.jump(8.0 * HOUR);
    for _ in 0..5 {
        game.jump(59.0);
        game.send(lively, request::Pong {});
    }
    assert_eq!(game.heard::<reply::LoggedOut>(lively), []);
    game.jump(6.0);
    game.until(|game| game.farewell(quiet).is_some());
    game.send(lively, request::Pong {});
    assert!((15..=16).contains(&game.heard::<reply::Ping>(lively).len()) && game.farewell(lively).is_none());
}

#[test]
fn an_address_has_forty_attempts_a_minute() {
    let mut game = Game::new();
    let guesser = game.connect_by_tcp();
    (0..41).for_each(|_| game.send(guesser, log_in("Nobody", "secret12")));
    assert!(game.heard::<reply::LoggedIn>(guesser).len() == 40 && game.farewell(guesser).is_some());
    for (seconds, answers) in [(0.0, 0), (60.0, 1)] {
        game.jump(seconds);
        let again = game.connect_by_tcp();
        assert_eq!(game.answers(again, log_in("Nobody", "secret12")).len(), answers);
    }
}

#[test]
fn a_flood_is_slowed_and_none_of_it_is_dropped() {
    let mut game = Game::new();
    let (flooder, began) = (game.connect_by_tcp(), Instant::now());
    (0..1100).for_each(|_| game.queue(flooder, request::Echo {}));
    game.until(|game| game.echoes(flooder) == 1100);
    // A thousand come out of the saved allowance. A slow machine can only make the rest take longer.
    assert!(began.elapsed() >= Duration::from_millis(490));
}

#[test]
fn a_client_that_never_reads_is_dropped_while_the_others_play_on() {
    let mut game = Game::new();
    let ann = game.join("Ann");
    let digest = game.one::<reply::Mods>(ann).mods.remove(0).digest;
    let greed = std::iter::repeat_n(request::FetchMod { digest, offset: 0 }.into(), 400);
    let mut socket = TcpStream::connect(game.address()).unwrap();
    socket
        .write_all(&frames(
            sign_up("Deaf").into_iter().chain([request::Hello { version: EXTENSION_VERSION }.into()]).chain(greed),
        ))
        .unwrap();
    game.until(|game| !game.heard::<reply::LoggedOut>(ann).is_empty());
    assert_eq!(game.points(ann), POINTS);
}

#[test]
fn extreme_requests_neither_panic_the_server_nor_spoil_its_save() {
    for (seed, sandbox) in [(3, true), (4, true), (5, false)] {
        let mut game = Game::built("()", |world| if sandbox { world.sandbox() } else { world });
        let names = ["Ann", "Bob", "Cat"];
        let mut players = names.map(|name| game.join(name));
        for (turn, request) in random_requests(seed).take(3000).enumerate() {
            let player = &mut players[turn % 3];
            if matches!(request, Request::LogOut(_)) {
                game.send(*player, request);
                *player = game.join(names[turn % 3]);
            } else {
                game.queue(*player, request);
            }
            if turn % 20 == 0 {
                game.jump(0.5);
            }
        }
        game.advance(0.1);
        assert!(players.iter().all(|player| game.farewell(*player).is_none()));
        let before = players.map(|player| (game.points(player), game.hero(player).rank));
        game.restart(0.0);
        let players = names.map(|name| game.join(name));
        assert_eq!(players.map(|player| game.hero(player).rank), before.map(|(_, rank)| rank));
        assert!(players.iter().zip(before).all(|(player, (points, _))| game.profile(*player).points == points));
    }
}
