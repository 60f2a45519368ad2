//! An angler's rod, line and bobber, and the fish that comes out: how they move, splash and sound.

use std::f32::consts::PI;

use super::{Angler, Perch};
use crate::client::model::{Anglers, Line, Phase};
use crate::client::prelude::*;
use crate::client::scene::{Avatar, Face, Figure, InRoom, Lighting, NameTag, Paint, Picture, depth, place, spot};
use crate::rules::catalog::Rgb;

/// From the feet of a slime that faces right; and from that hand to the tip of `fishing_rod`.
const HAND: Vec2 = Vec2::new(22.0, -13.0);
const ROD: Vec2 = Vec2::new(46.0, -46.0);
/// Where a catch is held, and a bite is marked, from the feet.
const ALOFT: Vec2 = Vec2::new(-4.0, -84.0);
/// Radians that the rod is raised by: at rest, held up, and right back for a cast.
const RESTING: f32 = 0.3;
const RAISED: f32 = 0.55;
const DRAWN_BACK: f32 = 1.25;
/// Seconds into a cast at which the rod whips forward, and the bobber lands.
const RELEASE: f32 = 0.35;
const LANDING: f32 = 0.8;
/// Seconds that winding the line in takes.
const WINDING: f32 = 0.4;
/// How far under the tip a bobber hangs that is out of the water.
const DANGLE: f32 = 20.0;
const BOBBER_SCALE: f32 = 0.7;
const LINE_PIECES: u8 = 6;
/// The width of `fishing_line`.
const PIECE_LENGTH: f32 = 16.0;
const RIPPLES: u8 = 2;

#[derive(Component)]
#[relationship(relationship_target = Tackle)]
pub(super) struct HeldBy(Entity);

#[derive(Component)]
#[relationship_target(relationship = HeldBy, linked_spawn)]
pub(super) struct Tackle(Vec<Entity>);

#[derive(Component, Clone, Copy)]
pub(super) enum Part {
    Rod,
    Hand,
    Line(u8),
    Bobber,
    Ripple(u8),
    Rays,
    Fish,
    BiteMark,
}

/// How one angler's tackle lies at one moment.
struct Pose {
    /// 1 facing right, and -1 facing left.
    side: f32,
    hand: Vec2,
    lift: f32,
    tip: Vec2,
    bobber: Vec2,
    /// How far the middle of the line hangs down.
    sag: f32,
    /// Ripples a second; 0 while the bobber is out of the water.
    stir: f32,
    /// Where the catch is, and how far it has come, from 0 to 1.
    catch: (Vec2, f32),
}

impl Pose {
    /// `sway` is the time for what moves only to look alive.
    fn of(line: &Line, feet: Vec2, water: Vec2, sway: f32) -> Self {
        let (seconds, side) = (line.seconds as f32, (water.x - feet.x).signum());
        let through = |from: f32, to: f32| ((seconds - from) / (to - from)).clamp(0.0, 1.0);
        let (flown, wound, tug) = (through(RELEASE, LANDING), through(0.0, WINDING), (22.0 * sway).sin());
        // The rod's lift, how far out the bobber is, and how deep it is pulled.
        let (lift, out, dip) = match line.phase {
            Phase::Waiting if seconds < RELEASE => (RAISED.lerp(DRAWN_BACK, through(0.0, RELEASE)), 0.0, 0.0),
            Phase::Waiting => (RESTING.lerp(DRAWN_BACK, (1.0 - flown).powi(4)), flown, 1.2 * (2.4 * sway).sin()),
            Phase::Bite(_) => (0.05 - 0.07 * tug, 1.0, 5.0 + 3.0 * tug),
            Phase::Reeling => (RAISED, 1.0, 2.0),
            Phase::Caught(_) | Phase::Escaped => (RAISED + 0.4 * (PI * wound).sin(), 1.0 - wound, 0.0),
        };
        let (sag, stir) = match line.phase {
            Phase::Waiting if out >= 1.0 => (7.0, 0.45),
            Phase::Bite(_) | Phase::Reeling => (0.0, 2.2),
            _ => (0.0, 0.0),
        };
        let facing = Vec2::new(side, 1.0);
        let hand = feet + HAND * facing;
        let tip = hand + Vec2::from_angle(-lift).rotate(ROD) * facing;
        let arc = |along: f32| Vec2::Y * 45.0 * (PI * along).sin();
        let bobber = (tip + Vec2::Y * DANGLE).lerp(water + Vec2::Y * dip, out) - arc(out);
        let risen = if matches!(line.phase, Phase::Caught(_)) { wound } else { 0.0 };
        let catch = (water.lerp(feet + ALOFT * facing, risen) - arc(risen), risen);
        Self { side, hand, lift, tip, bobber, sag, stir, catch }
    }

