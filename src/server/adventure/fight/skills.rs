//! Skills: those that a player uses, and those that a hero left alone gets round to.

use super::Battle;
use super::blows::SLACK;
use super::fighter::State;
use crate::protocol::HitKind;
use crate::rules::clock::TICK;
use crate::rules::fight::Role;
use crate::rules::hero::SKILL_SLOTS;
use crate::rules::movement::ART_SCALE;
use crate::server::prelude::*;

/// A skill may be asked for this much too soon, which is added to its next wait.
const LAG_SECONDS: f64 = 0.3;
/// Left alone, a hero mends itself once it has lost this share of its health.
const WORTH_MENDING: f64 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_by_hand);
}

fn use_by_hand(asked: On<Asked<request::UseSkill>>, mut battle: Battle, clock: Res<Clock>) {
    let (player, slot, physics) = (asked.player, usize::from(asked.slot), battle.content.movement);
    let is_ready = |cooldowns: [f64; SKILL_SLOTS]| cooldowns.get(slot).is_some_and(|left| *left <= LAG_SECONDS);
    if battle.heroes.get(player).is_ok_and(|it| it.can_fight() && is_ready(it.fighter.cooldowns))
        && battle.judge.stands_at(player, ART_SCALE * f32::from(asked.at.0), &physics, clock.seconds)
        && let Ok(mut it) = battle.heroes.get_mut(player)
    {
        it.fighter.is_by_hand = true;
        it.footing.put_at(asked.at);
        battle.use_skill(player, slot, false);
    }
}

impl Battle<'_, '_> {
    /// Lets a tick pass for a hero's skills and spells.
    pub(super) fn tend_skills(&mut self, player: Entity) {
        let Ok(mut it) = self.heroes.get_mut(player) else { return };
        let fighter = &mut *it.fighter;
        fighter.guard.wear_off(TICK);
        fighter.cheer.wear_off(TICK);
        let is_idling = fighter.is_up() && fighter.target.is_some() && !fighter.is_by_hand;
        fighter.cooldowns.iter_mut().filter(|left| is_idling || **left > 0.0).for_each(|left| *left -= TICK);
        let is_overdue = |slot: &usize| {
            fighter.cooldowns[*slot] <= -self.content.fights.idle_skill_seconds
                && it
                    .hero
                    .skill(*slot, &self.content)
                    .is_some_and(|(_, it)| it.mend == 0.0 || fighter.wounds >= WORTH_MENDING)
        };
        if let Some(slot) = (0..SKILL_SLOTS).filter(|_| is_idling).find(is_overdue) {
            self.use_skill(player, slot, true);
        }
    }

    fn use_skill(&mut self, player: Entity, slot: usize, by_itself: bool) {
        let content = self.content.clone();
        let Ok(it) = self.heroes.get(player) else { return };
        let Some((id, skill)) = it.hero.skill(slot, &content) else { return };
        let (x, pid, cooldown) = (it.footing.x(), it.player.pid, skill.cooldown / it.sheet.recharge);
        let aim = if by_itself { content.fights.idle_skill_percent / 100.0 } else { 1.0 };
        let force = (it.sheet.luck(), skill.power * it.sheet.skill * aim);
        let mut targets: Vec<_> = (self.seen_by(player).map(|(entity, monster, _)| (self.gap(x, monster), entity)))
            .filter(
                |(gap, entity)| {
                    if by_itself { it.fighter.target == Some(*entity) } else { *gap <= skill.reach + SLACK }
                },
            )
            .collect();
        targets.sort_by(|a, b| a.0.total_cmp(&b.0));
        targets.truncate(skill.targets);
        let friends = if skill.helps_friends() { self.friends_within(player, skill.reach) } else { Vec::new() };
        let aided = self.heroes.iter_many(&friends).map(|it| it.player.pid).collect();
        let mut told = self.onlookers(player, targets.first().map(|(_, target)| *target));
        told.extend(&friends);
        told.sort();
        told.dedup();
        let news = reply::SkillUsed { pid, skill: id.clone(), aided, cooldown: cooldown as f32, by_itself };
        self.outbox.to_each(told, news);
        if let Ok(mut it) = self.heroes.get_mut(player) {
            it.fighter.cooldowns[slot] = it.fighter.cooldowns[slot].max(0.0) + cooldown;
        }
        for friend in friends {
            let Ok(mut it) = self.heroes.get_mut(friend) else { continue };
            it.fighter.guard.renew(skill.guard);
            it.fighter.cheer.renew(skill.cheer);
            if skill.mend > 0.0 {
                self.mend(friend, skill.mend * aim);
            }
        }
        for (_, target) in targets {
            let Ok(mut monster) = self.monsters.get_mut(target) else { continue };
            let dazes = skill.daze > 0.0 && !by_itself && matches!(monster.role, Role::Helper | Role::Ordinary);
            if dazes {
                (monster.attack, monster.pause) = (None, skill.daze);
            }
            monster.mark.renew(skill.mark);
            self.strike(player, target, HitKind::Skill { dazes, by_itself }, force);
        }
    }

    /// A hero, and the others who are in its fights or its party, and within `reach`.
    pub(super) fn friends_within(&self, player: Entity, reach: f32) -> Vec<Entity> {
        let Ok(own) = self.heroes.get(player) else { return Vec::new() };
        let mut friends: Vec<_> = self.seen_by(player).flat_map(|(_, monster, _)| monster.audience()).collect();
        friends.extend(own.party.map_or(&[][..], |_| self.outbox.occupants(own.presence.room)).iter().chain([&player]));
        friends.sort();
        friends.dedup();
        friends.retain(|friend| {
            self.heroes.get(*friend).is_ok_and(|it| {
                let is_present = matches!(it.fighter.state, State::Up | State::Popped(_));
                is_present && it.arena() == own.arena() && (it.footing.x() - own.footing.x()).abs() <= reach
            })
        });
        friends
    }
}
