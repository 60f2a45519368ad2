//! Health bars, the cue for the next dodge, the first lessons, and the numbers that rise from a hit or a find.

use bevy::ecs::system::SystemParam;

use super::{in_view, standing};
use crate::client::effects::Floater;
use crate::client::scene::{Avatar, BossFight, Hands, Monster, Threat, View, Vigour, spot};
use crate::client::settings::Lesson;
use crate::client::ui::prelude::*;
use crate::rules::fight::Role;

const BAR: (f32, f32) = (64.0, 10.0);
const NAME_HEIGHT: f32 = 22.0;
/// Above a slime's feet: its bar, and the cue.
const OVER_A_SLIME: f32 = 74.0;
const CUE_HEIGHT: f32 = 128.0;
/// Between a monster's back and its bar, which leaves room for leaves and crowns.
const OVER_A_MONSTER: f32 = 0.55;

/// The monsters that have a health bar over them. A boss that the player fights has its own, across the top.
#[derive(SystemParam)]
pub(super) struct MonsterBars<'w, 's> {
    monsters: Query<'w, 's, (Entity, &'static Monster)>,
    boss_fight: Res<'w, BossFight>,
}

impl MonsterBars<'_, '_> {
    /// Each with the middle of its bar's lower edge.
    fn all(&self, catalog: &Catalog) -> impl Iterator<Item = (&Monster, Vec2)> {
        let shown = self.monsters.iter().filter(|(entity, it)| {
            it.gone.is_none() && !self.boss_fight.bosses.contains(entity) && (it.is_fought || it.seen.health < 1.0)
        });
        shown.map(|(_, it)| (it, it.top(catalog) - Vec2::Y * OVER_A_MONSTER * it.build(catalog).height))
    }

