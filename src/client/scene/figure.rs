//! How a slime is put together, and how it squashes and stretches.

use std::f32::consts::TAU;

use super::picture::halo;
use super::{Hopped, Landed, Lighting, Mover, Picture, approach};
use crate::client::prelude::*;
use crate::rules::bag::Look;
use crate::rules::catalog::{Catalog, Rgb};
use crate::rules::ids::Kind;
use crate::rules::movement::{GROUND, PLATFORM_REACH};

const SPRING_STIFFNESS: f32 = 520.0;
const SPRING_DAMPING: f32 = 17.0;
const SWING_SECONDS: f32 = 0.32;
const HAT_LAG_SECONDS: f32 = 0.06;
/// Any more glows than this pile up into a glare, and cost more to draw than the slimes do.
const MOST_HALOS: usize = 24;
/// Across and up.
const BODY: Vec2 = Vec2::new(48.0, 40.0);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|hop: On<Hopped>, mut figures: Query<&mut Figure>| {
        _ = figures.get_mut(hop.entity).map(|mut it| it.squash(0.15))
    })
    .add_observer(|land: On<Landed>, mut figures: Query<&mut Figure>| {
        _ = figures.get_mut(land.entity).map(|mut it| it.squash(0.25))
    })
    .add_systems(Startup, |mut commands: Commands| {
        // Kept drawn, so that a change of mood never leaves a slime faceless for a frame.
        for face in [Face::Calm, Face::Joy, Face::Sad, Face::Fierce] {
            commands.spawn((Picture::of(face.sprite()).large(), Visibility::Hidden));
        }
        commands.spawn((Picture::of("slime_puddle").large(), Visibility::Hidden));
    })
    .add_systems(Update, assemble.after(ClientSystems::Arrange).before(ClientSystems::Animate))
    .add_systems(Update, (wobble, pose, thin_halos).chain().in_set(ClientSystems::Animate));
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(in crate::client) enum Face {
    #[default]
    Calm,
    Joy,
    Sad,
    Fierce,
}

impl Face {
    pub fn sprite(self) -> &'static str {
        match self {
            Self::Calm => "slime_face",
            Self::Joy => "slime_face_joy",
            Self::Sad => "slime_face_sad",
            Self::Fierce => "slime_face_fierce",
        }
    }
}

#[derive(Component)]
pub(in crate::client) struct Figure {
    pub tint: Rgb,
    pub look: Look,
    pub faces_left: bool,
    /// The sprite in its hand.
    pub weapon: Option<String>,
    /// It lies as a puddle.
    pub is_popped: bool,
    /// The scale that it is growing or shrinking towards.
    pub stature: f32,
    size: f32,
    /// A passing expression, and the seconds that it has left.
    mood: Option<(Face, f32)>,
    /// Above 0 it is wide and low; below, tall and thin.
    squash: f32,
    squash_speed: f32,
    /// Seconds left of a swing of the weapon.
    swing: f32,
    /// What its children were last built from.
    built: Option<(Rgb, Look, Face, Option<String>, bool)>,
}

impl Figure {
    pub fn new(tint: Rgb, look: Look) -> Self {
        let (faces_left, weapon, is_popped, mood, squash, squash_speed, swing, built) = default();
        Self {
            tint,
            look,
            faces_left,
            weapon,
            is_popped,
            stature: 1.0,
            size: 1.0,
            mood,
            squash,
            squash_speed,
            swing,
            built,
        }
    }

    pub fn size(&self) -> f32 {
        self.size
    }

    pub fn feel(&mut self, face: Face, seconds: f32) {
        self.mood = Some((face, seconds));
    }

    pub fn squash(&mut self, by: f32) {
        (self.squash, self.squash_speed) = (by, 0.0);
    }

    pub fn swing(&mut self) {
        self.swing = SWING_SECONDS;
    }

