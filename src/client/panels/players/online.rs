//! The list of who is online, and the emotes.

use super::{PlayersAction, PlayersView};
use crate::client::scene::Face;
use crate::client::ui::prelude::*;

pub(super) fn show(ui: &mut Ui, view: &PlayersView, chosen: &mut String) -> Option<PlayersAction> {
    let (p, words, content, mut action) = (ui.palette(), ui.words(), ui.content(), None);
    ui.line(28.0, |ui| {
        ui.add(Text::strong(say!(words, "players-count", count = view.online.len()), p.ink));
        if let Some((name, points)) = view.richest {
            let richest = Text::body(say!(words, "players-richest", name = name, points = *points), p.muted).bold();
            ui.line_end(|ui| ui.add(Amount::new("icon_trophy", richest)));
        }
    });
    let mut list = ui.footer(|ui| {
        ui.line(ui.space().button, |ui| {
            ui.add(Text::strong(words.get("players-emotes"), p.ink));
            for (slot, emote) in (1u8..).zip(view.emotes).filter(|(_, emote)| *emote != 0) {
                let sprite = content.emotes.get(&emote).map_or("star", String::as_str);
                if Button::new(slot.to_string()).icon(sprite).face(p.parchment).width(72.0).pressed(ui) {
                    action = Some(PlayersAction::Emote(Some(slot)));
                }
            }
            if Button::picture("emote_die", words.get("emote-die"), ui.space().button).pressed(ui) {
                action = Some(PlayersAction::Emote(None));
            }
        });
    });
    Scroll::new("online").show(&mut list, |ui| {
        ui.grid(2, view.online.iter().enumerate(), |ui, (index, player)| {
            let row = Row::new(RowKind::Plain, 60.0).cell(player.name, player.name == *chosen).show(ui, |ui| {
                let name =
                    if index == 0 { say!(words, "name-you", name = player.name) } else { player.name.to_owned() };
                let place =
                    player.room.map_or_else(|| words.get("players-elsewhere"), |room| words.room(&content, room));
                ui.add(Icon::slime(player.tint, player.look, Face::Calm, 48.0));
                ui.column(|ui| (ui.add(Text::body(name, p.ink).bold()), ui.add(Text::small(place, p.muted))));
            });
            if row.is_chosen {
                player.name.clone_into(chosen);
            }
        });
    });
    action
}