    /// Each bar, with the name that a monster has over it while it is fought.
    pub fn areas(&self, catalog: &Catalog) -> impl Iterator<Item = Rect> {
        let name_height = |monster: &Monster| if monster.is_fought { NAME_HEIGHT } else { 0.0 };
        self.all(catalog).map(move |(it, foot)| bar_area(foot).with_min_y(foot.y - BAR.1 - name_height(it)))
    }
}

fn bar_area(foot: Vec2) -> Rect {
    rect(foot.x - BAR.0 / 2.0, foot.y - BAR.1, BAR.0, BAR.1)
}

pub(super) fn paint_bars(
    mut gui: Gui,
    heroes: Query<(&Vigour, &Transform, Has<Avatar>)>,
    (monsters, monster_bars): (Query<&Monster>, MonsterBars),
    view: Res<View>,
) {
    gui.show(|ui| {
        let (easel, p, content) = (Easel::over_room(ui, &view), ui.palette(), ui.content());
        let bar = |foot: Vec2, share: f32, trail: f32, fill| {
            let meter = Meter::new(share, fill, BAR.1).ahead(trail, p.foe_trail).on_dark(p.night);
            meter.paint(&easel, bar_area(foot), &p);
        };
        for (monster, foot) in monster_bars.all(&content).filter(|(_, foot)| in_view(*foot, &view)) {
            bar(foot, monster.seen.health, monster.trail, p.foe);
            if let Some(kind) = content.monsters.get(&monster.seen.foe.monster).filter(|_| monster.is_fought) {
                easel.text(
                    foot.x,
                    foot.y - BAR.1 - NAME_HEIGHT / 2.0,
                    Text::caption(&kind.name, p.cream).bold().center().halo(2, p.ink),
                );
            }
        }
        for monster in monsters.iter().filter(|it| it.gone.is_none()) {
            let (top, side) = (monster.top(&content), monster.build(&content).half_width + 16.0);
            monster
                .is_winding_up()
                .then(|| easel.sprite("warn_bang", pos2(top.x + side, top.y - 14.0), 1.0, 0.0, Color32::WHITE));
            (monster.mark.share() > 0.0)
                .then(|| easel.icon("skill_mark", rect(top.x - side - 14.0, top.y - 28.0, 28, 28)));
        }
        for (vigour, transform, is_avatar) in heroes.iter().filter(|(it, ..)| it.is_armed()) {
            let foot = spot(transform.translation) - Vec2::Y * OVER_A_SLIME;
            if vigour.is_popped() && !is_avatar {
                let words = Text::small(ui.words().get("fight-help-up"), p.cream).bold();
                easel.text(foot.x, foot.y + 20.0, words.center().halo(2, p.ink));
            } else if !vigour.is_popped() && (vigour.target.is_some() || vigour.health() < 1.0) {
                bar(foot, vigour.health(), vigour.trail, p.mint);
                (vigour.cheer.share() > 0.0)
                    .then(|| easel.icon("skill_cheer", rect(foot.x + 36.0, foot.y - 18.0, 24, 24)));
            }
        }
    });
}

impl Lesson {
    /// Its sprite, the keys for it, and the id of its line.
    fn facts(self) -> (&'static str, &'static [Action], &'static str) {
        match self {
            Self::Stomp => ("cue_stomp", &[Action::Hop], "lesson-stomp"),
            Self::Hop => ("cue_hop", &[Action::Hop], "lesson-hop"),
            Self::Duck => ("cue_duck", &[Action::Duck], "lesson-duck"),
            Self::StepAside => ("cue_aside", &[Action::Left, Action::Right], "lesson-aside"),
        }
    }
}

/// Shows what to do next by a shape, and until that has been learnt also by its keys and a word or two.
pub(super) fn paint_cues(
    mut gui: Gui,
    avatar: Single<&Transform, With<Avatar>>,
    monsters: Query<&Monster>,
    (threat, hands, view): (Res<Threat>, Res<Hands>, Res<View>),
    (settings, session): (Res<Settings>, If<Res<Session>>),
) {
    let slime = spot(avatar.translation);
    gui.show(|ui| {
        let (easel, p, words, content) = (Easel::over_room(ui, &view), ui.palette(), ui.words(), ui.content());
        if hands.combo >= 2 {
            let combo = Text::lettering(
                20 + 2 * hands.combo.min(6) as i32,
                say!(words, "fight-combo", count = hands.combo),
                p.button,
            );
            easel.text(slime.x, slime.y - OVER_A_SLIME - 30.0, combo.center().halo(3, p.ink));
        }
        let prey = monsters
            .iter()
            .filter(|it| it.gone.is_none() && it.seen.role == Role::Ordinary && in_view(it.top(&content), &view));
        let prey = prey.min_by_key(|it| (it.x - slime.x).abs() as u32).filter(|_| session.is_newer_world());
        let (lesson, at, left) = match (&threat.0, prey) {
            // One lesson at a time: the stomp comes first, unless a boss is at hand.
            (_, Some(prey))
                if !settings.has_learnt(Lesson::Stomp) && monsters.iter().all(|it| !it.seen.role.is_grand()) =>
            {
                (Lesson::Stomp, prey.top(&content) - Vec2::Y * (135.0 + 4.0 * (5.0 * ui.sway_seconds()).sin()), None)
            }
            (Some(coming), _) if hands.are_on || !settings.has_learnt(coming.answer) => (
                coming.answer,
                slime - Vec2::Y * (CUE_HEIGHT + if hands.combo >= 2 { 24.0 } else { 0.0 }),
                Some(coming.left),
            ),
            _ => return,
        };
        let ((sprite, actions, line), centre) = (lesson.facts(), pos2(at.x, at.y));
        if let Some(left) = left {
            let radius = 22.0 + 26.0 * left;
            easel.outline(
                Rect::from_center_size(centre, vec2(2.0, 2.0) * radius),
                radius,
                3,
                p.cream.gamma_multiply(1.0 - 0.7 * left),
            );
        }
        easel.sprite(sprite, centre, 1.2, 0.0, Color32::WHITE);
        if !settings.has_learnt(lesson) {
            paint_lesson(ui, &easel, actions, line, at - Vec2::Y * 34.0, &view);
        }
    });
}

fn paint_lesson(ui: &Ui, easel: &Easel, actions: &[Action], line: &str, foot: Vec2, view: &View) {
    let kit = ui.kit();
    let (keys, label) = (
        actions.iter().map(|action| KeyCap(kit.key_for(*action))),
        Text::strong(ui.words().get(line), kit.palette.ink),
    );
    let width = keys.clone().map(|key| key.size(ui, easel).x + 6.0).sum::<f32>() + easel.measure(&label).x + 28.0;
    let area = standing(foot, (width, 40.0), view);
    easel.card(area, 20);
    let x = keys.fold(area.left() + 13.0, |x, key| {
        let cap = Align2::LEFT_CENTER.anchor_size(pos2(x, area.center().y), key.size(ui, easel));
        key.paint(ui, easel, cap);
        cap.right() + 6.0
    });
    easel.text(x, area.center().y, label);
}

pub(super) fn paint_floaters(mut gui: Gui, floaters: Query<&Floater>, view: Res<View>) {
    gui.show(|ui| {
        let (easel, p) = (Easel::over_room(ui, &view), ui.palette());
        for floater in &floaters {
            let at = pos2(floater.at.x, floater.at.y - 28.0 * (1.0 - (1.0 - floater.age).powi(3)));
            let easel = easel.faded(4.0 * (1.0 - floater.age));
            if floater.crit {
                easel.sprite("fx_crit", at, 1.1, 0.0, Color32::WHITE);
                easel.text(
                    at.x,
                    at.y - 21.0,
                    Text::lettering(15, ui.words().get("fight-crit"), p.white).center().halo(2, p.ink),
                );
            }
            let size = match floater {
                Floater { crit: true, .. } => 30,
                Floater { is_small: true, .. } => 16,
                _ => 21,
            };
            let text = Text::lettering(size, &floater.text, color(floater.color));
            easel.text(at.x, at.y + if floater.crit { 6.0 } else { 0.0 }, text.center().halo(2.5, p.ink));
        }
    });
}
