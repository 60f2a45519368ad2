//! The list of who is where. Choosing someone chooses their place.

use super::{MapView, Reading};
use crate::client::scene::Face;
use crate::client::ui::prelude::*;
use crate::rules::account::MAX_NAME;
use crate::rules::bag::Look;
use crate::rules::catalog::Rgb;
use crate::rules::ids::{Pid, RoomId};
use crate::rules::warp::MOST_SOUGHT;

/// So few need no searching.
const FEW: usize = 4;

pub(super) struct Friend<'a> {
    pub pid: Pid,
    pub name: &'a str,
    pub tint: Rgb,
    pub look: Look,
    pub room: Option<RoomId>,
}

/// The first by name of those whose names hold `sought`, and how many more do.
pub(super) fn find<'a>(roster: &'a Roster, sought: &str, catalog: &Catalog) -> (Vec<Friend<'a>>, usize) {
    let sought = sought.trim().to_lowercase();
    let named = roster.others.iter().map(|(pid, other)| (other.name.to_lowercase(), *pid, other));
    let mut found: Vec<_> = named.filter(|(name, ..)| name.contains(&sought)).collect();
    found.sort_by(|a, b| a.0.cmp(&b.0));
    let friends = found.iter().take(MOST_SOUGHT).map(|&(_, pid, other)| {
        let tint = roster.tint(pid, &other.name, catalog);
        Friend { pid, name: &other.name, tint, look: other.look, room: other.room }
    });
    (friends.collect(), found.len().saturating_sub(MOST_SOUGHT))
}

pub(super) fn show(ui: &mut Ui, view: &MapView, reading: &mut Reading) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let can_search = view.online > FEW || !reading.sought.is_empty();
    if can_search {
        Field::new(&mut reading.sought, words.get("map-find"), MAX_NAME).height(34.0).entered(ui);
    }
    if view.friends.is_empty() {
        let line = words.get(if can_search { "map-nobody" } else { "map-alone" });
        ui.middle(|ui| ui.add(Text::body(line, p.muted).center()));
        return;
    }
    Scroll::new("friends").show(ui, |ui| {
        for friend in &view.friends {
            let row = Row::new(RowKind::Plain, 52.0).choice(friend.name, reading.friend == Some(friend.pid)).aside();
            let row = row.show(ui, |ui| {
                let place = friend.room.map_or_else(|| words.get("players-elsewhere"), |it| words.room(&content, it));
                ui.add(Icon::slime(friend.tint, friend.look, Face::Calm, 40.0));
                ui.column(|ui| (ui.add(Text::body(friend.name, p.ink).bold()), ui.add(Text::small(place, p.muted))));
            });
            if row.is_chosen {
                (reading.friend, reading.place) = (Some(friend.pid), friend.room.and_then(|room| view.mark_of(room)));
            }
        }
        if view.unlisted > 0 {
            ui.add(Text::small(say!(words, "map-more-friends", count = view.unlisted), p.muted).center());
        }
    });
}
