//! What is wrong with conditions and effects taken together: quests that cannot be started or finished, flags that
//! nothing sets, and effects that loop.

use std::collections::BTreeSet;

use super::passages::{Passage, awaited, passages};
use super::{Condition, Effect, Stuff};
use crate::rules::bag::BAG_SLOTS;
use crate::rules::catalog::Catalog;
use crate::rules::catalog::section::Flaw;
use crate::rules::graph;
use crate::rules::ids::RoomId;
use crate::rules::quest::{Quest, Task};

fn flaw(path: &[String], message: String, hint: &str) -> Flaw {
    Flaw { subject: path.to_vec(), may_lie_dormant: true, ..Flaw::error(&[], message, hint) }
}

pub(super) fn flaws(catalog: &Catalog) -> Vec<Flaw> {
    let passages = passages(catalog);
    let mut flaws = loops(catalog);
    flaws.extend(mistakes(&passages, catalog));
    flaws.extend(impossible_requests(catalog));
    // A quest that waits for a misspelt flag has been explained already.
    if flaws.is_empty() {
        flaws = dead_ends(&passages, catalog);
    }
    flaws
}

fn loops(catalog: &Catalog) -> Vec<Flaw> {
    let run = |effect: &Effect| if let Effect::Run(id) = effect { catalog.scripts.get_index_of(id) } else { None };
    let successors: Vec<Vec<_>> =
        catalog.scripts.values().map(|it| Effect::all_in(it).into_iter().filter_map(run).collect()).collect();
    let name = |node| catalog.scripts.get_index(node).map_or("", |(id, _)| id);
    let report = |ring: Vec<usize>| {
        let message = format!("these scripts run each other in a loop: {}", graph::describe_loop(&ring, name));
        Flaw::error(&[&"scripts", &name(ring[0])], message, "remove one `Run`")
    };
    graph::loops(&successors).into_iter().map(report).collect()
}

/// What is wrong with a single word, beyond what its limits and references say.
fn mistakes(passages: &[Passage], catalog: &Catalog) -> Vec<Flaw> {
    let mut known = Possible::default();
    passages.iter().for_each(|passage| known.note(&passage.effects));
    let mut flaws = Vec::new();
    for passage in passages {
        flaws.extend(passage.conditions.iter().filter_map(|condition| {
            let (message, hint) = match condition {
                Condition::Flag(flag) if !known.flags.contains(flag) => {
                    (format!("nothing sets the flag `{flag}`"), "add a `Set` effect, or mend the spelling")
                }
                Condition::TownFlag(flag) if !known.town_flags.contains(flag) => {
                    (format!("nothing sets the town flag `{flag}`"), "add a `SetTown` effect, or mend the spelling")
                }
                Condition::Funded(town, id) | Condition::Backed(town, id)
                    if catalog.towns.get(town).is_none_or(|it| !it.upgrades.contains_key(id)) =>
                {
                    (format!("town {town} has no upgrade `{id}`"), "use its id from the `towns` section")
                }
                Condition::QuestAt(id, step) if catalog.quests.get(id).is_some_and(|it| *step > it.steps.len()) => {
                    (format!("the quest `{id}` has no step {step}"), "steps count from 1")
                }
                _ => return None,
            };
            Some(flaw(&passage.path, message, hint))
        }));
        if passage.effects.iter().any(|it| matches!(it, Effect::Give(Stuff::Cookies(_) | Stuff::AnyFish(_)))) {
            flaws.push(flaw(
                &passage.path,
                "`Cookies` and `AnyFish` cannot be given".into(),
                "give points, or a named fish",
            ));
        }
    }
    flaws
}

/// Why nobody could ever do a task, if that shows in the task itself.
fn obstacle(task: &Task, room: Option<RoomId>, catalog: &Catalog) -> Option<String> {
    let is_here = |place| room.is_none_or(|room| room == place);
    match task {
        Task::Talk(name) if catalog.resident(name).is_none() => Some(format!("nobody is called `{name}`")),
        Task::Enter if room.is_none() => Some("`Enter` needs a `room`".into()),
        Task::Bring(stuff) if stuff.iter().filter_map(Stuff::goods).any(|it| usize::from(it.2) > BAG_SLOTS) => {
            Some(format!("a bag holds only {BAG_SLOTS} items"))
        }
        Task::Defeat(wanted) if !wanted.is_empty() => {
            let zones = catalog.rooms.keys().filter(|id| is_here(**id)).filter_map(|id| catalog.zone_in(*id));
            let dungeons = catalog.dungeons.iter().filter(|(id, _)| is_here(**id));
            let mut met = (zones.flat_map(|(_, it)| it.all_monsters()))
                .chain(dungeons.flat_map(|(_, it)| it.all_monsters()))
                .chain(catalog.festivals.giants());
            (!met.any(|id| wanted.contains(id))).then(|| "none of those monsters appears there".into())
        }
        Task::Catch(wanted) if !wanted.is_empty() => {
            let mut fish = wanted.iter().filter_map(|id| catalog.fishing.fish.get(id));
            let bites = fish.any(|it| room.is_none_or(|room| it.lives_in(room)));
            (!bites).then(|| "none of those fish lives there".into())
        }
        _ => None,
    }
}

