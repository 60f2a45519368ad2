//! SO2's movement, one step at a time. Bodies are in wire pixels, y downwards; rooms are in art pixels.

use serde::Deserialize;

use super::catalog::{Gum, Room};

pub(crate) const STEPS_PER_SECOND: f64 = 60.0;
/// Art pixels in a wire pixel.
pub(crate) const ART_SCALE: f32 = 2.0;
/// Where feet rest, in art pixels.
pub(crate) const GROUND: f32 = 600.0;
/// How far from a platform's middle a slime can still stand, in art pixels.
pub(crate) const PLATFORM_REACH: f32 = 84.0;
/// How near a slime's middle must come to a coin or a checkpoint, in art pixels.
pub(crate) const COIN_REACH: f32 = 36.0;
pub(crate) const CHECKPOINT_REACH: f32 = 50.0;
/// How near its feet must come to a thing to use it, across and up or down, in art pixels.
pub(crate) const USE_REACH: (f32, f32) = (85.0, 90.0);
pub(crate) const HALF_SIZE: f32 = 20.0;

/// Wire pixels a step. Every figure is above 0, and `duck_drag` is at least 1.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Physics {
    pub top_speed: f32,
    pub acceleration: f32,
    pub friction: f32,
    pub duck_drag: f32,
    pub jump: f32,
    pub gravity: f32,
    pub top_fall: f32,
}

impl Physics {
    pub fn chewing(self, gum: Gum) -> Self {
        Self {
            top_speed: self.top_speed * gum.speed,
            jump: self.jump * gum.jump,
            gravity: self.gravity * gum.gravity,
            ..self
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Keys {
    pub left: bool,
    pub right: bool,
    pub down: bool,
    /// Up was pressed just now.
    pub jump: bool,
}

impl Keys {
    /// One byte a step, as a race is recorded.
    pub fn to_byte(self) -> u8 {
        u8::from(self.left) | u8::from(self.right) << 1 | u8::from(self.down) << 2 | u8::from(self.jump) << 3
    }

    pub fn from_byte(byte: u8) -> Self {
        Self { left: byte & 1 != 0, right: byte & 2 != 0, down: byte & 4 != 0, jump: byte & 8 != 0 }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Body {
    pub x: f32,
    pub y: f32,
    pub vx: f32,
    pub vy: f32,
    pub grounded: bool,
}

impl Body {
    /// At rest on the ground, `art_x` from the left edge.
    pub fn standing(art_x: f32) -> Self {
        Self { x: art_x / ART_SCALE, y: GROUND / ART_SCALE, grounded: true, ..Self::default() }
    }

    /// The feet, in art pixels.
    pub fn feet(&self) -> (f32, f32) {
        (self.x * ART_SCALE, self.y * ART_SCALE)
    }

    /// The position to put on the wire. Rounding upwards keeps a slime from being placed just under its platform.
    pub fn wire_position(&self) -> (u16, u16) {
        (self.x.round() as u16, self.y as u16)
    }

    pub fn touches(&self, (x, y): (f32, f32), reach: f32) -> bool {
        let (feet_x, feet_y) = self.feet();
        (feet_x - x).powi(2) + (feet_y - HALF_SIZE - y).powi(2) <= reach * reach
    }

    /// -1 or 1 when pressed against that edge of the room, else 0.
    pub fn edge(&self, room: &Room) -> i8 {
        let x = self.feet().0;
        i8::from(x >= room.width - HALF_SIZE) - i8::from(x <= HALF_SIZE)
    }

    pub fn step(&mut self, keys: Keys, physics: &Physics, room: &Room) {
        let direction = f32::from(i8::from(keys.right) - i8::from(keys.left));
        if direction != 0.0 && self.vx * direction < physics.top_speed {
            self.vx += physics.acceleration * direction;
        }
        if keys.jump && self.grounded {
            self.vy = -physics.jump;
            self.grounded = false;
        }
        if self.grounded {
            self.vx -= self.vx.signum() * physics.friction.min(self.vx.abs());
            if keys.down {
                self.vx /= physics.duck_drag;
            }
        } else if self.vy < physics.top_fall {
            self.vy += physics.gravity;
        }
        self.move_within(room);
    }

    fn move_within(&mut self, room: &Room) {
        let wanted = self.x + self.vx;
        self.x = wanted.clamp(HALF_SIZE / ART_SCALE, (room.width - HALF_SIZE) / ART_SCALE);
        if self.x != wanted {
            self.vx = 0.0;
        }
        // Platforms catch a slime only from above, so it can hop up through them.
        let (x, from) = self.feet();
        let floor = (room.platforms.iter())
            .filter(|(middle, top)| (x - middle).abs() <= PLATFORM_REACH && *top >= from - 1.0)
            .fold(GROUND, |floor, (_, top)| floor.min(*top))
            / ART_SCALE;
        self.y += self.vy;
        self.grounded = self.vy >= 0.0 && self.y >= floor;
        if self.grounded {
            (self.y, self.vy) = (floor, 0.0);
        }
    }
}

#[cfg(test)]
pub(crate) const SO2: Physics = Physics {
    top_speed: 2.5,
    acceleration: 0.33,
    friction: 0.165,
    duck_drag: 1.7,
    jump: 4.5,
    gravity: 0.2145,
    top_fall: 9.0,
};

#[cfg(test)]
mod tests {
    use super::*;

    fn room() -> Room {
        ron::from_str(r#"(name: "Test", platforms: [(400, 520)])"#).unwrap()
    }

    fn hop(x: f32) -> (Body, f32) {
        let (mut body, mut peak) = (Body::standing(x), GROUND);
        for step in 0..60 {
            body.step(Keys { jump: step == 0, ..Keys::default() }, &SO2, &room());
            peak = peak.min(body.feet().1);
        }
        (body, GROUND - peak)
    }

    #[test]
    fn a_hop_rises_ninety_pixels_and_lands() {
        let (body, height) = hop(100.0);
        assert_eq!(height.round(), 90.0);
        assert_eq!(body, Body::standing(100.0));
    }

    #[test]
    fn a_platform_is_passed_from_below_and_landed_on() {
        assert_eq!(hop(400.0).0.feet(), (400.0, 520.0));
    }

    #[test]
    fn running_tops_out_and_ends_at_the_wall() {
        let (mut body, room) = (Body::standing(100.0), room());
        for _ in 0..400 {
            body.step(Keys { right: true, ..Keys::default() }, &SO2, &room);
            assert!(body.vx < 2.7);
        }
        assert_eq!(body.edge(&room), 1);
    }
}
