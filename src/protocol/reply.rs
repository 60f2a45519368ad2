//! What a server sends: answers and broadcasts alike.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    BankReceipt, BuyFailure, ClanNews, ClockChange, Counted, Envelope, FightResult, HallView, Hit, Introduction, Knock,
    LoginResult, LongText, MailAnswer, ModStamp, Motion, Offer, Offers, Passage, Peril, PointsTotal, PostRow, Posting,
    Progress, Registration, ReportedPost, Secret, Sighting, Spectacle, Sprig, Standing, StockChange, Tens, Tracks,
    TrialNews, Vitals, WorldKey,
};
use crate::rules::bag::{BAG_SLOTS, Bag};
use crate::rules::bakery::{Bakery, BakeryEvent, Move};
use crate::rules::blacksmith::{Enhancement, Forge, Outcome};
use crate::rules::catalog::{Rgb, Stat};
use crate::rules::civic::CivicNews;
use crate::rules::clock::TownTime;
use crate::rules::dungeon::Run;
use crate::rules::festival::FestivalNews;
use crate::rules::fight::{Blow, Fight, Hazard, MonsterId, Stride};
use crate::rules::fishing::{FishingLog, FishingNews};
use crate::rules::garden::FRUITS;
use crate::rules::haven::Haven;
use crate::rules::hero::{Gear, Hero, Satchel};
use crate::rules::ids::{GoodsId, Pid, RoomId};
use crate::rules::journal::Journal;
use crate::rules::place::Place;
use crate::rules::planner::Goal;
use crate::rules::quest::{self, QuestLog, Speech};
use crate::rules::race::RaceRecords;
use crate::rules::refusal::{Arguments, Refusal};
use crate::rules::requests::Board;
use crate::rules::script::{RoomState as Fittings, Show};
use crate::rules::storage::PAGES;
use crate::rules::upgrader::{ROWS_PER_PAGE, UpgradeKey};

