//! Hides a room while it is being drawn, then lifts and gives its name.

use crate::client::model::Festivals;
use crate::client::scene::{RoomBuilt, Undrawn};
use crate::client::ui::prelude::*;
use crate::protocol::HallView;
use crate::rules::expedition::Venture;

const LIFT_SECONDS: f32 = 0.3;
/// A sprite that cannot be drawn must not hide the room for ever.
const PATIENCE_SECONDS: f32 = 2.5;
const NAME_SECONDS: f32 = 2.6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Veil>()
        .add_observer(|built: On<RoomBuilt>, mut veil: ResMut<Veil>| {
            if built.is_arrival {
                *veil = Veil::default();
            }
        })
        .add_systems(DrawUi, paint.after(UiSystems::Room).before(UiSystems::Hud));
}

#[derive(Resource, Default)]
struct Veil {
    waited: f32,
    lifted: f32,
}

fn paint(
    mut gui: Gui,
    undrawn: Query<(), With<Undrawn>>,
    mut veil: ResMut<Veil>,
    (here, mine, festivals): (Res<Here>, Res<Adventure>, Res<Festivals>),
    (screen, panel): (Res<State<Screen>>, Res<State<Panel>>),
) {
    veil.waited += gui.delta_seconds();
    if veil.lifted > 0.0 || undrawn.is_empty() || veil.waited > PATIENCE_SECONDS {
        veil.lifted += gui.delta_seconds().min(0.1);
    }
    gui.show(|ui| {
        let (window, p, easel) = (ui.viewport_rect(), ui.palette(), Easel::new(ui));
        if veil.lifted < LIFT_SECONDS {
            easel.fill(window, 0, p.night.gamma_multiply(1.0 - veil.lifted / LIFT_SECONDS));
        }
        if veil.lifted < NAME_SECONDS && (**screen, **panel) == (Screen::Playing, Panel::CLOSED) {
            let (words, content) = (ui.words(), ui.content());
            let name = match &mine.hall {
                // A festival's meter is there.
                None if festivals.held_in(here.room(), &content).is_some() => return,
                None => words.room(&content, here.room()),
                Some(HallView { venture: Venture::Spire, sign: None, .. }) => content.spire.name.clone(),
                Some(HallView { sign: None, .. }) => words.room(&content, here.room()),
                // A later hall may have a boss's bar there.
                Some(_) => return,
            };
            let name = Text::lettering(30, name, p.cream);
            let easel = easel.faded((veil.lifted / LIFT_SECONDS).min((NAME_SECONDS - veil.lifted) / 0.6));
            easel.text(window.center().x, 130, name.center().wrap_at(window.width() - 720.0).halo(3.5, p.ink));
        }
    });
}
