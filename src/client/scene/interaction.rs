//! Which thing the action key would use, and what using it does.

use super::things::Mapped;
use super::{Angler, Avatar, Bounds, Fixture, Ghost, InCannon, Lap, Mover, NameTag, Resident};
use crate::client::model::{Anglers, GoTo};
use crate::client::prelude::*;
use crate::protocol::Request;
use crate::rules::catalog::{Use, Vending};
use crate::rules::ids::Kind;
use crate::rules::movement::USE_REACH;
use crate::rules::place::Place;

const REACH: Vec2 = Vec2::new(USE_REACH.0, USE_REACH.1);
/// The upgrader is wide, and is the first thing that anyone needs to find.
const UPGRADER_REACH: f32 = 125.0;
/// From either bank.
const POND_REACH: f32 = 170.0;
/// Residents stand beside doors and machines, and leave most of the way to those.
const RESIDENT_REACH: f32 = 55.0;
const RESIDENT: f32 = 60.0;
/// The height of a door that is painted on a backdrop.
const PAINTED_DOOR: f32 = 120.0;
const DROPPED_ITEM: f32 = 64.0;
const FRUIT_TREE: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InReach>()
        .add_observer(use_thing)
        .add_systems(Update, (find_nearest, press_use).chain().in_set(ClientSystems::Decide));
}

#[derive(Resource, Default)]
pub(in crate::client) struct InReach(pub Option<Reachable>);

#[derive(Clone)]
pub(in crate::client) struct Reachable {
    pub does: Use,
    /// Just above the thing.
    pub top: Vec2,
}

#[derive(Event)]
pub(in crate::client) struct Used(pub Reachable);

fn find_nearest(
    avatar: Option<Single<&Mover, (With<Avatar>, Without<InCannon>, Without<Angler>)>>,
    fixtures: Query<(&Fixture, Option<&Bounds>, Option<&Mapped>), Without<Ghost>>,
    residents: Query<(&Resident, &NameTag, &Mover)>,
    session: Option<Res<Session>>,
    (content, here, lap): (Res<ActiveContent>, Res<Here>, Option<Res<Lap>>),
    mut in_reach: ResMut<InReach>,
) {
    let feet = avatar.filter(|_| lap.is_none()).map(|mover| mover.feet());
    let has_stories = session.is_some_and(|session| session.is_newer_world());
    let usable = fixtures.iter().filter(|(thing, ..)| here.has(thing)).filter_map(|(thing, bounds, mapped)| {
        let is_scripted = !thing.effects.is_empty() && matches!(thing.does, None | Some(Use::Admire { .. }));
        let scripted = mapped.filter(|_| is_scripted && has_stories).map(|id| Use::Scripted(id.0.clone()));
        let does = scripted.as_ref().or(thing.does.as_ref())?;
        let rig = thing.sprite.as_ref().and_then(|sprite| content.sprites.get(sprite));
        let x = thing.x + rig.map_or(0.0, |rig| rig.use_x) * if thing.flip { -thing.scale } else { thing.scale };
        let away = (feet? - Vec2::new(x, thing.y)).abs();
        let reach = REACH.with_x(match does {
            Use::Upgrader => UPGRADER_REACH,
            Use::Pond => POND_REACH,
            _ => REACH.x,
        });
        let height = match does {
            Use::Dropped(_) => DROPPED_ITEM,
            Use::Plot(spot) if here.sights.plots.get(spot).is_some_and(Option::is_some) => FRUIT_TREE,
            _ => bounds.map_or(PAINTED_DOOR, |bounds| -bounds.min.y * thing.scale),
        };
        let top = Vec2::new(thing.x, thing.y - height);
        away.cmple(reach).all().then(|| (away.x, Reachable { does: does.clone(), top }))
    });
    let willing = residents.iter().filter(|(it, ..)| has_stories && (it.is_talkative || it.mark.is_some()));
    let talkers = willing.filter_map(|(_, tag, mover)| {
        let (away, top) = ((feet? - mover.feet()).abs(), mover.feet() - Vec2::Y * RESIDENT);
        let is_near = away.cmple(REACH.with_x(RESIDENT_REACH)).all();
        is_near.then(|| (away.x, Reachable { does: Use::Resident(tag.name.clone()), top }))
    });
    in_reach.0 = usable.chain(talkers).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, nearest)| nearest);
}

fn press_use(in_reach: Res<InReach>, panel: Res<State<Panel>>, mut controls: ResMut<Controls>, mut commands: Commands) {
    if let Some(thing) = in_reach.0.as_ref().filter(|_| **panel == Panel::CLOSED && controls.take(Action::Use)) {
        commands.trigger(Used(thing.clone()));
    }
}

fn use_thing(
    used: On<Used>,
    (me, mine, locale, session): (Res<Me>, Res<Adventure>, Res<Locale>, If<Res<Session>>),
    mut anglers: ResMut<Anglers>,
    requests: Requests,
    mut commands: Commands,
) {
    // SO2's machines refuse in silence, so the reasons are worked out here.
    let mut buy = |machine: &Vending, request: Request| match (
        me.bag.free_slot(Kind::Item),
        u32::from(machine.price).checked_sub(me.points()),
    ) {
        (None, _) => commands.trigger(Toast::warning(locale.get("vending-bag-full"))),
        (_, Some(short @ 1..)) => commands.trigger(Toast::warning(say!(locale, "vending-short", points = short))),
        _ => requests.ask(request),
    };
    match &used.0.does {
        Use::Gum => buy(&locale.content.game.gum, request::BuyGum {}.into()),
        Use::Soda => buy(&locale.content.game.soda, request::BuySoda {}.into()),
        &Use::Door { room, x } => {
            commands.write_message(Cue("door"));
            commands.trigger(GoTo(Place::on_ground(room, x)));
        }
        Use::Admire { text, particles } => {
            commands.trigger(Burst::in_room(particles, used.0.top + Vec2::Y * 50.0));
            commands.trigger(Toast::new("star", locale.get("news-admired"), locale.translate(text)));
        }
        Use::Scripted(thing) => requests.ask(request::UseThing { thing: thing.clone() }),
        Use::Dungeon | Use::Pond if !session.extended => commands.trigger(Toast::town_only(&locale)),
        Use::Pond => anglers.cast(&requests),
        Use::Dungeon if !session.is_newer_world() && mine.dungeon.is_some() => requests.ask(request::GiveUp {}),
        Use::Dungeon if !session.is_newer_world() => requests.ask(request::EnterDungeon {}),
        &Use::HallDoor(door) => {
            commands.write_message(Cue("door"));
            mine.hall.iter().for_each(|hall| requests.ask(request::TakeDoor { hall: hall.number, door: door as u8 }));
        }
        does => Panel::opened_by(does).into_iter().for_each(|(panel, _)| commands.trigger(panel.open())),
    }
}
