//! A boss's bar across the top, and the hero's health and skills at the bottom.

use crate::client::scene::{Avatar, BossFight, Hands, Monster, SkillPressed, Vigour};
use crate::client::ui::prelude::*;
use crate::rules::fight::Role;
use crate::rules::hero::Skill;

const BOSS_TOP: f32 = 92.0;
const BOSS_WIDTH: f32 = 520.0;
const MOST_BOSS_BARS: usize = 2;
/// A boss's bar fills over this long, as it enters.
const FILL_SECONDS: f32 = 1.2;
const SKILL_SIZE: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(DrawUi, (show_bosses, run_skills).in_set(UiSystems::Hud));
}

fn show_bosses(mut gui: Gui, fight: Res<BossFight>, monsters: Query<&Monster>) {
    if fight.bosses.is_empty() {
        return;
    }
    gui.show(|ui| {
        let (p, words, content) = (ui.palette(), ui.words(), ui.content());
        let area = super::top_strip(ui, BOSS_TOP, BOSS_WIDTH);
        ui.anchored(area, Align2::LEFT_TOP, |ui| {
            for boss in monsters.iter_many(&fight.bosses).take(MOST_BOSS_BARS) {
                let (seen, filled) = (&boss.seen, (boss.age / FILL_SECONDS).min(1.0));
                let name = content.monsters.get(&seen.foe.monster).map(|kind| kind.name.clone()).unwrap_or_default();
                let name = if seen.role == Role::Crowned { say!(words, "fight-crowned", monster = name) } else { name };
                let (left, full) = ((f64::from(seen.health) * seen.foe.health as f64).round(), seen.foe.health as f64);
                Surface::dusk(ui).padding(12.0, 7.0).show(ui, |ui| {
                    ui.gaps(ui.space().tight);
                    let figures =
                        Text::caption(format!("{} / {}", words.short(left), words.short(full)), p.cream).bold();
                    ui.pair(Text::strong(name, if seen.is_enraged { p.night_warning } else { p.cream }), figures);
                    let meter = Meter::new(seen.health * filled, p.foe, 16.0);
                    ui.add(meter.ahead(boss.trail * filled, p.foe_trail).on_dark(p.night_selected));
                });
            }
        });
    });
}

struct SkillsView<'a> {
    /// The share that the hero has left, that of a moment ago, and the whole.
    health: (f32, f32, f64),
    /// Each with the seconds until it is ready, and those of its whole wait.
    skills: Vec<(&'a Skill, (f32, f32))>,
    is_by_hand: bool,
}

fn run_skills(
    mut gui: Gui,
    vigour: Single<&Vigour, With<Avatar>>,
    (hands, mine, locale, session): (Res<Hands>, Res<Adventure>, Res<Locale>, Res<Session>),
    mut commands: Commands,
) {
    if !vigour.is_armed() {
        return;
    }
    let skills = (hands.cooldowns.iter().enumerate().filter(|_| session.is_newer_world()))
        .filter_map(|(slot, cooldown)| Some((mine.hero.skill(slot, &locale.content)?.1, *cooldown)));
    let health = (vigour.health(), vigour.trail, mine.stats(&locale.content).health);
    let view = SkillsView { health, skills: skills.collect(), is_by_hand: hands.are_on };
    if let Some(slot) = gui.show(|ui| show_skills(ui, &view)) {
        commands.trigger(SkillPressed(slot));
    }
}

/// Returns the slot that is clicked.
fn show_skills(ui: &mut Ui, view: &SkillsView) -> Option<usize> {
    let (inside, p, words, easel, mut pressed) = (super::inside(ui), ui.palette(), ui.words(), Easel::new(ui), None);
    ui.anchored(inside.with_max_y(inside.bottom() + 4.0), Align2::RIGHT_BOTTOM, |ui| {
        Surface::dusk(ui).padding(ui.space().inset, 0.0).pill(ui, SKILL_SIZE + 10.0, |ui| {
            let (share, trail, full) = view.health;
            ui.column_of(170.0, |ui| {
                ui.gaps(ui.space().tight);
                let figures =
                    format!("{} / {}", words.short((f64::from(share) * full).round()), words.short(full.floor()));
                let mode = Text::caption(
                    words.get(if view.is_by_hand { "fight-by-hand" } else { "fight-by-itself" }),
                    p.night_muted,
                );
                ui.pair(mode, Text::caption(figures, p.cream).bold());
                ui.add(Meter::new(share, p.mint, 14.0).ahead(trail, p.foe_trail).on_dark(p.night_selected));
            });
            for (slot, &(skill, (left, whole))) in view.skills.iter().enumerate() {
                let button =
                    Button::picture(&skill.sprite, &skill.name, SKILL_SIZE).face(p.cream).for_pointer_only().show(ui);
                let (area, key) = (button.response.rect, words.key(ui.kit().key_for(Action::SKILLS[slot])));
                if left > 0.0 {
                    easel.fill(
                        area.with_min_y(area.bottom() - area.height() * left / whole),
                        8,
                        p.night.gamma_multiply(0.75),
                    );
                    let seconds = Text::strong(words.number(left.ceil()), p.cream).center().halo(2, p.ink);
                    easel.text(area.center().x - 2.0, area.center().y - 6.0, seconds);
                }
                easel.text(
                    area.right() - 5.0,
                    area.bottom() - 6.0,
                    Text::caption(key, p.button).bold().center().halo(2, p.ink),
                );
                pressed = pressed.or(button.is_pressed.then_some(slot));
            }
        });
    });
    pressed
}
