//! Volumes, the display and the keys.

use crate::client::settings::UI_SCALES;
use crate::client::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>()
        .add_systems(OnExit(Panel::Settings), |mut rebinding: ResMut<Rebinding>| rebinding.0 = None);
    Panel::Settings.draw_with(app, draw);
}

/// The action that the next key goes to.
#[derive(Resource, Default)]
struct Rebinding(Option<Action>);

fn draw(mut c: Canvas, mut rebinding: ResMut<Rebinding>) {
    let (p, mut settings) = (c.palette(), c.settings.clone());
    c.begin_panel("Settings", "icon_cog", rect(150, 90, 980, 546));
    c.usual_hints(None);
    if let Some(action) = rebinding.0 {
        match c.controls.take_any_key() {
            // These lead to the menus, where a mistake can be put right.
            Some(key) if ["Esc", "F1"].contains(&key.as_str()) => rebinding.0 = None,
            Some(key) => {
                settings.bind(action, key);
                rebinding.0 = None;
            }
            None => rebinding.0 = rebinding.0.filter(|_| !c.controls.take_nav(Nav::Cancel)),
        }
    }
    let line = |row: i32| rect(186, 158 + 50 * row, 380, 42);
    c.inset(rect(170, 124, 412, 494));
    c.text(186, 146, bold(13, p.warning), "SOUND");
    for (row, (label, volume)) in (0..).zip([
        ("Volume", &mut settings.volume),
        ("Music", &mut settings.music),
        ("Effects", &mut settings.effects),
    ]) {
        *volume = c.slider(line(row), label, *volume);
    }
    c.text(186, 334, bold(13, p.warning), "DISPLAY");
    let switches = [
        ("Full screen", &mut settings.full_screen),
        ("Reduced motion", &mut settings.reduced_motion),
        ("Quick anvil", &mut settings.quick_anvil),
    ];
    for (row, (label, is_on)) in (4..).zip(switches) {
        *is_on ^= c.toggle(line(row), label, *is_on);
    }
    c.text(186, 530, bold(15, p.ink), "UI scale");
    for (index, scale) in (0..).zip(UI_SCALES) {
        let button = Button::new(format!("{}%", 100.0 * scale)).face(if scale == settings.ui_scale {
            p.button
        } else {
            p.cream
        });
        if c.button(rect(278 + 73 * index, 510, 68, 40), button) {
            settings.ui_scale = scale;
        }
    }
    c.text(186, 584, body(13, p.muted).wrap(380, 2), "The UI never grows beyond what fits the window.");

    c.inset(rect(598, 124, 512, 494));
    c.text(614, 146, bold(13, p.warning), "KEYS");
    let cell = |index: i32| rect(614 + 248 * (index / 7), 162 + 56 * (index % 7), 232, 44);
    for (index, action) in (0..).zip(Action::ALL) {
        let (cell, is_waiting) = (cell(index), rebinding.0 == Some(action));
        c.text(cell.left(), cell.center().y, bold(15, p.ink).fit(108), action.label());
        let button =
            if is_waiting { Button::new("Press a key") } else { Button::new(settings.key(action)).face(p.cream) };
        if c.button(cell.with_min_x(cell.left() + 114.0), button) {
            rebinding.0 = Some(action);
        }
    }
    if c.button(cell(13), Button::new("Reset the keys").face(p.lump_row)) {
        settings.keys.clear();
    }
    c.text(
        614,
        584,
        body(13, p.muted).wrap(480, 2),
        "The arrow keys always move and hop too, and 1 to 5 are emotes. A gamepad works everywhere.",
    );
    c.settings.set_if_neq(settings);
}
