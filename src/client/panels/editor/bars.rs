//! The bar above the room, for the room as a whole, and the one below it, for the tools.

use bevy_egui::egui::{Sense, UiBuilder, WidgetInfo};

use super::desk::{Answer, Desk, Doorway, EditorAction, EditorView, Popup, Purpose, shortened};
use super::hand::{DOOR_SPRITE, Hand};
use crate::client::locale::reported;
use crate::client::ui::prelude::*;
use crate::content::edit::{Piece, RoomPlan, Target};
use crate::rules::catalog::Use;

const MARGIN: f32 = 8.0;
const HEIGHT: f32 = 60.0;
const MAX_WIDTH: f32 = 1500.0;
const BUTTON_HEIGHT: f32 = 44.0;
/// Of the line of advice under the upper bar.
const ADVICE_HEIGHT: f32 = 50.0;
const MIN_OVERVIEW_WIDTH: f32 = 60.0;

fn frame(ui: &Ui) -> Rect {
    let window = ui.viewport_rect().shrink(MARGIN);
    window.shrink2(vec2((window.width() - MAX_WIDTH).max(0.0) / 2.0, 0.0))
}

/// What the bars leave of the window.
pub(super) fn between(ui: &Ui) -> Rect {
    let free = ui.viewport_rect().shrink(MARGIN).shrink2(vec2(0.0, HEIGHT));
    free.with_min_y(free.top() + ADVICE_HEIGHT)
}

/// Keeps clicks that miss a button from reaching the room behind it.
pub(super) fn blocking<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.scope_builder(UiBuilder::new().sense(Sense::CLICK | Sense::DRAG), add).inner
}

pub(super) fn show(ui: &mut Ui, view: &EditorView, desk: &mut Desk) -> Option<Answer> {
    let frame = frame(ui);
    let above = bar(ui, frame.with_max_y(frame.top() + HEIGHT), |ui| room_buttons(ui, view, desk));
    advise(ui, frame.with_min_y(frame.top() + HEIGHT + MARGIN).shrink2(vec2(60.0, 0.0)), view, desk);
    let below = bar(ui, frame.with_min_y(frame.bottom() - HEIGHT), |ui| tools(ui, view, desk));
    above.or(below)
}

fn bar<R>(ui: &mut Ui, area: Rect, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.anchored(area, Align2::LEFT_TOP, |ui| {
        blocking(ui, |ui| {
            Surface::card(ui).padding(MARGIN, MARGIN).show(ui, |ui| {
                ui.gaps(6.0);
                ui.line(BUTTON_HEIGHT, add)
            })
        })
    })
}

fn button<'a>(ui: &Ui, label: String) -> Button<'a> {
    Button::new(label).face(ui.palette().parchment).height(BUTTON_HEIGHT).for_pointer_only()
}

fn room_buttons(ui: &mut Ui, view: &EditorView, desk: &mut Desk) -> Option<Answer> {
    let (p, words, room, mut answer) = (ui.palette(), ui.words(), view.room, None);
    let rooms = button(ui, shortened(&words.translate(&room.name), 18))
        .caption(words.get("editor-switch-room"))
        .icon("icon_map");
    if rooms.pressed(ui) {
        answer = Some(Answer::Open(Popup::Rooms { search: String::new(), purpose: Purpose::Visit }));
    }
    if button(ui, words.get("editor-settings")).icon("icon_cog").pressed(ui) {
        let scenery = room.scenery.clone().unwrap_or("stand_in".into());
        let plan = RoomPlan { name: room.name.clone(), width: room.width, scenery };
        answer = Some(Answer::Open(Popup::Plan { plan, door: None }));
    }
    if button(ui, words.get("editor-new-room")).icon("hammer").face(p.mint).pressed(ui) {
        answer = Some(Answer::Open(Popup::new_room(view.content, Doorway::ToBePlaced)));
    }
    ui.line_end(|ui| {
        let play = button(ui, words.get("editor-play")).icon("cue_hop").face(p.button).width(120.0);
        if play.triggered(ui.take_key("F2")).pressed(ui) {
            answer = Some(Answer::Do(EditorAction::Play));
        }
        let (name, state) = match view.bench {
            None => (words.get("editor-choose-mod"), "editor-saves-to"),
            Some(bench) if !bench.is_saved() => (bench.name.clone(), "editor-saving"),
            Some(bench) => (bench.name.clone(), if bench.is_on_disk() { "editor-saved" } else { "editor-saves-to" }),
        };
        if button(ui, shortened(&name, 16)).caption(words.get(state)).icon("icon_puzzle").width(160.0).pressed(ui) {
            answer = Some(Answer::Open(Popup::Mods(String::new())));
        }
        if room.width > view.camera.area.width() + 1.0 && ui.available_width() > MIN_OVERVIEW_WIDTH {
            desk.pan += overview(ui, view);
        }
    });
    answer
}

