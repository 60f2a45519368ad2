//! Which monsters each player is told about: its own quarry, and the nearest few besides.

use rand::Rng;

use super::monster::{Monster, Summons, Watcher, Yardstick};
use super::{Battle, CombatantItem};
use crate::protocol::{FightResult, Sighting};
use crate::rules::catalog::{Catalog, Tier};
use crate::rules::fight::{Foe, Role};
use crate::rules::hero::Hero;
use crate::server::engine::clock::Ticker;
use crate::server::prelude::*;

const MOST_IN_SIGHT: usize = 10;
/// Art pixels within which a monster comes into sight, and beyond which it leaves it.
const NEAR: f32 = 1000.0;
const FAR: f32 = 1300.0;
const LOOK_SECONDS: f64 = 0.5;
/// The version of the extension that knows of monsters in the room. An older client has only its own fights.
const SHARED_FIGHTS: u16 = 2;

impl Summons {
    fn foe_for(&self, hero: &Hero, is_quarry: bool, catalog: &Catalog, rng: &mut impl Rng) -> Foe {
        let (here, best) = (catalog.zone_in(self.arena.room), hero.best_zone(catalog));
        let reached = |(id, zone)| (zone, hero.progress(id as &String, zone).area);
        let stage = match self.yardstick {
            Yardstick::Field => reached(here.filter(|_| is_quarry).unwrap_or(best)),
            Yardstick::BestZone => (best.1, 0),
            Yardstick::Summit => {
                catalog.summit().map_or(reached(best), |(_, zone)| (zone, zone.areas.saturating_sub(1)))
            }
        };
        let is_last_boss = self.tier == Tier::ZoneBoss && here.is_some_and(|(_, zone)| zone.last);
        let mettle = catalog.monsters.get(&self.kind).map_or(self.mettle, |own| self.mettle.times(own.mettle));
        let foe = Foe::roll((&self.kind, self.tier, mettle), stage, &catalog.hero, rng);
        Foe { immune: is_last_boss && !hero.stormbreaker, ..foe }
    }
}

/// Shows a monster to a hero, or shows it afresh as its quarry.
fn show(
    (entity, monster): (Entity, &mut Monster),
    to: &mut CombatantItem,
    (is_quarry, is_new): (bool, bool),
    (catalog, rng, outbox): (&Catalog, &mut impl Rng, &mut Outbox),
) {
    let foe = monster.is.foe_for(to.hero, is_quarry, catalog, rng);
    let sighting = Sighting {
        id: monster.id,
        role: monster.role,
        foe: foe.clone(),
        stride: monster.stride,
        health: monster.health as f32,
        is_enraged: monster.is_enraged,
        is_new,
        is_quarry,
    };
    outbox.to_each([to.entity], reply::MonsterSeen { monster: sighting });
    to.fighter.quarry.retain(|(other, _)| *other != entity);
    to.fighter.quarry.extend(is_quarry.then_some((entity, monster.is.tier)));
    if let Some(watcher) = monster.watcher_mut(to.entity) {
        (watcher.foe, watcher.is_quarry) = (foe, is_quarry);
    } else {
        monster.watchers.push(Watcher { player: to.entity, foe, is_quarry, took_part: false });
        to.fighter.sight.push(entity);
    }
}

impl Monster {
    /// Every member of a party hunts whatever guards its hall.
    fn is_partys_quarry(&self) -> bool {
        self.is.arena.party.is_some() && self.leader.is_none()
    }
}

impl Battle<'_, '_> {
    fn is_onlooker(&self, player: Entity) -> bool {
        self.outbox.version(player) >= SHARED_FIGHTS && self.judge.may_earn(player)
    }

    /// Shows a new monster to those around it.
    pub(super) fn introduce(&mut self, entity: Entity, monster: &mut Monster, quarry_of: Option<Entity>) {
        for player in self.outbox.occupants(monster.is.arena.room).to_vec() {
            let Some(it) = self.heroes.get(player).ok().filter(|it| it.arena() == monster.is.arena) else { continue };
            let is_quarry = quarry_of == Some(player) || monster.is_partys_quarry();
            let has_room = it.fighter.sight.len() < MOST_IN_SIGHT
                || (monster.leader.is_some() && it.fighter.target == monster.leader);
            let is_seen = has_room && (it.footing.x() - monster.stride.x).abs() <= NEAR && self.is_onlooker(player);
            if let Some(mut it) = self.heroes.get_mut(player).ok().filter(|_| is_quarry || is_seen) {
                show(
                    (entity, monster),
                    &mut it,
                    (is_quarry, true),
                    (&self.content, &mut self.dice.rng, &mut self.outbox),
                );
            }
        }
    }

