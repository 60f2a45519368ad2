//! The buttons that open panels.

use crate::client::model::Stories;
use crate::client::ui::prelude::*;

const TOP: f32 = 92.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(DrawUi, run.in_set(UiSystems::Hud));
}

struct DockView {
    shortcuts: Vec<(Panel, Action, &'static str)>,
    can_prestige: bool,
    has_perk_waiting: bool,
    has_quest_ready: bool,
}

fn run(
    mut gui: Gui,
    (mine, stories, locale): (Res<Adventure>, Res<Stories>, Res<Locale>),
    session: Res<Session>,
    mut commands: Commands,
) {
    let (content, hero) = (&locale.content, &mine.hero);
    let view = DockView {
        shortcuts: Panel::shortcuts()
            .filter(|(panel, ..)| panel.obstacle(&session, &mine, &locale).is_none())
            .collect(),
        can_prestige: hero.level >= content.hero.prestige_level(hero.best()),
        has_perk_waiting: session.is_newer_world() && hero.open_offer(&content.perks).is_some(),
        has_quest_ready: !stories.quests.ready.is_empty(),
    };
    if let Some(panel) = gui.show(|ui| show(ui, &view)) {
        commands.trigger(panel.open());
    }
}

/// Returns the panel that the player asks for.
fn show(ui: &mut Ui, view: &DockView) -> Option<Panel> {
    let (p, words, easel, mut wanted) = (ui.palette(), ui.words(), Easel::new(ui), None);
    ui.anchored(super::inside(ui).with_min_y(TOP).shrink2(vec2(2.0, 0.0)), Align2::LEFT_TOP, |ui| {
        ui.gaps(6.0);
        ui.line(42.0, |ui| {
            for &(panel, action, sprite) in &view.shortcuts {
                let button =
                    Button::picture(sprite, words.get(action.line()), 42.0).face(p.cream).for_pointer_only().show(ui);
                let (area, key) = (button.response.rect, words.key(ui.kit().key_for(action)));
                easel.text(
                    area.right() - 5.0,
                    area.bottom() - 4.0,
                    Text::caption(key, p.cream).bold().center().halo(2, p.ink),
                );
                let bob = 2.0 * (5.0 * ui.sway_seconds()).sin();
                if panel == Panel::HERO && view.has_perk_waiting {
                    easel.icon("star", rect(area.left() - 7.0, area.top() - 8.0 - bob, 20, 20));
                }
                if panel == Panel::HERO && view.can_prestige {
                    easel.icon("prestige_gem", rect(area.right() - 13.0, area.top() - 8.0 + bob, 20, 20));
                }
                if panel == Panel::QUESTS && view.has_quest_ready {
                    easel.icon("mark_ready", rect(area.right() - 14.0, area.top() - 9.0 + bob, 22, 22));
                }
                wanted = wanted.or(button.is_pressed.then_some(panel));
            }
        });
    });
    wanted
}
