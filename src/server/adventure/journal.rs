//! Counts what players do, and awards achievements for it.

use crate::rules::catalog::Stat;
use crate::rules::journal::{Journal, Tally};
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(count).add_observer(pin).add_systems(Tick, award.in_set(TickSystems::Tidy));
}

/// A player without a journal, as on a plain client, is passed over.
#[derive(EntityEvent)]
pub(in crate::server) struct Counted {
    #[event_target]
    player: Entity,
    stat: Stat,
    tally: Tally,
}

impl Counted {
    pub fn add(player: Entity, stat: Stat, amount: u64) -> Self {
        Self { player, stat, tally: Tally::Add(amount) }
    }

    pub fn at_least(player: Entity, stat: Stat, value: u64) -> Self {
        Self { player, stat, tally: Tally::AtLeast(value) }
    }
}

fn count(counted: On<Counted>, mut journals: Query<&mut Own<Journal>>) {
    let Ok(mut journal) = journals.get_mut(counted.player) else { return };
    let value = journal.after(counted.stat, counted.tally);
    if value != journal.stat(counted.stat) {
        journal.stats.insert(counted.stat, value);
    }
}

/// Has a player's next achievements awarded without being announced, as those of a head start are.
#[derive(Component)]
pub(super) struct QuietAchievements;

fn award(
    mut journals: Query<(Entity, &mut Own<Journal>, Has<QuietAchievements>)>,
    content: Res<ActiveContent>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    for (player, mut journal, is_unsung) in
        journals.iter_mut().filter(|(_, journal, _)| journal.is_changed() || content.is_changed())
    {
        for id in journal.due(&content) {
            journal.achievements.insert(id.clone());
            if !is_unsung {
                outbox.to(player, reply::Achieved { id });
            }
        }
        if is_unsung {
            commands.entity(player).remove::<QuietAchievements>();
        }
    }
}

fn pin(asked: On<Asked<request::Pin>>, mut journals: Query<&mut Own<Journal>>) {
    if let Ok(mut journal) = journals.get_mut(asked.player) {
        journal.pinned = asked.upgrade;
    }
}
