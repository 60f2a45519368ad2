//! Each town's upgrader. It takes points and announces completions; it knows nothing of what they open.

use std::collections::{BTreeMap, BTreeSet};

use super::fixtures::{self, Fixtures};
use crate::protocol::{LOCKED_ROW, Progress, Tens};
use crate::rules::catalog::{Effect, Stat, Upgrade};
use crate::rules::ids::{Category, RoomId};
use crate::rules::upgrader::{AMOUNTS, Funding, ROWS_PER_PAGE, UpgradeKey};
use crate::server::adventure::journal::Counted;
use crate::server::engine::login::{Extended, Greeted};
use crate::server::engine::mods::ContentSettled;
use crate::server::prelude::*;
use crate::store::AccountId;

const TOP_CONTRIBUTORS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unreported>()
        .add_observer(restore)
        .add_observer(|_: On<ContentLoaded>, upgraders: Upgraders, rules: Res<Rules>, mut commands: Commands| {
            upgraders.furnish(rules.towns.keys(), &mut commands);
        })
        .add_observer(lay_out_trees)
        .add_observer(carry_over)
        .add_observer(show_page)
        .add_observer(show_remaining)
        .add_observer(invest)
        .add_observer(complete)
        .add_observer(list_progress)
        .add_observer(list_contributors)
        .add_observer(|ready: On<Extended>, mut credits: Credits| credits.count(ready.player))
        .add_systems(Tick, report_progress.in_set(TickSystems::Tidy));
}

/// An upgrade's effect is due. Observers can apply the same one twice to no harm, except where they check `replayed`.
#[derive(Event)]
pub(super) struct UpgradeCompleted {
    pub effect: Effect,
    /// It was completed earlier, and is being applied again to newly loaded content.
    pub replayed: bool,
}

/// Progress from outside: each upgrade, what it has been paid at least, and whether it is unlocked.
#[derive(Event)]
pub(in crate::server) struct CarriedOver(pub Vec<(UpgradeKey, u32, bool)>);

#[derive(Event)]
struct FullyPaid(UpgradeKey);

#[derive(Component, Default)]
struct Upgrader(BTreeMap<UpgradeKey, Pool>);

#[derive(Default)]
struct Pool {
    /// The upgrade's place in its town's content. None while no mod has one in this slot.
    index: Option<usize>,
    funding: Funding,
    backers: BTreeMap<AccountId, u32>,
}

impl Pool {
    fn progress(&self, upgrade: UpgradeKey) -> Progress {
        Progress { upgrade, funding: self.funding, backers: self.backers.len() as u32 }
    }

    fn upgrade<'a>(&self, key: UpgradeKey, rules: &'a Rules) -> Option<&'a Upgrade> {
        rules.towns.get(&key.town)?.upgrades.get_index(self.index?).map(|(_, upgrade)| upgrade)
    }
}

type Upgraders<'w, 's> = Fixtures<'w, 's, Upgrader>;

impl Upgraders<'_, '_> {
    fn pool(&self, key: UpgradeKey) -> Option<&Pool> {
        self.get(key.town)?.0.get(&key)
    }

    fn pool_mut(&mut self, key: UpgradeKey) -> Option<&mut Pool> {
        self.get_mut(key.town)?.into_inner().0.get_mut(&key)
    }

    fn pools(&self) -> impl Iterator<Item = (&UpgradeKey, &Pool)> {
        self.iter().flat_map(|(_, upgrader)| &upgrader.0)
    }

    /// Finds an upgrade by the numbers in a request.
    fn find<'a>(
        &self,
        town: RoomId,
        category: u8,
        slot: usize,
        rules: &'a Rules,
    ) -> Option<(UpgradeKey, &'a Upgrade, Funding)> {
        let key = UpgradeKey { town, category: Category::from_code(category)?, slot: slot.try_into().ok()? };
        let pool = self.pool(key)?;
        Some((key, pool.upgrade(key, rules)?, pool.funding))
    }
}

/// Upgrades that have moved this tick. Everyone hears of them at once, however many investments that took.
#[derive(Resource, Default)]
struct Unreported(BTreeSet<UpgradeKey>);

/// Where a change of funding has to go.
#[derive(bevy::ecs::system::SystemParam)]
struct Books<'w> {
    saves: ResMut<'w, Saves>,
    unreported: ResMut<'w, Unreported>,
}

impl Books<'_> {
    fn set(&mut self, key: UpgradeKey, pool: &mut Pool, funding: Funding) {
        if std::mem::replace(&mut pool.funding, funding) != funding {
            self.saves.record(Record::Funding(key, funding));
            self.unreported.0.insert(key);
        }
    }
}

