//! What a funded town gives back: rides, monuments to its backers, and a welcome for whoever has been away.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::catalog::section::*;
use super::catalog::{Catalog, Rgb, Thing};
use super::ids::{Pid, RoomId};
use super::script::Effect;
use super::upgrader::UpgradeKey;
use super::wallet;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CivicRules {
    /// By town and upgrade: what having it does, for the upgrader to show.
    pub about: BTreeMap<RoomId, IndexMap<String, String>>,
    pub rides: IndexMap<String, Ride>,
    /// By town. Each stands once all of that town's upgrades are complete.
    pub monuments: BTreeMap<RoomId, Monument>,
    pub away: Wages,
}

/// A thing whose seats go round. Its lengths are in the thing's own pixels, from its origin.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ride {
    pub room: RoomId,
    /// The id of a thing in that room. The ride is open while that is there.
    pub thing: String,
    /// The thing's sprite without any seats painted on it, if its own has some.
    #[serde(default)]
    pub frame: Option<String>,
    /// A sprite that goes round with each seat, but not up and down.
    #[serde(default)]
    pub pole: Option<String>,
    /// A sprite for each, which faces right and has its origin where the rider sits.
    pub seats: Vec<String>,
    pub radius: f32,
    pub height: f32,
    /// How far a seat rises and sinks.
    pub bob: f32,
    /// Of the seats and their riders, where 1 is a slime's usual size.
    pub seat_scale: f32,
    pub turn_seconds: f64,
    pub seconds: f64,
    /// For a rider who stays on to the end, and then for one who has had company.
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub with_friend: Vec<Effect>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Monument {
    pub name: String,
    pub inscription: String,
    pub sprite: String,
    pub x: f32,
}

/// The points that time away earns.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wages {
    /// Ordinary bounties of the hero's best zone.
    pub bounties_a_minute: f64,
    /// Of one absence.
    pub most_hours: f64,
}

impl CivicRules {
    #[cfg(feature = "client")]
    pub fn about(&self, town: RoomId, upgrade: &str) -> Option<&str> {
        self.about.get(&town)?.get(upgrade).map(String::as_str)
    }

    /// Every list of effects that it has.
    pub fn effects(&self) -> Vec<&[Effect]> {
        self.rides.values().flat_map(|ride| [ride.effects.as_slice(), &ride.with_friend]).collect()
    }
}

impl Ride {
    /// None if a mod has removed it.
    pub fn thing<'a>(&self, catalog: &'a Catalog) -> Option<&'a Thing> {
        catalog.rooms.get(&self.room)?.things.get(&self.thing)
    }

    /// How far round a seat is at a world time, in radians. At 0 it is nearest the street, and heading right.
    pub fn angle(&self, seat: u8, seconds: f64) -> f32 {
        (TAU * (seconds / self.turn_seconds - f64::from(seat) / self.seats.len() as f64).rem_euclid(1.0)) as f32
    }

    /// A free seat next to a rider if there is one, so that friends sit together, and otherwise the nearest.
    pub fn seat_for(&self, taken: &[u8], seconds: f64) -> Option<u8> {
        let count = self.seats.len() as u8;
        let is_beside = |seat: u8| taken.iter().any(|other| [1, count - 1].contains(&seat.abs_diff(*other)));
        let worth = |seat: &u8| 3.0 * f32::from(is_beside(*seat)) + self.angle(*seat, seconds).cos();
        (0..count).filter(|seat| !taken.contains(seat)).max_by(|a, b| worth(a).total_cmp(&worth(b)))
    }
}