fn impossible_requests(catalog: &Catalog) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    for (list, requests) in [("daily", &catalog.requests.daily), ("weekly", &catalog.requests.weekly)] {
        for (id, it) in requests {
            let why = match &it.task {
                _ if catalog.resident(&it.from).is_none() => Some(format!("nobody is called `{}`", it.from)),
                Task::Talk(_) => Some("a request cannot be a talk".into()),
                task if list == "weekly" && !task.is_counted() => Some("a weekly request must count something".into()),
                task => obstacle(task, it.room, catalog),
            };
            let path = ["requests", list, id].map(String::from);
            flaws.extend(why.map(|why| flaw(&path, format!("`{id}` cannot be filled: {why}"), "change the request")));
        }
    }
    flaws
}

/// What some way of playing could bring about.
#[derive(Default, Clone, PartialEq)]
struct Possible<'a> {
    flags: BTreeSet<&'a String>,
    town_flags: BTreeSet<&'a String>,
    started: BTreeSet<&'a String>,
    finished: BTreeSet<&'a String>,
}

impl<'a> Possible<'a> {
    fn note(&mut self, effects: &[&'a Effect]) {
        for effect in effects {
            match effect {
                Effect::Set(flag) => self.flags.insert(flag),
                Effect::SetTown(flag) => self.town_flags.insert(flag),
                Effect::StartQuest(id) => self.started.insert(id),
                _ => continue,
            };
        }
    }

    /// It errs towards yes: whatever depends on play or on time is taken to come about.
    fn allows(&self, condition: &Condition) -> bool {
        match condition {
            Condition::All(parts) => {
                let is_denied = |part: &Condition| matches!(part, Condition::Not(it) if parts.contains(it));
                parts.iter().all(|part| self.allows(part) && !is_denied(part))
            }
            Condition::Any(parts) => parts.iter().any(|part| self.allows(part)),
            Condition::Not(part) => !part.is_always(),
            Condition::QuestAt(id, _) => self.started.contains(id),
            Condition::QuestDone(id) | Condition::After(id, _) => self.finished.contains(id),
            Condition::Flag(flag) => self.flags.contains(flag),
            Condition::TownFlag(flag) => self.town_flags.contains(flag),
            Condition::Hours(from, to) => from != to,
            _ => true,
        }
    }

    /// Takes a quest as far as it can go. Returns why that is not to its end.
    fn play(&mut self, id: &'a String, quest: &'a Quest, catalog: &Catalog) -> Result<(), String> {
        if catalog.resident(&quest.giver).is_none() {
            return Err(format!("can never be started: nobody is called `{}`", quest.giver));
        }
        if !self.started.contains(id) && !self.allows(&quest.when) {
            return Err("can never be started: its `when` cannot come true, and nothing starts it".into());
        }
        self.started.insert(id);
        self.note(&Effect::all_in(&quest.on_start));
        for (number, step) in (1..).zip(&quest.steps) {
            let is_stuck = awaited(&step.task).is_some_and(|condition| !self.allows(condition));
            let why = is_stuck.then(|| "its condition cannot come true".into());
            if let Some(why) = why.or_else(|| obstacle(&step.task, step.room, catalog)) {
                return Err(format!("can never be finished: in step {number}, {why}"));
            }
            self.note(&Effect::all_in(&step.effects));
        }
        self.finished.insert(id);
        self.note(&Effect::all_in(&quest.reward));
        Ok(())
    }
}

fn dead_ends(passages: &[Passage], catalog: &Catalog) -> Vec<Flaw> {
    let mut possible = Possible::default();
    passages.iter().filter(|it| it.path[0] != "quests").for_each(|it| possible.note(&it.effects));
    loop {
        let before = possible.clone();
        let open = catalog.quests.iter().filter(|(id, _)| !before.finished.contains(id));
        let stuck: Vec<_> = open.filter_map(|(id, it)| Some((id, possible.play(id, it, catalog).err()?))).collect();
        if possible == before {
            let report = |(id, why): (&String, String)| {
                flaw(&["quests".into(), id.clone()], format!("the quest `{id}` {why}"), "mend it, or what it waits for")
            };
            return stuck.into_iter().map(report).collect();
        }
    }
}
