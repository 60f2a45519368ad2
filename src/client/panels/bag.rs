//! The bag and the wardrobe.

use super::shop::showcase;
use crate::client::scene::{Avatar, Face, Figure, Mover};
use crate::client::ui::prelude::*;
use crate::rules::catalog::{ItemEffect, Rgb};
use crate::rules::ids::{GoodsId, Kind};
use crate::rules::slime::{BAG_SLOTS, Look};

const KINDS: [Kind; 3] = [Kind::Item, Kind::Outfit, Kind::Accessory];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BagView>().add_systems(OnEnter(Panel::Bag), |mut view: ResMut<BagView>| view.chosen = 1);
    Panel::Bag.draw_with(app, draw);
}

#[derive(Resource, Default)]
struct BagView {
    tab: usize,
    chosen: u8,
}

fn draw(
    mut c: Canvas,
    (mut view, mut me, mut roster): (ResMut<BagView>, ResMut<Me>, ResMut<Roster>),
    avatar: Single<(&mut Mover, &Figure), With<Avatar>>,
    (content, session): (Res<ActiveContent>, If<Res<Session>>),
) {
    c.begin_panel("Your Bag", "icon_bag", rect(194, 80, 892, 566));
    c.usual_hints(Some("Kind"));
    c.tabs(
        rect(214, 112, 540, 46),
        &[("item_tonic", "Items"), ("outfit_kimono", "Outfits"), ("hat_straw", "Accessories")],
        &mut view.tab,
    );
    let (kind, side, tint) = (KINDS[view.tab], rect(770, 112, 296, 514), roster.tint(me.pid, &me.name, &content));
    let is_worn = |goods: GoodsId| match kind {
        Kind::Outfit => me.look.outfit == goods,
        Kind::Accessory => [me.look.acs1, me.look.acs2].contains(&goods),
        Kind::Item | Kind::Tool => false,
    };
    draw_grid(&mut c, rect(214, 170, 540, 456), kind, &mut view.chosen, (&me, tint, &content), |slot| {
        me.bag.get(kind, slot).filter(|goods| is_worn(*goods)).map(|_| "Worn".into())
    });
    c.inset(side);
    let (slot, action) = (view.chosen, rect(790, 510, 256, 50));
    match me.bag.get(kind, slot) {
        None => {
            _ = c.text(
                side.center().x,
                330,
                body(15, c.palette().muted).center().wrap(240, 3),
                "An empty pocket. The shops in town can help with that.",
            )
        }
        Some(goods) => {
            showcase(&mut c, side, (kind, goods), (tint, me.look), &content);
            let (mut mover, figure) = avatar.into_inner();
            if kind != Kind::Item {
                let is_worn = is_worn(goods);
                if c.button(action, Button::new(if is_worn { "Take off" } else { "Wear" })) {
                    me.look =
                        change_clothes(me.look, kind, if is_worn { (0, 0) } else { (slot, goods) }, goods, &c.requests);
                }
            } else if c.button(action, Button::new("Use").unless(why_useless(goods, &session, &content))) {
                let effect = content.items.get(&goods).map(|item| &item.effect);
                let direction = (effect == Some(&ItemEffect::Bubbles)).then_some(u8::from(!figure.faces_left));
                c.requests.ask(request::UseItem { slot, at: Some(mover.wire_position()), direction });
                me.bag.set(kind, slot, 0);
                match effect {
                    Some(ItemEffect::Gum(gum)) => mover.gum = Some(*gum),
                    // An extended server sends the new total; a plain one leaves the sum to the client.
                    Some(ItemEffect::Points(points)) if !session.extended => _ = me.gain(*points),
                    _ => {}
                }
                c.commands.trigger(Panel::Closed.open());
            }
        }
    }
    if let Some(tint) = pick_tint(&mut c, rect(786, 574, 264, 40), tint, &content) {
        roster.tints.insert(me.pid, tint);
        c.settings.tint = Some(tint);
        c.requests.ask(request::SetTint { tint });
    }
}

