//! The Spire's gate, and what stands in a hall of the dungeon or the Spire: its doors, a chest, a campfire.

use super::{Fixture, InRoom, Lighting, Picture, RoomBuilt, depth, place};
use crate::client::prelude::*;
use crate::rules::catalog::{Thing, Use};
use crate::rules::expedition::{Sign, Venture, door_x};

pub(super) const CHEST_X: f32 = 520.0;
const WAY_OUT_X: f32 = 80.0;
/// Where a door's sign hangs, above its foot.
const SIGN_HEIGHT: f32 = 146.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(furnish).add_systems(Update, hang_doors.in_set(ClientSystems::Arrange));
}

impl Sign {
    pub(in crate::client) fn sprite(self) -> &'static str {
        self.facts().0
    }

    /// The id of the line on its door's prompt.
    pub(in crate::client) fn line(self) -> &'static str {
        self.facts().1
    }

    fn facts(self) -> (&'static str, &'static str) {
        match self {
            Self::Fight => ("sign_fight", "door-fight"),
            Self::Treasure => ("sign_treasure", "door-treasure"),
            Self::Rest => ("sign_rest", "door-rest"),
            Self::Elite => ("sign_elite", "door-elite"),
            Self::Boss => ("sign_boss", "door-boss"),
            Self::Home => ("sign_home", "door-home"),
            Self::Deeper => ("sign_deeper", "door-deeper"),
            Self::Up => ("sign_up", "door-up"),
        }
    }
}

#[derive(Component)]
struct Door(Sign);

fn standing(thing: Thing) -> impl Bundle {
    let transform = Transform::from_translation(place(Vec2::new(thing.x, thing.y), depth::PLATFORMS - 1.0));
    (InRoom, Fixture(thing), transform, Visibility::default())
}

fn furnish(
    _: On<RoomBuilt>,
    (here, mine, content, session): (Res<Here>, Res<Adventure>, Res<ActiveContent>, If<Res<Session>>),
    mut commands: Commands,
) {
    let Some(hall) = &mine.hall else {
        if session.is_newer_world() && content.summit().is_some_and(|(room, _)| room == here.room()) {
            let x = content.gate_x(Venture::Spire, here.room());
            commands.spawn(standing(Thing::standing(&content.spire.sprite, x, Use::Spire)));
        }
        return;
    };
    commands.spawn(standing(Thing::standing("signpost", WAY_OUT_X, Use::Dungeon)));
    let sprite = match hall.sign {
        Some(Sign::Treasure) => "chest_open",
        Some(Sign::Rest) => "campfire",
        _ => return,
    };
    commands.spawn(standing(Thing { does: None, y: 590.0, ..Thing::standing(sprite, CHEST_X, Use::Dungeon) }));
}

fn hang_doors(doors: Query<(Entity, &Door, &Fixture)>, mine: Res<Adventure>, mut commands: Commands) {
    let signs = mine.hall.as_ref().map_or(&[][..], |hall| &hall.doors);
    let is_wanted = |Door(sign): &Door, thing: &Fixture| matches!(thing.does, Some(Use::HallDoor(index)) if signs.get(index) == Some(sign) && thing.x == door_x(index, signs.len()));
    if doors.iter().len() == signs.len() && doors.iter().all(|(_, door, thing)| is_wanted(door, thing)) {
        return;
    }
    doors.iter().for_each(|(entity, ..)| commands.entity(entity).try_despawn());
    for (index, &sign) in signs.iter().enumerate() {
        let thing = Thing::standing("hall_door", door_x(index, signs.len()), Use::HallDoor(index));
        let (foot, arch) = (Vec2::new(thing.x, thing.y), (Picture::of("hall_door"), Lighting::Character.plain()));
        let sign_picture =
            (Picture::of(sign.sprite()).large(), Lighting::Unlit.plain(), Transform::from_xyz(0.0, SIGN_HEIGHT, 0.1));
        // With no sprite of its own, the fixture keeps these children when things are dressed.
        commands.spawn((Door(sign), standing(Thing { sprite: None, ..thing }), arch, children![sign_picture]));
        commands.trigger(Burst::in_room("sparkle", foot - Vec2::Y * SIGN_HEIGHT));
    }
}
