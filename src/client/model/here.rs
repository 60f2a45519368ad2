//! The room that the player is in, and going to another.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use crate::client::Launch;
use crate::client::prelude::*;
use crate::protocol::{BuyFailure, LoginResult, Offer, Offers, Spectacle, StockChange};
use crate::rules::catalog::{Catalog, Room, Thing, Use};
use crate::rules::ids::RoomId;
use crate::rules::place::Place;
use crate::rules::site::Service;
use crate::rules::text::plain;

const STAND_IN_SIGN_X: f32 = 420.0;

pub(super) fn plugin(app: &mut App) {
    super::per_session::<Here>(app)
        .add_observer(go_to)
        .add_observer(|login: On<Told<reply::LoggedIn>>, mut here: ResMut<Here>| {
            if let LoginResult::Accepted { profile } = &login.result {
                *here = Here::at(Place { room: profile.room, x: profile.at.0, y: profile.at.1 }, here.visit + 1, 0);
            }
        })
        .add_observer(|_: On<Told<reply::Echoed>>, mut here: ResMut<Here>| {
            here.unconfirmed = here.unconfirmed.saturating_sub(1)
        })
        .add_observer(|told: On<Told<reply::Warped>>, mut commands: Commands| commands.trigger(GoTo(told.to)))
        .add_observer(|told: On<Told<reply::ItemUsed>>, mut commands: Commands| {
            if let Spectacle::WingTo(place) = told.spectacle {
                commands.trigger(GoTo(place));
            }
        })
        .add_observer(refresh_plain_shop)
        .add_systems(OnEnter(Screen::Playing), settle_in);
    about_the_room(app, |here, told: &reply::Revealed| _ = here.revealed.insert(told.object));
    about_the_room(app, |here, told: &reply::SongChosen| here.song = Some(told.song));
    about_the_room(app, |here, told: &reply::Richest| here.richest = Some((plain(&told.name), told.points)));
    about_the_room(app, |here, told: &reply::CoinsTaken| here.coins_taken = told.indices.iter().copied().collect());
    about_the_room(app, |here, told: &reply::StockLeft| here.stock = told.slots.iter().copied().collect());
    about_the_room(app, |here, told: &reply::Offered| match &told.offers {
        Offers::List(offers) => here.offers = (1..=u8::MAX).zip(offers.iter().copied()).collect(),
        Offers::Single(slot, offer) => _ = here.offers.insert(*slot, *offer),
    });
    about_the_room(app, |here, told: &reply::MoreOffers| here.offers.extend(told.offers.iter().copied()));
    about_the_room(app, |here, told: &reply::StockChanged| match told.change {
        StockChange::SoldOut { slot } => here.sell_out(slot),
        StockChange::Restocked => here.offers.values_mut().for_each(|offer| offer.in_stock = true),
    });
    about_the_room(app, |here, told: &reply::BuyFailed| {
        if let BuyFailure::SoldOut { slot } = told.failure {
            here.sell_out(slot);
        }
    });
}

#[derive(Resource)]
pub(crate) struct Here {
    pub(in crate::client) arrival: Place,
    /// Counts arrivals, even in the same room.
    pub(in crate::client) visit: u32,
    /// Changes of room that the server has yet to reach. Until it has, what it says is about the room before.
    unconfirmed: u32,
    pub(in crate::client) revealed: BTreeSet<u8>,
    pub(in crate::client) coins_taken: BTreeSet<u8>,
    pub(in crate::client) offers: BTreeMap<u8, Offer>,
    pub(in crate::client) stock: BTreeMap<u8, u32>,
    pub(in crate::client) song: Option<u8>,
    pub(in crate::client) richest: Option<(String, u32)>,
    pub(in crate::client) sights: super::Sights,
    /// The map of the hall behind the room's gate, while the player is in one.
    hall: Option<Room>,
    /// The room as the editor has it, where that is ahead of the content.
    sketch: Option<Room>,
    /// Counts changes to the sketch.
    pub(in crate::client) edition: u32,
}

/// The title screen stands in the home town, with everything built.
impl FromWorld for Here {
    fn from_world(world: &mut World) -> Self {
        let (home, visit) =
            (world.resource::<ActiveContent>().game.home, world.get_resource::<Self>().map_or(0, |here| here.visit));
        Self { revealed: (0..=u8::MAX).collect(), ..Self::at(Place::on_ground(home.room, home.x), visit + 1, 0) }
    }
}

