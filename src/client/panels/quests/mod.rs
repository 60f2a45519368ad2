//! The quest log: what is under way and on offer, and how far each neighbour's story has come.

mod detail;
mod neighbours;

use crate::client::model::{Pantry, Stories};
use crate::client::ui::prelude::*;
use crate::rules::quest::{Quest, QuestLog};
use crate::rules::script::Holdings;

const TABS: [(&str, &str); 2] = [("icon_quests", "quests-title"), ("icon_people", "quests-neighbours")];

impl Panel {
    pub(crate) const QUESTS: Self =
        Self::new("quests", plugin).with_shortcut(Action::Quests, "icon_quests").for_newer_worlds();
}

fn plugin(app: &mut App) {
    app.init_resource::<Bookmark>().add_systems(
        OnEnter(Panel::QUESTS),
        |mut bookmark: ResMut<Bookmark>, stories: Res<Stories>| {
            *bookmark = Bookmark { quest: stories.quests.pinned.clone(), ..default() };
        },
    );
    Panel::QUESTS.draw_with(app, run);
}

/// What the log lies open at.
#[derive(Resource, Default)]
struct Bookmark {
    tab: usize,
    quest: Option<String>,
    neighbour: usize,
}

struct QuestsView<'a> {
    log: &'a QuestLog,
    holdings: Holdings<'a>,
}

/// Puts that quest on the HUD, or none.
#[derive(Debug, PartialEq)]
struct Pin(Option<String>);

fn run(mut gui: Gui, mut bookmark: ResMut<Bookmark>, stories: Res<Stories>, pantry: Pantry, requests: Requests) {
    let view = QuestsView { log: &stories.quests, holdings: pantry.holdings() };
    if let Some(Pin(quest)) = gui.show(|ui| show(ui, &view, &mut bookmark)) {
        requests.ask(request::PinQuest { quest });
    }
}

fn show(ui: &mut Ui, view: &QuestsView, bookmark: &mut Bookmark) -> Option<Pin> {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let dialog = Dialog::new(words.get("quests-title"), "icon_quests", 1000.0).height(580.0);
    dialog.usual_hints(ui, Some("quests-hint-tabs")).show(ui, |ui| {
        let [mut list, mut side] = ui.split([Width::Fixed(430.0), Width::Rest]);
        bookmark.tab = Tabs::new(&list, TABS, bookmark.tab).show(&mut list).unwrap_or(bookmark.tab);
        list.add_space(list.space().tight);
        if bookmark.tab == 1 {
            neighbours::show(&mut list, &mut side, view.log, &mut bookmark.neighbour);
            return None;
        }
        let ids = view.log.active.keys().chain(&view.log.offered);
        let quests: Vec<_> = ids.filter_map(|id| content.quests.get_key_value(id)).collect();
        let is_marked = |(id, _): &&(&String, &Quest)| Some(*id) == bookmark.quest.as_ref();
        let Some(&(chosen, quest)) = quests.iter().find(is_marked).or(quests.first()) else {
            list.middle(|ui| ui.add(Text::strong(words.get("quests-none"), p.muted).center()));
            Surface::inset(&side).fill(&mut side, |ui| {
                ui.middle(|ui| {
                    ui.add(Icon::new("mark_quest", 96.0));
                    ui.add(Text::body(words.get("quests-none-about"), p.muted).center().wrap_at(340));
                });
            });
            return None;
        };
        Scroll::new("quests").show(&mut list, |ui| {
            for (index, &(id, quest)) in quests.iter().enumerate() {
                let is_active = |id| view.log.active.contains_key(id);
                if index == 0 || is_active(id) != is_active(quests[index - 1].0) {
                    let heading = if is_active(id) { "quests-active" } else { "quests-offered" };
                    ui.add(Text::small(words.get(heading), p.warning).bold());
                }
                if show_row(ui, id, quest, view.log, id == chosen) {
                    bookmark.quest = Some(id.clone());
                }
            }
        });
        Surface::inset(&side).padding(16.0, 14.0).fill(&mut side, |ui| detail::show(ui, chosen, quest, view))
    })
}

/// Returns whether the player chooses it.
fn show_row(ui: &mut Ui, id: &String, quest: &Quest, log: &QuestLog, is_chosen: bool) -> bool {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let (at, is_ready) = (log.active.get(id), log.ready.contains(id));
    let status = match at {
        None => words.whereabouts(&content, &quest.giver),
        Some(at) if at.step >= quest.steps.len() => say!(words, "quest-return", name = words.resident(&quest.giver)),
        Some(at) => say!(words, "quest-step-of", step = at.step + 1, steps = quest.steps.len()),
    };
    let row = Row::new(if is_ready { RowKind::Complete } else { RowKind::Plain }, 66.0).choice(&quest.name, is_chosen);
    let row = row.show(ui, |ui| {
        ui.add(Icon::portrait(&content, &quest.giver, 54.0));
        ui.line_end(|ui| {
            if is_ready || at.is_none() {
                ui.add(Icon::new(if is_ready { "mark_ready" } else { "mark_quest" }, 30.0));
            }
            if log.pinned.as_ref() == Some(id) {
                ui.add(Text::caption(words.get("quest-pinned"), p.title).bold());
            }
            ui.column(|ui| (ui.add(Text::strong(&quest.name, p.ink)), ui.add(Text::small(status, p.muted))));
        });
    });
    row.is_chosen
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;
    use crate::content::Sources;

    #[test]
    fn the_keys_pin_a_quest_that_is_under_way() {
        let (content, bag, fish) = (Sources::default().load().unwrap(), default(), default());
        let holdings = Holdings { catalog: &content, points: 0, bounty: 10.0, bag: &bag, fish: &fish, cookies: 0.0 };
        let active = content.quests.keys().take(2).map(|id| (id.clone(), default())).collect();
        let log = QuestLog { active, ..default() };
        let (view, mut bookmark) = (QuestsView { log: &log, holdings }, Bookmark::default());
        let mut bench = Bench::new("en", |ui| show(ui, &view, &mut bookmark));
        assert_eq!([bench.press(Nav::Down), bench.press(Nav::Confirm)], [None, None]);
        assert_eq!(bench.press(Nav::Confirm), Some(Pin(log.active.keys().nth(1).cloned())));
    }
}
