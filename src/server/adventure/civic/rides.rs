//! Rides: who has which seat, and what staying on to the end brings.

use std::collections::BTreeSet;

use crate::rules::civic::{CivicNews, CivicOrder};
use crate::rules::ids::Pid;
use crate::rules::quest::Deed;
use crate::server::adventure::activity::{self, Activity, Interrupted};
use crate::server::adventure::script::{self, Perform};
use crate::server::prelude::*;
use crate::server::town::reach::Judge;
use crate::server::town::unlockable::is_revealed;

pub(super) fn plugin(app: &mut App) {
    activity::register::<Seat>(app);
    app.init_resource::<Reseated>()
        .add_observer(ask_to_board)
        .add_observer(show_riders)
        .add_observer(|left: On<Remove, Seat>, seats: Query<&Seat>, mut reseated: ResMut<Reseated>| {
            reseated.0.extend(seats.get(left.entity).map(|seat| seat.ride.clone()));
        })
        .add_systems(Tick, go_round.in_set(TickSystems::Play))
        .add_systems(Update, report_riders.in_set(ServerSystems::Report));
}

#[derive(Component)]
struct Seat {
    ride: String,
    pid: Pid,
    number: u8,
    /// The world time at which the ride is over.
    until: f64,
    has_had_company: bool,
}

impl Activity for Seat {}

/// The rides whose riders have changed in this update.
#[derive(Resource, Default)]
struct Reseated(BTreeSet<String>);

fn ask_to_board(asked: On<Asked<request::Civic>>, mut commands: Commands) {
    let CivicOrder::Board { ride } = &asked.order else { return };
    let (player, id) = (asked.player, ride.clone());
    commands.queue(move |world: &mut World| match open_at(world, player, &id) {
        Some(x) => world.commands().run_system_cached_with(board, (player, id, x)),
        None => {
            world.resource_mut::<Outbox>().refuse(player, Refusal::new("ride-closed", "There is no such ride here."))
        }
    });
}

/// Where a ride stands, if it is in the player's room and is there for that player.
fn open_at(world: &World, player: Entity, id: &str) -> Option<f32> {
    let (content, room) = (world.resource::<ActiveContent>(), world.get::<Presence>(player)?.room);
    let thing = content.civic.rides.get(id).filter(|ride| ride.room == room)?.thing(content)?;
    let is_built = thing.object.is_none_or(|object| is_revealed(world, room, object));
    (is_built && script::holds(world, player, &thing.when)).then_some(thing.x)
}

fn board(
    In((player, id, x)): In<(Entity, String, f32)>,
    (players, mut seats): (Query<&Player>, Query<(Entity, &mut Seat)>),
    (content, clock, mut judge): (Res<ActiveContent>, Res<Clock>, Judge),
    (mut reseated, mut outbox): (ResMut<Reseated>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let (Ok(&Player { pid, .. }), Some(ride)) = (players.get(player), content.civic.rides.get(&id)) else { return };
    if !judge.may_earn(player) || !judge.stands_at(player, x, &content.movement, clock.seconds) {
        return outbox.refuse(player, Refusal::new("ride-far", "Walk up to the ride first."));
    }
    let mut riders: Vec<_> = seats.iter_mut().filter(|(_, seat)| seat.ride == id).collect();
    if riders.iter().any(|(rider, _)| *rider == player) {
        return;
    }
    let taken: Vec<u8> = riders.iter().map(|(_, seat)| seat.number).collect();
    let Some(number) = ride.seat_for(&taken, clock.seconds) else {
        return outbox.refuse(player, Refusal::new("ride-full", "Every seat is taken. One will be free in a moment."));
    };
    riders.iter_mut().for_each(|(_, seat)| seat.has_had_company = true);
    reseated.0.insert(id.clone());
    let seat = Seat { ride: id, pid, number, until: clock.seconds + ride.seconds, has_had_company: !taken.is_empty() };
    activity::take_up(player, seat, &mut commands);
}

fn go_round(seats: Query<(Entity, &Seat)>, content: Res<ActiveContent>, clock: Res<Clock>, mut commands: Commands) {
    for (player, seat) in seats.iter().filter(|(_, seat)| seat.until <= clock.seconds) {
        commands.trigger(Interrupted { player });
        let Some(ride) = content.civic.rides.get(&seat.ride) else { continue };
        let extra = ride.with_friend.iter().filter(|_| seat.has_had_company);
        commands.perform(player, ride.effects.iter().chain(extra).cloned().collect::<Vec<_>>());
        commands.announce(player, Deed::Played(seat.ride.clone()));
    }
}

fn riders(ride: &str, seats: &Query<&Seat>) -> reply::Civic {
    let seats = seats.iter().filter(|seat| seat.ride == ride).map(|seat| (seat.pid, seat.number)).collect();
    reply::Civic { news: CivicNews::Riders { ride: ride.to_owned(), seats } }
}

fn show_riders(
    entered: On<Entered<arrival::Extension>>,
    seats: Query<&Seat>,
    content: Res<ActiveContent>,
    mut outbox: ResMut<Outbox>,
) {
    for (id, ride) in &content.civic.rides {
        if ride.room == entered.room && seats.iter().any(|seat| seat.ride == *id) {
            outbox.to(entered.player, riders(id, &seats));
        }
    }
}

fn report_riders(
    seats: Query<&Seat>,
    content: Res<ActiveContent>,
    mut reseated: ResMut<Reseated>,
    mut outbox: ResMut<Outbox>,
) {
    for id in std::mem::take(&mut reseated.0) {
        content.civic.rides.get(&id).into_iter().for_each(|ride| outbox.to_room(ride.room, None, riders(&id, &seats)));
    }
}
