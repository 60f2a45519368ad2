//! Who is online, and emotes.

use crate::client::scene::{Avatar, Face, Remark, Speech};
use crate::client::ui::prelude::*;

const PER_PAGE: usize = 12;

pub(super) fn plugin(app: &mut App) {
    Panel::Players.draw_with(app, draw);
}

fn draw(
    mut c: Canvas,
    avatar: Single<Entity, With<Avatar>>,
    (me, roster, here, content): (Res<Me>, Res<Roster>, Res<Here>, Res<ActiveContent>),
    mut page: Local<usize>,
) {
    let (p, list) = (c.palette(), rect(290, 150, 700, 372));
    c.begin_panel("Who's Online", "icon_people", rect(270, 90, 740, 546));
    c.usual_hints(None);
    let others = roster.others.iter().map(|(pid, other)| (*pid, &other.name, other.look, other.room));
    let everyone: Vec<_> = [(me.pid, &me.name, me.look, Some(here.room()))].into_iter().chain(others).collect();
    c.text(
        list.left(),
        130,
        bold(16, p.ink),
        if everyone.len() == 1 { "Just you, for now".into() } else { format!("{} slimes", everyone.len()) },
    );
    if let Some((name, points)) = &here.richest {
        c.amount(
            list.right(),
            130,
            "icon_trophy",
            bold(15, p.muted).fit(400),
            &format!("Richest: {name}, with {}", grouped((*points).into())),
        );
    }
    c.text(list.left(), 590, bold(16, p.ink), "Emotes");
    for (slot, emote) in (1u8..).zip(me.emotes).filter(|(_, emote)| *emote != 0) {
        let button = Button::new(slot.to_string())
            .icon(content.emotes.get(&emote).map_or("star", String::as_str))
            .face(p.parchment);
        if c.button(rect(290 + 80 * i32::from(slot), 568, 72, 46), button) {
            c.requests.ask(request::Emote { slot });
            c.commands.entity(*avatar).insert(Speech::from(Remark::Emote(emote)));
            c.commands.trigger(Panel::Closed.open());
        }
    }
    let shown = c.paged(list, pos2(884.0, 591.0), &mut page, everyone.len(), PER_PAGE);
    for (index, (pid, name, look, room)) in everyone[shown].iter().enumerate() {
        let row = rect(list.left() + 355.0 * (index % 2) as f32, list.top() + 67.0 * (index / 2) as f32, 345, 60);
        c.row(row, Row::Plain, false);
        c.slime(row.left_bottom() + vec2(36.0, -7.0), 0.85, roster.tint(*pid, name, &content), *look, Face::Calm);
        c.text(
            row.left() + 72.0,
            row.top() + 20.0,
            bold(16, p.ink).fit(260),
            if *pid == me.pid { format!("{name} (you)") } else { (*name).clone() },
        );
        c.text(
            row.left() + 72.0,
            row.top() + 41.0,
            body(13, p.muted).fit(260),
            room.map_or("Out and about".into(), |room| content.room_name(room)),
        );
    }
}
