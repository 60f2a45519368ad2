//! The forms for a room's name, width and scenery, and for a resident.

use super::card::stepper;
use super::desk::{Answer, Doorway, EditorAction, EditorView, shortened};
use super::pickers::{self, Cell, MAX_NAME_LETTERS};
use crate::client::panels::goods::{pick_tint, stage};
use crate::client::scene::Face;
use crate::client::ui::prelude::*;
use crate::content::edit::{Item, Piece, RoomPlan, Target};
use crate::rules::catalog::{Resident, Room};
use crate::rules::ids::{GoodsId, Kind};
use crate::rules::text::plain;

/// In screens.
const WIDTHS: [f32; 10] = [1.0, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0, 5.0, 6.0, 7.0];
const MAX_SPEECH_LETTERS: usize = 2000;

/// With a `door`, the room is a new one behind it.
pub(super) fn room(ui: &mut Ui, view: &EditorView, plan: &mut RoomPlan, door: Option<&Doorway>) -> Option<Answer> {
    let (p, words, screen) = (ui.palette(), ui.words(), Room::bare(String::new()).width);
    let (title, done) =
        if door.is_some() { ("editor-new-room", "editor-make-room") } else { ("editor-settings-title", "editor-done") };
    let listed = view.content.scenery.keys().filter(|key| *key != "stand_in" || plan.scenery == **key);
    let cell = |key: &String| Cell {
        value: key.clone(),
        name: pickers::label(view.content, key),
        is_chosen: *key == plan.scenery,
    };
    let cells: Vec<_> = listed.map(cell).collect();
    let (is_own, mut is_removed) = (door.is_none() && view.bench.is_some_and(|it| it.defines_room(view.id)), false);
    let is_done = Dialog::new(words.get(title), "hammer", 1040.0).height(580.0).show(ui, |ui| {
        let mut is_done = ui.line(ui.space().button, |ui| {
            ui.add(Text::body(words.get("editor-name"), p.ink).bold());
            let field = Field::new(&mut plan.name, words.get("editor-name"), MAX_NAME_LETTERS);
            let is_entered = ui.column_of(520.0, |ui| field.hint(words.get("editor-name-hint")).start().entered(ui));
            ui.add_space(ui.space().margin);
            ui.add(Text::body(words.get("editor-width"), p.ink).bold());
            let screens = (plan.width / screen * 10.0).round() / 10.0;
            let shown = say!(words, "editor-screens", count = screens);
            if let Some(screens) = stepper(ui, &WIDTHS, screens, shown, ["editor-narrower", "editor-wider"]) {
                plan.width = screens * screen;
            }
            is_entered
        });
        ui.add(Text::body(words.get("editor-scenery"), p.ink).bold());
        let mut above = ui.footer(|ui| {
            ui.add_space(ui.space().tight);
            is_done |= ui.centered_line(52.0, |ui| {
                is_removed = is_own && Button::new(words.get("editor-delete-room")).face(p.foe).pressed(ui);
                Button::new(words.get(done)).primary().width(340.0).height(52.0).pressed(ui)
            });
        });
        let paint = |ui: &Ui, easel: &Easel, area, key: &String| pickers::paint_scenery(ui, easel, area, key);
        if let Some(scenery) = pickers::gallery(&mut above, (5, &cells), paint) {
            plan.scenery.clone_from(scenery);
        }
        is_done
    });
    if is_removed {
        return Some(Answer::Do(EditorAction::RemoveRoom));
    }
    is_done.then(|| {
        let name = Some(plain(&plan.name)).filter(|name| !name.is_empty());
        let plan = RoomPlan { name: name.unwrap_or_else(|| words.get("editor-unnamed-room")), ..plan.clone() };
        match door {
            Some(door) => door.lead_to(Target::New(plan)),
            None => Answer::Do(EditorAction::Replan(plan)),
        }
    })
}

