//! The world: how much of it is funded, who is where, and the fare to each place.

mod chart;
mod friends;
mod progress;

use std::collections::{BTreeMap, BTreeSet};

use self::friends::Friend;
use crate::client::model::GoTo;
use crate::client::ui::prelude::*;
use crate::rules::catalog::{Effect, Rgb, Use};
use crate::rules::hero::Hero;
use crate::rules::ids::{Pid, RoomId};
use crate::rules::warp::{Trip, WarpKey};

const TABS: [(&str, &str); 2] = [("town_hall", "map-tab-towns"), ("icon_people", "map-tab-friends")];
/// How often an open map asks who is where.
const ASKING_SECONDS: f32 = 1.5;

impl Panel {
    pub(crate) const MAP: Self = Self::new("map", plugin).with_shortcut(Action::Map, "icon_map");
}

fn plugin(app: &mut App) {
    app.init_resource::<Reading>()
        .init_resource::<Lookout>()
        .add_systems(OnEnter(Panel::MAP), |mut reading: ResMut<Reading>, mut lookout: ResMut<Lookout>| {
            (*reading, *lookout) = (Reading { tab: reading.tab, ..default() }, default());
        })
        .add_observer(|told: On<Told<reply::WhoIsWhere>>, mut lookout: ResMut<Lookout>| {
            lookout.crowds.clone_from(&told.crowds);
        });
    Panel::MAP.draw_with(app, run);
}

/// What the player has chosen and typed.
#[derive(Resource, Default)]
struct Reading {
    tab: usize,
    /// A room that is marked on the map.
    place: Option<RoomId>,
    friend: Option<Pid>,
    sought: String,
}

#[derive(Resource, Default)]
struct Lookout {
    seconds_to_wait: f32,
    crowds: Vec<(RoomId, u32)>,
}

struct MapView<'a> {
    room: RoomId,
    me: &'a Me,
    tint: Rgb,
    hero: &'a Hero,
    towns: &'a Towns,
    open: BTreeSet<RoomId>,
    marks: BTreeMap<RoomId, RoomId>,
    /// None on a server that sells none.
    trips: Option<BTreeMap<RoomId, Trip>>,
    is_in_a_hall: bool,
    friends: Vec<Friend<'a>>,
    /// How many others are online, and how many of those sought are not among `friends`.
    online: usize,
    unlisted: usize,
    /// How many are in each room, the player included.
    crowds: &'a [(RoomId, u32)],
}

impl MapView<'_> {
    fn mark_of(&self, room: RoomId) -> Option<RoomId> {
        self.marks.get(&room).copied()
    }
}

#[derive(Debug, PartialEq)]
enum MapAction {
    GoHome,
    Travel { room: RoomId, fare: u32 },
}

fn run(
    mut gui: Gui,
    (mut reading, mut lookout): (ResMut<Reading>, ResMut<Lookout>),
    (here, me, mine, roster): (Res<Here>, Res<Me>, Res<Adventure>, Res<Roster>),
    (towns, content, session): (Res<Towns>, Res<ActiveContent>, If<Res<Session>>),
    requests: Requests,
    mut commands: Commands,
) {
    let (friends, unlisted) = friends::find(&roster, &reading.sought, &content);
    lookout.seconds_to_wait -= gui.delta_seconds();
    if lookout.seconds_to_wait <= 0.0 && !friends.is_empty() {
        lookout.seconds_to_wait = ASKING_SECONDS;
        requests.ask(request::AskWhoIsWhere { players: friends.iter().map(|friend| friend.pid).collect() });
    }
    let is_funded = |key: WarpKey| towns.awaited(key.effect(), &content).is_none();
    let is_running = |key: WarpKey| is_funded(key) && !is_center_awaited(key.center, &towns, &content);
    let view = MapView {
        room: here.room(),
        me: &me,
        tint: roster.tint(me.pid, &me.name, &content),
        hero: &mine.hero,
        towns: &towns,
        open: content.reachable(is_funded),
        marks: content.marks(),
        trips: session.is_newer_world().then(|| content.trips_from(here.room(), is_running)),
        is_in_a_hall: mine.hall.is_some(),
        friends,
        online: roster.others.len(),
        unlisted,
        crowds: if roster.others.is_empty() { &[] } else { &lookout.crowds },
    };
    match gui.show(|ui| show(ui, &view, &mut reading)) {
        Some(MapAction::GoHome) => commands.trigger(GoTo::home(&content)),
        Some(MapAction::Travel { room, fare }) => requests.ask(request::TravelTo { room, fare }),
        None => return,
    }
    // Before the answer comes, so that a second press cannot pay a second fare.
    commands.trigger(Panel::CLOSED.open());
}

