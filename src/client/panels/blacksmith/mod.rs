//! The blacksmith's screen. Everything on it is drawn from the [`Phase`] and its count of ticks.

mod confirm;
mod menu;
mod odds;
mod stage;

use crate::client::model::per_session;
use crate::client::ui::prelude::*;
use crate::rules::blacksmith::Outcome;
use crate::rules::clock::TICK;
use crate::rules::ids::Slot;

/// The ticks at which the hammer lands, and at which the result shows.
const STRIKES: [u32; 3] = [7, 15, 23];
const HAMMER_TICKS: u32 = 25;
/// How much faster the hammer goes with the quick setting.
const QUICK: f32 = 3.0;
/// Where the hammer meets the item.
const ANVIL_TOP: (f32, f32) = (372.0, 430.0);

pub(super) fn plugin(app: &mut App) {
    per_session::<Smithy>(app)
        .add_plugins(odds::plugin)
        .add_observer(|told: On<Told<reply::Enhanced>>, mut smithy: ResMut<Smithy>| smithy.outcome = Some(told.outcome))
        .add_observer(|_: On<Told<reply::Refused>>, mut smithy: ResMut<Smithy>| {
            if matches!(smithy.phase, Phase::Hammering) && smithy.outcome.is_none() {
                smithy.enter(Phase::Menu);
            }
        })
        .add_systems(OnExit(Panel::Blacksmith), |mut smithy: ResMut<Smithy>| smithy.enter(Phase::Menu))
        .add_systems(Update, (count_ticks, keep_suspense).chain().in_set(ClientSystems::Decide));
    Panel::Blacksmith.draw_with(app, (stage::draw, menu::draw, odds::draw, confirm::draw, follow_keys).chain());
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Menu,
    Confirming,
    Hammering,
    Result(Outcome),
}

#[derive(Resource, Default)]
struct Smithy {
    phase: Phase,
    /// Since the phase began. The fraction smooths the motion between ticks.
    ticks: f32,
    chosen: usize,
    /// What the server rolled, kept unseen until the hammering is over.
    outcome: Option<Outcome>,
}

impl Smithy {
    fn slot(&self) -> Slot {
        Slot::ALL[self.chosen]
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.ticks) = (phase, 0.0);
    }
}

fn count_ticks(mut smithy: ResMut<Smithy>, (time, settings): (Res<Time>, Res<Settings>), mut commands: Commands) {
    let (is_hammering, before) = (smithy.phase == Phase::Hammering, smithy.ticks);
    smithy.ticks += time.delta_secs() / TICK as f32 * if is_hammering && settings.quick_anvil { QUICK } else { 1.0 };
    if !is_hammering {
        return;
    }
    let (x, y) = ANVIL_TOP;
    // The margin keeps a sum of tenths from falling a hair short of its tick.
    let has_come = |ticks: f32, tick: u32| ticks + 1e-3 >= tick as f32;
    for (strike, name) in STRIKES.into_iter().zip(["strike_1", "strike_2", "strike_3"]) {
        if !has_come(before, strike) && has_come(smithy.ticks, strike) {
            commands.trigger(Burst::on_screen(name, x, y));
            commands.write_message(Cue(name));
        }
    }
    if let Some(outcome) = smithy.outcome.filter(|_| has_come(smithy.ticks, HAMMER_TICKS)) {
        let name = if outcome.succeeded() { "success" } else { "failure" };
        commands.trigger(Burst::on_screen(name, x, y - 90.0));
        commands.write_message(Cue(name));
        smithy.enter(Phase::Result(outcome));
    }
}

fn keep_suspense(smithy: Res<Smithy>, mut mine: ResMut<Adventure>) {
    mine.set_suspense(smithy.phase == Phase::Hammering);
}

fn follow_keys(mut c: Canvas, mut smithy: ResMut<Smithy>, mut mine: ResMut<Adventure>, content: Res<ActiveContent>) {
    match smithy.phase {
        Phase::Menu => {
            let step = usize::from(c.controls.take_nav(Nav::Down))
                + (Slot::ALL.len() - 1) * usize::from(c.controls.take_nav(Nav::Up));
            smithy.chosen = (smithy.chosen + step) % Slot::ALL.len();
            let attempt = content.blacksmith.step_from(mine.enhancement.level(smithy.slot()));
            if c.controls.take_nav(Nav::Confirm) && attempt.is_some_and(|step| step.price <= mine.hero.rank) {
                smithy.enter(Phase::Confirming);
                c.cue("click");
            }
        }
        Phase::Confirming if c.controls.take_nav(Nav::Cancel) => smithy.enter(Phase::Menu),
        Phase::Confirming if c.controls.take_nav(Nav::Confirm) => {
            c.requests.ask(request::Enhance { slot: smithy.slot() });
            smithy.outcome = None;
            smithy.enter(Phase::Hammering);
            mine.set_suspense(true);
        }
        Phase::Confirming => {}
        Phase::Hammering => _ = c.controls.take_any(),
        Phase::Result(_) => {
            if c.controls.take_any() | c.block(c.window()).clicked {
                smithy.enter(Phase::Menu);
            }
        }
    }
}
