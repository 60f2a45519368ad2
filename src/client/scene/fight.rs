//! Acts out the server's fights. The monster comes to the slime, wherever that has hopped off to.

use super::{
    Avatar, Bounds, Face, Figure, Lighting, Mover, Paint, Picture, RoomBuilt, Shake, approach, depth, place, spot,
};
use crate::client::effects::Floater;
use crate::client::model::per_session;
use crate::client::prelude::*;
use crate::protocol::FightResult;
use crate::rules::catalog::Tier;
use crate::rules::hero::{Blow, Fight};
use crate::rules::ids::Slot;
use crate::rules::movement::GROUND;

/// How large the two sides of a fight are drawn.
const FIGHT_SCALE: f32 = 1.75;
/// The slime stays in its fighting stance this long after a fight, so it does not shrink between two.
const STANCE_SECONDS: f32 = 4.0;
const ENTRANCE_DISTANCE: f32 = 420.0;
const EXIT_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    per_session::<Arena>(app)
        .add_observer(begin)
        .add_observer(strike)
        .add_observer(end)
        .add_observer(|built: On<RoomBuilt>, mut arena: ResMut<Arena>| {
            if built.is_arrival {
                *arena = Arena::default();
            }
        })
        .add_systems(Update, take_stance.in_set(ClientSystems::Arrange))
        .add_systems(Update, move_opponents.in_set(ClientSystems::Animate));
}

#[derive(Resource, Default)]
pub(in crate::client) struct Arena {
    pub fight: Option<Fight>,
    /// Each side's share of its health a moment ago, hero first, to show the last hit trailing.
    pub trails: [f32; 2],
    stance: f32,
}

impl Arena {
    /// True in a fight, and in the breather between two.
    pub fn is_hot(&self) -> bool {
        self.stance > 0.0
    }
}

#[derive(Component)]
pub(in crate::client) struct Opponent {
    size: f32,
    hover: f32,
    /// How far from the slime it stands.
    distance: f32,
    x: f32,
    /// Above 0 it is lunging at the slime; below, reeling.
    jolt: f32,
    /// Seconds since its fight ended.
    pub leaving: Option<f32>,
}

impl Opponent {
    /// The y on which its health plate stands: over its head, and no lower than the slime's.
    pub fn overhead(&self, bounds: Option<&Bounds>) -> f32 {
        let height = (self.hover - bounds.map_or(-68.0, |bounds| bounds.min.y)) * self.size + 10.0;
        GROUND - height.max(130.0)
    }
}

fn begin(
    started: On<Told<reply::DuelStarted>>,
    (avatar, mut earlier): (Single<(&Mover, &Figure), With<Avatar>>, Query<&mut Opponent>),
    (here, content, mut arena): (Res<Here>, Res<ActiveContent>, ResMut<Arena>),
    mut commands: Commands,
) {
    let (foe, (mover, figure)) = (&started.duel.foe, *avatar);
    if !here.is_confirmed() {
        return;
    }
    earlier.iter_mut().for_each(|mut opponent| opponent.leaving = opponent.leaving.or(Some(0.0)));
    (arena.fight, arena.trails) = (Some(started.duel.clone()), [1.0; 2]);
    let Some(monster) = content.monsters.get(&foe.monster) else { return };
    let (size, distance) = match foe.tier {
        Tier::Ordinary => (FIGHT_SCALE, 175.0),
        Tier::AreaBoss | Tier::Elite => (2.4, 195.0),
        Tier::ZoneBoss | Tier::DungeonBoss => (1.4, 250.0),
    };
    let x = mover.feet().x + if figure.faces_left { -ENTRANCE_DISTANCE } else { ENTRANCE_DISTANCE };
    let body = (Picture::of(&monster.sprite).large(), Lighting::Character.plain(), Transform::from_scale(Vec3::ZERO));
    let shadow = (
        Picture::of("shadow"),
        Transform::from_xyz(0.0, -monster.hover, -0.1).with_scale(Vec3::new(distance / 170.0 / size, 0.6, 1.0)),
    );
    commands.spawn((
        Opponent { size, hover: monster.hover, distance, x, jolt: 0.0, leaving: None },
        body,
        children![shadow],
    ));
}

