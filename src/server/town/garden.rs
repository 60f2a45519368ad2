//! Planting. Everyone sees a tree grow, and only its owner tends it and picks it.

use bevy::ecs::system::SystemParam;
use serde::{Deserialize, Serialize};

use super::presence::Introduced;
use super::reach::Claims;
use crate::protocol::Reply;
use crate::rules::garden::{BEARING, FRUITS, GardenRules, Tree, WITHERING};
use crate::rules::ids::{GoodsId, Kind, Pid, RoomId};
use crate::rules::transfer::{Article, Parcel, Town, TransferRefusal};
use crate::server::engine::accounts::AccountDeleted;
use crate::server::engine::inbox::Leaving;
use crate::server::prelude::*;
use crate::store::AccountId;

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<Planted>()
        .add_dice::<Planted>(11)
        .add_observer(show)
        .add_observer(show_details)
        .add_observer(plant)
        .add_observer(add_pinwheel)
        .add_observer(add_fairy)
        .add_observer(pick)
        .add_observer(|it: On<Introduced>, mut garden: Garden| garden.show_owner(it.player, true))
        .add_observer(|it: On<Leaving>, mut garden: Garden| garden.show_owner(it.player, false))
        .add_observer(clear_plots)
        .add_systems(Tick, grow.in_set(TickSystems::Prepare));
}

type Plot = (RoomId, u8);

#[derive(Serialize)]
pub(in crate::server) struct Sown {
    pub seed: GoodsId,
}

#[derive(Serialize)]
pub(in crate::server) struct Picked {
    pub seed: GoodsId,
    pub item: GoodsId,
}

#[derive(Serialize, Deserialize)]
struct Planted {
    owner: AccountId,
    tree: Tree,
}

impl WorldPart for Planted {
    const NAME: &str = "trees";
    type Key = Plot;
}

/// How much fruit hangs on an account's trees, by room.
pub(in crate::server) fn ripe_fruit(world: &World, account: AccountId) -> Vec<(RoomId, u32)> {
    let mut rooms = std::collections::BTreeMap::new();
    let trees = world.resource::<Saved<Planted>>().iter();
    for ((room, _), planted) in trees.filter(|(_, it)| it.owner == account && it.tree.stage == BEARING) {
        *rooms.entry(*room).or_default() += planted.tree.fruit.iter().filter(|item| **item != 0).count() as u32;
    }
    rooms.into_iter().collect()
}

fn describe(spot: u8, owner: Pid, tree: &Tree) -> impl Iterator<Item = Reply> + use<> {
    let Tree { seed, stage, pinwheel, fairies, fruit, .. } = *tree;
    let fruit = (stage == BEARING).then(|| reply::FruitShown { spot, fruit }.into());
    [reply::TreeShown { spot, owner, seed, stage, pinwheel, fairies }.into()].into_iter().chain(fruit)
}

#[derive(SystemParam)]
struct Garden<'w, 's> {
    players: Query<'w, 's, &'static Player>,
    trees: ResMut<'w, Saved<Planted>>,
    claims: Claims<'w, 's>,
    transfers: Transfers<'w, 's>,
    content: Res<'w, ActiveContent>,
    clock: Res<'w, Clock>,
    outbox: ResMut<'w, Outbox>,
}

impl Garden<'_, '_> {
    fn plots(&self, room: RoomId) -> Vec<u8> {
        self.content.site(room).into_iter().flat_map(|site| site.plots.keys().copied()).collect()
    }

    /// 0 while the account is offline.
    fn pid(&self, account: AccountId) -> Pid {
        self.transfers.accounts().online(account).and_then(|it| self.players.get(it).ok()).map_or(0, |it| it.pid)
    }

    fn details(&self, plot: Plot) -> Option<reply::TreeDetails> {
        let Planted { owner, tree } = self.trees.get(&plot)?;
        let owner = self.transfers.accounts().get(*owner)?.identity.name.clone();
        let seconds = self.content.gardens.seconds_left(tree, self.clock.seconds);
        Some(reply::TreeDetails { spot: plot.1, owner, seconds })
    }

