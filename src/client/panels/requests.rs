//! The notice board: the neighbours' daily requests, and the week's one for the whole town.

use crate::client::model::{Pantry, Stories};
use crate::client::ui::prelude::*;
use crate::rules::catalog::Use;
use crate::rules::quest::Task;
use crate::rules::requests::{Board, Note, Request};
use crate::rules::script::Holdings;
use crate::rules::site::Service;

/// With its words, and with its progress too: so the notes of a row are mostly as tall as one another.
const ASKING_HEIGHT: f32 = 140.0;
const PAYING_HEIGHT: f32 = 42.0;

impl Panel {
    pub(crate) const REQUESTS: Self = Self::new("requests", |app| Self::REQUESTS.draw_with(app, run))
        .only_at(|thing| *thing == Use::Counter(Service::Notices), "use-requests")
        .for_newer_worlds();
}

struct RequestsView<'a> {
    board: &'a Board,
    holdings: Holdings<'a>,
}

/// The note of that number.
#[derive(Debug, PartialEq)]
struct HandIn(u32);

fn run(mut gui: Gui, stories: Res<Stories>, pantry: Pantry, requests: Requests) {
    let view = RequestsView { board: &stories.board, holdings: pantry.holdings() };
    if let Some(HandIn(number)) = gui.show(|ui| show(ui, &view)) {
        requests.ask(request::FillRequest { number });
    }
}

fn show(ui: &mut Ui, view: &RequestsView) -> Option<HandIn> {
    let (p, words, content, mut action) = (ui.palette(), ui.words(), ui.content(), None);
    let notes = view.board.notes.iter().filter_map(|note| Some((note, content.requests.daily.get(&note.request)?)));
    let mut notes: Vec<_> = notes.collect();
    notes.sort_by_key(|(note, _)| !view.board.ready.contains(&note.number));
    Dialog::new(words.get("requests-title"), "notice_board", 1180.0).height(590.0).usual_hints(ui, None).show(
        ui,
        |ui| {
            let [mut cork, mut side] = ui.split([Width::Rest, Width::Fixed(280.0)]);
            let rules = &content.requests;
            let mut cork = cork.footer(|ui| {
                ui.add(
                    Text::small(say!(words, "requests-about", count = rules.a_day, most = rules.most), p.muted)
                        .center(),
                );
            });
            Surface::outlined(&cork, p.wood.lerp_to_gamma(p.sand, 0.45), p.ink).padding(16.0, 12.0).fill(
                &mut cork,
                |ui| {
                    if notes.is_empty() {
                        return ui.middle(|ui| {
                            ui.add(Icon::new("tick", 72.0));
                            ui.add(Text::heading(words.get("requests-none"), p.ink).center());
                        });
                    }
                    Scroll::new("notes").show(ui, |ui| {
                        ui.add_space(ui.space().gap);
                        ui.spacing_mut().item_spacing = vec2(14.0, 20.0);
                        ui.grid(3, notes, |ui, (note, request)| {
                            if show_note(ui, note, request, view) {
                                action = Some(HandIn(note.number));
                            }
                        });
                    });
                },
            );
            Surface::inset(&side).fill(&mut side, |ui| Scroll::new("weekly").show(ui, |ui| show_weekly(ui, view)));
        },
    );
    action
}