fn strike(
    struck: On<Told<reply::Struck>>,
    avatar: Single<(&Mover, &mut Figure), With<Avatar>>,
    mut opponents: Query<(&mut Opponent, &Transform, Option<&Bounds>)>,
    (mut arena, locale): (ResMut<Arena>, Res<Locale>),
    mut commands: Commands,
) {
    let Some(fight) = &mut arena.fight else { return };
    fight.apply(struck.blow);
    let Some((mut opponent, transform, bounds)) =
        opponents.iter_mut().find(|(opponent, ..)| opponent.leaving.is_none())
    else {
        return;
    };
    let ((mover, mut figure), colors) = (avatar.into_inner(), locale.content.theme.colors);
    let target = spot(transform.translation) - Vec2::Y * 55.0;
    match struck.blow {
        Blow::Dealt { damage, crit, twice } => {
            figure.swing();
            opponent.jolt = -1.0;
            let text = if damage == 0 {
                locale.get("fight-immune")
            } else {
                locale.short(damage as f64) + if twice { " ×2" } else { "" }
            };
            let above_plate = target.with_y(opponent.overhead(bounds) - 85.0);
            commands.spawn(Floater {
                crit,
                ..Floater::new(text, above_plate, if crit { colors.level_max } else { colors.white })
            });
            commands.trigger(Burst::in_room("slash", target.lerp(mover.feet().with_y(target.y), 0.25)));
            commands.trigger(Burst::in_room("hit", target));
            commands.write_message(Cue(if crit { "crit" } else { "hit" }));
        }
        Blow::Taken { damage, .. } => {
            figure.squash(0.18);
            opponent.jolt = 1.0;
            commands.spawn(Floater::new(
                format!("-{}", locale.short(damage as f64)),
                mover.feet() - Vec2::Y * 195.0,
                colors.foe,
            ));
            commands.write_message(Cue("hurt"));
        }
    }
}

fn end(
    ended: On<Told<reply::DuelEnded>>,
    avatar: Single<(&Mover, &mut Figure), With<Avatar>>,
    opponents: Query<(&Opponent, &Transform)>,
    (mut arena, locale): (ResMut<Arena>, Res<Locale>),
    mut commands: Commands,
) {
    let Some(fight) = arena.fight.take() else { return };
    let (mover, mut figure) = avatar.into_inner();
    let at = opponents
        .iter()
        .find(|(opponent, _)| opponent.leaving.is_none())
        .map_or(mover.feet(), |(_, it)| spot(it.translation));
    match ended.result {
        FightResult::Won { xp, points } => {
            figure.feel(Face::Joy, 1.0);
            ["defeat", "bounty"]
                .into_iter()
                .for_each(|name| commands.trigger(Burst::in_room(name, at - Vec2::Y * 45.0)));
            commands.spawn(Floater::new(
                say!(locale, "fight-xp", amount = locale.short(xp as f64)),
                at - Vec2::Y * 120.0,
                locale.content.theme.colors.mint,
            ));
            commands.spawn(Floater::new(
                format!("+{}", locale.number(points)),
                at - Vec2::Y * 85.0,
                locale.content.theme.colors.button,
            ));
            commands.write_message(Cue("defeat"));
            commands.trigger(Shake(if fight.foe.tier == Tier::Ordinary { 0.0 } else { 6.0 }));
        }
        FightResult::Lost => {
            figure.feel(Face::Sad, 2.0);
            let advice = locale.get(if fight.foe.immune { "fight-lost-immune" } else { "fight-lost-advice" });
            commands.trigger(Toast::new("icon_skull", locale.get("fight-lost"), advice));
        }
        FightResult::Abandoned => arena.stance = 0.0,
    }
}

