//! What a client sends. Codes that SO2 must answer even when they are wrong stay plain numbers.

use super::{
    BankOrder, ClanOrder, ClanQuestion, Counted, DebugCommand, Knock, LongText, MailOrder, Motion, TrialQuestion,
};
use crate::rules::bakery::Move;
use crate::rules::catalog::Rgb;
use crate::rules::civic::CivicOrder;
use crate::rules::expedition::Venture;
use crate::rules::festival::FestivalOrder;
use crate::rules::fight::MonsterId;
use crate::rules::hosting::HostAction;
use crate::rules::ids::{Pid, RoomId, Slot};
use crate::rules::place::Place;
use crate::rules::planner::Goal;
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
        55 Sell { kind: u8, slots: Counted<u8> }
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

        44 AskBalance { case: u8 }
        45 UseBank { order: BankOrder }
        47 UseMailbox { order: MailOrder }
        /// A `kind` of 0 is no present.
        78 SendLetter { paper: u8, ink: u8, to: String, kind: u8, slot: u16, points: u16, text: LongText }
        79 AskPapers {}
        80 AskReceiver { name: String }
        56 AskStorePage { kind: u8, page: u8 }
        57 OpenStore { kind: u8 }
        /// Slots 1 to 9 are the page's, and 10 to 18 the bag's.
        58 SwapStored { kind: u8, page: u8, first: u8, second: u8 }
        134 ListPosts { category: u8, page: u16 }
        135 ReportPost { category: u8, post: u16 }
        136 AskMayPost {}
        137 Post { category: u8, title: String, text: LongText }
        138 AskCategories {}
        139 OpenBoard {}
        140 AskPostPages { category: u8 }
        141 ReadPost { category: u8, post: u16 }
        126 FoundClan { name: String }
        127 DissolveClan {}
        128 AnswerInvitation { answer: u8 }
        129 LeaveClan {}
        130 AskClan { question: ClanQuestion }
        131 LeadClan { order: ClanOrder }

        34 TakeFind { spot: u8 }
        37 TakeTreasure { number: u8 }
        39 DropItem { slot: u8, at: (u16, u16) }
        40 PickUp { instance: u16 }
        65 Plant { slot: u8, spot: u8 }
        68 AddPinwheel { slot: u8, spot: u8 }
        69 AddFairy { slot: u8, spot: u8 }
        71 PickFruit { spot: u8, fruit: u8 }
        98 EnterCannon { cannon: u8, angle: u8 }
        99 TurnCannon { cannon: u8, angle: u8, way: u8 }
        100 ChargeCannon { cannon: u8, power: u8 }
        101 FireCannon { cannon: u8, angle: u8, power: u8, at: (u16, u16) }
        105 Build { slot: u8, spot: u8 }
        116 PressSwitch { switch: u8 }
        124 Ride { what: u8, which: u16 }
        125 Dismount {}

        12 Hurt { knock: Knock }
        53 FellInPit { case: u8 }
        81 HoldTool { slot: u8 }
        82 PutToolAway {}
        83 BeginQuest { quest: u8 }
        84 ClearQuest { quest: u8 }
        85 AdvanceQuest {}
        86 GiveUpQuest {}
        87 AskQuestCleared { quest: u8 }
        92 ClaimQuestReward { quest: u8, step: u8 }
        120 AskTrial { question: TrialQuestion }
        121 StartTrial { race: u8 }
        122 PassCheckpoint {}
        123 FinishTrial { race: u8 }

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
        /// No moves stops the route that is being followed. `goals` are kept, for planning it again after a login.
        FollowRoute { moves: Vec<Move>, goals: Option<Vec<Goal>> }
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
        /// For a slime that does not have the die among its emotes.
        ThrowDie {}
        /// Asks whoever is in that cannon to fire.
        LightFuse { cannon: u8 }
        /// To a resident of this room, by name. It hands in whatever is ready.
        Talk { resident: String }
        AcceptQuest { quest: String }
        PinQuest { quest: Option<String> }
        /// Runs the effects of a thing in this room.
        UseThing { thing: String }
        FillRequest { number: u32 }
        Cook { recipe: String }
        Festive { order: FestivalOrder }
        Civic { order: CivicOrder }
        /// Puts like with like, and the empty slots last. `BagState` answers it.
        SortBag { kind: u8 }
        /// From the map, by the cheapest open way. It is refused if that costs more than `fare`.
        TravelTo { room: RoomId, fare: u32 }
        /// Only the first 32 are looked for.
        AskWhoIsWhere { players: Vec<Pid> }
    }
}
