//! Each player's bakery. A client runs it on between reports, which it gets whenever anything but time has passed.

use bevy::ecs::system::SystemParam;
use serde::{Deserialize, Serialize};

use super::away::TimeDue;
use crate::rules::bakery::{Bakery, BakeryEvent, BakeryRefusal, Economy, Move};
use crate::rules::planner::{Goal, MAX_LEGS};
use crate::server::engine::login::Extended;
use crate::server::engine::parts::to_json;
use crate::server::prelude::*;

/// Clicks may arrive in bunches, so a quiet player saves up this many seconds of them.
const CLICK_BURST_SECONDS: f64 = 2.0;
/// A route whose goals take more room than this is followed all the same, but they are not kept.
const MAX_GOALS_BYTES: usize = 64 << 10;

pub(super) fn plugin(app: &mut App) {
    app.add_player_part::<Bakery>()
        .add_player_part::<Route>()
        .add_player_part::<RouteGoals>()
        .add_player_part::<ClickedUntil>()
        .add_observer(resume_route)
        .add_observer(|asked: On<Asked<request::FollowRoute>>, mut commands: Commands| {
            commands.trigger(TimeDue { player: asked.player });
            commands.run_system_cached_with(follow, (asked.player, request::FollowRoute::clone(&asked)));
        })
        .add_observer(bake);
    on_request(app, |asked: &request::BuyBuildings, bakery, economy, _| {
        bakery.buy_buildings(economy, &asked.name, asked.count)
    });
    on_request(app, |asked: &request::BuyBakeryUpgrade, bakery, economy, _| bakery.buy_upgrade(economy, &asked.name));
    on_request(app, |asked: &request::LevelBuilding, bakery, economy, _| {
        if let Err(unknown) = economy.building(&asked.name) {
            warn!("A level-up was refused. {unknown}");
        }
        bakery.level_up(economy, &asked.name)
    });
    on_request(app, |_: &request::FillOrder, bakery, economy, day| bakery.fill_order(economy, day.into()));
}

impl Part for Bakery {
    const NAME: &str = "bakery";

    fn to_saved(&self) -> String {
        to_json(&self.summary())
    }
}

/// The route as it was when the player began to follow it. It is long, so it is written once, and the bakery saves
/// only how much of it is left.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Route {
    moves: Vec<Move>,
}

impl Part for Route {
    const NAME: &str = "route";
}

/// What the followed route is for. Only a client makes anything of it.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct RouteGoals(Vec<Goal>);

impl Part for RouteGoals {
    const NAME: &str = "route_goals";
}

/// How far a bakery has come.
#[derive(Serialize)]
pub(super) struct Baked {
    /// Its total, as a power of ten.
    pub power: u64,
    pub buildings: u64,
    pub levels: u64,
}

/// The world time up to which this player's clicks so far would have taken it, at the top rate.
#[derive(Default, Serialize, Deserialize)]
struct ClickedUntil(f64);

/// It is saved, or logging in again would refill the allowance.
impl Part for ClickedUntil {
    const NAME: &str = "clicks";
}

#[derive(SystemParam)]
pub(super) struct Bakeries<'w, 's> {
    all: Query<'w, 's, (&'static mut Own<Bakery>, &'static mut Own<Route>)>,
    pub transfers: Transfers<'w, 's>,
    pub content: Res<'w, ActiveContent>,
    pub saves: ResMut<'w, Saves>,
    pub outbox: ResMut<'w, Outbox>,
    commands: Commands<'w, 's>,
}

impl Bakeries<'_, '_> {
    pub fn baked(&self, player: Entity) -> f64 {
        self.all.get(player).map_or(0.0, |(bakery, _)| bakery.state(self.content.economy()).baked)
    }

    /// Returns what happened, and the points that it earned.
    pub fn advance(&mut self, player: Entity, seconds: f64) -> (Vec<BakeryEvent>, u32) {
        let Ok((mut bakery, _)) = self.all.get_mut(player) else { return (Vec::new(), 0) };
        let events = bakery.advance(self.content.economy(), seconds);
        let points = if events.is_empty() { 0 } else { self.show(player, events.clone()) };
        (events, points)
    }

    /// Pays the points that `events` call for, and reports the bakery. Returns those points.
    pub fn show(&mut self, player: Entity, events: Vec<BakeryEvent>) -> u32 {
        self.report(player, events, None)
    }

    fn report(&mut self, player: Entity, events: Vec<BakeryEvent>, followed: Option<reply::FollowedRoute>) -> u32 {
        let Ok((bakery, mut route)) = self.all.get_mut(player) else { return 0 };
        if bakery.moves_left() == 0 && !route.moves.is_empty() {
            route.moves.clear();
        }
        let mut earned = 0u32;
        for event in &events {
            if let BakeryEvent::Prize { points, .. } | BakeryEvent::OrderFilled { points, .. } = event {
                self.transfers.earn(player, *points, &mut self.outbox);
                earned = earned.saturating_add(*points);
            }
        }
        let (economy, state) = (self.content.economy(), bakery.state(self.content.economy()));
        let baked = Baked {
            power: state.baked.log10() as u64,
            buildings: economy.buildings().map(|id| u64::from(state.production.count(id))).sum(),
            levels: economy.buildings().map(|id| u64::from(state.production.level(id))).sum(),
        };
        self.commands.announce(player, baked);
        self.outbox.to(player, reply::BakeryState { bakery: bakery.summary().into(), events, followed });
        earned
    }