impl Here {
    fn at(arrival: Place, visit: u32, unconfirmed: u32) -> Self {
        let (revealed, coins_taken, offers, stock, sights) = default();
        Self {
            arrival,
            visit,
            unconfirmed,
            revealed,
            coins_taken,
            offers,
            stock,
            sights,
            song: None,
            richest: None,
            hall: None,
            sketch: None,
            edition: 0,
        }
    }

    pub fn room(&self) -> RoomId {
        self.arrival.room
    }

    pub(in crate::client) fn is_confirmed(&self) -> bool {
        self.unconfirmed == 0
    }

    pub(in crate::client) fn has(&self, thing: &Thing) -> bool {
        thing.object.is_none_or(|object| self.revealed.contains(&object))
    }

    pub(in crate::client) fn has_counter(&self, service: Service, catalog: &Catalog) -> bool {
        catalog.has_counter(self.room(), service)
    }

    /// The room's map. One that has none gets a plain stand-in with a way home.
    pub(in crate::client) fn map<'a>(&'a self, catalog: &'a Catalog) -> Cow<'a, Room> {
        if let Some(hall) = &self.hall {
            return Cow::Borrowed(hall);
        }
        let known = self.sketch.as_ref().or(catalog.rooms.get(&self.room()));
        if let Some(room) = known.filter(|room| room.scenery.is_some()) {
            return Cow::Borrowed(room);
        }
        let mut room = known.cloned().unwrap_or_else(|| Room::bare(catalog.room_name(self.room())));
        let way_home = Use::Door { room: catalog.game.home.room, x: catalog.game.home.x };
        room.things.insert("way home".into(), Thing::standing("signpost", STAND_IN_SIGN_X, way_home));
        Cow::Owned(room)
    }

    pub(in crate::client) fn show_sketch(&mut self, sketch: Option<Room>) {
        self.edition += u32::from(self.sketch.is_some() || sketch.is_some());
        self.sketch = sketch;
    }

    /// Arrives at `x` in a hall, or in the room itself again.
    pub(super) fn change_hall(&mut self, hall: Option<Room>, x: f32) {
        (self.hall, self.arrival, self.visit) = (hall, Place::on_ground(self.room(), x), self.visit + 1);
    }

    fn sell_out(&mut self, slot: u8) {
        self.offers.entry(slot).and_modify(|offer| offer.in_stock = false);
    }
}

/// Moves the player, and tells the server.
#[derive(Event)]
pub(in crate::client) struct GoTo(pub Place);

impl GoTo {
    pub fn home(catalog: &Catalog) -> Self {
        Self(Place::on_ground(catalog.game.home.room, catalog.game.home.x))
    }
}

pub(super) fn about_the_room<M: Send + Sync + 'static>(
    app: &mut App,
    note: impl Fn(&mut Here, &M) + Send + Sync + 'static,
) {
    app.add_observer(move |told: On<Told<M>>, mut here: ResMut<Here>| {
        if here.is_confirmed() {
            note(&mut here, &told.0);
        }
    });
}

fn go_to(go: On<GoTo>, mut here: ResMut<Here>, content: Res<ActiveContent>, requests: Requests) {
    *here = Here::at(go.0, here.visit + 1, here.unconfirmed + 1);
    requests.ask(request::Echo {});
    requests.ask(request::Enter { place: go.0 });
    // The next visit starts in the last town seen, and a wing flies back to it.
    if content.towns.contains_key(&go.0.room) {
        requests.ask(request::SaveSpot {});
    }
}

fn settle_in(
    session: Res<Session>,
    here: Res<Here>,
    content: Res<ActiveContent>,
    mut launch: ResMut<Launch>,
    mut commands: Commands,
) {
    if let Some(room) = launch.room.take() {
        let things = content.rooms.get(&room).into_iter().flat_map(|room| room.things.values());
        let sight = things.filter(|thing| {
            matches!(thing.does, Some(Use::Upgrader | Use::Shop | Use::WarpCenter | Use::MusicChanger))
        });
        commands.trigger(GoTo(Place::on_ground(room, sight.map(|thing| thing.x - 50.0).next().unwrap_or(560.0))));
    } else if !session.extended {
        // The community server shows a room's unlockables only on a warp, never at login.
        commands.trigger(GoTo(here.arrival));
    }
}

/// The community server announces new goods as a mere restock, and lists them only to someone who comes in.
fn refresh_plain_shop(
    told: On<Told<reply::StockChanged>>,
    session: If<Res<Session>>,
    here: Res<Here>,
    requests: Requests,
) {
    if told.change == StockChange::Restocked && !session.extended && here.is_confirmed() {
        requests.ask(request::Enter { place: here.arrival });
    }
}
