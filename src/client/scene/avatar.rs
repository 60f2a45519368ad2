//! The player's own slime: its keys, what it tells the server of them, and walking off a room's edge.

use super::riding::Riding;
use super::{Angler, Figure, InCannon, Landed, Lap, Mover, NameTag, RoomBuilt, depth};
use crate::client::model::GoTo;
use crate::client::prelude::*;
use crate::protocol::Motion;
use crate::rules::ids::RoomId;
use crate::rules::movement::Keys;
use crate::rules::place::Place;

/// A hop pressed this long before landing still counts.
const HOP_BUFFER_SECONDS: f32 = 0.14;
/// How far inside the next room a slime comes out.
const THRESHOLD: f32 = 50.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(arrive)
        .add_systems(OnEnter(Screen::Playing), spawn)
        .add_systems(RunFixedMainLoop, read_controls.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop))
        .add_systems(FixedPreUpdate, steer)
        .add_systems(Update, cross_edges.in_set(ClientSystems::Decide).run_if(not(resource_exists::<Lap>)))
        .add_systems(Update, dress.in_set(ClientSystems::Arrange));
}

#[derive(Component, Default)]
pub(in crate::client) struct Avatar {
    wanted: Keys,
    /// Seconds for which a pressed hop is still wanted.
    hop: f32,
    /// Whether the server was told of a hop and not yet of its end.
    has_just_hopped: bool,
    /// Where it would walk if left alone, and whether it cannot move at all.
    pub(super) by_itself: Keys,
    pub(super) is_held_still: bool,
}

impl Avatar {
    pub(super) fn is_steered(&self) -> bool {
        self.wanted != Keys::default() || self.hop > 0.0
    }
}

fn spawn(me: Res<Me>, here: Res<Here>, roster: Res<Roster>, content: Res<ActiveContent>, mut commands: Commands) {
    commands
        .spawn((
            DespawnOnExit(Screen::Playing),
            Avatar::default(),
            Mover::at((here.arrival.x, here.arrival.y)),
            Figure::new(roster.tint(me.pid, &me.name, &content), me.look),
            NameTag { name: me.name.clone(), pid: Some(me.pid) },
            Transform::from_xyz(0.0, 0.0, depth::AVATAR),
        ))
        .observe(|landed: On<Landed>, movers: Query<&Mover>, requests: Requests| {
            movers.get(landed.entity).into_iter().for_each(|mover| {
                requests.ask(request::Steer { motion: Motion::Landed { at: mover.body.wire_position() } })
            });
        });
}

fn arrive(
    built: On<RoomBuilt>,
    avatar: Single<(Entity, &mut Mover, &mut Transform), With<Avatar>>,
    (here, mut last_room): (Res<Here>, Local<Option<RoomId>>),
    requests: Requests,
    mut commands: Commands,
) {
    let (slime, mut mover, mut transform) = avatar.into_inner();
    if built.is_arrival {
        commands.entity(slime).remove::<Riding>();
        let (gum, keys) = (mover.gum, Keys { jump: false, ..mover.keys });
        *mover = Mover::at((here.arrival.x, here.arrival.y));
        mover.gum = gum;
        transform.translation = super::place(mover.feet(), depth::AVATAR);
        // The next hall is the same room to everyone else, who would go on seeing the old keys held.
        if last_room.replace(here.room()) == Some(here.room()) {
            let at = mover.body.wire_position();
            let motions = Motion::between(keys, Keys::default(), at, true).chain([Motion::Landed { at }]);
            motions.for_each(|motion| requests.ask(request::Steer { motion }));
        }
    }
}

fn read_controls(
    avatar: Single<(&mut Avatar, Has<InCannon>)>,
    mut controls: ResMut<Controls>,
    panel: Res<State<Panel>>,
    lap: Option<Res<Lap>>,
) {
    let (mut avatar, is_in_cannon) = avatar.into_inner();
    let is_free =
        **panel == Panel::CLOSED && !controls.typing && !is_in_cannon && lap.is_none_or(|lap| lap.is_running());
    let held = |action| is_free && controls.is_held(action);
    avatar.wanted =
        Keys { left: held(Action::Left), right: held(Action::Right), down: held(Action::Duck), jump: false };
    if is_free && controls.take(Action::Hop) {
        avatar.hop = HOP_BUFFER_SECONDS;
    }
}

/// SO2 sends only changes of keys, from which others run the same steps.
pub(super) fn steer(avatar: Single<(&mut Avatar, &mut Mover, Has<Angler>)>, time: Res<Time>, requests: Requests) {
    let (mut avatar, mut mover, is_fishing) = avatar.into_inner();
    let (at, grounded) = (mover.body.wire_position(), mover.body.grounded);
    let now = match avatar.is_steered() {
        _ if avatar.is_held_still || is_fishing => Keys::default(),
        true => Keys { jump: avatar.hop > 0.0 && grounded, ..avatar.wanted },
        false => avatar.by_itself,
    };
    avatar.hop = if now.jump { 0.0 } else { avatar.hop - time.delta_secs() };
    // A change of room lets go of the mover's keys, so that held ones are told again.
    let before = Keys { jump: std::mem::replace(&mut avatar.has_just_hopped, now.jump), ..mover.keys };
    Motion::between(before, now, at, grounded).for_each(|motion| requests.ask(request::Steer { motion }));
    mover.keys = now;
}

fn cross_edges(
    mover: Single<&Mover, With<Avatar>>,
    here: Res<Here>,
    content: Res<ActiveContent>,
    mut commands: Commands,
) {
    let room = here.map(&content);
    let (next, from_the_left) = match mover.body.edge(&room) {
        -1 if mover.keys.left => (room.left, false),
        1 if mover.keys.right => (room.right, true),
        _ => return,
    };
    if let Some((id, next)) = next.and_then(|id| content.rooms.get_key_value(&id)) {
        commands.trigger(GoTo(Place::on_ground(*id, if from_the_left { THRESHOLD } else { next.width - THRESHOLD })));
    }
}

fn dress(mut figure: Single<&mut Figure, With<Avatar>>, me: Res<Me>, roster: Res<Roster>, content: Res<ActiveContent>) {
    (figure.tint, figure.look) = (roster.tint(me.pid, &me.name, &content), me.look);
}