    fn face(&self) -> Face {
        self.mood.map_or(if self.weapon.is_some() { Face::Fierce } else { Face::Calm }, |(face, _)| face)
    }
}

impl Look {
    /// What is worn, from the body outwards: each sprite, how far it is lifted, and whether it sits on top.
    pub(in crate::client) fn worn(self, catalog: &Catalog) -> impl Iterator<Item = (&str, f32, bool)> {
        let pieces = [(Kind::Outfit, self.outfit), (Kind::Accessory, self.acs1), (Kind::Accessory, self.acs2)];
        pieces.into_iter().filter_map(|(kind, id)| {
            catalog.goods(kind, id).map(|goods| (goods.sprite.as_str(), goods.lift, kind == Kind::Accessory))
        })
    }
}

#[derive(Component)]
enum Limb {
    Shadow,
    Torso,
    Hat { figure: Entity, lift: f32 },
    Arm { figure: Entity },
}

#[derive(Component)]
struct Halo {
    figure: Entity,
}

fn assemble(mut figures: Query<(Entity, &mut Figure)>, content: Res<ActiveContent>, mut commands: Commands) {
    for (entity, mut figure) in &mut figures {
        let wanted = Some((figure.tint, figure.look, figure.face(), figure.weapon.clone(), figure.is_popped));
        if figure.built == wanted && !content.is_changed() {
            continue;
        }
        figure.built = wanted;
        let (plain, tinted) = (Lighting::Character.plain(), Lighting::Character.tinted(figure.tint, 1.0));
        let layer = |sprite: &str, lift: f32, depth: f32| {
            (Picture::of(sprite).large(), Transform::from_xyz(0.0, lift, depth / 500.0))
        };
        commands.entity(entity).despawn_children().with_child((Limb::Shadow, Picture::of("shadow")));
        let mut torso = commands.spawn((ChildOf(entity), Limb::Torso, Transform::default(), Visibility::default()));
        torso.with_child((Halo { figure: entity }, halo(content.theme.colors.cream, BODY.y / 2.0, BODY)));
        if figure.is_popped {
            let (face, transform) = layer(Face::Sad.sprite(), -4.0, 3.0);
            let sunk = transform.with_scale(Vec3::new(1.0, 0.6, 1.0));
            torso.with_child((layer("slime_puddle", 0.0, 1.0), tinted)).with_child((face, sunk, plain));
            continue;
        }
        torso
            .with_child((layer("slime_body", 0.0, 1.0), tinted))
            .with_child((layer(figure.face().sprite(), 0.0, 3.0), plain));
        for (index, (sprite, lift, is_hat)) in figure.look.worn(&content).enumerate() {
            if is_hat {
                torso.with_child((Limb::Hat { figure: entity, lift }, layer(sprite, lift, 4.0 + index as f32), plain));
            } else {
                torso.with_child((layer(sprite, lift, 2.0), plain));
            }
        }
        if let Some(weapon) = &figure.weapon {
            let blade = (Picture::of(weapon).large(), plain, Transform::from_xyz(11.0, 12.0, -0.001));
            let hand = children![blade, (Picture::of("slime_hand").large(), tinted)];
            torso.with_child((
                Limb::Arm { figure: entity },
                Transform::from_xyz(25.0, 13.0, 0.018),
                Visibility::default(),
                hand,
            ));
        }
    }
}

