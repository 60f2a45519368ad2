//! The real client, worked by keys and clicks and read from what it draws.

#[cfg(test)]
use std::sync::Arc;
use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::{App, Entity, KeyCode, MinimalPlugins, State, TransformPlugin, Window, With, default};
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::PrimaryWindow;
use bevy_egui::egui;

use crate::client::{self, Here, Launch, Me, Panel};
use crate::rules::clock::TICK;

/// A client with a 1280 by 720 screen that nobody sees. Its input takes effect in [`World::play`](super::World::play).
pub struct Client {
    app: App,
    pub(crate) egui: egui::Context,
    /// For egui's next frame.
    pub(crate) events: Vec<egui::Event>,
    /// All the text of the last frame, from back to front.
    pub(crate) drawn: Vec<Label>,
    /// What a screen reader was told of the last frame.
    pub(crate) described: Vec<egui::accesskit::Node>,
    frames: u32,
}

pub(crate) struct Label {
    pub text: String,
    pub area: egui::Rect,
    /// What can be seen of the list or window that it is in.
    #[cfg(test)]
    pub clip: egui::Rect,
    #[cfg(test)]
    pub galley: Arc<egui::Galley>,
}

impl Client {
    pub(crate) fn start(launch: Launch) -> Self {
        let mut app = App::new();
        app.insert_resource(launch)
            .add_plugins((MinimalPlugins, StatesPlugin, InputPlugin, TransformPlugin, client::plugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(TICK)));
        app.world_mut().spawn((Window::default(), PrimaryWindow));
        app.finish();
        app.cleanup();
        let mut client =
            Self { app, egui: default(), events: Vec::new(), drawn: Vec::new(), described: Vec::new(), frames: 0 };
        client.frame();
        client
    }

    /// The client's Bevy app.
    pub fn app(&mut self) -> &mut App {
        &mut self.app
    }

    /// Taps a key, named as on its cap: `"E"`, `"1"`, `"Space"`, `"Enter"`, `"Esc"`, `"Tab"`, `"Left"`, `"F1"`.
    pub fn press(&mut self, key: &str) {
        self.hold(key);
        self.release(key);
    }

    /// Presses a key and keeps it down.
    pub fn hold(&mut self, key: &str) {
        self.send_key(key, ButtonState::Pressed);
    }

    /// Lets a key go.
    pub fn release(&mut self, key: &str) {
        self.send_key(key, ButtonState::Released);
    }

    /// Clicks the topmost text that reads exactly `text`.
    ///
    /// # Panics
    ///
    /// If there is none on screen.
    pub fn click(&mut self, text: &str) {
        let label = self.drawn.iter().rfind(|label| label.text == text);
        let at = label.unwrap_or_else(|| panic!("no {text:?} on screen, only {:?}", self.texts())).area.center();
        self.click_at(at);
    }

    /// Clicks a control by what a screen reader calls it, which is the way to one that shows only a picture.
    ///
    /// # Panics
    ///
    /// If there is none on screen.
    #[track_caller]
    pub fn click_control(&mut self, name: &str) {
        // Controls are described only from the frame after that is first asked for.
        if self.described.is_empty() {
            self.egui.enable_accesskit();
            self.frame();
        }
        let control = self.described.iter().find(|node| node.label() == Some(name));
        let Some(area) = control.and_then(|node| node.bounds()) else {
            let names: Vec<_> = self.described.iter().filter_map(|node| node.label()).collect();
            panic!("nothing on screen is called {name:?}, only {names:?}");
        };
        self.click_at([(area.x0 + area.x1) as f32 / 2.0, (area.y0 + area.y1) as f32 / 2.0].into());
    }

    /// Opens a panel as `--open` does, first going to a room that has it if need be.
    ///
    /// # Panics
    ///
    /// If no panel has that name.
    #[track_caller]
    pub fn open(&mut self, panel: &str) {
        self.app.world_mut().resource_mut::<Launch>().panel = Some(panel_called(panel));
    }

