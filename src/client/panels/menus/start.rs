//! The ways into a game: a new world, a saved one, or someone else's.

use crate::client::panels::bag::pick_tint;
use crate::client::scene::Face;
use crate::client::session::Connect;
use crate::client::ui::prelude::*;
use crate::client::{Destination, Launch};
use crate::rules::slime::{NAME_RULE, Slime, is_valid_name};

const PER_PAGE: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Worlds>()
        .init_resource::<Form>()
        .add_systems(OnEnter(Screen::Title), |mut worlds: ResMut<Worlds>, launch: Res<Launch>| {
            worlds.names = launch.host.worlds()
        })
        .add_systems(
            OnEnter(Panel::NewWorld),
            |mut form: ResMut<Form>, worlds: Res<Worlds>, settings: Res<Settings>| {
                let names = ["home".to_owned()].into_iter().chain((2..).map(|number| format!("home {number}")));
                let place = names.into_iter().find(|name| !worlds.has(name)).unwrap_or_default();
                *form = Form { name: settings.name.clone(), place, password: None };
            },
        )
        .add_systems(OnEnter(Panel::Join), |mut form: ResMut<Form>, settings: Res<Settings>| {
            *form = Form { name: settings.name.clone(), place: settings.last_server.clone(), password: None };
        });
    Panel::NewWorld.draw_with(app, draw_new_world);
    Panel::Join.draw_with(app, draw_join);
    Panel::Worlds.draw_with(app, draw_worlds);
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
struct Form {
    name: String,
    /// A world's name or a server's address.
    place: String,
    password: Option<String>,
}

/// The half of the form that both share. Returns whether Enter was pressed in a field.
fn draw_slime(c: &mut Canvas, form: &mut Form, place: (&str, &str), content: &ActiveContent) -> bool {
    let (p, tint) = (c.palette(), c.settings.tint.unwrap_or(content.game.tints[0]));
    c.usual_hints(None);
    c.gradient(rect(300, 160, 240, 250), 14.0, color(content.sky.day.sky.1), p.cream);
    c.outline(rect(300, 160, 240, 250), 14, 2, p.ink);
    c.sprite("shadow", pos2(420.0, 372.0), 1.7, 0.0, Color32::WHITE);
    c.slime(
        pos2(420.0, 372.0 - 10.0 * (3.0 * c.seconds()).sin().abs()),
        3.2,
        tint,
        Slime::newborn(&content.game).look,
        Face::Joy,
    );
    c.text(564, 170, bold(15, p.ink), "Your slime's name");
    let mut is_in_field = c.field(rect(564, 186, 416, 46), &mut form.name, NAME_RULE, 20, false);
    c.text(564, 254, bold(15, p.ink), place.0);
    is_in_field |= c.field(rect(564, 270, 416, 46), &mut form.place, place.1, 260, false);
    c.text(564, 338, bold(15, p.ink), "Colour");
    let tint = pick_tint(c, rect(564, 352, 416, 58), tint, content).unwrap_or(tint);
    c.settings.reborrow().map_unchanged(|settings| &mut settings.tint).set_if_neq(Some(tint));
    is_in_field && c.controls.take_nav(Nav::Confirm)
}

fn submit(
    c: &mut Canvas,
    form: &Form,
    (label, is_entered): (&str, bool),
    refusal: Option<&str>,
    destination: Destination,
) {
    let refusal = (!is_valid_name(&form.name)).then(|| format!("A name is {NAME_RULE}")).or(refusal.map(str::to_owned));
    let area = rect(480, 530, 320, 56);
    let mut hit = c.stop(area);
    hit.clicked |= is_entered;
    if c.button_with(area, Button::new(label).unless(refusal), hit) {
        c.settings.name.clone_from(&form.name);
        c.commands.trigger(Connect { destination, name: Some(form.name.clone()), for_friends: false });
    }
}

fn draw_new_world(mut c: Canvas, mut form: ResMut<Form>, worlds: Res<Worlds>, content: Res<ActiveContent>) {
    c.begin_panel("New World", "star", rect(276, 120, 728, 490));
    let is_entered = draw_slime(&mut c, &mut form, ("The world's name", "Letters, digits and spaces"), &content);
    c.text(
        640,
        468,
        body(15, c.palette().muted).center().wrap(640, 2),
        "The game saves by itself. Friends can join this world whenever you open it to them from the menu.",
    );
    let name = form.place.trim();
    let refusal = if name.is_empty() {
        Some("Name the world")
    } else {
        worlds.has(name).then_some("There is a world of that name")
    };
    submit(&mut c, &form, ("Begin", is_entered), refusal, Destination::World(name.into()));
}

fn draw_join(mut c: Canvas, mut form: ResMut<Form>, content: Res<ActiveContent>) {
    c.begin_panel("Join a Friend", "icon_people", rect(276, 120, 728, 490));
    let (p, mut is_entered) =
        (c.palette(), draw_slime(&mut c, &mut form, ("The server's address", "192.168.1.20:5555"), &content));
    if c.toggle(rect(300, 426, 240, 40), "Old SO2 account", form.password.is_some()) {
        form.password = form.password.is_none().then(String::new);
    }
    if let Some(password) = &mut form.password {
        is_entered |=
            c.field(rect(564, 424, 416, 44), password, "Its password", 50, true) && c.controls.take_nav(Nav::Confirm);
        c.text(
            640,
            498,
            bold(13.5, p.warning).center().wrap(680, 2),
            "SO2 sends passwords readably. Never type one here that you use anywhere else.",
        );
    } else {
        c.text(
            564,
            446,
            body(13.5, p.muted).wrap(416, 2),
            "No password is needed: this computer makes up a key for you, and keeps it.",
        );
    }
    submit(
        &mut c,
        &form,
        ("Join", is_entered),
        form.place.trim().is_empty().then_some("Give an address"),
        Destination::server(&form.place, form.password.clone()),
    );
}

fn draw_worlds(mut c: Canvas, worlds: Res<Worlds>, launch: Res<Launch>, mut page: Local<usize>) {
    let (p, list) = (c.palette(), rect(360, 190, 560, 340));
    c.begin_panel(if worlds.is_hosting { "Host a World" } else { "Your Worlds" }, "icon_map", rect(340, 120, 600, 480));
    c.usual_hints(None);
    c.text(
        640,
        165,
        body(15, p.muted).center(),
        if worlds.is_hosting {
            "Friends on your network can join while you play."
        } else {
            "Most recently played first."
        },
    );
    let pages = worlds.names.len().div_ceil(PER_PAGE).max(1);
    for (index, name) in worlds.names.iter().skip((*page).min(pages - 1) * PER_PAGE).take(PER_PAGE).enumerate() {
        if c.button(
            rect(list.left(), list.top() + 68.0 * index as f32, list.width(), 58),
            Button::new(name).icon("upgrader").face(p.parchment),
        ) {
            c.commands.trigger(Connect {
                destination: Destination::World(name.clone()),
                name: launch.name.clone(),
                for_friends: worlds.is_hosting,
            });
        }
    }
    c.paged(list, pos2(640.0, 562.0), &mut page, worlds.names.len(), PER_PAGE);
}
