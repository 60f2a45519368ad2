//! Goods, monsters and fish that no player can come by, and items that make points out of nothing.

use std::collections::BTreeSet;

use super::cursor::Cursor;
use crate::rules::catalog::{Catalog, Goods, ItemEffect};
use crate::rules::ids::{GoodsId, Kind};
use crate::rules::script::{Effect, MOST_EFFECTS, Stuff};

/// As its kind's number, and its own.
type Key = (u8, GoodsId);

/// The base game has it because SO2's clients and servers know an item of this number.
const SO2_PURSE: GoodsId = 5;

pub(super) fn check(root: Cursor, catalog: &Catalog) {
    let (sold, given) = (sold(catalog), given(catalog));
    // Tools are left out, since only SO2's own client can hold one.
    for (kind, section, noun, all) in [
        (Kind::Outfit, "outfits", "outfit", &catalog.outfits),
        (Kind::Accessory, "accessories", "accessory", &catalog.accessories),
        (Kind::Item, "items", "item", &catalog.items),
    ] {
        for (&id, goods) in all.iter().filter(|(id, _)| !sold.contains(&(kind as u8, **id))) {
            if !given.contains(&(kind as u8, id)) {
                let hint = "sell it in a shop, or make it a reward, a drop, a find, a treasure or a dish";
                idle(root.at(section).at(id), format!("nothing gives the {noun} `{}`", goods.name), hint);
            }
        }
    }
    for (&id, item) in &catalog.items {
        let (pay, key) = (pay_of(item, catalog), (Kind::Item as u8, id));
        // A prize that cannot be bought may pay what it likes.
        if pay > f64::from(item.price) && (sold.contains(&key) || !given.contains(&key)) {
            let at = root.at("items").at(id);
            let paying = at.at(if item.effects.is_empty() { "effect" } else { "effects" });
            let message = format!("the item `{}` pays {pay:.0} points but costs {}", item.name, item.price);
            at.at("price").blame(paying).0.warn(message, "players could buy and use it for ever; raise its `price`");
        }
    }
    check_machines(root, catalog);
    check_monsters(root, catalog);
    check_fish(root, catalog);
}

/// What the base game has may be left unused by a mod.
fn idle(at: Cursor, message: String, hint: &str) {
    if !at.is_base_under_mods() {
        at.warn(message, hint);
    }
}

fn sold(catalog: &Catalog) -> BTreeSet<Key> {
    catalog.shops.values().flat_map(|shop| shop.slots.values().map(|slot| (shop.sells as u8, slot.goods))).collect()
}

/// With what residents wear, which is of use without being given.
fn given(catalog: &Catalog) -> BTreeSet<Key> {
    let (game, mail, mut given) = (&catalog.game, &catalog.mail, BTreeSet::new());
    let vended = game.gum.items.iter().chain(&game.soda.items);
    let drawn = vended.chain(catalog.gardens.seeds.values().flat_map(|seed| &seed.fruit));
    let items = (game.items.iter().copied())
        .chain(drawn.filter(|(_, weight)| *weight > 0.0).map(|(item, _)| *item))
        .chain([SO2_PURSE])
        .chain(catalog.recipes.values().map(|recipe| recipe.makes))
        .chain(mail.rewards.values().chain([&mail.welcome]).filter_map(|letter| letter.item))
        .chain(catalog.classic.quests.values().flat_map(|steps| steps.values().map(|trade| trade.gives)));
    given.extend(items.map(|item| (Kind::Item, item)).map(key));
    let outfits = catalog.classic.races.values().map(|race| race.outfit).chain([game.outfit]);
    given.extend(outfits.map(|outfit| key((Kind::Outfit, outfit))));
    given.extend(game.accessories.iter().map(|accessory| key((Kind::Accessory, *accessory))));
    for resident in catalog.rooms.values().flat_map(|room| room.residents.values()) {
        given.extend([(Kind::Outfit, resident.outfit), (Kind::Accessory, resident.accessory)].map(key));
    }
    for site in catalog.sites.values() {
        given.extend(site.treasures.values().map(|treasure| key((treasure.kind, treasure.goods))));
        for find in site.finds.values().filter_map(|spot| catalog.finds.get(&spot.kind)) {
            given.extend(find.ripens.iter().map(|ripe| ripe.0).chain([find.item]).map(|item| key((Kind::Item, item))));
        }
    }
    for effect in catalog.every_effect() {
        if let Effect::Give(stuff) = effect {
            given.extend(stuff.goods().map(|(kind, goods, _)| key((kind, goods))));
        }
    }
    given
}

