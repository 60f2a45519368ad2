//! Finds every condition and effect in the content.

use super::{Condition, Effect};
use crate::rules::catalog::Catalog;
use crate::rules::ids::RoomId;
use crate::rules::quest::{Quest, Task};

/// Something that holds conditions or effects.
pub(super) struct Passage<'a> {
    /// The steps to it.
    pub path: Vec<String>,
    /// Without the `All`, `Any` and `Not` around them.
    pub conditions: Vec<&'a Condition>,
    /// At any depth.
    pub effects: Vec<&'a Effect>,
}

impl<'a> Passage<'a> {
    fn new(
        path: &[&dyn ToString],
        conditions: impl IntoIterator<Item = &'a Condition>,
        lists: &[&'a [Effect]],
    ) -> Self {
        let effects: Vec<_> = lists.iter().flat_map(|list| Effect::all_in(list)).collect();
        let tested = effects.iter().filter_map(|it| if let Effect::If { when, .. } = it { Some(when) } else { None });
        let conditions = conditions.into_iter().chain(tested).flat_map(leaves).collect();
        Self { path: path.iter().map(|step| step.to_string()).collect(), conditions, effects }
    }
}

fn leaves(condition: &Condition) -> Vec<&Condition> {
    match condition {
        Condition::All(parts) | Condition::Any(parts) => parts.iter().flat_map(leaves).collect(),
        Condition::Not(part) => leaves(part),
        leaf => vec![leaf],
    }
}

pub(super) fn awaited(task: &Task) -> Option<&Condition> {
    if let Task::Until(condition) = task { Some(condition) } else { None }
}

fn effects_of(quest: &Quest) -> Vec<&[Effect]> {
    quest.steps.iter().map(|step| &step.effects).chain([&quest.on_start, &quest.reward]).map(Vec::as_slice).collect()
}

pub(super) fn passages(catalog: &Catalog) -> Vec<Passage<'_>> {
    let mut all = Vec::new();
    for (id, quest) in &catalog.quests {
        let conditions = quest.steps.iter().filter_map(|step| awaited(&step.task)).chain([&quest.when]);
        all.push(Passage::new(&[&"quests", id], conditions, &effects_of(quest)));
    }
    for (list, requests) in [("daily", &catalog.requests.daily), ("weekly", &catalog.requests.weekly)] {
        for (id, it) in requests {
            let conditions = awaited(&it.task).into_iter().chain([&it.when]);
            all.push(Passage::new(&[&"requests", &list, id], conditions, &[&it.reward]));
        }
    }
    for (number, room) in &catalog.rooms {
        for (id, it) in &room.things {
            all.push(Passage::new(&[&"rooms", number, &"things", id], [&it.when], &[&it.effects]));
        }
        for (name, it) in &room.residents {
            let conditions = it.talk.iter().map(|line| &line.when).chain([&it.when]);
            all.push(Passage::new(&[&"rooms", number, &"residents", name], conditions, &[]));
        }
    }
    let shops = catalog.shops.iter();
    all.extend(shops.map(|(id, it)| Passage::new(&[&"shops", id], it.slots.values().map(|slot| &slot.when), &[])));
    all.extend(catalog.recipes.iter().map(|(id, it)| Passage::new(&[&"recipes", id], [&it.when], &[])));
    all.extend(catalog.lasting_perks.iter().map(|(id, it)| Passage::new(&[&"lasting_perks", id], [&it.when], &[])));
    all.extend(catalog.items.iter().map(|(id, it)| Passage::new(&[&"items", id], [], &[&it.effects])));
    all.extend(catalog.monsters.iter().map(|(id, it)| Passage::new(&[&"monsters", id], [], &[&it.drops])));
    all.extend(catalog.scripts.iter().map(|(id, it)| Passage::new(&[&"scripts", id], [], &[it])));
    all.push(Passage::new(&[&"festivals"], [], &catalog.festivals.effects()));
    all.push(Passage::new(&[&"civic"], [], &catalog.civic.effects()));
    all
}

impl Catalog {
    /// Wherever it stands, and at any depth.
    pub fn every_effect(&self) -> impl Iterator<Item = &Effect> {
        passages(self).into_iter().flat_map(|passage| passage.effects)
    }

    /// The rooms that an effect can send a player to.
    pub fn scripted_destinations(&self) -> Vec<RoomId> {
        self.every_effect().filter_map(Effect::destination).collect()
    }
}
