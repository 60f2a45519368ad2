//! The pause menu. It also leads to every panel, for a gamepad that has too few buttons for them all.

use std::net::SocketAddr;

use crate::client::model::GoTo;
use crate::client::session::{Hosting, InviteFriends, Leave};
use crate::client::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    Panel::Pause.draw_with(app, draw);
}

fn draw(
    mut c: Canvas,
    (session, hosting): (If<Res<Session>>, Option<Res<Hosting>>),
    (mine, content): (Res<Adventure>, Res<ActiveContent>),
    mut addresses: Local<Vec<SocketAddr>>,
    mut exit: MessageWriter<AppExit>,
) {
    let p = c.palette();
    c.begin_panel("Menu", "icon_cog", rect(290, 96, 700, 534));
    c.usual_hints(None);
    let (main, quiet) = (|row: i32| rect(314, 134 + 60 * row, 280, 52), |label| Button::new(label).face(p.parchment));
    if c.button(main(0), Button::new("Resume")) {
        c.commands.trigger(Panel::Closed.open());
    }
    if c.button(main(1), quiet("Go home").icon("signpost")) {
        c.commands.trigger(GoTo::home(&content));
        c.commands.trigger(Panel::Closed.open());
    }
    for (row, label, sprite, panel) in
        [(2, "Settings", "icon_cog", Panel::Settings), (3, "Mods", "icon_puzzle", Panel::Mods)]
    {
        if c.button(main(row), quiet(label).icon(sprite)) {
            c.commands.trigger(panel.open());
        }
    }
    if c.button(main(4), quiet("Title screen")) {
        c.commands.trigger(Leave);
    }
    if c.button(main(5), quiet("Quit")) {
        exit.write(AppExit::Success);
    }
    let shortcuts = Panel::SHORTCUTS.map(|(panel, action, sprite)| (panel, action.label(), sprite));
    for (index, (panel, label, sprite)) in
        (0..).zip(shortcuts.into_iter().chain(session.sandbox.then_some((Panel::Debug, "Debug", "star"))))
    {
        let refusal = panel
            .obstacle(&session, &mine, &content)
            .map(|_| if session.extended { "Not found yet" } else { "Town only here" });
        if c.button(
            rect(614 + 180 * (index % 2), 134 + 90 * (index / 2), 172, 82),
            quiet(label).icon(sprite).unless(refusal),
        ) {
            c.commands.trigger(panel.open());
        }
    }
    let strip = rect(314, 504, 652, 106);
    c.inset(strip);
    if let Some(address) = hosting.and_then(|hosting| hosting.address) {
        if addresses.is_empty() {
            *addresses = vec![address];
        }
        c.text(640, 528, body(15, p.muted).center(), "Friends on your network choose Join, and type:");
        c.text(
            640,
            560,
            bold(26, p.title).center().fit(600),
            addresses.iter().take(2).map(ToString::to_string).collect::<Vec<_>>().join("  or  "),
        );
        c.text(
            640,
            591,
            body(13, p.muted).center().fit(620),
            "From further away they need this port forwarded on your router.",
        );
    } else if session.is_own_world() {
        c.text(
            334,
            557,
            body(15, p.muted).wrap(380, 3),
            "The world keeps turning while this menu is open, and saves by itself.",
        );
        if c.button(rect(736, 530, 210, 54), Button::new("Invite friends").icon("icon_people")) {
            c.commands.trigger(InviteFriends);
        }
    } else {
        c.text(
            640,
            557,
            body(15, p.muted).center().wrap(600, 2),
            "You are a guest here. The server keeps your progress.",
        );
    }
}
