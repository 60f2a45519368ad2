//! A monster: how it comes, gets about and goes.

use std::collections::BTreeMap;

use super::Battle;
use super::attacks::Underway;
use crate::protocol::FightResult;
use crate::rules::catalog::Tier;
use crate::rules::chance::Chance;
use crate::rules::clock::TICK;
use crate::rules::expedition::HALL_WIDTH;
use crate::rules::fight::{ClearGround, Foe, Mettle, MonsterId, Role, Stride};
use crate::rules::hero::Spell;
use crate::rules::ids::RoomId;
use crate::server::prelude::*;

/// A monster stops with its side this far from the middle of the hero that it fights.
const STAND_OFF: f32 = 70.0;
/// It sets out again only for a step of this much, and thinks about that this often.
const WORTH_A_WALK: f32 = 40.0;
const RETHINK_SECONDS: f64 = 0.4;
/// It does not stroll onto another. In a crowd it minds only this many, the newest.
const NEIGHBOURS: usize = 8;

/// Where fights are shared: a room, or the halls behind its gate that one party is in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::server::adventure) struct Arena {
    pub room: RoomId,
    pub party: Option<Entity>,
}

/// What a monster's strength is measured by, for each hero.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::server::adventure) enum Yardstick {
    /// The room's zone for a hero whose quarry it is, and any other hero's best zone.
    Field,
    BestZone,
    /// The last area of the last zone, for everyone.
    Summit,
}

/// A monster to be.
#[derive(Debug, Clone)]
pub(in crate::server::adventure) struct Summons {
    pub kind: String,
    pub tier: Tier,
    pub arena: Arena,
    pub yardstick: Yardstick,
    pub mettle: Mettle,
}

#[derive(Component)]
pub(in crate::server::adventure) struct Monster {
    pub(super) id: MonsterId,
    pub(super) is: Summons,
    pub(super) role: Role,
    /// The boss that called it.
    pub(super) leader: Option<Entity>,
    pub(super) watchers: Vec<Watcher>,
    /// The share that it has left. At 0 it has gone, though its entity lasts until the next flush.
    pub(super) health: f64,
    pub(super) stride: Stride,
    pub(super) is_enraged: bool,
    /// Whether the Stormbreaker has struck it, after which any hero can hurt it.
    pub(super) is_pierced: bool,
    pub(super) mark: Spell,
    pub(super) attack: Option<Underway>,
    /// How many attacks it has made in this phase.
    pub(super) turn: usize,
    /// Seconds until its next attack is due to land. None while nobody fights it.
    pub(super) wait: Option<f64>,
    /// Seconds for which it does nothing.
    pub(super) pause: f64,
    rethink: f64,
    age: f64,
}

/// A hero that has been shown a monster.
pub(super) struct Watcher {
    pub player: Entity,
    pub foe: Foe,
    /// Whether it came for this hero, which is then paid whoever beats it.
    pub is_quarry: bool,
    pub took_part: bool,
}

/// The living monsters of each arena, oldest first.
#[derive(Resource, Default)]
pub(super) struct Herds {
    by_arena: BTreeMap<Arena, Vec<Entity>>,
    last_id: MonsterId,
}

impl Herds {
    pub fn of(&self, arena: Arena) -> &[Entity] {
        self.by_arena.get(&arena).map_or(&[], Vec::as_slice)
    }

    pub fn list(&self, list: &mut Vec<Entity>) {
        list.clear();
        list.extend(self.by_arena.values().flatten());
    }
}

impl Monster {
    pub(super) fn watcher(&self, player: Entity) -> Option<&Watcher> {
        self.watchers.iter().find(|it| it.player == player)
    }

    pub(super) fn watcher_mut(&mut self, player: Entity) -> Option<&mut Watcher> {
        self.watchers.iter_mut().find(|it| it.player == player)
    }

    pub(super) fn audience(&self) -> impl Iterator<Item = Entity> {
        self.watchers.iter().map(|it| it.player)
    }

    pub(super) fn head_for(&mut self, to: f32, speed: f32, outbox: &mut Outbox) {
        self.stride = Stride { to, speed, ..self.stride };
        outbox.to_each(self.audience(), reply::MonsterMoved { id: self.id, stride: self.stride });
    }
}

impl Battle<'_, '_> {
    pub fn is_clear(&self, arena: Arena) -> bool {
        self.herds.of(arena).is_empty()
    }

