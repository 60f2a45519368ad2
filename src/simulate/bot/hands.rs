//! Playing a fight by hand, as a fair player does: a quarter of a second late, and missing one dodge in five.

use super::Bot;
use crate::protocol::request;
use crate::rules::catalog::Room;
use crate::rules::clock::TICK;
use crate::rules::fight::{Danger, Hazard};
use crate::rules::hero::SKILL_SLOTS;
use crate::rules::movement::{ART_SCALE, GROUND, Keys, STEPS_PER_SECOND};
use crate::simulate::seat::Played;
use crate::simulate::sight::{Announced, Seen};

pub(super) const REACTION_SECONDS: f64 = 0.25;
const MISSES_ONE_IN: u64 = 5;
/// Keys change no more often than this.
const STEPS_PER_DECISION: usize = 3;
/// It takes off this far from a monster's side, in art pixels.
const TAKE_OFF: f32 = 90.0;
/// The seconds before something low arrives in which a hop clears it, and those in which it waits to make that hop.
const HOP_WINDOW: f32 = 0.3;
const WAIT_WINDOW: f32 = 0.75;
/// It mends itself below this share of its health.
const WORTH_MENDING: f32 = 0.6;
/// A monster that a friend has hurt counts as this much nearer, in art pixels.
const PULL_OF_A_FRIEND: f32 = 250.0;

impl Bot<'_, '_> {
    /// Plays one tick. Ticks end on whole tenths, so that one update of the server serves every bot.
    pub(super) async fn fight_a_moment(&mut self, room: &Room) -> Played {
        self.set_hands(true);
        self.use_a_skill(self.seat.now());
        self.play_a_moment(room, Self::choose_keys, Self::stomp).await
    }

    /// Plays one tick with the keys that `choose` wants, and has `claim` look at each step.
    pub(super) async fn play_a_moment(
        &mut self,
        room: &Room,
        choose: impl Fn(&Self, f64) -> Keys,
        mut claim: impl FnMut(&mut Self, f64),
    ) -> Played {
        let start = self.seat.now();
        let mut keys = Keys::default();
        for step in 0..(TICK * STEPS_PER_SECOND).round() as usize {
            let now = start + step as f64 / STEPS_PER_SECOND;
            keys = if step % STEPS_PER_DECISION == 0 { choose(self, now) } else { Keys { jump: false, ..keys } };
            self.step(keys, room);
            claim(self, now);
        }
        self.seat.wait_until(((start / TICK).round() + 1.0) * TICK).await
    }

    fn stomp(&mut self, now: f64) {
        let (content, sight) = (self.content, &self.seat.view.sight);
        let is_under = |it: &&Seen| {
            let hover = content.monsters.get(&it.monster.foe.monster).map_or(0.0, |kind| kind.hover);
            content.fights.build(it.monster.role).is_stomped_by(&self.body, it.x(now), hover)
        };
        if let Some(seen) = sight.monsters.iter().filter(|_| self.body.vy > 0.0 && sight.health > 0.0).find(is_under) {
            self.seat.post(request::Stomp { monster: seen.monster.id, at: self.body.wire_position() });
            self.body.bounce(&content.fights.stomp);
        }
    }

    fn noticed(&self, now: f64) -> impl Iterator<Item = &Seen> {
        self.seat.view.sight.monsters.iter().filter(move |it| now - it.since >= REACTION_SECONDS)
    }

    fn gap(&self, seen: &Seen, now: f64) -> f32 {
        (seen.x(now) - self.body.feet().0).abs() - self.content.fights.build(seen.monster.role).half_width
    }

