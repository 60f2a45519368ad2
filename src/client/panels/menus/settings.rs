//! Volumes, the display, the language and the keys.

use bevy_egui::egui;

use crate::client::Launch;
use crate::client::settings::{FRAME_CAPS, UI_SCALES};
use crate::client::ui::prelude::*;

impl Panel {
    pub(crate) const SETTINGS: Self = Self::new("settings", plugin).over(&Self::PAUSE).keeping_keys();
}

fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>()
        .add_systems(OnExit(Panel::SETTINGS), |mut rebinding: ResMut<Rebinding>| rebinding.0 = None);
    Panel::SETTINGS.draw_with(app, run);
}

/// The action that the next key goes to.
#[derive(Resource, Default)]
struct Rebinding(Option<Action>);

/// Asks for the next key to go to that action.
struct Rebind(Action);

fn run(mut gui: Gui, mut rebinding: ResMut<Rebinding>, mut settings: ResMut<Settings>, mut launch: ResMut<Launch>) {
    let language = launch.language.clone().or_else(|| settings.language.clone());
    let mut draft = Settings { language: language.clone(), ..settings.clone() };
    if let Some(action) = rebinding.0.take() {
        match gui.controls.take_any_key() {
            // These lead to the menus, where a mistake can be put right.
            Some(key) if ["Esc", "F1", "F2"].contains(&key.as_str()) => {}
            Some(key) => draft.bind(action, key),
            None => rebinding.0 = Some(action).filter(|_| !gui.controls.take_nav(Nav::Cancel)),
        }
    }
    if let Some(Rebind(action)) = gui.show(|ui| show(ui, &mut draft, rebinding.0)) {
        rebinding.0 = Some(action);
    }
    // `--language` is for one visit, and gives way to a choice made here.
    if draft.language == language {
        draft.language.clone_from(&settings.language);
    } else {
        launch.language = None;
        settings.set_changed();
    }
    settings.set_if_neq(draft);
}

/// Edits `draft` as a form.
fn show(ui: &mut Ui, draft: &mut Settings, rebinding: Option<Action>) -> Option<Rebind> {
    Dialog::new(ui.words().get("settings-title"), "icon_cog", 1080.0).height(560.0).usual_hints(ui, None).show(
        ui,
        |ui| {
            let ([mut left, mut right], inset) =
                (ui.split([Width::Fixed(460.0), Width::Rest]), Surface::inset(ui).padding(16.0, 14.0));
            inset.fill(&mut left, |ui| Scroll::new("general").show(ui, |ui| show_general(ui, draft)));
            inset.fill(&mut right, |ui| Scroll::new("keys").show(ui, |ui| show_keys(ui, draft, rebinding)))
        },
    )
}

fn heading(ui: &mut Ui, line: &str) {
    ui.add(Text::small(ui.words().get(line), ui.palette().warning).bold());
}

fn show_general(ui: &mut Ui, draft: &mut Settings) {
    let (p, words) = (ui.palette(), ui.words());
    ui.spacing_mut().item_spacing.y = ui.space().inset + 3.0;
    heading(ui, "settings-sound");
    for (line, volume) in [
        ("settings-volume", &mut draft.volume),
        ("settings-music", &mut draft.music),
        ("settings-effects", &mut draft.effects),
    ] {
        *volume = Slider { label: words.get(line), value: *volume }.show(ui);
    }
    ui.add_space(ui.space().tight);
    heading(ui, "settings-display");
    show_language(ui, &mut draft.language);
    for (line, is_on) in [
        ("settings-full-screen", &mut draft.full_screen),
        ("settings-reduced-motion", &mut draft.reduced_motion),
        ("settings-quick-anvil", &mut draft.quick_anvil),
    ] {
        *is_on ^= Toggle::new(words.get(line), *is_on).flipped(ui);
    }
    ui.pair(
        Text::body(words.get("settings-scale"), p.ink).bold(),
        Text::caption(words.get("settings-scale-about"), p.muted),
    );
    ui.grid(UI_SCALES.len(), UI_SCALES, |ui, scale| {
        let face = if scale == draft.ui_scale { p.button } else { p.cream };
        if Button::new(words.percent(scale, 0)).face(face).height(37.0).pressed(ui) {
            draft.ui_scale = scale;
        }
    });
    ui.pair(
        Text::body(words.get("settings-frames"), p.ink).bold(),
        Text::caption(words.get("settings-frames-about"), p.muted),
    );
    ui.grid(FRAME_CAPS.len(), FRAME_CAPS, |ui, cap| {
        let face = if cap == draft.frame_cap { p.button } else { p.cream };
        let label = cap.map_or_else(|| words.get("settings-frames-screen"), |cap| cap.to_string());
        if Button::new(label).face(face).height(37.0).pressed(ui) {
            draft.frame_cap = cap;
        }
    });
}

fn show_language(ui: &mut Ui, chosen: &mut Option<String>) {
    let (p, words) = (ui.palette(), ui.words());
    let languages = ui.content().languages().into_iter().map(|language| (Some(language.code), language.name));
    let choices: Vec<_> = [(None, words.get("settings-system-language"))].into_iter().chain(languages).collect();
    let now =
        choices.iter().position(|(code, _)| chosen.is_some() && code.as_deref() == Some(words.language())).unwrap_or(0);
    ui.line(36.0, |ui| {
        ui.line_end(|ui| {
            let arrow = |way, line| Button::arrow(way, words.get(line), vec2(40.0, 36.0));
            let is_next = arrow(egui::Vec2::RIGHT, "settings-next-language").pressed(ui);
            ui.column_of(170.0, |ui| ui.add(Text::body(&choices[now].1, p.title).bold().center()));
            let is_previous = arrow(egui::Vec2::LEFT, "settings-previous-language").pressed(ui);
            ui.column(|ui| ui.add(Text::body(words.get("settings-language"), p.ink).bold()));
            if is_next || is_previous {
                chosen.clone_from(&choices[(now + if is_next { 1 } else { choices.len() - 1 }) % choices.len()].0);
            }
        });
    });
}

fn show_keys(ui: &mut Ui, draft: &mut Settings, rebinding: Option<Action>) -> Option<Rebind> {
    let (p, words, mut wanted) = (ui.palette(), ui.words(), None);
    heading(ui, "settings-keys");
    ui.spacing_mut().item_spacing = vec2(ui.space().margin, ui.space().inset);
    ui.grid(2, Action::ALL.map(Some).into_iter().chain([None]), |ui, action| {
        ui.gaps(ui.space().tight);
        let Some(action) = action else {
            if Button::new(words.get("settings-reset-keys")).face(p.lump_row).height(44.0).pressed(ui) {
                draft.keys.clear();
            }
            return;
        };
        let button = match rebinding == Some(action) {
            true => Button::new(words.get("settings-press-key")),
            false => Button::new(words.key(draft.key(action))).face(p.cream),
        };
        ui.line(44.0, |ui| {
            ui.line_end(|ui| {
                wanted = ui
                    .column_of(124.0, |ui| button.height(44.0).pressed(ui))
                    .then_some(Rebind(action))
                    .or(wanted.take());
                ui.column(|ui| ui.add(Text::body(words.get(action.line()), p.ink).bold()));
            });
        });
    });
    ui.add(Text::small(words.get("settings-keys-about"), p.muted));
    wanted
}
