//! The slimes who live in a room. They greet whoever comes near, and some can be talked to.

use super::neighbours::standing;
use super::{Avatar, Figure, InRoom, Mover, NameTag, Remark, RoomBuilt, Speech};
use crate::client::model::Stories;
use crate::client::prelude::*;
use crate::rules::bag::Look;
use crate::rules::catalog::{self, Catalog};
use crate::rules::movement::Body;
use crate::rules::script::Mark;

/// A resident speaks to a slime that comes this near, and again only after it has gone twice as far.
const EARSHOT: f32 = 70.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<RoomBuilt>, mut commands: Commands| commands.run_system_cached(come_and_go)).add_systems(
        Update,
        (come_and_go.run_if(resource_changed::<Stories>), greet).chain().in_set(ClientSystems::Arrange),
    );
}

#[derive(Component)]
pub(in crate::client) struct Resident {
    pub mark: Option<Mark>,
    pub is_talkative: bool,
    lines: Vec<String>,
    said: usize,
    has_company: bool,
}

impl Catalog {
    /// Whether it has more to say than its greetings.
    pub(in crate::client) fn is_talkative(&self, name: &str, resident: &catalog::Resident) -> bool {
        resident.portrait.is_some() || !resident.talk.is_empty() || self.quests.values().any(|it| it.giver == name)
    }
}

fn come_and_go(
    mut present: Query<(Entity, &NameTag, &mut Resident)>,
    (here, stories, content): (Res<Here>, Res<Stories>, Res<ActiveContent>),
    mut commands: Commands,
) {
    for (index, (name, resident)) in here.map(&content).residents.iter().enumerate() {
        let (is_here, mark) = (stories.has_resident(here.room(), name, resident), stories.mark_over(here.room(), name));
        match (present.iter_mut().find(|(_, tag, _)| tag.name == *name), is_here) {
            (Some((.., mut shown)), true) => shown.mark = mark,
            (Some((entity, ..)), false) => commands.entity(entity).try_despawn(),
            (None, false) => {}
            (None, true) => {
                let is_talkative = content.is_talkative(name, resident);
                commands.spawn((
                    InRoom,
                    Resident { mark, is_talkative, lines: resident.lines.clone(), said: 0, has_company: false },
                    Mover::new(Body::standing(resident.x)),
                    Figure::new(resident.tint, resident.look()),
                    NameTag { name: name.clone(), pid: None },
                    standing(index),
                ));
            }
        }
    }
}

fn greet(
    avatar: Single<&Mover, With<Avatar>>,
    mut residents: Query<(Entity, &mut Resident, &Mover, &mut Figure)>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    for (entity, mut resident, mover, mut figure) in &mut residents {
        let distance = mover.feet().distance(avatar.feet());
        figure.faces_left = avatar.feet().x < mover.feet().x;
        let had_company = resident.has_company;
        resident.has_company = distance < if had_company { 2.0 * EARSHOT } else { EARSHOT };
        if resident.has_company && !had_company {
            figure.squash(-0.2);
            // A bubble would hide the mark of one who has something better to say.
            if resident.mark.is_none() && !resident.lines.is_empty() {
                let line = locale.translate(&resident.lines[resident.said % resident.lines.len()]);
                commands.entity(entity).try_insert(Speech::from(Remark::Words(line)));
                resident.said += 1;
            }
        } else if had_company && !resident.has_company {
            commands.entity(entity).try_remove::<Speech>();
        }
    }
}

impl catalog::Resident {
    pub(in crate::client) fn look(&self) -> Look {
        Look { outfit: self.outfit, acs1: self.accessory, acs2: 0 }
    }
}
