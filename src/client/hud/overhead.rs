//! What hangs in the room itself: name tags, bubbles, prompts, health plates and numbers.

use bevy_egui::egui::{Pos2, Shape, Stroke};

use crate::client::effects::Floater;
use crate::client::scene::{
    Arena, Avatar, Bounds, Figure, Fixture, Ghost, InReach, NameTag, Opponent, Remark, Speech, Used, View, spot,
};
use crate::client::ui::prelude::*;
use crate::rules::catalog::{Tier, Use};
use crate::rules::movement::GROUND;

/// A ghost shows its card to a slime this near, or to anyone once it has some points.
const GHOST_NOTICE: f32 = 260.0;
const MAX_STACKED: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        DrawUi,
        (draw_signs, draw_tags, draw_plates, draw_prompt, draw_bubbles, draw_floaters).chain().in_set(UiSystems::Room),
    );
}

fn point(at: Vec2) -> Pos2 {
    pos2(at.x, at.y)
}

/// A box of `size` standing on `foot`, moved sideways if need be to stay in view.
fn standing(foot: Vec2, size: (f32, f32), view: &View) -> Rect {
    let x = foot.x.min(view.area.max.x - size.0 / 2.0 - 6.0).max(view.area.min.x + size.0 / 2.0 + 6.0);
    rect(x - size.0 / 2.0, foot.y - size.1, size.0, size.1)
}

fn in_view(at: Vec2, view: &View) -> bool {
    (view.area.min.x..view.area.max.x).contains(&at.x)
}

fn draw_tags(
    mut c: Canvas,
    slimes: Query<(&NameTag, &Transform, Has<Avatar>)>,
    (view, arena): (Res<View>, Res<Arena>),
) {
    c.begin_room("tags", &view);
    let p = c.palette();
    // Where two tags would overlap, the player's own wins, and then other players'.
    let mut slimes: Vec<_> = slimes.iter().collect();
    slimes.sort_by_key(|(tag, _, is_avatar)| (!is_avatar, tag.pid.is_none()));
    let mut placed: Vec<Rect> = Vec::new();
    for (tag, transform, is_avatar) in slimes {
        let (at, pen) =
            (spot(transform.translation), bold(12.5, if is_avatar { p.ink } else { p.cream }).center().fit(160));
        if !in_view(at, &view) || (is_avatar && arena.duel.is_some()) {
            continue;
        }
        let area = standing(at + Vec2::Y * 27.0, (c.measure(pen, &tag.name).x + 16.0, 20.0), &view);
        if placed.iter().any(|other| other.intersects(area)) {
            continue;
        }
        placed.push(area);
        match (is_avatar, tag.pid) {
            (true, _) => c.plate(area, 10, p.button, p.ink),
            (_, Some(_)) => c.fill(area, 10, p.title),
            (_, None) => c.fill(area, 10, p.ink.gamma_multiply(0.8)),
        }
        c.text(area.center().x, area.center().y, pen, &tag.name);
    }
}

