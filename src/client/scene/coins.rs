//! The room's coins, and grabbing them.

use super::picture::halo;
use super::{Avatar, InRoom, Lighting, Mover, Picture, RoomBuilt, depth, place};
use crate::client::prelude::*;
use crate::rules::movement::COIN_REACH;

/// A coin worth this much or more is drawn larger.
const BIG_WORTH: u32 = 100;
/// From the coin sprite's origin up to its middle.
const COIN_MIDDLE: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(scatter)
        .add_systems(FixedPostUpdate, grab.run_if(in_state(Screen::Playing).and_then(not(in_state(Panel::EDITOR)))))
        .add_systems(Update, twirl.in_set(ClientSystems::Animate));
}

#[derive(Component)]
struct Coin {
    index: u8,
    at: Vec2,
    worth: u32,
}

#[derive(Event)]
pub(in crate::client) struct CoinGrabbed {
    pub at: Vec2,
    pub worth: u32,
}

fn scatter(_: On<RoomBuilt>, here: Res<Here>, content: Res<ActiveContent>, mut commands: Commands) {
    for (index, &(x, y, worth)) in (1..=u8::MAX).zip(&here.map(&content).coins) {
        let face = (Picture::of("coin").large(), Lighting::Unlit.plain(), Transform::from_xyz(0.0, -COIN_MIDDLE, 0.0));
        commands.spawn((
            InRoom,
            Coin { index, at: Vec2::new(x, y), worth },
            Transform::default(),
            Visibility::Hidden,
            children![face, halo(content.theme.colors.button, 0.0, Vec2::splat(2.0 * COIN_MIDDLE))],
        ));
    }
}

fn grab(
    avatar: Single<&Mover, With<Avatar>>,
    coins: Query<&Coin>,
    (mut here, mut me, session): (ResMut<Here>, ResMut<Me>, If<Res<Session>>),
    requests: Requests,
    mut commands: Commands,
) {
    for coin in coins.iter().filter(|coin| avatar.body.touches(coin.at.into(), COIN_REACH)) {
        if here.is_confirmed() && here.coins_taken.insert(coin.index) {
            requests.ask(request::TakeCoin { index: coin.index });
            // To a plain server a coin is one point, and the community server never sends the new total.
            let worth = if session.extended { coin.worth } else { me.gain(1) };
            commands.trigger(CoinGrabbed { at: coin.at, worth });
        }
    }
}

fn twirl(mut coins: Query<(&Coin, &mut Transform, &mut Visibility)>, here: Res<Here>, time: Res<Time>) {
    for (coin, mut transform, mut visibility) in &mut coins {
        let is_there = here.is_confirmed() && !here.coins_taken.contains(&coin.index);
        visibility.set_if_neq(if is_there { Visibility::Inherited } else { Visibility::Hidden });
        let (turn, size) =
            (2.2 * time.elapsed_secs_wrapped() + coin.at.x / 60.0, if coin.worth >= BIG_WORTH { 1.7 } else { 1.1 });
        transform.translation = place(coin.at + Vec2::Y * 2.5 * turn.sin(), depth::COINS);
        transform.scale = Vec3::new(size * (0.35 + 0.65 * turn.cos().abs().sqrt()), size, 1.0);
    }
}
