//! A line or a page to type in.

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{Align, Color32, Event, Frame, Key, Margin, Modifiers, RichText, Stroke, TextEdit, Ui, vec2};

use super::easel::Easel;
use super::focus::{self, Role};
use super::kit::KitAccess;
use super::scroll::Scroll;
use super::surface::Surface;
use super::system_fonts::note_letters;
use super::text::Text;

/// It takes all the width at hand, and has the keyboard whenever it has the focus.
pub(in crate::client) struct Field<'a> {
    text: &'a mut String,
    label: String,
    hint: String,
    max_letters: usize,
    height: Option<f32>,
    is_secret: bool,
    is_for_chat: bool,
    takes_focus: bool,
    /// Of a page and of its ink.
    colors: Option<(Color32, Color32)>,
    role: Role,
}

impl<'a> Field<'a> {
    /// `label` is for screen readers, and shows while the field is empty.
    pub fn new(text: &'a mut String, label: impl Into<String>, max_letters: usize) -> Self {
        let label = label.into();
        let (hint, role) = (label.clone(), Role::default());
        Self {
            text,
            label,
            hint,
            max_letters,
            height: None,
            is_secret: false,
            is_for_chat: false,
            takes_focus: false,
            colors: None,
            role,
        }
    }

    /// Shows this while the field is empty, in place of the label.
    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    pub fn secret(self) -> Self {
        Self { is_secret: true, ..self }
    }

    /// Has the panel open with the focus on it.
    pub fn start(mut self) -> Self {
        self.role.is_start = true;
        self
    }

    /// Dark, and holding the keyboard for as long as it is drawn.
    pub fn for_chat(self) -> Self {
        Self { is_for_chat: true, ..self }
    }

    /// Takes the focus as it appears in a panel that is already open.
    pub fn take_focus(self) -> Self {
        Self { takes_focus: true, ..self }
    }

    pub fn colors(self, paper: Color32, ink: Color32) -> Self {
        Self { colors: Some((paper, ink)), ..self }
    }

    /// Adds it as a page of any number of lines, over all the room that is left.
    pub fn page(self, ui: &mut Ui) {
        let (p, id, area) = (ui.palette(), ui.next_auto_id().with(&self.label), ui.available_rect_before_wrap());
        let ((paper, ink), is_focused) =
            (self.colors.unwrap_or((p.white, p.ink)), ui.memory(|memory| memory.has_focus(id)));
        // A panel repeats Enter for its focused widget, and the two together are one new line.
        if is_focused && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter)) {
            ui.input_mut(|input| input.events.push(Event::Paste("\n".into())));
        }
        note_letters(ui, self.text);
        let font = Text::strong("", ink).regular().font(ui, 1.0);
        let edit = TextEdit::multiline(self.text)
            .id(id)
            .font(font.clone())
            .text_color(ink)
            .hint_text(RichText::new(self.hint).font(font).color(p.muted))
            .char_limit(self.max_letters)
            .return_key(None)
            .frame(Frame::NONE);
        let sheet = Surface::outlined(ui, paper, if is_focused { p.ink } else { p.sand }).padding(16.0, 12.0);
        let mut response = sheet.fill(ui, |ui| {
            let size = ui.available_size() - vec2(12.0, 4.0);
            Scroll::new(id).for_typing().show(ui, |ui| ui.add_sized(size, edit))
        });
        ui.accesskit_node_builder(id, |node| node.set_label(self.label));
        response.rect = area;
        focus::stop(ui, &response, self.role);
        if is_focused {
            ui.controls(|controls| controls.typing = true);
            Easel::new(ui).ring(area, ui.space().corner);
        }
    }

    /// Adds it, and returns whether Enter was pressed in it.
    pub fn entered(self, ui: &mut Ui) -> bool {
        let (p, space, id) = (ui.palette(), ui.space(), ui.next_auto_id().with("field"));
        let frame = ui.cumulative_frame_nr();
        let last_shown = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, 0u64), frame));
        if self.takes_focus && last_shown + 1 < frame {
            focus::move_to(ui, id);
        }
        if self.is_for_chat && !ui.memory(|memory| memory.has_focus(id)) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let is_focused = ui.memory(|memory| memory.has_focus(id));
        let (fill, stroke, ink, faint) = match (self.is_for_chat, is_focused) {
            (true, _) => (p.night, p.button, p.cream, p.night_muted),
            (false, _) => (p.white, if is_focused { p.ink } else { p.sand }, p.ink, p.muted),
        };
        let corner = space.corner - 2.0;
        let frame = Frame::new().fill(fill).stroke(Stroke::new(2.0, stroke)).corner_radius(corner);
        let was_focused = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), is_focused));
        if is_focused && !was_focused && !self.is_for_chat {
            // Typing into a field that has just got the focus replaces what it suggests.
            let (mut state, end) = (TextEdit::load_state(ui, id).unwrap_or_default(), self.text.chars().count());
            state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(end))));
            state.store(ui, id);
        }
        note_letters(ui, self.text);
        let size = vec2(ui.available_width(), self.height.unwrap_or(space.button));
        let is_low = size.y < space.button - space.gap;
        let hint_font = if is_low { Text::small("", faint) } else { Text::body("", faint) }.font(ui, 1.0);
        let edit = TextEdit::singleline(self.text)
            .id(id)
            .font(Text::strong("", ink).regular().font(ui, 1.0))
            .text_color(ink)
            .hint_text(RichText::new(self.hint).font(hint_font).color(faint))
            .char_limit(self.max_letters)
            .password(self.is_secret)
            .return_key(None)
            .frame(frame.inner_margin(Margin::symmetric(if is_low { space.gap } else { space.inset } as i8, 0)))
            .vertical_align(Align::Center);
        let response = ui.add_sized(size, edit);
        ui.accesskit_node_builder(id, |node| node.set_label(self.label));
        focus::stop(ui, &response, self.role);
        if is_focused {
            ui.controls(|controls| controls.typing = true);
        }
        if is_focused && !self.is_for_chat {
            Easel::new(ui).ring(response.rect, corner);
        }
        is_focused && ui.input(|input| input.key_pressed(Key::Enter))
    }
}
