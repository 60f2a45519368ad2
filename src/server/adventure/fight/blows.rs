//! What heroes do to monsters: blows, stomps, and the damage of both.

use super::Battle;
use crate::protocol::{Hit, HitKind};
use crate::rules::chance::Chance;
use crate::rules::clock::TICK;
use crate::rules::fight::Blow;
use crate::rules::movement::ART_SCALE;
use crate::server::prelude::*;

/// A client may have seen a monster this long ago, and this far from where its steps put it, in art pixels.
const LAG_SECONDS: f32 = 0.4;
pub(super) const SLACK: f32 = 50.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(stomp);
}

fn stomp(asked: On<Asked<request::Stomp>>, mut battle: Battle, clock: Res<Clock>) {
    let (player, content, x) = (asked.player, battle.content.clone(), ART_SCALE * f32::from(asked.at.0));
    let Some((entity, monster, _)) = battle.seen_by(player).find(|(_, monster, _)| monster.id == asked.monster) else {
        return;
    };
    let reach = content.fights.build(monster.role).footprint() + SLACK + LAG_SECONDS * monster.stride.speed;
    let is_possible = (monster.stride.x - x).abs() <= reach
        && battle.heroes.get(player).is_ok_and(|it| it.can_fight() && it.footing.may_be_aloft())
        && battle.judge.stands_at(player, x, &content.movement, clock.seconds);
    let Some(mut it) = battle.heroes.get_mut(player).ok().filter(|_| is_possible) else { return };
    let Some(combo) = it.fighter.combo.extend(&content.fights.stomp, &content.movement, clock.seconds) else { return };
    it.fighter.is_by_hand = true;
    it.footing.bounce(asked.at, &content.fights.stomp);
    let (luck, power) = (it.sheet.luck(), content.fights.stomp.power_at(combo) * it.sheet.stomp);
    battle.engage(player, entity);
    battle.strike(player, entity, HitKind::Stomp { combo }, (luck, power));
}

impl Battle<'_, '_> {
    /// Lets a tick pass for a hero's weapon, which strikes by itself whatever the hero faces.
    pub(super) fn swing(&mut self, player: Entity) {
        let Ok(mut it) = self.heroes.get_mut(player) else { return };
        // What is left over is carried, so that speeds between two ticks still count.
        it.fighter.swing = (it.fighter.swing - TICK).max(-TICK);
        let Some(target) = it.fighter.target.filter(|_| it.fighter.is_up() && it.fighter.swing < 1e-9) else { return };
        let (x, reach, is_by_hand) = (it.footing.x(), it.hero.calling(&self.content).1.reach, it.fighter.is_by_hand);
        if is_by_hand && !self.monsters.get(target).is_ok_and(|monster| self.gap(x, monster) <= reach + SLACK) {
            return;
        }
        let Ok(mut it) = self.heroes.get_mut(player) else { return };
        it.fighter.swing += it.sheet.attack_seconds;
        let (crit, twice) =
            (self.dice.rng.percent(it.sheet.crit_chance), self.dice.rng.percent(it.sheet.double_strike));
        let luck = if crit { it.sheet.crit_multiplier } else { 1.0 };
        self.strike(player, target, HitKind::Blow { crit, twice }, (luck, 1.0));
    }

    /// Hits a monster as hard as `power` ordinary blows with that `luck`, and whatever spells add.
    pub(super) fn strike(&mut self, player: Entity, entity: Entity, kind: HitKind, (luck, power): (f64, f64)) {
        let (Ok(it), Ok(mut monster)) = (self.heroes.get(player), self.monsters.get_mut(entity)) else { return };
        monster.is_pierced |= it.hero.stormbreaker;
        let Some(mut foe) = monster.watcher(player).map(|watcher| watcher.foe.clone()) else { return };
        foe.immune &= !monster.is_pierced;
        let power = power * (1.0 + it.fighter.cheer.share() + monster.mark.share());
        let damage = foe.harm(it.sheet, luck, power, self.content.fights.build(monster.role));
        if it.fighter.target == Some(entity) {
            let (crit, twice) = if let HitKind::Blow { crit, twice } = kind { (crit, twice) } else { default() };
            self.outbox.to(player, reply::Struck { blow: Blow::Dealt { damage, crit, twice } });
        }
        self.wound(player, entity, kind, damage);
    }

    pub(super) fn wound(&mut self, player: Entity, entity: Entity, kind: HitKind, damage: u64) {
        let Ok(it) = self.heroes.get(player) else { return };
        let Some(mut monster) = self.monsters.get_mut(entity).ok().filter(|it| it.health > 0.0) else { return };
        let Some(watcher) = monster.watcher_mut(player) else { return };
        watcher.took_part = true;
        let times = if matches!(kind, HitKind::Blow { twice: true, .. }) { 2.0 } else { 1.0 };
        let full = watcher.foe.health as f64;
        let left = monster.health - times * damage as f64 / full;
        // Shares do not add up exactly, and less than half a point of health is none.
        monster.health = if left * full < 0.5 { 0.0 } else { left };
        let hit = Hit { by: it.player.pid, kind, damage, health: monster.health as f32 };
        self.outbox.to_each(monster.audience(), reply::MonsterHit { id: monster.id, hit });
        let rules = &self.content.fights;
        if monster.health == 0.0 {
            self.reward(entity);
        } else if monster.role.is_grand() && !monster.is_enraged && 100.0 * monster.health <= rules.enrage_percent {
            (monster.is_enraged, monster.turn, monster.pause) = (true, 0, rules.roar_seconds);
            self.outbox.to_each(monster.audience(), reply::MonsterEnraged { id: monster.id });
        }
    }
}
