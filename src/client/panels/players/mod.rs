//! Who is online, emotes, hiding someone's chat, and a host's say over who comes in.

mod guests;
mod online;
mod profile;

use std::collections::BTreeSet;

use crate::client::scene::Emote;
use crate::client::session::{Hosting, InviteFriends};
use crate::client::ui::prelude::*;
use crate::rules::bag::Look;
use crate::rules::catalog::{Rgb, Use};
use crate::rules::hosting::HostAction;
use crate::rules::ids::RoomId;

impl Panel {
    pub(crate) const PLAYERS: Self = Self::new("players", plugin)
        .with_shortcut(Action::Players, "icon_people")
        .also_at(|thing| *thing == Use::RichSign, "use-sign");
}

fn plugin(app: &mut App) {
    app.init_resource::<Browsing>().add_systems(
        OnEnter(Panel::PLAYERS),
        |mut browsing: ResMut<Browsing>, me: Res<Me>| {
            *browsing = Browsing { chosen: me.name.clone(), ..default() };
        },
    );
    Panel::PLAYERS.draw_with(app, run);
}

/// Where the player is in the panel, and what they have typed there.
#[derive(Resource, Default)]
struct Browsing {
    tab: usize,
    /// A name, which need not be that of anyone online.
    chosen: String,
    sought: String,
    new_name: String,
    announcement: String,
    /// The name whose deletion has been asked for once.
    doomed: Option<String>,
}

struct PlayersView<'a> {
    /// The player first.
    online: Vec<Player<'a>>,
    richest: Option<&'a (String, u32)>,
    emotes: [u8; 5],
    hidden: &'a BTreeSet<String>,
    /// None for a guest.
    lists: Option<GuestLists<'a>>,
}

struct Player<'a> {
    name: &'a str,
    tint: Rgb,
    look: Look,
    room: Option<RoomId>,
}

#[derive(Clone, Copy, Default)]
struct GuestLists<'a> {
    allowed: &'a [String],
    muted: &'a [String],
    banned: &'a [String],
}

#[derive(Debug, PartialEq)]
enum PlayersAction {
    /// None is the die.
    Emote(Option<u8>),
    ToggleChat(String),
    Host(HostAction),
    Invite,
}

fn run(
    mut gui: Gui,
    (me, roster, here, content): (Res<Me>, Res<Roster>, Res<Here>, Res<ActiveContent>),
    (mut browsing, mut settings, hosting): (ResMut<Browsing>, ResMut<Settings>, Option<Res<Hosting>>),
    requests: Requests,
    mut commands: Commands,
) {
    let others = roster.others.iter().map(|(pid, other)| (*pid, &other.name, other.look, other.room));
    let everyone = [(me.pid, &me.name, me.look, Some(here.room()))].into_iter().chain(others);
    let view = PlayersView {
        online: everyone
            .map(|(pid, name, look, room)| Player { name, tint: roster.tint(pid, name, &content), look, room })
            .collect(),
        richest: here.richest.as_ref(),
        emotes: me.emotes,
        hidden: &settings.hidden_chat,
        lists: hosting.as_ref().map(|it| GuestLists { allowed: &it.allowed, muted: &it.muted, banned: &it.banned }),
    };
    match gui.show(|ui| show(ui, &view, &mut browsing)) {
        Some(PlayersAction::Emote(slot)) => {
            commands.trigger(Emote(slot));
            commands.trigger(Panel::CLOSED.open());
        }
        Some(PlayersAction::ToggleChat(name)) if settings.hidden_chat.contains(&name) => {
            _ = settings.hidden_chat.remove(&name)
        }
        Some(PlayersAction::ToggleChat(name)) => _ = settings.hidden_chat.insert(name),
        Some(PlayersAction::Host(action)) => requests.ask(request::Moderate { action }),
        Some(PlayersAction::Invite) => {
            commands.trigger(InviteFriends);
            commands.trigger(Panel::INVITE.open());
        }
        None => {}
    }
}

fn show(ui: &mut Ui, view: &PlayersView, browsing: &mut Browsing) -> Option<PlayersAction> {
    let dialog = Dialog::new(ui.words().get("players-title"), "icon_people", 1000.0).height(560.0);
    dialog.usual_hints(ui, view.lists.map(|_| "hero-hint-tabs")).show(ui, |ui| {
        let [mut main, mut side] = ui.split([Width::Rest, Width::Fixed(340.0)]);
        if view.lists.is_some() {
            let tabs = Tabs::new(ui, [("icon_people", "players-online"), ("key", "guests-title")], browsing.tab);
            browsing.tab = tabs.show(&mut main).unwrap_or(browsing.tab);
        }
        let listed = match view.lists.filter(|_| browsing.tab == 1) {
            Some(lists) => guests::show(&mut main, lists, browsing),
            None => online::show(&mut main, view, &mut browsing.chosen),
        };
        Surface::inset(ui).fill(&mut side, |ui| profile::show(ui, view, browsing)).or(listed)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;

    fn view<'a>(hidden: &'a BTreeSet<String>, lists: Option<GuestLists<'a>>) -> PlayersView<'a> {
        let online = ["Pip", "Fern"].map(|name| Player { name, tint: Rgb::WHITE, look: default(), room: None }).into();
        PlayersView { online, richest: None, emotes: [0; 5], hidden, lists }
    }

    #[test]
    fn a_guest_can_hide_chat_and_nothing_more() {
        let (hidden, mut browsing) = (BTreeSet::new(), Browsing::default());
        let mut bench = Bench::new("en", |ui| show(ui, &view(&hidden, None), &mut browsing));
        bench.click("Fern");
        assert_eq!(bench.click("Hide their chat"), Some(PlayersAction::ToggleChat("Fern".into())));
        assert!(!bench.has("Kick"));
    }

    #[test]
    fn a_host_lifts_a_ban_from_the_guest_list_and_is_asked_twice_before_a_deletion() {
        let (hidden, banned, mut browsing) = (BTreeSet::new(), ["Moss".to_owned()], Browsing::default());
        let mut bench = Bench::new("en", |ui| {
            show(ui, &view(&hidden, Some(GuestLists { banned: &banned, ..default() })), &mut browsing)
        });
        bench.click("Guest list");
        bench.click("Moss");
        assert_eq!(bench.click("Unban"), Some(PlayersAction::Host(HostAction::Unban("Moss".into()))));
        assert_eq!(bench.click("Delete this slime"), None);
        assert_eq!(bench.click("Yes, delete for good"), Some(PlayersAction::Host(HostAction::Delete("Moss".into()))));
    }
}
