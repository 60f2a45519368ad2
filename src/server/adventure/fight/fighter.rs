//! A hero's side of its fights: its health, its hands, and which monster it faces.

use super::Battle;
use crate::protocol::{FightResult, Vitals};
use crate::rules::catalog::Tier;
use crate::rules::clock::TICK;
use crate::rules::fight::{Combo, Fight};
use crate::rules::hero::{SKILL_SLOTS, Spell};
use crate::server::prelude::*;

/// A hero at the keys takes a boss on from this far, in art pixels.
const BOSS_NOTICE: f32 = 380.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|asked: On<Asked<request::Hands>>, mut fighters: Query<&mut Fighter>| {
        if let Ok(mut fighter) = fighters.get_mut(asked.player) {
            fighter.is_by_hand = asked.are_on;
        }
    });
}

#[derive(Component, Default)]
pub(in crate::server::adventure) struct Fighter {
    pub(super) state: State,
    /// The share of its health that it has lost.
    pub(super) wounds: f64,
    /// In a dungeon that is walked, wounds do not heal by themselves.
    pub keeps_wounds: bool,
    /// Left alone, it fights at any distance and dodges nothing.
    pub is_by_hand: bool,
    pub(super) sight: Vec<Entity>,
    /// Those in sight that have come for it. They are counted in every tick, so they are not looked up.
    pub(super) quarry: Vec<(Entity, Tier)>,
    pub(super) target: Option<Entity>,
    /// Seconds until its next blow, and until it would seek a fight by itself.
    pub(super) swing: f64,
    pub(super) rest: f64,
    pub(super) combo: Combo,
    /// Seconds until each skill is ready; below 0, the seconds of fighting for which it has been.
    pub(super) cooldowns: [f64; SKILL_SLOTS],
    pub(super) guard: Spell,
    pub(super) cheer: Spell,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) enum State {
    /// It has just logged in, and owes a whole rest, or logging in again would be the quickest way to heal.
    #[default]
    Arriving,
    /// It is out of all fights for so many more seconds, and then whole.
    Recovering(f64),
    Up,
    /// Its friends fight on, and it gets up in so many seconds.
    Popped(f64),
}

impl Fighter {
    pub fn is_up(&self) -> bool {
        self.state == State::Up
    }

    /// How many monsters of that tier have come for it.
    pub fn quarry(&self, tier: Tier) -> usize {
        self.quarry.iter().filter(|(_, theirs)| *theirs == tier).count()
    }

    pub fn is_rested(&self) -> bool {
        self.is_up() && self.target.is_none() && self.rest < 1e-9
    }
}

pub(super) fn seek(mut battle: Battle, mut players: Local<Vec<Entity>>) {
    battle.list_heroes(&mut players);
    for &player in &players {
        let Some(it) = battle.heroes.get(player).ok().filter(|it| it.can_fight() && !it.fighter.sight.is_empty())
        else {
            continue;
        };
        if it.fighter.is_by_hand {
            battle.face_what_is_near(player);
        } else if it.fighter.is_rested() {
            let x = it.footing.x();
            let quarry = battle.seen_by(player).filter(|(.., watcher)| watcher.is_quarry || watcher.took_part);
            let next =
                quarry.min_by_key(|(_, monster, _)| (!monster.role.is_grand(), (monster.stride.x - x).abs() as u32));
            if let Some((monster, ..)) = next {
                battle.engage(player, monster);
            }
        }
    }
}

impl Battle<'_, '_> {
    /// The art pixels from a hero to a monster's side.
    pub(super) fn gap(&self, x: f32, monster: &super::Monster) -> f32 {
        (monster.stride.x - x).abs() - self.content.fights.build(monster.role).half_width
    }

    /// A hero at the keys faces what it can reach. Failing that, it keeps to a boss, or to its fight until it walks off.
    fn face_what_is_near(&mut self, player: Entity) {
        let Ok(it) = self.heroes.get(player) else { return };
        // Whoever only walks past a giant is left in peace.
        if self.is_street(it.arena()) && !self.is_fighting_a_boss(player) {
            return;
        }
        let (x, target, reach) = (it.footing.x(), it.fighter.target, it.hero.calling(&self.content).1.reach);
        let choices = self.seen_by(player).filter_map(|(entity, monster, watcher)| {
            let (gap, is_target) = (self.gap(x, monster), target == Some(entity));
            let is_own_boss =
                monster.role.is_grand() && (watcher.took_part || (watcher.is_quarry && gap <= BOSS_NOTICE));
            let is_held = is_target && gap <= self.content.fights.leash;
            (gap <= reach || is_own_boss || is_held)
                .then_some(((gap > reach, !is_target, !is_own_boss, gap as i32), entity))
        });
        match choices.min_by_key(|(rank, _)| *rank) {
            Some((_, monster)) => self.engage(player, monster),
            None => self.disengage(player, FightResult::Abandoned),
        }
    }

