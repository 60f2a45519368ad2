//! The other players in the room.

use std::collections::BTreeMap;

use super::{Figure, Mover, RoomBuilt, depth};
use crate::client::prelude::*;
use crate::protocol::{HeldKeys, Motion};
use crate::rules::ids::Pid;
use crate::rules::movement::Keys;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Slimes>()
        .add_observer(leave_behind)
        .add_observer(steer)
        .add_observer(
            |told: On<Told<reply::Stopped>>, slimes: Res<Slimes>, mut movers: Query<(&mut Mover, &mut Held)>| {
                if let Some((mut mover, mut held)) =
                    slimes.0.get(&told.pid).and_then(|slime| movers.get_mut(*slime).ok())
                {
                    mover.correct(told.at.0.into(), told.at.1.into());
                    (mover.keys, mover.body.vx, held.0) = default();
                }
            },
        )
        .add_systems(Update, follow_roster.in_set(ClientSystems::Arrange));
}

#[derive(Component)]
pub(in crate::client) struct NameTag {
    pub name: String,
    /// None for a resident.
    pub pid: Option<Pid>,
}

/// The entity of each other player in the room.
#[derive(Resource, Default)]
struct Slimes(BTreeMap<Pid, Entity>);

#[derive(Component)]
struct Held(HeldKeys);

impl Held {
    fn keys(&self) -> Keys {
        Keys { left: self.0[0], right: self.0[1], down: self.0[3], jump: false }
    }
}

/// Each slime gets a depth of its own, so that the layers of two never interleave.
pub(super) fn standing(index: usize) -> Transform {
    Transform::from_xyz(0.0, 0.0, depth::SLIMES + (index % 100) as f32 * 0.028)
}

fn leave_behind(built: On<RoomBuilt>, mut slimes: ResMut<Slimes>, mut commands: Commands) {
    if built.is_arrival {
        std::mem::take(&mut slimes.0).into_values().for_each(|slime| commands.entity(slime).despawn());
    }
}

fn follow_roster(
    (roster, me, content): (Res<Roster>, Res<Me>, Res<ActiveContent>),
    mut slimes: ResMut<Slimes>,
    mut figures: Query<(&mut Figure, &mut NameTag)>,
    mut commands: Commands,
) {
    if !roster.is_changed() && !slimes.is_changed() {
        return;
    }
    let gone = slimes.bypass_change_detection().0.extract_if(.., |pid, _| !roster.is_beside(*pid, me.pid));
    gone.for_each(|(_, slime)| commands.entity(slime).despawn());
    for (&pid, other) in roster.others.iter().filter(|(pid, _)| roster.is_beside(**pid, me.pid)) {
        let tint = roster.tint(pid, &other.name, &content);
        let slime = slimes.bypass_change_detection().0.entry(pid).or_insert_with(|| {
            let (held, mut mover) = (Held(other.keys), Mover::at(other.at));
            mover.keys = held.keys();
            let tag = NameTag { name: other.name.clone(), pid: Some(pid) };
            commands.spawn((mover, held, Figure::new(tint, other.look), tag, standing(usize::from(pid) + 10))).id()
        });
        if let Ok((mut figure, mut tag)) = figures.get_mut(*slime) {
            (figure.tint, figure.look) = (tint, other.look);
            tag.name.clone_from(&other.name);
        }
    }
}

fn steer(
    told: On<Told<reply::Steered>>,
    slimes: Res<Slimes>,
    mut movers: Query<(&mut Mover, &mut Held)>,
    mut roster: ResMut<Roster>,
) {
    // For when it next gets an entity: it may have come in this very frame, or be on the other side of a gate.
    roster.bypass_change_detection().others.entry(told.pid).and_modify(|other| {
        told.motion.press(&mut other.keys);
        other.at = told.motion.position().unwrap_or(other.at);
    });
    let Some((mut mover, mut held)) = slimes.0.get(&told.pid).and_then(|slime| movers.get_mut(*slime).ok()) else {
        return;
    };
    told.motion.press(&mut held.0);
    mover.keys = Keys { jump: mover.keys.jump, ..held.keys() };
    if let Some((x, y)) = told.motion.position() {
        mover.correct(x.into(), y.into());
        mover.body.vy = mover.body.vy.max(0.0);
    } else if let Motion::Jump { x } = told.motion {
        let y = mover.body.y;
        mover.correct(x.into(), y);
        (mover.keys.jump, mover.body.grounded) = (true, true);
    }
}
