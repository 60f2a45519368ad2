//! The other slimes in the room, players and residents, and what anyone is saying.

use std::collections::BTreeMap;

use super::{Avatar, Figure, InRoom, Mover, RoomBuilt, depth};
use crate::client::prelude::*;
use crate::protocol::{HeldKeys, Motion};
use crate::rules::ids::Pid;
use crate::rules::movement::{Body, Keys};
use crate::rules::slime::Look;
use bevy::ecs::system::SystemParam;

/// A resident speaks to a slime that comes this near, and again only after it has gone twice as far.
const EARSHOT: f32 = 70.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Slimes>()
        .add_observer(move_in)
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
        .add_observer(|told: On<Told<reply::Said>>, mut voices: Voices| {
            voices.speak(told.pid, Remark::Words(told.text.clone()))
        })
        .add_observer(|told: On<Told<reply::Emoted>>, mut voices: Voices| {
            voices.speak(told.pid, Remark::Emote(told.emote))
        })
        .add_observer(|told: On<Told<reply::Typing>>, mut voices: Voices| voices.speak(told.pid, Remark::Typing))
        .add_systems(Update, (follow_roster, greet, fall_silent).in_set(ClientSystems::Arrange));
}

#[derive(Component)]
pub(in crate::client) struct NameTag {
    pub name: String,
    /// None for a resident.
    pub pid: Option<Pid>,
}

#[derive(Component)]
pub(in crate::client) struct Speech {
    pub remark: Remark,
    seconds: f32,
}

pub(in crate::client) enum Remark {
    Words(String),
    Emote(u8),
    Typing,
}

impl From<Remark> for Speech {
    fn from(remark: Remark) -> Self {
        let seconds = match &remark {
            Remark::Words(words) => 3.0 + words.len() as f32 / 20.0,
            Remark::Emote(_) => 2.5,
            // SO2 never says that someone has stopped typing.
            Remark::Typing => 6.0,
        };
        Self { remark, seconds }
    }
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

#[derive(Component)]
struct Resident {
    lines: Vec<String>,
    said: usize,
    has_company: bool,
}

#[derive(SystemParam)]
struct Voices<'w, 's> {
    tags: Query<'w, 's, (Entity, &'static NameTag)>,
    commands: Commands<'w, 's>,
}

impl Voices<'_, '_> {
    fn speak(&mut self, pid: Pid, remark: Remark) {
        if let Some((slime, _)) = self.tags.iter().find(|(_, tag)| tag.pid == Some(pid)) {
            self.commands.entity(slime).try_insert(Speech::from(remark));
        }
    }
}

/// Each slime gets a depth of its own, so that the layers of two never interleave.
fn standing(index: usize) -> Transform {
    Transform::from_xyz(0.0, 0.0, depth::SLIMES + (index % 100) as f32 * 0.028)
}

fn move_in(
    built: On<RoomBuilt>,
    (here, content): (Res<Here>, Res<ActiveContent>),
    mut slimes: ResMut<Slimes>,
    mut commands: Commands,
) {
    if built.is_arrival {
        std::mem::take(&mut slimes.0).into_values().for_each(|slime| commands.entity(slime).despawn());
    }
    for (index, (name, resident)) in here.map(&content).residents.iter().enumerate() {
        commands.spawn((
            InRoom,
            Resident { lines: resident.lines.clone(), said: 0, has_company: false },
            Mover::new(Body::standing(resident.x)),
            Figure::new(resident.tint, Look { outfit: resident.outfit, acs1: resident.accessory, acs2: 0 }),
            NameTag { name: name.clone(), pid: None },
            standing(index),
        ));
    }
}

fn follow_roster(
    (roster, content): (Res<Roster>, Res<ActiveContent>),
    mut slimes: ResMut<Slimes>,
    mut figures: Query<(&mut Figure, &mut NameTag)>,
    mut commands: Commands,
) {
    if !roster.is_changed() && !slimes.is_changed() {
        return;
    }
    let gone = slimes
        .bypass_change_detection()
        .0
        .extract_if(.., |pid, _| !roster.others.get(pid).is_some_and(|other| other.is_here));
    gone.for_each(|(_, slime)| commands.entity(slime).despawn());
    for (&pid, other) in roster.others.iter().filter(|(_, other)| other.is_here) {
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
    let Some((mut mover, mut held)) = slimes.0.get(&told.pid).and_then(|slime| movers.get_mut(*slime).ok()) else {
        // It came in this very frame, and has no entity yet.
        roster.others.entry(told.pid).and_modify(|other| told.motion.press(&mut other.keys));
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

fn greet(
    avatar: Single<&Mover, With<Avatar>>,
    mut residents: Query<(Entity, &mut Resident, &Mover, &mut Figure)>,
    mut commands: Commands,
) {
    for (entity, mut resident, mover, mut figure) in &mut residents {
        let distance = mover.feet().distance(avatar.feet());
        figure.faces_left = avatar.feet().x < mover.feet().x;
        let had_company = resident.has_company;
        resident.has_company = distance < if had_company { 2.0 * EARSHOT } else { EARSHOT };
        if resident.has_company && !had_company && !resident.lines.is_empty() {
            commands
                .entity(entity)
                .insert(Speech::from(Remark::Words(resident.lines[resident.said % resident.lines.len()].clone())));
            resident.said += 1;
            figure.squash(-0.2);
        } else if had_company && !resident.has_company {
            commands.entity(entity).remove::<Speech>();
        }
    }
}

fn fall_silent(mut speakers: Query<(Entity, &mut Speech)>, time: Res<Time>, mut commands: Commands) {
    for (entity, mut speech) in &mut speakers {
        speech.seconds -= time.delta_secs();
        if speech.seconds <= 0.0 {
            commands.entity(entity).try_remove::<Speech>();
        }
    }
}
