//! Stored before told: an update's changes are committed as one batch, and only then do its messages leave.

use bevy::ecs::change_detection::Tick as ChangeTick;

use super::clock::Ticker;
use super::outbox::Delivery;
use crate::server::prelude::*;
use crate::store::{Rankings, Writer};

/// How long idle gains may go unsaved.
const AUTOSAVE_SECONDS: f64 = 30.0;
/// This many socket writes are left to the writer even with nothing to commit, so that the next update need not wait.
const WORTH_A_THREAD: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, LastSaved>()
        .add_systems(Update, end_update.in_set(ServerSystems::Persist))
        .add_systems(Tick, autosave.in_set(TickSystems::Tidy));
}

/// The records of the world that has just been opened. Each feature picks out its own.
#[derive(Event)]
pub(in crate::server) struct Restored(pub Vec<Record>);

#[derive(Resource)]
pub(in crate::server) struct Saves {
    writer: Writer,
    records: Vec<Record>,
    players: Vec<Entity>,
}

impl Saves {
    pub fn new(writer: Writer) -> Self {
        Self { writer, records: Vec::new(), players: Vec::new() }
    }

    pub fn record(&mut self, record: Record) {
        self.records.push(record);
    }

    /// Saves all that has changed about a player with this update, so that a spend never lands without its earnings.
    pub fn player(&mut self, player: Entity) {
        self.players.push(player);
    }

    pub fn flush(&self) {
        self.writer.flush();
    }

    pub(super) fn writer(&self) -> &Writer {
        &self.writer
    }

    /// The rankings, read afresh, with this update's changes.
    pub(super) fn rankings(&self) -> Result<Rankings, String> {
        self.writer.rankings(self.records.clone())
    }
}

/// None until the first save of this visit, which looks at everything.
#[derive(Component, Default)]
struct LastSaved(Option<ChangeTick>);

fn autosave(players: Query<(Entity, &Player)>, ticker: Res<Ticker>, mut saves: ResMut<Saves>) {
    let due = players.iter().filter(|(_, player)| ticker.is_turn_of(player, AUTOSAVE_SECONDS));
    saves.players.extend(due.map(|(entity, _)| entity));
}

pub(super) fn save_player(world: &mut World, player: Entity) {
    let now = world.increment_change_tick();
    let Some(mut last_saved) = world.get_mut::<LastSaved>(player) else { return };
    let since = last_saved.0.replace(now).unwrap_or(ChangeTick::new(now.get().wrapping_sub(ChangeTick::MAX.get())));
    let Ok((who, purse)) = world.entity(player).get_components::<(&Player, &Purse)>() else { return };
    let (id, wallet, parts) = (who.account, purse.0, super::parts::changed(world, player, since, now));
    world.resource_scope(|world, mut accounts: Mut<Accounts>| {
        let (account, mut saves) = (&mut accounts[id], world.resource_mut::<Saves>());
        if std::mem::replace(&mut account.wallet, wallet) != wallet {
            saves.record(Record::Wallet(id, wallet.points()));
        }
        for (part, json) in parts {
            account.store_part(id, part, json, &mut saves);
        }
    });
}

fn end_update(world: &mut World) {
    let now = world.resource::<Clock>().seconds;
    let delivery = world.resource_mut::<Outbox>().collect(now);
    commit_then_send(world, delivery);
    super::holdings::unload_absent(world);
}

pub(super) fn commit_then_send(world: &mut World, delivery: Delivery) {
    for player in std::mem::take(&mut world.resource_mut::<Saves>().players) {
        save_player(world, player);
    }
    let (clock, rows) = (world.resource::<Clock>().0, super::world_parts::take_touched(world));
    let is_crowded = world.resource::<Outbox>().crowding() > 0;
    let mut saves = world.resource_mut::<Saves>();
    let mut records = std::mem::take(&mut saves.records);
    records.extend(rows);
    let is_a_read = records.is_empty();
    if is_a_read && delivery.is_empty() {
        return;
    }
    let is_quick = is_crowded || delivery.reach() < WORTH_A_THREAD;
    // A crowd's sockets have a thread of their own. For a few, writing to them is quicker than waking their tasks.
    let send = move || if is_crowded { delivery.deliver() } else { delivery.deliver_through() };
    if !is_a_read {
        // What is saved is stamped with this clock, so the two must never be found apart.
        records.push(Record::Clock(clock));
    } else if is_quick && saves.writer.is_idle() {
        return send();
    }
    // Even a plain read waits behind a commit, since it may show what that commit changed.
    saves.writer.submit(records, send);
}
