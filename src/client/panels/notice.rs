//! Big news, shown in the middle of the screen when no other panel is open; and the particles over any panel.

use std::collections::VecDeque;

use crate::client::effects::{OnScreen, Particle};
use crate::client::model::per_session;
use crate::client::scene::Lap;
use crate::client::ui::prelude::*;

/// Keys are ignored this long, so that one pressed in play does not dismiss the news unread.
const GRACE_SECONDS: f32 = 0.5;

impl Panel {
    pub(crate) const NOTICE: Self = Self::new("notice", plugin).unlisted().keeping_keys();
}

fn plugin(app: &mut App) {
    let is_free = in_state(Panel::CLOSED).and_then(in_state(Screen::Playing)).and_then(not(resource_exists::<Lap>));
    per_session::<Notices>(app)
        .add_systems(Update, show_next.run_if(is_free))
        .add_systems(OnExit(Panel::NOTICE), |mut notices: ResMut<Notices>| _ = notices.0.pop_front())
        .add_systems(DrawUi, paint_particles.in_set(UiSystems::Cover));
    Panel::NOTICE.draw_with(app, run);
    announce(app, welcome_back);
    announce(app, |_: &reply::Ending, words| {
        Notice::new("sun", words.get("ending-title"), words.get("ending-story"))
            .with_figures([("star", words.get("ending-thanks")), ("icon_people", words.get("ending-goes-on"))])
    });
}

#[derive(Resource, Default)]
struct Notices(VecDeque<Notice>);

pub(super) struct Notice {
    sprite: String,
    title: String,
    /// May name keys, as in `{bag}`.
    story: String,
    /// Each with its sprite.
    figures: Vec<(&'static str, String)>,
    seconds_shown: f32,
}

impl Notice {
    pub fn new(sprite: &str, title: String, story: String) -> Self {
        Self { sprite: sprite.into(), title, story, figures: Vec::new(), seconds_shown: 0.0 }
    }

    pub fn with_figures(self, figures: impl IntoIterator<Item = (&'static str, String)>) -> Self {
        Self { figures: figures.into_iter().collect(), ..self }
    }
}

struct Dismiss;

/// Has a feature's message `M` shown as a notice, if `write` makes one of it.
pub(super) fn announce<M: Send + Sync + 'static, N: Into<Option<Notice>> + 'static>(
    app: &mut App,
    write: fn(&M, &Locale) -> N,
) {
    app.add_observer(move |told: On<Told<M>>, locale: Res<Locale>, mut notices: ResMut<Notices>| {
        notices.0.extend(write(&told.0, &locale).into());
    });
}

fn welcome_back(told: &reply::WelcomeBack, words: &Locale) -> Notice {
    let figures = [
        (told.xp > 0, "star", say!(words, "away-xp", amount = words.number(told.xp))),
        (told.levels > 0, "gear_weapon", say!(words, "away-levels", count = told.levels)),
        (
            told.cookies >= 1.0,
            "cookie_small",
            say!(words, "cookies-baked", amount = words.spoken(told.cookies.floor())),
        ),
        (told.lumps > 0, "sugar_lump", say!(words, "away-lumps", count = told.lumps)),
        (told.points > 0, "coin", say!(words, "away-points", points = told.points)),
    ];
    Notice::new("icon_clock", words.get("away-title"), say!(words, "away-time", time = words.duration(told.seconds)))
        .with_figures(figures.into_iter().filter(|(happened, ..)| *happened).map(|(_, sprite, line)| (sprite, line)))
}

fn show_next(notices: Res<Notices>, next: Res<NextState<Panel>>, controls: Res<Controls>, mut commands: Commands) {
    if !notices.0.is_empty() && !controls.typing && matches!(*next, NextState::Unchanged) {
        commands.trigger(Panel::NOTICE.open());
        commands.trigger(Burst::on_screen("confetti", 640.0, 240.0));
        commands.write_message(Cue("discover"));
    }
}

fn run(mut gui: Gui, mut notices: ResMut<Notices>, mut commands: Commands) {
    let Some(notice) = notices.0.front_mut() else { return commands.trigger(Panel::CLOSED.open()) };
    notice.seconds_shown += gui.delta_seconds();
    if gui.show(|ui| show(ui, notice)).is_some() && notice.seconds_shown > GRACE_SECONDS {
        commands.trigger(Panel::CLOSED.open());
    }
}

fn show(ui: &mut Ui, notice: &Notice) -> Option<Dismiss> {
    let (p, kit) = (ui.palette(), ui.kit());
    Dialog::new(&notice.title, "star", 560.0).show(ui, |ui| {
        let area = rect(0, 0, ui.available_width(), 160);
        let easel = Easel::picture(ui, area.size(), &notice.title);
        easel.sprite("fx_rays", area.center(), 0.42, 0.4 * ui.sway_seconds(), p.button);
        easel.icon(&notice.sprite, Rect::from_center_size(area.center(), vec2(130.0, 120.0)));
        ui.add(Text::strong(kit.spell_out(&notice.story), p.ink).regular().center());
        ui.add_space(ui.space().tight);
        for (sprite, line) in &notice.figures {
            ui.centered_line(26.0, |ui| ui.add(Amount::new(sprite, Text::strong(line, p.title))));
        }
        ui.add_space(ui.space().tight);
        let button = Button::new(kit.words.get("notice-dismiss")).width(200.0).height(50.0);
        ui.centered_line(50.0, |ui| button.pressed(ui)).then_some(Dismiss)
    })
}

fn paint_particles(mut gui: Gui, particles: Query<(&Particle, &OnScreen)>) {
    gui.show(|ui| {
        let easel = Easel::over_panel(ui);
        for (particle, OnScreen(sprite, tint)) in &particles {
            let tint = color(*tint).gamma_multiply(particle.opacity().clamp(0.0, 1.0));
            easel.sprite(sprite, pos2(particle.at.x, particle.at.y), particle.scale(), particle.turn, tint);
        }
    });
}
