//! Fishing. The line is cast again and again until the player stops; reeling by hand lands more than waiting does.

use super::activity::{Activity, Switched, Venues};
use super::growth::{Sheet, XpGained};
use super::journal::Counted;
use crate::protocol::FishingNews;
use crate::rules::catalog::{Stat, Use};
use crate::rules::clock::TICK;
use crate::rules::fishing::Bite;
use crate::rules::journal::Journal;
use crate::server::prelude::*;

/// How much later than the player's own pull its message may arrive.
const MAX_LAG: f64 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(cast)
        .add_observer(reel)
        .add_observer(land)
        .add_observer(sell)
        .add_systems(Tick, wait.in_set(TickSystems::Play));
}

pub(super) enum Line {
    JustCast,
    /// Seconds until a bite.
    Waiting(f64),
    /// With the seconds since it bit.
    Hooked(Bite, f64),
}

#[derive(EntityEvent)]
struct Pulled {
    #[event_target]
    player: Entity,
    /// None when nobody reeled.
    after: Option<f64>,
}

fn cast(asked: On<Asked<request::Cast>>, venues: Venues, mut commands: Commands) {
    if venues.room_with(asked.player, &Use::Pond).is_some() {
        commands.trigger(Switched { player: asked.player, to: Activity::Angling(Line::JustCast) });
    }
}

fn wait(
    mut anglers: Query<(Entity, &Presence, &Sheet, &mut Activity)>,
    content: Res<ActiveContent>,
    mut dice: ResMut<Dice>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    for (player, presence, sheet, mut activity) in &mut anglers {
        let Activity::Angling(line) = &mut *activity else { continue };
        match line {
            Line::JustCast => {
                *line = Line::Waiting(content.fishing.roll_wait(&sheet.bonuses, &mut dice.fishing));
                outbox.to(player, reply::Fishing { news: FishingNews::Waiting });
            }
            Line::Waiting(left) if *left > 0.0 => *left -= TICK,
            Line::Waiting(_) => {
                if let Some(bite) = content.fishing.roll_bite(presence.room, &mut dice.fishing) {
                    outbox.to(player, reply::Fishing { news: FishingNews::Bite(bite.target) });
                    *line = Line::Hooked(bite, 0.0);
                }
            }
            Line::Hooked(_, since) if *since < content.fishing.bite_seconds => *since += TICK,
            Line::Hooked(..) => commands.trigger(Pulled { player, after: None }),
        }
    }
}

/// The player's own timing counts, so that lag costs no fish, but only as far as the server's clock bears it out.
fn reel(asked: On<Asked<request::Reel>>, anglers: Query<&Activity>, mut commands: Commands) {
    if let Ok(Activity::Angling(Line::Hooked(_, since))) = anglers.get(asked.player) {
        let is_plausible = ((since - MAX_LAG).max(0.0)..=since + 2.0 * TICK).contains(&asked.seconds);
        commands
            .trigger(Pulled { player: asked.player, after: Some(if is_plausible { asked.seconds } else { *since }) });
    }
}

fn land(
    pulled: On<Pulled>,
    mut anglers: Query<(&mut Activity, &Sheet, &mut Own<Journal>)>,
    (content, mut dice): (Res<ActiveContent>, ResMut<Dice>),
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    let player = pulled.player;
    let Ok((mut activity, sheet, mut journal)) = anglers.get_mut(player) else { return };
    let Activity::Angling(line) = &mut *activity else { return };
    let Line::Hooked(bite, _) = std::mem::replace(line, Line::JustCast) else { return };
    let Some(catch) = content.fishing.land(bite, pulled.after, &sheet.bonuses, &mut dice.fishing) else {
        return outbox.to(player, reply::Fishing { news: FishingNews::Escaped });
    };
    journal.fish.entry(catch.fish.clone()).or_default().add(&catch);
    let xp = content.fishing.fish[&catch.fish].xp * f64::from(catch.count) * sheet.multiplier;
    commands.trigger(XpGained { player, xp: xp as u64 });
    commands.trigger(Counted::add(player, Stat::Fish, catch.count.into()));
    commands.trigger(Counted::at_least(player, Stat::FishKinds, journal.fish.len() as u64));
    outbox.to(player, reply::Fishing { news: FishingNews::Caught(catch) });
}

fn sell(
    asked: On<Asked<request::SellFish>>,
    mut anglers: Query<(&mut Own<Journal>, &mut Purse)>,
    content: Res<ActiveContent>,
    mut saves: ResMut<Saves>,
    mut outbox: ResMut<Outbox>,
) {
    let Ok((mut journal, mut purse)) = anglers.get_mut(asked.player) else { return };
    let mut points = 0u32;
    for (id, catches) in &mut journal.fish {
        if let Some(fish) = content.fishing.fish.get(id) {
            points = points.saturating_add(fish.price.saturating_mul(std::mem::take(&mut catches.unsold)));
        }
    }
    purse.pay(asked.player, points, &mut outbox);
    saves.player(asked.player);
}
