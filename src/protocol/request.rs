//! What a client sends. Codes that SO2 must answer even when they are wrong stay plain numbers.

use super::{DebugCommand, Motion, SlotList};
use crate::rules::bakery::Move;
use crate::rules::catalog::Rgb;
use crate::rules::expedition::Venture;
use crate::rules::fight::MonsterId;
use crate::rules::hosting::HostAction;
use crate::rules::ids::{Pid, RoomId, Slot};
use crate::rules::place::Place;
use crate::rules::upgrader::UpgradeKey;

messages! {
    /// Any message from a client.
    enum Request, key b"retrtz7jmijb5467n47", max_extension 512 * 1024, skips_unknown false;

    binary {
        /// The original client's answer to a newcomer, which no server needs.
        1 Greet { newcomer: Pid, at: (u16, u16) }
        2 Steer { motion: Motion }
        6 LogOut {}
        7 Register { name: String, password: String, mac: String }
        9 Pong {}
        10 LogIn { version: String, name: String, password: String, mac: String }
        13 WearOutfit { slot: u8 }
        14 Enter { place: Place }
        17 Say { text: String }
        18 TakeCoin { index: u8 }
        19 SaveSpot {}
        23 Emote { slot: u8 }
        25 WearAccessory1 { slot: u8 }
        26 WearAccessory2 { slot: u8 }
        28 Buy { slot: u8 }
        31 UseItem { slot: u8, at: Option<(u16, u16)>, direction: Option<u8> }
        43 Stop { at: (u16, u16) }
        54 AskSellPrices { kind: u8 }
        55 Sell { kind: u8, slots: SlotList }
        76 AskWarps { list: u8 }
        77 Warp { list: u8, slot: u8 }
        95 AskTracks {}
        96 ChooseTrack { track: u8 }
        108 AskPage { town: RoomId, category: u8, page: u8 }
        109 AskRemaining { town: RoomId, category: u8, slot: u8 }
        110 Invest { town: RoomId, category: u8, slot: u8, code: u8 }
        113 BuyGum {}
        114 BuySoda {}
        117 Echo {}
        133 StartTyping {}
        /// Offers the extension, once logged in.
        1000 Hello { version: u16 }
        /// Starts the encrypted link, as a connection's first frame and with an echo behind it.
        1002 OfferLink { handshake: Vec<u8> }
    }

    extension 1 {
        FetchMod { digest: String, offset: u64 }
        SetTint { tint: Rgb }
        AskContributors { upgrade: UpgradeKey }
        Pin { upgrade: Option<UpgradeKey> }
        Prestige { keep: Vec<Slot> }
        Enhance { slot: Slot }
        BuildHaven { room: String }
        ForgeStormbreaker {}
        Bake { clicks: u32 }
        BuyBuildings { name: String, count: u32 }
        BuyBakeryUpgrade { name: String }
        LevelBuilding { name: String }
        FillOrder {}
        /// No moves stops the route that is being followed.
        FollowRoute { moves: Vec<Move> }
        EnterDungeon {}
        Cast {}
        /// `seconds` runs from when the player saw the bite.
        Reel { seconds: f64 }
        SellFish {}
        StartRace { race: String }
        /// One byte of keys for each step of the run.
        FinishRace { tape: serde_bytes::ByteBuf }
        /// Ends whatever activity the hero has taken up.
        GiveUp {}
        Cheat { favour: DebugCommand }
    }

    extension 2 {
        /// Needs no login.
        AskStatus {}
        /// Comes before registering or logging in. `visit` is a random number that a client keeps through reconnections.
        PrepareLogin { invitation: Option<String>, visit: u64, is_reconnecting: bool }
        /// For the player whose game runs the world, as is the next.
        WatchHosting {}
        Moderate { action: HostAction }
        /// Whether the player is at the keys. Until it says so, its hero fights by itself.
        Hands { are_on: bool }
        /// `at` is in wire pixels, as is that of a skill.
        Stomp { monster: MonsterId, at: (u16, u16) }
        UseSkill { slot: u8, at: (u16, u16) }
        ChooseCalling { calling: String }
        ChoosePerk { offer: u32, perk: String }
        LockSlot { slot: Slot, is_locked: bool }
        WearSpare { number: u32 }
        /// Spends heat on a strike that cannot fail.
        SureStrike { slot: Slot }
        /// Goes in at the gate in this room: into the party of the player `with`, or else a new one.
        SetOut { venture: Venture, with: Option<Pid>, by_itself: bool }
        ExploreByItself { is_on: bool }
        /// `hall` is the number of the hall that the door was seen in.
        TakeDoor { hall: u32, door: u8 }
        ChooseBoon { boon: String }
    }
}
