//! The panels, of which one is open at a time.

mod bag;
mod bakery;
mod blacksmith;
mod fishing;
mod haven;
mod hero;
mod map;
mod menus;
mod music;
mod notice;
mod players;
mod race;
mod shop;
mod upgrader;
mod waiting;
mod warp;

use std::str::FromStr;

use bevy::ecs::system::ScheduleSystem;

use super::Launch;
use super::model::GoTo;
use super::scene::{Avatar, Mover};
use super::session::{SessionReset, Trouble};
use super::ui::prelude::*;
use crate::rules::catalog::Use;
use crate::rules::slime::Place;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Panel>()
        .configure_sets(DrawUi, UiSystems::Panel.run_if(not(resource_exists::<Trouble>)))
        .add_observer(open)
        .add_observer(|_: On<SessionReset>, mut next: ResMut<NextState<Panel>>| next.set(Panel::Closed))
        .add_plugins((
            bag::plugin,
            bakery::plugin,
            blacksmith::plugin,
            fishing::plugin,
            haven::plugin,
            hero::plugin,
            map::plugin,
        ))
        .add_plugins((menus::plugin, music::plugin, notice::plugin, players::plugin, race::plugin, shop::plugin))
        .add_plugins((upgrader::plugin, warp::plugin))
        .add_systems(Update, open_at_launch.in_set(ClientSystems::Decide).run_if(in_state(Screen::Playing)))
        .add_systems(DrawUi, follow_keys.in_set(UiSystems::Finish));
}

#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Panel {
    #[default]
    Closed,
    Upgrader,
    Shop,
    Warp,
    Music,
    Bag,
    Hero,
    Prestige,
    Stats,
    Achievements,
    Blacksmith,
    Bakery,
    Routes,
    Haven,
    Fishing,
    Race,
    Map,
    Players,
    Pause,
    Settings,
    Mods,
    Debug,
    Notice,
    Worlds,
    NewWorld,
    Join,
}

#[derive(Event)]
pub(super) struct OpenPanel(Panel);

impl Panel {
    /// Those with a key of their own, and their sprites.
    pub(super) const SHORTCUTS: [(Self, Action, &str); 7] = [
        (Self::Hero, Action::Hero, "gear_weapon"),
        (Self::Bag, Action::Bag, "icon_bag"),
        (Self::Bakery, Action::Bakery, "cookie_small"),
        (Self::Map, Action::Map, "icon_map"),
        (Self::Players, Action::Players, "icon_people"),
        (Self::Haven, Action::Haven, "haven_hearthstone"),
        (Self::Blacksmith, Action::Blacksmith, "hammer"),
    ];

    /// Those that `--open` can name.
    pub(crate) const NAMED: [Self; 21] = {
        use Panel::*;
        [
            Upgrader,
            Shop,
            Warp,
            Music,
            Bag,
            Hero,
            Prestige,
            Stats,
            Achievements,
            Blacksmith,
            Bakery,
            Routes,
            Haven,
            Fishing,
            Race,
            Map,
            Players,
            Pause,
            Settings,
            Mods,
            Debug,
        ]
    };

    pub(super) fn open(self) -> OpenPanel {
        OpenPanel(self)
    }

    /// Why it cannot be opened yet, with a hint at how it can.
    pub(super) fn obstacle(self, session: &Session, mine: &Adventure, content: &ActiveContent) -> Option<Toast> {
        use Panel::*;
        let hint = |sprite, title, rank| {
            Toast::new(sprite, title, format!("Heroes who hold {rank} PR or more find it one day."))
        };
        match self {
            Hero | Prestige | Stats | Achievements | Blacksmith | Bakery | Routes | Haven | Fishing | Race
                if !session.extended =>
            {
                Some(Toast::town_only())
            }
            Blacksmith if !mine.enhancement.discovered => {
                Some(hint("anvil", "The blacksmith is out", content.blacksmith.discovery.rank))
            }
            Haven if !mine.haven.discovered => {
                Some(hint("haven_hearthstone", "The Haven is hidden", content.haven.discovery.rank))
            }
            _ => None,
        }
    }

