//! A host's lists of names, a way to find any other, and announcements.

use std::collections::BTreeMap;

use super::{Browsing, GuestLists, PlayersAction};
use crate::client::ui::prelude::*;
use crate::protocol::MAX_CHAT;
use crate::rules::account::MAX_NAME;
use crate::rules::hosting::HostAction;

pub(super) fn show(ui: &mut Ui, lists: GuestLists, browsing: &mut Browsing) -> Option<PlayersAction> {
    let (p, words, mut action) = (ui.palette(), ui.words(), None);
    let before = browsing.sought.clone();
    ui.add_space(ui.space().tight);
    Field::new(&mut browsing.sought, words.get("guests-find"), MAX_NAME).start().entered(ui);
    if browsing.sought != before {
        browsing.chosen = browsing.sought.trim().to_owned();
    }
    let mut list = ui.footer(|ui| {
        ui.line(ui.space().button, |ui| {
            ui.line_end(|ui| {
                let has_words = !browsing.announcement.trim().is_empty();
                let is_said = Button::new(words.get("guests-announce")).enabled(has_words).pressed(ui)
                    | Field::new(&mut browsing.announcement, words.get("guests-announcement"), MAX_CHAT).entered(ui);
                if is_said && has_words {
                    action = Some(PlayersAction::Host(HostAction::Say(std::mem::take(&mut browsing.announcement))));
                }
            });
        });
    });
    let mut names = BTreeMap::<&str, Vec<String>>::new();
    for (listed, line) in
        [(lists.allowed, "guests-allowed"), (lists.muted, "guests-muted"), (lists.banned, "guests-banned")]
    {
        listed.iter().for_each(|name| names.entry(name).or_default().push(words.get(line)));
    }
    if names.is_empty() {
        list.middle(|ui| ui.add(Text::body(words.get("guests-none"), p.muted).center()));
        return action;
    }
    list.add_space(ui.space().tight);
    Scroll::new("guests").show(&mut list, |ui| {
        for (name, states) in names {
            let row = Row::new(RowKind::Plain, 44.0).choice(name, name.eq_ignore_ascii_case(&browsing.chosen)).show(
                ui,
                |ui| {
                    ui.column(|ui| ui.pair(Text::strong(name, p.ink), Text::small(states.join(", "), p.title).bold()));
                },
            );
            if row.is_chosen {
                name.clone_into(&mut browsing.chosen);
            }
        }
    });
    action
}
