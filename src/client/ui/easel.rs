//! Painting by position, for pictures: the room's own labels, the anvil's stage, the map, plots, and a widget's face.

use std::sync::Arc;

use bevy_egui::egui::emath::{Rot2, TSTransform};
use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{
    Color32, CursorIcon, Mesh, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    WidgetType, pos2, vec2,
};

use super::focus::{self, Role};
use super::kit::{Kit, KitAccess, color};
use super::scale::panel_area;
use super::text::Text;
use crate::client::scene::{Face, View};
use crate::rules::bag::Look;
use crate::rules::catalog::Rgb;

/// A length, so that pictures can be written in whole numbers.
pub(in crate::client) trait Units: Copy {
    fn units(self) -> f32;
}

impl Units for f32 {
    fn units(self) -> f32 {
        self
    }
}

impl Units for i32 {
    fn units(self) -> f32 {
        self as f32
    }
}

pub(in crate::client) fn rect(x: impl Units, y: impl Units, width: impl Units, height: impl Units) -> Rect {
    Rect::from_min_size(pos2(x.units(), y.units()), vec2(width.units(), height.units()))
}

/// Shades from `top` to `bottom` inside a rounded rectangle.
pub(super) fn gradient(area: Rect, radius: f32, top: Color32, bottom: Color32) -> Shape {
    let (middle, mut mesh) = (area.shrink2(vec2(0.0, radius)), Mesh::default());
    for (corner, shade) in [
        (middle.left_top(), top),
        (middle.right_top(), top),
        (middle.left_bottom(), bottom),
        (middle.right_bottom(), bottom),
    ] {
        mesh.colored_vertex(corner, shade);
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 2, 3);
    Shape::Vec(vec![
        Shape::rect_filled(area.with_max_y(area.top() + 2.0 * radius), radius, top),
        Shape::rect_filled(area.with_min_y(area.bottom() - 2.0 * radius), radius, bottom),
        mesh.into(),
    ])
}

/// Paints in a picture's own coordinates.
#[derive(Clone)]
pub(in crate::client) struct Easel {
    painter: Painter,
    /// From the picture's coordinates to the window's.
    mapping: TSTransform,
    kit: Arc<Kit>,
}

/// How the player is pointing at a part of a picture.
pub(in crate::client) struct Hotspot {
    pub is_lit: bool,
    /// By a click, or by confirming it.
    pub is_pressed: bool,
    /// By a click, or by moving on to it.
    pub is_chosen: bool,
}

impl Easel {
    /// In the window's own coordinates.
    pub fn new(ui: &Ui) -> Self {
        Self::mapped(ui, TSTransform::IDENTITY)
    }

    /// In the coordinates of the room on screen.
    pub fn over_room(ui: &Ui, view: &View) -> Self {
        let scale = ui.viewport_rect().height() / view.area.height();
        Self::mapped(ui, TSTransform::new(-scale * vec2(view.area.min.x, view.area.min.y), scale))
    }

    /// In a 1280 by 720 in the middle of the window.
    pub fn over_panel(ui: &Ui) -> Self {
        Self::mapped(ui, TSTransform::from_translation(panel_area(ui).min.to_vec2()))
    }

