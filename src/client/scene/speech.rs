//! What the slimes in the room are saying.

use bevy::ecs::system::SystemParam;

use super::NameTag;
use crate::client::prelude::*;
use crate::protocol::DIE_EMOTE;
use crate::rules::ids::Pid;
use crate::rules::text::plain;

const DIE_SECONDS: f32 = 5.0;
const TUMBLE_SECONDS: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|told: On<Told<reply::Said>>, mut voices: Voices| {
        voices.speak(told.pid, Remark::Words(plain(&told.text)))
    })
    .add_observer(show_emote)
    .add_observer(emote)
    .add_observer(|told: On<Told<reply::DieRolled>>, me: Res<Me>, mut voices: Voices| voices.throw(me.pid, told.roll))
    .add_observer(|told: On<Told<reply::Typing>>, mut voices: Voices| voices.speak(told.pid, Remark::Typing))
    .add_systems(Update, fall_silent.in_set(ClientSystems::Arrange));
}

/// The player shows the emote in that slot, from 1, or with None throws the die.
#[derive(Event)]
pub(in crate::client) struct Emote(pub Option<u8>);

#[derive(Component)]
pub(in crate::client) struct Speech {
    pub remark: Remark,
    seconds: f32,
}

pub(in crate::client) enum Remark {
    Words(String),
    Emote(u8),
    Die(u8),
    Typing,
}

impl From<Remark> for Speech {
    fn from(remark: Remark) -> Self {
        let seconds = match &remark {
            Remark::Words(words) => 3.0 + words.len() as f32 / 20.0,
            Remark::Emote(_) => 2.5,
            Remark::Die(_) => DIE_SECONDS,
            // SO2 never says that someone has stopped typing.
            Remark::Typing => 6.0,
        };
        Self { remark, seconds }
    }
}

impl Speech {
    /// The face that a die shows: one after another while it tumbles, and then its roll.
    pub fn die_face(&self, roll: u8) -> u8 {
        if self.seconds > DIE_SECONDS - TUMBLE_SECONDS { (self.seconds * 14.0) as u8 % 6 + 1 } else { roll }
    }
}

fn show_emote(told: On<Told<reply::Emoted>>, session: If<Res<Session>>, mut voices: Voices) {
    // The community server sends the six emotes after the die's own, for its faces.
    let face = told.emote.checked_sub(DIE_EMOTE).filter(|face| (1..=6).contains(face) && !session.extended);
    match told.roll.or(face) {
        Some(roll) => voices.throw(told.pid, roll),
        None => voices.speak(told.pid, Remark::Emote(told.emote)),
    }
}

fn emote(asked: On<Emote>, (me, session): (Res<Me>, If<Res<Session>>), requests: Requests, mut voices: Voices) {
    let slot_of_die = (1..).zip(me.emotes).find(|(_, emote)| *emote == DIE_EMOTE).map(|(slot, _)| slot);
    match asked.0.filter(|slot| Some(*slot) != slot_of_die) {
        Some(slot) => {
            requests.ask(request::Emote { slot });
            voices.speak(me.pid, Remark::Emote(me.emotes[usize::from(slot) - 1]));
        }
        None if session.extended => requests.ask(request::ThrowDie {}),
        // The community server takes the byte for the emote itself.
        None => requests.ask(request::Emote { slot: slot_of_die.unwrap_or(DIE_EMOTE) }),
    }
}

#[derive(SystemParam)]
struct Voices<'w, 's> {
    tags: Query<'w, 's, (Entity, &'static NameTag)>,
    settings: Res<'w, Settings>,
    commands: Commands<'w, 's>,
}

impl Voices<'_, '_> {
    fn throw(&mut self, pid: Pid, roll: u8) {
        self.speak(pid, Remark::Die(roll.clamp(1, 6)));
        self.commands.write_message(Cue("die"));
    }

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_die_tumbles_through_every_face_and_settles_on_its_roll() {
        let face_at = |age: f32| Speech { remark: Remark::Die(4), seconds: DIE_SECONDS - age }.die_face(4);
        let tumble: std::collections::BTreeSet<_> =
            (0..50).map(|it| face_at(TUMBLE_SECONDS * it as f32 / 50.0)).collect();
        assert_eq!((Vec::from_iter(tumble), face_at(TUMBLE_SECONDS + 0.01)), (vec![1, 2, 3, 4, 5, 6], 4));
    }
}
