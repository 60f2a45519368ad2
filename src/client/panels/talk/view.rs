//! How an exchange looks: the strip of text, the speaker's portrait, and a quest's card.

use bevy_egui::egui::Shape;

use super::{Card, TalkAction, TalkView};
use crate::client::ui::prelude::*;

const STRIP_WIDTH: f32 = 960.0;
const PORTRAIT: f32 = 160.0;
const CARD_WIDTH: f32 = 470.0;
/// A card stands this far above the window's bottom, clear of the slimes' heads.
const CARD_LIFT: f32 = 215.0;

pub(super) fn show(ui: &mut Ui, view: &TalkView) -> Option<TalkAction> {
    let card = view.page.and_then(|page| page.card.as_ref()).filter(|_| view.letters_typed.is_none());
    Modal::new(0.12).show(ui, |ui, opened| {
        let window = ui.viewport_rect();
        let column =
            |width, bottom| rect(window.center().x - width / 2.0, window.top(), width, window.height() - bottom);
        let sunk = if ui.kit().reduced_motion { 0.0 } else { 8.0 * (1.0 - opened).powi(2) };
        let is_asking = matches!(card, Some(Card::Offer { .. }));
        let (strip, is_pressed) =
            ui.anchored(column(STRIP_WIDTH, 12.0 - sunk), Align2::LEFT_BOTTOM, |ui| show_strip(ui, view, is_asking));
        show_speaker(ui, strip, view);
        let lift = CARD_LIFT.max(strip.height() + 80.0);
        let answer =
            card.and_then(|card| ui.anchored(column(CARD_WIDTH, lift), Align2::LEFT_BOTTOM, |ui| show_card(ui, card)));
        answer.or(is_pressed.then_some(TalkAction::GoOn))
    })
}

/// Returns where it lies, and whether the player goes on.
fn show_strip(ui: &mut Ui, view: &TalkView, is_asking: bool) -> (Rect, bool) {
    let (p, kit, behind) = (ui.palette(), ui.kit(), ui.painter().add(Shape::Noop));
    let text = view.page.map_or_else(|| "…".to_owned(), |page| kit.spell_out(&page.text));
    let shown = ui.scope(|ui| {
        Surface::plain(ui, Color32::TRANSPARENT).padding(18.0, 12.0).show(ui, |ui| {
            ui.line(76.0, |ui| {
                ui.add_space(PORTRAIT + 16.0);
                ui.line_end(|ui| {
                    let is_pressed = ui.column_of(170.0, |ui| !is_asking && show_go_on(ui, view));
                    ui.column(|ui| ui.add(Text::heading(text, p.ink).regular().typed(view.letters_typed)));
                    is_pressed
                })
            })
        })
    });
    let area = shown.response.rect;
    let wood = area.expand(6.0);
    let layers =
        [(wood.expand(2.5), 24, p.ink), (wood, 22, p.wood), (area.expand(2.0), 18, p.ink), (area, 16, p.cream)];
    ui.painter().set(behind, layers.map(|(area, radius, fill)| Shape::rect_filled(area, radius, fill)).to_vec());
    (area, shown.inner)
}

fn show_go_on(ui: &mut Ui, view: &TalkView) -> bool {
    let (p, kit) = (ui.palette(), ui.kit());
    let label = kit.words.get(if view.is_last && view.letters_typed.is_none() { "talk-bye" } else { "talk-next" });
    ui.line(42.0, |ui| {
        ui.line_end(|ui| {
            let face = if view.letters_typed.is_some() { p.parchment } else { p.button };
            let is_pressed = Button::new(label).face(face).width(116.0).height(42.0).pressed(ui);
            ui.add_space(ui.space().tight);
            ui.add(KeyCap(kit.key_for(Action::Use)));
            is_pressed
        })
    })
}

