//! Time that passes by itself. One stamp per player says how far it has been paid, so a logout, a crash and a suspend
//! are all the same thing, and none can pay twice.

use serde::{Deserialize, Serialize};

use super::bakery::Bakeries;
use super::civic::Returning;
use super::hero::Levels;
use crate::rules::bakery::{Bakery, BakeryEvent};
use crate::rules::blacksmith::Enhancement;
use crate::rules::catalog::Bonus;
use crate::rules::haven::Haven;
use crate::rules::hero::{Hero, Loadout, Stage};
use crate::server::engine::clock::{MAX_CATCH_UP, Ticker};
use crate::server::engine::inbox::Leaving;
use crate::server::engine::login::Extended;
use crate::server::prelude::*;

const SECONDS_PER_DAY: f64 = 86_400.0;
/// How often time is paid to a player who is online and asks nothing of its bakery.
const PAY_SECONDS: f64 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.add_player_part::<Visit>()
        .add_observer(pay_time)
        .add_observer(|ready: On<Extended>, mut commands: Commands| {
            let player = ready.player;
            commands.trigger(TimeDue { player });
            commands.run_system_cached_with(super::bakery::show, player);
        })
        .add_observer(|leaving: On<Leaving>, mut commands: Commands| {
            commands.trigger(TimeDue { player: leaving.player })
        })
        .add_systems(Tick, pay_in_turn.in_set(TickSystems::Play));
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Visit {
    /// In world seconds. None for a player who has never had a hero.
    paid_until: Option<f64>,
    /// Whether that stamp is from this login.
    #[serde(skip)]
    is_under_way: bool,
}

impl Part for Visit {
    const NAME: &str = "visit";
}

/// Brings a player up to the present.
#[derive(EntityEvent)]
pub(super) struct TimeDue {
    #[event_target]
    pub player: Entity,
}

fn pay_in_turn(players: Query<(Entity, &Player), With<Own<Bakery>>>, ticker: Res<Ticker>, mut commands: Commands) {
    for (player, _) in players.iter().filter(|(_, player)| ticker.is_turn_of(player, PAY_SECONDS)) {
        commands.trigger(TimeDue { player });
    }
}

type Absentee<'a> = (&'a mut Own<Visit>, &'a mut Own<Hero>, &'a Own<Enhancement>, &'a Own<Haven>);

fn pay_time(
    due: On<TimeDue>,
    mut heroes: Query<Absentee>,
    mut bakeries: Bakeries,
    clock: Res<Clock>,
    mut dice: ResMut<Dice<Levels>>,
    mut commands: Commands,
) {
    let (player, content) = (due.player, bakeries.content.clone());
    let Ok((mut visit, mut hero, enhancement, haven)) = heroes.get_mut(player) else { return };
    let seconds = visit.paid_until.replace(clock.seconds).map_or(0.0, |then| (clock.seconds - then).max(0.0));
    let away = &content.hero.away;
    // A gap whose ticks were all run was time at play, however short the content makes an absence.
    let played = if std::mem::replace(&mut visit.is_under_way, true) { MAX_CATCH_UP + PAY_SECONDS } else { 0.0 };
    if seconds < away.min_seconds || seconds <= played {
        bakeries.advance(player, seconds);
        return;
    }
    let before = bakeries.baked(player);
    let (events, prizes) = bakeries.advance(player, seconds);
    // Timed boosts are for time at play.
    let stats = Loadout { catalog: &content, hero: &hero, enhancement, haven }.stats_through(Stage::Prestige);
    let zone_factor = hero.best_zone(&content).1.xp.base;
    let rate =
        away.xp_per_second * zone_factor * stats.xp_rate * hero.standing_bonuses(haven, &content).more(Bonus::AwayXp);
    let xp = (rate * seconds.min(away.max_days * SECONDS_PER_DAY)) as u64;
    let levels = hero.gain_xp(xp, &content.hero, &mut dice.rng);
    let lumps =
        events.iter().map(|event| if let BakeryEvent::Harvested { count, .. } = event { *count } else { 0 }).sum();
    let cookies = bakeries.baked(player) - before;
    bakeries.show(player, Vec::new());
    let wages = content.civic.away.earned(hero.bounty(&content), seconds);
    bakeries.transfers.earn(player, wages, &mut bakeries.outbox);
    bakeries.saves.player(player);
    let points = prizes.saturating_add(wages);
    bakeries.outbox.to(player, reply::WelcomeBack { seconds, xp, levels, cookies, lumps, points });
    commands.entity(player).try_insert(Returning { since: clock.seconds - seconds, wages });
}
