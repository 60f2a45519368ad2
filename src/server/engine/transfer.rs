//! Moves points and goods to and from players, online or not. Nothing else changes a wallet.

use bevy::ecs::system::SystemParam;

use super::parts::to_json;
use crate::protocol::PointsTotal;
use crate::rules::ids::{GoodsId, Kind};
use crate::rules::slime::Slime;
use crate::rules::transfer::{self, Belongings, Holder, Parcel, Receipt, Town, TransferRefusal};
use crate::rules::wallet::Wallet;
use crate::server::prelude::*;
use crate::store::AccountId;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, pay_what_is_owed.in_set(TickSystems::Prepare));
}

/// Goods have left a bag, or come into it, while its owner is online.
#[derive(EntityEvent)]
pub(in crate::server) struct BagChanged {
    #[event_target]
    pub player: Entity,
}

#[derive(SystemParam)]
pub(in crate::server) struct Transfers<'w, 's> {
    players: Query<'w, 's, (&'static Player, &'static mut Purse, &'static mut Own<Slime>)>,
    accounts: ResMut<'w, Accounts>,
    content: Res<'w, ActiveContent>,
    commands: Commands<'w, 's>,
}

/// One side of a transfer: a player's entity, an account, or any other [`Holder`] by mutable reference.
pub(in crate::server) trait Party {
    type Holder: Holder;

    /// None for a player or an account that is gone, or whose holdings are not loaded.
    fn holder(&self, transfers: &Transfers) -> Option<Self::Holder>;

    fn account(&self, _: &Transfers) -> Option<AccountId> {
        None
    }

    fn settle(self, after: Self::Holder, transfers: &mut Transfers);
}

impl Transfers<'_, '_> {
    /// `first` gives `given` to `second`, and gets `returned` for it. Players are saved with this update's commit.
    ///
    /// SO2 reports each kind of change in its own way, so telling the clients is left to the caller.
    pub fn exchange(
        &mut self,
        first: impl Party,
        second: impl Party,
        given: Parcel,
        returned: Parcel,
    ) -> Result<Receipt, TransferRefusal> {
        let accounts = [first.account(self), second.account(self)];
        let receipt = self.exchange_unsaved(first, second, given, returned)?;
        for player in accounts.map(|id| self.accounts.online(id?)).into_iter().flatten() {
            self.save(player);
        }
        Ok(receipt)
    }

    pub fn pay(&mut self, from: impl Party, to: impl Party, points: u32) -> Result<(), TransferRefusal> {
        self.exchange(from, to, Parcel::points(points), Parcel::default()).map(drop)
    }

    /// Moves one article into a player's bag, and returns its slot.
    pub fn hand(&mut self, from: impl Party, to: Entity, kind: Kind, goods: GoodsId) -> Result<u8, TransferRefusal> {
        let receipt = self.exchange(from, to, Parcel::goods(kind, goods), Parcel::default())?;
        Ok(receipt.given.articles[0].slot)
    }

    /// Swaps two slots of a player's own bag.
    pub fn rearrange(&mut self, player: Entity, kind: Kind, first: u8, second: u8) {
        self.slime(player).into_iter().for_each(|mut slime| slime.bag.swap(kind, first, second));
        self.save(player);
    }

    /// Tidies one kind of goods in a player's own bag.
    pub fn sort(&mut self, player: Entity, kind: Kind) {
        self.slime(player).into_iter().for_each(|mut slime| slime.bag.sort(kind));
        self.save(player);
    }

    /// Refuses something for which the client has already emptied a slot of its own bag.
    pub fn turn_down(&self, player: Entity, refusal: impl Into<Refusal>, outbox: &mut Outbox) {
        outbox.refuse(player, refusal);
        self.show_bag(player, outbox);
    }

    pub fn show_bag(&self, player: Entity, outbox: &mut Outbox) {
        self.belongings(player).into_iter().for_each(|held| outbox.to(player, reply::BagState { bag: held.bag }));
    }

    pub fn account(&self, player: Entity) -> Option<AccountId> {
        self.players.get(player).ok().map(|(player, ..)| player.account)
    }

    /// Pays points that have been won, and so cannot be refused: what the wallet has no room for is owed until it has.
    /// Like any idle gain, they may wait for the player's next save.
    pub fn earn(&mut self, player: Entity, points: u32, outbox: &mut Outbox) {
        self.earn_quietly(player, points, outbox);
        self.show_points(player, outbox);
    }

    /// The same, but telling the client its total is left to the caller.
    pub fn earn_quietly(&mut self, player: Entity, points: u32, outbox: &mut Outbox) {
        let left = points - self.fill_wallet(player, points.into());
        if let Some((.., mut slime)) = self.players.get_mut(player).ok().filter(|_| left > 0) {
            if slime.owed == 0 {
                let reason = "Your wallet is full. The town keeps what you earn until there is room.";
                outbox.refuse(player, Refusal::new("points-owed", reason));
            }
            slime.owed = slime.owed.saturating_add(left.into());
        }
    }

    /// Pays as much of `points` as there is room for, and returns that.
    fn fill_wallet(&mut self, player: Entity, points: u64) -> u32 {
        let fitting = points.min(self.wallet(player).room().into()) as u32;
        self.exchange_unsaved(&mut Town, player, Parcel::points(fitting), Parcel::default()).map_or(0, |_| fitting)
    }

