//! The bakery: the big cookie, the shelves, and the route planner.

mod advanced;
mod cookie;
mod job;
mod library;
mod plan;
mod planner;
mod plot;
mod route;
mod routes;
mod shelves;
mod steps;
mod wishes;

use bevy_egui::EguiClipboard;
use bevy_egui::egui::Event as EguiEvent;

use self::advanced::{Desk, MAX_TYPED};
use self::plan::{Aim, Plan, Start};
use self::planner::Planner;
use crate::client::Launch;
use crate::client::model::per_session;
use crate::client::ui::prelude::*;
use crate::rules::bakery::{Bakery, Move, State};
use crate::rules::catalog::Use;

const COOKIE_WIDTH: f32 = 264.0;
/// The planner's column, while it only offers goals and once it has a route to show.
const WISHES_WIDTH: f32 = 330.0;
const ROUTE_WIDTH: f32 = 448.0;

impl Panel {
    pub(crate) const BAKERY: Self = Self::new("bakery", plugin)
        .with_shortcut(Action::Bakery, "cookie_small")
        .also_at(|thing| *thing == Use::Bakery, "bakery-bake")
        .for_heroes();
}

fn plugin(app: &mut App) {
    per_session::<Desk>(app)
        .add_plugins(planner::plugin)
        .add_systems(OnEnter(Panel::CLOSED), |mut desk: ResMut<Desk>| desk.is_open = false);
    Panel::BAKERY.draw_with(app, run);
}

struct BakeryView<'a> {
    bakery: &'a Bakery,
    state: &'a State<'a>,
    is_order_open: bool,
    /// What the followed route, or else the planned one, does next.
    next: Option<Move>,
    /// How many the server has still to make.
    moves_left: usize,
    planner: &'a Planner,
}

/// Where the player is in the panel, which nothing outside it needs to know.
#[derive(Default)]
struct Browsing {
    /// When each recent click was.
    clicks: Vec<f32>,
    tab: usize,
    batch: usize,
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
    Plan(Aim),
    ChooseAgain,
    ShowFollowed,
    ShowLeg(usize),
    Follow,
    StopFollowing,
    Fold,
    OpenRoutes,
    StoreCategory,
    /// That text, or else the clipboard's.
    Paste(Option<String>),
}

fn run(
    mut gui: Gui,
    (mine, locale, content): (Res<Adventure>, Res<Locale>, Res<ActiveContent>),
    (clock, time, launch): (Res<TownClock>, Res<Time<Real>>, Res<Launch>),
    (mut planner, mut desk, mut browsing): (ResMut<Planner>, ResMut<Desk>, Local<Browsing>),
    clipboard: Option<ResMut<EguiClipboard>>,
    requests: Requests,
    mut commands: Commands,
) {
    let (bakery, reported, economy) = (mine.bakery(&content, &time), mine.reported_bakery(), content.economy());
    let state = bakery.state(economy);
    let view = BakeryView {
        bakery: &bakery,
        state: &state,
        is_order_open: bakery.order_is_open(clock.town.day().into()),
        next: reported.next_move().cloned().or_else(|| next_planned(&planner, &state)),
        moves_left: reported.moves_left(),
        planner: &planner,
    };
    let Some(action) = gui.show(|ui| show(ui, &view, &mut desk, &mut browsing)) else { return };
    match action {
        BakeryAction::Bake { clicks, at } => {
            commands.trigger(Burst::on_screen("crumbs", at.x, at.y));
            commands.write_message(Cue("bake"));
            requests.ask(request::Bake { clicks });
        }
        BakeryAction::Build { name, count } => {
            commands.write_message(Cue("buy"));
            requests.ask(request::BuyBuildings { name, count });
        }
        BakeryAction::FillOrder => requests.ask(request::FillOrder {}),
        BakeryAction::Level(name) => {
            planner.make_way(time.elapsed_secs_f64()).into_iter().for_each(|pause| requests.ask(pause));
            requests.ask(request::LevelBuilding { name });
        }
        BakeryAction::Upgrade(name) => requests.ask(request::BuyBakeryUpgrade { name }),
        BakeryAction::Plan(aim) => {
            browsing.step = 0;
            planner.show(Some(Plan::new(aim)));
        }
        BakeryAction::ChooseAgain => planner.choose_again(),
        BakeryAction::ShowFollowed => planner.show(None),
        BakeryAction::ShowLeg(leg) => (planner.leg, browsing.step) = (leg, 0),
        BakeryAction::Follow => match planner.follow(&bakery, economy) {
            Ok(orders) => orders.into_iter().for_each(|orders| requests.ask(orders)),
            Err(why) => commands.trigger(Toast::warning(locale.refusal(&why.into()))),
        },
        BakeryAction::StopFollowing => requests.ask(planner.stop()),
        BakeryAction::Fold => desk.fold(launch.saves.as_deref()),
        BakeryAction::OpenRoutes => commands.trigger(Panel::ROUTES.open()),
        BakeryAction::StoreCategory => desk.store_category(launch.saves.as_deref(), economy, &locale),
        BakeryAction::Paste(text) => {
            let text = text.or_else(|| clipboard?.get_text()).unwrap_or_default();
            match desk.take_in(&text, launch.saves.as_deref(), economy, &locale) {
                Ok(plan) => planner.show(plan),
                Err(why) => desk.complain_of_import(why, launch.saves.as_deref()),
            }
        }
    }
}

