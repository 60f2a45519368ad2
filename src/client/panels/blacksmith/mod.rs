//! The blacksmith's screen. Everything on it is drawn from the [`Phase`] and its count of ticks.

mod confirm;
mod favour;
mod heat;
mod menu;
mod odds;
mod result;
mod stage;
mod view;

use self::odds::OddsJob;
use self::view::{SmithyAction, SmithyView};
use super::notice::{Notice, announce};
use crate::client::Launch;
use crate::client::model::per_session;
use crate::client::ui::prelude::*;
use crate::protocol::Secret;
use crate::rules::blacksmith::{Favour, Outcome};
use crate::rules::catalog::Use;
use crate::rules::clock::TICK;
use crate::rules::ids::Slot;

/// The ticks at which the hammer lands, and at which the result shows.
const STRIKES: [u32; 3] = [7, 15, 23];
const HAMMER_TICKS: u32 = 25;
/// How much faster the hammer goes with the quick setting.
const QUICK: f32 = 3.0;
/// The version of the extension that brought heat.
const HEAT_SINCE: u16 = 2;
/// Where the hammer meets the item.
const ANVIL_TOP: (f32, f32) = (372.0, 430.0);

impl Panel {
    pub(crate) const BLACKSMITH: Self = Self::new("blacksmith", plugin)
        .with_shortcut(Action::Blacksmith, "hammer")
        .also_at(|thing| *thing == Use::Anvil, "action-blacksmith")
        .secret(hint);
}

fn plugin(app: &mut App) {
    per_session::<Smithy>(app)
        .init_resource::<OddsJob>()
        .add_plugins(favour::plugin)
        .add_observer(|told: On<Told<reply::Enhanced>>, mut smithy: ResMut<Smithy>| smithy.outcome = Some(told.outcome))
        .add_observer(stay_the_hammer)
        .add_systems(OnExit(Panel::BLACKSMITH), |mut smithy: ResMut<Smithy>| smithy.enter(Phase::Menu))
        .add_systems(
            Update,
            (count_ticks, keep_suspense, close_after_gift.run_if(in_state(Panel::BLACKSMITH)))
                .chain()
                .in_set(ClientSystems::Decide),
        );
    announce(app, |told: &reply::Discovered, words| {
        let story = say!(words, "smith-found-story", key = Action::Blacksmith.placeholder());
        (told.secret == Secret::Blacksmith).then(|| Notice::new("anvil", words.get("smith-found"), story))
    });
    Panel::BLACKSMITH.draw_with(app, run);
}

fn is_welcome(mine: &Adventure) -> bool {
    mine.enhancement.discovered || mine.forge.favour == Favour::Owed
}

fn hint(mine: &Adventure, locale: &Locale) -> Option<Toast> {
    if is_welcome(mine) {
        return None;
    }
    let (discovery, best) = (locale.content.blacksmith.discovery, mine.hero.best());
    let detail = match discovery.expected_wait(best) {
        Some(seconds) => say!(locale, "smith-wait", time = locale.duration(seconds)),
        None if best < discovery.rank => {
            say!(locale, "smith-rank-needed", rank = discovery.rank, more = discovery.rank - best)
        }
        None => say!(locale, "secret-hint", rank = discovery.rank),
    };
    Some(Toast::new("anvil", locale.get("smith-hidden"), detail))
}

/// The free strike does not discover the anvil, so the visit ends once its result has been seen.
fn close_after_gift(smithy: Res<Smithy>, mine: Res<Adventure>, mut commands: Commands) {
    if smithy.phase == Phase::Menu && !is_welcome(&mine) {
        commands.trigger(Panel::CLOSED.open());
    }
}

/// A first-release server does not say what it refuses, so any refusal of its may be this one.
fn stay_the_hammer(refused: On<Told<reply::Refused>>, mut smithy: ResMut<Smithy>) {
    let is_ours = refused.code.is_none() || matches!(refused.request.as_deref(), Some("Enhance" | "SureStrike"));
    if is_ours && smithy.phase == Phase::Hammering && smithy.outcome.is_none() {
        smithy.enter(Phase::Menu);
    }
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

    fn swing(&mut self, mine: &mut Adventure) {
        self.outcome = None;
        self.enter(Phase::Hammering);
        mine.set_suspense(true);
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

fn run(
    mut gui: Gui,
    (mut smithy, mut job, mut mine): (ResMut<Smithy>, ResMut<OddsJob>, ResMut<Adventure>),
    (me, roster, content, launch): (Res<Me>, Res<Roster>, Res<ActiveContent>, Res<Launch>),
    session: Option<Res<Session>>,
    requests: Requests,
) {
    let slot = smithy.slot();
    let forge = session.is_some_and(|session| session.version >= HEAT_SINCE).then_some(&mine.forge);
    job.keep_up(slot, mine.enhancement.level(slot), forge, &content, &launch);
    let view = SmithyView {
        phase: smithy.phase,
        ticks: smithy.ticks,
        slot,
        loadout: mine.loadout(&content),
        forge,
        target: job.target(),
        odds: job.odds(),
        tint: roster.tint(me.pid, &me.name, &content),
        look: me.look,
    };
    match gui.show(|ui| view::show(ui, &view)) {
        Some(SmithyAction::Choose(slot)) => smithy.chosen = slot as usize,
        Some(SmithyAction::Aim { further }) => job.further = further,
        Some(SmithyAction::Ask) => smithy.enter(Phase::Confirming),
        Some(SmithyAction::Back) => smithy.enter(Phase::Menu),
        Some(SmithyAction::Strike) => {
            requests.ask(request::Enhance { slot });
            smithy.swing(&mut mine);
        }
        Some(SmithyAction::SureStrike) => {
            requests.ask(request::SureStrike { slot });
            smithy.swing(&mut mine);
        }
        None => {}
    }
}