fn restore(restored: On<Restored>, mut commands: Commands) {
    let mut upgraders = BTreeMap::<RoomId, Upgrader>::new();
    for record in &restored.0 {
        let (Record::Funding(key, _) | Record::Contribution(key, ..)) = record else { continue };
        let pool = upgraders.entry(key.town).or_default().0.entry(*key).or_default();
        match *record {
            Record::Funding(_, funding) => pool.funding = funding,
            Record::Contribution(_, account, points) => drop(pool.backers.insert(account, points)),
            _ => {}
        }
    }
    fixtures::spawn(upgraders, &mut commands);
}

fn lay_out_trees(
    _: On<ContentSettled>,
    mut upgraders: Upgraders,
    rules: Res<Rules>,
    mut books: Books,
    mut commands: Commands,
) {
    for (town, mut upgrader) in upgraders.iter_mut() {
        upgrader.0.values_mut().for_each(|pool| pool.index = None);
        let Some(tree) = rules.towns.get(&town).map(|town| &town.upgrades) else { continue };
        let is_complete = |upgrade: &&Upgrade| {
            upgrader.0.get(&UpgradeKey::of(town, upgrade)).is_some_and(|pool| pool.funding.complete)
        };
        let opened: BTreeSet<&String> = tree.values().filter(is_complete).flat_map(|upgrade| &upgrade.opens).collect();
        for (index, (id, upgrade)) in tree.iter().enumerate() {
            let key = UpgradeKey::of(town, upgrade);
            let pool = upgrader.0.entry(key).or_default();
            pool.index = Some(index);
            // A slot that nobody has touched follows the content, so a mod can still put it behind another.
            let unlocked = !upgrade.locked || opened.contains(id) || (pool.funding.unlocked && pool.funding.paid > 0);
            books.set(key, pool, Funding { unlocked: unlocked || pool.funding.complete, ..pool.funding });
            if pool.funding.complete {
                commands.trigger(UpgradeCompleted { effect: upgrade.effect, replayed: true });
            } else if pool.funding.paid >= upgrade.need {
                commands.trigger(FullyPaid(key));
            }
        }
    }
}

fn carry_over(
    carried: On<CarriedOver>,
    mut upgraders: Upgraders,
    rules: Res<Rules>,
    mut books: Books,
    mut commands: Commands,
) {
    for &(key, paid, unlocked) in &carried.0 {
        let Some(mut upgrader) = upgraders.get_mut(key.town) else { continue };
        let pool = upgrader.0.entry(key).or_default();
        let before = pool.funding;
        books.set(key, pool, Funding { paid: before.paid.max(paid), unlocked: before.unlocked || unlocked, ..before });
        if pool.upgrade(key, &rules).is_some_and(|upgrade| pool.funding.paid >= upgrade.need) {
            commands.trigger(FullyPaid(key));
        }
    }
}

fn show_page(asked: On<Asked<request::AskPage>>, upgraders: Upgraders, rules: Res<Rules>, mut post: ResMut<Post>) {
    let slot =
        |row| upgraders.find(asked.town, asked.category, ROWS_PER_PAGE * usize::from(asked.page) + row + 1, &rules);
    let rows = std::array::from_fn(|row| match slot(row) {
        Some((_, upgrade, funding)) if funding.unlocked => (upgrade.name.clone(), funding.percent(upgrade.need)),
        Some(_) => (String::new(), LOCKED_ROW),
        None => (String::new(), 0),
    });
    let has_more = slot(ROWS_PER_PAGE).is_some_and(|(.., funding)| funding.unlocked);
    post.to(asked.player, reply::Page { rows, has_more });
}

fn show_remaining(
    asked: On<Asked<request::AskRemaining>>,
    upgraders: Upgraders,
    rules: Res<Rules>,
    mut post: ResMut<Post>,
) {
    let found = upgraders.find(asked.town, asked.category, asked.slot.into(), &rules);
    let tens = found.map(|(_, upgrade, funding)| (funding.remaining(upgrade.need) / 10).try_into().unwrap_or(u16::MAX));
    post.to(asked.player, reply::Remaining { tens: Tens(tens) });
}

