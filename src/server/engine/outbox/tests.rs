//! Who is sent what, in which order, and when.

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::*;

const PLAYERS: u32 = 6;

/// What one connection is owed, by the plainest reading of the rules.
struct Owed {
    pipe: Pipe,
    room: Option<RoomId>,
    version: u16,
    bytes: Vec<u8>,
}

impl Owed {
    fn add(&mut self, reply: &Reply) {
        if reply.since() <= self.version {
            write_frames(reply, &mut self.bytes);
        }
    }
}

fn entity(number: u32) -> Entity {
    Entity::from_raw_u32(number).unwrap()
}

#[test]
fn everyone_gets_just_what_was_said_to_them_in_order_however_news_lingers() {
    for seed in 0..50 {
        let (mut rng, mut outbox, mut now) = (SmallRng::seed_from_u64(seed), Outbox::default(), 0.0);
        (PLAYERS..1000).for_each(|idler| outbox.connect(entity(idler), Pipe::new(0)));
        let mut everyone: Vec<Owed> = (0..PLAYERS)
            .map(|_| Owed { pipe: Pipe::new(usize::MAX), room: None, version: 0, bytes: Vec::new() })
            .collect();
        (0..).zip(&everyone).for_each(|(number, owed)| outbox.connect(entity(number), owed.pipe.clone()));
        for turn in 0..=u8::MAX {
            let reply: Reply = match rng.random_range(0..3) {
                0 => reply::Emoted { pid: 1, emote: turn, roll: None }.into(),
                1 => reply::ContentBroken { report: turn.to_string() }.into(),
                _ => reply::Status { name: turn.to_string(), version: default(), players: 0, private: false }.into(),
            };
            let (number, room) = (rng.random_range(0..PLAYERS), RoomId(rng.random_range(0..3)));
            let (player, index) = (entity(number), number as usize);
            let except = rng.random_bool(0.5).then_some(player);
            let others = (0..).zip(&mut everyone).filter(|(other, _)| Some(entity(*other)) != except);
            let others = others.map(|(_, owed)| owed).filter(|owed| owed.room.is_some());
            match rng.random_range(0..20) {
                0..6 => {
                    others.filter(|owed| owed.room == Some(room)).for_each(|owed| owed.add(&reply));
                    outbox.to_room(room, except, reply);
                }
                6..8 => {
                    others.for_each(|owed| owed.add(&reply));
                    outbox.to_everyone(except, reply);
                }
                8 => {
                    let version = rng.random_range(0..=EXTENSION_VERSION);
                    let readers = everyone.iter_mut().filter(|owed| owed.room.is_some() && owed.version == version);
                    readers.for_each(|owed| owed.add(&reply));
                    outbox.to_versions(version..=version, reply);
                }
                9..12 => {
                    everyone[index].add(&reply);
                    outbox.to(player, reply);
                }
                12..16 => {
                    everyone[index].room = rng.random_bool(0.9).then_some(room);
                    outbox.move_to(player, everyone[index].room);
                }
                16 => {
                    everyone[index].version = number as u16 % VERSIONS as u16;
                    outbox.agree(player, everyone[index].version);
                }
                _ => {
                    now += 0.01;
                    outbox.collect(now).deliver();
                }
            }
        }
        outbox.hang_up(entity(0), "Goodbye.");
        outbox.collect_all().deliver();
        for (number, owed) in everyone.iter().enumerate() {
            assert!(owed.pipe.take().as_ref() == Ok(&owed.bytes), "player {number} with seed {seed}");
        }
    }
}

#[test]
fn news_waits_only_in_a_crowd_and_longer_in_a_large_one() {
    let waits = [100, 101, 2100].map(|connections| {
        let mut outbox = Outbox::default();
        (0..connections).for_each(|number| outbox.connect(entity(number), Pipe::new(usize::MAX)));
        outbox.move_to(entity(0), Some(RoomId(42)));
        outbox.collect_all();
        outbox.to_everyone(None, reply::Ping {});
        outbox.collect(0.0);
        outbox.next_turn().map(|seconds| (seconds * 1e3).round())
    });
    assert_eq!(waits, [None, Some(40.0), Some(120.0)]);
}