    /// The name of the panel that is open, if one is.
    pub fn panel(&self) -> Option<String> {
        let panel = **self.app.world().resource::<State<Panel>>();
        (panel != Panel::CLOSED).then(|| format!("{panel:?}"))
    }

    /// The middle of the hindmost text that reads exactly `text`, such as a slime's name tag, from the top left.
    pub fn position_of(&self, text: &str) -> Option<(f32, f32)> {
        self.drawn.iter().find(|label| label.text == text).map(|label| label.area.center().into())
    }

    /// Whether any text on screen contains `text`.
    pub fn sees(&self, text: &str) -> bool {
        self.drawn.iter().any(|label| label.text.contains(text))
    }

    /// All the text on screen, from back to front.
    pub fn texts(&self) -> Vec<&str> {
        let mut texts: Vec<&str> = self.drawn.iter().map(|label| label.text.as_str()).collect();
        texts.dedup();
        texts
    }

    /// What the client believes is in its wallet.
    pub fn points(&self) -> u32 {
        self.app.world().resource::<Me>().points()
    }

    /// The id of the room that it is in.
    pub fn room(&self) -> u16 {
        self.app.world().resource::<Here>().room().0
    }

    pub(crate) fn click_at(&mut self, pos: egui::Pos2) {
        let button = |pressed| egui::Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: default(),
        };
        self.events.extend([egui::Event::PointerMoved(pos), button(true), button(false)]);
    }

    fn send_key(&mut self, key: &str, state: ButtonState) {
        let logical_key = match key {
            "Space" => Key::Space,
            "Enter" => Key::Enter,
            "Esc" => Key::Escape,
            "Tab" => Key::Tab,
            "Up" => Key::ArrowUp,
            "Down" => Key::ArrowDown,
            "Left" => Key::ArrowLeft,
            "Right" => Key::ArrowRight,
            "F1" => Key::F1,
            "F2" => Key::F2,
            "Delete" => Key::Delete,
            letter => Key::Character(letter.to_lowercase().into()),
        };
        if state.is_pressed() && (key == "Space" || key.chars().count() == 1) {
            self.events.push(egui::Event::Text(if key == "Space" { " ".into() } else { key.into() }));
        }
        // The client goes by what a key types, and needs its place only to pair a release with a press.
        let place = key.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        let key_code = KeyCode::Unidentified(NativeKeyCode::Xkb(place));
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        });
    }

    pub(crate) fn frame(&mut self) {
        self.app.update();
        self.frames += 1;
        let world = self.app.world_mut();
        let size =
            world.query_filtered::<&Window, With<PrimaryWindow>>().single(world).map(Window::size).unwrap_or_default();
        client::prepare_for(&self.egui, world);
        let size = size / self.egui.zoom_factor();
        let input = egui::RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size.to_array().into())),
            time: Some(f64::from(self.frames) * TICK),
            events: std::mem::take(&mut self.events),
            ..default()
        };
        let mut output = self.egui.run_ui(input, |ui| client::draw_with(ui.ctx(), world));
        output.textures_delta.clear();
        if let Some(update) = output.platform_output.accesskit_update {
            self.described = update.nodes.into_iter().map(|(_, node)| node).collect();
        }
        let labels = output.shapes.into_iter().filter_map(|clipped| match clipped.shape {
            egui::Shape::Text(text) if !text.galley.is_empty() => {
                let area = text.galley.rect.translate(text.pos.to_vec2());
                let is_in_sight = clipped.clip_rect.intersects(area);
                is_in_sight.then(|| Label {
                    text: text.galley.text().to_owned(),
                    area,
                    #[cfg(test)]
                    clip: clipped.clip_rect,
                    #[cfg(test)]
                    galley: text.galley,
                })
            }
            _ => None,
        });
        self.drawn = labels.collect();
    }
}

#[track_caller]
pub(super) fn panel_called(name: &str) -> Panel {
    match name.parse() {
        Ok(panel) => panel,
        Err(panels) => panic!("there is no panel called {name:?}; {panels}"),
    }
}