    /// Brings a monster to the clear ground nearest `x`, as the quarry of one hero or of its arena's party.
    pub fn summon(&mut self, summons: Summons, x: f32, quarry_of: Option<Entity>) {
        self.spawn(summons, x, quarry_of, None);
    }

    /// Brings a monster that is nobody's quarry, and stays until it is beaten or sent away.
    pub fn summon_giant(&mut self, summons: Summons, x: f32) -> Entity {
        self.spawn_as(Role::Giant, summons, x, None, None)
    }

    /// Whether anyone is fighting a monster. None once it has gone.
    pub fn is_fought(&self, entity: Entity) -> Option<bool> {
        let monster = self.monsters.get(entity).ok().filter(|it| it.health > 0.0)?;
        Some(!self.foes_of(entity, monster).is_empty())
    }

    pub fn send_away(&mut self, entity: Entity) {
        if self.is_fought(entity).is_some() {
            self.dismiss(entity, false, |_| FightResult::Abandoned);
        }
    }

    pub(super) fn spawn(&mut self, is: Summons, x: f32, quarry_of: Option<Entity>, leader: Option<Entity>) {
        let role = if leader.is_some() { Role::Helper } else { Role::of(is.tier) };
        self.spawn_as(role, is, x, quarry_of, leader);
    }

    fn spawn_as(
        &mut self,
        role: Role,
        is: Summons,
        x: f32,
        quarry_of: Option<Entity>,
        leader: Option<Entity>,
    ) -> Entity {
        self.herds.last_id = self.herds.last_id.wrapping_add(1);
        let (entity, arena) = (self.commands.spawn_empty().id(), is.arena);
        let mut monster = Monster {
            id: self.herds.last_id,
            stride: Stride::still(self.ground(arena).nearest(x)),
            pause: if role.is_grand() { self.content.fights.entrance_seconds } else { 0.0 },
            rethink: self.dice.rng.between((0.0, self.content.fights.stroll_seconds.0)),
            is,
            role,
            leader,
            watchers: Vec::new(),
            health: 1.0,
            is_enraged: false,
            is_pierced: false,
            mark: default(),
            attack: None,
            turn: 0,
            wait: None,
            age: 0.0,
        };
        self.introduce(entity, &mut monster, quarry_of);
        self.herds.by_arena.entry(arena).or_default().push(entity);
        self.commands.entity(entity).insert(monster);
        entity
    }

    /// Takes a monster out of the world, and ends the fights with it. `result` says how each hero's went.
    pub(super) fn dismiss(&mut self, entity: Entity, is_beaten: bool, result: impl Fn(Entity) -> FightResult) {
        let Ok(mut monster) = self.monsters.get_mut(entity) else { return };
        let (arena, audience) = (monster.is.arena, monster.audience().collect::<Vec<_>>());
        self.outbox.to_each(monster.audience(), reply::MonsterGone { id: monster.id, is_beaten });
        monster.health = 0.0;
        for player in audience {
            self.lose_sight(player, entity, result(player));
        }
        if let Some(herd) = self.herds.by_arena.get_mut(&arena) {
            herd.retain(|other| *other != entity);
            if herd.is_empty() {
                self.herds.by_arena.remove(&arena);
            }
        }
        self.commands.entity(entity).despawn();
    }

    pub(super) fn act(&mut self, entity: Entity) {
        let Some(monster) = self.monsters.get(entity).ok().filter(|it| it.health > 0.0) else { return };
        let is_wanted = match monster.leader {
            Some(leader) => {
                monster.age < self.content.fights.helper_seconds
                    && self.monsters.get(leader).is_ok_and(|leader| leader.health > 0.0)
            }
            None => monster.role == Role::Giant || monster.watchers.iter().any(|it| it.is_quarry || it.took_part),
        };
        let foes = self.foes_of(entity, monster);
        if !is_wanted || (foes.is_empty() && monster.rethink <= TICK && self.is_in_a_bosses_way(monster)) {
            return self.dismiss(entity, false, |_| FightResult::Abandoned);
        }
        let Ok(mut monster) = self.monsters.get_mut(entity) else { return };
        monster.stride.advance(TICK as f32);
        monster.mark.wear_off(TICK);
        (monster.age, monster.rethink) = (monster.age + TICK, monster.rethink - TICK);
        monster.pause = (monster.pause - TICK).max(0.0);
        self.wage_attacks(entity, &foes);
        self.roam(entity, foes.first().copied());
    }

