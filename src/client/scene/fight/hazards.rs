//! Announced attacks: the marks that warn of them, the things that roll, fly and fall, and the player's dodges.

use super::monsters::with_id;
use super::{Hands, Monster, Vigour};
use crate::client::effects::Floater;
use crate::client::prelude::*;
use crate::client::scene::{Avatar, InRoom, Lighting, Mover, Paint, Picture, Shake, depth, place};
use crate::client::settings::Lesson;
use crate::rules::catalog::Rgb;
use crate::rules::fight::{Danger, Hazard, MonsterId, Posture};
use crate::rules::movement::GROUND;

const CHEVRON_SPACING: f32 = 64.0;
const SPOT_WIDTH: f32 = 120.0;
/// Where a sweep flies, above the ground: at a standing slime's head.
const HEAD_HEIGHT: f32 = 56.0;
/// A thing falls from this high, in this many seconds.
const DROP: (f32, f32) = (620.0, 0.45);
const LINGER_SECONDS: f32 = 0.15;
/// How strongly an attack shows to a player that it cannot hurt.
const BYSTANDER_OPACITY: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Threat>()
        .add_observer(announce)
        .add_systems(Update, (advance, watch).chain().in_set(ClientSystems::Decide))
        .add_systems(Update, show.in_set(ClientSystems::Animate));
}

/// The next thing that will hit the player where it stands.
#[derive(Resource, Default)]
pub(in crate::client) struct Threat(pub Option<Coming>);

pub(in crate::client) struct Coming {
    pub answer: Lesson,
    /// How much of its warning is left, from 1 down to 0.
    pub left: f32,
}

#[derive(Component)]
#[require(InRoom, Transform, Visibility)]
struct Peril {
    monster: MonsterId,
    hazard: Hazard,
    /// Seconds since it was announced, and for which it is marked before it starts.
    elapsed: f32,
    warning: f32,
    can_hurt: bool,
    /// Whether the player has stood in its way, and has yet to be passed by it.
    is_awaited: bool,
}

#[derive(Component)]
enum Piece {
    /// Warns of the place `x`.
    Mark {
        x: f32,
    },
    Missile,
}

fn answer(danger: Danger) -> (Lesson, Cue) {
    match danger {
        Danger::Bump | Danger::Wave | Danger::Charge => (Lesson::Hop, Cue("warn_hop")),
        Danger::Sweep => (Lesson::Duck, Cue("warn_duck")),
        Danger::Fall => (Lesson::StepAside, Cue("warn_aside")),
    }
}

fn announce(told: On<Told<reply::MonsterAttacks>>, mut monsters: Query<&mut Monster>, mut commands: Commands) {
    let Some(mut monster) = with_id(&mut monsters, told.id) else { return };
    (monster.seen.stride.x, monster.seen.stride.to, monster.warning) = (told.x, told.x, told.warning);
    monster.blows = told.hazards.iter().map(|hazard| hazard.at).chain([told.warning]).collect();
    for hazard in &told.hazards {
        let (span, middle) = (hazard.to - hazard.from, hazard.from.midpoint(hazard.to));
        let peril = Peril {
            monster: told.id,
            hazard: hazard.clone(),
            elapsed: 0.0,
            warning: told.warning,
            can_hurt: false,
            is_awaited: false,
        };
        let mut peril = commands.spawn(peril);
        let mut add = |piece: Piece, sprite: &str, at: Vec3, scale: Vec2| {
            let transform = Transform::from_translation(at).with_scale(scale.extend(1.0));
            peril.with_child((piece, Picture::of(sprite).large(), Lighting::Unlit.tinted(Rgb::WHITE, 0.0), transform));
        };
        let facing = Vec2::new(-span.signum(), 1.0);
        if let Some(sprite) = &hazard.sprite {
            let scale = if hazard.danger == Danger::Fall { Vec2::splat((span / 90.0).clamp(0.8, 1.6)) } else { facing };
            add(Piece::Missile, sprite, Vec3::Z * depth::HAZARDS, scale);
        }
        if hazard.danger == Danger::Fall {
            let at = place(Vec2::new(middle, GROUND), depth::MARKS);
            add(Piece::Mark { x: middle }, "warn_spot", at, Vec2::new(span / SPOT_WIDTH, 1.0));
            continue;
        }
        let y = if hazard.danger == Danger::Sweep { GROUND - HEAD_HEIGHT } else { GROUND + 2.0 };
        for step in 1..=(span.abs() / CHEVRON_SPACING) as u16 {
            let x = hazard.from + CHEVRON_SPACING.copysign(span) * f32::from(step);
            add(Piece::Mark { x }, "warn_chevron", place(Vec2::new(x, y), depth::MARKS), facing);
        }
    }
}

