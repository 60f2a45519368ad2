//! A festival in the street: its decorations, and the tokens of its game.

use std::collections::BTreeMap;

use super::things::stance;
use super::{
    Avatar, BossFight, Bounds, Fixture, InRoom, Lap, Lighting, Mover, Paint, Picture, RoomBuilt, depth, place,
};
use crate::client::Launch;
use crate::client::model::Festivals;
use crate::client::prelude::*;
use crate::rules::festival::{FestivalOrder, Flight, Token, TokenGame};
use crate::rules::movement::GROUND;

/// In front of the room's own things, and behind its platforms.
const DECORATIONS: f32 = 3.1;
const APPEAR_SECONDS: f32 = 0.3;
const FADE_SECONDS: f32 = 0.35;
/// How strongly a token shows while it cannot be taken.
const UNRIPE_OPACITY: f32 = 0.72;
/// The mark under a token is at its full size from this high.
const MARK_HEIGHT: f32 = 520.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dressed>()
        .add_observer(|_: On<RoomBuilt>, mut dressed: ResMut<Dressed>| dressed.0 = None)
        .add_systems(OnEnter(Screen::Playing), begin_at_launch)
        .add_systems(FixedPostUpdate, grab.run_if(in_state(Screen::Playing).and_then(not(resource_exists::<Lap>))))
        .add_systems(Update, (decorate, release).chain().in_set(ClientSystems::Arrange))
        .add_systems(Update, fly.in_set(ClientSystems::Animate));
}

/// The kind of festival that the room is dressed for.
#[derive(Resource, Default)]
struct Dressed(Option<String>);

/// It goes when its festival does.
#[derive(Component)]
#[require(InRoom, Transform, Visibility)]
struct OfFestival;

#[derive(Component)]
struct Flying(Token);

#[derive(Component, PartialEq)]
enum Piece {
    Body,
    Glow,
    /// On the ground under it.
    Shadow,
}

/// For `--festival`.
fn begin_at_launch(mut launch: ResMut<Launch>, requests: Requests) {
    if let Some(kind) = launch.festival.take() {
        requests.ask(request::Festive { order: FestivalOrder::Begin { kind: Some(kind) } });
    }
}

fn decorate(
    old: Query<Entity, With<OfFestival>>,
    (festivals, here, content): (Res<Festivals>, Res<Here>, Res<ActiveContent>),
    mut dressed: ResMut<Dressed>,
    mut commands: Commands,
) {
    let held = festivals.held_in(here.room(), &content);
    let wanted = held.map(|(on, _)| &on.kind);
    if dressed.0.as_ref() == wanted {
        return;
    }
    dressed.0 = wanted.cloned();
    old.iter().for_each(|entity| commands.entity(entity).try_despawn());
    let Some((_, kind)) = held else { return };
    for (order, thing) in kind.things.values().enumerate() {
        let layer = DECORATIONS + 0.7 * order as f32 / kind.things.len() as f32;
        commands.spawn((OfFestival, Fixture(thing.clone()), stance(thing, layer)));
    }
}

/// Keeps an entity for each token that the player has yet to take. In a fight they would be taken for attacks.
fn release(
    mut flying: Query<(Entity, &mut Flying)>,
    (festivals, here, content, fight): (Res<Festivals>, Res<Here>, Res<ActiveContent>, Res<BossFight>),
    mut commands: Commands,
) {
    let held = festivals.held_in(here.room(), &content).filter(|_| fight.bosses.is_empty());
    let mut about: BTreeMap<u32, Token> = BTreeMap::new();
    if let Some((on, _)) = held {
        let tokens = content.festivals.tokens(on, on.seconds);
        about.extend(tokens.filter(|it| !festivals.taken.contains(&(on.number, it.index))).map(|it| (it.index, it)));
    }
    for (entity, mut flying) in &mut flying {
        match about.remove(&flying.0.index) {
            Some(token) => flying.0 = token,
            None => {
                let lands = |game: &TokenGame| game.flight != Flight::Rise && fading(&flying.0, game) < 0.5;
                if held.is_some_and(|(_, kind)| lands(&kind.game)) {
                    commands.trigger(Burst::in_room("dust", Vec2::new(flying.0.at.0, GROUND)));
                }
                commands.entity(entity).try_despawn();
            }
        }
    }
    let Some((_, kind)) = held else { return };
    let unseen = || Transform::from_scale(Vec3::ZERO);
    for token in about.into_values() {
        let mut token = commands.spawn((OfFestival, Flying(token)));
        token.with_child((Piece::Body, Picture::of(&kind.game.sprite).large(), Lighting::Unlit.plain(), unseen()));
        if let Some(glow) = kind.game.glow {
            token.with_child((Piece::Glow, Picture::of("fx_glow"), Lighting::Unlit.tinted(glow, 0.0), unseen()));
        }
        if kind.game.flight != Flight::Rise {
            token.with_child((Piece::Shadow, Picture::of("shadow"), unseen()));
        }
    }
}