    pub(super) fn look_in_turn(&mut self, player: Entity, ticker: &Ticker) {
        let Ok(hero) = self.heroes.get(player) else { return };
        let has_just_joined = hero.party.is_some() && hero.fighter.sight.is_empty();
        if has_just_joined || ticker.is_turn_of(hero.player, LOOK_SECONDS) {
            self.look(player);
        }
    }

    /// Lets far monsters out of a hero's sight, and near ones in.
    fn look(&mut self, player: Entity) {
        let Some(it) = self.heroes.get(player).ok().filter(|it| !self.herds.of(it.arena()).is_empty()) else { return };
        let (x, arena) = (it.footing.x(), it.arena());
        let distance = |monster: &Entity| self.monsters.get(*monster).map_or(0.0, |it| (it.stride.x - x).abs());
        let may_walk_off = it.fighter.is_by_hand && self.is_street(arena);
        let is_far =
            |monster: &&Entity| distance(monster) > FAR && (may_walk_off || it.fighter.target != Some(**monster));
        let far: Vec<_> = it.fighter.sight.iter().filter(is_far).copied().collect();
        let room = (MOST_IN_SIGHT + far.len()).saturating_sub(it.fighter.sight.len());
        let mut near = Vec::new();
        if room > 0 && self.is_onlooker(player) {
            let unseen = self.herds.of(arena).iter().filter(|monster| !it.fighter.sight.contains(monster));
            near.extend(unseen.map(|monster| (distance(monster), *monster)).filter(|(distance, _)| *distance <= NEAR));
            near.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        far.into_iter().for_each(|monster| self.look_away(player, monster));
        for (_, entity) in near.into_iter().take(room) {
            if let (Ok(mut monster), Ok(mut it)) = (self.monsters.get_mut(entity), self.heroes.get_mut(player)) {
                let how = (monster.is_partys_quarry(), false);
                show((entity, &mut monster), &mut it, how, (&self.content, &mut self.dice.rng, &mut self.outbox));
            }
        }
    }

    /// Has a hero stop seeing a monster that lives on.
    pub(super) fn look_away(&mut self, player: Entity, entity: Entity) {
        self.lose_sight(player, entity, FightResult::Abandoned);
        if let Ok(mut monster) = self.monsters.get_mut(entity) {
            monster.watchers.retain(|it| it.player != player);
            self.outbox.to_each([player], reply::MonsterGone { id: monster.id, is_beaten: false });
        }
    }

    pub(super) fn lose_sight(&mut self, player: Entity, monster: Entity, result: FightResult) {
        let Ok(mut it) = self.heroes.get_mut(player) else { return };
        it.fighter.sight.retain(|other| *other != monster);
        it.fighter.quarry.retain(|(other, _)| *other != monster);
        if it.fighter.target == Some(monster) {
            self.disengage(player, result);
        }
    }

    /// Each living monster that a hero sees, and what it is to that hero.
    pub(super) fn seen_by(&self, player: Entity) -> impl Iterator<Item = (Entity, &Monster, &Watcher)> {
        let sight = self.heroes.get(player).into_iter().flat_map(|it| &it.fighter.sight);
        sight.filter_map(move |entity| {
            let monster = self.monsters.get(*entity).ok().filter(|it| it.health > 0.0)?;
            Some((*entity, monster, monster.watcher(player)?))
        })
    }

    pub fn is_fighting_a_boss(&self, player: Entity) -> bool {
        self.seen_by(player).any(|(_, monster, watcher)| monster.role.is_grand() && watcher.took_part)
    }

    /// Makes a boss of that tier that a hero can see its quarry too, so that friends share one. False if there is none.
    pub fn share_boss(&mut self, player: Entity, tier: Tier) -> bool {
        self.look(player);
        let is_fit = |monster: &Monster| monster.is.tier == tier && monster.role != Role::Helper;
        let Some((entity, ..)) = self.seen_by(player).find(|(_, monster, _)| is_fit(monster)) else { return false };
        if let (Ok(mut monster), Ok(mut it)) = (self.monsters.get_mut(entity), self.heroes.get_mut(player)) {
            show((entity, &mut monster), &mut it, (true, false), (&self.content, &mut self.dice.rng, &mut self.outbox));
        }
        true
    }
}
