//! Steps every slime through the movement rules, and smooths that between frames.

use super::{Figure, approach, place};
use crate::client::prelude::*;
use crate::rules::catalog::Gum;
use crate::rules::movement::{ART_SCALE, Body, GROUND, Keys, STEPS_PER_SECOND};

/// How long a correction from the server takes to blend in.
const CORRECTION_SECONDS: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(STEPS_PER_SECOND))
        .add_systems(FixedUpdate, step)
        .add_systems(Update, glide.in_set(ClientSystems::Animate));
}

#[derive(Component)]
#[require(Transform, Visibility)]
pub(in crate::client) struct Mover {
    pub body: Body,
    /// For the next step. A jump is spent by it.
    pub keys: Keys,
    /// The gum being chewed, whose `seconds` count down.
    pub gum: Option<Gum>,
    /// The steps for which a hit holds it still.
    pub stop: u8,
    before: Vec2,
    /// What is left to blend in of the last correction.
    error: Vec2,
}

#[derive(EntityEvent)]
pub(in crate::client) struct Hopped {
    pub entity: Entity,
}

#[derive(EntityEvent)]
pub(in crate::client) struct Landed {
    pub entity: Entity,
}

impl Mover {
    pub fn new(body: Body) -> Self {
        Self { body, keys: Keys::default(), gum: None, stop: 0, before: body.feet().into(), error: Vec2::ZERO }
    }

    /// At a position on the wire.
    pub fn at((x, y): (u16, u16)) -> Self {
        Self::new(Body { x: x.into(), y: f32::from(y).min(GROUND / ART_SCALE), ..default() })
    }

    pub fn feet(&self) -> Vec2 {
        self.body.feet().into()
    }

    /// Moves the body at once, and the picture smoothly.
    pub fn correct(&mut self, x: f32, y: f32) {
        let was = self.feet();
        (self.body.x, self.body.y) = (x, y.min(GROUND / ART_SCALE));
        let shift = self.feet() - was;
        (self.before, self.error) = (self.before + shift, self.error - shift);
    }
}

pub(super) fn step(
    mut movers: Query<(Entity, &mut Mover)>,
    (here, content, time): (Res<Here>, Res<ActiveContent>, Res<Time>),
    mut commands: Commands,
) {
    let room = here.map(&content);
    for (entity, mut mover) in &mut movers {
        let Mover { body, keys, gum, stop, before, .. } = &mut *mover;
        let was = *body;
        *before = was.feet().into();
        if let Some(left) = stop.checked_sub(1) {
            *stop = left;
            continue;
        }
        *gum = gum.map(|gum| Gum { seconds: gum.seconds - time.delta_secs(), ..gum }).filter(|gum| gum.seconds > 0.0);
        body.step(*keys, &gum.map_or(content.movement, |gum| content.movement.chewing(gum)), &room);
        if std::mem::take(&mut keys.jump) && was.grounded {
            commands.trigger(Hopped { entity });
        } else if body.grounded && was.vy > 1.0 {
            commands.trigger(Landed { entity });
        }
    }
}

fn glide(mut movers: Query<(&mut Mover, &mut Figure, &mut Transform)>, time: Res<Time>, fixed: Res<Time<Fixed>>) {
    for (mut mover, mut figure, mut transform) in &mut movers {
        mover.error *= 1.0 - approach(&time, CORRECTION_SECONDS);
        let feet = mover.before.lerp(mover.feet(), fixed.overstep_fraction()) + mover.error;
        transform.translation = place(feet, transform.translation.z);
        if mover.keys.left != mover.keys.right {
            figure.faces_left = mover.keys.left;
        }
    }
}