/// From 1 down to 0 in a token's last moments.
fn fading(token: &Token, game: &TokenGame) -> f32 {
    ((game.seconds as f32 - token.age) / FADE_SECONDS).min(1.0)
}

fn fly(
    tokens: Query<&Flying>,
    mut pieces: Query<(&Piece, &ChildOf, &mut Transform, &mut Paint, Option<&Bounds>)>,
    (festivals, here, content, settings): (Res<Festivals>, Res<Here>, Res<ActiveContent>, Res<Settings>),
) {
    let Some((_, kind)) = festivals.held_in(here.room(), &content) else { return };
    let game = &kind.game;
    for (piece, parent, mut transform, mut paint, bounds) in &mut pieces {
        let Ok(Flying(token)) = tokens.get(parent.0) else { continue };
        let (at, grown) = (Vec2::from(token.at), (token.age / APPEAR_SECONDS).min(1.0));
        // What falls stays whole until it lands, since its last moment is the one to catch it in.
        let presence = if game.flight == Flight::Fall { 1.0 } else { fading(token, game) };
        let is_waiting = game.flight == Flight::Rise && !token.is_ripe;
        let opacity = match piece {
            Piece::Body => {
                let turn = match game.flight {
                    _ if settings.reduced_motion => 0.0,
                    Flight::Rise => 0.1 * (2.0 * token.age + token.index as f32).sin(),
                    Flight::Fall => 0.35 * (4.0 * token.age + token.index as f32).sin(),
                    Flight::Bounce => -at.x / 40.0,
                };
                let (turn, size) = (Quat::from_rotation_z(turn), grown * if is_waiting { 0.85 } else { 1.1 });
                // It turns about its middle, wherever the sprite's origin is.
                let middle = place(bounds.map_or(Vec2::ZERO, |bounds| bounds.center()), 0.0);
                *transform = Transform::from_translation(place(at, depth::HAZARDS) - turn * middle * size)
                    .with_rotation(turn)
                    .with_scale(Vec3::new(size, size, 1.0));
                if is_waiting { UNRIPE_OPACITY } else { 1.0 }
            }
            Piece::Glow => {
                *transform = Transform::from_translation(place(at, depth::COINS)).with_scale(Vec3::splat(grown));
                if is_waiting { 0.3 } else { 0.75 }
            }
            Piece::Shadow => {
                let size = grown * 0.5f32.lerp(0.15, ((GROUND - at.y) / MARK_HEIGHT).min(1.0));
                *transform = Transform::from_translation(place(Vec2::new(at.x, GROUND), depth::MARKS))
                    .with_scale(Vec3::new(size, 1.4 * size, 1.0));
                1.0
            }
        };
        paint.set_if_neq(Paint { color: paint.color.with_alpha(opacity * presence), ..*paint });
    }
}

fn grab(
    avatar: Single<&Mover, With<Avatar>>,
    (mut festivals, here, content, fight): (ResMut<Festivals>, Res<Here>, Res<ActiveContent>, Res<BossFight>),
    requests: Requests,
    mut commands: Commands,
) {
    let held = festivals.held_in(here.room(), &content).filter(|_| here.is_confirmed() && fight.bosses.is_empty());
    let Some((on, kind)) = held else { return };
    let is_free = |token: &Token| !festivals.taken.contains(&(on.number, token.index));
    let touched = content.festivals.tokens(on, on.seconds).filter(is_free).find(|it| it.is_touched_by(&avatar.body));
    let Some(token) = touched else { return };
    requests.ask(request::Festive { order: FestivalOrder::Take { token: token.index, seconds: on.seconds } });
    commands.trigger(Burst::in_room(&kind.particles, token.at.into()));
    commands.write_message(Cue("token"));
    let taken = (on.number, token.index);
    festivals.taken.insert(taken);
}
