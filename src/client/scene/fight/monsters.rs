//! The monsters in sight: where each is, and its pose.

use std::f32::consts::PI;

use super::Vigour;
use crate::client::model::{GoTo, per_session};
use crate::client::prelude::*;
use crate::client::scene::picture::halo;
use crate::client::scene::{Avatar, Lighting, Mover, Paint, Picture, Shake, approach, depth, place};
use crate::client::session::SessionReset;
use crate::protocol::Sighting;
use crate::rules::catalog::Catalog;
use crate::rules::fight::{Build, MonsterId, Role};
use crate::rules::hero::Spell;
use crate::rules::movement::GROUND;

const APPEAR_SECONDS: f32 = 0.35;
/// A boss falls from this high, for this long.
const ENTRANCE: (f32, f32) = (560.0, 0.55);
const EXIT_SECONDS: f32 = 0.4;
const LUNGE_SECONDS: f32 = 0.3;
pub(super) const REEL_SECONDS: f32 = 0.28;
/// Steps a second, between its two walking pictures.
const PACE: f32 = 6.0;
/// A boss's bar and song start this near, even before the first blow.
const BOSS_PRESENCE: f32 = 620.0;
const POSES: [&str; 4] = ["_move", "_windup", "_hit", "_pop"];

pub(super) fn plugin(app: &mut App) {
    per_session::<BossFight>(app)
        .add_observer(appear)
        .add_observer(leave)
        .add_observer(enrage)
        .add_observer(|told: On<Told<reply::MonsterMoved>>, mut monsters: Query<&mut Monster>| {
            with_id(&mut monsters, told.id).into_iter().for_each(|mut monster| monster.seen.stride = told.stride);
        })
        .add_observer(forget_all::<GoTo>)
        .add_observer(forget_all::<SessionReset>)
        .add_observer(forget_all::<Told<reply::LoggedIn>>)
        .add_systems(Update, (live, find_boss).chain().in_set(ClientSystems::Decide))
        .add_systems(Update, pose.in_set(ClientSystems::Animate));
}

#[derive(Component)]
#[require(Transform, Visibility)]
pub(in crate::client) struct Monster {
    /// Kept up to date.
    pub seen: Sighting,
    /// Where it is drawn, which follows its stride smoothly.
    pub x: f32,
    /// Its health a moment ago.
    pub trail: f32,
    /// Whether the player's hero has taken it on.
    pub is_fought: bool,
    pub mark: Spell,
    pub age: f32,
    /// Seconds since it went, and whether it was beaten.
    pub gone: Option<(f32, bool)>,
    /// Seconds until each blow that it has announced, or since it, and how long the warning was.
    pub(super) blows: Vec<f32>,
    pub(super) warning: f32,
    /// Seconds left of reeling from a hit, of being dazed, and of a roar.
    pub(super) reel: f32,
    pub(super) daze: f32,
    roar: f32,
    faces_left: bool,
}

/// The bosses that the player faces, and the song of the first.
#[derive(Resource, Default, PartialEq)]
pub(in crate::client) struct BossFight {
    pub bosses: Vec<Entity>,
    pub song: Option<u8>,
}

#[derive(Component)]
enum Piece {
    Body,
    Shadow,
}

impl Monster {
    pub fn build<'a>(&self, catalog: &'a Catalog) -> &'a Build {
        catalog.fights.build(self.seen.role)
    }

    pub(super) fn hover(&self, catalog: &Catalog) -> f32 {
        catalog.monsters.get(&self.seen.foe.monster).map_or(0.0, |kind| kind.hover)
    }

    /// The middle of its back, where a stomp lands.
    pub fn top(&self, catalog: &Catalog) -> Vec2 {
        let build = self.build(catalog);
        Vec2::new(self.x, GROUND - build.height - self.hover(catalog) * build.scale)
    }

    /// The art pixels from `x` to its side.
    pub fn gap(&self, x: f32, catalog: &Catalog) -> f32 {
        (self.x - x).abs() - self.build(catalog).half_width
    }

    pub fn is_winding_up(&self) -> bool {
        self.blows.iter().any(|until| (0.0..=self.warning).contains(until))
    }

    fn pose(&self, seconds: f32) -> &'static str {
        let [step, windup, hit, pop] = POSES;
        match self.gone {
            Some((_, true)) => pop,
            _ if self.daze > 0.0 => pop,
            _ if self.reel > REEL_SECONDS / 2.0 => hit,
            _ if self.roar > 0.0 || self.is_winding_up() => windup,
            _ if self.reel > 0.0 => hit,
            _ if self.seen.stride.is_moving() && (seconds * PACE).rem_euclid(2.0) < 1.0 => step,
            _ => "",
        }
    }
}

