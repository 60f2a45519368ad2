//! What the action key would do, over the thing that it would do it to.

use super::fight::MonsterBars;
use super::standing;
use crate::client::scene::{Avatar, Cannon, InReach, Loaded, Seated, Used, View};
use crate::client::ui::prelude::*;
use crate::rules::catalog::Use;
use crate::rules::expedition::Sign;

/// Between the prompt and a health bar that it has made way for.
const CLEARANCE: f32 = 8.0;

pub(super) fn run(
    mut gui: Gui,
    (in_reach, loaded): (Res<InReach>, Query<&Cannon, With<Loaded>>),
    (view, locale, mine): (Res<View>, Res<Locale>, Res<Adventure>),
    (here, seated): (Res<Here>, Query<(), (With<Seated>, With<Avatar>)>),
    monster_bars: MonsterBars,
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
    if gui.show(|ui| show(ui, &verb, thing.top, monster_bars.areas(content), &view)) {
        commands.trigger(Used(thing.clone()));
    }
}

/// Returns whether it was clicked.
fn show(ui: &mut Ui, verb: &str, top: Vec2, bars: impl Iterator<Item = Rect>, view: &View) -> bool {
    let (easel, kit) = (Easel::over_room(ui, view), ui.kit());
    let (key, label) = (KeyCap(kit.key_for(Action::Use)), Text::strong(verb, kit.palette.ink));
    let (cap, foot) = (key.size(ui, &easel), top - Vec2::Y * 8.0);
    let area = standing(foot, (cap.x + easel.measure(&label).x + 36.0, 40.0), view);
    let lift = ui.eased("prompt lift", lift_over(area, bars), 0.15) + 2.0 * (3.0 * ui.sway_seconds()).sin();
    let area = area.translate(vec2(0.0, -lift));
    easel.card(area, 20);
    key.paint(ui, &easel, Align2::LEFT_CENTER.anchor_size(area.left_center() + vec2(13.0, 0.0), cap));
    easel.text(area.left() + cap.x + 20.0, area.center().y, label);
    easel.clicked(ui, area, verb)
}

/// How far `area` must rise to clear the bars that it would cover.
fn lift_over(area: Rect, bars: impl Iterator<Item = Rect>) -> f32 {
    let covered = bars.map(|bar| bar.expand(CLEARANCE)).filter(|bar| bar.intersects(area));
    covered.map(|bar| area.bottom() - bar.top()).fold(0.0, f32::max)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_prompt_rises_only_over_a_bar_that_it_would_cover() {
        let lifts = [(80, 120), (300, 120), (80, 200)]
            .map(|(x, y)| lift_over(rect(100, 100, 110, 40), [rect(x, y, 64, 10)].into_iter()));
        assert_eq!(lifts, [28.0, 0.0, 0.0]);
    }
}
