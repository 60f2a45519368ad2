//! How each slime fares in its fights, the player's and its friends' alike: weapon, health, spells, popping.

use bevy::ecs::system::SystemParam;

use super::Monster;
use crate::client::effects::Floater;
use crate::client::prelude::*;
use crate::client::scene::{Angler, Avatar, Face, Figure, Lighting, Mover, NameTag, Picture, Shake};
use crate::protocol::FightResult;
use crate::rules::fight::MonsterId;
use crate::rules::hero::{Skill, Spell};
use crate::rules::ids::{Pid, Slot};

/// How large a slime is drawn while it is armed.
const FIGHT_SCALE: f32 = 1.3;
/// A friend stays armed this long after a fight, so that it does not shrink between two.
const STANCE_SECONDS: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Figure, Vigour>()
        .add_observer(fare)
        .add_observer(use_skill)
        .add_observer(console)
        .add_observer(|_: On<Told<reply::LoggedIn>>, mut heroes: Query<&mut Vigour>| {
            heroes.iter_mut().for_each(|mut vigour| *vigour = default());
        })
        .add_systems(Update, (take_stance, shelter).in_set(ClientSystems::Arrange));
}

#[derive(Component, Default)]
pub(in crate::client) struct Vigour {
    /// The share of its health that it has lost.
    wounds: f32,
    /// The share that it had a moment ago.
    pub trail: f32,
    healing: f32,
    pub target: Option<MonsterId>,
    pub(super) calling: Option<String>,
    has_stormbreaker: bool,
    guard: Spell,
    pub cheer: Spell,
    /// What its latest skill leaves on the monsters that it hits.
    pub(super) mark: Option<Spell>,
    pub(super) daze: f32,
    /// Seconds for which it stays armed.
    stance: f32,
}

/// The shield over a guarded slime.
#[derive(Component)]
struct Dome(Entity);

impl Vigour {
    pub fn health(&self) -> f32 {
        1.0 - self.wounds
    }

    pub fn is_popped(&self) -> bool {
        self.wounds >= 1.0
    }

    pub fn is_armed(&self) -> bool {
        self.stance > 0.0
    }
}

#[derive(SystemParam)]
pub(super) struct Heroes<'w, 's>(
    Query<'w, 's, (&'static NameTag, &'static mut Mover, &'static mut Figure, &'static mut Vigour)>,
);

impl Heroes<'_, '_> {
    pub fn get(&mut self, pid: Pid) -> Option<(Mut<'_, Mover>, Mut<'_, Figure>, Mut<'_, Vigour>)> {
        self.0
            .iter_mut()
            .find(|(tag, ..)| tag.pid == Some(pid))
            .map(|(_, mover, figure, vigour)| (mover, figure, vigour))
    }

    /// Shows a slime using a skill, and puts its spells on those that it aids.
    pub fn perform(&mut self, pid: Pid, skill: &Skill, aided: &[Pid], commands: &mut Commands) {
        if let Some((_, mut figure, mut vigour)) = self.get(pid) {
            figure.swing();
            figure.squash(-0.2);
            (vigour.mark, vigour.daze, vigour.stance) = (skill.mark, skill.daze as f32, STANCE_SECONDS);
        }
        for friend in aided {
            let Some((mover, _, mut vigour)) = self.get(*friend) else { continue };
            vigour.guard.renew(skill.guard);
            vigour.cheer.renew(skill.cheer);
            commands.trigger(Burst::in_room(&skill.particles, mover.feet() - Vec2::Y * 30.0));
        }
    }
}

fn fare(
    told: On<Told<reply::HeroFared>>,
    (mut heroes, mut monsters): (Heroes, Query<&mut Monster>),
    (me, locale): (Res<Me>, Res<Locale>),
    mut commands: Commands,
) {
    let Some((mover, mut figure, mut vigour)) = heroes.get(told.pid) else { return };
    let (vitals, was_popped, is_me) = (&told.vitals, vigour.is_popped(), told.pid == me.pid);
    (vigour.wounds, vigour.healing, vigour.target) = (1.0 - vitals.health, vitals.healing, vitals.target);
    (vigour.calling, vigour.has_stormbreaker) = (Some(vitals.calling.clone()), vitals.has_stormbreaker);
    for mut monster in monsters.iter_mut().filter(|_| is_me) {
        // A boss and its helpers keep after a hero that has turned to another.
        let holds_on = monster.is_fought && monster.seen.role.is_grand();
        monster.is_fought = holds_on || vitals.target == Some(monster.seen.id);
    }
    let middle = mover.feet() - Vec2::Y * 25.0;
    if let Some(damage) = told.damage {
        figure.squash(0.32);
        figure.feel(Face::Sad, 0.5);
        let figure = format!("-{}", locale.short(damage as f64));
        commands.spawn(Floater {
            is_small: !is_me,
            ..Floater::new(figure, middle - Vec2::Y * 60.0, locale.content.theme.colors.foe)
        });
        if is_me {
            commands.write_message(Cue("hurt"));
            commands.trigger(Shake(3.0));
        }
    }
    if was_popped != vigour.is_popped() {
        let name = if was_popped { "revive" } else { "slime_pop" };
        commands.trigger(Burst::in_room(name, middle));
        commands.write_message(Cue(name));
    }
}