pub(super) fn with_id<'a>(monsters: &'a mut Query<&mut Monster>, id: MonsterId) -> Option<Mut<'a, Monster>> {
    monsters.iter_mut().find(|monster| monster.seen.id == id && monster.gone.is_none())
}

fn forget_all<E: Event>(_: On<E>, monsters: Query<Entity, With<Monster>>, mut commands: Commands) {
    monsters.iter().for_each(|monster| commands.entity(monster).try_despawn());
}

fn appear(
    told: On<Told<reply::MonsterSeen>>,
    mut monsters: Query<&mut Monster>,
    (here, content): (Res<Here>, Res<ActiveContent>),
    mut commands: Commands,
) {
    let seen = told.monster.clone();
    if let Some(mut known) = with_id(&mut monsters, seen.id) {
        return known.seen = seen;
    }
    if !here.is_confirmed() {
        return;
    }
    let (x, role, kind) = (seen.stride.x, seen.role, content.monsters.get(&seen.foe.monster));
    if seen.is_new && !role.is_grand() {
        commands.trigger(Burst::in_room("dust", Vec2::new(x, GROUND)));
    }
    let (is_fought, mark, gone, blows, warning, reel, daze, roar) = default();
    let (trail, age) = (seen.health, if seen.is_new { 0.0 } else { ENTRANCE.1 });
    let monster =
        Monster { seen, x, trail, is_fought, mark, age, gone, blows, warning, reel, daze, roar, faces_left: true };
    let mut monster =
        commands.spawn((monster, DespawnOnExit(Screen::Playing), children![(Piece::Shadow, Picture::of("shadow"))]));
    let sprite = kind.map_or("icon_skull", |kind| &kind.sprite);
    // Kept drawn, so that no change of pose waits for its picture.
    for name in POSES.map(|pose| format!("{sprite}{pose}")).into_iter().filter(|name| content.sprite(name).is_some()) {
        monster.with_child((Picture::of(name).large(), Visibility::Hidden));
    }
    monster.with_children(|monster| {
        let mut body = monster.spawn((Piece::Body, Picture::of(sprite).large(), Transform::from_scale(Vec3::ZERO)));
        let build = content.fights.build(role);
        let size = Vec2::new(2.0 * build.half_width, build.height) / build.scale;
        body.with_child(halo(content.theme.colors.cream, size.y / 2.0, size));
        if role == Role::Crowned {
            let on_its_head =
                Transform::from_xyz(-2.0, build.height / build.scale + 2.0, 0.01).with_scale(Vec3::splat(0.8));
            body.with_child((Picture::of("crown").large(), Lighting::Character.plain(), on_its_head));
        }
    });
}

fn leave(
    told: On<Told<reply::MonsterGone>>,
    mut monsters: Query<&mut Monster>,
    content: Res<ActiveContent>,
    mut commands: Commands,
) {
    let Some(mut monster) = with_id(&mut monsters, told.id) else { return };
    monster.gone = Some((0.0, told.is_beaten));
    monster.blows.clear();
    if told.is_beaten {
        let middle = monster.top(&content).midpoint(Vec2::new(monster.x, GROUND));
        commands.trigger(Burst::in_room("defeat", middle));
        if monster.is_fought || monster.seen.is_quarry {
            commands.write_message(Cue("defeat"));
            if monster.seen.role.is_grand() {
                commands.trigger(Burst::in_room("confetti", middle));
                commands.trigger(Shake(7.0));
            }
        }
    }
}

