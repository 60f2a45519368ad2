//! Particles, floating numbers and sounds, set off by what happens.

mod adventure;
mod fireworks;
mod particles;
mod stories;
mod town;

pub(super) use self::particles::{Burst, Emitter, Motes, OnScreen, Particle};
pub(super) use self::stories::Received;
use super::prelude::*;
use super::scene::InRoom;
use crate::rules::catalog::Rgb;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>()
        .add_message::<ContentCue>()
        .add_plugins((adventure::plugin, fireworks::plugin, particles::plugin, stories::plugin, town::plugin))
        .add_systems(Update, age_floaters.in_set(ClientSystems::Animate));
}

/// Plays the sound of that name.
#[derive(Message, Clone)]
pub(super) struct Cue(pub &'static str);

/// Like [`Cue`], for a sound that content names.
#[derive(Message)]
pub(super) struct ContentCue(pub String);

/// Words that rise from a place in the room and fade.
#[derive(Component)]
#[require(InRoom)]
pub(super) struct Floater {
    pub text: String,
    pub at: Vec2,
    pub color: Rgb,
    pub crit: bool,
    /// It is about another player.
    pub is_small: bool,
    /// From 0 to 1.
    pub age: f32,
}

impl Floater {
    const SECONDS: f32 = 0.95;

    pub fn new(text: impl Into<String>, at: Vec2, color: Rgb) -> Self {
        Self { text: text.into(), at, color, crit: false, is_small: false, age: 0.0 }
    }
}

fn age_floaters(mut floaters: Query<(Entity, &mut Floater)>, time: Res<Time>, mut commands: Commands) {
    for (entity, mut floater) in &mut floaters {
        floater.age += time.delta_secs() / Floater::SECONDS;
        if floater.age >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}

/// Plays a sound whenever the server sends an `M`.
fn sound_on<M: Send + Sync + 'static>(app: &mut App, name: &'static str) {
    app.add_observer(move |_: On<Told<M>>, mut cues: MessageWriter<Cue>| _ = cues.write(Cue(name)));
}
