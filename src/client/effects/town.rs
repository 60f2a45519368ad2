//! What hopping, coins, investing, shopping and items look and sound like.

use super::{Floater, sound_on};
use crate::client::prelude::*;
use crate::client::scene::{
    Avatar, Bounds, CoinGrabbed, Face, Figure, Fixture, Hopped, InRoom, Landed, Lighting, Mover, NameTag, Picture,
    depth, place,
};
use crate::protocol::{BuyFailure, Spectacle};
use crate::rules::catalog::{Effect, ItemEffect, Use};
use crate::rules::festival::FestivalNews;
use crate::rules::ids::{GoodsId, Kind, Pid};
use crate::rules::movement::ART_SCALE;

const ARC_SECONDS: f32 = 0.45;
const ARC_GAP_SECONDS: f32 = 0.04;
const ARC_HEIGHT: f32 = 110.0;

pub(super) fn plugin(app: &mut App) {
    sound_on::<reply::Charged>(app, "invest");
    sound_on::<reply::Sold>(app, "sell");
    sound_on::<reply::Warped>(app, "warp");
    sound_on::<reply::BuildingCounted>(app, "build");
    receipt(app, "buy", |told: &reply::Bought| (Kind::from_code(told.kind), told.goods));
    receipt(app, "buy", |told: &reply::GumBought| (Some(Kind::Item), told.item));
    receipt(app, "buy", |told: &reply::SodaBought| (Some(Kind::Item), told.item));
    receipt(app, "pop", |told: &reply::ItemGiven| (Some(Kind::Item), told.item));
    receipt(app, "pop", |told: &reply::GoodsGiven| (Kind::from_code(told.kind), told.goods));
    receipt(app, "find", |told: &reply::FindTaken| (Some(Kind::Item), told.item));
    receipt(app, "treasure_found", |told: &reply::TreasureTaken| (Kind::from_code(told.kind), told.goods));
    app.add_observer(|hop: On<Hopped>, avatar: Query<(), With<Avatar>>, mut cues: MessageWriter<Cue>| {
        cues.write_batch(avatar.contains(hop.entity).then_some(Cue("hop")));
    })
    .add_observer(land)
    .add_observer(grab_coin)
    .add_observer(|told: On<Told<reply::Invested>>, mut commands: Commands| {
        commands.run_system_cached_with(throw_coins, (told.pid, told.points));
    })
    .add_observer(|told: On<Told<reply::Festival>>, mut commands: Commands| {
        if let FestivalNews::Invested { pid, points } = told.news {
            commands.run_system_cached_with(throw_coins, (pid, points));
        }
    })
    .add_observer(celebrate)
    .add_observer(show_item)
    .add_observer(|told: On<Told<reply::BuyFailed>>, locale: Res<Locale>, mut commands: Commands| {
        let is_sold_out = matches!(told.failure, BuyFailure::SoldOut { .. });
        commands.trigger(Toast::warning(locale.get(if is_sold_out { "shop-just-sold-out" } else { "shop-failed" })));
    })
    .add_observer(|told: On<Told<reply::Refused>>, locale: Res<Locale>, mut commands: Commands| {
        commands.trigger(Toast::warning(locale.refusal(&told.refusal())))
    })
    .add_systems(Update, fly_coins.in_set(ClientSystems::Animate));
}

fn land(landed: On<Landed>, slimes: Query<(&Mover, Has<Avatar>)>, mut commands: Commands) {
    let Ok((mover, is_avatar)) = slimes.get(landed.entity) else { return };
    commands.trigger(Burst::in_room("dust", mover.feet()));
    if is_avatar {
        commands.write_message(Cue("land"));
    }
}

fn grab_coin(coin: On<CoinGrabbed>, content: Res<ActiveContent>, mut commands: Commands) {
    commands.trigger(Burst::in_room("coin", coin.at));
    commands.spawn(Floater::new(format!("+{}", coin.worth), coin.at - Vec2::Y * 30.0, content.theme.colors.button));
    commands.write_message(Cue("coin"));
}

/// Says what each `M` has put in the bag.
fn receipt<M: Send + Sync + 'static>(app: &mut App, sound: &'static str, goods: fn(&M) -> (Option<Kind>, GoodsId)) {
    app.add_observer(move |told: On<Told<M>>, locale: Res<Locale>, mut commands: Commands| {
        let (kind, id) = goods(&told.0);
        let (name, sprite) = locale.goods(&locale.content, kind.unwrap_or(Kind::Tool), id);
        commands.trigger(Toast::new(sprite, name, say!(locale, "bag-received", key = Action::Bag.placeholder())));
        commands.write_message(Cue(sound));
    });
}

#[derive(Component)]
struct Arc {
    from: Vec2,
    to: Vec2,
    /// Below 0 while it waits its turn.
    seconds: f32,
}

