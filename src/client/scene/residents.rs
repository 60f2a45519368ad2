//! The slimes who live in a room, and greet whoever comes near.

use super::neighbours::standing;
use super::{Avatar, Figure, InRoom, Mover, NameTag, Remark, RoomBuilt, Speech};
use crate::client::prelude::*;
use crate::rules::bag::Look;
use crate::rules::movement::Body;

/// A resident speaks to a slime that comes this near, and again only after it has gone twice as far.
const EARSHOT: f32 = 70.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(move_in).add_systems(Update, greet.in_set(ClientSystems::Arrange));
}

#[derive(Component)]
struct Resident {
    lines: Vec<String>,
    said: usize,
    has_company: bool,
}

fn move_in(_: On<RoomBuilt>, (here, content): (Res<Here>, Res<ActiveContent>), mut commands: Commands) {
    for (index, (name, resident)) in here.map(&content).residents.iter().enumerate() {
        commands.spawn((
            InRoom,
            Resident { lines: resident.lines.clone(), said: 0, has_company: false },
            Mover::new(Body::standing(resident.x)),
            Figure::new(resident.tint, Look { outfit: resident.outfit, acs1: resident.accessory, acs2: 0 }),
            NameTag { name: name.clone(), pid: None },
            standing(index),
        ));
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
        if resident.has_company && !had_company && !resident.lines.is_empty() {
            commands.entity(entity).insert(Speech::from(Remark::Words(
                locale.translate(&resident.lines[resident.said % resident.lines.len()]),
            )));
            resident.said += 1;
            figure.squash(-0.2);
        } else if had_company && !resident.has_company {
            commands.entity(entity).remove::<Speech>();
        }
    }
}
