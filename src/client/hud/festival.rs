//! A festival's announcement and its shared meter, across the top, and its news for those who are elsewhere.

use super::banner::Banners;
use crate::client::model::{Festivals, per_session};
use crate::client::scene::{Avatar, BossFight, Face, Figure, Lap, Mover, View};
use crate::client::ui::prelude::*;
use crate::rules::festival::{Festival, FestivalNews, Underway};
use crate::rules::text::plain;

const TOP: f32 = 92.0;
const WIDTH: f32 = 440.0;
const ANNOUNCE_SECONDS: f32 = 7.0;
const BURSTS: u8 = 5;

pub(super) fn plugin(app: &mut App) {
    per_session::<Announcement>(app).add_observer(herald).add_systems(DrawUi, run.in_set(UiSystems::Hud));
}

/// The thanks to a new festival's backers, and the seconds for which they are still shown.
#[derive(Resource, Default)]
pub(super) struct Announcement(String, f32);

pub(super) fn is_announcing(announcement: Res<Announcement>) -> bool {
    announcement.1 > 0.0
}

fn thanks(words: &Words, backers: &[String], others: u32) -> String {
    let names = backers.iter().map(|name| plain(name)).collect::<Vec<_>>().join(", ");
    match others {
        _ if backers.is_empty() => words.get("festival-all-welcome"),
        0 => say!(words, "festival-thanks", names = names),
        _ => say!(words, "festival-thanks-many", names = names, count = others),
    }
}

fn herald(
    told: On<Told<reply::Festival>>,
    mut slimes: Query<(&mut Mover, &mut Figure, Has<Avatar>)>,
    (here, locale, view): (Res<Here>, Res<Locale>, Res<View>),
    mut announcement: ResMut<Announcement>,
    mut commands: Commands,
) {
    let rules = &locale.content.festivals;
    let (id, title, detail) = match &told.news {
        FestivalNews::Began { kind, backers, others } => (kind, "festival-began", thanks(&locale, backers, *others)),
        FestivalNews::Queued { kind } => (kind, "festival-queued", locale.get("festival-queued-detail")),
        FestivalNews::Ended { kind } => (kind, "festival-ended", locale.get("festival-ended-detail")),
        FestivalNews::Parcel { kind } => (kind, "festival-parcel", locale.get("festival-parcel-detail")),
        _ => return,
    };
    let Some(kind) = rules.kinds.get(id) else { return };
    let has_begun = matches!(told.news, FestivalNews::Began { .. });
    if has_begun {
        commands.write_message(Cue("festival_start"));
    }
    if !has_begun || here.room() != rules.room {
        let place = has_begun.then(|| say!(locale, "festival-come", room = locale.room(&locale.content, rules.room)));
        let detail = place.map_or(detail.clone(), |place| format!("{detail} {place}"));
        return commands.trigger(Toast::new(&kind.sprite, say!(locale, title, festival = &kind.name), detail));
    }
    *announcement = Announcement(detail, ANNOUNCE_SECONDS);
    for (mut mover, mut figure, is_avatar) in &mut slimes {
        figure.feel(Face::Joy, 3.0);
        mover.keys.jump |= !is_avatar;
    }
    for burst in 0..BURSTS {
        let x = view.area.min.x + view.area.width() * (f32::from(burst) + 0.5) / f32::from(BURSTS);
        let at = Vec2::new(x, 300.0 + 60.0 * f32::from(burst % 2));
        ["confetti", kind.particles.as_str()].into_iter().for_each(|name| commands.trigger(Burst::in_room(name, at)));
    }
}

fn run(
    mut gui: Gui,
    (festivals, here, locale): (Res<Festivals>, Res<Here>, Res<Locale>),
    (fight, lap, banners): (Res<BossFight>, Option<Res<Lap>>, Res<Banners>),
    mut announcement: ResMut<Announcement>,
) {
    announcement.1 -= gui.delta_seconds();
    // A boss's bar, a race's stopwatch and an upgrade's banner have the same place. A banner lets the thanks go first.
    let is_free = fight.bosses.is_empty() && lap.is_none() && (banners.is_empty() || announcement.1 > 0.0);
    let held = festivals.held_in(here.room(), &locale.content).filter(|_| is_free);
    let Some((on, kind)) = held else { return };
    gui.show(|ui| {
        ui.anchored(super::top_strip(ui, TOP, WIDTH), Align2::LEFT_TOP, |ui| {
            show_meter(ui, on, kind);
            if announcement.1 > 0.0 {
                ui.multiply_opacity((announcement.1 / 0.4).min(1.0));
                show_announcement(ui, kind, &announcement.0);
            }
        });
    });
}

fn show_meter(ui: &mut Ui, on: &Underway, kind: &Festival) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let giant = content.monsters.get(&kind.giant);
    let line = match giant {
        Some(giant) if on.has_giant => say!(words, "festival-giant-here", giant = &giant.name),
        _ => kind.game.hint.clone(),
    };
    let share = ui.eased("festival meter", on.gathered as f32 / on.goal.max(1) as f32, 0.3);
    Surface::dusk(ui).padding(10.0, 7.0).show(ui, |ui| {
        ui.line(44.0, |ui| {
            ui.add(Icon::new(&kind.game.sprite, 36.0));
            ui.line_end(|ui| {
                let tint = if on.has_giant { Color32::WHITE } else { Color32::from_white_alpha(150) };
                giant.map(|giant| ui.add(Icon::new(&giant.sprite, 44.0).tint(tint)));
                ui.column(|ui| {
                    let count = format!("{} / {}", words.number(on.gathered), words.number(on.goal));
                    let line = Text::small(line, if on.has_giant { p.button } else { p.cream }).bold();
                    ui.pair(line, Text::caption(count, p.cream).bold());
                    ui.add(Meter::new(share, p.button, 14.0).on_dark(p.night_selected));
                });
            });
        });
    });
}

fn show_announcement(ui: &mut Ui, kind: &Festival, thanks: &str) {
    let (p, words) = (ui.palette(), ui.words());
    Surface::card(ui).padding(14.0, 10.0).show(ui, |ui| {
        ui.line(64.0, |ui| {
            ui.add(Icon::new(&kind.sprite, 64.0));
            ui.column(|ui| {
                ui.add(Text::heading(say!(words, "festival-began", festival = &kind.name), p.title));
                ui.add(Text::body(thanks, p.ink));
            });
        });
    });
}
