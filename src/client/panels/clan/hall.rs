//! A slime's own clan: its banner, its members, its news and what it is about.

use super::{ClanAction, Loom, show_banner};
use crate::client::model::{Banner, Clans};
use crate::client::panels::forms::{confirmed, pick_color, to_wire, too_long};
use crate::client::scene::Face;
use crate::client::ui::prelude::*;
use crate::protocol::{ClanOrder, LongText, MemberList};
use crate::rules::ids::Pid;

const TABS: [(&str, &str); 3] =
    [("icon_people", "clan-members"), ("icon_pin", "clan-news"), ("item_scroll", "clan-description")];

pub(super) struct Hall<'a> {
    pub banner: &'a Banner,
    pub clans: &'a Clans,
    pub me: &'a Me,
    pub roster: &'a Roster,
}

pub(super) fn show(ui: &mut Ui, hall: &Hall, loom: &mut Loom) -> Option<ClanAction> {
    let (p, words, content, mut action) = (ui.palette(), ui.words(), ui.content(), None);
    let ([mut side, mut main], &Banner { inner, outer, .. }) =
        (ui.split([Width::Fixed(320.0), Width::Rest]), hall.banner);
    let (is_leader, colors) = (hall.clans.is_leader, &content.clans.colors);
    Surface::inset(&side).fill(&mut side, |ui| {
        show_banner(ui, hall.banner, 190.0);
        for (line, is_inner) in [("clan-inner", true), ("clan-outer", false)].into_iter().filter(|_| is_leader) {
            let (title, current) = (words.get(line), if is_inner { inner } else { outer });
            ui.add(Text::small(&title, p.muted).bold());
            if let Some(picked) = pick_color(ui, &title, colors, colors.iter().position(|it| *it == current)) {
                let (inner, outer) = if is_inner { (colors[picked], outer) } else { (inner, colors[picked]) };
                action = Some(ClanAction::Lead(ClanOrder::Colours { inner, outer }));
            }
        }
        ui.footer(|ui| {
            if confirmed(ui, words.get(if is_leader { "clan-dissolve" } else { "clan-leave" }), &mut loom.is_doomed) {
                action = Some(ClanAction::Leave);
            }
        });
    });
    loom.tab = Tabs::new(&main, TABS, loom.tab).show(&mut main).unwrap_or(loom.tab);
    let shows_leader = loom.shows_leader;
    let order = match loom.tab {
        0 => show_members(&mut main, hall, &loom.members),
        1 => show_text(&mut main, "clan-news", &mut loom.news, is_leader).map(|text| ClanOrder::Announce { text }),
        _ => show_text(&mut main, "clan-description", &mut loom.description, is_leader)
            .map(|text| ClanOrder::Describe { shows_leader, text }),
    };
    order.map(ClanAction::Lead).or(action)
}

fn show_members(ui: &mut Ui, hall: &Hall, list: &MemberList) -> Option<ClanOrder> {
    let (p, words, content, mut order) = (ui.palette(), ui.words(), ui.content(), None);
    let others = hall.roster.others.iter().map(|(pid, other)| (*pid, &other.name, other.look));
    let online: Vec<(Pid, _, _)> = [(hall.me.pid, &hall.me.name, hall.me.look)].into_iter().chain(others).collect();
    let (places, is_leader) = (usize::from(list.places) + 1, hall.clans.is_leader);
    let mut row = |ui: &mut Ui, name: &String, note: &str, button: Option<(&str, ClanOrder)>| {
        let seen = online.iter().find(|(_, other, _)| *other == name);
        let tint = seen.map_or_else(|| Roster::usual_tint(name, &content), |it| hall.roster.tint(it.0, name, &content));
        Row::new(RowKind::Plain, 62.0).show(ui, |ui| {
            ui.add(Icon::slime(
                tint,
                seen.map(|it| it.2).unwrap_or_default(),
                if seen.is_some() { Face::Joy } else { Face::Calm },
                48.0,
            ));
            ui.line_end(|ui| {
                if let Some((line, pressed)) = button.filter(|_| is_leader) {
                    order = Button::new(words.get(line))
                        .face(p.parchment)
                        .height(38.0)
                        .pressed(ui)
                        .then_some(pressed)
                        .or(order.take());
                }
                ui.column(|ui| (ui.add(Text::body(name, p.ink).bold()), ui.add(Text::small(words.get(note), p.muted))));
            });
        });
    };
    Scroll::new("members").show(ui, |ui| {
        ui.add(Text::strong(say!(words, "clan-places", count = list.members.len(), places = places), p.ink));
        // The community server lists by age of account, so the leader is known by its number and not by its place.
        for (member, (account, name)) in (0..=u8::MAX).zip(&list.members) {
            let note = match online.iter().any(|(_, other, _)| *other == name) {
                _ if *account == list.leader => "clan-leader",
                true => "clan-online",
                false => "clan-away",
            };
            row(ui, name, note, (*account != list.leader).then_some(("clan-expel", ClanOrder::Expel { member })));
        }
        if is_leader && list.members.len() < places {
            let mut free = online.iter().filter(|(pid, ..)| !hall.clans.members.contains_key(pid)).peekable();
            ui.add(Text::body(
                words.get(if free.peek().is_some() { "clan-guests" } else { "clan-no-guests" }),
                p.muted,
            ));
            free.for_each(|&(pid, name, _)| {
                row(ui, name, "clan-online", Some(("clan-invite", ClanOrder::Invite { pid })))
            });
        }
    });
    order
}

/// Returns the text when the leader saves it.
fn show_text(ui: &mut Ui, title: &str, text: &mut String, is_leader: bool) -> Option<LongText> {
    let (p, words, longest, mut is_saved) = (ui.palette(), ui.words(), ui.content().clans.longest_text, false);
    if !is_leader {
        let shown = if text.is_empty() {
            Text::body(words.get("clan-blank"), p.muted)
        } else {
            Text::strong(&*text, p.ink).regular()
        };
        Surface::outlined(ui, p.white, p.ink)
            .padding(20.0, 14.0)
            .fill(ui, |ui| Scroll::new(title).show(ui, |ui| ui.add(shown)));
        return None;
    }
    let mut page = ui.footer(|ui| {
        is_saved =
            Button::new(words.get("clan-save")).height(50.0).unless(too_long(ui, &to_wire(text), longest)).pressed(ui);
    });
    Field::new(text, words.get(title), longest).page(&mut page);
    is_saved.then(|| LongText(to_wire(text)))
}
