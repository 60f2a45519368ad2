//! Which thing the action key would use, and what using it does.

use super::{Avatar, Bounds, Fixture, Ghost, Lap, Mover};
use crate::client::model::GoTo;
use crate::client::prelude::*;
use crate::rules::catalog::{Use, Vending};
use crate::rules::ids::Kind;
use crate::rules::numbers::counted;
use crate::rules::slime::Place;

const REACH: Vec2 = Vec2::new(85.0, 90.0);
/// The upgrader is wide, and is the first thing that anyone needs to find.
const UPGRADER_REACH: f32 = 125.0;
/// The height of a door that is painted on a backdrop.
const PAINTED_DOOR: f32 = 120.0;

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
    avatar: Option<Single<&Mover, With<Avatar>>>,
    fixtures: Query<(&Fixture, Option<&Bounds>), Without<Ghost>>,
    (content, here, lap): (Res<ActiveContent>, Res<Here>, Option<Res<Lap>>),
    mut in_reach: ResMut<InReach>,
) {
    let feet = avatar.filter(|_| lap.is_none()).map(|mover| mover.feet());
    let usable = fixtures.iter().filter(|(thing, _)| here.has(thing)).filter_map(|(thing, bounds)| {
        let (does, rig) = (thing.does.as_ref()?, thing.sprite.as_ref().and_then(|sprite| content.sprites.get(sprite)));
        let x = thing.x + rig.map_or(0.0, |rig| rig.use_x) * if thing.flip { -thing.scale } else { thing.scale };
        let away = (feet? - Vec2::new(x, thing.y)).abs();
        let reach = REACH.with_x(if *does == Use::Upgrader { UPGRADER_REACH } else { REACH.x });
        let top = Vec2::new(thing.x, thing.y - bounds.map_or(PAINTED_DOOR, |bounds| -bounds.min.y * thing.scale));
        away.cmple(reach).all().then(|| (away.x, Reachable { does: does.clone(), top }))
    });
    in_reach.0 = usable.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, nearest)| nearest);
}

fn press_use(in_reach: Res<InReach>, panel: Res<State<Panel>>, mut controls: ResMut<Controls>, mut commands: Commands) {
    if let Some(thing) = in_reach.0.as_ref().filter(|_| **panel == Panel::Closed && controls.take(Action::Use)) {
        commands.trigger(Used(thing.clone()));
    }
}

fn use_thing(
    used: On<Used>,
    (me, mine, content, session): (Res<Me>, Res<Adventure>, Res<ActiveContent>, If<Res<Session>>),
    requests: Requests,
    mut commands: Commands,
) {
    // SO2's machines refuse in silence, so the reasons are worked out here.
    let refusal =
        |machine: &Vending| match (me.bag.free_slot(Kind::Item), u32::from(machine.price).checked_sub(me.points())) {
            (None, _) => Some("Your bag has no room for that.".to_owned()),
            (_, Some(short @ 1..)) => Some(format!("You are {} short.", counted(short.into(), "point"))),
            _ => None,
        };
    let panel = match &used.0.does {
        &Use::Door { room, x } => {
            commands.write_message(Cue("door"));
            return commands.trigger(GoTo(Place::on_ground(room, x)));
        }
        Use::Gum => {
            return refusal(&content.game.gum)
                .map_or_else(|| requests.ask(request::BuyGum {}), |why| commands.trigger(Toast::warning(why)));
        }
        Use::Soda => {
            return refusal(&content.game.soda)
                .map_or_else(|| requests.ask(request::BuySoda {}), |why| commands.trigger(Toast::warning(why)));
        }
        Use::Admire { text, particles } => {
            commands.trigger(Burst::in_room(particles, used.0.top + Vec2::Y * 50.0));
            return commands.trigger(Toast::new("star", "How lovely", text));
        }
        Use::Dungeon if !session.extended => return commands.trigger(Toast::town_only()),
        Use::Dungeon if mine.dungeon.is_some() => return requests.ask(request::GiveUp {}),
        Use::Dungeon => return requests.ask(request::EnterDungeon {}),
        Use::Upgrader => Panel::Upgrader,
        Use::Shop => Panel::Shop,
        Use::WarpCenter => Panel::Warp,
        Use::MusicChanger => Panel::Music,
        Use::Bakery => Panel::Bakery,
        Use::Anvil => Panel::Blacksmith,
        Use::RichSign => Panel::Players,
        Use::Pond => Panel::Fishing,
        Use::Race(_) => Panel::Race,
    };
    commands.trigger(panel.open());
}
