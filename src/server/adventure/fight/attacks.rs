//! What monsters do to heroes: announcing an attack, and judging who it hits.

use super::fighter::State;
use super::{Battle, Summons};
use crate::protocol::HitKind;
use crate::rules::catalog::Tier;
use crate::rules::chance::Chance;
use crate::rules::clock::TICK;
use crate::rules::fight::{ATTACKS_OF_THE_IMMUNE, Blow, Danger, Plan, Posture, Stride};
use crate::server::prelude::*;

const STEP: f32 = TICK as f32;
/// Less than a step, and more than its sums are ever out by.
const ROUNDING: f32 = 1e-3;
/// A hero that is in the way is hit only if it stays so for this long, which its dodge may need to get here.
const GRACE_SECONDS: f32 = 0.2;
/// Something that travels is still on a hero this long after its front, or one could run through it between two ticks.
const THICKNESS_SECONDS: f32 = 0.25;
/// An ordinary monster saves its attack while a hero at the keys is further off, in art pixels.
const WORTH_ATTACKING: f32 = 240.0;
/// How far to the side of a boss its helpers appear.
const HELPER_SPACING: f32 = 130.0;

pub(super) struct Underway {
    plan: Plan,
    /// Seconds since it was announced.
    elapsed: f32,
    /// Each hero and part that has had its verdict.
    settled: Vec<(Entity, u8)>,
    /// Each hero that a hazard has caught, that hazard's index, and when.
    caught: Vec<(Entity, usize, f32)>,
}

impl Underway {
    fn has_just_passed(&self, seconds: f32) -> bool {
        (0.0..STEP).contains(&(self.elapsed + ROUNDING - seconds))
    }

    fn is_over(&self) -> bool {
        self.caught.is_empty() && self.elapsed > self.plan.seconds() + STEP
    }

    /// How many parts hit a hero now. One that is left alone takes them all.
    fn judge(&mut self, player: Entity, slime: Posture, is_by_hand: bool) -> usize {
        let (mut hits, now) = (0, self.elapsed + ROUNDING);
        for (index, hazard) in self.plan.hazards.iter().enumerate() {
            if self.settled.contains(&(player, hazard.part)) {
                continue;
            }
            let caught = self.caught.iter().find(|it| (it.0, it.1) == (player, index)).map(|it| it.2);
            let thickness = if hazard.speed.is_some() { THICKNESS_SECONDS } else { STEP };
            let is_here = hazard.reaches(slime.x).is_some_and(|at| (0.0..thickness).contains(&(now - at)));
            let is_hit = match caught {
                _ if !is_by_hand => {
                    let part = self.plan.hazards.iter().filter(|other| other.part == hazard.part);
                    (now >= part.filter_map(|it| it.reaches(slime.x)).next().unwrap_or(hazard.at)).then_some(true)
                }
                None if !is_here => None,
                _ if hazard.misses(slime) => Some(false),
                Some(since) => (now - since >= GRACE_SECONDS).then_some(true),
                None => {
                    self.caught.push((player, index, self.elapsed));
                    None
                }
            };
            if let Some(is_hit) = is_hit {
                self.settled.push((player, hazard.part));
                hits += usize::from(is_hit);
            }
        }
        let (hazards, settled) = (&self.plan.hazards, &self.settled);
        self.caught.retain(|(who, index, _)| !settled.contains(&(*who, hazards[*index].part)));
        hits
    }
}

impl Battle<'_, '_> {
    /// Lets a tick pass for a monster's attacks on `foes`.
    pub(super) fn wage_attacks(&mut self, entity: Entity, foes: &[Entity]) {
        let Ok(mut monster) = self.monsters.get_mut(entity) else { return };
        let interval = foes.first().and_then(|first| monster.watcher(*first)).map(|it| it.foe.seconds);
        monster.wait = interval.map(|interval| monster.wait.unwrap_or(interval) - TICK);
        match (monster.attack.take(), interval) {
            (Some(attack), _) => self.carry_on(entity, attack, foes),
            (None, Some(interval)) if monster.pause == 0.0 => self.announce(entity, interval, foes),
            _ => {}
        }
    }

