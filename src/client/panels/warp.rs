//! A warp center's three lists.

use super::waiting::{Awaited, shortfall};
use crate::client::ui::prelude::*;
use crate::rules::ids::WarpList;
use crate::rules::warp::WarpKey;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Warps>()
        .add_systems(OnEnter(Panel::Warp), |mut view: ResMut<Warps>, requests: Requests| {
            (view.tab, view.fare) = (WarpList::Fields as usize - 1, None);
            view.ask(&requests);
        })
        .add_observer(|told: On<Told<reply::Warps>>, mut view: ResMut<Warps>| view.entries.receive(told.entries))
        .add_observer(arrive);
    Panel::Warp.draw_with(app, draw);
}

#[derive(Resource, Default)]
struct Warps {
    tab: usize,
    entries: Awaited<[(u8, u16); 7]>,
    /// That of the warp that has been asked for. SO2 leaves it to the client to take it off.
    fare: Option<u16>,
}

impl Warps {
    fn ask(&mut self, requests: &Requests) {
        self.entries.expect_other();
        requests.ask(request::AskWarps { list: WarpList::ALL[self.tab] as u8 });
    }
}

fn arrive(_: On<Told<reply::Warped>>, mut view: ResMut<Warps>, mut me: ResMut<Me>, mut commands: Commands) {
    me.pay(view.fare.take().unwrap_or(0));
    commands.trigger(Panel::Closed.open());
}

fn draw(
    mut c: Canvas,
    mut view: ResMut<Warps>,
    (here, me, mine): (Res<Here>, Res<Me>, Res<Adventure>),
    (towns, content): (Res<Towns>, Res<ActiveContent>),
) {
    let longest = content
        .warp_centers
        .get(&here.room())
        .into_iter()
        .flat_map(|center| WarpList::ALL.map(|list| center.list(list).len()))
        .max();
    let height = (112.0 * longest.unwrap_or(7).max(2) as f32).min(420.0);
    let area = Rect::from_center_size(pos2(640.0, 365.0), vec2(760.0, height + 108.0));
    let (p, list) = (c.palette(), rect(280, area.top() + 94.0, 720, height));
    c.begin_panel("Warp Center", "warp_center", area);
    c.usual_hints(Some("List"));
    c.purse(area.translate(vec2(10.0, 26.0)), "coin", me.points());
    if c.tabs(
        rect(280, area.top() + 32.0, 480, 48),
        &[("town_hall", "Cities"), ("tree", "Fields"), ("dungeon_gate", "Dungeons")],
        &mut view.tab,
    ) {
        view.ask(&c.requests);
    }
    let Some(entries) = view.entries.poll(&c).copied() else {
        if view.entries.excuse(&mut c, list) {
            view.ask(&c.requests);
        }
        return;
    };
    let kind = WarpList::ALL[view.tab];
    let known = |slot: u8| content.warp_centers.get(&here.room()).and_then(|center| center.list(kind).get(&slot));
    let rows: Vec<_> = (1..).zip(entries).filter(|(slot, (open, _))| *open != 0 || known(*slot).is_some()).collect();
    if rows.is_empty() {
        c.tinted_icon(
            "warp_center",
            Rect::from_center_size(list.center() - vec2(0.0, 26.0), vec2(130.0, 140.0)),
            Color32::from_white_alpha(120),
        );
        c.text(
            list.center().x,
            list.center().y + 72.0,
            bold(18, p.muted).center(),
            "No warps of this kind leave from here.",
        );
    }
    let pitch = (list.height() / rows.len() as f32).min(112.0);
    for (index, (slot, (open, fare))) in rows.into_iter().enumerate() {
        let row = rect(list.left(), list.top() + pitch * index as f32, list.width(), pitch - 8.0);
        let (to, tile) = (
            known(slot).map(|warp| warp.to.room),
            rect(row.left() + 8.0, row.top() + 6.0, row.height() - 12.0, row.height() - 12.0),
        );
        c.row(row, if open == 0 { Row::Locked } else { Row::Plain }, false);
        c.tile(tile, to.map_or("warp_center", |to| content.emblem(to)), slot.into());
        let upgrade = content
            .upgrade_with(WarpKey { center: here.room(), list: kind, slot }.effect())
            .filter(|(key, _)| towns.funding(*key).is_some());
        let line = match to.and_then(|to| content.zone_in(to)) {
            _ if open == 0 => {
                format!("Fund {} at the upgrader to open it", upgrade.map_or("its warp", |(_, it)| &it.name))
            }
            Some((_, zone)) if zone.rank > mine.hero.rank => format!("Coins for all, and fights from {} PR", zone.rank),
            Some((_, zone)) => format!("Monsters worth {} points and up", short(zone.bounty.base)),
            None => "The way home is always free".into(),
        };
        c.text(
            tile.right() + 14.0,
            row.center().y - 12.0,
            bold(20, p.ink).fit(400),
            to.map_or_else(|| format!("Destination {slot}"), |to| content.room_name(to)),
        );
        c.text(
            tile.right() + 14.0,
            row.center().y + 13.0,
            body(14, if open == 0 { p.warning } else { p.muted }).fit(410),
            line,
        );
        let button = Rect::from_center_size(row.right_center() - vec2(96.0, 0.0), vec2(164.0, 46.0));
        if open == 0 {
            c.icon("padlock", button.shrink(3.0));
        } else if c.button(
            button,
            Button::new(format!("Go for {}", grouped(fare.into()))).icon("coin").unless(shortfall(fare, me.points())),
        ) && view.fare.replace(fare).is_none()
        {
            c.requests.ask(request::Warp { list: kind as u8, slot });
        }
    }
}