/// Returns whether the player hands it in.
fn show_note(ui: &mut Ui, note: &Note, request: &Request, view: &RequestsView) -> bool {
    let (p, kit, words, content) = (ui.palette(), ui.kit(), ui.words(), ui.content());
    let is_ready = view.board.ready.contains(&note.number);
    let papers = [p.cream, p.lump_row, p.button_hover.lerp_to_gamma(p.white, 0.55)];
    let paper = if is_ready { p.complete_row } else { papers[note.number as usize % papers.len()] };
    let at_least = |ui: &mut Ui, height, add: &dyn Fn(&mut Ui)| {
        ui.scope(|ui| {
            ui.set_min_height(height);
            add(ui);
        });
    };
    let shown = ui.scope(|ui| {
        ui.gaps(5.0);
        Surface::outlined(ui, paper, p.ink).floating(ui).rounded(5.0).padding(12.0, 12.0).show(ui, |ui| {
            at_least(ui, ASKING_HEIGHT, &|ui| {
                ui.line(46.0, |ui| {
                    ui.add(Icon::portrait(&content, &request.from, 46.0));
                    ui.line_end(|ui| {
                        ui.add(Icon::new(&request.sprite, 42.0));
                        ui.column(|ui| ui.add(Text::body(words.resident(&request.from), p.warning).bold()));
                    });
                });
                ui.add(Text::body(kit.spell_out(&request.text), p.ink));
                match &request.task {
                    Task::Bring(needs) => show_needs(ui, needs, view.holdings, 22.0),
                    Task::Until(_) => show_count(ui, is_ready.into(), 1),
                    _ => show_count(ui, note.count, request.times),
                }
            });
            ui.rule(p.sand);
            let reward = words.gifts(&content, &request.reward, Some(view.holdings.bounty));
            at_least(ui, PAYING_HEIGHT, &|ui| show_gifts(ui, &reward));
            Button::new(words.get("requests-hand-in")).height(37.0).enabled(is_ready).start(is_ready).pressed(ui)
        })
    });
    let (easel, pin) = (Easel::new(ui), shown.response.rect.center_top() + vec2(0.0, 1.0));
    easel.dot(pin, 8, [p.close, p.bar, p.button][note.number as usize % 3], p.ink);
    easel.fill(rect(pin.x - 4.0, pin.y - 4.0, 4, 4), 2, Color32::from_white_alpha(170));
    shown.inner
}

fn show_weekly(ui: &mut Ui, view: &RequestsView) {
    let (p, kit, words, content, board) = (ui.palette(), ui.kit(), ui.words(), ui.content(), view.board);
    ui.add(Text::small(words.get("requests-weekly"), p.warning).bold().center());
    let weekly = board.weekly.as_ref().and_then(|it| Some((it, content.requests.weekly.get(&it.request)?)));
    let Some((weekly, request)) = weekly else {
        ui.add(Text::body(words.get("requests-no-weekly"), p.muted).center());
        return;
    };
    ui.on_gradient(color(content.sky.day.sky.1), p.cream, |ui| {
        ui.centered_line(104.0, |ui| {
            ui.add(Icon::portrait(&content, &request.from, 104.0));
            ui.add(Icon::new(&request.sprite, 84.0));
        });
    });
    ui.add(Text::strong(words.resident(&request.from), p.ink).center());
    ui.add(Text::body(kit.spell_out(&request.text), p.ink).center());
    show_count(ui, weekly.count, weekly.need);
    if weekly.is_filled() {
        ui.add(Text::body(words.get("requests-weekly-filled"), p.complete_text).bold().center());
    } else {
        ui.add(Text::small(say!(words, "requests-share", count = board.share), p.title).bold().center());
    }
    ui.add(Text::small(say!(words, "requests-days-left", days = board.days_left), p.muted).center());
    ui.rule(p.sand);
    ui.add(Text::caption(words.get("requests-weekly-reward"), p.muted).bold());
    show_gifts(ui, &words.gifts(&content, &request.reward, Some(view.holdings.bounty)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;
    use crate::content::Sources;

    #[test]
    fn a_full_board_opens_on_the_note_that_is_ready_and_takes_no_other() {
        let (content, bag, fish) = (Sources::default().load().unwrap(), default(), default());
        let holdings = Holdings { catalog: &content, points: 0, bounty: 10.0, bag: &bag, fish: &fish, cookies: 0.0 };
        let notes = (0..9).zip(content.requests.daily.keys());
        let notes = notes.map(|(number, id)| Note { number, request: id.clone(), count: 0 }).collect();
        let board = Board { notes, ready: vec![7], ..default() };
        let view = RequestsView { board: &board, holdings };
        let mut bench = Bench::new("en", |ui| show(ui, &view));
        assert_eq!(bench.press(Nav::Confirm), Some(HandIn(7)));
        assert_eq!([bench.press(Nav::Right), bench.press(Nav::Confirm)], [None, None]);
    }
}