    fn tell(&mut self, plot: Plot, news: impl Into<Reply>) {
        self.outbox.to_room(plot.0, None, news);
        self.details(plot).into_iter().for_each(|details| self.outbox.to_room(plot.0, None, details));
    }

    /// A pid passes to others, so those who can see a tree are told as its owner comes and goes.
    fn show_owner(&mut self, player: Entity, is_online: bool) {
        let Ok(&Player { account, pid, .. }) = self.players.get(player) else { return };
        for (&(room, spot), planted) in self.trees.iter().filter(|(_, it)| it.owner == account) {
            describe(spot, if is_online { pid } else { 0 }, &planted.tree)
                .for_each(|news| self.outbox.to_room(room, Some(player), news));
        }
    }

    fn plot_at(&mut self, player: Entity, spot: u8) -> Result<Plot, Refusal> {
        let room = self.claims.room_at(player, &self.outbox, |site| site.plots.get(&spot).copied());
        room.map(|room| (room, spot)).ok_or_else(|| Refusal::new("no-such-spot", "There is no place for that here."))
    }

    fn own_tree(&mut self, player: Entity, spot: u8) -> Result<(Plot, Tree), Refusal> {
        let plot = self.plot_at(player, spot)?;
        let planted = self.trees.get(&plot).filter(|it| Some(it.owner) == self.transfers.account(player));
        planted.map(|it| (plot, it.tree.clone())).ok_or_else(|| Refusal::new("not-your-tree", "That is not your tree."))
    }

    fn item(&self, player: Entity, slot: u8) -> Result<Article, TransferRefusal> {
        let held = self.transfers.belongings(player);
        held.and_then(|held| Article::in_bag(&held.bag, Kind::Item, slot)).ok_or(TransferRefusal::NotHeld)
    }

    /// Uses up an item for the tree that `change` makes of it.
    fn spend(
        &mut self,
        (player, slot, plot): (Entity, u8, Plot),
        change: impl FnOnce(&GardenRules, GoodsId, f64) -> Result<Tree, Refusal>,
    ) -> Result<Tree, Refusal> {
        let (item, owner) =
            (self.item(player, slot)?, self.transfers.account(player).ok_or(TransferRefusal::Unwanted)?);
        let tree = change(&self.content.gardens, item.goods, self.clock.seconds)?;
        self.transfers.exchange(player, &mut Town, Parcel::of(Some(item)), Parcel::default())?;
        self.trees.insert(plot, Planted { owner, tree: tree.clone() });
        Ok(tree)
    }

    fn attempt(&mut self, player: Entity, work: impl FnOnce(&mut Self) -> Result<(), Refusal>) {
        work(self).unwrap_or_else(|refusal| self.transfers.turn_down(player, refusal, &mut self.outbox));
    }
}

fn show(entered: On<Entered<arrival::Sights>>, mut garden: Garden) {
    for spot in garden.plots(entered.room) {
        let Some(planted) = garden.trees.get(&(entered.room, spot)) else {
            garden.outbox.to(entered.player, reply::PlotFree { spot });
            continue;
        };
        describe(spot, garden.pid(planted.owner), &planted.tree)
            .for_each(|news| garden.outbox.to(entered.player, news));
    }
}

fn show_details(entered: On<Entered<arrival::Extension>>, mut garden: Garden) {
    for spot in garden.plots(entered.room) {
        garden.details((entered.room, spot)).into_iter().for_each(|it| garden.outbox.to(entered.player, it));
    }
}

fn plant(asked: On<Asked<request::Plant>>, mut garden: Garden, mut commands: Commands) {
    let (player, slot, spot) = (asked.player, asked.slot, asked.spot);
    garden.attempt(player, |garden| {
        let (plot, item) = (garden.plot_at(player, spot)?, garden.item(player, slot)?.goods);
        if garden.trees.contains_key(&plot) {
            garden.outbox.to(player, reply::ItemGiven { slot, item });
            return Err(Refusal::new("spot-taken", "Someone was quicker."));
        }
        let tree = garden.spend((player, slot, plot), GardenRules::plant)?;
        if let Some(mut slime) = garden.transfers.slime(player) {
            slime.trees_planted = slime.trees_planted.saturating_add(1);
        }
        let pid = garden.players.get(player).map_or(0, |player| player.pid);
        describe(spot, pid, &tree).for_each(|news| garden.tell(plot, news));
        garden.outbox.to(player, reply::TreeCounted {});
        commands.announce(player, Sown { seed: tree.seed });
        Ok(())
    });
}