    fn exchange_unsaved(
        &mut self,
        first: impl Party,
        second: impl Party,
        given: Parcel,
        returned: Parcel,
    ) -> Result<Receipt, TransferRefusal> {
        // With one account on both sides, the second copy would overwrite the first.
        let is_with_itself = first.account(self).is_some_and(|id| second.account(self) == Some(id));
        let holders = first.holder(self).zip(second.holder(self)).filter(|_| !is_with_itself);
        let (mut first_after, mut second_after) = holders.ok_or(TransferRefusal::Unwanted)?;
        let receipt = transfer::exchange(&mut first_after, &mut second_after, given, returned)?;
        first.settle(first_after, self);
        second.settle(second_after, self);
        Ok(receipt)
    }

    pub fn belongings(&self, player: Entity) -> Option<Belongings> {
        let (_, purse, slime) = self.players.get(player).ok()?;
        Some(Belongings { wallet: purse.0, bag: slime.bag.clone() })
    }

    /// For a system that cannot have the resource beside this.
    pub fn accounts(&self) -> &Accounts {
        &self.accounts
    }

    pub fn wallet(&self, player: Entity) -> Wallet {
        self.players.get(player).map_or(Wallet::default(), |(_, purse, _)| purse.0)
    }

    /// The rest of a slime, for a system that cannot query it beside this. Its bag changes only by transfer.
    pub fn slime(&mut self, player: Entity) -> Option<Mut<'_, Own<Slime>>> {
        self.players.get_mut(player).ok().map(|(.., slime)| slime)
    }

    /// Tells a client its total, after a change that no SO2 message accounts for.
    pub fn show_points(&self, player: Entity, outbox: &mut Outbox) {
        if let Ok((_, purse, _)) = self.players.get(player) {
            outbox.to(player, reply::Points { total: PointsTotal::Silent { total: purse.points() } });
        }
    }

    fn stored_slime(&self, id: AccountId) -> Slime {
        self.accounts[id].part().unwrap_or_else(|| Slime::newborn(&self.content.game))
    }

    fn save(&mut self, player: Entity) {
        self.commands.queue(move |world: &mut World| world.resource_mut::<Saves>().player(player));
    }

    fn record(&mut self, record: Record) {
        self.commands.queue(|world: &mut World| world.resource_mut::<Saves>().record(record));
    }
}

impl Party for Entity {
    type Holder = Belongings;

    fn holder(&self, transfers: &Transfers) -> Option<Belongings> {
        transfers.belongings(*self)
    }

    fn account(&self, transfers: &Transfers) -> Option<AccountId> {
        transfers.account(*self)
    }

    fn settle(self, after: Belongings, transfers: &mut Transfers) {
        let (_, mut purse, mut slime) = transfers.players.get_mut(self).expect("its belongings were just read");
        purse.0 = after.wallet;
        if slime.bag != after.bag {
            slime.bag = after.bag;
            transfers.commands.trigger(BagChanged { player: self });
        }
    }
}

impl Party for AccountId {
    type Holder = Belongings;

    fn holder(&self, transfers: &Transfers) -> Option<Belongings> {
        let account = transfers.accounts.get(*self).filter(|account| account.parts.is_some())?;
        match account.online {
            Some(player) => player.holder(transfers),
            None => Some(Belongings { wallet: account.wallet, bag: transfers.stored_slime(*self).bag }),
        }
    }

    fn account(&self, _: &Transfers) -> Option<AccountId> {
        Some(*self)
    }

    fn settle(self, after: Belongings, transfers: &mut Transfers) {
        if let Some(player) = transfers.accounts.online(self) {
            return player.settle(after, transfers);
        }
        if std::mem::replace(&mut transfers.accounts[self].wallet, after.wallet) != after.wallet {
            transfers.record(Record::Wallet(self, after.wallet.points()));
        }
        let slime = transfers.stored_slime(self);
        if slime.bag != after.bag {
            let json = to_json(&Slime { look: slime.look.keeping(&after.bag), bag: after.bag, ..slime });
            transfers.accounts[self].parts.get_or_insert_default().insert(Slime::NAME.to_owned(), json.clone());
            transfers.record(Record::Part { account: self, part: Slime::NAME.to_owned(), json });
        }
    }
}

impl<H: Holder> Party for &mut H {
    type Holder = H;

    fn holder(&self, _: &Transfers) -> Option<H> {
        Some(H::clone(self))
    }

    fn settle(self, after: H, _: &mut Transfers) {
        *self = after;
    }
}

fn pay_what_is_owed(players: Query<Entity, With<Player>>, mut transfers: Transfers, mut outbox: ResMut<Outbox>) {
    for player in &players {
        let Ok((_, purse, slime)) = transfers.players.get(player) else { continue };
        let owed = slime.owed;
        if owed > 0 && purse.room() > 0 {
            let paid = transfers.fill_wallet(player, owed);
            transfers.slime(player).into_iter().for_each(|mut slime| slime.owed -= u64::from(paid));
            transfers.show_points(player, &mut outbox);
        }
    }
}

/// Gives an account all of `points`, or none of them.
pub(in crate::server) fn grant(world: &mut World, id: AccountId, points: u32) -> Result<(), Refusal> {
    fn give(
        In((id, points)): In<(AccountId, u32)>,
        mut transfers: Transfers,
        mut outbox: ResMut<Outbox>,
    ) -> Option<TransferRefusal> {
        let refusal = transfers.pay(&mut Town, id, points).err();
        if let Some(player) = transfers.accounts.online(id).filter(|_| refusal.is_none()) {
            transfers.show_points(player, &mut outbox);
        }
        refusal
    }

    super::holdings::load(world, id)?;
    let refusal = world.run_system_cached_with(give, (id, points)).expect("a server has these resources");
    refusal.map_or(Ok(()), |why| Err(why.into()))
}
