//! Parties that go in at a gate, and from hall to hall. `dungeon` and `spire` say what the halls hold.

mod dungeon;
mod gate;
mod spire;

use bevy::ecs::system::SystemParam;

pub(super) use self::dungeon::DungeonCleared;
use super::activity::{self, Activity, Interrupted};
use super::fight::{Arena, Battle, FightEnded, FightSystems, Summons, Yardstick};
use crate::protocol::{HallView, Reply};
use crate::rules::catalog::{DungeonSize, Room, Tier};
use crate::rules::chance::Chance;
use crate::rules::clock::TICK;
use crate::rules::dungeon::Run;
use crate::rules::expedition::{HALL_ENTRY, Sign, Venture, door_x, guard_x};
use crate::rules::fight::Mettle;
use crate::rules::hero::Hero;
use crate::rules::ids::RoomId;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    activity::register::<InParty>(app);
    app.register_required_components::<Own<Hero>, Spoils>()
        .add_dice::<Party>(6)
        .add_plugins((dungeon::plugin, gate::plugin, spire::plugin))
        .add_observer(take_door)
        .add_observer(switch)
        .add_observer(|ended: On<FightEnded>, members: Query<(), With<InParty>>, mut commands: Commands| {
            if !ended.won && members.contains(ended.player) {
                commands.trigger(Interrupted { player: ended.player });
            }
        })
        .add_systems(Tick, advance.in_set(FightSystems::Summon).run_if(any_with_component::<Party>))
        .add_systems(Update, report.in_set(ServerSystems::Report).run_if(any_with_component::<Party>));
}

#[derive(Component)]
#[relationship(relationship_target = Members)]
pub(super) struct InParty(pub Entity);

impl Activity for InParty {
    fn farewell() -> Option<Reply> {
        Some(reply::DungeonMap { run: None }.into())
    }
}

#[derive(Component, Deref)]
#[relationship_target(relationship = InParty)]
pub(super) struct Members(Vec<Entity>);

#[derive(Component)]
pub(super) struct Party {
    /// The hall that it is in.
    pub map: Room,
    /// That of its gate.
    room: RoomId,
    course: Course,
    number: u32,
    level: u32,
    sign: Option<Sign>,
    /// None until the hall is cleared.
    doors: Option<Vec<Sign>>,
    by_itself: bool,
    /// Seconds for which it has been walking on by itself.
    walk: f64,
}

enum Course {
    Dungeon { run: Run, size: DungeonSize },
    Spire,
}

/// What a hero has gained in this run, and loses with it.
#[derive(Component, Default)]
pub(super) struct Spoils {
    pub boons: Vec<String>,
    /// How many boons it has yet to choose, and the choices for the next.
    boons_owed: u32,
    offer: Vec<String>,
    /// Points that it has put at risk, and those that it would by going deeper.
    staked: u32,
    to_stake: u32,
}

impl Party {
    fn venture(&self) -> Venture {
        if matches!(self.course, Course::Spire) { Venture::Spire } else { Venture::Dungeon }
    }
}

/// A party, and who is in it.
struct Company<'a> {
    entity: Entity,
    party: Mut<'a, Party>,
    members: &'a [Entity],
}

#[derive(SystemParam)]
struct Halls<'w, 's> {
    battle: Battle<'w, 's>,
    spoils: Query<'w, 's, &'static mut Spoils>,
    transfers: Transfers<'w, 's>,
    dice: ResMut<'w, Dice<Party>>,
}

impl Halls<'_, '_> {
    /// Moves a party into its next hall, which is empty until it is given guards.
    fn enter(&mut self, company: &mut Company, sign: Option<Sign>) {
        let party = &mut *company.party;
        (party.number, party.sign, party.doors, party.walk) = (party.number.wrapping_add(1), sign, None, 0.0);
        party.map = self.battle.content.hall(party.venture(), party.number, party.room);
        company.members.iter().for_each(|member| self.stand_at(*member, HALL_ENTRY));
    }

    fn stand_at(&mut self, player: Entity, x: f32) {
        self.battle.judge.put_at(player, x);
        if let Ok(mut it) = self.battle.heroes.get_mut(player) {
            it.footing.stand_at(x);
        }
    }

