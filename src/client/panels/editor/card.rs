//! The buttons that float by the selected piece.

use super::bars;
use super::desk::{Answer, Desk, Doorway, EditorAction, EditorView, Popup, Purpose};
use super::forms::ResidentForm;
use super::guides;
use super::hand::{Hand, WORTHS};
use crate::client::ui::prelude::*;
use crate::content::edit::{Item, Piece};
use crate::rules::catalog::{Thing, Use};

const HEIGHT: f32 = 46.0;
const BUTTON_HEIGHT: f32 = 34.0;
const SCALES: [f32; 13] = [0.25, 0.4, 0.5, 0.6, 0.75, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0, 3.0, 4.0];

pub(super) fn show(ui: &mut Ui, view: &EditorView, desk: &Desk) -> Option<Answer> {
    let item = desk.selected.as_ref().filter(|_| desk.lifted.is_none())?;
    let (piece, easel, free) = (view.room.piece(item)?, Easel::over_room(ui, view.camera), bars::between(ui));
    let (target, id) = (easel.in_window(guides::extent(&easel, &piece, view)), ui.id().with("card"));
    let width = ui.data(|data| data.get_temp(id)).unwrap_or(0.0_f32);
    let left = (target.center().x - width / 2.0).min(free.right() - width).max(free.left());
    let above = target.top() - HEIGHT - 12.0;
    let top = if above < free.top() { (target.bottom() + 12.0).min(free.bottom() - HEIGHT) } else { above };
    ui.anchored(rect(left, top, free.width(), HEIGHT), Align2::LEFT_TOP, |ui| {
        let answer = bars::blocking(ui, |ui| {
            Surface::card(ui).padding(6.0, 6.0).pill(ui, HEIGHT, |ui| {
                ui.gaps(ui.space().tight);
                buttons(ui, view, item, &piece)
            })
        });
        let used = ui.min_rect().width();
        if (used - width).abs() > 1.5 {
            ui.data_mut(|data| data.insert_temp(id, used));
            ui.request_discard("the card has changed its width");
        }
        answer
    })
}

fn buttons(ui: &mut Ui, view: &EditorView, item: &Item, piece: &Piece) -> Option<Answer> {
    let (p, words, mut answer) = (ui.palette(), ui.words(), None);
    let button = |line| Button::new(words.get(line)).face(p.parchment).height(BUTTON_HEIGHT).for_pointer_only();
    let change = |piece| Some(Answer::Do(EditorAction::Change(item.clone(), piece)));
    let mut offer = |ui: &mut Ui, button: Button, then: &dyn Fn() -> Option<Answer>| {
        if button.pressed(ui) {
            answer = then();
        }
    };
    let mut stepped = None;
    match piece {
        Piece::Thing(thing) => {
            let pick_room = || {
                let purpose = Purpose::Door(Doorway::Standing(item.clone()));
                Some(Answer::Open(Popup::Rooms { search: String::new(), purpose }))
            };
            match thing.does {
                Some(Use::Door { room, x }) => {
                    let go = button("editor-go-through").face(p.button);
                    offer(ui, go, &|| Some(Answer::Do(EditorAction::Visit(room, x))));
                    offer(ui, button("editor-leads-to"), &pick_room);
                }
                None if thing.parallax == 1.0 => offer(ui, button("editor-make-door"), &pick_room),
                _ => {}
            }
            offer(ui, button("editor-picture"), &|| {
                Some(Answer::Open(Popup::Sprites { search: String::new(), item: Some(item.clone()) }))
            });
            let flip = button("editor-flip").triggered(ui.take_key("F"));
            offer(ui, flip, &|| change(Piece::Thing(Thing { flip: !thing.flip, ..thing.clone() })));
            stepped =
                stepper(ui, &SCALES, thing.scale, words.percent(thing.scale, 0), ["editor-smaller", "editor-larger"])
                    .map(|scale| Piece::Thing(Thing { scale, ..thing.clone() }));
        }
        Piece::Resident(name, resident) => offer(ui, button("editor-dress").face(p.button), &|| {
            Some(Answer::Open(Popup::Resident(ResidentForm::new(view, item, name, resident))))
        }),
        &Piece::Coin((x, y, worth)) => {
            let shown = say!(words, "editor-worth", points = worth);
            stepped = stepper(ui, &WORTHS, worth, shown, ["editor-less", "editor-more"])
                .map(|worth| Piece::Coin((x, y, worth)));
        }
        Piece::Platform(_) => {}
    }
    let copy = button("editor-copy").triggered(ui.take_key("C"));
    offer(ui, copy, &|| {
        Some(Answer::Hold(Some(match piece.copy() {
            Piece::Resident(_, model) => Hand::resident(view, &words, Some(model)),
            copy => Hand::of(copy),
        })))
    });
    let delete = button("editor-delete").face(p.foe).triggered(ui.take_key("Delete") || ui.take_key("Backspace"));
    offer(ui, delete, &|| Some(Answer::Do(EditorAction::Remove(item.clone()))));
    stepped.and_then(change).or(answer)
}

/// A figure between two arrows, which are named by those lines. Returns the step that the player goes to.
pub(super) fn stepper<T: Copy + PartialOrd>(
    ui: &mut Ui,
    steps: &[T],
    now: T,
    shown: String,
    [down, up]: [&str; 2],
) -> Option<T> {
    let (p, words) = (ui.palette(), ui.words());
    let arrow = |ui: &mut Ui, x: f32, line: &str, step: Option<&T>| {
        let button = Button::arrow(vec2(x, 0.0), words.get(line), vec2(BUTTON_HEIGHT, BUTTON_HEIGHT)).face(p.parchment);
        let shown = button.enabled(step.is_some()).show(ui);
        shown.response.tooltip(words.get(line));
        step.copied().filter(|_| shown.is_pressed)
    };
    let lower = arrow(ui, -1.0, down, steps.iter().rfind(|step| **step < now));
    ui.add(Text::body(shown, p.ink).bold());
    arrow(ui, 1.0, up, steps.iter().find(|step| **step > now)).or(lower)
}
