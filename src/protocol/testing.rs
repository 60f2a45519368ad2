//! Random requests for tests: well formed, and with values from the plausible to the extreme.

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::request::*;
use super::{BankOrder, ClanOrder, ClanQuestion, Counted, DebugCommand, LongText, MailOrder, Motion, Request, Secret};
use crate::rules::bakery::Move;
use crate::rules::catalog::Rgb;
use crate::rules::civic::CivicOrder;
use crate::rules::expedition::Venture;
use crate::rules::festival::FestivalOrder;
use crate::rules::hosting::HostAction;
use crate::rules::ids::{Category, RoomId, Slot};
use crate::rules::place::Place;
use crate::rules::upgrader::UpgradeKey;

/// An endless, repeatable stream of every kind of request.
pub(crate) fn random_requests(seed: u64) -> impl Iterator<Item = Request> {
    let mut values = Values(SmallRng::seed_from_u64(seed));
    std::iter::repeat_with(move || values.pick(KINDS)(&mut values))
}

const KINDS: &[fn(&mut Values) -> Request] = &[
    |v| Greet { newcomer: v.short(), at: v.at() }.into(),
    |v| Steer { motion: v.motion() }.into(),
    |_| LogOut {}.into(),
    |v| Register { name: v.word(), password: v.word(), mac: v.word() }.into(),
    |_| Pong {}.into(),
    |v| LogIn { version: v.word(), name: v.word(), password: v.word(), mac: v.word() }.into(),
    |v| WearOutfit { slot: v.byte() }.into(),
    |v| Enter { place: Place { room: v.room(), x: v.short(), y: v.short() } }.into(),
    |v| Say { text: v.word() }.into(),
    |v| TakeCoin { index: v.byte() }.into(),
    |_| SaveSpot {}.into(),
    |v| Emote { slot: v.byte() }.into(),
    |v| WearAccessory1 { slot: v.byte() }.into(),
    |v| WearAccessory2 { slot: v.byte() }.into(),
    |v| Buy { slot: v.byte() }.into(),
    |v| UseItem { slot: v.byte(), at: Some(v.at()), direction: v.pick(&[None, Some(1), Some(255)]) }.into(),
    |v| Stop { at: v.at() }.into(),
    |v| AskSellPrices { kind: v.byte() }.into(),
    |v| Sell { kind: v.byte(), slots: Counted(v.some(Values::byte)) }.into(),
    |v| AskWarps { list: v.byte() }.into(),
    |v| Warp { list: v.byte(), slot: v.byte() }.into(),
    |_| AskTracks {}.into(),
    |v| ChooseTrack { track: v.byte() }.into(),
    |v| AskPage { town: v.room(), category: v.byte(), page: v.byte() }.into(),
    |v| AskRemaining { town: v.room(), category: v.byte(), slot: v.byte() }.into(),
    |v| Invest { town: v.room(), category: v.byte(), slot: v.byte(), code: v.byte() }.into(),
    |_| BuyGum {}.into(),
    |_| BuySoda {}.into(),
    |_| Echo {}.into(),
    |_| StartTyping {}.into(),
    |v| Hello { version: v.short() }.into(),
    |v| FetchMod { digest: v.word(), offset: v.pick(&[0, u64::MAX]) }.into(),
    |v| SetTint { tint: Rgb([v.byte(); 3]) }.into(),
    |v| AskContributors { upgrade: v.upgrade() }.into(),
    |v| Pin { upgrade: Some(v.upgrade()) }.into(),
    |v| Prestige { keep: v.some(|v| v.pick(&Slot::ALL)) }.into(),
    |v| Enhance { slot: v.pick(&Slot::ALL) }.into(),
    |v| BuildHaven { room: v.word() }.into(),
    |_| ForgeStormbreaker {}.into(),
    |v| Bake { clicks: v.count() }.into(),
    |v| BuyBuildings { name: v.word(), count: v.count() }.into(),
    |v| BuyBakeryUpgrade { name: v.word() }.into(),
    |v| LevelBuilding { name: v.word() }.into(),
    |_| FillOrder {}.into(),
    |v| FollowRoute { moves: v.some(Values::step), goals: None }.into(),
    |_| EnterDungeon {}.into(),
    |_| Cast {}.into(),
    |v| Reel { seconds: v.real() }.into(),
    |_| SellFish {}.into(),
    |v| StartRace { race: v.word() }.into(),
    |v| FinishRace { tape: vec![v.byte(); v.pick(&[0, 300, 20_000])].into() }.into(),
    |_| GiveUp {}.into(),
    |v| Cheat { favour: v.debug_command() }.into(),
    |v| OfferLink { handshake: v.some(Values::byte) }.into(),
    |_| WatchHosting {}.into(),
    |v| Hands { are_on: v.pick(&[true, false]) }.into(),
    |v| Stomp { monster: v.count(), at: v.at() }.into(),
    |v| UseSkill { slot: v.byte(), at: v.at() }.into(),
    |v| ChooseCalling { calling: v.word() }.into(),
    |v| ChoosePerk { offer: v.count(), perk: v.word() }.into(),
    |v| LockSlot { slot: v.pick(&Slot::ALL), is_locked: true }.into(),
    |v| WearSpare { number: v.count() }.into(),
    |v| SureStrike { slot: v.pick(&Slot::ALL) }.into(),
    |v| {
        let (venture, with) = (v.pick(&[Venture::Dungeon, Venture::Spire]), v.pick(&[None, Some(1), Some(2)]));
        SetOut { venture, with, by_itself: v.pick(&[true, false]) }.into()
    },
    |v| ExploreByItself { is_on: v.pick(&[true, false]) }.into(),
    |v| TakeDoor { hall: v.count(), door: v.byte() }.into(),
    |v| ChooseBoon { boon: v.word() }.into(),
    |v| UseBank { order: BankOrder::Deposit { amount: v.count() } }.into(),
    |v| UseBank { order: BankOrder::Withdraw { amount: v.count() } }.into(),
    |v| UseBank { order: BankOrder::Transfer { name: v.word(), amount: v.count() } }.into(),
    |v| UseMailbox { order: v.mail_order() }.into(),
    |v| {
        let (to, text) = (v.word(), LongText(v.word()));
        SendLetter { paper: v.byte(), ink: v.byte(), to, kind: v.byte(), slot: v.short(), points: v.short(), text }
            .into()
    },
    |v| SwapStored { kind: v.byte(), page: v.byte(), first: v.byte(), second: v.byte() }.into(),
    |v| ListPosts { category: v.byte(), page: v.short() }.into(),
    |v| ReadPost { category: v.byte(), post: v.short() }.into(),
    |v| ReportPost { category: v.byte(), post: v.short() }.into(),
    |v| Post { category: v.byte(), title: v.word(), text: LongText(v.word()) }.into(),
    |v| FoundClan { name: v.word() }.into(),
    |v| AskClan { question: ClanQuestion::Banner { clan: v.short() } }.into(),
    |v| LeadClan { order: ClanOrder::Expel { member: v.byte() } }.into(),
    |v| TakeFind { spot: v.byte() }.into(),
    |v| TakeTreasure { number: v.byte() }.into(),
    |v| DropItem { slot: v.byte(), at: v.at() }.into(),
    |v| PickUp { instance: v.short() }.into(),
    |v| Plant { slot: v.byte(), spot: v.byte() }.into(),
    |v| AddPinwheel { slot: v.byte(), spot: v.byte() }.into(),
    |v| PickFruit { spot: v.byte(), fruit: v.byte() }.into(),
    |v| Build { slot: v.byte(), spot: v.byte() }.into(),
    |v| FireCannon { cannon: v.byte(), angle: v.byte(), power: v.byte(), at: v.at() }.into(),
    |v| PressSwitch { switch: v.byte() }.into(),
    |v| ClaimQuestReward { quest: v.byte(), step: v.byte() }.into(),
    |v| FinishTrial { race: v.byte() }.into(),
    |v| Talk { resident: v.word() }.into(),
    |v| AcceptQuest { quest: v.word() }.into(),
    |v| PinQuest { quest: Some(v.word()) }.into(),
    |v| UseThing { thing: v.word() }.into(),
    |v| FillRequest { number: v.count() }.into(),
    |v| Cook { recipe: v.word() }.into(),
    |v| Festive { order: FestivalOrder::Invest { number: v.count(), code: v.byte() } }.into(),
    |v| Festive { order: FestivalOrder::Take { token: v.count(), seconds: v.real() } }.into(),
    |v| Festive { order: v.pick(&[FestivalOrder::Begin { kind: None }, FestivalOrder::CallGiant]) }.into(),
    |v| Civic { order: CivicOrder::Board { ride: v.word() } }.into(),
    |v| Civic { order: CivicOrder::AskRoll { town: v.room() } }.into(),
    |v| SortBag { kind: v.byte() }.into(),
    |v| TravelTo { room: v.room(), fare: v.count() }.into(),
    |v| AskWhoIsWhere { players: v.some(Values::short) }.into(),
    |v| Moderate { action: v.host_action() }.into(),
];

