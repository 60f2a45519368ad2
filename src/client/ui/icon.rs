//! Small pictures among widgets: a sprite or a slime, bare or in a coloured slot, and a sprite beside a figure.

use bevy_egui::egui::{Color32, Rect, Response, Sense, Ui, Vec2, Widget, WidgetInfo, WidgetType, vec2};

use super::easel::Easel;
use super::kit::KitAccess;
use super::layout::Arrange;
use super::text::Text;
use crate::client::scene::Face;
use crate::rules::bag::Look;
use crate::rules::catalog::Rgb;

/// The room that a dressed slime takes at a scale of 1, and how far below its middle its feet are.
const SLIME_SIZE: Vec2 = vec2(58.0, 54.0);
const SLIME_FEET: f32 = 22.0;

/// Decoration, which a screen reader passes by: the words beside it say the same.
#[derive(Clone, Copy)]
pub(in crate::client) struct Icon<'a> {
    subject: Subject<'a>,
    size: Vec2,
    tint: Color32,
    slot: Option<Slot>,
    inset: f32,
}

#[derive(Clone, Copy)]
enum Subject<'a> {
    Sprite(&'a str),
    Slime(Rgb, Look, Face),
}

#[derive(Clone, Copy)]
enum Slot {
    Filled(Color32),
    Pastel(usize),
}

impl<'a> Icon<'a> {
    pub fn new(sprite: &'a str, size: f32) -> Self {
        Self { subject: Subject::Sprite(sprite), size: Vec2::splat(size), tint: Color32::WHITE, slot: None, inset: 0.0 }
    }

    pub fn slime(tint: Rgb, look: Look, face: Face, size: f32) -> Self {
        Self { subject: Subject::Slime(tint, look, face), ..Self::new("", size) }
    }

    pub fn tall(self, height: f32) -> Self {
        Self { size: vec2(self.size.x, height), ..self }
    }

    pub fn tint(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }

    /// Leaves this much free around the picture.
    pub fn inset(self, inset: f32) -> Self {
        Self { inset, ..self }
    }

    pub fn in_slot(self, fill: Color32) -> Self {
        Self { slot: Some(Slot::Filled(fill)), ..self }
    }

    /// In a slot whose colour goes by `index`.
    pub fn in_pastel_slot(self, index: usize) -> Self {
        Self { slot: Some(Slot::Pastel(index)), ..self }
    }
}

impl Widget for Icon<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let (mut area, response) = ui.allocate_exact_size(self.size, Sense::hover());
        if !ui.is_rect_visible(area) {
            return response;
        }
        let (easel, p) = (Easel::new(ui), ui.palette());
        if let Some(slot) = self.slot {
            let pastels = [p.complete, p.magic, p.epic, p.lump, p.legendary];
            let fill = match slot {
                Slot::Filled(fill) => fill,
                Slot::Pastel(index) => pastels[index % pastels.len()].lerp_to_gamma(p.white, 0.62),
            };
            easel.fill(area, ui.space().corner - 3.0, fill);
            area = area.shrink(area.size().min_elem() / 12.0);
        }
        area = area.shrink(self.inset);
        match self.subject {
            Subject::Sprite(sprite) => easel.tinted_icon(sprite, area, self.tint),
            Subject::Slime(tint, look, face) => {
                let scale = (area.size() / SLIME_SIZE).min_elem();
                easel.slime(area.center() + vec2(0.0, SLIME_FEET * scale), scale, tint, look, face);
            }
        }
        response
    }
}

/// A sprite and a figure side by side, as a price is written.
pub(in crate::client) struct Amount<'a> {
    sprite: &'a str,
    figure: Text,
}

impl<'a> Amount<'a> {
    pub fn new(sprite: &'a str, figure: Text) -> Self {
        Self { sprite, figure }
    }
}

impl Widget for Amount<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let side = self.figure.line_height(ui);
        let indent = side + ui.space().tight + 1.0;
        let figure = self.figure.clone().wrap_at(ui.available_width() - indent).lay_out(ui, 1.0);
        let (area, response) = ui.allocate_exact_size(figure.size() + vec2(indent, 0.0), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, self.figure.as_str()));
        if ui.is_rect_visible(area) {
            Easel::new(ui).icon(self.sprite, Rect::from_min_size(area.min, vec2(side, area.height())));
            figure.paint(ui.painter(), area.left_center() + vec2(indent, 0.0));
        }
        response
    }
}

/// What the player has to spend, at the far end of a line.
pub(in crate::client) struct Purse {
    pub sprite: &'static str,
    pub amount: u32,
}

impl Widget for Purse {
    fn ui(self, ui: &mut Ui) -> Response {
        let (p, words) = (ui.palette(), ui.words());
        ui.line_end(|ui| {
            ui.add(Amount::new(self.sprite, Text::strong(words.number(self.amount), p.ink)))
                | ui.add(Text::small(words.get("purse"), p.muted))
        })
    }
}
