//! What the bot does next. It follows a few plain habits, and knows nothing that a player could not.

mod baking;
mod errands;
mod fighting;
mod funding;
mod journeys;
mod ranks;
mod walking;

use std::collections::BTreeSet;
use std::convert::Infallible;

use rand::SeedableRng;
use rand::rngs::StdRng;

use self::errands::Errand;
use super::Trial;
use super::seat::{Played, Seat};
use crate::content::Content;
use crate::rules::ids::RoomId;
use crate::rules::movement::Body;

/// How long the bot watches its hero before it thinks again.
const WATCH_SECONDS: u32 = 5;
/// How long it takes to open a panel, read it and close it again, apart from the clicks in it.
const PANEL_SECONDS: f64 = 3.0;

pub(super) struct Bot<'a> {
    seat: &'a mut Seat,
    content: &'a Content,
    body: Body,
    /// For the unsteadiness of its hand.
    rng: StdRng,
    enhances: bool,
    /// Each with its town day.
    errands_run: BTreeSet<(u32, RoomId, Errand)>,
    /// When to look in on the bakery again.
    bakery_due: f64,
}

impl<'a> Bot<'a> {
    pub fn new(seat: &'a mut Seat, content: &'a Content, trial: Trial) -> Self {
        Self {
            seat,
            content,
            body: Body::standing(content.game.home.x),
            rng: StdRng::seed_from_u64(trial.seed),
            enhances: trial.enhanced.is_none(),
            errands_run: BTreeSet::new(),
            bakery_due: 0.0,
        }
    }

    /// Every turn of the loop takes time, so that it ends whatever a mod has made impossible.
    pub fn play(mut self) -> Played<Infallible> {
        loop {
            self.seat.wait(1.0)?;
            self.tend_bakery()?;
            self.prestige()?;
            self.spend_ranks()?;
            if !self.invest()? && !self.run_errand()? {
                self.go_fighting()?;
                self.pass_time(WATCH_SECONDS)?;
            }
        }
    }
}