    /// Adds a picture that is drawn at `size`, as large as the width at hand allows. `about` is for screen readers.
    pub fn picture(ui: &mut Ui, size: Vec2, about: &str) -> Self {
        let scale = (ui.available_width() / size.x).clamp(0.01, 1.0);
        let (area, response) = ui.allocate_exact_size(size * scale, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, about));
        Self::mapped(ui, TSTransform::new(area.min.to_vec2(), scale))
    }

    fn mapped(ui: &Ui, mapping: TSTransform) -> Self {
        Self { painter: ui.painter().clone(), mapping, kit: ui.kit() }
    }

    /// Paints only what falls inside `area`.
    pub fn clipped(&self, area: Rect) -> Self {
        Self { painter: self.painter.with_clip_rect(self.mapping * area), ..self.clone() }
    }

    pub fn faded(&self, opacity: f32) -> Self {
        let mut faded = self.clone();
        faded.painter.multiply_opacity(opacity.clamp(0.0, 1.0));
        faded
    }

    /// Where a point or an area of the picture is in the window.
    pub fn in_window<T>(&self, place: T) -> T
    where
        TSTransform: std::ops::Mul<T, Output = T>,
    {
        self.mapping * place
    }

    /// Makes a part of the picture a button. A panel opens on the one that `is_start`.
    pub fn hotspot(&self, ui: &mut Ui, area: Rect, label: &str, is_start: bool) -> Hotspot {
        let response = self.interact(ui, area, label);
        let focused = focus::stop(ui, &response, Role { is_start, ..Role::default() });
        let is_pressed = response.clicked();
        if is_pressed && focused.is_on && !response.hovered() {
            focus::move_to_primary(ui);
        }
        Hotspot {
            is_lit: focused.is_on || response.hovered(),
            is_pressed,
            is_chosen: is_pressed || focused.has_arrived,
        }
    }

    /// Makes a part of the picture something to click, which the keys pass by.
    pub fn clicked(&self, ui: &mut Ui, area: Rect, label: &str) -> bool {
        self.interact(ui, area, label).clicked()
    }

    fn interact(&self, ui: &mut Ui, area: Rect, label: &str) -> Response {
        let response = ui.interact(self.mapping * area, ui.next_auto_id(), Sense::click());
        ui.skip_ahead_auto_ids(1);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    pub fn shape(&self, shape: impl Into<Shape>) {
        let mut shape = shape.into();
        shape.transform(self.mapping);
        self.painter.add(shape);
    }

    pub fn fill(&self, area: Rect, radius: impl Units, fill: Color32) {
        self.shape(Shape::rect_filled(area, radius.units(), fill));
    }

    pub fn outline(&self, area: Rect, radius: impl Units, width: impl Units, stroke: Color32) {
        self.shape(Shape::rect_stroke(area, radius.units(), Stroke::new(width.units(), stroke), StrokeKind::Inside));
    }

    /// A filled shape with the usual stroke.
    pub fn plate(&self, area: Rect, radius: impl Units, fill: Color32, stroke: Color32) {
        self.shape(RectShape::new(area, radius.units(), fill, Stroke::new(2.0, stroke), StrokeKind::Inside));
    }

    /// A cream plate with a shadow.
    pub fn card(&self, area: Rect, radius: impl Units) {
        self.shadow(area, radius, 4.0);
        self.plate(area, radius, self.kit.palette.cream, self.kit.palette.ink);
    }

    /// The honey ring around whatever is chosen or focused.
    pub fn ring(&self, area: Rect, radius: impl Units) {
        self.outline(area.expand(4.0), radius.units() + 4.0, 4.5, self.kit.palette.button);
    }

    pub fn dot(&self, centre: Pos2, radius: impl Units, fill: Color32, stroke: Color32) {
        self.plate(Rect::from_center_size(centre, Vec2::splat(2.0 * radius.units())), radius, fill, stroke);
    }

    /// With round ends.
    pub fn line(&self, points: &[Pos2], width: impl Units, stroke: Color32) {
        for end in points.first().into_iter().chain(points.last()) {
            self.shape(Shape::circle_filled(*end, width.units() / 2.0, stroke));
        }
        self.shape(Shape::line(points.to_vec(), Stroke::new(width.units(), stroke)));
    }

    /// An arrowhead of two strokes, pointing along `way`.
    pub fn chevron(&self, at: Pos2, way: Vec2, size: f32, color: Color32) {
        let (tip, wing) = (at + way * size * 0.5, way.rot90() * size);
        self.line(&[tip - way * size + wing, tip, tip - way * size - wing], size * 0.48, color);
    }

    /// Fills the space between a curve that runs from left to right, and the level `floor`.
    pub fn shade_under(&self, curve: &[Pos2], floor: f32, fill: Color32) {
        let mut mesh = Mesh::default();
        for (index, point) in (0..).step_by(2).zip(curve) {
            mesh.colored_vertex(*point, fill);
            mesh.colored_vertex(pos2(point.x, floor), fill);
            if index > 0 {
                mesh.add_triangle(index - 2, index - 1, index);
                mesh.add_triangle(index - 1, index, index + 1);
            }
        }
        self.shape(mesh);
    }

    pub fn shadow(&self, area: Rect, radius: impl Units, drop: f32) {
        let shade = self.kit.palette.night.gamma_multiply(0.26 + drop / 50.0);
        self.shape(
            RectShape::filled(area.translate(vec2(0.0, drop)), radius.units(), shade).with_blur_width(2.4 * drop),
        );
    }

    pub fn gradient(&self, area: Rect, radius: f32, top: Color32, bottom: Color32) {
        self.shape(gradient(area, radius, top, bottom));
    }

    pub fn measure(&self, text: &Text) -> Vec2 {
        text.lay_out(self.painter.ctx(), self.mapping.scaling).size() / self.mapping.scaling
    }

    /// Writes `text` with its middle at height `y`, and returns its width.
    pub fn text(&self, x: impl Units, y: impl Units, text: Text) -> f32 {
        let laid_out = text.lay_out(self.painter.ctx(), self.mapping.scaling);
        laid_out.paint(&self.painter, self.mapping * pos2(x.units(), y.units()));
        laid_out.size().x / self.mapping.scaling
    }

    /// A sprite's extent around its origin, once it has been drawn.
    pub fn bounds(&self, sprite: &str) -> Option<Rect> {
        self.kit.icons.bounds(sprite, &self.kit.content)
    }

    /// A sprite, as large as fits in the middle of `area`.
    pub fn icon(&self, sprite: &str, area: Rect) {
        self.tinted_icon(sprite, area, Color32::WHITE);
    }

    pub fn tinted_icon(&self, sprite: &str, area: Rect, tint: Color32) {
        if let Some(bounds) = self.bounds(sprite) {
            let scale = (area.size() / bounds.size()).min_elem();
            self.sprite(sprite, area.center() - scale * bounds.center().to_vec2(), scale, 0.0, tint);
        }
    }

    /// A sprite with its origin at `at`, turned clockwise by `turn` radians. A negative scale mirrors it.
    pub fn sprite(&self, sprite: &str, at: Pos2, scale: f32, turn: f32, tint: Color32) {
        let pixels = scale.abs() * self.mapping.scaling * self.painter.pixels_per_point();
        let icon = self.kit.icons.get(sprite, pixels, &self.kit.content);
        let Some((texture, bounds)) = icon.and_then(|icon| Some((icon.texture?, icon.bounds))) else { return };
        let mut mesh = Mesh::with_texture(texture.id());
        let place = |corner: Pos2| at + corner.to_vec2() * vec2(scale, scale.abs());
        mesh.add_rect_with_uv(Rect::from_min_max(place(bounds.min), place(bounds.max)), rect(0, 0, 1, 1), tint);
        mesh.rotate(Rot2::from_angle(turn), at);
        self.shape(mesh);
    }

    pub fn slime(&self, feet: Pos2, scale: f32, tint: Rgb, look: Look, face: Face) {
        self.sprite("slime_body", feet, scale, 0.0, color(tint));
        let (hats, clothes): (Vec<_>, Vec<_>) = look.worn(&self.kit.content).partition(|(.., is_hat)| *is_hat);
        for (sprite, lift, _) in clothes.into_iter().chain([(face.sprite(), 0.0, false)]).chain(hats) {
            self.sprite(sprite, feet - vec2(0.0, lift * scale.abs()), scale, 0.0, Color32::WHITE);
        }
    }
}
