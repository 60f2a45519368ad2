//! Prestige, with all that it takes and gives laid out first.

use super::Pages;
use crate::client::panels::notice::{Notice, announce};
use crate::client::ui::prelude::*;
use crate::rules::catalog::Curve;
use crate::rules::hero::Hero;
use crate::rules::ids::Slot;

/// A second press must come within this long.
const ARMED_SECONDS: f32 = 4.0;
const KEPT: [&str; 6] = [
    "prestige-keep-goods",
    "prestige-keep-towns",
    "prestige-keep-bakery",
    "prestige-keep-anvil",
    "haven-title",
    "hero-achievements",
];

pub(super) fn plugin(app: &mut App) {
    announce(app, |told: &reply::Prestiged, words| {
        Notice::new("prestige_gem", say!(words, "prestige-done", rank = told.rank), words.get("prestige-done-story"))
    });
    Panel::PRESTIGE.draw_with(app, run);
}

struct PrestigeView<'a> {
    hero: &'a Hero,
    /// How many pieces of gear can be kept, and those that are to be.
    vault: usize,
    keep: &'a [Slot],
    /// Whether the button has been pressed once.
    is_armed: bool,
    /// How many there are. None on a first-release server, which gives back no spent ranks either.
    spares: Option<usize>,
}

enum PrestigeAction {
    Press,
    ToggleKept(Slot),
}

fn run(
    mut pages: Pages,
    (mine, content, time): (Res<Adventure>, Res<ActiveContent>, Res<Time<Real>>),
    (mut keep, mut armed_at): (Local<Vec<Slot>>, Local<Option<f32>>),
    requests: Requests,
) {
    let (vault, now) = (mine.hero.vault_size(&mine.haven, &content), time.elapsed_secs());
    keep.retain(|slot| mine.hero.gear[*slot as usize].is_some());
    keep.truncate(vault);
    let view = PrestigeView {
        hero: &mine.hero,
        vault,
        keep: &keep,
        is_armed: armed_at.is_some_and(|then| now - then < ARMED_SECONDS),
        spares: (!pages.is_first_release()).then_some(mine.satchel.spares.len()),
    };
    let action = pages.show(Panel::PRESTIGE, |ui| show(ui, &view));
    match action {
        Some(PrestigeAction::Press) if view.is_armed => {
            requests.ask(request::Prestige { keep: keep.clone() });
            pages.open(Panel::CLOSED);
            *armed_at = None;
        }
        Some(PrestigeAction::Press) => *armed_at = Some(now),
        Some(PrestigeAction::ToggleKept(slot)) if keep.contains(&slot) => keep.retain(|kept| *kept != slot),
        Some(PrestigeAction::ToggleKept(slot)) => keep.insert(0, slot),
        None => {}
    }
}

fn show(ui: &mut Ui, view: &PrestigeView) -> Option<PrestigeAction> {
    let (p, words, hero, mut action) = (ui.palette(), ui.words(), view.hero, None);
    let needed = ui.content().hero.prestige_level(hero.best());
    let mut above = ui.footer(|ui| {
        ui.line(160.0, |ui| {
            ui.gaps(ui.space().margin);
            ui.add_space(ui.space().margin);
            ui.column_of(680.0, |ui| {
                ui.gaps(ui.space().gap);
                ui.add(Text::heading(say!(words, "prestige-level", level = hero.level, needed = needed), p.ink));
                ui.add(Meter::new(
                    hero.level as f32 / needed as f32,
                    if hero.level >= needed { p.complete } else { p.bar },
                    22.0,
                ));
                if view.spares.is_some() {
                    let percent = words.in_percent(ui.content().hero.prestige.refund_percent);
                    ui.add(Text::small(say!(words, "prestige-refund", percent = percent), p.title).bold());
                }
                action = show_vault(ui, view).map(PrestigeAction::ToggleKept);
            });
            ui.line_end(|ui| {
                let (label, face) =
                    if view.is_armed { ("prestige-confirm", p.close) } else { ("prestige-title", p.button) };
                let button =
                    Button::new(words.get(label)).face(face).icon("prestige_gem").width(290.0).height(66.0).start(true);
                ui.add_space(ui.space().margin);
                if button
                    .unless((hero.level < needed).then(|| say!(words, "prestige-too-early", level = needed)))
                    .pressed(ui)
                {
                    action = Some(PrestigeAction::Press);
                }
            });
        });
    });
    let kept = KEPT.map(|line| (line, words.get("prestige-kept"))).into();
    let lists = [
        ("prestige-gain", p.mint, gains(ui, hero)),
        ("prestige-lose", p.night_warning, losses(ui, view)),
        ("prestige-keep", p.magic, kept),
    ];
    for (mut column, (title, ink, lines)) in above.split([Width::Rest; 3]).into_iter().zip(lists) {
        Surface::plain(ui, p.night).padding(20.0, 16.0).fill(&mut column, |ui| {
            Scroll::new(title).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 10.0;
                ui.add(Text::strong(words.get(title), ink));
                lines.into_iter().for_each(|(label, value)| _ = ui.add(Leader::new(words.get(label), value, ink)));
            });
        });
    }
    action
}

