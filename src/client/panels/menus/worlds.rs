//! The player's own worlds: beginning a new one, and choosing a saved one.

use super::form::{PlaceField, SlimeForm};
use crate::client::session::Connect;
use crate::client::ui::prelude::*;
use crate::client::{Destination, Launch};
use crate::rules::text::plain;

const MAX_WORLD_NAME: usize = 260;

impl Panel {
    pub(crate) const WORLDS: Self = Self::new("worlds", list_plugin).unlisted();
    pub(crate) const NEW_WORLD: Self = Self::new("new world", form_plugin).unlisted();
}

fn list_plugin(app: &mut App) {
    app.init_resource::<Worlds>()
        .add_systems(OnEnter(Screen::Title), |mut worlds: ResMut<Worlds>, launch: Res<Launch>| {
            worlds.names = launch.host.worlds()
        });
    Panel::WORLDS.draw_with(app, run_list);
}

fn form_plugin(app: &mut App) {
    let suggest = |mut form: ResMut<NewWorld>, worlds: Res<Worlds>, settings: Res<Settings>| {
        let mut names = ["home".to_owned()].into_iter().chain((2..).map(|number| format!("home {number}")));
        form.0 = SlimeForm::new(&settings, names.find(|name| !worlds.has(name)).unwrap_or_default());
    };
    app.init_resource::<NewWorld>().add_systems(OnEnter(Panel::NEW_WORLD), suggest);
    Panel::NEW_WORLD.draw_with(app, run_form);
}

#[derive(Resource, Default)]
pub(super) struct Worlds {
    pub names: Vec<String>,
    pub is_hosting: bool,
}

impl Worlds {
    /// Some systems take folder names that differ only in case for the same.
    fn has(&self, name: &str) -> bool {
        self.names.iter().any(|other| other.to_lowercase() == name.to_lowercase())
    }
}

#[derive(Resource, Default)]
struct NewWorld(SlimeForm);

fn run_form(
    mut gui: Gui,
    mut form: ResMut<NewWorld>,
    worlds: Res<Worlds>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    if let Some(name) = gui.show(|ui| show_form(ui, &worlds, &mut form.0)) {
        commands.trigger(form.0.connect(Destination::World(name), &mut settings));
    }
}

/// Returns the name of the world to begin.
fn show_form(ui: &mut Ui, worlds: &Worlds, form: &mut SlimeForm) -> Option<String> {
    let (p, words) = (ui.palette(), ui.words());
    Dialog::new(words.get("world-new-title"), "star", 728.0).height(470.0).usual_hints(ui, None).show(ui, |ui| {
        let place = PlaceField { label: "world-name", hint: "world-name-hint", max_letters: MAX_WORLD_NAME };
        let is_entered = form.show(ui, ui.content().game.tints[0], place, |_| {});
        ui.add_space(ui.space().gap);
        ui.add(Text::body(words.get("world-new-about"), p.muted).center());
        let (name, mut is_submitted) = (form.place.trim(), false);
        let button = Button::new(words.get("world-begin"))
            .unless(name.is_empty().then(|| words.get("world-unnamed")))
            .unless(worlds.has(name).then(|| words.get("world-taken")));
        ui.footer(|ui| is_submitted = form.submit(ui, button.triggered(is_entered)));
        is_submitted.then(|| name.to_owned())
    })
}

fn run_list(mut gui: Gui, worlds: Res<Worlds>, launch: Res<Launch>, mut commands: Commands) {
    if let Some(name) = gui.show(|ui| show_list(ui, &worlds)) {
        commands.trigger(Connect {
            destination: Destination::World(name),
            name: launch.name.clone(),
            for_friends: worlds.is_hosting,
        });
    }
}

/// Returns the name of the world that is chosen.
fn show_list(ui: &mut Ui, worlds: &Worlds) -> Option<String> {
    let (p, words, mut chosen) = (ui.palette(), ui.words(), None);
    let (title, about) = if worlds.is_hosting {
        ("world-host-title", "world-host-about")
    } else {
        ("world-list-title", "world-list-about")
    };
    Dialog::new(words.get(title), "icon_map", 600.0).height(480.0).usual_hints(ui, None).show(ui, |ui| {
        ui.add(Text::body(words.get(about), p.muted).center());
        ui.add_space(ui.space().tight);
        Scroll::new("worlds").show(ui, |ui| {
            for name in &worlds.names {
                if Button::new(plain(name)).icon("upgrader").face(p.parchment).height(58.0).pressed(ui) {
                    chosen = Some(name.clone());
                }
            }
        });
        chosen
    })
}
