//! What the slimes in the room are saying.

use bevy::ecs::system::SystemParam;

use super::NameTag;
use crate::client::prelude::*;
use crate::rules::ids::Pid;
use crate::rules::text::plain;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|told: On<Told<reply::Said>>, mut voices: Voices| {
        voices.speak(told.pid, Remark::Words(plain(&told.text)))
    })
    .add_observer(|told: On<Told<reply::Emoted>>, mut voices: Voices| voices.speak(told.pid, Remark::Emote(told.emote)))
    .add_observer(|told: On<Told<reply::Typing>>, mut voices: Voices| voices.speak(told.pid, Remark::Typing))
    .add_systems(Update, fall_silent.in_set(ClientSystems::Arrange));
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

#[derive(SystemParam)]
struct Voices<'w, 's> {
    tags: Query<'w, 's, (Entity, &'static NameTag)>,
    settings: Res<'w, Settings>,
    commands: Commands<'w, 's>,
}

impl Voices<'_, '_> {
    fn speak(&mut self, pid: Pid, remark: Remark) {
        let speaker = self.tags.iter().find(|(_, tag)| tag.pid == Some(pid));
        if let Some((slime, _)) = speaker.filter(|(_, tag)| !self.settings.hidden_chat.contains(&tag.name)) {
            self.commands.entity(slime).try_insert(Speech::from(remark));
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