impl Wages {
    pub fn earned(self, bounty: f64, seconds: f64) -> u32 {
        wallet::prize(bounty * self.bounties_a_minute * (seconds / 60.0).min(self.most_hours * 60.0))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum CivicOrder {
    /// `GiveUp` gets off early.
    Board {
        ride: String,
    },
    AskRoll {
        town: RoomId,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum CivicNews {
    /// Each rider and its seat. The room is told as that changes, and a newcomer if there are any.
    Riders {
        ride: String,
        seats: Vec<(Pid, u8)>,
    },
    /// To everyone, after `Completed`.
    Funded(Thanks),
    TownComplete {
        town: RoomId,
        backers: Names,
    },
    Roll(Roll),
    /// After `WelcomeBack`.
    Away(Absence),
}

/// The few who gave most, and how many more gave.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Names {
    pub top: Vec<String>,
    pub others: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Thanks {
    pub upgrade: UpgradeKey,
    pub backers: Names,
}

/// Who has paid towards a town, from the most to the least.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Roll {
    pub town: RoomId,
    /// Each one's name, colour and points.
    pub top: Vec<(String, Option<Rgb>, u64)>,
    pub others: u32,
    /// What the player has paid.
    pub own: u64,
}

/// What happened while a player was away, beyond what `WelcomeBack` says.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Absence {
    /// The part of its `points` that the time itself earned.
    pub wages: u32,
    /// The latest upgrades to be completed, newest first, and how many more were.
    pub funded: Vec<Thanks>,
    pub more_funded: u32,
    /// The towns that they made complete.
    pub towns: Vec<RoomId>,
    /// How much ripe fruit hangs on the player's trees in each room.
    pub fruit: Vec<(RoomId, u32)>,
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("civic.about.*.*", Bytes(1, WIRE_TEXT)),
        ("civic.rides|monuments", Count(0, 255)),
        ("civic.rides.*.seats", Count(1, 16)),
        ("civic.rides.*.radius|height|bob", Between(0.0, 1000.0)),
        ("civic.rides.*.seat_scale", Between(0.2, 2.0)),
        ("civic.rides.*.turn_seconds|seconds", Between(1.0, 600.0)),
        ("civic.monuments.*.name|inscription", Bytes(1, WIRE_TEXT)),
        ("civic.monuments.*.x", PIXELS),
        ("civic.away.bounties_a_minute|most_hours", Between(0.0, 10_000.0)),
    ],
    references: &[
        ("civic.rides.*.room", Dormant("rooms", "room")),
        ("civic.rides.*.frame|pole", SPRITE),
        ("civic.rides.*.seats.*", SPRITE),
        ("civic.monuments.*.sprite", SPRITE),
    ],
    texts: &[
        ("civic.about.*.*", Naming::Path),
        ("civic.monuments.*.name", Naming::Path),
        ("civic.monuments.*.inscription", Naming::Path),
    ],
    flaws,
};

fn flaws(catalog: &Catalog) -> Vec<Flaw> {
    let (rules, mut flaws) = (&catalog.civic, Vec::new());
    for (id, ride) in rules.rides.iter().filter(|(_, it)| catalog.rooms.contains_key(&it.room)) {
        let message = format!("room {} has no thing called `{}`", ride.room, ride.thing);
        let flaw = Flaw::error(&[&"civic", &"rides", id], message, "name one of its `things`").at(&["thing"]);
        flaws.extend(ride.thing(catalog).is_none().then_some(flaw));
    }
    for (town, id) in rules.about.iter().flat_map(|(town, lines)| lines.keys().map(move |id| (town, id))) {
        if catalog.towns.get(town).is_none_or(|it| !it.upgrades.contains_key(id)) {
            let message = format!("town {town} has no upgrade called `{id}`");
            flaws.push(Flaw::warning(&[&"civic", &"about", town, id], message, "name one of its `upgrades`"));
        }
    }
    for town in rules.monuments.keys().filter(|town| !catalog.towns.contains_key(*town)) {
        let message = format!("room {town} is no town, so its monument will never stand");
        flaws.push(Flaw::warning(&[&"civic", &"monuments", town], message, "use a room that `towns` has"));
    }
    flaws.into_iter().map(|flaw| Flaw { may_lie_dormant: true, ..flaw }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_rider_takes_the_nearest_seat_and_a_friend_the_next() {
        let ride: Ride = ron::from_str(
            r#"(room: 1, thing: "", seats: ["", "", "", "", "", ""], radius: 1, height: 1, bob: 0, seat_scale: 1,
                turn_seconds: 6, seconds: 6, effects: [])"#,
        )
        .unwrap();
        assert_eq!([0.0, 2.0].map(|seconds| ride.seat_for(&[], seconds)), [Some(0), Some(2)]);
        assert_eq!([2.9, 3.1].map(|seconds| ride.seat_for(&[0], seconds)), [Some(1), Some(5)]);
        assert_eq!(ride.seat_for(&[0, 1, 2, 3, 4, 5], 0.0), None);
    }

    #[test]
    fn wages_stop_at_their_cap() {
        let wages = Wages { bounties_a_minute: 0.25, most_hours: 8.0 };
        assert_eq!([60.0, 3600.0, 28_800.0, 1e12].map(|seconds| wages.earned(20.0, seconds)), [5, 300, 2400, 2400]);
    }
}