    fn along_the_line(&self, piece: u8) -> Vec2 {
        let along = f32::from(piece) / f32::from(LINE_PIECES);
        self.tip.lerp(self.bobber, along) + Vec2::new(-self.side, 1.0) * self.sag * 0.7 * (PI * along).sin()
    }
}

pub(super) fn hand_out(
    empty_handed: Query<Entity, (With<Angler>, With<Perch>, Without<Tackle>)>,
    finished: Query<Entity, (With<Tackle>, Without<Angler>)>,
    mut commands: Commands,
) {
    finished.iter().for_each(|slime| _ = commands.entity(slime).despawn_related::<Tackle>());
    for slime in &empty_handed {
        let single = [
            (Part::Rod, Picture::of("fishing_rod").large()),
            (Part::Hand, Picture::of("slime_hand").large()),
            (Part::Bobber, Picture::of("bobber").large()),
            (Part::Rays, Picture::of("fx_rays")),
            (Part::Fish, Picture::of("bobber").large()),
            (Part::BiteMark, Picture::of("mark_bite").large()),
        ];
        let line = (0..LINE_PIECES).map(|piece| (Part::Line(piece), Picture::of("fishing_line").large()));
        let ripples = (0..RIPPLES).map(|ring| (Part::Ripple(ring), Picture::of("fx_ripple").large()));
        for part in single.into_iter().chain(line).chain(ripples) {
            commands.spawn((InRoom, HeldBy(slime), part));
        }
    }
}