/// The player's own presses have been shown already, but for their effect on friends.
fn use_skill(
    told: On<Told<reply::SkillUsed>>,
    mut heroes: Heroes,
    (me, content): (Res<Me>, Res<ActiveContent>),
    mut commands: Commands,
) {
    let is_shown = told.pid == me.pid && !told.by_itself;
    let aided: Vec<_> = told.aided.iter().copied().filter(|friend| !(is_shown && *friend == me.pid)).collect();
    if let Some(skill) = content.skills.get(&told.skill).filter(|_| !(is_shown && aided.is_empty())) {
        heroes.perform(told.pid, skill, &aided, &mut commands);
        if aided.contains(&me.pid) {
            commands.write_message(Cue("skill_aid"));
        }
    }
}

fn console(ended: On<Told<reply::DuelEnded>>, monsters: Query<&Monster>, locale: Res<Locale>, mut commands: Commands) {
    if ended.result == FightResult::Lost {
        let was_immune = monsters.iter().any(|monster| monster.is_fought && monster.seen.foe.immune);
        let advice = locale.get(if was_immune { "fight-lost-immune" } else { "fight-lost-advice" });
        commands.trigger(Toast::new("icon_skull", locale.get("fight-lost"), advice));
    }
}

fn take_stance(
    mut heroes: Query<(&Mover, &mut Figure, &mut Vigour, Has<Avatar>, Has<Angler>)>,
    monsters: Query<&Monster>,
    (mine, content, session, time): (Res<Adventure>, Res<ActiveContent>, If<Res<Session>>, Res<Time>),
) {
    for (mover, mut figure, vigour, is_avatar, is_fishing) in &mut heroes {
        let vigour = vigour.into_inner();
        let is_hunting = is_avatar && (mine.hall.is_some() || monsters.iter().any(|monster| monster.seen.is_quarry));
        vigour.stance = if is_fishing {
            0.0
        } else if is_hunting || vigour.target.is_some() {
            STANCE_SECONDS
        } else {
            vigour.stance - time.delta_secs()
        };
        vigour.wounds = (vigour.wounds - vigour.healing * time.delta_secs()).max(0.0);
        vigour.guard.wear_off(time.delta_secs_f64());
        vigour.cheer.wear_off(time.delta_secs_f64());
        super::trail(&mut vigour.trail, 1.0 - vigour.wounds, &time);
        if is_avatar {
            vigour.calling = session.is_newer_world().then(|| mine.hero.calling(&content).0.clone());
            vigour.has_stormbreaker = mine.hero.stormbreaker;
        }
        let weapon = match vigour.calling.as_ref().and_then(|id| content.callings.get(id)) {
            Some(calling) if calling.shot.is_some() || !vigour.has_stormbreaker => Some(&calling.weapon),
            _ if vigour.has_stormbreaker => Some(&content.haven.stormbreaker.sprite),
            _ => content.gear.slots.get(&Slot::Weapon).map(|slot| &slot.sprite),
        };
        figure.weapon = weapon.filter(|_| vigour.is_armed()).cloned();
        (figure.stature, figure.is_popped) = (if vigour.is_armed() { FIGHT_SCALE } else { 1.0 }, vigour.is_popped());
        let target = monsters.iter().find(|monster| vigour.target == Some(monster.seen.id));
        if let Some(monster) = target.filter(|_| mover.keys.left == mover.keys.right && mover.body.grounded) {
            figure.faces_left = monster.x < mover.feet().x;
        }
    }
}

fn shelter(
    heroes: Query<(Entity, &Vigour, &Transform)>,
    mut domes: Query<(Entity, &Dome, &mut Transform), Without<Vigour>>,
    mut commands: Commands,
) {
    let over = |slime: &Transform| {
        Transform::from_translation(slime.translation + Vec3::Z * 0.025).with_scale(Vec3::splat(FIGHT_SCALE))
    };
    for (entity, dome, mut transform) in &mut domes {
        match heroes.get(dome.0) {
            Ok((_, vigour, slime)) if vigour.guard.share() > 0.0 => *transform = over(slime),
            _ => commands.entity(entity).despawn(),
        }
    }
    for (entity, _, slime) in heroes.iter().filter(|(_, vigour, _)| vigour.guard.share() > 0.0) {
        if domes.iter().all(|(_, dome, _)| dome.0 != entity) {
            commands.spawn((Dome(entity), Picture::of("fx_dome").large(), Lighting::Character.plain(), over(slime)));
        }
    }
}
