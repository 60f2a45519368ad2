//! Takes quests from their start, through their steps, to their reward.

use serde::Serialize;

use super::deeds::Done;
use super::script::{Reviewed, Stale, content, earning_room, holds, perform, review, situation};
use crate::rules::quest::{Chronicle, Progress, QuestNews, Task};
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_player_part::<Chronicle>()
        .add_observer(count)
        .add_observer(pin)
        .add_observer(|asked: On<Asked<request::AcceptQuest>>, mut commands: Commands| {
            let (player, id) = (asked.player, asked.quest.clone());
            commands.queue(move |world: &mut World| accept(world, player, &id));
        })
        .add_observer(|reviewed: On<Reviewed>, mut commands: Commands| {
            let player = reviewed.player;
            commands.queue(move |world: &mut World| _ = pass_met_steps(world, player));
        });
}

impl Part for Chronicle {
    const NAME: &str = "chronicle";
}

#[derive(Serialize)]
struct QuestFinished {
    quest: String,
}

fn accept(world: &mut World, player: Entity, id: &String) {
    let (room, content) = (earning_room(world, player), content(world));
    let quest = content.quests.get(id).filter(|quest| {
        let giver = room.and_then(|room| content.rooms.get(&room)?.residents.get(&quest.giver));
        situation(world, player).zip(giver).is_some_and(|(now, it)| now.meets(&it.when) && now.is_offered(id, quest))
    });
    let Some(quest) = quest.filter(|_| begin(world, player, id)) else {
        let refusal = Refusal::new("quest-not-offered", "Nobody here is asking for that.");
        return world.resource_mut::<Outbox>().refuse(player, refusal);
    };
    perform(world, player, &quest.on_start);
    review(world, player);
}

/// False if the quest is under way or done. Running its `on_start` is left to the caller.
pub(super) fn begin(world: &mut World, player: Entity, id: &String) -> bool {
    let Some(mut chronicle) = world.get_mut::<Own<Chronicle>>(player) else { return false };
    let is_new = !chronicle.done.contains_key(id) && !chronicle.active.contains_key(id);
    if is_new {
        chronicle.active.insert(id.clone(), Progress::default());
        chronicle.pinned = Some(id.clone());
        tell(world, player, id, QuestNews::Started);
    }
    is_new
}

/// Ends a step, if the quest is still at it.
pub(super) fn pass(world: &mut World, player: Entity, id: &String, step: usize) -> Option<()> {
    let content = content(world);
    let effects = &content.quests.get(id)?.steps.get(step)?.effects;
    let mut chronicle = world.get_mut::<Own<Chronicle>>(player)?;
    *chronicle.active.get_mut(id).filter(|at| at.step == step)? = Progress { step: step + 1, count: 0 };
    tell(world, player, id, QuestNews::StepDone(step));
    perform(world, player, effects);
    Some(())
}

pub(super) fn finish(world: &mut World, player: Entity, id: &String) -> Option<()> {
    let (content, now) = (content(world), world.resource::<Clock>().town);
    let mut chronicle = world.get_mut::<Own<Chronicle>>(player)?;
    chronicle.active.remove(id)?;
    chronicle.done.insert(id.clone(), now);
    if chronicle.pinned.as_ref() == Some(id) {
        chronicle.pinned = chronicle.active.keys().find(|id| content.quests.contains_key(*id)).cloned();
    }
    tell(world, player, id, QuestNews::Finished);
    perform(world, player, &content.quests.get(id)?.reward);
    world.commands().announce(player, QuestFinished { quest: id.clone() });
    Some(())
}

fn tell(world: &mut World, player: Entity, id: &str, news: QuestNews) {
    world.entity_mut(player).insert(Stale);
    world.resource_mut::<Saves>().player(player);
    world.resource_mut::<Outbox>().to(player, reply::QuestNews { quest: id.to_owned(), news });
}

fn count(done: On<Done>, mut players: Query<&mut Own<Chronicle>>, content: Res<ActiveContent>, mut commands: Commands) {
    let player = done.player;
    let Ok(mut chronicle) = players.get_mut(player) else { return };
    let credited = |(id, at): (&String, &Progress)| {
        let step = content.quests.get(id)?.steps.get(at.step)?;
        let credit = Some(step.task.credit(step.room, &done.deed, done.room)).filter(|credit| *credit > 0)?;
        let count = at.count.saturating_add(credit).min(step.times);
        Some((id.clone(), Progress { count, ..*at }, count == step.times))
    };
    for (id, at, is_met) in chronicle.active.iter().filter_map(credited).collect::<Vec<_>>() {
        chronicle.active.insert(id.clone(), at);
        commands.entity(player).insert(Stale);
        if is_met {
            commands.queue(move |world: &mut World| _ = pass(world, player, &id, at.step));
        }
    }
}

/// Ends the steps that wait for a condition which now holds.
fn pass_met_steps(world: &mut World, player: Entity) -> Option<()> {
    let content = world.resource::<ActiveContent>();
    let is_met = |(id, at): &(&String, &Progress)| {
        let step = content.quests.get(*id).and_then(|quest| quest.steps.get(at.step));
        step.is_some_and(|step| matches!(&step.task, Task::Until(condition) if holds(world, player, condition)))
    };
    let active = &world.get::<Own<Chronicle>>(player)?.active;
    let met: Vec<_> = active.iter().filter(is_met).map(|(id, at)| (id.clone(), at.step)).collect();
    met.iter().try_for_each(|(id, step)| pass(world, player, id, *step))
}

fn pin(asked: On<Asked<request::PinQuest>>, mut players: Query<&mut Own<Chronicle>>, mut commands: Commands) {
    if let Ok(mut chronicle) = players.get_mut(asked.player) {
        chronicle.pinned = asked.quest.clone().filter(|id| chronicle.active.contains_key(id));
        commands.entity(asked.player).insert(Stale);
    }
}
