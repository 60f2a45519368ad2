//! The chosen slime, and what the player or a host can do about it.

use super::{Browsing, GuestLists, PlayersAction, PlayersView};
use crate::client::panels::goods::stage;
use crate::client::scene::Face;
use crate::client::ui::prelude::*;
use crate::rules::account::{MAX_NAME, is_valid_name};
use crate::rules::hosting::HostAction;

pub(super) fn show(ui: &mut Ui, view: &PlayersView, browsing: &mut Browsing) -> Option<PlayersAction> {
    let (p, words) = (ui.palette(), ui.words());
    let index = view.online.iter().position(|player| player.name.eq_ignore_ascii_case(&browsing.chosen));
    let player = index.map(|index| &view.online[index]);
    let name = player.map_or(browsing.chosen.as_str(), |player| player.name).to_owned();
    let (tint, look) = player
        .map_or_else(|| (Roster::usual_tint(&name, &ui.content()), default()), |player| (player.tint, player.look));
    let (easel, area) = stage(ui, 150.0, &name);
    easel.slime(
        area.center_bottom() - vec2(0.0, 24.0),
        1.9,
        tint,
        look,
        if player.is_some() { Face::Joy } else { Face::Calm },
    );
    ui.add(Text::heading(&name, p.ink).center());
    if index == Some(0) {
        ui.add(Text::body(words.get("players-about"), p.muted).center());
        let invite = Button::new(words.get("invite-title")).icon("icon_people").primary();
        let mut is_pressed = false;
        ui.footer(|ui| is_pressed = view.lists.is_some() && invite.pressed(ui));
        return is_pressed.then_some(PlayersAction::Invite);
    }
    if player.is_none() && !is_valid_name(&name) {
        ui.add(Text::body(words.get("name-rule"), p.muted).center());
        return None;
    }
    let is_toggled = Toggle::new(words.get("players-hide-chat"), view.hidden.contains(&name)).flipped(ui);
    let hosted = view.lists.and_then(|lists| show_host_actions(ui, &name, player.is_some(), lists, browsing));
    hosted.map(PlayersAction::Host).or(is_toggled.then_some(PlayersAction::ToggleChat(name)))
}

fn show_host_actions(
    ui: &mut Ui,
    name: &str,
    is_online: bool,
    lists: GuestLists,
    browsing: &mut Browsing,
) -> Option<HostAction> {
    let (p, words, mut action) = (ui.palette(), ui.words(), None);
    let is_in = |list: &[String]| list.iter().any(|listed| listed.eq_ignore_ascii_case(name));
    let button = |line| Button::new(words.get(line)).face(p.cream).height(37.0);
    let verbs: [(&str, fn(String) -> HostAction, bool); 4] = [
        if is_in(lists.allowed) {
            ("guests-disallow", HostAction::Disallow, true)
        } else {
            ("guests-allow", HostAction::Allow, !is_online)
        },
        if is_in(lists.muted) {
            ("guests-unmute", HostAction::Unmute, true)
        } else {
            ("guests-mute", HostAction::Mute, true)
        },
        ("guests-kick", HostAction::Kick, is_online),
        if is_in(lists.banned) {
            ("guests-unban", HostAction::Unban, true)
        } else {
            ("guests-ban", HostAction::Ban, true)
        },
    ];
    ui.rule(p.sand);
    ui.grid(2, verbs, |ui, (line, verb, is_enabled)| {
        if button(line).enabled(is_enabled).pressed(ui) {
            action = Some(verb(name.to_owned()));
        }
    });
    ui.line(37.0, |ui| {
        ui.line_end(|ui| {
            let is_renamed = button("guests-rename").enabled(!browsing.new_name.is_empty()).pressed(ui)
                | Field::new(&mut browsing.new_name, words.get("guests-new-name"), MAX_NAME).height(37.0).entered(ui);
            if is_renamed && !browsing.new_name.is_empty() {
                action = Some(HostAction::Rename { name: name.to_owned(), to: std::mem::take(&mut browsing.new_name) });
            }
        });
    });
    browsing.doomed.take_if(|doomed| doomed != name);
    let (line, face) =
        if browsing.doomed.is_some() { ("guests-delete-sure", p.close) } else { ("guests-delete", p.lump_row) };
    ui.footer(|ui| {
        if button(line).face(face).pressed(ui) {
            match browsing.doomed.take() {
                Some(name) => action = Some(HostAction::Delete(name)),
                None => browsing.doomed = Some(name.to_owned()),
            }
        }
    });
    action
}
