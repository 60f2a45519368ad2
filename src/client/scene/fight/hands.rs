//! The player's part in a fight: stomps and skills, shown at once and then claimed, and the walk of a slime left alone.

use bevy::ecs::system::SystemParam;

use super::heroes::Heroes;
use super::hits::Impact;
use super::{Monster, Vigour};
use crate::client::model::per_session;
use crate::client::prelude::*;
use crate::client::scene::avatar::{self, Avatar};
use crate::client::scene::{Angler, Figure, Landed, Lap, Mover, mover};
use crate::client::settings::Lesson;
use crate::protocol::{Hit, HitKind};
use crate::rules::expedition::door_x;
use crate::rules::fight::Role;
use crate::rules::hero::{SKILL_SLOTS, Stats};
use crate::rules::movement::{GROUND, Keys};

/// The steps for which a slime hangs on a monster's back before it bounces.
const HIT_STOP_STEPS: u8 = 3;
/// A slime that walks by itself lets go of its key this far out, and slides the rest.
const BRAKING: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    per_session::<Hands>(app)
        .add_observer(use_skill)
        .add_observer(note_cooldown)
        .add_observer(|landed: On<Landed>, avatars: Query<(), With<Avatar>>, mut hands: ResMut<Hands>| {
            hands.combo *= u32::from(!avatars.contains(landed.entity));
        })
        .add_observer(|_: On<Told<reply::LoggedIn>>, mut hands: ResMut<Hands>| *hands = default())
        .add_systems(
            FixedPreUpdate,
            (feel_keys, walk_by_itself).chain().before(avatar::steer).run_if(has_shared_fights),
        )
        .add_systems(
            FixedUpdate,
            stomp.after(mover::step).run_if(has_shared_fights.and_then(not(resource_exists::<Lap>))),
        )
        .add_systems(Update, press_skills.in_set(ClientSystems::Decide).run_if(has_shared_fights));
}

/// A first-release server runs each fight by itself.
fn has_shared_fights(session: Option<Res<Session>>) -> bool {
    session.is_some_and(|session| session.is_newer_world())
}

#[derive(Resource, Default)]
pub(in crate::client) struct Hands {
    /// As the server was last told.
    pub are_on: bool,
    /// Seconds until the slime is left to itself.
    patience: f32,
    /// Stomps since it last touched the ground.
    pub combo: u32,
    /// For each skill, the seconds until it is ready, and those of its whole wait.
    pub cooldowns: [(f32, f32); SKILL_SLOTS],
}

/// The player asks for the skill in that slot.
#[derive(Event)]
pub(in crate::client) struct SkillPressed(pub usize);

/// Works out the player's hits as the server will.
#[derive(SystemParam)]
struct Forecast<'w> {
    me: Res<'w, Me>,
    mine: Res<'w, Adventure>,
    content: Res<'w, ActiveContent>,
}

impl Forecast<'_> {
    fn stats(&self) -> Stats {
        self.mine.stats(&self.content)
    }

    fn impact(&self, monster: &Monster, vigour: &Vigour, kind: HitKind, (stats, power): (&Stats, f64)) -> Impact {
        let (foe, power) = (&monster.seen.foe, power * (1.0 + vigour.cheer.share() + monster.mark.share()));
        let damage = foe.harm(stats, stats.luck(), power, monster.build(&self.content));
        let health = (monster.seen.health - damage as f32 / foe.health as f32).max(0.0);
        Impact { id: monster.seen.id, hit: Hit { by: self.me.pid, kind, damage, health } }
    }
}

fn feel_keys(
    avatar: Single<&Avatar>,
    mut hands: ResMut<Hands>,
    (content, time): (Res<ActiveContent>, Res<Time>),
    requests: Requests,
) {
    // Bouncing on the spot takes no key, but a slime must not bounce for ever with nobody there.
    let patience = content.fights.patience_seconds;
    hands.patience = if avatar.is_steered() { patience } else { hands.patience - time.delta_secs() };
    let are_on = hands.patience > 0.0;
    if std::mem::replace(&mut hands.are_on, are_on) != are_on {
        requests.ask(request::Hands { are_on });
    }
}

fn walk_by_itself(
    avatar: Single<(&mut Avatar, &Mover, &Figure, &Vigour)>,
    monsters: Query<&Monster>,
    (hands, mine, content): (Res<Hands>, Res<Adventure>, Res<ActiveContent>),
) {
    let (mut avatar, mover, figure, vigour) = avatar.into_inner();
    let (x, reach) = (mover.feet().x, mine.hero.calling(&content).1.reach);
    let quarry = monsters.iter().filter(|it| it.gone.is_none() && (it.seen.is_quarry || it.is_fought));
    let next =
        quarry.min_by_key(|it| (vigour.target != Some(it.seen.id), !it.seen.role.is_grand(), (it.x - x).abs() as u32));
    let doors = mine.hall.as_ref().filter(|hall| hall.by_itself && !hall.doors.is_empty()).map(|hall| hall.doors.len());
    let goal = match next {
        _ if hands.are_on => None,
        // It gets down from a platform by whichever end it faces.
        Some(_) if mover.body.grounded && mover.feet().y < GROUND => {
            Some(if figure.faces_left { x - 1.0 } else { x + 1.0 })
        }
        Some(monster) => (monster.gap(x, &content) > reach + BRAKING).then_some(monster.x),
        None => doors.map(|count| door_x(count - 1, count)).filter(|door| *door > x + BRAKING),
    };
    avatar.by_itself =
        Keys { left: goal.is_some_and(|goal| goal < x), right: goal.is_some_and(|goal| goal > x), ..default() };
    avatar.is_held_still = vigour.is_popped();
}