fn advance(
    mut perils: Query<(Entity, &mut Peril)>,
    monsters: Query<&Monster>,
    time: Res<Time>,
    mut commands: Commands,
) {
    for (entity, mut peril) in &mut perils {
        let monster = monsters.iter().find(|it| it.seen.id == peril.monster && it.gone.is_none() && it.daze == 0.0);
        let Some(monster) = monster.filter(|_| peril.elapsed <= peril.hazard.ends() + LINGER_SECONDS) else {
            commands.entity(entity).try_despawn();
            continue;
        };
        let frame = peril.elapsed..peril.elapsed + time.delta_secs();
        (peril.elapsed, peril.can_hurt) = (frame.end, monster.is_fought);
        let Hazard { danger, from, to, at, .. } = peril.hazard;
        if peril.can_hurt && frame.contains(&(at - peril.warning).max(0.0)) {
            commands.write_message(answer(danger).1);
        }
        if frame.contains(&at) && matches!(danger, Danger::Fall | Danger::Wave) {
            let x = if danger == Danger::Fall { from.midpoint(to) } else { from };
            commands.trigger(Burst::in_room("crash", Vec2::new(x, GROUND - 10.0)));
            if peril.can_hurt && monster.seen.role.is_grand() {
                commands.write_message(Cue("crash"));
                commands.trigger(Shake(3.0));
            }
        }
    }
}

/// Finds what is coming for the player, and cheers a dodge as it happens. The server has the last word on damage.
fn watch(
    mut perils: Query<&mut Peril>,
    avatar: Single<(&Mover, &Vigour), With<Avatar>>,
    (hands, locale): (Res<Hands>, Res<Locale>),
    (mut threat, mut settings): (ResMut<Threat>, ResMut<Settings>),
    mut commands: Commands,
) {
    let ((mover, vigour), mut soonest, mut dodged) = (*avatar, None::<(f32, Coming)>, None);
    let slime = Posture::of(&mover.body, mover.keys.down);
    for mut peril in perils.iter_mut().filter(|peril| peril.can_hurt && !vigour.is_popped()) {
        let (arrival, lesson) = (peril.hazard.reaches(slime.x), answer(peril.hazard.danger).0);
        let until = arrival.unwrap_or(peril.hazard.at) - peril.elapsed;
        if until > 0.0 && arrival.is_some() && peril.elapsed >= peril.hazard.at - peril.warning {
            peril.is_awaited = true;
            if soonest.as_ref().is_none_or(|(other, _)| until < *other) {
                soonest = Some((until, Coming { answer: lesson, left: (until / peril.warning).min(1.0) }));
            }
        } else if until <= 0.0 && std::mem::take(&mut peril.is_awaited) && peril.hazard.misses(slime) {
            // Running past a monster leaves one of its waves for the other, which is no dodge.
            dodged = dodged.or((arrival.is_some() || peril.hazard.speed.is_none()).then_some(lesson));
        }
    }
    threat.0 = soonest.map(|(_, coming)| coming);
    if let Some(lesson) = dodged.filter(|_| hands.are_on) {
        commands.spawn(Floater::new(
            locale.get("fight-dodged"),
            mover.feet() - Vec2::Y * 95.0,
            locale.content.theme.colors.mint,
        ));
        commands.trigger(Burst::in_room("dodge", mover.feet() - Vec2::Y * 20.0));
        commands.write_message(Cue("dodge"));
        Settings::practise(&mut settings, lesson);
    }
}

fn show(
    perils: Query<&Peril>,
    mut pieces: Query<(&Piece, &ChildOf, &mut Transform, &mut Paint)>,
    settings: Res<Settings>,
) {
    for (piece, parent, mut transform, mut paint) in &mut pieces {
        let Ok(Peril { hazard, elapsed, warning, can_hurt, .. }) = perils.get(parent.0) else { continue };
        let until = hazard.at - elapsed;
        let alpha = match *piece {
            Piece::Mark { x } if until <= *warning && hazard.reaches(x).is_some_and(|at| at > *elapsed) => {
                let ripple =
                    if settings.reduced_motion { 1.0 } else { (12.0 * elapsed - (x - hazard.from).abs() / 60.0).sin() };
                (0.8 + 0.2 * ripple) * ((warning - until) / 0.12).min(1.0)
            }
            Piece::Mark { .. } => 0.0,
            Piece::Missile => {
                let run = (-until * hazard.speed.unwrap_or(0.0)).clamp(0.0, (hazard.to - hazard.from).abs());
                let x = hazard.from + run.copysign(hazard.to - hazard.from);
                let (at, lead) = match hazard.danger {
                    Danger::Fall => {
                        let height = DROP.0 * (1.0 - (1.0 - (until / DROP.1).clamp(0.0, 1.0)).powi(2));
                        (Vec2::new(hazard.from.midpoint(hazard.to), GROUND - height), DROP.1)
                    }
                    Danger::Sweep => (Vec2::new(x, GROUND - HEAD_HEIGHT), 0.0),
                    _ => (Vec2::new(x, GROUND + 3.0), 0.0),
                };
                transform.translation = place(at, depth::HAZARDS);
                if until <= lead { 1.0 - (elapsed - hazard.ends()).max(0.0) / LINGER_SECONDS } else { 0.0 }
            }
        };
        let color = Srgba::WHITE.with_alpha(alpha.max(0.0) * if *can_hurt { 1.0 } else { BYSTANDER_OPACITY });
        paint.set_if_neq(Paint { color, ..*paint });
    }
}
