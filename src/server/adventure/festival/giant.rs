//! The giant that a full meter brings to the street.

use super::turns::only_in_a_sandbox;
use super::{Festivities, Reveller, goal};
use crate::rules::catalog::Tier;
use crate::rules::clock::TICK;
use crate::rules::festival::FestivalOrder;
use crate::server::adventure::fight::{Arena, Battle, FightEnded, Summons, Yardstick};
use crate::server::prelude::*;

const TIER: Tier = Tier::DungeonBoss;
/// It lands this far from the player who is nearest the middle of the street: in view, and on nobody's head.
const LANDING: f32 = 380.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Giant>().add_observer(note_victory).add_observer(call_in_a_sandbox);
}

#[derive(Resource, Default)]
pub(super) struct Giant {
    /// The monster, and the number of its festival.
    visit: Option<(Entity, u32)>,
    pub is_fought: bool,
    /// Seconds for which nobody has fought it.
    ignored: f64,
    is_beaten: bool,
}

pub(super) fn tend(mut giant: ResMut<Giant>, mut festivities: Festivities, mut battle: Battle) {
    let (content, on) = (battle.content.clone(), festivities.on());
    let rules = &content.festivals;
    if let Some((monster, number)) = giant.visit {
        let (fought, is_its_day) = (battle.is_fought(monster), on.as_ref().is_some_and(|on| on.number == number));
        giant.is_fought = fought == Some(true);
        giant.ignored = if giant.is_fought { 0.0 } else { giant.ignored + TICK };
        if fought.is_none() || !is_its_day || giant.ignored >= rules.giant_seconds {
            battle.send_away(monster);
            let is_beaten = std::mem::take(&mut *giant).is_beaten;
            if is_its_day {
                part(&mut festivities, is_beaten.then(|| goal(&content, &battle.outbox)));
            }
        }
        return;
    }
    let Some(on) = on.filter(|on| on.gathered >= on.goal) else { return };
    let kind = rules.kinds.get(&on.kind).map(|kind| &kind.giant).filter(|it| content.monsters.contains_key(*it));
    // The world was closed while it was here, or a mod has removed it.
    let Some(kind) = kind.filter(|_| !on.has_giant) else {
        return part(&mut festivities, kind.is_none().then_some(on.goal));
    };
    let middle = rules.stretch.0.midpoint(rules.stretch.1);
    let spots = battle.heroes.iter_many(battle.outbox.occupants(rules.room)).map(|it| it.footing.x());
    let nearest = spots.min_by(|a, b| (a - middle).abs().total_cmp(&(b - middle).abs()));
    let x = nearest.map_or(middle, |x| x + LANDING.copysign(middle - x));
    let arena = Arena { room: rules.room, party: None };
    let summons = Summons { kind: kind.clone(), tier: TIER, arena, yardstick: Yardstick::BestZone, mettle: default() };
    giant.visit = Some((battle.summon_giant(summons, x), on.number));
    festivities.edit_meter(|on| on.has_giant = true);
}

/// The meter starts again towards `fresh_goal`. Without one, the next token fills it.
fn part(festivities: &mut Festivities, fresh_goal: Option<u32>) {
    festivities.edit_meter(|on| {
        on.has_giant = false;
        (on.gathered, on.goal) = fresh_goal.map_or((on.goal.saturating_sub(1), on.goal), |goal| (0, goal));
    });
}

fn note_victory(
    ended: On<FightEnded>,
    mut revellers: Query<(&Presence, &mut Own<Reveller>)>,
    (mut giant, content, mut saves): (ResMut<Giant>, Res<ActiveContent>, ResMut<Saves>),
) {
    if let Some((_, number)) = giant.visit.filter(|_| ended.won && ended.tier == TIER)
        && let Ok((presence, mut reveller)) = revellers.get_mut(ended.player)
        && presence.room == content.festivals.room
    {
        giant.is_beaten = true;
        reveller.rewarded.insert(number);
        saves.player(ended.player);
    }
}

fn call_in_a_sandbox(
    asked: On<Asked<request::Festive>>,
    mut festivities: Festivities,
    policy: Res<Policy>,
    mut outbox: ResMut<Outbox>,
) {
    match asked.order {
        FestivalOrder::CallGiant if policy.sandbox => festivities.edit_meter(|on| on.gathered = on.goal),
        FestivalOrder::CallGiant => outbox.refuse(asked.player, only_in_a_sandbox()),
        _ => {}
    }
}