pub(super) struct ResidentForm {
    pub item: Item,
    name: String,
    resident: Resident,
    /// One to a line.
    lines: String,
}

impl ResidentForm {
    pub fn new(view: &EditorView, item: &Item, key: &str, resident: &Resident) -> Self {
        let (name, lines) = (view.content.short_name(key), resident.lines.join("\n"));
        Self { item: item.clone(), name, resident: resident.clone(), lines }
    }
}

pub(super) fn resident(ui: &mut Ui, view: &EditorView, form: &mut ResidentForm) -> Option<Answer> {
    let (p, words, ResidentForm { item, name, resident, lines }) = (ui.palette(), ui.words(), form);
    let label = |ui: &mut Ui, line| ui.add(Text::body(words.get(line), p.ink).bold());
    let is_done = Dialog::new(words.get("editor-resident"), "icon_people", 900.0).height(480.0).show(ui, |ui| {
        let mut is_done = false;
        let mut above = ui.footer(|ui| {
            let done = Button::new(words.get("editor-done")).width(340.0).height(52.0);
            is_done = ui.centered_line(52.0, |ui| done.pressed(ui));
        });
        let [mut left, mut right] = above.split([Width::Fixed(280.0), Width::Rest]);
        let (easel, area) = stage(&mut left, 260.0, name);
        easel.slime(area.center_bottom() - vec2(0.0, 24.0), 2.6, resident.tint, resident.look(), Face::Joy);
        wardrobe(&mut left, view, (Kind::Accessory, "accessories", "editor-no-hat"), &mut resident.accessory);
        wardrobe(&mut left, view, (Kind::Outfit, "outfits", "editor-no-outfit"), &mut resident.outfit);

        // Stories know another mod's resident by its name.
        if view.bench.is_some_and(|bench| bench.defines(view.id, item)) {
            is_done |= Field::new(name, words.get("editor-name"), MAX_NAME_LETTERS).start().entered(&mut right);
        } else {
            right.add(Text::heading(plain(name), p.ink));
        }
        resident.tint = pick_tint(&mut right, 54.0, resident.tint).unwrap_or(resident.tint);
        label(&mut right, "editor-lines");
        Field::new(lines, words.get("editor-lines"), MAX_SPEECH_LETTERS).page(&mut right);
        is_done
    });
    is_done.then(|| {
        if *lines != resident.lines.join("\n") {
            resident.lines = lines.lines().map(plain).filter(|line| !line.is_empty()).collect();
        }
        // Those two would make it a name from another mod.
        let name = plain(&name.replace([':', '~'], " "));
        Answer::Do(EditorAction::Change(item.clone(), Piece::Resident(name, resident.clone())))
    })
}

/// Steps through the base game's hats or outfits. `bare` is the id of the line for none.
fn wardrobe(ui: &mut Ui, view: &EditorView, (kind, section, bare): (Kind, &str, &str), worn: &mut GoodsId) {
    let (words, content) = (ui.words(), ui.content());
    let mut goods = view.content.base_goods(section);
    goods.push(0);
    goods.sort_unstable();
    let name = content
        .goods(kind, *worn)
        .map_or_else(|| words.get(bare), |goods| shortened(&words.translate(&goods.name), 22));
    let size = vec2(40.0, 38.0);
    ui.line(size.y, |ui| {
        if Button::arrow(vec2(-1.0, 0.0), words.get("page-previous"), size).pressed(ui) {
            *worn = goods.iter().rfind(|it| **it < *worn).or(goods.last()).copied().unwrap_or(0);
        }
        ui.line_end(|ui| {
            if Button::arrow(vec2(1.0, 0.0), words.get("page-next"), size).pressed(ui) {
                *worn = goods.iter().find(|it| **it > *worn).copied().unwrap_or(0);
            }
            ui.column(|ui| ui.add(Text::body(name, ui.palette().ink).center()));
        });
    });
}
