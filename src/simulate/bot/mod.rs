//! What the bot does next. It follows a few plain habits, and knows nothing that a player could not.

mod baking;
mod errands;
mod expeditions;
mod festivals;
mod fighting;
mod funding;
mod gardening;
mod goods;
mod hands;
mod journeys;
mod neighbours;
mod pastimes;
mod ranks;
mod walking;
mod wishes;

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;

use rand::SeedableRng;
use rand::rngs::StdRng;

use self::errands::{Errand, Retry};
use super::seat::{Played, Seat};
use super::{Stint, Style, Trial};
use crate::content::Content;
use crate::protocol::request;
use crate::rules::ids::RoomId;
use crate::rules::movement::{Body, Keys};

/// How long it takes to open a panel, read it and close it again, apart from the clicks in it.
const PANEL_SECONDS: f64 = 3.0;

pub(super) struct Bot<'a, 't> {
    seat: &'a mut Seat<'t>,
    content: &'a Content,
    /// Which of the players it is, from 0.
    number: usize,
    style: Style,
    body: Body,
    /// Those of its last step.
    keys: Keys,
    has_hands_on: bool,
    /// For the unsteadiness of its hand.
    rng: StdRng,
    enhances: bool,
    /// Each with its town day.
    errands_run: BTreeSet<(u32, RoomId, Errand<'a>)>,
    retries: BTreeMap<(RoomId, Errand<'a>), Retry>,
    /// The number of the last festival that it went to.
    festival_seen: Option<u32>,
    /// What it ends with, and from when.
    stint: Option<(Stint, f64)>,
    /// When to look in on the bakery again.
    bakery_due: f64,
}

impl<'a, 't> Bot<'a, 't> {
    pub fn new(seat: &'a mut Seat<'t>, content: &'a Content, number: usize, trial: Trial) -> Self {
        Self {
            seat,
            content,
            body: Body::standing(content.game.home.x),
            number,
            style: trial.style,
            keys: Keys::default(),
            has_hands_on: false,
            rng: StdRng::seed_from_u64(trial.seed.wrapping_add(number as u64)),
            enhances: trial.enhanced.is_none(),
            errands_run: BTreeSet::new(),
            retries: BTreeMap::new(),
            festival_seen: None,
            stint: trial.stint.map(|stint| (stint, trial.seconds())),
            bakery_due: 0.0,
        }
    }

    /// Every turn of the loop takes time, so that it ends whatever a mod has made impossible.
    pub async fn play(mut self) -> Played<Infallible> {
        // Friends take one calling each.
        if let Some((calling, _)) = self.content.callings.get_index(self.number % self.content.callings.len()) {
            self.seat.post(request::ChooseCalling { calling: calling.clone() });
        }
        loop {
            self.seat.wait(1.0).await?;
            if let Some((stint, _)) = self.stint.filter(|(_, from)| *from <= self.seat.now()) {
                return self.end_with(stint).await;
            }
            self.tend_bakery().await?;
            self.prestige().await?;
            self.take_perk().await?;
            self.spend_ranks().await?;
            self.tidy_bag().await?;
            if !self.invest().await? && !self.run_errand().await? {
                self.go_fighting().await?;
            }
        }
    }
}
