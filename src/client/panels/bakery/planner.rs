//! Keeps the plans true: the one that the bakery follows, and the one that the player is looking at.

use super::plan::{Plan, Start};
use crate::client::Launch;
use crate::client::model::per_session;
use crate::client::prelude::*;
use crate::rules::bakery::{Bakery, BakeryEvent, BakeryRefusal, Economy};

/// A plan that nobody follows finishes later all the time, and is timed again this often.
const RETIMING_SECONDS: f64 = 0.5;

pub(super) fn plugin(app: &mut App) {
    per_session::<Planner>(app)
        .add_observer(hear)
        .add_systems(OnEnter(Panel::BAKERY), |mut planner: ResMut<Planner>| {
            // A route that was resumed has nothing to save until it has been planned.
            let Planner { followed, preview, .. } = &mut *planner;
            let unplanned = followed.iter_mut().filter(|plan| plan.legs.is_empty());
            unplanned.chain(preview).for_each(|plan| plan.upset(f64::NEG_INFINITY));
        })
        .add_systems(Update, tend.in_set(ClientSystems::Decide).run_if(in_state(Screen::Playing)));
}

#[derive(Resource, Default)]
pub(super) struct Planner {
    /// It may have no moves yet, while it is planned or nothing bakes.
    pub followed: Option<Plan>,
    pub preview: Option<Plan>,
    /// Whether the goals to choose from are shown, though there is a plan.
    pub is_choosing: bool,
    /// Which goal of several is shown.
    pub leg: usize,
    retimed_at: f64,
}

impl Planner {
    pub fn shown(&self) -> Option<&Plan> {
        self.preview.as_ref().or(self.followed.as_ref()).filter(|_| !self.is_choosing)
    }

    pub fn show(&mut self, plan: Option<Plan>) {
        (self.preview, self.is_choosing, self.leg) = (plan, false, 0);
    }

    pub fn choose_again(&mut self) {
        (self.preview, self.is_choosing, self.leg) = (None, true, 0);
    }

    /// Has the bakery follow the plan in view. Returns what to tell the server.
    pub fn follow(
        &mut self,
        bakery: &Bakery,
        economy: &Economy,
    ) -> Result<Option<request::FollowRoute>, BakeryRefusal> {
        let Some(plan) = &mut self.preview else { return Ok(None) };
        // The server would refuse the same, but its answer does not say to what.
        bakery.clone().follow(economy, plan.legs.iter().flat_map(|leg| leg.moves()).collect())?;
        plan.leave_unattended(std::mem::take(&mut self.leg));
        plan.retime(&bakery.state(economy));
        self.followed = self.preview.take();
        Ok(self.followed.as_mut().map(orders))
    }

    /// The plan stays in view.
    pub fn stop(&mut self) -> request::FollowRoute {
        let stopped = self.followed.take().filter(|_| !self.is_choosing);
        self.preview = self.preview.take().or(stopped);
        request::FollowRoute { moves: Vec::new(), goals: None }
    }

    /// Before lumps are spent by hand, which would end a route that is saving them. Returns what to tell the server
    /// first, if the route can be planned again afterwards.
    pub fn make_way(&mut self, now: f64) -> Option<request::FollowRoute> {
        let plan = self.followed.as_mut().filter(|plan| plan.aim.start == Start::Mine)?;
        *plan = Plan::new(plan.aim.clone());
        plan.put_off(now);
        Some(orders(plan))
    }
}

/// With no moves yet, this stops whatever was followed before.
fn orders(plan: &mut Plan) -> request::FollowRoute {
    plan.await_promise();
    let goals = (plan.aim.start == Start::Mine).then(|| plan.aim.goals.clone());
    request::FollowRoute { moves: plan.moves().to_vec(), goals }
}

fn hear(
    told: On<Told<reply::BakeryState>>,
    mut planner: ResMut<Planner>,
    (content, time): (Res<ActiveContent>, Res<Time<Real>>),
) {
    let has_ended =
        |event: &BakeryEvent| matches!(event, BakeryEvent::RouteFinished { .. } | BakeryEvent::RouteStopped { .. });
    let Planner { followed, preview, .. } = &mut *planner;
    followed.take_if(|plan| !plan.moves().is_empty() && told.events.iter().any(has_ended));
    if followed.is_none() {
        *followed = told.followed.clone().map(Plan::resumed);
    }
    for plan in followed.iter_mut().chain(preview) {
        plan.hear(&told.bakery.state(content.economy()), time.elapsed_secs_f64());
    }
}

fn tend(
    mut planner: ResMut<Planner>,
    (mine, content, time, launch): (Res<Adventure>, Res<ActiveContent>, Res<Time<Real>>, Res<Launch>),
    panel: Res<State<Panel>>,
    requests: Requests,
) {
    let (now, Planner { followed, preview, retimed_at, .. }) = (time.elapsed_secs_f64(), &mut *planner);
    let state = || mine.bakery(&content, &time).state(content.economy());
    if let Some(plan) = followed.as_mut().filter(|plan| plan.has_work(now))
        && plan.work(&state(), &launch)
    {
        requests.ask(orders(plan));
    }
    let Some(plan) = preview.as_mut().filter(|_| **panel == Panel::BAKERY) else { return };
    if now >= *retimed_at + RETIMING_SECONDS || plan.has_work(now) {
        *retimed_at = now;
        plan.retime(&state());
    }
    if plan.has_work(now) {
        plan.work(&state(), &launch);
    }
}
