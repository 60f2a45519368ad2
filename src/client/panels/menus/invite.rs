//! The line that lets a friend into the player's own world.

use crate::client::session::{Hosting, InviteFriends};
use crate::client::ui::prelude::*;
use crate::rules::hosting::{HostAction, INVITATION_HOURS};

impl Panel {
    pub(crate) const INVITE: Self = Self::new("invite", plugin).unlisted().over(&Self::PAUSE);
}

fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Playing), |session: Res<Session>, mut commands: Commands| {
        if session.connect.for_friends {
            commands.trigger(Panel::INVITE.open());
        }
    });
    Panel::INVITE.draw_with(app, run);
}

struct InviteView {
    invitation: Option<String>,
    is_private: bool,
}

enum InviteAction {
    Copy,
    Renew,
    Host(HostAction),
}

fn run(mut gui: Gui, hosting: Option<Res<Hosting>>, locale: Res<Locale>, requests: Requests, mut commands: Commands) {
    let invitation = hosting.as_ref().and_then(|hosting| hosting.invitation());
    let view = InviteView { invitation, is_private: hosting.is_none_or(|hosting| hosting.is_private) };
    match gui.show(|ui| show(ui, &view)) {
        Some(InviteAction::Copy) => {
            gui.copy(view.invitation.unwrap_or_default());
            commands.trigger(Toast::new("icon_people", locale.get("invite-copied"), locale.get("invite-copied-about")));
        }
        Some(InviteAction::Renew) => commands.trigger(InviteFriends),
        Some(InviteAction::Host(action)) => requests.ask(request::Moderate { action }),
        None => {}
    }
}

fn show(ui: &mut Ui, view: &InviteView) -> Option<InviteAction> {
    let (p, words) = (ui.palette(), ui.words());
    Dialog::new(words.get("invite-title"), "icon_people", 720.0).usual_hints(ui, None).show(ui, |ui| {
        ui.gaps(ui.space().inset);
        ui.add(Text::body(say!(words, "invite-about", hours = INVITATION_HOURS), p.ink).center());
        Surface::outlined(ui, p.white, p.sand).show(ui, |ui| match &view.invitation {
            Some(line) => ui.add(Text::body(line, p.title).code().unbroken().center()),
            None => ui.add(Text::body(words.get("invite-none"), p.muted).center()),
        });
        let mut action = ui.centered_line(50.0, |ui| {
            let (button, has_line) =
                (|line| Button::new(words.get(line)).width(180.0).height(49.0), view.invitation.is_some());
            let copy = button("invite-copy").start(true).enabled(has_line).pressed(ui).then_some(InviteAction::Copy);
            let renew = button("invite-renew").face(p.parchment).pressed(ui).then_some(InviteAction::Renew);
            let cancel = button("invite-cancel")
                .face(p.lump_row)
                .pressed(ui)
                .then_some(InviteAction::Host(HostAction::CancelInvitations));
            copy.or(renew).or(cancel)
        });
        Surface::inset(ui).show(ui, |ui| {
            if Toggle::new(words.get("invite-private"), view.is_private).flipped(ui) {
                action = Some(InviteAction::Host(HostAction::SetPrivate(!view.is_private)));
            }
            ui.add(Text::small(
                words.get(if view.is_private { "invite-private-about" } else { "invite-open-about" }),
                p.muted,
            ));
        });
        ui.add(Text::small(words.get("invite-router"), p.muted).center());
        action
    })
}