fn draw_bubbles(
    mut c: Canvas,
    speakers: Query<(&Speech, &Figure, &Transform)>,
    (view, content): (Res<View>, Res<ActiveContent>),
) {
    c.begin_room("bubbles", &view);
    let (p, pen) = (c.palette(), body(14.5, c.palette().ink).center().wrap(210, 5));
    let mut placed: Vec<Rect> = Vec::new();
    for (speech, figure, transform) in
        speakers.iter().filter(|(.., transform)| in_view(spot(transform.translation), &view))
    {
        let foot = spot(transform.translation) - Vec2::Y * (58.0 * figure.size() + 8.0);
        let size = if let Remark::Words(words) = &speech.remark {
            c.measure(pen, words) + vec2(26.0, 14.0)
        } else {
            vec2(48.0, 40.0)
        };
        let mut area = standing(foot, size.into(), &view);
        // A bubble that would cover another floats above it, unless the crowd is too thick for that.
        for _ in 0..MAX_STACKED {
            let Some(below) = placed.iter().find(|other| other.intersects(area)) else { break };
            area = area.translate(vec2(0.0, below.top() - 12.0 - area.bottom()));
        }
        let foot = foot.with_y(area.bottom());
        placed.push(area);
        c.plate(area, 14, p.white, p.ink);
        let tail = [vec2(-7.0, -2.2), vec2(0.0, 9.0), vec2(7.0, -2.2)].map(|corner| point(foot) + corner);
        c.shape(Shape::convex_polygon(tail.to_vec(), p.white, Stroke::NONE));
        c.line(&[tail[0] + vec2(0.0, 1.2), tail[1], tail[2] + vec2(0.0, 1.2)], 2, p.ink);
        match &speech.remark {
            Remark::Words(words) => _ = c.text(area.center().x, area.center().y, pen, words),
            Remark::Emote(emote) => c.icon(content.emotes.get(emote).map_or("star", String::as_str), area.shrink(6.0)),
            Remark::Typing => {
                for dot in [-1.0, 0.0, 1.0] {
                    c.dot(
                        area.center() + vec2(11.0 * dot, 2.5 * (7.0 * c.seconds() - dot).sin()),
                        3.5,
                        p.muted,
                        p.muted,
                    );
                }
            }
        }
    }
}

fn draw_prompt(
    mut c: Canvas,
    in_reach: Res<InReach>,
    (view, content, mine, arena): (Res<View>, Res<ActiveContent>, Res<Adventure>, Res<Arena>),
) {
    let Some(thing) = &in_reach.0 else { return };
    c.begin_room("prompt", &view);
    let verb = match &thing.does {
        Use::Door { room, .. } => content.room_name(*room),
        Use::Gum => format!("Gum for {}", content.game.gum.price),
        Use::Soda => format!("Soda for {}", content.game.soda.price),
        Use::Dungeon if mine.dungeon.is_some() => "End this run".into(),
        Use::Dungeon => "Explore".into(),
        Use::Upgrader => "Invest".into(),
        Use::Shop => "Shop".into(),
        Use::WarpCenter => "Warp".into(),
        Use::MusicChanger => "Choose a song".into(),
        Use::Bakery => "Bake".into(),
        Use::Anvil => "Blacksmith".into(),
        Use::RichSign => "Read".into(),
        Use::Pond => "Fish".into(),
        Use::Race(_) => "Race".into(),
        Use::Admire { .. } => "Admire".into(),
    };
    let (key, pen) = (c.controls.hint(Action::Use, &c.settings).to_owned(), bold(16, c.palette().ink).fit(260));
    // In a fight it keeps above the health plates.
    let top = if arena.is_hot() { thing.top.with_y(thing.top.y.min(GROUND - 240.0)) } else { thing.top };
    let foot = top - Vec2::Y * (8.0 + 2.0 * (3.0 * c.seconds()).sin());
    let area = standing(foot, (c.key_width(&key) + c.measure(pen, &verb).x + 36.0, 40.0), &view);
    c.card(area, 20);
    let width = c.key_cap(area.left() + 13.0, area.center().y, &key);
    c.text(area.left() + width + 20.0, area.center().y, pen, verb);
    if c.hit(area).clicked {
        c.commands.trigger(Used(thing.clone()));
    }
}