fn take_stance(
    avatar: Single<(&Mover, &mut Figure), With<Avatar>>,
    opponents: Query<&Opponent>,
    (mine, content, time): (Res<Adventure>, Res<ActiveContent>, Res<Time>),
    mut arena: ResMut<Arena>,
) {
    let (mover, mut figure) = avatar.into_inner();
    arena.stance = if arena.fight.is_some() { STANCE_SECONDS } else { arena.stance - time.delta_secs() };
    let is_planted = arena.is_hot() && mover.feet().y == GROUND && mover.body.vx == 0.0;
    let sword = if mine.hero.stormbreaker {
        Some(&content.haven.stormbreaker.sprite)
    } else {
        content.gear.slots.get(&Slot::Weapon).map(|slot| &slot.sprite)
    };
    figure.weapon = sword.filter(|_| arena.is_hot()).cloned();
    figure.stature = if is_planted { FIGHT_SCALE } else { 1.0 };
    if let Some(opponent) = opponents.iter().find(|opponent| opponent.leaving.is_none() && is_planted) {
        figure.faces_left = opponent.x < mover.feet().x;
    }
    if let Some(fight) = arena.fight.clone() {
        let shares = [
            fight.hero_health as f32 / fight.hero_full_health as f32,
            fight.foe_health as f32 / fight.foe.health as f32,
        ];
        arena.trails.iter_mut().zip(shares).for_each(|(trail, share)| *trail = trail.lerp(share, approach(&time, 1.2)));
    }
}

fn move_opponents(
    mut opponents: Query<(Entity, &mut Opponent, &mut Transform, &mut Paint)>,
    avatar: Option<Single<&Mover, With<Avatar>>>,
    (arena, here, content, time): (Res<Arena>, Res<Here>, Res<ActiveContent>, Res<Time>),
    mut commands: Commands,
) {
    for (entity, mut opponent, mut transform, mut paint) in &mut opponents {
        let leaving =
            opponent.leaving.or(arena.fight.is_none().then_some(0.0)).map(|seconds| seconds + time.delta_secs());
        let Some(hero) = avatar.as_ref().filter(|_| leaving < Some(EXIT_SECONDS)).map(|mover| mover.feet().x) else {
            commands.entity(entity).despawn();
            continue;
        };
        let side = (opponent.x - hero).signum();
        let has_room = (60.0..here.map(&content).width - 60.0).contains(&(hero + side * opponent.distance));
        let post = hero + opponent.distance * if has_room { side } else { -side };
        opponent.x = opponent.x.lerp(post, approach(&time, 0.9));
        opponent.jolt *= 1.0 - approach(&time, 0.25);
        opponent.leaving = leaving;
        let seconds = time.elapsed_secs_wrapped();
        let bounce = ((post - opponent.x).abs() / 8.0).min(12.0) * (9.0 * seconds).sin().abs();
        let (gone, breath) = (leaving.map_or(0.0, |seconds| seconds / EXIT_SECONDS), 0.03 * (4.0 * seconds).sin());
        let knock = -side * opponent.jolt * if opponent.jolt > 0.0 { 55.0 } else { 10.0 };
        transform.translation =
            place(Vec2::new(opponent.x + knock, GROUND - opponent.hover * opponent.size - bounce), depth::FOE);
        transform.scale = Vec3::new(
            side * opponent.size * (1.0 + breath + 0.5 * gone),
            opponent.size * (1.0 - breath - 0.9 * gone),
            1.0,
        );
        let flash = 1.0 + (-opponent.jolt - 0.4).max(0.0) * 2.0;
        paint.color = Srgba::new(flash, flash, flash, 1.0 - gone * gone);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_hangs_over_a_monster_rises_with_its_height() {
        let opponent = Opponent { size: 1.5, hover: 0.0, distance: 0.0, x: 0.0, jolt: 0.0, leaving: None };
        let over = |height: f32| GROUND - opponent.overhead(Some(&Bounds(Rect::new(-40.0, -height, 40.0, 0.0))));
        assert_eq!([over(40.0), over(150.0)], [130.0, 235.0]);
    }
}
