//! A leaderboard.

use bevy_egui::egui::{Sense, Ui, Vec2};

use super::easel::Easel;
use super::icon::Icon;
use super::kit::KitAccess;
use super::layout::Arrange;
use super::row::{Row, RowKind};
use super::scroll::Scroll;
use super::text::Text;
use crate::client::model::Roster;
use crate::client::scene::Face;
use crate::content::say;
use crate::protocol::Standing;
use crate::rules::bag::Look;

/// It takes all the room that is left.
pub(in crate::client) struct Standings<'a> {
    pub standings: &'a [Standing],
    /// The name of the player, whose line is marked.
    pub own: &'a str,
    pub if_empty: String,
}

impl Standings<'_> {
    pub fn show(self, ui: &mut Ui, write_score: impl Fn(f64) -> String) {
        let (p, words, content) = (ui.palette(), ui.words(), ui.content());
        if self.standings.is_empty() {
            ui.middle(|ui| ui.add(Text::body(self.if_empty, p.muted).center()));
            return;
        }
        Scroll::new("standings").show(ui, |ui| {
            ui.gaps(ui.space().tight);
            for (place, Standing { name, tint, score }) in self.standings.iter().enumerate() {
                Row::new(RowKind::Flat(p.cream), 33.0).marked(name == self.own).show(ui, |ui| {
                    let (medal, _) = ui.allocate_exact_size(Vec2::splat(22.0), Sense::hover());
                    let (easel, metal) = (Easel::new(ui), [p.button, p.night_muted, p.legendary].get(place).copied());
                    easel.dot(medal.center(), 11, metal.unwrap_or(p.parchment), p.ink);
                    easel.text(
                        medal.center().x,
                        medal.center().y,
                        Text::caption((place + 1).to_string(), p.ink).bold().center(),
                    );
                    let tint = tint.unwrap_or_else(|| Roster::usual_tint(name, &content));
                    ui.add(Icon::slime(tint, Look::default(), Face::Calm, 32.0).tall(27.0));
                    ui.line_end(|ui| {
                        ui.add(Text::body(write_score(*score), p.ink).bold());
                        let name = if name == self.own { say!(words, "name-you", name = name) } else { name.clone() };
                        ui.column(|ui| ui.add(Text::body(name, p.ink)));
                    });
                });
            }
        });
    }
}
