//! Things to pick up. Finds and treasures are taken at a touch, and what a player has dropped with the action key.

use super::{PoppingUp, Scene, keep_up, usable};
use crate::client::model::{Lying, Pickup};
use crate::client::prelude::*;
use crate::client::scene::{Avatar, Lighting, Mover, Picture, Used, depth, place};
use crate::client::settings::Tip;
use crate::rules::catalog::Use;
use crate::rules::ids::{GoodsId, Kind};
use crate::rules::movement::GROUND;

const TOUCH: f32 = 42.0;
/// From a dropped item's foot up to its middle.
const LIFT: f32 = 18.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reaching>()
        .add_observer(pick_up)
        .add_observer(|_: On<Told<reply::FindTaken>>, mut commands: Commands| commands.run_system_cached(take_away))
        .add_observer(|_: On<Told<reply::TreasureTaken>>, mut commands: Commands| commands.run_system_cached(take_away))
        .add_systems(FixedPostUpdate, touch.run_if(in_state(Screen::Playing)))
        .add_systems(Update, (lay.in_set(ClientSystems::Arrange), bob.in_set(ClientSystems::Animate)));
}

#[derive(Component, Clone, PartialEq)]
struct Laid(Pickup, Lying);

#[derive(Component)]
struct Bobbing;

/// What was last asked for, which SO2's answer does not name; and whether the slime is still touching it.
#[derive(Resource, Default)]
struct Reaching(Option<Pickup>, bool);

/// Goods around their middle. Clothes are drawn in place on a slime, so they lie wrapped up.
pub(super) fn goods_picture(content: &ActiveContent, kind: Kind, goods: GoodsId) -> impl Bundle + use<> {
    let sprite = content.goods(kind, goods).filter(|_| kind == Kind::Item).map_or("icon_gift", |goods| &goods.sprite);
    (Picture::of(sprite).large(), Lighting::Unlit.plain())
}

fn lay(shown: Query<(Entity, &Laid)>, scene: Scene, mut commands: Commands) {
    let wanted = scene.sights().into_iter().flat_map(|it| &it.pickups).map(|(pickup, lying)| Laid(*pickup, *lying));
    keep_up(&shown, wanted.collect(), &mut commands, |&Laid(pickup, Lying { kind, goods, at }), entity| {
        let (at, colors) = (at.with_y(at.y.min(GROUND)), scene.content.theme.colors);
        let (lift, glow) = match pickup {
            Pickup::Dropped(instance) => {
                entity.insert(usable(at, Use::Dropped(instance)));
                (LIFT, colors.white)
            }
            Pickup::Find(_) => (0.0, colors.mint),
            Pickup::Treasure(_) => (0.0, colors.button),
        };
        let middle = Transform::from_xyz(0.0, lift, 0.0);
        entity.insert((PoppingUp::default(), Transform::from_translation(place(at, depth::COINS))));
        entity.with_child((
            middle,
            Visibility::default(),
            children![
                (
                    Picture::of("fx_glow"),
                    Lighting::Unlit.tinted(glow, 0.8),
                    Transform::from_xyz(0.0, 0.0, -0.01).with_scale(Vec3::splat(0.7))
                ),
                (Bobbing, goods_picture(&scene.content, kind, goods)),
            ],
        ));
    });
}

fn bob(mut pictures: Query<(Entity, &mut Transform), With<Bobbing>>, time: Res<Time>) {
    for (entity, mut transform) in &mut pictures {
        let turn = 2.4 * time.elapsed_secs_wrapped() + entity.index_u32() as f32;
        (transform.translation.y, transform.rotation) =
            (3.0 * turn.sin(), Quat::from_rotation_z(0.1 * (0.7 * turn).cos()));
    }
}

/// Returns whether there is room. The community server destroys what is taken with a full bag.
fn check_room(kind: Kind, me: &Me, locale: &Locale, commands: &mut Commands) -> bool {
    let has_room = me.bag.free_slot(kind).is_some();
    if !has_room {
        commands.trigger(Toast::warning(locale.get("vending-bag-full")));
    }
    has_room
}

fn touch(
    (avatar, laid): (Single<&Mover, With<Avatar>>, Query<&Laid>),
    (me, locale, mut reaching): (Res<Me>, Res<Locale>, ResMut<Reaching>),
    requests: Requests,
    mut commands: Commands,
) {
    let touched =
        laid.iter().find(|it| !matches!(it.0, Pickup::Dropped(_)) && avatar.body.touches(it.1.at.into(), TOUCH));
    let was_touching = std::mem::replace(&mut reaching.1, touched.is_some());
    let Some(&Laid(pickup, lying)) = touched.filter(|it| !was_touching || reaching.0 != Some(it.0)) else { return };
    reaching.0 = Some(pickup);
    match pickup {
        _ if !check_room(lying.kind, &me, &locale, &mut commands) => {}
        Pickup::Find(spot) => requests.ask(request::TakeFind { spot }),
        Pickup::Treasure(number) => requests.ask(request::TakeTreasure { number }),
        Pickup::Dropped(_) => {}
    }
}

fn take_away(reaching: Res<Reaching>, mut here: ResMut<Here>, mut settings: ResMut<Settings>, mut commands: Commands) {
    if let Some(lying) = reaching.0.and_then(|pickup| here.sights.pickups.remove(&pickup)) {
        commands.trigger(Burst::in_room("sparkle", lying.at));
        if let Some(Pickup::Find(_)) = reaching.0 {
            settings.tried.insert(Tip::Finds);
        }
    }
}

fn pick_up(
    used: On<Used>,
    (me, locale, session): (Res<Me>, Res<Locale>, If<Res<Session>>),
    mut here: ResMut<Here>,
    requests: Requests,
    mut commands: Commands,
) {
    if let Use::Dropped(instance) = used.0.does
        && check_room(Kind::Item, &me, &locale, &mut commands)
    {
        requests.ask(request::PickUp { instance });
        // The community server never says that an item has been taken.
        if !session.extended {
            here.sights.pickups.remove(&Pickup::Dropped(instance));
        }
    }
}
