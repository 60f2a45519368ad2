//! A page of titles, and the post that is open.

use std::collections::BTreeSet;

use super::{Board, BoardAction};
use crate::client::panels::forms::{confirmed, from_wire};
use crate::client::ui::prelude::*;
use crate::rules::hosting::HostAction;

pub(super) fn show_list(ui: &mut Ui, board: &mut Board, hidden: &BTreeSet<String>) -> Option<BoardAction> {
    let (p, words, tab, page, mut action) = (ui.palette(), ui.words(), board.tab, board.page, None);
    let (pages, rows) = match board.pages.answer().and_then(|pages| Ok((usize::from(*pages), board.rows.answer()?))) {
        Ok(listed) => listed,
        Err(unanswered) => return unanswered.show(ui).then_some(BoardAction::Turn { tab, page }),
    };
    let mut ui = ui.footer(|ui| {
        if pages > 1 || page > 0 {
            let turned = Pager { page, pages: Some(pages), has_more: page + 1 < pages }.show(ui);
            action = turned.map(|page| BoardAction::Turn { tab, page });
        }
        board.is_writing |= Button::new(words.get("board-write")).icon("icon_pin").height(46.0).pressed(ui);
    });
    if rows.is_empty() {
        ui.middle(|ui| ui.add(Text::body(words.get("board-empty"), p.muted).center()));
        return action;
    }
    Scroll::new((tab, page)).show(&mut ui, |ui| {
        for (index, row) in rows.iter().enumerate() {
            let author = board.authors.get(index);
            let is_hidden = author.is_some_and(|author| hidden.contains(author));
            let title = if is_hidden { words.get("board-hidden") } else { row.title.clone() };
            let byline = author
                .map_or_else(|| row.date.clone(), |name| say!(words, "board-byline", name = name, date = &row.date));
            let is_open = board.open == Some(row.post) && !board.is_writing;
            let line = Row::new(if is_hidden { RowKind::Locked } else { RowKind::Plain }, 72.0).choice(&title, is_open);
            let line = line.show(ui, |ui| {
                ui.add(Icon::new("icon_pin", 28.0));
                ui.column(|ui| (ui.add(Text::body(title, p.ink).bold()), ui.add(Text::small(byline, p.muted))));
            });
            if (line.is_chosen && !board.is_writing && !is_open) || (line.response.clicked() && board.is_writing) {
                action = Some(BoardAction::Read(row.post));
            }
        }
    });
    action
}

pub(super) fn show_post(
    ui: &mut Ui,
    board: &mut Board,
    hidden: &BTreeSet<String>,
    is_host: bool,
) -> Option<BoardAction> {
    let (p, words, mut action) = (ui.palette(), ui.words(), None);
    let say_instead = |ui: &mut Ui, line| {
        Surface::inset(ui).fill(ui, |ui| {
            ui.middle(|ui| {
                (ui.add(Icon::new("bulletin_board", 190.0)), ui.add(Text::body(words.get(line), p.muted).center()))
            });
        });
        None
    };
    let (number, post) = match (board.open, board.post.answer()) {
        (None, _) => return say_instead(ui, "board-none-open"),
        (Some(number), Err(unanswered)) => return unanswered.show(ui).then_some(BoardAction::Read(number)),
        (Some(_), Ok(post)) if post.title.is_empty() => return say_instead(ui, "board-gone"),
        (Some(_), Ok(post)) if hidden.contains(&post.author) => return say_instead(ui, "board-hidden"),
        (Some(number), Ok(post)) => (number, post),
    };
    let mut sheet = ui.footer(|ui| {
        ui.line(40.0, |ui| {
            ui.line_end(|ui| {
                if is_host && confirmed(ui, words.get("board-remove"), &mut board.is_doomed) {
                    action = Some(BoardAction::Host(HostAction::RemovePost(number)));
                }
                let report = Button::new(words.get("board-report")).icon("icon_flag").face(p.parchment).height(40.0);
                if !is_host && report.enabled(!board.reported.contains(&number)).pressed(ui) {
                    action = Some(BoardAction::Report(number));
                }
            });
        });
    });
    Surface::outlined(&sheet, p.white, p.ink).padding(20.0, 14.0).fill(&mut sheet, |ui| {
        ui.add(Text::heading(&post.title, p.ink));
        ui.add(Text::small(say!(words, "mail-from", name = &post.author), p.muted));
        ui.rule(p.sand);
        Scroll::new(number).show(ui, |ui| ui.add(Text::strong(from_wire(&post.text.0), p.ink).regular()));
    });
    action
}
