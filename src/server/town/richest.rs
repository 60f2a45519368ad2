//! The sign that names the richest player.

use bevy::ecs::system::SystemParam;

use crate::rules::catalog::{Room, Use};
use crate::server::engine::accounts::NamesChanged;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Best>()
        .add_observer(show_on_entry)
        .add_observer(announce_new_best)
        .add_observer(|_: On<NamesChanged>, mut commands: Commands| commands.run_system_cached(update_signs));
}

/// The points that the signs were last updated with.
#[derive(Resource, Default)]
struct Best(u32);

#[derive(SystemParam)]
struct Fortunes<'w, 's> {
    accounts: Res<'w, Accounts>,
    purses: Query<'w, 's, &'static Purse>,
}

impl Fortunes<'_, '_> {
    fn richest(&self) -> Option<reply::Richest> {
        let fortunes = self.accounts.iter().filter(|account| !account.identity.banned).map(|account| {
            let live = account.online.and_then(|player| self.purses.get(player).ok());
            (live.map_or(account.wallet, |purse| **purse).points(), &account.identity.name)
        });
        fortunes.max_by_key(|(points, _)| *points).map(|(points, name)| reply::Richest { name: name.clone(), points })
    }
}

fn has_sign(room: &Room) -> bool {
    room.thing_for(&Use::RichSign).is_some()
}

fn show_on_entry(
    entered: On<Entered<arrival::Richest>>,
    content: Res<ActiveContent>,
    fortunes: Fortunes,
    mut outbox: ResMut<Outbox>,
) {
    if let Some(richest) =
        content.rooms.get(&entered.room).filter(|room| has_sign(room)).and_then(|_| fortunes.richest())
    {
        outbox.to(entered.player, richest);
    }
}

/// SO2 updates the sign for those who are looking at it only when someone saves.
fn announce_new_best(
    asked: On<Asked<request::SaveSpot>>,
    purses: Query<&Purse>,
    best: Res<Best>,
    mut commands: Commands,
) {
    if purses.get(asked.player).is_ok_and(|purse| purse.points() > best.0) {
        commands.run_system_cached(update_signs);
    }
}

fn update_signs(content: Res<ActiveContent>, fortunes: Fortunes, mut best: ResMut<Best>, mut outbox: ResMut<Outbox>) {
    let Some(richest) = fortunes.richest() else { return };
    best.0 = richest.points;
    for (id, _) in content.rooms.iter().filter(|(_, room)| has_sign(room)) {
        outbox.to_room(*id, None, richest.clone());
    }
}