    fn use_a_skill(&mut self, now: f64) {
        let view = &self.seat.view;
        let is_called_for = |slot: &usize| {
            let skill =
                view.hero.skill(*slot, self.content).filter(|_| view.skills_ready[*slot] + REACTION_SECONDS <= now);
            skill.is_some_and(|(_, skill)| match view.sight.health {
                0.0 => false,
                health if skill.mend > 0.0 => health < WORTH_MENDING,
                _ if skill.targets == 0 => view.sight.target.is_some(),
                _ => self.noticed(now).any(|it| self.gap(it, now) <= skill.reach),
            })
        };
        if let Some(slot) = (0..SKILL_SLOTS).find(is_called_for) {
            self.seat.post(request::UseSkill { slot: slot as u8, at: self.body.wire_position() });
            // Until the server says when, it waits as if it had just seen the skill come ready.
            self.seat.view.skills_ready[slot] = now;
        }
    }

    fn choose_keys(&self, now: f64) -> Keys {
        let (sight, (x, y)) = (&self.seat.view.sight, self.body.feet());
        let appeal = |it: &Seen| {
            let is_own_boss = it.monster.role.is_grand() && (it.monster.is_quarry || it.is_fought);
            (!is_own_boss, (self.gap(it, now) - if it.monster.health < 1.0 { PULL_OF_A_FRIEND } else { 0.0 }) as i32)
        };
        let is_ready = sight.health > 0.0 && now - sight.last_exit >= REACTION_SECONDS;
        let Some(prey) = self.noticed(now).filter(|_| is_ready).min_by_key(|it| appeal(it)) else {
            return Keys::default();
        };
        if self.body.grounded && y < GROUND {
            // Down from a platform, by whichever end it is heading for.
            return self
                .steer_to(x + 1000.0f32.copysign(if self.body.vx == 0.0 { prey.x(now) - x } else { self.body.vx }));
        }
        let attack = Keys { jump: self.body.grounded && self.gap(prey, now) <= TAKE_OFF, ..self.steer_to(prey.x(now)) };
        match self.next_threat(now) {
            None => attack,
            Some((hazard, until)) => match hazard.danger {
                Danger::Fall => self.steer_to(x + 1000.0f32.copysign(x - hazard.from.midpoint(hazard.to))),
                Danger::Sweep if self.body.grounded => Keys { down: true, ..Keys::default() },
                Danger::Sweep => self.steer_to(x + 1000.0f32.copysign(x - prey.x(now))),
                _ if until > WAIT_WINDOW => attack,
                _ => Keys { jump: self.body.grounded && until <= HOP_WINDOW, ..attack },
            },
        }
    }

    /// The soonest hazard in its way that it has noticed and will answer, and the seconds until that arrives.
    fn next_threat(&self, now: f64) -> Option<(&Hazard, f32)> {
        let (sight, x) = (&self.seat.view.sight, self.body.feet().0);
        let is_heeded = |it: &&Announced| {
            let turn = (it.at / TICK).round() as u64 / 7
                + u64::from(it.monster)
                + u64::from(it.hazard.part)
                + self.number as u64;
            now - it.at >= REACTION_SECONDS
                && !turn.is_multiple_of(MISSES_ONE_IN)
                && sight.monsters.iter().any(|seen| seen.monster.id == it.monster && seen.is_fought)
        };
        let arrivals = sight.attacks.iter().filter(is_heeded).filter_map(|it| {
            // It gives a falling thing a wide berth.
            let near = [x, x - TAKE_OFF / 2.0, x + TAKE_OFF / 2.0]
                .into_iter()
                .take(if it.hazard.danger == Danger::Fall { 3 } else { 1 });
            Some((&it.hazard, near.filter_map(|x| it.hazard.reaches(x)).next()? - (now - it.at) as f32))
        });
        arrivals.filter(|(_, until)| *until > -(TICK as f32)).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The keys that bring it over `goal` and let it stop there.
    pub(super) fn steer_to(&self, goal: f32) -> Keys {
        const STEPS_AHEAD: f32 = 16.0;
        let physics = &self.content.movement;
        let wanted = (goal / ART_SCALE - self.body.x) / STEPS_AHEAD;
        let push = wanted.clamp(-2.0 * physics.top_speed, 2.0 * physics.top_speed) - self.body.vx;
        let dead_band = physics.acceleration * STEPS_PER_DECISION as f32;
        Keys { left: push < -dead_band, right: push > dead_band, ..Keys::default() }
    }
}
