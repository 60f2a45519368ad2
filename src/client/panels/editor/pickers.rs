//! Picking a sprite, a room or a mod from a list.

use std::collections::HashSet;

use super::desk::{Answer, Doorway, EditorAction, EditorView, Popup, Purpose, shortened};
use super::hand::{Hand, ROOM_HEIGHT};
use crate::client::ui::prelude::*;
use crate::content::Content;
use crate::content::edit::{Item, Piece, Target};
use crate::rules::catalog::Thing;
use crate::rules::text::plain;

const WIDTH: f32 = 1040.0;
const HEIGHT: f32 = 560.0;
const CELL_HEIGHT: f32 = 122.0;
const PICTURE_HEIGHT: f32 = 72.0;
pub(super) const MAX_NAME_LETTERS: usize = 40;

/// A picture with a name under it.
pub(super) struct Cell<T> {
    pub value: T,
    pub name: String,
    pub is_chosen: bool,
}

/// Returns the cell that the player presses.
pub(super) fn gallery<'a, T>(
    ui: &mut Ui,
    (columns, cells): (usize, &'a [Cell<T>]),
    paint: impl Fn(&Ui, &Easel, Rect, &T),
) -> Option<&'a T> {
    let (p, mut pressed) = (ui.palette(), None);
    if cells.is_empty() {
        ui.middle(|ui| ui.add(Text::heading(ui.words().get("editor-no-match"), p.muted).center()));
        return None;
    }
    let rows: Vec<_> = cells.chunks(columns).collect();
    Scroll::new(cells.len()).show_rows(ui, CELL_HEIGHT, rows.len(), |ui, row| {
        ui.grid(columns, rows[row], |ui, cell| {
            let shown = Row::new(RowKind::Plain, CELL_HEIGHT).cell(&cell.name, cell.is_chosen).aside().show(ui, |ui| {
                ui.column(|ui| {
                    let (_, area) = ui.allocate_space(vec2(ui.available_width(), PICTURE_HEIGHT));
                    paint(ui, &Easel::new(ui), area, &cell.value);
                    ui.add(Text::small(shortened(&cell.name, 30), p.ink).center());
                });
            });
            pressed = shown.response.clicked().then_some(&cell.value).or(pressed);
        });
    });
    pressed
}

fn matching<T>(mut cells: Vec<Cell<T>>, search: &str) -> Vec<Cell<T>> {
    let search = search.to_lowercase().replace('_', " ");
    cells.retain(|cell| search.split_whitespace().all(|word| cell.name.to_lowercase().contains(word)));
    cells
}

/// A sprite's or a scenery's key, as words.
pub(super) fn label(content: &Content, key: &str) -> String {
    content.short_name(key).replace('_', " ")
}

/// A scenery's sky and layers, as much of them as `area` is wide.
pub(super) fn paint_scenery(ui: &Ui, easel: &Easel, area: Rect, key: &str) {
    let (content, inside, scale) = (ui.content(), easel.clipped(area.shrink(1.0)), area.height() / ROOM_HEIGHT);
    let Some(scenery) = content.scenery.get(key) else { return };
    let (top, _, horizon) = scenery.sky.unwrap_or(content.sky.day.sky);
    inside.gradient(area, 3.0, color(top), color(horizon));
    for layer in &scenery.layers {
        let sprite = layer.by_day.as_ref().unwrap_or(&layer.sprite);
        let Some(every) = layer.every.or(easel.bounds(sprite).map(|it| it.width())) else { continue };
        let copies = (0..).map(|copy| (layer.x + copy as f32 * every.max(32.0)) * scale);
        for x in copies.take_while(|x| *x < area.width()) {
            inside.sprite(sprite, area.min + vec2(x, layer.y * scale), scale, 0.0, Color32::WHITE);
        }
    }
    easel.outline(area, 4, 2, ui.palette().ink);
}

/// Mods' sprites come first, and then those that stand in a room already.
pub(super) fn sprites(ui: &mut Ui, view: &EditorView, search: &mut String, item: Option<&Item>) -> Option<Answer> {
    let (words, content) = (ui.words(), view.content);
    let things = content.rooms.values().flat_map(|room| room.things.values());
    let in_rooms: HashSet<_> = things.filter_map(|thing| thing.sprite.as_deref()).collect();
    let mut names: Vec<_> = content.sprite_names().collect();
    names.sort_by_key(|name| (!name.contains('~'), !in_rooms.contains(name)));
    let sprite = Dialog::new(words.get("editor-sprites"), "hammer", WIDTH).height(HEIGHT).show(ui, |ui| {
        let field = Field::new(search, words.get("editor-search"), MAX_NAME_LETTERS);
        let is_entered = field.hint(words.get("editor-search-sprites")).start().entered(ui);
        let cells = names.iter().map(|name| Cell { value: *name, name: label(content, name), is_chosen: false });
        let mut cells = matching(cells.collect(), search);
        cells.sort_by_key(|cell| !cell.name.eq_ignore_ascii_case(search.trim()));
        let pressed = gallery(ui, (6, &cells), |_, easel, area, sprite| easel.icon(sprite, area));
        pressed.copied().or(cells.first().filter(|_| is_entered).map(|cell| cell.value))
    })?;
    Some(match item.and_then(|item| Some((item, view.room.piece(item)?))) {
        Some((item, Piece::Thing(thing))) => {
            let thing = Thing { sprite: Some(sprite.to_owned()), ..thing };
            Answer::Do(EditorAction::Change(item.clone(), Piece::Thing(thing)))
        }
        _ => Answer::Hold(Some(Hand::of(Piece::Thing(Piece::decoration(sprite))))),
    })
}

