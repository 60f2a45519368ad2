//! The title screen, over the home town at golden hour.

use super::worlds::Worlds;
use crate::client::session::Connect;
use crate::client::ui::prelude::*;
use crate::client::{Destination, Launch};
use crate::rules::text::plain;

const NAME: &str = "Slimeforge";
/// How many of its letters are the slime's.
const GREEN_LETTERS: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        DrawUi,
        run.in_set(UiSystems::Panel).run_if(in_state(Screen::Title).and_then(in_state(Panel::CLOSED))),
    );
}

#[derive(Clone, Copy)]
enum TitleAction {
    Continue,
    Sandbox,
    ListWorlds { is_hosting: bool },
    Open(Panel),
    Quit,
}

fn run(
    mut gui: Gui,
    mut worlds: ResMut<Worlds>,
    (launch, settings): (Res<Launch>, Res<Settings>),
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    let last =
        settings.last_world.as_ref().filter(|name| worlds.names.contains(name)).or(worlds.names.first()).cloned();
    let connect = |destination| Connect { destination, name: launch.name.clone(), for_friends: false };
    match gui.show(|ui| show(ui, last.as_deref())) {
        Some(TitleAction::Continue) => commands.trigger(connect(Destination::World(last.unwrap_or_default()))),
        Some(TitleAction::Sandbox) => commands.trigger(connect(Destination::Sandbox)),
        Some(TitleAction::ListWorlds { is_hosting }) => {
            worlds.is_hosting = is_hosting;
            commands.trigger(Panel::WORLDS.open());
        }
        Some(TitleAction::Open(panel)) => commands.trigger(panel.open()),
        Some(TitleAction::Quit) => _ = exit.write(AppExit::Success),
        None => {}
    }
}

/// `last` is the world that was played last, if there is any.
fn show(ui: &mut Ui, last: Option<&str>) -> Option<TitleAction> {
    let (p, words, mut action) = (ui.palette(), ui.words(), None);
    let button = |line| Button::new(words.get(line)).height(52.0);
    let (quiet, worldless) =
        (|line| button(line).face(p.parchment), || last.is_none().then(|| words.get("title-no-world")));
    let mut offer = |ui: &mut Ui, (button, pressed): (Button, TitleAction)| {
        action = button.pressed(ui).then_some(pressed).or(action)
    };
    Modal::new(0.0).show(ui, |ui, _| {
        paint_name(ui);
        let card = Easel::over_panel(ui).in_window(rect(850, 232, 390, 392));
        Dialog::paint_frame(ui, card, 8.0, p.cream);
        ui.anchored(card.shrink(20.0), Align2::LEFT_TOP, |ui| {
            offer(
                ui,
                (
                    button("title-continue").caption(plain(last.unwrap_or_default())).unless(worldless()),
                    TitleAction::Continue,
                ),
            );
            offer(ui, (button("title-new-world").start(last.is_none()), TitleAction::Open(Panel::NEW_WORLD)));
            let halves = [
                (quiet("title-host").unless(worldless()), TitleAction::ListWorlds { is_hosting: true }),
                (quiet("title-worlds").unless(worldless()), TitleAction::ListWorlds { is_hosting: false }),
                (quiet("join-submit"), TitleAction::Open(Panel::JOIN)),
                (quiet("title-sandbox"), TitleAction::Sandbox),
                (quiet("settings-title"), TitleAction::Open(Panel::SETTINGS)),
                (quiet("mods-title"), TitleAction::Open(Panel::MODS)),
            ];
            ui.grid(2, halves, &mut offer);
            offer(ui, (quiet("menu-quit"), TitleAction::Quit));
        });
        let version = Text::caption(say!(words, "title-version", version = env!("CARGO_PKG_VERSION")), p.cream)
            .bold()
            .halo(2, p.ink);
        ui.anchored(ui.viewport_rect().shrink(12.0), Align2::LEFT_BOTTOM, |ui| ui.add(version));
    });
    action
}

fn paint_name(ui: &Ui) {
    let (easel, p) = (Easel::over_panel(ui), ui.palette());
    let letter = |letter: char, color| Text::lettering(92, letter, color);
    // Every outline goes under every letter, so that they join up.
    for is_outline in [true, false] {
        let mut left = 640.0 - NAME.chars().map(|it| easel.measure(&letter(it, p.ink)).x).sum::<f32>() / 2.0;
        for (index, it) in NAME.chars().enumerate() {
            let y = 104.0
                + if ui.kit().reduced_motion { 0.0 } else { 5.0 * (2.0 * ui.seconds() - 0.6 * index as f32).sin() };
            left += match is_outline {
                true => easel.text(left, y + 3.0, letter(it, p.ink).halo(9, p.ink)),
                false => easel.text(left, y, letter(it, if index < GREEN_LETTERS { p.mint } else { p.button })),
            };
        }
    }
    easel.text(640, 194, Text::lettering(21, ui.words().get("title-motto"), p.cream).center().halo(3, p.ink));
}