/// The cards over ghosts, and the name on the richest-player sign.
fn draw_signs(
    mut c: Canvas,
    fixtures: Query<(&Fixture, Option<&Bounds>, Option<&Ghost>)>,
    avatar: Single<&Transform, With<Avatar>>,
    (view, here): (Res<View>, Res<Here>),
) {
    c.begin_room("signs", &view);
    let p = c.palette();
    for (thing, bounds, ghost) in fixtures.iter().filter(|(thing, ..)| in_view(Vec2::X * thing.x, &view)) {
        let top = Vec2::new(thing.x, thing.y + bounds.map_or(-100.0, |bounds| bounds.min.y) * thing.scale - 8.0);
        let is_near = (avatar.translation.x - thing.x).abs() < GHOST_NOTICE;
        match (ghost, &here.richest) {
            (Some(Ghost { percent }), _) if is_near || *percent > Some(0) => {
                let area = standing(top, (114.0, if percent.is_some() { 48.0 } else { 30.0 }), &view);
                c.card(area, 12);
                c.text(area.center().x, area.top() + 15.0, bold(13.5, p.ink).center(), "Coming soon");
                if let Some(percent) = *percent {
                    c.bar(rect(area.left() + 10.0, area.top() + 27.0, 60, 12), f32::from(percent) / 100.0, p.bar);
                    c.text(area.right() - 9.0, area.top() + 33.0, bold(13.5, p.title).right(), format!("{percent}%"));
                }
            }
            (None, Some((name, points))) if thing.does == Some(Use::RichSign) => {
                let area = standing(top + Vec2::Y * 108.0, (96.0, 54.0), &view);
                c.plate(area, 8, p.cream, p.ink);
                c.text(area.center().x, area.top() + 12.0, bold(10, p.warning).center(), "RICHEST");
                c.text(area.center().x, area.top() + 27.0, bold(13, p.ink).center().fit(86), name);
                c.text(area.center().x, area.top() + 42.0, body(12, p.ink).center().fit(86), grouped((*points).into()));
            }
            _ => {}
        }
    }
}

fn draw_plates(
    mut c: Canvas,
    avatar: Single<&Transform, With<Avatar>>,
    opponents: Query<(&Opponent, &Transform, Option<&Bounds>)>,
    (arena, view, me, content): (Res<Arena>, Res<View>, Res<Me>, Res<ActiveContent>),
) {
    let Some(duel) = &arena.duel else { return };
    c.begin_room("plates", &view);
    let (p, hero) = (c.palette(), spot(avatar.translation) - Vec2::Y * 130.0);
    let mut plates = vec![(hero, me.name.clone(), p.button, p.mint, (duel.hero_health, duel.hero_full_health))];
    for (opponent, transform, bounds) in opponents.iter().filter(|(opponent, ..)| opponent.leaving.is_none()) {
        let name = content.monsters.get(&duel.foe.monster).map_or("", |monster| &monster.name);
        let name = if duel.foe.tier == Tier::AreaBoss { format!("Big {name}") } else { name.to_owned() };
        plates.push((
            Vec2::new(transform.translation.x, opponent.overhead(bounds)),
            name,
            p.cream,
            p.foe,
            (duel.foe_health, duel.foe.health),
        ));
    }
    for ((foot, name, ink, fill, (health, full)), trail) in plates.into_iter().zip(arena.trails) {
        let area = standing(foot, (160.0, 39.0), &view);
        let bar = rect(area.left() + 7.0, area.top() + 21.0, area.width() - 14.0, 12);
        c.dusk(area, 11);
        let width = c.text(
            bar.right(),
            area.top() + 11.0,
            bold(12, p.cream).right().fit(80),
            format!("{} / {}", short(health as f64), short(full as f64)),
        );
        c.text(bar.left(), area.top() + 11.0, bold(12.5, ink).fit(bar.width() - width - 5.0), name);
        c.fill(bar, 6, p.night_selected);
        c.meter(bar, trail, p.foe_trail);
        c.meter(bar, health as f32 / full as f32, fill);
    }
}

fn draw_floaters(mut c: Canvas, floaters: Query<&Floater>, view: Res<View>) {
    c.begin_room("floaters", &view);
    let p = c.palette();
    for floater in &floaters {
        let at = point(floater.at) - vec2(0.0, 28.0 * (1.0 - (1.0 - floater.age).powi(3)));
        c.fade(4.0 * (1.0 - floater.age));
        if floater.crit {
            c.sprite("fx_crit", at, 1.1, 0.0, Color32::WHITE);
            c.text(at.x, at.y - 21.0, bold(15, p.white).center().halo(2, p.ink), "CRIT!");
        }
        let pen = bold(if floater.crit { 30 } else { 21 }, color(floater.color)).center().halo(2.5, p.ink);
        c.text(at.x, at.y + if floater.crit { 6.0 } else { 0.0 }, pen, &floater.text);
    }
}