fn stomp(
    avatar: Single<(&mut Mover, &Vigour), With<Avatar>>,
    (monsters, forecast): (Query<&Monster>, Forecast),
    (mut hands, mut settings): (ResMut<Hands>, ResMut<Settings>),
    requests: Requests,
    mut commands: Commands,
) {
    let ((mut mover, vigour), content) = (avatar.into_inner(), &forecast.content);
    let is_under =
        |it: &&Monster| it.gone.is_none() && it.build(content).is_stomped_by(&mover.body, it.x, it.hover(content));
    let Some(monster) = monsters.iter().filter(|_| hands.are_on && !vigour.is_popped()).find(is_under) else { return };
    requests.ask(request::Stomp { monster: monster.seen.id, at: mover.body.wire_position() });
    hands.combo += 1;
    let (stats, kind) = (forecast.stats(), HitKind::Stomp { combo: hands.combo });
    commands.trigger(forecast.impact(
        monster,
        vigour,
        kind,
        (&stats, content.fights.stomp.power_at(hands.combo) * stats.stomp),
    ));
    mover.stop = if settings.reduced_motion { 0 } else { HIT_STOP_STEPS };
    Settings::practise(&mut settings, Lesson::Stomp);
}

fn press_skills(
    mut controls: ResMut<Controls>,
    mut hands: ResMut<Hands>,
    (panel, time): (Res<State<Panel>>, Res<Time>),
    fishing: Query<(), (With<Avatar>, With<Angler>)>,
    mut commands: Commands,
) {
    hands.cooldowns.iter_mut().for_each(|(left, _)| *left = (*left - time.delta_secs()).max(0.0));
    for (slot, action) in Action::SKILLS.into_iter().enumerate() {
        if **panel == Panel::CLOSED && fishing.is_empty() && controls.take(action) {
            commands.trigger(SkillPressed(slot));
        }
    }
}

fn use_skill(
    pressed: On<SkillPressed>,
    (mut heroes, monsters, forecast): (Heroes, Query<&Monster>, Forecast),
    mut hands: ResMut<Hands>,
    requests: Requests,
    mut commands: Commands,
) {
    let (slot, pid, content) = (pressed.0, forecast.me.pid, &forecast.content);
    let Some((_, skill)) = forecast.mine.hero.skill(slot, content) else { return };
    let Some((mover, _, vigour)) = heroes.get(pid).filter(|(.., vigour)| vigour.is_armed() || !monsters.is_empty())
    else {
        return;
    };
    let gap = |monster: &Monster| monster.gap(mover.feet().x, content);
    let mut targets: Vec<_> = monsters.iter().filter(|it| it.gone.is_none() && gap(it) <= skill.reach).collect();
    targets.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
    targets.truncate(skill.targets);
    hands.patience = content.fights.patience_seconds;
    // A press with nothing in reach wastes nothing.
    if hands.cooldowns[slot].0 > 0.0 || vigour.is_popped() || (targets.is_empty() && !skill.helps_friends()) {
        commands.write_message(Cue("click"));
        return;
    }
    requests.ask(request::UseSkill { slot: slot as u8, at: mover.body.wire_position() });
    let stats = forecast.stats();
    let cooldown = (skill.cooldown / stats.recharge) as f32;
    hands.cooldowns[slot] = (cooldown, cooldown);
    for monster in targets {
        let dazes = skill.daze > 0.0 && matches!(monster.seen.role, Role::Helper | Role::Ordinary);
        commands.trigger(Burst::in_room(&skill.particles, monster.top(content) + Vec2::Y * 25.0));
        let kind = HitKind::Skill { dazes, by_itself: false };
        commands.trigger(forecast.impact(monster, &vigour, kind, (&stats, skill.power * stats.skill)));
    }
    let aided = skill.helps_friends().then_some(pid);
    aided.inspect(|_| _ = commands.write_message(Cue("skill_aid")));
    heroes.perform(pid, skill, aided.as_slice(), &mut commands);
}

fn note_cooldown(told: On<Told<reply::SkillUsed>>, forecast: Forecast, mut hands: ResMut<Hands>) {
    let slot = forecast.mine.hero.calling(&forecast.content).1.skills.iter().position(|skill| *skill == told.skill);
    if let Some(slot) = slot.filter(|_| told.by_itself && told.pid == forecast.me.pid) {
        hands.cooldowns[slot] = (told.cooldown, told.cooldown);
    }
}
