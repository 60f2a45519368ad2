//! The player's own wallet, bag and look. SO2 has the client keep these itself, from what each reply implies.

use crate::client::prelude::*;
use crate::protocol::{LoginResult, PointsTotal};
use crate::rules::bag::{Bag, Look};
use crate::rules::ids::{GoodsId, Kind, Pid};
use crate::rules::wallet::Wallet;

pub(super) fn plugin(app: &mut App) {
    super::per_session::<Me>(app)
        .add_observer(log_in)
        .add_observer(|told: On<Told<reply::Points>>, mut me: ResMut<Me>| {
            let (PointsTotal::Chiming { total } | PointsTotal::Silent { total }) = told.total;
            me.wallet = Wallet::new(total);
        })
        .add_observer(|told: On<Told<reply::Charged>>, mut me: ResMut<Me>| me.pay(told.points))
        .add_observer(|told: On<Told<reply::Bought>>, mut me: ResMut<Me>| {
            me.receive(Kind::from_code(told.kind).unwrap_or(Kind::Tool), told.slot, told.goods, told.price);
        })
        .add_observer(|told: On<Told<reply::GumBought>>, content: Res<ActiveContent>, mut me: ResMut<Me>| {
            me.receive(Kind::Item, told.slot, told.item, content.game.gum.price);
        })
        .add_observer(|told: On<Told<reply::SodaBought>>, content: Res<ActiveContent>, mut me: ResMut<Me>| {
            me.receive(Kind::Item, told.slot, told.item, content.game.soda.price);
        })
        .add_observer(|told: On<Told<reply::ItemGiven>>, mut me: ResMut<Me>| me.put(Kind::Item, told.slot, told.item))
        .add_observer(|told: On<Told<reply::FindTaken>>, mut me: ResMut<Me>| me.put(Kind::Item, told.slot, told.item))
        .add_observer(|told: On<Told<reply::GoodsGiven>>, mut me: ResMut<Me>| {
            Kind::from_code(told.kind).into_iter().for_each(|kind| me.put(kind, told.slot, told.goods));
        })
        .add_observer(|told: On<Told<reply::TreasureTaken>>, mut me: ResMut<Me>| {
            Kind::from_code(told.kind).into_iter().for_each(|kind| me.put(kind, told.slot, told.goods));
        })
        .add_observer(|told: On<Told<reply::BagState>>, mut me: ResMut<Me>| me.bag = told.bag.clone())
        .add_observer(|told: On<Told<reply::Sold>>, mut me: ResMut<Me>| {
            me.gain(told.earned);
        });
}

#[derive(Resource, Default)]
pub(crate) struct Me {
    pub(in crate::client) pid: Pid,
    pub(in crate::client) name: String,
    pub(in crate::client) wallet: Wallet,
    pub(in crate::client) bag: Bag,
    pub(in crate::client) look: Look,
    pub(in crate::client) emotes: [u8; 5],
}

impl Me {
    pub fn points(&self) -> u32 {
        self.wallet.points()
    }

    pub(in crate::client) fn pay(&mut self, price: u16) {
        self.wallet = Wallet::new(self.points().saturating_sub(price.into()));
    }

    /// Returns what fitted.
    pub(in crate::client) fn gain(&mut self, points: u32) -> u32 {
        let before = self.points();
        self.wallet = Wallet::new(before.saturating_add(points));
        self.points() - before
    }

    /// Fills a slot, or empties it with 0. What has left the bag is taken off.
    pub(in crate::client) fn put(&mut self, kind: Kind, slot: u8, goods: GoodsId) {
        self.bag.set(kind, slot, goods);
        self.look = self.look.keeping(&self.bag);
    }

    fn receive(&mut self, kind: Kind, slot: u8, goods: GoodsId, price: u16) {
        self.bag.set(kind, slot, goods);
        self.pay(price);
    }
}

fn log_in(login: On<Told<reply::LoggedIn>>, mut me: ResMut<Me>) {
    if let LoginResult::Accepted { profile } = &login.result {
        let (name, wallet, bag) = (profile.name.clone(), Wallet::new(profile.points), profile.bag.clone());
        *me = Me { pid: profile.pid, name, wallet, bag, look: profile.look, emotes: profile.emotes };
    }
}