fn key((kind, goods): (Kind, GoodsId)) -> Key {
    (kind as u8, goods)
}

/// The points that using an item brings on average, however often that is done.
fn pay_of(item: &Goods, catalog: &Catalog) -> f64 {
    let points = if let ItemEffect::Points(points) = item.effect { points.into() } else { 0.0 };
    points + Payout { catalog, allowance: MOST_EFFECTS }.of(&item.effects)
}

struct Payout<'a> {
    catalog: &'a Catalog,
    allowance: u32,
}

impl Payout<'_> {
    fn of(&mut self, effects: &[Effect]) -> f64 {
        let (catalog, mut sum) = (self.catalog, 0.0);
        for effect in effects {
            let Some(allowance) = self.allowance.checked_sub(1) else { break };
            self.allowance = allowance;
            sum += match effect {
                Effect::Give(stuff) => worth(stuff, catalog),
                Effect::Take(stuff) => -worth(stuff, catalog),
                Effect::Chance(percent, effects) => percent / 100.0 * self.of(effects),
                Effect::OneOf(lists) => lists.iter().map(|it| self.of(it)).sum::<f64>() / lists.len().max(1) as f64,
                Effect::If { then, otherwise, .. } => self.of(then).min(self.of(otherwise)),
                Effect::Daily { otherwise: effects, .. } | Effect::Everyone(effects) => self.of(effects),
                Effect::Run(id) => catalog.scripts.get(id).map_or(0.0, |effects| self.of(effects)),
                _ => 0.0,
            };
        }
        sum
    }
}

/// Goods count for what a shop pays for them.
fn worth(stuff: &Stuff, catalog: &Catalog) -> f64 {
    match (stuff, stuff.goods()) {
        (Stuff::Points(points), _) => (*points).into(),
        (_, Some((kind, goods, count))) => f64::from(catalog.sell_price(kind, goods).unwrap_or(0)) * f64::from(count),
        _ => 0.0,
    }
}

fn check_machines(root: Cursor, catalog: &Catalog) {
    let best_use = |id: GoodsId| {
        let used = catalog.items.get(&id).map_or(0.0, |item| pay_of(item, catalog));
        used.max(worth(&Stuff::Item(id, 1), catalog))
    };
    for (machine, vending) in [("gum", &catalog.game.gum), ("soda", &catalog.game.soda)] {
        let weights: f64 = vending.items.iter().map(|(_, weight)| weight).sum();
        let pay = vending.items.iter().map(|&(id, weight)| weight * best_use(id)).sum::<f64>() / weights;
        if pay > f64::from(vending.price) {
            let at = root.at("game").at(machine);
            let changed = vending.items.iter().flat_map(|(id, _)| root.at("items").at(id).children());
            let cause = changed.chain([at.at("items")]).fold(at.at("price"), |first, next| first.blame(next).0);
            let message = format!("the {machine} machine pays {pay:.0} points on average but costs {}", vending.price);
            cause.warn(message, "players could buy from it for ever; raise its `price`, or make its prizes rarer");
        }
    }
}

fn check_monsters(root: Cursor, catalog: &Catalog) {
    let met: BTreeSet<&String> = (catalog.zones.values().flat_map(|zone| zone.all_monsters()))
        .chain(catalog.dungeons.values().flat_map(|it| it.all_monsters()))
        .chain(catalog.festivals.giants())
        .collect();
    for (id, monster) in catalog.monsters.iter().filter(|(id, _)| !met.contains(id)) {
        let hint = "list it in the `monsters` of a zone or a dungeon, or make it a `boss`";
        idle(root.at("monsters").at(id), format!("the monster `{}` is in no zone", monster.name), hint);
    }
}

fn check_fish(root: Cursor, catalog: &Catalog) {
    let ponds: BTreeSet<_> = catalog.ponds().collect();
    for (id, fish) in &catalog.fishing.fish {
        if ponds.is_empty() || !fish.rooms.is_empty() && !fish.rooms.iter().any(|room| ponds.contains(room)) {
            let hint = "give a thing in one of its `rooms` the field `does: Pond`";
            let at = root.at("fishing").at("fish").at(id).at("rooms");
            idle(at, format!("the fish `{}` has no pond", fish.name), hint);
        }
    }
}
