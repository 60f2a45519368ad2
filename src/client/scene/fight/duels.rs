//! Fights on a first-release server, which tells only of the player's own. They are retold as this version's messages.

use super::Monster;
use super::monsters::with_id;
use crate::client::model::per_session;
use crate::client::prelude::*;
use crate::client::scene::{Avatar, Figure, Mover};
use crate::protocol::{FightResult, Hit, HitKind, Sighting, Vitals};
use crate::rules::fight::{Blow, Fight, MonsterId, Role, Stride};

const ENTRANCE_DISTANCE: f32 = 380.0;
/// The monster keeps this near the slime, wherever that has hopped off to.
const STAND_OFF: f32 = 80.0;
const FOLLOW_SPEED: f32 = 320.0;

pub(super) fn plugin(app: &mut App) {
    per_session::<Duel>(app)
        .add_observer(begin)
        .add_observer(strike)
        .add_observer(end)
        .add_systems(Update, follow.in_set(ClientSystems::Decide));
}

#[derive(Resource, Default)]
struct Duel {
    id: MonsterId,
    fight: Option<Fight>,
}

impl Duel {
    fn fared(&self, me: &Me, damage: Option<u64>) -> Told<reply::HeroFared> {
        let health =
            self.fight.as_ref().map_or(1.0, |fight| fight.hero_health as f32 / fight.hero_full_health.max(1) as f32);
        let target = self.fight.as_ref().map(|_| self.id);
        let vitals = Vitals { health, healing: 0.0, target, calling: String::new(), has_stormbreaker: false };
        Told(reply::HeroFared { pid: me.pid, vitals, damage })
    }
}

fn begin(
    started: On<Told<reply::DuelStarted>>,
    avatar: Single<(&Mover, &Figure), With<Avatar>>,
    (session, me, mut duel): (If<Res<Session>>, Res<Me>, ResMut<Duel>),
    mut commands: Commands,
) {
    if session.is_newer_world() {
        return;
    }
    let ((mover, figure), foe) = (*avatar, started.duel.foe.clone());
    *duel = Duel { id: duel.id.wrapping_add(1), fight: Some(started.duel.clone()) };
    let stride = Stride::still(mover.feet().x + if figure.faces_left { -ENTRANCE_DISTANCE } else { ENTRANCE_DISTANCE });
    let (id, role) = (duel.id, Role::of(foe.tier));
    let monster = Sighting { id, role, foe, stride, health: 1.0, is_enraged: false, is_new: true, is_quarry: true };
    commands.trigger(Told(reply::MonsterSeen { monster }));
    commands.trigger(duel.fared(&me, None));
}

fn strike(
    struck: On<Told<reply::Struck>>,
    mut monsters: Query<&mut Monster>,
    (me, mut duel): (Res<Me>, ResMut<Duel>),
    mut commands: Commands,
) {
    let Duel { id, fight: Some(fight) } = &mut *duel else { return };
    let (kind, damage, times) = match struck.blow {
        Blow::Dealt { damage, crit, twice } => (HitKind::Blow { crit, twice }, damage, 1 + u64::from(twice)),
        Blow::Taken { reflected, .. } => (HitKind::Reflected, reflected, 1),
    };
    fight.foe_health = fight.foe_health.saturating_sub(damage.saturating_mul(times));
    if damage > 0 || kind != HitKind::Reflected {
        let hit = Hit { by: me.pid, kind, damage, health: fight.foe_health as f32 / fight.foe.health.max(1) as f32 };
        commands.trigger(Told(reply::MonsterHit { id: *id, hit }));
    }
    if let Blow::Taken { damage, .. } = struck.blow {
        fight.hero_health = fight.hero_health.saturating_sub(damage);
        with_id(&mut monsters, *id).into_iter().for_each(|mut monster| monster.blows = vec![0.0]);
        commands.trigger(duel.fared(&me, Some(damage)));
    }
}

fn end(ended: On<Told<reply::DuelEnded>>, (me, mut duel): (Res<Me>, ResMut<Duel>), mut commands: Commands) {
    if duel.fight.take().is_none() {
        return;
    }
    let is_beaten = matches!(ended.result, FightResult::Won { .. });
    commands.trigger(Told(reply::MonsterGone { id: duel.id, is_beaten }));
    if let FightResult::Won { xp, points } = ended.result {
        commands.trigger(Told(reply::Paid { id: duel.id, xp, points }));
    }
    commands.trigger(duel.fared(&me, None));
}

fn follow(
    mut monsters: Query<&mut Monster>,
    mover: Single<&Mover, With<Avatar>>,
    (duel, content): (Res<Duel>, Res<ActiveContent>),
) {
    if let Some(mut monster) = with_id(&mut monsters, duel.id).filter(|_| duel.fight.is_some()) {
        let (x, near) = (mover.feet().x, monster.build(&content).half_width + STAND_OFF);
        let stride = &mut monster.seen.stride;
        (stride.to, stride.speed) = (stride.x.clamp(x - near, x + near), FOLLOW_SPEED);
    }
}
