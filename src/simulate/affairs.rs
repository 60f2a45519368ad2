//! What the bot has been told of town life: its stories, the notice board, its bag, the gardens and the festivals.

use std::collections::{BTreeMap, BTreeSet};

use crate::protocol::{LoginResult, Reply};
use crate::rules::bag::Bag;
use crate::rules::festival::{FestivalNews, Pool, Underway};
use crate::rules::garden::{BEARING, FRUITS};
use crate::rules::ids::{GoodsId, Kind, Pid, RoomId};
use crate::rules::quest::QuestLog;
use crate::rules::requests::Board;
use crate::rules::script::RoomState;

#[derive(Default)]
pub(super) struct Affairs {
    pub quests: QuestLog,
    pub board: Board,
    pub room: RoomState,
    pub bag: Bag,
    pub recipes: Vec<String>,
    pub cooked: BTreeSet<String>,
    /// What grows wild in this room, by spot.
    pub finds: BTreeMap<u8, GoodsId>,
    /// By room and plot, as they were when it was last there.
    pub trees: BTreeMap<(RoomId, u8), Planted>,
    pub pool: Option<Pool>,
    /// With when it was as it stands.
    pub festival: Option<(Underway, f64)>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Planted {
    pub is_own: bool,
    pub seed: GoodsId,
    pub stage: u8,
    pub fruit: [GoodsId; FRUITS],
    /// When it bears, or else when its stage ends.
    pub due: f64,
}

impl Planted {
    pub fn is_growing(&self, now: f64) -> bool {
        self.stage < BEARING && now < self.due
    }
}

impl Affairs {
    pub fn learn(&mut self, reply: &Reply, me: Pid, room: RoomId, now: f64) {
        match reply {
            Reply::QuestsState(state) => self.quests.clone_from(&state.quests),
            Reply::BoardState(state) => self.board.clone_from(&state.board),
            Reply::RoomState(told) => self.room.clone_from(&told.state),
            Reply::Recipes(recipes) => self.recipes.clone_from(&recipes.known),
            Reply::Cooked(cooked) => _ = self.cooked.insert(cooked.recipe.clone()),
            Reply::FindsShown(shown) => self.finds.extend(shown.sprigs.0.iter().map(|it| (it.spot, it.item))),
            Reply::FindGone(gone) => _ = self.finds.remove(&gone.spot),
            Reply::Festival(told) => match &told.news {
                FestivalNews::Pool(pool) => self.pool = Some(pool.clone()),
                FestivalNews::On(on) => self.festival = on.clone().map(|on| (on, now)),
                _ => {}
            },
            _ => {
                self.learn_of_bag(reply);
                self.learn_of_trees(reply, me, room, now);
            }
        }
    }

    fn learn_of_bag(&mut self, reply: &Reply) {
        const ITEM: u8 = Kind::Item as u8;
        let (kind, slot, goods) = match reply {
            Reply::LoggedIn(login) => {
                if let LoginResult::Accepted { profile } = &login.result {
                    self.bag.clone_from(&profile.bag);
                }
                return;
            }
            Reply::BagState(state) => return self.bag.clone_from(&state.bag),
            Reply::Bought(it) => (it.kind, it.slot, it.goods),
            Reply::GoodsGiven(it) => (it.kind, it.slot, it.goods),
            Reply::ItemGiven(it) => (ITEM, it.slot, it.item),
            Reply::FindTaken(it) => (ITEM, it.slot, it.item),
            Reply::GumBought(it) => (ITEM, it.slot, it.item),
            Reply::SodaBought(it) => (ITEM, it.slot, it.item),
            _ => return,
        };
        Kind::from_code(kind).into_iter().for_each(|kind| self.bag.set(kind, slot, goods));
    }

    fn learn_of_trees(&mut self, reply: &Reply, me: Pid, room: RoomId, now: f64) {
        let trees = &mut self.trees;
        match reply {
            Reply::PlotFree(it) => _ = trees.remove(&(room, it.spot)),
            Reply::TreeShown(it) => {
                let tree = Planted { is_own: it.owner == me, seed: it.seed, stage: it.stage, ..Planted::default() };
                trees.insert((room, it.spot), tree);
            }
            Reply::TreeGrown(it) => _ = trees.entry((room, it.spot)).and_modify(|tree| tree.stage = it.stage),
            Reply::FruitShown(it) => _ = trees.entry((room, it.spot)).and_modify(|tree| tree.fruit = it.fruit),
            Reply::TreeDetails(it) => _ = trees.entry((room, it.spot)).and_modify(|tree| tree.due = now + it.seconds),
            _ => {}
        }
    }
}