/// The mod's own rooms come first, and then the towns.
pub(super) fn rooms(ui: &mut Ui, view: &EditorView, search: &mut String, purpose: &Purpose) -> Option<Answer> {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let is_visit = matches!(purpose, Purpose::Visit);
    let is_listed = |id, has_scenery| has_scenery && (is_visit || id != view.id);
    let mut rooms: Vec<_> = content.rooms.iter().filter(|(id, it)| is_listed(**id, it.scenery.is_some())).collect();
    rooms.sort_by_key(|(id, _)| (view.bench.is_none_or(|it| !it.defines_room(**id)), !content.towns.contains_key(id)));
    let title = words.get(if is_visit { "editor-rooms" } else { "editor-door-target" });
    Dialog::new(title, "icon_map", WIDTH).height(HEIGHT).show(ui, |ui| {
        let (is_new, is_entered) = ui.line(ui.space().button, |ui| {
            ui.line_end(|ui| {
                let is_new = Button::new(words.get("editor-new-room")).icon("hammer").face(p.mint).pressed(ui);
                (is_new, Field::new(search, words.get("editor-search"), MAX_NAME_LETTERS).start().entered(ui))
            })
        });
        let cells = rooms.iter().map(|&(id, room)| Cell {
            value: (*id, room),
            name: ui.words().translate(&room.name),
            is_chosen: *id == view.id,
        });
        let cells = matching(cells.collect(), search);
        let pressed = gallery(ui, (5, &cells), |ui, easel, area, (_, room)| {
            paint_scenery(ui, easel, area, room.scenery.as_deref().unwrap_or_default());
        });
        if is_new {
            let door = if let Purpose::Door(door) = purpose { door.clone() } else { Doorway::ToBePlaced };
            return Some(Answer::Open(Popup::new_room(view.content, door)));
        }
        let &(id, room) = pressed.or(cells.first().filter(|_| is_entered).map(|cell| &cell.value))?;
        Some(match purpose {
            Purpose::Visit => Answer::Do(EditorAction::Visit(id, room.way_in_from(view.id))),
            Purpose::Door(door) => door.lead_to(Target::Room(id)),
        })
    })
}

pub(super) fn mods(ui: &mut Ui, view: &EditorView, name: &mut String) -> Option<Answer> {
    let (p, words, mut action) = (ui.palette(), ui.words(), None);
    let loaded = view.content.folder_mods().map(|(it, folder)| (&it.manifest.id, &it.manifest.name, folder));
    let mut mods: Vec<_> = loaded.collect();
    let unsaved = view.bench.filter(|bench| mods.iter().all(|(id, ..)| **id != bench.id));
    mods.extend(unsaved.map(|bench| (&bench.id, &bench.name, bench.folder.as_path())));
    Dialog::new(words.get("editor-mods"), "icon_puzzle", 760.0).height(500.0).show(ui, |ui| {
        ui.add(Text::body(words.get("editor-mods-about"), p.muted));
        let mut above = ui.footer(|ui| {
            ui.line(ui.space().button, |ui| {
                ui.line_end(|ui| {
                    let is_pressed = Button::new(words.get("editor-new-mod")).face(p.mint).pressed(ui);
                    let field = Field::new(name, words.get("editor-new-mod-name"), MAX_NAME_LETTERS);
                    if field.entered(ui) || is_pressed {
                        let typed = Some(plain(name)).filter(|name| !name.is_empty());
                        action = Some(EditorAction::NewMod(typed.unwrap_or_else(|| words.get("editor-first-mod"))));
                    }
                });
            });
        });
        Scroll::new("mods").show(&mut above, |ui| {
            for (id, name, folder) in mods {
                let is_chosen = view.bench.is_some_and(|bench| bench.id == *id);
                let row = Row::new(RowKind::Plain, 62.0).choice(name, is_chosen).show(ui, |ui| {
                    ui.add(Icon::new("icon_puzzle", 36.0));
                    ui.column(|ui| {
                        ui.add(Text::strong(plain(name), p.ink));
                        ui.add(Text::small(plain(&folder.display().to_string()), p.muted));
                    });
                });
                if row.response.clicked() {
                    action = Some(EditorAction::UseMod(id.clone()));
                }
            }
        });
    });
    action.map(Answer::Do)
}
