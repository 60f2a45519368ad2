//! Who is fishing in this room, and how each one's line stands.

use std::collections::BTreeMap;

use super::GoTo;
use crate::client::prelude::*;
use crate::rules::fishing::{Catch, FishingNews, Target};
use crate::rules::ids::Pid;

/// How long a catch or an escape stays on show, although the server has already cast again.
const NEWS_SECONDS: f64 = 2.5;

pub(super) fn plugin(app: &mut App) {
    super::per_session::<Anglers>(app)
        .add_observer(|told: On<Told<reply::Fishing>>, mut anglers: ResMut<Anglers>, me: Res<Me>| {
            if anglers.has_cast {
                anglers.follow(me.pid, &told.news);
            }
        })
        .add_observer(|told: On<Told<reply::Angled>>, mut anglers: ResMut<Anglers>, here: Res<Here>| {
            if here.is_confirmed() {
                anglers.follow(told.pid, &told.news);
            }
        })
        .add_observer(|told: On<Told<reply::Passed>>, mut anglers: ResMut<Anglers>| _ = anglers.lines.remove(&told.pid))
        .add_observer(|told: On<Told<reply::LoggedOut>>, mut anglers: ResMut<Anglers>| {
            anglers.lines.remove(&told.pid);
        })
        .add_observer(|_: On<Told<reply::LoggedIn>>, mut anglers: ResMut<Anglers>| *anglers = default())
        .add_observer(|_: On<GoTo>, mut anglers: ResMut<Anglers>| *anglers = default())
        .add_systems(Update, pass_time.before(ClientSystems::Decide));
}

#[derive(Resource, Default)]
pub(in crate::client) struct Anglers {
    /// The player's own too.
    lines: BTreeMap<Pid, Line>,
    /// False once the player has stopped, so that news still on its way does not sit them down again.
    has_cast: bool,
}

pub(in crate::client) struct Line {
    pub phase: Phase,
    /// For how long it has been so.
    pub seconds: f64,
    /// The same a frame ago. None in the phase's first frame.
    before: Option<f64>,
    is_timed: bool,
}

pub(in crate::client) enum Phase {
    /// It begins with the cast.
    Waiting,
    Bite(Target),
    /// The player has pulled, and the server has yet to answer.
    Reeling,
    Caught(Catch),
    Escaped,
}

impl Line {
    fn new(phase: Phase) -> Self {
        Self { phase, seconds: 0.0, before: None, is_timed: false }
    }

    /// True in just one frame of a phase.
    pub fn has_just_reached(&self, seconds: f64) -> bool {
        self.is_timed && self.seconds >= seconds && self.before.is_none_or(|before| before < seconds)
    }

    fn is_showing_news(&self) -> bool {
        matches!(self.phase, Phase::Caught(_) | Phase::Escaped)
    }
}

impl Anglers {
    pub fn line(&self, pid: Pid) -> Option<&Line> {
        self.lines.get(&pid)
    }

    pub fn cast(&mut self, requests: &Requests) {
        self.has_cast = true;
        requests.ask(request::Cast {});
    }

    /// Does nothing without a bite.
    pub fn reel(&mut self, me: Pid, requests: &Requests) {
        if let Some(line) = self.lines.get_mut(&me).filter(|line| matches!(line.phase, Phase::Bite(_))) {
            requests.ask(request::Reel { seconds: line.seconds });
            *line = Line::new(Phase::Reeling);
        }
    }

    pub fn stop(&mut self, me: Pid, requests: &Requests) {
        self.has_cast = false;
        self.lines.remove(&me);
        requests.ask(request::GiveUp {});
    }

    fn follow(&mut self, pid: Pid, news: &FishingNews) {
        let phase = match news {
            FishingNews::Stopped => {
                self.lines.remove(&pid);
                return;
            }
            FishingNews::Waiting if self.line(pid).is_some_and(Line::is_showing_news) => return,
            FishingNews::Waiting => Phase::Waiting,
            FishingNews::Bite(target) => Phase::Bite(*target),
            FishingNews::Caught(catch) => Phase::Caught(catch.clone()),
            FishingNews::Escaped => Phase::Escaped,
        };
        self.lines.insert(pid, Line::new(phase));
    }
}

/// A phase starts at 0 in the frame that first shows it, so that a pull is never timed ahead of the server.
fn pass_time(mut anglers: ResMut<Anglers>, time: Res<Time<Real>>) {
    for line in anglers.lines.values_mut() {
        if line.is_showing_news() && line.seconds > NEWS_SECONDS {
            *line = Line::new(Phase::Waiting);
        }
        if std::mem::replace(&mut line.is_timed, true) {
            line.before = Some(line.seconds);
            line.seconds += time.delta_secs_f64();
        }
    }
}