fn next_planned(planner: &Planner, state: &State) -> Option<Move> {
    let route = planner.shown().filter(|plan| plan.aim.start == Start::Mine)?.route(planner.leg)?;
    let mut moves = route.steps.iter().filter_map(|step| step.kind.to_move());
    moves.find(|step| matches!(step.next_action(state), Ok(Some(_))))
}

fn show(ui: &mut Ui, view: &BakeryView, desk: &mut Desk, browsing: &mut Browsing) -> Option<BakeryAction> {
    let pasted = take_paste(ui).map(|text| BakeryAction::Paste(Some(text)));
    // Space bakes wherever the focus is, so it is taken before it can press a button.
    let is_baking = |ui: &Ui| !desk.is_open && (ui.take_key("Space") || ui.take_action(Action::Use));
    let presses = std::iter::from_fn(|| is_baking(ui).then_some(())).count() as u32;
    let bake = if ui.kit().on_gamepad {
        Hint::actions(ui, &[Action::Use], "bakery-bake")
    } else {
        Hint::keys(["Space"], "bakery-bake")
    };
    let mut hints =
        vec![Hint::navs(ui, &[Nav::Confirm], "hint-choose"), Hint::navs(ui, &[Nav::NextTab], "bakery-hint-tabs")];
    hints.extend((!desk.is_open).then_some(bake));
    let dialog = Dialog::new(ui.words().get("bakery-title"), "cookie_small", 1224.0).height(596.0).hints(hints);
    let chosen = dialog.show(ui, |ui| {
        let is_wide = desk.is_open || view.planner.shown().is_some();
        let [mut left, mut right] =
            ui.split([Width::Rest, Width::Fixed(if is_wide { ROUTE_WIDTH } else { WISHES_WIDTH })]);
        let action = if desk.is_open {
            advanced::show(&mut left, view, desk)
        } else {
            let [mut counter, mut shop] = left.split([Width::Fixed(COOKIE_WIDTH), Width::Rest]);
            let baked = cookie::show(&mut counter, view, presses, &mut browsing.clicks);
            shelves::show(&mut shop, view, browsing).or(baked)
        };
        Surface::inset(ui).fill(&mut right, |ui| route::show(ui, view, desk, browsing)).or(action)
    });
    pasted.or(chosen)
}

/// What is too long for any field is a save or a route, wherever it is pasted.
fn take_paste(ui: &Ui) -> Option<String> {
    let mut pasted = None;
    ui.input_mut(|input| {
        input.events.retain_mut(|event| match event {
            // bevy_egui passes the clipboard on as if it had been typed.
            EguiEvent::Paste(text) | EguiEvent::Text(text) if text.chars().nth(MAX_TYPED).is_some() => {
                pasted = Some(std::mem::take(text));
                false
            }
            _ => true,
        });
    });
    pasted
}
