//! The layouts of SO2's community messages: bank, mail, boards, clans, races and hazards.

use serde::{Deserialize, Serialize};

use super::layouts::cases;
use super::wire::{Malformed, Reader, Wire, in_order};
use crate::rules::catalog::Rgb;
use crate::rules::ids::{ClanId, GoodsId, Pid, RoomId};

/// The emote that the server turns into a throw of the die.
pub(crate) const DIE_EMOTE: u8 = 13;
/// What a slime says that it stands on, when that is another player.
pub(crate) const RIDES_A_PLAYER: u8 = 1;
pub(crate) const ACCEPT_INVITATION: u8 = 1;
/// How many players, and how many clans, a race's records list.
pub(crate) const RECORD_LINES: usize = 10;

/// Text that may be longer than SO2's usual 255 bytes.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LongText(pub String);

impl Wire for LongText {
    fn write(&self, out: &mut Vec<u8>) {
        out.extend(self.0.bytes().filter(|byte| *byte != 0).chain([0]));
    }

    fn read(body: &mut Reader) -> Result<Self, Malformed> {
        body.read().map(Self)
    }
}

/// A list after a byte that holds its length less `LESS`. With 1 less, an empty list is 255.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Counted<T, const LESS: u8 = 0>(pub Vec<T>);

impl<T: Wire, const LESS: u8> Wire for Counted<T, LESS> {
    fn write(&self, out: &mut Vec<u8>) {
        out.push((self.0.len() as u8).wrapping_sub(LESS));
        self.0.write(out);
    }

    fn read(body: &mut Reader) -> Result<Self, Malformed> {
        let count = body.read::<u8>()?.wrapping_add(LESS);
        body.many(count.into()).map(Self)
    }
}

in_order!(Rgb { 0 });

cases!(BankOrder { 1 Deposit { amount: u32 }, 2 Withdraw { amount: u32 }, 3 Transfer { name: String, amount: u32 } });

cases!(BankReceipt {
    1 Deposited { wallet: u32, bank: u32 }, 2 Withdrawn { wallet: u32, bank: u32 }, 3 Transferred { bank: u32 },
    4 NoSuchAccount,
});

cases!(MailOrder {
    1 AskNews, 2 Open, 3 List { page: u8 }, 4 Delete { letter: u8 }, 5 Read { letter: u8 },
    6 TakePoints { letter: u8 }, 7 BankPoints { letter: u8 }, 8 TakePresent { letter: u8 },
});

cases!(MailAnswer {
    1 News { has_unread: bool }, 2 Opened, 3 Listed { rows: Counted<MailRow> }, 5 Read { letter: OpenLetter },
    6 PointsTaken { points: u16 }, 7 PointsBanked, 8 PresentTaken,
});

cases!(Posting { 0 Refused, 1 Sent { wallet: u32 } });

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct MailRow {
    /// From 1 to 5.
    pub row: u8,
    pub sender: String,
    pub date: String,
}

in_order!(MailRow { row, sender, date });

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct OpenLetter {
    pub sender: String,
    pub date: String,
    pub text: LongText,
    pub points: u16,
    /// Of its present; 0 for none.
    pub kind: u8,
    pub goods: GoodsId,
    pub paper: u8,
    pub ink: u8,
}

in_order!(OpenLetter { sender, date, text, points, kind, goods, paper, ink });

/// What the extension adds to SO2's list of letters.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Envelope {
    pub number: u8,
    pub sender: String,
    pub is_read: bool,
    pub has_gift: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct PostRow {
    pub title: String,
    pub date: String,
    pub post: u16,
}

in_order!(PostRow { title, date, post });

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReportedPost {
    pub post: u16,
    pub room: RoomId,
    pub author: String,
    pub title: String,
    pub text: String,
    pub reporters: Vec<String>,
}

cases!(ClanQuestion { 1 Banner { clan: ClanId }, 2 Members, 3 Standing { detail: u8 }, 4 Description, 5 News });

cases!(ClanOrder {
    1 Expel { member: u8 }, 2 Invite { pid: Pid }, 3 Colours { inner: Rgb, outer: Rgb },
    4 Describe { shows_leader: bool, text: LongText }, 5 Announce { text: LongText },
});

cases!(
    /// In a membership, clan 0 is none. A standing's `detail` is the clan's level and whether it has a base.
    ClanNews {
        1 Joined { clan: ClanId, is_leader: bool, has_base: bool },
        2 Membership { pid: Pid, clan: ClanId },
        3 Banner { clan: ClanId, name: String, inner: Rgb, outer: Rgb },
        4 Members { list: MemberList },
        5 Standing { points: u32, detail: Option<(u8, bool)> },
        6 Left,
        7 Description { shows_leader: bool, text: LongText },
        8 News { text: LongText },
    }
);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct MemberList {
    /// Besides the leader's.
    pub places: u8,
    pub leader: u32,
    /// Each account and its name.
    pub members: Vec<(u32, String)>,
}

impl Wire for MemberList {
    fn write(&self, out: &mut Vec<u8>) {
        ((self.places, self.members.len() as u8), self.leader).write(out);
        self.members.write(out);
    }

    fn read(body: &mut Reader) -> Result<Self, Malformed> {
        let ((places, count), leader): ((u8, u8), u32) = body.read()?;
        Ok(Self { places, leader, members: body.many(count.into())? })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sprig {
    pub spot: u8,
    pub item: GoodsId,
    pub at: (u16, u16),
}

in_order!(Sprig { spot, item, at });

cases!(TrialQuestion { 1 Records { race: u8 }, 3 TimeToBeat { race: u8 } });

cases!(
    /// Times are milliseconds.
    TrialNews {
        1 Records { players: Box<[(String, u32); RECORD_LINES]>, clans: Box<[(String, u32); RECORD_LINES]> },
        2 Finished { time: u32 },
        3 TimeToBeat { time: u32 },
    }
);

cases!(
    /// A volley's `age` is in 120ths of a second.
    Peril {
        1 Fireball { room: RoomId, at: (u16, u16), angle: u8 },
        2 Rock { room: RoomId, at: (u16, u16) },
        3 Volley { room: RoomId, age: u16 },
    }
);

/// How a slime was knocked back. Speeds are in hundredths.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Knock {
    pub at: (u16, u16),
    pub direction: u16,
    pub speed: (i16, i16),
}

in_order!(Knock { at, direction, speed });
