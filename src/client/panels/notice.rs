//! Big news, shown in the middle of the screen when no other panel is open; and the particles over any panel.

use std::collections::VecDeque;

use crate::client::effects::{OnScreen, Particle};
use crate::client::model::per_session;
use crate::client::scene::{BossFight, Lap};
use crate::client::ui::prelude::*;

/// Keys are ignored this long, so that one pressed in play does not dismiss the news unread.
pub(super) const GRACE_SECONDS: f32 = 0.5;

impl Panel {
    pub(crate) const NOTICE: Self = Self::new("notice", plugin).unlisted().keeping_keys();
}

fn plugin(app: &mut App) {
    per_session::<Notices>(app)
        .add_systems(Update, show_next.run_if(is_stage_free))
        .add_systems(OnExit(Panel::NOTICE), |mut notices: ResMut<Notices>| _ = notices.0.pop_front())
        .add_systems(DrawUi, paint_particles.in_set(UiSystems::Cover));
    Panel::NOTICE.draw_with(app, run);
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
    /// The seconds until it is due.
    wait: f32,
    seconds_shown: f32,
}

impl Notice {
    pub fn new(sprite: &str, title: String, story: String) -> Self {
        Self { sprite: sprite.into(), title, story, figures: Vec::new(), wait: 0.0, seconds_shown: 0.0 }
    }

    /// It leaves the room in sight for this long first, and does not break into a boss's fight.
    pub fn after(self, wait: f32) -> Self {
        Self { wait, ..self }
    }

    /// Adds to its story.
    pub fn with_paragraph(self, more: Option<String>) -> Self {
        Self { story: more.iter().fold(self.story, |story, more| format!("{story}\n\n{more}")), ..self }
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

/// Whether news may open a panel now.
pub(super) fn is_stage_free(
    (panel, next, screen): (Res<State<Panel>>, Res<NextState<Panel>>, Res<State<Screen>>),
    (controls, lap): (Res<Controls>, Option<Res<Lap>>),
) -> bool {
    let is_closed = **panel == Panel::CLOSED && matches!(*next, NextState::Unchanged);
    is_closed && **screen == Screen::Playing && lap.is_none() && !controls.typing
}

fn show_next(mut notices: ResMut<Notices>, fight: Res<BossFight>, time: Res<Time>, mut commands: Commands) {
    if fight.bosses.is_empty() {
        notices.0.iter_mut().for_each(|notice| notice.wait -= time.delta_secs());
    }
    if let Some(due) = notices.0.iter().position(|notice| notice.wait <= 0.0) {
        notices.0.make_contiguous()[..=due].rotate_right(1);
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