    /// Carries out a request that spends, or says why not. Returns whether it was carried out.
    fn answer(&mut self, player: Entity, operate: impl FnOnce(&mut Bakery, &Economy) -> Outcome) -> bool {
        let Ok((mut bakery, mut route)) = self.all.get_mut(player) else { return false };
        let before = bakery.summary();
        match operate(&mut bakery, self.content.economy()) {
            Ok(events) => {
                let is_new_route = !bakery.follows_end_of(&route.moves);
                if is_new_route {
                    route.moves = bakery.moves();
                }
                if is_new_route || bakery.summary() != before {
                    self.saves.player(player);
                }
                self.show(player, events);
                true
            }
            Err(refusal) => {
                self.outbox.refuse(player, refusal);
                false
            }
        }
    }
}

/// Reports the bakery with all that is left of its route.
pub(super) fn show(In(player): In<Entity>, mut bakeries: Bakeries, goals: Query<&Own<RouteGoals>>) {
    let (Ok((bakery, _)), Ok(Own(RouteGoals(goals)))) = (bakeries.all.get(player), goals.get(player)) else { return };
    let followed =
        (bakery.moves_left() > 0).then(|| reply::FollowedRoute { moves: bakery.moves(), goals: goals.clone() });
    bakeries.report(player, Vec::new(), followed);
}

fn follow(
    In((player, asked)): In<(Entity, request::FollowRoute)>,
    mut bakeries: Bakeries,
    mut kept: Query<&mut Own<RouteGoals>>,
) {
    let request::FollowRoute { moves, goals } = asked;
    let is_done = bakeries.answer(player, |bakery, economy| {
        if moves.is_empty() {
            bakery.stop_following();
            return Ok(Vec::new());
        }
        bakery.follow(economy, moves)
    });
    let goals = goals.filter(|goals| goals.len() <= MAX_LEGS).unwrap_or_default();
    let goals: Vec<_> = goals.into_iter().map(Goal::unattended).collect();
    // What is saved has to be read again, and JSON cannot hold every number that the wire can.
    let json = Some(to_json(&goals)).filter(|json| json.len() <= MAX_GOALS_BYTES);
    let goals: Vec<Goal> = json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default();
    if let Ok(mut kept) = kept.get_mut(player)
        && is_done
        && kept.0.0 != goals
    {
        kept.0 = RouteGoals(goals);
        bakeries.saves.player(player);
    }
}

/// Format 1 saved the whole route in the bakery, so the route's own part is made from whatever the two hold.
fn resume_route(ready: On<Extended>, mut bakeries: Query<(&mut Own<Bakery>, &mut Own<Route>)>) {
    let Ok((mut bakery, mut route)) = bakeries.get_mut(ready.player) else { return };
    bakery.resume(&route.moves);
    if !bakery.follows_end_of(&route.moves) {
        route.moves = bakery.moves();
    }
}

type Outcome = Result<Vec<BakeryEvent>, BakeryRefusal>;

/// Answers a request that spends: `operate` gets the bakery as of now, and the town day.
fn on_request<M: Clone + Send + Sync + 'static>(app: &mut App, operate: fn(&M, &mut Bakery, &Economy, u32) -> Outcome) {
    let answer = app.register_system(
        move |In((player, request)): In<(Entity, M)>, mut bakeries: Bakeries, clock: Res<Clock>| {
            bakeries.answer(player, |bakery, economy| operate(&request, bakery, economy, clock.town.day()));
        },
    );
    app.add_observer(move |asked: On<Asked<M>>, mut commands: Commands| {
        commands.trigger(TimeDue { player: asked.player });
        commands.run_system_with(answer, (asked.player, M::clone(&asked)));
    });
}

fn bake(asked: On<Asked<request::Bake>>, mut commands: Commands) {
    commands.trigger(TimeDue { player: asked.player });
    commands.run_system_cached_with(click, (asked.player, asked.clicks));
}

fn click(
    In((player, clicks)): In<(Entity, u32)>,
    mut paces: Query<&mut Own<ClickedUntil>>,
    mut bakeries: Bakeries,
    clock: Res<Clock>,
) {
    let (Ok(mut until), Ok((mut bakery, _))) = (paces.get_mut(player), bakeries.all.get_mut(player)) else { return };
    let rate = f64::from(bakeries.content.economy().max_clicks_per_second.max(1));
    let Own(ClickedUntil(until)) = &mut *until;
    let from = until.max(clock.seconds);
    let clicks = clicks.min(((clock.seconds + CLICK_BURST_SECONDS - from) * rate + 1e-6) as u32);
    *until = from + f64::from(clicks) / rate;
    let events = bakery.click(bakeries.content.economy(), clicks);
    bakeries.show(player, events);
}