struct Values(SmallRng);

impl Values {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.0.random_range(0..choices.len())].clone()
    }

    fn some<T>(&mut self, one: impl Fn(&mut Self) -> T) -> Vec<T> {
        (0..self.pick(&[0, 1, 1, 2, 255])).map(|_| one(self)).collect()
    }

    fn byte(&mut self) -> u8 {
        self.pick(&[0, 1, 1, 2, 2, 3, 4, 5, 6, 9, 10, 63, 64, 255])
    }

    fn short(&mut self) -> u16 {
        self.pick(&[0, 1, 300, 0x3000, u16::MAX])
    }

    fn count(&mut self) -> u32 {
        self.pick(&[0, 1, 10, 10_000, u32::MAX])
    }

    fn real(&mut self) -> f64 {
        self.pick(&[0.0, 0.5, -1.0, 1e9, 1e300, f64::MAX, f64::INFINITY, f64::NAN])
    }

    fn at(&mut self) -> (u16, u16) {
        (self.short(), self.short())
    }

    fn room(&mut self) -> RoomId {
        RoomId(self.pick(&[0, 32, 32, 42, 42, 43, 44, 46, 51, 84, 91, 121, u16::MAX]))
    }

    fn word(&mut self) -> String {
        let longest = "é".repeat(127);
        let known = [
            "Cursor",
            "Grandma",
            "Reinforced index finger",
            "hearthstone",
            "armory",
            "meadow_dash",
            "slinger",
            "plump",
            "Fern",
            "fern_1",
            "fountain",
            "carousel",
        ];
        self.pick(&[&known[..], &["", "\n\u{202e}{}%", &longest]].concat()).to_owned()
    }

    fn upgrade(&mut self) -> UpgradeKey {
        UpgradeKey { town: self.room(), category: self.pick(&Category::ALL), slot: self.byte() }
    }

    fn motion(&mut self) -> Motion {
        let at = self.at();
        self.pick(&[Motion::Left { at }, Motion::Landed { at }, Motion::Jump { x: i16::MIN }, Motion::AirRight])
    }

    fn mail_order(&mut self) -> MailOrder {
        use MailOrder::*;
        let letter = self.byte();
        self.pick(&[
            List { page: letter },
            Read { letter },
            Delete { letter },
            TakePoints { letter },
            TakePresent { letter },
        ])
    }

    fn host_action(&mut self) -> HostAction {
        let (name, to, hours) = (self.word(), self.word(), self.count());
        let named =
            [HostAction::Allow, HostAction::Kick, HostAction::Delete, HostAction::Say].map(|it| it(name.clone()));
        self.pick(&[&named[..], &[HostAction::Rename { name, to }, HostAction::Invite { hours }]].concat())
    }

    fn step(&mut self) -> Move {
        let (name, count, total) = (self.word(), self.count(), self.real());
        let named = [Move::Build(name.clone(), count), Move::Level(name.clone(), count), Move::Upgrade(name)];
        self.pick(&[&named[..], &[Move::Reach(total)]].concat())
    }

    fn debug_command(&mut self) -> DebugCommand {
        let count = self.count();
        let counted = [DebugCommand::Points, DebugCommand::Ranks, DebugCommand::Levels, DebugCommand::SkipSeconds]
            .map(|command| command(count));
        self.pick(
            &[&counted[..], &[DebugCommand::Gear, DebugCommand::Discover(Secret::Haven), DebugCommand::FundTowns]]
                .concat(),
        )
    }
}
