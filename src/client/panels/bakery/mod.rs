//! The bakery: the big cookie, the buildings and upgrades, and the route planner.

mod cookie;
mod for_sale;
mod library;
mod planner;
mod plot;
mod route;
mod routes;
mod steps;

use self::planner::{Plan, Planner};
use crate::client::ui::prelude::*;
use crate::rules::bakery::{Move, State};
use crate::rules::catalog::Use;
use crate::rules::numbers::AmountError;

impl Panel {
    pub(crate) const BAKERY: Self = Self::new("bakery", plugin)
        .with_shortcut(Action::Bakery, "cookie_small")
        .also_at(|thing| *thing == Use::Bakery, "bakery-bake")
        .for_heroes();
}

fn plugin(app: &mut App) {
    app.add_plugins(planner::plugin);
    Panel::BAKERY.draw_with(app, run);
}

struct BakeryView<'a> {
    state: &'a State<'a>,
    is_order_open: bool,
    /// What the followed route, or else the planned one, does next.
    next: Option<Move>,
    is_following: bool,
    planner: &'a Planner,
}

/// Where the player is in the panel, which nothing outside it needs to know.
#[derive(Default)]
struct Browsing {
    /// When each recent click was.
    clicks: Vec<f32>,
    tab: usize,
    batch: usize,
    typed_goal: String,
    step: usize,
    only_lumps: bool,
}

enum BakeryAction {
    /// `at` is where the cookie is on screen.
    Bake {
        clicks: u32,
        at: Vec2,
    },
    FillOrder,
    Build {
        name: String,
        count: u32,
    },
    Level(String),
    Upgrade(String),
    ToggleFollowing,
    /// For that goal, or else the one it has.
    Plan(Option<f64>),
    PlanTyped,
    ToggleClicks,
    CancelPlan,
    OpenRoutes,
}

fn run(
    mut gui: Gui,
    (mine, locale, content): (Res<Adventure>, Res<Locale>, Res<ActiveContent>),
    (clock, time): (Res<TownClock>, Res<Time<Real>>),
    (mut planner, mut browsing): (ResMut<Planner>, Local<Browsing>),
    requests: Requests,
    mut commands: Commands,
) {
    let (bakery, reported) = (mine.bakery(&content, &time), mine.reported_bakery());
    let (state, is_following) = (bakery.state(content.economy()), reported.moves_left() > 0);
    let next = reported.next_move().cloned().or_else(|| planner.upcoming(&state).find_map(|step| step.kind.to_move()));
    let view = BakeryView {
        state: &state,
        is_order_open: bakery.order_is_open(clock.town.day().into()),
        next,
        is_following,
        planner: &planner,
    };
    let Some(action) = gui.show(|ui| show(ui, &view, &mut browsing)) else { return };
    let goal = match action {
        BakeryAction::Bake { clicks, at } => {
            commands.trigger(Burst::on_screen("crumbs", at.x, at.y));
            commands.write_message(Cue("bake"));
            return requests.ask(request::Bake { clicks });
        }
        BakeryAction::Build { name, count } => {
            commands.write_message(Cue("buy"));
            return requests.ask(request::BuyBuildings { name, count });
        }
        BakeryAction::FillOrder => return requests.ask(request::FillOrder {}),
        BakeryAction::Level(name) => return requests.ask(request::LevelBuilding { name }),
        BakeryAction::Upgrade(name) => return requests.ask(request::BuyBakeryUpgrade { name }),
        BakeryAction::ToggleFollowing => {
            return match planner.route() {
                _ if is_following => requests.ask(request::FollowRoute { moves: Vec::new() }),
                Some(route) => requests.ask(request::FollowRoute { moves: route.moves() }),
                None => commands.trigger(Toast::warning(locale.get("route-plan-first"))),
            };
        }
        BakeryAction::CancelPlan => return planner.cancel(),
        BakeryAction::OpenRoutes => return commands.trigger(Panel::ROUTES.open()),
        BakeryAction::ToggleClicks => {
            planner.with_clicks ^= true;
            None
        }
        BakeryAction::Plan(goal) => goal,
        BakeryAction::PlanTyped => match read_goal(&browsing.typed_goal, state.baked, &locale) {
            Ok(goal) => Some(goal),
            Err(line) => return commands.trigger(Toast::warning(locale.get(line))),
        },
    };
    (planner.target, browsing.step) = (goal.or(planner.target), 0);
    browsing.typed_goal.clear();
    commands.trigger(Plan);
}

/// The goal, or the id of a line on what is wrong with it.
fn read_goal(typed: &str, baked: f64, words: &Words) -> Result<f64, &'static str> {
    match words.amount(typed) {
        Ok(goal) if goal > baked => Ok(goal),
        Ok(_) | Err(AmountError::Negative) => Err("route-goal-behind"),
        Err(AmountError::NotANumber) => Err("route-goal-unreadable"),
        Err(AmountError::TooLarge) => Err("route-too-far"),
    }
}

fn show(ui: &mut Ui, view: &BakeryView, browsing: &mut Browsing) -> Option<BakeryAction> {
    // Space bakes wherever the focus is, so it is taken before it can press a button.
    let presses =
        std::iter::from_fn(|| (ui.take_key("Space") || ui.take_action(Action::Use)).then_some(())).count() as u32;
    let bake = if ui.kit().on_gamepad {
        Hint::actions(ui, &[Action::Use], "bakery-bake")
    } else {
        Hint::keys(["Space"], "bakery-bake")
    };
    let hints =
        vec![Hint::navs(ui, &[Nav::Confirm], "hint-choose"), Hint::navs(ui, &[Nav::NextTab], "bakery-hint-tabs"), bake];
    Dialog::new(ui.words().get("bakery-title"), "cookie_small", 1224.0).height(596.0).hints(hints).show(ui, |ui| {
        let [mut left, mut middle, mut right] = ui.split([Width::Fixed(248.0), Width::Rest, Width::Fixed(448.0)]);
        let baked = cookie::show(&mut left, view, presses, &mut browsing.clicks);
        let bought = for_sale::show(&mut middle, view, browsing);
        Surface::inset(ui).fill(&mut right, |ui| route::show(ui, view, browsing)).or(bought).or(baked)
    })
}
