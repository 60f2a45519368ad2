//! Telling players how far each upgrade has come: SO2's pages on request, and the extension's live bars.

use super::{Unreported, Upgrader, Upgraders};
use crate::protocol::{LOCKED_ROW, Reply, Tens};
use crate::rules::ids::RoomId;
use crate::rules::upgrader::{ROWS_PER_PAGE, UpgradeKey, is_named};
use crate::server::engine::login::Greeted;
use crate::server::engine::mods::ContentSettled;
use crate::server::prelude::*;
use crate::store::Rankings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NamedSlots>()
        .add_observer(list_named_slots)
        .add_machine_request(show_page)
        .add_machine_request(show_remaining)
        .add_observer(list_progress)
        .add_systems(Tick, report_progress.in_set(TickSystems::Tidy));
}

/// The upgrades whose slots the world chose, since their mods only name them.
#[derive(Resource, Default)]
struct NamedSlots(Vec<UpgradeKey>);

fn list_named_slots(_: On<ContentSettled>, content: Res<ActiveContent>, mut slots: ResMut<NamedSlots>) {
    let upgrades = content.towns.iter().flat_map(|(id, town)| town.upgrades.iter().map(move |upgrade| (*id, upgrade)));
    let named = upgrades.filter(|(_, (id, _))| is_named(id));
    slots.0 = named.map(|(town, (_, upgrade))| UpgradeKey::of(town, upgrade)).collect();
}

impl MachineRequest for request::AskPage {
    type Machine = Upgrader;

    fn room(&self, _: RoomId) -> RoomId {
        self.town
    }

    fn without_machine(&self) -> Option<Reply> {
        Some(reply::Page { rows: default(), has_more: false }.into())
    }
}

impl MachineRequest for request::AskRemaining {
    type Machine = Upgrader;

    fn room(&self, _: RoomId) -> RoomId {
        self.town
    }

    fn without_machine(&self) -> Option<Reply> {
        Some(reply::Remaining { tens: Tens(None) }.into())
    }
}

fn show_page(
    asked: On<Received<request::AskPage>>,
    upgraders: Query<&Upgrader>,
    (content, named): (Res<ActiveContent>, Res<NamedSlots>),
    mut outbox: ResMut<Outbox>,
) {
    let Ok(upgrader) = upgraders.get(asked.machine) else { return };
    let first = ROWS_PER_PAGE * usize::from(asked.page) + 1;
    let tree = content.towns.get(&asked.town);
    let slot = |row| upgrader.find_in(tree?, asked.town, asked.category, first + row);
    // No modder could see to it that the slots before these are filled, so gaps must not hide them.
    let named = named.0.iter().filter(|key| (key.town, key.category as u8) == (asked.town, asked.category));
    let named = named.filter_map(|key| usize::from(key.slot).checked_sub(first));
    let last_open = named.filter(|row| slot(*row).is_some_and(|(.., funding)| funding.unlocked)).max();
    let rows = std::array::from_fn(|row| match slot(row) {
        Some((_, upgrade, funding)) if funding.unlocked => (upgrade.name.clone(), funding.percent(upgrade.need)),
        Some(_) => (String::new(), LOCKED_ROW),
        None if last_open > Some(row) && !outbox.is_extended(asked.player) => (String::new(), LOCKED_ROW),
        None => (String::new(), 0),
    });
    let has_more = last_open >= Some(ROWS_PER_PAGE) || slot(ROWS_PER_PAGE).is_some_and(|(.., it)| it.unlocked);
    outbox.to(asked.player, reply::Page { rows, has_more });
}

fn show_remaining(
    asked: On<Received<request::AskRemaining>>,
    upgraders: Query<&Upgrader>,
    content: Res<ActiveContent>,
    mut outbox: ResMut<Outbox>,
) {
    let Ok(upgrader) = upgraders.get(asked.machine) else { return };
    let found = upgrader.find(asked.town, asked.category, asked.slot.into(), &content);
    let tens = found.map(|(_, upgrade, funding)| (funding.remaining(upgrade.need) / 10).try_into().unwrap_or(u16::MAX));
    outbox.to(asked.player, reply::Remaining { tens: Tens(tens) });
}

fn list_progress(greeted: On<Greeted>, upgraders: Upgraders, rankings: Res<Rankings>, mut outbox: ResMut<Outbox>) {
    outbox.to(
        greeted.player,
        reply::Funded { upgrades: upgraders.pools().map(|(key, pool)| pool.progress(*key, &rankings)).collect() },
    );
}

fn report_progress(
    upgraders: Upgraders,
    rankings: Res<Rankings>,
    mut unreported: ResMut<Unreported>,
    mut outbox: ResMut<Outbox>,
) {
    if !unreported.0.is_empty() {
        let moved = std::mem::take(&mut unreported.0).into_iter();
        let upgrades = moved.filter_map(|key| Some(upgraders.pool(key)?.progress(key, &rankings))).collect();
        outbox.to_everyone(None, reply::Funded { upgrades });
    }
}
