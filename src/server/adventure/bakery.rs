//! Each player's bakery. A client runs it on between reports, which it gets whenever anything but time has passed.

use bevy::ecs::system::SystemParam;
use serde::{Deserialize, Serialize};

use super::away::TimeDue;
use super::journal::Counted;
use crate::rules::bakery::{Bakery, BakeryEvent, Economy, Refusal};
use crate::rules::catalog::Stat;
use crate::server::engine::parts::Part;
use crate::server::prelude::*;

/// Clicks may arrive in bunches, so a quiet player saves up this many seconds of them.
const CLICK_BURST_SECONDS: f64 = 2.0;

pub(super) fn plugin(app: &mut App) {
    super::load_on_hello::<Bakery>(app);
    super::load_on_hello::<ClickedUntil>(app);
    app.add_observer(bake);
    on_request(app, |asked: &request::BuyBuildings, bakery, economy, _| {
        bakery.buy_buildings(economy, &asked.name, asked.count)
    });
    on_request(app, |asked: &request::BuyBakeryUpgrade, bakery, economy, _| bakery.buy_upgrade(economy, &asked.name));
    on_request(app, |asked: &request::LevelBuilding, bakery, economy, _| bakery.level_up(economy, &asked.name));
    on_request(app, |_: &request::FillOrder, bakery, economy, day| bakery.fill_order(economy, day.into()));
    on_request(app, |asked: &request::FollowRoute, bakery, economy, _| {
        if asked.moves.is_empty() {
            bakery.stop_following();
            return Ok(Vec::new());
        }
        bakery.follow(economy, asked.moves.clone())
    });
}

impl Part for Bakery {
    const NAME: &str = "bakery";
}

/// The world time up to which this player's clicks so far would have taken it, at the top rate.
#[derive(Default, Serialize, Deserialize)]
struct ClickedUntil(f64);

/// It is saved, or logging in again would refill the allowance.
impl Part for ClickedUntil {
    const NAME: &str = "clicks";
}

#[derive(SystemParam)]
pub(super) struct Ovens<'w, 's> {
    bakeries: Query<'w, 's, (&'static mut Own<Bakery>, &'static mut Purse)>,
    pub content: Res<'w, ActiveContent>,
    pub saves: ResMut<'w, Saves>,
    pub outbox: ResMut<'w, Outbox>,
    commands: Commands<'w, 's>,
}

impl Ovens<'_, '_> {
    pub fn baked(&self, player: Entity) -> f64 {
        self.bakeries.get(player).map_or(0.0, |(bakery, _)| bakery.state(self.content.economy()).baked)
    }

    /// Returns what happened, and the points that it earned.
    pub fn advance(&mut self, player: Entity, seconds: f64) -> (Vec<BakeryEvent>, u32) {
        let Ok((mut bakery, _)) = self.bakeries.get_mut(player) else { return (Vec::new(), 0) };
        let events = bakery.advance(self.content.economy(), seconds);
        let points = if events.is_empty() { 0 } else { self.show(player, events.clone()) };
        (events, points)
    }

    /// Pays the points that `events` call for, and reports the bakery. Returns those points.
    pub fn show(&mut self, player: Entity, events: Vec<BakeryEvent>) -> u32 {
        let Ok((bakery, mut purse)) = self.bakeries.get_mut(player) else { return 0 };
        let mut earned = 0;
        for event in &events {
            if let BakeryEvent::Prize { points, .. } | BakeryEvent::OrderFilled { points, .. } = event {
                earned += purse.pay(player, *points, &mut self.outbox);
            }
        }
        let (economy, state) = (self.content.economy(), bakery.state(self.content.economy()));
        for (stat, value) in [
            (Stat::CookiePower, state.baked.log10() as u64),
            (Stat::Buildings, economy.buildings().map(|id| u64::from(state.production.count(id))).sum()),
            (Stat::BuildingLevels, economy.buildings().map(|id| u64::from(state.production.level(id))).sum()),
        ] {
            self.commands.trigger(Counted::at_least(player, stat, value));
        }
        self.outbox.to(player, reply::BakeryState { bakery: bakery.summary().into(), events });
        earned
    }
}

pub(super) fn show(In(player): In<Entity>, mut ovens: Ovens) {
    ovens.show(player, Vec::new());
}

type Outcome = Result<Vec<BakeryEvent>, Refusal>;

/// Answers a request that spends: `operate` gets the bakery as of now, and the town day.
fn on_request<M: Clone + Send + Sync + 'static>(app: &mut App, operate: fn(&M, &mut Bakery, &Economy, u32) -> Outcome) {
    let answer =
        app.register_system(move |In((player, request)): In<(Entity, M)>, mut ovens: Ovens, clock: Res<Clock>| {
            let Ok((mut bakery, _)) = ovens.bakeries.get_mut(player) else { return };
            match operate(&request, &mut bakery, ovens.content.economy(), clock.town.day()) {
                Ok(events) => {
                    ovens.show(player, events);
                    ovens.saves.player(player);
                }
                Err(refusal) => ovens.outbox.refuse(player, crate::rules::refusal::Refusal::new("bakery", refusal)),
            }
        });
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
    mut ovens: Ovens,
    clock: Res<Clock>,
) {
    let (Ok(mut until), Ok((mut bakery, _))) = (paces.get_mut(player), ovens.bakeries.get_mut(player)) else { return };
    let rate = f64::from(ovens.content.economy().max_clicks_per_second.max(1));
    let Own(ClickedUntil(until)) = &mut *until;
    let from = until.max(clock.seconds);
    let clicks = clicks.min(((clock.seconds + CLICK_BURST_SECONDS - from) * rate + 1e-6) as u32);
    *until = from + f64::from(clicks) / rate;
    let events = bakery.click(ovens.content.economy(), clicks);
    ovens.show(player, events);
}
