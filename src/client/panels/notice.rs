//! Big news, shown in the middle of the screen when no other panel is open; and the particles over any panel.

use std::collections::VecDeque;

use super::race::MEDALS;
use crate::client::effects::{OnScreen, Particle};
use crate::client::model::per_session;
use crate::client::scene::Lap;
use crate::client::ui::prelude::*;
use crate::protocol::Secret;
use crate::rules::numbers::spoken;

/// Keys are ignored this long, so that one pressed in play does not dismiss the news unread.
const GRACE_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    per_session::<Notices>(app)
        .add_systems(
            Update,
            show_next.run_if(
                in_state(Panel::Closed).and_then(in_state(Screen::Playing)).and_then(not(resource_exists::<Lap>)),
            ),
        )
        .add_systems(OnExit(Panel::Notice), |mut notices: ResMut<Notices>| _ = notices.0.pop_front())
        .add_systems(DrawUi, paint_particles.in_set(UiSystems::Cover));
    Panel::Notice.draw_with(app, draw);
    announce(app, welcome_back);
    announce(app, |told: &reply::Discovered, _| match told.secret {
        Secret::Blacksmith => Notice::new(
            "anvil",
            "You found the blacksmith!",
            "Spend ranks at the anvil to make any gear slot stronger for good. Press {blacksmith} at any time.",
        ),
        Secret::Haven => Notice::new(
            "haven_hearthstone",
            "You found the Haven!",
            "A great old tree, with room for a home. Build it with your ranks. Press {haven} at any time.",
        ),
    });
    announce(app, |told: &reply::Prestiged, _| {
        Notice::new(
            "prestige_gem",
            format!("Rank {}!", told.rank),
            "A fresh start, and a stronger one. The first zones will fly by.",
        )
    });
    announce(app, |_: &reply::StormbreakerForged, content| {
        Notice::new(
            &content.haven.stormbreaker.sprite,
            "The Stormbreaker!",
            "It hums with weather. Now even the last boss can be hurt.",
        )
    });
    announce(app, |_: &reply::Ending, _| Notice {
        figures: vec![
            ("star", "Thank you for playing".into()),
            ("icon_people", "The towns, the anvil and the ovens go on".into()),
        ],
        ..Notice::new(
            "sun",
            "The storm is over",
            "The clouds part, and far below every lamp that you paid for is shining. All that, from one small slime.",
        )
    });
    announce(app, |told: &reply::RaceFinished, content| {
        let medals = content.races.get(&told.race).map_or(0, |race| race.medals_for(told.seconds));
        let (sprite, medal) =
            usize::from(medals).checked_sub(1).map_or(("race_flag", "Finished"), |medal| MEDALS[medal]);
        let figures =
            (told.prize > 0).then(|| ("coin", format!("{} points", grouped(told.prize.into())))).into_iter().collect();
        Notice {
            figures,
            ..Notice::new(sprite, format!("{medal}!"), format!("Your time was {:.2} seconds.", told.seconds))
        }
    });
}

#[derive(Resource, Default)]
struct Notices(VecDeque<Notice>);

struct Notice {
    sprite: String,
    title: String,
    words: String,
    /// Each with its sprite.
    figures: Vec<(&'static str, String)>,
}

impl Notice {
    fn new(sprite: &str, title: impl Into<String>, words: impl Into<String>) -> Self {
        Self { sprite: sprite.into(), title: title.into(), words: words.into(), figures: Vec::new() }
    }
}

fn announce<M: Send + Sync + 'static>(app: &mut App, write: fn(&M, &ActiveContent) -> Notice) {
    app.add_observer(move |told: On<Told<M>>, content: Res<ActiveContent>, mut notices: ResMut<Notices>| {
        notices.0.push_back(write(&told.0, &content))
    });
}

fn welcome_back(told: &reply::WelcomeBack, _: &ActiveContent) -> Notice {
    let figures = [
        (told.xp > 0, "star", format!("{} XP", grouped(told.xp))),
        (told.levels > 0, "gear_weapon", format!("Levels gained: {}", told.levels)),
        (told.cookies >= 1.0, "cookie_small", format!("{} cookies baked", spoken(told.cookies.floor()))),
        (told.lumps > 0, "sugar_lump", format!("Sugar lumps ripened: {}", told.lumps)),
        (told.points > 0, "coin", format!("{} points in prizes", grouped(told.points.into()))),
    ];
    let figures =
        figures.into_iter().filter(|(happened, ..)| *happened).map(|(_, sprite, line)| (sprite, line)).collect();
    Notice {
        figures,
        ..Notice::new("icon_clock", "Welcome back!", format!("You were away for {}.", duration(told.seconds)))
    }
}

fn show_next(notices: Res<Notices>, next: Res<NextState<Panel>>, controls: Res<Controls>, mut commands: Commands) {
    if !notices.0.is_empty() && !controls.typing && matches!(*next, NextState::Unchanged) {
        commands.trigger(Panel::Notice.open());
        commands.trigger(Burst::on_screen("confetti", 640.0, 240.0));
        commands.write_message(Cue("discover"));
    }
}

fn draw(mut c: Canvas, notices: Res<Notices>) {
    let Some(notice) = notices.0.front() else { return c.commands.trigger(Panel::Closed.open()) };
    let (p, area) = (
        c.palette(),
        Rect::from_center_size(pos2(640.0, 370.0), vec2(520.0, 350.0 + 34.0 * notice.figures.len() as f32)),
    );
    c.begin_panel(&notice.title, "star", area);
    let picture = area.center_top() + vec2(0.0, 110.0);
    c.sprite("fx_rays", picture, 0.42, if c.settings.reduced_motion { 0.0 } else { 0.4 * c.seconds() }, p.button);
    c.icon(&notice.sprite, Rect::from_center_size(picture, vec2(130.0, 120.0)));
    c.text(
        640,
        area.top() + 228.0,
        body(17, p.ink).center().wrap(450, 3),
        c.controls.spell_out(&notice.words, &c.settings),
    );
    for (index, (sprite, line)) in notice.figures.iter().enumerate() {
        let pen = bold(18, p.title).fit(420);
        c.amount(654.0 + c.measure(pen, line).x / 2.0, area.top() + 282.0 + 34.0 * index as f32, sprite, pen, line);
    }
    if c.button(rect(540, area.bottom() - 70.0, 200, 50), Button::new("Lovely!")) && c.seconds_open() > GRACE_SECONDS {
        c.commands.trigger(Panel::Closed.open());
    }
}

fn paint_particles(mut c: Canvas, particles: Query<(&Particle, &OnScreen)>) {
    c.begin_screen("particles");
    for (particle, OnScreen(sprite, tint)) in &particles {
        c.sprite(
            sprite,
            pos2(particle.at.x, particle.at.y),
            particle.scale(),
            particle.turn,
            color(*tint).gamma_multiply(particle.opacity().clamp(0.0, 1.0)),
        );
    }
}