fn wobble(mut figures: Query<(Entity, &mut Figure, &Mover)>, time: Res<Time>) {
    for (entity, mut figure, mover) in &mut figures {
        let clock = TAU * time.elapsed_secs_wrapped() + entity.index_u32() as f32;
        let rest = match mover.body.grounded {
            false => -0.11,
            true if mover.keys.down => 0.38,
            true if mover.body.vx.abs() > 0.5 => 0.09 * (clock * 3.2).sin(),
            true => 0.03 * (clock / 1.6).sin(),
        };
        // Short steps keep the spring steady at any frame rate.
        let steps = (time.delta_secs() * 120.0).ceil().max(1.0);
        for _ in 0..steps as u32 {
            figure.squash_speed += (SPRING_STIFFNESS * (rest - figure.squash) - SPRING_DAMPING * figure.squash_speed)
                * time.delta_secs()
                / steps;
            figure.squash += figure.squash_speed * time.delta_secs() / steps;
        }
        figure.size = figure.size.lerp(figure.stature, approach(&time, 0.25));
        figure.swing = (figure.swing - time.delta_secs()).max(0.0);
        figure.mood = figure.mood.map(|(face, left)| (face, left - time.delta_secs())).filter(|(_, left)| *left > 0.0);
    }
}

fn pose(
    mut limbs: Query<(&Limb, &ChildOf, &mut Transform)>,
    figures: Query<(&Figure, &Mover)>,
    (here, content): (Res<Here>, Res<ActiveContent>),
) {
    let room = here.map(&content);
    for (limb, parent, mut transform) in &mut limbs {
        let owner = if let Limb::Hat { figure, .. } | Limb::Arm { figure } = *limb { figure } else { parent.0 };
        let Ok((figure, mover)) = figures.get(owner) else { continue };
        let (side, lunge) = (if figure.faces_left { -1.0 } else { 1.0 }, (figure.swing / SWING_SECONDS).powi(2));
        match *limb {
            Limb::Torso => {
                transform.scale =
                    Vec3::new(side * figure.size * (1.0 + figure.squash), figure.size * (1.0 - figure.squash), 1.0);
                transform.translation.x = side * 16.0 * lunge;
            }
            Limb::Shadow => {
                let feet = mover.feet();
                let below =
                    room.platforms.iter().filter(|(x, y)| (feet.x - x).abs() <= PLATFORM_REACH && *y >= feet.y - 1.0);
                let drop = below.fold(GROUND, |floor, (_, y)| floor.min(*y)) - feet.y;
                let size = figure.size * (1.0 - drop / 300.0).max(0.3);
                *transform =
                    Transform::from_xyz(0.0, 1.0 - drop, -0.004).with_scale(Vec3::new(0.52 * size, 0.7 * size, 1.0));
            }
            Limb::Hat { lift, .. } => {
                transform.translation.y = lift + (mover.body.vy * 60.0 * HAT_LAG_SECONDS / 4.0).clamp(-1.5, 6.0)
            }
            Limb::Arm { .. } => transform.rotation = Quat::from_rotation_z(0.15 - 1.2 * lunge),
        }
    }
}

/// In a crowd, only the slimes in front glow at night.
fn thin_halos(mut halos: Query<(&Halo, &mut Visibility)>, figures: Query<&Transform, With<Figure>>) {
    let depth = |halo: &Halo| figures.get(halo.figure).map_or(0.0, |figure| figure.translation.z);
    let mut halos = Vec::from_iter(halos.iter_mut().map(|(halo, visibility)| (depth(halo), halo.figure, visibility)));
    halos.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    for (place, (.., mut visibility)) in halos.into_iter().enumerate() {
        visibility.set_if_neq(if place < MOST_HALOS { Visibility::Inherited } else { Visibility::Hidden });
    }
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;

    use super::*;

    #[test]
    fn in_a_crowd_only_those_in_front_glow() {
        let mut world = World::new();
        let halos = Vec::from_iter((0..30_u8).map(|depth| {
            let place = Transform::from_xyz(0.0, 0.0, depth.into());
            let figure = world.spawn((Figure::new(Rgb([0; 3]), default()), place)).id();
            world.spawn((Halo { figure }, Visibility::default())).id()
        }));
        world.run_system_once(thin_halos).unwrap();
        let hidden = (0..30).filter(|at| world.get(halos[*at]) == Some(&Visibility::Hidden));
        assert_eq!(Vec::from_iter(hidden), [0, 1, 2, 3, 4, 5]);
    }
}