fn gains(ui: &Ui, hero: &Hero) -> Vec<(&'static str, String)> {
    let (words, content) = (ui.words(), ui.content());
    let balance = hero.rank.saturating_add(hero.prestige_gain(&content.hero));
    let (ranks, step) = (&content.hero.prestige, |of: &dyn Fn(u32) -> String| {
        format!("{} → {}", of(hero.best()), of(hero.best().max(balance)))
    });
    let flat = |curve: Curve| step(&|rank| format!("+{}", words.short(curve.at(rank).floor())));
    vec![
        ("prestige-balance", format!("{} → {}", words.number(hero.rank), words.number(balance))),
        ("stats-rank", step(&|rank| words.number(rank))),
        (
            "prestige-multiplier",
            step(&|rank| say!(words, "unit-times", number = words.decimal(content.hero.prestige_multiplier(rank), 2))),
        ),
        ("stat-damage", flat(ranks.damage)),
        ("stat-defence", flat(ranks.defence)),
        ("stat-health", flat(ranks.health)),
        (
            "stat-crit-chance",
            step(&|rank| format!("+{}", words.in_percent((ranks.crit_per_rank * f64::from(rank)).min(ranks.crit_cap)))),
        ),
        ("prestige-cap", step(&|rank| words.short(content.hero.attribute_cap.at(rank)))),
    ]
}

fn losses(ui: &Ui, &PrestigeView { hero, keep, spares, .. }: &PrestigeView) -> Vec<(&'static str, String)> {
    let words = ui.words();
    let mut losses = vec![
        ("prestige-lose-level", format!("{} → 1", words.number(hero.level))),
        ("prestige-lose-points", words.number(hero.dealt.iter().map(|points| u64::from(*points)).sum::<u64>())),
        ("prestige-lose-gear", words.number(hero.gear.iter().flatten().count() - keep.len())),
        ("prestige-lose-zones", words.number(hero.zones.values().filter(|zone| zone.cleared).count())),
    ];
    losses.extend(spares.map(|count| ("prestige-lose-spares", words.number(count))));
    losses
}

/// Returns the slot that the player presses.
fn show_vault(ui: &mut Ui, view: &PrestigeView) -> Option<Slot> {
    let (p, words, content, mut pressed) = (ui.palette(), ui.words(), ui.content(), None);
    if view.vault == 0 {
        ui.add(Text::body(words.get("prestige-about"), p.muted));
        return None;
    }
    ui.line(58.0, |ui| {
        ui.column_of(190.0, |ui| {
            ui.add(Text::body(say!(words, "prestige-vault", kept = view.keep.len(), room = view.vault), p.ink).bold())
        });
        for slot in Slot::ALL.into_iter().filter(|slot| view.hero.gear[*slot as usize].is_some()) {
            let is_kept = view.keep.contains(&slot);
            let button = Button::picture(&content.gear.slots[&slot].sprite, words.slot(slot), 58.0);
            let button = button.face(if is_kept { p.mint } else { p.parchment }).show(ui);
            if is_kept {
                Easel::new(ui).icon("tick", Rect::from_center_size(button.response.rect.right_top(), vec2(22.0, 22.0)));
            }
            pressed = pressed.or(button.is_pressed.then_some(slot));
        }
    });
    pressed
}