fn invest(
    asked: On<Asked<request::Invest>>,
    mut players: Query<(&Player, &mut Purse)>,
    mut upgraders: Upgraders,
    (rules, mut books, mut post): (Res<Rules>, Books, ResMut<Post>),
    mut commands: Commands,
) {
    let entity = asked.player;
    if let Ok((player, mut purse)) = players.get_mut(entity)
        && let Some(&amount) = AMOUNTS.get(usize::from(asked.code).wrapping_sub(1))
        && let Some((key, upgrade, funding)) = upgraders.find(asked.town, asked.category, asked.slot.into(), &rules)
        && let Some(points) = funding.take(upgrade.need, amount, purse.points())
        && let Some(pool) = upgraders.pool_mut(key)
        && purse.spend(points)
    {
        books.set(key, pool, Funding { paid: funding.paid + points, ..funding });
        let share = pool.backers.entry(player.account).or_default();
        *share = share.saturating_add(points);
        books.saves.record(Record::Contribution(key, player.account, *share));
        books.saves.player(entity);
        post.to(entity, reply::Charged { points: points as u16 });
        post.to_room(key.town, None, reply::Invested { pid: player.pid, points, progress: pool.progress(key) });
        commands.trigger(Counted::add(entity, Stat::Invested, points.into()));
        if pool.funding.paid >= upgrade.need {
            commands.trigger(FullyPaid(key));
        }
    }
    post.to(entity, reply::InvestDone {});
}

fn complete(
    paid: On<FullyPaid>,
    mut upgraders: Upgraders,
    (rules, accounts, mut books, mut post): (Res<Rules>, Res<Accounts>, Books, ResMut<Post>),
    mut commands: Commands,
) {
    let key = paid.0;
    let Some(pool) = upgraders.pool_mut(key).filter(|pool| !pool.funding.complete) else { return };
    let Some(upgrade) = pool.upgrade(key, &rules) else { return };
    books.set(key, pool, Funding { complete: true, unlocked: true, ..pool.funding });
    let mut changed = vec![pool.progress(key)];
    let backers: Vec<Entity> = pool.backers.keys().filter_map(|account| accounts.online(*account)).collect();
    for next in upgrade.opens.iter().filter_map(|id| rules.towns[&key.town].upgrades.get(id)) {
        let next = UpgradeKey::of(key.town, next);
        if let Some(pool) = upgraders.pool_mut(next) {
            books.set(next, pool, Funding { unlocked: true, ..pool.funding });
            changed.push(pool.progress(next));
        }
    }
    post.to_everyone(None, reply::Funded { upgrades: changed });
    post.to_everyone(None, reply::Completed { upgrade: key });
    commands.trigger(UpgradeCompleted { effect: upgrade.effect, replayed: false });
    commands.run_system_cached_with(credit_backers, backers);
}

/// Counts the completed upgrades that a player paid towards, some perhaps while it was away.
#[derive(bevy::ecs::system::SystemParam)]
struct Credits<'w, 's> {
    upgraders: Upgraders<'w, 's>,
    players: Query<'w, 's, &'static Player>,
    commands: Commands<'w, 's>,
}

impl Credits<'_, '_> {
    fn count(&mut self, entity: Entity) {
        let Ok(player) = self.players.get(entity) else { return };
        let backed = self
            .upgraders
            .pools()
            .filter(|(_, pool)| pool.funding.complete && pool.backers.contains_key(&player.account));
        self.commands.trigger(Counted::at_least(entity, Stat::UpgradesFunded, backed.count() as u64));
    }
}

fn credit_backers(In(backers): In<Vec<Entity>>, mut credits: Credits) {
    backers.into_iter().for_each(|backer| credits.count(backer));
}

fn list_progress(greeted: On<Greeted>, upgraders: Upgraders, mut post: ResMut<Post>) {
    post.to(
        greeted.player,
        reply::Funded { upgrades: upgraders.pools().map(|(key, pool)| pool.progress(*key)).collect() },
    );
}

fn report_progress(upgraders: Upgraders, mut unreported: ResMut<Unreported>, mut post: ResMut<Post>) {
    if !unreported.0.is_empty() {
        let moved = std::mem::take(&mut unreported.0).into_iter();
        let upgrades = moved.filter_map(|key| Some(upgraders.pool(key)?.progress(key))).collect();
        post.to_everyone(None, reply::Funded { upgrades });
    }
}

fn list_contributors(
    asked: On<Asked<request::AskContributors>>,
    upgraders: Upgraders,
    accounts: Res<Accounts>,
    mut post: ResMut<Post>,
) {
    let mut backers: Vec<_> = upgraders.pool(asked.upgrade).into_iter().flat_map(|pool| &pool.backers).collect();
    backers.sort_by_key(|(_, points)| std::cmp::Reverse(**points));
    let top =
        backers.into_iter().take(TOP_CONTRIBUTORS).filter_map(|(id, points)| accounts.standing(*id, (*points).into()));
    post.to(asked.player, reply::Contributors { upgrade: asked.upgrade, top: top.collect() });
}
