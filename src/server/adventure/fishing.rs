//! Fishing. The line is cast again and again until the player stops; reeling by hand lands more than waiting does.

use serde::Serialize;

use super::activity::{self, Activity, Interrupted, Venues};
use super::hero::{Sheet, XpGained};
use crate::protocol::Reply;
use crate::rules::catalog::Use;
use crate::rules::clock::TICK;
use crate::rules::fishing::{Bite, Catch, FishingLog, FishingNews};
use crate::rules::hero::Hero;
use crate::rules::ids::{Pid, RoomId};
use crate::rules::pastime::PayRate;
use crate::rules::transfer::{Town, TransferRefusal};
use crate::server::prelude::*;

/// How much later than the player's own pull its message may arrive.
const MAX_LAG: f64 = 1.0;

pub(super) fn plugin(app: &mut App) {
    activity::register::<Line>(app);
    app.add_player_part::<FishingLog>()
        .add_dice::<Line>(7)
        .add_observer(cast)
        .add_observer(reel)
        .add_observer(land)
        .add_observer(sell)
        .add_observer(show_anglers)
        .add_observer(show_leaving)
        .add_systems(Tick, wait.in_set(TickSystems::Play));
}

impl Part for FishingLog {
    const NAME: &str = "fishing";
    const FORMERLY: Option<(&str, &str)> = Some(("journal", "fish"));
}

#[derive(Serialize)]
pub(in crate::server) struct Caught {
    pub catch: Catch,
    /// How many kinds the player has caught, this one included.
    pub kinds: u64,
}

#[derive(Serialize)]
struct FishSold {
    fish: String,
    count: u32,
    price: u32,
}

#[derive(Component)]
enum Line {
    JustCast,
    /// Seconds until a bite.
    Waiting(f64),
    /// With the seconds since it bit.
    Hooked(Bite, f64),
}

impl Activity for Line {
    fn farewell() -> Option<Reply> {
        Some(reply::Fishing { news: FishingNews::Stopped }.into())
    }
}

/// Who holds a [`Line`], and where. It has already left that room when a walk ends its fishing.
#[derive(Component, Clone, Copy)]
struct Angler {
    pid: Pid,
    room: RoomId,
}

impl Angler {
    fn tell(self, player: Entity, news: FishingNews, outbox: &mut Outbox) {
        outbox.to_room(self.room, Some(player), reply::Angled { pid: self.pid, news: news.clone() });
        outbox.to(player, reply::Fishing { news });
    }
}

#[derive(EntityEvent)]
struct Pulled {
    #[event_target]
    player: Entity,
    /// None when nobody reeled.
    after: Option<f64>,
}

fn cast(asked: On<Asked<request::Cast>>, players: Query<&Player>, venues: Venues, mut commands: Commands) {
    if let (Some(room), Ok(&Player { pid, .. })) =
        (venues.room_with(asked.player, &Use::Pond), players.get(asked.player))
    {
        activity::take_up(asked.player, Line::JustCast, &mut commands);
        commands.entity(asked.player).insert(Angler { pid, room });
    }
}

fn show_anglers(
    entered: On<Entered<arrival::Extension>>,
    anglers: Query<(Entity, &Angler)>,
    mut outbox: ResMut<Outbox>,
) {
    for (_, angler) in anglers.iter().filter(|(player, it)| it.room == entered.room && *player != entered.player) {
        outbox.to(entered.player, reply::Angled { pid: angler.pid, news: FishingNews::Waiting });
    }
}

fn show_leaving(stopped: On<Interrupted>, anglers: Query<&Angler>, mut outbox: ResMut<Outbox>, mut commands: Commands) {
    if let Ok(&Angler { pid, room }) = anglers.get(stopped.player) {
        outbox.to_room(room, Some(stopped.player), reply::Angled { pid, news: FishingNews::Stopped });
        commands.entity(stopped.player).remove::<Angler>();
    }
}