/// The portrait in its frame, which rises above the strip, and the name beside it.
fn show_speaker(ui: &mut Ui, strip: Rect, view: &TalkView) {
    let (p, kit, easel) = (ui.palette(), ui.kit(), Easel::new(ui));
    let nod = if view.letters_typed.is_some() { 3.0 * (14.0 * ui.sway_seconds()).sin().abs() } else { 0.0 };
    let frame = rect(strip.left() + 14.0, strip.bottom() - PORTRAIT - 12.0, PORTRAIT, PORTRAIT);
    easel.shadow(frame, 24, 4.0);
    ui.anchored(frame.translate(vec2(0.0, -nod)), Align2::LEFT_TOP, |ui| {
        ui.add(Icon::portrait(&kit.content, view.resident, PORTRAIT));
    });
    let plate = rect(frame.right() + 12.0, strip.top() - 28.0, strip.width() / 2.0, 34);
    ui.anchored(plate, Align2::LEFT_TOP, |ui| {
        Surface::outlined(ui, p.title, p.ink).padding(16.0, 0.0).pill(ui, 34.0, |ui| {
            ui.add(Text::strong(kit.words.resident(view.resident), p.cream));
        });
    });
}

fn show_card(ui: &mut Ui, card: &Card) -> Option<TalkAction> {
    let (p, kit, words) = (ui.palette(), ui.kit(), ui.words());
    let (sprite, caption, name, gifts, heading) = match card {
        Card::Offer { name, reward, .. } => ("mark_quest", "talk-offer-caption", name, reward, "quest-reward"),
        Card::Thanks { name, gifts, .. } => ("mark_ready", "talk-thanks-caption", name, gifts, "talk-given"),
    };
    Surface::card(ui).padding(18.0, 16.0).rounded(20.0).show(ui, |ui| {
        ui.gaps(10.0);
        ui.line(52.0, |ui| {
            ui.add(Icon::new(sprite, 52.0));
            ui.column(|ui| {
                ui.add(Text::caption(words.get(caption), p.warning).bold());
                ui.add(Text::figure(name, p.ink));
            });
        });
        if let Card::Offer { step, .. } = card {
            ui.add(Text::strong(kit.spell_out(step), p.ink).regular());
        }
        if !gifts.is_empty() {
            Surface::inset(ui).show(ui, |ui| {
                ui.gaps(ui.space().tight);
                ui.add(Text::caption(words.get(heading), p.muted).bold());
                show_gifts(ui, gifts);
            });
        }
        let Card::Offer { quest, .. } = card else { return None };
        let mut action = None;
        ui.gaps(ui.space().inset);
        ui.grid(2, [true, false], |ui, is_yes| {
            if is_yes && Button::new(words.get("talk-accept")).start(true).pressed(ui) {
                action = Some(TalkAction::Accept(quest.clone()));
            } else if !is_yes && Button::new(words.get("talk-later")).face(p.parchment).pressed(ui) {
                action = Some(TalkAction::GoOn);
            }
        });
        action
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::panels::talk::Page;
    use crate::client::ui::testing::Bench;

    #[test]
    fn an_offer_is_answered_only_once_it_has_been_said() {
        let (name, step) = ("Buns".to_owned(), "Knead".to_owned());
        let card = Card::Offer { quest: "buns".into(), name, step, reward: Vec::new() };
        let page = Page { text: "Will you help?".into(), card: Some(card) };
        let view = |letters_typed| TalkView { resident: "Basil", page: Some(&page), letters_typed, is_last: true };
        let mut typing = Bench::new("en", |ui| show(ui, &view(Some(3))));
        assert_eq!((typing.has("Accept"), typing.press(Nav::Confirm)), (false, Some(TalkAction::GoOn)));
        let mut said = Bench::new("en", |ui| show(ui, &view(None)));
        assert_eq!(said.press(Nav::Confirm), Some(TalkAction::Accept("buns".into())));
        assert_eq!([said.press(Nav::Right), said.press(Nav::Confirm)], [None, Some(TalkAction::GoOn)]);
    }
}
