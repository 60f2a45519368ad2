//! Beginning and ending festivals, one after another. Their time passes only while somebody is there to enjoy it.

use bevy::ecs::system::SystemParam;

use super::giant::Giant;
use super::parcels::{self, Past};
use super::pool::{self, Backing};
use super::{FESTIVALS, Festivities, goal, told};
use crate::rules::clock::TICK;
use crate::rules::festival::{FestivalNews, FestivalOrder, Underway};
use crate::server::adventure::script::FestivalOn;
use crate::server::engine::login::Greeted;
use crate::server::prelude::*;

/// A festival's time is saved this often, and told to the clients, which run it on by themselves.
const SETTLE_SECONDS: f64 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_in_a_sandbox).add_observer(
        |greeted: On<Greeted>, festivities: Festivities, mut outbox: ResMut<Outbox>| {
            if let Some(on) = festivities.on() {
                outbox.to(greeted.player, told(FestivalNews::On(Some(on))));
            }
        },
    );
}

#[derive(SystemParam)]
pub(super) struct Turns<'w> {
    festivities: Festivities<'w>,
    backing: ResMut<'w, Saved<Backing>>,
    past: ResMut<'w, Saved<Past>>,
    accounts: Res<'w, Accounts>,
    content: Res<'w, ActiveContent>,
    outbox: ResMut<'w, Outbox>,
}

impl Turns<'_> {
    fn begin(&mut self, kind: String) {
        let (number, goal) = (self.festivities.calendar().begun, goal(&self.content, &self.outbox));
        let on = Underway { number, kind: kind.clone(), goal, ..default() };
        self.festivities.edit(|calendar| (calendar.begun, calendar.on) = (number + 1, Some(on)));
        self.festivities.unsettled.has_pool_moved = true;
        let (top, others) = pool::backers(number, &self.backing, &self.accounts);
        self.backing.retain(|(backed, _), _| *backed > number);
        self.tell();
        let backers = top.into_iter().map(|backer| backer.name).collect();
        self.outbox.to_everyone(None, told(FestivalNews::Began { kind, backers, others }));
    }

    fn end(&mut self) {
        let Some(on) = self.festivities.on() else { return };
        self.festivities.edit(|calendar| calendar.on = None);
        parcels::keep(&on, &mut self.past, &self.accounts, &self.content.festivals);
        self.tell();
        self.outbox.to_everyone(None, told(FestivalNews::Ended { kind: on.kind }));
    }

    fn tell(&mut self) {
        self.outbox.to_everyone(None, told(FestivalNews::On(self.festivities.on())));
    }
}

pub(super) fn pass_time(mut turns: Turns, players: Query<Entity, With<Player>>, giant: Res<Giant>) {
    let (content, calendar) = (turns.content.clone(), turns.festivities.calendar());
    let rules = &content.festivals;
    let number = calendar.on.as_ref().map_or(calendar.begun, |on| on.number);
    let is_attended = || players.iter().any(|player| turns.outbox.version(player) >= FESTIVALS);
    let Some((due, _)) = rules.kind_of(number).filter(|_| number < calendar.funded && is_attended()) else { return };
    let overtime = if giant.is_fought { rules.giant_seconds } else { 0.0 };
    match calendar.on {
        None => turns.begin(due.clone()),
        Some(on) if on.seconds >= content.festival_seconds() + overtime => turns.end(),
        // Its mod has been removed, but it has been paid for.
        Some(on) if !rules.kinds.contains_key(&on.kind) => {
            turns.festivities.edit_meter(|on| on.kind.clone_from(due));
            turns.tell();
        }
        Some(_) => {
            turns.festivities.unsettled.seconds += TICK;
            if turns.festivities.unsettled.seconds >= SETTLE_SECONDS {
                turns.festivities.edit(|_| {});
                turns.tell();
            }
        }
    }
}

/// Tells the street of the meter, once for all the tokens of a tick, and the language which festival is on.
pub(super) fn report(mut turns: Turns, mut known: ResMut<FestivalOn>) {
    let on = turns.festivities.on();
    let kind = on.as_ref().map(|on| &on.kind).filter(|kind| turns.content.festivals.kinds.contains_key(*kind));
    if known.0.as_ref() != kind {
        known.0 = kind.cloned();
    }
    if std::mem::take(&mut turns.festivities.unsettled.has_meter_moved) {
        turns.outbox.to_room(turns.content.festivals.room, None, told(FestivalNews::On(on)));
    }
}

fn begin_in_a_sandbox(asked: On<Asked<request::Festive>>, mut turns: Turns, policy: Res<Policy>) {
    let FestivalOrder::Begin { kind } = &asked.order else { return };
    if !policy.sandbox {
        return turns.outbox.refuse(asked.player, only_in_a_sandbox());
    }
    let (rules, begun) = (&turns.content.festivals, turns.festivities.calendar().begun);
    let chosen = kind.as_ref().map_or_else(|| rules.kind_of(begun), |kind| rules.kinds.get_key_value(kind));
    let Some(kind) = chosen.map(|(id, _)| id.clone()) else {
        return turns.outbox.refuse(asked.player, Refusal::new("festival-unknown", "There is no such festival."));
    };
    turns.end();
    turns.festivities.edit(|calendar| {
        if calendar.funded == begun {
            (calendar.funded, calendar.paid) = (begun + 1, 0);
        }
    });
    turns.begin(kind);
}

pub(super) fn only_in_a_sandbox() -> Refusal {
    Refusal::new("festival-sandbox", "That works only in the sandbox.")
}
