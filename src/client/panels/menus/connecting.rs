//! Waiting for a server and its mods, and what went wrong if something did.

use crate::client::panels::waiting::spinner;
use crate::client::session::mods::Download;
use crate::client::session::{Leave, Proceed, Reconnecting, Trouble};
use crate::client::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_waiting = in_state(Screen::Connecting).and_then(not(resource_exists::<Trouble>));
    app.add_systems(DrawUi, (run_progress.run_if(is_waiting), run_trouble).in_set(UiSystems::Cover))
        .add_systems(OnEnter(Screen::Playing), say_what_is_missing);
}

enum Progress {
    Knocking,
    Reconnecting {
        attempt: u32,
    },
    /// In bytes.
    Fetching {
        held: u64,
        total: u64,
    },
}

#[derive(Debug, PartialEq)]
enum Answer {
    Proceed,
    Leave,
}

fn say_what_is_missing(session: Res<Session>, locale: Res<Locale>, mut commands: Commands) {
    let plain = || (!session.extended).then(|| (locale.get("joining-plain"), locale.get("joining-plain-about")));
    if let Some((title, detail)) = plain().or_else(|| session.older_server_notice(&locale)) {
        commands.trigger(Toast::new("icon_people", title, detail));
    }
}

fn run_progress(
    mut gui: Gui,
    (download, reconnecting): (Option<Res<Download>>, Option<Res<Reconnecting>>),
    session: If<Res<Session>>,
    mut commands: Commands,
) {
    if session.is_own_world() {
        return gui.show(|ui| Easel::new(ui).fill(ui.viewport_rect(), 0, ui.palette().night));
    }
    let progress = match (download.map(|download| download.progress()), reconnecting) {
        (Some((held, total)), _) => Progress::Fetching { held, total },
        (_, Some(reconnecting)) => Progress::Reconnecting { attempt: reconnecting.attempt },
        _ => Progress::Knocking,
    };
    if gui.show(|ui| show_progress(ui, &progress)).is_some() {
        commands.trigger(Leave);
    }
}

fn show_progress(ui: &mut Ui, progress: &Progress) -> Option<Answer> {
    let (p, words) = (ui.palette(), ui.words());
    let title =
        words.get(if matches!(progress, Progress::Reconnecting { .. }) { "joining-again" } else { "joining-title" });
    let is_cancelled = Dialog::new(title, "icon_people", 520.0).show(ui, |ui| {
        ui.add_space(ui.space().gap);
        ui.vertical_centered(|ui| match *progress {
            Progress::Knocking => spinner(ui, words.get("joining-knocking")),
            Progress::Reconnecting { attempt } => {
                spinner(ui, words.get("joining-dropped"));
                ui.add(Text::body(say!(words, "joining-attempt", attempt = attempt), p.muted).center());
            }
            Progress::Fetching { held, total } => {
                ui.add(Text::heading(words.get("joining-fetching"), p.ink).center());
                ui.add(Meter::new(held as f32 / total.max(1) as f32, p.bar, 22.0));
                ui.add(
                    Text::body(say!(words, "joining-size", held = held >> 10, total = total >> 10), p.muted).center(),
                );
            }
        });
        ui.add_space(ui.space().gap);
        ui.centered_line(ui.space().button, |ui| {
            Button::new(words.get("cancel")).face(p.parchment).width(160.0).pressed(ui)
        })
    });
    (is_cancelled || ui.take_nav(Nav::Cancel)).then_some(Answer::Leave)
}

fn run_trouble(mut gui: Gui, trouble: If<Res<Trouble>>, mut commands: Commands) {
    let view = TroubleView {
        title: &trouble.title,
        message: &trouble.message,
        button: &trouble.button,
        is_question: trouble.is_question(),
    };
    match gui.show(|ui| show_trouble(ui, &view)) {
        Some(Answer::Proceed) => commands.trigger(Proceed),
        Some(Answer::Leave) => commands.trigger(Leave),
        None => {}
    }
}

struct TroubleView<'a> {
    title: &'a str,
    message: &'a str,
    button: &'a str,
    /// Whether going on is a risk, and so must not be what a stray press does.
    is_question: bool,
}

fn show_trouble(ui: &mut Ui, view: &TroubleView) -> Option<Answer> {
    let (p, words) = (ui.palette(), ui.words());
    let (emblem, faces) =
        if view.is_question { ("padlock", [p.close, p.button]) } else { ("emote_sad", [p.button, p.parchment]) };
    let [proceeds, leaves] = Dialog::new(view.title, emblem, 680.0).show(ui, |ui| {
        ui.add_space(ui.space().inset);
        ui.add(Text::strong(view.message, p.ink).regular().center());
        ui.add_space(ui.space().inset);
        let button = |label, face| Button::new(label).face(face).width(220.0).height(52.0);
        ui.centered_line(52.0, |ui| {
            ui.gaps(ui.space().margin);
            [
                button(view.button.to_owned(), faces[0]).pressed(ui),
                button(words.get("menu-leave"), faces[1]).start(view.is_question).pressed(ui),
            ]
        })
    });
    proceeds.then_some(Answer::Proceed).or((leaves || ui.take_nav(Nav::Cancel)).then_some(Answer::Leave))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;

    #[test]
    fn enter_retries_after_a_mishap_but_declines_a_risk() {
        for (is_question, expected) in [(false, Answer::Proceed), (true, Answer::Leave)] {
            let view = TroubleView { title: "Oh", message: "Dear", button: "Go on", is_question };
            assert_eq!(Bench::new("en", |ui| show_trouble(ui, &view)).press(Nav::Confirm), Some(expected));
        }
    }
}