fn enrage(
    told: On<Told<reply::MonsterEnraged>>,
    mut monsters: Query<&mut Monster>,
    content: Res<ActiveContent>,
    mut commands: Commands,
) {
    let Some(mut monster) = with_id(&mut monsters, told.id) else { return };
    (monster.seen.is_enraged, monster.roar) = (true, content.fights.roar_seconds as f32);
    commands.trigger(Burst::in_room("enrage", monster.top(&content)));
    if monster.is_fought {
        commands.write_message(Cue("roar"));
        commands.trigger(Shake(5.0));
    }
}

fn live(
    mut monsters: Query<(Entity, &mut Monster)>,
    heroes: Query<(&Mover, &Vigour)>,
    time: Res<Time>,
    mut commands: Commands,
) {
    let seconds = time.delta_secs();
    for (entity, monster) in &mut monsters {
        let monster = monster.into_inner();
        if let Some((since, _)) = &mut monster.gone {
            *since += seconds;
            if *since >= EXIT_SECONDS {
                commands.entity(entity).despawn();
            }
            continue;
        }
        if monster.seen.role.is_grand()
            && (monster.age..monster.age + seconds).contains(&ENTRANCE.1)
            && monster.seen.is_new
        {
            commands.trigger(Burst::in_room("stomp", Vec2::new(monster.x, GROUND)));
            commands.trigger(Shake(8.0));
            commands.write_message(Cue("roar"));
            monster.roar = 2.0 * LUNGE_SECONDS;
        }
        monster.age += seconds;
        monster.seen.stride.advance(seconds);
        monster.x = monster.x.lerp(monster.seen.stride.x, approach(&time, 0.12));
        monster.mark.wear_off(seconds.into());
        monster.blows.iter_mut().for_each(|until| *until -= seconds);
        monster.blows.retain(|until| *until > -LUNGE_SECONDS);
        [&mut monster.reel, &mut monster.daze, &mut monster.roar]
            .into_iter()
            .for_each(|left| *left = (*left - seconds).max(0.0));
        super::trail(&mut monster.trail, monster.seen.health, &time);
        let stride = monster.seen.stride;
        let foe =
            heroes.iter().find(|(_, vigour)| vigour.target == Some(monster.seen.id)).map(|(mover, _)| mover.feet().x);
        // It does not turn for a slime that is bouncing on its head, nor in the middle of an attack.
        let facing = if stride.is_moving() { Some(stride.to) } else { foe.filter(|x| (x - monster.x).abs() > 40.0) };
        if let Some(x) = facing.filter(|_| stride.is_moving() || monster.blows.is_empty()) {
            monster.faces_left = x < monster.x;
        }
    }
}

fn find_boss(
    monsters: Query<(Entity, &Monster)>,
    avatar: Option<Single<&Mover, With<Avatar>>>,
    content: Res<ActiveContent>,
    mut fight: ResMut<BossFight>,
) {
    let is_near = |it: &Monster| avatar.as_ref().is_some_and(|mover| (mover.feet().x - it.x).abs() <= BOSS_PRESENCE);
    let mut bosses: Vec<_> = (monsters.iter())
        .filter(|(_, it)| it.seen.role.is_grand() && (it.is_fought || (it.seen.is_quarry && is_near(it))))
        .collect();
    bosses.sort_by_key(|(_, it)| it.seen.id);
    let song = bosses.first().and_then(|(_, it)| {
        let own = content.monsters.get(&it.seen.foe.monster).and_then(|kind| kind.song);
        own.or(it.build(&content).song)
    });
    fight.set_if_neq(BossFight { bosses: bosses.into_iter().map(|(entity, _)| entity).collect(), song });
}

