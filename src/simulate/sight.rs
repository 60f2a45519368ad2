//! The monsters and attacks that the bot has been told of, each with the time of the telling.

use crate::protocol::{Reply, Sighting};
use crate::rules::fight::{Hazard, MonsterId};
use crate::rules::ids::Pid;

#[derive(Default)]
pub(super) struct Sight {
    pub monsters: Vec<Seen>,
    pub attacks: Vec<Announced>,
    /// The share of its health that the bot's hero has left, and the monster that it faces.
    pub health: f32,
    pub target: Option<MonsterId>,
    /// When a monster last went.
    pub last_exit: f64,
}

pub(super) struct Seen {
    pub monster: Sighting,
    pub since: f64,
    /// When its stride was as it stands.
    moved: f64,
    pub is_fought: bool,
}

pub(super) struct Announced {
    pub monster: MonsterId,
    pub hazard: Hazard,
    pub at: f64,
}

impl Seen {
    pub fn x(&self, now: f64) -> f32 {
        let mut stride = self.monster.stride;
        stride.advance((now - self.moved).max(0.0) as f32);
        stride.x
    }
}

impl Sight {
    pub fn learn(&mut self, reply: &Reply, me: Pid, now: f64) {
        match reply {
            Reply::MonsterSeen(seen) => {
                self.monsters.retain(|it| it.monster.id != seen.monster.id);
                self.monsters.push(Seen { monster: seen.monster.clone(), since: now, moved: now, is_fought: false });
            }
            Reply::MonsterMoved(moved) => {
                self.with_id(moved.id).for_each(|it| (it.monster.stride, it.moved) = (moved.stride, now));
            }
            Reply::MonsterHit(told) => self.with_id(told.id).for_each(|it| it.monster.health = told.hit.health),
            Reply::MonsterAttacks(told) => {
                self.with_id(told.id).for_each(|it| (it.monster.stride.x, it.monster.stride.to) = (told.x, told.x));
                self.attacks.retain(|it| it.monster != told.id);
                self.attacks.extend(told.hazards.iter().map(|it| Announced {
                    monster: told.id,
                    hazard: it.clone(),
                    at: now,
                }));
            }
            Reply::MonsterGone(gone) => {
                if self.monsters.iter().any(|it| it.monster.id == gone.id && it.is_fought) {
                    self.last_exit = now;
                }
                self.monsters.retain(|it| it.monster.id != gone.id);
                self.attacks.retain(|it| it.monster != gone.id);
            }
            Reply::HeroFared(told) if told.pid == me => {
                (self.health, self.target) = (told.vitals.health, told.vitals.target);
                for it in &mut self.monsters {
                    it.is_fought = (it.is_fought && it.monster.role.is_grand())
                        || self.target == Some(it.monster.id)
                        || (it.is_fought && self.target.is_none());
                }
            }
            _ => {}
        }
    }

    fn with_id(&mut self, id: MonsterId) -> impl Iterator<Item = &mut Seen> {
        self.monsters.iter_mut().filter(move |it| it.monster.id == id)
    }
}