fn add_pinwheel(asked: On<Asked<request::AddPinwheel>>, mut garden: Garden) {
    let (player, slot, spot) = (asked.player, asked.slot, asked.spot);
    garden.attempt(player, |garden| {
        let (plot, tree) = garden.own_tree(player, spot)?;
        let tree = garden.spend((player, slot, plot), |rules, item, now| rules.with_pinwheel(&tree, item, now))?;
        garden.tell(plot, reply::PinwheelAdded { spot, item: tree.pinwheel });
        Ok(())
    });
}

fn add_fairy(asked: On<Asked<request::AddFairy>>, mut garden: Garden) {
    let (player, slot, spot) = (asked.player, asked.slot, asked.spot);
    garden.attempt(player, |garden| {
        let (plot, tree) = garden.own_tree(player, spot)?;
        garden.spend((player, slot, plot), |rules, item, _| rules.with_fairy(&tree, item))?;
        garden.tell(plot, reply::FairyAdded { spot });
        Ok(())
    });
}

fn pick(
    asked: On<Asked<request::PickFruit>>,
    mut garden: Garden,
    mut dice: ResMut<Dice<Planted>>,
    mut commands: Commands,
) {
    let (player, spot, fruit) = (asked.player, asked.spot, asked.fruit);
    garden.attempt(player, |garden| {
        let ((plot, mut tree), index) = (garden.own_tree(player, spot)?, usize::from(fruit).wrapping_sub(1));
        let item = tree.fruit.get_mut(index).map(std::mem::take).filter(|item| *item != 0);
        let item = item.ok_or_else(|| Refusal::new("no-fruit", "No fruit hangs there."))?;
        let slot = garden.transfers.hand(&mut Town, player, Kind::Item, item)?;
        let is_bare = tree.fruit == [0; FRUITS];
        if is_bare {
            tree.until = garden.clock.seconds;
            garden.content.gardens.grow(&mut tree, &mut dice.rng);
        }
        garden.trees.edit(&plot).into_iter().for_each(|planted| planted.tree = tree.clone());
        garden.outbox.to_room(plot.0, None, reply::FruitPicked { spot, fruit });
        garden.outbox.to(player, reply::ItemGiven { slot, item });
        is_bare.then(|| garden.tell(plot, reply::TreeGrown { spot, stage: tree.stage }));
        commands.announce(player, Picked { seed: tree.seed, item });
        Ok(())
    });
}

/// After a stop it goes through every stage that has passed meanwhile.
fn grow(mut garden: Garden, mut dice: ResMut<Dice<Planted>>) {
    let (content, now) = (garden.content.clone(), garden.clock.seconds);
    while let Some(plot) = garden.trees.iter().find(|(_, it)| content.gardens.is_due(&it.tree, now)).map(|it| *it.0) {
        let (Some(Planted { tree, .. }), spot) = (garden.trees.edit(&plot), plot.1) else { return };
        content.gardens.grow(tree, &mut dice.rng);
        let Tree { stage, fruit, .. } = *tree;
        if stage > WITHERING {
            garden.trees.remove(&plot);
            garden.tell(plot, reply::PlotFree { spot });
        } else {
            garden.tell(plot, reply::TreeGrown { spot, stage });
            (stage == BEARING).then(|| garden.outbox.to_room(plot.0, None, reply::FruitShown { spot, fruit }));
        }
    }
}

fn clear_plots(deleted: On<AccountDeleted>, mut trees: ResMut<Saved<Planted>>, mut outbox: ResMut<Outbox>) {
    trees.retain(|&(room, spot), planted| {
        (planted.owner == deleted.0).then(|| outbox.to_room(room, None, reply::PlotFree { spot })).is_none()
    });
}
