//! What a hit on a monster looks and sounds like: a squash, a flash, a number, and perhaps something thrown.

use super::Monster;
use super::heroes::Heroes;
use super::monsters::{REEL_SECONDS, with_id};
use crate::client::effects::Floater;
use crate::client::prelude::*;
use crate::client::scene::{InRoom, Lighting, Picture, Shake, depth, place};
use crate::protocol::{Hit, HitKind};
use crate::rules::fight::MonsterId;

const SHOT_SECONDS: f32 = 0.12;
/// Numbers take turns among these places over a monster, so that quick ones do not cover each other.
const NUMBER_PLACES: [Vec2; 3] = [Vec2::new(-62.0, -34.0), Vec2::new(62.0, -46.0), Vec2::new(-48.0, -78.0)];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(hear).add_observer(land).add_systems(Update, fly.in_set(ClientSystems::Animate));
}

/// A hit is to be shown now.
#[derive(Event)]
pub(super) struct Impact {
    pub id: MonsterId,
    pub hit: Hit,
}

#[derive(Component)]
#[require(InRoom)]
struct Shot {
    from: Vec2,
    to: Vec2,
    /// From 0 to 1.
    flown: f32,
}

fn hear(told: On<Told<reply::MonsterHit>>, mut monsters: Query<&mut Monster>, me: Res<Me>, mut commands: Commands) {
    let Some(mut monster) = with_id(&mut monsters, told.id) else { return };
    monster.seen.foe.immune &= told.hit.damage == 0;
    let was_pressed = matches!(told.hit.kind, HitKind::Stomp { .. } | HitKind::Skill { by_itself: false, .. });
    if was_pressed && told.hit.by == me.pid {
        monster.seen.health = told.hit.health;
    } else {
        commands.trigger(Impact { id: told.id, hit: told.hit });
    }
}

fn land(
    impact: On<Impact>,
    (mut monsters, mut heroes): (Query<&mut Monster>, Heroes),
    (me, locale): (Res<Me>, Res<Locale>),
    mut numbers_shown: Local<usize>,
    mut commands: Commands,
) {
    let Some(mut monster) = with_id(&mut monsters, impact.id) else { return };
    let (Hit { by, kind, damage, health }, content) = (impact.hit, &locale.content);
    let (is_mine, top, colors) = (by == me.pid, monster.top(content), content.theme.colors);
    let middle = top + Vec2::Y * monster.build(content).height / 2.0;
    (monster.seen.health, monster.reel) = (health, REEL_SECONDS);
    monster.is_fought |= is_mine && monster.seen.role.is_grand();
    if let Some((mut mover, mut figure, vigour)) = heroes.get(by) {
        let hand = mover.feet() - Vec2::Y * 30.0;
        let shot = vigour.calling.as_ref().and_then(|id| content.callings.get(id)?.shot.as_ref());
        match (kind, shot) {
            (HitKind::Stomp { .. }, _) => {
                figure.squash(0.35);
                mover.body.bounce(&content.fights.stomp);
                commands.trigger(Burst::in_room("stomp", mover.feet()));
            }
            (HitKind::Reflected, _) => {}
            (_, Some(shot)) => {
                figure.swing();
                let picture = (Picture::of(shot).large(), Lighting::Character.plain());
                commands.spawn((
                    Shot { from: hand, to: middle, flown: 0.0 },
                    picture,
                    Transform::from_translation(place(hand, depth::HAZARDS)),
                ));
                is_mine.then(|| commands.write_message(Cue("shoot")));
            }
            (_, None) => {
                figure.swing();
                commands.trigger(Burst::in_room("slash", middle.lerp(hand, 0.4)));
            }
        }
        if let HitKind::Skill { dazes, .. } = kind {
            monster.mark.renew(vigour.mark);
            if dazes {
                (monster.daze, monster.blows) = (vigour.daze, Vec::new());
            }
        }
    }
    commands.trigger(Burst::in_room("hit", middle));
    let (crit, twice) = if let HitKind::Blow { crit, twice } = kind { (crit && is_mine, twice) } else { default() };
    let text = if damage == 0 {
        locale.get("fight-immune")
    } else {
        locale.short(damage as f64) + if twice { " ×2" } else { "" }
    };
    let color = match kind {
        _ if !is_mine => colors.night_muted,
        HitKind::Blow { crit: false, .. } | HitKind::Reflected => colors.white,
        _ => colors.level_max,
    };
    *numbers_shown += 1;
    let at = top + NUMBER_PLACES[*numbers_shown % NUMBER_PLACES.len()];
    commands.spawn(Floater { crit, is_small: !is_mine, ..Floater::new(text, at, color) });
    if is_mine {
        commands.write_message(Cue(match kind {
            HitKind::Stomp { combo: ..=1 } => "stomp",
            HitKind::Stomp { combo: 2..=3 } => "stomp_2",
            HitKind::Stomp { .. } => "stomp_3",
            HitKind::Skill { .. } => "skill_strike",
            _ if crit => "crit",
            _ => "hit",
        }));
        matches!(kind, HitKind::Skill { by_itself: false, .. }).then(|| commands.trigger(Shake(3.0)));
    }
}

fn fly(mut shots: Query<(Entity, &mut Shot, &mut Transform)>, time: Res<Time>, mut commands: Commands) {
    for (entity, mut shot, mut transform) in &mut shots {
        if shot.flown >= 1.0 {
            commands.entity(entity).despawn();
        }
        shot.flown = (shot.flown + time.delta_secs() / SHOT_SECONDS).min(1.0);
        transform.translation = place(shot.from.lerp(shot.to, shot.flown), depth::HAZARDS);
    }
}