fn wait(
    mut anglers: Query<(Entity, &Angler, &Sheet, &mut Line)>,
    content: Res<ActiveContent>,
    mut dice: ResMut<Dice<Line>>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    for (player, angler, sheet, line) in &mut anglers {
        let line = line.into_inner();
        match line {
            Line::JustCast => {
                *line = Line::Waiting(content.fishing.roll_wait(&sheet.bonuses, &mut dice.rng));
                angler.tell(player, FishingNews::Waiting, &mut outbox);
            }
            Line::Waiting(left) if *left > 0.0 => *left -= TICK,
            Line::Waiting(_) => {
                if let Some(bite) = content.fishing.roll_bite(angler.room, &mut dice.rng) {
                    angler.tell(player, FishingNews::Bite(bite.target), &mut outbox);
                    *line = Line::Hooked(bite, 0.0);
                }
            }
            Line::Hooked(_, since) if *since < content.fishing.bite_seconds => *since += TICK,
            Line::Hooked(..) => commands.trigger(Pulled { player, after: None }),
        }
    }
}

/// The player's own timing counts, so that lag costs no fish, but only as far as the server's clock bears it out.
fn reel(asked: On<Asked<request::Reel>>, anglers: Query<&Line>, mut commands: Commands) {
    if let Ok(Line::Hooked(_, since)) = anglers.get(asked.player) {
        let is_plausible = ((since - MAX_LAG).max(0.0)..=since + 2.0 * TICK).contains(&asked.seconds);
        commands
            .trigger(Pulled { player: asked.player, after: Some(if is_plausible { asked.seconds } else { *since }) });
    }
}

fn land(
    pulled: On<Pulled>,
    mut anglers: Query<(&mut Line, &Angler, &Sheet, &mut Own<FishingLog>)>,
    (content, mut dice): (Res<ActiveContent>, ResMut<Dice<Line>>),
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    let player = pulled.player;
    let Ok((mut line, angler, sheet, mut log)) = anglers.get_mut(player) else { return };
    let Line::Hooked(bite, _) = std::mem::replace(&mut *line, Line::JustCast) else { return };
    let Some(catch) = content.fishing.land(bite, pulled.after, &sheet.bonuses, &mut dice.rng) else {
        return angler.tell(player, FishingNews::Escaped, &mut outbox);
    };
    log.entry(catch.fish.clone()).or_default().add(&catch);
    let xp = content.fishing.fish[&catch.fish].xp * f64::from(catch.count) * sheet.multiplier;
    commands.trigger(XpGained { player, xp: xp as u64 });
    commands.announce(player, Caught { catch: catch.clone(), kinds: log.len() as u64 });
    angler.tell(player, FishingNews::Caught(catch), &mut outbox);
}

/// Sells as many fish as the wallet has room for, and keeps the rest.
fn sell(
    asked: On<Asked<request::SellFish>>,
    mut logs: Query<(&mut Own<FishingLog>, &Own<Hero>)>,
    mut transfers: Transfers,
    content: Res<ActiveContent>,
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let (player, mut is_wallet_full) = (asked.player, false);
    let Ok((mut log, hero)) = logs.get_mut(player) else { return };
    let rate = PayRate::of(hero, &content);
    for (id, catches) in log.iter_mut() {
        let Some(price) = content.fishing.fish.get(id).map(|fish| fish.worth(rate)) else { continue };
        let count = catches.unsold.min(transfers.wallet(player).room().checked_div(price).unwrap_or(u32::MAX));
        if count > 0 && transfers.pay(&mut Town, player, count * price).is_ok() {
            catches.unsold -= count;
            saves.player(player);
            commands.announce(player, FishSold { fish: id.clone(), count, price });
        }
        is_wallet_full |= catches.unsold > 0;
    }
    transfers.show_points(player, &mut outbox);
    if is_wallet_full {
        outbox.refuse(player, TransferRefusal::WalletFull { room: transfers.wallet(player).room() });
    }
}
