//! What a neighbour says: first whatever takes a quest further, then an offer, and otherwise a remark.

use super::quests;
use super::script::{content, earning_room, review, settle, situation};
use crate::rules::catalog::Resident;
use crate::rules::quest::{Chronicle, Speech, Task, Topic};
use crate::rules::transfer::Parcel;
use crate::server::prelude::*;
use crate::server::town::upgrader;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|asked: On<Asked<request::Talk>>, mut commands: Commands| {
        let (player, name) = (asked.player, asked.resident.clone());
        commands.queue(move |world: &mut World| {
            if talk(world, player, &name).is_none() {
                let refusal = Refusal::new("nobody-here", "There is nobody here of that name.");
                world.resource_mut::<Outbox>().refuse(player, refusal);
            }
        });
    });
}

/// How many remarks a player has been made this visit, so that they come in turn.
#[derive(Component, Default)]
struct Remarks(usize);

fn talk(world: &mut World, player: Entity, name: &String) -> Option<()> {
    let (room, content) = (earning_room(world, player)?, content(world));
    let now = situation(world, player)?;
    let resident = content.rooms.get(&room)?.residents.get(name).filter(|it| now.meets(&it.when))?;
    let log = now.quest_log();
    let (business, offer) = (now.business_with(name, &log), now.offer_of(name, &log));
    drop(now);
    let topic = match (business, offer) {
        (Some(id), _) => take_further(world, player, name, id, log.active[id].step)?,
        (None, Some(id)) => Topic::Offer(id.clone()),
        (None, None) => Topic::Chat(remark(world, player, name, resident)),
    };
    let helper = matches!(topic, Topic::Chat(Some(line)) if resident.talk[line].text.contains("{helper}"))
        .then(|| upgrader::top_backer(world))
        .flatten();
    world
        .resource_mut::<Outbox>()
        .to(player, reply::Spoke { speech: Speech { resident: name.clone(), topic, helper } });
    review(world, player)
}

/// A last step that ends at the giver hands the quest in too, unless it has words of its own.
fn take_further(world: &mut World, player: Entity, name: &str, id: &String, step: usize) -> Option<Topic> {
    let content = content(world);
    let quest = &content.quests[id];
    if let Some(it) = quest.steps.get(step) {
        if let Task::Bring(stuff) = &it.task {
            let bill = situation(world, player)?.holdings.bill(stuff);
            settle(world, player, bill, Parcel::default()).then_some(())?;
        }
        quests::pass(world, player, id, step)?;
        if step + 1 < quest.steps.len() || name != quest.giver || !it.says.is_empty() {
            return Some(Topic::Step { quest: id.clone(), step });
        }
    }
    quests::finish(world, player, id)?;
    Some(Topic::Thanks(id.clone()))
}

fn remark(world: &mut World, player: Entity, name: &str, resident: &Resident) -> Option<usize> {
    let now = situation(world, player)?;
    let (news, lines) = (now.news_of(name, resident), now.lines_of(resident).collect::<Vec<_>>());
    drop(now);
    if let Some(line) = news {
        world.get_mut::<Own<Chronicle>>(player)?.heard.entry(name.to_owned()).or_default().insert(line);
        return news;
    }
    let turn = world.get::<Remarks>(player).map_or(0, |remarks| remarks.0);
    world.entity_mut(player).insert(Remarks(turn + 1));
    lines.get(turn % lines.len().max(1)).copied()
}