/// The whole room in small, with the part that is in view. Returns how far the player moves that.
fn overview(ui: &mut Ui, view: &EditorView) -> f32 {
    let (p, room, seen) = (ui.palette(), view.room, view.camera.area);
    let (area, response) = ui.allocate_exact_size(vec2(ui.available_width(), 40.0), Sense::CLICK | Sense::DRAG);
    // egui is locked while it asks for this, so the words are fetched first.
    let about = ui.words().get("editor-overview");
    response.widget_info(|| WidgetInfo::slider(true, seen.center().x.into(), &about));
    let (easel, inside) = (Easel::new(ui), area.shrink(4.0));
    let spot = |x: f32, y: f32| inside.lerp_inside(vec2((x / room.width).clamp(0.0, 1.0), (y / 640.0).clamp(0.0, 1.0)));
    easel.plate(area, 10, p.night_row, p.ink);
    for thing in room.things.values().filter(|thing| thing.parallax == 1.0) {
        let fill = if matches!(thing.does, Some(Use::Door { .. })) { p.mint } else { p.night_muted };
        easel.fill(Align2::CENTER_BOTTOM.anchor_size(spot(thing.x, thing.y), vec2(4.0, 8.0)), 1, fill);
    }
    let marks = room.platforms.iter().map(|it| (spot(it.0, it.1), vec2(12.0, 2.0), p.sand));
    for (at, size, fill) in marks.chain(room.coins.iter().map(|it| (spot(it.0, it.1), vec2(2.0, 2.0), p.button))) {
        easel.fill(Rect::from_center_size(at, size), 1, fill);
    }
    let window = Rect::from_x_y_ranges(spot(seen.min.x, 0.0).x - 3.0..=spot(seen.max.x, 0.0).x + 3.0, area.y_range());
    easel.plate(window.shrink(1.0), 9, p.white.gamma_multiply(0.2), p.button);
    let pointed = response.interact_pointer_pos().filter(|_| ui.current_pass_index() == 0);
    response.tooltip(about);
    pointed.map_or(0.0, |at| (at.x - inside.left()) / inside.width() * room.width - seen.center().x)
}

fn tools(ui: &mut Ui, view: &EditorView, desk: &mut Desk) -> Option<Answer> {
    let (p, words, mut answer) = (ui.palette(), ui.words(), None);
    let in_use = match desk.hand.as_ref().map(|hand| (&hand.piece, &hand.target)) {
        None => "editor-select",
        Some((_, Some(_))) => "editor-door",
        Some((Piece::Thing(_), _)) => "editor-thing",
        Some((Piece::Platform(_), _)) => "editor-platform",
        Some((Piece::Coin(_), _)) => "editor-coin",
        Some((Piece::Resident(..), _)) => "editor-resident",
    };
    let (search, purpose) = (String::new, || Purpose::Door(Doorway::ToBePlaced));
    let tools: [(&str, &str, &dyn Fn() -> Answer); 6] = [
        ("editor-select", "pointer", &|| Answer::Hold(None)),
        ("editor-thing", "tree", &|| Answer::Open(Popup::Sprites { search: search(), item: None })),
        ("editor-door", DOOR_SPRITE, &|| Answer::Open(Popup::Rooms { search: search(), purpose: purpose() })),
        ("editor-platform", "platform_grass", &|| Answer::Hold(Some(Hand::of(Piece::Platform((0.0, 0.0)))))),
        ("editor-coin", "coin", &|| Answer::Hold(Some(Hand::coin(view.room)))),
        ("editor-resident", "icon_people", &|| Answer::Hold(Some(Hand::resident(view, &words, None)))),
    ];
    for (number, (line, sprite, take_up)) in (1..).zip(tools) {
        let tool = button(ui, words.get(line)).icon(sprite).face(if line == in_use { p.button } else { p.parchment });
        if tool.triggered(ui.take_key(&format!("{number}"))).pressed(ui) {
            answer = Some(take_up());
        }
    }
    ui.line_end(|ui| {
        desk.is_freehand ^= Toggle::new(words.get("editor-snap"), !desk.is_freehand).flipped(ui);
        ui.add_space(ui.space().gap);
        // With Ctrl or without it.
        let (is_z, is_shifted) = (ui.take_key("Z"), ui.input(|input| input.modifiers.shift));
        let (can_undo, can_redo) = view.bench.map_or((false, false), |it| (it.can_undo(), it.can_redo()));
        for (line, can, is_keyed, action) in [
            ("editor-redo", can_redo, ui.take_key("Y") || is_z && is_shifted, EditorAction::Redo),
            ("editor-undo", can_undo, is_z && !is_shifted, EditorAction::Undo),
        ] {
            if button(ui, words.get(line)).height(36.0).enabled(can).triggered(is_keyed).pressed(ui) {
                answer = Some(Answer::Do(action));
            }
        }
    });
    answer
}

/// What to do next, or else what `check` finds odd.
fn advise(ui: &mut Ui, area: Rect, view: &EditorView, desk: &Desk) {
    let (p, words) = (ui.palette(), ui.words());
    let warning = view.bench.and_then(|bench| bench.warnings().last());
    let advice = match (desk.hand.as_ref().map(|hand| (&hand.piece, &hand.target)), warning) {
        (Some((_, Some(target))), _) => {
            let room = match target {
                Target::Room(room) => words.room(&ui.content(), *room),
                Target::New(plan) => plan.name.clone(),
            };
            say!(words, "editor-advice-door", room = shortened(&room, 30))
        }
        (Some((Piece::Platform(_) | Piece::Coin(_), _)), _) => words.get("editor-advice-many"),
        (Some(_), _) => words.get("editor-advice-place"),
        (None, _) if view.is_building => words.get("editor-advice-building"),
        (None, Some(warning)) => say!(words, "mods-warning", message = shortened(&reported(warning.message()), 130)),
        (None, None) if desk.selected.is_some() => words.get("editor-advice-selected"),
        (None, None) => words.get("editor-advice"),
    };
    let ink = if desk.hand.is_some() || warning.is_some() { p.button } else { p.cream };
    ui.anchored(area, Align2::CENTER_TOP, |ui| {
        Surface::dusk(ui).padding(ui.space().inset, 6.0).hug(ui, |ui| ui.add(Text::body(advice, ink)));
    });
}
