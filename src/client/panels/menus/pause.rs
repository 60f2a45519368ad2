//! The pause menu. It also leads to every panel, for a gamepad that has too few buttons for them all.

use crate::client::model::GoTo;
use crate::client::session::{InviteFriends, Leave};
use crate::client::ui::prelude::*;

impl Panel {
    pub(crate) const PAUSE: Self = Self::new("pause", |app| Self::PAUSE.draw_with(app, run));
}

struct PauseView {
    shortcuts: Vec<Shortcut>,
    is_own_world: bool,
    has_key: bool,
}

/// Its label and refusal are the ids of lines.
struct Shortcut {
    panel: Panel,
    label: &'static str,
    sprite: &'static str,
    refusal: Option<&'static str>,
}

#[derive(Clone, Copy)]
enum PauseAction {
    Open(Panel),
    GoHome,
    Leave,
    Quit,
    Invite,
    CopyKey,
}

fn run(
    mut gui: Gui,
    session: If<Res<Session>>,
    (mine, locale): (Res<Adventure>, Res<Locale>),
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    let shortcuts = Panel::shortcuts().map(|(panel, action, sprite)| (panel, action.line(), sprite));
    let tools = [(Panel::DEBUG, "debug-short", "star"), (Panel::EDITOR, "editor-title", "hammer")];
    let shortcuts = shortcuts.chain(tools.into_iter().filter(|_| session.sandbox)).map(|(panel, label, sprite)| {
        let why = match session.version {
            0 => "menu-town-only",
            _ if panel.is_too_new_for(&session) => "menu-server-too-old",
            _ => "menu-not-found",
        };
        Shortcut { panel, label, sprite, refusal: panel.obstacle(&session, &mine, &locale).map(|_| why) }
    });
    let view = PauseView {
        shortcuts: shortcuts.collect(),
        is_own_world: session.is_own_world(),
        has_key: session.key_line().is_some(),
    };
    match gui.show(|ui| show(ui, &view)) {
        Some(PauseAction::Open(panel)) => commands.trigger(panel.open()),
        Some(PauseAction::GoHome) => {
            commands.trigger(GoTo::home(&locale.content));
            commands.trigger(Panel::CLOSED.open());
        }
        Some(PauseAction::Leave) => commands.trigger(Leave),
        Some(PauseAction::Quit) => _ = exit.write(AppExit::Success),
        Some(PauseAction::Invite) => {
            commands.trigger(InviteFriends);
            commands.trigger(Panel::INVITE.open());
        }
        Some(PauseAction::CopyKey) => {
            gui.copy(session.key_line().unwrap_or_default());
            commands.trigger(Toast::new("key", locale.get("menu-key-copied"), locale.get("menu-key-copied-about")));
        }
        None => {}
    }
}

fn show(ui: &mut Ui, view: &PauseView) -> Option<PauseAction> {
    let (p, words, mut action) = (ui.palette(), ui.words(), None);
    let quiet = |line| Button::new(words.get(line)).face(p.parchment).height(52.0);
    let mut offer = |ui: &mut Ui, button: Button, pressed| action = button.pressed(ui).then_some(pressed).or(action);
    Dialog::new(words.get("menu-title"), "icon_cog", 760.0).height(534.0).usual_hints(ui, None).show(ui, |ui| {
        let mut above = ui.footer(|ui| {
            Surface::inset(ui).show(ui, |ui| {
                ui.line(92.0, |ui| {
                    ui.line_end(|ui| {
                        ui.column_of(270.0, |ui| {
                            ui.gaps(ui.space().gap);
                            if view.is_own_world {
                                offer(
                                    ui,
                                    Button::new(words.get("invite-title")).icon("icon_people"),
                                    PauseAction::Invite,
                                );
                            }
                            if view.has_key {
                                offer(
                                    ui,
                                    quiet("menu-copy-key").icon("key").face(p.cream).height(37.0),
                                    PauseAction::CopyKey,
                                );
                            }
                        });
                        let about = words.get(if view.is_own_world { "menu-own-world" } else { "menu-guest" });
                        ui.column(|ui| ui.add(Text::body(about, p.muted)));
                    });
                });
            });
        });
        let [mut main, mut panels] = above.split([Width::Fixed(280.0), Width::Rest]);
        offer(&mut main, quiet("menu-resume").face(p.button).start(true), PauseAction::Open(Panel::CLOSED));
        offer(&mut main, quiet("menu-home").icon("signpost"), PauseAction::GoHome);
        offer(&mut main, quiet("settings-title").icon("icon_cog"), PauseAction::Open(Panel::SETTINGS));
        offer(&mut main, quiet("mods-title").icon("icon_puzzle"), PauseAction::Open(Panel::MODS));
        offer(&mut main, quiet("menu-leave"), PauseAction::Leave);
        offer(&mut main, quiet("menu-quit"), PauseAction::Quit);
        Scroll::new("panels").show(&mut panels, |ui| {
            ui.grid(2, &view.shortcuts, |ui, Shortcut { panel, label, sprite, refusal }| {
                let button = quiet(label).icon(sprite).height(82.0).unless(refusal.map(|line| words.get(line)));
                offer(ui, button, PauseAction::Open(*panel));
            });
        });
    });
    action
}