    /// Whether it is about a thing that is used for `purpose`. None for a panel that works anywhere.
    fn serves(self, purpose: &Use) -> Option<bool> {
        Some(match self {
            Self::Upgrader => *purpose == Use::Upgrader,
            Self::Shop => *purpose == Use::Shop,
            Self::Warp => *purpose == Use::WarpCenter,
            Self::Music => *purpose == Use::MusicChanger,
            Self::Fishing => *purpose == Use::Pond,
            Self::Race => matches!(purpose, Use::Race(_)),
            _ => return None,
        })
    }

    /// Where Esc leads.
    fn behind(self, screen: Screen) -> Self {
        match (self, screen) {
            (Self::Settings | Self::Mods, Screen::Playing) => Self::Pause,
            (Self::Routes, _) => Self::Bakery,
            _ => Self::Closed,
        }
    }

    fn draw_with<M>(self, app: &mut App, system: impl IntoScheduleConfigs<ScheduleSystem, M>) {
        app.add_systems(DrawUi, system.in_set(UiSystems::Panel).run_if(in_state(self)));
    }
}

impl FromStr for Panel {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let names = Self::NAMED.map(|panel| format!("{panel:?}").to_lowercase());
        let found = names.iter().position(|known| known.eq_ignore_ascii_case(name));
        found.map(|index| Self::NAMED[index]).ok_or_else(|| format!("the panels are {}", names.join(", ")))
    }
}

fn open(
    open: On<OpenPanel>,
    (session, mine, content): (Option<Res<Session>>, Res<Adventure>, Res<ActiveContent>),
    (now, mut next): (Res<State<Panel>>, ResMut<NextState<Panel>>),
    mut avatar: Query<&mut Mover, With<Avatar>>,
    requests: Requests,
    mut commands: Commands,
) {
    if let Some(obstacle) = session.and_then(|session| open.0.obstacle(&session, &mine, &content)) {
        return commands.trigger(obstacle);
    }
    NextState::set_if_neq(&mut next, open.0);
    if open.0 == Panel::Closed {
        commands.write_message(Cue("close"));
    } else if **now == Panel::Closed {
        commands.write_message(Cue("open"));
        avatar
            .iter_mut()
            .filter(|mover| mover.body.grounded)
            .for_each(|mover| requests.ask(request::Stop { at: mover.wire_position() }));
    }
}

fn follow_keys(
    mut controls: ResMut<Controls>,
    (panel, screen): (Res<State<Panel>>, Res<State<Screen>>),
    session: Option<Res<Session>>,
    mut commands: Commands,
) {
    let (now, is_playing) = (**panel, **screen == Screen::Playing);
    let toggled = |wanted| if wanted == now { Panel::Closed } else { wanted };
    let next = if now != Panel::Closed && controls.take_nav(Nav::Cancel) {
        now.behind(**screen)
    } else if !is_playing || matches!(now, Panel::Notice | Panel::Settings) {
        return;
    } else if now == Panel::Closed && controls.take_nav(Nav::Menu) {
        Panel::Pause
    } else if session.is_some_and(|session| session.sandbox) && controls.take_key("F1") {
        toggled(Panel::Debug)
    } else if let Some((wanted, ..)) = Panel::SHORTCUTS.into_iter().find(|(_, action, _)| controls.take(*action)) {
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
    let places = content.rooms.iter().flat_map(|(id, room)| room.things.values().map(move |thing| (*id, thing)));
    let suitable = places.filter(|(_, thing)| thing.does.as_ref().and_then(|does| panel.serves(does)) == Some(true));
    match suitable.min_by_key(|(room, _)| *room != here.room()) {
        Some((room, thing)) if room != here.room() => commands.trigger(GoTo(Place::on_ground(room, thing.x - 50.0))),
        _ => commands.trigger(launch.panel.take().unwrap_or(panel).open()),
    }
}
