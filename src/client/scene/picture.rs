//! What an entity looks like, by name. `art` turns this into sprites; without a window it stays as it is.

use bevy::prelude::*;

use super::Daylight;
use crate::client::art::Style;
use crate::rules::catalog::Rgb;

/// How much of a character's light is its own, whatever the hour.
const OWN_LIGHT: f32 = 0.88;
const HALO_ALPHA: f32 = 0.6;
/// Across the `fx_glow` sprite.
const GLOW_SIZE: f32 = 128.0;
/// A glow fades out long before its edge, so it must be this many times the size of what it lies behind.
const HALO_SPREAD: f32 = 2.6;

#[derive(Component)]
#[require(Paint, Transform, Visibility)]
pub(in crate::client) struct Picture {
    pub sprite: String,
    pub style: Style,
    /// How many times its own size it may be shown at and stay crisp.
    pub sharpness: f32,
}

impl Picture {
    pub fn of(sprite: impl Into<String>) -> Self {
        Self { sprite: sprite.into(), style: Style::Rigged(0), sharpness: 1.0 }
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn large(self) -> Self {
        Self { sharpness: 2.0, ..self }
    }
}

/// A glow behind something of that `size`, seen only at night, when a dark outline would be lost in the scenery.
pub(super) fn halo(color: Rgb, lift: f32, size: Vec2) -> impl Bundle + use<> {
    let transform = Transform::from_xyz(0.0, lift, -0.002).with_scale((size * HALO_SPREAD / GLOW_SIZE).extend(1.0));
    (Picture::of("fx_glow"), Lighting::Moon.tinted(color, HALO_ALPHA), transform)
}

/// Where the pictures of `sprite` are that can be seen, from left to right.
#[cfg(test)]
pub(crate) fn pictures_of(sprite: &str, world: &mut World) -> Vec<Vec2> {
    let mut pictures = world.query::<(&Picture, &Paint, &Transform)>();
    let seen = pictures.iter(world).filter(|(picture, paint, _)| picture.sprite == sprite && paint.color.alpha > 0.0);
    let mut spots: Vec<_> = seen.map(|(.., transform)| super::spot(transform.translation)).collect();
    spots.sort_by(|a, b| a.x.total_cmp(&b.x));
    spots
}

/// A picture's extent around its origin, y downwards, once it has been drawn.
#[derive(Component, Deref)]
pub(in crate::client) struct Bounds(pub Rect);

/// A picture that is waiting for its sprites.
#[derive(Component)]
pub(in crate::client) struct Undrawn;

#[derive(Component, Clone, Copy, PartialEq)]
pub(in crate::client) struct Paint {
    pub color: Srgba,
    pub lighting: Lighting,
    /// How much of the picture shows, from the bottom up.
    pub risen: f32,
}

impl Default for Paint {
    fn default() -> Self {
        Self { color: Srgba::WHITE, lighting: Lighting::World, risen: 1.0 }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::client) enum Lighting {
    World,
    /// Takes only a trace of the world's tint, to stand out at night.
    Character,
    Cloud,
    Unlit,
    /// The rest are seen only at their own times.
    Lamp,
    ByDay,
    Sun,
    Moon,
}

impl Lighting {
    pub fn plain(self) -> Paint {
        Paint { lighting: self, ..default() }
    }

    pub fn tinted(self, Rgb([red, green, blue]): Rgb, alpha: f32) -> Paint {
        Paint { color: Srgba::rgb_u8(red, green, blue).with_alpha(alpha), ..self.plain() }
    }
}

impl Paint {
    pub fn under(&self, light: &Daylight, is_lamp: bool) -> Srgba {
        let (tint, alpha) = match if is_lamp { Lighting::Lamp } else { self.lighting } {
            Lighting::World => (light.world, 1.0),
            Lighting::Character => (light.world.mix(&Srgba::WHITE, OWN_LIGHT), 1.0),
            Lighting::Cloud => (light.clouds, 1.0),
            Lighting::Unlit => (Srgba::WHITE, 1.0),
            Lighting::Lamp => (Srgba::WHITE, light.glow),
            Lighting::ByDay => (light.world, light.day),
            Lighting::Sun => (Srgba::WHITE, 1.0 - light.night),
            Lighting::Moon => (Srgba::WHITE, light.night),
        };
        Srgba::from_vec4(self.color.to_vec4() * tint.with_alpha(alpha).to_vec4())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn night_dims_the_scenery_but_hardly_a_character() {
        let night = Daylight { world: Srgba::rgb(0.5, 0.5, 0.8), night: 1.0, ..default() };
        let [scenery, character] = [Lighting::World, Lighting::Character].map(|it| it.plain().under(&night, false).red);
        assert!(scenery == 0.5 && character > 0.9, "{scenery} and {character}");
    }
}
