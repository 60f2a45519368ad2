//! Where each hero is, step by step. SO2 sends only changes of keys, so the server runs the same steps as any client.

use super::Fighter;
use crate::protocol::{HeldKeys, Motion};
use crate::rules::catalog::Room;
use crate::rules::clock::TICK;
use crate::rules::fight::{Posture, StompRules};
use crate::rules::movement::{ART_SCALE, Body, GROUND, Keys, STEPS_PER_SECOND};
use crate::server::adventure::expedition::{InParty, Party};
use crate::server::prelude::*;

/// A claim from the air may arrive this long after the server's own steps have landed the slime.
const LAG_SECONDS: f64 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(steer)
        .add_observer(|asked: On<Asked<request::Stop>>, mut heroes: Query<&mut Footing>| {
            _ = heroes.get_mut(asked.player).map(|mut footing| *footing = Footing::at(asked.at));
        })
        .add_observer(|entered: On<Entered<arrival::Extension>>, mut heroes: Query<(&Presence, &mut Footing)>| {
            _ = heroes.get_mut(entered.player).map(|(presence, mut footing)| *footing = Footing::at(presence.at));
        });
}

#[derive(Component, Default)]
pub(in crate::server::adventure) struct Footing {
    body: Body,
    held: HeldKeys,
    hops: bool,
    /// Seconds for which a claim from the air is still believed.
    aloft: f64,
}

impl Footing {
    fn at(at: (u16, u16)) -> Self {
        let mut footing = Self::default();
        footing.put_at(at);
        footing.body.grounded = true;
        footing
    }

    /// In art pixels.
    pub fn x(&self) -> f32 {
        self.body.feet().0
    }

    pub fn stand_at(&mut self, x: f32) {
        self.body = Body::standing(x);
    }

    pub(super) fn posture(&self) -> Posture {
        Posture::of(&self.body, self.held[3])
    }

    pub(super) fn may_be_aloft(&self) -> bool {
        self.aloft > 0.0
    }

    pub(super) fn put_at(&mut self, (x, y): (u16, u16)) {
        (self.body.x, self.body.y) = (x.into(), f32::from(y).min(GROUND / ART_SCALE));
    }

    pub(super) fn bounce(&mut self, at: (u16, u16), rules: &StompRules) {
        self.put_at(at);
        self.body.bounce(rules);
        self.aloft = LAG_SECONDS;
    }
}

fn steer(asked: On<Asked<request::Steer>>, mut heroes: Query<(&mut Footing, &mut Fighter)>) {
    let Ok((mut footing, mut fighter)) = heroes.get_mut(asked.player) else { return };
    asked.motion.press(&mut footing.held);
    if let Some(at) = asked.motion.position() {
        footing.put_at(at);
        (footing.body.vy, footing.body.grounded, footing.aloft) = (0.0, true, 0.0);
        fighter.combo.end();
    } else if let Motion::Jump { x } = asked.motion {
        (footing.body.x, footing.body.grounded, footing.aloft) = (x.into(), true, LAG_SECONDS);
        fighter.combo.end();
    }
    // The hop itself is taken by the next step, even if its key is let go before that.
    footing.hops |= matches!(asked.motion, Motion::Jump { .. });
}

pub(super) fn step(
    mut heroes: Query<(&Presence, &mut Footing, Option<&InParty>)>,
    parties: Query<&Party>,
    content: Res<ActiveContent>,
) {
    for (presence, mut footing, party) in &mut heroes {
        let Footing { body, held, hops, aloft } = &mut *footing;
        *aloft = if body.grounded { *aloft - TICK } else { LAG_SECONDS };
        if body.grounded && body.vx == 0.0 && !(held[0] || held[1] || *hops) {
            continue;
        }
        let hall = party.and_then(|party| parties.get(party.0).ok()).map(|party| &party.map);
        let has_fights = |room: &&Room| room.zone.is_some() || presence.room == content.festivals.room;
        let Some(room) = hall.or_else(|| content.rooms.get(&presence.room).filter(has_fights)) else {
            continue;
        };
        for _ in 0..(TICK * STEPS_PER_SECOND).round() as u32 {
            let keys = Keys { left: held[0], right: held[1], down: held[3], jump: std::mem::take(hops) };
            body.step(keys, &content.movement, room);
        }
    }
}