messages! {
    /// Any message from a server.
    enum Reply, key b"t54gz65u74njb6zg6", max_extension 4 * 1024 * 1024, skips_unknown true;

    binary {
        1 Met { who: Introduction }
        2 Steered { pid: Pid, motion: Motion }
        6 LoggedOut { pid: Pid }
        7 Registered { result: Registration }
        9 Ping {}
        10 LoggedIn { result: LoginResult }
        13 OutfitWorn { pid: Pid, goods: GoodsId }
        14 Passed { pid: Pid, passage: Passage }
        17 Said { pid: Pid, text: String }
        18 Points { total: PointsTotal }
        19 SpotSaved {}
        21 ClockTicked { change: ClockChange }
        22 SongChosen { song: u8 }
        23 Emoted { pid: Pid, emote: u8, roll: Option<u8> }
        24 Closing {}
        25 Accessory1Worn { pid: Pid, goods: GoodsId }
        26 Accessory2Worn { pid: Pid, goods: GoodsId }
        27 Offered { offers: Offers }
        28 Bought { kind: u8, slot: u8, goods: GoodsId, price: u16 }
        29 BuyFailed { failure: BuyFailure }
        30 StockChanged { change: StockChange }
        31 ItemUsed { item: GoodsId, spectacle: Spectacle }
        43 Stopped { pid: Pid, at: (u16, u16) }
        53 Charged { points: u16 }
        /// One for each filled slot of the bag.
        54 SellPrices { prices: Vec<u16> }
        55 Sold { earned: u32 }
        73 Richest { name: String, points: u32 }
        74 ClockSet { dial: [u8; 3] }
        /// Each entry is its slot and fare, or zeros if it is locked or missing.
        76 Warps { entries: [(u8, u16); 7] }
        77 Warped { to: Place }
        95 TracksListed { tracks: Tracks }
        96 TrackChosen { done: bool }
        /// Each row is a name and a percent.
        108 Page { rows: [(String, u8); ROWS_PER_PAGE], has_more: bool }
        109 Remaining { tens: Tens }
        /// Ends every investment. One that was accepted is first `Charged`.
        110 InvestDone {}
        112 Revealed { object: u8 }
        113 GumBought { slot: u8, item: GoodsId }
        114 SodaBought { slot: u8, item: GoodsId }
        117 Echoed {}
        133 Typing { pid: Pid }

        /// This and the next overwrite the slot.
        41 ItemGiven { slot: u8, item: GoodsId }
        75 GoodsGiven { kind: u8, slot: u8, goods: GoodsId }
        44 Balance { case: u8, bank: u32 }
        45 Banked { receipt: BankReceipt }
        47 Mailbox { answer: MailAnswer }
        78 LetterPosted { posting: Posting }
        /// 0 for a paper that is not owned.
        79 Papers { prices: Vec<u8> }
        /// The community server leaves out `has_room`.
        80 Receiver { exists: bool, has_room: Option<bool> }
        56 StorePage { goods: [GoodsId; BAG_SLOTS] }
        57 StoreOpened { case: u8, used: [bool; PAGES] }
        58 Swapped { state: u8, second: u8 }
        134 PostsListed { rows: Counted<PostRow, 1> }
        135 PostReported {}
        136 MayPost { may: bool }
        137 Posted {}
        138 Categories { names: Counted<String, 1> }
        139 BoardOpened {}
        140 PostPages { pages: u16 }
        /// Its title is empty if it is gone.
        141 PostRead { title: String, text: LongText, author: String }
        126 ClanRefused { case: u8 }
        128 ClanInvitation { inviter: Pid, clan: String }
        130 Clan { news: ClanNews }

        32 FindsShown { sprigs: Counted<Sprig> }
        33 FindGone { spot: u8 }
        34 FindTaken { slot: u8, item: GoodsId }
        35 TreasureShown { at: (u16, u16), number: u8, goods: GoodsId, kind: u8 }
        36 TreasureGone { number: u8 }
        37 TreasureTaken { kind: u8, slot: u8, goods: GoodsId }
        39 ItemDropped { at: (u16, u16), item: GoodsId, instance: u16 }
        40 DropGone { instance: u16 }
        63 PlotFree { spot: u8 }
        /// `owner` is 0 while offline, as is a building's.
        64 TreeShown { spot: u8, owner: Pid, seed: GoodsId, stage: u8, pinwheel: u8, fairies: u8 }
        66 TreeGrown { spot: u8, stage: u8 }
        68 PinwheelAdded { spot: u8, item: u8 }
        69 FairyAdded { spot: u8 }
        71 FruitPicked { spot: u8, fruit: u8 }
        72 FruitShown { spot: u8, fruit: [GoodsId; FRUITS] }
        94 TreeCounted {}
        98 CannonEntered { pid: Pid, cannon: u8, angle: u8 }
        99 CannonTurned { cannon: u8, angle: u8, way: u8 }
        100 CannonCharged { cannon: u8, power: u8 }
        101 CannonFired { cannon: u8, angle: u8, power: u8, pid: Pid, at: (u16, u16) }
        103 BuildingSpotFree { spot: u8 }
        104 Built { spot: u8, item: GoodsId, owner: Pid }
        106 BuildingGone { spot: u8 }
        107 BuildingCounted {}
        93 DieRolled { roll: u8 }
        116 SwitchPressed { room: RoomId, switch: u8, players: u8 }
        124 Rode { pid: Pid, what: u8, which: u16 }
        125 Dismounted { pid: Pid }

        12 Hurt { pid: Pid, knock: Knock }
        16 Erupted { peril: Peril }
        87 QuestCleared { quest: u8, is_cleared: bool }
        118 Uptime { milliseconds: u32 }
        120 Trial { news: TrialNews }

        /// Accepts the extension.
        1000 Welcome { version: u16, sandbox: bool }
        /// All that follows is encrypted.
        1002 LinkAccepted { handshake: Vec<u8> }
    }

    extension 1 {
        /// The content in use, in order. Sent after the welcome and after each reload.
        Mods { mods: Vec<ModStamp> }
        ModPart { digest: String, offset: u64, bytes: serde_bytes::ByteBuf }
        /// Why the last edit was not loaded; empty once it has been mended.
        ContentBroken { report: String }
        /// `request` names the request that this answers, if it answers one. Version 1 sends only `reason`.
        Refused { reason: String, code: Option<String>, arguments: Option<Arguments>, request: Option<String> }
        Time { seconds: f64, town: TownTime }
        Tints { tints: Vec<(Pid, Rgb)> }
        CoinsTaken { room: RoomId, indices: Vec<u8> }
        /// The units left in each limited slot of the shop that the player is in.
        StockLeft { slots: Vec<(u8, u32)> }
        Funded { upgrades: Vec<Progress> }
        Invested { pid: Pid, points: u32, progress: Progress }
        Completed { upgrade: UpgradeKey }
        Contributors { upgrade: UpgradeKey, top: Vec<Standing> }
        HeroState { hero: Box<Hero> }
        EnhancementState { enhancement: Enhancement }
        HavenState { haven: Haven }
        JournalState { journal: Box<JournalPages> }
        /// A followed route is told in full only after a login.
        BakeryState { bakery: Box<Bakery>, events: Vec<BakeryEvent>, followed: Option<FollowedRoute> }
        /// Version 1 called a fight a duel, and names on the wire stay.
        DuelStarted { duel: Fight }
        Struck { blow: Blow }
        DuelEnded { result: FightResult }
        LevelledUp { level: u32 }
        Looted { gear: Gear, equipped: bool }
        Prestiged { rank: u32 }
        Discovered { secret: Secret }
        Enhanced { outcome: Outcome }
        StormbreakerForged {}
        Achieved { id: String }
        WelcomeBack { seconds: f64, xp: u64, levels: u32, cookies: f64, lumps: u64, points: u32 }
        /// None once the run is over.
        DungeonMap { run: Option<Run> }
        Treasure { points: u32, boss: bool }
        Fishing { news: FishingNews }
        RaceBoard { race: String, best: Vec<Standing> }
        RaceFinished { race: String, seconds: f64, prize: u32 }
        /// The last boss has fallen for the first time.
        Ending {}
    }

    extension 2 {
        /// `version` is the program's, and `players` is how many are online.
        Status { name: String, version: String, players: u32, private: bool }
        /// The key that opens the host's own slime from elsewhere. None if it has been given a password.
        OwnerKey { world: WorldKey, key: Option<String> }
        /// `invitation` is the token of the newest one.
        Hosting { private: bool, allowed: Vec<String>, muted: Vec<String>, banned: Vec<String>, invitation: Option<String>, reports: Vec<ReportedPost> }
        /// What follows about a monster goes to all who have been shown it.
        MonsterSeen { monster: Sighting }
        MonsterMoved { id: MonsterId, stride: Stride }
        /// It stands at `x` until the attack is over, but for a charge.
        MonsterAttacks { id: MonsterId, x: f32, hazards: Vec<Hazard>, warning: f32 }
        MonsterHit { id: MonsterId, hit: Hit }
        MonsterEnraged { id: MonsterId }
        MonsterGone { id: MonsterId, is_beaten: bool }
        /// A monster that the player helped to beat has paid.
        Paid { id: MonsterId, xp: u64, points: u32 }
        /// `damage` is what has just hurt the hero, if that is the news.
        HeroFared { pid: Pid, vitals: Vitals, damage: Option<u64> }
        /// `aided` are the heroes that it helps, and `cooldown` is the seconds until it is ready again.
        SkillUsed { pid: Pid, skill: String, aided: Vec<Pid>, cooldown: f32, by_itself: bool }
        SatchelState { satchel: Satchel }
        ForgeState { forge: Forge }
        /// None once the player is outside again.
        HallState { hall: Option<HallView> }
        /// Each party that is behind the gate of this room.
        Parties { parties: Vec<Vec<Pid>> }
        /// Scores are floors.
        SpireBoard { best: Vec<Standing>, own: u32 }
        SpireRecord { floor: u32, ranks: u32 }
        /// Follows the refusal of something for which SO2's clients empty a slot as they ask.
        BagState { bag: Bag }
        /// The whole mailbox, after the hello and after each change.
        Envelopes { envelopes: Vec<Envelope> }
        /// Those of the list of posts that follows.
        PostAuthors { authors: Vec<String> }
        /// `seconds` are those until it bears, or else until its stage ends.
        TreeDetails { spot: u8, owner: String, seconds: f64 }
        /// Those of the room that are open now, or that the player has emptied.
        CagesOpen { treasures: Vec<u8> }
        FuseLit { cannon: u8 }
        Spoke { speech: Speech }
        /// This and the next three come after the hello, and whenever they change.
        QuestsState { quests: QuestLog }
        RoomState { state: Fittings }
        BoardState { board: Board }
        Recipes { known: Vec<String> }
        QuestNews { quest: String, news: quest::QuestNews }
        /// A request has paid the player. `request` is its id among the daily or the weekly ones.
        RequestFilled { request: String, is_weekly: bool }
        Cooked { recipe: String, is_first: bool }
        /// `pid` is the player whose doing it is.
        Shown { pid: Pid, show: Show }
        Festival { news: FestivalNews }
        Civic { news: CivicNews }
        /// `crowds` is how many are in each room that has anyone.
        WhoIsWhere { players: Vec<(Pid, RoomId)>, crowds: Vec<(RoomId, u32)> }
        /// How another player's fishing goes.
        Angled { pid: Pid, news: FishingNews }
    }

    extension 3 {
        /// All that the player's shop offers beyond SO2's slots. It follows the rest.
        MoreOffers { offers: Vec<(u8, Offer)> }
        /// The open warps beyond SO2's slots, each with its fare. It comes just before `Warps`, if there are any.
        MoreWarps { entries: Vec<(u8, u16)> }
    }
}