    fn announce(&mut self, entity: Entity, interval: f64, foes: &[Entity]) {
        let Ok(monster) = self.monsters.get(entity) else { return };
        let (rules, x) = (&self.content.fights, monster.stride.x);
        let kind = self.content.monsters.get(&monster.is.kind);
        let attack = kind.and_then(|kind| rules.attack_of(kind, monster.role, monster.is_enraged, monster.turn));
        let Some(attack) = attack.and_then(|id| self.content.attacks.get(id)) else { return };
        if monster.wait.is_none_or(|wait| wait > f64::from(attack.warning + ROUNDING)) {
            return;
        }
        let heroes = || self.heroes.iter_many(foes);
        let is_near = |x| self.gap(x, monster) <= WORTH_ATTACKING;
        if !monster.role.is_grand() && !heroes().any(|it| !it.fighter.is_by_hand || is_near(it.footing.x())) {
            return;
        }
        // Each hero is aimed at in turn.
        let mut spots: Vec<f32> = heroes().map(|it| it.footing.x()).collect();
        spots.rotate_left(monster.turn % foes.len());
        let width = self.width(monster.is.arena);
        let plan = attack.plan(x, &spots, width, &mut self.dice.rng);
        let Ok(mut monster) = self.monsters.get_mut(entity) else { return };
        let haste = if monster.is_enraged { rules.enraged_haste } else { 1.0 };
        monster.wait = Some(f64::from(attack.warning) + interval / haste);
        (monster.stride, monster.turn) = (Stride { to: x, ..monster.stride }, monster.turn + 1);
        let news = reply::MonsterAttacks { id: monster.id, x, hazards: plan.hazards.clone(), warning: attack.warning };
        self.outbox.to_each(monster.audience(), news);
        monster.attack = Some(Underway { plan, elapsed: 0.0, settled: Vec::new(), caught: Vec::new() });
    }

    fn carry_on(&mut self, entity: Entity, mut attack: Underway, foes: &[Entity]) {
        attack.elapsed += STEP;
        attack.caught.retain(|(player, ..)| foes.contains(player));
        for &player in foes {
            let Ok(it) = self.heroes.get(player) else { continue };
            for _ in 0..attack.judge(player, it.footing.posture(), it.fighter.is_by_hand) {
                self.hurt(player, entity, attack.plan.power);
            }
        }
        for (_, count) in attack.plan.calls.iter().filter(|(at, _)| attack.has_just_passed(*at)) {
            self.call_helpers(entity, *count);
        }
        let Ok(mut monster) = self.monsters.get_mut(entity) else { return };
        let starting =
            attack.plan.hazards.iter().find(|it| it.danger == Danger::Charge && attack.has_just_passed(it.at));
        if let Some((to, speed)) = starting.and_then(|charge| Some((charge.to, charge.speed?))) {
            monster.head_for(to, speed, &mut self.outbox);
        }
        monster.attack = Some(attack).filter(|attack| !attack.is_over());
        if monster.attack.is_none() && !monster.is_pierced && monster.turn >= ATTACKS_OF_THE_IMMUNE as usize {
            let hopeless = foes.iter().filter(|foe| monster.watcher(**foe).is_some_and(|it| it.foe.immune));
            hopeless.copied().collect::<Vec<_>>().into_iter().for_each(|player| self.lose(player));
        }
    }

    fn hurt(&mut self, player: Entity, entity: Entity, power: f64) {
        let (Ok(mut it), Ok(monster)) = (self.heroes.get_mut(player), self.monsters.get(entity)) else { return };
        let Some(watcher) = monster.watcher(player).filter(|_| it.fighter.is_up() && monster.health > 0.0) else {
            return;
        };
        let (damage, reflected) = watcher.foe.sting(it.sheet, power * (1.0 - it.fighter.guard.share()));
        let full = it.sheet.health.max(1.0);
        it.fighter.wounds += damage as f64 / full;
        if (1.0 - it.fighter.wounds) * full < 0.5 {
            (it.fighter.wounds, it.fighter.state) = (1.0, State::Popped(self.content.fights.popped_seconds));
        }
        self.outbox.to(player, reply::Struck { blow: Blow::Taken { damage, reflected } });
        self.tell_vitals(player, Some(entity), Some(damage));
        if reflected > 0 {
            self.wound(player, entity, HitKind::Reflected, reflected);
        }
    }

    /// They are of the kinds that roam the boss's zone or dungeon.
    fn call_helpers(&mut self, leader: Entity, count: u8) {
        let Some(boss) = self.monsters.get(leader).ok().filter(|it| it.health > 0.0 && it.leader.is_none()) else {
            return;
        };
        let (content, is, x) = (self.content.clone(), boss.is.clone(), boss.stride.x);
        let zones = content.zones.values().filter(|zone| zone.boss == is.kind).map(|zone| &zone.monsters[..]);
        let dungeons = content.dungeons.values().filter(|it| it.boss == is.kind).map(|it| &it.monsters[..]);
        let kinds = zones.chain(dungeons).next().unwrap_or(std::slice::from_ref(&is.kind));
        for place in 0..count {
            let Some(kind) = self.dice.rng.one_of(kinds).cloned() else { return };
            let side = f32::from(place / 2 + 1) * if place % 2 == 0 { -HELPER_SPACING } else { HELPER_SPACING };
            let helper =
                Summons { kind, tier: Tier::Ordinary, mettle: is.mettle.times(content.fights.helper), ..is.clone() };
            self.spawn(helper, x + side, None, Some(leader));
        }
    }
}
