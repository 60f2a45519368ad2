//! How fights end: everyone who took part is paid, a popped hero is helped up or beaten, or a hero walks out.

use serde::Serialize;

use super::Battle;
use super::fighter::State;
use crate::protocol::FightResult;
use crate::rules::catalog::Tier;
use crate::rules::fight::{Foe, MonsterId};
use crate::rules::hero::Source;
use crate::server::adventure::activity::Interrupted;
use crate::server::adventure::hero::XpGained;
use crate::server::adventure::loot::LootChance;
use crate::server::engine::inbox::Leaving;
use crate::server::prelude::*;

/// How near a friend must come to get a popped slime up, across and up or down, in art pixels. Lag is allowed for.
const TOUCH: (f32, f32) = (70.0, 110.0);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pay)
        .add_observer(|interrupted: On<Interrupted>, mut battle: Battle| battle.walk_out(interrupted.player))
        .add_observer(|leaving: On<Leaving>, mut battle: Battle| battle.walk_out(leaving.player));
}

#[derive(Serialize)]
pub(in crate::server::adventure) struct Defeated {
    pub monster: String,
    pub tier: Tier,
}

/// Tells whoever sent a monster how a hero's fight with it went.
#[derive(EntityEvent)]
pub(in crate::server::adventure) struct FightEnded {
    #[event_target]
    pub player: Entity,
    pub tier: Tier,
    pub won: bool,
    /// Whether the monster had come for this hero, and the hero was fit to beat it.
    pub was_quarry: bool,
}

#[derive(EntityEvent)]
struct Won {
    #[event_target]
    player: Entity,
    id: MonsterId,
    foe: Foe,
    xp: u64,
}

fn pay(won: On<Won>, mut transfers: Transfers, mut outbox: ResMut<Outbox>, mut commands: Commands) {
    let Won { player, id, ref foe, xp } = *won;
    transfers.earn(player, foe.bounty, &mut outbox);
    outbox.to(player, reply::Paid { id, xp, points: foe.bounty });
    let source = if foe.tier == Tier::Ordinary { Source::Kill } else { Source::Boss };
    commands.trigger(XpGained { player, xp });
    commands.trigger(LootChance { player, source, scale: foe.gear });
    commands.announce(player, Defeated { monster: foe.monster.clone(), tier: foe.tier });
}

impl Battle<'_, '_> {
    /// Pays each hero in full for a beaten monster, at that hero's own stage. A helper pays nothing.
    pub(super) fn reward(&mut self, entity: Entity) {
        let Ok(monster) = self.monsters.get(entity) else { return };
        let mut results = Vec::new();
        for watcher in monster.watchers.iter().filter(|it| monster.leader.is_none() && (it.took_part || it.is_quarry)) {
            let (player, foe) = (watcher.player, &watcher.foe);
            let Ok(it) = self.heroes.get(player) else { continue };
            let xp = (foe.xp * it.sheet.xp_rate) as u64;
            results.push((player, FightResult::Won { xp, points: foe.bounty }));
            self.commands.trigger(Won { player, id: monster.id, foe: foe.clone(), xp });
            let was_quarry = watcher.is_quarry && !foe.immune;
            self.commands.trigger(FightEnded { player, tier: foe.tier, won: true, was_quarry });
        }
        let unpaid = FightResult::Won { xp: 0, points: 0 };
        self.dismiss(entity, true, |player| results.iter().find(|it| it.0 == player).map_or(unpaid, |it| it.1));
    }

    /// A popped hero gets up at a friend's touch, or when its time is up. With nobody left fighting, it has lost.
    pub(super) fn await_help(&mut self, player: Entity) {
        let Ok(own) = self.heroes.get(player) else { return };
        let friends = self.friends_within(player, f32::INFINITY);
        let standing = || self.heroes.iter_many(&friends).filter(|it| it.fighter.is_up());
        let here = own.footing.posture();
        let is_touched = standing()
            .filter(|it| it.fighter.is_by_hand)
            .map(|it| it.footing.posture())
            .any(|friend| (friend.x - here.x).abs() <= TOUCH.0 && (friend.height - here.height).abs() <= TOUCH.1);
        let target = own.fighter.target.and_then(|target| Some((target, self.monsters.get(target).ok()?)));
        let has_hope = match target {
            _ if own.party.is_some() => standing().next().is_some(),
            Some((entity, monster)) => {
                let boss = monster.leader.and_then(|leader| Some((leader, self.monsters.get(leader).ok()?)));
                [(entity, monster)].into_iter().chain(boss).any(|(entity, it)| !self.foes_of(entity, it).is_empty())
            }
            None => false,
        };
        let is_won = target.is_none() && own.party.is_none();
        if is_touched || is_won || (has_hope && matches!(own.fighter.state, State::Popped(left) if left <= 0.0)) {
            self.mend(player, self.content.fights.revive_percent);
        } else if !has_hope {
            self.lose(player);
        }
    }

    pub(super) fn lose(&mut self, player: Entity) {
        let Ok(own) = self.heroes.get(player) else { return };
        let fought = self.seen_by(player).filter(|(.., watcher)| watcher.took_part);
        let worst = fought.max_by_key(|(entity, it, _)| (it.role.is_grand(), own.fighter.target == Some(*entity)));
        let (tier, was_quarry) =
            worst.map_or((Tier::Ordinary, false), |(_, it, watcher)| (it.is.tier, watcher.is_quarry));
        self.disengage(player, FightResult::Lost);
        self.walk_out(player);
        self.commands.trigger(FightEnded { player, tier, won: false, was_quarry });
    }

    /// Leaves every fight. That is no quicker a way to heal than finishing it.
    fn walk_out(&mut self, player: Entity) {
        let Ok(mut it) = self.heroes.get_mut(player) else { return };
        match it.fighter.state {
            // Its sheet has yet to be worked out.
            State::Arriving => return,
            State::Popped(_) => it.fighter.state = State::Recovering(it.sheet.heal_seconds),
            State::Up | State::Recovering(_) => {}
        }
        (it.fighter.rest, it.fighter.keeps_wounds) = (it.sheet.heal_seconds, false);
        for monster in it.fighter.sight.clone() {
            self.look_away(player, monster);
        }
        self.tell_vitals(player, None, None);
    }
}
