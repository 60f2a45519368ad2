//! Each neighbour's story, chapter by chapter.

use indexmap::IndexMap;

use super::detail::{Standing, show_step};
use crate::client::ui::prelude::*;
use crate::rules::quest::{Quest, QuestLog};

const MAX_PIPS: usize = 10;

type Story<'a> = Vec<(&'a String, &'a Quest)>;

pub(super) fn show(list: &mut Ui, side: &mut Ui, log: &QuestLog, chosen: &mut usize) {
    let (p, words, content) = (list.palette(), list.words(), list.content());
    let mut stories = IndexMap::<&str, Story>::new();
    content.quests.iter().for_each(|(id, quest)| stories.entry(&quest.giver).or_default().push((id, quest)));
    let marked = *chosen;
    Scroll::new("neighbours").show(list, |ui| {
        for (index, (giver, story)) in stories.iter().enumerate() {
            let (name, done) = (words.resident(giver), story.iter().filter(|(id, _)| log.done.contains(id)).count());
            let kind = if done == story.len() { RowKind::Complete } else { RowKind::Plain };
            let row = Row::new(kind, 66.0).choice(&name, index == marked).show(ui, |ui| {
                ui.add(Icon::portrait(&content, giver, 54.0));
                ui.column(|ui| {
                    let tally = say!(words, "stuff-tally", held = done, wanted = story.len());
                    ui.pair(Text::strong(&name, p.ink), Text::small(tally, p.title).bold());
                    let count = story.len().min(MAX_PIPS);
                    let (lit, count) = ((done * count / story.len()) as u32, count as u32);
                    ui.add(Pips { lit, count, height: 12.0, fill: p.complete, track: p.track, stroke: p.ink });
                });
            });
            if row.is_chosen {
                *chosen = index;
            }
        }
    });
    Surface::inset(side).padding(16.0, 14.0).fill(side, |ui| {
        if let Some((giver, story)) = stories.get_index(marked) {
            show_story(ui, giver, story, log);
        }
    });
}

fn show_story(ui: &mut Ui, giver: &str, story: &Story, log: &QuestLog) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    ui.line(150.0, |ui| {
        ui.gaps(ui.space().margin);
        ui.add(Icon::portrait(&content, giver, 150.0));
        ui.column(|ui| {
            ui.add(Text::figure(words.resident(giver), p.ink));
            if let Some((room, _)) = content.resident(giver) {
                ui.add(Text::body(words.room(&content, room), p.muted));
            }
            if story.iter().all(|(id, _)| log.done.contains(id)) {
                ui.add_space(ui.space().gap);
                ui.add(Amount::new("star", Text::body(words.get("quests-story-told"), p.complete_text).bold()));
            }
        });
    });
    ui.rule(p.sand);
    Scroll::new(giver).show(ui, |ui| {
        for (id, quest) in story {
            let note = |line| move |ui: &mut Ui| _ = ui.add(Text::caption(ui.words().get(line), p.warning).bold());
            if log.done.contains(id) {
                show_step(ui, &quest.name, Standing::Done, |_| {});
            } else if log.active.contains_key(*id) {
                show_step(ui, &quest.name, Standing::Now, note("quests-active"));
            } else if log.offered.contains(id) {
                show_step(ui, &quest.name, Standing::Now, note("quests-offered"));
            } else {
                show_step(ui, &words.get("quests-untold"), Standing::Ahead, |_| {});
            }
        }
    });
}
