//! The festival's game. Every client works out the tokens for itself, so only the claims travel.

use super::{Festivities, Reveller, told};
use crate::rules::festival::{FestivalNews, FestivalOrder};
use crate::rules::quest::Deed;
use crate::server::adventure::fight::Battle;
use crate::server::adventure::script::Perform;
use crate::server::prelude::*;

/// How long after a touch its claim may arrive, and how far a client's time may run ahead.
const LAG_SECONDS: f64 = 1.5;
const LEAD_SECONDS: f64 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take).add_observer(show_meter);
}

fn take(
    asked: On<Asked<request::Festive>>,
    mut revellers: Query<(&Presence, &mut Own<Reveller>)>,
    (mut festivities, mut battle): (Festivities, Battle),
    (clock, mut saves): (Res<Clock>, ResMut<Saves>),
) {
    let FestivalOrder::Take { token: index, seconds } = asked.order else { return };
    let (player, content) = (asked.player, battle.content.clone());
    let rules = &content.festivals;
    // An honest client may cross the end of the festival or the start of a fight, or come back to a token that it has.
    let (Ok((presence, mut reveller)), Some(on)) = (revellers.get_mut(player), festivities.on()) else { return };
    let Some(kind) = rules.kinds.get(&on.kind) else { return };
    if reveller.taken.contains(&(on.number, index)) || battle.is_fighting_a_boss(player) {
        return;
    }
    let is_timely = (-LAG_SECONDS..=LEAD_SECONDS).contains(&(seconds - on.seconds));
    let token = rules.token(&on, index, seconds).filter(|token| token.is_ripe && is_timely);
    let is_there = presence.room == rules.room && battle.judge.may_earn(player);
    if !token.is_some_and(|it| is_there && battle.judge.stands_at(player, it.at.0, &content.movement, clock.seconds)) {
        return battle.outbox.refuse(player, Refusal::new("festival-missed", "That one got away."));
    }
    let oldest = ((on.seconds - LAG_SECONDS - kind.game.seconds) / kind.game.every) as u32;
    reveller.taken.retain(|taken| *taken >= (on.number, oldest));
    reveller.taken.insert((on.number, index));
    saves.player(player);
    festivities.edit_meter(|on| on.gathered = on.gathered.saturating_add(1).min(on.goal));
    battle.commands.perform(player, kind.game.effects.clone());
    battle.commands.announce(player, Deed::GatheredToken);
}

fn show_meter(
    entered: On<Entered<arrival::Extension>>,
    festivities: Festivities,
    content: Res<ActiveContent>,
    mut outbox: ResMut<Outbox>,
) {
    if let Some(on) = festivities.on().filter(|_| entered.room == content.festivals.room) {
        outbox.to(entered.player, told(FestivalNews::On(Some(on))));
    }
}
