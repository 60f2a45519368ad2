//! Opening and closing panels: by key, by `--open`, or at another panel's request.

use super::entry::OpenPanel;
use crate::client::Launch;
use crate::client::model::GoTo;
use crate::client::scene::{Avatar, Mover};
use crate::client::session::{SessionReset, Trouble};
use crate::client::ui::prelude::*;
use crate::rules::catalog::Use;
use crate::rules::place::Place;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(DrawUi, UiSystems::Panel.run_if(not(resource_exists::<Trouble>)))
        .add_observer(open)
        .add_observer(|_: On<SessionReset>, mut next: ResMut<NextState<Panel>>| next.set(Panel::CLOSED))
        .add_systems(Update, open_at_launch.in_set(ClientSystems::Decide).run_if(in_state(Screen::Playing)))
        .add_systems(DrawUi, follow_keys.in_set(UiSystems::Finish));
}

fn open(
    open: On<OpenPanel>,
    (session, mine, locale): (Option<Res<Session>>, Res<Adventure>, Res<Locale>),
    (now, mut next): (Res<State<Panel>>, ResMut<NextState<Panel>>),
    avatar: Query<&Mover, With<Avatar>>,
    requests: Requests,
    mut commands: Commands,
) {
    if let Some(obstacle) = session.and_then(|session| open.0.obstacle(&session, &mine, &locale)) {
        return commands.trigger(obstacle);
    }
    NextState::set_if_neq(&mut next, open.0);
    if open.0 == Panel::CLOSED {
        commands.write_message(Cue("close"));
    } else if **now == Panel::CLOSED {
        commands.write_message(Cue("open"));
        for mover in avatar.iter().filter(|mover| mover.body.grounded) {
            requests.ask(request::Stop { at: mover.body.wire_position() });
        }
    }
}

fn follow_keys(
    mut controls: ResMut<Controls>,
    (panel, screen): (Res<State<Panel>>, Res<State<Screen>>),
    session: Option<Res<Session>>,
    mut commands: Commands,
) {
    let (now, is_sandbox) = (**panel, session.is_some_and(|session| session.sandbox));
    let toggled = |wanted| if wanted == now { Panel::CLOSED } else { wanted };
    let next = if now != Panel::CLOSED && controls.take_nav(Nav::Cancel) {
        now.behind(**screen)
    } else if **screen != Screen::Playing || now.keeps_keys() {
        return;
    } else if now == Panel::CLOSED && controls.take_nav(Nav::Menu) {
        Panel::PAUSE
    } else if is_sandbox && controls.take_key("F1") {
        toggled(Panel::DEBUG)
    } else if is_sandbox && controls.take_key("F2") {
        Panel::EDITOR
    } else if let Some((wanted, ..)) = Panel::shortcuts().find(|(_, action, _)| controls.take(*action)) {
        toggled(wanted)
    } else {
        return;
    };
    commands.trigger(next.open());
}

/// Opens the panel that `--open` names, first going to a room that has it if need be.
fn open_at_launch(
    mut launch: ResMut<Launch>,
    (here, content): (Res<Here>, Res<ActiveContent>),
    mut commands: Commands,
) {
    let Some(panel) = launch.panel.filter(|_| here.is_confirmed()) else { return };
    let catalog: &Catalog = &content;
    let places = catalog.rooms.iter().flat_map(|(&id, room)| {
        let things = room.things.values().filter_map(|thing| Some((thing.does.clone()?, thing.x)));
        let counters = catalog.site(id).into_iter().flat_map(|site| site.counters.values());
        let talkers = room.residents.iter().filter(|(name, it)| it.when.is_always() && catalog.is_talkative(name, it));
        things
            .chain(counters.map(|counter| (Use::Counter(counter.is), counter.x)))
            .chain(talkers.map(|(name, resident)| (Use::Resident(name.clone()), resident.x)))
            .map(move |(does, x)| (does, id, x))
    });
    let suitable = places.filter(|(does, ..)| panel.needs(does)).map(|(_, room, x)| (room, x));
    match suitable.min_by_key(|(room, _)| *room != here.room()) {
        Some((room, x)) if room != here.room() => commands.trigger(GoTo(Place::on_ground(room, x - 50.0))),
        _ => commands.trigger(launch.panel.take().unwrap_or(panel).open()),
    }
}