/// Whether a warp center is itself still a ghost. The server leaves its warps out of a trip.
fn is_center_awaited(room: RoomId, towns: &Towns, catalog: &Catalog) -> bool {
    let things = catalog.rooms.get(&room).into_iter().flat_map(|room| room.things.values());
    let mut centers = things.filter(|thing| thing.does == Some(Use::WarpCenter)).peekable();
    let is_awaited = |object| towns.awaited(Effect::Reveal { room, object }, catalog).is_some();
    centers.peek().is_some() && centers.all(|thing| thing.object.is_some_and(is_awaited))
}

fn show(ui: &mut Ui, view: &MapView, reading: &mut Reading) -> Option<MapAction> {
    let (p, words) = (ui.palette(), ui.words());
    let dialog = Dialog::new(words.get("map-title"), "icon_map", 1140.0).height(534.0);
    dialog.usual_hints(ui, Some("map-hint-tabs")).show(ui, |ui| {
        let [mut map, mut side] = ui.split([Width::Fixed(chart::AREA.width()), Width::Rest]);
        chart::show(&mut map, view, reading);
        reading.tab = Tabs::new(&side, TABS, reading.tab).show(&mut side).unwrap_or(reading.tab);
        let mut action = None;
        let mut above = side.footer(|ui| {
            action = view.trips.as_ref().and_then(|trips| show_ticket(ui, view, trips, reading.place));
            if Button::new(words.get("map-go-home")).icon("signpost").face(p.cream).height(36.0).pressed(ui) {
                action = Some(MapAction::GoHome);
            }
        });
        Surface::inset(&above).fill(&mut above, |ui| match reading.tab {
            0 => Scroll::new("progress").show(ui, |ui| progress::show(ui, view.towns, |it| view.open.contains(&it))),
            _ => friends::show(ui, view, reading),
        });
        action
    })
}

/// The fare to the chosen place, on the button that pays it.
fn show_ticket(
    ui: &mut Ui,
    view: &MapView,
    trips: &BTreeMap<RoomId, Trip>,
    place: Option<RoomId>,
) -> Option<MapAction> {
    let (words, held) = (ui.words(), view.me.points());
    let fare = place.and_then(|place| trips.get(&place)).map(Trip::fare);
    let closed = |why| Button::new(words.get("map-travel-closed")).unless(Some(words.get(why)));
    let button = match (place, fare) {
        _ if view.is_in_a_hall => closed("map-in-the-halls"),
        (None, _) => closed("map-choose"),
        (Some(place), _) if place == view.room => closed("map-you-are-here"),
        (_, None) => closed("map-locked"),
        (_, Some(0)) => Button::new(words.get("map-travel-free")),
        (_, Some(fare)) => {
            Button::new(say!(words, "map-travel", fare = fare)).icon("coin").unless(words.shortfall(fare, held))
        }
    };
    let name = place.map(|place| words.room(&ui.content(), place)).unwrap_or_default();
    ui.line(24.0, |ui| ui.add(Purse { sprite: "coin", amount: held }));
    let is_pressed = button.caption(name).height(54.0).primary().pressed(ui);
    place.zip(fare).filter(|_| is_pressed).map(|(room, fare)| MapAction::Travel { room, fare })
}

#[cfg(test)]
mod tests;
