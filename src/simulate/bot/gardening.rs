//! Picking the bot's trees, and planting new ones.

use std::cmp::Reverse;

use super::Bot;
use crate::protocol::request;
use crate::rules::garden::{BEARING, FRUITS, WITHERING};
use crate::rules::ids::{GoodsId, Kind, RoomId};
use crate::simulate::seat::Played;

/// It waits this long at most for a withering tree to free its plot.
const PATIENCE_SECONDS: f64 = 60.0;
/// How many it plants at once of any seed but its staple.
const SIDE_CROP: usize = 2;

impl Bot<'_, '_> {
    /// Those that are on sale, the quickest to bear first. An item with another use is a seed only in SO2.
    pub(super) fn seeds(&self) -> impl Iterator<Item = GoodsId> {
        let content = self.content;
        let is_a_seed = |item: &GoodsId| {
            content.gardens.seeds.contains_key(item) && content.items.get(item).is_some_and(|it| !it.is_usable())
        };
        let mut seeds: Vec<_> = self.on_sale(Kind::Item).map(|(_, item)| item).filter(is_a_seed).collect();
        seeds.sort_by_key(|seed| content.gardens.seeds[seed].minutes.iter().take(BEARING.into()).sum::<f64>() as u64);
        seeds.into_iter()
    }

    pub(super) fn staple_seed(&self) -> Option<GoodsId> {
        self.seeds().next()
    }

    /// The rooms that have plots, the largest first.
    pub(super) fn gardens(&self) -> Vec<RoomId> {
        let mut sites: Vec<_> = self.content.sites.iter().filter(|(_, site)| !site.plots.is_empty()).collect();
        sites.sort_by_key(|(_, site)| Reverse(site.plots.len()));
        sites.into_iter().map(|(room, _)| *room).collect()
    }

    /// Whether it expects a free plot there, or a tree of its own that has done growing.
    pub(super) fn is_worth_tending(&self, room: RoomId) -> bool {
        let tree_at = |(spot, _)| self.seat.view.town.trees.get(&(room, spot));
        self.plots_in(room).map(tree_at).any(|tree| tree.is_none_or(|it| it.is_own && !it.is_growing(self.seat.now())))
    }

    /// Picks what is ripe in this room, fetches seeds, and plants them.
    pub(super) async fn garden(&mut self, seed: GoodsId) -> Played {
        let room = self.seat.view.room;
        for (spot, x) in self.plots_in(room) {
            self.pick(spot, x).await?;
        }
        let (trees, soon) = (&self.seat.view.town.trees, self.seat.now() + PATIENCE_SECONDS);
        let free_from = |spot| match trees.get(&(room, spot)) {
            None => Some(0.0),
            Some(tree) => (tree.stage == WITHERING && tree.due <= soon).then_some(tree.due),
        };
        let most = if Some(seed) == self.staple_seed() { usize::MAX } else { SIDE_CROP };
        let plots: Vec<_> =
            self.plots_in(room).filter_map(|(spot, x)| Some((spot, x, free_from(spot)?))).take(most).collect();
        if !self.fetch_seeds(seed, plots.len()).await? || !self.go_to(room).await? {
            return Ok(());
        }
        for (spot, x, free_from) in plots {
            if let Some(slot) = self.slot_of(seed)
                && self.walk_to(x).await?
            {
                self.seat.wait_until(free_from).await?;
                self.part_with(slot, request::Plant { slot, spot }).await?;
            }
        }
        Ok(())
    }

    fn plots_in(&self, room: RoomId) -> impl Iterator<Item = (u8, f32)> + use<> {
        self.content.site(room).map(|site| site.plots.clone()).into_iter().flatten()
    }

    async fn pick(&mut self, spot: u8, x: f32) -> Played {
        let tree = self.seat.view.town.trees.get(&(self.seat.view.room, spot));
        let Some(&tree) = tree.filter(|it| it.is_own && it.stage == BEARING) else { return Ok(()) };
        if self.walk_to(x).await? {
            let hanging: Vec<_> = (1..=FRUITS as u8).zip(tree.fruit).filter(|(_, item)| *item != 0).collect();
            self.make_room(hanging.len()).await?;
            for (fruit, _) in hanging {
                self.seat.click(request::PickFruit { spot, fruit }).await?;
            }
        }
        Ok(())
    }

    /// False if it has none in the end.
    async fn fetch_seeds(&mut self, seed: GoodsId, count: usize) -> Played<bool> {
        let held = |bot: &Self| bot.seat.view.town.bag.contents(Kind::Item).filter(|(_, it)| *it == seed).count();
        let shop = self.on_sale(Kind::Item).find(|(_, item)| *item == seed).filter(|_| held(self) < count);
        if let Some((shop, _)) = shop
            && self.go_to(shop).await?
        {
            self.make_room(count).await?;
            for _ in held(self)..count {
                self.buy(seed).await?;
            }
        }
        Ok(held(self) > 0)
    }
}