fn pose(
    mut monsters: Query<(&Monster, &mut Transform), Without<Piece>>,
    mut pieces: Query<(&Piece, &ChildOf, &mut Transform, &mut Picture, &mut Paint)>,
    (content, settings, time): (Res<ActiveContent>, Res<Settings>, Res<Time>),
) {
    for (piece, parent, mut transform, mut picture, mut paint) in &mut pieces {
        let Ok((monster, mut root)) = monsters.get_mut(parent.0) else { continue };
        let (build, id) = (monster.build(&content), monster.seen.id);
        // Only a named boss is large enough to be seen behind the others.
        let layer = match monster.seen.role {
            Role::Boss | Role::Giant => 0.0,
            Role::Ordinary | Role::Helper => 0.3,
            Role::Crowned => 0.6,
        } + (id % 15) as f32 * 0.02;
        root.translation = place(Vec2::new(monster.x, GROUND), depth::MONSTERS + layer);
        let (gone, is_beaten) =
            monster.gone.map_or((0.0, false), |(since, is_beaten)| (since / EXIT_SECONDS, is_beaten));
        let grown = if monster.seen.role.is_grand() { 1.0 } else { (monster.age / APPEAR_SECONDS).min(1.0) };
        if let Piece::Shadow = piece {
            let size = grown * (1.0 - gone);
            *transform =
                Transform::from_xyz(0.0, 0.0, -0.01).with_scale(Vec3::new(build.half_width / 42.0, 0.8, 1.0) * size);
            continue;
        }
        let seconds = time.elapsed_secs_wrapped() + id as f32 % 7.0;
        if let Some(kind) = content.monsters.get(&monster.seen.foe.monster) {
            let posed = format!("{}{}", kind.sprite, monster.pose(seconds));
            let sprite = if content.sprite(&posed).is_some() { posed } else { kind.sprite.clone() };
            picture.reborrow().map_unchanged(|it| &mut it.sprite).set_if_neq(sprite);
        }
        let (side, lively) =
            (if monster.faces_left { 1.0 } else { -1.0 }, f32::from(u8::from(!settings.reduced_motion)));
        let next = monster.blows.iter().copied().reduce(f32::min);
        let wound = next.filter(|until| *until >= 0.0).map_or(0.0, |until| (1.0 - until / monster.warning).max(0.0));
        let lunge = next.filter(|until| *until < 0.0).map_or(0.0, |since| (1.0 + since / LUNGE_SECONDS).powi(2));
        let reel = (monster.reel / REEL_SECONDS).powi(2);
        let hop = if monster.seen.stride.is_moving() { 7.0 * (seconds * PACE * PI / 2.0).sin().abs() } else { 0.0 };
        let fall = if monster.seen.role.is_grand() { 1.0 - (monster.age / ENTRANCE.1).min(1.0).powi(2) } else { 0.0 };
        let tremble = lively * (wound + monster.roar.min(1.0)) * 2.5 * (seconds * 55.0).sin();
        let lift = monster.hover(&content) * build.scale + hop + lively * ENTRANCE.0 * fall;
        let swell = if is_beaten { 1.0 + 0.35 * gone } else { 1.0 - gone };
        let squash = 0.03 * (4.0 * seconds).sin() + 0.1 * wound - 0.12 * lunge + 0.26 * reel;
        transform.translation = Vec3::new(side * (14.0 * wound - 42.0 * lunge) + tremble, lift, 0.0);
        transform.rotation = Quat::from_rotation_z(side * (0.16 * lunge - 0.14 * wound));
        transform.scale =
            Vec3::new(side * (1.0 + squash), 1.0 - squash, 1.0) * Vec2::splat(build.scale * grown * swell).extend(1.0);
        let (flash, calm) = (1.0 + 1.4 * lively * reel, if monster.seen.is_enraged { 0.82 } else { 1.0 });
        let color = Srgba::new(flash, flash * calm, flash * calm, (1.0 - gone.powi(3)) * (1.0 - (1.0 - lively) * fall));
        paint.set_if_neq(Paint { color, ..Lighting::Character.plain() });
    }
}
