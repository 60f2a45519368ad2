//! The parts of SO2 messages that are more than a plain list of fields. The protocol's oddities stop here.

use serde::{Deserialize, Serialize};

use super::wire::{Malformed, Reader, Wire, in_order};
use crate::rules::bag::{Bag, Look};
use crate::rules::ids::{GoodsId, Pid, RoomId};
use crate::rules::movement::Keys;
use crate::rules::place::Place;

/// The percent of a locked upgrader row.
pub(crate) const LOCKED_ROW: u8 = 250;

/// Declares an enum that is written as a case byte followed by that case's fields.
macro_rules! cases {
    ($(#[$about:meta])* $name:ident { $($code:literal $case:ident $({ $($field:ident: $type:ty),* })?),* $(,)? }) => {
        $(#[$about])*
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        pub(crate) enum $name {
            $($case $({ $($field: $type),* })?,)*
        }

        impl Wire for $name {
            fn write(&self, out: &mut Vec<u8>) {
                match self {
                    $(Self::$case $({ $($field),* })? => {
                        out.push($code);
                        $($($field.write(out);)*)?
                    })*
                }
            }

            fn read(body: &mut Reader) -> Result<Self, Malformed> {
                match body.read::<u8>()? {
                    $($code => Ok(Self::$case $({ $($field: body.read()?),* })?),)*
                    _ => Err(Malformed),
                }
            }
        }
    };
}

pub(super) use cases;

cases!(Registration { 1 Done, 2 NameRefused, 3 AddressBanned, 4 MacBanned });

cases!(LoginResult {
    1 Accepted { profile: Box<Profile> },
    2 NoSuchAccount, 3 WrongPassword, 4 AlreadyOnline, 5 WrongVersion, 6 Banned, 7 AddressBanned, 8 MacBanned,
});

cases!(
    /// A change of keys. Those made on the ground carry a position to snap to.
    Motion {
        1 Left { at: (u16, u16) }, 2 Right { at: (u16, u16) }, 3 Jump { x: i16 }, 4 Duck,
        5 LeftReleased { at: (u16, u16) }, 6 RightReleased { at: (u16, u16) }, 7 JumpReleased, 8 DuckReleased,
        9 Landed { at: (u16, u16) },
        10 AirLeft, 11 AirRight, 12 AirLeftReleased, 13 AirRightReleased,
    }
);

cases!(Passage { 1 Entered { at: (u16, u16) }, 2 Left });

cases!(
    /// The community server leaves the slot out of its second case.
    BuyFailure { 1 SoldOut { slot: u8 }, 2 TooDear { slot: Option<u8> } }
);

cases!(StockChange { 1 SoldOut { slot: u8 }, 2 Restocked });

cases!(
    /// Tracks 1 to 3 are for day and 4 to 6 for night; 0 is a locked one.
    Tracks { 0 CoolingDown, 1 Ready { songs: [u8; 6] } }
);

cases!(ClockChange { 1 Hour { hour: u8 }, 2 Minute { minute: u8 }, 3 Weekday { weekday: u8 } });

cases!(PointsTotal { 1 Chiming { total: u32 }, 2 Silent { total: u32 } });

/// Left, right, up, down, and up just pressed.
pub(crate) type HeldKeys = [bool; 5];

impl Motion {
    /// What tells others that the keys of a slime `at` a place have changed. They run the same steps from there.
    pub fn between(before: Keys, now: Keys, at: (u16, u16), is_grounded: bool) -> impl Iterator<Item = Self> {
        let either = |grounded, aloft| if is_grounded { grounded } else { aloft };
        let changes = [
            (now.left && !before.left, either(Self::Left { at }, Self::AirLeft)),
            (!now.left && before.left, either(Self::LeftReleased { at }, Self::AirLeftReleased)),
            (now.right && !before.right, either(Self::Right { at }, Self::AirRight)),
            (!now.right && before.right, either(Self::RightReleased { at }, Self::AirRightReleased)),
            (now.down != before.down, if now.down { Self::Duck } else { Self::DuckReleased }),
            (before.jump, Self::JumpReleased),
            (now.jump, Self::Jump { x: at.0 as i16 }),
        ];
        changes.into_iter().filter_map(|(happened, motion)| happened.then_some(motion))
    }

    pub fn position(&self) -> Option<(u16, u16)> {
        match *self {
            Self::Left { at } | Self::Right { at } | Self::Landed { at } => Some(at),
            Self::LeftReleased { at } | Self::RightReleased { at } => Some(at),
            _ => None,
        }
    }

    pub fn press(&self, keys: &mut HeldKeys) {
        match self {
            Self::Left { .. } | Self::AirLeft => keys[0] = true,
            Self::LeftReleased { .. } | Self::AirLeftReleased => keys[0] = false,
            Self::Right { .. } | Self::AirRight => keys[1] = true,
            Self::RightReleased { .. } | Self::AirRightReleased => keys[1] = false,
            Self::Jump { .. } => keys[2] = true,
            Self::JumpReleased => keys[2] = false,
            Self::Duck => keys[3] = true,
            Self::DuckReleased => keys[3] = false,
            Self::Landed { .. } => {}
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Profile {
    pub pid: Pid,
    /// Milliseconds since the server started.
    pub server_time: u32,
    pub greeting: String,
    /// The weekday, hour and minute.
    pub dial: [u8; 3],
    pub name: String,
    pub at: (u16, u16),
    pub room: RoomId,
    pub look: Look,
    pub points: u32,
    /// No message is known that sets it.
    pub signature: u8,
    /// The active quest and its step.
    pub quest: (u16, u8),
    pub trees_planted: u16,
    pub objects_built: u16,
    pub emotes: [u8; 5],
    pub bag: Bag,
}

in_order!(Profile {
    pid,
    server_time,
    greeting,
    dial,
    name,
    at,
    room,
    look,
    points,
    signature,
    quest,
    trees_planted,
    objects_built,
    emotes,
    bag
});

/// Tools take one byte each.
impl Wire for Bag {
    fn write(&self, out: &mut Vec<u8>) {
        ([self.outfits, self.accessories, self.items], self.tools.map(|tool| tool as u8)).write(out);
    }

    fn read(body: &mut Reader) -> Result<Self, Malformed> {
        let ([outfits, accessories, items], tools): (_, [u8; _]) = body.read()?;
        Ok(Self { outfits, accessories, items, tools: tools.map(GoodsId::from) })
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Introduction {
    pub pid: Pid,
    pub name: String,
    pub at: (u16, u16),
    pub look: Look,
    pub whereabouts: Whereabouts,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Whereabouts {
    LoggedIn(RoomId),
    Present(RoomId, HeldKeys),
    /// The community server's faulty form, with no case byte and no room. Our server never sends it.
    InYourRoom,
}

impl Wire for Introduction {
    fn write(&self, out: &mut Vec<u8>) {
        match self.whereabouts {
            Whereabouts::LoggedIn(room) => ((1u8, self.at), (self.pid, room)).write(out),
            Whereabouts::Present(room, keys) => ((2u8, self.at), (self.pid, (keys, room))).write(out),
            Whereabouts::InYourRoom => self.pid.write(out),
        }
        self.name.write(out);
        if self.whereabouts == Whereabouts::InYourRoom {
            self.at.write(out);
        }
        self.look.write(out);
    }

    fn read(body: &mut Reader) -> Result<Self, Malformed> {
        // The faulty form has a letter of the name where the proper ones have the high byte of x.
        if body.0.get(2).is_some_and(|byte| *byte >= b'0') {
            let ((pid, name), (at, look)) = body.read()?;
            return Ok(Self { pid, name, at, look, whereabouts: Whereabouts::InYourRoom });
        }
        let (case, (at, pid)): (u8, _) = body.read()?;
        let whereabouts = match case {
            1 => Whereabouts::LoggedIn(body.read()?),
            2 => body.read().map(|(keys, room)| Whereabouts::Present(room, keys))?,
            _ => return Err(Malformed),
        };
        Ok(Self { pid, at, whereabouts, name: body.read()?, look: body.read()? })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Offer {
    pub kind: u8,
    pub price: u16,
    pub in_stock: bool,
    pub goods: GoodsId,
}

in_order!(Offer { kind, price, in_stock, goods });

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Offers {
    /// For slots 1, 2 and so on. A count of 1 marks the other form, so this has at least two.
    List(Vec<Offer>),
    Single(u8, Offer),
}

impl Wire for Offers {
    fn write(&self, out: &mut Vec<u8>) {
        match self {
            Self::List(offers) => {
                out.push(offers.len() as u8);
                offers.write(out);
            }
            Self::Single(slot, offer) => (1u8, (*slot, *offer)).write(out),
        }
    }

    fn read(body: &mut Reader) -> Result<Self, Malformed> {
        match body.read::<u8>()? {
            1 => Ok(Self::Single(body.read()?, body.read()?)),
            count => body.many(count.into()).map(Self::List),
        }
    }
}

/// What an upgrade still needs, in tens of points. None for a missing slot.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tens(pub Option<u16>);

impl Wire for Tens {
    fn write(&self, out: &mut Vec<u8>) {
        match self.0 {
            Some(tens) => tens.write(out),
            None => out.push(123),
        }
    }

    /// Only the length tells the error byte, 123, from 1230 points.
    fn read(body: &mut Reader) -> Result<Self, Malformed> {
        Ok(Self(if body.0.len() == 1 { None } else { Some(body.read()?) }))
    }
}

/// What using an item shows. On the wire the item's id implies the form; their lengths all differ too.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Spectacle {
    Nothing,
    SoundFrom(Pid),
    At((u16, u16)),
    WingSeen((u16, u16)),
    Bubbles { at: (u16, u16), direction: u8, amount: u8 },
    WingTo(Place),
}

impl Wire for Spectacle {
    fn write(&self, out: &mut Vec<u8>) {
        match *self {
            Self::Nothing => {}
            Self::SoundFrom(pid) => pid.write(out),
            Self::At(at) => at.write(out),
            Self::WingSeen(at) => (0u8, at).write(out),
            Self::Bubbles { at, direction, amount } => (at, (direction, amount)).write(out),
            Self::WingTo(place) => (1u8, place).write(out),
        }
    }

    fn read(body: &mut Reader) -> Result<Self, Malformed> {
        Ok(match body.0.len() {
            2 => Self::SoundFrom(body.read()?),
            4 => Self::At(body.read()?),
            5 => Self::WingSeen(body.read::<(u8, _)>()?.1),
            6 => Self::Bubbles { at: body.read()?, direction: body.read()?, amount: body.read()? },
            7 => Self::WingTo(body.read::<(u8, _)>()?.1),
            _ => Self::Nothing,
        })
    }
}