pub(super) fn pose(
    slimes: Query<(&NameTag, &Perch, &Figure, &Transform, &Tackle, Has<Avatar>)>,
    mut parts: Query<(&Part, &mut Picture, &mut Paint, &mut Transform), Without<Tackle>>,
    (anglers, content, settings, time): (Res<Anglers>, Res<ActiveContent>, Res<Settings>, Res<Time>),
) {
    for (tag, perch, figure, slime, tackle, is_avatar) in &slimes {
        let Some(line) = tag.pid.and_then(|pid| anglers.line(pid)) else { continue };
        let sway = if settings.reduced_motion { 0.0 } else { time.elapsed_secs_wrapped() + perch.seat.number as f32 };
        let pose = Pose::of(line, spot(slime.translation), perch.seat.bobber, sway);
        let at = |at: Vec2, layer: f32| Transform::from_translation(place(at, slime.translation.z + layer));
        let caught = match &line.phase {
            Phase::Caught(catch) => content.fishing.fish.get(&catch.fish),
            _ => None,
        };
        let (catch, risen) = (pose.catch.0, if caught.is_some() { pose.catch.1 } else { 0.0 });
        for &part in &tackle.0 {
            let Ok((part, mut picture, mut paint, mut transform)) = parts.get_mut(part) else { continue };
            let (mut tint, mut alpha) = (Rgb::WHITE, 1.0);
            *transform = match *part {
                Part::Rod => at(pose.hand, 0.018)
                    .with_rotation(Quat::from_rotation_z(pose.side * pose.lift))
                    .with_scale(Vec3::new(pose.side, 1.0, 1.0)),
                Part::Hand => {
                    tint = figure.tint;
                    at(pose.hand, 0.02)
                }
                Part::Line(piece) => {
                    let (from, to) = (pose.along_the_line(piece), pose.along_the_line(piece + 1));
                    at(from, 0.022).with_rotation(Quat::from_rotation_z(-(to - from).to_angle())).with_scale(Vec3::new(
                        from.distance(to) / PIECE_LENGTH,
                        1.0,
                        1.0,
                    ))
                }
                Part::Bobber => at(pose.bobber, 0.024).with_scale(Vec3::splat(BOBBER_SCALE)),
                Part::Ripple(ring) => {
                    let spread = (pose.stir * sway + (f32::from(ring) + 0.5) / f32::from(RIPPLES)).fract();
                    alpha = if pose.stir > 0.0 { 1.0 - spread * spread } else { 0.0 };
                    Transform::from_translation(place(perch.seat.bobber + Vec2::Y * 4.0, depth::ANGLERS - 0.1))
                        .with_scale(Vec3::splat(0.3 + spread * (0.6 + 0.2 * pose.stir)))
                }
                Part::Rays => {
                    (tint, alpha) = (content.theme.colors.button_hover, risen);
                    at(catch, -0.006).with_rotation(Quat::from_rotation_z(sway)).with_scale(Vec3::splat(0.26 * risen))
                }
                Part::Fish => {
                    if let Some(fish) = caught.filter(|fish| fish.sprite != picture.sprite) {
                        picture.sprite.clone_from(&fish.sprite);
                    }
                    alpha = (3.0 * risen - 0.5).clamp(0.0, 1.0);
                    at(catch, 0.026)
                        .with_rotation(Quat::from_rotation_z(0.15 * (9.0 * sway).sin()))
                        .with_scale(Vec3::splat(0.5 + 0.8 * risen))
                }
                Part::BiteMark => {
                    alpha = f32::from(matches!(line.phase, Phase::Bite(_)));
                    let size = if is_avatar { 1.15 } else { 0.7 } * (1.0 + 0.08 * (14.0 * sway).sin());
                    at(spot(slime.translation) + ALOFT.with_x(0.0), 0.026).with_scale(Vec3::splat(size))
                }
            };
            paint.set_if_neq(Lighting::Character.tinted(tint, alpha));
        }
    }
}

/// Only the player's own line rings for a bite, so that the sound always means "now".
pub(super) fn react(
    mut slimes: Query<(&NameTag, &Perch, &mut Figure, Has<Avatar>), With<Angler>>,
    anglers: Res<Anglers>,
    mut commands: Commands,
) {
    for (tag, perch, mut figure, is_avatar) in &mut slimes {
        let Some(line) = tag.pid.and_then(|pid| anglers.line(pid)) else { continue };
        let (face, splash_at, own_sound, others_sound) = match line.phase {
            Phase::Waiting => (Face::Calm, LANDING, Some("splash"), None),
            Phase::Bite(_) => (Face::Fierce, 0.0, Some("bite"), None),
            Phase::Reeling => (Face::Fierce, 0.0, None, None),
            Phase::Caught(_) => (Face::Joy, 0.0, Some("catch"), Some("splash")),
            Phase::Escaped => (Face::Sad, 0.0, Some("splash"), None),
        };
        figure.feel(face, 0.3);
        if is_avatar && matches!(line.phase, Phase::Waiting) && line.has_just_reached(RELEASE.into()) {
            commands.write_message(Cue("cast"));
        }
        if line.has_just_reached(splash_at.into()) {
            figure.squash(if face == Face::Sad { 0.25 } else { -0.15 });
            commands.trigger(Burst::in_room("splash", perch.seat.bobber));
            if let Some(sound) = if is_avatar { own_sound } else { others_sound } {
                commands.write_message(Cue(sound));
            }
        }
    }
}
