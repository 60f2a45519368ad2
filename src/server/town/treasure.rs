//! Treasures, which each player can take once, and the switches that open their cages.

use std::collections::BTreeSet;

use bevy::ecs::system::SystemParam;

use super::reach::Claims;
use crate::rules::ids::RoomId;
use crate::rules::site::{is_within, on_the_wire};
use crate::rules::slime::Slime;
use crate::rules::transfer::Town;
use crate::server::engine::clock::HourStruck;
use crate::server::engine::inbox::Leaving;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, Pressed>()
        .register_required_components::<Player, Shown>()
        .add_observer(arrive)
        .add_observer(|entered: On<Entered<arrival::Extension>>, mut hunt: Hunt| {
            hunt.review(entered.room, vec![entered.player])
        })
        .add_observer(press)
        .add_observer(take)
        .add_observer(|leaving: On<Leaving>, mut hunt: Hunt| hunt.step_off(leaving.player))
        .add_observer(|_: On<HourStruck>, mut hunt: Hunt| hunt.review_everywhere())
        .add_observer(|_: On<ContentLoaded>, mut hunt: Hunt| hunt.review_everywhere());
}

/// The switches that a player has stepped on since it came into that room.
#[derive(Component, Default)]
struct Pressed(RoomId, BTreeSet<u8>);

/// The treasures that a player has been told it can take in its room, and the cages there that stand open.
#[derive(Component, Default)]
struct Shown {
    treasures: BTreeSet<u8>,
    open_cages: Vec<u8>,
}

#[derive(SystemParam)]
struct Hunt<'w, 's> {
    hunters: Query<'w, 's, (&'static Own<Slime>, &'static mut Shown)>,
    presses: Query<'w, 's, &'static mut Pressed>,
    content: Res<'w, ActiveContent>,
    clock: Res<'w, Clock>,
    outbox: ResMut<'w, Outbox>,
}

impl Hunt<'_, '_> {
    fn presses_in(&self, room: RoomId) -> impl Iterator<Item = &BTreeSet<u8>> {
        let occupants = self.presses.iter_many(self.outbox.occupants(room));
        occupants.filter(move |pressed| pressed.0 == room).map(|pressed| &pressed.1)
    }

    fn state(&self, room: RoomId, switch: u8) -> reply::SwitchPressed {
        let players = self.presses_in(room).filter(|pressed| pressed.contains(&switch)).count();
        reply::SwitchPressed { room, switch, players: players.try_into().unwrap_or(u8::MAX) }
    }

    fn tell_switches(&mut self, room: RoomId, switches: impl IntoIterator<Item = u8>) {
        for switch in switches {
            let state = self.state(room, switch);
            self.outbox.to_room(room, None, state);
        }
        self.review(room, self.outbox.occupants(room).to_vec());
    }

    fn step_off(&mut self, player: Entity) {
        let Ok(Pressed(room, switches)) = self.presses.get_mut(player).map(|mut it| std::mem::take(&mut *it)) else {
            return;
        };
        if !switches.is_empty() {
            self.tell_switches(room, switches);
        }
    }

    /// Tells some players in a room of the treasures that have come or gone for them.
    fn review(&mut self, room: RoomId, players: Vec<Entity>) {
        let content = self.content.clone();
        let Some(treasures) = content.site(room).map(|site| &site.treasures) else { return };
        let is_open =
            |number: &u8| treasures[number].cage.as_ref().is_some_and(|it| it.is_opened_by(self.presses_in(room)));
        let open_cages: Vec<u8> = treasures.keys().copied().filter(is_open).collect();
        for player in players {
            let Ok((slime, mut shown)) = self.hunters.get_mut(player) else { continue };
            for (&number, treasure) in treasures {
                let is_there = !slime.treasures.contains(&(room, number))
                    && is_within(treasure.hours, self.clock.town.hours().floor())
                    && (treasure.cage.is_none() || open_cages.contains(&number));
                if is_there && shown.treasures.insert(number) {
                    let (at, kind) = (on_the_wire(treasure.x, treasure.y), treasure.kind as u8);
                    self.outbox.to(player, reply::TreasureShown { at, number, goods: treasure.goods, kind });
                } else if !is_there && shown.treasures.remove(&number) {
                    self.outbox.to(player, reply::TreasureGone { number });
                }
            }
            let is_emptied =
                |number: &u8| treasures[number].cage.is_some() && slime.treasures.contains(&(room, *number));
            let open: Vec<u8> =
                treasures.keys().copied().filter(|it| open_cages.contains(it) || is_emptied(it)).collect();
            if self.outbox.is_extended(player) && std::mem::replace(&mut shown.open_cages, open.clone()) != open {
                self.outbox.to(player, reply::CagesOpen { treasures: open });
            }
        }
    }

    fn review_everywhere(&mut self) {
        for &room in self.content.clone().sites.keys() {
            self.review(room, self.outbox.occupants(room).to_vec());
        }
    }
}

fn arrive(entered: On<Entered<arrival::Sights>>, mut hunt: Hunt) {
    let (player, room) = (entered.player, entered.room);
    hunt.step_off(player);
    _ = hunt.hunters.get_mut(player).map(|(_, mut shown)| *shown = default());
    for switch in hunt.presses_in(room).flatten().copied().collect::<BTreeSet<_>>() {
        let state = hunt.state(room, switch);
        hunt.outbox.to(player, state);
    }
    hunt.review(room, vec![player]);
}

/// A plain client has switches of its own, of which the content knows nothing.
fn press(asked: On<Asked<request::PressSwitch>>, (players, mut claims): (Query<&Presence>, Claims), mut hunt: Hunt) {
    let (player, switch) = (asked.player, asked.switch);
    let room = match hunt.outbox.is_extended(player) {
        true => claims.room_at(player, &hunt.outbox, |site| Some(site.switches.get(&switch)?.0)),
        false => players.get(player).ok().map(|presence| presence.room),
    };
    if let (Some(room), Ok(mut pressed)) = (room, hunt.presses.get_mut(player)) {
        pressed.0 = room;
        pressed.1.insert(switch);
        hunt.tell_switches(room, [switch]);
    }
}

fn take(
    asked: On<Asked<request::TakeTreasure>>,
    (mut shown, mut claims, mut transfers): (Query<&mut Shown>, Claims, Transfers),
    (content, mut outbox): (Res<ActiveContent>, ResMut<Outbox>),
) {
    let (player, number) = (asked.player, asked.number);
    let Some(mut shown) = shown.get_mut(player).ok().filter(|it| it.treasures.contains(&number)) else { return };
    let Some(room) = claims.room_at(player, &outbox, |site| Some(site.treasures.get(&number)?.x)) else { return };
    let Some(treasure) = content.site(room).and_then(|site| site.treasures.get(&number)) else { return };
    match transfers.hand(&mut Town, player, treasure.kind, treasure.goods) {
        Ok(slot) => {
            shown.treasures.remove(&number);
            transfers.slime(player).into_iter().for_each(|mut slime| _ = slime.treasures.insert((room, number)));
            outbox.to(player, reply::TreasureTaken { kind: treasure.kind as u8, slot, goods: treasure.goods });
        }
        Err(refusal) => outbox.refuse(player, refusal),
    }
}
