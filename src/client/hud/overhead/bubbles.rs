//! Speech bubbles.

use bevy_egui::egui::{Shape, Stroke};

use super::own_mark::OwnMark;
use super::{in_view, standing};
use crate::client::scene::{Figure, InReach, Remark, Speech, View, spot};
use crate::client::ui::prelude::*;
use crate::rules::catalog::Use;

const MAX_STACKED: usize = 4;
/// About the room that the prompt over a resident takes.
const PROMPT: (f32, f32) = (120.0, 48.0);

pub(super) fn paint(
    mut gui: Gui,
    speakers: Query<(&Speech, &Figure, &Transform)>,
    (view, in_reach, own_mark): (Res<View>, Res<InReach>, Res<OwnMark>),
) {
    let prompt = in_reach.0.iter().filter(|thing| matches!(thing.does, Use::Resident(_)));
    let mut placed: Vec<_> = prompt.map(|thing| standing(thing.top, PROMPT, &view)).chain(own_mark.0).collect();
    gui.show(|ui| {
        let (easel, p, content) = (Easel::over_room(ui, &view), ui.palette(), ui.content());
        let text = |words: &String| Text::body(words, p.ink).center().wrap_at(220);
        for (speech, figure, transform) in speakers.iter().filter(|(.., it)| in_view(spot(it.translation), &view)) {
            let foot = spot(transform.translation) - Vec2::Y * (58.0 * figure.size() + 8.0);
            let size = match &speech.remark {
                Remark::Words(words) => easel.measure(&text(words)) + vec2(26.0, 14.0),
                Remark::Emote(_) | Remark::Typing => vec2(48.0, 40.0),
                Remark::Die(_) => vec2(58.0, 54.0),
            };
            let mut area = standing(foot, size, &view);
            // A bubble that would cover another floats above it, unless the crowd is too thick for that.
            for _ in 0..MAX_STACKED {
                let Some(below) = placed.iter().find(|other| other.intersects(area)) else { break };
                area = area.translate(vec2(0.0, below.top() - 12.0 - area.bottom()));
            }
            placed.push(area);
            easel.plate(area, 14, p.white, p.ink);
            let tail =
                [vec2(-7.0, -2.2), vec2(0.0, 9.0), vec2(7.0, -2.2)].map(|corner| pos2(foot.x, area.bottom()) + corner);
            easel.shape(Shape::convex_polygon(tail.to_vec(), p.white, Stroke::NONE));
            easel.line(&[tail[0] + vec2(0.0, 1.2), tail[1], tail[2] + vec2(0.0, 1.2)], 2, p.ink);
            match &speech.remark {
                Remark::Words(words) => _ = easel.text(area.center().x, area.center().y, text(words)),
                Remark::Emote(emote) => {
                    easel.icon(content.emotes.get(emote).map_or("star", String::as_str), area.shrink(6.0))
                }
                Remark::Die(roll) => easel.icon(&format!("die_{}", speech.die_face(*roll)), area.shrink(6.0)),
                Remark::Typing => {
                    for dot in [-1.0, 0.0, 1.0] {
                        easel.dot(
                            area.center() + vec2(11.0 * dot, 2.5 * (7.0 * ui.seconds() - dot).sin()),
                            3.5,
                            p.muted,
                            p.muted,
                        );
                    }
                }
            }
        }
    });
}
