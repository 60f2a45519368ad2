//! Painting and pointing in design units.
//!
//! Panels are laid out in a fixed 1280 by 720, which is scaled to the window as a whole. Shapes, text and clicks all go
//! through that one mapping, so a click lands where it looks and a layout that fits once fits at every size.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::emath::{Rot2, TSTransform};
use bevy_egui::egui::{
    self, Color32, CursorIcon, Id, LayerId, Mesh, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, UiBuilder, pos2,
    vec2,
};

use super::focus::Focus;
use crate::client::art::Icons;
use crate::client::prelude::*;
use crate::client::scene::{Face, View};
use crate::rules::catalog::{Palette, Rgb};
use crate::rules::slime::Look;

pub(super) const DESIGN: egui::Vec2 = vec2(1280.0, 720.0);
/// The least room that the HUD can be laid out in, which is what caps its scale.
const LEAST_HUD: egui::Vec2 = vec2(880.0, 470.0);
/// In a large window, the share of it that the UI fills at a scale of 1.
const USUAL_SHARE: f32 = 0.8;

/// A number of design units, so that layouts can be written in whole numbers.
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

pub(in crate::client) fn color(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// Present only while the UI is being drawn.
#[derive(Resource)]
pub(super) struct Pass {
    pub ui: Ui,
    /// From design units to egui's points.
    pub mapping: TSTransform,
    palette: Palette<Color32>,
    /// Names what is being drawn, and counts its widgets, to give each an id.
    pub ids: (Id, u32),
    pub is_typing: bool,
}

impl Pass {
    pub fn new(context: &egui::Context, content: &ActiveContent) -> Self {
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
        let ui = Ui::new(context.clone(), Id::new("game"), builder);
        Self {
            ui,
            mapping: TSTransform::IDENTITY,
            palette: content.theme.colors.map(color),
            ids: (Id::NULL, 0),
            is_typing: false,
        }
    }
}

#[derive(SystemParam)]
pub(in crate::client) struct Canvas<'w, 's> {
    pub(super) pass: ResMut<'w, Pass>,
    pub(super) focus: ResMut<'w, Focus>,
    icons: ResMut<'w, Icons>,
    pub(super) content: Res<'w, ActiveContent>,
    pub controls: ResMut<'w, Controls>,
    pub settings: ResMut<'w, Settings>,
    pub time: Res<'w, Time<Real>>,
    pub requests: Requests<'w>,
    pub commands: Commands<'w, 's>,
}

#[derive(Clone, Copy, Default)]
pub(in crate::client) struct Hit {
    pub hovered: bool,
    pub pressed: bool,
    pub clicked: bool,
    pub focused: bool,
}

impl Canvas<'_, '_> {
    pub fn palette(&self) -> Palette<Color32> {
        self.pass.palette
    }

    pub fn seconds(&self) -> f32 {
        self.time.elapsed_secs_wrapped()
    }

    pub fn cue(&mut self, sound: &'static str) {
        self.commands.write_message(Cue(sound));
    }

    /// Switches to the HUD's units, and returns the window in them.
    pub fn begin_hud(&mut self, name: &str) -> Rect {
        self.begin(name, TSTransform::from_scaling(self.scale_within(LEAST_HUD)));
        self.window()
    }

    /// Switches to a 1280 by 720 in the middle of the window.
    pub fn begin_screen(&mut self, name: &str) {
        let scale = self.scale_within(DESIGN);
        self.begin(name, TSTransform::new(((self.pass.ui.max_rect().size() - DESIGN * scale) / 2.0).round(), scale));
    }

    /// Switches to the room's own coordinates.
    pub fn begin_room(&mut self, name: &str, view: &View) {
        let scale = self.pass.ui.max_rect().height() / view.area.height();
        self.begin(name, TSTransform::new(-scale * vec2(view.area.min.x, view.area.min.y), scale));
    }

    fn begin(&mut self, name: &str, mapping: TSTransform) {
        (self.pass.mapping, self.pass.ids) = (mapping, (Id::new(name), 0));
        self.focus.is_listing = false;
        self.fade(1.0);
    }

    fn scale_within(&self, least: egui::Vec2) -> f32 {
        let window = self.pass.ui.max_rect().size();
        let fit = (window / DESIGN).min_elem();
        (fit.min(1.0).max(USUAL_SHARE * fit) * self.settings.ui_scale).min((window / least).min_elem()).max(0.05)
    }

    /// The whole window, in the present units.
    pub fn window(&self) -> Rect {
        self.pass.mapping.inverse() * self.pass.ui.max_rect()
    }

    /// Sets the opacity of what is drawn from here on.
    pub fn fade(&mut self, opacity: f32) {
        self.pass.ui.set_opacity(opacity.clamp(0.0, 1.0));
    }

    /// Draws only what falls inside `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let (before, area) = (self.pass.ui.clip_rect(), self.pass.mapping * area);
        self.pass.ui.set_clip_rect(area.intersect(before));
        draw(self);
        self.pass.ui.set_clip_rect(before);
    }

    /// Paints a shape that is given in the present units.
    pub fn shape(&self, shape: impl Into<Shape>) {
        let mut shape = shape.into();
        shape.transform(self.pass.mapping);
        self.pass.ui.painter().add(shape);
    }

    pub fn fill(&self, area: Rect, radius: impl Units, fill: Color32) {
        self.shape(Shape::rect_filled(area, radius.units(), fill));
    }

    pub fn outline(&self, area: Rect, radius: impl Units, width: impl Units, stroke: Color32) {
        self.shape(Shape::rect_stroke(area, radius.units(), Stroke::new(width.units(), stroke), StrokeKind::Inside));
    }

    /// A filled shape with the usual 2-unit stroke.
    pub fn plate(&self, area: Rect, radius: impl Units, fill: Color32, stroke: Color32) {
        self.shape(egui::epaint::RectShape::new(
            area,
            radius.units(),
            fill,
            Stroke::new(2.0, stroke),
            StrokeKind::Inside,
        ));
    }

    pub fn dot(&self, centre: Pos2, radius: impl Units, fill: Color32, stroke: Color32) {
        self.plate(Rect::from_center_size(centre, egui::Vec2::splat(2.0 * radius.units())), radius, fill, stroke);
    }

    /// With round ends.
    pub fn line(&self, points: &[Pos2], width: impl Units, stroke: Color32) {
        for end in points.first().into_iter().chain(points.last()) {
            self.shape(Shape::circle_filled(*end, width.units() / 2.0, stroke));
        }
        self.shape(Shape::line(points.to_vec(), Stroke::new(width.units(), stroke)));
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
        let shape = egui::epaint::RectShape::filled(
            area.translate(vec2(0.0, drop)),
            radius.units(),
            self.palette().night.gamma_multiply(0.26 + drop / 50.0),
        );
        self.shape(shape.with_blur_width(2.4 * drop));
    }

    /// Shades from `top` to `bottom` inside a rounded rectangle.
    pub fn gradient(&self, area: Rect, radius: f32, top: Color32, bottom: Color32) {
        self.fill(area.with_max_y(area.top() + 2.0 * radius), radius, top);
        self.fill(area.with_min_y(area.bottom() - 2.0 * radius), radius, bottom);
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
        self.shape(mesh);
    }

    /// A sprite, as large as fits in the middle of `area`.
    pub fn icon(&mut self, sprite: &str, area: Rect) {
        self.tinted_icon(sprite, area, Color32::WHITE);
    }

    pub fn tinted_icon(&mut self, sprite: &str, area: Rect, tint: Color32) {
        if let Some(bounds) = self.icons.bounds(sprite, &self.content) {
            let scale = (area.size() / bounds.size()).min_elem();
            self.sprite(sprite, area.center() - scale * bounds.center().to_vec2(), scale, 0.0, tint);
        }
    }

    /// A sprite with its origin at `at`, turned clockwise by `turn` radians. A negative scale mirrors it.
    pub fn sprite(&mut self, sprite: &str, at: Pos2, scale: f32, turn: f32, tint: Color32) {
        let pixels = scale.abs() * self.pass.mapping.scaling * self.pass.ui.pixels_per_point();
        let Some((texture, bounds)) =
            self.icons.get(sprite, pixels, &self.content).and_then(|icon| Some((icon.texture?, icon.bounds)))
        else {
            return;
        };
        let mut mesh = Mesh::with_texture(texture.id());
        let place = |corner: Pos2| at + corner.to_vec2() * vec2(scale, scale.abs());
        mesh.add_rect_with_uv(Rect::from_min_max(place(bounds.min), place(bounds.max)), rect(0, 0, 1, 1), tint);
        mesh.rotate(Rot2::from_angle(turn), at);
        self.shape(mesh);
    }

    pub fn slime(&mut self, feet: Pos2, scale: f32, tint: Rgb, look: Look, face: Face) {
        let content = self.content.clone();
        self.sprite("slime_body", feet, scale, 0.0, color(tint));
        let (hats, clothes): (Vec<_>, Vec<_>) = look.worn(&content).partition(|(.., is_hat)| *is_hat);
        for (sprite, lift, _) in clothes.into_iter().chain([(face.sprite(), 0.0, false)]).chain(hats) {
            self.sprite(sprite, feet - vec2(0.0, lift * scale.abs()), scale, 0.0, Color32::WHITE);
        }
    }

    pub(super) fn next_id(&mut self) -> Id {
        self.pass.ids.1 += 1;
        self.pass.ids.0.with(self.pass.ids.1)
    }

    /// Takes the mouse within `area`, from everything drawn before.
    pub fn block(&mut self, area: Rect) -> Hit {
        let id = self.next_id();
        let response = self.pass.ui.interact(self.pass.mapping * area, id, Sense::CLICK);
        Hit {
            hovered: response.hovered(),
            pressed: response.is_pointer_button_down_on(),
            clicked: response.clicked(),
            focused: false,
        }
    }

    /// Something to click that the keys do not stop at.
    pub fn hit(&mut self, area: Rect) -> Hit {
        let hit = self.block(area);
        if hit.hovered {
            self.pass.ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        hit
    }

    pub fn pointer(&self) -> Option<Pos2> {
        self.pass.ui.input(|input| input.pointer.latest_pos()).map(|at| self.pass.mapping.inverse() * at)
    }

    /// Notches of the mouse wheel over `area` this frame, downwards.
    pub fn wheel(&self, area: Rect) -> isize {
        let notch = |event: &egui::Event| {
            if let egui::Event::MouseWheel { delta, .. } = event {
                -delta.y.signum() * f32::from(delta.y != 0.0)
            } else {
                0.0
            }
        };
        let notches: f32 = self.pass.ui.input(|input| input.events.iter().map(notch).sum());
        if self.pointer().is_some_and(|at| area.contains(at)) { notches.clamp(-1.0, 1.0) as isize } else { 0 }
    }

    /// Follows `value` over `seconds`, remembered under `name`.
    pub fn eased(&self, name: impl std::hash::Hash + std::fmt::Debug, value: f32, seconds: f32) -> f32 {
        self.pass.ui.ctx().animate_value_with_time(Id::new(name), value, seconds)
    }

    pub fn copy(&self, text: String) {
        self.pass.ui.ctx().copy_text(text);
    }
}