fn why_useless(item: GoodsId, session: &Session, content: &ActiveContent) -> Option<&'static str> {
    match content.items.get(&item).map(|item| &item.effect) {
        None | Some(ItemEffect::Nothing) => Some("A keepsake, to keep or sell"),
        Some(ItemEffect::Boost { .. }) if !session.extended => Some("There is no hero on this server"),
        _ => None,
    }
}

/// Puts on what is in a bag slot, or with slot 0 takes `chosen` off. A third accessory replaces the second.
fn change_clothes(look: Look, kind: Kind, (slot, goods): (u8, GoodsId), chosen: GoodsId, requests: &Requests) -> Look {
    if kind == Kind::Outfit {
        requests.ask(request::WearOutfit { slot });
        Look { outfit: goods, ..look }
    } else if look.acs1 == if slot == 0 { chosen } else { 0 } {
        requests.ask(request::WearAccessory1 { slot });
        Look { acs1: goods, ..look }
    } else {
        requests.ask(request::WearAccessory2 { slot });
        Look { acs2: goods, ..look }
    }
}

/// A row of slimes in every colour. Returns the one that was picked.
pub(super) fn pick_tint(c: &mut Canvas, area: Rect, current: Rgb, content: &ActiveContent) -> Option<Rgb> {
    let (p, pitch, mut picked) = (c.palette(), area.width() / content.game.tints.len() as f32, None);
    for (index, tint) in content.game.tints.iter().enumerate() {
        let swatch = rect(area.left() + pitch * index as f32 + 1.0, area.top(), pitch - 2.0, area.height());
        let hit = c.stop(swatch);
        if hit.focused {
            c.ring(swatch, 10);
        }
        if *tint == current {
            c.plate(swatch, 10, p.white, p.ink);
        }
        let scale = (swatch.width() / 60.0).min(swatch.height() / 54.0);
        c.slime(
            swatch.center() + vec2(0.0, 20.0 * scale),
            scale,
            *tint,
            Look::default(),
            if *tint == current { Face::Joy } else { Face::Calm },
        );
        picked = picked.or(hit.clicked.then_some(*tint));
    }
    picked
}

/// The nine slots of one kind, each with the `note` for its number.
pub(super) fn draw_grid(
    c: &mut Canvas,
    area: Rect,
    kind: Kind,
    chosen: &mut u8,
    (me, tint, content): (&Me, Rgb, &ActiveContent),
    note: impl Fn(u8) -> Option<String>,
) {
    let (p, pitch) = (c.palette(), (area.size() + vec2(10.0, 10.0)) / 3.0);
    for slot in 1..=BAG_SLOTS as u8 {
        let cell = Rect::from_min_size(
            area.min + pitch * vec2(((slot - 1) % 3).into(), ((slot - 1) / 3).into()),
            pitch - vec2(10.0, 10.0),
        );
        let hit = c.cell(cell);
        *chosen = if hit.clicked { slot } else { *chosen };
        if hit.focused && c.controls.take_nav(Nav::Confirm) {
            c.focus_ahead(BAG_SLOTS - usize::from(slot));
        }
        let Some(goods) = me.bag.get(kind, slot) else {
            c.row(cell, Row::Locked, *chosen == slot);
            continue;
        };
        let ((name, sprite), picture) =
            (content.label(kind, goods), Rect::from_center_size(cell.center_top() + vec2(0.0, 54.0), vec2(80.0, 70.0)));
        c.row(cell, Row::Plain, *chosen == slot);
        match kind {
            Kind::Outfit if content.outfits.contains_key(&goods) => {
                c.slime(picture.center_bottom(), 1.5, tint, Look { outfit: goods, ..default() }, Face::Calm)
            }
            _ => c.icon(sprite, picture),
        }
        c.text(cell.center().x, cell.bottom() - 39.0, bold(15, p.ink).center().fit(cell.width() - 14.0), name);
        c.text(cell.center().x, cell.bottom() - 19.0, bold(13, p.title).center(), note(slot).unwrap_or_default());
    }
}
