//! What the action key would do, over the thing that it would do it to.

use super::standing;
use crate::client::scene::{Avatar, Cannon, InReach, Loaded, Seated, Used, View};
use crate::client::ui::prelude::*;
use crate::rules::catalog::Use;
use crate::rules::expedition::Sign;

pub(super) fn run(
    mut gui: Gui,
    (in_reach, loaded): (Res<InReach>, Query<&Cannon, With<Loaded>>),
    (view, locale, mine): (Res<View>, Res<Locale>, Res<Adventure>),
    (here, seated): (Res<Here>, Query<(), (With<Seated>, With<Avatar>)>),
    mut commands: Commands,
) {
    let Some(thing) = &in_reach.0 else { return };
    let content = &locale.content;
    let verb = match &thing.does {
        Use::Door { room, .. } => locale.room(content, *room),
        Use::Gum => say!(locale, "use-gum", price = content.game.gum.price),
        Use::Soda => say!(locale, "use-soda", price = content.game.soda.price),
        Use::Dungeon => {
            locale.get(if mine.dungeon.is_some() || mine.hall.is_some() { "use-dungeon-end" } else { "use-dungeon" })
        }
        Use::HallDoor(door) => {
            let Some((sign, stake)) = mine.hall.as_ref().and_then(|hall| Some((*hall.doors.get(*door)?, hall.stake)))
            else {
                return;
            };
            if sign == Sign::Deeper { say!(locale, sign.line(), points = stake) } else { locale.get(sign.line()) }
        }
        Use::BuildingSpot(_) => locale.get("use-build"),
        Use::Cannon(spot) => {
            locale.get(if loaded.iter().any(|it| it.spot == *spot) { "use-fuse" } else { "use-cannon" })
        }
        Use::Cage(_) => locale.get("use-cage"),
        Use::Dropped(_) => locale.get("use-pick-up"),
        Use::Ride(_) => locale.get(if seated.is_empty() { "use-ride" } else { "use-ride-off" }),
        Use::Scripted(id) => {
            let verb = here.map(content).things.get(id).and_then(|thing| thing.verb.clone());
            verb.unwrap_or_else(|| locale.get("use-look"))
        }
        does => locale.get(Panel::opened_by(does).map_or("use-admire", |(_, verb)| verb)),
    };
    if gui.show(|ui| show(ui, &verb, thing.top, &view)) {
        commands.trigger(Used(thing.clone()));
    }
}

/// Returns whether it was clicked.
fn show(ui: &mut Ui, verb: &str, top: Vec2, view: &View) -> bool {
    let (easel, kit) = (Easel::over_room(ui, view), ui.kit());
    let (key, label) = (KeyCap(kit.key_for(Action::Use)), Text::strong(verb, kit.palette.ink));
    let (cap, foot) = (key.size(ui, &easel), top - Vec2::Y * (8.0 + 2.0 * (3.0 * ui.sway_seconds()).sin()));
    let area = standing(foot, (cap.x + easel.measure(&label).x + 36.0, 40.0), view);
    easel.card(area, 20);
    key.paint(ui, &easel, Align2::LEFT_CENTER.anchor_size(area.left_center() + vec2(13.0, 0.0), cap));
    easel.text(area.left() + cap.x + 20.0, area.center().y, label);
    easel.clicked(ui, area, verb)
}