    /// A field's ordinary monsters slip away from a boss's fight, which they would only hide.
    fn is_in_a_bosses_way(&self, monster: &Monster) -> bool {
        let mut concerned = monster.watchers.iter().filter(|it| it.is_quarry || it.took_part);
        monster.role == Role::Ordinary
            && monster.is.yardstick == Yardstick::Field
            && concerned.all(|it| self.is_fighting_a_boss(it.player))
    }

    /// The heroes that are on their feet and fighting it. One that has turned from a boss to its helpers still is.
    pub(super) fn foes_of(&self, entity: Entity, monster: &Monster) -> Vec<Entity> {
        let fights = |watcher: &&Watcher| {
            self.heroes.get(watcher.player).is_ok_and(|it| {
                let faces_it =
                    it.fighter.target.is_some_and(|target| [Some(entity), monster.leader].contains(&Some(target)));
                it.fighter.is_up()
                    && (faces_it || (monster.role.is_grand() && watcher.took_part && it.fighter.is_by_hand))
            })
        };
        // Most are only looking on, and need not be looked up.
        let may_fight = |watcher: &&Watcher| watcher.took_part || monster.leader.is_some();
        monster.watchers.iter().filter(may_fight).filter(fights).map(|it| it.player).collect()
    }

    /// Closes in on `foe`, or strolls about without one. It never backs away, which would spoil a stomp.
    fn roam(&mut self, entity: Entity, foe: Option<Entity>) {
        let Ok(monster) = self.monsters.get(entity) else { return };
        let is_due = monster.rethink <= 0.0 || (foe.is_some() && monster.rethink > RETHINK_SECONDS);
        if !is_due || monster.health == 0.0 || monster.pause > 0.0 || monster.attack.is_some() {
            return;
        }
        let (rules, stride) = (&self.content.fights, monster.stride);
        let (goal, speed, rethink) = match foe.and_then(|foe| self.heroes.get(foe).ok()) {
            Some(foe) => {
                let (x, near) = (foe.footing.x(), rules.build(monster.role).half_width + STAND_OFF);
                (stride.x.clamp(x - near, x + near), rules.chase_speed, RETHINK_SECONDS)
            }
            None => {
                let step = self.dice.rng.between((-rules.stroll_distance, rules.stroll_distance));
                (stride.x + step as f32, rules.stroll_speed, self.dice.rng.between(rules.stroll_seconds))
            }
        };
        let to = self.ground(monster.is.arena).nearest(goal);
        let neighbours = self.monsters.iter_many(self.herds.of(monster.is.arena).iter().rev().take(NEIGHBOURS));
        let is_taken = foe.is_none()
            && neighbours.filter(|it| it.id != monster.id).any(|it| (it.stride.to - to).abs() < STAND_OFF);
        let Ok(mut monster) = self.monsters.get_mut(entity) else { return };
        monster.rethink = rethink;
        if (to - stride.to).abs() >= WORTH_A_WALK && !is_taken {
            monster.head_for(to, speed, &mut self.outbox);
        }
    }

    /// Whether it is the festivals' room, where most slimes have other things to do than to fight.
    pub(super) fn is_street(&self, arena: Arena) -> bool {
        arena == (Arena { room: self.content.festivals.room, party: None })
            && self.content.zone_in(arena.room).is_none()
    }

    fn ground(&self, arena: Arena) -> ClearGround {
        if self.is_street(arena) {
            return ClearGround::all_of(self.content.festivals.stretch);
        }
        let room = self.content.rooms.get(&arena.room).filter(|_| arena.party.is_none());
        let Some(room) = room else { return ClearGround::of(HALL_WIDTH, &[], [], 0.0) };
        let has_spire = self.content.zone_in(arena.room).is_some_and(|(_, zone)| zone.last);
        let usable = room.things.values().filter(|it| it.does.is_some()).map(|it| it.x);
        let site = self.content.site(arena.room).into_iter();
        let usable = usable.chain(site.flat_map(|site| site.stations()));
        ClearGround::of(
            room.width,
            &room.platforms,
            usable.chain(has_spire.then_some(self.content.spire.x)),
            self.content.fights.clearance,
        )
    }

    pub(super) fn width(&self, arena: Arena) -> f32 {
        self.content.rooms.get(&arena.room).filter(|_| arena.party.is_none()).map_or(HALL_WIDTH, |room| room.width)
    }
}
