//! One quest: who asks, its steps, and what it gives.

use super::{Pin, QuestsView};
use crate::client::ui::prelude::*;
use crate::rules::quest::{Quest, Task};

pub(super) fn show(ui: &mut Ui, id: &String, quest: &Quest, view: &QuestsView) -> Option<Pin> {
    let (p, words, content, mut action) = (ui.palette(), ui.words(), ui.content(), None);
    let (at, reward) = (view.log.active.get(id), words.quest_reward(&content, id, quest, view.holdings.bounty));
    ui.line(96.0, |ui| {
        ui.gaps(ui.space().inset);
        ui.add(Icon::portrait(&content, &quest.giver, 96.0));
        ui.column(|ui| {
            ui.add(Text::figure(&quest.name, p.ink));
            ui.add(Text::body(words.whereabouts(&content, &quest.giver), p.muted));
        });
    });
    ui.rule(p.sand);
    let mut above = ui.footer(|ui| {
        if !reward.is_empty() {
            ui.add(Text::caption(words.get("quest-reward"), p.muted).bold());
            show_gifts(ui, &reward);
            ui.add_space(ui.space().tight);
        }
        if at.is_some() {
            let is_pinned = view.log.pinned.as_ref() == Some(id);
            let (label, face) = if is_pinned { ("quest-unpin", p.cream) } else { ("quest-pin", p.button) };
            let is_pressed = Button::new(words.get(label)).face(face).primary().pressed(ui);
            action = is_pressed.then(|| Pin((!is_pinned).then(|| id.clone())));
        }
    });
    Scroll::new(id).show(&mut above, |ui| {
        let giver = words.resident(&quest.giver);
        let Some(at) = at else {
            show_step(ui, &say!(words, "quest-ask", name = giver), Standing::Now, |_| {});
            return quest.steps.iter().take(1).for_each(|step| show_step(ui, &step.text, Standing::Ahead, |_| {}));
        };
        for (index, step) in quest.steps.iter().enumerate() {
            show_step(ui, &step.text, Standing::of(index, at.step), |ui| {
                show_progress(ui, &step.task, (at.count, step.times), view.holdings);
                if let Task::Talk(name) = &step.task {
                    ui.add(Text::small(words.whereabouts(&content, name), p.muted));
                }
            });
        }
        // A last step that is taken to the giver hands the quest in as well.
        let ends_at_giver = quest.steps.last().is_some_and(|step| match &step.task {
            Task::Talk(name) => *name == quest.giver,
            task => matches!(task, Task::Bring(_)),
        });
        if !ends_at_giver || at.step >= quest.steps.len() {
            show_step(ui, &say!(words, "quest-return", name = giver), Standing::of(quest.steps.len(), at.step), |_| {});
        }
    });
    action
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    Done,
    Now,
    Ahead,
}

impl Standing {
    fn of(step: usize, current: usize) -> Self {
        match step.cmp(&current) {
            std::cmp::Ordering::Less => Self::Done,
            std::cmp::Ordering::Equal => Self::Now,
            std::cmp::Ordering::Greater => Self::Ahead,
        }
    }
}

/// A line of a checklist. `more` goes under the one that is being done now.
pub(super) fn show_step(ui: &mut Ui, text: &str, standing: Standing, more: impl FnOnce(&mut Ui)) {
    let (p, text) = (ui.palette(), ui.kit().spell_out(text));
    let (fill, stroke) = if standing == Standing::Now { (p.white, p.sand) } else { default() };
    Surface::outlined(ui, fill, stroke).padding(10.0, if standing == Standing::Now { 9.0 } else { 3.0 }).show(
        ui,
        |ui| {
            ui.line(22.0, |ui| {
                let (area, easel) = (ui.allocate_space(vec2(22.0, 22.0)).1, Easel::new(ui));
                match standing {
                    Standing::Done => easel.icon("tick", area),
                    Standing::Now => easel.dot(area.center(), 9, p.button, p.ink),
                    Standing::Ahead => easel.dot(area.center(), 8, p.cream, p.sand),
                }
                ui.column(|ui| match standing {
                    Standing::Done => _ = ui.add(Text::body(text, p.complete_text)),
                    Standing::Ahead => _ = ui.add(Text::body(text, p.muted)),
                    Standing::Now => {
                        ui.gaps(ui.space().tight + 1.0);
                        ui.add(Text::body(text, p.ink).bold());
                        more(ui);
                    }
                });
            });
        },
    );
}