impl Refused {
    pub fn new(Refusal { code, arguments, reason }: Refusal, request: Option<&str>) -> Self {
        Self { reason, code: Some(code), arguments: Some(arguments), request: request.map(str::to_owned) }
    }

    /// One from the first release has only its English.
    #[cfg(feature = "client")]
    pub fn refusal(&self) -> Refusal {
        let Self { reason, code, arguments, .. } = self.clone();
        Refusal { code: code.unwrap_or_default(), arguments: arguments.unwrap_or_default(), reason }
    }
}

/// The journal as version 1 of the extension lays it out, with the records of two features at its end. A new feature
/// sends a message of its own.
#[derive(Debug, Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub(crate) struct JournalPages {
    pub stats: BTreeMap<Stat, u64>,
    pub achievements: BTreeSet<String>,
    pub pinned: Option<UpgradeKey>,
    pub fish: FishingLog,
    pub races: RaceRecords,
}

impl JournalPages {
    pub fn journal(&self) -> Journal {
        Journal { stats: self.stats.clone(), achievements: self.achievements.clone(), pinned: self.pinned }
    }
}

/// The moves that a bakery has still to make, and the goals that they are for, if the player's client said.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct FollowedRoute {
    pub moves: Vec<Move>,
    pub goals: Vec<Goal>,
}
