//! What the forms for a new world and for joining one share: a slime, its name and its colour.

use crate::client::Destination;
use crate::client::panels::goods::{pick_tint, stage};
use crate::client::scene::Face;
use crate::client::session::Connect;
use crate::client::ui::prelude::*;
use crate::rules::account::{MAX_NAME, is_valid_name};
use crate::rules::catalog::Rgb;
use crate::rules::slime::Slime;

#[derive(Default)]
pub(super) struct SlimeForm {
    pub name: String,
    /// None until the player has ever chosen.
    pub tint: Option<Rgb>,
    /// A world's name, or the way to a server.
    pub place: String,
}

/// The field for the form's place. Its label and hint are the ids of lines.
pub(super) struct PlaceField {
    pub label: &'static str,
    pub hint: &'static str,
    pub max_letters: usize,
}

impl SlimeForm {
    pub fn new(settings: &Settings, place: String) -> Self {
        Self { name: settings.name.clone(), tint: settings.tint, place }
    }

    /// `usual_tint` is the colour that the slime gets if none is chosen, and `beside` adds to the place's line.
    /// Returns whether Enter was pressed in a field.
    pub fn show(&mut self, ui: &mut Ui, usual_tint: Rgb, place: PlaceField, beside: impl FnOnce(&mut Ui)) -> bool {
        let (p, words, content) = (ui.palette(), ui.words(), ui.content());
        let tint = self.tint.unwrap_or(usual_tint);
        let label = |ui: &mut Ui, line| ui.add(Text::body(words.get(line), p.ink).bold());
        ui.line(250.0, |ui| {
            ui.gaps(ui.space().margin);
            ui.column_of(220.0, |ui| {
                let ((easel, area), hop) = (stage(ui, 250.0, &self.name), 10.0 * (3.0 * ui.sway_seconds()).sin().abs());
                easel.slime(
                    area.center_bottom() - vec2(0.0, 24.0 + hop),
                    2.8,
                    tint,
                    Slime::newborn(&content.game).look,
                    Face::Joy,
                );
            });
            ui.column(|ui| {
                ui.gaps(ui.space().gap);
                label(ui, "form-name");
                let mut is_entered = Field::new(&mut self.name, words.get("form-name"), MAX_NAME).start().entered(ui);
                label(ui, place.label);
                let field = Field::new(&mut self.place, words.get(place.label), place.max_letters);
                is_entered |= ui.line(ui.space().button, |ui| {
                    ui.line_end(|ui| {
                        beside(ui);
                        field.hint(words.get(place.hint)).entered(ui)
                    })
                });
                label(ui, "tint-title");
                self.tint = pick_tint(ui, 54.0, tint).or(self.tint);
                is_entered
            })
        })
    }

    /// The form's last button, under what is wrong with the name if anything is. Returns whether it was pressed.
    pub fn submit(&self, ui: &mut Ui, button: Button) -> bool {
        let (words, is_named) = (ui.words(), is_valid_name(&self.name));
        if !is_named {
            ui.add(Text::small(words.get("name-rule"), ui.palette().warning).bold().center());
        }
        ui.centered_line(56.0, |ui| button.enabled(is_named).width(320.0).height(56.0).pressed(ui))
    }

    pub fn connect(&self, destination: Destination, settings: &mut Settings) -> Connect {
        (settings.name, settings.tint) = (self.name.clone(), self.tint);
        Connect { destination, name: Some(self.name.clone()), for_friends: false }
    }
}