    /// Each guard is one of some kinds.
    fn post_guards(&mut self, company: &Company, guards: &[(&[String], Tier)], yardstick: Yardstick, mettle: Mettle) {
        let arena = Arena { room: company.party.room, party: Some(company.entity) };
        for (index, &(kinds, tier)) in guards.iter().enumerate() {
            if let Some(kind) = self.dice.rng.one_of(kinds).cloned() {
                self.battle.summon(
                    Summons { kind, tier, arena, yardstick, mettle },
                    guard_x(index, guards.len()),
                    None,
                );
            }
        }
    }

    /// Wounds last only in a dungeon that is walked.
    fn set_healing(&mut self, company: &Company) {
        let keeps_wounds = company.party.venture() == Venture::Dungeon && !company.party.by_itself;
        for &member in company.members {
            if let Some(mut it) =
                self.battle.heroes.get_mut(member).ok().filter(|it| it.fighter.keeps_wounds != keeps_wounds)
            {
                it.fighter.keeps_wounds = keeps_wounds;
                self.battle.tell_vitals(member, None, None);
            }
        }
    }
}

fn advance(mut parties: Query<(Entity, &mut Party, Option<&Members>)>, mut halls: Halls) {
    for (entity, party, members) in &mut parties {
        let Some(members) = members.filter(|members| !members.is_empty()) else {
            halls.battle.commands.entity(entity).despawn();
            continue;
        };
        let mut company = Company { entity, party, members };
        halls.set_healing(&company);
        let (arena, venture) = (Arena { room: company.party.room, party: Some(entity) }, company.party.venture());
        if company.party.doors.is_none() && halls.battle.is_clear(arena) {
            match venture {
                Venture::Dungeon => halls.clear_chamber(&mut company),
                Venture::Spire => halls.clear_floor(&mut company),
            }
        } else if company.party.doors.is_some()
            && company.party.by_itself
            && halls.battle.heroes.iter_many(company.members).all(|it| it.fighter.is_rested())
        {
            company.party.bypass_change_detection().walk += TICK;
            match venture {
                Venture::Dungeon => halls.explore(&mut company),
                Venture::Spire => halls.climb_by_itself(&mut company),
            }
        }
    }
}

/// A door takes the whole party along, but for the one that leads home.
fn take_door(
    asked: On<Asked<request::TakeDoor>>,
    (in_party, mut parties): (Query<&InParty>, Query<(Entity, &mut Party, &Members)>),
    mut halls: Halls,
    clock: Res<Clock>,
) {
    let (player, door, physics) = (asked.player, usize::from(asked.door), halls.battle.content.movement);
    let Some((entity, party, members)) = in_party.get(player).ok().and_then(|it| parties.get_mut(it.0).ok()) else {
        return;
    };
    let doors = party.doors.as_deref().filter(|_| party.number == asked.hall).unwrap_or_default();
    let Some(&sign) = doors.get(door) else { return };
    if !halls.battle.judge.stands_at(player, door_x(door, doors.len()), &physics, clock.seconds) {
        return;
    }
    let mut company = Company { entity, party, members };
    match sign {
        Sign::Home => halls.battle.commands.trigger(Interrupted { player }),
        Sign::Up => halls.climb(&mut company),
        Sign::Deeper => halls.go_deeper(&mut company, player),
        Sign::Fight | Sign::Treasure | Sign::Rest | Sign::Elite | Sign::Boss => {
            halls.take_maze_door(&mut company, door)
        }
    }
}

fn switch(asked: On<Asked<request::ExploreByItself>>, in_party: Query<&InParty>, mut parties: Query<&mut Party>) {
    if let Some(mut party) = in_party.get(asked.player).ok().and_then(|it| parties.get_mut(it.0).ok()) {
        party.by_itself = asked.is_on;
    }
}

fn report(members: Query<(Entity, Ref<InParty>, Ref<Spoils>)>, parties: Query<Ref<Party>>, mut outbox: ResMut<Outbox>) {
    for (player, in_party, spoils) in &members {
        let Ok(party) = parties.get(in_party.0) else { continue };
        if !(party.is_changed() || in_party.is_changed() || spoils.is_changed()) {
            continue;
        }
        if let Course::Dungeon { run, .. } = &party.course {
            outbox.to(player, reply::DungeonMap { run: Some(run.clone()) });
        }
        let hall = HallView {
            venture: party.venture(),
            number: party.number,
            level: party.level,
            sign: party.sign,
            doors: party.doors.clone().unwrap_or_default(),
            by_itself: party.by_itself,
            boons: spoils.boons.clone(),
            offer: spoils.offer.clone(),
            stake: spoils.staked.max(spoils.to_stake),
        };
        outbox.to(player, reply::HallState { hall: Some(hall) });
    }
}