    pub(super) fn engage(&mut self, player: Entity, monster: Entity) {
        if self.heroes.get(player).is_ok_and(|it| it.fighter.target == Some(monster)) {
            return;
        }
        let (Ok(mut it), Ok(mut target)) = (self.heroes.get_mut(player), self.monsters.get_mut(monster)) else {
            return;
        };
        let Some(watcher) = target.watcher_mut(player) else { return };
        watcher.took_part = true;
        if it.fighter.target.replace(monster).is_some() {
            self.outbox.to(player, reply::DuelEnded { result: FightResult::Abandoned });
        }
        if !it.fighter.is_by_hand {
            it.fighter.swing = it.sheet.attack_seconds;
        }
        self.tell_fight(player);
        self.tell_vitals(player, None, None);
    }

    pub(super) fn disengage(&mut self, player: Entity, result: FightResult) {
        let Ok(mut it) = self.heroes.get_mut(player) else { return };
        let Some(monster) = it.fighter.target.take() else { return };
        it.fighter.rest = it.sheet.heal_seconds;
        self.outbox.to(player, reply::DuelEnded { result });
        self.tell_vitals(player, Some(monster), None);
    }

    /// Lets a tick pass for a hero's health and its rest.
    pub(super) fn recover(&mut self, player: Entity) {
        let Ok(mut it) = self.heroes.get_mut(player) else { return };
        let (fighter, heal_seconds) = (&mut *it.fighter, it.sheet.heal_seconds);
        fighter.rest = (fighter.rest - TICK).max(0.0);
        match &mut fighter.state {
            State::Up if fighter.target.is_some() || fighter.keeps_wounds => {}
            State::Up if fighter.rest < 1e-9 => fighter.wounds = 0.0,
            State::Up => fighter.wounds = (fighter.wounds - TICK / heal_seconds).max(0.0),
            State::Arriving => fighter.state = State::Recovering(heal_seconds - TICK),
            State::Recovering(left) if *left > TICK + 1e-9 => *left -= TICK,
            State::Recovering(_) => self.mend(player, 100.0),
            State::Popped(left) => {
                *left -= TICK;
                self.await_help(player);
            }
        }
    }

    /// Gives back a percentage of a hero's health, and gets it up if it is down.
    pub fn mend(&mut self, player: Entity, percent: f64) {
        let Ok(mut it) = self.heroes.get_mut(player) else { return };
        it.fighter.wounds = (it.fighter.wounds - percent / 100.0).max(0.0);
        if it.fighter.wounds < 1.0 && std::mem::replace(&mut it.fighter.state, State::Up) != State::Up {
            self.tell_fight(player);
        }
        self.tell_vitals(player, None, None);
    }

    /// Tells a hero how its own fight stands, which is all that version 1 of the extension shows.
    fn tell_fight(&mut self, player: Entity) {
        let Ok(it) = self.heroes.get(player) else { return };
        let Some(monster) = it.fighter.target.and_then(|target| self.monsters.get(target).ok()) else { return };
        let Some(foe) = monster.watcher(player).map(|watcher| watcher.foe.clone()) else { return };
        let (full, part) =
            ((it.sheet.health as u64).max(1), |full: u64, share: f64| (full as f64 * share).ceil() as u64);
        let (foe_health, hero_health) = (part(foe.health, monster.health), part(full, 1.0 - it.fighter.wounds));
        self.outbox
            .to(player, reply::DuelStarted { duel: Fight { foe, foe_health, hero_health, hero_full_health: full } });
    }

    /// A hero, and whoever sees the monster that it faces, or else `former`.
    pub(super) fn onlookers(&self, player: Entity, former: Option<Entity>) -> Vec<Entity> {
        let target = self.heroes.get(player).ok().and_then(|it| it.fighter.target).or(former);
        let audience =
            target.and_then(|target| self.monsters.get(target).ok()).into_iter().flat_map(|it| it.audience());
        audience.filter(|other| *other != player).chain([player]).collect()
    }

    pub fn tell_vitals(&mut self, player: Entity, former: Option<Entity>, damage: Option<u64>) {
        let Ok(it) = self.heroes.get(player) else { return };
        let heals = it.fighter.is_up() && it.fighter.target.is_none() && !it.fighter.keeps_wounds;
        let vitals = Vitals {
            health: (1.0 - it.fighter.wounds) as f32,
            healing: if heals { 1.0 / it.sheet.heal_seconds.max(TICK) as f32 } else { 0.0 },
            target: it.fighter.target.and_then(|target| self.monsters.get(target).ok()).map(|it| it.id),
            calling: it.hero.calling(&self.content).0.clone(),
            has_stormbreaker: it.hero.stormbreaker,
        };
        let (pid, onlookers) = (it.player.pid, self.onlookers(player, former));
        self.outbox.to_each(onlookers, reply::HeroFared { pid, vitals, damage });
    }
}
