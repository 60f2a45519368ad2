//! Lists that several panels share.

use bevy_egui::egui::{Rect, pos2, vec2};

use super::canvas::{Canvas, rect};
use super::text::{body, bold};
use crate::client::model::Roster;
use crate::client::scene::Face;
use crate::protocol::Standing;
use crate::rules::slime::Look;
use bevy_egui::egui::Color32;

impl Canvas<'_, '_> {
    /// A leaderboard, as many lines of it as fit, with the line of the player called `own` marked.
    pub fn standings(
        &mut self,
        area: Rect,
        standings: &[Standing],
        own: &str,
        score: fn(f64) -> String,
        if_empty: &str,
    ) {
        let p = self.palette();
        if standings.is_empty() {
            self.text(
                area.center().x,
                area.center().y - 10.0,
                body(14, p.muted).center().wrap(area.width(), 2),
                if_empty,
            );
        }
        for (place, standing) in standings.iter().take((area.height() / 36.0) as usize).enumerate() {
            let (row, is_own) =
                (rect(area.left(), area.top() + 36.0 * place as f32, area.width(), 33), standing.name == own);
            let y = row.center().y;
            self.plate(row, 11, p.cream, if is_own { p.bar } else { p.cream });
            self.dot(
                pos2(row.left() + 19.0, y),
                11,
                [p.button, p.night_muted, p.legendary].get(place).copied().unwrap_or(p.parchment),
                p.ink,
            );
            self.text(row.left() + 19.0, y, bold(12, p.ink).center(), (place + 1).to_string());
            let tint = standing.tint.unwrap_or_else(|| Roster::usual_tint(&standing.name, &self.content));
            self.slime(pos2(row.left() + 53.0, y + 13.0), 0.62, tint, Look::default(), Face::Calm);
            let width = self.text(row.right() - 10.0, y, bold(15, p.ink).right(), score(standing.score));
            let name = if is_own { format!("{own} (you)") } else { standing.name.clone() };
            self.text(row.left() + 76.0, y, body(15, p.ink).fit(row.width() - 94.0 - width), name);
        }
    }

    /// A label, a dotted leader and a value, across `line`.
    pub fn leader(&self, line: Rect, label: &str, value: &str, value_color: Color32) {
        let (p, y) = (self.palette(), line.center().y);
        let end = line.right()
            - self.text(line.right(), y, bold(15, value_color).right().fit(line.width() / 2.0), value)
            - 8.0;
        let start =
            line.left() + self.text(line.left(), y, body(15, p.night_muted).fit(end - line.left()), label) + 8.0;
        for dot in 0..((end - start) / 7.0) as u32 {
            self.fill(Rect::from_center_size(pos2(end - 7.0 * dot as f32, y + 5.0), vec2(2.0, 2.0)), 1, p.level_none);
        }
    }

    /// The player's points, in the top right corner of a panel whose inside is `area`.
    pub fn purse(&mut self, area: Rect, sprite: &str, amount: u32) {
        let p = self.palette();
        let left = self.amount(
            area.right() - 32.0,
            area.top() + 30.0,
            sprite,
            bold(18, p.ink),
            &crate::rules::numbers::grouped(amount.into()),
        );
        self.text(left - 7.0, area.top() + 31.0, body(13, p.muted).right(), "You have");
    }
}
