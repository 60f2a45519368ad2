//! The posts of every board that players have reported, for the host to judge.

use super::BoardAction;
use crate::client::panels::forms::from_wire;
use crate::client::ui::prelude::*;
use crate::protocol::ReportedPost;
use crate::rules::hosting::HostAction;

pub(super) fn show(ui: &mut Ui, reports: &[ReportedPost]) -> Option<BoardAction> {
    let (p, words, content, mut action) = (ui.palette(), ui.words(), ui.content(), None);
    if reports.is_empty() {
        ui.middle(|ui| {
            (ui.add(Icon::new("icon_flag", 90.0)), ui.add(Text::body(words.get("board-no-reports"), p.muted).center()))
        });
        return None;
    }
    Scroll::new("reports").show(ui, |ui| {
        for ReportedPost { post, room, author, title, text, reporters } in reports {
            Surface::outlined(ui, p.white, p.sand).show(ui, |ui| {
                ui.line(48.0, |ui| {
                    ui.line_end(|ui| {
                        let verdicts = [
                            ("board-remove", p.close, HostAction::RemovePost(*post)),
                            ("board-keep", p.parchment, HostAction::KeepPost(*post)),
                        ];
                        for (line, face, verdict) in verdicts {
                            if Button::new(words.get(line)).face(face).height(40.0).pressed(ui) {
                                action = Some(BoardAction::Host(verdict));
                            }
                        }
                        let (room, reporters) = (words.room(&content, *room), reporters.join(", "));
                        let about = say!(words, "board-report-line", name = author, room = room, reporters = reporters);
                        ui.column(|ui| (ui.add(Text::strong(title, p.ink)), ui.add(Text::small(about, p.muted))));
                    });
                });
                ui.add(Text::body(from_wire(text), p.ink));
            });
        }
    });
    action
}