fn throw_coins(
    In((pid, points)): In<(Pid, u32)>,
    slimes: Query<(&NameTag, &Mover)>,
    fixtures: Query<&Fixture>,
    content: Res<ActiveContent>,
    mut commands: Commands,
) {
    let Some((_, investor)) = slimes.iter().find(|(tag, _)| tag.pid == Some(pid)) else { return };
    let Some(machine) = fixtures.iter().find(|thing| thing.does == Some(Use::Upgrader)) else { return };
    let funnel =
        machine.sprite.as_ref().and_then(|sprite| content.sprites.get(sprite)?.funnel).unwrap_or((0.0, -100.0));
    let (from, to) =
        (investor.feet() - Vec2::Y * 20.0, Vec2::new(machine.x, machine.y) + Vec2::from(funnel) * machine.scale);
    for index in 0..(5 + points / 300).min(12) {
        let arc = Arc { from, to, seconds: -ARC_GAP_SECONDS * index as f32 };
        commands.spawn((
            InRoom,
            arc,
            Picture::of("coin").large(),
            Lighting::Unlit.plain(),
            Transform::from_scale(Vec3::ZERO),
        ));
    }
}

fn fly_coins(mut coins: Query<(Entity, &mut Arc, &mut Transform)>, time: Res<Time>, mut commands: Commands) {
    for (entity, mut arc, mut transform) in &mut coins {
        arc.seconds += time.delta_secs();
        let along = arc.seconds / ARC_SECONDS;
        if along >= 1.0 {
            commands.entity(entity).despawn();
            commands.trigger(Burst::in_room("coin", arc.to));
        } else if along >= 0.0 {
            let at = arc.from.lerp(arc.to, along) - Vec2::Y * ARC_HEIGHT * 4.0 * along * (1.0 - along);
            *transform = Transform::from_translation(place(at, depth::PARTICLES));
        }
    }
}

/// Everyone gets a banner for a completion. Those in the town, or where it appears, get this ceremony too.
fn celebrate(
    completed: On<Told<reply::Completed>>,
    fixtures: Query<(&Fixture, Option<&Bounds>)>,
    mut slimes: Query<(&mut Mover, &mut Figure, Has<Avatar>)>,
    (here, locale): (Res<Here>, Res<Locale>),
    mut commands: Commands,
) {
    let Some(upgrade) = locale.content.upgrade(completed.upgrade) else { return };
    commands.write_message(Cue("complete"));
    let is_star = |thing: &Fixture| match (upgrade.effect, thing.object) {
        (Effect::Reveal { room, object }, Some(mine)) => room == here.room() && object == mine,
        _ => thing.does == Some(Use::Upgrader) && completed.upgrade.town == here.room(),
    };
    let mut stars = fixtures.iter().filter(|(thing, _)| is_star(thing)).peekable();
    for (mut mover, mut figure, is_avatar) in slimes.iter_mut().filter(|_| stars.peek().is_some()) {
        figure.feel(Face::Joy, 3.0);
        mover.keys.jump |= !is_avatar;
    }
    for (thing, bounds) in stars {
        let top = Vec2::new(thing.x, thing.y + 0.7 * thing.scale * bounds.map_or(-100.0, |bounds| bounds.min.y));
        ["confetti", "sparkle"].into_iter().for_each(|name| commands.trigger(Burst::in_room(name, top)));
    }
}

fn show_item(
    used: On<Told<reply::ItemUsed>>,
    mut others: Query<(&mut Mover, &NameTag), Without<Avatar>>,
    content: Res<ActiveContent>,
    mut commands: Commands,
) {
    let effect = content.items.get(&used.item).map(|item| &item.effect);
    let (name, (x, y)) = match (used.spectacle, effect) {
        (Spectacle::At(at), Some(ItemEffect::Burst(name))) => (name.as_str(), at),
        (Spectacle::At(at), _) => ("gum", at),
        (Spectacle::Bubbles { at, .. }, _) => ("bubbles", at),
        (Spectacle::WingSeen(at), _) => ("warp", at),
        (Spectacle::WingTo(_), _) => {
            commands.write_message(Cue("warp"));
            return;
        }
        (Spectacle::Nothing | Spectacle::SoundFrom(_), _) => return,
    };
    let at = Vec2::new(x.into(), y.into()) * ART_SCALE;
    commands.trigger(Burst::in_room(name, at - Vec2::Y * 24.0));
    commands.write_message(Cue("pop"));
    // SO2 does not say who is chewing, only where.
    let chewer = others.iter_mut().find(|(mover, tag)| tag.pid.is_some() && mover.feet().distance(at) < 12.0);
    if let (Some(ItemEffect::Gum(gum)), Some((mut mover, _))) = (effect, chewer) {
        mover.gum = Some(*gum);
    }
}
