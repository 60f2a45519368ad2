//! Waiting for a server and its mods, and what went wrong if something did.

use crate::client::session::mods::Download;
use crate::client::session::{Leave, Proceed, Trouble};
use crate::client::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        DrawUi,
        (draw_progress.run_if(in_state(Screen::Connecting)), draw_trouble).in_set(UiSystems::Cover),
    )
    .add_systems(OnEnter(Screen::Playing), |session: Res<Session>, mut commands: Commands| {
        if !session.extended {
            commands.trigger(Toast::new(
                "icon_people",
                "A plain SO2 server",
                "It has the town only: no hero, bakery or blacksmith.",
            ));
        } else if session.connect.for_friends {
            commands.trigger(Panel::Pause.open());
        }
    });
}

fn draw_progress(mut c: Canvas, download: Option<Res<Download>>, session: If<Res<Session>>) {
    let p = c.palette();
    if session.is_own_world() {
        c.begin_screen("opening");
        return c.fill(c.window(), 0, p.night);
    }
    c.begin_panel("Joining", "icon_people", rect(400, 240, 480, 230));
    match download.map(|download| download.progress()) {
        Some((held, total)) => {
            c.text(640, 304, bold(18, p.ink).center(), "Fetching this server's mods");
            c.bar(rect(440, 328, 400, 22), held as f32 / total.max(1) as f32, p.bar);
            c.text(
                640,
                370,
                body(14, p.muted).center(),
                format!("{} of {} KiB", grouped(held >> 10), grouped(total >> 10)),
            );
        }
        None => {
            c.sprite("star", pos2(640.0, 310.0), 2.0, 3.0 * c.seconds(), Color32::WHITE);
            c.text(640, 358, bold(18, p.ink).center(), "Knocking on the door...");
        }
    }
    if c.button(rect(560, 400, 160, 46), Button::new("Cancel").face(p.parchment)) || c.controls.take_nav(Nav::Cancel) {
        c.commands.trigger(Leave);
    }
}

fn draw_trouble(mut c: Canvas, trouble: If<Res<Trouble>>) {
    let p = c.palette();
    c.begin_panel(&trouble.title, "emote_sad", rect(330, 210, 620, 290));
    c.text(640, 322, body(17, p.ink).center().wrap(560, 6), &trouble.message);
    if c.button(rect(410, 424, 220, 52), Button::new(&trouble.button)) {
        c.commands.trigger(Proceed);
    }
    if c.button(rect(650, 424, 220, 52), Button::new("Title screen").face(p.parchment))
        || c.controls.take_nav(Nav::Cancel)
    {
        c.commands.remove_resource::<Trouble>();
    }
}
